"""Short ways to write effects, and factions that use them all at once."""

from pathlib import Path

from tests.battle.positions import invented

EXAMPLE_PACK = Path(__file__).parents[2] / "docs" / "example-pack"
_MOMENTS = {"save": "damage_taken", "blast": "destroyed", "extra_damage": "damage_dealt"}


def modifier(stat, amount, aura=None, **when):
    return {"kind": "modifier", "stat": stat, "amount": amount, "when": when, "aura": aura}


def trigger(do, one_in=None, **more):
    chance = {"die": one_in, "faces": [one_in]} if one_in else None
    return {"kind": "trigger", "on": _MOMENTS.get(do, "turn_end"), "do": do, "chance": chance, **more}


def aura(ships, within, **source):
    return {"ships": ships, "within": within, "source": source}


MOTLEY = invented(
    modifier("reroll", 1),
    modifier("reroll", 3, traits=["elite"], role="defence"),
    modifier("dice", 1, role="attack", moved=False, other={"beyond": 3}),
    modifier("dice", -1, aura("enemies", 3, damaged=False), roll=["fire"]),
    modifier("roll", 2, other={"size": "larger"}, from_round=2),
    modifier("roll", 1, friends={"within": 4, "at_least": 2}),
    modifier("range", 2, moved=False),
    modifier("move", -2, aura("enemies", 5)),
    trigger("save", when={"die": [6], "other": {"die": [4]}}),
    trigger("save", 3, aura=aura("friends", 4, die=[8, 10])),
    trigger("blast", within=3, ships="enemies", amount=2, when={"die": [8]}),
    trigger("blast", 2, within=2),
).model_copy(update={"id": "motley"})
RAGGED = invented(
    modifier("roll", -1, aura("all", 3, traits=["ram"])),
    modifier("roll", 1, enemies={"within": 3, "at_most": 1}, until_round=2),
    modifier("range", 3, aura("friends", 6, die=[6]), damaged=False),
    modifier("dice", 2, other={"within": 4, "damaged": True}),
    trigger("extra_damage", when={"other": {"size": "smaller"}}),
    trigger("extra_damage", 2),
    trigger("save", 2, when={"roll": ["ram"]}),
).model_copy(update={"id": "ragged"})
