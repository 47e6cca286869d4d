"""Maud, the thing that wears her, and the signs that it is near."""

from dataclasses import replace

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WAXY, WOOL
from artwork.ink.touches import arm, dusk, lit, pinpricks
from artwork.pictures.true_ordiman.scenery import (
    COLD,
    DARK_SKIN,
    FROST,
    GOLD,
    LAMP,
    PIN,
    PLASTER,
    STEEL,
    canyon,
    dots,
    hollow_joint,
    hoop,
    lines,
    spark,
)

_MAUD = ink.someone(
    41,
    "female",
    62,
    cut="bun",
    softness=1,
    has_earrings=True,
    skin="#7a4d34",
    hair="#a0a0a0",
    eyes="#3a2316",
    outfit="trench",
    coat="#706048",
    has_badge=True,
    weight=0.1,
)
_COAT = WOOL.dyed("#706048", "#403828")
_NOBODY = ink.someone(
    5,
    "other",
    25,
    cut="parted",
    skin="#c8ccd0",
    hair="#889098",
    outfit="rollneck",
    coat="#8890a0",
    accent="#8890a0",
)


@ink.picture(ink.AMBER)
def person_maud(p: ink.Picture) -> None:
    p.haze(380, 300, 400, "#303848", 0.7)
    words = (
        "THERE IS NO DOOR.",
        "I HAVE LOOKED",
        "FOR NINE YEARS.",
        "BUT THERE IS",
        "A THIN PLACE",
        "M. OKONJO",
    )
    for row, text in enumerate(words):
        p.add(p.lettering(text, 625 + row % 2 * 14, 130 + row * 62, 27, p.rng.normal(0, 1.5)), GOLD, 0.42)
    p.add(lines([(x, y), (x + 3, y + 22)] for y in (90, 130, 170) for x in range(50, 170, 9)), GOLD, 0.2)
    p.haze(310, 300, 240, "#c07828", 0.65, 0.8)
    lit(p, (450, 170), (60, 200), "#fff0d8", LAMP, 1.35, 260)
    chest = ink.torso(310, 240, 225, 0.9)
    p.paint(chest, _COAT, 0.9)
    head = ink.bust(
        p, _MAUD, 310, 240, 225, ink.Mood(eyes=-0.25, worry=0.1, smile=0.25, tilt=-6), True, opacity=0.97
    )
    whole = head.shape | chest
    p.add(whole.soft(12) - whole, LAMP, 0.4)
    p.motes(310, 580, 240, GOLD, 700, 2)
    dusk(p, 560)


@ink.picture(COLD)
def creature_heir(p: ink.Picture) -> None:
    canyon(p, (560, 470), 4, 1.2, "#88b0d0", 70, "#405870")
    p.pixels *= 0.6
    p.haze(450, 280, 300, "#a0c8e0", 0.7, 0.8)
    lit(p, (200, 300), (640, 160), "#d8e8f0", "#ffffff", 1.7, 280)
    p.paint(ink.torso(370, 280, 340, 0.85), _COAT)
    head = ink.bust(p, _MAUD, 370, 270, 340, ink.Mood(0.9, smile=0.7, tilt=13), True, stuff=WAXY)
    sockets = ink.blob(head("-15,43 -9,38 -3,43 -9,54")) | ink.blob(head("3,43 8,39 14,42 8,48"))
    p.fill(sockets.soft(2))
    pinpricks(p, head.point(-8, 43), head.point(8, 43), size=1.2, colour=FROST)
    p.fill(ink.stroke(head("21,34 20,52 13,67 2,74"), 1.5, 0.5))
    lit(p, (190, 480), (640, 160), "#d8e8f0", "#ffffff", 1.1, 260)
    for sleeve, wrist, is_right in (
        ("120,800,62 185,590,44", "185,590,30 215,480,22", False),
        ("610,800,62 535,600,44", "535,600,30 490,460,22", True),
    ):
        p.paint(arm(wrist, 175, 0.4, 0.1, 1.3, is_right), DARK_SKIN, shadow=8)
        p.paint(ink.limb(sleeve, 2), _COAT, shadow=6)
    hollow_joint(p, 158, 670, 46, 18)
    hollow_joint(p, 570, 690, 46, -18)
    dusk(p, 640)


