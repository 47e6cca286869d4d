"""What must hold on every screen of the tour."""

from itertools import combinations
from random import Random

import pygame
import pytest
from tour.stops import STOPS

from game.ui.battle.screen import BattleScreen
from game.ui.keys import ACTIONS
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
SIZES = [(1280, 720), (1366, 768), (1281, 1000), (1920, 1080), (1900, 721)]
TEXTS = ["USS <Nova>", "Zoë", "&amp;", "%{x}", "\u200b", "W" * 80, "艦隊", "🚀", "a\x01b"]
SLOW_TO_REACH = {"armada", "four-players", "result-for-four", "result", "adventures-with-veterans", "hint"}
ONE_OF_EACH_KIND = {
    *("main-menu", "custom-battle", "scenarios", "fleet-builder", "saves", "settings", "mods", "replay"),
    *("deployment", "aiming", "squadron", "referee", "pause", "lesson", "saturn-agent"),
    *("lan-game", "lan-lobby", "lan-guest", "lan-players"),
    *("roster", "agent-person", "adventures", "agent-scene", "agent-exploring", "agent-fight", "agent-pack"),
}

pytestmark = pytest.mark.usefixtures("fixed_dice")


def check_layout(hands):
    hands.app.draw()
    gui = hands.app.scene.gui
    assert gui.paint.cut_text == []
    placed = [control for control in gui.controls if control.scroll is None]
    assert [control.key for control in placed if not gui.paint.bounds.contains(control.rect)] == []
    stops = [control for control in placed if control.focusable]
    assert [
        (a.key, b.key) for a, b in combinations(stops, 2) if a.rect.inflate(-1, -1).colliderect(b.rect)
    ] == []
    keys = [control.key for control in gui.controls]
    assert len(set(keys)) == len(keys)


def check_layout_at_every_scale(hands):
    check_layout(hands)
    hands.resize((1920, 1080))
    for scale in (100, 150):
        hands.app.change_settings(interface_scale=scale)
        assert hands.app.scale == scale / 100
        check_layout(hands)
    hands.resize((1280, 720))


def fumble(hands, chance):
    width, height = hands.app.window.size
    anywhere = [(chance.randrange(-5, width + 5), chance.randrange(-5, height + 5)) for _ in range(2)]
    scene, roll = hands.app.scene, chance.random()
    if scene.gui.editor and roll < 0.6:
        hands.type(chance.choice(TEXTS))
    elif roll < 0.3 and scene.gui.controls:
        x, y = chance.choice(scene.gui.controls).rect.center
        hands.click((round(x * hands.app.scale), round(y * hands.app.scale)))
    elif roll < 0.5 and isinstance(scene, BattleScreen):
        hands.tap(chance.choice(scene.commander.state.ships).id)
    elif roll < 0.6:
        hands.click(anywhere[0])
    elif roll < 0.68:
        hands.drag(*anywhere, button=chance.randint(1, 3))
    elif roll < 0.72:
        hands.post(chance.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), pos=anywhere[0], button=1)
    elif roll < 0.77:
        hands.wheel(chance.choice([-9, -1, 1, 2]))
    elif roll < 0.79:
        hands.resize(chance.choice(SIZES))
    else:
        hands.key(chance.choice(KEYS), shift=chance.random() < 0.2)
    hands.wait(chance.choice([0, 0.1, 0.6]))


def fumble_about(hands, name, seed, count):
    chance = Random(f"{name} {seed}")
    for _ in range(count):
        hands.app.running = True
        hands.app.draw()
        fumble(hands, chance)
        scene = hands.app.scene
        if isinstance(scene, BattleScreen) and not scene.view.stage.is_behind:
            assert scene.view.stage.state == scene.commander.state


@pytest.mark.parametrize("is_long", sweep([False, True], [False]))
@pytest.mark.parametrize("name", sweep(STOPS, STOPS.keys() - SLOW_TO_REACH))
def test_nothing_is_clipped_and_random_clicks_keys_and_resizes_break_nothing(
    hands, name, is_long, monkeypatch
):
    monkeypatch.setattr("webbrowser.open", lambda _: True)
    STOPS[name](hands)
    check_layout_at_every_scale(hands)
    count = 60 if is_long else 12 * (name in ONE_OF_EACH_KIND)
    fumble_about(hands, name, seed=count, count=count)
