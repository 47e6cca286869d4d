"""The mods screen, with one mod that is sound, two that clash and one that is broken."""

from game.storage.atomic import write_atomically
from game.storage.mods import mods_folder
from screen_tour.input_driver import InputDriver

_RAIDERS = """name = "Void Raiders"
[ability]
name = "Cornered"
effects = [{ kind = "modifier", stat = "roll", amount = 1, when = { damaged = true } }]
[style]
family = "bladed"
hull = "#c96f3b"
"""
_FILES = {
    "raiders/pack.toml": 'name = "Rim Raiders"\nversion = "1.2"\ndescription = "Pirates, and a new hull."',
    "raiders/factions/raiders.toml": _RAIDERS,
    "raiders/classes/corvette.toml": 'die = "d5"\nname = "Corvette"\nmove = 9\nrange = 7\nradius = 0.45',
    "more-raiders/factions/raiders.toml": 'name = "Other Raiders"',
    "typos/factions/typist.toml": 'name = "Typist"\nlroe = "None."\n[style]\nhull = "red"',
}


def mods(driver: InputDriver) -> None:
    for name, text in _FILES.items():
        write_atomically(mods_folder() / name, text)
    driver.app.mods.reload()
    driver.press("Mods", "mod raiders")


VISITS = (mods,)
