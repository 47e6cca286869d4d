"""One ship at a time, sterns and beacons that count dice, through pygame's event queue."""

import pygame
import pytest

from game.battle.model.commands import Activate
from game.battle.preview.facing import astern
from game.battle.preview.readiness import readiness
from game.battle.rules.order_of_play import waiting_ships
from game.ui.battle.activation import UNDO_SECONDS
from game.ui.battle.table.round_tabs import whose_go
from game.ui.battle.tools.turn_end import PhaseTool, RepairTool
from game.ui.shell.dialogs import Message

pytestmark = pytest.mark.usefixtures("no_ground")

OPTIONS = 'options = { order_of_play = "alternating", stern_shots = true }\n'
A = 'id = "A", player = 1, spec = "d8 elite", at = [10, 10]'
B = 'id = "B", player = 1, spec = "d8 elite", at = [10, 20]'
X = 'id = "X", player = 2, spec = "d12 elite hardpoints=2", at = [16, 10], heading = 180'
Y = 'id = "Y", player = 2, spec = "d8", at = [40, 20], heading = 180'
Z = 'id = "Z", player = 2, spec = "d8", at = [40, 25], heading = 180'


@pytest.fixture
def clash(position):
    return lambda *ships, extra="", **more: position(*ships, extra=OPTIONS + extra, **more)


def go(battle):
    progress = battle.state.progress
    return progress.round, progress.to_act, progress.active


def test_selecting_commits_nothing_and_undo_frees_the_choice_of_ship(driver, clash):
    battle = clash(A, B, X, Y)
    steps = len(battle.log.steps)
    driver.tap("A", "B")
    driver.hover((12, 20))
    assert len(battle.log.steps) == steps
    driver.tap((12, 20), "A")
    assert (go(battle), driver.battle.controller.selection) == ((1, 1, "B"), ("B",))
    assert whose_go(battle.state) == "Player 1: B is active"
    driver.key("z")
    driver.tap("A", (10, 12))
    driver.press("Done")
    assert go(battle) == (1, 2, None)
    assert readiness(battle.state) == {"A": "acted", "B": "waiting", "X": "waiting", "Y": "waiting"}


def test_dragging_a_ship_that_is_not_selected_moves_it(driver, clash):
    battle = clash(A, B, X, Y)
    driver.drag(driver.pixel_of("B"), driver.pixel_of((13, 20)))
    assert battle.state.ship("B").at == pytest.approx((13, 20), abs=0.1)


def test_a_spent_ship_goes_on_by_itself_and_leaves_time_to_undo_a_move(driver, clash):
    battle = clash(A, B, X, Y)
    driver.tap("A", (11, 10), "X")
    driver.settle()
    assert go(battle) == (1, 2, None)
    driver.tap("X", "A")
    driver.settle()
    assert go(battle) == (1, 2, "X")
    driver.tap((18, 10))
    driver.wait(UNDO_SECONDS - 0.2)
    assert go(battle) == (1, 2, "X")
    assert battle.can_undo
    driver.wait(0.4)
    assert go(battle) == (1, 1, None)


def test_after_an_undo_that_activation_waits_for_done(driver, clash):
    battle = clash(A, B, X, Y)
    driver.tap("B", (10, 24))
    driver.key("z")
    driver.tap((10, 25))
    driver.wait(2 * UNDO_SECONDS)
    assert go(battle) == (1, 1, "B")
    driver.key("e")
    driver.tap("Y", (40, 24))
    driver.settle()
    assert go(battle) == (1, 1, None)


def test_a_ship_that_could_still_attack_never_goes_on_by_itself(driver, clash):
    battle = clash(A, B, X, Y)
    driver.tap("A", (11, 10))
    driver.wait(2 * UNDO_SECONDS)
    assert go(battle) == (1, 1, "A")


