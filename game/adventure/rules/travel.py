"""Putting the party, things and creatures on a map."""

from collections.abc import Iterator

from game.adventure.content.outcome import Summons
from game.adventure.content.tile_map import Marker, Tile
from game.adventure.content.world import START
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Beast, Health, Prop
from game.adventure.model.grid import Area, facing_toward
from game.adventure.model.state import AdventureState
from game.adventure.rules import creature_perception, sight
from game.adventure.rules.conditions import holds
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import scaled

_SUMMONED_FROM = 9
"""Steps away, when no spot is named."""
MOST_CREATURES = 200
"""In one place. A summons past it is ignored."""


def spot(state: AdventureState, place: str, name: str) -> Marker | None:
    markers = state.tile_map(place).markers
    return next((each for each in markers if each.kind == "spot" and each.name == name), None)


def free_tiles(state: AdventureState, near: Tile, taken: Area) -> Iterator[Tile]:
    """Nearest first, and then that same tile for ever, so that a cramped room holds everyone."""
    grid = state.grid
    for ring in grid.rings(grid.bit(near), sight.open_ground(state)):
        yield from grid.tiles(ring & ~taken)
    while True:
        yield near


def gather(gm: GameMaster, at: Tile, facing: int) -> None:
    state = gm.state
    for agent, tile in zip(state.party, free_tiles(state, at, sight.hostile_ground(state)), strict=False):
        gm.emit(facts.Moved(id=agent, to=tile, facing=facing))


def _place_creature(gm: GameMaster, kind: str, route: tuple[Tile, ...], facing: int, tag: str | None) -> str:
    state = gm.state
    key = f"{state.place_id}/creature/{len(state.creatures_in[state.place_id])}"
    points = max(1, scaled(state.script.creatures[kind].health, state.scaling.creature_health))
    beast = Beast(kind=kind, tag=tag, route=route, facing=facing)
    gm.emit(facts.CreaturePlaced(id=key, beast=beast, health=Health(points=points, most=points)))
    return key


def _furnish(gm: GameMaster) -> None:
    state = gm.state
    for marker in state.tile_map(state.place_id).markers:
        if marker.kind == "creature":
            _place_creature(gm, marker.name, marker.tiles, marker.facing, marker.tag)
        elif marker.kind == "thing":
            prop = Prop(
                thing=marker.name,
                tiles=marker.tiles,
                is_found=state.script.things[marker.name].hidden is None,
            )
            key = f"{state.place_id}/thing/{marker.number}"
            gm.emit(facts.ThingPlaced(id=key, prop=prop))
            # The story may have opened or removed it before the party ever came here.
            for field in ("is_open", "is_unlocked", "is_found", "is_gone"):
                if (value := state.marks.get(flag_keys.altered(field, marker.name))) is not None:
                    gm.change_thing(key, **{field: bool(value)})


def destination(state: AdventureState, named: str) -> tuple[str, str]:
    """The place, or whichever stands in for it, and the spot."""
    place, _, name = named.partition("/")
    places = state.script.places.items()
    stand_ins = (key for key, each in places if each.instead_of == place and holds(state, each.when))
    return next(stand_ins, place), name or START


def shake_off(gm: GameMaster) -> None:
    """Whatever has been roused here goes back to its post."""
    state = gm.state
    for creature in sight.standing(state) if state.remembered else ():
        if state.mood(creature).state != "calm":
            gm.change_mood(creature, state="calm", goal=None)
            gm.emit(
                facts.Moved(
                    id=creature, to=state.beast(creature).route[0], facing=state.beast(creature).facing
                )
            )


def switch_to(gm: GameMaster, place: str) -> None:
    if not gm.state.flying:
        shake_off(gm)
    gm.emit(facts.PlaceEntered(place=place, is_crossing=not gm.state.flying))


def enter(gm: GameMaster, named: str) -> bool:
    """Returns whether this is the first visit."""
    state = gm.state
    place, name = destination(state, named)
    is_new, is_bare = not state.has_visited(place), place not in state.remembered
    variants = enumerate(state.script.places[place].variants if is_bare else ())
    if (index := next((index for index, each in variants if holds(state, each.when)), None)) is not None:
        gm.mark(flag_keys.variant(place), index)
    arrival = spot(state, place, name)
    assert arrival is not None, "the loader checks every destination"
    switch_to(gm, place)
    gm.mark(flag_keys.untrodden(place), 1 if is_new and state.flying else None)
    if is_bare:
        _furnish(gm)
    gather(gm, arrival.tiles[0], arrival.facing)
    return is_new


def _out_of_sight(gm: GameMaster) -> Tile:
    state, grid = gm.state, gm.state.grid
    rings = list(
        grid.rings(sight.party_ground(state), sight.open_ground(state) | sight.unlocked_doors(state))
    )
    rings = [ring & sight.open_ground(state) or ring for ring in rings]
    hidden = (ring & ~sight.in_view(state) for ring in rings[_SUMMONED_FROM:])
    tiles = list(grid.tiles(next(filter(None, hidden), rings[-1])))
    return tiles[gm.pick(len(tiles), "where it comes from")]


def summon(gm: GameMaster, summons: Summons) -> None:
    state = gm.state
    if len(state.creatures_in[state.place_id]) >= MOST_CREATURES:
        return
    named = spot(state, state.place_id, summons.at) if summons.at else None
    taken = sight.hostile_ground(state) | sight.party_ground(state)
    tile = next(free_tiles(state, named.tiles[0] if named else _out_of_sight(gm), taken))
    quarry = state.tile(state.leader)
    key = _place_creature(gm, summons.creature, (tile,), facing_toward(tile, quarry), summons.tag)
    if summons.hunting:
        creature_perception.hunt(gm, key, quarry)