@ink.picture(COLD)
def person_heir(p: ink.Picture) -> None:
    p.haze(420, 280, 380, "#305070", 0.9)
    lit(p, (170, 260), (700, 150), "#e8f0f8", PIN, 1.45, 300)
    p.paint(ink.torso(400, 270, 380, 0.9), _COAT)
    ink.bust(p, _MAUD, 400, 270, 380, ink.Mood(0.6), True, stuff=WAXY)
    worn = p.pixels.copy()
    lit(p, (560, 200), (100, 150), FROST, PIN, 1.05, 300)
    ink.bust(
        p,
        replace(_NOBODY, cut="shaved"),
        415,
        255,
        340,
        ink.Mood(0.8, eyes=0.8, worry=1),
        True,
        False,
        0.8,
        stuff=WAXY,
    )
    tear = ink.blob("400,150! 470,150 525,220 515,330 480,400! 440,340 415,300! 420,240 395,200!", 3)
    p.lay(p.box, worn, 1 - tear.alpha_in(p.box))
    p.fill((tear - tear.moved(7, 3).soft(4)), opacity=0.95)
    slipped = p.pixels.copy()
    sag = 46 * np.exp(-(((p.x - 360) / 80) ** 2) - ((p.y - 380) / 130) ** 2)
    p.pixels = slipped[:, (p.y - sag).astype(int).clip(0), (p.x + 0 * p.y).astype(int)]
    p.fill(ink.strands(p, "405,190 420,320", "515,200 490,380", 4, 1.2, 14), "#60402c")
    lit(p, (170, 260), (700, 150), "#e8f0f8", PIN, 1.45, 300)
    p.paint(arm("190,800,44 245,590,29", 235, 0.45, 0.12, 1.1), DARK_SKIN, shadow=8)
    hollow_joint(p, 222, 680, 40, 15)
    dusk(p, 640)


@ink.picture(ink.ICE)
def scene_bedfellow(p: ink.Picture) -> None:
    p.haze(400, 350, 400, "#a0c4dc", 0.95)
    p.fill(
        lines(["-20,110 1300,60", "-20,640 1300,610", "90,-20 120,740", "720,-20 760,740"], 2), opacity=0.4
    )
    for x, y, angle in p.rng.uniform((0, 0, 0), (900, 720, 360), (60, 3)):
        p.add(ink.branches(p, (x, y), angle, 110, 1, 3, 7), "#ffffff", 0.25)
    p.motes(400, 350, 500, "#ffffff", 3000)
    curled = ink.Pose("-8,-36 -4,-67 3,-76", "5,-52 12,-66 9,-50 15,-64", "14,-38 1,-16 15,-30 5,-8", 0.9)
    p.fill(ink.body(270, 660, 580, curled, "jacket", "short", 1.15).whole.soft(2), "#0c1c2c", 0.88)
    p.fill(ink.body(550, 690, 640, curled, "bare", "none", 0.8, True).whole.soft(1), "#02040a", 0.96)
    for x, y, angle in ((455, 175, -80), (430, 350, -140), (580, 120, -20)):
        p.fill(ink.hand(x, y, 72, angle, 0.7, 0).soft(1), "#02040a", 0.55)


