"""What the pictures share: the desert, the van, the flask, and ways of putting things in mirrors."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from artwork import ink
from game.ui.art.noise import smoothstep

NIGHT = ink.Palette("#020309 #1a2444 #5874a0 #c0d0e0 #fffcf0", 0.25)
PEACH = ink.Palette("#060408 #40282c #a87060 #f0c4a0 #fff8ec", 0.25)
WARM, COLD, RED = "#ffd8a0", "#90c0ff", "#ff4030"
SILVER = ink.Stuff("#8ca4bc", "#384860", wet=1.7, bumps=0.45, grain=90, stretch=0.35, hatch=0.3)
CRUST = ink.Stuff("#d0ccc0", "#8c8880", bumps=1.3, grain=16, creases=0.5)
AGENT = ink.someone(5, "female", 38, cut="tousled", outfit="trench", coat="#404850", skin="#d8a888")

Spot = tuple[float, float]


def lit(
    p: ink.Picture, key: Spot, rim: Spot, colour: str = WARM, back: str = COLD, power: float = 1.3
) -> None:
    """Starts a new layer, with one light in front and one behind."""
    p.lights.clear()
    p.light(*key, 260, colour, power, 540)
    p.light(*rim, -170, back, 1.5, 600)


def dusk(p: ink.Picture, top: float = 560) -> None:
    p.pixels *= 1 - 0.9 * smoothstep(top - 60, 730, p.y + p.noise(200) * 12)


@contextmanager
def inside(p: ink.Picture, shape: ink.Shape) -> Iterator[None]:
    """Keeps only what is painted within the shape."""
    before, alpha = p.pixels.copy(), shape.alpha_in(p.box)
    yield
    p.pixels = p.pixels * alpha + before * (1 - alpha)


def backward(shape: ink.Shape) -> ink.Shape:
    return ink.Shape(shape.box[0], shape.box[1], shape.alpha[:, ::-1].copy())


def glare(p: ink.Picture, glass: ink.Shape, power: float = 0.1) -> None:
    left, top, right, bottom = glass.box
    for share, wide in ((0.5, 0.12), (0.72, 0.03)):
        x, step, lean = left + (right - left) * share, (right - left) * wide, (bottom - top) * 0.5
        streak = ink.polygon([(x, top), (x + step, top), (x + step - lean, bottom), (x - lean, bottom)])
        p.add(streak.soft(3) & glass, "#c0e0ff", power)


@contextmanager
def mirror(p: ink.Picture, glass: ink.Shape, colour: str = "#486888") -> Iterator[None]:
    """A bright glass in a black frame, round whatever is painted meanwhile."""
    for right, down in ((-9, -9), (9, -9), (-9, 9), (9, 9)):
        p.fill(glass.moved(right, down))
    p.shine(glass, colour, 3, 0.5)
    _, top, _, bottom = glass.box
    with inside(p, glass):
        p.wash("#0c1424", colour, "#0c1424", top=top, bottom=bottom)
        yield
    glare(p, glass)


def portrait(
    p: ink.Picture, who: ink.Person, x: float, y: float, tall: float, mood: ink.Mood = ink.CALM,
    flip: bool = False, pale: float = 0,
) -> ink.Head:  # fmt: skip
    p.paint(ink.torso(x, y, tall, 1 - 0.15 * who.softness), ink.CLOTH.dyed(who.coat))
    return ink.bust(p, who, x, y, tall, mood, flip, pale=pale)


def blank(p: ink.Picture, x: float, y: float, tall: float, turn: float = 0) -> ink.Shape:
    """A silver head and shoulders, with no face yet."""
    at = ink.Frame(x, y, tall / 100, turn)
    skull = ink.blob(at(ink.mirrored("0,-48 24,-40 34,-10 30,22 16,46 0,53"))).raised(tall / 8)
    skull = skull.swell(
        ink.oval(*at.point(-14, 0), tall / 9) | ink.oval(*at.point(14, 0), tall / 9), -tall / 16, 9
    )
    skull = skull.swell(ink.limb(at("0,0,3 0,20,6")), tall / 18, 6)
    trunk = ink.blob(at(ink.mirrored("0,30 15,40 18,66 62,84 76,130 78,260! 0,260!")))
    p.paint(trunk, SILVER)
    p.paint(skull, SILVER, shadow=8)
    return skull


def desert(
    p: ink.Picture, horizon: float, glow: str = "#5878b0", sky: str = "#060a1c", x: float = 400
) -> None:
    p.wash(sky, sky, glow, bottom=horizon)
    ink.stars(p, 500, ink.rect(0, 0, 1280, horizon - 90))
    p.haze(x, horizon, 200, glow, 0.6, 3)
    ridge = [(along, horizon - abs(p.rng.normal(0, 16)) - 4) for along in range(-40, 1340, 46)]
    p.fill(ink.polygon([*ridge, (1320, horizon + 4), (-40, horizon + 4)], 2), "#141a30")
    p.wash(glow, "#303c58", "#080a14", top=horizon, within=ink.rect(-10, horizon, 1290, 730))
    room, cracks = ink.Room(p, (x, horizon)), []
    for away in np.arange(2.2, 26, 0.9):
        for right in np.arange(-away, away * 1.2, 1.1):
            a, b = right + p.rng.normal(0, 0.2), away + p.rng.normal(0, 0.15)
            corners = ((a - 0.6, b + 0.25), (a, b), (a, b - 0.45), (a, b), (a + 0.6, b + 0.25))
            cracks.append([(*room.at(across, 0, deep), 5 / away) for across, deep in corners])
    p.add(ink.strokes(cracks, 1, taper=False), glow, 0.3)


def road(p: ink.Picture, x: float, horizon: float) -> ink.Room:
    room = ink.Room(p, (x, horizon), 1.3, fog="#101828", sight=70)
    room.lamp((0, 1.6, 7), WARM, 2.2, 6)
    room.wall((-2.6, 2.6), (0, 0), (1, 200), "#686468")
    for away in range(3, 60, 4):
        p.fill(room.pane((-0.07, 0.07), (0, 0), (away, away + 1.8)), "#f0d890", min(1, 9 / away))
    return room


def van(p: ink.Picture, x: float, y: float, wide: float, lamps: str = "#fff0c8") -> None:
    """Head on, standing on (x, y). With red lamps it is going away."""
    at = ink.Frame(x, y, wide / 100)
    outline = "0,-112 38,-110! 47,-66! 50,-56! 50,-12! 45,-12! 45,0! 30,0! 30,-12! 0,-12"
    p.glow(*at.point(0, -50), wide * 1.1, "#6080b0", 0.35)
    p.paint(ink.polygon(at(ink.mirrored(outline))).slab(wide / 14), ink.METAL.dyed("#30343c"))
    p.fill(ink.polygon(at("-34,-103 34,-103 41,-68 -41,-68")), "#587898")
    p.fill(
        ink.oval(*at.point(18, -86), wide * 0.07, wide * 0.09)
        | ink.oval(*at.point(18, -70), wide * 0.15, wide * 0.08)
    )
    p.fill(ink.strokes([at(f"-22,{down} 22,{down}") for down in (-50, -44, -38, -32)], 1.3, taper=False))
    for side in (-36, 36):
        p.shine(ink.oval(*at.point(side, -42), wide * 0.075), lamps, wide / 9, 1.3)
        p.glow(*at.point(side, -42), wide * 0.4, lamps, 0.4)


def cab(p: ink.Picture, wheel: float = 250) -> None:
    """The van from the back seat, round whatever has been painted outside it."""
    lit(p, (wheel, 640), (400, 330), "#50e0a0", power=0.5)
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.blob("90,70! 420,45 900,70! 1010,540! 420,515 -10,545!"))
    for x in (-55, 45):
        p.shine(ink.oval(wheel + x, 600, 30) - ink.oval(wheel + x, 602, 27), "#40c890", 8, 0.7)
        p.shine(ink.stroke([(wheel + x, 602), (wheel + x + 20, 586)], 1.5), RED, 3)
    p.paint((ink.oval(wheel, 660, 190, 170) - ink.oval(wheel, 664, 166, 146)).fused(), ink.TAR)
    for side in (-1, 1):
        p.paint(ink.limb([(wheel + side * 230, 770, 44), (wheel + side * 165, 630, 25)]), ink.BLACK)
        grip = ink.hand(wheel + side * 165, 635, 115, -90 - side * 22, 0.1, 0.7, flip=side > 0)
        p.paint(grip, ink.SKIN, shadow=5)


@contextmanager
def rear_view(p: ink.Picture, x: float, y: float, wide: float) -> Iterator[None]:
    p.fill(ink.limb([(x, -10, wide / 24), (x, y, wide / 34)]))
    outline = ink.mirrored("0,-17 40,-16.5 48,-13 50,0 47,13 39,16.5 0,17.5")
    with mirror(p, ink.blob(ink.Frame(x, y, wide / 100)(outline), 0.3)):
        yield


def flask(p: ink.Picture, x: float, y: float, tall: float) -> None:
    at = ink.Frame(x, y, tall / 100)
    churn = ink.polygon(at(ink.mirrored("0,-92 14,-92 14,-80 27,-60 27,0 0,0")))
    p.paint(churn.raised(times=0.8), ink.METAL.dyed("#485058"), shadow=10)
    for band in ("-27,-58,2 0,-56,2 27,-58,2", "-27,-5,2 0,-2,2 27,-5,2", "-16,-94,4 0,-95,5 16,-94,4"):
        p.paint(ink.limb(at(band)), ink.METAL.dyed("#b08c48"), shadow=3)
    for side in (-1, 1):
        p.paint(ink.limb(at(f"{side * 15},-82,1.6 {side * 31},-80,1.6 {side * 26},-62,1.6")), ink.METAL)


def ranks(p: ink.Picture, x: float, y: float, pose: ink.Pose = ink.STAND, colour: str = "#68b0b0") -> None:
    """Facing mirrors, and one figure curving away between them."""
    for depth in range(13, -1, -1):
        size = 0.8**depth
        middle = x + 330 * (1 - size) ** 2 * 0.7
        pane = ink.rect(middle - 400 * size, y - 380 * size, middle + 400 * size, y + 400 * size)
        rim = pane - ink.rect(middle - 385 * size, y - 366 * size, middle + 385 * size, y + 386 * size)
        if depth == 13:
            p.haze(middle, y, 430, colour, 1.1)
        p.fill(rim, "#04080c", 1 - depth / 17)
        p.add(rim.moved(3 * size, 3 * size) - rim, "#d0f0ff", 0.5)
        if depth:
            someone = ink.body(
                middle - 300 * size, y + 385 * size, 620 * size, pose, "coat", flip=depth % 2 == 0
            )
            p.fill(someone.whole, "#04080c", 1 - depth / 16)


def corridor(
    p: ink.Picture, vanish: Spot, walls: str, floor: str, lamp: str, pattern: ink.Pattern
) -> ink.Room:
    room = ink.Room(p, vanish, fog="#06080c", sight=26)
    for away in (3, 8, 14):
        room.lamp((0, 2.5, away), lamp, 1.15, 2.6)
    room.hall((-2.2, 2.2), 3, 20, walls, floor, pattern, ink.tiles(0.6), wet=0.3)
    for away in (5, 8, 11, 14, 17):
        p.shine(room.pane((-0.3, 0.3), (2.99, 2.99), (away, away + 0.6)), lamp, 10, 0.9)
    return room
