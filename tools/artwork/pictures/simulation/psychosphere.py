"""The layers of the Psychosphere, and what feeds in them."""

import math
from collections.abc import Iterable

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import BLUE, dusk, lit, spirit

_ASH = ink.Palette("#030304 #24282c #687070 #b8bcb0 #f8f8f0", 0.5)


def _washing(p: ink.Picture, lines: Iterable[tuple[float, float, float]]) -> None:
    """Each line is its height, its slope and the size of its sheets."""
    p.wash("#040210", "#140c30", "#382050", "#601820")
    ink.stars(p, 200)
    p.haze(400, 740, 160, "#ff4010", 0.75, 2)
    for level, slope, size in lines:
        lit(p, (380, 640), (300, 60), "#ffb8c0", "#b0a0ff", 1.4, 260)
        xs = np.arange(-size * p.rng.uniform(0.5, 1.5), 1100, size * 1.45)

        def height(x: float, level: float = level, slope: float = slope, size: float = size) -> float:
            return level + (x - 400) * slope - ((x - 400) / 500) ** 2 * size * 0.4

        p.fill(
            ink.stroke([(x, height(x)) for x in range(-40, 1300, 120)], 0.5 + size / 120, taper=False),
            "#140828",
        )
        for x in xs:
            at, blow = ink.Frame(x, height(x), size, math.degrees(slope)), p.rng.uniform(0.05, 0.4)
            sheet = ink.blob(
                at(
                    f"-0.5,0! 0,0.03 0.5,0! {0.5 + blow * 0.3},0.6 "
                    f"{0.5 + blow},1.2! {blow},1.22 {blow - 0.5},1.35! -0.48,0.6"
                )
            )
            p.paint(sheet.raised(times=0.3), WOOL.dyed("#c8b8e0"), min(0.92, 0.3 + size / 160))
            p.add(sheet, "#6850a0", 0.35)
            if size > 60:
                dream = ink.body(
                    *at.point(blow / 2, 1.1),
                    size * 0.9,
                    (ink.FLOAT, ink.RUN, ink.REACH)[p.rng.integers(3)],
                    "coat",
                )
                p.fill(dream.whole.soft(2) & sheet, "#100420", 0.85)


@ink.picture(ink.VOID)
def place_lines(p: ink.Picture) -> None:
    _washing(p, ((520, 0.02, 16), (470, -0.05, 26), (390, 0.08, 44), (270, -0.1, 80), (40, 0.16, 175)))
    p.shine(ink.stroke("400,560 370,620 420,670 400,730", 1.2), BLUE, 4, 0.6)
    spirit(p, ink.body(400, 610, 130, ink.FLOAT, "coat").whole)


@ink.picture(ink.VOID)
def creature_moth(p: ink.Picture) -> None:
    _washing(p, ((520, -0.06, 40), (380, 0.08, 58)))
    lit(p, (200, 130), (600, 620), "#f0e0ff", power=1.3)
    sheet = ink.blob("150,20! 640,50! 660,400 690,690! 400,660 130,700! 160,360").raised(times=0.2)
    holes = ink.join(
        ink.blob(ink.Frame(x, y, size)("-1,0 0,-0.8 1,0.1 0.2,1"), 5)
        for x, y, size in ((400, 130, 60), (560, 600, 40), (230, 620, 30), (480, 90, 24))
    )
    p.paint(sheet - holes, WOOL.dyed("#b0a0c8"))
    p.add(sheet - holes, "#8070a8", 0.45)
    dust = ink.Stuff("#787078", "#302838", bumps=0.8, grain=22)
    for flip in (False, True):
        at = ink.Frame(395, 320, 1, -12, flip)
        for outline, (x, y, size) in (
            ("10,20 150,60 215,170 140,270! 50,190", (125, 160, 40)),
            ("10,-40 150,-150 340,-180! 310,-30 230,70 20,50", (205, -50, 66)),
        ):
            wing = ink.blob(at(outline), 3).raised(times=0.25)
            p.paint(wing, dust, shadow=12)
            p.fill(
                ink.strokes(
                    (
                        at(
                            f"10,0 {math.cos(a) * 170},{math.sin(a) * 150} "
                            f"{math.cos(a) * 400},{math.sin(a) * 400}"
                        )
                        for a in np.arange(-0.7, 1.4, 0.14)
                    ),
                    1.6,
                )
                & wing,
                opacity=0.6,
            )
            lid = ink.Frame(*at.point(x, y), size, -12)
            p.fill(ink.oval(lid.x, lid.y, size * 1.2, size * 0.8).soft(6), opacity=0.8)
            ink.eye(p, lid.x, lid.y, size, opening=0.45, turn=-12, look=(0, 0.8))
            p.paint(ink.blob(lid(f"-1,0.05! -0.5,-0.55 0.5,-0.55 1,0! 0,{0.05 if flip else 0.4}")), ink.SKIN)
            p.fill(
                ink.strokes(
                    (
                        lid(
                            f"{t},{(0.05 if flip else 0.4) * (1 - t * t)} "
                            f"{t * 1.25},{(0.35 if flip else 0.7) - t * t * 0.3}"
                        )
                        for t in np.arange(-0.9, 1, 0.12)
                    ),
                    0.022,
                )
            )
    at = ink.Frame(395, 320, 1, -12)
    p.paint(ink.limb(at("0,-110,24 0,-40,44 0,60,36 0,220,8"), ribs=22), dust.dyed("#484050"), shadow=10)
    p.fill(
        ink.strokes(
            (
                at(
                    f"{s * (10 + t * 9)},{-125 - t * 15 + t * t * 0.5} "
                    f"{s * (40 + t * 9)},{-115 - t * 14 + t * t * 0.5}"
                )
                for s in (-1, 1)
                for t in range(12)
            ),
            2,
        )
    )
    p.motes(400, 500, 300, "#d0c0f0", 200)


