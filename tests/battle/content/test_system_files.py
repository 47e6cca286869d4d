"""Systems as a file writes them: their words, and what is refused."""

import pytest
from pydantic import ValidationError

from game.battle.content.ability import Ability
from game.packs.validation_messages import validation_problems
from tests.battle.example_factions import aura, modifier, trigger
from tests.battle.recipes import RECIPES, recipe

HEAT = {"kind": "counter", "name": "Heat", "most": 2}
MINE = {"kind": "token", "within": 1, "damage": 1}
BEAM = {"kind": "beam", "within": 5, "pull": 2}


def ability(*effects):
    return Ability(name="Knack", effects=effects)


def count(on, **more):
    return {"kind": "count", "on": on, "add": {"Heat": 1}} | more


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_loads_and_is_the_same_after_saving(title):
    loaded = ability(*RECIPES[title])
    assert Ability.model_validate_json(loaded.model_dump_json()) == loaded
    assert Ability.model_validate(loaded.model_dump()) == loaded


WORDS = {
    "shields": "Your ships carry 2 Shields. They ignore a point of damage from fire or a ram, spending 1 of "
    "their Shields. They regain 1 of their Shields as each of their turns starts.",
    "ammunition": "Your ships carry 3 Shells. They lose 1 of their Shells with each shot. They cannot fire "
    "while they have no Shells.",
    "cloak": "Your ships start with Cloak. They cannot be attacked by a ship more than 4″ away while they "
    "have Cloak. They lose 1 Cloak with each attack. They gain 1 Cloak as each of their turns starts, with "
    "no enemy ship within 6″.",
    "broadsides": "Your ships cannot fire at a ship off their bow or stern. They roll 1 more die, when "
    "firing.",
    "tractor": "Your ships may aim a beam, once a turn, at one enemy ship within 8″, which moves 4″ nearer.",
    "mines": "Your ships carry 3 Mines. They may lay a Mine token astern, once a turn, spending 1 of their "
    "Mines. The first enemy ship to come within 1.5″ of it takes 1 damage.",
    "smoke": "Your ships may lay a Smoke token astern, once a turn. Ships within 3″ of it add 2 to their "
    "rolls, when fired at. It lasts 1 round.",
}


@pytest.mark.parametrize("word", WORDS)
def test_a_system_is_put_into_words(word):
    assert ability(*recipe(word)).text == WORDS[word]


@pytest.mark.parametrize("written", ["heat", " HEAT ", ["Heat"], {"Heat": 1}, {"heat": 1.0}])
def test_a_counter_can_be_named_in_several_ways(written):
    ((name, number),) = ability(HEAT, modifier("roll", 1, has=written)).effects[1].when.has
    assert (name.lower(), number) == ("heat", 1)


REFUSED = {
    "has no counter `Haet`; did you mean `Heat`?": [HEAT, modifier("roll", 1, has="Haet")],
    'add { kind = "counter", name = "Fuel" }': [BEAM | {"spend": "Fuel"}],
    "has no counter `Heat`": [MINE | {"effects": [count("turn_start")], "spend": "Heat"}],
    "needs 3 Heat, and a ship carries 2": [HEAT, trigger("save", spend={"Heat": 3})],
    "should be 1 or more": [HEAT, trigger("save", spend={"Heat": -1})],
    "should be a whole number": [HEAT, count("move", add={"Heat": True})],
    "should name a counter": [HEAT, trigger("save", spend=1)],
    "names `heat` twice": [HEAT, modifier("roll", 1, has=["Heat", "heat"])],
    "limit of 4 counters": [HEAT | {"name": name} for name in "abcde"],
    "`start` is more than `most`": [HEAT | {"start": 3}],
    "which is part of the ship": [HEAT | {"when": {"damaged": True}}],
    "both 2 or more Heat and under 1": [HEAT, modifier("roll", 1, has={"Heat": 2}, lacks="Heat")],
    "`move` takes no `spend`": [HEAT, modifier("move", 1) | {"spend": "Heat"}],
    "from 1 to 4 shots": [modifier("shots", 4)],
    "there is no other ship": [HEAT, count("move", to="other")],
    'and on = "turn_start" is not': [HEAT, count("turn_start", when={"roll": ["fire"]})],
    'is for role = "attack"': [HEAT, count("hit", when={"role": "defence"})],
    '`when` needs role = "attack"': [{"kind": "forbid", "when": {"arc": ["bow"]}}],
    "only a ship's own shots splash": [{"kind": "splash", "within": 1, "when": {"roll": ["ram"]}}],
    "give it `pull`, `push`": [BEAM | {"pull": 0}],
    "not both": [BEAM | {"push": 1}],
    "put the narrower `beam` first": [BEAM, BEAM | {"within": 4, "damage": 1}],
    "a beam acts on the faction's own": [BEAM | {"aura": aura("friends", 2)}],
    "give it `damage`, `add` or `effects`": [MINE | {"damage": 0}],
    "needs its own `name`": [MINE, MINE | {"on": "destroyed"}],
    "less than or equal to 20": [MINE | {"most": 21}],
    "should be one of": [MINE | {"effects": [MINE]}],
    "a token cannot give `blast`": [MINE | {"effects": [trigger("blast", within=1)]}],
    'go with on = "order"': [MINE | {"on": "destroyed", "ahead": 2}],
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_bad_system_is_refused_with_the_reason(reason):
    with pytest.raises(ValidationError) as caught:
        ability(*REFUSED[reason])
    assert reason in str(validation_problems(caught.value)[0].cause)


def test_one_word_stands_for_a_list_of_one():
    words = {
        "roll": "fire",
        "arc": "bow",
        "other_arc": "Stern",
        "die": "d6",
        "traits": "ram",
        "design": "gaff",
    }
    listed = {key: [word] for key, word in words.items()}
    assert ability(modifier("roll", 1, **words)) == ability(modifier("roll", 1, **listed))
