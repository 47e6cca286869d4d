"""Changing a draft's objectives and reinforcements."""

from typing import Literal, NamedTuple

from game.battle.content.scenario import Escape, Hold, Objective, Reach, ShipGoal, Survive
from game.battle.content.scenario_placement import Edge, WrittenShip
from game.battle.content.script import Arrive, RoundCount, ScriptTrigger
from game.battle.content.spec import Spec
from game.core.errors import ContentError
from game.modding.scenario_editing.draft import ScenarioDraft, with_item
from game.modding.scenario_editing.mentions import ship_names

GoalKind = Literal["hold", "reach", "destroy", "capture", "protect", "leave", "survive"]


def ships_for(draft: ScenarioDraft, kind: str, player: int) -> list[str]:
    """Those that such a goal could name."""
    is_own, side = kind not in ("destroy", "capture"), draft.side_of(player)
    return [name for owner, name in ship_names(draft.scenario) if (draft.side_of(owner) == side) == is_own]


def zone_names(draft: ScenarioDraft) -> list[str]:
    return list(dict.fromkeys(zone.name for zone in draft.table.zones))


def _own_edge(draft: ScenarioDraft, player: int, *, is_far: bool) -> Edge:
    spots, table = [ship.at for ship in draft.ships_of(player) if ship.at] or [(0, 0)], draft.table
    x, y = (sum(along) / len(spots) for along in zip(*spots, strict=True))
    gaps: dict[Edge, float] = {"left": x, "right": table.width - x, "top": y, "bottom": table.height - y}
    return (max if is_far else min)(gaps, key=gaps.__getitem__)


def _first_ship(draft: ScenarioDraft, kind: str, player: int) -> str:
    if not (ships := ships_for(draft, kind, player)):
        raise ContentError(f"There is no ship for {draft.seat_name(player)} to {kind}. Place one first.")
    return ships[0]


def add_goal(draft: ScenarioDraft, kind: GoalKind) -> ScenarioDraft:
    if kind in ("hold", "reach") and not draft.table.zones:
        raise ContentError(f"There is no zone to {kind}. Add one under Terrain.")
    goal: Objective
    match kind:
        case "hold":
            goal = Hold(kind=kind)
        case "reach":
            goal = Reach(kind=kind, player=1, zone=zone_names(draft)[-1])
        case "leave":
            goal = Escape(kind=kind, player=1, edge=_own_edge(draft, 1, is_far=True))
        case "survive":
            goal = Survive(kind=kind, player=1)
        case _:
            goal = ShipGoal(kind=kind, player=1, ship=_first_ship(draft, kind, 1))
    return draft.with_part("victory", objectives=(*draft.scenario.victory.objectives, goal))


def change_goal(draft: ScenarioDraft, index: int, **changes: object) -> ScenarioDraft:
    """Given to another player, it names a ship that suits them."""
    objectives = draft.scenario.victory.objectives
    goal = objectives[index].model_copy(update=changes)
    if isinstance(goal, ShipGoal | Escape | Reach) and goal.ship not in ships_for(
        draft, goal.kind, goal.player
    ):
        ship = _first_ship(draft, goal.kind, goal.player) if isinstance(goal, ShipGoal) else None
        goal = goal.model_copy(update={"ship": ship})
    return draft.with_part("victory", objectives=with_item(objectives, index, goal))


def remove_goal(draft: ScenarioDraft, index: int) -> ScenarioDraft:
    return draft.with_part("victory", objectives=with_item(draft.scenario.victory.objectives, index))


class Wave(NamedTuple):
    """A trigger that brings ships as a round begins, and does nothing else."""

    trigger: int
    round: int
    arrival: Arrive


def waves_of(draft: ScenarioDraft) -> list[Wave]:
    found = []
    for index, trigger in enumerate(draft.scenario.triggers):
        match trigger:
            case ScriptTrigger(when=[RoundCount(at_most=None) as start], then=[Arrive() as arrival], times=1):
                if (arrival.edge or arrival.zone) and not any(
                    each.at or each.aboard for each in arrival.ships
                ):
                    found.append(Wave(index, start.at_least or 1, arrival))
    return found


def _trigger(round_: int, arrival: Arrive) -> ScriptTrigger:
    return ScriptTrigger(when=(RoundCount(kind="round", at_least=round_),), then=(arrival,))


def add_wave(draft: ScenarioDraft, player: int, spec: Spec) -> ScenarioDraft:
    ships, edge = (draft.new_ship(player, spec),), _own_edge(draft, player, is_far=False)
    trigger = _trigger(2, Arrive(kind="arrive", player=player, edge=edge, ships=ships))
    return draft.changed(triggers=(*draft.scenario.triggers, trigger))


def change_wave(draft: ScenarioDraft, wave: Wave, round_: int = 0, **changes: object) -> ScenarioDraft:
    """With no ships left, it is removed."""
    triggers, arrival = draft.scenario.triggers, wave.arrival.model_copy(update=changes)
    new = []
    if arrival.ships:
        new.append(
            _trigger(round_ or wave.round, arrival).model_copy(update={"id": triggers[wave.trigger].id})
        )
    return draft.changed(triggers=with_item(triggers, wave.trigger, *new)).settled()


def enlarge_wave(draft: ScenarioDraft, wave: Wave, spec: Spec) -> ScenarioDraft:
    ships: tuple[WrittenShip, ...] = wave.arrival.ships
    return change_wave(draft, wave, ships=(*ships, draft.new_ship(wave.arrival.player, spec, ships)))
