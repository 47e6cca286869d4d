"""Sets and props that many of the ring's pictures share."""

import math
from collections.abc import Iterable

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WOOL
from game.ui.art.noise import Field, fractal, ramp, rgb, seeded, smoothstep

FROST, GOLD, PIN, LAMP = "#c8e4ff", "#ffd08a", "#58b0ff", "#ffb860"
COLD = ink.Palette("#020408 #16263a #58788c #c4d0cc #fffff8", 0.16)
"""Leaves Saturn gold against the steel."""
BRASS = ink.Palette("#030406 #30281c #8c7040 #dcc890 #fffbe8", 0.22)
GREEN = ink.Palette("#010504 #0c3028 #389070 #b0e8c0 #f8fff4", 0.35)
VIOLET = ink.Palette("#030208 #241c48 #7060b0 #c8b8e8 #fff8ff", 0.22)
STEEL = ink.Stuff("#7c8c9c", "#4c5660", wet=0.5, bumps=0.08, grain=70, hatch=0.7)
PLASTER = ink.Stuff("#d8d4c8", "#a09888", bumps=0.25, grain=50)
OLD_BRASS = ink.Stuff("#b08840", "#4c4428", wet=0.7, bumps=0.12, hatch=0.7)
DARK_SKIN = ink.SKIN.dyed("#8c5c3c", "#6c4630")
SNOW = ink.Stuff("#d8e4f0", bumps=0.5, grain=110, stretch=3, hatch=0.6)
DRIFTING = ink.Pose("0,-52 -1,-83 -4,-92", "13,-70 28,-74 16,-83 31,-91", "3,-28 -9,-8 9,-31 -1,-10", 0.9)
WAVING = ink.Pose("0,-52 0,-83 0,-93", "-13,-64 -13,-49 23,-78 25,-95", "-5,-28 -5,-3 5,-28 5,-3")
HUDDLED = ink.Pose("-8,-7 0,-36 7,-43", "10,-25 20,-22 12,-27 21,-19", "13,-27 19,-3 16,-25 23,-3", 0.9)


def dots(rows: Iterable[Iterable[float]]) -> ink.Shape:
    """Small discs, each given as x, y and radius."""
    turns = np.arange(8) * math.tau / 8
    disc = np.stack([np.cos(turns), np.sin(turns)], 1)
    return ink.polygons(disc * radius + (x, y) for x, y, radius in rows)


def lines(paths: Iterable[ink.Path], width: float = 1) -> ink.Shape:
    return ink.strokes(paths, width, 0, taper=False)


def hoop(x: float, y: float, across: float, down: float, turn: float = 0, arc: ink.Path = "0,360") -> Field:
    """The path of an ellipse, or of its `arc` between two angles."""
    first, last, _ = ink.points(arc)[0]
    angles = np.radians(np.linspace(first, last, 60))
    return ink.Frame(x, y, turn=turn)(np.stack([np.cos(angles) * across, np.sin(angles) * down], 1))


def speck(
    p: ink.Picture, x: float, y: float, tall: float, pose: ink.Pose = ink.WALK, flip: bool = False
) -> ink.Shape:
    """Someone far off, in flat black, with a shadow."""
    shape = ink.body(x, y, tall, pose, "coat", build=1.1, flip=flip).whole
    p.cast(shape, y, (x - 420) / 260, 0.9, 0.7)
    p.fill(shape)
    return shape


def fronts(u: Field, v: Field) -> Field:
    """Drawers, each with a handle."""
    across, up = np.abs(u / 1.1 % 1 - 0.5), np.abs(v / 0.7 % 1 - 0.5)
    return ink.tiles(1.1, 0.7, joint=0.07)(u, v) * (1 - 0.75 * ((across < 0.2) & (up < 0.06)))


def writing(size: float) -> ink.Pattern:
    """Lines of words, `size` apart."""

    def pattern(u: Field, v: Field) -> Field:
        row = np.floor(v / size)
        letters = fractal(seeded(4), u / size * 1.6, v / size * 0.9 + row * 7) > -0.15
        words = np.sin(u / size * 1.1 + row * row * 1.7) + np.sin(u / size * 0.43 + row * 5) > -1.05
        marks: Field = 0.1 + letters * words * (np.abs(v / size % 1 - 0.5) < 0.28)
        marks *= (0.75 + 0.25 * fractal(seeded(5), u / size / 30, v / size / 40)).clip(0.1)
        return marks

    return pattern


