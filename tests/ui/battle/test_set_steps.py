"""What the screen offers while a lesson leaves no choice."""

import pytest
from screen_tour.lessons import do_as_told, settle

from game.battle.content.orders import ORDERS
from game.battle.scripting.lessons import set_step

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


def test_the_foot_line_and_the_pass_button_offer_only_what_the_step_allows(driver):
    driver.app.change_settings(animation="off")
    driver.app.open.scenario(driver.app.library.scenario("lesson-clash"))
    settle(driver)
    passes = []
    while step := set_step(driver.battle.controller.state):
        aiming = ORDERS[step.order.do].hint if step.order and step.order.do in ORDERS else None
        assert driver.battle.controller.tool.hint in (step.task or "Choose Continue.", aiming)
        passes.append(bool(step.order and step.order.do == "pass"))
        assert driver.control("Pass").enabled == passes[-1]
        do_as_told(driver)
        settle(driver)
    assert set(passes) == {False, True}
