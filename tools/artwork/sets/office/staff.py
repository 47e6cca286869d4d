"""Those who work at the Ministry, from above and facing right."""

from artwork import Canvas, Material, box, curve, disc, line, oval, sprite
from artwork import materials as m
from game.ui.art.agents.figures import arm, cloth, feet, head, shirt_front, shoulders

_PALE, _OLIVE = "#e6b898", "#c08c60"


def _official(c: Canvas, coat: str, hair: str, cut: str, broad: float = 30, skin: str = _PALE) -> None:
    feet(c)
    arm(c, cloth(coat), skin, [(45, 27), (54, 22), (67, 32)])
    arm(c, cloth(coat), skin, [(45, 73), (54, 78), (67, 68)])
    shoulders(c, cloth(coat), broad, broad / 2 + 1)
    shirt_front(c, "#ece8dc")
    head(c, skin, hair, cut)


@sprite(overhead=True)
def crane(c: Canvas) -> None:
    _official(c, "#3c4258", "#e4e4e8", "slicked", 28)
    c.add(disc(55, 30, 3.5), "#d03848", 2, base=24)


@sprite(overhead=True)
def colonel_brandt(c: Canvas) -> None:
    _official(c, "#66745a", "#9a9a98", "cropped", 34)
    c.add(box(39, 18, 51, 30, 2).paired(), m.BRASS, 2, 2)


@sprite(overhead=True)
def tobias_pell(c: Canvas) -> None:
    _official(c, "#b88a48", "#c8bca8", "balding", 37)
    c.add(disc(74, 68, 7), m.PAPER, 4, 4, base=16, rough=0.8)


@sprite(overhead=True)
def doctor_sarkis(c: Canvas) -> None:
    _official(c, "#2f8c8c", "#1c1618", "curls", 27, _OLIVE)
    for ends in (((30, 38), (52, 56)), ((32, 62), (50, 42))):
        c.add(line(list(ends), 2.6), "#f0c030", 2, base=38)


@sprite(overhead=True)
def jasper_lisle(c: Canvas) -> None:
    _official(c, "#7c48b0", "#e4c060", "tousled", 27)


@sprite(overhead=True)
def ministry_clerk(c: Canvas) -> None:
    _official(c, "#80848a", "#4a382c", "parted", 28)


@sprite(overhead=True)
def edda_quill(c: Canvas) -> None:
    c.add(line(curve([(42, 58), (26, 66), (12, 60)]), 9, 7), cloth("#d82c34"), 3, 3, base=12)
    _official(c, "#70747c", "#3c2820", "bob", 25)
    c.add(oval(49, 50, 18, 19).outline(5), cloth("#d82c34"), 3, 3, base=24)


@sprite(overhead=True)
def tea_lady(c: Canvas) -> None:
    c.add(box(68, 22, 97, 78, 3), m.STEEL, 6, 1, base=4)
    _official(c, "#7ca0c8", "#d0ccd4", "bun", 33)
    c.add(disc(84, 42, 11), m.BRASS, 10, 9, base=12)
    for x in (77, 90):
        c.add(disc(x, 66, 5), m.LINEN, 3, 1, base=12)


@sprite(overhead=True)
def the_corrected(c: Canvas) -> None:
    _official(c, "#c4c4c8", "#d4d4d8", "parted", 27, "#e0e0e0")
    for y in (34, 50, 66):
        c.stain(line([(24, y + 4), (74, y - 4)], 8), "#f4f2ec", 0.8, rough=1)


@sprite(overhead=True)
def corrector(c: Canvas) -> None:
    guards = cloth("#8c9098")
    c.add(line([(84, 4), (94, 60)], 5), m.STEEL.toned(1.3), 2, 1, base=12)
    arm(c, guards, "#f0f0ec", [(40, 22), (56, 7), (84, 16)], 10)
    arm(c, guards, "#f0f0ec", [(40, 78), (56, 93), (80, 82)], 10)
    c.add(line([(80, 82), (95, 73)], 2, 5), Material("#ffffff", glow=0.6), 2, 2, base=18)
    shoulders(c, cloth("#24262e"), 36, 12)
    c.add(oval(58, 50, 19, 11), Material("#e8e6de", bump=0.6), 8, 10, base=28, rough=0.8)
    c.stain(oval(66, 50, 7, 5), "#08080c", rough=1.6)
