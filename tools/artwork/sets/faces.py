"""Portraits of the people in `folk`, for the scenes in which they speak."""

from dataclasses import replace

from artwork.pieces import Face
from game.ui.art.agents.people import person

_WOMAN = replace(
    person(1, "Female", 30),
    has_glasses=False,
    has_scar=False,
    has_badge=False,
    eyes="#55361c",
    wall="blind",
    weight=0,
    faces_right=False,
    has_earrings=False,
    has_freckles=False,
)
_MAN = replace(_WOMAN, softness=0)

HANDLER = Face("handler-face", replace(
    _WOMAN, seed=14, wear=0.7, skin="#a06b47", hair="#a5a3a0", cut="hat", outfit="trench", coat="#b8985f",
    shirt="#2a2a32", backdrop="#6a84ac", has_badge=True,
))  # fmt: skip
DOORMAN = Face("doorman-face", replace(
    _MAN, seed=31, wear=0.5, skin="#cd9a70", hair="#35241c", cut="shaved", beard="stubble", outfit="suit",
    coat="#565866", shirt="#e0dccf", accent="#8f2a2a", backdrop="#b08e54", has_scar=True,
), strain=0.5)  # fmt: skip
HIEROPHANT = Face("hierophant-face", replace(
    _MAN, seed=3, wear=0.9, skin="#e0c0a4", eyes="#6b7278", hair="#b9b7b4", cut="slicked", beard="goatee",
    outfit="trench", coat="#603488", shirt="#2a2a32", accent="#b08433", backdrop="#a8484c", has_glasses=True,
), strain=0.55)  # fmt: skip
COOK = Face("cook-face", replace(
    _WOMAN, seed=8, wear=0.55, skin="#a06b47", hair="#3a3230", cut="bun", outfit="scarf", coat="#d8d3c4",
    accent="#b0352c", backdrop="#829468",
), strain=0.2)  # fmt: skip
CAPTIVE = Face("captive-face", replace(
    _WOMAN, seed=19, wear=0, skin="#b98259", hair="#4a2c1c", cut="bob", outfit="jacket", coat="#c9c2ac",
    shirt="#d9d3c3", backdrop="#6a84ac",
), strain=0.5)  # fmt: skip
GUEST = Face("guest-face", replace(
    _WOMAN, seed=26, wear=0.45, skin="#8e5c3c", hair="#241b19", cut="curls", outfit="scarf", coat="#287f6e",
    accent="#b08433", backdrop="#b08e54",
))  # fmt: skip
GENTLEMAN = Face("gentleman-face", replace(
    _MAN, seed=23, wear=0.75, skin="#ecc3a2", eyes="#4b6b80", hair="#9a8468", cut="parted", beard="moustache",
    outfit="suit", coat="#287f6e", shirt="#e0dccf", accent="#b08433", backdrop="#b08e54",
))  # fmt: skip
