"""From a photo to a miniature in a fleet."""

import time
from functools import cache
from pathlib import Path
from random import Random

import pygame
from photo_study.photos import brick_ship, simulated_photo

from game.storage.atomic import write_atomically
from game.storage.folders import user_folder
from screen_tour.input_driver import InputDriver


@cache
def _photo() -> bytes:
    return simulated_photo(1, 800, model=brick_ship(Random(0))).file()


def write_photo(name: str = "red_kite.jpg") -> Path:
    write_atomically(path := user_folder() / name, _photo())
    return path


def await_work(driver: InputDriver) -> None:
    """It is done on a thread, so real time must pass."""
    driver.app.draw()
    while driver.app.scene.is_moving:
        time.sleep(0.005)
        driver.app.advance(0)


def drop(driver: InputDriver, path: Path) -> None:
    driver.post(pygame.DROPFILE, file=str(path))
    await_work(driver)


def no_miniatures(driver: InputDriver) -> None:
    driver.press("Fleet builder", "Your miniatures")


def photo_picker(driver: InputDriver) -> None:
    no_miniatures(driver)
    driver.press("Choose a photo")


def miniature_editor(driver: InputDriver) -> None:
    no_miniatures(driver)
    drop(driver, write_photo())


def fleet_offer(driver: InputDriver) -> None:
    miniature_editor(driver)
    driver.press("Save")


def miniatures(driver: InputDriver) -> None:
    fleet_offer(driver)
    driver.press("Not now")


VISITS = (no_miniatures, photo_picker, miniature_editor, fleet_offer, miniatures)
