"""Choosing who takes a seat."""

from collections.abc import Callable

from pygame import FRect

from game.battle.model.setup import Computer
from game.ui.kit import widgets
from game.ui.kit.gui import Gui

_PLAYERS: dict[Computer | None, tuple[str, str]] = {
    None: ("Human", "A person at this screen. Step on for a computer player."),
    "cadet": ("Computer: cadet", "A forgiving opponent."),
    "captain": ("Computer: captain", "A sound opponent."),
    "admiral": ("Computer: admiral", "The strongest opponent."),
    "greedy": ("Computer: greedy", "A yardstick: it closes on the nearest enemy and takes the best shot."),
    "random": ("Computer: random", "A yardstick: it gives legal orders at random."),
}


def player_choice(
    gui: Gui, rect: FRect, number: int, value: Computer | None, change: Callable[[Computer | None], object]
) -> None:
    options = [(level, name) for level, (name, _) in _PLAYERS.items()]
    widgets.choice(gui, rect, f"Player {number}", options, value, change, tip=_PLAYERS[value][1])
