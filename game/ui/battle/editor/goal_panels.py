"""The panels for how the battle is won, and who arrives in it."""

from functools import partial
from typing import get_args

from game.battle.content.scenario import Escape, Hold, Objective, Reach, ShipGoal
from game.battle.content.scenario_placement import Edge
from game.core.wording import counted
from game.modding.scenario_editing import goals
from game.modding.scenario_editing.draft import ScenarioDraft, with_item
from game.modding.scenario_editing.goals import GoalKind, Wave
from game.ui.battle.editor.editing import Editing, colour_of_seat
from game.ui.battle.editor.form import Form
from game.ui.kit import theme

_TITLES: dict[GoalKind, str] = {
    "hold": "Hold zones, to score each round",
    "reach": "Reach a zone, to win",
    "destroy": "Destroy a ship, to win",
    "capture": "Capture a ship, to win",
    "protect": "Protect a ship, or lose",
    "leave": "Leave by an edge, to win",
    "survive": "Survive to the end, to win",
}
_EDGES = [(edge, f"The {edge} edge") for edge in get_args(Edge)]
_ROUNDS = range(1, 100)


def _named(names: list[str]) -> list[tuple[str | None, str]]:
    return [(name, name) for name in names]


def draw_goals(form: Form, editing: Editing) -> None:
    draft, victory = editing.draft, editing.draft.scenario.victory

    def change(**changes: object) -> None:
        editing.use(draft.with_part("victory", **changes))

    def add(kind: GoalKind) -> None:
        editing.use(goals.add_goal(draft, kind))

    rounds = victory.rounds or 0
    form.number(
        "Rounds", rounds, range(100), lambda new: change(rounds=new or None), "No limit" * (not rounds)
    )
    form.toggle("Wrecks and prizes score", victory.ships_score, lambda on: change(ships_score=on))
    form.buttons({kind.title(): partial(add, kind) for kind in _TITLES}, 4)
    if not victory.objectives:
        form.note("Add a goal. With none, the last side left wins, or the best score after the last round.")
    for index, goal in reversed(list(enumerate(victory.objectives))):  # the newest is in sight
        form.about = f"Goal {index + 1}"
        form.rule()
        colour = theme.GOLD if isinstance(goal, Hold) else colour_of_seat(goal.player)
        form.heading(_TITLES[goal.kind], colour, partial(editing.use, goals.remove_goal(draft, index)))
        _draw_goal(form, editing, index, goal)
    for index, written in enumerate(draft.scenario.goals):
        form.about = f"Written goal {index + 1}"
        form.rule()
        without = draft.changed(goals=with_item(draft.scenario.goals, index))
        title = "For a star" if written.star else "Told to the player"
        form.heading(title, colour_of_seat(written.player), partial(editing.use, without))
        form.note(written.text)


def _can_board(draft: ScenarioDraft, player: int) -> bool:
    fleets = [(each, draft.ships_of(each)) for each in draft.players]
    fleets += [(wave.arrival.player, wave.arrival.ships) for wave in goals.waves_of(draft)]
    own = [(each, fleet) for each, fleet in fleets if draft.side_of(each) == draft.side_of(player)]
    return any(draft.built(each, ship.spec).boarding for each, fleet in own for ship in fleet)


def _draw_goal(form: Form, editing: Editing, index: int, goal: Objective) -> None:
    draft = editing.draft

    def change(key: str, value: object) -> None:
        editing.use(goals.change_goal(draft, index, **{key: value}))

    if isinstance(goal, Hold):
        zones: dict[tuple[str, ...], str] = {(): "Every zone"}
        zones |= {names: ", ".join(names) for names in (*zip(goals.zone_names(draft)), goal.zones) if names}
        form.choice("Zone", [*zones.items()], goal.zones, partial(change, "zones"))
        form.number("Points", goal.points, range(5, 505, 5), partial(change, "points"))
        form.number("From round", goal.from_round, _ROUNDS, partial(change, "from_round"))
        counts = [("ships", "The most ships"), ("dice", "The largest dice, added up")]
        form.choice("Held by", counts, goal.count, partial(change, "count"))
        return
    form.player("For", draft, goal.player, partial(change, "player"))
    names = goals.ships_for(draft, goal.kind, goal.player)
    if isinstance(goal, ShipGoal):
        form.choice("Ship", _named([*dict.fromkeys([*names, goal.ship])]), goal.ship, partial(change, "ship"))
        if goal.kind == "capture" and not _can_board(draft, goal.player):
            form.note("This side has no ship with Boarding to do it.", theme.FIRE)
    elif isinstance(goal, Escape | Reach):
        if isinstance(goal, Escape):
            form.choice("Edge", _EDGES, goal.edge, partial(change, "edge"))
        else:
            form.choice("Zone", _named(goals.zone_names(draft)), goal.zone, partial(change, "zone"))
        form.choice("Ship", [(None, "Any"), *_named(names)], goal.ship, partial(change, "ship"))
        span, text = range(1, max(2, len(names) + 1)), counted(goal.count, "ship")
        form.number("In all", goal.count, span, partial(change, "count"), text)


def draw_arrivals(form: Form, editing: Editing) -> None:
    draft, player, waves = editing.draft, editing.player, goals.waves_of(editing.draft)
    form.player("Owner", draft, player, lambda new: editing.take_up(new, editing.spec))
    form.spec(draft.choices(player), editing.spec, partial(editing.take_up, player))
    form.buttons(
        {"Send it in a new wave": lambda: editing.use(goals.add_wave(draft, player, editing.spec))}, 1
    )
    for number, wave in reversed(list(enumerate(waves, 1))):
        form.about = f"Wave {number}"
        form.rule()
        _draw_wave(form, editing, wave)
    if others := len(draft.scenario.triggers) - len(waves):
        form.rule()
        form.note(f"Its script has {counted(others, 'other trigger')}, kept as written.")


def _draw_wave(form: Form, editing: Editing, wave: Wave) -> None:
    draft, arrival = editing.draft, wave.arrival

    def keep(left: tuple[object, ...]) -> None:
        editing.use_after_loss(goals.change_wave(draft, wave, ships=left), is_scripted=not left)

    def come_by(way: tuple[str | None, str | None]) -> None:
        editing.use(goals.change_wave(draft, wave, edge=way[0], zone=way[1]))

    title = f"{form.about} · {draft.seat_name(arrival.player)}"
    form.heading(title, colour_of_seat(arrival.player), partial(keep, ()))
    form.number("Round", wave.round, _ROUNDS, lambda new: editing.use(goals.change_wave(draft, wave, new)))
    if wave.round > (draft.scenario.victory.rounds or wave.round):
        form.note("That is after the last round.", theme.FIRE)
    ways: list[tuple[tuple[str | None, str | None], str]] = [((edge, None), name) for edge, name in _EDGES]
    ways += [((None, name), name) for name in goals.zone_names(draft)]
    form.choice("Arrives by", ways, (arrival.edge, arrival.zone), come_by)
    about = form.about
    for index, ship in enumerate(arrival.ships):
        form.about, spec = f"{about} ship {index + 1}", draft.built(arrival.player, ship.spec)
        text = f"{ship.name} · d{spec.die} {draft.ruleset.hull_of(spec).name}"
        form.entry(text, partial(keep, with_item(arrival.ships, index)))
    form.about, spec = about, draft.choices(arrival.player).nearest(editing.spec)
    form.buttons({"Add the ship above": lambda: editing.use(goals.enlarge_wave(draft, wave, spec))}, 1)
