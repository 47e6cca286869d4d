"""Stillwater House, its shadows and the Coat."""

import numpy as np

from artwork import ink
from artwork.ink.touches import WARM, lit, stitches

NIGHT = ink.Palette("#03040a #1c2440 #5c6c90 #d0c8b8 #fffcf0", 0.2)
CANDLE = ink.Palette("#050305 #40201c #a06434 #ecc890 #fffae6", 0.22)
MOON, FIRE, ROBE = "#98b4e8", "#ff8838", "#8c1c20"
PAPER = ink.Stuff("#dcd4bc", "#b8ac90", bumps=0.25, creases=0.1, hatch=0.4)
BRASS = ink.METAL.dyed("#d0a850", "#6c5020")
STEEL = ink.METAL.dyed("#c8d0d8", "#707880")
HUNG = ink.Pose("0,-52 0,-83 4,-90", "-9,-64 -8,-47 9,-64 8,-47", "-3,-27 -2,0 4,-27 3,2", 0.5)
WEEPING = ink.Pose("0,-52 1,-82 6,-88", "8,-66 7,-82 14,-68 10,-83", "-3,-27 -2,0 4,-27 3,2", 0.7)
BEGGING = ink.Pose("0,-52 1,-83 3,-92", "16,-68 35,-66 20,-77 39,-79", "-3,-27 -4,0 4,-27 1,2", 0.7)
PROFILE = (
    "0,-7 4,-5.4 5,-2 4.6,-0.8 6.9,2! 5,2.6 5.5,3.5! 3.2,4.3! 5.2,5.1! 4.6,7 2,7.2 0,10 -4,9 -5.8,-2 -4,-5.8"
)


def night(p: ink.Picture, x: float = 400, ground: float = 540) -> None:
    p.wash("#060a18", "#1c2a4c", "#50648c", bottom=ground)
    p.haze(x, ground - 260, 300, "#7890c0", 0.5)
    p.wash("#34445c", "#080c14", top=ground, within=ink.rect(-20, ground, 1300, 740))
    for root in (40, 790):
        p.fill(ink.branches(p, (root, ground + 10), -90, 480, 13, 6, 14), "#080c18")


def manor(p: ink.Picture, at: ink.Frame, glow: str = "#ffc068") -> None:
    outline = "0,-300 62,-215 120,-215 120,-280 142,-280 142,-222 190,-285 268,-180 255,-180 255,0 0,0"
    lit(p, at.point(0, 40), at.point(0, -420), MOON, MOON, 0.5)
    p.paint(ink.polygon(at(ink.mirrored(outline))).slab(3), ink.STONE.dyed("#34343e", "#1c1c26"))
    panes = [
        at(f"{x + dx},{y + dy} {x + dx + 12},{y + dy} {x + dx + 12},{y + dy + 21} {x + dx},{y + dy + 21}")
        for x in (-222, -172, -100, -13, 74, 146, 196)
        for y in (-168, -82)
        for dx in (0, 14)
        for dy in (0, 23)
        if (x, y) != (-13, -82)
    ]
    p.shine(ink.polygons(panes), glow, 7 * at.scale, 0.8)
    p.shine(ink.blob(at("-18,0! -18,-60 0,-78 18,-60 18,0!")), glow, 14)
    p.add(ink.polygon(at("-18,0 18,0 130,260 -130,260")).soft(9), glow, 0.3)


def railings(p: ink.Picture, left: int, right: int, top: float, gap: int = 46, lean: float = 0) -> None:
    bars = [
        f"{x},740,4 {x},{top + 40},4 {x + lean / 2},{top + 10},3 "
        f"{x + lean * 0.7},{top},9 {x + lean},{top - 40},0.4"
        for x in range(left, right, gap)
    ]
    rails = [f"{left - 10},{y},5 {right},{y},5" for y in (top + 70, 650)]
    p.fill(ink.strokes(bars + rails, taper=False))


