"""Close-ups, wrecks, volleys, call-outs and the replay of the other side, all in frame time."""

from itertools import combinations

import pygame
import pytest
from benchmarks.battles import melee
from screen_tour.positions import engagement

from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.battle.model import commands as cmd
from game.battle.model.events import AttackMade
from game.battle.preview.squadron import fire_at_will
from game.core.dice import ScriptedDice
from game.session.session import Session
from game.ui.battle.replay import ReplayScreen
from game.ui.battle.screen import BattleScreen
from game.ui.battle.table.call_outs import Beside
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.volley import Volley
from game.ui.battle.table.wrecks import BreakUp

FRAME = 1 / 30
WIN, LOSE = (8, 1, 1, 1), (1, 6)
MOMENTS = {
    "ram": [(cmd.Ram(ship="a", target="b"), WIN)],
    "explosion": [(cmd.Fire(ship="a", target="b"), WIN)],
    "capture": [(cmd.Attach(ship="a", target="b"), ()), (cmd.Board(ship="a", target="b"), WIN)],
}
"""By the sound that goes with each."""


def ship(name, player, spec, at):
    return f'id = "{name}", player = {player}, spec = "{spec}", at = {list(at)}, heading = 0'


@pytest.fixture
def duel(driver, position):
    def duel(*others, target="d6"):
        ships = ship("a", 1, "d8 ram boarding", (10, 10)), ship("b", 2, target, (13, 10))
        battle = position(*ships, ship("c", 2, "d6", (40, 30)), *others)
        driver.app.change_settings(animation="normal")
        driver.battle.resume()
        driver.app.draw()
        return battle

    return duel


def give(driver, *orders):
    for command, faces in orders:
        driver.battle.view.playback.show(driver.battle.session.battle.send(command, ScriptedDice(faces)))
    driver.battle.controller.refresh()


def watch(driver, look=lambda: None):
    """What `look` returns in each frame, until the table is still."""
    seen = []
    while driver.battle.view.playback.is_moving:
        driver.app.advance(FRAME)
        seen.append(look())
        assert len(seen) < 900
    return seen


def view_of(driver):
    return driver.battle.view.camera.centre, driver.battle.view.camera.ppi


@pytest.mark.parametrize("sound", MOMENTS)
def test_a_moment_has_a_close_up_and_the_view_comes_back(driver, sound, duel, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.app.audio, "play", heard.append)
    battle, own = duel(), view_of(driver)
    give(driver, *MOMENTS[sound])
    camera = driver.battle.view.camera
    seen = watch(driver, lambda: driver.app.draw() or (camera.ppi, camera.sees((13, 10))))
    assert max(seen)[0] > 3 * own[1]
    assert all(is_in_view for _, is_in_view in seen)
    assert view_of(driver) == own
    assert driver.battle.view.playback.state == battle.state
    assert sound in heard


def test_a_routine_shot_is_quick_and_leaves_the_camera_alone(driver, duel):
    duel()
    own, playback = view_of(driver), driver.battle.view.playback
    give(driver, (cmd.Fire(ship="a", target="b"), LOSE))
    seen = watch(driver, lambda: (view_of(driver), playback.is_behind))
    assert {view for view, _ in seen} == {own}
    assert 0 < sum(is_behind for _, is_behind in seen) * FRAME < 1.1


@pytest.mark.parametrize("sound", MOMENTS)
def test_reduced_motion_has_no_close_up_or_shake(driver, duel, sound):
    duel()
    driver.app.change_settings(reduced_motion=True)
    driver.battle.resume()
    own, playback = view_of(driver), driver.battle.view.playback
    give(driver, *MOMENTS[sound])
    seen = watch(driver, lambda: (view_of(driver), playback.shake, *playback.effects.showing(BreakUp)))
    assert set(seen) == {(own, 0)}


@pytest.mark.parametrize("seconds", [0.5, 1.5, 2.4])
def test_a_click_during_a_close_up_only_skips_it(driver, duel, seconds):
    battle, own = duel(ship("d", 1, "d6", (10, 14))), view_of(driver)
    give(driver, *MOMENTS["ram"])
    driver.battle.controller.select("d")
    driver.wait(seconds)
    assert view_of(driver) != own
    steps = len(battle.log.steps)
    driver.click((300, 300))
    assert (view_of(driver), len(battle.log.steps)) == (own, steps)
    assert not driver.battle.view.playback.is_moving


def test_a_big_battle_has_one_close_up_in_a_turn(driver, duel):
    crowd = [ship(f"x{n}", 1, "d4", (2 + 1.5 * n, 34)) for n in range(26)]
    duel(ship("d", 1, "d8", (10, 14)), ship("e", 2, "d6", (13, 14)), *crowd)
    close_ups = driver.battle.view.playback.close_ups
    give(driver, (cmd.Fire(ship="a", target="b"), WIN))
    assert any(watch(driver, lambda: close_ups.is_on))
    give(driver, (cmd.Fire(ship="d", target="e"), WIN))
    assert not any(watch(driver, lambda: close_ups.is_on))


