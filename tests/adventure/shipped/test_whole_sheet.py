"""What holds of the adventures together, from their data alone."""

import pytest

from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Check
from game.adventure.content.references import walk

SPECIAL = ("simulation", "true-ordiman")


@pytest.fixture(scope="module")
def scripts(library):
    return {key: library.catalog.adventure(key).script for key in ("initiation", *SPECIAL)}


@pytest.fixture(scope="module")
def tables(scripts):
    return {key: [table for _, table in walk(script)] for key, script in scripts.items()}


def every(kind, *lists):
    return [table for tables in lists for table in tables if isinstance(table, kind)]


def test_every_attribute_and_knowledge_is_rolled_in_some_scene(library, tables):
    rules, checks = library.catalog.rulebook(), every(Check, *tables.values())
    assert {check.attribute for check in checks} == set(rules.attributes)
    assert {check.knowledge for check in checks} - {None} == set(rules.knowledges)


def test_every_item_changes_some_scene(library, tables):
    asked_for = {
        key for each in every(StoryCondition, *tables.values()) for key in (*each.item, *each.no_item)
    }
    assert set(library.catalog.rulebook().gear) <= asked_for


@pytest.mark.parametrize("adventure", SPECIAL)
def test_spirits_can_find_whatever_a_scene_asks_them_for(scripts, tables, adventure):
    given = {key for table in tables[adventure] for key in getattr(table, "give", ())}
    asked_for = {key for each in every(StoryCondition, tables[adventure]) for key in each.item}
    assert asked_for <= given | set(scripts[adventure].kit)


@pytest.mark.parametrize("part", ["trauma", "belief"])
def test_an_agents_history_comes_back_in_each_adventure(scripts, part):
    for key, script in scripts.items():
        assert f"{{agent.{part}}}" in script.model_dump_json(), key


@pytest.mark.parametrize("adventure", SPECIAL)
def test_no_riddle_or_forced_roll_is_the_only_way(scripts, adventure):
    obstacles = {
        key: scene.choices
        for key, scene in scripts[adventure].scenes.items()
        if any(choice.answers or (choice.check and not scene.leave) for choice in scene.choices)
    }
    assert len(obstacles) > 8
    for key, choices in obstacles.items():
        assert len(choices) > 1, key
        assert any(not (choice.answers or choice.needs) for choice in choices), key
