"""The halls that have weather, and the white room at the end of them."""

import numpy as np

from artwork import ink
from artwork.ink.touches import dusk, lit
from artwork.pictures.true_ordiman.scenery import (
    COLD,
    FROST,
    GOLD,
    HUDDLED,
    STEEL,
    columns,
    dots,
    hollow_joint,
    hoop,
    label,
    lines,
    rainfall,
    speck,
)

_SEA = ink.Palette("#010506 #102c30 #487c7c #b0d4c8 #f8fff8", 0.4)
_HIDE = ink.TAR.dyed("#283438", "#101418")


@ink.picture(_SEA)
def place_rain(p: ink.Picture) -> None:
    p.wash("#081418", "#284850", "#78a0a0", bottom=470)
    p.haze(430, 330, 200, "#90b8b0", 0.5)
    columns(p, 470, "450,6 395,9 500,13 330,19 580,29 225,42 720,58 70,76", "#6c9498", 0)
    p.fog("#10242c", 0.95, 250, -230)
    p.shafts((520, 60), (380, 580), 13, "#a0c8c0", 0.35)
    p.water(470, "#587074", 4)
    p.fill(
        ink.blob("120,720 300,625 370,570 450,520 500,505 470,535 430,585 440,640 380,730", 3).soft(3),
        "#90aca4",
        0.7,
    )
    lit(p, (430, 300), (450, 380), FROST, FROST, 0.6)
    p.paint(ink.blob("490,610! 560,578 660,570 790,600! 640,612"), _HIDE)
    p.fill(ink.teeth(p, "740,590 650,572 540,588", 12, 18))
    p.add(ink.strokes(hoop(630, 606, r, r * 0.12, arc="0,200") for r in (160, 190, 230)), FROST, 0.3)
    speck(p, 400, 580, 42)
    rainfall(p)


@ink.picture(_SEA)
def creature_dredge(p: ink.Picture) -> None:
    p.wash("#0c1c20", "#406870", "#88b0ac", bottom=560)
    columns(p, 560, "640,16 540,9 740,34", "#6c9498", 0)
    lit(p, (560, 330), (420, 60), "#d0f0e8", FROST, 1.3)
    p.paint(ink.limb("-60,600,60 20,440,85 170,290,110 340,235,105", 2, 44), _HIDE)
    p.fill(ink.blob("170,330 560,250 520,480 480,580 200,580"), "#020404")
    gum = ink.spline("170,345 330,290 500,255 620,255")
    tines = [
        [(x, y, 7), (x + 26, y + 80, 5.5), (x + 18, y + long * 0.8, 3.5), (x - 8, y + long, 0.6)]
        for (x, y, _), long in zip(gum[::4], p.rng.uniform(190, 270, 40), strict=False)
    ]
    p.paint(ink.join(ink.limb(tine) for tine in tines), ink.BONE.dyed("#b0b8a0", "#4c5440"))
    p.paint(
        ink.blob("130,330 220,170 400,130 560,175 650,262! 500,275 330,312 170,372!", 2).raised(times=0.8),
        _HIDE,
        shadow=8,
    )
    p.fill(ink.strands(p, "200,400 620,320", "220,470 600,400", 60, 0.9, 70), "#0c0806")
    for x, y, turn, name in ((270, 450, 60, "ANNA"), (420, 410, 100, "JOSEF"), (560, 385, 70, "MEI")):
        label(p, ink.Frame(x, y, 12, turn), name, 2.2)
    p.water(560, "#607878", 7)
    p.fill(ink.body(690, 640, 120, ink.RECOIL, flip=True).whole & ink.rect(500, 400, 800, 600))
    rainfall(p)


def _drifts(p: ink.Picture, *levels: int) -> None:
    for level in levels:
        crest = [(x, level + p.rng.normal(0, (level - 400) / 11)) for x in range(-100, 1400, 190)]
        bank = ink.polygons([[*ink.spline(crest)[:, :2], (1400, 740), (-100, 740)]])
        p.wash("#c8dcec", "#7894b4", "#405878", top=level - 30, bottom=level + 190, within=bank)


def _snowfall(p: ink.Picture) -> None:
    p.motes(450, 330, 800, "#ffffff", 1800, 1.8)
    p.add(dots(p.rng.uniform((0, 0, 2), (900, 720, 6), (45, 3))).soft(2), "#ffffff", 0.5)