@ink.picture(COLD)
def scene_cup(p: ink.Picture) -> None:
    p.wash("#020408", "#0c1828", "#385878", bottom=400)
    room = ink.Room(p, (480, 390), 0.22, fog="#305070", sight=40)
    room.lamp((-0.1, 0.5, 0.9), "#e8f0ff", 1.3, 0.7)
    room.wall((-200, 200), (0, 0), (0, 300), "#8898a8", ink.panels(0.9), wet=0.4)
    p.fill(ink.body(660, 394, 74, ink.STAND, "coat").whole.soft(1), opacity=0.85)
    lit(p, (170, 180), (520, 300), "#ffffff", GOLD, 1.3)
    bottle = ink.blob(
        ink.Frame(310, 610)(ink.mirrored("0,4 66,-4! 68,-200 52,-255 22,-300 21,-350! 0,-350")), 0
    )
    p.cast(bottle, 610, -0.5, 0.4, 0.6)
    p.paint(bottle, ink.Stuff("#5890b0", wet=1.6, bumps=0), 0.6)
    p.add(bottle & ink.rect(200, 385, 400, 620), PIN, 0.22)
    p.add(
        ink.strokes(["262,410 258,500 262,590", "272,375 295,330", hoop(310, 385, 60, 7)], 2.5),
        "#ffffff",
        0.6,
    )
    p.paint(ink.rect(285, 238, 335, 268).slab(4), STEEL)
    lit(p, (480, 430), (620, 500), "#ffffff", GOLD, 1.5)
    paper = PLASTER.dyed("#f0dcb0")
    p.paint(ink.limb("500,585,4 440,625,3! 390,650,3"), paper, shadow=4)
    for turn in (-150, -95, -40, 10, 150, 70):
        at = ink.Frame(510, 565, p.rng.uniform(0.8, 1.3), turn)
        p.paint(ink.polygon(at("0,0 36,-21 64,0")).slab(1), paper, shadow=3)
        p.paint(ink.polygon(at("0,0 36,21 64,0")).slab(1), paper.dyed("#b09868"))
        p.fill(p.lettering("4471", *at.point(36, -6), 10, turn), "#302018")


@ink.picture(COLD)
def ending_inherited(p: ink.Picture) -> None:
    p.haze(540, 360, 260, "#ffe0a8", 1.2)
    canyon(p, (560, 380), 4, 1.6, "#c0a880", 60)
    p.defocus(3)
    lit(p, (80, 200), (560, 240), "#7098c0", GOLD, 0.8)
    p.paint(ink.torso(360, 270, 270), WOOL.dyed("#384458"))
    p.paint(
        ink.limb("360,330,50 360,450,56") | ink.oval(268, 290, 14, 30) | ink.oval(456, 290, 14, 30), ink.SKIN
    )
    p.paint(ink.blob("270,440! 360,425 450,440! 480,490! 360,470 240,490!"), WOOL.dyed("#384458"), shadow=5)
    skull = ink.blob("360,125 440,155 462,240 440,330 400,372! 360,362! 320,374! 282,330 260,240 282,155", 2)
    p.paint(skull, ink.HAIR.dyed("#483428"))
    locks = [
        ink.Frame(372, 185, 1, turn)([(start, 0), (start + 35, 9), (start + 70, 6)])
        for turn, start in p.rng.uniform((0, 0), (360, 130), (260, 2))
    ]
    p.add(ink.strokes(locks, 0.9) & skull, "#806850", 0.25)
    p.paint(arm("560,470,30 470,440,22", 135, 0.3, 0.1), ink.SKIN, shadow=6)
    p.paint(ink.limb("510,540,48 650,560,42 640,505,38 545,466,32", 2), WOOL.dyed("#384458"), shadow=6)
    p.shine(ink.stroke("352,380 358,400 353,425", 1.6), FROST, 5)
    dusk(p, 600)


@ink.picture(COLD)
def ending_death(p: ink.Picture) -> None:
    p.wash("#020408", "#101c2c", "#48688c", bottom=520)
    p.haze(400, 470, 190, "#b0cce0", 0.9, 1.8)
    p.fill(
        ink.polygons(
            [
                [(x, -10), (x + w, -10), (x + w, 520), (x, 520)]
                for x, w in ((610, 9), (640, 16), (690, 30), (770, 80))
            ]
        ),
        "#081018",
        0.7,
    )
    room = ink.Room(p, (400, 520), 0.25, fog="#6888a4", sight=30)
    room.lamp((0, 0.8, 5), FROST, 1.2, 2)
    room.wall((-300, 300), (0, 0), (0, 400), "#7890a8", ink.panels(1.2), wet=0.5)
    p.haze(360, 560, 70, "#90b0cc", 0.8, 4.5)
    lit(p, (150, 150), (380, 380), FROST, "#ffffff", 0.55, 160)
    dead = ink.Pose("0,-6 -31,-7 -41,-6", "-15,-3 0,-2 -22,-22 -13,-33", "23,-5 47,-4 22,-7 44,-4", 0.9)
    kneeling = ink.Pose("-4,-22 7,-51 15,-57", "9,-35 19,-25 17,-39 29,-36", "12,-4 -12,-3 16,-5 -8,-3", 0.8)
    woman = ink.body(470, 590, 470, kneeling, "dress", "bun", flip=True)
    corpse = ink.body(390, 604, 500, dead).whole
    p.cast(woman.whole | corpse, 596, -0.1, 0.6)
    p.paint(woman.whole, ink.BLACK)
    p.paint(corpse, ink.BLACK)
    p.paint(
        ink.blob(woman.head("0,-7.8 4.6,-6 5.2,-3! 0,-3.6 -3,2! -6,0 -9,-2 -9,-6 -5.4,-6"), 1),
        ink.HAIR.dyed("#ffffff"),
    )


