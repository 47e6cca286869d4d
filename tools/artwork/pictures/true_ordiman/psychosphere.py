"""The layers of the Psychosphere, from the ring to the Earth."""

import numpy as np

from artwork import ink
from artwork.pictures.simulation.scenery import WAXY, lit
from artwork.pictures.true_ordiman.scenery import (
    COLD,
    DRIFTING,
    FROST,
    GOLD,
    LAMP,
    PLASTER,
    VIOLET,
    dots,
    hoop,
    lines,
    soul,
    spark,
)


def _drifter(p: ink.Picture, x: float, y: float, tall: float, colour: str, opacity: float) -> None:
    shape = ink.body(x, y, tall, DRIFTING, "bare", "none", turn=p.rng.normal(20, 45)).whole
    if tall > 90:
        p.paint(shape.fused(), PLASTER.dyed(colour), opacity)
    else:
        p.fill(shape, colour, opacity)


def _heron(p: ink.Picture, at: ink.Frame) -> None:
    """The Gleaner, whose back is at (0, 0) and whose beak ends at (330, 400)."""
    legs = lines([at("-40,60,9 -10,300,5! -70,640,2"), at("-80,60,9 -170,260,5! -130,640,2")])
    trunk = ink.blob(at("-260,150! -130,0 0,-45 90,-10 50,80 -80,120"), 4)
    neck = ink.limb(at("50,0,36 150,-70,21 250,-20,15 265,110,14 285,190,24 300,250,12 330,400,0.5"))
    rags = ink.strokes(
        [
            at([(x, y), (x - long * 0.6, y + long * 0.3), (x - long, y + long * 0.9)])
            for x, y, long in p.rng.uniform((-170, -10, 60), (60, 90, 220), (70, 3))
        ],
        4,
        2,
    )
    whole = ink.join([legs, trunk, neck, rags])
    for smear in (60, 36, 16):
        p.fill(whole.soft(smear * at.scale / 5 + 1).moved(-smear * at.scale, 0), opacity=0.3)
    p.fill(whole)
    p.shine(ink.oval(*at.point(291, 190), 1 + at.scale * 1.6), "#ffffff", 3)


@ink.picture(ink.Palette("#06070c #303848 #8890a0 #d8dce4 #ffffff", 0.45))
def place_high_quiet(p: ink.Picture) -> None:
    p.wash("#384254", "#202838", "#080c14")
    p.haze(300, 130, 260, "#c0c8d8", 0.2, 1.6)
    ink.stars(p, 300)
    thread = ink.spline(hoop(450, 510, 330, 84, -10), step=3)
    sparks = thread + p.rng.normal(0, (1.5, 1.5, 0.35), thread.shape)
    p.shine(dots(sparks), "#ffffff", 6, 0.7)
    ink.saturn(p, 450, 510, 62, -10, 0.25, 240)
    p.shine(
        ink.stroke("295,225,1.8 330,320,1.3 230,400,1 215,500,0.6 255,590,0.3", 1, 0, False),
        "#ffffff",
        5,
        0.6,
    )
    soul(p, 310, 285, 140, -16, "#ffffff")


