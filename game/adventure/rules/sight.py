"""What is in this place, what blocks the way, and who can see what."""

from game.adventure.content.tile_map import Light, Tile
from game.adventure.model import flag_keys
from game.adventure.model.components import Position
from game.adventure.model.grid import Area
from game.adventure.model.query_cache import until_changed, until_moved
from game.adventure.model.state import AdventureState
from game.adventure.rules.conditions import holds


@until_changed
def things(state: AdventureState) -> list[str]:
    """Found or not."""
    here = state.things_in[state.place_id]
    return [key for key in here if not state.prop(key).is_gone and holds(state, state.thing(key).when)]


def piles(state: AdventureState) -> list[str]:
    return [key for key in state.piles_in[state.place_id] if state.inventory(key).items]


@until_changed
def creatures(state: AdventureState) -> list[str]:
    """The defeated too."""
    here = state.creatures_in[state.place_id]
    return [key for key in here if state.mood(key).state != "gone" and holds(state, state.creature(key).when)]


@until_changed
def standing(state: AdventureState) -> list[str]:
    return [key for key in creatures(state) if state.mood(key).state != "defeated"]


@until_changed
def hostile(state: AdventureState) -> list[str]:
    """A disguise stops working on a creature that is already hunting."""

    def is_fooled(key: str) -> bool:
        disguise = state.creature(key).fooled_by
        return disguise is not None and state.mood(key).state != "hunting" and holds(state, disguise)

    return [key for key in standing(state) if not state.mood(key).pacified and not is_fooled(key)]


def is_lurking(state: AdventureState, creature: str) -> bool:
    return state.creature(creature).behaviour == "lurk" and not state.mood(creature).revealed


@until_changed
def lurkers(state: AdventureState) -> list[str]:
    return [key for key in standing(state) if is_lurking(state, key)]


def is_party_unseen(state: AdventureState) -> bool:
    """Under a veil, or not there at all but for a drone."""
    return flag_keys.VEIL in state.marks or state.flying is not None


def is_dazed(state: AdventureState, creature: str) -> bool:
    return state.mood(creature).dazed_until > state.steps


def extent(state: AdventureState, thing: str) -> Area:
    return state.grid.area(state.prop(thing).tiles)


def is_locked(state: AdventureState, door: str) -> bool:
    return state.thing(door).locked and not state.prop(door).is_unlocked


@until_changed
def closed_doors(state: AdventureState) -> list[str]:
    return [key for key in things(state) if state.thing(key).kind == "door" and not state.prop(key).is_open]


def extent_of_all(state: AdventureState, keys: list[str]) -> Area:
    return state.grid.area(tile for key in keys for tile in state.prop(key).tiles)


@until_changed
def clear(state: AdventureState) -> Area:
    opaque = [key for key in closed_doors(state) if not state.thing(key).see_through]
    return state.grid.clear & ~extent_of_all(state, opaque)


@until_changed
def open_ground(state: AdventureState) -> Area:
    """Where feet can go, were nobody standing there."""
    solid = [
        key
        for key in things(state)
        if state.thing(key).kind in ("fixture", "person") and state.prop(key).is_found
    ]
    return state.grid.floor & ~extent_of_all(state, solid + closed_doors(state))


@until_changed
def unlocked_doors(state: AdventureState) -> Area:
    doors = [key for key in closed_doors(state) if state.prop(key).is_found and not is_locked(state, key)]
    return extent_of_all(state, doors)


@until_moved
def party_ground(state: AdventureState) -> Area:
    return 0 if state.flying else state.grid.area(map(state.tile, state.party))


@until_moved
def hostile_ground(state: AdventureState) -> Area:
    return state.grid.area(map(state.tile, hostile(state)))


@until_changed
def lamp_reach(state: AdventureState) -> int:
    """That of the best light carried, lit or not."""
    gear = state.adventure.gear
    return max(
        (gear[item.gear].light for key in state.party for item in state.inventory(key).items), default=0
    )


