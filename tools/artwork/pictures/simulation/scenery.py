"""Sets and props that many of the Simulation's pictures share."""

from collections.abc import Iterable

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import BLUE, WARM, lit

PALE = "#e8f4d8"
MIXED = ink.Palette("#040206 #481420 #a05850 #d8c0b0 #f8ffff", 0.14)
"""Leaves a blue spirit blue against the red."""
CLINICAL = ink.Palette("#030405 #1c2c2c #688078 #d0d4b0 #fffff0", 0.25)
WHITE_MEAT = ink.Stuff("#ded6c6", "#a8908c", wet=0.8, bumps=0.35, grain=50, creases=0.12)


def roof(p: ink.Picture, x: float, horizon: float, glow: str = "#c8502a") -> None:
    """The ribbed vault that the town has for a sky."""
    p.wash("#0c0206", "#4a0e12", glow, bottom=horizon)
    p.haze(x, horizon, 240, "#ff9850", 0.45, 1.6)
    for rib in range(9):
        at = ink.Frame(x, horizon + 40, 150 * 1.27**rib)
        arch = ink.stroke(at("-1.7,0 -1.2,-0.6 -0.4,-0.86 0,-0.8 0.4,-0.86 1.2,-0.6 1.7,0"), 0.04, 3)
        p.add(arch.moved(0, 3 + rib), "#ff7040", 0.1)
        p.fill(arch, "#1c0408", 0.14 + rib * 0.08)


def gullet(
    p: ink.Picture,
    x: float,
    y: float,
    radii: Iterable[float],
    colour: str = WARM,
    squash: float = 0.85,
    stuff: ink.Stuff = ink.GUT,
) -> None:
    """Rings of muscle, from the farthest, lit from the middle."""
    p.lights = [ink.Light(x, y, 40, colour, 1.4, 280)]
    for radius in radii:
        turns = np.linspace(1.57, 7.85, 13)
        reach = radius * (1 + 0.07 * np.sin(turns * 3 + radius))
        rows = [
            x + np.cos(turns) * reach,
            y + np.sin(turns) * reach * squash,
            radius * p.rng.uniform(0.14, 0.2, 13),
        ]
        p.paint(ink.limb(np.stack(rows, 1)), stuff)


def sinews(p: ink.Picture, left: bool = True) -> None:
    """Black strings across a near corner."""
    edges = ("-20,120 -20,420", "40,-20 300,-20") if left else ("560,-20 800,-20", "900,200 960,500")
    p.fill(ink.strands(p, *edges, 7, 7, 50))
    p.fill(ink.drips(p, "0,0 900,0", 16, 110, 3.5))


def lawn(
    p: ink.Picture,
    left: float,
    right: float,
    y: float,
    tall: float,
    count: int = 200,
    colour: str = "#060204",
) -> None:
    """Hair, for grass."""
    hairs = []
    for x, lean, long in p.rng.uniform((left, -0.4, 0.3), (right, 0.8, 1), (count, 3)):
        hairs.append(
            [
                (x, y + 20),
                (x + lean * tall * 0.15, y - tall * long * 0.6),
                (x + lean * tall * long, y - tall * long),
            ]
        )
    p.fill(ink.strokes(hairs, 0.5 + tall / 110, 0), colour)


def street(
    p: ink.Picture, vanish: tuple[float, float], eye: float = 1.4, half: float = 7, nearest: float = 9
) -> ink.Room:
    """Two rows of semi-detached houses, which are watching."""
    roof(p, *vanish)
    room = ink.Room(p, vanish, eye, fog="#c05028", sight=85)
    room.lamp((0, 9, 60), "#ff9050", 1.3, 40)
    room.lamp((-2.5, 4.5, 11), WARM, 1.3, 4.5)
    room.wall((-90, 90), (0, 0), (0, 300), "#30100e", ink.veined(0.5))
    room.wall((-3, 3), (0, 0), (0, 300), "#5c2420", ink.veined(1.2), wet=0.45)
    for away in np.arange(nearest + 66, nearest - 1, -11):
        for side in (-1, 1):
            near, ridge, far = side * half, side * (half + 3.5), side * (half + 7)
            room.box((near, far), (0, 5), (away, away + 8), "#8a4a3c", ink.veined(1.2))
            room.face([(near, 5, away), (far, 5, away), (ridge, 8.4, away)], "#8a4a3c", ink.veined(1.2))
            eave = near - side * 0.5
            room.face(
                [
                    (eave, 4.7, away - 0.3),
                    (eave, 4.7, away + 8),
                    (ridge, 8.6, away + 8),
                    (ridge, 8.6, away - 0.3),
                ],
                "#301416",
                ink.bricks(0.6),
            )
            room.box((ridge - 0.5, ridge + 0.5), (8, 10), (away, away + 1), "#502420")
            room.wall((near, near), (0, 2.2), (away + 3.4, away + 4.6), "#080204", glow=1)
            for along, up in ((1, 3.1), (5.4, 3.1), (1, 0.9), (5.4, 0.9)):
                pane = (near, near), (up, up + 1.2), (away + along, away + along + 1.6)
                room.wall(*pane, "#ffc070", None, glow=0.9 if p.rng.random() < 0.4 else 0.04)
            if away < 34:
                size = room.metre(away)
                ink.eye(
                    p,
                    *room.at(near + side * 1.9, 3.9, away),
                    size * 1.15,
                    "#8a5018",
                    (-side * 0.7, 0.4),
                    bright=0.62,
                )
    return room


