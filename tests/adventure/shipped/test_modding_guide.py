import re

import pytest

from game.adventure.content import (
    board,
    condition,
    drama,
    fieldwork,
    gear,
    mind,
    outcome,
    pressure,
    story,
    voices,
    world,
)
from game.adventure.content.adventure import Script
from game.core.paths import data_root
from game.library.library import Library
from game.packs.schema import Content
from tests.adventure.shipped.walkthrough import Walkthrough
from tests.packs.packs import write_pack

PAGES = ("adventures.md", "adventure-characters.md", "adventure-variety.md", "adventure-operations.md")
GUIDE = "\n".join((data_root() / "docs" / page).read_text(encoding="utf-8") for page in PAGES)


def test_the_minimal_adventure_can_be_won(tmp_path):
    files = dict(re.findall(r"^`my-pack/(\S+)`.*?```\w+\n(.*?)```", GUIDE, re.DOTALL | re.MULTILINE))
    vault = Library([write_pack(tmp_path / "my-pack", files)]).catalog.adventure("vault")
    play = Walkthrough(vault, [vault.rules.builds["field-operative"]], seed=1)
    play.use("safe")
    play.choose("crack")
    assert (play.ending, play.game.outcome.won) == ("opened", True)


@pytest.mark.parametrize(
    "module",
    [board, fieldwork, pressure, condition, drama, voices, gear, mind, outcome, story, world],
    ids=lambda each: each.__name__,
)
def test_the_guide_names_every_key(module):
    tables = [each for each in vars(module).values() if isinstance(each, type) and issubclass(each, Content)]
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", GUIDE))))
    assert {key for table in (Script, *tables) for key in table.model_fields} - named == set()
