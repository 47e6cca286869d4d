"""The prisoners, who are blue and give a little light, and the family, who are neither."""

from dataclasses import replace

from artwork import Canvas, Material, box, curve, disc, line, oval, sprite
from artwork import materials as m
from artwork.pieces import Face
from artwork.sets.flesh.tissue import roots
from game.ui.art.agents.figures import arm, cloth, head, shoulders
from game.ui.art.agents.people import person

_SKIN = "#c4e4f4"


def _ghost(c: Canvas, coat: str, hair: str, cut: str, broad: float = 29) -> None:
    stuff = Material(coat, "#a8d8f0", (20, 20), 0.2, 0.1, 0.35)
    c.shine(oval(48, 50, 16, 26).outline(8), "#80d0ff", 18, 0.28)
    for y, end in ((38, 14), (50, 5), (62, 16)):
        c.stain(line(curve([(42, y), (26, y + 4), (end, y - 3)]), 14, 1), "#a8e0ff", 0.55, soft=2)
    arm(c, stuff, _SKIN, [(45, 56 - broad), (53, 52 - broad), (67, 61 - broad)], 12)
    arm(c, stuff, _SKIN, [(45, 44 + broad), (53, 48 + broad), (67, 39 + broad)], 12)
    shoulders(c, stuff, broad, 14)
    head(c, _SKIN, hair, cut)


@sprite(overhead=True)
def postman(c: Canvas) -> None:
    _ghost(c, "#4470b0", "#34548c", "hat")
    c.add(box(68, 38, 86, 62, 1), m.PAPER.toned(1.1), 1, base=18)
    c.stain(box(79, 54, 84, 60), "#c02030")


@sprite(overhead=True)
def teacher(c: Canvas) -> None:
    _ghost(c, "#78a8c0", "#587898", "bun", 26)
    c.add(box(68, 36, 86, 64, 1), cloth("#2c4c7c"), 2, base=18)


@sprite(overhead=True)
def hiding_child(c: Canvas) -> None:
    c.add(oval(78, 43, 9, 5).paired(), Material("#3858a0", gloss=0.8), 4, 4, base=0)
    _ghost(c, "#90c8e0", "#486890", "bob", 19)


@sprite(overhead=True)
def patient(c: Canvas) -> None:
    _ghost(c, "#b0d0e0", _SKIN, "shaved", 26)
    c.add(line(curve([(67, 66), (84, 74), (60, 92), (30, 86)]), 2.6), m.lamp("#f0c850"), 1, base=16)
    c.add(box(12, 76, 32, 96, 6), m.lamp("#f8d870"), 4, 6, base=16)


@sprite(overhead=True)
def deacon(c: Canvas) -> None:
    _ghost(c, "#6858b0", "#8898b8", "cropped")
    c.add(line([(50, 30), (78, 42)], 6).paired(), m.BRASS, 1, base=22)


@sprite(overhead=True)
def lifeguard(c: Canvas) -> None:
    c.add(disc(28, 78, 14).outline(8), Material("#f07838", gloss=0.5), 4, 4, base=0)
    _ghost(c, "#50a0c8", "#d0e0d8", "long", 27)


@sprite(overhead=True)
def spent_agent(c: Canvas) -> None:
    roots(c, (40, 50), 20, 22)
    c.add(box(10, 4, 34, 96, 4), m.BONE, 8, 3, base=2)
    _ghost(c, "#8878a0", "#485068", "fringe", 27)
    c.stain(oval(34, 50, 12, 28), "#a83040", 0.7, soft=4, rough=2)


@sprite(overhead=True)
def caged_pair(c: Canvas) -> None:
    c.add(disc(22, 22, 13).outline(8), m.BLACK, 4, 4, base=0)
    _ghost(c, "#506888", "#384860", "parted", 30)


@sprite(overhead=True)
def greta(c: Canvas) -> None:
    _ghost(c, "#6c88a8", "#d8e4ec", "curls", 24)
    c.add(box(66, 38, 82, 62, 5), Material("#283858", gloss=0.8), 5, 4, base=18)


@sprite(overhead=True)
def cashier(c: Canvas) -> None:
    _ghost(c, "#58a0b8", "#486080", "bun", 24)


@sprite(overhead=True)
def miner(c: Canvas) -> None:
    _ghost(c, "#405878", "#d8e0e8", "hat", 31)
    c.add(disc(66, 50, 5), m.lamp("#ffe8a0"), 3, 3, base=36)


def _relative(c: Canvas, coat: str, hair: str, cut: str, broad: float) -> None:
    roots(c, (42, 50), 16, 20)
    arm(c, cloth(coat), "#f0c8a8", [(45, 56 - broad), (58, 52 - broad), (76, 58 - broad)], 12)
    c.add(line([(74, 58 - broad), (94, 60 - broad)], 3.4, 1), m.STEEL.toned(1.2), 2, 2, base=18)
    c.add(line([(45, 44 + broad), (64, 42 + broad)], 12), cloth(coat).toned(0.8), 5, 6, base=8)
    shoulders(c, cloth(coat), broad, 15)
    head(c, "#f0c8a8", hair, cut)


@sprite(overhead=True)
def father(c: Canvas) -> None:
    _relative(c, "#7c9464", "#35241c", "cropped", 32)


@sprite(overhead=True)
def little_sister(c: Canvas) -> None:
    _relative(c, "#e8c850", "#8c4c24", "long", 22)


@sprite(overhead=True)
def gran(c: Canvas) -> None:
    _relative(c, "#a898d0", "#e0e0e4", "curls", 27)


_SPIRIT = replace(
    person(1, "Female", 30), has_glasses=False, has_scar=False, has_badge=False, skin="#9cbcd4",
    eyes="#506c88", hair="#485c7c", coat="#44608c", shirt="#b8d0e0", accent="#7898c0", backdrop="#a03844",
)  # fmt: skip
_MAN = replace(_SPIRIT, softness=0)

TOMASZ = Face("tomasz-face", replace(
    _MAN, seed=41, wear=0.75, hair="#98a8bc", cut="cropped", beard="moustache", outfit="jacket",
), strain=0.5)  # fmt: skip
POSTMAN = Face(
    "postman-face", replace(_MAN, seed=42, wear=0.6, skin="#7090b0", cut="hat", outfit="suit"), 0.3
)
ADAIR = Face("teacher-face", replace(
    _SPIRIT, seed=43, wear=0.4, cut="bun", outfit="scarf", has_glasses=True,
), strain=0.85)  # fmt: skip
LUND = Face("patient-face", replace(
    _MAN, seed=44, wear=1, cut="shaved", beard="stubble", outfit="jacket", coat="#90b0c4",
), strain=0.4)  # fmt: skip
DEACON = Face("deacon-face", replace(
    _MAN, seed=45, wear=0.6, cut="parted", outfit="trench", coat="#54448c", has_scar=True,
), strain=0.75)  # fmt: skip
LIFEGUARD = Face("lifeguard-face", replace(
    _SPIRIT, seed=46, wear=0.1, skin="#7c9cbc", hair="#b8ccd4", cut="long", outfit="jacket", coat="#c06840",
), strain=0.9)  # fmt: skip
SPENT = Face("spent-face", replace(
    _SPIRIT, seed=47, wear=0.5, skin="#b098b0", cut="fringe", outfit="trench", coat="#883848", has_badge=True,
), strain=1)  # fmt: skip
HITCHER = Face(
    "hitcher-face", replace(_MAN, seed=48, softness=0.6, wear=0, cut="curls", outfit="jacket"), 0.5
)
