"""The ring as the fleet sees it, and how a boarding ends."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import arm, dusk, lit
from artwork.pictures.saturn_airlock.inside import ALARM
from artwork.pictures.true_ordiman.scenery import (
    COLD,
    FROST,
    GOLD,
    LAMP,
    PIN,
    STEEL,
    cabinets,
    crab,
    dots,
    hoop,
    lines,
    spark,
)


def _ship(p: ink.Picture, at: ink.Frame) -> None:
    """A warship from x = -1 to 1, with its prow to the right."""
    white = STEEL.dyed("#d8dce0", "#808890")
    for side in (-1, 1):
        pod = ink.limb(at([(-0.2, side * 0.1, 0.03), (-0.5, side * 0.27, 0.025)]), 0) | ink.limb(
            at([(-0.25, side * 0.28, 0.03), (-0.4, side * 0.28, 0.06), (-0.95, side * 0.28, 0.05)]), 0
        )
        p.paint(pod, white)
        p.glow(*at.point(-1.02, side * 0.28), at.scale * 0.16, PIN, 1.3)
    hull = ink.polygon(
        at(
            "1,0 0.7,-0.08 0.2,-0.1 0.1,-0.16 -0.7,-0.16 -0.8,-0.08 "
            "-0.8,0.08 -0.7,0.16 0.1,0.16 0.2,0.1 0.7,0.08"
        ),
        0,
    )
    p.paint(hull.raised(times=0.7), white, shadow=at.scale / 50)
    p.fill(lines((at([(x, -0.2), (x, 0.2)]) for x in np.arange(-0.7, 0.9, 0.13)), 0.004) & hull, opacity=0.5)
    p.add(dots(at([(x, 0.03, 0.008) for x in np.arange(-0.6, 0.6, 0.06)])), LAMP)


def _hull(p: ink.Picture, horizon: float) -> ink.Room:
    """The outside of the ring: a plain of blocks, to the edge of sight."""
    room = ink.Room(p, (420, horizon), 30, fog="#203850", sight=700)
    room.lamp((-60, 120, 200), "#c8d8e8", 1.2, 170)
    room.lamp((-90, 50, 40), PIN, 0.5, 200)
    room.wall((-4000, 4000), (0, 0), (0, 4000), "#607488", ink.panels(22))
    for x, z, wide, tall in p.rng.uniform((-420, 110, 6, 2), (420, 700, 26, 34), (130, 4)):
        room.box((x, x + wide), (0, tall), (z, z + wide), "#506070", ink.panels(6))
        p.glow(*room.at(x, tall, z), 4, PIN)
    return room


@ink.picture(COLD)
def cover(p: ink.Picture) -> None:
    ink.stars(p)
    ink.saturn(p, 430, 330, 270, -14, 0.12, 240)
    _hull(p, 430)
    p.haze(400, 600, 80, "#c07830", 0.45, 2)
    lit(p, (400, 620), (300, 100), LAMP, GOLD, 0.25)
    p.fill(ink.oval(400, 610, 50, 13))
    p.shine(lines([hoop(400, 610, 44, 10)], 1.5), LAMP, 8)
    p.fill(ink.strands(p, "330,250 460,235", "120,600 720,580", 6, 0.6, 30), "#080c14")
    p.paint(ink.limb("375,245,4 350,400,4 385,540,5 400,610,7", 0, 8), STEEL)
    _ship(p, ink.Frame(400, 235, 150, -7))
    for x, y in ((110, 130), (170, 80), (70, 230), (720, 100)):
        spark(p, x, y, 1.4, ALARM)
    p.shine(ink.strokes(["110,130 30,60", "70,230 170,80"], 0.7, 0), ALARM, 3)


@ink.picture(COLD)
def ending_guns(p: ink.Picture) -> None:
    ink.stars(p)
    ink.planet(p, 200, 480, 430, "#8c7048 #c8a870 #ecd8a8 #d8c8a8", 290, 30, tilt=14)
    _hull(p, 520)
    lit(p, (620, 140), (200, 300), GOLD, FROST, 1.1)
    at = ink.Frame(60, 560, 1, -36)
    ridge = [(x, -(620 - x) / 7 - p.rng.uniform(0, (660 - x) / 7)) for x in range(-100, 600, 22)]
    mountain = ink.polygon(at([*ridge, (640, 0), (420, 26), (200, 80), (-100, 190)]))
    p.paint(mountain.raised(times=0.5), ink.STONE.dyed("#384048", "#181c24"))
    p.shine(dots(at([(x, 0, 1.5) for x in range(0, 620, 20)])), PIN, 3)
    for x, y, turn in ((660, 120, 150), (730, 220, 200), (570, 70, 120)):
        _ship(p, ink.Frame(x, y, 30, turn))
    p.fill(ink.oval(668, 116, 24).soft(2))
    p.motes(670, 115, 50, LAMP, 160, 2)


@ink.picture(COLD)
def ending_mend(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(420, 280, 320, "#305478", 0.9)
    lit(p, (300, 100), (700, 300), "#f0f0e8", PIN, 1.1, 300)
    ship = ink.Frame(450, 220, 330, -12)
    _ship(p, ship)
    for x, y in p.rng.uniform((-0.8, -0.14), (0.7, 0.14), (16, 2)):
        p.shine(ink.stroke(ship([(x, y), (x + 0.05, y + 0.04), (x + 0.09, y)]), 0.005), "#ff7020", 4)
    lit(p, (300, 420), (500, 300), FROST, PIN, 1.4)
    for along in np.sort(p.rng.random(60)) ** 2.6:
        x, y = p.rng.normal((450 - along * 290, 240 + along**0.7 * 420), (130 - along * 30, 24))
        crab(p, ink.Frame(x, y, 7 + along**2 * 52, p.rng.normal(20, 30)), 0.7)


@ink.picture(COLD)
def ending_beacon(p: ink.Picture) -> None:
    ink.stars(p)
    for radius in range(330, 800, 70):
        p.add(lines([hoop(410, 330, radius, radius)], 2).soft(3), PIN, 60 / radius)
    for arc in ("180,360", "0,180"):
        if arc == "0,180":
            ink.saturn(p, 410, 330, 125, -18, 0.3, 120)
        band = ink.spline(hoop(410, 330, 350, 140, -18, arc), step=3)
        p.fill(lines([band[::4]], 17), "#0c1420")
        cells = [
            (x, y + row * 5, 1.5)
            for index, (x, y, _) in enumerate(band)
            for row in range(-2, 3)
            if index % 7 < 5
            and (index % 7 in (0, 4) or row % 2 == 0)
            and (index // 7 * 5 + (index % 7 > 2) * 2 + (row > 0)) % 6
        ]
        p.shine(dots(cells), "#c8e8ff", 8, 1.1)
    lit(p, (410, 400), (410, 400), FROST, FROST, 0.8)
    for x, y, size in ((170, 620, 70), (330, 660, 42), (560, 620, 30)):
        _ship(p, ink.Frame(x, y, size, -30))


@ink.picture(COLD)
def ending_withdraw(p: ink.Picture) -> None:
    room = ink.Room(p, (430, 340), 1.2, fog="#181008", sight=30)
    for away in (2, 4.5):
        room.lamp((0, 2.1, away), LAMP, 1.8, 1.6)
    room.hall((-1.3, 1.3), 2.5, 6, "#b0a898", "#686058", ink.panels(0.9), ink.tiles(0.12), 0.4)
    lit(p, (430, 150), (430, 340), LAMP, PIN, 1.2)
    p.paint(ink.oval(430, 340, 112).slab(8), STEEL, shadow=6)
    p.fill(ink.oval(430, 310, 36), "#184878")
    p.shine(dots((x, y, 1) for x in range(410, 455, 8) for y in range(290, 335, 8)), PIN, 3)
    p.paint(ink.limb(hoop(430, 310, 38, 38) * (1, 1, 5), 0), STEEL)
    for away in (5, 3.6, 2.5):
        size = room.metre(away) * 1.3
        p.paint(ink.limb(hoop(430, 335, size, size) * (1, 1, size / 16), 0), STEEL.dyed("#686058"))
    p.fill(ink.strokes(hoop(470 + step * 4, 620 + step * 3, 70, 17) for step in range(5)), "#e09030")
    slumped = ink.Pose("-8,-7 -9,-38 -3,-46", "0,-22 12,-20 3,-24 15,-24", "13,-22 26,-3 18,-12 38,-3", 0.9)
    p.fill(ink.body(260, 640, 470, slumped, "spacesuit", "helmet").whole)


@ink.picture(COLD)
def ending_woken(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(330, 480, 300, "#802818", 0.8, 1.2)
    _hull(p, 540)
    lit(p, (640, 330), (300, 420), FROST, ALARM, 1.1)
    for path in (
        "690,560,12 720,470,9 690,400,5 720,350,1",
        "420,560,9 400,490,7 430,440,1",
        "110,700,74 110,420,62 200,180,48 380,100,34 540,150,20 590,240,7",
    ):
        p.paint(ink.limb(path, 1, 18), ink.METAL.dyed("#303840"))
    p.motes(150, 620, 200, LAMP, 200, 2.5)
    _ship(p, ink.Frame(600, 345, 62, 14))


@ink.picture(COLD)
def ending_death(p: ink.Picture) -> None:
    cabinets(p, 330, 300, "#506888")
    p.defocus(4)
    spark(p, 200, 200, 6, PIN)
    lit(p, (560, 260), (200, 200), "#fff0d8", PIN, 1.4)
    p.paint(
        ink.limb("860,760,12 700,620,11 720,450,10 600,400,10 500,390,10", 0, 11),
        ink.CLOTH.dyed("#d08030"),
        shadow=6,
    )
    at = ink.Frame(500, 390, 1.3, 195)
    p.paint(
        ink.limb(at("0,0,8 30,-24,7 110,-40,8 140,-5,8 112,32,8 30,20,7 0,0,8"), 0),
        STEEL.dyed("#c0c8d0"),
        shadow=6,
    )
    p.paint(ink.limb(at("45,23,11 90,31,11"), 0, 6), STEEL.dyed("#b03020"))
    p.motes(400, 380, 220, FROST, 160, 2)


@ink.picture(COLD)
def ending_madness(p: ink.Picture) -> None:
    room = ink.Room(p, (560, 330), 1.4, fog="#200804", sight=16)
    room.lamp((-0.6, 2, 3), ALARM, 1.6, 2.2)
    room.hall((-2.4, 2.4), 4, 7, "#a09088", "#706860", ink.panels(1.2), ink.tiles(0.5), 0.5)
    room.lamp((0, 1.6, 4), "#ffe0c0", 1.3, 2)
    for up in np.arange(0, 3.6, 0.45):
        for right in np.arange(-2.2, 2.2, 0.55):
            room.box((right, right + 0.47), (up, up + 0.38), (5.9, 7), "#989898")
            p.fill(room.pane((right + 0.14, right + 0.33), (up + 0.2, up + 0.29), (5.9, 5.9)), "#f0e0c0")
    p.paint(arm("655,305,6 662,325,5 660,345,4", 30), ink.SKIN, lights=[ink.Light(600, 250, 200, "#ffffff")])
    for row, away in enumerate(np.arange(5.6, 2, -0.42)):
        for right in np.arange(-2.2, 1.4, 0.36):
            room.box((right, right + 0.2), (0, 0.05 + row % 3 * 0.05), (away, away + 0.2), "#c0c0c0")
            p.fill(room.pane((right + 0.04, right + 0.16), (0, 0), (away - 0.1, away - 0.03)), "#e8d8b8", 0.8)
    lit(p, (520, 250), (100, 200), "#ffe0c0", ALARM, 1.3)
    p.paint(ink.torso(270, 250, 235, 1.1), WOOL.dyed("#a0a098"))
    who = ink.someone(33, "other", 38, cut="tousled", outfit="rollneck", coat="#a0a098", accent="#606060")
    ink.bust(p, who, 270, 250, 235, ink.Mood(0.9, eyes=1, smile=0.8, tilt=8), True)
    dusk(p, 640)
