"""Every id that a part of an adventure names, with where it names it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from game.adventure.content.board import Board, Finding, Suspect
from game.adventure.content.condition import StoryCondition
from game.adventure.content.drama import Drama
from game.adventure.content.fieldwork import Chase, Drone, Identity
from game.adventure.content.gear import Gear, Weapon
from game.adventure.content.mind import Burden, MentalAttack
from game.adventure.content.outcome import THIS, Check, Outcome, Summons
from game.adventure.content.pressure import Level
from game.adventure.content.rulebook import (
    HISTORY,
    Body,
    Combat,
    Exploring,
    Knowledge,
    Layer,
    NeedLevel,
    Psychosphere,
    Sanity,
    Shock,
)
from game.adventure.content.scarring import Blow, Origin, Scarring
from game.adventure.content.story import Choice, Ending, Scene
from game.adventure.content.world import Creature, Place, Thing
from game.packs.problems import KeyPath, NamedIndex


def _fields(**fields_by_kind: str) -> dict[str, str]:
    return {
        field: kind.replace("_", " ") for kind, fields in fields_by_kind.items() for field in fields.split()
    }


_NAMES: dict[type[BaseModel], dict[str, str]] = {
    StoryCondition: _fields(
        variable="flag no_flag at_least below",
        gear="item no_item",
        clue="clue no_clue",
        scene="seen unseen",
        secret="secret",
        place="place visited scouted",
        deadline="left_below overdue",
        cover="cover blown",
        suspect="cleared accused",
        suspect_or_culprit="trait no_trait",
        thing="posted",
        person="met not_met",
        card="drawn not_drawn",
        deed="did did_not",
        need="without supplies_below",
        layer="layer",
        ending="ending",
        creature_or_tag="defeated",
        score="score",
        role="role",
        burden="burden",
        **{part: part for part in HISTORY},
    ),
    Outcome: _fields(
        sound="sound",
        gear="take take_all give give_each",
        clue="clue",
        need="feed spoil deprive",
        person="speaker",
        cue="cue",
        scar="scar",
        burden="relieve afflict",
        horror="horror",
        mental_attack="mental_attack",
        thing="open close reveal remove",
        creature_or_tag="dismiss pacify alert",
        rest="sleep",
        destination="travel over",
        deadline="delay",
        cover="wear",
        drone="launch recharge",
        chase="chase",
        suspect="accuse",
        scene="goto goto_each",
        ending="ending",
    ),
    Check: _fields(attribute="attribute", knowledge="knowledge", difficulty="difficulty"),
    Summons: _fields(creature="creature", spot="at"),
    Choice: _fields(power="power", clue="solved_by"),
    Scene: _fields(sprite="picture"),
    Thing: _fields(sprite="sprite", difficulty="hidden", gear="key"),
    Creature: _fields(
        sprite="sprite",
        score="scores",
        mental_attack="mental_attack",
        damage="resists ignores",
        horror="horror",
    ),
    Place: _fields(sound="music", rest="rest", layer="layer", place="instead_of"),
    Level: _fields(score_or_group="checks"),
    Identity: _fields(score_or_group="checks"),
    Drone: _fields(sprite="sprite"),
    Chase: _fields(meter="lead", scene="legs last"),
    Board: _fields(secret="culprit"),
    Suspect: _fields(trait="has sometimes"),
    Finding: _fields(suspect_or_culprit="of", trait="traits"),
    Layer: _fields(horror="horror"),
    Drama: _fields(scene="breakdowns"),
    Weapon: _fields(attribute="attribute", knowledge="knowledge", weapon_damage="damage", sound="sound"),
    Gear: _fields(gear="refills", need="feeds", sprite="sprite"),
    Burden: _fields(score_or_group="checks", score="scores"),
    MentalAttack: _fields(difficulty="difficulty"),
    Ending: _fields(adventure="next"),
    Knowledge: _fields(attribute="attribute"),
    Combat: _fields(horror="wound_horror"),
    Shock: _fields(burden="affliction"),
    Sanity: _fields(burden="scars after_effects"),
    Origin: _fields(scar="scar"),
    Blow: _fields(horror="horror"),
    Scarring: _fields(scar="moments"),
    NeedLevel: _fields(horror="horror"),
    Body: _fields(rest="camp"),
    Exploring: _fields(score="draws_eyes"),
    Psychosphere: _fields(burden="failure_affliction", horror="failure_horror"),
}

_VALUE_NAMES: dict[type[BaseModel], dict[str, str]] = {
    StoryCondition: _fields(trait="trait no_trait"),
    Outcome: _fields(variable="assign remember"),
    Ending: _fields(variable="remember"),
}
"""For tables whose values are ids."""


@dataclass(frozen=True)
class Reference:
    where: KeyPath
    kind: str
    key: str


def walk(value: object, where: KeyPath = ()) -> Iterator[tuple[KeyPath, BaseModel]]:
    """Every table inside a value, with its key."""
    if isinstance(value, BaseModel):
        yield where, value
        for field in type(value).model_fields:
            yield from walk(getattr(value, field), (*where, field))
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from walk(item, (*where, str(key)))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from walk(item, (*where, NamedIndex(index, item.id) if isinstance(item, Choice) else index))


def references(where: KeyPath, table: BaseModel) -> Iterator[Reference]:
    for model in type(table).__mro__:
        for field, kind in _NAMES.get(model, {}).items():
            value = getattr(table, field)
            for key in value if isinstance(value, tuple | dict) else [value]:
                if isinstance(key, str) and not (key == THIS and kind in ("thing", "creature or tag")):
                    yield Reference((*where, field), kind, key)
        for field, kind in _VALUE_NAMES.get(model, {}).items():
            for value in getattr(table, field).values():
                for key in value if isinstance(value, tuple) else [value]:
                    if isinstance(key, str):
                        yield Reference((*where, field), kind, key)
