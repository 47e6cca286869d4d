"""Applying events: the only way in which an adventure's state changes."""

from collections.abc import Iterable

from game.adventure.model import events as facts
from game.adventure.model.components import Mood, Position, Status
from game.adventure.model.events import AdventureEvent
from game.adventure.model.grid import grid_of
from game.adventure.model.setup import Briefing
from game.adventure.model.state import HOUR, AdventureState

_BEAR_ON_NO_ANSWER = (
    facts.Told,
    facts.Sounded,
    facts.Checked,
    facts.Opposed,
    facts.DiceRolled,
    facts.GroundSeen,
    facts.Glimpsed,
)


def _apply_to_world(state: AdventureState, event: AdventureEvent) -> None:  # noqa: C901
    world = state.world
    match event:
        case facts.Moved():
            world.put(event.id, Position(tile=event.to, facing=event.facing))
        case facts.MoodChanged():
            world.put(event.id, event.mood)
        case facts.PackChanged():
            world.put(event.id, event.pack)
        case facts.HealthChanged():
            world.put(event.id, event.health)
        case facts.SanityChanged():
            world.put(event.id, event.mind)
        case facts.BodyChanged():
            world.put(event.id, event.body)
        case facts.StatusChanged():
            world.put(event.id, event.status)
        case facts.ProjectionGained():
            agent = state.agent(event.id)
            gained = agent.projection_gained + event.points
            world.put(event.id, agent.model_copy(update={"projection_gained": gained}))
        case facts.AgentJoined():
            parts = (event.agent, event.health, event.mind, event.body, event.pack, event.position, Status())
            world.create(event.id, *parts)
            state.everyone.append(event.id)
            state.party.append(event.id)
        case facts.AgentLost():
            world.put(
                event.id, state.agent(event.id).model_copy(update={"fate": event.fate, "cause": event.cause})
            )
            state.party.remove(event.id)
        case facts.ThingPlaced():
            if event.id not in world:
                world.create(event.id)
                state.things_in[state.place_id].append(event.id)
            world.put(event.id, event.prop)
        case facts.PilePlaced():
            world.create(event.id, Position(tile=event.at), event.pack)
            state.piles_in[state.place_id].append(event.id)
        case facts.CreaturePlaced():
            post = Position(tile=event.beast.route[0], facing=event.beast.facing)
            world.create(event.id, event.beast, event.health, post, Mood(), Status())
            state.creatures_in[state.place_id].append(event.id)


def _apply_to_story(state: AdventureState, event: AdventureEvent) -> None:  # noqa: C901
    match event:
        case facts.TimePassed():
            state.seconds += event.seconds
            state.steps += event.steps
        case facts.GroundSeen():
            state.remembered[state.place_id] |= state.grid.area(event.tiles)
        case facts.DiceRolled():
            state.dice_rolled += event.count
        case facts.Marked() if event.value is None:
            state.marks.pop(event.key, None)
        case facts.Marked() if event.value is not None:
            state.marks[event.key] = event.value
        case facts.VariableSet():
            state.variables[event.name] = event.value
        case facts.ClueFound():
            state.clues.append(event.clue)
        case facts.StanceChanged():
            state.stance = event.stance
        case facts.SceneChanged():
            state.scene = event.scene
        case facts.ScenesQueued():
            state.queued_scenes = event.scenes
        case facts.FightChanged():
            state.fight = event.fight
        case facts.ThreatsChanged():
            state.threats = event.threats
        case facts.LeaderChanged():
            state.party.remove(event.id)
            state.party.insert(0, event.id)
        case facts.PlaceEntered():
            state.place_id, state.grid = event.place, grid_of(state.adventure.maps[event.place])
            state.remembered.setdefault(event.place, 0)
        case facts.Began():
            state.secrets = event.secrets
        case facts.Ended():
            state.outcome = event
        case _:
            _apply_to_world(state, event)


def _is_quiet(state: AdventureState, seconds: int) -> bool:
    """Whether that time will pass without the hour striking or an affliction wearing off."""
    now, then = state.seconds, state.seconds + seconds
    return now // HOUR == then // HOUR and not any(
        until and now < until <= then for key in state.party for until in state.body(key).afflictions.values()
    )


def _only_steers(old: Mood, new: Mood) -> bool:
    """Whether a creature has merely changed where it is bound, or for how long."""
    return all(value == getattr(new, key) for key, value in old if key not in ("goal", "until", "leg"))


def _leaves_answers_good(state: AdventureState, event: AdventureEvent) -> bool:
    if isinstance(event, facts.TimePassed):
        return _is_quiet(state, event.seconds)
    if isinstance(event, facts.MoodChanged):
        return _only_steers(state.mood(event.id), event.mood)
    return isinstance(event, _BEAR_ON_NO_ANSWER)


def apply(state: AdventureState, event: AdventureEvent) -> None:
    if isinstance(event, facts.Moved):
        # Walking is most of a game, and forgets only what depends on where everyone stands.
        _apply_to_world(state, event)
        state.worked_out_in_place.clear()
        return
    if not _leaves_answers_good(state, event):
        state.worked_out.clear()
        state.worked_out_in_place.clear()
    _apply_to_story(state, event)


def replayed(briefing: Briefing, events: Iterable[AdventureEvent]) -> AdventureState:
    state = AdventureState(briefing)
    for event in events:
        apply(state, event)
    return state
