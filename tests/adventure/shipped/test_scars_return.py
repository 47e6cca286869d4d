import pytest

from game.adventure.content.condition import StoryCondition
from game.adventure.content.references import walk


@pytest.mark.parametrize("key", ["simulation", "true-ordiman"])
def test_every_scar_shows_in_each_special_adventure(library, key):
    adventure = library.catalog.adventure(key)
    conditions = (table for _, table in walk(adventure.script) if isinstance(table, StoryCondition))
    assert set(adventure.rules.scarring.moments) <= {scar for each in conditions for scar in each.burden}