def dining_room(p: ink.Picture, vanish: tuple[float, float] = (420, 380)) -> ink.Room:
    room = ink.Room(p, vanish, fog="#180c08", sight=40)
    room.lamp((0, 3, 6.5), WARM, 2, 4)
    room.hall((-4, 4), 5, 11, "#8c5038", "#c0a078", ink.tiles(0.8, 2.2, joint=0.04), ink.planks(0.25), 0.3)
    for right in (-3, -0.7, 1.6):
        room.wall((right - 0.15, right + 1.55), (0.6, 4.2), (11, 11), "#501418")
        room.wall(
            (right + 0.15, right + 1.25),
            (0.8, 4),
            (11, 11),
            "#283c68",
            ink.tiles(0.55, 0.8, joint=0.05),
            glow=1,
        )
    at = ink.Frame(*room.at(0, 3.3, 6.5), room.metre(6.5))
    p.glow(at.x, at.y, 130, WARM, 0.7)
    for reach in np.linspace(-0.9, 0.9, 8):
        p.fill(ink.stroke(at([(0, -2), (0, 0), (reach * 0.6, 0.3), (reach, 0)]), 0.016, 0, False), "#40280c")
        p.shine(ink.oval(*at.point(reach, -0.1), 3, 8), WARM, 6)
    p.motes(at.x, at.y + 36, 60, "#ffffff", 70, 2)
    return room


def chapel(p: ink.Picture, vanish: tuple[float, float] = (400, 440), glow: str = FIRE) -> ink.Room:
    room = ink.Room(p, vanish, fog="#200c08", sight=50)
    room.lamp((0, 2, 11.5), glow, 3, 5)
    room.hall((-5, 5), 8, 14, "#a08068", "#887060", ink.bricks(0.6), ink.tiles(1), wet=0.5)
    p.haze(vanish[0], vanish[1] - 90, 280, glow, 0.5)
    for away in (12, 8.5, 6):
        at = ink.Frame(*room.at(0, 0, away), room.metre(away))
        arch = at("-4,0.1 -4,-2.6 -2.8,-4.7 0,-5.7 2.8,-4.7 4,-2.6 4,0.1")
        lit(p, vanish, vanish, glow, glow, 0.5, 30)
        p.paint(ink.limb(arch * (1, 1, 0.36), ribs=at.scale * 0.6), ink.STONE)
    return room


def brazier(p: ink.Picture, x: float, y: float, size: float) -> None:
    at = ink.Frame(x, y, size / 100)
    flames(p, x - size * 0.2, x + size * 0.2, y - size * 0.85, size * 0.6, 10)
    p.fill(ink.blob(at("-32,-90! 32,-90! 18,-68 -18,-68")))
    p.fill(ink.strokes([at(f"0,-75 {foot},0") for foot in (-24, 0, 24)], 2.4, taper=False))


def flames(p: ink.Picture, left: float, right: float, y: float, tall: float, count: int = 30) -> None:
    for colour, share in (("#d03810", 1), ("#d07018", 0.7), ("#c0b070", 0.35)):
        tongues = []
        for x, long in p.rng.uniform((left, 0.35), (right, 1), (count, 2)):
            high, sway = tall * share * long, p.rng.normal(0, tall * 0.04, 3)
            rows = ((0, 0, 0.05), (sway[0], 0.25, 0.09), (sway[1], 0.6, 0.04), (sway[2], 1, 0.002))
            tongues.append([(x + dx, y - up * high, r * high) for dx, up, r in rows])
        p.shine(ink.strokes(tongues, rough=3, taper=False).soft(1.5), colour, tall / 12, 0.55)


def shears(p: ink.Picture, at: ink.Frame, gape: float = 12) -> None:
    """The pivot is at the origin, and the points 100 to the right."""
    for side in (-1, 1):
        half = ink.Frame(at.x, at.y, at.scale, at.turn + side * gape)
        ring = [(-38 + 13 * np.cos(t), side * -4 + 8 * np.sin(t), 2.2) for t in np.linspace(0, 6.3, 9)]
        p.paint(ink.limb(half(ring)) | ink.limb(half(f"-26,{side * -4},2.6 0,0,3")), ink.METAL)
        blade = ink.polygon(half(f"-6,0 0,{side * 7} 60,{side * 5} 100,0"), 0)
        p.paint(blade.slab(2), STEEL, shadow=2)
        p.add(blade, "#a0a8b0", 0.3)
    p.paint(ink.oval(at.x, at.y, at.scale * 3), BRASS)