@ink.picture(COLD)
def ending_madness(p: ink.Picture) -> None:
    p.haze(400, 200, 400, "#283c58")
    lit(p, (120, 120), (760, 200), "#a0c0e8", PIN, 1.15, 360)
    who = ink.someone(9, "other", 35, cut="shaved", skin="#dcc0b0")
    head = ink.bust(p, who, 410, 290, 640, ink.Mood(0.6, eyes=-1, smile=0.2), True, pale=0.6, stuff=WAXY)
    courses = [[(100, y), (400, y + 10), (720, y)] for y in range(0, 720, 26)]
    joints = [
        [(x + row % 2 * 27, row * 26 + 7), (x + row % 2 * 27, row * 26 + 33)]
        for row in range(27)
        for x in range(130, 700, 54)
    ]
    p.fill(lines([*courses, *joints]) & head.shape, opacity=0.25)
    for side in (-1, 1):
        at = ink.Frame(*head.point(side * 8.5, 42))
        pane = ink.polygon(at("-46,-52 46,-52 46,48 -46,48"))
        p.paint(
            ink.polygon(at("-55,-60 55,-60 55,48 64,48 64,62 -64,62 -64,48 -55,48")).slab(),
            PLASTER.dyed("#788090"),
            shadow=8,
        )
        p.fill(pane, "#ffc870")
        gap = 34 if side > 0 else 4
        if side > 0:
            p.fill(
                ink.body(
                    at.x,
                    at.y + 105,
                    135,
                    ink.Pose("0,-52 0,-83 1,-93", "-17,-72 -23,-88 17,-72 23,-88", "-5,-28 -6,-3 5,-28 7,-3"),
                ).whole
                & pane
            )
        for way in (-1, 1):
            curtain = (
                ink.blob(at(ink.points(f"{gap * 0.3},-52! 48,-52! 48,50! {gap},50! {gap},0") * (way, 1, 1)))
                & pane
            )
            p.fill(curtain, "#802818")
            p.fill(
                lines(at([(x * way, -52), (x * way * 1.2, 50)]) for x in range(8, 48, 8)) & curtain,
                opacity=0.5,
            )
        p.glow(at.x, at.y, 70, LAMP, 0.2 + 0.15 * side)


