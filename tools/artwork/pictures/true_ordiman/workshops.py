"""Where the Simulation was worked out, and where it is run from."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WAXY, WOOL
from artwork.ink.touches import arm, dusk, lit, stitches
from artwork.pictures.true_ordiman.scenery import (
    BRASS,
    COLD,
    FROST,
    GREEN,
    LAMP,
    PIN,
    PLASTER,
    STEEL,
    VIOLET,
    WAVING,
    dots,
    hoop,
    jointed,
    lines,
    spark,
    speck,
    writing,
)

_SODIUM, _LILAC = "#ff9830", "#b888ff"


def _terrace(p: ink.Picture, room: ink.Room, start: float, count: int, away: float, up: float = 0) -> None:
    """The fronts of a row of houses, each 5 wide."""
    end = start + count * 5
    room.box((start, end), (up, up + 6), (away, away + 8), "#a86848", ink.bricks(0.6))
    room.face(
        [(start, up + 6, away), (end, up + 6, away), (end, up + 9, away + 4), (start, up + 9, away + 4)],
        "#586070",
        ink.tiles(0.5),
    )
    for left in np.arange(start, end, 5):
        room.box((left, left + 1), (up + 7, up + 10.5), (away + 3, away + 4), "#885840")
        p.fill(room.pane((left + 0.6, left + 1.6), (up, up + 2.3), (away, away)), "#101820")
        for x, y in ((2.6, 1), (2.6, 3.7), (0.5, 3.7)):
            pane = room.pane((left + x, left + x + 1.3), (up + y, up + y + 1.5), (away, away))
            p.fill(pane, "#ffd890" if p.rng.random() < 0.2 else "#080c14")


@ink.picture(COLD)
def place_street(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(400, 420, 130, "#386088", 0.9, 5)
    ink.saturn(p, 540, 130, 110, 12, 0.2, 160)
    room = ink.Room(p, (190, 400), 13, 850, -14, "#386088", 420)
    room.lamp((0, 40, 50), FROST, 0.9, 50)
    for x in (-18, -6, 6, 18):
        room.lamp((x, 12, 55), _SODIUM, 1.5, 6)
    room.wall((-2000, 2000), (0, 0), (0, 2000), "#687888", ink.panels(9))
    room.lamp((0, 3, 42), LAMP, 0.9, 22)
    for low, high, colour in (
        (0, 2, "#a09880"),
        (2, 4.6, "#a06030"),
        (4.6, 5.9, "#584030"),
        (5.9, 6.5, "#303038"),
    ):
        room.box((-21, 21), (low, high), (52, 70), colour, ink.veined(2))
    _terrace(p, room, -20, 8, 60, 6.5)
    drain = ink.Frame(*room.at(-7, 3.2, 52))
    p.fill(ink.oval(drain.x, drain.y, 14), "#988878")
    p.fill(ink.oval(drain.x, drain.y, 10))
    p.add(ink.stroke(drain("0,8 1,46"), 1.5), FROST, 0.6)
    for right in (-18, -6, 6, 18):
        p.fill(lines([[room.at(right, 6.5, 55), room.at(right, 12, 55)]], 1.2))
        spark(p, *room.at(right, 12, 55), 2.6, _SODIUM)
        p.fill(ink.body(*room.at(right + 3, 6.5, 56), 25, WAVING).whole, "#f0e0c8")
    p.glow(300, 668, 70, LAMP, 0.35)
    speck(p, 300, 680, 44)


@ink.picture(COLD)
def creature_extra(p: ink.Picture) -> None:
    room = ink.Room(p, (500, 470), 1.5, turn=-25, fog="#101828", sight=50)
    room.lamp((-3, 5, 11), _SODIUM, 1.8, 6)
    room.wall((-50, 50), (0, 0), (0, 16), "#505058", wet=0.6)
    _terrace(p, room, -25, 8, 15)
    lit(p, (560, 200), (80, 200), _SODIUM, PIN, 1.2)
    for x, y, tall in ((720, 550, 150), (630, 575, 210), (90, 560, 180)):
        parts = ink.figure(p, x, y, tall, WAVING, "coat", "none", colour="#605850")
        p.paint(parts.skin, PLASTER)
    p.defocus(2)
    lit(p, (330, 40), (60, 300), "#ffd8a0", PIN, 1.45, 200)
    p.paint(ink.torso(330, 270, 240), WOOL.dyed("#485838"))
    who = ink.someone(
        3,
        "male",
        35,
        cut="parted",
        skin="#e8e4d8",
        hair="#d8d4c8",
        eyes="#e8e4d8",
        outfit="suit",
        coat="#485838",
    )
    head = ink.bust(p, who, 330, 270, 240, ink.Mood(eyes=-1, smile=1), True)
    middle = round(head.point(0, 53)[0])
    p.lay(
        (middle - 130, 100, middle, 470),
        p.pixels[:, 100:470, middle : middle + 130][..., ::-1].copy(),
        head.shape.alpha_in((middle, 100, middle + 130, 470))[:, ::-1],
    )
    p.fill(ink.branches(p, head.point(5, 17), 85, 190, 1.8, 3) & head.shape, opacity=0.8)
    p.paint(arm("560,400,22 562,350,19", 140, 0.1, 0, 1, True) - ink.rect(570, 190, 610, 255), PLASTER)
    p.paint(ink.limb("465,490,44 500,540,42 575,590,38! 562,385,30"), WOOL.dyed("#485838"), shadow=5)
    dusk(p, 600)


@ink.picture(ink.Palette("#020408 #281c2c #a84030 #f0a070 #fff0e0", 0.12))
def scene_worst_day(p: ink.Picture) -> None:
    room = ink.Room(p, (440, 350), 1.3)
    room.lamp((-1, 2, 1.2), PIN, 0.8, 2)
    room.hall(
        (-1.7, 1.7), 2.7, 2.7, "#8890a0", "#706058", lambda u, v: ink.tiles(0.16, 9)(u, v), ink.planks()
    )
    p.fill(room.pane((-0.62, 0.52), (0, 2.2), (2.7, 2.7)), "#485060")
    door = room.pane((-0.54, 0.44), (0, 2.12), (2.7, 2.7))
    p.wash("#700808", "#e03818", "#ff8840", "#901408", top=160, bottom=660, within=door)
    p.wash("#801408", "#d04018", top=545, bottom=650, within=door & ink.rect(300, 545, 600, 700))
    p.fill(ink.polygon("440,572 486,572 530,650 430,650").soft(3) & door, "#200404", 0.8)
    p.fill(
        ink.body(
            462,
            578,
            285,
            ink.Pose("0,-52 0,-82 1,-89", "-11,-64 -11,-48 11,-64 11,-48", "-4,-28 -4,-3 4,-28 4,-3"),
        ).whole,
        "#100204",
    )
    p.add(ink.polygon("400,650 542,650 660,740 380,740").soft(4), "#e03010", 0.7)
    p.shafts((480, 380), (600, 720), 30, "#ff4020", 0.2)
    lit(p, (60, 200), (480, 400), PIN, "#ff5030", 0.7)
    p.paint(ink.polygon("316,162 405,130 405,700 316,650").slab(), ink.WOOD.dyed("#8890a0"))
    p.fill(ink.polygons(["330,200 390,182 390,390 330,390", "330,450 390,458 390,645 330,618"]), opacity=0.35)
    p.paint(ink.oval(395, 425, 8), STEEL.dyed("#d8b060"))
    for x, y in ((130, 240), (640, 260)):
        p.paint(ink.rect(x, y, x + 80, y + 100).slab(), ink.WOOD, shadow=4)
        p.fill(ink.rect(x + 8, y + 8, x + 72, y + 92))


@ink.picture(COLD)
def place_patterns(p: ink.Picture) -> None:
    p.haze(560, 400, 380, "#603018", 0.8)
    p.haze(100, 200, 330, "#204060", 0.8)
    p.fill(lines(([(x, 0), (x, 600)] for x in range(30, 900, 110)), 5), opacity=0.4)
    lit(p, (590, 400), (0, 0), "#ffa860", PIN, 1.5, 160)
    for x, y, radius, colours in (
        (90, 125, 58, "#0c2850 #1c5088 #4c7058 #f0f4f8"),
        (230, 135, 48, "#082810 #185020 #408030 #80a050"),
        (500, 143, 40, "#d8e8f0 #1c5088 #103868 #0c2850"),
        (620, 153, 30, "#402010 #885030 #1c5088 #f0f4f8"),
    ):
        ink.planet(p, x, y, radius, colours, 35)
    ink.planet(p, 365, 135, 110, sun=10, within=ink.polygon("315,95 340,78 415,78 415,165 395,183 315,183"))
    p.fill(lines(["315,95 395,95! 395,183", "395,95 415,78"]), opacity=0.6)
    p.paint(ink.rect(-20, 183, 900, 206).slab(), STEEL.dyed("#504840"), shadow=10)
    for seed, x, y, tall in ((2, 335, 470, 190), (8, 150, 410, 310)):
        who = ink.someone(seed, "other", 30, cut="shaved", skin="#d8d4c8", hair="#d8d4c8")
        head = ink.bust(p, who, x, y, tall, ink.Mood(eyes=-1, tilt=seed * 3 - 14), True, False)
        p.fill(ink.branches(p, (x, y - tall / 2), 80, tall, 2.5, 3) & head.shape)
    sun = ink.oval(590, 390, 112)
    p.fill(sun, "#902808")
    p.haze(580, 380, 105, "#ff9830", 0.8, within=sun)
    p.fill(
        lines(
            [
                *(hoop(590, 390, r, 112, 15) for r in (28, 72, 100)),
                *(hoop(590, 390, 112, r, 15) for r in (30, 80)),
            ],
            1.2,
        ),
        "#501008",
        0.6,
    )
    p.fill(ink.polygon("612,318 650,330 660,372 618,364"), "#100404")
    p.glow(590, 390, 170, "#ff6820", 0.35)
    p.fill(
        lines(
            ["470,440 560,600", "545,490 470,600", "710,440 620,600", "635,490 710,600", "480,505 700,505"], 7
        )
    )
    shelf = ink.rect(-20, 575, 1300, 660)
    p.fill(shelf, "#100808")
    p.haze(520, 600, 80, "#d08040", 0.9, 4, shelf)
    p.fill(lines([(-20, y), (500, y + 3), (1300, y)] for y in range(582, 660, 11)), opacity=0.25)
    p.fill(ink.rect(-20, 660, 1300, 740))
    speck(p, 440, 628, 34)


@ink.picture(BRASS)
def creature_first_draft(p: ink.Picture) -> None:
    p.haze(520, 400, 340, "#b05820", 0.95)
    for x, y in ((660, 130), (760, 140), (70, 130)):
        ink.planet(p, x, y, 40, sun=60)
    p.fill(ink.rect(-20, 172, 900, 190) | ink.rect(-20, 660, 1300, 740))
    p.defocus(3)
    lit(p, (130, 200), (640, 380), "#d8e8f0", _SODIUM, 1.35)
    hide, skin = ink.SKIN.dyed("#785038", "#402818"), ink.SKIN.dyed("#d0b8a4", "#a07870")
    p.paint(
        ink.join(
            [
                *(
                    ink.limb([(x, 420, 7), (x + 8, 330, 5), (x + 18, 240, 6)], ribs=22)
                    for x in range(520, 650, 30)
                ),
                ink.limb("525,240,12 590,225,14 670,245,12"),
            ]
        ),
        ink.WOOD,
    )
    p.paint(
        ink.limb("610,450,18 630,560,13 640,680,7", ribs=34)
        | ink.limb("400,480,16 420,580,12 405,670,7", ribs=34),
        ink.WOOD,
    )
    legs = (
        "560,440,44 500,520,17! 590,555,14! 520,610,11! 560,665,9 556,690,15",
        "330,470,34 210,470,16! 260,560,13! 150,570,11! 175,660,8 168,692,15",
        "350,480,32 310,560,15! 375,590,12! 290,640,10! 315,690,8 310,715,16",
    )
    barrel = ink.limb("340,440,66 450,450,72 570,425,60", 2).swell(
        ink.strokes([[(x, 400), (x + 14, 450), (x, 505)] for x in range(390, 520, 22)], 5), -9, 2
    )
    p.paint(
        ink.join(
            [barrel, *(jointed(ink.points(leg)[2:]) for leg in legs), *(ink.limb(leg) for leg in legs)], 3
        ),
        hide,
    )
    chest = ink.limb("335,410,44 315,340,44 295,275,58 275,215,17 255,170,15").swell(
        ink.strokes([[(255, y), (305, y + 14), (360, y - 10)] for y in range(285, 380, 18)], 4), -8, 2
    )
    p.paint(
        ink.join(
            [
                chest,
                arm("340,255,19 420,290,12! 400,350,10! 450,375,8", 70),
                arm("250,265,19 170,320,12! 140,270,10! 95,320,9", 95, 1, 0.2, 1.4),
            ],
            3,
        ),
        skin,
        shadow=5,
    )
    stitches(p, "285,405 335,425 385,395", 10, 9)
    who = ink.someone(14, "male", 30, cut="shaved", skin="#d0b8a4", weight=-1)
    ink.bust(
        p, who, 245, 140, 135, ink.Mood(0.6, eyes=0.6, worry=1, smile=0.7, tilt=-24), body=False, stuff=WAXY
    )
    dusk(p, 670)


@ink.picture(GREEN)
def place_index(p: ink.Picture) -> None:
    p.wash("#020806", "#185840", "#78e0a8", bottom=600)
    room = ink.Room(p, (410, 560), 6, fog="#3c9870", sight=260)
    room.lamp((0, 8, 60), "#a0ffd0", 1.6, 22)
    room.wall((-300, 300), (0, 0), (0, 600), "#50806c", ink.panels(6), wet=0.6)
    for left, right, away, power in (
        (-40, -15, 34, 0.35),
        (19, 50, 42, 0.3),
        (-30, -9, 85, 0.7),
        (12, 30, 110, 0.7),
        (-16, -5, 190, 0.8),
        (7, 16, 270, 0.7),
    ):
        side = min(left, right, key=abs)
        room.wall((left, right), (0, 400), (away, away), "#58e0a0", writing(0.55), glow=power * 0.6)
        room.wall((side, side), (0, 400), (away, away + 18), "#78ffc0", writing(0.55), glow=power * 1.7)
    p.glow(415, 590, 70, "#a0ffd0", 0.6)
    p.fill(ink.polygon("404,622 409,585 398,582 430,570 430,576 419,584 424,622"))
    speck(p, 365, 655, 40)


@ink.picture(GREEN)
def creature_reader(p: ink.Picture) -> None:
    room = ink.Room(p, (760, 520), 1.5, fog="#48b080", sight=34)
    p.haze(700, 450, 320, "#58c890")
    room.wall((-3.4, -3.4), (0, 40), (0, 60), "#58e0a0", writing(0.11), glow=0.75)
    room.wall((-3.4, 40), (0, 0), (0, 90), "#183028")
    p.fog("#020c08", 0.6)
    p.haze(470, 380, 260, "#48b880", 0.75)
    p.fill(ink.polygon("110,-20 250,-20 250,400 110,420", 3), "#010403")
    lit(p, (520, 420), (640, 120), "#b0ffd8", "#80ffc0", 1.2, 200)
    spine = ink.spline("180,740,58 185,450,56 230,220,50 350,105,42 480,130,32 540,220,20")
    fingers = []
    for index, (x, y, _) in enumerate(spine[20::3]):
        at = ink.Frame(
            x, y, p.rng.uniform(0.7, 1.4), index * 1.5 + p.rng.normal(-5, 16) + 180 * (index % 4 == 0)
        )
        fingers.append(
            ink.limb(at("0,0,9 45,-9,6 85,-16,8.5! 115,0,5 140,14,6.5! 158,42,4.5 168,66,3")).raised(
                index % 3 * 6
            )
        )
    p.paint(ink.join(fingers), ink.SKIN.dyed("#506858", "#203028"), shadow=7)
    column = ink.limb(spine, 2)
    p.paint(column, ink.BLACK, shadow=6)
    p.add(ink.Shape(0, 0, writing(13)(p.x + 0 * p.y, p.y + (p.x - 180) ** 2 / 500)) & column, "#58ffb0", 0.45)
    for x, y, word in ((590, 430, "born"), (540, 480, "afraid"), (610, 510, "of")):
        p.shine(p.lettering(word, x, y, 17, p.rng.normal(0, 20)), "#c0ffe0", 4)
    speck(p, 600, 680, 135, ink.RECOIL, True)


@ink.picture(GREEN)
def ending_erratum(p: ink.Picture) -> None:
    room = ink.Room(p, (560, 340), 5, turn=18, sight=40)
    room.wall((-20, 30), (-5, 20), (9, 9), "#48c890", writing(0.27), glow=0.6)
    blank = room.pane((-1.2, 3.8), (4.86, 5.2), (9, 9))
    for right in np.linspace(-1.2, 3.8, 12):
        crack = ink.branches(
            p,
            room.at(right, 5, 9),
            p.rng.choice((-90, 90)) + (right - 1.3) * p.rng.normal(0, 16),
            p.rng.uniform(240, 560),
            3,
            4,
            26,
        )
        p.fill(crack.soft(5), opacity=0.9)
        p.shine(crack, "#f0ffd0", 6, 0.8)
    p.shine(blank, "#ffffe8", 26, 1.2)


@ink.picture(VIOLET)
def place_exchange(p: ink.Picture) -> None:
    p.haze(420, 430, 340, "#6840b8", 1.1)
    tiers = [
        hoop(420, y, 620, 40 + (620 - y) * 0.3, arc="0,180") - (0, (620 - y) * 0.3 + 40, 0)
        for y in range(40, 600, 16)
    ]
    p.fill(lines(tiers, 3), opacity=0.5)
    lamps = np.vstack([ink.spline(tier, step=8) for tier in tiers])
    p.shine(dots(lamps * (1, 1, 0) + p.rng.random((len(lamps), 1)) ** 3 * (0, 0, 2)), "#d8b0ff", 3, 0.8)
    floor = ink.rect(-20, 600, 1300, 740)
    p.fill(floor)
    p.haze(420, 630, 70, "#a888e8", 1, 4, floor)
    for count, width, ink_ in ((150, 0.6, "#281850"), (46, 1.6, "#06030c")):
        cords = [
            [(420 + x * 0.3, -30), (420 + x * 0.75, 70), (420 + x, 260), (420 + x * 1.06, end)]
            for x, end in p.rng.uniform((90, 330), (460, 640), (count, 2))
            * np.stack([p.rng.choice((-1, 1), count), np.ones(count)], 1)
        ]
        p.fill(lines(cords, width), ink_)
    for x, y, size, flip in ((250, 330, 1, False), (560, 420, 0.7, True)):
        at = ink.Frame(x, y, size, flip=flip)
        p.fill(
            lines(
                [
                    at([(-16, 0), (-34, (625 - y) / size)]),
                    at([(12, 0), (30, (625 - y) / size)]),
                    at("-20,0 18,0"),
                    at("0,-55 70,-150! 130,-90"),
                    at("0,-55 90,-10! 140,-50"),
                ],
                3,
            )
        )
        p.fill(ink.body(*at.point(0, 34), 130 * size, ink.SIT, "dress", "bun", 0.7, flip).whole)
    p.shine(lines(["411,622 440,600 425,480 440,300"], 0.5), "#ffffff", 3, 0.6)
    speck(p, 410, 655, 42)


@ink.picture(VIOLET)
def creature_operator(p: ink.Picture) -> None:
    p.haze(400, 170, 330, "#8058d8", 1.1)
    p.shine(
        dots((x, y, p.rng.random() ** 2 * 4) for x in range(0, 900, 24) for y in range(0, 520, 24)),
        _LILAC,
        4,
        0.6,
    )
    p.defocus(2)
    p.fill(ink.strands(p, "0,-20 900,-20", "0,740 900,740", 26, 1.5), opacity=0.8)
    lit(p, (430, 600), (400, 60), "#e8d8ff", _LILAC, 1.3, 220)
    p.fill(lines(["365,300 330,740", "435,300 480,740", "345,520 458,520"], 5))
    p.paint(
        ink.blob("400,165 350,180 360,250 335,320! 465,320! 440,250 450,180")
        | ink.limb("375,310,15 372,370,10 385,430,5")
        | ink.limb("425,310,15 428,370,10 412,430,5"),
        WOOL.dyed("#302840"),
    )
    p.paint(
        ink.limb(hoop(400, 115, 40, 56, arc="170,370") * (1, 1, 4))
        | ink.oval(360, 122, 11, 22)
        | ink.oval(440, 122, 11, 22)
        | ink.limb("360,135,3 372,160,3 398,158,6"),
        ink.TAR,
    )
    for path, angle, flip in (
        ("352,185,9 250,250,8! 90,130,10! 130,300,15 210,410,21", 52, False),
        ("448,185,9 530,60,7! 720,90,8! 700,180,9 660,260,11", 110, True),
    ):
        x, y, _ = ink.points(path)[-1]
        at = ink.Frame(x, y, 1.3 - flip * 0.6, angle)
        fingers = [
            at([(40, fan * 9, 9), (100, fan * 30, 7), (165 - abs(fan) * 14, fan * 42, 7)])
            for fan in (-2, -1, 0, 1, 2)
        ]
        p.paint(
            ink.join(
                [
                    ink.limb(path),
                    ink.limb(at("0,0,16 50,0,28")),
                    *(ink.limb(finger, ribs=30) for finger in fingers),
                ],
                2,
            ),
            ink.SKIN.dyed("#80748c", "#383044"),
            shadow=6,
        )
        for finger in fingers:
            tip, way = finger[-1] * (1, 1, 0), (finger[-1] - finger[-2]) * (1, 1, 0) / 65
            p.paint(
                ink.limb([np.add(tip, (0, 0, 4)), tip + way * 62 + (0, 0, 3.5)], 0, 16), STEEL.dyed("#f0c060")
            )
            p.paint(ink.limb([np.add(tip, (0, 0, 9)), tip + way * 22 + (0, 0, 8)], 0), ink.TAR)
    p.glow(470, 660, 80, _LILAC, 0.8)
    speck(p, 470, 685, 75, ink.RECOIL)
