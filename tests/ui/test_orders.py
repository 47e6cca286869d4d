"""Every command in the rules, given with the mouse."""

import math
from fractions import Fraction

import pygame
import pytest

from game.battle.commands import Fire
from game.battle.legality import is_legal
from game.battle.rules.abilities import range_of
from game.battle.rules.deployment import zones_of
from game.core.plane import path_length
from game.play.cases.running import run_case
from game.play.draft import Draft
from game.play.session import Session
from game.ui.battle.screen import BattleScreen
from game.ui.dialogs import Message

FAR_ENEMY = 'id="z", player=2, spec="d6", at=[44,32]'
PLANET = (
    '[table]\nterrain = [{name="Moon", effect="solid", look="planet",'
    ' shape={form="circle", centre=[14,10], radius=2}}]'
)


def sent(battle):
    return [event.event for step in battle.log.steps[1:] for event in step]


def chances(hands):
    return {chance.text: chance.share for chance in hands.battle.pointing.intent.card.chances}


def test_a_click_moves_and_a_drag_sets_the_heading(hands, position):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY)
    hands.tap("a")
    hands.drag(hands.pixel_of((15, 10)), hands.pixel_of((15, 14)))
    assert battle.state.ship("a").at == pytest.approx((15, 10), abs=0.05)
    assert battle.state.ship("a").heading == pytest.approx(90)
    hands.press("Undo")
    assert battle.state.ship("a").at == (10, 10)
    assert hands.battle.view.stage.state == battle.state


def test_a_ship_can_be_dragged_but_a_drop_on_an_enemy_rolls_nothing(hands, position):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=2, spec="d6", at=[16,10]')
    hands.drag(hands.pixel_of("a"), hands.pixel_of("b"))
    assert sent(battle) == []
    hands.drag(hands.pixel_of("a"), hands.pixel_of((10, 14)))
    assert battle.state.ship("a").at == pytest.approx((10, 14), abs=0.05)


def test_the_ghost_stops_at_the_limit_and_bends_round_terrain(hands, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', FAR_ENEMY, extra=PLANET)
    hands.tap("a")
    hands.hover((30, 10))
    intent = hands.battle.pointing.intent
    assert len(intent.path) > 2
    assert path_length(intent.path) == pytest.approx(10)
    hands.tap((30, 10))
    assert battle.state.ship("a").at == intent.ghosts[0].at
    assert battle.state.ship("a").at[0] > 17


def test_pointing_far_away_never_trades_the_attack(hands, position):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY, factions=("kyklos", "none"))
    hands.tap("a", (40, 10))
    assert sent(battle) == ["moved"]
    hands.press("Undo")
    hands.tap("a", (20, 10))
    assert sent(battle) == ["traded", "moved"]


def test_turning_on_the_spot(hands, position):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY)
    hands.tap("a")
    hands.press("Turn")
    hands.tap((4, 10))
    assert battle.state.ship("a").at == (10, 10)
    assert battle.state.ship("a").heading == pytest.approx(180, abs=1)


