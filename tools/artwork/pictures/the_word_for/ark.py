"""The ark's floor, and the lands that it makes."""

import numpy as np

from artwork import ink
from artwork.ink.sitters import sitter
from artwork.ink.touches import WARM, dusk, lit

_ARK = ink.Palette("#020506 #183430 #58887c #c8dcc0 #fffff0", 0.2)
_GLYPH = "#78e8b8"
_PAPER = ink.Stuff("#dcd8c8", "#b8b4a4", bumps=0.25, creases=0.15, hatch=0.4)
_PELL = ink.someone(
    29, "female", 51, cut="curls", outfit="jacket", coat="#786c48", has_glasses=True, skin="#dcab84"
)


def _glyph(p: ink.Picture) -> list[np.ndarray]:
    """Strokes in a square from -1 to 1."""
    return [
        np.array([(0, -1), (0, 1)]),
        *(p.rng.integers(-2, 3, (3, 2)) / 2 + [(0, 0), (0.01, 0.02), (0.03, 0)] for _ in range(3)),
    ]


def _hall(p: ink.Picture, bridges: tuple[float, ...], eye: float = 3.2) -> ink.Room:
    room = ink.Room(p, (400, 230), eye, fog="#28504c", sight=44)
    room.lamp((0, 2, 8), _GLYPH, 1.1, 4)
    room.lamp((0, 3, 26), WARM, 2, 7)
    room.hall((-8, 8), 18, 32, "#607870", "#687870", ink.panels(3), ink.tiles(1.5, joint=0.04), 0.3)
    p.haze(400, 230, 160, "#c0f0d0", 0.6)
    for away in (27.0, 21, 16, 12):
        for right in (-6.6, 5.6):
            room.box((right, right + 1), (0, 18), (away, away + 1), "#506860", ink.bricks(1))
    for away in (20, 13, 6.5):
        room.wall((-8, 8), (0, 0), (away, away + 2.2), "#081c20", ink.veined(0.4), glow=1)
        ends = [
            [room.at(right + u * 0.1, 0, away + along + v * 0.1) for u, v in _glyph(p)[1]]
            for right, along in p.rng.uniform((-6, 0.2), (6, 2), (130, 2))
        ]
        p.add(ink.strokes(ends, 0.7, 0), _GLYPH, 0.4)
        for right in bridges:
            room.wall((right - 0.8, right + 0.8), (0.05, 0.05), (away - 0.2, away + 2.4), "#788880")
            word = [[room.at(right + u * 0.6, 0.05, away + 1.1 + v) for u, v in line] for line in _glyph(p)]
            p.shine(ink.strokes(word, 20 / away, 0, False), _GLYPH, 6)
    return room


def _sleeper(p: ink.Picture, at: ink.Frame, turf: str = "#6c9050") -> None:
    """The hills that are a girl asleep on her side: 100 long, on the origin's level."""
    lit(p, at.point(-30, -60), at.point(20, -30), "#fff0d0", WARM, 1.4, 120)
    grass = ink.STONE.dyed(turf, "#485c40")
    parts = (
        "-24,-8,9 -10,-5,7.5 4,-8,10.5",
        "4,-8,9.5 18,-4,6.5 27,-3,5",
        "27,-3,4.6 38,-2,3.4 47,-1,2 50,-4,1.5",
    )
    hair = ink.blob(at("-56,1 -49,-8 -42,-15 -33,-13 -31,1"), 2)
    p.paint(ink.join([*(ink.limb(at(part), 2) for part in parts), hair], melt=5), grass)
    head = ink.Frame(*at.point(-37, -6), at.scale, -72)
    p.paint(
        ink.blob(head("0,-7.5 5,-5 6,0 4,5 0,7.5 -4,5 -6,0 -5,-5")).swell(
            ink.oval(*head.point(0, 1.6), at.scale), at.scale * 1.5
        ),
        grass.dyed("#a8b078"),
        shadow=3,
    )
    p.fill(
        ink.strokes(
            [
                head(line)
                for line in (
                    "-4,-0.6 -2.6,0.3 -1.2,-0.5",
                    "4,-0.6 2.6,0.3 1.2,-0.5",
                    "-1.5,4.2 0,4.6 1.5,4.2",
                )
            ],
            0.26,
            0,
        ),
        "#182410",
    )
    p.paint(ink.limb(at("-24,-13,3.6 -17,-3,2.8 -29,0,2.2 -35,1,1.8"), 1), grass, shadow=3)
    p.paint(ink.polygon(at("24,-7 28,-6 27,-1 23,-2")).slab(), _PAPER.dyed("#e0b098"))
    woods = p.rng.uniform((-58, 0), (58, 4), (400, 2))
    p.fill(ink.polygons(at([(x - 0.4, y), (x, y - 1.3), (x + 0.4, y)]) for x, y in woods), "#182c20")