def test_the_ghost_warns_of_a_ram_and_of_boarders(driver, clash):
    clash(A, X.replace("d12 elite hardpoints=2", "d8 ram boarding"))
    driver.tap("A")
    driver.hover((8, 10))
    assert driver.battle.pointing.intent.label.endswith("may be rammed · may be boarded")
    driver.hover((13, 14))
    assert driver.battle.pointing.intent.label.endswith("1 can reach it · may be boarded")


def test_a_rammer_that_is_lost_ends_its_activation(driver, clash):
    battle = clash('id = "A", player = 1, spec = "d4 ram", at = [13, 10]', B, X, Y)
    driver.battle.controller.toggle_referee()
    driver.battle.controller.referee.rolls_by_hand = True
    driver.tap("A")
    driver.key("r")
    driver.tap("X")
    driver.press("1", "1", "12", "12")
    driver.settle()
    assert (battle.state.ship("A").where, go(battle)) == ("destroyed", (1, 2, None))


@pytest.mark.parametrize("gap", [0.1, 0.4, 0.7])
@pytest.mark.parametrize("key", ["e", "return"])
def test_presses_on_e_never_throw_a_round_away(driver, clash, gap, key):
    battle = clash(A, B, X, Y)
    driver.tap("A", (10, 12))
    driver.wait(1)
    with driver.hurrying(gap):
        driver.key(*["e", key] * 4)
    assert go(battle) == (1, 2, None)
    assert battle.state.progress.finished == set()


def test_a_new_round_begins_with_nothing_selected(driver, clash):
    battle = clash(A, Y, extra="order = [2, 1]\n")
    driver.key("n", "e")
    driver.tap("A", (10, 12))
    driver.key("e")
    assert (go(battle), driver.battle.controller.selection) == ((2, 1, None), ())


def test_the_round_is_ended_early_only_after_asking(driver, clash):
    battle = clash(A, B, X, Y)
    driver.press("End round")
    assert driver.app.scene.text.startswith("2 ships of yours")
    driver.press("End my round")
    assert (go(battle), waiting_ships(battle.state, 1)) == ((1, 2, None), [])


def test_a_pass_is_offered_where_it_is_legal_and_says_why_not(driver, clash):
    battle = clash(A, B, X, Y, Z)
    driver.press("Pass")
    assert go(battle) == (1, 2, None)
    assert not driver.control("Pass").enabled
    assert "fewer ships" in driver.control("Pass").tip
    driver.key("y")
    assert "fewer ships" in driver.app.toast_text
    assert go(battle) == (1, 2, None)


def test_a_ship_is_held_where_it_is_and_cannot_be_taken_up_again(driver, clash):
    battle = clash(A, B, X, Y)
    driver.tap("A")
    driver.press("Hold")
    assert (battle.state.ship("A").at, battle.state.ship("A").heading) == ((10, 10), 0)
    assert battle.state.ship("A").deeds == {"activated"}
    assert driver.battle.view.playback.log[-1].text == "A holds its position."
    driver.key("n", "e")
    assert go(battle) == (1, 1, None)
    driver.press("ship A")
    assert driver.app.toast_text == "A has had its activation in this round."
    driver.key("n", "n")
    assert driver.battle.controller.selection == ("B",)


def test_no_squadron_can_be_formed(driver, clash):
    clash(A, B, X, Y)
    driver.drag(driver.pixel_of((5, 5)), driver.pixel_of((13, 25)))
    driver.key("l")
    assert driver.battle.controller.selection == ()
    driver.tap("A")
    driver.post(pygame.KEYDOWN, key=pygame.K_LSHIFT)
    driver.tap("B")
    assert driver.battle.controller.selection == ("B",)


def test_a_carrier_that_has_acted_stands_for_its_cargo(driver, clash):
    carrier = 'id = "C", player = 1, spec = "d12 carrier", at = [10, 20], done = ["activated"]'
    battle = clash(A, carrier, 'id = "F", player = 1, spec = "d4", aboard = "C"', X)
    driver.tap("C", (14, 20))
    assert (go(battle), battle.state.ship("F").where) == ((1, 1, "F"), "table")


