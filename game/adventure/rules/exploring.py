"""Walking, searching and sleeping."""

from collections.abc import Sequence

from game.adventure.content.tile_map import Tile
from game.adventure.model import events as facts
from game.adventure.model.components import Stance
from game.adventure.model.grid import Area, facing_toward
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import HOUR, AdventureState
from game.adventure.rules import (
    clock,
    creature_perception,
    creatures,
    drones,
    party_perception,
    sight,
    things,
    timekeeping,
)
from game.adventure.rules.game_master import GameMaster, Plan, require
from game.adventure.rules.roll_modifiers import able

_STEPS_TO_SNEAK = 2
_STEPS_TO_SEARCH = 3


def known_traps(state: AdventureState) -> Area:
    return sight.extent_of_all(
        state, [key for key in sight.known_things(state) if state.thing(key).kind == "trap"]
    )


def _blockers(state: AdventureState) -> list[str]:
    """The party can duck past what it has just fled from, or a flight from a dead end would be no use."""
    return [key for key in sight.hostile(state) if state.mood(key).fled_until <= state.steps]


def known_ground(state: AdventureState) -> Area:
    """Where the party believes that it can walk, or its drone can fly."""
    if state.flying:
        return drones.airspace(state) & state.remembered[state.place_id]
    ground = sight.open_ground(state) | sight.unlocked_doors(state)
    blocked = state.grid.area(
        state.tile(key) for key in _blockers(state) if key in sight.seen_creatures(state)
    )
    return ground & state.remembered[state.place_id] & ~blocked


def route(state: AdventureState, goals: Area) -> list[Tile] | None:
    """The leader's way, round any known trap if there is a way round."""
    here, ground = state.tile(state.leader), known_ground(state)
    safe = state.grid.path(here, goals, ground & ~known_traps(state))
    return state.grid.path(here, goals, ground) if safe is None else safe


@until_changed
def _underfoot(state: AdventureState) -> list[str]:
    return [key for key in sight.things(state) if state.thing(key).kind in ("trap", "area")]


def tread(gm: GameMaster, agent: str, came_from: Tile, via: Sequence[Tile] = ()) -> None:
    """Sets off the traps and areas on the way that the agent has just come."""
    state, place = gm.state, gm.state.place_id
    trodden = {*via, state.tile(agent)} - {came_from}
    for key in _underfoot(state):
        thing, tiles = state.thing(key), state.prop(key).tiles
        if trodden.isdisjoint(tiles):
            continue
        was_inside = thing.again and thing.kind == "area" and came_from in tiles
        if not was_inside and agent in state.party and state.place_id == place and key in sight.things(state):
            things.spring(gm, key, agent)


def _march(gm: GameMaster, to: Tile) -> None:
    """Each follower takes the tile of the one in front."""
    state, vacated = gm.state, to
    for agent in state.party:
        here = state.tile(agent)
        gm.emit(facts.Moved(id=agent, to=vacated, facing=facing_toward(here, vacated)))
        if here == to:
            return
        vacated = here


def plan_step(state: AdventureState, to: Tile) -> Plan:
    grid, here = state.grid, state.tile(state.leader)
    ground = sight.open_ground(state) | sight.unlocked_doors(state)
    require(to != here and grid.spread(grid.bit(here), ground) & grid.bit(to), "The way is blocked.")
    occupant = next((key for key in _blockers(state) if state.tile(key) == to), None)
    require(occupant not in sight.seen_creatures(state), "Something is in the way.")
    door = next((key for key in sight.closed_doors(state) if to in state.prop(key).tiles), None)

    def step(gm: GameMaster) -> None:
        place = state.place_id
        if occupant:
            creature_perception.hunt(gm, occupant, here)
        elif door:
            things.open_door(gm, door)
        else:
            _march(gm, to)
            tread(gm, state.leader, here)
        if state.place_id == place and state.mode == "explore" and state.party:
            if not state.stance.sneaking:
                creature_perception.hear_footsteps(gm)
            creatures.tick(gm, _STEPS_TO_SNEAK if state.stance.sneaking else 1)

    return step


def search(gm: GameMaster) -> None:
    state, rules = gm.state, gm.state.rules.exploring
    hidden = party_perception.hidden_within(state, party_perception.nearby(state, rules.search_reach))
    if not [
        key for key in hidden if party_perception.try_to_find(gm, key, ("Searching", rules.search_bonus))
    ]:
        gm.tell("You search, and find nothing.")
    creatures.tick(gm, _STEPS_TO_SEARCH, rules.search_minutes * 60)


def bar_to_sleep(state: AdventureState) -> str | None:
    if state.split or not state.place.rest:
        return "This is no place to sleep."
    if (last := timekeeping.nearest_final(state)) and last.left <= state.rules.body.sleep_hours * HOUR:
        return f"There is no time to sleep before: {last.deadline.name}."
    if any(state.mood(key).state != "calm" for key in sight.hostile(state)):
        return "Something is looking for you."
    return "Not with that in sight." if sight.seen_hostile_ground(state) else None


def plan_sleep(state: AdventureState) -> Plan:
    rest = state.place.rest
    require(not (reason := bar_to_sleep(state)), reason or "")

    def sleep(gm: GameMaster) -> None:
        gm.sound("sleep")
        gm.tell(f"You sleep for {state.rules.body.sleep_hours} hours.")
        clock.sleep(gm, rest or "")
        creatures.tick(gm, state.rules.body.sleep_hours, 0)

    return sleep


def lead(gm: GameMaster, agent: str) -> None:
    state = gm.state
    places = [state.position(key) for key in state.party]
    gm.emit(facts.LeaderChanged(id=agent))
    for key, position in zip(state.party, places, strict=True):
        gm.emit(facts.Moved(id=key, to=position.tile, facing=position.facing))


def plan_lead(state: AdventureState, agent: str) -> Plan:
    require(agent in able(state), "That agent cannot lead.")
    require(agent != state.leader, f"{state.name(agent)} leads already.")
    return lambda gm: lead(gm, agent)


def plan_stance(state: AdventureState, stance: Stance) -> Plan:
    require(stance != state.stance, "Nothing would change.")
    require(not stance.lamp or state.stance.lamp or sight.lamp_reach(state), "Nobody carries a light.")
    # Otherwise a lamp could be lit, looked by and put out before anything saw it.
    takes_a_moment = stance.lamp and not state.stance.lamp and not state.fight

    def change(gm: GameMaster) -> None:
        gm.emit(facts.StanceChanged(stance=stance))
        if takes_a_moment:
            creatures.tick(gm)

    return change