def corridor(
    p: ink.Picture,
    vanish: tuple[float, float],
    walls: str,
    glow: str,
    half: float = 1.5,
    pattern: ink.Pattern = ink.plaster,
    eye: float = 1.3,
    long: float = 18,
) -> ink.Room:
    """Doors down both sides, and a bright one at the end."""
    room = ink.Room(p, vanish, eye, fog="#080204", sight=60)
    room.lamp((0, 2.2, long - 2), glow, 2.6, 5)
    room.lamp((0, 2.7, 6), glow, 0.9, 2.4)
    room.hall((-half, half), 3.2, long, walls, "#6a4438", pattern, ink.tiles(0.5, chequer=0.55), wet=0.7)
    for side in (-half, half):
        room.wall((side, side), (1, 1.06), (0, long), "#201010")
        for away in np.arange(3.5, long - 1, 3.2):
            room.wall((side, side), (0, 2.2), (away - 0.1, away + 1.1), "#a08068")
            room.wall((side, side), (0, 2.1), (away, away + 1), "#0c0406", None)
    p.shine(room.pane((-0.6, 0.6), (0, 2.3), (long, long)), glow, 14, 0.8)
    p.haze(*vanish, 210, glow, 0.32)
    return room


def ghost(
    p: ink.Picture,
    who: ink.Person,
    x: float,
    y: float,
    tall: float,
    mood: ink.Mood,
    flip: bool = True,
    chest: bool = True,
) -> ink.Head:
    """A spirit seen close. It leaves its own light on, for whatever it holds."""
    way = 1 if flip else -1
    p.fill(ink.oval(x, y + tall * 0.5, tall * 0.8, tall * 1.2).soft(50), "#061424", 0.6)
    p.haze(x, y + tall * 0.2, tall * 1.1, "#285c90", 0.55)
    lit(p, (x + way * 270, y - 130), (x - way * 380, y), BLUE, power=1.6, z=240)
    p.ambient = "#14202e"
    if chest:
        p.paint(ink.torso(x, y, tall, 1 - 0.16 * who.softness + 0.09 * who.weight), WOOL.dyed(who.coat))
    return ink.bust(p, who, x, y, tall, mood, flip, pale=0.75)


def maw(
    p: ink.Picture,
    at: ink.Frame,
    gape: float = 0.6,
    count: int = 10,
    blunt: bool = True,
    lips: ink.Stuff = ink.FLESH,
) -> None:
    """An open mouth, from x = -1 to 1."""
    upper, lower = (
        f"-1,0 -0.55,{-gape * 0.8} 0,{-gape} 0.55,{-gape * 0.8} 1,0",
        f"1,0 0.55,{gape * 0.85} 0,{gape * 1.1} -0.55,{gape * 0.85} -1,0",
    )
    inside = ink.blob(at(f"{upper} {lower}"))
    p.fill(inside, "#0a0103")
    p.fill(
        ink.oval(*at.point(0, gape), at.scale * 0.5, at.scale * gape * 0.6, at.turn).soft(at.scale / 12)
        & inside,
        "#501014",
    )
    for gum in (upper, lower):
        p.paint(ink.teeth(p, at(gum), count, at.scale * (0.36 if blunt else 0.65), blunt) & inside, ink.BONE)
    thick = np.array([(1, 1, radius) for radius in (0.03, 0.11, 0.1, 0.11, 0.03)])
    p.paint(ink.join(ink.limb(at(gum) * thick) for gum in (upper, lower)), lips)


def roots(
    p: ink.Picture,
    x: float,
    y: float,
    wide: float,
    tall: float,
    stuff: ink.Stuff = ink.FLESH,
    count: int = 12,
) -> None:
    """Where something has grown into the floor at (x, y)."""
    parts = []
    for share in np.linspace(-1, 1, count):
        down, thick = p.rng.uniform(-0.05, 0.25) * tall, wide * p.rng.uniform(0.03, 0.07)
        rows = [
            (x + share * wide * 0.2, y - tall * p.rng.uniform(0.7, 1.1), 1),
            (x + share * wide * 0.3, y - tall * 0.4, thick),
            (x + share * wide * 0.55, y + down * 0.5, thick),
            (x + share * wide * 1.1, y + down + 12, 1),
        ]
        parts.append(ink.limb(rows, 3))
    p.paint(ink.join(parts, melt=3), stuff)


def sign(
    p: ink.Picture, at: ink.Frame, text: str, wide: float, board: str = "#c8bc9c", letters: str = "#180c0c"
) -> None:
    """`at.scale` is the height of the letters, and `wide` half the board's width in those."""
    p.paint(
        ink.polygon(at(f"{-wide},-0.95 {wide},-0.95 {wide},0.95 {-wide},0.95"), 1).slab(),
        ink.BONE.dyed(board, "#70604c"),
        shadow=5,
    )
    p.fill(p.lettering(text, at.x, at.y, at.scale, at.turn), letters, 0.9)
