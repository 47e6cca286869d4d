"""The Rootstock, and what hangs on it."""

from dataclasses import replace

from artwork import ink
from artwork.ink.sitters import sitter
from artwork.ink.touches import WARM, dusk, lit
from artwork.pictures.one_over.picket import cabin
from artwork.pictures.simulation.scenery import lawn

_GOLD = ink.Palette("#040503 #30341c #908038 #ecd488 #fffce6", 0.22)
_BARK = ink.WOOD.dyed("#806030", "#382810")
_RIPE = ink.Stuff("#dcb848", "#b08030", wet=0.35, bumps=0.15)
_ROTTEN = ink.Stuff("#483828", "#181008", wet=0.5, bumps=1, grain=24, creases=0.7)
_SILK = ink.Stuff("#388850", wet=0.5, bumps=0.2)
_SUN = "#ffe090"


def _air(p: ink.Picture, x: float = 400, y: float = 330) -> None:
    p.wash("#0c1008", "#383c18", "#20240c")
    p.haze(x, y, 340, "#c8a850", 0.8)
    ink.stars(p, 200)


def _leaves(p: ink.Picture, y: float, spread: float, count: int, size: float, colour: str) -> None:
    places = p.rng.normal((400, y), (300, spread), (count, 2))
    leaves = [
        ink.Frame(x, up, size, p.rng.uniform(0, 360))("-1,0 -0.4,-0.4 0.4,-0.35 1,0 0.4,0.35 -0.4,0.4")
        for x, up in places
    ]
    p.fill(ink.polygons(leaves), colour)


def _fruit(p: ink.Picture, at: ink.Frame, stuff: ink.Stuff = _RIPE, is_tied: bool = False) -> None:
    """It hangs from the origin, and is 100 long. Its crease is nearly a face."""
    p.fill(ink.stroke(at("3,-22,2 -1,-8,0.7 0,6,1.8"), taper=False), "#201408")
    pear = ink.blob(at(ink.mirrored("0,2 13,8 20,32 35,60 32,88 12,100 0,98")))
    for path, by in (
        ("-22,55 -13,51 -5,56 -13,59", -5),
        ("6,55 15,50 24,56 15,59", -5),
        ("0,52 5,70 -4,71", 4),
        ("-11,83 0,79 12,84 0,84", -4),
    ):
        pear = pear.swell(ink.blob(at(path), 0), by * at.scale, at.scale * 2)
    p.paint(pear, stuff, shadow=at.scale * 3)
    creases = [at(path) for path in ("-21,56 -13,58 -6,56", "7,56 15,58 23,55", "-10,84 0,81 11,85")]
    p.fill(ink.strokes(creases, 3 if stuff is _ROTTEN else 0.7, 0), "#1c1004", 0.75)
    if is_tied:
        bow = (
            "0,-24 0,6",
            "0,0 -18,-10 -20,2 0,0",
            "0,0 18,-12 21,0 0,0",
            "0,0 -14,22 -26,40",
            "0,0 18,20 24,48",
        )
        p.paint(ink.strokes([at(path) for path in bow], 2.3, taper=False), _SILK)


def _tree(p: ink.Picture) -> None:
    _air(p, y=470)
    p.wash("#888838", "#1c280c", top=580, within=ink.rect(-20, 580, 1300, 740))
    lit(p, (640, 420), (200, 400), _SUN, _SUN, 0.9)
    for angle in (-165, -135, -105, -75, -45, -15):
        p.fill(ink.branches(p, (390, 320), angle, 560, 26, 5, 12), "#281c0c")
    p.paint(
        ink.blob("230,612! 325,550 345,420 320,290! 390,310 460,285! 440,420 470,555 570,612! 400,622", 3),
        _BARK,
    )
    _leaves(p, 90, 90, 1500, 13, "#1c240c")
    fruits = p.rng.normal((400, 190), (250, 85), (520, 2))
    p.shine(
        ink.strokes([[(x, y, 1), (x, y + 6, 3.4), (x, y + 10, 2)] for x, y in fruits], rough=0, taper=False),
        "#e0b040",
        5,
        0.7,
    )
    p.motes(400, 640, 150, "#e0b040", 30, 4)


def _bough(p: ink.Picture, stuff: ink.Stuff, is_tied: bool) -> None:
    _air(p)
    _leaves(p, 300, 260, 300, 26, "#4c5020")
    lit(p, (560, 260), (150, 300), _SUN, _SUN, 1.4)
    for x in range(50, 800, 58):
        y = 400 + p.rng.uniform(-40, 170)
        p.fill(ink.stroke([(x, 100), (x, y)], 0.8, taper=False), "#302810")
        _fruit(p, ink.Frame(x, y, 0.6, p.rng.normal(0, 8)), stuff, is_tied)
    p.defocus(2)
    p.paint(ink.limb("-40,150,62 250,120,46 520,130,32 860,60,16", 4), replace(_BARK, stretch=5, grain=30))
    for x, y, size in ((660, 150, 1.5), (130, 215, 1.8), (520, 185, 1.9), (325, 205, 2.6)):
        _fruit(p, ink.Frame(x, y, size, p.rng.normal(0, 6)), stuff, is_tied)
    _leaves(p, 30, 40, 70, 44, "#0c1004")


