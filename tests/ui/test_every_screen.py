"""What must hold on every screen of the tour."""

from itertools import combinations
from random import Random

import pygame
import pytest
from screen_tour.screens import SCREENS

from game.ui.battle.screen import BattleScreen
from game.ui.shell.keys import ACTIONS
from tests.sweeps import sweep

KEYS = [key for _, key in ACTIONS.values() if key != "f11"] + [
    "return",
    "space",
    "tab",
    "escape",
    "page down",
    "1",
    "backspace",
]
SIZES = [(1280, 720), (1366, 697), (1281, 1000), (1920, 1080), (1900, 721)]
LAPTOPS = [(1152, 648), (1366, 697), (1920, 974)]
"""The smallest window, and what the bars leave of 1366 × 768, and of 1080p at 150%."""
TEXTS = ["USS <Nova>", "Zoë", "&amp;", "%{x}", "\u200b", "W" * 80, "艦隊", "🚀", "a\x01b"]
SLOW_TO_REACH = {
    *("armada", "four-players", "result-for-four", "result", "adventures-with-veterans", "hint"),
    *(f"base-{name}" for name in ("debrief", "record", "infirmary", "wall", "sequel")),
    *(f"campaign-{name}" for name in ("map", "for-four", "muster", "aftermath", "finale", "chronicle")),
}
ONE_OF_EACH_KIND = {
    *("main-menu", "custom-battle", "scenarios", "fleet-builder", "saves", "settings", "mods", "replay"),
    *("deployment", "aiming", "squadron", "referee", "pause", "lesson", "saturn-agent"),
    *("campaign-setup", "campaign-first-turn", "campaign-yard", "chain-muster"),
    *("base-recruits", "base-stores"),
    *("lan-game", "lan-lobby", "lan-guest", "lan-players"),
    *("roster", "agent-person", "adventures", "agent-scene", "agent-exploring", "agent-fight", "agent-pack"),
}

pytestmark = pytest.mark.usefixtures("fixed_dice")


def check_layout(driver):
    driver.app.draw()
    gui = driver.app.scene.gui
    assert gui.paint.cut_text == []
    placed = [control for control in gui.controls if control.scroll is None]
    assert [control.key for control in placed if not gui.paint.bounds.contains(control.rect)] == []
    stops = [control for control in placed if control.focusable]
    assert [
        (a.key, b.key) for a, b in combinations(stops, 2) if a.rect.inflate(-1, -1).colliderect(b.rect)
    ] == []
    keys = [control.key for control in gui.controls]
    assert len(set(keys)) == len(keys)


def check_layout_at_every_scale(driver, is_long):
    check_layout(driver)
    if is_long:
        driver.app.change_settings(interface_scale=200)
        for size in LAPTOPS:
            driver.resize(size)
            check_layout(driver)
    driver.resize((1920, 1080))
    for scale in (100, 150):
        driver.app.change_settings(interface_scale=scale)
        assert driver.app.scale == scale / 100
        check_layout(driver)
    driver.resize((1280, 720))


def fumble(driver, chance):
    width, height = driver.app.window.size
    anywhere = [(chance.randrange(-5, width + 5), chance.randrange(-5, height + 5)) for _ in range(2)]
    scene, roll = driver.app.scene, chance.random()
    if scene.gui.editor and roll < 0.6:
        driver.type(chance.choice(TEXTS))
    elif roll < 0.3 and scene.gui.controls:
        x, y = chance.choice(scene.gui.controls).rect.center
        driver.click((round(x * driver.app.scale), round(y * driver.app.scale)))
    elif roll < 0.5 and isinstance(scene, BattleScreen):
        driver.tap(chance.choice(scene.controller.state.ships).id)
    elif roll < 0.6:
        driver.click(anywhere[0])
    elif roll < 0.68:
        driver.drag(*anywhere, button=chance.randint(1, 3))
    elif roll < 0.72:
        driver.post(chance.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), pos=anywhere[0], button=1)
    elif roll < 0.77:
        driver.wheel(chance.choice([-9, -1, 1, 2]))
    elif roll < 0.79:
        driver.resize(chance.choice(SIZES))
    else:
        driver.key(chance.choice(KEYS), shift=chance.random() < 0.2)
    driver.wait(chance.choice([0, 0.1, 0.6]))


def fumble_about(driver, name, seed, count):
    chance = Random(f"{name} {seed}")
    for _ in range(count):
        driver.app.running = True
        driver.app.draw()
        fumble(driver, chance)
        scene = driver.app.scene
        if isinstance(scene, BattleScreen) and not scene.view.playback.is_behind:
            assert scene.view.playback.state == scene.controller.state


@pytest.mark.parametrize("is_long", sweep([False, True], [False]))
@pytest.mark.parametrize("name", sweep(SCREENS, SCREENS.keys() - SLOW_TO_REACH))
def test_nothing_is_clipped_and_random_clicks_keys_and_resizes_break_nothing(
    driver, name, is_long, monkeypatch
):
    monkeypatch.setattr("game.ui.shell.desktop.show", lambda _: None)
    SCREENS[name](driver)
    check_layout_at_every_scale(driver, is_long)
    count = 60 if is_long else 12 * (name in ONE_OF_EACH_KIND)
    fumble_about(driver, name, seed=count, count=count)