def _land(
    p: ink.Picture, sky: tuple[str, ...] = ("#142838", "#689090", "#e8d8a8"), ground: str = "#587048"
) -> None:
    p.wash(*sky, bottom=470)
    p.wash(ground, "#0c140c", top=470, within=ink.rect(-20, 470, 1300, 740))


@ink.picture(_ARK)
def place_ark(p: ink.Picture) -> None:
    _hall(p, (-2.4, 2.4))
    ink.figure(p, 400, 640, 200, dress="coat")


@ink.picture(_ARK)
def person_pell(p: ink.Picture) -> None:
    _land(p)
    _sleeper(p, ink.Frame(590, 460, 4.4))
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.blob("300,560! 300,220 560,70 860,220 860,560!"), "#0c1818")
    sitter(p, _PELL, ink.Mood(smile=0.5, tilt=-4), 210, tall=260, rim=_GLYPH)
    dusk(p, 600)


@ink.picture(_ARK)
def scene_letters(p: ink.Picture) -> None:
    p.haze(400, 360, 400, "#203830")
    lit(p, (380, 260), (800, 100), back=_GLYPH, power=1.15, z=300)
    for x, y in p.rng.normal((400, 430), (170, 110), (26, 2)):
        p.paint(
            ink.polygon(ink.Frame(x, y, 1, p.rng.uniform(-50, 50))("-100,-62 100,-62 100,62 -100,62")).slab(),
            _PAPER.dyed("#908c78"),
            shadow=5,
        )
    at = ink.Frame(400, 350, 1, -6)
    p.paint(ink.polygon(at("-190,-230 190,-230 190,230 -190,230")).slab(), _PAPER, shadow=10)
    for row, words in enumerate(
        ("Dear Mum", "I got into the school,", "I had my tooth out.", "Did I do something?", "Love Nina")
    ):
        p.fill(p.lettering(words, *at.point(0, row * 70 - 150), 32, -6), "#202858")
    p.fill(ink.strokes([at("5,-126 80,-128"), at("135,-60 160,-78")], 2.4), "#c01818")
    p.fill(
        p.lettering("?", *at.point(105, -160), 44) | p.lettering("6/10", *at.point(115, 190), 44, -16),
        "#c01818",
    )


def _stele(p: ink.Picture) -> None:
    lit(p, (380, 420), (400, 230), _GLYPH, WARM)
    p.paint(ink.blob("50,740! 60,330 130,250 205,320 190,480 220,740!", 2).slab(9), ink.STONE, shadow=10)
    for y in range(350, 660, 80):
        p.shine(ink.strokes([ink.Frame(130, y, 28)(line)[:, :2] for line in _glyph(p)], 2, 0), _GLYPH, 5, 0.8)


@ink.picture(_ARK)
def scene_second_stone(p: ink.Picture) -> None:
    _hall(p, (-1.2, 2.2), 4)
    _stele(p)


@ink.picture(_ARK)
def scene_third_stone(p: ink.Picture) -> None:
    _hall(p, (-1.4, 0.9, 3.2), 4)
    _stele(p)
    p.paint(ink.blob("560,630 590,632 610,652 650,662 648,678! 558,676!"), ink.TAR.dyed("#a06040"), shadow=4)


@ink.picture(_ARK)
def scene_seedbed(p: ink.Picture) -> None:
    _hall(p, ())
    p.defocus(4)
    p.pixels *= 0.5
    lit(p, (400, 300), (400, 200), _GLYPH, WARM)
    p.paint(ink.blob("90,470! 710,470! 600,620 400,660 200,620"), ink.STONE, shadow=12)
    p.paint(ink.oval(400, 470, 310, 80).slab(6), ink.STONE)
    p.paint(ink.oval(400, 470, 285, 66).slab(6), ink.STONE.dyed("#201c18"))
    for x, size, colour in ((290, 56, _GLYPH), (490, 120, "#ffc880")):
        p.shine(
            ink.strokes([ink.Frame(x, 450 - size, size)(line)[:, :2] for line in _glyph(p)], size / 18, 0),
            colour,
            14,
        )
        for angle in (40, 90, 150):
            p.shine(ink.branches(p, (x, 450), angle, size * 2.2, size / 26), colour, 4, 0.5)


@ink.picture(_ARK)
def scene_growing(p: ink.Picture) -> None:
    _hall(p, (-2.4, 2.4))
    lit(p, (400, 60), (400, 200), WARM, WARM)
    for y, ridge in (
        (360, "0,-60 200,-150 420,-70 620,-190 900,-60"),
        (490, "0,-210 170,-150 380,-50 600,-110 900,-170"),
    ):
        at = ink.Frame(0, y)
        p.paint(
            ink.blob(at(f"-60,0! {ridge} 960,0! 400,14"), 5), ink.STONE.dyed("#588040", "#384828"), shadow=8
        )
        for x, top, _ in at(ridge):
            p.fill(ink.branches(p, (x, top + 14), -90, y / 3.5, 5), "#102010")
        p.fog("#80b098", 0.15)
    for x in range(60, 800, 120):
        p.fill(ink.branches(p, (x, 495), 90 + (400 - x) / 8, 300, 6))
    p.fill(ink.body(360, 680, 240, ink.RUN, "coat", flip=True).whole)


