"""What the end of the round would bring, if nothing else changed."""

from dataclasses import dataclass

from game.battle.model.state import BattleState
from game.battle.preview.beacons import points_due
from game.battle.rules.order_of_play import sides_next_round, takes_turns
from game.battle.rules.scoring import with_prizes
from game.battle.rules.victory import decisive_lead_over, first_decisive_round, sides_in


@dataclass(frozen=True)
class Lead:
    side: int
    points: int
    needed: int | None
    """To win early. In the last round any lead will do."""

    @property
    def is_decisive(self) -> bool:
        return self.needed is not None and self.points >= self.needed


def _closing_scores(state: BattleState) -> dict[int, int]:
    """Whole fleets score their beacons as a turn starts, and so gain nothing as the round ends."""
    due = points_due(state) if state.ruleset.options.alternates else {}
    return {side: state.progress.scores[side] + due.get(side, 0) for side in state.setup.sides}


def _has_more_rounds(state: BattleState) -> bool:
    progress = state.progress
    return progress.stage not in ("deploy", "over") and progress.round != state.setup.rounds


def closing_lead(state: BattleState) -> Lead | None:
    """With beacons and prizes, from the first round after which a lead could end the battle early."""
    if (
        not (state.setup.victory and state.setup.victory.decisive_lead)
        or state.progress.stage in ("deploy", "over")
        or state.progress.round < first_decisive_round(state.setup)
    ):
        return None
    scores = with_prizes(state, _closing_scores(state))
    if len(ranked := sorted(sides_in(state), key=lambda side: -scores[side])) < 2:
        return None
    best, second, *_ = ranked
    needed = decisive_lead_over(state.setup, best, second) if _has_more_rounds(state) else None
    return Lead(best, scores[best] - scores[second], needed)


def first_next_round(state: BattleState) -> int | None:
    """The side, under alternating activation."""
    lead = closing_lead(state)
    if not _has_more_rounds(state) or (lead and lead.is_decisive):
        return None
    playing = {state.setup.side_of(player) for player in state.setup.players if takes_turns(state, player)}
    return next((side for side in sides_next_round(state, _closing_scores(state)) if side in playing), None)
