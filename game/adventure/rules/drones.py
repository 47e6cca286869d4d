"""Flying a drone. For as long as it is up, its pilot is the party, and stands where the drone is."""

from game.adventure.content.tile_map import Tile
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Split
from game.adventure.model.grid import Area, facing_toward, within
from game.adventure.model.state import AdventureState
from game.adventure.rules import checks, creatures, projection, sight, travel
from game.adventure.rules.conditions import is_hunted
from game.adventure.rules.game_master import GameMaster, Plan, require
from game.adventure.rules.roll_modifiers import able, attempt

_BONUS_THAT_DOUBLES = 5
"""The battery."""


def _bonus(state: AdventureState, key: str, agent: str) -> int:
    return attempt(state, agent, state.script.drones[key].check).bonus


def pilot(state: AdventureState, key: str) -> str:
    return max(able(state), key=lambda agent: _bonus(state, key, agent), default=state.leader)


def full_battery(state: AdventureState, key: str) -> int:
    """In steps, for whoever would fly it."""
    skill = max(0, _bonus(state, key, pilot(state, key)))
    return state.script.drones[key].battery * (_BONUS_THAT_DOUBLES + skill) // _BONUS_THAT_DOUBLES


def battery(state: AdventureState, key: str) -> int:
    return max(0, full_battery(state, key) - state.marks.get(flag_keys.flown(key), 0))


def bar(state: AdventureState, key: str) -> str | None:
    """Why it cannot be launched."""
    if state.split:
        return "That takes a body."
    if state.fight or state.chase or is_hunted(state):
        return "Not while you are hunted."
    return None if battery(state, key) else f"{state.script.drones[key].name}: the battery is flat."


def launch(gm: GameMaster, key: str, over: str | None) -> None:
    state = gm.state
    if reason := bar(state, key):
        gm.tell(reason)
        return
    agent, here = pilot(state, key), state.position(state.leader)
    positions = {each: state.position(each) for each in state.party}
    waiting = tuple(each for each in state.party if each != agent)
    if state.scene:
        gm.emit(facts.SceneChanged(scene=None))
    gm.emit(
        facts.PartySplit(split=Split(place=state.place_id, positions=positions, waiting=waiting, drone=key))
    )
    if over:
        travel.enter(gm, over)
    else:
        gm.emit(facts.Moved(id=agent, to=here.tile, facing=here.facing))
    gm.mark(flag_keys.scouted(state.place_id))
    gm.tell(f"{state.name(agent)} flies: {state.script.drones[key].name}. Battery: {battery(state, key)}.")


def airspace(state: AdventureState) -> Area:
    grid = state.grid
    if state.flying and state.flying.over_walls:
        return grid.land
    return (grid.floor | grid.clear) & ~sight.extent_of_all(state, sight.closed_doors(state))


def alert_to(state: AdventureState, creature: str) -> Area:
    """Where it would see or hear the drone that is up."""
    if not state.flying or state.mood(creature).pacified or sight.is_dazed(state, creature):
        return 0
    heard = state.grid.disc(state.tile(creature), state.flying.hum) if state.creature(creature).hearing else 0
    return sight.watched(state, creature) | heard


def _is_noticed(gm: GameMaster) -> bool:
    state, drone, agent = gm.state, gm.state.flying, gm.state.leader
    here = state.tile(agent)
    for key in sight.standing(state) if drone else ():
        if not drone or not within(state.tile(key), here, max(drone.hum, state.creature(key).sight)):
            continue
        if state.mood(key).overlooks_until <= state.steps and alert_to(state, key) & state.grid.bit(here):
            if (
                checks.roll(gm, attempt(state, agent, drone.check), f"Keep {drone.name} unnoticed")
                == "failure"
            ):
                gm.sound("alert")
                gm.tell(f"{state.name(key)} has noticed the drone, and it has to come back.")
                gm.defer(drone.noticed, agent)
                return True
            gm.change_mood(key, overlooks_until=state.steps + state.rules.exploring.overlook_steps)
    return False


def _fly(gm: GameMaster, key: str, to: Tile | None) -> None:
    state, agent = gm.state, gm.state.leader
    if to:
        gm.emit(facts.Moved(id=agent, to=to, facing=facing_toward(state.tile(agent), to)))
    gm.mark(flag_keys.flown(key), state.marks.get(flag_keys.flown(key), 0) + 1)
    creatures.tick(gm)
    if state.party and _is_noticed(gm):
        projection.wake(gm)


def plan_fly(state: AdventureState, to: Tile | None) -> Plan:
    """With no tile, it hovers."""
    grid, here, key = state.grid, state.tile(state.leader), state.split.drone if state.split else None
    assert key is not None
    require(
        to is None or (to != here and grid.spread(grid.bit(here), airspace(state)) & grid.bit(to)),
        "The way is blocked.",
    )
    return lambda gm: _fly(gm, key, to)


def take_note(gm: GameMaster) -> list[str]:
    """Of what is in sight. Returns the things that are seen from above for the first time."""
    state = gm.state
    for key in sight.seen_standing(state):
        gm.mark(flag_keys.spotted(key))
    new = [
        key
        for key in sight.known_things(state)
        if state.thing(key).from_above
        and flag_keys.spotted(key) not in state.marks
        and sight.extent(state, key) & sight.visible(state)
    ]
    for key in new:
        gm.mark(flag_keys.spotted(key))
    return new


def spotted_rounds(state: AdventureState) -> dict[str, tuple[Tile, ...]]:
    """The post, or the corners of the patrol, of each creature here that a drone has seen."""
    spotted = (key for key in sight.standing(state) if flag_keys.spotted(key) in state.marks)
    return {key: state.beast(key).route for key in spotted}
