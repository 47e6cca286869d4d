"""Every command in the rules, given with the mouse."""

import math
from fractions import Fraction

import pygame
import pytest

from game.battle.model.commands import Fire
from game.battle.rules.abilities import range_of
from game.battle.rules.deployment import zones_of
from game.battle.rules.legality import is_legal
from game.cases.running import run_case
from game.core.plane import path_length
from game.session.session import Session
from game.session.setup_draft import SetupDraft
from game.ui.battle.screen import BattleScreen
from game.ui.shell.dialogs import Message

FAR_ENEMY = 'id="z", player=2, spec="d6", at=[44,32]'
PLANET = (
    '[table]\nterrain = [{name="Moon", effect="solid", look="planet",'
    ' shape={form="circle", centre=[14,10], radius=2}}]'
)


def sent(battle):
    return [event.event for step in battle.log.steps[1:] for event in step]


def chances(driver):
    return {chance.text: chance.share for chance in driver.battle.pointing.intent.card.chances}


def test_a_click_moves_and_a_drag_sets_the_heading(driver, position):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY)
    driver.tap("a")
    driver.drag(driver.pixel_of((15, 10)), driver.pixel_of((15, 14)))
    assert battle.state.ship("a").at == pytest.approx((15, 10), abs=0.05)
    assert battle.state.ship("a").heading == pytest.approx(90)
    driver.press("Undo")
    assert battle.state.ship("a").at == (10, 10)
    assert driver.battle.view.playback.state == battle.state


def test_a_ship_can_be_dragged_but_a_drop_on_an_enemy_rolls_nothing(driver, position):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=2, spec="d6", at=[16,10]')
    driver.drag(driver.pixel_of("a"), driver.pixel_of("b"))
    assert sent(battle) == []
    driver.drag(driver.pixel_of("a"), driver.pixel_of((10, 14)))
    assert battle.state.ship("a").at == pytest.approx((10, 14), abs=0.05)


def test_the_ghost_stops_at_the_limit_and_bends_round_terrain(driver, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', FAR_ENEMY, extra=PLANET)
    driver.tap("a")
    driver.hover((30, 10))
    intent = driver.battle.pointing.intent
    assert len(intent.path) > 2
    assert path_length(intent.path) == pytest.approx(10)
    driver.tap((30, 10))
    assert battle.state.ship("a").at == intent.ghosts[0].at
    assert battle.state.ship("a").at[0] > 17


def test_pointing_far_away_never_trades_the_attack(driver, position):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY, factions=("kyklos", "none"))
    driver.tap("a", (40, 10))
    assert sent(battle) == ["moved"]
    driver.press("Undo")
    driver.tap("a", (20, 10))
    assert sent(battle) == ["traded", "moved"]


def test_turning_on_the_spot(driver, position):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY)
    driver.tap("a")
    driver.press("Turn")
    driver.tap((4, 10))
    assert battle.state.ship("a").at == (10, 10)
    assert battle.state.ship("a").heading == pytest.approx(180, abs=1)