@ink.picture(VIOLET)
def place_shoals(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(540, 260, 260, "#6848b0", 0.9, 1.6)
    p.add(lines((hoop(900, 60, r, r * 0.5, -14) for r in p.rng.uniform(300, 1150, 60)), 0.8), "#a890e0", 0.14)
    _heron(p, ink.Frame(560, 170, 0.27))
    for radius, angle in p.rng.uniform((320, 1.3), (1050, 3.2), (420, 2)):
        x, y = ink.Frame(900, 60, radius, -14).point(np.cos(angle), np.sin(angle) * 0.5)
        _drifter(p, x, y, 7 + max(0, y - 100) ** 2 / 5200, "#d8c8ff", p.rng.uniform(0.3, 0.85))
    lit(p, (520, 300), (100, 300), "#e0d0ff", "#a070ff", 1.3)
    for x, y, tall in ((600, 640, 130), (370, 600, 105), (150, 700, 290)):
        _drifter(p, x, y, tall, "#b8a8d8", 0.92)


@ink.picture(VIOLET)
def creature_gleaner(p: ink.Picture) -> None:
    p.wash("#181030", "#7860b8", "#302058")
    p.haze(480, 330, 260, "#e0c8ff", 0.45)
    for x, y, tall in p.rng.uniform((0, 380, 14), (850, 720, 70), (60, 3)):
        _drifter(p, x, y, tall, "#f0e8ff", 0.45)
    soul(p, 555, 600, 120, 62, "#ffffff")
    _heron(p, ink.Frame(280, 170, 1))


@ink.picture(ink.Palette("#030308 #281c44 #508878 #d0e0b0 #fffff0", 0.2))
def place_wrack(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(600, 260, 260, "#287860", 0.9, 1.4)
    p.haze(150, 250, 300, "#502880", 0.8)
    _heron(p, ink.Frame(560, 150, 0.3))
    tide = ink.spline("800,230,3 600,262,9 470,320,24 440,400,48 330,520,95 120,680,170", step=1.5)
    p.fill(ink.stroke(tide[::6], 1.1, 4, False), "#100c1c")
    p.add(
        ink.stroke(tide[::6] * (1, 1, 0.1) + tide[::6, 2:] * (0.9, 0.8, 0), 1, 5, False).soft(5),
        "#70e0b0",
        0.7,
    )
    for x, y, wide in np.repeat(tide, 4, 0):
        across, down = p.rng.normal((x, y), (wide * 0.6, wide * 0.36))
        at = ink.Frame(across, down, wide / 19 + 0.7, p.rng.normal(0, 30))
        kind = p.rng.random()
        if kind < 0.05:
            stick = ink.Frame(at.x, at.y, at.scale * 1.7)
            p.fill(ink.polygons([stick("-0.4,0 0.4,0 0.4,-3 -0.4,-3")]), "#e8d0a0")
            p.glow(*stick.point(0, -3.7), at.scale * 3.5, LAMP, 0.8)
            p.fill(ink.blob(stick("0,-4.6! 0.3,-3.5 0,-3.1 -0.3,-3.5"), 0), "#fff8d8")
        elif kind < 0.12:
            p.fill(
                ink.blob(at("-1.6,0.6! -1.6,-0.9! -0.8,-0.6 -0.2,-1! 0.6,-0.3 1.7,0 1.7,0.6!"), 0), "#a03838"
            )
        else:
            p.fill(
                ink.polygons([at("-1.7,-1 1.7,-1 1.7,1 -1.7,1")]),
                str(p.rng.choice(("#808878", "#404858", "#282838", "#504860"))),
            )
            p.fill(lines([at("-1.7,-1 0,0.2! 1.7,-1")], 0.07), opacity=0.6)
    soul(p, 620, 520, 70, -10)


@ink.picture(COLD)
def place_earthshine(p: ink.Picture) -> None:
    ink.stars(p)
    p.shine(ink.oval(420, 330, 345), "#4090ff", 18, 0.6)
    night = p.pixels.copy()
    ink.planet(p, 420, 330, 345, "#104090 #1c68c0 #2878c8 #589068 #c8dce8 #e8f0f8", 200, 1.6)
    half = p.pixels.copy()
    p.pixels = night
    ink.planet(p, 420, 330, 345, "#104090 #1c68c0 #2878c8 #589068 #c8dce8 #e8f0f8", 60, 1.6)
    p.pixels = np.maximum(half, p.pixels * 0.85)
    p.add(ink.oval(400, 330, 310).soft(30), "#3078c8", 0.4)
    eels = []
    for angle, off in zip(p.rng.uniform(0, 3.2, 330), p.rng.normal(1, 0.2, 330), strict=True):
        x, y = ink.Frame(400, 250, off, -22).point(np.cos(angle) * 430, np.sin(angle) * 130)
        at = ink.Frame(
            x,
            y,
            p.rng.uniform(0.2, 0.55) * (0.6 + abs(np.sin(angle))),
            np.degrees(angle) * 0.5 - 65 + p.rng.normal(0, 16),
        )
        eels.append(at("0,0,4 20,-6,4 45,5,3 70,-5,2 95,2,0.3"))
    p.fill(lines(eels), "#02040c", 0.92)
    for x, y, size, turn in (
        (300, 520, 1.5, -100),
        (430, 560, 2.6, -48),
        (560, 480, 1.3, -60),
        (190, 500, 1.2, -70),
        (370, 470, 1, -70),
    ):
        at = ink.Frame(x, y, size * 1.2, turn)
        jaws = lines([at("12,-2,6 -4,-11,4 -24,-15,0.3"), at("12,-2,6 -2,7,3.5 -20,15,0.3")])
        fangs = ink.teeth(p, at("-22,-14 -4,-8"), 5, size * 11) | ink.teeth(
            p, at("-2,5 -18,13"), 5, size * 11
        )
        p.fill(ink.limb(at("12,-2,7 28,-6,7 50,7,6 78,-7,4.5 104,5,3 135,-3,0.3")) | jaws | fangs, "#02040c")
    p.shine(lines(["290,640 230,740"], 0.8), GOLD, 3)
    soul(p, 290, 670, 62, 10, GOLD)


@ink.picture(ink.ICE)
def creature_lamprey(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(420, 330, 380, "#104058", 0.8)
    lit(p, (200, 300), (600, 60), "#fff0e0", "#60ffe0", 1.35, 300)
    spine = ink.spline("560,680,3 740,560,24 760,300,48 640,110,80 450,170,140 320,330,205")
    eel = ink.limb(spine, 1, 30)
    p.add(eel.soft(18), "#2080a0", 0.6)
    p.paint(eel, ink.TAR.dyed("#4890a8"), 0.7)
    p.shine(dots(spine[:-22:3] * (1, 1, 0.09)), "#a0fff0", 6, 0.7)
    p.fill(ink.oval(320, 335, 190).soft(4), "#040c14")
    around = p.pixels.copy()
    who = ink.someone(27, "female", 58, cut="slicked", skin="#e4b48e")
    head = ink.bust(
        p,
        who,
        320,
        270,
        430,
        ink.Mood(eyes=-0.2, worry=0.8, smile=0.4, tilt=-14, tears=True),
        body=False,
        pale=0.2,
        stuff=WAXY,
    )
    p.lay(p.box, around, 1 - ink.oval(322, 335, 150, 180).soft(10).alpha_in(p.box))
    x, y = head.point(0, 62)
    p.fill(
        ink.strokes(
            [ink.Frame(x, y - 60, 1, angle)("70,0 120,6 200,0") for angle in range(5, 360, 26)], 2.6, 2
        ),
        "#100408",
        0.85,
    )
    for radius, count in ((150, 70), (172, 90), (194, 110)):
        p.paint(
            ink.teeth(p, ink.wobble(hoop(322, 335, radius * 0.92, radius * 1.08, -14), 5), count, 36),
            ink.BONE.dyed("#486870"),
            shadow=3,
        )
    p.paint(ink.limb(hoop(322, 335, 188, 218, -14) * (1, 1, 15), 3), ink.SKIN.dyed("#205060"))
    soul(p, 130, 680, 80, -25, GOLD)


@ink.picture(COLD)
def ending_adrift(p: ink.Picture) -> None:
    ink.stars(p)
    ink.planet(p, 190, 250, 330, "#8c7048 #c8a870 #ecd8a8 #d8c8a8", 215, 30, tilt=-8)
    p.fill(lines(["130,150 620,110 1000,130"], 3), "#283444")
    spark(p, 620, 110, 2.5)
    p.fog("#586878", 0.85, 330, 60)
    p.fog("#04080c", 0.95, 380, 300)
    for y, x in sorted(p.rng.uniform((0, 0), (1, 900), (330, 2)).tolist()):
        size, down = 1.5 + y**5 * 34, 350 + y**2.4 * 360
        lit(p, (x - 200, down - 200), (x + 100, down), "#f0e8d8", FROST, 1)
        if p.rng.random() < 0.13:
            _drifter(p, x, down, 14 + size * 3, "#c8dcf0", 0.8)
        else:
            corners = [
                ink.Frame(x, down, size * p.rng.uniform(0.6, 1.2), a).point(1, 0) for a in range(0, 360, 60)
            ]
            p.paint(ink.polygons([corners]), ink.STONE.dyed("#8098b0"))
    lit(p, (250, 150), (640, 250), "#ffffff", FROST, 1.3)
    you = ink.body(560, 400, 250, DRIFTING, "bare", "none", turn=-62).whole
    p.add(you.soft(14), "#4878b0", 0.6)
    p.paint(you, PLASTER.dyed("#b0cce8"), 0.9)
