"""The gear that Ordo Lux issues."""

from artwork import Canvas, Material, Shape, box, disc, line, oval, polygon, sprite
from artwork import materials as m

_BLACK = Material("#4a4f58", gloss=0.35)
_BRIGHT = m.STEEL.toned(1.3)
_RED = Material("#d8402f", gloss=0.4)
_YELLOW = Material("#f0c233", gloss=0.3)
_GLASS = Material("#6fc4f0", gloss=0.9)


def _lay(c: Canvas, degrees: float, *parts: tuple[Shape, Material]) -> None:
    for shape, material in parts:
        c.add(shape.turned(degrees, (50, 50)), material, 5, 2.5, base=1)


@sprite()
def knife(c: Canvas) -> None:
    blade = polygon([(42, 43), (80, 43), (96, 46), (80, 56), (42, 57)])
    _lay(c, -38, (blade, _BRIGHT), (box(6, 43, 40, 57, 5), m.OAK), (box(37, 36, 44, 64, 2), m.BRASS))


@sprite()
def shotgun(c: Canvas) -> None:
    stock = polygon([(0, 48), (34, 45), (36, 54), (2, 66)])
    barrel = box(30, 42, 102, 49, 1)
    _lay(
        c,
        -36,
        (stock, m.OAK),
        (barrel, m.STEEL),
        (box(30, 42, 52, 55, 2), _BLACK),
        (box(60, 48, 84, 56, 3), m.OAK),
    )


@sprite()
def submachine_gun(c: Canvas) -> None:
    grips = line([(32, 48), (27, 68)], 11) | line([(54, 48), (59, 78)], 9)
    _lay(
        c,
        -20,
        (grips, _BLACK),
        (box(4, 37, 94, 43, 1), m.STEEL),
        (box(22, 32, 76, 50, 3), m.STEEL.toned(0.85)),
    )


@sprite()
def pepper_spray(c: Canvas) -> None:
    _lay(c, 20, (box(36, 30, 64, 86, 6), _BLACK), (box(36, 48, 64, 72), _RED), (box(41, 15, 62, 31, 3), _RED))


@sprite()
def taser(c: Canvas) -> None:
    body = line([(34, 44), (27, 70)], 17) | box(20, 30, 70, 50, 6)
    _lay(c, -14, (body, _BLACK), (box(30, 35, 58, 44, 2), _YELLOW), (box(66, 28, 84, 52, 2), _YELLOW))


@sprite()
def explosive_drone(c: Canvas) -> None:
    _lay(c, 0, (line([(28, 28), (72, 72)], 7) | line([(72, 28), (28, 72)], 7), _BLACK))
    _lay(
        c,
        0,
        *((disc(x, y, 14).outline(4), _BRIGHT) for x in (27, 73) for y in (27, 73)),
        (disc(50, 50, 12), _RED),
    )


@sprite()
def bomb(c: Canvas) -> None:
    sticks = [(box(14, y, 86, y + 15, 7), _RED) for y in (27, 42, 57)]
    _lay(c, -18, *sticks, (box(36, 25, 64, 74, 2), _BLACK), (box(40, 42, 60, 56, 1), _YELLOW))


@sprite()
def cellphone(c: Canvas) -> None:
    _lay(c, 14, (box(30, 14, 70, 86, 7), _BLACK), (box(34, 21, 66, 76, 2), _GLASS))


@sprite()
def spy_camera(c: Canvas) -> None:
    body = box(16, 32, 84, 72, 6) | box(24, 26, 38, 34, 2)
    _lay(c, -10, (body, m.STEEL), (disc(56, 52, 17), _BLACK), (disc(56, 52, 9), _GLASS))


@sprite()
def pliers(c: Canvas) -> None:
    jaws = line([(45, 12), (42, 30), (56, 50)], 9) | line([(55, 12), (58, 30), (44, 50)], 9)
    handles = line([(44, 50), (35, 66), (35, 90)], 10) | line([(56, 50), (65, 66), (65, 90)], 10)
    _lay(c, 32, (jaws, _BRIGHT), (handles, _RED))


@sprite()
def rope(c: Canvas) -> None:
    hemp = Material("#d0ac6c")
    loops = [(oval(48, 46, 20 + turn, 14 + turn).outline(6), hemp) for turn in (0, 7, 14)]
    _lay(c, -20, *loops, (line([(48, 54), (48, 78), (76, 86)], 7), hemp.toned(0.8)))


@sprite()
def duct_tape(c: Canvas) -> None:
    _lay(c, 0, (box(46, 62, 90, 79), m.STEEL), (disc(46, 48, 24).outline(15), _BRIGHT))


@sprite()
def torch(c: Canvas) -> None:
    head = polygon([(58, 41), (70, 34), (82, 34), (82, 66), (70, 66), (58, 59)])
    _lay(c, -32, (box(10, 41, 62, 59, 4), _BLACK), (head, m.STEEL), (box(80, 35, 88, 65, 3), _YELLOW))
