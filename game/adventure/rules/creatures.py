"""What creatures do with each step of the clock, outside a fight."""

import zlib
from functools import lru_cache
from itertools import islice

from game.adventure.content.tile_map import Tile
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Status, Threat
from game.adventure.model.grid import Area, Grid, facing_toward, steps_between
from game.adventure.model.state import AdventureState
from game.adventure.rules import clock, creature_perception, health, sight
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.psychosphere import threaten

_PACE_UNIT = 10
_ROAMS = 5
_LOOKS_ROUND_EVERY = 3
_STEPS_BETWEEN_MENTAL_ATTACKS = 16


def ground_for(state: AdventureState, creature: str) -> Area:
    """Where it can go, were nobody standing there."""
    kind = state.creature(creature)
    area = state.grid.land if kind.phases else sight.open_ground(state)
    if kind.human:
        area |= sight.unlocked_doors(state)
    return area & ~sight.lit(state) if kind.fears_light else area


def advance(gm: GameMaster, creature: str, goals: Area, steps: int) -> bool:
    """Goes round others if it can, and queues behind them if not. Returns whether there is any way."""
    state, grid = gm.state, gm.state.grid
    here, ground = state.tile(creature), ground_for(state, creature)
    taken = (sight.party_ground(state) | sight.hostile_ground(state)) & ~grid.bit(here)
    way = grid.way(here, goals, ground & ~taken | goals & ground) or grid.way(here, goals, ground)
    walked = [here]
    for tile in islice(way or (), steps):
        if grid.bit(tile) & taken:
            break
        for door in sight.closed_doors(state) if not state.creature(creature).phases else ():
            if tile in state.prop(door).tiles:
                gm.change_thing(door, is_open=True)
        walked.append(tile)
    if len(walked) > 1:
        facing = facing_toward(walked[-2], walked[-1])
        gm.emit(facts.Moved(id=creature, to=walked[-1], facing=facing, via=tuple(walked[1:-1])))
    return way is not None


def _turn(gm: GameMaster, creature: str, facing: int) -> None:
    if gm.state.position(creature).facing != facing:
        gm.emit(facts.Moved(id=creature, to=gm.state.tile(creature), facing=facing))


def _strides(state: AdventureState, pace: int, unit: int = _PACE_UNIT) -> int:
    return state.steps * pace // unit - (state.steps - 1) * pace // unit


@lru_cache(maxsize=256)
def _tiles_of(grid: Grid, area: Area) -> tuple[Tile, ...]:
    return tuple(grid.tiles(area))


def _wandering_to(state: AdventureState, creature: str) -> Tile:
    """It rolls no dice, so that walking about cannot steer a later roll."""
    grid, post = state.grid, state.beast(creature).route[0]
    tiles = _tiles_of(grid, grid.reachable(grid.bit(post), ground_for(state, creature), _ROAMS))
    return tiles[zlib.crc32(f"{creature}{state.steps // (4 * _ROAMS)}".encode()) % len(tiles)]


def _go_about(gm: GameMaster, creature: str) -> None:
    state = gm.state
    kind, beast, leg = state.creature(creature), state.beast(creature), state.mood(creature).leg
    if not (strides := _strides(state, kind.pace, 2 * _PACE_UNIT)):
        return
    goal = _wandering_to(state, creature) if kind.behaviour in ("wander", "shy") else beast.route[leg]
    if state.tile(creature) != goal:
        advance(gm, creature, state.grid.bit(goal), strides)
    elif len(beast.route) > 1:
        gm.change_mood(creature, leg=(leg + 1) % len(beast.route))
    elif goal == beast.route[0]:
        _turn(gm, creature, beast.facing)


