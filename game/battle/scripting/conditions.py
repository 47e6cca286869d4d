"""Whether a script's conditions hold, and what its goals have earned."""

from collections.abc import Iterable

from game.battle.content import script as sc
from game.battle.geometry.measure import within
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.scoring import holder_of, lead_of, touches


def is_passive(state: BattleState, player: int) -> bool:
    return state.setup.seat(player).passive and player not in state.progress.record.awake


def selected(state: BattleState, wanted: sc.Ships) -> list[Ship]:
    zones = [zone for zone in state.setup.table.zones if zone.name == wanted.zone]
    other = state.named(wanted.near) if wanted.near else None

    def is_near(ship: Ship) -> bool:
        return bool(
            other and other.on_table and other is not ship and within(ship.gap_to(other), wanted.within)
        )

    return [
        ship
        for ship in state.ships
        if (ship.in_play if wanted.state == "in_play" else ship.where == wanted.state)
        and (not wanted.named or ship.name in wanted.named)
        and wanted.player in (None, ship.player)
        and wanted.fielded_by in (None, ship.fielded_by)
        and wanted.die in (None, ship.spec.die)
        and wanted.damaged in (None, ship.is_damaged)
        and (not wanted.zone or (ship.on_table and any(touches(ship, zone) for zone in zones)))
        and (not wanted.near or (ship.on_table and is_near(ship)))
    ]


def _times_done(state: BattleState, wanted: sc.DeedCount) -> int:
    return sum(
        times
        for done, times in state.progress.record.done.items()
        if all(getattr(wanted, key) in (None, value) for key, value in done._asdict().items())
    )


def _player_count(state: BattleState, condition: sc.PlayerCount) -> int:
    progress, side = state.progress, state.setup.side_of(condition.player)
    if condition.kind == "turn":
        return progress.stage == "turn" and progress.turn_of == condition.player
    return progress.scores[side] if condition.kind == "score" else lead_of(state, side)


def count_of(state: BattleState, condition: sc.ScriptCondition) -> int:
    setup = state.setup
    match condition:
        case sc.RoundCount():
            return state.progress.round
        case sc.PlayerCount():
            return _player_count(state, condition)
        case sc.HeldCount():
            zones = [zone for zone in setup.table.zones if condition.zone in (None, zone.name)]
            return sum(holder_of(state, zone) == setup.side_of(condition.player) for zone in zones)
        case sc.ShipCount():
            return len(selected(state, condition))
        case sc.DeedCount():
            return _times_done(state, condition)
        case sc.FiringCount():
            triggers = setup.script.triggers if setup.script else ()
            firings = state.progress.record.firings
            return sum(
                len(turns) for index, turns in firings.items() if triggers[index].id == condition.trigger
            )
        case sc.AnyOf():
            return sum(all_hold(state, [each]) for each in condition.of)


def all_hold(state: BattleState, conditions: Iterable[sc.ScriptCondition]) -> bool:
    return all(condition.admits(count_of(state, condition)) for condition in conditions)


def stars_of(state: BattleState, side: int) -> list[bool]:
    """One for the win, then one for each star goal. A side with no star goals is not rated."""
    goals = [goal for goal in state.setup.goals_of(side) if goal.star]
    has_won = bool(state.progress.outcome and state.progress.outcome.winner == side)
    return [has_won, *(has_won and all_hold(state, goal.when) for goal in goals)] if goals else []
