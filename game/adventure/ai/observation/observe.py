"""The whole view, and the part of it that is the map."""

from collections.abc import Sequence
from functools import lru_cache

from game.adventure.ai.observation import creatures, operation, party, scene
from game.adventure.ai.view import Feature, Land, View
from game.adventure.content.tile_map import FLOOR, TileMap
from game.adventure.model import flag_keys
from game.adventure.model.events import AdventureEvent
from game.adventure.model.grid import Grid
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import AdventureState
from game.adventure.rules import drones, inventory, sight, things
from game.adventure.rules.conditions import goals
from game.adventure.rules.exploring import bar_to_sleep


@lru_cache(maxsize=32)
def _blank_grid(width: int, height: int) -> Grid:
    return Grid(TileMap(width=width, height=height, ground=(FLOOR * width,) * height))


@until_changed
def _features(state: AdventureState) -> list[Feature]:
    """On remembered ground or not. An area with no sprite is never drawn."""
    found = []
    for key in sight.things(state):
        thing, prop = state.thing(key), state.prop(key)
        is_passable_door = thing.kind == "door" and (prop.is_open or not sight.is_locked(state, key))
        if prop.is_found and not is_passable_door and (thing.kind != "area" or thing.sprite):
            can_be_used = thing.kind != "area" and (thing.kind != "trap" or thing.disarm is not None)
            can_be_used = can_be_used and not things.bar(state, key)
            admits = thing.admits if flag_keys.used(key) in state.marks else None
            wants = operation.wants(state, admits, state.leader)
            found.append(
                Feature(key, state.name(key), thing.kind, sight.extent(state, key), can_be_used, wants)
            )
    for key in sight.piles(state):
        fits = any(inventory.taker(state, state.leader, item.gear) for item in state.inventory(key).items)
        found.append(Feature(key, state.name(key), "pile", state.grid.bit(state.tile(key)), fits))
    return found


def _land(state: AdventureState) -> Land:
    remembered, place = state.remembered[state.place_id], state.place
    ground = (
        drones.airspace(state) if state.flying else sight.open_ground(state) | sight.unlocked_doors(state)
    )
    return Land(
        place=state.place_id,
        name=place.name,
        grid=_blank_grid(state.grid.width, state.grid.height),
        remembered=remembered,
        visible=sight.visible(state),
        ground=ground & remembered,
        clear=sight.clear(state) & remembered,
        features=tuple(
            each if seen == each.area else each._replace(area=seen)
            for each in _features(state)
            if (seen := each.area & remembered)
        ),
        is_dark=place.dark,
        is_restful=place.rest is not None,
        seconds_a_step=place.seconds_a_step,
        is_layer=place.layer is not None,
    )


def observe(state: AdventureState, latest: Sequence[AdventureEvent] = ()) -> View:
    """Of an adventure that has not ended. `latest` is what the last command brought about."""
    members, mode = party.members(state), state.mode
    return View(
        lore=party.lore(state),
        land=_land(state),
        party=members,
        actor=members[state.party.index(state.to_act)],
        here=state.tile(state.to_act),
        seconds=state.seconds,
        stance=state.stance,
        has_lamp=sight.lamp_reach(state) > 0,
        can_sleep=mode == "explore" and not bar_to_sleep(state),
        clues=tuple(state.clues),
        goals=goals(state),
        figures=creatures.figures(state),
        spells=party.spells(state),
        just_failed=scene.has_failed(latest),
        defences=creatures.defences(state) if mode == "threat" else (),
        prompt=scene.prompt(state) if mode == "scene" else None,
        turn=creatures.turn(state) if mode == "fight" else None,
        gauges=operation.gauges(state),
        time=operation.time_left(state),
        case=operation.case(state),
        team=operation.team(state),
        flight=operation.flight(state),
    )
