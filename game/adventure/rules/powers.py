"""Powers of the mind. Every use costs sanity, whether it works or not."""

from game.adventure.content.mind import Power
from game.adventure.content.tile_map import Tile
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.commands import Cast
from game.adventure.model.grid import Area, within
from game.adventure.model.query_cache import until_changed, until_moved
from game.adventure.model.state import AdventureState
from game.adventure.rules import (
    checks,
    creature_perception,
    exploring,
    fight,
    health,
    outcomes,
    party_perception,
    sanity,
    sight,
    travel,
)
from game.adventure.rules.conditions import holds, projection_points
from game.adventure.rules.futility import futility
from game.adventure.rules.game_master import GameMaster, Occasion, Plan, require
from game.adventure.rules.psychosphere import MIND, daze, follow_up
from game.adventure.rules.roll_modifiers import attempt

_AT_A_CREATURE = ("daze", "sway", "strike", "drain")
AIMED = ("blink", "unlock", "lure", *_AT_A_CREATURE)
_LURE_NOISE = 7


def known(state: AdventureState) -> dict[str, Power]:
    """Those that this adventure offers just now, usable or not."""
    return {key: power for key, power in state.adventure.powers.items() if holds(state, power.when)}


def bar(state: AdventureState, agent: str, power: Power) -> str | None:
    if not holds(state, power.when, agent):
        return f"{state.name(agent)} does not have that power."
    if projection_points(state, agent) < power.projection:
        return f"Needs {power.projection} projection points."
    if power.psychosphere and not state.place.layer and not holds(state, state.script.psychosphere, agent):
        return "The Psychosphere is closed here."
    return None


@until_changed
def _doors_that_yield(state: AdventureState) -> Area:
    doors = sight.closed_doors(state)
    return sight.extent_of_all(
        state, [key for key in doors if state.prop(key).is_found and not state.thing(key).sealed]
    )


@until_changed
def _foldable(state: AdventureState) -> Area:
    """A blink never leads into a room that only a sealed door opens on."""
    sealed = sight.extent_of_all(state, sight.closed_doors(state)) & ~_doors_that_yield(state)
    return (state.grid.floor | state.grid.clear) & ~sealed


@until_moved
def _creatures_in_sight(state: AdventureState) -> Area:
    standing = sight.standing(state)
    return state.grid.area(state.tile(key) for key in sight.seen_creatures(state) if key in standing)


def targets(state: AdventureState, agent: str, power: Power) -> Area:
    grid, here = state.grid, state.tile(agent)
    near = grid.disc(here, power.reach) & state.remembered[state.place_id]
    if power.effect == "sway":
        return near & sight.seen_hostile_ground(state)
    if power.effect in _AT_A_CREATURE:
        return near & _creatures_in_sight(state)
    if power.effect == "unlock":
        return near & _doors_that_yield(state) & ~sight.unlocked_doors(state)
    if power.effect == "blink":
        foothold = grid.spread(grid.bit(here), _foldable(state))
        near &= sum(region for region in grid.regions(_foldable(state)) if region & foothold)
    return near & sight.open_ground(state) & ~sight.seen_hostile_ground(state) & ~grid.bit(here)


def pay(gm: GameMaster, agent: str, key: str, at: Tile | None = None) -> None:
    power = gm.state.adventure.powers[key]
    gm.emit(facts.PowerUsed(id=agent, power=key, at=at))
    sanity.lose_sanity(gm, agent, power.cost, power.name)


def _touch_creature(gm: GameMaster, agent: str, power: Power, at: Tile) -> None:
    state = gm.state
    there = [key for key in sight.standing(state) if within(state.tile(key), at, int(power.effect == "daze"))]
    for key in there:
        if power.effect in ("daze", "sway") and MIND in state.creature(key).ignores:
            gm.tell(f"{state.name(key)} has no mind to touch.")
        elif power.effect == "daze":
            daze(gm, key, gm.throw(power.amount, power.name)[0])
            if state.mood(key).state == "hunting":
                gm.change_mood(key, state="searching", until=state.mood(key).dazed_until)
        elif power.effect == "sway":
            gm.change_mood(key, state="calm", goal=None, pacified=True)
        else:
            before = state.health(key).points
            health.wound(gm, key, power.amount, power.name, MIND, may_resist=False, by=agent)
            if power.effect == "drain":
                health.restore(gm, agent, before - state.health(key).points, power.name)
            fight.provoke(gm, [key], agent)


