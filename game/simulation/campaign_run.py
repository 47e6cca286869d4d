"""Whole campaigns between computer players, and what they come to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from game.battle.ai.player import finished
from game.campaign.game import CampaignGame
from game.campaign.model import events as ev
from game.campaign.model.apply import apply
from game.campaign.model.setup import CampaignSetup
from game.campaign.model.state import CampaignState
from game.campaign.rules.holdings import leader
from game.core.dice import derived_seed
from game.core.errors import RefusalError
from game.library.library import Library
from game.session.auto_campaign import next_command
from game.session.campaign_setup import Entrant, campaign_setup, new_campaign
from game.simulation.rates import Rate
from game.simulation.workers import Workers

COMMAND_CAP = 5000
BATTLE_CAP = 200
"""Where a chain that goes round in a circle is abandoned."""
LONG_LIFE = 5
"""Battles."""


@dataclass(frozen=True)
class CampaignRun:
    setup: CampaignSetup
    seed: int
    entries: tuple[int, ...]
    """For each player, its place in the list that was given."""


@dataclass(frozen=True)
class CampaignResult:
    seed: int
    winner: int | None
    """An entry."""
    ending: str
    stuck: str
    """Why, if it did."""
    half_time_leader: int | None
    """An entry."""
    battles_each: float
    """Fought, and not yielded."""
    withdrawals: int
    prize_fought: bool
    """For its captor, in a later battle."""
    won_back: bool
    longest_life: int
    """The most battles that one ship came through, not counting any in which it was wrecked."""


def played(run: CampaignRun) -> tuple[CampaignGame, str]:
    """With why it stuck, if it did."""
    game = CampaignGame.start(run.setup, run.seed)
    while not game.outcome:
        if len(game.log.steps) > COMMAND_CAP or len(game.state.battles) > BATTLE_CAP:
            return game, f"no ending after {len(game.state.battles)} battles"
        try:
            game.send(finished(next_command(game)))
        except RefusalError as error:
            return game, f"the computer was refused: {error}"
    return game, ""


def result_of(run: CampaignRun, game: CampaignGame, stuck: str) -> CampaignResult:
    state, half_time = CampaignState(run.setup), None
    second_half = (state.campaign.sector.seasons + 1) // 2 + 1
    fought = withdrawals = 0
    prize_fought = won_back = False
    lives = Counter[str]()
    for event in game.log:
        if isinstance(event, ev.SeasonBegan) and event.season == second_half and not event.chapter:
            half_time = leader(state)
        elif isinstance(event, ev.BattleBegan):
            fought += len(state.lineups)
            prize_fought |= any(state.ships[key].is_prize for keys in state.lineups.values() for key in keys)
        elif isinstance(event, ev.BattleEnded):
            withdrawals += len(event.result.withdrew)
        elif isinstance(event, ev.ShipTaken):
            won_back |= event.player == state.ships[event.ship].first_player
        elif isinstance(event, ev.Served):
            lives[event.ship] += event.survived
        elif isinstance(event, ev.WreckRolled):
            lives[event.ship] -= event.face >= event.needed
        apply(state, event)
    winner = game.outcome and game.outcome.winner
    return CampaignResult(
        seed=run.seed,
        winner=run.entries[winner - 1] if winner else None,
        ending=game.outcome.title if game.outcome else "",
        stuck=stuck,
        half_time_leader=run.entries[half_time - 1] if half_time else None,
        battles_each=fought / len(run.entries),
        withdrawals=withdrawals,
        prize_fought=prize_fought,
        won_back=won_back,
        longest_life=max(lives.values(), default=0),
    )


def play(run: CampaignRun) -> CampaignResult:
    return result_of(run, *played(run))


@dataclass(frozen=True)
class CampaignSeries:
    entrants: tuple[Entrant, ...]
    results: tuple[CampaignResult, ...]

    @property
    def draws(self) -> int:
        """A chain has none, and a campaign that stuck is one."""
        return sum(each.winner is None and bool(self.entrants[1:] or each.stuck) for each in self.results)

    @property
    def rates(self) -> list[Rate]:
        winners = Counter(each.winner for each in self.results)
        return [Rate(winners[entry], len(self.results) - self.draws) for entry in range(len(self.entrants))]


def against_the_field(batch: Sequence[CampaignSeries]) -> dict[str, Rate]:
    rates: dict[str, Rate] = {}
    for series in batch:
        for entrant, rate in zip(series.entrants, series.rates, strict=True):
            rates[entrant.faction] = rates.get(entrant.faction, Rate(0, 0)) + rate
    return rates


@dataclass(frozen=True)
class Health:
    """Whether a campaign does what it is for."""

    half_time_leader: Rate
    """Of the decided campaigns that had one."""
    prize_fought: int
    won_back: int
    long_lived: int
    battles_each: float
    withdrawals: float

    @classmethod
    def of(cls, results: Sequence[CampaignResult]) -> "Health":
        led = [each for each in results if None not in (each.half_time_leader, each.winner)]
        return cls(
            Rate(sum(each.half_time_leader == each.winner for each in led), len(led)),
            sum(each.prize_fought for each in results),
            sum(each.won_back for each in results),
            sum(each.longest_life >= LONG_LIFE for each in results),
            round(fmean(each.battles_each for each in results), 2),
            round(fmean(each.withdrawals for each in results), 2),
        )


def runs(
    library: Library,
    key: str,
    fixtures: Sequence[Sequence[Entrant]],
    games: int,
    seed: int,
    *,
    fixed_seats: bool = False,
) -> Iterator[CampaignRun]:
    """Each has a sector of its own, and the seats go round."""
    for number, entrants in enumerate(fixtures):
        for game in range(games):
            entries = tuple(
                (seat + game * (not fixed_seats)) % len(entrants) for seat in range(len(entrants))
            )
            own_seed = derived_seed(seed, number, game)
            setup = campaign_setup(library, key, [entrants[each] for each in entries], own_seed)
            yield CampaignRun(setup, own_seed, entries)


def play_campaigns(
    library: Library,
    key: str,
    fixtures: Sequence[Sequence[Entrant]],
    games: int,
    seed: int,
    workers: Workers,
    *,
    fixed_seats: bool = False,
) -> list[CampaignSeries]:
    new_campaign(library, key, fixtures[0], seed)  # refuses one whose battles could not begin
    results = workers.map(play, runs(library, key, fixtures, games, seed, fixed_seats=fixed_seats))
    return [CampaignSeries(tuple(entrants), tuple(islice(results, games))) for entrants in fixtures]
