"""Who and what is met in the episodes of the campaign Frontier."""

from dataclasses import replace

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.motifs import rivets
from artwork.pieces import Face
from game.ui.art.agents.figures import arm, cloth, feet, head, shoulders
from game.ui.art.agents.people import person

_WOMAN = replace(person(1, "Female", 30), has_glasses=False, has_scar=False, has_badge=False, eyes="#55361c")
_MAN = replace(_WOMAN, softness=0)
_SILVER = Material("#d4dde8", "#7c8ea8", (40, 18), 0.0, 1.0)
_FUR = Material("#c4c8cc", "#70767e", (3, 14), 0.5, 0.05)
_PEAR = Material("#e8c050", "#c08830", (18, 18), 0.05, 0.5)
_ROT = Material("#5a4028", "#261a14", (9, 9), 0.6, 0.4)
_LEAF = Material("#5c9440", "#3a6a2c", (10, 10), 0.1, 0.3)
_CLERK = cloth("#3c3c4a")

BASSEY = Face("bassey-face", replace(
    _MAN, seed=41, wear=0.65, skin="#7a4c30", hair="#8a8682", cut="cropped", beard="stubble", outfit="jacket",
    coat="#d8d3c4", shirt="#8b949e", backdrop="#8c9cb0",
), strain=0.3)  # fmt: skip
TUCK = Face("tuck-face", replace(
    _WOMAN, seed=42, wear=0, skin="#ecc3a2", eyes="#4b6b80", hair="#a8602c", cut="cropped", outfit="suit",
    coat="#5f80b8", shirt="#e0dccf", accent="#2c3858", backdrop="#8c9cb0",
), strain=0.6)  # fmt: skip
IMRIE = Face("imrie-face", replace(
    _WOMAN, seed=43, wear=0.7, skin="#cd9a70", hair="#77736f", cut="bob", outfit="trench", coat="#c8d0d4",
    shirt="#2a2a32", backdrop="#8c9cb0", has_glasses=True,
), strain=0.25)  # fmt: skip
JOSUNE = Face("josune-face", replace(
    _WOMAN, seed=44, wear=0.3, skin="#c8a488", hair="#241b19", cut="shaved", outfit="jacket", coat="#dcd8cc",
    shirt="#dcd8cc", backdrop="#a8484c", has_scar=True,
), strain=0.6)  # fmt: skip
HAWISE = Face("hawise-face", replace(
    _WOMAN, seed=45, wear=1, skin="#e0c0a4", eyes="#6b7278", hair="#d4d2ce", cut="bun", outfit="scarf",
    coat="#6a5a48", accent="#8f2a2a", backdrop="#b08e54",
), strain=0.3)  # fmt: skip
KING = Face("king-face", replace(
    _MAN, seed=46, wear=1, skin="#b98259", hair="#d4d2ce", cut="parted", beard="goatee", outfit="scarf",
    coat="#b89038", accent="#3a7a3c", backdrop="#829468",
), strain=0.15)  # fmt: skip
PELL = Face("pell-face", replace(
    _WOMAN, seed=47, wear=0.5, skin="#8e5c3c", hair="#3a3230", cut="curls", outfit="jacket", coat="#287f6e",
    shirt="#e0dccf", backdrop="#5c9888", has_glasses=True,
))  # fmt: skip


@sprite()
def count_radio(c: Canvas) -> None:
    c.add(line([(76, 28), (88, 5)], 2.5), m.STEEL, 2)
    c.add(box(8, 26, 92, 84, 6), m.STEEL.toned(0.8), 8, 4)
    rivets(c, [(14, 32), (86, 32), (14, 78), (86, 78)], m.IRON)
    for y in range(39, 75, 7):
        c.carve(line([(19, y), (43, y)], 3), 2, 1, 0.75)
    c.add(box(52, 34, 82, 76, 3), m.DARKNESS, 0.2)
    three = line(curve([(60, 43), (74, 40), (75, 52), (65, 55)]), 3.5).paired(55)
    c.add(three, m.lamp("#ffb060"), 0.5)
    c.shine(three, "#ff8030", 7, 0.5)


