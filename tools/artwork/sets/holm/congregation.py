"""The people of the island, from above and facing right."""

from artwork import Canvas, Material, box, curve, disc, line, oval, sprite
from artwork import materials as m
from game.ui.art.agents.figures import arm, cloth, feet, head, shoulders

_PALE, _BROWN = "#e6b898", "#8f5c3c"


def _person(c: Canvas, coat: str, skin: str, hair: str, cut: str, broad: float = 29) -> None:
    wool = cloth(coat)
    feet(c)
    for side in (-1, 1):
        y = 50 + side * (broad - 7)
        arm(c, wool, skin, [(45, y), (54, y + side * 4), (68, y - side * 5)])
    shoulders(c, wool, broad, broad * 0.55)
    head(c, skin, hair, cut)


def _scarf(c: Canvas, colour: str) -> None:
    c.add(line(curve([(54, 35), (36, 38), (32, 52), (18, 64)]), 8, 6), cloth(colour), 3, 3, base=24)


@sprite(overhead=True)
def holm_aunt(c: Canvas) -> None:
    _person(c, "#c47a8a", _PALE, "#b8b0a8", "bun", 38)
    c.add(box(68, 24, 84, 76, 5), Material("#d8c47c", "#7a9a6a", (6, 6), 0.3), 4, 5, base=18)


@sprite(overhead=True)
def holm_ansa(c: Canvas) -> None:
    _person(c, "#6c9cd8", _PALE, "#ece8e0", "bun", 25)
    c.add(oval(78, 50, 11, 16), m.LINEN, 3, 2, base=17)
    for y in (43, 51, 58):
        c.add(disc(78, y, 4), "#d8a850", 3, 3)


@sprite(overhead=True)
def holm_wren(c: Canvas) -> None:
    c.add(box(18, 18, 82, 82, 2), m.PINE, 4, 1, base=0)
    _person(c, "#e8e2d0", _PALE, "#8a5a30", "cropped", 21)
    c.add(box(68, 38, 84, 62, 1), m.BLACK.toned(1.5), 2, 1, base=19)
    c.shine(disc(62, 50, 3), "#ffe8b0", 14, 0.6)


@sprite(overhead=True)
def holm_dot(c: Canvas) -> None:
    _person(c, "#8c9098", _BROWN, "#241b19", "bun", 19)


@sprite(overhead=True)
def holm_sayle(c: Canvas) -> None:
    _person(c, "#5c8468", _PALE, "#8c7c6c", "bob")


@sprite(overhead=True)
def holm_sable(c: Canvas) -> None:
    _person(c, "#3c4c6c", _PALE, "#b0b0b0", "cropped", 31)
    c.add(line([(38, 50), (16, 54)], 7, 4), cloth("#b0b0b0"), 3, 3, base=28)


@sprite(overhead=True)
def holm_veit(c: Canvas) -> None:
    _person(c, "#dcdcd4", _BROWN, "#b8863c", "hat")


@sprite(overhead=True)
def holm_quill(c: Canvas) -> None:
    c.add(box(64, 20, 96, 80, 2), m.PAPER, 6, 2, base=4)
    c.carve(line([(64, 50), (96, 50)], 2), 2, 2, 0.5)
    _person(c, "#6c6c74", _PALE, "#3a281c", "bob", 26)
    _scarf(c, "#d02c30")


@sprite(overhead=True)
def holm_official(c: Canvas) -> None:
    _person(c, "#9c8458", _PALE, "#9a948c", "cropped")


@sprite(overhead=True)
def holm_scrounger(c: Canvas) -> None:
    hide = Material("#8c8498", "#4c4458", (8, 8), 0.3, 0.3)
    for x, reach in ((30, 10), (46, 44), (60, 84)):
        c.add(line([(x, 46), (x - 4, 14), (reach, 22)], 6, 2).paired(), hide, 3, 3, base=2)
    c.add(line([(14, 50), (66, 50)], 8, 20), hide, 7, 9, base=6)
    for x in range(32, 62, 6):
        c.carve(line([(x, 40), (x, 60)], 2), 2, 1, 0.5)
    c.add(line(curve([(80, 50), (90, 54), (97, 47)]), 6, 3), m.MEAT, 2, 2, base=8)
    c.add(oval(74, 50, 12, 8), hide.toned(1.3), 6, 8, base=12)
    c.add(disc(77, 46, 1.6).paired(), m.lamp("#fff0b8"), 0.5)
