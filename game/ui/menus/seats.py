"""Choosing who takes a seat."""

from collections.abc import Callable

from pygame import FRect

from game.battle.model.setup import Computer, Setup
from game.packs.schema import MAX_NAME_LENGTH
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


def named_for_factions(setup: Setup) -> Setup:
    """Where one person plays the computer, a seat that nobody has named takes its faction's name."""
    if sum(not seat.computer for seat in setup.seats) > 1:
        return setup
    for player in sorted(setup.players, key=lambda each: bool(setup.seat(each).computer)):
        seat, taken = setup.seat(player), {each.name for each in setup.seats}
        if seat.name == f"Player {player}":
            name = (
                seat.faction.name
                if seat.faction.name not in taken
                else f"{seat.faction.name[: MAX_NAME_LENGTH - 2]} {player}"
            )
            setup = setup.with_seat(player, name=seat.name if name in taken else name)
    return setup