@ink.picture(COLD)
def ending_someone_else(p: ink.Picture) -> None:
    ink.stars(p)
    lit(p, (400, 340), (760, 60), "#ffe8c8", GOLD, 1.8, 200)
    hull = ink.oval(120, 560, 760, 640)
    p.paint(hull.slab(6), STEEL.dyed("#283440"))
    p.fill(
        lines(
            [
                *(hoop(390, 340, r, r) for r in (290, 370, 480)),
                *(ink.Frame(390, 340, 1, a)("240,0 700,0") for a in range(0, 360, 20)),
            ],
            1.5,
        )
        & hull,
        opacity=0.7,
    )
    p.paint(ink.limb(hoop(390, 340, 228, 228) * (1, 1, 16), 0), STEEL)
    outside, glass = p.pixels.copy(), ink.oval(390, 340, 215)
    p.wash("#fff0d0", "#d8b888", top=120, bottom=560)
    p.fill(
        ink.body(
            255,
            490,
            240,
            ink.Pose("0,-52 0,-83 0,-93", "-8,-64 -7,-47 8,-63 8,-46", "-3,-28 -2,-3 4,-28 2,-2"),
            "coat",
            build=0.6,
        ).top
        | lines(["205,282 305,282"], 4),
        "#705838",
        0.7,
    )
    lit(p, (250, 250), (500, 200), FROST, GOLD, 1.1, 300)
    p.paint(ink.torso(390, 350, 140, 0.85), WOOL.dyed("#8890a0"))
    p.paint(arm("450,460,21 500,360,17 520,280,11", 76, 1.2, 0, flip=True), WOOL.dyed("#a0a8b0"))
    head = ink.bust(p, _NOBODY, 390, 350, 140, ink.Mood(worry=0.5, smile=0.7, tilt=-8), pale=0.5)
    p.fill(ink.oval(*head.point(0, 50), 36, 44).soft(10), "#a8b0b8", 0.45)
    p.lay(p.box, outside, 1 - glass.alpha_in(p.box))
    p.add(ink.polygon("180,330 380,110 430,110 190,400").soft(5) & glass, "#ffffff", 0.15)


@ink.picture(COLD)
def ending_no_heir(p: ink.Picture) -> None:
    ink.stars(p)
    ink.planet(p, 330, 900, 820, "#7c5430 #c09858 #f0d8a0 #c8b088", 250, 26, tilt=-24)
    p.fill(lines([hoop(330, 420, 900, 330, -24, "200,340")], 5), opacity=0.8)
    lit(p, (0, 0), (380, 600), FROST, GOLD, 0.4)
    diving = ink.Pose("0,-52 1,-83 3,-93", "-9,-66 -12,-52 9,-99 10,-116", "-3,-28 -7,-3 4,-28 -3,-6", 0.7)
    falling = ink.Pose(
        "0,-52 -3,-82 -7,-91", "-17,-70 -28,-78 13,-80 29,-84", "10,-30 6,-6 18,-36 26,-14", 0.7
    )
    p.add(
        ink.strokes([[(x, y), (x + 90, y - 130)] for x, y in p.rng.normal((470, 300), 50, (16, 2))], 1),
        "#ffffff",
        0.25,
    )
    p.paint(ink.body(445, 500, 165, falling, "jacket", "long", turn=-82).whole, ink.BLACK)
    p.paint(ink.body(440, 272, 165, diving, "coat", "bun", turn=210).whole, ink.BLACK)
    p.glow(315, 445, 26, "#ffffff", 0.6)


@ink.picture(COLD)
def ending_worn_through(p: ink.Picture) -> None:
    ink.stars(p, 1400)
    p.haze(370, 540, 150, "#a0c4e0", 1, 3)
    lid = ink.blob("-60,-60! 1000,-60! 1000,270! 700,385 380,452 100,450 -60,420!", 0)
    p.fill(lid, "#04080e")
    p.haze(340, 470, 250, "#587c9c", 1, 1.5, lid)
    ribs: list[ink.Path] = [
        *([(x, 460), (380 + (x - 380) * 2.4, -20)] for x in range(-20, 900, 36)),
        *([(-60, 420 - up), (380, 452 - up), (1000, 270 - up)] for up in (14, 34, 64, 110, 180, 290)),
    ]
    p.fill(lines(ribs, 1.8) & lid, opacity=0.7)
    p.fill(
        ink.drips(p, "-10,428 100,448 290,452", 22, 40, 1.3) | ink.drips(p, "410,446 700,383", 20, 40, 1.3),
        "#101820",
    )
    deck = ink.blob("-60,600! 380,620 1000,660! 1000,760! -60,760!", 0)
    p.fill(deck, "#060a10")
    p.haze(340, 630, 70, "#6888a4", 1, 4, deck)
    bearing = ink.Pose(
        "-3,-47 0,-77 8,-80", "-17,-82 -14,-96 18,-82 16,-96", "-9,-26 -17,-3 11,-28 11,-3", 0.4
    )
    shape = ink.body(340, 622, 172, bearing, "jacket", "none", 0.85).whole
    shape -= ink.strokes(["349,572 368,577", "314,574 334,580", "330,512 340,520 337,536"], 2.2, 1)
    p.cast(shape, 622, -0.4, 0.6)
    p.fill(shape)
    p.shine(ink.stroke("370,520,0.3 500,535,1 670,490,2"), LAMP, 5, 0.6)
    spark(p, 672, 489, 4)