def far_move(driver, duel):
    """Player 1 looks closely at their own ship, and the other side moves far from it."""
    duel()
    view = driver.battle.view
    view.playback.people = [1]
    driver.battle.update = view.playback.update
    view.camera.frame([(10, 10)], 6)
    own = view_of(driver)
    give(driver, (cmd.End(), ()), (cmd.Move(ship="c", to=(38, 30)), ()))
    return view.camera, own


def test_the_camera_follows_the_other_side_and_gives_the_view_back(driver, duel):
    camera, own = far_move(driver, duel)
    driver.wait(0.6)
    assert camera.sees((38, 30))
    assert not camera.sees((45, 30))
    assert camera.ppi == own[1]
    give(driver, (cmd.End(), ()))
    driver.wait(0.6)
    assert view_of(driver) == own


def test_a_player_who_moves_the_camera_keeps_it(driver, duel):
    far_move(driver, duel)
    driver.wait(0.1)
    driver.drag((300, 300), (340, 300), pygame.BUTTON_MIDDLE)
    chosen = view_of(driver)
    give(driver, (cmd.Move(ship="b", to=(13, 6)), ()), (cmd.End(), ()))
    assert set(watch(driver, lambda: view_of(driver))) == {chosen}


def patch(driver, at):
    screen = driver.app.scene
    window, (x, y) = driver.look(), screen.view.camera.to_screen(at)
    return pygame.surfarray.array3d(window.subsurface(x - 16, y - 16, 32, 32)).astype(int)


def test_a_wreck_is_dim_and_is_there_again_after_undo_loading_and_seeking(driver, duel):
    battle = duel(ship("d", 1, "d6", (10, 24)))
    whole = patch(driver, (13, 10))
    give(driver, *MOMENTS["explosion"])
    watch(driver)
    wreck = patch(driver, (13, 10))
    assert 60 < wreck.max() < 0.7 * whole.max()

    give(driver, (cmd.Move(ship="d", to=(11, 24)), ()))
    driver.key("z", "escape")
    driver.app.scenes[:] = driver.app.scenes[:2]
    assert (patch(driver, (13, 10)) == wreck).all()
    driver.app.push(BattleScreen(driver.app, Session([Battle(battle.setup, 0, battle.log.steps)])))
    assert (patch(driver, (13, 10)) == wreck).all()
    driver.app.push(replay := ReplayScreen(driver.app, battle))
    replay.go_to(len(battle.log.steps))
    assert (patch(driver, (13, 10)) == wreck).all()


@pytest.mark.parametrize("at", [(11.4, 10), (10, 11.4), (11, 9)])
@pytest.mark.parametrize("corner", [(0, 0), (-9.2, -8.2)])
def test_dice_and_words_keep_off_the_ships_and_each_other(driver, position, monkeypatch, at, corner):
    places = [(x + corner[0], y + corner[1]) for x, y in ((10, 10), at)]
    battle = position(ship("a", 1, "d8", places[0]), ship("b", 2, "d6 elite", places[1]))
    driver.app.change_settings(animation="normal")
    driver.battle.resume()
    boxes, place, most = [], Beside.place, 0
    monkeypatch.setattr(Beside, "place", lambda *given: boxes.append(place(*given)) or boxes[-1])
    give(driver, (cmd.Fire(ship="a", target="b"), WIN))
    camera = driver.battle.view.camera
    for _ in range(45):
        boxes.clear()
        driver.app.advance(FRAME)
        driver.app.draw()
        bases = [
            pygame.FRect(0, 0, *[2 * each.radius * camera.zoom] * 2).move_to(center=camera.to_points(each.at))
            for each in battle.state.ships
        ]
        assert all(box.collidelist(bases) < 0 and camera.viewport.contains(box) for box in boxes)
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
        most = max(most, len(boxes))
    assert most == 3


def open_melee(driver, library):
    battle = melee(library, 240)
    setup = battle.setup.with_seat(1, computer=None).with_seat(2, computer=None)
    driver.app.push(BattleScreen(driver.app, Session([Battle(setup, 1, battle.log.steps)])))
    driver.settle()
    driver.app.draw()
    return driver.battle.session.battle


