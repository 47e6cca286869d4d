"""Play Clashes between computers until a ram destroys a large ship, and film it as a looping WebP."""

import argparse
import math
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.battle.ai.players import make_player
from game.battle.game import Battle, Step
from game.battle.model import events as ev
from game.battle.model.commands import Command
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.library.library import Library
from game.session.session import Session
from game.ui.battle.screen import BattleScreen
from game.ui.screens import Screens
from game.ui.shell.main_loop import MainLoop
from screen_tour.input_driver import InputDriver
from screen_tour.positions import draft_of

_FILE = Path(__file__).resolve().parents[2] / "docs" / "images" / "ram.webp"
_WINDOW = (1280, 720)
_WIDTH = 880
"""Pixels: that of a README on GitHub."""
_FRAME_MS = 33
_OPENING_MS, _CLOSING_MS, _FADING_FRAMES = 700, 900, 4
_MOST_GAMES = 40
_LEAST_DIE = 8
_LEAST_RUN, _CLEAR_SPACE = 4, 2.8
"""Inches."""


def clash_between(library: Library, *factions: str) -> Setup:
    draft = draft_of(library, *factions)
    draft.start_from(library.scenario("clash"))
    for index, faction in enumerate(factions):
        draft.change_seat(index, faction=library.faction(faction), name=library.faction(faction).name)
    return draft.setup()


def find(setup: Setup, seed: int, is_wanted: Callable[[BattleState, Step], bool]) -> tuple[Battle, Command]:
    """A battle as it stood just before the step, and the command. `is_wanted` gets the state after it."""
    for game in range(seed, seed + _MOST_GAMES):
        battle, player = Battle.start(setup, game), make_player("captain", game)
        while not battle.outcome:
            step = battle.send(command := player.choose(battle.state))
            if is_wanted(battle.state, step):
                people = setup.with_seat(1, computer=None).with_seat(2, computer=None)
                return Battle(people, game, battle.log.steps[:-1]), command
    raise LookupError(f"it did not happen in {_MOST_GAMES} games")


def _is_great_ram() -> Callable[[BattleState, Step], bool]:
    places: dict[str, tuple[float, float]] = {}

    def is_great(state: BattleState, step: Step) -> bool:
        before = dict(places)
        places.update((ship.id, ship.at) for ship in state.ships)
        ram = next((each for each in step if isinstance(each, ev.AttackMade) and each.kind == "ram"), None)
        if ram is None or state.progress.outcome:
            return False
        ship, target = state.ship(ram.ship), state.ship(ram.target)
        return (
            ship.on_table
            and target.where == "destroyed"
            and min(ship.spec.die, target.spec.die) >= _LEAST_DIE
            and all(
                math.dist(other.at, target.at) > _CLEAR_SPACE
                for other in state.ships
                if other.id not in (ship.id, target.id)
            )
            and math.dist(before[ship.id], target.at) >= _LEAST_RUN
        )

    return is_great


def film(driver: InputDriver, seconds: float = _FRAME_MS / 1000) -> Iterator[Image.Image]:
    """Until the table is still."""
    while True:
        window = driver.look()
        yield Image.frombytes("RGB", window.size, pygame.image.tobytes(window, "RGB"))
        if not driver.battle.view.playback.is_moving:
            return
        driver.app.advance(seconds)


def open_table(library: Library, battle: Battle, size: tuple[int, int] = _WINDOW) -> InputDriver:
    app = MainLoop(library, Screens, size)
    app.push(BattleScreen(app, Session([battle])))
    driver = InputDriver(app)
    driver.settle()
    return driver


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=_FILE)
    parser.add_argument("--factions", nargs=2, default=["asenite", "kyklos"], metavar="ID")
    parser.add_argument("--seed", type=int, default=1, help="of the first game to look through")
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    library = Library([])
    setup = clash_between(library, *arguments.factions)
    battle, ram = find(setup, arguments.seed, _is_great_ram())
    with tempfile.TemporaryDirectory() as home:
        os.environ["ORTUS_HOME"] = home  # so that it has the usual settings, and leaves no save
        driver = open_table(library, battle)
        frames = list(film(driver))
        driver.battle.controller.send(ram)
        driver.app.advance(0)
        frames += film(driver)
    table = driver.battle.view.camera.viewport
    shape, box = (_WIDTH, _WIDTH * table.h // table.w), (*table.topleft, *table.bottomright)
    frames = [frame.resize(shape, Image.Resampling.LANCZOS, box) for frame in frames]
    times = [_OPENING_MS, *[_FRAME_MS] * (len(frames) - 2), _CLOSING_MS, *[2 * _FRAME_MS] * _FADING_FRAMES]
    frames += [
        Image.blend(frames[-1], frames[0], (step + 1) / (_FADING_FRAMES + 1))
        for step in range(_FADING_FRAMES)
    ]
    # Every frame is whole, since one that is patched from the last keeps faint traces of it.
    frames[0].save(
        arguments.file,
        save_all=True,
        append_images=frames[1:],
        duration=times,
        loop=0,
        quality=62,
        method=5,
        kmax=1,
    )
    size = arguments.file.stat().st_size / 1e6
    print(f"{arguments.file}: seed {battle.seed}, {sum(times) / 1000:.1f} s, {size:.1f} MB")
