"""Tuesday."""

from artwork import ink
from artwork.ink.stuffs import RAW, WOOL
from artwork.ink.touches import WARM, arm, dusk, lit, meat
from artwork.pictures.reset.scenery import (
    ANSA,
    HEARTH,
    LAMP,
    LINEN,
    NIGHT,
    SKIN,
    bedroom,
    bicycle,
    flame,
    refectory,
    sands,
    sitter,
)

_MORNING = ink.Palette("#06060c #404058 #a89088 #f0d8b0 #fffff4", 0.12)


def _turning_sky(p: ink.Picture, level: float, island: float = 1150) -> None:
    """A fine day, with veins coming in it."""
    sands(p, "#781820", "#7888b0", "#ffe0b0", level=level, island=island, size=0.45)
    p.glow(430, level - 40, 90, WARM, 0.5)
    for x in range(20, 860, 105):
        p.fill(ink.branches(p, (x, -20), 90, 300, 9, 5).soft(1), "#480810", 0.7)


def _plate(p: ink.Picture, x: float, y: float, radius: float) -> None:
    dish = ink.oval(x, y, radius, radius * 0.36)
    p.paint(dish.slab(6), ink.BONE.dyed("#e8e8e0"), shadow=10)
    p.tint(
        ink.oval(x, y, radius * 0.92, radius * 0.32) - ink.oval(x, y, radius * 0.86, radius * 0.29), "#3058a0"
    )


@ink.picture(_MORNING)
def ending_flesh(p: ink.Picture) -> None:
    _turning_sky(p, 470)
    room = ink.Room(p, (400, 470), 1.3)
    room.lamp((0, 3, 6), WARM, 0.8, 4)
    room.box((-5, 5), (-1, 0.5), (2.6, 3.2), "#585058", ink.bricks(0.4))
    ink.figure(p, 300, 720, 380, ink.SIT, "coat")
    p.fill(ink.rect(440, 596, 472, 632))
    p.add(ink.stroke("456,590 464,560 450,530", 3).soft(3), WARM, 0.5)


@ink.picture(_MORNING)
def ending_own_name(p: ink.Picture) -> None:
    _turning_sky(p, 500)
    p.fill(ink.blob("-40,640! 300,615 900,640! 900,760! -40,760!"))
    bicycle(p, ink.Frame(500, 625, 46))
    rider = ink.Pose("-8,-50 4,-78 9,-88", "16,-68 28,-60 18,-70 30,-61", "10,-38 2,-18 14,-46 12,-26", 0.9)
    ink.figure(p, 490, 610, 240, rider, head=1.3)
    ink.figure(p, 210, 630, 330, ink.REACH, "coat")


@ink.picture(_MORNING)
def ending_grace(p: ink.Picture) -> None:
    _turning_sky(p, 360, 640)
    for x, tall, pose, dress in ((340, 150, ink.HUNCH, "dress"), (290, 200, ink.WALK, "coat")):
        p.cast(ink.figure(p, x, 540, tall, pose, dress).whole, 540, -0.3, 0.9, 0.5)
    p.fill(ink.body(500, 385, 30, head=1.4).whole, "#504860", 0.6)
    lit(p, (500, 420), (300, 300), power=1.1)
    p.paint(ink.blob("430,650! 600,630! 660,680! 470,710!").slab(12), WOOL.dyed("#4878c0"), shadow=10)


@ink.picture(ink.BLOOD)
def ending_mouth(p: ink.Picture) -> None:
    meat(p, 400, 300, radius=460)
    lit(p, (400, 560), (400, 60), power=1.4)
    who = ink.someone(5, "female", 38, cut="tousled", outfit="trench", coat="#404850", skin="#d8a888")
    p.paint(ink.torso(380, 260, 380), WOOL)
    head = ink.bust(p, who, 380, 260, 380, ink.Mood(0.8, eyes=-1, worry=1, gape=1.6, tilt=-8))
    mouth = head.point(0, 63)
    for angle in (-20, 15, 60, 130, 175, 205):
        p.paint(ink.branches(p, mouth, angle, 380, 8, 5), ink.GUT, shadow=4)
    p.glow(*mouth, 40, WARM)
    dusk(p, 640)


@ink.picture(NIGHT)
def ending_silence(p: ink.Picture) -> None:
    room = refectory(p, (430, 300), is_full=False)
    p.fog("#080c18", 0.72)
    p.shafts((60, 60), (420, 640), 10, "#a8c0e8", 0.5)
    room.lamp((-0.8, 2, 2.4), "#c8d8ff", 1.6, 1.5)
    room.box((-0.75, 0.05), (0, 0.5), (3, 3.6), "#b89058", ink.planks())
    lit(p, (200, 300), (600, 300), "#c8d8ff", LAMP)
    p.paint(ink.limb("300,545,9 370,550,13 440,570,11 450,640,12 500,680,8"), LINEN, shadow=6)
    slate = ink.polygon("130,600 290,585 320,690 140,710")
    p.paint(slate.slab(5), ink.WOOD.dyed("#282c30"), shadow=6)
    p.fill(p.lettering("ITS OK", 222, 645, 38, -6), "#d8d8d0")