@ink.picture(ink.ICE)
def place_heights(p: ink.Picture) -> None:
    p.wash("#020308", "#0c1424", "#405068", "#a8b8c8", bottom=760)
    ink.stars(p, 1800)
    p.haze(430, 200, 190, "#506888", 0.5)
    for x, y in ((430, 165), (398, 218), (462, 218)):
        p.shine(ink.oval(x, y, 52) - ink.oval(x, y, 50), "#e0f0ff", 6, 0.7)
    for level, colour in ((520, "#8898b0"), (590, "#485878"), (660, "#181c38")):
        p.fog(colour, 0.85, level, 70)
    p.shine(ink.stroke("270,470 230,540 300,620 240,730", 1.3), "#d8e8ff", 4, 0.7)
    spirit(p, ink.body(270, 520, 120, ink.REACH, "coat", turn=18).whole)


def _eel(p: ink.Picture, path: str) -> None:
    """Its mouth is at the start of the path."""
    rows = ink.spline(path, step=9)
    x, y, radius = rows[0]
    p.fill(ink.oval(x, y + radius * 0.6, radius * 3, radius * 1.4).soft(radius / 2), "#280808", 0.8)
    for angle in range(0, 360, 60):
        p.fill(ink.branches(p, (x, y), angle, radius * 6, radius / 7, 3), opacity=0.7)
    p.fill(
        ink.strokes(([(fx, fy), (fx + r * 2, fy - r * 0.8)] for fx, fy, r in rows[6:]), 1.2, 0), opacity=0.8
    )
    p.paint(
        ink.limb(path, ribs=16) | ink.oval(x, y + radius * 0.4, radius * 1.6, radius * 0.8),
        ink.TAR.dyed("#24282c"),
    )


@ink.picture(_ASH)
def place_old_earth(p: ink.Picture) -> None:
    ink.stars(p, 400)
    p.haze(400, 380, 380, "#687880", 0.9, 1.3)
    ink.planet(p, 400, 820, 560, "#384048 #687078 #585048 #d8d4c8 #a0a0a0", 250)
    for x, y in p.rng.uniform((100, 400), (700, 680), (6, 2)):
        p.fill(ink.branches(p, (x, y), p.rng.uniform(0, 360), 200, 3), opacity=0.6)
    lit(p, (200, 500), (400, 600), "#c8d0d0", "#e0e8e8", 1, 100)
    _eel(p, "560,400,8 590,300,9 540,220,7 600,130,4 570,60,1")
    _eel(p, "300,380,6 280,300,7 330,230,5 300,160,1")
    _eel(p, "170,500,20 120,380,20 190,240,17 110,100,11 150,-20,4")
    _eel(p, "500,590,42 600,500,36 720,330,38 680,140,34 780,-40,26")
    _eel(p, "330,540,12 400,470,12 380,390,9 440,320,2")
    p.shine(ink.stroke("420,130 440,70 410,-10", 1), BLUE, 3, 0.6)
    spirit(p, ink.body(420, 175, 80, ink.FLOAT, turn=20).whole)