@pytest.mark.parametrize(("faction", "prompt"), [("gnarian", RepairTool), ("krybix", PhaseTool)])
def test_abilities_are_asked_about_only_after_the_last_ship(driver, clash, faction, prompt):
    battle = clash(f"{A}, damage = 1", B, X, Y, factions=(faction, "none"))
    controller = driver.battle.controller
    driver.tap("B", (12, 20))
    driver.key("e", "n", "e")
    driver.tap("A", (11, 10), "X")
    driver.settle()
    assert isinstance(controller.tool, prompt)
    driver.press("Back")
    driver.wait(0.5)
    assert not controller.tool.prompt
    driver.key("e", "e")
    assert (go(battle), battle.state.progress.finished) == ((1, 2, None), {1})


def test_losing_the_last_waiting_ship_leads_straight_to_the_repair(driver, clash):
    battle = clash(f'{A}, damage = 1, done = ["activated"]', B, X, Y, factions=("gnarian", "none"))
    driver.key("f2")
    driver.press("Remove")
    driver.tap("B")
    driver.press("Leave referee mode")
    driver.settle()
    assert isinstance(driver.battle.controller.tool, RepairTool)
    driver.press("Skip")
    assert go(battle) == (1, 2, None)


def test_a_ship_aboard_can_be_held(driver, clash):
    carrier = 'id = "C", player = 1, spec = "d12 carrier", at = [10, 20]'
    battle = clash(carrier, 'id = "F", player = 1, spec = "d4", aboard = "C"', X)
    driver.press("ship F", "Hold")
    held = battle.state.ship("F")
    assert (go(battle), held.where, held.deeds) == ((1, 2, None), "aboard", {"activated"})


def test_holding_a_ship_in_a_group_leaves_the_other_its_move(driver, clash):
    battle = clash(
        A.replace("d8", "d6"),
        'id = "B", player = 1, spec = "d6 boarding", at = [11, 10], attached_to = "A"',
        X,
    )
    driver.press("ship A", "Hold")
    assert (go(battle), battle.state.ship("B").deeds) == ((1, 2, None), set())


@pytest.mark.parametrize("is_dragged", [False, True])
def test_a_move_can_be_shorter_than_the_base(driver, clash, is_dragged):
    battle = clash(X.replace("player = 2", "player = 1"), Y)
    near = 16 + battle.state.ship("X").radius * 0.8, 10
    driver.tap("X")
    if is_dragged:
        driver.drag(driver.pixel_of("X"), driver.pixel_of((16, 14)))
        driver.key("z")
        driver.hover((20, 20))
        driver.drag(driver.pixel_of((32 - near[0], 10)), driver.pixel_of(near))
    else:
        driver.tap(near)
    assert battle.state.ship("X").at == pytest.approx(near, abs=0.1)


def test_clicking_a_ship_twice_to_select_it_is_no_move(driver, clash):
    battle = clash(X.replace("player = 2", "player = 1"), Y)
    edge = 16 + battle.state.ship("X").radius * 0.8, 10
    driver.tap(edge, edge, "X")
    driver.key("n", "return")
    assert (go(battle), driver.battle.controller.selection) == ((1, 1, None), ("X",))


def test_a_click_on_a_ship_with_nothing_left_to_do_goes_on(driver, clash):
    battle = clash(A, B, X, Y)
    driver.tap("A", (11, 10), "A")
    assert go(battle) == (1, 1, "A")  # it can still fire
    driver.key("z")
    driver.tap("B", (10, 24))
    assert "Click B again" in driver.battle.controller.tool.hint
    assert battle.can_undo
    driver.tap("B")
    assert go(battle) == (1, 2, None)


@pytest.mark.parametrize("gap", [0.1, 0.4])
@pytest.mark.parametrize("has_fired", [False, True])
def test_a_double_click_on_a_move_does_not_end_the_activation(driver, clash, gap, has_fired):
    battle = clash(A, B, X, Y)
    driver.tap("A", *["X"] * has_fired)
    driver.wait(1)
    with driver.hurrying(gap):
        for _ in range(2):
            driver.click(driver.pixel_of((6, 10)))
        driver.wait(1)
    assert (go(battle), battle.can_undo) == ((1, 1, "A"), True)