def _shy_away(gm: GameMaster, creature: str, strides: int) -> None:
    state, grid = gm.state, gm.state.grid
    here, danger = state.tile(creature), state.tile(state.leader)
    options = grid.tiles(grid.reachable(grid.bit(here), ground_for(state, creature), strides))
    refuge = max(options, key=lambda tile: (min(_ROAMS - 1, steps_between(tile, danger)), tile == here))
    advance(gm, creature, grid.bit(refuge), strides)


def _move(gm: GameMaster, creature: str) -> None:
    state = gm.state
    kind, mood, here = state.creature(creature), state.mood(creature), state.tile(creature)
    strides, is_hostile = _strides(state, kind.pace), creature in sight.hostile(state)
    if sight.is_lurking(state, creature) or (
        kind.behaviour == "creep" and sight.in_view(state) & state.grid.bit(here)
    ):
        return
    is_drawn = (
        kind.behaviour in ("stalk", "creep") and mood.state == "calm" and not sight.is_party_unseen(state)
    )
    if is_hostile and is_drawn and mood.overlooks_until <= state.steps:
        advance(gm, creature, sight.party_ground(state), strides)
    elif mood.state == "calm" or mood.goal is None:
        _go_about(gm, creature)
    elif kind.behaviour == "shy":
        _shy_away(gm, creature, strides)
    elif here != mood.goal:
        advance(gm, creature, state.grid.bit(mood.goal), strides)
    elif state.steps % _LOOKS_ROUND_EVERY == 0:
        _turn(gm, creature, (state.position(creature).facing + 90) % 360)


def mind_in_reach(state: AdventureState, creature: str) -> str | None:
    key, quarry = state.creature(creature).mental_attack, creature_perception.quarry_of(state, creature)
    if (
        key
        and quarry
        and steps_between(state.tile(creature), state.tile(quarry)) <= state.script.mental_attacks[key].reach
    ):
        return quarry
    return None


def _live(gm: GameMaster, creature: str) -> None:
    state = gm.state
    mood = state.mood(creature)
    if mood.state == "defeated":
        is_covered = state.grid.bit(state.tile(creature)) & (
            sight.party_ground(state) | sight.hostile_ground(state)
        )
        if 0 < mood.until <= state.steps and not is_covered:
            health.restore(gm, creature, state.health(creature).most, "It rises")
            gm.change_status(creature, **dict(Status()))
            gm.change_mood(creature, state="calm", goal=None)
        return
    if sight.is_dazed(state, creature):
        return
    if mood.state == "searching" and mood.until <= state.steps:
        gm.change_mood(creature, state="calm", goal=None)
    _move(gm, creature)
    if creature not in sight.hostile(state):
        return
    creature_perception.keep_watch(gm, creature)
    rested = flag_keys.reached_out(creature)
    if state.marks.get(rested, 0) <= state.steps and (quarry := mind_in_reach(state, creature)):
        gm.mark(rested, state.steps + _STEPS_BETWEEN_MENTAL_ATTACKS)
        threaten(
            gm, Threat(target=quarry, source=creature, mental_attack=state.creature(creature).mental_attack)
        )


def _lose_interest(gm: GameMaster, creature: str) -> None:
    """One whose `when` has stopped holding would otherwise keep the party hunted for ever."""
    if gm.state.mood(creature).state in ("hunting", "searching"):
        gm.change_mood(creature, state="calm", goal=None)


def tick(gm: GameMaster, steps: int = 1, seconds: int | None = None) -> None:
    """The world moves on, all but those who are in a fight."""
    state = gm.state
    for step in range(steps):
        clock.pass_time(gm, state.place.seconds_a_step if seconds is None else 0 if step else seconds, 1)
        for power in (flag_keys.VEIL, flag_keys.FARSIGHT):
            if state.marks.get(power, state.steps + 1) <= state.steps:
                gm.mark(power, None)
        for creature in state.creatures_in[state.place_id]:
            if creature not in sight.creatures(state):
                _lose_interest(gm, creature)
            elif state.party and not (state.fight and creature in state.fight.order):
                _live(gm, creature)