@ink.picture(_GOLD)
def place_orchard(p: ink.Picture) -> None:
    _tree(p)
    ink.figure(p, 560, 650, 90)
    lawn(p, 0, 900, 720, 50)


@ink.picture(_GOLD)
def person_king(p: ink.Picture) -> None:
    _tree(p)
    p.pixels *= 0.7
    who = ink.someone(
        31,
        "male",
        82,
        cut="balding",
        beard="full",
        outfit="scarf",
        coat="#686038",
        accent="#b08433",
        weight=-0.7,
        skin="#e4b48e",
    )
    sitter(p, who, ink.Mood(0.5, worry=0.9, smile=0.45, tilt=5), rim=_SUN)
    p.paint(
        ink.strokes(
            [
                "640,740,7 610,200,7",
                "530,205,6 690,192,6",
                *(f"{x},200,4 {x - 3},145,2" for x in range(535, 695, 25)),
            ],
            taper=False,
        ),
        ink.WOOD,
        shadow=4,
    )
    dusk(p, 600)
    p.paint(ink.stroke("470,540 520,520 545,580 520,650 560,730", 8, taper=False), _SILK)
    p.paint(ink.hand(400, 650, 150, -50, 0.2, 0.5), ink.SKIN, shadow=5)


def _glasshouse(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 380))
    room.wall((-5, 6), (0, 6), (5, 5), "#788c50", ink.tiles(0.6, 0.9, joint=0.05), glow=0.7)
    for x in (40, 130, 660, 760):
        for angle in range(-150, -20, 26):
            at = ink.Frame(x, 620, p.rng.uniform(2.4, 3.8), angle)
            fronds = [
                at(f"{u},{u * u / 400} {u + 6},{u * u / 400 + side * (100 - u) / 5}")
                for u in range(10, 100, 5)
                for side in (-1, 1)
            ]
            p.fill(ink.strokes([*fronds, at("0,0 50,6 100,25")], 1.3, 0), "#0c1c0c")


@ink.picture(_GOLD)
def scene_glasshouse(p: ink.Picture) -> None:
    _glasshouse(p)
    p.defocus(2)
    lit(p, (560, 300), (200, 300), "#e8f8c8", _SUN)
    p.paint(ink.oval(400, 620, 230, 46).slab(6), ink.WOOD, shadow=10)
    jar = ink.blob("230,610! 230,300 280,185 400,150 520,185 570,300 570,610! 400,636")
    p.add(jar, "#90a878", 0.3)
    p.paint(ink.oval(400, 596, 160, 30), ink.STONE.dyed("#508030", "#203810"))
    char = _ROTTEN.dyed("#302420", "#601810")
    for rib in range(5):
        p.paint(
            ink.limb(
                ink.Frame(270 + rib * 22, 595, 1.2 - abs(rib - 2) * 0.12)(
                    "0,0,6 -8,-70,6 24,-120,4 56,-112,2"
                )
            ),
            char,
        )
    p.paint(
        ink.limb("340,590,22 400,550,17 440,500,14") | ink.hand(440, 500, 150, -42, 0.5, 0.25), char, shadow=4
    )
    p.shine(ink.limb("512,425,3 522,441,3"), "#ffd050", 8)
    p.add((ink.oval(380, 400, 190, 110).soft(30) & jar), "#a8b898", 0.25)
    p.add(
        (jar - ink.blob("238,610! 238,300 286,192 400,158 514,192 562,300 562,610! 400,630")), "#e0f0d0", 0.25
    )
    p.add(ink.stroke("262,520 262,310 310,210", 8).soft(3), "#ffffff", 0.5)
    p.paint(ink.oval(400, 130, 24), ink.TAR.dyed("#90a880"))


@ink.picture(_GOLD)
def scene_shed(p: ink.Picture) -> None:
    room = ink.Room(p)
    room.lamp((0.3, 1.8, 1.4), _SUN, 1.3, 1.2)
    room.wall((-3, 4), (0, 4), (2.4, 2.4), "#786040", ink.planks())
    room.box((-2, 2), (0.7, 0.85), (1.4, 2.4), "#a08050", ink.planks())
    lit(p, (520, 260), (100, 200), _SUN, _SUN)
    for x, count in ((110, 8), (200, 7), (290, 8), (380, 5), (700, 6)):
        for y in range(540, 540 - count * 66, -66):
            at = ink.Frame(x + p.rng.normal(0, 4), y)
            p.paint(
                ink.polygon(at(ink.mirrored("0,0 40,0 40,-9 16,-13 16,-52 40,-56 40,-65 0,-65"))),
                ink.BONE.dyed("#b89860"),
                shadow=3,
            )
    p.paint(
        ink.rect(480, 470, 570, 590).slab(12) | ink.limb("560,540,10 620,470,5"),
        ink.METAL.dyed("#98a088"),
        shadow=6,
    )