@ink.picture(COLD)
def place_snow(p: ink.Picture) -> None:
    p.wash("#101c2c", "#506c8c", "#a8c0d4", bottom=450)
    room = ink.Room(p, (300, 440))
    p.fill(
        lines([room.at(-90, 60, z), room.at(0, 75, z), room.at(200, 60, z)] for z in range(110, 300, 22)),
        opacity=0.2,
    )
    columns(p, 460, "310,5 270,8 365,11 200,17 450,24", "#88a4c0", 2)
    _drifts(p, 455, 485)
    columns(p, 480, "90,46 620,66", "#88a4c0", 2)
    _drifts(p, 540, 610)
    lit(p, (470, 520), (300, 200), "#ff7030", FROST)
    p.tint(ink.oval(510, 600, 130, 34).soft(20), "#ff9060")
    pipe = ink.limb("560,150,9 525,190,9 522,480,10 500,530,11 498,600,12", 0, 40)
    p.haze(500, 440, 110, "#a09090", 0.5, 0.6)
    p.fill(pipe, "#601808")
    p.shine(ink.stroke("524,220 522,480 500,530 498,610", 6), "#ff5818", 16)
    p.fill(
        dots((350 - step * 11 + step % 2 * 7, 596 + step * 7, 1.5 + step / 7) for step in range(16)),
        "#304868",
        0.7,
    )
    speck(p, 365, 590, 44, ink.HUNCH)
    _snowfall(p)


@ink.picture(COLD)
def creature_plough(p: ink.Picture) -> None:
    p.wash("#182838", "#7894b0", "#b0c8dc", bottom=540)
    _drifts(p, 520)
    lit(p, (700, 250), (100, 40), FROST, FROST, 1.3, 300)
    iron = ink.METAL.dyed("#303438", "#40281c")
    for cheek, colour in (
        ("330,50 -30,150 -30,540 470,610 385,400", "#202428"),
        ("330,50 600,190 700,530 470,610 385,400", "#485058"),
    ):
        p.paint(ink.polygon(cheek).slab(5), iron.dyed(colour, "#38241c"))
    seams = [
        ink.spline(
            [
                (-30, 150 + t * 390),
                (330 + t * t * 140, 50 + t * 540),
                (330 + t * t * 140, 50 + t * 540),
                (600 + t * 100, 190 + t * 340),
            ],
            step=20,
        )
        for t in (0.03, 0.28, 0.52, 0.76)
    ]
    p.fill(lines(seams, 1.5))
    p.add(dots(np.add(np.vstack(seams), (0, 10, 1.4))), "#607080", 0.6)
    p.add(ink.stroke("330,50 385,400 470,610", 3), FROST, 0.8)
    _drifts(p, 630)
    lit(p, (520, 420), (100, 400), "#fff0e0", FROST, 1.2, 300)
    for x, y, _ in ink.spline("20,535 470,590! 690,520", step=31):
        at = ink.Frame(x, y, p.rng.uniform(0.8, 1.2), (420 - x) / 9 + p.rng.normal(0, 22))
        p.paint(
            ink.limb(at("0,-14,7 4,12,6 0,30,4.5")) | ink.hand(*at.point(0, 30), 46, at.turn + 90, 1, 0.05),
            ink.SKIN.dyed("#e0b8a4"),
            shadow=4,
        )
    speck(p, 735, 660, 105, ink.RECOIL, True)
    _snowfall(p)


@ink.picture(ink.ICE)
def place_pupil(p: ink.Picture) -> None:
    p.wash("#8898a4", "#d8e0e4", "#b0bcc8")
    for size, shade in ((60, 0.1), (100, 0.14), (160, 0.2), (245, 0.3), (370, 0.5)):
        opening = ink.oval(410, 400, size, size * 0.92)
        p.fill(
            lines([hoop(410, 400, size, size * 0.92)], size / 9).soft(size / 16) & opening, "#203850", 0.55
        )
        p.fill(ink.rect(-20, -20, 1300, 740) - opening, "#607890", shade * 0.6)
        p.add(lines([hoop(410, 400, size + 4, size * 0.92 + 4)], 3), "#ffffff", 0.3)
    p.wash("#e8f0f0", "#a0b4c4", top=440, within=ink.rect(-20, 450, 1300, 740).soft(3))
    p.fill(ink.oval(410, 560, 335, 92).soft(3), "#0c2440")
    p.fill(ink.oval(410, 560, 320, 85).soft(4), "#2868a8")
    for colour in ("#90d0f0", "#0c2850", "#58a0d8"):
        fibres = [
            [(410 + np.cos(a) * r, 558 + np.sin(a) * r * 0.27) for r in (130, 200, end)]
            for a, end in p.rng.uniform((0, 240), (6.3, 325), (130, 2))
        ]
        p.fill(ink.strokes(fibres, 1.2, 1), colour, 0.6)
    glass = ink.oval(410, 555, 140, 38)
    p.fill(glass)
    ink.stars(p, 4000, glass)
    ink.saturn(p, 470, 580, 34, -8, 0.2, within=glass)
    p.fill(ink.rect(388, 496, 412, 534) | lines(["389,530 389,556", "411,530 411,556"], 1.5), "#687888")
    speck(p, 330, 466, 30)