@ink.picture(ink.DAWN)
def ending_earth(p: ink.Picture) -> None:
    p.wash("#182c50", "#7080a0", "#ffc880", bottom=340)
    p.fill(ink.Shape(0, 0, (p.noise(200, 4) - 0.2).clip(0, 1)), "#303850", 0.6)
    p.glow(400, 290, 150, "#ffd890", 0.9)
    spark(p, 610, 90, 3)
    for ridge, top, foot in (
        ("-20,330 160,250 330,310 560,230 900,330", "#58607c", "#c8a888"),
        ("-20,380 200,350 450,400 700,340 900,360", "#303c48", "#888870"),
        ("-20,470 300,480 600,455 900,430", "#202c20", "#485030"),
    ):
        edge = ink.wobble(ink.spline(ridge + " 1300,380"), 4)
        p.wash(
            top,
            foot,
            top=edge[:, 1].min(),
            bottom=edge[:, 1].max() + 90,
            within=ink.polygons([[*edge[:, :2], (1300, 740), (-20, 740)]]),
        )
    p.fill(ink.stroke("612,462,2 606,420,5 630,370,9 615,320,13 670,250,20", 1, 4).soft(4), "#d8d0c8", 0.45)
    p.fill(ink.rect(570, 485, 630, 512), "#585048")
    p.fill(ink.polygon("562,487 578,468 608,468 608,460 616,460 616,468 624,468 638,487"), "#483028")
    p.shine(ink.rect(582, 493, 592, 503), "#ff9020", 4)
    p.shafts((400, 290), (330, 720), 70, "#ffc878", 0.18)
    lit(p, (620, 260), (400, 250), "#ffd8a0", "#ffc070", 1.1, 200)
    p.ambient = "#202838"
    p.paint(
        ink.blob("-60,540 200,570 450,620 900,720 900,800! -60,800!", 3).raised(times=0.3),
        ink.STONE.dyed("#587030", "#384820"),
    )
    fleece = ink.Stuff("#e0d8c8", "#a08868", bumps=1.2, grain=50, stretch=0.2)
    legs = [
        ink.limb([(x, 460, 19), (x + bend, 530, 9), (x, 560, 6), (x + 2, foot, 7)])
        for x, bend, foot in ((150, -14, 590), (182, -10, 585), (290, 3, 612), (325, 4, 608))
    ]
    p.paint(
        ink.join(
            [
                *legs,
                ink.limb("130,400,8 112,375,3"),
                ink.limb("170,435,48 235,445,54 300,440,50 330,380,30 338,335,26", 2),
            ],
            4,
        ),
        fleece,
    )
    at = ink.Frame(342, 325)
    for way in (-1, 1):
        p.paint(
            ink.limb(at(ink.points("11,-26,7 18,-62,6 36,-90,4 58,-92,1") * (way, 1, 1)), ribs=8), ink.WOOD
        )
        p.paint(ink.blob(at(ink.points("20,-20! 46,-22 68,-6! 42,-4") * (way, 1, 1))), fleece)
    p.paint(ink.blob(at(ink.mirrored("0,-34 22,-28 29,-4 18,28 13,52 7,62 0,96!"))), fleece, shadow=4)
    p.fill(dots([(321, 321, 5.5), (363, 321, 5.5)]), "#b88020")
    p.fill(lines(["317,321 325,321", "359,321 367,321", "335,365 342,372! 349,365", "334,381 350,381"], 1.5))
    p.fill(
        ink.strokes(
            [
                [(x, y), (x + 3, y - 20), (x + lean, y - 46)]
                for x, y, lean in p.rng.uniform((0, 650, -14), (800, 740, 22), (400, 3))
            ],
            1.5,
        ),
        "#0c1008",
    )
