import pytest

from tests.ui.shell.test_double_presses import twice


def test_a_double_click_removes_one_seat(driver):
    driver.press("Custom battle", "Add a player", "Add a player")
    twice(driver, 0.2, button="Remove seat 2")
    assert len(driver.app.scene.draft.seats) == 3


def clash_rules(driver):
    setup = driver.battle.session.battle.setup
    options = setup.ruleset.options
    return options.alternates, options.stern_shots, setup.objectives[0].count == "dice", setup.starts_deployed


@pytest.mark.parametrize(("battle", "rules"), [("clash", False), ("skirmish", True)])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_of_the_rules_of_a_clash_can_be_switched(driver, battle, rules, players):
    driver.press("Custom battle", f"battle {battle}", *["Add a player"] * (players - 2))
    driver.press(
        "Order of play right", "Stern shots", "Beacons count right", "Start deployed", "Start battle"
    )
    assert clash_rules(driver) == (rules,) * 4
    assert len(driver.battle.session.battle.setup.seats) == players


def test_a_listed_scenario_is_at_fair_points_until_that_is_switched_off(driver):
    driver.press("Scenarios", "scenario skirmish", "Play as 2")
    scene = driver.app.scene
    assert scene.setup.points == max(seat.faction.points_for(200) for seat in scene.setup.seats) != 200
    driver.press("Fair start")
    assert (scene.setup.points, [seat.computer for seat in scene.setup.seats]) == (200, ["captain", None])