@until_changed
def fixed_lights(state: AdventureState) -> list[Light]:
    glowing = ((state.prop(key), state.thing(key)) for key in things(state))
    return [
        *state.tile_map(state.place_id).lights,
        *(
            Light(at=prop.tiles[0], radius=min(thing.light, 20), colour=thing.colour)
            for prop, thing in glowing
            if thing.light and prop.is_found
        ),
    ]


@until_changed
def _always_lit(state: AdventureState) -> Area:
    if not state.place.dark:
        return state.grid.land
    area = 0
    for light in fixed_lights(state):
        area |= state.grid.view(light.at, light.radius, clear(state))
    return area


@until_moved
def lit(state: AdventureState) -> Area:
    reach = lamp_reach(state) if state.stance.lamp and not state.flying else 0
    return _always_lit(state) | (
        state.grid.view(state.tile(state.leader), reach, clear(state)) if reach else 0
    )


@until_moved
def in_view(state: AdventureState) -> Area:
    """With the eyes alone."""
    grid, rules, area = state.grid, state.rules.exploring, 0
    if drone := state.flying:
        here = state.tile(state.leader)
        return (
            grid.disc(here, drone.sight) & grid.land
            if drone.over_walls
            else grid.view(here, drone.sight, clear(state))
        )
    reach = rules.sight if state.place.sight is None else state.place.sight
    for tile in map(state.tile, state.party or [state.leader]):
        area |= grid.view(tile, reach, clear(state)) & (lit(state) | grid.disc(tile, rules.dark_sight))
    return area


def visible(state: AdventureState) -> Area:
    if flag_keys.FARSIGHT not in state.marks:
        return in_view(state)
    return (
        in_view(state)
        | state.grid.disc(state.tile(state.leader), state.marks[flag_keys.FARSIGHT_REACH]) & state.grid.land
    )


@until_moved
def seen_creatures(state: AdventureState) -> list[str]:
    area, bit = visible(state), state.grid.bit
    return [key for key in creatures(state) if bit(state.tile(key)) & area and not is_lurking(state, key)]


def seen_standing(state: AdventureState) -> list[str]:
    undefeated = standing(state)
    return [key for key in seen_creatures(state) if key in undefeated]


def creatures_on_show(state: AdventureState) -> list[tuple[str, Position, str]]:
    """All that the players can tell of them by looking."""
    seen = seen_creatures(state) if state.party else []
    return [(key, state.position(key), state.mood(key).state) for key in seen]


@until_moved
def seen_hostile_ground(state: AdventureState) -> Area:
    """What a player is offered goes by this, since a gap would give away what is unseen."""
    return state.grid.area(state.tile(key) for key in seen_creatures(state) if key in hostile(state))


@until_changed
def _found(state: AdventureState) -> dict[str, Area]:
    return {key: extent(state, key) for key in things(state) if state.prop(key).is_found}


def known_things(state: AdventureState) -> list[str]:
    remembered = state.remembered[state.place_id]
    return [key for key, area in _found(state).items() if area & remembered]


def has_line(state: AdventureState, start: Tile, end: Tile, reach: int) -> bool:
    return bool(state.grid.view(start, reach, clear(state)) & state.grid.bit(end))


def watched(state: AdventureState, creature: str) -> Area:
    """Where it would see an agent. Darkness and screens hide one who is not at arm's length."""
    kind, position, grid = state.creature(creature), state.position(creature), state.grid
    if not kind.sight or is_dazed(state, creature):
        return 0
    is_hunting = state.mood(creature).state == "hunting"
    area = grid.view(position.tile, kind.sight, clear(state))
    if not kind.all_round and not is_hunting:
        area &= grid.disc(position.tile, kind.sight, position.facing, state.rules.exploring.half_view)
    exposed = clear(state) & (grid.land if kind.dark_sight else lit(state))
    return area & (exposed | grid.disc(position.tile, state.rules.exploring.dark_sight if is_hunting else 1))
