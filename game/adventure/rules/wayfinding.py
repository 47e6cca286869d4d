"""The ways between places that the party knows, and travelling by them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import count

from game.adventure.content.outcome import Outcome
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.commands import Choose
from game.adventure.model.grid import Area, grid_of
from game.adventure.model.state import HOUR, AdventureState
from game.adventure.rules import creatures, exploring, sight, story, things, travel
from game.adventure.rules.conditions import holds, is_hunted
from game.adventure.rules.game_master import GameMaster, Plan, require
from game.adventure.rules.settle import settle

_MOST_SCENES = 3
"""Between using a thing and leaving by it."""
_A_CROSSING = 300
"""Seconds that each leg is taken to cost besides its own, so that fewer legs are preferred."""


@dataclass(frozen=True)
class Way:
    origin: str
    to: str
    name: str
    seconds: int
    """Those of the passage itself, without the walk to it."""
    thing: str
    choices: tuple[tuple[str, str], ...] = ()
    """The scenes on the way that have been seen before, each with the choice that leads on."""


def _leads(state: AdventureState, outcome: Outcome, way: Way, scenes: int = _MOST_SCENES) -> Iterator[Way]:
    if not holds(state, outcome.when):
        return
    way = replace(way, seconds=way.seconds + outcome.hours * HOUR + outcome.minutes * 60)
    if outcome.travel:
        yield replace(way, to=travel.destination(state, outcome.travel)[0])
        return
    first = [each for each in outcome.first_of if holds(state, each.when)][:1]
    for part in filter(None, (outcome.success, *first, *outcome.then)):
        yield from _leads(state, part, way, scenes)
    if outcome.goto and scenes:
        scene = state.script.scenes[outcome.goto]
        yield from _leads(state, scene, way, scenes - 1)
        for choice in scene.choices:
            if flag_keys.chose(outcome.goto, choice.id) not in state.marks and holds(state, choice.needs):
                is_routine = flag_keys.seen(outcome.goto) in state.marks and not (
                    choice.is_tested or choice.power
                )
                choices = (*way.choices, (outcome.goto, choice.id)) if is_routine else way.choices
                yield from _leads(state, choice, replace(way, choices=choices), scenes - 1)


def _ways_from(state: AdventureState, place: str) -> Iterator[Way]:
    grid = grid_of(state.tile_map(place))
    for key in state.things_in[place]:
        prop, thing = state.prop(key), state.thing(key)
        is_known = prop.is_found and grid.area(prop.tiles) & state.remembered[place]
        if is_known and not prop.is_gone and thing.kind in ("exit", "fixture", "person", "area"):
            yield from _leads(state, thing, Way(place, "", thing.name, 0, key))


def known_ways(state: AdventureState) -> list[Way]:
    """From each place to each that the party has crossed to or from: the surest, and then the quickest."""
    places = [key for key in state.remembered if not state.script.places[key].layer]
    found = [
        way
        for place in places
        for way in _ways_from(state, place)
        if way.to != place and way.to in places and frozenset((place, way.to)) in state.crossings
    ]
    best: dict[tuple[str, str], Way] = {}
    for way in sorted(
        found,
        key=lambda each: (
            state.thing(each.thing).kind != "exit",
            not each.choices and bool(state.thing(each.thing).goto),
            each.seconds,
        ),
    ):
        best.setdefault((way.origin, way.to), way)
    return list(best.values())


def itinerary(state: AdventureState, place: str) -> list[Way] | None:
    ways, order, reached = known_ways(state), count(), set[str]()
    queue: list[tuple[int, int, str, list[Way]]] = [(0, next(order), state.place_id, [])]
    while queue:
        seconds, _, here, legs = heappop(queue)
        if here == place:
            return legs
        if here not in reached:
            reached.add(here)
            for way in (each for each in ways if each.origin == here):
                heappush(queue, (seconds + way.seconds + _A_CROSSING, next(order), way.to, [*legs, way]))
    return None


def _goal(state: AdventureState, way: Way) -> Area:
    is_trodden = state.thing(way.thing).kind == "area"
    return sight.extent(state, way.thing) if is_trodden else things.within_reach(state, way.thing)


def _hostiles_in_sight(state: AdventureState) -> set[str]:
    return set(sight.seen_creatures(state)) & set(sight.hostile(state))


class _Journey:
    """Played step by step, by the same rules as if the player had walked it."""

    def __init__(self, gm: GameMaster) -> None:
        self._gm, self._state = gm, gm.state
        self._in_sight = _hostiles_in_sight(gm.state)

    def _play(self, plan: Plan) -> bool:
        """Returns whether it passed without anything that the player should stop for."""
        gm, state, before = self._gm, self._state, len(self._gm.events)
        plan(gm)
        settle(gm)
        if state.mode not in ("explore", "scene") or is_hunted(state) or state.split or state.chase:
            return False
        is_hurt = any(
            isinstance(each, facts.AgentLost | facts.Regrouped)
            or (isinstance(each, facts.HealthChanged | facts.SanityChanged) and each.change < 0)
            for each in gm.events[before:]
        )
        return not is_hurt and _hostiles_in_sight(state) <= self._in_sight

    def _walk_to(self, way: Way) -> bool:
        state = self._state
        for _ in range(state.grid.floor.bit_count()):
            if state.place_id != way.origin or state.mode != "explore":
                return True
            if (path := exploring.route(state, _goal(state, way))) == []:
                return True
            if not path or state.grid.bit(path[0]) & exploring.known_traps(state):
                break
            if not self._play(exploring.plan_step(state, path[0])):
                return False
        self._gm.tell(f"There is no safe way to: {way.name}.")
        return False

    def _use(self, way: Way, gm: GameMaster) -> None:
        things.plan_use(self._state, self._state.leader, way.thing)(gm)
        if self._state.mode == "explore" and self._state.place_id == way.origin:
            creatures.tick(gm)

    def follow(self, way: Way) -> bool:
        state = self._state
        if things.bar(state, way.thing) or not self._walk_to(way):
            return False
        is_at_hand = state.place_id == way.origin and state.mode == "explore"
        is_usable = way.thing in sight.known_things(state) and state.thing(way.thing).kind != "area"
        if is_at_hand and is_usable and not self._play(lambda gm: self._use(way, gm)):
            return False
        for scene, choice in way.choices:
            offered = [each.choice.id for each in story.offers(state) if each.agents and not each.opinions]
            if not state.scene or state.scene.scene != scene or choice not in offered:
                return False
            if not self._play(story.plan_choose(state, state.scene, Choose(choice=choice))):
                return False
        return state.place_id == way.to and state.mode == "explore"


def plan_travel(state: AdventureState, place: str) -> Plan:
    require(place != state.place_id, "You are there already.")
    require(not state.place.layer, "Wake first.")
    require(not is_hunted(state), "Not while you are hunted.")
    legs = itinerary(state, place)
    require(legs, "You know of no way there.")
    assert legs is not None
    require(
        exploring.route(state, _goal(state, legs[0])) is not None, f"The way is blocked to: {legs[0].name}."
    )

    def go(gm: GameMaster) -> None:
        journey = _Journey(gm)
        all(journey.follow(way) for way in legs)

    return go
