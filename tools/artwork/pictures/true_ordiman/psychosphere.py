"""The layers of the Psychosphere, from the ring to the Earth."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WAXY
from artwork.ink.touches import arm, lit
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
    label,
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


@ink.picture(ink.Palette("#04060c #283450 #8098b8 #d8e4f0 #ffffff", 0.4))
def place_lee(p: ink.Picture) -> None:
    ink.stars(p)
    p.wash("#283450", "#a8b8d0", "#607898", top=250, within=ink.oval(450, 1290, 2300, 1020).soft(4))
    p.shine(lines(["-20,205 420,110 1300,150"], 2), GOLD, 10, 0.7)
    p.fill(ink.blob("-60,-60! 1340,-60! 1340,150! 420,110 -60,210!", 0))
    prints = []
    for trail, start in enumerate(np.linspace(-150, 950, 11)):
        for step in range(46):
            near = 0.925**step
            x = 420 + (start - 420) * near + np.sin(step / 5 + trail * 2) * (8 + 24 * near) + (trail - 5) * 14
            at = ink.Frame(x + (-1) ** step * 11 * near, 272 + 450 * near, near + 0.06)
            prints.append(at("-6,-9 0,-12 7,-9 5,8 0,11 -4,8"))
    p.add(ink.polygons(prints).moved(0, 2), "#ffffff", 0.3)
    p.fill(ink.polygons(prints), "#283858", 0.8)
    you = ink.body(400, 560, 120, ink.FLOAT, "bare", "none").whole
    p.cast(you, 570, 0.2, 0.5, 0.4)
    p.fill(you, "#283858")


def _streets(p: ink.Picture, x: float, y: float, size: float) -> ink.Shape:
    """The lamps of a town, seen from the air."""
    roads = [ink.branches(p, (x, y), turn, size, size / 170, 4, 14) for turn in range(0, 360, 30)]
    lamps = dots(p.rng.normal((x, y, 1), (size / 2.6, size / 2.6, 0.35), (int(size * 4), 3)))
    return ink.join([*roads, lamps])


@ink.picture(COLD)
def place_night_shore(p: ink.Picture) -> None:
    ink.stars(p)
    globe = ink.oval(420, 1250, 1300, 1080)
    p.shine(globe.moved(0, -5), "#4090ff", 16, 0.8)
    p.wash("#284878", "#183058", "#0c1830", top=170, within=globe)
    p.fill(ink.Shape(0, 0, (p.noise(330, 2.5) * 9 - 2).clip(0, 1)) & globe, "#08101c", 0.7)
    for x, y, size in (
        (170, 250, 50),
        (560, 235, 40),
        (650, 340, 90),
        (360, 330, 70),
        (200, 500, 170),
        (600, 580, 190),
    ):
        p.haze(x, y, size * 0.5, "#506890", 0.6, 2.4)
        wings = [
            ink.Frame(
                *ink.Frame(x, y - up * size, size).point(np.cos(a) * (0.4 + up), np.sin(a) * 0.25),
                size / 260,
                a * 9 - 25,
            )(ink.mirrored("0,-5 12,-13 27,-15 24,-4 12,1 16,9 8,14 1,4 0,12"))
            for a, up in p.rng.uniform((0, 0), (6.3, 0.7), (70, 2))
        ]
        p.fill(ink.polygons(wings))
    soul(p, 410, 470, 80, 20, GOLD)


@ink.picture(COLD)
def creature_moth(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(400, 340, 400, "#285088", 0.9)
    for flip in (False, True):
        at = ink.Frame(380, 290, 1.12, -20, flip)
        wing = ink.blob(at("0,-30! 150,-150 380,-190! 340,-40 250,50! 270,140 170,240! 60,170 0,60!"), 5)
        p.fill(wing, "#04050a")
        p.shine(_streets(p, *at.point(170, -40), 270) & wing, "#ff9830", 6, 0.7)
        p.fill(ink.oval(*at.point(215, -65), 30, 24).soft(3))
        p.fill(
            ink.strokes(
                [
                    at("6,-80,3 50,-170,2 120,-215,1"),
                    *(at([(14 + s * 5, -100 - s * 7), (48 + s * 6, -95 - s * 7)]) for s in range(16)),
                ],
                1.2,
            )
        )
    lit(p, (520, 620), (380, 200), GOLD, LAMP, 0.7)
    p.paint(
        ink.limb(ink.Frame(380, 290, 1.12, -20)("0,-75,18 0,-25,34 0,70,27 0,190,6"), 3, 16),
        ink.HAIR.dyed("#383030"),
    )
    soul(p, 610, 670, 75, 25, GOLD)


@ink.picture(ink.SICK)
def creature_comber(p: ink.Picture) -> None:
    p.haze(430, 330, 380, "#387860", 1)
    p.haze(100, 100, 260, "#502880", 0.7)
    lit(p, (500, 600), (600, 120), LAMP, "#80ffd0", 1.4, 170)
    hide = ink.SKIN.dyed("#686860", "#303038")
    p.paint(
        ink.limb("170,250,44 290,430,18! 220,700,10") | ink.limb("150,260,44 90,450,17! 120,710,10"), hide
    )
    back = ink.spline("150,260,52 220,130,60 350,90,66 460,170,48 505,280,20")
    p.paint(
        ink.join(
            [
                ink.limb(back, 2, 26),
                *(ink.oval(x, y - r, 9) for x, y, r in back[12:-14:4]),
                ink.limb("505,280,26 515,340,40 490,410,20"),
            ],
            2,
        ),
        hide,
    )
    p.fill(ink.oval(500, 400, 17, 26, 20))
    p.paint(ink.teeth(p, "482,385 520,385", 6, 18), ink.BONE)
    p.paint(
        arm("400,170,24 330,380,12! 400,490,9", 85, 0.5, -0.4, 1.4)
        | arm("470,190,22 650,370,12! 580,485,9", 85, 0.5, -0.4, 1.4, True),
        hide,
        shadow=6,
    )
    label(p, ink.Frame(490, 520, 17, -8), "please", 2.6)
    p.shine(ink.stroke("490,505 484,460 498,415", 4), GOLD, 9)
    for y, x, turn in sorted(p.rng.uniform((630, 0, -40), (730, 1000, 40), (130, 3)).tolist()):
        label(p, ink.Frame(x, y, 13, turn), "", 1.6, "#787868")
    for x, y in ((330, 640), (560, 650), (680, 630)):
        p.fill(ink.rect(x - 4, y - 30, x + 4, y + 10), "#d8c090")
        spark(p, x, y - 38, 3)


@ink.picture(VIOLET)
def scene_fell_short(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(420, 280, 320, "#6848b0", 0.9)
    for x, y, tall in p.rng.uniform((0, 420, 12), (800, 720, 50), (50, 3)):
        _drifter(p, x, y, tall, "#d8c8ff", 0.4)
    lit(p, (620, 200), (80, 300), "#e0d0ff", "#a070ff", 1.4, 280)
    worn = WAXY.dyed("#a898c8")
    p.paint(ink.limb("335,330,42 275,440,50 235,490,80 130,600,62 -40,690,40"), worn)
    who = ink.someone(23, "female", 30, cut="shaved", weight=-1, skin="#c0b0d8")
    mood = ink.Mood(0.7, worry=1, gaze=(-0.9, 0), tilt=18)
    ink.bust(p, who, 320, 280, 280, mood, body=False, pale=0.8, stuff=WAXY)
    p.paint(arm("290,490,42 440,490,28! 560,400,17", 130, 0.8, 0.05), worn, shadow=6)
    spark(p, 715, 270, 4)
