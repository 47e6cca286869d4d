import tomllib

import pytest
from jsonschema import Draft202012Validator

from game.core.paths import data_root
from game.modding.json_schemas import json_schema

ROOT = data_root()
SHIPPED = {
    "faction": ["assets/factions/*", "docs/example-pack/factions/*"],
    "fleet": ["assets/fleets/*"],
    "ruleset": ["assets/rulesets/*"],
    "pack": ["docs/example-pack/pack.toml"],
    "case": ["docs/example-pack/cases/*", "tests/battle/cases/**/*"],
    "scenario": ["assets/scenarios/*"],
    "campaign": ["assets/campaigns/*", "docs/example-pack/campaigns/*"],
    "adventure": ["assets/adventures/**/*"],
    "agent-rules": ["assets/agent-rules/**/*"],
}


def complaints(kind, text):
    errors = Draft202012Validator(json_schema(kind)).iter_errors(tomllib.loads(text))
    return [f"{error.json_path}: {error.message[:200]}" for error in errors]


@pytest.mark.parametrize("most", [1, pytest.param(None, marks=pytest.mark.thorough)])
@pytest.mark.parametrize("kind", SHIPPED)
def test_a_schema_accepts_the_games_own_files(kind, most):
    found = [
        sorted(path for path in ROOT.glob(pattern) if path.suffix == ".toml") for pattern in SHIPPED[kind]
    ]
    assert all(found)
    for path in (path for paths in found for path in paths[:most]):
        assert complaints(kind, path.read_text("utf-8")) == [], path


@pytest.mark.parametrize(
    ("effect", "is_valid"),
    [
        ('stat = "roll", amount = 1, when.die = ["d8", "D10", 12]', True),
        ('stat = "roll", amount = 1, when.die = ["d1"]', False),
        ('stat = "rnage", amount = 1', False),
        ('stat = "roll", amount = 1, wen = {}', False),
        ('stat = "roll"', False),
    ],
)
def test_a_schema_takes_dice_and_pictures_as_written_and_refuses_slips(effect, is_valid):
    text = f"""name = "A"
    style.images.d8 = "a.png"
    ability = {{ name = "B", effects = [{{ kind = "modifier", {effect} }}] }}"""
    assert (complaints("faction", text) == []) == is_valid


def test_a_fields_note_is_its_help():
    assert json_schema("class")["properties"]["radius"]["description"] == "Of the base, in inches."