@sprite()
def cutter(c: Canvas) -> None:
    for angle in (-160, -20, 160, 20, 90):
        elbow, hand = polar(angle - 18, 30, (50, 54)), polar(angle + 4, 36, (50, 54))
        c.add(line([(50, 54), elbow, hand], 8, 5), m.IRON.toned(1.3), 3, 3, base=2)
        c.add(line([hand, polar(angle + 28, 46, (50, 54))], 5, 0.6), m.STEEL.toned(1.3), 2, 2, base=5)
        c.add(disc(*hand, 4), m.MEAT, 3, 4, base=6)
    c.add(line(curve([(50, 24), (58, 10), (46, 0)]), 6), m.BLOOD, 3, 3)
    c.add(oval(50, 58, 17, 20), m.MEAT, 8, 14, base=5)
    c.add(oval(50, 36, 15, 18), Material("#dcb8a0", gloss=0.3), 8, 14, base=12)
    c.add(oval(50, 40, 17, 19) & box(0, 33, 100, 100), m.BLACK.toned(1.5), 5, 5, base=17)
    for x, y, size in ((43, 40, 3.4), (56, 39, 2), (55, 46, 2.6)):
        c.add(disc(x, y, size), m.lamp("#ff5040"), 1)


@sprite()
def fold_engine(c: Canvas) -> None:
    c.add(box(5, 22, 95, 78, 14), m.BLACK.toned(1.6), 4, 4)
    for spindle in (27, 73):
        c.add(disc(spindle, 50, 10), m.STEEL, 6, 5, base=4)
    loop = [(50, 50), (30, 28), (8, 38), (8, 62), (30, 72), (70, 28), (92, 38), (92, 62), (70, 72), (50, 50)]
    path = curve(loop)
    c.add(line(path, 8), Material("#e86040", "#902018", (8, 8), 0, 0.9, 0.6), 2, 2, base=9)
    for x, y in path[::2]:
        c.stain(box(x - 1.4, y - 1.8, x + 1.4, y + 1.8), "#ffe0b0", 0.9)


@sprite(overhead=True)
def portress(c: Canvas) -> None:
    c.add(line([(70, 72), (94, 80)], 4), m.OAK, 2, 2)
    arm(c, cloth("#8a7458"), "#e0c0a4", [(45, 72), (58, 78), (72, 72)])
    shoulders(c, cloth("#8a7458"), 28)
    c.add(oval(42, 50, 17, 24), cloth("#a83434"), 6, 10, base=19)
    head(c, "#e0c0a4", "#d4d2ce", "bun")


@sprite(overhead=True)
def teller(c: Canvas) -> None:
    c.add(polygon([(40, 30), (2, 36), (22, 50), (2, 64), (40, 70)]), _CLERK, 4, 5, base=0)
    c.add(line([(38, 28), (50, 6), (74, 20)], 9, 6).paired(), _CLERK.toned(1.4), 4, 4, base=8)
    c.add(box(70, 6, 96, 38, 1), m.PAPER, 2, base=13)
    c.carve(line([(70, 22), (96, 22)], 1.4), 1, 1, 0.6)
    c.add(line([(74, 80), (97, 58)], 5, 0.8), m.BONE, 2, 2, base=13)
    c.add(oval(38, 50, 15, 28), _CLERK.toned(1.4), 9, 13, base=12)
    c.add(oval(60, 50, 16, 10), m.PAPER.toned(1.1), 7, 10, base=23)
    for x in range(51, 72, 5):
        c.stain(line([(x, 43), (x, 57)], 0.9), "#5878b8", 0.8)