def test_a_round_that_was_handed_over_is_taken_back_during_the_computers_go(driver, clash):
    battle = clash(A, B, X, Y)
    battle.setup = battle.state.setup = battle.setup.with_seat(2, computer="cadet")
    driver.app.change_settings(animation="normal")
    driver.battle.resume()
    driver.key("o")
    driver.wait_until(lambda: battle.state.progress.to_act == 2)
    driver.press("Take the turn back")
    driver.settle()
    assert go(battle) == (1, 1, None)
    assert len(waiting_ships(battle.state, 1)) == 1


def test_a_plain_click_guards_the_stern_and_a_bad_heading_is_warned_of(driver, clash):
    battle = clash(A, B, X, Y)
    driver.tap("A")
    driver.hover((7, 10))
    assert driver.battle.pointing.intent.astern == []
    driver.key(*["."] * 12)
    assert [ship.id for ship in driver.battle.pointing.intent.astern] == ["X"]
    driver.key("escape")
    driver.click(driver.pixel_of((7, 10)), pygame.BUTTON_RIGHT)
    driver.tap("A", (7, 10))
    assert battle.state.ship("A").at == pytest.approx((7, 10), abs=0.1)
    assert astern(battle.state, battle.state.ship("A"), [battle.state.ship("X")]) == []


def test_the_ghost_the_odds_and_the_dice_name_a_stern_shot(driver, clash):
    clash('id = "A", player = 1, spec = "d8", at = [17, 14]', B, X, Y)
    driver.tap("A")
    driver.hover((15, 14))
    assert driver.battle.pointing.intent.gains == []
    driver.hover((20, 11))
    assert [(ship.id, gain) for ship, gain in driver.battle.pointing.intent.gains] == [("X", "Stern shot")]
    driver.tap((20, 11))
    driver.hover("X")
    assert "Attack: d8, +1 Stern shot" in dict(driver.battle.pointing.intent.card.notes)
    driver.tap("X")
    assert [bonus.name for bonus in driver.battle.view.playback.last_roll.attack.bonuses] == ["Stern shot"]


def test_each_target_is_labelled_with_the_chance_on_its_card(driver, clash):
    clash(A, B, X, Y)
    driver.tap("A")
    driver.hover("X")
    [(target, chance)] = driver.battle.controller.tool.chances
    assert (target.id, chance) == ("X", driver.battle.pointing.intent.card.chances[0].share)


def test_an_enemy_that_has_acted_threatens_only_the_next_round(driver, clash):
    clash(A, B, f'{X}, done = ["activated"]', Y)
    driver.tap("A")
    driver.hover((12, 10))
    assert driver.battle.pointing.intent.label.endswith("1 in range · 1 can reach it next round")


def test_in_the_last_round_an_enemy_that_has_acted_is_no_threat(driver, clash):
    clash(A, B, f'{X}, done = ["activated"]', Y, extra="round = 5\nvictory = { rounds = 5 }\n")
    driver.tap("A")
    driver.hover((12, 10))
    intent = driver.battle.pointing.intent
    assert (intent.label.endswith("1 in range"), intent.threats) == (True, [])


def test_escape_opens_the_menu_while_a_ship_is_active(driver, clash):
    clash(A, B, X, Y)
    driver.tap("A", (10, 12))
    driver.key("escape")
    assert driver.control("Resume").enabled
    assert not isinstance(driver.app.scene, Message)


def test_a_hint_to_leave_a_ship_where_it_is_lines_that_up(driver, clash, monkeypatch):
    battle = clash(A, B, X, Y)
    monkeypatch.setattr(driver.battle.controller.computer_seats, "think", lambda _: Activate(ship="B"))
    driver.key("i")
    driver.wait_until(lambda: driver.app.toast_text)
    assert "hold B where it is" in driver.app.toast_text
    driver.key("e")
    assert [ship.id for ship in waiting_ships(battle.state, 1)] == ["A"]
