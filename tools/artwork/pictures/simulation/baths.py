"""The swimming baths."""

from artwork import ink
from artwork.pictures.simulation.scenery import (
    BLUE,
    MIXED,
    PALE,
    RAW,
    WAXY,
    WHITE_MEAT,
    WOOL,
    arm,
    dusk,
    lit,
    pinpricks,
    sinews,
    spirit,
)


def _pool(p: ink.Picture, vanish: tuple[float, float], eye: float) -> ink.Room:
    room = ink.Room(p, vanish, eye, fog="#1c3430", sight=50)
    room.lamp((0, 1.5, 14), "#d8ffe8", 1.9, 7)
    room.hall(
        (-9, 9),
        16,
        28,
        "#b89080",
        "#b8a090",
        ink.tiles(0.7, 0.9, joint=0.07),
        ink.tiles(0.5, joint=0.04),
        wet=0.5,
    )
    room.wall((-5, 5), (0, 0), (7, 25), "#d8e8d8", lambda u, v: ink.veined(3)(u, v) * 0.35 + 0.65, glow=0.85)
    for right in (-6, -2, 2, 6):
        p.shine(room.pane((right - 0.8, right + 0.8), (6, 13), (28, 28)), "#a02818", 10, 0.6)
    p.haze(*room.at(0, 1, 14), 130, "#90c0b0", 0.4, 3)
    return room


@ink.picture(MIXED)
def place_baths(p: ink.Picture) -> None:
    room = _pool(p, (400, 450), 2.4)
    lit(p, (400, 560), (420, 300), PALE, power=1.3)
    for right in (-3, -1, 1, 3):
        p.paint(
            ink.limb([(*room.at(right, 0, away), 26 / away) for away in (7, 10, 15, 25)], ribs=9), ink.GUT
        )
    rungs = [ink.limb(f"{150 + y * -0.05},{y},3 {200 + y * 0.02},{y},3") for y in range(130, 600, 24)]
    tower = [
        ink.limb("115,620,14 135,380,7 146,110,8"),
        ink.limb("215,620,14 206,380,7 202,110,8"),
        ink.limb("130,112,9 280,108,7 420,118,3"),
    ]
    p.paint(ink.join(tower + rungs, 2), ink.BONE.dyed("#887868"))
    spirit(p, ink.body(408, 116, 56, hair="long", dress="bare", head=1.2).whole)
    p.glow(408, 88, 40, BLUE, 0.5)
    p.fill(ink.blob("430,560 470,548 540,552 570,566 500,572").soft(4), "#304840", 0.6)
    sinews(p, False)


@ink.picture(MIXED)
def person_nerys(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 40), 12, fog="#200608", sight=70)
    room.lamp((0, 3, 22), "#ff8060", 1.5, 9)
    room.hall((-13, 13), 30, 44, "#a07060", "#a07060", ink.tiles(1, joint=0.1), ink.tiles(1, joint=0.1))
    water = room.wall(
        (-6, 6),
        (0, 0),
        (15, 34),
        "#c8d8c8",
        lambda u, v: ink.veined(5)(u * 0.5, v * 2) * 0.9 + 0.2,
        glow=0.75,
    )
    p.fill(ink.body(420, 400, 330, ink.LIE, "bare", build=2).whole.soft(5) & water, "#203830", 0.5)
    p.defocus(1)
    lit(p, (400, 380), (400, 200), BLUE, power=1, z=90)
    board = ink.polygon("362,440 438,440 560,740 240,740").slab(4)
    p.paint(board, ink.BONE.dyed("#686058", "#382c28"), shadow=12)
    hugging = ink.Pose("0,-50 0,-80 0,-90", "-11,-64 -3,-70 11,-64 3,-70", "-3,-27 -3.5,-3 3,-27 3.5,-3")
    girl = ink.body(400, 458, 290, hugging, "coat", "none", 0.9, head=1.2)
    p.fill(ink.oval(400, 300, 70, 160).soft(24), "#082038", 0.75)
    spirit(p, girl.legs | girl.skin)
    spirit(
        p, ink.blob(ink.Frame(400, 458, 2.9)("-5,-82 5,-82 13,-75 14,-50 12,-27! -12,-29! -14,-50 -13,-75"))
    )
    p.paint(
        ink.oval(400, 194, 19, 22) | ink.limb("400,205,9 402,240,6 398,270,2", ribs=9),
        ink.HAIR.dyed("#406080"),
    )