@sprite()
def teller_face(c: Canvas) -> None:
    c.add(oval(50, 108, 44, 26), _CLERK, 6, 14)
    c.add(box(42, 70, 58, 92, 2), m.LINEN, 4, 5, base=5)
    face = oval(52, 42, 21, 38).turned(9)
    c.add(face, m.PAPER, 10, 20, base=8)
    for y in range(12, 80, 7):
        c.stain(line([(20, y - 5), (84, y + 5)], 0.7) & face, "#5878b8", 0.7)
    c.stain(line([(46, 0), (33, 84)], 0.8) & face, "#c04040", 0.7)
    for left, top in ((40, 33), (57, 36)):
        for x in range(left, left + 10, 3):
            c.stain(line([(x + 0.7, top), (x - 0.7, top + 9)], 1.2), "#14101c")
        c.stain(line([(left - 2, top + 7), (left + 11, top + 2)], 1.2), "#14101c")
    c.stain(line([(42, 62), (57, 64.5)], 1.1) | line([(42, 65), (57, 67.5)], 1.1), "#14101c")


@sprite(overhead=True)
def gardener(c: Canvas) -> None:
    feet(c)
    c.add(line([(52, 92), (86, 20)], 3.5), m.PINE, 2, 2, base=9)
    c.add(line([(74, 12), (97, 24)], 5), m.IRON.toned(1.4), 2, 2, base=10)
    arm(c, cloth("#c8a040"), "#b98259", [(45, 26), (62, 28), (76, 42)])
    arm(c, cloth("#c8a040"), "#b98259", [(45, 74), (54, 78), (63, 70)])
    shoulders(c, cloth("#c8a040"), 29)
    head(c, "#b98259", "#d4d2ce", "parted")
    c.add(disc(49, 50, 11).outline(2.6), _LEAF, 2, 2)


def _pear(c: Canvas, skin: Material) -> None:
    """With a crease that is nearly a face."""
    c.add(oval(50, 66, 26, 26) | oval(50, 42, 15, 19), skin, 14, 22)
    for x in (40, 60):
        c.carve(line(curve([(x - 6, 58), (x, 62), (x + 6, 58)]), 2.2), 2, 2, 0.55)
    c.carve(line([(50, 58), (50, 70)], 3, 6), -2, 3, 0)
    c.carve(line(curve([(43, 79), (50, 77), (57, 79)]), 2), 2, 2, 0.5)


def _twig(c: Canvas) -> None:
    c.add(line(curve([(4, 14), (50, 6), (96, 12)]), 7), m.OAK, 3, 3)
    c.add(line([(51, 9), (50, 26)], 3, 1.5), m.WALNUT, 2, 2)
    c.add(oval(74, 22, 15, 6).turned(25), _LEAF, 2, 4)


@sprite()
def fruit(c: Canvas) -> None:
    _twig(c)
    _pear(c, _PEAR)


@sprite()
def fruit_tied(c: Canvas) -> None:
    _twig(c)
    _pear(c, _ROT)
    silk = Material("#58c070", gloss=0.7)
    c.add(line([(46, 5), (48, 30), (34, 44), (66, 44), (52, 30), (55, 5)], 3.5), silk, 2, 2, base=15)
    c.add(line(curve([(50, 28), (28, 24), (20, 42)]), 4, 2), silk, 2, 2, base=15)


@sprite()
def windfall(c: Canvas) -> None:
    c.stain(oval(52, 72, 38, 20), "#4a2c14", 0.7, soft=4, rough=2)
    _pear(c, replace(_PEAR, mottle="#6a4020"))


@sprite()
def bell_jar(c: Canvas) -> None:
    c.add(oval(50, 84, 38, 10), m.WALNUT, 4, 3)
    c.add(oval(50, 80, 28, 7), _LEAF, 3, 4, rough=1)
    c.add(oval(45, 69, 17, 12) | disc(41, 56, 9), m.LINEN, 6, 9)
    c.add(line([(56, 68), (66, 64), (74, 53)], 5, 3), _ROT.toned(0.7), 2, 2, base=9)
    c.add(line([(67, 57), (73, 61)], 3), m.BRASS.toned(1.3), 2, base=12)
    glass = box(22, 14, 78, 110, 27) & box(0, 0, 100, 83)
    c.stain(glass, "#b8e0d8", 0.25)
    c.stain(glass.outline(1.8), "#e0f4f0", 0.8)
    c.stain(line(curve([(30, 56), (29, 30), (42, 21)]), 2.6), "#ffffff", 0.7)
    c.add(disc(50, 10, 5), m.GLASS.toned(1.4), 4, 5)