def canyon(
    p: ink.Picture,
    vanish: tuple[float, float],
    half: float = 9,
    eye: float = 1.6,
    fog: str = "#3c6488",
    long: float = 120,
    lamp: str = "#90b8e0",
    is_open: bool = False,
) -> ink.Room:
    """An aisle between cliffs of drawers. Its far end is lost in `fog`, unless it `is_open`."""
    if not is_open:
        p.wash(fog, fog)
    room = ink.Room(p, vanish, eye, fog=fog, sight=long * 0.8)
    room.lamp((0, 5, half * 2.6), lamp, 1.1, half * 1.5)
    room.wall((-half, half), (0, 0), (0, long), "#607488", ink.panels(3), wet=0.5)
    pins = []
    for side in (-half, half):
        room.wall((side, side), (0, 300), (0, long), "#687c90", fronts)
        for column, row in p.rng.integers((2, 0), (int(long / 1.5), 70), (1700, 2)):
            away = column * 1.1 + 0.9
            pins.append((*room.at(side, row * 0.7 + 0.55, away), min(3, 0.45 + 18 / away)))
    p.shine(dots(pins), PIN, 3, 0.8)
    if not is_open:
        p.pixels *= 0.25 + 0.75 * smoothstep(-120, vanish[1], p.y)
    return room


def cabinets(p: ink.Picture, x: float, y: float, lamp: str = FROST, turn: float = -28) -> ink.Room:
    """A wall of drawers close by, running off to the right."""
    p.wash("#0c1c30", "#0c1c30")
    room = ink.Room(p, (x, y), 1.4, turn=turn, fog="#0c1c30", sight=16)
    room.lamp((-1, 2.4, 3.4), lamp, 1.2, 2.4)
    room.wall((-2.4, 12), (0, 0), (0, 60), "#506070", ink.panels(2), wet=0.5)
    room.wall((-2.4, -2.4), (0, 30), (0, 60), "#708498", fronts)
    spots = [(row * 0.7 + 0.55, column * 1.1 + 0.9) for row in range(12) for column in range(1, 22)]
    p.shine(dots((*room.at(-2.4, up, away), 0.5 + 8 / away) for up, away in spots), PIN, 4, 0.9)
    return room


def columns(p: ink.Picture, horizon: float, rows: str, air: str, waist: float = 0.5) -> None:
    """Fluted columns, each "x,radius", from far to near. They go up out of sight."""
    for x, radius, _ in ink.points(rows):
        foot = horizon + radius * waist
        shaft = ink.rect(x - radius, -20, x + radius, foot, 0)
        p.fill(shaft, air)
        p.fill(shaft, "#03060c", min(0.92, radius / 70 + 0.08))
        for share in np.sin(np.linspace(-1.3, 1.3, 9)):
            flute = ink.rect(x + (share - 0.05) * radius, -20, x + (share + 0.05) * radius, foot, 0)
            p.add(flute, air, 0.03 + 0.3 * max(0, share * np.sign(420 - x)) ** 2)
        collars = [
            hoop(x, foot - radius * up, radius, radius * 0.1, arc="180,360") for up in (1.5, 5, 8.5, 12)
        ]
        p.fill(lines(collars, radius * 0.05), opacity=0.4)


def rainfall(p: ink.Picture, count: int = 700) -> None:
    drops = p.rng.uniform((0, -40, 20), (1000, 700, 70), (count, 3))
    p.add(ink.polygons([(x, y), (x - r / 7, y + r), (x - r / 7 + 1, y + r)] for x, y, r in drops), FROST, 0.2)


def storm(p: ink.Picture, u: Field, v: Field, alpha: Field) -> None:
    """Saturn's pole, where the six-sided storm is 1 from u = v = 0."""
    off, angle = np.hypot(u, v) + 1e-3, np.arctan2(v, u)
    sided = off * np.cos(angle % (math.pi / 3) - math.pi / 6)
    out = sided + (off * 0.95 - sided) * smoothstep(0.25, 0.9, np.abs(sided - 1))
    twist = angle + 1.6 / (off + 0.3)
    eddies = fractal(seeded(6), np.cos(twist) * off * 2.2, np.sin(twist) * off * 2.2)
    value = (
        0.3
        + 0.42 * smoothstep(0.92, 1.04, out)
        + 0.1 * fractal(seeded(8), out * 3 + eddies * 0.07, out * 0)
        + 0.06 * eddies
        - 0.3 * smoothstep(0.18, 0.03, off)
        - 0.3 * smoothstep(1.3, 3.2, off)
    )
    p.lay(
        p.box, ramp(value, [rgb(c) for c in ("#04080e", "#2c5060", "#7c7c64", "#d0a860", "#f8e4b0")]), alpha
    )


