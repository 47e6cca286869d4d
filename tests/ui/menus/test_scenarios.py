import pytest

from game.battle.text.victory_text import goal_lines
from game.storage.progress import achievements
from game.ui.battle.briefing import Briefing
from game.ui.battle.table.minimap import marked_zones
from tests.battle.scripting.scripts import DUEL, manual, scenario_of, started, trigger
from tests.ui.test_every_screen import check_layout

pytestmark = pytest.mark.usefixtures("fixed_dice")

STARS = """
order = 1
goals = [
  { text = "Be quick.", star = true, when = [{ kind = "round", at_most = 1 }] },
  { text = "Win by a mile.", star = true, when = [{ kind = "lead", player = 1, at_least = 99 }] },
]
"""
SCRIPT = trigger('{ kind = "say", speaker = "Bee", text = "Go back!" }') + trigger(
    '{ kind = "win", player = 1, text = "Through." }', '{ kind = "held", player = 1 }'
)


@pytest.fixture
def driver(driver, monkeypatch):
    skirmish = driver.app.library.scenario("skirmish")
    broken = scenario_of(DUEL.replace("kyklos", "nobody"), "broken")
    scenarios = (
        scenario_of(DUEL + STARS + SCRIPT, "duel"),
        scenario_of(manual()["convoy"], "convoy"),
        broken,
    )
    monkeypatch.setattr(driver.app.library, "scenarios", {each.id: each for each in scenarios})
    driver.app.library.scenarios["skirmish"] = skirmish
    driver.app.change_settings(animation="off")
    return driver


def test_a_scenario_is_briefed_talks_is_rated_and_leads_to_the_next(driver):
    driver.app.library.scenarios["convoy"] = driver.app.library.scenarios["convoy"].model_copy(
        update={"order": 2}
    )
    driver.app.open.scenario(driver.app.library.scenario("duel"))
    driver.settle()
    assert isinstance(driver.app.scene, Briefing)
    driver.key("return")
    check_layout(driver)
    assert driver.control("goal 1").tip.startswith("Be quick.")
    assert [said.text for said in driver.battle.messages.unread] == ["Go back!"]
    driver.press("Message")
    assert not driver.battle.messages.unread
    driver.tap("a0001", (10, 10))
    driver.settle()
    check_layout(driver)
    assert [earned for _, earned in driver.app.scene.stars] == [True, True, False]
    assert achievements().stars == {"duel": 2}
    driver.press("Next scenario")
    assert driver.battle.view.setup.title == "The convoy"


def test_the_list_offers_either_side_and_says_why_a_scenario_is_broken(driver):
    driver.press("Scenarios", "scenario convoy", "Play as 2")
    check_layout(driver)
    assert [seat.computer for seat in driver.app.scene.setup.seats] == ["captain", None]
    driver.press("Player 1 left", "Player 1 left")
    assert [seat.computer for seat in driver.app.scene.setup.seats] == [None, None]
    driver.press("scenario skirmish")
    assert [seat.computer for seat in driver.app.scene.setup.seats] == [None, "captain"]
    driver.press("scenario broken")
    assert not driver.control("Start battle").enabled


@pytest.mark.parametrize(
    ("more", "ending"),
    [
        ("", "the battle ends"),
        (trigger('{ kind = "score", player = 1, points = 5, reason = "Luck" }'), "the highest score wins"),
    ],
)
def test_the_briefing_speaks_of_a_score_only_if_something_scores(library, more, ending):
    victory = """[victory]
rounds = 3
ships_score = false
objectives = [{ kind = "leave", player = 1, edge = "top", ship = "Ant" }]
"""
    assert goal_lines(started(library, DUEL + victory + more).setup) == [
        "Player 1 wins by flying Ant off the top edge.",
        f"After round 3, {ending}. The last side left wins at once.",
    ]


@pytest.mark.parametrize(
    ("count", "last"), [(6, ["Task 6."]), (9, ["Task 9."]), (12, ["Task 8.", "4 more, in the menu."])]
)
def test_no_goal_leaves_the_strip_unsaid(driver, count, last):
    goals = [f'{{ text = "Task {number}." }}' for number in range(1, count + 1)]
    star = '{ text = "Shine.", star = true, when = [{ kind = "round" }] }'
    driver.app.open.scenario(scenario_of(f"{DUEL}\ngoals = [{star}, {', '.join(goals)}]", "busy"))
    driver.settle()
    driver.key("return")
    check_layout(driver)
    cells = [each for each in driver.app.scene.gui.controls if each.key.startswith("goal ")]
    texts = [each.tip.splitlines()[0] for each in cells]
    assert texts[0] == "Task 1."
    assert texts[-len(last) - 1 :] == [*last, "Shine."]
    assert len({each.rect.topleft for each in cells}) == min(10, count + 1)


def test_a_zone_that_a_goal_names_is_drawn_even_from_within_any(library):
    inside = '{ kind = "any", of = [{ kind = "ships", zone = "Gate" }] }'
    assert marked_zones(started(library, DUEL).state) == []
    battle = started(library, f'{DUEL}goals = [{{ text = "Go.", when = [{inside}] }}]')
    assert [zone.name for zone in marked_zones(battle.state)] == ["Gate"]
