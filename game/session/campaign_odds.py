"""The odds of a campaign's battle, from trial battles with other dice than its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.battle.game import Battle
from game.campaign.model.state import CampaignState
from game.campaign.preview.strength import likely_lineups
from game.campaign.rules.battle_report import report_of
from game.campaign.rules.battle_setup import battle_setup
from game.core.dice import derived_seed
from game.session.auto_campaign import fight

TRIALS = 20


@dataclass
class Estimate:
    """As the computer would fight it for everyone."""

    trials: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    """By player."""
    losses: Counter[str] = field(default_factory=Counter)
    """By ship: the trials in which it was wrecked or taken."""

    def _chance(self, count: int) -> float:
        """Never 0 or 1, since so few trials can promise nothing."""
        return (count + 1) / (self.trials + 2)

    def words(self, player: int) -> str:
        if not self.trials:
            return "Working out the odds…"
        share = self._chance(self.wins[player])
        verdict = ("Long odds", "Unfavourable", "About even", "Favourable", "Very favourable")[int(share * 5)]
        return f"{verdict}: won {self.wins[player]} of {self.trials} trial battles."

    def risk(self, ship: str) -> int:
        """A percentage."""
        return 5 * round(20 * self._chance(self.losses[ship]))


def estimating(
    state: CampaignState, estimate: Estimate, ships: Sequence[str] | None = None, trials: int = TRIALS
) -> Iterator[None]:
    """Fills `estimate` in for the next battle, pausing every few milliseconds. It never sees the seed.

    `ships` is a line-up that the player to act has in mind.
    """
    front = state.fronts[0]
    lineups = likely_lineups(state, front)
    if ships is not None:
        lineups[state.to_act] = [state.ships[key] for key in ships]
    keys = {player: tuple(ship.id for ship in lineup) for player, lineup in lineups.items()}
    state = replace(state, fronts=[front], lineups=keys, ships=dict(state.ships))
    setup = battle_setup(state, front, lineups)
    for trial in range(trials):
        battle = Battle.start(setup, derived_seed("trial", trial))
        yield from fight(state, battle)
        report = report_of(state, setup, battle.log)
        estimate.trials += 1
        estimate.wins.update(filter(None, [report.result.winner]))
        estimate.losses.update(
            each.ship
            for each in report.ships
            if each.ship and (each.is_wreck or each.holder != state.ships[each.ship].player)
        )
