import pytest

from game.adventure.content.creation import faults, random_sheet
from tests.adventure.rules.kit import recruit, standard_rules


def test_the_sheet_is_as_published():
    rules = standard_rules()
    assert (len(rules.attributes), len(rules.knowledges)) == (13, 25)
    assert (rules.creation.health, rules.creation.sanity) == (50, 50)
    published = {
        "field-operative": {"strength": 8, "constitution": 9, "dexterity": 7},
        "occult-strategist": {"intelligence": 9, "observation": 8, "mental-defense": 8},
        "silver-tongued-master": {"appearance": 8, "persuasion": 9, "intuition": 8},
    }
    assert all(scores.items() <= rules.builds[key].scores.items() for key, scores in published.items())


TENS = dict.fromkeys(("strength", "dexterity", "initiative", "appearance", "rapport"), 10)
LEARNED = dict.fromkeys(("hacking", "acting", "escape", "cosma", "bombs"), 10)


@pytest.mark.parametrize(
    ("agent", "found"),
    [
        (TENS | LEARNED | {"gear": ["knife", "pistol", "shotgun", *["rope"] * 10]}, []),
        (TENS | {"charisma": 1}, ["51 points are spent on attributes; there are 50"]),
        (LEARNED | {"poisons": 1}, ["51 points are spent on knowledges; there are 50"]),
        ({"strength": 11}, ["Strength is 11; the most is 10"]),
        ({"gear": ["taser", "pistol"]}, ["an agent starts with one short weapon at most"]),
        ({"gear": ["bomb", *["rope"] * 10]}, ["the backpack has 11 items; it holds 10"]),
        ({"strenth": 1}, ["unknown score `strenth`; did you mean `strength`?"]),
    ],
)
def test_the_limits_of_a_sheet(agent, found):
    assert faults(recruit(**agent).sheet, standard_rules()) == found


def test_a_random_agent_is_legal_and_spends_every_point():
    for seed in range(30):
        sheet = random_sheet(standard_rules(), seed)
        assert (faults(sheet, standard_rules()), sum(sheet.scores.values())) == ([], 100)