@sprite()
def ark_glyph(c: Canvas) -> None:
    c.add(polygon([(50, 3), (97, 50), (50, 97), (3, 50)]), m.BLACK.toned(1.3), 2, 2)
    strokes = line([(34, 42), (50, 24), (50, 76), (68, 56), (40, 56)], 4) | disc(63, 40, 4)
    c.add(strokes, m.lamp("#90ffd0"), 0.3)
    c.shine(strokes, "#50e8b0", 12, 0.6)


def _wolf(c: Canvas, hide: Material, coat: Material) -> None:
    c.add(line(curve([(34, 50), (16, 44), (4, 58)]), 13, 3), hide, 5, 6, base=2)
    c.add(line([(42, 28), (58, 20), (76, 28)], 13, 7).paired(), hide, 5, 6, base=8)
    shoulders(c, coat, 30)
    c.add(disc(54, 50, 14) | line([(58, 50), (84, 50)], 17, 8), hide, 8, 10, base=23)
    c.add(polygon([(54, 42), (38, 30), (44, 47)]).paired(), hide.toned(1.15), 3, 3, base=30)
    c.add(disc(86, 50, 3) | oval(64, 44, 3, 1.6).paired(), m.BLACK, 1)


@sprite(overhead=True)
def silver_wolf(c: Canvas) -> None:
    _wolf(c, _SILVER, _SILVER)


@sprite(overhead=True)
def shaman(c: Canvas) -> None:
    _wolf(c, _FUR, cloth("#3858b0"))


def _wolf_face(c: Canvas, hide: Material, coat: Material, eye: Material, rough: float) -> None:
    c.add(oval(50, 106, 46, 28), coat, 6, 14)
    for side in (-1, 1):
        ear = polygon([(50 + side * 8, 26), (50 + side * 29, 2), (50 + side * 29, 42)])
        c.add(ear, hide, 4, 4, base=4, rough=rough)
        c.carve(ear.grown(-4), 3, 3, 0.5)
    cheeks = polygon([(14, 60), (28, 36), (72, 36), (86, 60), (50, 88)])
    c.add(oval(50, 48, 28, 27) | cheeks, hide, 10, 20, base=7, rough=rough)
    c.add(line([(50, 48), (50, 72)], 13, 23), hide.toned(1.15), 8, 11, base=15)
    c.add(oval(50, 69, 7, 5), m.BLACK if rough else hide.toned(0.6), 3, 4)
    for side in (-1, 1):
        socket = oval(50 + side * 14, 45, 7, 3.6).turned(-side * 18)
        c.carve(socket.grown(2), 2, 3, 0.6)
        c.add(socket, eye, 2, 3)


@sprite()
def hrolla_face(c: Canvas) -> None:
    _wolf_face(c, _FUR, cloth("#3858b0"), Material("#d8a838", gloss=0.8), 1.1)
    c.stain(disc(36, 45, 2.2) | disc(64, 45, 2.2) | line([(43, 80), (50, 78), (57, 80)], 1.4), "#0a0810")
    c.stain(line([(50, 24), (50, 40)], 3), "#3858b0", 0.9)


@sprite()
def silver_face(c: Canvas) -> None:
    _wolf_face(c, _SILVER, _SILVER.toned(0.7), _SILVER.toned(1.25), 0)
    c.carve(line(curve([(26, 62), (38, 81), (62, 81), (74, 62)]), 2.4), 2, 1.5, 0.85)


@sprite()
def hunt_drum(c: Canvas) -> None:
    c.add(disc(50, 52, 36), m.WALNUT, 6, 3)
    c.add(disc(50, 52, 31), m.BONE, 2, 4)
    c.stain(disc(50, 52, 20) - disc(57, 47, 17), "#3858b0", 0.9, rough=0.5)
    rivets(c, [polar(angle, 33.5, (50, 52)) for angle in range(0, 360, 30)], m.BONE)