@ink.picture(ink.SICK)
def creature_swimmer(p: ink.Picture) -> None:
    _pool(p, (620, 260), 0.9)
    p.fog("#040806", 0.5)
    lit(p, (170, 260), (700, 260), PALE, "#a0ffd8", 1.25)
    bloated = ink.Stuff("#c8ccb8", "#68847c", wet=0.7, bumps=0.5, grain=70, creases=0.2)
    p.add(ink.oval(420, 590, 400, 70).soft(14), "#406858", 0.4)
    p.paint(
        ink.limb("600,400,50 720,330,34! 800,400,18") | ink.limb("560,380,44 600,270,28! 690,250,15"), bloated
    )
    p.paint(ink.limb("600,410,80 500,410,125 380,450,120", ribs=70), bloated, shadow=20)
    p.paint(arm("290,450,56 150,450,42! 90,540,26", 130, 1.1, 0.1, 0.9), bloated, shadow=10)
    p.paint(arm("460,490,60 610,520,46! 590,600,30", 150, 1.1, 0.1, 0.9, True), bloated, shadow=10)
    who = ink.someone(9, "female", 55, cut="shaved", weight=2.4, skin="#d0d4c0")
    head = ink.bust(
        p,
        who,
        340,
        420,
        240,
        ink.Mood(0.9, eyes=0.7, gape=1, tilt=9, is_lifeless=True),
        body=False,
        stuff=WAXY,
    )
    p.paint(
        ink.blob(head("-21,44! -21,24 0,11 21,24 21,44! 14,33 0,30 -14,33")),
        WHITE_MEAT.dyed("#c89898"),
        shadow=4,
    )
    for x, y in ((-16, 27), (-7, 19), (4, 24), (14, 21), (18, 33), (-6, 28)):
        petals = (
            ink.oval(*ink.Frame(*head.point(x, y), 1, angle).point(10, 0), 10, 6, angle)
            for angle in range(x, x + 360, 72)
        )
        p.paint(ink.join(petals), WHITE_MEAT.dyed("#e8c8a0"), shadow=2)
    p.fill(ink.join(ink.oval(*head.point(x, 43), 21, 13) for x in (-9, 9)).soft(3), opacity=0.9)
    pinpricks(p, head.point(-8.5, 43), head.point(8.5, 43), size=2, colour=PALE)
    p.paint(ink.drips(p, head("-4,65 4,65"), 5, 130, 3), WHITE_MEAT)
    dusk(p, 640)


@ink.picture(ink.SICK)
def creature_instructor(p: ink.Picture) -> None:
    _pool(p, (300, 540), 1.2)
    p.haze(380, 260, 300, "#608870", 0.6)
    lit(p, (220, 520), (700, 160), PALE, power=1.5)
    suit = WOOL.dyed("#882828")
    p.paint(
        ink.limb("560,560,40 520,660,30 515,760,22")
        | ink.limb("600,560,40 650,660,30 670,760,22")
        | ink.limb("580,550,58 575,470,46 560,380,62 545,320,34"),
        suit,
    )
    p.fill(
        ink.strokes(["618,380 615,470 632,560 682,700", "606,380 604,470 621,560 670,700"], 3), "#d8d8c0", 0.7
    )
    twist = (
        "510,370,20 525,270,15 500,170,13 400,100,11",
        "605,360,20 545,260,15 470,170,13 400,98,11",
        "550,330,22 520,230,17 480,140,14 380,92,12 230,90,8",
    )
    p.paint(ink.join((ink.limb(part) for part in twist), 2), RAW)
    p.paint(ink.limb("240,90,9 150,130,9 110,240,10 140,340,10 220,360,8 260,290,1"), ink.BONE)
    who = ink.someone(15, "female", 45, cut="ponytail", weight=-1, skin="#dcab84")
    head = ink.bust(
        p,
        who,
        400,
        190,
        170,
        ink.Mood(0.8, eyes=0.8, worry=-1, gaze=(-0.6, 0.8), tilt=24),
        body=False,
        stuff=WAXY,
    )
    p.paint(
        ink.limb(head("0,60,6.5 -3,66,4 -7,76,3.4")) | ink.oval(*head.point(-5, 80), 16),
        ink.METAL.dyed("#c8d0d0"),
        shadow=3,
    )
    ink.figure(p, 220, 690, 200, ink.RECOIL)
    dusk(p, 640)