def test_a_hundred_shots_are_one_volley_of_under_two_seconds(driver, library, no_ground):
    battle, playback = open_melee(driver, library), driver.battle.view.playback
    own, before = view_of(driver), len(battle.log.steps)
    shots = fire_at_will(battle.state, battle.state.ships_of(battle.state.progress.to_act))
    driver.battle.controller.send(*shots)
    assert len(battle.log.steps) - before >= 100
    seen = watch(driver, lambda: driver.app.draw() or (view_of(driver), playback.is_resting))
    assert 0.8 < sum(not is_resting for _, is_resting in seen) * FRAME < 2
    assert {view for view, _ in seen} == {own}
    assert playback.state == battle.state
    assert not playback.effects.poses


def test_a_computers_armada_fires_one_volley(driver, library, monkeypatch):
    monkeypatch.setattr("game.ui.battle.computer._THINKING_SECONDS", 60)
    battle, playback, volleys = open_melee(driver, library), driver.battle.view.playback, []
    begin = Volley.__init__
    monkeypatch.setattr(Volley, "__init__", lambda *given: volleys.append(given[1]) or begin(*given))
    driver.key("o")
    seconds = sum(watch(driver, lambda: not playback.is_resting)) * FRAME
    assert len(volleys) == 1
    assert sum(isinstance(event, AttackMade) for event in volleys[0]) > 50
    assert seconds < 2.2
    assert playback.state == battle.state
    assert not playback.effects.poses


@pytest.fixture
def labels(monkeypatch):
    texts = []
    monkeypatch.setattr(Pen, "label_later", lambda _, text, *rest, **options: texts.append(text))
    return texts


def other_side_plays(driver, duel):
    battle = duel(ship("d", 1, "d8", (10, 14)), ship("e", 2, "d6 elite", (13, 14)))
    orders = (cmd.Move(ship="d", to=(9, 15)), ()), (cmd.Fire(ship="d", target="e"), WIN)
    give(driver, *orders, *MOMENTS["explosion"], (cmd.End(), ()))
    watch(driver)
    return battle


def test_the_table_shows_what_the_other_side_did_until_an_order_is_given(driver, duel, labels):
    battle = other_side_plays(driver, duel)
    news = {"Hit", f"{battle.state.ship('b').name} destroyed"}

    def shown():
        labels.clear()
        driver.battle.controller.select()
        driver.app.draw()
        return news & set(labels)

    assert shown() == news
    give(driver, (cmd.Move(ship="c", to=(38, 30)), ()))
    watch(driver)
    assert not shown()
    driver.key("z")
    assert shown() == news
    driver.wait(3)
    assert shown() == news
    driver.wait(4)
    assert not shown()


@pytest.mark.parametrize("animation", ["normal", "off"])
def test_one_key_replays_the_other_side_and_changes_nothing(driver, duel, animation):
    battle, playback = other_side_plays(driver, duel), driver.battle.view.playback
    give(driver, (cmd.Move(ship="c", to=(38, 30)), ()))
    watch(driver)
    driver.app.change_settings(animation=animation)
    driver.battle.resume()
    steps, log = list(battle.log.steps), list(playback.log)
    driver.key("backspace")
    assert (playback.state.ship("d").at, playback.state.ship("b").on_table) == ((10, 14), True)
    assert any(watch(driver, lambda: playback.effects.showing(BreakUp)))
    assert (battle.log.steps, playback.log, playback.state) == (steps, log, battle.state)


@pytest.mark.parametrize("skips", [False, True])
def test_what_happens_during_a_replay_is_shown_after_it(driver, duel, skips):
    battle, playback = other_side_plays(driver, duel), driver.battle.view.playback
    driver.key("backspace")
    driver.wait(0.6)
    give(driver, (cmd.Move(ship="c", to=(38, 30)), ()))
    if skips:
        driver.key("space")
        assert not playback.is_moving
    watch(driver)
    assert playback.state == battle.state
    assert playback.recap.history == list(battle.log)


@pytest.mark.parametrize(
    "factions", [("rowanian", "glyphpath"), ("krybix", "gnarian"), ("cygnan", "asenite")]
)
def test_whole_turns_of_any_orders_end_with_every_ship_in_its_place(driver, library, no_ground, factions):
    battle, player = engagement(library, *factions).battle, make_player("random", 1)
    setup = battle.setup.with_seat(1, computer=None).with_seat(2, computer=None)
    battle = Battle(setup, 1, battle.log.steps)
    driver.app.push(BattleScreen(driver.app, Session([battle])))
    playback = driver.battle.view.playback
    driver.battle.update = playback.update
    while not battle.outcome and battle.state.progress.round < 5:
        acting = battle.state.progress.to_act
        while not battle.outcome and battle.state.progress.to_act == acting:
            playback.show(battle.send(player.choose(battle.state)))
        while playback.is_moving:
            driver.app.advance(0.15)
            driver.app.draw()
        assert playback.state == battle.state
        assert not playback.effects.poses