@ink.picture(_GOLD)
def scene_low(p: ink.Picture) -> None:
    _bough(p, _RIPE, False)


@ink.picture(_GOLD)
def scene_middle(p: ink.Picture) -> None:
    _bough(p, _ROTTEN, True)
    p.motes(380, 400, 240, "#ffd020", 90, 4)


def _crown(p: ink.Picture, is_tied: bool) -> None:
    p.haze(400, 380, 330, "#404c48")
    ink.stars(p)
    _leaves(p, 730, 50, 400, 34, "#20280c")
    lit(p, (600, 260), (150, 300), _SUN, "#a8c8ff")
    p.paint(ink.limb("60,740,20 110,300,14 240,110,10 420,100,7 560,150,2", 2), _BARK)
    _fruit(p, ink.Frame(400, 180, 3.6, 7), is_tied=is_tied)
    p.tint(ink.oval(305, 450, 36, 50).soft(12), "#603050", 0.9)


@ink.picture(_GOLD)
def scene_crown(p: ink.Picture) -> None:
    _crown(p, False)


@ink.picture(_GOLD)
def ending_own(p: ink.Picture) -> None:
    _crown(p, True)


@ink.picture(_GOLD)
def ending_tied(p: ink.Picture) -> None:
    room = cabin(p, long=11, glow="#d8e0a0")
    room.lamp((0, 2, 3), _SUN, 1.6, 3)
    p.haze(400, 400, 330, "#a8a860", 0.7, 1.3)
    lit(p, (400, 700), (400, 300), WARM, _SUN, 0.9)
    for away in (9, 7, 5.4, 4.1, 3):
        for side in (-1, 1):
            room.box((side * 0.8, side * 2), (0.3, 0.55), (away, away + 0.8), "#d0d0b8")
            x, y = room.at(side * 1.5, 0.08, away + 0.3)
            body = ink.body(
                x,
                y,
                room.metre(away) * 1.7,
                ink.Pose("0,-29 1,-58 3,-67", "-8,-42 -6,-30 10,-42 14,-31", "18,-31 36,-30 20,-34 38,-30"),
                "bare",
                "none",
                0.7,
                side > 0,
            )
            p.paint(body.whole, _ROTTEN)
            p.paint(ink.limb(body.head("0,-2,5.4 0,1,5.2"), ribs=5), ink.BONE)
            p.fill(ink.oval(*body.head.point(-2, 0), body.head.scale * 1.3))


@ink.picture(_GOLD)
def ending_cut(p: ink.Picture) -> None:
    _tree(p)
    lit(p, (560, 260), (150, 300), _SUN, _SUN)
    for x, y, size in (
        (200, 380, 0.6),
        (600, 330, 0.7),
        (500, 470, 0.9),
        (130, 470, 1.1),
        (320, 400, 1.5),
        (660, 520, 1.1),
    ):
        p.paint(
            ink.stroke([(x, y - 20), (x + 20, y - 90), (x - 14, y - 160), (x + 10, y - 230)], size * 4), _SILK
        )
        _fruit(p, ink.Frame(x, y, size, p.rng.normal(0, 25)), _ROTTEN)


def _fallen(p: ink.Picture) -> None:
    _tree(p)
    p.defocus(3)
    lit(p, (560, 360), (150, 400), _SUN, _SUN)


@ink.picture(_GOLD)
def ending_left(p: ink.Picture) -> None:
    _fallen(p)
    _fruit(p, ink.Frame(220, 520, 3, -68))
    lawn(p, 0, 900, 710, 110, 300)


@ink.picture(_GOLD)
def ending_death(p: ink.Picture) -> None:
    _fallen(p)
    ink.figure(p, 330, 650, 400, ink.LIE)
    body = ink.figure(p, 660, 660, 330, ink.HUNCH, "coat", "none", 0.8, flip=True)
    p.fill(ink.strokes([[body.wrists[0], (560, 660)], "530,664 590,656"], 3, taper=False))
    _fruit(p, ink.Frame(510, 660, 0.5, -70))
    lawn(p, 0, 900, 720, 50)


@ink.picture(_GOLD)
def ending_madness(p: ink.Picture) -> None:
    _fallen(p)
    pose = ink.Pose("0,-52 -1,-83 -4,-92", "5,-64 19,-68 9,-65 21,-69", "-3,-28 -4,-3 4,-28 4,-3", 0.8)
    ink.figure(p, 520, 700, 330, pose, "coat")
    _fruit(p, ink.Frame(600, 130, 0.6))


@ink.picture(_GOLD)
def scene_gate(p: ink.Picture) -> None:
    _fallen(p)
    bars = [f"{x},740 {x},{330 + abs(x - 400) * 0.3}" for x in range(130, 700, 60)]
    p.fill(ink.strokes([*bars, "110,450 400,380 690,450", "110,660 690,660"], 6, taper=False))
    p.fill(ink.polygons(["-20,260 120,260 120,740 -20,740", "680,260 1300,260 1300,740 680,740"]))
