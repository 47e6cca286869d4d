"""What a click on a tile would do."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile

from game.adventure.content.tile_map import Tile
from game.adventure.model import commands as orders
from game.adventure.model import flag_keys
from game.adventure.model.grid import Area
from game.adventure.model.state import AdventureState
from game.adventure.rules import creature_perception, drones, exploring, fight_actions, sight, things
from game.adventure.rules.conditions import meets, unmet
from game.adventure.rules.legality import refusal
from game.adventure.rules.roll_modifiers import attempt
from game.core.wording import counted, percent
from game.ui.adventure.overlay.auto_walk import AutoWalk, toward, walk_toward
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.drone_view import unnoticed
from game.ui.adventure.overlay.phrases import mood_of
from game.ui.kit.gui import Action

_VERBS = {"fixture": "Look at", "person": "Speak to", "pickup": "Take", "exit": "Go", "trap": "Disarm"}


@dataclass(frozen=True)
class Intent:
    tile: Tile
    title: str = ""
    notes: tuple[str, ...] = ()
    path: list[Tile] = field(default_factory=list)
    act: Action | None = None


def usable(state: AdventureState) -> dict[str, tuple[Tile, ...]]:
    found = {
        key: state.prop(key).tiles for key in sight.known_things(state) if state.thing(key).kind != "area"
    }
    return found | {key: (state.tile(key),) for key in sight.piles(state)}


def _warnings(state: AdventureState, path: list[Tile]) -> tuple[str, ...]:
    way, notes = state.grid.area(path), []
    if state.flying:
        alert = [key for key in sight.seen_standing(state) if drones.alert_to(state, key) & way]
        return tuple(f"{state.name(key)} may notice: {unnoticed(state)}." for key in alert)
    for key in sight.seen_creatures(state):
        if (
            key in sight.hostile(state)
            and state.mood(key).state != "hunting"
            and sight.watched(state, key) & way
        ):
            chance = percent(creature_perception.sneak_attempt(state, key).odds.passing)
            notes.append(
                f"{state.name(key)} watches that way: "
                + (f"{chance} to slip by." if state.stance.sneaking else f"sneak, for {chance} to slip by.")
            )
    if exploring.known_traps(state) & way:
        notes.append("The way crosses a trap.")
    return tuple(notes)


def _auto_walk(
    controller: AdventureController,
    tile: Tile,
    goals: Area,
    title: str = "",
    notes: tuple[str, ...] = (),
    then: orders.Command | None = None,
) -> Intent:
    path = exploring.route(controller.state, goals)
    if path is None:
        return Intent(tile, title, (*notes, "You know of no way there.") if title else ())
    notes += _warnings(controller.state, path)
    shown = path if tile in path else [*path, tile]
    return Intent(
        tile,
        title or "Walk" * bool(notes),
        notes,
        shown,
        partial(setattr, controller, "auto_walk", AutoWalk(lambda now: exploring.route(now, goals), then)),
    )


def _order(
    controller: AdventureController, tile: Tile, title: str, notes: tuple[str, ...], command: orders.Command
) -> Intent:
    reason = refusal(controller.state, command)
    return Intent(
        tile,
        title,
        (reason,) if reason else notes,
        act=None if reason else partial(controller.order, command),
    )


def _using(controller: AdventureController, tile: Tile, key: str) -> Intent:
    state = controller.state
    notes: tuple[str, ...] = ()
    if key in sight.piles(state):
        title = "Take: " + ", ".join(
            state.adventure.gear[item.gear].name for item in state.inventory(key).items
        )
    elif (thing := state.thing(key)).kind == "door":
        title = f"{'Close' if state.prop(key).is_open else 'Open'}: {thing.name}"
        if thing.admits and flag_keys.used(key) in state.marks and sight.is_locked(state, key):
            admitted = meets(state, thing.admits)
            bar = unmet(state, thing.admits, state.leader) or ""
            notes = (f"It will open for {state.name(admitted)}." if admitted else bar,)
    elif thing.kind == "trap" and not thing.disarm:
        return (
            _auto_walk(controller, tile, state.grid.bit(tile), thing.name)
            if not state.fight
            else Intent(tile, thing.name)
        )
    else:
        title = f"{_VERBS[thing.kind]}: {thing.name}"
        if thing.disarm:
            tried = attempt(state, state.to_act, thing.disarm)
            notes = (f"{tried.skill}: {percent(tried.odds.passing)}. Failure sets it off.",)
    if key not in sight.piles(state) and (reason := things.bar(state, key)):
        return Intent(tile, title, (reason,))
    if state.fight:
        return _order(controller, tile, title, (*notes, "This takes the turn."), orders.Use(thing=key))
    reach = things.within_reach(state, key)
    beside = (
        reach & ~state.grid.bit(tile)
        if key in sight.things(state) and state.thing(key).kind in ("door", "trap")
        else reach
    )
    return _auto_walk(controller, tile, beside, title, notes, orders.Use(thing=key))


def _walking(controller: AdventureController, tile: Tile) -> Intent:
    """Only the part of the way that has been seen is shown."""
    state, grid = controller.state, controller.state.grid
    if state.fight:
        is_step = grid.bit(tile) & fight_actions.move_ground(state, state.fight)[0]
        intent = _order(
            controller,
            tile,
            "Step" if is_step else "Run",
            ("You can still act." if is_step else "This takes the turn.",),
            orders.Move(to=tile),
        )
        return intent if intent.act else Intent(tile)
    path = list(
        takewhile(lambda each: grid.bit(each) & state.remembered[state.place_id], toward(state, tile))
    )
    notes = _warnings(state, path)
    title = (
        "Walk" * bool(notes) if grid.bit(tile) & state.remembered[state.place_id] else "Walk into the dark"
    )

    def set_out() -> None:
        controller.auto_walk = walk_toward(state, tile)

    return Intent(tile, title, notes, [*path, tile] if tile not in path else path, set_out)


def _flying(controller: AdventureController, tile: Tile) -> Intent:
    state, flight = controller.state, _walking(controller, tile)
    below = [
        *(key for key in sight.seen_standing(state) if state.tile(key) == tile),
        *(key for key, tiles in usable(state).items() if tile in tiles),
    ]
    cost = f"About {counted(len(toward(state, tile)), 'step')} of the battery."
    return replace(flight, title=state.name(below[0]) if below else "Fly", notes=(cost, *flight.notes))


def intent_at(
    controller: AdventureController,
    tile: Tile,
    open_menu: Callable[[str], object],
    *,
    prefers_use: bool = False,
) -> Intent:
    """An open door is walked through, unless `prefers_use`."""
    state = controller.state
    if state.flying:
        return _flying(controller, tile)
    if controller.aiming:
        power = state.adventure.powers[controller.aiming]
        return _order(
            controller,
            tile,
            power.name,
            (f"Costs {power.cost} sanity.",),
            orders.Cast(power=controller.aiming, at=tile),
        )
    for key in sight.seen_standing(state):
        if state.tile(key) == tile:
            health = state.health(key)
            notes = (
                f"{mood_of(state, key)[1]}. Health {health.points} of {health.most}.",
                state.creature(key).text,
            )
            return Intent(tile, state.name(key), tuple(filter(None, notes)), act=partial(open_menu, key))
    for key, tiles in reversed(usable(state).items()):
        is_open_door = (
            key not in sight.piles(state) and state.thing(key).kind == "door" and state.prop(key).is_open
        )
        if tile in tiles and (prefers_use or not is_open_door):
            return _using(controller, tile, key)
    return _walking(controller, tile)
