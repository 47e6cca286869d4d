"""Abilities as modders write them: the reference, the example pack, their words and their mistakes."""

import tomllib
from typing import get_args

import pytest
from pydantic import ValidationError

from game.battle.content.ability import Ability
from game.battle.content.effect_conditions import EffectCondition
from game.battle.content.effects import KINDS, Action, Stat, System
from game.battle.content.faction import Faction
from game.cases.running import run_case
from game.library.library import Library
from tests.battle.example_factions import EXAMPLE_PACK, MOTLEY, aura, modifier, trigger
from tests.battle.recipes import RECIPES
from tests.library.test_manual import examples

PACK = Library([EXAMPLE_PACK])
REFERENCE = (EXAMPLE_PACK.parent / "effects.md").read_text(encoding="utf-8")


def ability(*effects):
    return Ability(name="Knack", effects=effects)


@pytest.mark.parametrize("path", sorted(EXAMPLE_PACK.glob("cases/*.toml")), ids=lambda path: path.stem)
def test_the_example_packs_cases_hold(path):
    verdict = run_case(path, PACK)
    assert (verdict.is_test, verdict.differences) == (True, [])


def test_the_references_examples_load_and_read_as_it_says():
    whole, *parts = map(tomllib.loads, examples("effects.md")[: -len(RECIPES)])
    assert f'"{Faction(id="duellists", **whole).ability.text}"' in REFERENCE
    assert [len(ability(*part["effects"]).effects) for part in parts] == [2, 2, 2, 4]


def test_the_reference_has_every_condition():
    assert [key for key in EffectCondition.model_fields if f"`{key}" not in REFERENCE] == []


def test_every_kind_of_effect_is_defined_and_in_the_reference():
    assert set(KINDS) == {*get_args(Stat), *get_args(Action), *get_args(System), "trade"}
    assert [topic for topic in KINDS if f"`{topic}`" not in REFERENCE and f'"{topic}"' not in REFERENCE] == []


def test_an_ability_is_the_same_after_saving():
    assert Faction.model_validate_json(MOTLEY.model_dump_json()) == MOTLEY


WORDS = {
    "Your damaged Elite ships reroll, once, each die that shows 2 or less, when fired at or rammed.": [
        modifier("reroll", 2, damaged=True, traits=["elite"], roll=["fire", "ram"], role="defence")
    ],
    "Enemy d4 ships within 5″ of one of your carrier ships move 3″ less, from round 2.": [
        modifier("move", -3, aura("enemies", 5, traits=["carrier"]), die=[4], from_round=2)
    ],
    "Your ships have 2″ more range, after moving, with no enemy ship within 4″.": [
        modifier("range", 2, moved=True, enemies={"within": 4, "at_most": 0})
    ],
    "Your ships ignore a point of damage from fire or a ram, against a smaller ship more than 2″ away but "
    "within 6″, with 2 or more friendly ships within 1″, on a d6 roll of 6.": [
        trigger(
            "save",
            6,
            when={
                "other": {"size": "smaller", "beyond": 2, "within": 6},
                "friends": {"within": 1, "at_least": 2},
            },
        )
    ],
    "Your d20 ships explode when destroyed, doing 2 damage to every enemy ship within 3″. "
    "Otherwise, your ships explode when destroyed, doing 1 damage to every ship within 1″.": [
        trigger("blast", within=3, ships="enemies", amount=2, when={"die": [20]}),
        trigger("blast", within=1),
    ],
}


@pytest.mark.parametrize("words", WORDS)
def test_an_ability_with_no_text_is_put_into_words(words):
    assert ability(*WORDS[words]).text == words


NEAR = aura("friends", 2)
HOPELESS = {
    "changes nothing": [modifier("roll", 0)],
    "from 1 up": [modifier("reroll", -1)],
    "`when.other` is about an attack": [modifier("range", 1, other={"die": [4]})],
    'needs role = "attack"': [modifier("roll", 1, moved=True)],
    "cannot change a move": [modifier("move", 1, moved=False)],
    "has moved cannot ram": [modifier("roll", 1, moved=True, role="attack", roll=["ram"])],
    "fixed before the battle": [modifier("capacity", 1, damaged=True)],
    "capacity acts on the faction's own": [modifier("capacity", 1, NEAR)],
    "no round is both": [modifier("roll", 1, from_round=3, until_round=2)],
    "both within 2 and beyond 2": [modifier("roll", 1, other={"within": 2, "beyond": 2})],
    "ships touch in a crew attack": [modifier("roll", 1, roll=["board"], other={"beyond": 1})],
    'is "larger" beside': [modifier("roll", 1, die=[8], other={"die": [6, 8], "size": "larger"})],
    "at least 3 and at most 2": [modifier("roll", 1, friends={"within": 1, "at_least": 3, "at_most": 2})],
    "and none within 3": [modifier("roll", 1, enemy_within=2, enemies={"within": 3, "at_most": 0})],
    "a blast needs `within`": [trigger("blast")],
    "means nothing for a wreck": [trigger("blast", within=1, when={"damaged": True})],
    '`within` goes with do = "blast"': [trigger("save", within=1)],
    "`repair` acts on the faction's own": [trigger("repair", aura=NEAR)],
    "only a damaged ship": [trigger("repair", when={"damaged": False})],
    "a crew attack does no damage": [trigger("save", when={"roll": ["board"]})],
    "only a ram can hurt the attacker": [trigger("save", when={"roll": ["fire"], "role": "attack"})],
    "only an attacker": [trigger("extra_damage", when={"role": "defence"})],
    "put the narrower `save` first": [trigger("save", 6), trigger("save", when={"die": [4]})],
}


@pytest.mark.parametrize("reason", HOPELESS)
def test_an_effect_that_could_never_act_is_refused(reason):
    with pytest.raises(ValidationError) as caught:
        ability(*HOPELESS[reason])
    assert reason in caught.value.errors()[0]["msg"]