@ink.picture(ink.DAWN)
def ending_home(p: ink.Picture) -> None:
    _land(p, ground="#a89850")
    p.glow(520, 430, 130, WARM)
    p.fill(
        ink.strokes([[(400 + x * 0.15, 480), (400 + x, 740)] for x in range(-1400, 1400, 90)], 3),
        "#383018",
        0.6,
    )
    for x, y, size in ((560, 480, 0.5), (660, 490, 0.6), (420, 510, 1.2)):
        at = ink.Frame(x, y, size)
        p.fill(
            ink.polygon(at("-70,0 -70,-70 -82,-70 0,-135 30,-112 30,-140 46,-140 46,-98 82,-70 70,-70 70,0")),
            "#281c1c",
        )
        p.shine(
            ink.polygons([at("-12,0 -12,-32 10,-32 10,0"), at("28,-55 52,-55 52,-32 28,-32")]), "#ffc060", 6
        )
    ink.figure(p, 190, 690, 300, dress="coat")


@ink.picture(ink.BLOOD)
def ending_enemy(p: ink.Picture) -> None:
    _land(p, ("#140808", "#803020", "#e09050"), "#583828")
    lit(p, (650, 300), (200, 200))
    at = ink.Frame(330, 560, 1, 12)
    p.paint(
        ink.polygon(at("-140,30 -100,-200 -40,-380 0,-540 50,-340 110,-180 150,0"), 3), ink.METAL, shadow=8
    )
    for y in np.linspace(-400, -10, 44):
        x = p.rng.uniform(-1, 1) * (540 + y) * 0.24
        p.paint(
            ink.polygon(
                ink.Frame(*at.point(x, y), p.rng.uniform(0.5, 1.1), 12 + x / 2)("-14,10 0,-70 16,4"), 1
            ),
            ink.TAR.dyed("#585058"),
        )
    p.fog("#803820", 0.8, 500, 80)
    ink.figure(p, 640, 660, 110)


@ink.picture(_ARK)
def ending_name(p: ink.Picture) -> None:
    _land(p)
    lit(p, (300, 200), (500, 300), back=WARM)
    p.paint(
        ink.blob("130,520! 280,440 400,395 520,440 680,520! 400,540"), ink.STONE.dyed("#6c9050", "#485c40")
    )
    p.cast(ink.figure(p, 250, 630, 260, dress="coat", opacity=0.2).whole, 630, -0.4, 0.35)


@ink.picture(ink.ICE)
def ending_daughter(p: ink.Picture) -> None:
    _land(p, ("#0c1424", "#38506c", "#90a8c0"), "#8898a8")
    _sleeper(p, ink.Frame(470, 480, 7), "#d0dce4")
    ink.figure(p, 230, 660, 210, ink.KNEEL, "coat", "bun")
    p.motes(400, 330, 520, "#ffffff", 600, 2)


@ink.picture(_ARK)
def ending_everything(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(400, 360, 330, _GLYPH, 0.4)
    ink.planet(p, 400, 360, 270)
    words = [
        ink.Frame(x, y, 9)(line)[:, :2]
        for x, y in p.rng.uniform((380, 130), (670, 600), (70, 2))
        for line in _glyph(p)
    ]
    p.shine(ink.strokes(words, 0.7, 0) & ink.oval(400, 360, 262), _GLYPH, 4, 0.6)


@ink.picture(_ARK)
def scene_way_out(p: ink.Picture) -> None:
    _hall(p, (-2.4, 2.4))
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.polygon("200,740 250,70 550,70 600,740"), "#040c0c")
    p.fill(ink.body(400, 700, 330, ink.WALK, "coat", flip=True).whole)


@ink.picture(_ARK)
def ending_left(p: ink.Picture) -> None:
    _hall(p, ())
    p.defocus(4)
    lit(p, (380, 260), (800, 100), back=_GLYPH, power=1.15, z=300)
    at = ink.Frame(400, 380, 1, -7)
    p.paint(ink.polygon(at("-250,-150 250,-150 250,150 -250,150")).slab(), _PAPER, shadow=10)
    p.fill(ink.polygon(at("165,-130 228,-130 228,-58 165,-58")), "#487860")
    p.fill(p.lettering("Miss Nina Lathom", *at.point(0, 20), 40, -7), "#c01818")


@ink.picture(_ARK)
def ending_death(p: ink.Picture) -> None:
    _hall(p, ())
    p.haze(430, 640, 110, _GLYPH, 0.5, 3)
    ink.figure(p, 250, 690, 330, ink.KNEEL, "coat")


@ink.picture(ink.DAWN)
def ending_madness(p: ink.Picture) -> None:
    _land(p)
    p.glow(400, 430, 150, WARM)
    ink.figure(p, 300, 670, 290, ink.HUNCH)
    ink.figure(p, 420, 676, 300, ink.WALK, "coat")
