"""Applying events: the only way in which an adventure's state changes."""

from collections.abc import Iterable
from typing import assert_never

from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Group, Mood, Position, Split, Status
from game.adventure.model.events import AdventureEvent
from game.adventure.model.grid import grid_of
from game.adventure.model.setup import Briefing
from game.adventure.model.state import HOUR, MINUTE, AdventureState

_BEAR_ON_NO_ANSWER = frozenset(
    {
        facts.Told,
        facts.Sounded,
        facts.PowerUsed,
        facts.Checked,
        facts.Opposed,
        facts.DiceRolled,
        facts.GroundSeen,
        facts.Glimpsed,
    }
)


def _regroup(state: AdventureState, split: Split | None) -> None:
    if split:
        state.party = [key for key in state.party if key not in split.waiting]
    elif state.split:
        state.party = [key for key in state.split.positions if key not in state.lost]
    state.split = split


def _without(state: AdventureState, group: Group) -> Group:
    """The lost. If none is left of those who went out of their bodies, it is the ones who stayed."""
    if agents := tuple(key for key in group.agents if key not in state.lost):
        return group.model_copy(update={"agents": agents})
    place, waiting = (group.split.place, group.split.waiting) if group.split else (group.place, ())
    return Group(place=place, agents=tuple(key for key in waiting if key not in state.lost))


def _change_agent(state: AdventureState, key: str, **changes: object) -> None:
    state.world.put(key, state.agent(key).model_copy(update=changes))


def _change(state: AdventureState, event: AdventureEvent) -> None:  # noqa: C901
    world = state.world
    match event.event:
        case "moved":
            world.put(event.id, Position(tile=event.to, facing=event.facing))
        case "mood":
            world.put(event.id, event.mood)
        case "time":
            state.seconds += event.seconds
            state.steps += event.steps
        case "seen":
            state.remembered[state.place_id] |= state.grid.area(event.tiles)
        case "dice":
            state.dice_rolled += event.count
        case "mark":
            if event.value is None:
                state.marks.pop(event.key, None)
            else:
                state.marks[event.key] = event.value
        case "variable":
            state.variables[event.name] = event.value
            if event.is_remembered:
                state.memory[event.name] = event.value
        case "clue":
            state.clues.append(event.clue)
        case "stance":
            state.stance = event.stance
        case "scene":
            state.scene = event.scene
        case "queued":
            state.queued_scenes = event.scenes
        case "fight":
            state.fight = event.fight
        case "threats":
            state.threats = event.threats
        case "leader":
            state.party.remove(event.id)
            state.party.insert(0, event.id)
        case "place":
            if state.remembered and event.is_crossing:
                state.crossings.add(frozenset((state.place_id, event.place)))
            state.place_id, state.grid = event.place, grid_of(state.tile_map(event.place))
            state.remembered.setdefault(event.place, 0)
        case "began":
            state.secrets = event.secrets
        case "ended":
            state.outcome = event
        case "pack":
            world.put(event.id, event.pack)
        case "health":
            world.put(event.id, event.health)
        case "sanity":
            world.put(event.id, event.mind)
        case "body":
            world.put(event.id, event.body)
        case "status":
            world.put(event.id, event.status)
        case "projection":
            _change_agent(
                state, event.id, projection_gained=state.agent(event.id).projection_gained + event.points
            )
        case "scar":
            agent = state.agent(event.id)
            stories = agent.scar_stories | ({event.scar: event.story} if event.story else {})
            _change_agent(state, event.id, scars=(*agent.scars, event.scar), scar_stories=stories)
        case "cover":
            _change_agent(state, event.id, cover=event.cover)
        case "chase":
            state.chase = event.chase
        case "groups":
            state.party, state.split, state.groups = list(event.party), event.split, event.groups
        case "split":
            _regroup(state, event.split)
        case "joined":
            parts = (event.agent, event.health, event.mind, event.body, event.pack, event.position, Status())
            world.create(event.id, *parts)
            state.everyone.append(event.id)
            state.party.append(event.id)
        case "lost":
            _change_agent(state, event.id, fate=event.fate, cause=event.cause)
            if event.id in state.party:
                state.party.remove(event.id)
            state.lost.append(event.id)
            state.groups = tuple(left for each in state.groups if (left := _without(state, each)).agents)
        case "thing":
            if event.id not in world:
                world.create(event.id)
                state.things_in[state.place_id].append(event.id)
            world.put(event.id, event.prop)
        case "pile":
            world.create(event.id, Position(tile=event.at), event.pack)
            state.piles_in[state.place_id].append(event.id)
        case "creature":
            post = Position(tile=event.beast.route[0], facing=event.beast.facing)
            world.create(event.id, event.beast, event.health, post, Mood(), Status())
            state.creatures_in[state.place_id].append(event.id)
        case "told" | "sound" | "check" | "opposed" | "glimpsed" | "power":
            pass  # these change nothing by themselves
        case _:
            assert_never(event)


def _is_quiet(state: AdventureState, seconds: int) -> bool:
    """Whether that time will pass without a change on the clock that can be asked about."""
    now, then = state.seconds, state.seconds + seconds
    unit = MINUTE if state.script.clock or state.script.deadlines else HOUR
    return now // unit == then // unit and not any(
        until and now < until <= then for key in state.party for until in state.body(key).afflictions.values()
    )


def _only_steers(old: Mood, new: Mood) -> bool:
    """Whether a creature has merely changed where it is bound, or for how long."""
    return all(value == getattr(new, key) for key, value in old if key not in ("goal", "until", "leg"))


def _leaves_answers_good(state: AdventureState, event: AdventureEvent) -> bool:
    if event.event == "time":
        return _is_quiet(state, event.seconds)
    if event.event == "mark":
        return event.key.startswith(flag_keys.ASKED_BY_NO_QUERY)
    if event.event == "mood":
        return _only_steers(state.mood(event.id), event.mood)
    return type(event) in _BEAR_ON_NO_ANSWER


def apply(state: AdventureState, event: AdventureEvent) -> None:
    if event.event == "moved":
        # Walking is most of a game, and forgets only what depends on where everyone stands.
        state.worked_out_in_place.clear()
    elif not _leaves_answers_good(state, event):
        state.worked_out.clear()
        state.worked_out_in_place.clear()
    _change(state, event)


def replayed(briefing: Briefing, events: Iterable[AdventureEvent]) -> AdventureState:
    state = AdventureState(briefing)
    for event in events:
        apply(state, event)
    return state
