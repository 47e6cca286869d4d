"""The sets that the island's pictures share."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import BLUE, WARM, dusk, lit

LAMP = "#ffb860"
HEARTH = ink.Palette("#050408 #38242c #a87048 #ecc890 #fffaec", 0.22)
NIGHT = ink.Palette("#03040a #18243c #687088 #d8c8a8 #fffaec", 0.16)
LINEN = ink.Stuff("#e8e0cc", "#b8ac98", bumps=0.3, grain=120, creases=0.25)
SKIN = ink.SKIN.dyed("#d8a888")
_JERSEYS = ("#a8503c", "#4c7460", "#c4a050", "#586c9c", "#8c6078")

ANSA = ink.someone(
    31, "female", 78, cut="waves", hair="#e4dcc4", outfit="jacket", coat="#4878a8", skin="#e4b89c", weight=0.7
)
WREN = ink.someone(
    12, "male", 10, cut="tousled", hair="#7a5028", outfit="rollneck", coat="#c8c0a8", skin="#e8c0a0",
    has_freckles=True, beard="",
)  # fmt: skip
VEIT = ink.someone(
    14, "male", 61, cut="balding", beard="full", hair="#a8a8a0", skin="#8c5c40", outfit="trench",
    coat="#c0c0b8", weight=-0.6, has_glasses=True,
)  # fmt: skip
DOT = ink.someone(
    3, "female", 7, cut="curls", hair="#201814", outfit="trench", coat="#70747c", skin="#a87050"
)


def flame(p: ink.Picture, x: float, y: float, size: float) -> None:
    """A candle, with its flame at (x, y)."""
    p.fill(ink.rect(x - size * 0.5, y + size, x + size * 0.5, y + size * 7, 0), "#d8c498")
    p.glow(x, y, size * 6, LAMP, 0.45)
    p.fill(ink.oval(x, y, max(0.8, size * 0.45), size * 1.1), "#fff8e0")


def lay(p: ink.Picture, room: ink.Room, long: float, asleep: bool = False, nearest: float = 2.2) -> None:
    """The table, running away from the eye, with everyone at it."""
    room.wall((-0.8, 0.8), (0.75, 0.75), (0.4, long), "#e8dcc0", None)
    for away in np.arange(min(long, 30) - 0.5, nearest, -0.8):
        metre = room.metre(away)
        p.lights = [ink.Light(*room.at(0, 1.2, away), metre * 0.3, BLUE if asleep else LAMP, 1.7, metre * 2)]
        for side in (-1, 1):
            x, y = room.at(side * 1.2, 0, away)
            who = ink.body(
                x, y + metre * 0.05, metre * p.rng.uniform(1.65, 1.85), ink.SIT,
                hair=("short", "bun", "none")[p.rng.integers(3)], flip=side > 0, build=1.2,
            )  # fmt: skip
            p.paint(who.whole, WOOL.dyed("#90acc8" if asleep else _JERSEYS[p.rng.integers(5)]))
            if not asleep:
                p.paint(who.skin, SKIN)
            plate = room.at(side * 0.52, 0.76, away)
            squash = (room.eye - 0.75) / away
            p.fill(ink.oval(*plate, metre * 0.18, max(1, metre * 0.18 * squash)), "#584838")
            p.fill(ink.oval(*plate, metre * 0.16, max(0.8, metre * 0.15 * squash)), "#f8f0dc")
        if round(away / 0.8) % 3 == 0:
            flame(p, *room.at(p.rng.uniform(-0.15, 0.15), 1.0, away), metre * 0.035)


def refectory(p: ink.Picture, vanish: tuple[float, float] = (400, 330), is_full: bool = True) -> ink.Room:
    room = ink.Room(p, vanish, 1.75, fog="#583018", sight=34)
    for away in (3, 8, 14):
        room.lamp((0, 1.9, away), LAMP, 1.15, 2.6)
    room.hall((-3.4, 3.4), 4.6, 17, "#c8b898", "#684828", ink.plaster, ink.planks())
    for away in range(3, 17, 2):
        room.box((-3.4, 3.4), (3.7, 3.95), (away, away + 0.25), "#382414")
        for side in (-3.39, 3.39):
            room.wall((side, side), (1.6, 3), (away + 0.6, away + 1.3), "#203858", None, glow=0.7)
    p.haze(*room.at(0, 1.6, 16), 110, "#ffd898", 0.7)
    if is_full:
        lay(p, room, 16)
    return room


def bedroom(p: ink.Picture, vanish: tuple[float, float] = (420, 340)) -> ink.Room:
    room = ink.Room(p, vanish, 1.4, fog="#101828", sight=26)
    room.lamp((0, 1.6, 13), LAMP, 1.8, 2.5)
    room.lamp((-1, 2, 3.5), "#88a8e0", 1.3, 3.5)
    room.hall((-3, 3), 3.2, 15, "#b8b4a8", "#584838", ink.plaster, ink.planks(), wet=0.25)
    room.wall((-0.5, 0.5), (0, 2.2), (14.9, 14.9), "#ffc878", None, glow=1)
    for away in np.arange(13, 1.5, -1.6):
        for side in (-1, 1):
            room.box((side * 1.1, side * 3), (0.25, 0.55), (away, away + 0.85), "#9098b0")
            room.box((side * 2.4, side * 2.9), (0.55, 0.7), (away + 0.1, away + 0.75), "#ffffff", None)
            room.box((side * 1.05, side * 1.1), (0, 0.8), (away, away + 0.85), "#202028", None)
        room.wall(
            (-2.99, -2.99), (1.5, 2.7), (away, away + 0.7), "#6888c0", ink.tiles(0.35, joint=0.04), glow=0.8
        )
    return room


def cistern(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 430), 1.5, fog="#081820", sight=22)
    room.lamp((0, 3, 7), "#a0e0f0", 1.7, 3.5)
    room.hall((-5, 5), 8, 10, "#687878", "#283838", ink.bricks(0.5), ink.tiles(0.8), wet=0.8)
    for away in (4.5, 7):
        for side in (-1, 1):
            room.box((side * 2.9, side * 3.5), (0, 8), (away, away + 0.6), "#788080", ink.bricks(0.5))


def crowded_glass(p: ink.Picture, pane: ink.Shape, x: float, y: float, tall: float) -> None:
    """Many faces at once, which add up to one."""
    p.add(pane.soft(26), "#4890b0", 0.6)
    p.wash("#d8f0f4", "#6898a8", "#284858", within=pane)
    lit(p, (x - 120, y - 80), (x + 260, y), "#e8ffff", BLUE, 1.2, 320)
    for index, shift in enumerate((-0.3, 0.3, -0.15, 0.15, 0)):
        who = ink.someone(40 + index, "", 30 + 9 * (4 - index), cut="shaved", skin="#c8d0d0", beard="")
        mood = ink.Mood(eyes=0.4, smile=0.35, tilt=shift * 25, is_lifeless=True)
        ink.bust(p, who, x + shift * tall, y, tall, mood, shift > 0, False, 0.7, 0.35 if shift else 0.8)


def sands(p: ink.Picture, *sky: str, level: float = 430, island: float = 400, size: float = 1) -> None:
    """The island with its lamps lit, over wet sand."""
    p.wash(*sky, bottom=level)
    p.haze(island, level - 20, 220, sky[-1], 0.5, 2)
    at = ink.Frame(island, level, size)
    p.fill(ink.blob(at("-300,6! -220,-22 -90,-44 80,-46 210,-20 310,6!")), "#080810")
    roofs = (
        "-170,-30 -170,-70 -150,-92 -20,-92 0,-70 0,-30",
        "10,-30 10,-160 34,-205 58,-160 58,-30",
        "70,-30 70,-62 86,-80 160,-80 176,-62 176,-20",
    )
    p.fill(ink.polygons(map(at, roofs)), "#080810")
    for x in (*range(-156, -10, 20), 90, 116, 142):
        p.shine(ink.polygon(at(f"{x},-62 {x + 8},-62 {x + 8},-48 {x},-48"), 0), LAMP, 7 * size)
    p.shine(ink.oval(*at.point(34, -138), 11 * size), WARM, 9)
    p.water(level, "#8890a0", 4)


def host(p: ink.Picture, x: float, y: float, size: float) -> None:
    """Shoulders that blot out the stars, a napkin, and two hands. Its head is out of the picture."""
    at = ink.Frame(x, y, size)
    p.haze(x, y + 60 * size, 520 * size, "#583868", 1, 1.4)
    ink.stars(p, 900)
    lit(p, at.point(0, 300), at.point(0, -100), LAMP, "#8060c0", 0.8, 160)
    bulk = ink.mirrored("0,-420 120,-400! 150,-190 110,-110 300,-50 390,110 420,330! 0,330")
    p.paint(ink.blob(at(bulk)), ink.TAR.dyed("#100c18"))
    p.paint(ink.blob(at("-105,-150! 0,-125 105,-150! 70,-95 0,-80 -70,-95")), ink.GUT.dyed("#301018"))
    p.paint(ink.teeth(p, at("-100,-146 0,-124 100,-146"), 26, 22 * size, True), ink.BONE.dyed("#887860"))
    p.lights = [ink.Light(*at.point(-60, 120), 220, "#fff0d0", 1.3, 600)]
    p.paint(ink.blob(at("-120,-62! 0,-40 120,-62! 135,60 10,230! -130,60")).slab(14), LINEN, shadow=10)
    p.fill(
        ink.strokes(
            [at(f"{fold},-48 {fold * 1.3},60 {10 + fold * 0.2},200") for fold in (-70, -25, 30, 75)], 2
        ),
        "#584838",
        0.4,
    )
    for side in (-1, 1):
        fist = ink.hand(*at.point(side * 330, 150), 230 * size, 90 + side * 42, 0.5, 0.3, 1.6, side < 0)
        p.paint(fist, ink.SKIN.dyed("#585060", "#282030"), shadow=10)


def long_table(p: ink.Picture, horizon: float = 400) -> None:
    room = ink.Room(p, (400, horizon), 2.1, fog="#c89860", sight=160)
    for away in (3, 10, 24, 60):
        room.lamp((0, 2.4, away), LAMP, 1.0, 2 + away / 3)
    lay(p, room, 300, asleep=True, nearest=2.6)


def sitter(
    p: ink.Picture, who: ink.Person, mood: ink.Mood, tall: float = 330, x: float = 380, y: float = 270
) -> ink.Head:
    """Someone close, by lamplight, in front of whatever has been painted."""
    p.defocus(4)
    p.fog("#08060c", 0.35)
    lit(p, (x + 300, y + 40), (x - 360, y - 100), "#ffd8a0", "#7898e0", 1.5, 260)
    p.paint(ink.torso(x, y, tall, 0.9), WOOL.dyed(who.coat))
    head = ink.bust(p, who, x, y, tall, mood, True)
    dusk(p, 640)
    return head


def bicycle(p: ink.Picture, at: ink.Frame, colour: str = "#080608") -> None:
    """Its wheels are 1 in radius, and stand on y = 0."""
    for x in (-1.6, 1.6):
        rim = [at.point(x + np.cos(turn), np.sin(turn) - 1) for turn in np.linspace(0, 6.4, 26)]
        width = abs(at.point(0.06, 0)[0] - at.point(0, 0)[0]) + 1
        p.fill(ink.stroke(rim, width, 0, False), colour)
        p.fill(ink.strokes([[at.point(x, -1), end] for end in rim[::2]], 0.7, 0, False), colour)
    tubes = (
        "-1.6,-1 -0.2,-1", "-0.2,-1 -0.7,-2.8", "-1.6,-1 -0.6,-2.4", "-0.6,-2.4 1.1,-2.5",
        "-0.2,-1 1.15,-2.3", "1.6,-1 1,-3", "1,-3 0.5,-3.1", "-1.05,-2.85 -0.35,-2.85",
    )  # fmt: skip
    p.fill(ink.strokes(map(at, tubes), 0.07, 0, False), colour)


def marker_poles(p: ink.Picture, level: float) -> None:
    p.add(ink.polygon(f"392,{level} 408,{level} 560,740 180,740").soft(3), "#685848", 0.45)
    for step in range(9):
        near = 0.72**step
        x, y = 400 - 300 * near, level + 300 * near
        p.fill(ink.stroke([(x, y), (x + 14 * near, y - 330 * near)], 1 + 7 * near, 1, False))
