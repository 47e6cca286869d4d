"""Moving and attacking in one click, the enemy's reach, squadrons' rams and boarders, and warnings."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pygame
import pytest
from screen_tour.clash import clash_setup

from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.battle.rules.order_of_play import waiting_ships
from game.core.plane import ahead, between
from game.session.session import Session
from game.ui.battle import marks
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme
from game.ui.shell.dialogs import Message
from tests.sweeps import sweep
from tests.ui.battle.test_orders import FAR_ENEMY, PLANET, chances, sent

pytestmark = pytest.mark.usefixtures("no_ground")

CLASH = 'options = { order_of_play = "alternating", stern_shots = true }\n'
A = 'id="a", player=1, spec="d6 elite", at=[10,10]'
B = 'id="b", player=1, spec="d6", at=[10,30]'
TOUGH = 'id="x", player=2, spec="d12 elite hardpoints=2", heading=180'
NEAR, FAR = f"{TOUGH}, at=[15,10]", f"{TOUGH}, at=[23,10]"
SHOT = ["moved", "attack_made", "contested"]


def intent(driver):
    return driver.battle.pointing.intent


def test_one_click_moves_to_the_ghost_and_fires(driver, position):
    battle = position(A, FAR)
    driver.tap("a")
    driver.hover("x")
    ghost = intent(driver).ghosts[0]
    assert (intent(driver).card.title, sent(battle)) == ("Move, then fire at x", [])
    driver.tap("x")
    assert (sent(battle)[:3], battle.state.ship("a").at) == (SHOT, ghost.at)


def test_one_click_moves_and_boards(driver, position):
    battle = position('id="a", player=1, spec="d6 boarding", at=[10,10]', f"{TOUGH}, at=[20,10]")
    driver.tap("a")
    driver.press("Board")
    driver.tap("x")
    assert sent(battle)[:4] == ["moved", "attached", "attack_made", "contested"]


def test_a_drag_from_the_target_chooses_the_spot_and_a_slip_does_nothing(driver, position):
    battle = position(A, FAR)
    driver.tap("a")
    x, y = driver.pixel_of("x")
    driver.drag((x, y), (x, y + 22))
    driver.drag((x, y), driver.pixel_of((10, 14)))
    assert (sent(battle), "its fire reaches" in driver.app.toast_text) == ([], True)
    driver.key("escape")
    driver.drag((x, y), driver.pixel_of((17, 12)))
    assert sent(battle)[:3] == SHOT
    assert battle.state.ship("a").at == pytest.approx((17, 12), abs=0.05)


def test_the_spot_and_the_heading_are_adjusted_by_keyboard(driver, position):
    battle = position(A, FAR)
    driver.key("n", "t")
    suggested = intent(driver).ghosts[0]
    driver.key("return", shift=True)
    driver.key("right", ".")
    ghost = intent(driver).ghosts[0]
    assert (ghost.at, sent(battle)) == (pytest.approx((suggested.at[0] + 1, suggested.at[1])), [])
    driver.key("return")
    moved = battle.state.ship("a")
    assert (sent(battle)[:3], moved.at, moved.heading) == (SHOT, ghost.at, ghost.heading)


def test_a_move_whose_dice_were_never_rolled_can_be_undone(driver, position):
    battle = position(A, FAR)
    driver.press("Menu", "Referee mode", "Dice by hand")
    driver.tap("a", "x")
    driver.key("escape", "z")
    assert (sent(battle), battle.state.ship("a").at) == ([], (10, 10))


@pytest.mark.parametrize("takes_it", [False, True])
def test_a_move_to_the_stern_is_offered_and_not_forced(driver, position, takes_it):
    battle = position(A, B, NEAR, extra=CLASH)
    driver.key("n", "t")
    assert intent(driver).card.notes[0][0].startswith("A move first makes it")
    if takes_it:
        driver.key("return", shift=True)
    driver.key("return")
    roll = next(event for event in battle.log if event.event == "contested")
    assert (bool(roll.attack.bonuses), "moved" in sent(battle)) == (takes_it, takes_it)


@pytest.mark.parametrize("keys", [["n"], ["n", "r"], ["n", "g"], ["l"], ["l", "r"], ["l", "g"]])
def test_no_card_says_cannot_after_an_attack(driver, position, keys):
    battle = position('id="a", player=1, spec="d6 elite hardpoints=1 ram boarding", at=[12,10]', B, NEAR)
    driver.key(*keys)
    driver.tap("x")
    driver.settle()
    assert "contested" in sent(battle)
    assert not (intent(driver).card and intent(driver).card.colour == theme.BAD)


def test_a_ship_that_has_fired_only_looks_at_enemies(driver, position):
    position(f'{A}, done=["attacked"]', NEAR)
    driver.tap("a")
    driver.hover("x")
    assert intent(driver).card.title == "x"


def test_a_ram_gives_each_fate_its_whole_chance(driver, position):
    position('id="a", player=1, spec="d4 ram", at=[10,10]', 'id="x", player=2, spec="d10", at=[15,10]')
    driver.key("n", "r", "t")
    # 2d4 beats a d10 in 4 of 10 throws, and ties in 1.
    assert chances(driver) == {
        "x is destroyed": Fraction(9, 10),
        "Your own a is destroyed": Fraction(1, 2),
        "Nothing happens": Fraction(1, 10),
    }


def test_the_ram_cone_is_labelled_and_no_reach_is_drawn_through_a_planet(driver, position, monkeypatch):
    position('id="a", player=1, spec="d10 ram", at=[10,10]', FAR_ENEMY, extra=PLANET)
    driver.tap("a")
    lines, labels = [], []
    monkeypatch.setattr(Pen, "line", lambda pen, path, *look: lines.append(path))
    monkeypatch.setattr(Pen, "_write", lambda pen, text, *look: labels.append(text))
    driver.app.draw()
    outlines = [line for line in lines if len(line) > 40]
    assert (len(outlines), any(text.startswith("Ram ") for text in labels)) == (3, True)
    assert not [(x, y) for line in outlines for x, y in line if x > 13 and abs(y - 10) < 0.5]


def test_a_key_and_a_button_shade_the_enemys_reach(driver, position):
    position(A, FAR, 'id="y", player=2, spec="d12", at=[40,30], done=["activated"]', extra=CLASH)

    def redness(at):
        driver.look()
        driver.settle()
        pixel = driver.pixel_of(at)
        driver.app.window.get_surface().fill(0)
        red, _, blue = pygame.transform.average_color(driver.look(), (*pixel, 12, 12))[:3]
        return red - blue

    places = (23, 16), (40, 24), (3, 33)
    assert [redness(at) for at in places] == [0, 0, 0]
    driver.key("u")
    sooner, later, safe = map(redness, places)
    assert sooner > 0 == safe > later
    driver.press("Enemy reach")
    assert redness(places[0]) == 0
    driver.hover("x")
    assert redness((23, 20)) > 0 == redness(places[1])


def test_a_squadron_rams_until_its_target_is_destroyed(driver, position):
    rams = [f'id="s{n}", player=1, spec="d10 elite ram", at=[10,{8 + 2 * n}]' for n in range(3)]
    battle = position(*rams, 'id="x", player=2, spec="d4 elite", at=[17,10]', FAR_ENEMY)
    driver.key("l")
    driver.press("Ram")
    driver.hover("x")
    assert intent(driver).card.title == "3 rams at x"
    driver.tap("x")
    assert [event.kind for event in battle.log if event.event == "attack_made"] == ["ram", "ram"]
    assert battle.state.ship("x").where == "destroyed"


@pytest.mark.parametrize(("faces", "tries"), [("441", 1), ("114" + "441", 2), ("114" * 3, 3)])
def test_a_squadron_boards_until_it_has_the_prize(driver, position, faces, tries):
    boats = [f'id="s{n}", player=1, spec="d4 boarding", at=[14,{8 + 2 * n}]' for n in range(3)]
    battle = position(*boats, 'id="x", player=2, spec="d4", at=[16,10]', FAR_ENEMY)
    driver.press("Menu", "Referee mode", "Dice by hand")
    driver.key("l", "g", "t")
    assert chances(driver)["x is captured"] == 1 - Fraction(15, 32) ** 3
    driver.key("return")
    for face in faces:
        driver.wait(0.1)
        driver.press(face)
    driver.settle()
    assert (sent(battle).count("attached"), driver.app.scene) == (tries, driver.battle)


def test_a_ship_that_has_done_nothing_is_warned_of_once(driver, position):
    battle = position(A, B, FAR_ENEMY, extra="round = 2\n")
    driver.app.change_settings(confirm_end_turn=True)
    driver.tap("a", (12, 10))
    driver.press("End turn")
    assert driver.app.scene.text == "b has done nothing."
    driver.press("End turn anyway", "End turn", "End turn anyway", "End turn")
    assert (battle.state.progress.round, driver.app.scene.text) == (3, "a has done nothing.")


def test_holding_or_ending_an_activation_asks_only_if_an_attack_is_left(driver, position):
    battle = position(A, B, NEAR, FAR_ENEMY, extra=CLASH)
    driver.app.change_settings(confirm_end_turn=True)
    driver.tap("a")
    driver.key("e")
    assert driver.app.scene.text == "a has done nothing, and can attack x."
    driver.press("Keep playing")
    driver.tap("b")
    driver.key("e")
    assert (isinstance(driver.app.scene, Message), battle.state.progress.to_act) == (False, 2)
    driver.tap("x", (16, 10))
    driver.key("e")
    assert driver.app.scene.text == "x can still attack a."
    driver.press("Done anyway")
    assert battle.state.progress.to_act == 1


@pytest.mark.parametrize("text", ["No ship has anything left to do.", "A long message. " * 12])
def test_a_message_keeps_off_the_table(driver, position, text):
    position(A, FAR)
    driver.app.toast(text)
    driver.app.draw()
    paint = driver.battle.gui.paint
    box = driver.battle.notice_box(paint, text)
    assert paint.bounds.contains(box)
    assert not paint.pixels(box).colliderect(driver.battle.view.camera.viewport)


@pytest.mark.parametrize("seed", sweep(range(6), range(1)))
def test_no_card_or_label_covers_the_decision(driver, monkeypatch, seed):
    battle, player = Battle.start(clash_setup(driver.app.library), seed), make_player("greedy", seed)
    while battle.state.progress.round < 2 + seed % 2:
        battle.send(player.choose(battle.state))
    driver.app.change_settings(animation="off")
    driver.app.open.game(Session([battle]))
    driver.settle()
    screen, state, dice, labels = driver.battle, battle.state, Random(seed), []
    camera, write = screen.view.camera, Pen._write
    monkeypatch.setattr(
        Pen, "_write", lambda pen, text, box, ink: (labels.append(box), write(pen, text, box, ink))
    )
    lines = marks.write_lines
    monkeypatch.setattr(
        marks, "write_lines", lambda pen, text, box, ink: (labels.append(box), lines(pen, text, box, ink))
    )
    ships, cards, others_covered = [ship for ship in state.ships if ship.on_table], 0, 0

    def is_covered(at, radius, boxes):
        rim = [camera.to_points(ahead(at, turn, radius)) for turn in range(0, 360, 30)]
        return any(box.collidepoint(point) for box in boxes for point in (camera.to_points(at), *rim))

    for mover in waiting_ships(state, state.progress.to_act)[:4]:
        screen.controller.select(mover.id)
        spots = [ahead(mover.at, dice.uniform(0, 360), dice.uniform(2, 7)) for _ in range(4)]
        for place in [ship.id for ship in ships if ship.side != mover.side] + list(
            filter(camera.sees, spots)
        ):
            driver.hover(place)
            labels.clear()
            driver.app.draw()
            shown, card = intent(driver), screen.card_place.box
            boxes, cards = labels + [card] * bool(card), cards + bool(card)
            areas = map(screen.gui.paint.pixels, boxes)
            assert not any(one.colliderect(other) for one, other in combinations(areas, 2))
            for ship in (mover, *(ship for aim in shown.aims for ship in aim[:2])):
                assert not is_covered(ship.at, ship.radius, boxes)
            assert not any(is_covered(ghost.at, mover.radius, boxes) for ghost in shown.ghosts)
            legs = [
                *zip(shown.path, shown.path[1:], strict=False),
                *((aim[0].at, aim[1].at) for aim in shown.aims),
            ]
            assert not any(
                is_covered(between(*leg, step / 12), 0, boxes) for leg in legs for step in range(13)
            )
            others_covered += any(is_covered(ship.at, ship.radius, boxes) for ship in ships)
    assert cards > 8
    assert others_covered <= cards / 10