def cog(x: float, y: float, radius: float, squash: float = 1, turn: float = 0) -> ink.Shape:
    teeth = max(14, round(radius / 5))
    angles = np.arange(teeth * 4) * math.tau / teeth / 4
    edge = (
        np.stack([np.cos(angles), np.sin(angles) * squash], 1) * np.tile([1, 1, 0.93, 0.93], teeth)[:, None]
    )
    at = ink.Frame(x, y, radius, turn)
    rim = ink.polygons([at(edge)]) - ink.oval(x, y, radius * 0.78, radius * 0.78 * squash, turn)
    spokes = lines((at([(0, 0), end * 0.85]) for end in edge[:: len(edge) // 6]), 0.035)
    return (rim | spokes | ink.oval(x, y, radius * 0.16, radius * 0.16 * squash, turn)).slab(2)


def jointed(path: ink.Path) -> ink.Shape:
    """A machine's leg: straight rods, with a ball at each joint."""
    rows = ink.points(path)
    balls = [ink.oval(x, y, radius * 1.6) for x, y, radius in rows[:-1]]
    return ink.join([ink.limb(rows.repeat(2, 0), 0), *balls])


def label(p: ink.Picture, at: ink.Frame, text: str, wide: float = 3, paper: str = "#d8d0b4") -> None:
    """`at.scale` is the height of the letters, and `wide` half the label's length in those."""
    card = ink.polygon(at([(-wide, -0.9), (wide, -0.9), (wide, 0.9), (-wide, 0.9)]))
    p.paint(card.slab(), PLASTER.dyed(paper), shadow=3)
    p.fill(p.lettering(text, at.x, at.y, at.scale, at.turn), "#181410", 0.85)


def spark(p: ink.Picture, x: float, y: float, size: float, colour: str = LAMP) -> None:
    p.glow(x, y, size * 9, colour, 0.9)
    p.shine(ink.oval(x, y, size), "#ffffff", size)


def soul(p: ink.Picture, x: float, y: float, tall: float, turn: float = 0, colour: str = FROST) -> None:
    """A mind out of its body."""
    p.glow(x, y - tall / 2, tall * 0.7, colour, 0.15)
    p.shine(ink.body(x, y, tall, ink.FLOAT, "bare", "none", turn=turn).whole, colour, 4, 0.5)


def hollow_joint(p: ink.Picture, x: float, y: float, size: float, turn: float = 0) -> None:
    """Where a worn body has gone through, with nothing inside."""
    at = ink.Frame(x, y, size, turn)
    hole = ink.blob(at("-1,0.1! -0.6,-0.5 -0.1,-0.35! 0.4,-0.6 1,-0.1! 0.6,0.5 0.1,0.35! -0.5,0.6"), 1.5)
    p.add(hole.moved(0, 2), "#a09888", 0.4)
    p.fill(hole, "#000000")
    threads = ink.strands(p, at("-0.6,-0.5 0.6,-0.5"), at("-0.6,0.5 0.6,0.5"), 6, 0.6, 1)
    p.fill(threads, "#908878", 0.7)


def filer(p: ink.Picture, at: ink.Frame, legs: int = 6) -> None:
    """The cabinet, 2 tall round (0, 0), on its legs. Its second drawer is ajar."""
    feet = (
        "0.3,0.8 0.9,0.2 1.2,1.9",
        "-0.2,0.8 -0.8,0.3 -1,1.9",
        "0.5,0.8 1.45,0.1 1.9,2.05",
        "-0.5,0.8 -1.4,0.2 -1.85,2.1",
        "0.3,0.95 0.95,0.9 0.85,2.3",
        "-0.4,0.95 -0.95,1 -0.8,2.35",
    )
    for foot in feet[:legs]:
        p.paint(jointed(at(ink.points(foot) * (1, 1, 0) + [(0, 0, r) for r in (0.06, 0.05, 0.01)])), STEEL)
    p.paint(ink.polygon(at("0.5,-1 0.85,-0.82 0.85,0.92 0.5,1")).slab(), STEEL.dyed("#303a44"))
    p.paint(ink.polygon(at("-0.6,-0.95 0.5,-1 0.5,1 -0.6,0.98")).slab(4), STEEL)
    for row, top in enumerate((-0.88, -0.42, 0.04, 0.5)):
        front = np.array([(-0.52, top), (0.42, top), (0.42, top + 0.4), (-0.52, top + 0.4)])
        out = np.array((-0.1, 0.13)) * (row == 1)
        p.fill(ink.polygon(at(front)))
        p.paint(ink.polygon(at(front + out)).slab(3), STEEL, shadow=4)
        p.paint(
            ink.limb(at([(x + out[0], top + 0.27 + out[1], 0.025) for x in (-0.22, 0.12)])),
            ink.METAL,
            shadow=2,
        )
    spark(p, *at.point(0.28, -0.76), at.scale * 0.028, PIN)


def padded_arm(p: ink.Picture, path: ink.Path) -> None:
    """Steel to the elbow, and quilted from there to the mitten."""
    rows = ink.points(path)
    (x0, y0, _), (x1, y1, size) = rows[-2:]
    at = ink.Frame(x1, y1, size, math.degrees(math.atan2(y1 - y0, x1 - x0)))
    p.paint(jointed(rows[:2] * (1, 1, 0.45)), STEEL)
    mitten = ink.blob(at("-0.3,-0.9 1.4,-1.3 3,-0.9 3.5,0 2.9,0.6 1.7,0.6! 2.5,1.5 2,1.9 0.6,1.3 -0.3,0.9"))
    pad = ink.join([ink.limb(rows[1:]), mitten], 3)
    seams = lines(
        at([(x, -9), (x + 18 * way, 9)]) * (1, 1, 0) + (0, 0, 1)
        for x in np.arange(-30, 24, 1.3)
        for way in (-1, 1)
    )
    p.paint(pad.swell(seams, -9, 3), WOOL.dyed("#b8b8a8", "#70604c"), shadow=6)


def crab(p: ink.Picture, at: ink.Frame, fire: float = 1) -> None:
    """A Welder, whose shell runs from x = -1 to 1."""
    legs = [
        jointed(
            at(
                [
                    (way * 0.7, 0.1, 0.09),
                    (way * x, y, 0.075),
                    (way * (x + 0.3), y + 0.8, 0.05),
                    (way * x, foot, 0.008),
                ]
            )
        )
        for x, y, foot in ((1.15, -0.85, 0.9), (1.45, -0.5, 1.15), (1.25, -0.05, 1.4))
        for way in (-1, 1)
    ]
    p.paint(ink.join(legs), STEEL.dyed("#505c68"))
    for size in (1, 0.78, 0.5):
        plate = ink.mirrored("0,-0.6 0.6,-0.52 1.1,-0.1! 0.85,0.05! 0.8,0.25! 0.3,0.28! 0,0.12!") * (
            size,
            size**0.5,
            1,
        )
        p.paint(ink.blob(at(plate), 0).raised(times=0.6), STEEL, shadow=at.scale / 30)
    for way in (-1, 1):
        claw = ink.points("0.5,0.2,0.09 0.85,0.65,0.1 0.35,0.85,0.06 0.05,0.5,0.008") * (way, 1, 1)
        p.paint(jointed(at(claw)), STEEL)
    p.glow(*at.point(0, 0.36), at.scale * 0.8, "#a0d0ff", fire)
    p.add(ink.oval(*at.point(0, 0.36), at.scale * 0.06), "#ffffff", fire)


def great_lens(p: ink.Picture, x: float, y: float, radius: float, iris: str = "#5890b0") -> None:
    """An eyeball in a steel collar, with the leaves of a shutter for its iris."""
    at = ink.Frame(x, y, radius)
    p.paint(ink.oval(x, y, radius * 1.14).slab(radius / 25), STEEL.dyed("#404a54"), shadow=8)
    p.add(dots(hoop(x, y, radius * 1.07, radius * 1.07)[::3] * (1, 1, radius / 55)), "#607080")
    ball = ink.oval(x, y, radius)
    p.paint(ball, ink.Stuff("#d8dcd8", "#a8a8a0", wet=0.8, bumps=0.05), shadow=6)
    for angle in range(0, 360, 28):
        root = ink.Frame(x, y, radius, angle).point(1, 0)
        p.fill(ink.branches(p, root, angle + 180, radius * 0.6, radius / 90, 3) & ball, "#402838", 0.6)
    cx, cy = at.point(0.14, 0.2)
    p.fill(ink.oval(cx, cy, radius * 0.6).soft(2))
    for leaf in range(14):
        blade = ink.blob(
            ink.Frame(cx, cy, radius, leaf * 360 / 14)("0.22,0! 0.3,0.46! 0.46,0.31 0.55,0.06! 0.38,-0.02"), 0
        )
        p.paint(blade.slab(), STEEL.dyed(iris), shadow=radius / 70)
    p.add(
        ink.stroke(hoop(x, y, radius * 0.5, radius * 0.45, arc="195,255"), radius * 0.05).soft(2),
        "#ffffff",
        0.6,
    )
