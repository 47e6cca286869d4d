from tests.ui.shell.test_double_presses import twice


def test_a_double_click_removes_one_seat(driver):
    driver.press("Custom battle", "Add a player", "Add a player")
    twice(driver, 0.2, button="Remove seat 2")
    assert len(driver.app.scene.draft.seats) == 3