def test_the_odds_show_before_the_shot_and_the_dice_after(hands, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', 'id="b", player=2, spec="d10", at=[16,10]')
    hands.tap("a")
    hands.hover("b")
    assert chances(hands) == {"b is destroyed": Fraction(3, 20), "Nothing happens": Fraction(17, 20)}
    hands.tap("b")
    rolled = next(event for event in battle.log if event.event == "contested")
    assert hands.battle.view.stage.last_roll == rolled
    assert any(f"d4: {rolled.attack.faces[0]}" in line.text for line in hands.battle.view.stage.log)
    assert not hands.control("Undo").enabled


def test_an_illegal_target_says_why(hands, position):
    battle = position(
        'id="a", player=1, spec="d4", at=[10,10]', 'id="b", player=2, spec="d4", at=[17.5,10]', extra=PLANET
    )
    hands.tap("a", "b")
    assert hands.battle.pointing.intent.card.notes[0][0] == "Moon is in the way."
    assert sent(battle) == []


def test_the_risk_of_hitting_yourself_is_shown(hands, position):
    position(
        'id="a", player=1, spec="d6", at=[10,10]',
        'id="b", player=2, spec="d6 boarding", at=[11,10], attached_to="a"',
    )
    hands.tap("a")
    hands.hover("b")
    assert chances(hands)["Your own a is destroyed"] == Fraction(5, 24)


def test_a_ram_ends_where_its_ghost_was(hands, position):
    battle = position(
        'id="a", player=1, spec="d6 elite ram", at=[10,10]', 'id="b", player=2, spec="d10 elite", at=[22,10]'
    )
    hands.tap("a")
    hands.press("Ram")
    hands.hover("b")
    ghost = hands.battle.pointing.intent.ghosts[0]
    hands.tap("b")
    assert battle.state.ship("a").at == ghost.at == pytest.approx((23.4, 10))


def test_boarding_in_one_click(hands, position):
    battle = position(
        'id="a", player=1, spec="d20 boarding", at=[10,10]', 'id="b", player=2, spec="d4", at=[14,10]'
    )
    hands.tap("a")
    hands.press("Board")
    hands.tap("b")
    assert sent(battle) == ["attached", "attack_made", "contested", "captured"]


def test_attaching_to_a_friend_sliding_and_detaching(hands, position):
    battle = position(
        'id="a", player=1, spec="d6 boarding", at=[10,10]',
        'id="b", player=1, spec="d12", at=[13,10]',
        FAR_ENEMY,
    )
    hands.tap("a")
    hands.press("Attach")
    hands.tap("b", (11.4, 30))
    assert battle.state.ship("b").at == pytest.approx((13, 14), abs=0.05)
    hands.press("End turn", "End turn")
    hands.tap("a")
    hands.press("Detach")
    assert battle.state.ship("a").host is None


def test_launching_and_docking(hands, position):
    battle = position(
        'id="c", player=1, spec="d8 carrier", at=[10,10]',
        'id="f", player=1, spec="d4", aboard="c"',
        FAR_ENEMY,
    )
    hands.tap("c")
    hands.press("ship f")
    hands.tap((11.8, 10))
    assert battle.state.ship("f").on_table
    hands.press("End turn", "End turn")
    hands.tap("f")
    hands.press("Dock")
    hands.tap("c")
    assert battle.state.ship("f").carrier == "c"


def test_leaving_by_an_edge_wins(hands, position):
    goal = '[victory]\nobjectives = [{kind="leave", player=1, edge="top"}]'
    battle = position('id="a", player=1, spec="d6", at=[10,5]', FAR_ENEMY, extra=goal)
    hands.tap("a")
    hands.press("Leave")
    assert battle.outcome.winner == 1


def test_the_repair_prompt(hands, position):
    battle = position(
        'id="a", player=1, spec="d6 elite", at=[10,10], damage=1', FAR_ENEMY, factions=("gnarian", "none")
    )
    hands.press("End turn", "Back")
    assert sent(battle) == []
    hands.press("End turn")
    hands.tap("a")
    assert sent(battle)[0] == "chance_rolled"
    assert battle.state.progress.to_act == 2


def test_the_phase_and_return_prompts(hands, position):
    ships = ('id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=1, spec="d6", at=[10,20]', FAR_ENEMY)
    battle = position(*ships, factions=("krybix", "none"))
    hands.press("End turn", "ship a")
    assert battle.state.ship("a").where == "phased"
    hands.press("End turn", "End turn")
    hands.tap("z")
    assert "overlap" in hands.app.toast_text
    hands.drag(hands.pixel_of((30, 20)), hands.pixel_of((30, 15)))
    hands.press("Skip")
    assert battle.state.ship("a").at == pytest.approx((30, 20), abs=0.05)
    assert battle.state.ship("a").heading == pytest.approx(270)


def test_ending_a_turn_with_a_shot_left_asks_first(hands, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', 'id="b", player=2, spec="d10", at=[16,10]')
    hands.app.change_settings(confirm_end_turn=True)
    hands.press("End turn")
    assert hands.app.scene.text == "1 ship can still attack."
    hands.press("Keep playing")
    assert battle.state.progress.to_act == 1


def test_holding_the_end_turn_key_ends_one_turn(hands, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', FAR_ENEMY)
    for _ in range(4):
        hands.post(pygame.KEYDOWN, key=pygame.K_e, mod=0)
    assert sent(battle) == ["turn_began"]


def test_a_boxed_squadron_moves_in_formation_and_undoes_as_one(hands, position):
    ships = [f'id="s{n}", player=1, spec="d6", at=[{10 + n},10]' for n in range(3)]
    battle = position(
        *ships,
        'id="slow", player=1, spec="d12", at=[11,13]',
        'id="out", player=1, spec="d6", at=[4,30]',
        FAR_ENEMY,
    )
    before = battle.state.copy()
    hands.drag(hands.pixel_of((8, 8)), hands.pixel_of((14, 15)))
    hands.tap((40, 10.75))
    shifts = {ship.id: round(ship.at[0] - before.ship(ship.id).at[0], 1) for ship in battle.state.ships}
    assert shifts == {"s0": 4, "s1": 4, "s2": 4, "slow": 4, "out": 0, "z": 0}
    hands.press("Undo")
    assert battle.state == before


def test_a_volley_stops_when_its_target_is_destroyed(hands, position):
    ships = [f'id="s{n}", player=1, spec="d20 elite", at=[10,{6 + 3 * n}]' for n in range(4)]
    battle = position(*ships, 'id="t", player=2, spec="d4", at=[18,10]', FAR_ENEMY)
    hands.key("l")
    hands.tap("t")
    assert battle.state.ship("t").where == "destroyed"
    assert sent(battle).count("attack_made") == 1


def test_conceding(hands, position):
    battle = position('id="a", player=1, spec="d6", at=[10,5]', FAR_ENEMY, extra="[victory]")
    hands.press("Menu", "Concede", "Give up")
    assert battle.outcome.winner == 2


def test_the_tape_measures_from_base_edges(hands, position):
    position('id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=2, spec="d10", at=[20,10]')
    hands.key("q")
    hands.drag(hands.pixel_of("a"), hands.pixel_of("b"))
    assert hands.battle.pointing.intent.label == "8.6″"


@pytest.mark.parametrize(("gap", "reading"), [(9.003, "9.01″"), (9, "9″"), (8.997, "9″")])
def test_the_tape_and_the_range_agree(hands, position, gap, reading):
    position('id="a", player=1, spec="d8", at=[10,10]', f'id="b", player=2, spec="d10", at=[{11.6 + gap},10]')
    state = hands.battle.commander.state
    assert range_of(state, state.ship("a")) == 9
    hands.key("q")
    hands.drag(hands.pixel_of("a"), hands.pixel_of("b"))
    assert hands.battle.pointing.intent.label == reading
    assert is_legal(state, Fire(ship="a", target="b")) == (reading == "9″")


def test_the_wheel_zooms_at_the_pointer_and_a_drag_pans(hands, position):
    position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY)
    camera, pixel = hands.battle.view.camera, hands.pixel_of("a")
    whole = camera.ppi
    hands.move(pixel)
    hands.wheel(3)
    assert camera.ppi == pytest.approx(whole * 1.2**3)
    assert hands.pixel_of("a") == pytest.approx(pixel, abs=2)
    hands.drag((400, 300), (450, 280), pygame.BUTTON_RIGHT)
    assert hands.pixel_of("a") == pytest.approx((pixel[0] + 50, pixel[1] - 20), abs=2)


def test_a_hint_lines_up_an_order_and_changes_nothing(hands, position):
    battle = position(
        'id="a", player=1, spec="d20 elite", at=[10,10], done=["moved"]',
        'id="b", player=2, spec="d4", at=[16,10]',
        extra="[victory]\nrounds=3",
    )
    hands.press("Hint")
    hands.settle()
    assert "have a fire at b" in hands.app.toast_text
    assert sent(battle) == []
    hands.key("return")
    assert sent(battle)[0] == "attack_made"


def test_every_referee_act_shows_in_the_log(hands, position):
    battle = position('id="a", player=1, spec="d6 elite", at=[10,10]', FAR_ENEMY)
    hands.press("Menu", "Referee mode", "Place", "Owner right", "Class right")
    hands.tap((30, 20))
    added = battle.state.ship("b0001")
    assert (added.player, str(added.spec)) == (2, "d6 elite")
    hands.press("Move")
    hands.tap("z", (30, 30))
    for act in ("Damage", "Repair", "Ready", "Remove"):
        hands.press(act)
        hands.tap("a")
    assert [line.text for line in hands.battle.view.stage.log if line.weight == "referee"] == [
        "Referee places Frigate 1.",
        "Referee moves z.",
        "Referee damages a.",
        "Referee repairs a.",
        "Referee readies a.",
        "Referee removes a.",
    ]


def test_dice_rolled_by_hand_are_typed_in(hands, position):
    battle = position(
        'id="a", player=1, spec="d20 elite", at=[10,10]', 'id="b", player=2, spec="d12", at=[16,10]'
    )
    hands.press("Menu", "Referee mode", "Dice by hand")
    hands.tap("a", "b")
    hands.key("7", "escape")
    assert sent(battle) == []
    hands.tap("b")
    hands.key("1", "2", "2", "return", "1", "3")
    assert hands.app.toast_text == "A d12 cannot show 13."
    hands.press("11")
    assert battle.state.ship("b").where == "destroyed"
    assert "Referee: dice rolled by hand, 12, 2, 11." in [line.text for line in hands.battle.view.stage.log]


def test_the_position_exports_as_a_case(hands, position, home, library):
    battle = position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY, extra=PLANET)
    hands.tap("a", (10, 15))
    hands.press("Menu", "Referee mode", "Export case")
    (path,) = (home / "cases").iterdir()
    assert isinstance(hands.app.scene, Message)
    assert str(path) in hands.app.scene.text
    assert run_case(path, library).battle.state.ships == battle.state.ships


def test_a_carrier_launches_all_its_ships_in_one_order(hands, position):
    cargo = [f'id="f{n}", player=1, spec="d4", aboard="c"' for n in range(4)]
    battle = position('id="c", player=1, spec="d8 carrier", at=[10,10]', *cargo, FAR_ENEMY)
    hands.tap("c")
    hands.press("Launch all")
    hands.tap((16, 10))
    assert all(math.dist(battle.state.ship(f"f{n}").at, (16, 10)) < 1 for n in range(4))
    assert sent(battle) == ["moved"] * 4


def test_firing_at_will_spreads_the_shots_and_risks_no_friend(hands, position):
    ships = [f'id="s{n}", player=1, spec="d20 elite", at=[10,{6 + 3 * n}]' for n in range(3)]
    targets = [f'id="t{n}", player=2, spec="d4", at=[16,{8 + 2 * n}]' for n in range(2)]
    pair = [
        'id="h", player=2, spec="d4", at=[13,9]',
        'id="b", player=1, spec="d4 boarding", at=[13,9.8], attached_to="h"',
    ]
    battle = position(*ships, *targets, *pair)
    hands.key("l")
    hands.press("Fire at will")
    assert {event.target for event in battle.log if event.event == "attack_made"} == {"t0", "t1"}


def test_space_never_gives_an_order(hands, position):
    battle = position('id="a", player=1, spec="d4", at=[10,10]', 'id="b", player=2, spec="d10", at=[16,10]')
    hands.key("n", "t", "space")
    assert sent(battle) == []


def test_a_cancelled_die_leaves_the_same_order_lined_up(hands, position):
    position('id="a", player=1, spec="d6 ram", at=[10,10]', 'id="b", player=2, spec="d6", at=[16,10]')
    hands.press("Menu", "Referee mode", "Dice by hand")
    hands.key("n", "r", "t", "return", "escape")
    assert hands.battle.pointing.intent.card.title == "Ram b"


def test_cancelling_the_computer_s_die_stops_asking(hands, position):
    battle = position(
        'id="a", player=1, spec="d20", at=[10,10]',
        'id="b", player=2, spec="d4", at=[14,10]',
        extra="[victory]\nrounds=3",
    )
    hands.press("Menu", "Referee mode", "Dice by hand", "Hand this turn to the computer")
    hands.wait_until(lambda: hands.app.scene.is_overlay)
    hands.press("Cancel")
    hands.settle()
    assert "contested" in sent(battle)


def test_the_referee_is_asked_before_ending_the_battle(hands, position):
    battle = position('id="a", player=1, spec="d6", at=[10,5]', FAR_ENEMY, extra="[victory]")
    hands.press("Menu", "Referee mode", "Damage")
    hands.tap("z")
    assert sent(battle) == []
    hands.press("Do it")
    assert battle.outcome.winner == 1


def test_a_squadron_trades_its_moves_only_when_nothing_else_reaches(hands, position):
    ships = [f'id="s{n}", player=1, spec="d4", at=[{x},{y}]' for n, (x, y) in enumerate([(10, 10), (12, 12)])]
    position(
        *ships,
        'id="near", player=2, spec="d4", at=[19,12]',
        'id="far", player=2, spec="d4", at=[12,22]',
        factions=("kyklos", "none"),
    )
    hands.key("l")
    for target, trades in (("near", False), ("far", True)):
        hands.hover(target)
        intent = hands.battle.pointing.intent
        assert [shooter.id for shooter, *_ in intent.aims] == ["s1"]
        assert any("gives up" in text for text, _ in intent.card.notes) == trades


def test_the_log_sums_up_a_long_run_of_moves(hands, position):
    ships = [f'id="s{n:02}", player=1, spec="d{4 + 2 * (n == 0)}", at=[10,{2 + n}]' for n in range(26)]
    position(*ships, FAR_ENEMY)
    hands.key("l")
    hands.press("d4")
    hands.tap((40, 15))
    assert [line.text for line in hands.battle.view.stage.log[-2:]][1] == "5 more ships move."


def test_a_squadron_does_not_spend_its_moves_on_going_nowhere(hands, position):
    ships = 'id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=1, spec="d6", at=[10,14]'
    battle = position(*ships, FAR_ENEMY)
    hands.key("l", "return")
    assert (sent(battle), hands.app.toast_text) == ([], "Point where they should go.")
    assert hands.control("Fire at will").tip == "None of them has a shot from here."
    hands.key("right", "return")
    assert sent(battle) == ["moved", "moved"]


def test_the_foot_of_the_screen_says_when_the_fleet_is_done(hands, position):
    position('id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=2, spec="d12 elite", at=[16,10]')
    hands.tap("a", (10, 12))
    hands.key("escape")
    assert hands.battle.commander.tool.hint.startswith("Every ship has moved.")
    hands.tap("a", "b")
    assert hands.battle.commander.tool.hint == "Every ship has acted. End the turn."


def test_a_base_that_overhangs_its_zone_slides_inside(hands, library):
    session = Session.start(Draft(library).setup(), seed=1)
    state = session.battle.state
    hands.app.change_settings(animation="off")
    hands.app.push(BattleScreen(hands.app, session))
    hands.settle()
    (zone,) = zones_of(state.setup.table, state.progress.to_act)
    left, top, right, bottom = zone.bounds
    for at in ((left + 0.1, 12), (right - 0.1, 24), (right + 0.5, top), (left - 0.5, bottom)):
        key = hands.battle.commander.tool.ship.id
        hands.tap(at)
        ship = session.battle.state.ship(key)
        assert ship.on_table
        assert zone.depth(ship.at) == pytest.approx(ship.radius)
        assert math.dist(ship.at, at) < 2 * ship.radius + 0.5
    hands.tap(state.setup.table.centre)
    assert hands.app.toast_text == "The whole base must be inside your deployment zone."


def test_the_table_does_not_point_where_the_mouse_was_before_a_dialog(hands, position):
    position('id="a", player=1, spec="d6", at=[10,10]', FAR_ENEMY)
    hands.tap("a")
    hands.hover((14, 10))
    assert hands.battle.pointing.intent.ghosts
    hands.key("f1")
    hands.move((5, 5))
    hands.key("escape")
    assert hands.app.scene is hands.battle
    assert hands.battle.pointing.intent is None
