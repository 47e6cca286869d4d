"""What a boarding party finds."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import dusk, lit
from artwork.pictures.true_ordiman.scenery import (
    COLD,
    FROST,
    GOLD,
    LAMP,
    PIN,
    STEEL,
    cabinets,
    canyon,
    crab,
    dots,
    filer,
    fronts,
    great_lens,
    hoop,
    jointed,
    label,
    lines,
    padded_arm,
    spark,
)

ALARM = "#ff4830"


def boarder(
    p: ink.Picture, x: float, y: float, tall: float, pose: ink.Pose = ink.WALK, flip: bool = False
) -> None:
    """Someone in a suit, in flat black, whose tether runs off the foot of the picture."""
    p.fill(
        lines(
            [[(x, y - tall * 0.5), (x - tall * 0.4, y), (x - tall * 1.4, y + tall * 0.4), (x - 220, 760)]],
            tall / 130 + 0.4,
        ),
        "#d08030",
    )
    p.fill(ink.body(x, y, tall, pose, "spacesuit", "helmet", flip=flip).whole)


@ink.picture(COLD)
def place_airlock(p: ink.Picture) -> None:
    canyon(p, (420, 430), 6, 2, "#78a8cc")
    door = ink.oval(420, 350, 250, 262)
    lit(p, (150, 620), (420, 350), ALARM, FROST, 1.2, 170)
    p.paint((ink.rect(-60, -60, 1340, 780) - door).slab(8), STEEL.dyed("#384048"))
    for turn in range(0, 360, 24):
        leaf = ink.polygon(ink.Frame(420, 350, 1, turn)("228,0 330,-30 400,130 270,140"))
        p.paint(leaf.slab(4), STEEL.dyed("#586470"), shadow=6)
    p.paint(ink.limb(hoop(420, 350, 405, 405) * (1, 1, 20), 0, 30), STEEL)
    p.fill(ink.polygon("300,560 540,560 760,740 80,740"), "#283848")
    p.haze(420, 560, 110, "#90b8d8", 0.7, 1.8)
    spark(p, 110, 590, 6, ALARM)
    boarder(p, 400, 585, 120)


@ink.picture(COLD)
def creature_boarder(p: ink.Picture) -> None:
    cabinets(p, 330, 330, ALARM)
    p.defocus(3)
    p.haze(330, 260, 300, "#903020", 0.6)
    lit(p, (520, 220), (60, 160), FROST, ALARM, 1.35, 260)
    armour = STEEL.dyed("#586058", "#303430")
    p.paint(ink.torso(330, 290, 250, 1.25), WOOL.dyed("#383c38"))
    for plate in (
        "210,500! 330,480 450,500! 435,640! 330,670! 225,640!",
        "95,560! 120,470 200,440! 205,540!",
        "565,540! 540,460 460,440! 455,530!",
    ):
        p.paint(ink.blob(plate).slab(9), armour, shadow=6)
    p.paint(ink.oval(330, 295, 150, 168), armour, shadow=8)
    shell, visor = p.pixels.copy(), ink.blob("225,225 340,195 445,225 450,330 400,400 290,402 228,330")
    p.fill(visor)
    ink.bust(p, ink.someone(19, "male", 20, cut="cropped"), 338, 285, 215, ink.FRIGHTENED, True, False)
    p.fill(ink.oval(340, 385, 100, 50).soft(16), "#b8c8d0", 0.7)
    p.lay(p.box, shell, 1 - visor.alpha_in(p.box))
    p.paint(
        ink.limb("225,225,7 340,195,7 445,225,7 450,330,7 400,400,7 290,402,7 228,330,7 225,225,7"), ink.TAR
    )
    p.add(ink.stroke("385,215 425,240 432,300", 5).soft(2), "#ffffff", 0.5)
    p.paint(ink.limb("690,520,10 590,60,9", 0), ink.METAL)
    p.paint(
        ink.blob("670,60! 590,72! 490,50! 480,130 515,205! 595,125! 620,110!", 0).slab(5),
        STEEL.dyed("#b04030", "#605858"),
        shadow=5,
    )
    p.shine(ink.stroke("490,50 480,130 515,205", 3), FROST, 3, 0.6)
    p.paint(ink.limb("540,510,44 660,590,40! 672,440,30", ribs=26), WOOL.dyed("#484c48"), shadow=6)
    p.paint(
        ink.join(ink.limb([(640, y, 11), (672, y - 8, 13), (695, y, 11)]) for y in range(365, 440, 21)),
        armour,
        shadow=4,
    )
    dusk(p, 620)


@ink.picture(COLD)
def creature_filer(p: ink.Picture) -> None:
    canyon(p, (250, 560), 5, 0.7, "#a85840", lamp="#904030")
    lit(p, (150, 480), (330, 330), FROST, ALARM, 1.3)
    filer(p, ink.Frame(500, 250, 190, -9))
    padded_arm(p, "400,130,24 210,70,20 160,170,20 190,250,21")
    limp = ink.Pose("0,-52 3,-82 8,-90", "-14,-68 -20,-54 17,-80 26,-92", "-6,-30 -16,-10 12,-32 8,-8", 0.6)
    p.fill(lines(["235,430 150,560 -20,620"], 2), "#d08030")
    ink.figure(p, 225, 560, 260, limp, "spacesuit", "helmet", colour="#c8c8c0")
    padded_arm(p, "430,370,24 420,540,22 360,490,22 305,445,22")
    dusk(p, 640)


@ink.picture(COLD)
def creature_lens(p: ink.Picture) -> None:
    room = ink.Room(p, (470, 350), 1.5, fog="#081420", sight=14)
    room.lamp((0, 1.2, 2.6), "#ffe8c0", 1.3, 1.8)
    room.hall((-1.9, 1.9), 3.4, 30, "#708498", "#506070", fronts, ink.panels(1), 0.5)
    p.fill(lines([[(*room.at(0, 3.3, 1), 22), (*room.at(0, 3.3, 30), 1)]]), "#182028")
    lit(p, (250, 430), (470, 100), "#fff0d8", PIN, 1.5, 260)
    p.fill(ink.strands(p, "420,200 560,220", "380,20 640,20", 12, 3, 20))
    p.paint(jointed("470,60,16 470,170,12"), STEEL)
    great_lens(p, 460, 330, 150, "#c08838")
    p.shafts((250, 470), (470, 340), 24, "#fff0d0", 0.25)
    boarder(p, 130, 830, 490, ink.TORCH)


@ink.picture(COLD)
def scene_drawer(p: ink.Picture) -> None:
    lit(p, (420, 480), (100, 60), "#ffe8c8", PIN, 1.3, 300)
    p.paint(ink.polygon("230,-20 550,-20 690,540 90,540").slab(8), STEEL)
    bed = ink.polygon("255,-20 525,-20 650,515 130,515")
    hollow = ink.blob(
        ink.Frame(390, 70)(ink.mirrored("0,0 34,14 40,60 22,104 30,124 105,150 135,280 150,470! 0,470"))
    )
    p.paint(bed.slab().swell(hollow, -50, 9), WOOL.dyed("#8894a0"))
    p.fill(hollow.soft(8) & bed, opacity=0.7)
    p.paint(ink.polygon("70,520 710,520 690,760 90,760").slab(7), STEEL, shadow=10)
    label(p, ink.Frame(390, 605, 46, -1), "", 3.4, "#d8b860")
    p.fill(ink.stroke([(x, 590 + p.rng.normal(0, 8)) for x in range(260, 420, 6)], 1.1), "#302010")
    p.fill(p.lettering("ISSUED", 465, 612, 34, -12), "#a01818", 0.85)
    spark(p, 650, 560, 4, PIN)


@ink.picture(COLD)
def scene_nerve(p: ink.Picture) -> None:
    p.haze(400, 320, 380, "#305068", 0.9)
    lit(p, (400, 330), (100, 60), "#90ffd8", PIN, 1, 160)
    for cord in (
        "200,200,30 110,110,20 -20,90,26",
        "600,190,26 680,80,16 700,-20,22",
        "620,420,20 740,500,14 900,480,20",
    ):
        p.paint(ink.limb(cord, 3, 14), ink.GUT.dyed("#a09098", "#504050"))
    glass = ink.oval(400, 310, 270, 215)
    p.paint(ink.oval(400, 310, 292, 237).slab(8), STEEL, shadow=10)
    p.fill(glass, "#020808")
    p.add(lines(hoop(400, 310, r, r * 0.8) for r in (70, 140, 210)), "#60c0a0", 0.2)
    fleets = [p.rng.normal((x, y, 2.4), (45, 42, 0.5), (26, 3)) for x, y in ((300, 270), (510, 330))]
    for fleet, colour in zip(fleets, (PIN, ALARM), strict=True):
        p.shine(dots(fleet), colour, 4)
    p.add(lines(([a[:2], b[:2]] for a, b in zip(fleets[0][:7], fleets[1][:7], strict=True)), 0.5), GOLD, 0.6)
    p.haze(400, 330, 210, "#207060", 0.6, within=glass)
    boarder(p, 300, 720, 290, ink.REACH)


@ink.picture(COLD)
def scene_nest(p: ink.Picture) -> None:
    p.haze(400, 500, 260, "#4878a0", 0.9, 1.6)
    for y, size in ((430, 13), (400, 18), (355, 26), (290, 38), (190, 58), (50, 90)):
        for x in np.arange(-size, 860, size * 2.9):
            at = ink.Frame(
                x + p.rng.normal(0, size / 3), y + p.rng.normal(0, size / 5), size, 180 + p.rng.normal(0, 16)
            )
            lit(p, at.point(0, -2.5), (400, 560), FROST, PIN, 0.9, size * 2)
            crab(p, at, p.rng.uniform(0.1, 0.7))
    p.fill(ink.rect(-20, 650, 1300, 740))
    boarder(p, 400, 652, 135, ink.RECOIL)


@ink.picture(COLD)
def scene_mouth(p: ink.Picture) -> None:
    canyon(p, (600, 560), 9, 1.5)
    lit(p, (620, 420), (100, 100), "#e8e8e0", PIN, 1.3, 200)
    hole = ink.oval(370, 370, 62, 88)
    slab = (
        ink.polygon("190,-20 550,-20 570,650 170,650")
        .slab(6)
        .swell(ink.oval(370, 370, 105, 135), 46, 16)
        .swell(hole, -80, 8)
    )
    p.paint(slab, ink.STONE.dyed("#788088", "#485058"), shadow=14)
    p.fill(hole.soft(5), "#000000")
    breath = [
        ink.Frame(370, 370, p.rng.uniform(0.7, 1.4), angle)("36,0 120,16 240,70")
        for angle in p.rng.uniform(0, 360, 70)
    ]
    p.add(ink.strokes(breath, 0.8), FROST, 0.25)
    p.glow(560, 590, 90, FROST, 0.5)
    boarder(p, 540, 680, 170, ink.STAND)


@ink.picture(COLD)
def person_boarder(p: ink.Picture) -> None:
    cabinets(p, 380, 330)
    p.defocus(2)
    lit(p, (260, 220), (720, 200), "#e0ecff", ALARM, 1.5, 280)
    armour = STEEL.dyed("#586058", "#303430")
    p.paint(ink.torso(470, 260, 250, 1.1), WOOL.dyed("#383c38"))
    who = ink.someone(19, "male", 20, cut="tousled", childishness=0.25, outfit="rollneck", coat="#383c38")
    ink.bust(p, who, 470, 260, 250, ink.Mood(0.1, eyes=0.45, worry=0.8, gape=0.25, tears=True))
    p.paint(ink.limb(hoop(470, 440, 105, 42, arc="-30,210") * (1, 1, 14), 0), armour, shadow=6)
    p.paint(ink.blob("355,510! 470,520 585,510! 570,660! 470,690! 370,660!").slab(9), armour, shadow=6)
    p.paint(ink.limb("250,640,10 170,110,9", 0), ink.METAL)
    blade = ink.blob("235,105! 170,118! 85,100! 80,175 112,240! 178,168! 205,155!", 0)
    p.paint(blade.slab(5), armour.dyed("#803028", "#484040"), shadow=5)
    p.paint(ink.limb("305,500,40 250,640,38 228,510,29", ribs=26), WOOL.dyed("#484c48"), shadow=6)
    fist = ink.join(ink.limb([(198, y, 11), (222, y - 8, 13), (250, y, 11)]) for y in range(435, 510, 21))
    p.paint(fist, armour, shadow=4)
    dusk(p, 630)


@ink.picture(COLD)
def person_captain(p: ink.Picture) -> None:
    port = ink.polygon("60,70 900,30 900,400 110,380")
    ink.stars(p, within=port)
    ink.saturn(p, 650, 220, 130, within=port)
    p.fill(lines(["520,40 540,400"], 9))
    p.haze(200, 420, 300, "#902818", 0.8)
    p.shine(
        dots((x, y, 3) for x in range(520, 860, 22) for y in (470, 495, 520) if p.rng.random() < 0.6), LAMP, 8
    )
    p.defocus(2)
    lit(p, (540, 330), (60, 220), "#ffe8c8", ALARM, 1.45, 260)
    p.paint(ink.torso(320, 260, 260, 0.9), WOOL.dyed("#283450"))
    who = ink.someone(
        52,
        "female",
        52,
        cut="bob",
        skin="#dcab84",
        hair="#35241c",
        outfit="rollneck",
        coat="#283450",
        accent="#283450",
    )
    head = ink.bust(
        p, who, 320, 260, 260, ink.Mood(0.35, eyes=-0.15, worry=-0.3, smile=-0.25, gaze=(0.6, 0)), True
    )
    p.paint(
        ink.limb(head("20,44,1 21,26,1 10,13,1"))
        | ink.limb(head("20,42,4 20,49,4"))
        | ink.limb(head("20,50,0.7 15,62,0.7 6,64,0.7 3,64,1.8")),
        ink.METAL,
        shadow=4,
    )
    p.fill(
        lines(
            head.body([(x, 86 + (abs(x) - 24) / 3), (x, 91 + (abs(x) - 24) / 3)])
            for x in (-32, -29, -26, 26, 29, 32)
        ),
        "#a08040",
    )
    dusk(p, 580)
