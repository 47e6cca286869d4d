"""The ring from without, and the places where it is open to Saturn."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import dusk, lit
from artwork.pictures.true_ordiman.scenery import (
    BRASS,
    COLD,
    FROST,
    GOLD,
    HUDDLED,
    LAMP,
    OLD_BRASS,
    PIN,
    STEEL,
    cog,
    crab,
    dots,
    great_lens,
    hoop,
    jointed,
    lines,
    spark,
    speck,
    storm,
)
from game.ui.art.noise import smoothstep

_TONGUE = ink.Stuff("#98949c", "#645868", wet=0.7, bumps=0.5, grain=26, creases=0.15)


@ink.picture(COLD)
def cover(p: ink.Picture) -> None:
    ink.stars(p)
    ink.saturn(p, 430, 260, 290, 15, 0.11, 300)
    along = np.linspace(0, 1, 200)
    left = ink.spline("-260,740 90,560 330,440 470,300 530,140 520,-20", step=2)
    right = ink.spline("900,740 560,590 470,450 500,304 537,140 523,-20", step=2)
    left, right = (edge[(along * (len(edge) - 1)).astype(int)] for edge in (left, right))
    deck = ink.polygons([np.vstack([left, right[::-1]])])
    p.fill(deck)
    p.haze(340, 575, 105, "#8cb0cc", 1, 2.6, deck)
    seams = [
        (left + (right - left) * share) * (1, 1, 0) + (1.05 - along[:, None]) ** 3 * (0, 0, 2)
        for share in np.linspace(0, 1, 12)
    ]
    ribs = [[left[row], right[row]] for row in (199 * (1 - 0.93 ** np.arange(36))).astype(int)]
    p.fill(lines([*(seam[::6] for seam in seams), *ribs]) & deck, opacity=0.45)
    for edge in (left, right):
        towers = [(x, y, p.rng.uniform(0.2, 1) ** 2 * (y - 150) ** 2 / 1300) for x, y, _ in edge[4:130:3]]
        p.fill(
            ink.polygons(
                [(x - h / 9, y + 3), (x - h / 14, y - h), (x + h / 14, y - h), (x + h / 9, y + 3)]
                for x, y, h in towers
            )
        )
        p.shine(dots((x, y - h, 1.1) for x, y, h in towers), PIN, 3)
    speck(p, 385, 545, 30)
    p.glow(392, 531, 8, LAMP, 1.5)
    speck(p, 285, 612, 42, ink.HUNCH)


@ink.picture(BRASS)
def place_window(p: ink.Picture) -> None:
    below = (p.y - 190).clip(1)
    storm(
        p, (p.x - 420) / (below + 330) * 2.5, 5.6 - 3300 / (below + 330), smoothstep(190, 300, p.y) + 0 * p.x
    )
    room = ink.Room(p, (420, 200), 30)
    bars = [[(*room.at(x, 0, 25), 4), (*room.at(x, 0, 900), 0.2)] for x in range(-225, 226, 30)]
    bars += [
        [(-20, room.at(0, 0, z)[1], 90 / z), (1100, room.at(0, 0, z)[1], 90 / z)] for z in range(42, 400, 34)
    ]
    p.fill(lines(bars), opacity=0.75)
    p.haze(420, 200, 70, "#785830", 0.6, 7)
    lit(p, (420, 520), (420, 400), GOLD, GOLD, 1.2)
    for x, y, radius in ((560, 160, 9), (290, 140, 15), (660, 105, 26), (140, 100, 42)):
        p.fill(
            lines(
                [
                    [
                        (420, 185, 0.5),
                        (x, y - radius, radius / 7),
                        (x * 2 - 420, (y - radius) * 2 - 185, radius / 3),
                    ]
                ]
            ),
            "#504028",
        )
        great_lens(p, x, y, radius)
    speck(p, 300, 590, 36, ink.STAND)
    speck(p, 330, 583, 34, ink.CROUCH)


@ink.picture(COLD)
def scene_saturn(p: ink.Picture) -> None:
    storm(p, (p.x - 400) / 270 + 0 * p.y, (p.y - 340) / 270 + 0 * p.x, np.ones_like(p.x))
    p.add(ink.polygon("60,-10 190,-10 700,730 640,730").soft(8), FROST, 0.07)
    p.add(lines([ink.wobble(hoop(545, 500, 62, 62), 1.2)], 0.9), "#ffffff", 0.7)
    p.glow(535, 490, 70, "#a0b8b8", 0.4)
    p.fill(ink.body(574, 533, 84, ink.FLOAT, turn=-42).whole)
    p.add(p.lettering("FACE DOWN", 590, 575, 13, -25), "#ffffff", 0.6)


@ink.picture(BRASS)
def creature_lens(p: ink.Picture) -> None:
    p.haze(480, 680, 330, "#b08848", 0.9, 1.5)
    p.fill(lines([(x, 760, 2), (620 + (x - 620) / 9, 560, 0.3)] for x in range(-900, 2000, 190)), opacity=0.5)
    lit(p, (520, 600), (60, 40), GOLD, PIN, 1.5, 300)
    p.fill(ink.strands(p, "180,300 260,480", "-20,300 -20,640", 14, 4, 110))
    p.paint(ink.polygon("-20,-10 -20,70 1300,214 1300,200").slab(4), STEEL.dyed("#404850"))
    p.paint(
        ink.join([jointed("260,70,20 300,160,14 320,200,14"), jointed("430,95,17 410,160,12 400,200,12")]),
        STEEL,
    )
    great_lens(p, 340, 330, 175)
    p.shafts((370, 370), (650, 660), 11, FROST, 0.35)
    speck(p, 630, 665, 130, ink.RECOIL, True)


@ink.picture(BRASS)
def place_orrery(p: ink.Picture) -> None:
    ink.stars(p)
    ink.saturn(p, 500, 330, 200, -14, 0.2, 190)
    lit(p, (80, 150), (520, 330), GOLD, GOLD, 1.1)
    for size in (300, 400, 520, 680):
        p.paint(
            ink.limb(hoop(300, 250, size, size * 0.3, -14) * (1, 1, size / 110), 0), OLD_BRASS.dyed("#584420")
        )
    for x, y, radius in ((640, 130, 17), (90, 330, 40), (400, 110, 26), (690, 440, 48)):
        root, elbow = np.array((240, y + radius * 2.2 + 30)), np.array((x, y + radius * 2.2))
        truss = [
            (*(root + (elbow - root) * t + (0, step % 2 * radius * (1.1 - t))), 1.3)
            for step, t in enumerate(np.linspace(0, 1, 25))
        ]
        p.fill(
            lines([np.repeat(truss, 2, 0), truss[1::2], [(*root, 4), (*elbow, 3)], [(*elbow, 3), (x, y, 2)]]),
            "#140e06",
        )
        p.paint(ink.oval(x, y, radius), OLD_BRASS.dyed("#a07838", "#603018"))
    p.paint(ink.limb("240,-20,20 240,740,34", 0, 46), OLD_BRASS.dyed("#584420"))
    p.paint(cog(240, 70, 190, 0.25, -8), OLD_BRASS.dyed("#685028"))
    p.paint(cog(300, 650, 420, 0.24, -4), OLD_BRASS)
    p.fill(ink.oval(455, 395, 22))
    p.glow(455, 395, 50, PIN, 0.6)
    ink.planet(p, 455, 395, 21)
    p.fill(lines(["467,345,1.2 425,570,2.5"]), "#140e06")
    speck(p, 490, 556, 34, flip=True)


@ink.picture(BRASS)
def creature_winder(p: ink.Picture) -> None:
    p.wash("#281c10", "#987040", "#d8b878", "#382814")
    for x, y, radius in ((640, 220, 240), (130, 430, 200), (480, 590, 150)):
        p.fill(cog(x, y, radius), "#281808", 0.3)
    p.defocus(2)
    p.fill(cog(380, 760, 520, 0.2))
    lit(p, (120, 60), (640, 260), GOLD, FROST, 1.1)
    brass = OLD_BRASS.dyed("#604820", "#202418")
    for leg in (
        "270,210,9 330,400,6 370,690,2",
        "260,200,11 110,290,8 150,500,5 70,740,2",
        "280,200,11 470,380,8 690,440,5 720,740,2",
    ):
        p.paint(jointed(leg), brass)
    p.paint(ink.limb("255,230,14 270,160,38 330,100,30 410,100,10 465,160,8", ribs=12), brass)
    p.paint(cog(285, 150, 50), brass, shadow=4)
    at = ink.Frame(485, 220, 1, -13)
    bows = [
        ink.oval(*at.point(x, -10), 52, 42, -13) - ink.oval(*at.point(x * 1.1, -10), 28, 22, -13)
        for x in (-50, 50)
    ]
    bit = ink.polygon(at("0,210 48,210 48,226 26,226 26,240 54,240 54,258 34,258 34,272 0,272")).slab()
    p.paint(ink.join([*bows, ink.limb(at("0,-50,9 0,40,15 0,60,9 0,290,8"), 0), bit]), brass, shadow=5)
    speck(p, 565, 668, 120, ink.KNEEL)


@ink.picture(COLD)
def place_breach(p: ink.Picture) -> None:
    ink.stars(p, 1500)
    ink.saturn(p, 470, 270, 235, -25, 0.22, 170)
    p.shine(ink.stroke("742,270 740,400 742,540", 1.2, 0.4), FROST, 5, 0.7)
    p.haze(120, 380, 260, "#4878a0", 0.7)
    lit(p, (560, 380), (700, 300), "#e8e8e0", GOLD, 1.3, 300)
    for y, long in (
        (30, 330),
        (100, 250),
        (165, 200),
        (235, 230),
        (305, 150),
        (375, 190),
        (445, 170),
        (600, 560),
        (670, 480),
    ):
        p.fill(lines([(x, y, 3), (x, y + 70, 3)] for x in range(10, long - 50, 34)), "#060a10")
        p.shine(dots((x, y + 30, 1.2) for x in range(27, long - 80, 34)), PIN, 3)
        slab = ink.polygon(
            [
                (-20, y - 8),
                (long - 50, y),
                (long, y + 22),
                (long - 34, y + 16),
                (long - 20, y + 36),
                (long - 70, y + 16),
                (-20, y + 18),
            ],
            2,
        )
        p.fill(
            ink.strands(
                p,
                [(long - 120, y + 10), (long, y + 15)],
                [(long - 90, y + 50), (long + 20, y + 90)],
                5,
                1,
                30,
            ),
            "#182430",
        )
        p.paint(slab.slab(3), STEEL.dyed("#182028"))
    at = ink.Frame(270, 650, 1.05, 24)
    white = STEEL.dyed("#404850", "#181c20")
    for side in (-1, 1):
        p.paint(
            ink.limb(at([(0, -250, 9), (side * 75, -300, 7)]))
            | ink.limb(at([(side * 75, -240, 10), (side * 75, -280, 16), (side * 75, -390, 14)]), 0),
            white,
        )
    hull = ink.blob(at(ink.mirrored("0,10! 26,-70! 30,-150! 46,-170! 46,-310! 28,-350! 0,-350")), 0)
    p.paint(hull.raised(times=0.7), white, shadow=5)
    p.fill(
        lines(
            [
                *(at([(-50, y), (50, y)]) for y in range(-330, 0, 17)),
                at("-12,0 -16,-350"),
                at("12,0 16,-350"),
            ],
            0.4,
        )
        & hull,
        opacity=0.5,
    )
    p.paint(ink.limb(hoop(*at.point(0, -200), 130, 30, 20, "-45,225") * (1, 1, 9), 0), white, shadow=4)
    p.fill(ink.blob(at("-20,-80 0,-130! 14,-105! 28,-120! 20,-70! 4,-84!"), 2))
    p.paint(
        ink.polygon(
            "-20,600 130,595 160,540 185,585 215,560 260,600 "
            "325,545 320,590 380,575 370,603 540,603 470,660 430,740 -20,740",
            2,
        ).slab(),
        STEEL.dyed("#202830"),
    )
    p.add(lines(["530,604,1.3 650,550,0.9 740,420,0.3"]), FROST, 0.7)
    p.motes(400, 480, 260, FROST, 200, 2.4)
    p.glow(485, 590, 60, FROST, 0.5)
    speck(p, 485, 601, 30)


@ink.picture(COLD)
def creature_welder(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(400, 330, 330, "#305c90", 0.7)
    lit(p, (400, 420), (300, 30), "#e0f0ff", LAMP, 1.3, 130)
    plate = ink.polygon("-20,450 250,500 420,470 1300,660 1300,740 -20,740").slab(5)
    p.paint(plate, STEEL.dyed("#384450"))
    p.shine(ink.limb("385,470,4 360,540,5 300,610,7 290,730,9", 2, 9), "#ff6018", 14, 0.8)
    crab(p, ink.Frame(400, 300, 205, 9), 0.55)
    flights = [
        ink.Frame(388, 375, 1, angle)([(long * 0.6, 0), (long * 0.8, 2), (long, 8)])
        for angle, long in p.rng.uniform((-20, 40), (200, 300), (50, 2))
    ]
    p.shine(ink.strokes(flights, 0.6), GOLD, 3, 0.7)
    p.shine(ink.stroke("388,375 394,410 380,435 386,470", 3, 3), "#ffffff", 8)


@ink.picture(COLD)
def scene_pilot(p: ink.Picture) -> None:
    glass = ink.polygon("130,40 700,70 800,400 60,420")
    p.haze(400, 200, 380, "#385878", 0.8, within=glass)
    ink.stars(p, within=glass)
    for angle in range(0, 360, 45):
        p.add(ink.branches(p, (620, 180), angle, 240, 1.2, 3, 9) & glass, FROST, 0.5)
    p.fill(lines(["480,40,8 520,430,12"]))
    lit(p, (520, 560), (120, 80), LAMP, FROST, 1.3, 200)
    p.paint(ink.blob("190,150! 420,140! 470,740! 120,740!").raised(times=0.4), ink.BLACK)
    p.paint(ink.torso(330, 290, 220, 0.95), WOOL.dyed("#a8b0b8"))
    who = ink.someone(
        31, "female", 34, cut="ponytail", outfit="rollneck", coat="#a8b0b8", accent="#a8b0b8", hair="#8c98a4"
    )
    head = ink.bust(p, who, 330, 290, 220, ink.DEAD, True, pale=0.75)
    p.paint(lines(["215,470 300,620 330,740", "445,470 365,620 335,740"], 13).slab(), ink.BLACK, shadow=4)
    p.add(dots(p.rng.normal((300, 260, 0.8), (70, 130, 0.3), (1300, 3))) & head.shape, FROST, 0.5)
    p.paint(ink.polygon("380,640 780,500 860,740 330,740").slab(5), ink.METAL.dyed("#282420"), shadow=8)
    at = ink.Frame(450, 645, 1, -19)
    p.shine(
        ink.polygons(
            at([(x, y), (x + 20, y), (x + 20, y + 9), (x, y + 9)])
            for x in range(0, 300, 30)
            for y in (0, 22, 44)
            if p.rng.random() < 0.65
        ),
        "#ff9828",
        14,
        0.8,
    )


@ink.picture(COLD)
def place_trough(p: ink.Picture) -> None:
    ink.stars(p)
    ink.planet(p, 440, 1330, 860, "#6c5030 #a88850 #d8c088 #b8a888", 260, 20)
    lit(p, (400, 200), (500, 700), FROST, GOLD, 1.2)
    tongue = ink.blob(
        "150,330! 230,400 360,425 520,420 670,490 800,740! 470,740! 470,620 400,555 270,505 185,430", 2
    )
    furrow = ink.stroke("185,385 280,455 440,480 570,560 640,760", 8)
    flesh = ink.Stuff("#c09098", "#886070", wet=0.7, bumps=0.25, grain=24)
    p.paint(tongue.raised(times=0.6).swell(furrow, -26, 8), flesh)
    p.fill(furrow.soft(3), "#301018", 0.6)
    p.add(dots(p.rng.uniform((150, 330, 0.6), (800, 700, 2), (1200, 3))) & tongue, "#ffe8e0", 0.2)
    p.add(ink.drips(p, "185,430 270,505 400,555", 9, 70, 1.6), FROST, 0.4)
    p.fog("#b89860", 0.95, 590, 130)
    wall = ink.polygon("-20,-20 1300,-20 1300,170 800,140 20,140 -20,150")
    p.fill(wall, "#080c12")
    p.haze(400, 130, 110, "#385068", 1, 4, wall)
    p.fill(lines([(x, -10), (x, 150)] for x in range(0, 1000, 17)) & wall, opacity=0.5)
    for left, right, end in ((20, 300, 350), (510, 780, 480)):
        threads = [
            [
                (x, 130, 3),
                (x + (end - x) * 0.12, 190, 3),
                (x + (end - x) * 0.72, 300, 1.6),
                (end - 20, 475, 0.3),
            ]
            for x in np.linspace(left, right, 70)
        ]
        for part in range(4):
            p.shine(
                ink.strokes([threads[i] for i in p.rng.integers(70, size=28)], 1 + part * 0.4, 2, False),
                "#a8bcc4",
                10,
                0.16,
            )
        river = ink.polygon([(left, 132), (right, 132), (right * 0.85 + 60, 95), (left * 0.85 + 60, 95)])
        p.wash("#04080c", "#384850", "#c0d4d8", top=85, bottom=135, within=river)
    p.paint(ink.polygon("300,130 510,130 490,165 420,215 330,170").slab(3), STEEL.dyed("#202830"))
    p.haze(405, 115, 40, "#90b0c0", 0.7, 2.5)
    p.fill(ink.body(402, 132, 26).whole)


@ink.picture(COLD)
def creature_taster(p: ink.Picture) -> None:
    p.wash("#04060c", "#303440", "#c0a068", "#584020")
    lit(p, (620, 380), (60, 420), FROST, GOLD, 1.25, 280)
    p.paint(ink.limb("760,640,50 730,400,36 790,290,22 770,240,5"), _TONGUE.dyed("#383430"), 0.6)
    spine = ink.spline("190,720,135 160,430,122 240,210,104 410,140,84 550,230,60 585,380,34 560,450,10")
    tongue = ink.limb(spine, 2).swell(ink.stroke(spine[::8, :2], 9), -24, 7)
    p.paint(tongue, _TONGUE)
    ears = []
    for index, (x, y, radius) in enumerate(spine[8:-14:4]):
        across = ink.Frame(x, y, radius, index * 137).point(0.72, 0)
        at = ink.Frame(*across, radius * p.rng.uniform(0.22, 0.36), p.rng.normal(0, 35), index % 2 == 0)
        ears.append((at, ink.blob(at("-0.5,-0.5 0,-1 0.6,-0.7 0.62,0.1 0.2,0.7 -0.15,1 -0.45,0.7"), 0)))
    for at, ear in ears:
        folds = ink.stroke(at("-0.3,-0.45 0.05,-0.75 0.42,-0.45 0.3,0.25"), 0.1, 0) | ink.oval(
            *at.point(-0.15, 0.12), at.scale * 0.2, at.scale * 0.3
        )
        p.paint(ear.swell(folds, -8, 1), ink.SKIN.dyed("#c0a8a0"), shadow=4)
        p.fill(folds, "#201018", 0.7)
    p.add(ink.drips(p, "520,300 560,450 610,400", 7, 190, 2.5), FROST, 0.45)
    p.fill(ink.polygon("-20,660 1300,617 1300,740 -20,740"))
    p.fill(ink.body(590, 644, 92, ink.RECOIL, "coat", flip=True).whole)


@ink.picture(COLD)
def scene_night_side(p: ink.Picture) -> None:
    ink.stars(p, 1400)
    p.shine(ink.oval(420, 240, 193), "#e8b878", 16, 0.8)
    rings = lines(
        hoop(420, 240, size, size * 0.13, -12) for size in (*range(260, 370, 3), *range(384, 420, 4))
    )
    p.add(rings, "#887860", 0.6)
    p.fill(ink.oval(421, 242, 191))
    p.fill(lines([hoop(420, 240, 330, 43, -12, "55,125")], 6), "#14120e")
    spark(p, 272, 118, 4, GOLD)
    deck = ink.rect(-10, 545, 1290, 730)
    p.fill(deck)
    p.haze(370, 615, 62, "#6890b8", 1, 4, deck)
    for x, tall, flip in ((315, 130, False), (425, 125, True), (465, 140, True)):
        speck(p, x, 635, tall, HUDDLED, flip)
    p.shine(lines([(x, 634, 3.4), (x, 621, 3.4), (x, 614, 1.2)] for x in (358, 370, 381)), FROST, 8, 0.7)
    dusk(p, 680)