def test_the_odds_show_before_the_shot_and_the_dice_after(driver, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', 'id="b", player=2, spec="d10", at=[16,10]')
    driver.tap("a")
    driver.hover("b")
    assert chances(driver) == {"b is destroyed": Fraction(3, 20), "Nothing happens": Fraction(17, 20)}
    driver.tap("b")
    rolled = next(event for event in battle.log if event.event == "contested")
    assert driver.battle.view.playback.last_roll == rolled
    assert any(f"d4: {rolled.attack.faces[0]}" in line.text for line in driver.battle.view.playback.log)
    assert not driver.control("Undo").enabled


def test_an_illegal_target_says_why(driver, position):
    battle = position(
        'id="a", player=1, spec="d4", at=[10,10], done=["moved"]',
        'id="b", player=2, spec="d4", at=[17.5,10]',
        extra=PLANET,
    )
    driver.tap("a", "b")
    assert driver.battle.pointing.intent.card.notes[0][0] == "Moon is in the way."
    assert sent(battle) == []


def test_the_risk_of_hitting_yourself_is_shown(driver, position):
    position(
        'id="a", player=1, spec="d6", at=[10,10]',
        'id="b", player=2, spec="d6 boarding", at=[11,10], attached_to="a"',
    )
    driver.tap("a")
    driver.hover("b")
    assert chances(driver)["Your own a is destroyed"] == Fraction(5, 24)


def test_a_ram_ends_where_its_ghost_was(driver, position):
    battle = position(
        'id="a", player=1, spec="d6 elite ram", at=[10,10]', 'id="b", player=2, spec="d10 elite", at=[22,10]'
    )
    driver.tap("a")
    driver.press("Ram")
    driver.hover("b")
    ghost = driver.battle.pointing.intent.ghosts[0]
    driver.tap("b")
    assert battle.state.ship("a").at == ghost.at == pytest.approx((23.4, 10))


def test_boarding_in_one_click(driver, position):
    battle = position(
        'id="a", player=1, spec="d20 boarding", at=[10,10]', 'id="b", player=2, spec="d4", at=[14,10]'
    )
    driver.tap("a")
    driver.press("Board")
    driver.tap("b")
    assert sent(battle) == ["attached", "attack_made", "contested", "captured"]


def test_attaching_to_a_friend_sliding_and_detaching(driver, position):
    battle = position(
        'id="a", player=1, spec="d6 boarding", at=[10,10]',
        'id="b", player=1, spec="d12", at=[13,10]',
        FAR_ENEMY,
    )
    driver.tap("a")
    driver.press("Attach")
    driver.tap("b", (11.4, 30))
    assert battle.state.ship("b").at == pytest.approx((13, 14), abs=0.05)
    driver.press("End turn", "End turn")
    driver.tap("a")
    driver.press("Detach")
    assert battle.state.ship("a").host is None


def test_launching_and_docking(driver, position):
    battle = position(
        'id="c", player=1, spec="d8 carrier", at=[10,10]',
        'id="f", player=1, spec="d4", aboard="c"',
        FAR_ENEMY,
    )
    driver.tap("c")
    driver.press("ship f")
    driver.tap((11.8, 10))
    assert battle.state.ship("f").on_table
    driver.press("End turn", "End turn")
    driver.tap("f")
    driver.press("Dock")
    driver.tap("c")
    assert battle.state.ship("f").carrier == "c"


def test_leaving_by_an_edge_wins(driver, position):
    goal = '[victory]\nobjectives = [{kind="leave", player=1, edge="top"}]'
    battle = position('id="a", player=1, spec="d6", at=[10,5]', FAR_ENEMY, extra=goal)
    driver.tap("a")
    driver.press("Leave")
    assert battle.outcome.winner == 1


def test_the_repair_prompt(driver, position):
    battle = position(
        'id="a", player=1, spec="d6 elite", at=[10,10], damage=1', FAR_ENEMY, factions=("gnarian", "none")
    )
    driver.press("End turn", "Back")
    assert sent(battle) == []
    driver.press("End turn")
    driver.tap("a")
    assert sent(battle)[0] == "chance_rolled"
    assert battle.state.progress.to_act == 2


def test_the_phase_and_return_prompts(driver, position):
    ships = ('id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=1, spec="d6", at=[10,20]', FAR_ENEMY)
    battle = position(*ships, factions=("krybix", "none"))
    driver.press("End turn", "ship a")
    assert battle.state.ship("a").where == "phased"
    driver.press("End turn", "End turn")
    driver.tap("z")
    assert "overlap" in driver.app.toast_text
    driver.drag(driver.pixel_of((30, 20)), driver.pixel_of((30, 15)))
    driver.press("Skip")
    assert battle.state.ship("a").at == pytest.approx((30, 20), abs=0.05)
    assert battle.state.ship("a").heading == pytest.approx(270)


def test_ending_a_turn_with_a_shot_left_asks_first(driver, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', 'id="b", player=2, spec="d10", at=[16,10]')
    driver.app.change_settings(confirm_end_turn=True)
    driver.press("End turn")
    assert driver.app.scene.text == "1 ship can still attack."
    driver.press("Keep playing")
    assert battle.state.progress.to_act == 1


def test_holding_the_end_turn_key_ends_one_turn(driver, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', FAR_ENEMY)
    for _ in range(4):
        driver.post(pygame.KEYDOWN, key=pygame.K_e, mod=0)
    assert sent(battle) == ["turn_began"]


def test_a_boxed_squadron_moves_in_formation_and_undoes_as_one(driver, position):
    ships = [f'id="s{n}", player=1, spec="d6", at=[{10 + n},10]' for n in range(3)]
    battle = position(
        *ships,
        'id="slow", player=1, spec="d12", at=[11,13]',
        'id="out", player=1, spec="d6", at=[4,30]',
        FAR_ENEMY,
    )
    before = battle.state.copy()
    driver.drag(driver.pixel_of((8, 8)), driver.pixel_of((14, 15)))
    driver.tap((40, 10.75))
    shifts = {ship.id: round(ship.at[0] - before.ship(ship.id).at[0], 1) for ship in battle.state.ships}
    assert shifts == {"s0": 4, "s1": 4, "s2": 4, "slow": 4, "out": 0, "z": 0}
    driver.press("Undo")
    assert battle.state == before


def test_a_volley_stops_when_its_target_is_destroyed(driver, position):
    ships = [f'id="s{n}", player=1, spec="d20 elite", at=[10,{6 + 3 * n}]' for n in range(4)]
    battle = position(*ships, 'id="t", player=2, spec="d4", at=[18,10]', FAR_ENEMY)
    driver.key("l")
    driver.tap("t")
    assert battle.state.ship("t").where == "destroyed"
    assert sent(battle).count("attack_made") == 1


def test_conceding(driver, position):
    battle = position('id="a", player=1, spec="d6", at=[10,5]', FAR_ENEMY, extra="[victory]")
    driver.press("Menu", "Concede", "Give up")
    assert battle.outcome.winner == 2


def test_the_tape_measures_from_base_edges(driver, position):
    position('id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=2, spec="d10", at=[20,10]')
    driver.key("q")
    driver.drag(driver.pixel_of("a"), driver.pixel_of("b"))
    assert driver.battle.pointing.intent.label == "8.6″"


@pytest.mark.parametrize(("gap", "reading"), [(9.003, "9.01″"), (9, "9″"), (8.997, "9″")])
def test_the_tape_and_the_range_agree(driver, position, gap, reading):
    position('id="a", player=1, spec="d8", at=[10,10]', f'id="b", player=2, spec="d10", at=[{11.6 + gap},10]')
    state = driver.battle.controller.state
    assert range_of(state, state.ship("a")) == 9
    driver.key("q")
    driver.drag(driver.pixel_of("a"), driver.pixel_of("b"))
    assert driver.battle.pointing.intent.label == reading
    assert is_legal(state, Fire(ship="a", target="b")) == (reading == "9″")


def test_the_wheel_zooms_at_the_pointer_and_a_drag_pans(driver, position):
    position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY)
    camera, pixel = driver.battle.view.camera, driver.pixel_of("a")
    whole = camera.ppi
    driver.move(pixel)
    driver.wheel(3)
    assert camera.ppi == pytest.approx(whole * 1.2**3)
    assert driver.pixel_of("a") == pytest.approx(pixel, abs=2)
    driver.drag((400, 300), (450, 280), pygame.BUTTON_RIGHT)
    assert driver.pixel_of("a") == pytest.approx((pixel[0] + 50, pixel[1] - 20), abs=2)


def test_a_hint_lines_up_an_order_and_changes_nothing(driver, position):
    battle = position(
        'id="a", player=1, spec="d20 elite", at=[10,10], done=["moved"]',
        'id="b", player=2, spec="d4", at=[16,10]',
        extra="[victory]\nrounds=3",
    )
    driver.press("Hint")
    driver.settle()
    assert "have a fire at b" in driver.app.toast_text
    assert sent(battle) == []
    driver.key("return")
    assert sent(battle)[0] == "attack_made"


def test_every_referee_act_shows_in_the_log(driver, position):
    battle = position('id="a", player=1, spec="d6 elite", at=[10,10]', FAR_ENEMY)
    driver.press("Menu", "Referee mode", "Place", "Owner right", "Class right")
    driver.tap((30, 20))
    added = battle.state.ship("b0001")
    assert (added.player, str(added.spec)) == (2, "d6 elite")
    driver.press("Move")
    driver.tap("z", (30, 30))
    for act in ("Damage", "Repair", "Ready", "Remove"):
        driver.press(act)
        driver.tap("a")
    assert [line.text for line in driver.battle.view.playback.log if line.weight == "referee"] == [
        "Referee places Frigate 1.",
        "Referee moves z.",
        "Referee damages a.",
        "Referee repairs a.",
        "Referee readies a.",
        "Referee removes a.",
    ]


def test_dice_rolled_by_hand_are_typed_in(driver, position):
    battle = position(
        'id="a", player=1, spec="d20 elite", at=[10,10]', 'id="b", player=2, spec="d12", at=[16,10]'
    )
    driver.press("Menu", "Referee mode", "Dice by hand")
    driver.tap("a", "b")
    driver.key("7", "escape")
    assert sent(battle) == []
    driver.tap("b")
    driver.key("1", "2", "2", "return", "1", "3")
    assert driver.app.toast_text == "A d12 cannot show 13."
    driver.press("11")
    assert battle.state.ship("b").where == "destroyed"
    assert "Referee: dice rolled by hand, 12, 2, 11." in [
        line.text for line in driver.battle.view.playback.log
    ]


def test_the_position_exports_as_a_case(driver, position, home, library):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY, extra=PLANET)
    driver.tap("a", (10, 15))
    driver.press("Menu", "Referee mode", "Export case")
    (path,) = (home / "cases").iterdir()
    assert isinstance(driver.app.scene, Message)
    assert str(path) in driver.app.scene.text
    assert run_case(path, library).battle.state.ships == battle.state.ships


def test_a_carrier_launches_all_its_ships_in_one_order(driver, position):
    cargo = [f'id="f{n}", player=1, spec="d4", aboard="c"' for n in range(4)]
    battle = position('id="c", player=1, spec="d8 carrier", at=[10,10]', *cargo, FAR_ENEMY)
    driver.tap("c")
    driver.press("Launch all")
    driver.tap((16, 10))
    assert all(math.dist(battle.state.ship(f"f{n}").at, (16, 10)) < 1 for n in range(4))
    assert sent(battle) == ["moved"] * 4


def test_firing_at_will_spreads_the_shots_and_risks_no_friend(driver, position):
    ships = [f'id="s{n}", player=1, spec="d20 elite", at=[10,{6 + 3 * n}]' for n in range(3)]
    targets = [f'id="t{n}", player=2, spec="d4", at=[16,{8 + 2 * n}]' for n in range(2)]
    pair = [
        'id="h", player=2, spec="d4", at=[13,9]',
        'id="b", player=1, spec="d4 boarding", at=[13,9.8], attached_to="h"',
    ]
    battle = position(*ships, *targets, *pair)
    driver.key("l")
    driver.press("Fire at will")
    assert {event.target for event in battle.log if event.event == "attack_made"} == {"t0", "t1"}


def test_space_never_gives_an_order(driver, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', 'id="b", player=2, spec="d10", at=[16,10]')
    driver.key("n", "t", "space")
    assert sent(battle) == []


def test_a_cancelled_die_leaves_the_same_order_lined_up(driver, position):
    position('id="a", player=1, spec="d6 ram", at=[10,10]', 'id="b", player=2, spec="d6", at=[16,10]')
    driver.press("Menu", "Referee mode", "Dice by hand")
    driver.key("n", "r", "t", "return", "escape")
    assert driver.battle.pointing.intent.card.title == "Ram b"


def test_cancelling_the_computer_s_die_stops_asking(driver, position):
    battle = position(
        'id="a", player=1, spec="d20", at=[10,10]',
        'id="b", player=2, spec="d4", at=[14,10]',
        extra="[victory]\nrounds=3",
    )
    driver.press("Menu", "Referee mode", "Dice by hand", "Hand this turn to the computer")
    driver.wait_until(lambda: driver.app.scene.is_overlay)
    driver.press("Cancel")
    driver.settle()
    assert "contested" in sent(battle)


def test_the_referee_is_asked_before_ending_the_battle(driver, position):
    battle = position('id="a", player=1, spec="d6", at=[10,5]', FAR_ENEMY, extra="[victory]")
    driver.press("Menu", "Referee mode", "Damage")
    driver.tap("z")
    assert sent(battle) == []
    driver.press("Do it")
    assert battle.outcome.winner == 1


def test_a_squadron_trades_its_moves_only_when_nothing_else_reaches(driver, position):
    ships = [f'id="s{n}", player=1, spec="d4", at=[{x},{y}]' for n, (x, y) in enumerate([(10, 10), (12, 12)])]
    position(
        *ships,
        'id="near", player=2, spec="d4", at=[19,12]',
        'id="far", player=2, spec="d4", at=[12,22]',
        factions=("kyklos", "none"),
    )
    driver.key("l")
    for target, trades in (("near", False), ("far", True)):
        driver.hover(target)
        intent = driver.battle.pointing.intent
        assert [shooter.id for shooter, *_ in intent.aims] == ["s1"]
        assert any("gives up" in text for text, _ in intent.card.notes) == trades


def test_the_log_sums_up_a_long_run_of_moves(driver, position):
    ships = [f'id="s{n:02}", player=1, spec="d{4 + 2 * (n == 0)}", at=[10,{2 + n}]' for n in range(26)]
    position(*ships, FAR_ENEMY)
    driver.key("l")
    driver.press("d4")
    driver.tap((40, 15))
    assert [line.text for line in driver.battle.view.playback.log[-2:]][1] == "5 more ships move."


def test_a_squadron_does_not_spend_its_moves_on_going_nowhere(driver, position):
    ships = 'id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=1, spec="d6", at=[10,14]'
    battle = position(*ships, FAR_ENEMY)
    driver.key("l", "return")
    assert (sent(battle), driver.app.toast_text) == ([], "Point where they should go.")
    assert driver.control("Fire at will").tip == "None of them has a shot from here."
    driver.key("right", "return")
    assert sent(battle) == ["moved", "moved"]


def test_the_foot_of_the_screen_says_when_the_fleet_is_done(driver, position):
    position('id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=2, spec="d12 elite", at=[16,10]')
    driver.tap("a", (10, 12))
    driver.key("escape")
    assert driver.battle.controller.tool.hint.startswith("Every ship has moved.")
    driver.tap("a", "b")
    assert driver.battle.controller.tool.hint == "Every ship has acted. End the turn."


def test_a_base_that_overhangs_its_zone_slides_inside(driver, library):
    session = Session.start(SetupDraft(library).setup(), seed=1)
    state = session.battle.state
    driver.app.change_settings(animation="off")
    driver.app.push(BattleScreen(driver.app, session))
    driver.settle()
    (zone,) = zones_of(state.setup.table, state.progress.to_act)
    left, top, right, bottom = zone.bounds
    for at in ((left + 0.1, 12), (right - 0.1, 24), (right + 0.5, top), (left - 0.5, bottom)):
        key = driver.battle.controller.tool.ship.id
        driver.tap(at)
        ship = session.battle.state.ship(key)
        assert ship.on_table
        assert zone.depth(ship.at) == pytest.approx(ship.radius)
        assert math.dist(ship.at, at) < 2 * ship.radius + 0.5
    driver.tap(state.setup.table.centre)
    assert driver.app.toast_text == "The whole base must be inside your deployment zone."


def test_the_table_does_not_point_where_the_mouse_was_before_a_dialog(driver, position):
    position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY)
    driver.tap("a")
    driver.hover((14, 10))
    assert driver.battle.pointing.intent.ghosts
    driver.key("f1")
    driver.move((5, 5))
    driver.key("escape")
    assert driver.app.scene is driver.battle
    assert driver.battle.pointing.intent is None