@ink.picture(ink.Palette("#181008 #886030 #e0b868 #fff0c0 #ffffff", 0.5))
def ending_perfect(p: ink.Picture) -> None:
    p.wash("#704818", "#d8a850", "#684018")
    p.glow(400, 280, 130, "#ffffff", 0.8)
    for tall, y, count, opacity in ((70, 450, 22, 0.2), (150, 540, 11, 0.4), (330, 720, 5, 0.7)):
        hands = ink.Pose("0,-52 0,-82 0,-91", "-14,-66 -25,-56 14,-66 25,-56", "-4,-28 -5,-3 4,-28 5,-3", 0)
        for index in range(count):
            x = 400 + (index - count // 2) * tall * 0.53
            p.fill(
                ink.body(x, y, tall, hands, ("dress", "jacket")[index % 2]).whole.soft(2), "#381c08", opacity
            )
    p.shafts((400, 260), (400, 760), 70, "#fff8d8", 0.22)


@ink.picture(ink.BLOOD)
def ending_no_door(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 380))
    room.lamp((0, 2.2, 3), LAMP, 1.7, 2)
    room.hall((-2, 2), 3, 4.4, "#b05848", "#602820", ink.veined(0.7), ink.veined(1), wet=0.4)
    p.fill(ink.stroke("330,590! 328,300! 470,298! 472,590", 2, 2, False), "#f0e0d0", 0.8)
    p.fill(ink.oval(450, 450, 7) - ink.oval(450, 450, 4), "#f0e0d0")
    lit(p, (400, 100), (400, 400), power=0.7)
    for index in range(16):
        x, y = p.rng.uniform((150, 250), (660, 520))
        p.tint(ink.hand(x, y, 46, -90 + p.rng.normal(0, 20), 0.9, 0, 1, index % 2 == 0), "#300408", 0.7)
    ink.figure(p, 300, 680, 360, ink.KNEEL, "coat")


@ink.picture(HEARTH)
def ending_place_laid(p: ink.Picture) -> None:
    refectory(p, (400, 230))
    p.defocus(2.5)
    lit(p, (400, 380), (400, 200), LAMP, WARM, 1.2, 260)
    _plate(p, 400, 610, 170)
    p.paint(ink.oval(400, 600, 80, 30).raised(20), RAW.dyed("#8a4a30"), shadow=6)
    for x, way in ((0, 1), (800, -1)):
        p.paint(
            arm(
                f"{x + way * 60},780,44 {x + way * 110},660,30 {x + way * 140},590,22",
                130,
                0.3,
                0.3,
                flip=way < 0,
            ),
            SKIN,
            shadow=8,
        )
        p.paint(
            arm(
                f"{x - way * 60},430,36 {x + way * 20},470,27 {x + way * 85},505,20",
                125,
                0.3,
                0.6,
                flip=way > 0,
            ),
            SKIN.dyed("#a87858"),
            shadow=8,
        )


@ink.picture(HEARTH)
def ending_early_night(p: ink.Picture) -> None:
    bedroom(p, (400, 470))
    p.haze(400, 240, 300, LAMP, 0.7)
    p.defocus(4)
    lit(p, (400, 600), (400, 100), LAMP, WARM, 1.3)
    for seed, x, tilt in ((27, 190, 22), (14, 610, -22)):
        who = ink.someone(seed, "female", 62, cut="bun", outfit="rollneck", coat="#b06878", weight=2)
        p.paint(ink.torso(x, 220, 290, 1.1), WOOL.dyed("#805060"))
        ink.bust(p, who, x, 220, 290, ink.Mood(worry=0.9, smile=0.8, tilt=tilt, gaze=(0, 0.8)), x < 400)
    p.paint(
        ink.blob("-40,600! 200,560 340,500 400,530 460,500 600,560 860,600! 860,760! -40,760!"),
        LINEN,
        shadow=16,
    )
    p.fill(ink.strokes([f"{x},625 {x + 18},660" for x in range(30, 800, 34)], 2.4), "#702020")
    dusk(p, 640)


@ink.picture(NIGHT)
def ending_death(p: ink.Picture) -> None:
    room = bedroom(p, (560, 300))
    p.fog("#04060c", 0.5)
    room.lamp((-1, 1.5, 2), LAMP, 1.6, 1.2)
    room.box((-1.9, 0.3), (0, 0.55), (2.2, 3), "#888078")
    lit(p, (200, 380), (600, 300), LAMP, "#7898e0")
    shroud = "60,530! 90,465 150,455 185,485 260,455 400,475 520,490 580,440 610,480 630,550! 340,570"
    p.paint(ink.blob(shroud), LINEN, shadow=10)
    p.paint(ink.blob("200,480! 290,445 390,470! 400,560! 200,560!"), WOOL.dyed("#a8503c"), shadow=5)
    flame(p, 110, 340, 11)


@ink.picture(HEARTH)
def ending_madness(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 420), 0.4, fog="#281408", sight=12)
    room.lamp((0, 0.4, 3), LAMP, 1.5, 1.6)
    room.hall((-1, 1), 0.95, 14, "#c8b898", "#684828", ink.plaster, ink.planks())
    lit(p, (400, 420), (400, 380), LAMP, WARM, 0.8, 60)
    for away in (7, 5.6, 4.5, 3.6, 2.9, 2.3, 1.8, 1.4):
        for side in (-1, 1):
            joints = ((1.1, 0.6, 0.09), (0.6, 0.56, 0.075), (0.68, 0.08, 0.05), (0.5, 0.03, 0.04))
            leg = [(*room.at(side * x, y, away), thick * room.metre(away)) for x, y, thick in joints]
            p.paint(ink.limb(leg), WOOL, shadow=6)
    p.haze(400, 420, 130, LAMP, 1.1)
    ink.figure(p, 390, 540, 290, ink.CROUCH, "coat")


@ink.picture(HEARTH)
def scene_last_page(p: ink.Picture) -> None:
    refectory(p, (600, 420))
    p.shafts((560, -60), (420, 700), 24, "#fff0d0", 0.6)
    sitter(
        p,
        ANSA,
        ink.Mood(0.2, eyes=0.5, worry=0.8, smile=0.7, gaze=(0.4, -1), tilt=-7, tears=True),
        380,
        330,
        300,
    )