def coat(p: ink.Picture, at: ink.Frame, is_walking: bool = False) -> None:
    """It is 100 tall, and stands on the origin."""
    hem = (
        "27,0! 19,-4 14,2! 5,-3 -3,2! -12,-3 -22,1!"
        if not is_walking
        else ("36,2! 22,-8 16,3! 4,-12 -6,0! -18,-10 -38,-3!")
    )
    trunk = ink.blob(
        at(f"-9,-98! 0,-100 10,-98! 8,-90 20,-85! 14,-58 18,-28 {hem} -16,-30 -13,-58 -20,-84! -8,-90")
    )
    right = (
        "17,-82,4.5 36,-88,3.6 50,-70,4.4 56,-52,6"
        if is_walking
        else "17,-82,4.5 25,-66,3.6 24,-48,4 28,-26,5"
    )
    left = "-17,-81,4.5 -29,-69,3.6 -25,-46,4 -32,-22,5"
    whole = ink.join([trunk.raised(times=0.6), ink.limb(at(right), 2), ink.limb(at(left), 2)], melt=3)
    p.paint(whole, ink.CLOTH.dyed("#242030"))
    for row, y in enumerate(range(-1, -92, -10)):
        for x in np.arange(-40, 62, 7.4)[:: 1 if row % 2 == 0 else -1]:
            face = ink.Frame(
                *at.point(x, y), at.scale * p.rng.uniform(0.7, 0.84), p.rng.normal(at.turn, 10), row % 2 == 0
            )
            shape = ink.blob(face(PROFILE), 0) & whole
            if shape.alpha.any():
                p.paint(
                    shape.raised(times=0.5),
                    ink.SKIN.dyed(p.rng.choice(("#58546c", "#3c384c", "#807c94"))),
                    0.95,
                    at.scale * 0.6,
                )
                p.fill(ink.blob(face("0.6,-0.6! 2.4,-2 4,-1.2! 2.6,0.2"), 0) & whole)
                p.fill(ink.polygon(face("1.6,5 5.4,3.4 5.2,5.6"), 0) & whole)
    p.fill(ink.blob(at("-7,-96! 0,-98 8,-96! 5,-82 1.6,-62 5,-2! -3,-2! -1.4,-62 -5,-82")))
    for x, y, wide in (ink.points(right)[-1], ink.points(left)[-1]):
        p.fill(
            ink.oval(*at.point(x + (x > 0) - 0.5, y + wide * 0.6), at.scale * wide, at.scale * wide * 0.45)
        )
    for seam in ("-10,-89 -6,-78 -2,-64", "10,-89 6,-78 2,-64", "17,-85 15,-76 14,-66"):
        stitches(p, at(seam), 9, at.scale * 1.3, "#e8dcc0")


def cloakroom(p: ink.Picture) -> ink.Room:
    room = ink.Room(p, (420, 350), turn=-42, fog="#141008", sight=22)
    room.lamp((-0.9, 2.3, 2.6), "#ffe8c0", 1.9, 3)
    room.wall((-2.6, 6), (0, 0), (0, 30), "#786048", ink.planks())
    room.wall((-2.6, -2.6), (0, 5), (0, 30), "#c8b890")
    room.wall((-2.59, -2.59), (2.28, 2.44), (0, 30), "#50301c")
    return room


def hung(p: ink.Picture, room: ink.Room, away: float, pose: ink.Pose = HUNG) -> None:
    x, y = room.at(-2.55, 2.3, away)
    tall = room.metre(away, -2.55) * 1.9
    hair = str(p.rng.choice(("short", "long", "bun")))
    shape = ink.body(x, y + tall * 0.96, tall, pose, "jacket", hair, 0.75).whole
    p.fill(shape.soft(1.2), opacity=0.94)
    p.fill(
        ink.stroke([(x, y + tall * 0.96), room.at(-2.3, 0, away), room.at(0.5, 0, away + 5)], 1.2, 2, False)
    )
    at = ink.Frame(x, y, tall / 100)
    p.fill(ink.stroke(at("-3,13 -5,2 -2,-3 1,-2"), 0.7, 0, False), "#d0a040")
    p.fill(ink.polygon(at("-2,22 3,21 4,28 -1,29")), "#e8c8b0")