@ink.picture(COLD)
def scene_seat(p: ink.Picture) -> None:
    p.wash("#101820", "#708494", "#384858")
    glass = ink.oval(450, 340, 350, 290)
    p.shine(lines([hoop(450, 340, 356, 296)], 7), "#d8e8f0", 12, 0.5)
    p.fill(glass)
    ink.stars(p, 2000, glass)
    ink.saturn(p, 520, 400, 190, -24, 0.2, 220, glass)
    floor = ink.rect(-20, 545, 1300, 740)
    p.fill(floor)
    p.water(545, "#606870", 0)
    p.haze(200, 640, 120, "#7890a8", 0.7, 2.4, floor)
    room = ink.Room(p, (560, 250), 1.5)
    room.lamp((0, 1.8, 4.5), GOLD, 1.2)
    room.lamp((-2, 2, 1), FROST, 0.9)
    for x in (-0.8, -0.26):
        for z in (2.7, 3.2):
            room.box((x, x + 0.05), (0, 0.7), (z, z + 0.05), "#586068")
        room.box((x - 0.01, x + 0.07), (0.7, 0.74), (2.7, 3.3), "#ffffff")
    room.box((-0.8, -0.21), (0.42, 0.47), (2.7, 3.25), "#687078")
    room.box((-0.8, -0.21), (0.55, 1.3), (2.65, 2.7), "#586068")
    lit(p, (0, 300), (480, 380), FROST, GOLD, 0.3)
    ink.figure(p, 150, 690, 440, HUDDLED, "coat")


@ink.picture(COLD)
def scene_castoffs(p: ink.Picture) -> None:
    p.wash("#182430", "#405468", "#182430")
    room = ink.Room(p, (-40, 330), 1.5, 620, fog="#405468", sight=16)
    room.lamp((0.6, 2.2, 2.6), "#e8f4ff", 1.4, 2.4)
    room.wall((-5, 2), (0, 0), (0, 40), "#8898a8", ink.panels(2))
    room.wall((2, 2), (0, 14), (0, 40), "#c0ccd8", ink.panels(3))
    lit(p, (520, 190), (0, 200), FROST, FROST, 1.1)
    slack = ink.Pose("0,-52 0,-83 7,-86", "-8,-64 -7,-47 8,-63 8,-46", "-3,-28 -2,-3 4,-28 2,-2", 0.3)
    coats = ("#605848", "#784830", "#485868", "#686860", "#503840")
    for index, away in enumerate((13, 10.4, 8.4, 6.9, 5.7, 4.7, 3.9, 3.3, 2.75, 2.3, 1.9, 1.62)):
        at = ink.Frame(*room.at(1.95, 1.95, away), room.metre(away))
        hook = ink.limb(
            at(
                "0.03,-0.16,0.025 -0.02,-0.14,0.012 -0.02,-0.02,0.012 "
                "-0.07,0.03,0.011 -0.13,-0.01,0.008 -0.13,-0.09,0.002"
            ),
            0,
        )
        p.paint(hook, STEEL.dyed("#ffffff" if index == 11 else "#202020"), shadow=3)
        if index < 10:
            x, y, tall = *at.point(-0.08, 1.5), at.scale * 1.8
            p.fill(ink.body(x + tall / 14, y + 8, tall, slack, build=0.7).whole.soft(4), opacity=0.5)
            ink.figure(
                p,
                x,
                y,
                tall,
                slack,
                ("coat", "robe", "jacket")[index % 3],
                ("none", "long", "short", "none")[index % 4],
                0.6,
                colour=coats[index % 5],
            )
            hollow_joint(p, x + tall * 0.04, y - tall * 0.28, tall * 0.03)
    p.glow(*room.at(1.84, 1.98, 1.62), 20, "#ffffff", 0.5)
    dusk(p, 620)
