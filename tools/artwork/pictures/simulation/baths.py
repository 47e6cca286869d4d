"""The swimming baths."""

from artwork import ink
from artwork.ink.stuffs import RAW, WAXY, WOOL
from artwork.ink.touches import BLUE, arm, dusk, lit, pinpricks, spirit, stitches
from artwork.pictures.simulation.scenery import MIXED, PALE, WHITE_MEAT, sinews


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
    _pool(p, (620, 600), 0.3)
    p.pixels *= 0.4
    p.haze(430, 250, 280, "#709880", 0.8)
    lit(p, (250, 520), (700, 120), PALE, power=1.3)
    body = ink.limb("625,420,24 605,540,15 600,680,9") | ink.limb("655,420,24 680,540,15 690,680,9")
    p.paint(body | ink.limb("640,430,42 636,350,30 625,270,46 615,235,24"), WOOL.dyed("#601c1c"))
    p.paint(ink.limb("615,240,17 590,110,15 480,40,20 380,90,30 340,190,38", ribs=22), RAW)
    who = ink.someone(15, "female", 45, cut="shaved", weight=-2, skin="#c8c0a8")
    mood = ink.Mood(0.9, eyes=0.6, worry=-1, gape=0.6, tilt=-14, is_lifeless=True)
    head = ink.bust(p, who, 330, 270, 300, mood, body=False, stuff=WAXY)
    p.fill(ink.join(ink.oval(*head.point(x, 43), 27, 20) for x in (-9, 9)).soft(4), opacity=0.95)
    pinpricks(p, head.point(-8.5, 44), head.point(8.5, 44), size=2, colour=PALE)
    whistle = ink.limb(head("0,62,4.5 0,68,3 1,74,3")) | ink.oval(*head.point(2, 77), 22)
    p.paint(whistle, ink.METAL.dyed("#c8d0d0"), shadow=4)
    stitches(p, head("-8,62 0,60 8,62"), 7, 10)
    p.paint(
        ink.limb("590,280,7 520,480,12 380,610,18 200,640,24 110,560,22 140,470,14 200,460,2"),
        ink.BONE,
        shadow=10,
    )
    dusk(p, 660)


@ink.picture(ink.SICK)
def scene_attendant(p: ink.Picture) -> None:
    _pool(p, (560, 560), 1.2)
    p.pixels *= 0.55
    p.haze(380, 220, 260, "#608870", 0.6)
    lit(p, (170, 330), (620, 120), PALE, power=1.4)
    legs = ["250,430,11 170,760,15", "470,430,11 560,760,15", "225,540,7 498,540,7", "198,650,8 528,650,8"]
    p.paint(ink.join([ink.limb(leg) for leg in legs], 2), ink.BONE.dyed("#605448"))
    towel = ink.blob(
        "360,60 425,95 440,190 510,250 530,400 545,520! "
        "440,480 350,540! 270,475 185,515! 205,380 215,255 285,190 295,95"
    )
    folds = ink.strokes(
        ["290,200 262,330 268,470", "432,200 462,330 445,478", "350,260 338,400 350,530", "395,250 405,420"],
        6,
    )
    face = ink.oval(332, 145, 17, 21) | ink.oval(390, 148, 16, 22) | ink.oval(360, 215, 17, 32)
    p.paint(towel.swell(folds, -60, 10).swell(face, -90, 8), WOOL.dyed("#d0ccb8", "#908c78"), shadow=12)
    p.fill(ink.strokes(["180,440 360,462 550,442", "180,418 360,440 550,420"], 5) & towel, "#702020", 0.7)
    p.fill(ink.oval(360, 175, 52, 74).soft(12), "#182018", 0.55)
    p.fill(face.soft(6), opacity=0.9)
    p.fill(ink.drips(p, "325,160 398,165", 6, 150, 3).soft(1), "#101810", 0.6)
    p.paint(ink.limb("690,760,11 650,400,14 628,130,9 590,70,8 555,110,2", ribs=14), RAW)
    dusk(p, 620)