@ink.picture(ink.Palette("#030306 #202434 #606c78 #b8c0b8 #f8fff8", 0.35))
def creature_lamprey(p: ink.Picture) -> None:
    p.haze(500, 420, 460, "#485868")
    ink.planet(p, 500, 1150, 620, "#202428 #484c50 #a8a49c #787878", 260)
    lit(p, (110, 520), (700, 100), "#e0f0f0", "#a080ff", 1.4)
    p.paint(
        ink.limb("900,640,8 720,560,22 800,380,44 740,170,74 560,130,120 380,290,190", ribs=44),
        ink.Stuff("#586064", "#282430", wet=0.7, creases=0.3),
    )
    p.paint(
        ink.oval(340, 330, 235, 245).swell(ink.oval(335, 335, 150), -150, 30),
        ink.GUT.dyed("#785058", "#382030"),
        shadow=14,
    )
    p.fill(ink.oval(335, 335, 115).soft(20))
    for radius, count, colour in ((62, 14, "#484038"), (100, 20, "#988c78"), (146, 26, "#ddd0b0")):
        gum = [ink.Frame(335, 335, 1, angle).point(radius, 0) for angle in range(0, 361, 20)]
        p.paint(ink.teeth(p, gum, count, radius * 0.42), ink.BONE.dyed(colour))
    for index in range(15):
        x, y = ink.Frame(338, 332, 1, index * 24).point(196, 0)
        who = ink.someone(index, "", 20 + index * 4, cut="shaved", skin="#c8c4b8")
        ink.bust(
            p,
            who,
            x,
            y,
            p.rng.uniform(66, 88),
            ink.Mood(1, eyes=(-1, 0.8)[index % 2], worry=1, gape=1.3, smile=-0.6, tilt=p.rng.normal(0, 18)),
            body=False,
            pale=0.6,
        )
    spirit(p, ink.body(130, 670, 120, ink.RECOIL, turn=-20).whole)


def _sea_bed(p: ink.Picture, horizon: float) -> ink.Room:
    p.wash("#020306", "#10161c", "#687478", bottom=horizon)
    ink.stars(p, 900)
    room = ink.Room(p, (430, horizon), 2, fog="#586468", sight=110)
    room.lamp((0, 14, 22), "#d0dcdc", 1.2, 22)
    room.wall((-400, 400), (0, 0), (0, 700), "#888478", ink.veined(2.5))
    return room


@ink.picture(_ASH)
def place_old_sea(p: ink.Picture) -> None:
    room = _sea_bed(p, 450)
    lit(p, (520, 200), (430, 450), "#c8d0d0", "#e0e8e8", 0.6, 80)
    at = ink.Frame(620, 462, 1.2, -14)
    p.fill(
        ink.polygon(
            at("-90,10 -110,-34 -30,-30 -28,-52 0,-52 2,-76 16,-76 18,-50 40,-50 42,-28 90,-26 70,24")
        ),
        "#242c30",
    )
    for away in (70, 52, 39, 29, 21, 15, 10.5, 7.5):
        for right in (-6, -2.8):
            at = ink.Frame(*room.at(right, 0, away), room.metre(away), p.rng.normal(0, 5))
            tall = p.rng.uniform(3, 8)
            stump = ink.polygon(
                at(f"-0.4,0.1 -0.24,-1 -0.2,{-tall} 0,{0.5 - tall} 0.17,{-0.4 - tall} 0.22,-1 0.4,0.1"), 2
            )
            p.cast(stump, at.y, -1.2, 0.3, 0.5)
            p.paint(stump, ink.WOOD.dyed("#383838"))
    p.shine(ink.stroke("500,500 540,380 480,220 530,-10", 1.1), BLUE, 3, 0.5)
    spirit(p, ink.body(500, 600, 130, ink.WALK, "coat").whole)
    dusk(p, 620)


@ink.picture(_ASH)
def creature_trawl(p: ink.Picture) -> None:
    _sea_bed(p, 560)
    p.haze(420, 330, 340, "#707c80", 0.8, 1.3)
    rim = ink.spline("-40,570 20,250 200,70 450,40 720,130 880,380 860,580 420,600", closed=True, step=42)
    throat = np.array([470, 400, 1])
    p.fill(ink.oval(470, 400, 130, 110).soft(36))
    sag = np.array([0, 34, 0])
    p.fill(
        ink.strokes(([*np.array([knot, (knot + throat) / 2 + sag, throat])] for knot in rim), 1.7, 2, False)
    )
    rings = [
        throat + (rim - throat) * share + sag * 4 * share * (1 - share) for share in 0.86 ** np.arange(1, 14)
    ]
    p.fill(ink.strokes(rings, 1.5, 3, False))
    lit(p, (200, 560), (470, 300), "#e0e8e8", "#e0e8e8", 1.3)
    p.paint(ink.teeth(p, "10,300 200,80 450,50 720,140 860,360", 22, 130), ink.BONE.dyed("#a8a498"))
    p.paint(ink.teeth(p, "860,585 420,600 -30,575", 24, 80), ink.BONE.dyed("#787468"))
    p.paint(ink.limb(rim * (1, 1, 19), 3, ribs=30), ink.TAR.dyed("#383438"))
    boot = ink.Frame(300, 320, 1.2, 24)("-14,-40! 12,-40! 12,0 40,12 42,26! -16,26! -17,0")
    p.paint(ink.blob(boot), ink.TAR.dyed("#e0b030"), shadow=4)
    spirit(p, ink.body(260, 690, 110, ink.RUN, flip=True).whole)