def _look_far(gm: GameMaster, agent: str, power: Power) -> None:
    """In the Psychosphere, whatever preys on minds may notice the watcher, and come looking for the body."""
    state = gm.state
    gm.mark(flag_keys.FARSIGHT_REACH, power.reach)
    gm.mark(flag_keys.FARSIGHT, state.steps + 1 + gm.throw(power.amount, power.name)[0])
    for thing in party_perception.hidden_within(state, sight.visible(state)):
        party_perception.find(gm, thing)
    for key in sight.standing(state):
        if not state.grid.bit(state.tile(key)) & sight.visible(state):
            continue
        gm.change_mood(key, revealed=True)
        can_tell = power.psychosphere and state.creature(key).mental_attack and key in sight.hostile(state)
        if can_tell and checks.passes(gm, key, state.rules.exploring.hunch, "Feel a watcher"):
            creature_perception.investigate(gm, key, state.tile(agent))


def _take_effect(gm: GameMaster, agent: str, power: Power, at: Tile) -> None:
    state = gm.state
    match power.effect:
        case "farsight":
            _look_far(gm, agent, power)
        case "veil":
            gm.mark(flag_keys.VEIL, state.steps + 1 + gm.throw(power.amount, power.name)[0])
            fight.break_off(gm)
        case "mend":
            health.heal(
                gm, min(state.party, key=lambda key: state.health(key).points), power.amount, power.name
            )
        case "blink":
            fight.break_off(gm)
            came_from = state.tile(state.leader)
            travel.gather(gm, at, state.position(agent).facing)
            exploring.tread(gm, state.leader, came_from)
        case "unlock":
            for door in [key for key in sight.closed_doors(state) if at in state.prop(key).tiles]:
                gm.change_thing(door, is_open=True, is_unlocked=True)
        case "lure":
            creature_perception.make_noise(gm, at, _LURE_NOISE)
        case effect if effect in _AT_A_CREATURE:
            _touch_creature(gm, agent, power, at)


def is_castable(power: Power) -> bool:
    """The rest are only ever offered by a scene."""
    return power.effect != "story" or power.after is not None


def waste(state: AdventureState, agent: str, power: Power) -> str | None:
    """Why it would do nothing, as far as the party can tell."""
    if power.effect == "story" and power.after:
        return futility(state, power.after, agent)
    if power.after and not futility(state, power.after, agent) and power.after.changes_anything:
        return None
    if power.effect == "mend" and all(
        state.health(key).points == state.health(key).most for key in state.party
    ):
        return "Nobody is hurt."
    if power.effect == "veil" and flag_keys.VEIL in state.marks and not state.fight:
        return "You are hidden already."
    return None


def plan_cast(state: AdventureState, agent: str, command: Cast) -> Plan:
    require(command.power in state.adventure.powers, "There is no such power.")
    power, at = state.adventure.powers[command.power], command.at or state.tile(agent)
    require(is_castable(power), f"{power.name} is used when a scene offers it.")
    require(not (reason := bar(state, agent, power)), reason or "")
    require(not (reason := waste(state, agent, power)), reason or "")
    if power.effect in AIMED:
        require(state.grid.bit(at) & targets(state, agent, power), f"{power.name} has no target there.")

    def cast(gm: GameMaster) -> None:
        pay(gm, agent, command.power, at if power.effect in AIMED else None)
        if agent not in state.party:
            return
        if power.check:
            result = checks.roll(gm, attempt(state, agent, power.check), power.name)
            follow_up(gm, agent, power.check, result)
            if result == "failure":
                return
        _take_effect(gm, agent, power, at)
        outcomes.run(gm, power.after, Occasion(agent, means=power.name))

    return cast
