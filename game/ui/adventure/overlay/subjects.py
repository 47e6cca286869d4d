"""What the stage shows, and which events put something new on it."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Literal

from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Beast, OpenScene, Prop
from game.adventure.model.events import AdventureEvent
from game.adventure.model.state import AdventureState
from game.adventure.rules import sight

Kind = Literal["map", "scene", "place", "creature", "loss", "scar"]


@dataclass(frozen=True)
class Subject:
    """An agent stands before any picture. A sprite is shown only if there is no picture but the place's."""

    kind: Kind
    title: str
    place: str
    picture: str | None = None
    sprite: str | None = None
    is_figure: bool = False
    """Its sprite faces right, and is turned to face the reader."""
    agent: str | None = None
    scene: str | None = None
    speaker: str | None = None
    focus: str | None = None
    """The agent whose own scene it is. One scene may come to each in turn."""

    @property
    def look(self) -> tuple[str | None, ...]:
        """Equal for two that are drawn alike."""
        return self.picture or self.place, self.agent or (None if self.picture else self.sprite)


def _first(pictured: Container[str], *names: str | None) -> str | None:
    return next((name for name in names if name and name in pictured), None)


def the_map(state: AdventureState, place: str | None = None) -> Subject:
    place = place or state.place_id
    return Subject("map", state.script.places[place].name, place)


def of_thing(state: AdventureState, key: str | None, pictured: Container[str]) -> Subject:
    """Or of a creature."""
    sprite: str | None
    if key and (beast := state.world.find(key, Beast)):
        name, sprite, is_figure = f"creature-{beast.kind}", state.creature(key).sprite, True
    elif key and (prop := state.world.find(key, Prop)):
        thing = state.thing(key)
        name, sprite, is_figure = (
            f"person-{thing.speaker or prop.thing}",
            thing.sprite,
            thing.kind == "person",
        )
    else:
        return the_map(state)
    agent = state.likeness(key)
    picture = None if agent else _first(pictured, name)
    return Subject("map", state.name(key), state.place_id, picture, sprite, is_figure, agent)


def _focus(state: AdventureState, opened: OpenScene) -> str | None:
    scene = state.script.scenes[opened.scene]
    return opened.actor if "focus" in (scene.by, scene.portrays) else None


def of_scene(state: AdventureState, opened: OpenScene, pictured: Container[str]) -> Subject:
    script, opener = state.script, of_thing(state, opened.subject, pictured)
    scene = script.scenes[opened.scene]
    agent = opened.actor if scene.portrays == "focus" else state.portrayed(scene.portrays) or opener.agent
    drawn_so = next((key for key, kind in script.creatures.items() if kind.sprite == scene.picture), None)
    others = (f"person-{scene.speaker}", f"creature-{drawn_so}" if scene.picture else opener.picture)
    is_person = any(each.sprite == scene.picture and each.kind == "person" for each in script.things.values())
    return Subject(
        "scene",
        scene.title,
        state.place_id,
        _first(pictured, f"scene-{opened.scene}", *(() if agent else others)),
        scene.picture or opener.sprite,
        bool(drawn_so or is_person) if scene.picture else opener.is_figure,
        agent,
        opened.scene,
        scene.speaker,
        _focus(state, opened),
    )


def of_person(state: AdventureState, person: str, setting: Subject, pictured: Container[str]) -> Subject:
    """With no picture, the sprite of the thing or creature that has their id stands in `setting`."""
    if f"person-{person}" in pictured or f"creature-{person}" in pictured:
        return replace(setting, picture=_first(pictured, f"person-{person}", f"creature-{person}"))
    thing = state.script.things.get(person)
    drawn, is_figure = thing or state.script.creatures.get(person), not thing or thing.kind == "person"
    return (
        replace(setting, picture=None, sprite=drawn.sprite, is_figure=is_figure)
        if drawn and drawn.sprite
        else setting
    )


def _first_sight(state: AdventureState, mark: str, pictured: Container[str]) -> Subject | None:
    if not mark.startswith(flag_keys.met("")):
        return None
    key = next((key for key in sight.creatures(state) if flag_keys.met(state.beast(key).kind) == mark), None)
    return replace(of_thing(state, key, pictured), kind="creature") if key else None


def _speaking(event: facts.Told, now: Subject, pictured: Container[str]) -> Subject | None:
    if event.voice != "story" or event.speaker in (None, now.speaker):
        return None
    picture = _first(pictured, f"person-{event.speaker}")
    if not picture:
        return replace(now, speaker=event.speaker) if now.kind == "map" else None
    return replace(now, kind="scene", picture=picture, agent=None, speaker=event.speaker)


def opened_by(
    state: AdventureState, event: AdventureEvent, now: Subject, pictured: Container[str]
) -> Subject | None:
    """`state` is as it is just before the event."""
    match event:
        case facts.PlaceEntered(place=place):
            is_known = state.flying or state.has_visited(place)
            return replace(the_map(state, place), kind="map" if is_known else "place")
        case facts.Marked():
            return _first_sight(state, event.key, pictured)
        case facts.SceneChanged(scene=OpenScene() as scene) if (
            scene.scene != now.scene or _focus(state, scene) != now.focus
        ):
            return of_scene(state, scene, pictured)
        case facts.Told():
            return _speaking(event, now, pictured)
        case facts.AgentLost():
            return Subject("loss", state.name(event.id), state.place_id, agent=event.id)
        case facts.Scarred():
            return Subject("scar", state.adventure.burdens[event.scar].name, state.place_id, agent=event.id)
        case facts.FightChanged() if event.fight and not state.fight:
            return the_map(state)
        case facts.Opposed() | facts.ThreatsChanged(threats=[_, *_]) if now.kind != "map":
            return the_map(state)
    return None
