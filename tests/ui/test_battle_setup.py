from tests.ui.test_double_presses import twice


def test_a_double_click_removes_one_seat(hands):
    hands.press("Custom battle", "Add a player", "Add a player")
    twice(hands, 0.2, button="Remove seat 2")
    assert len(hands.app.scene.draft.seats) == 3
