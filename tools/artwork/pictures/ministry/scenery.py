"""The rooms and figures that several pictures share."""

import math

import numpy as np

from artwork import ink
from game.ui.art.noise import Field

OFFICE = ink.Palette("#030506 #223430 #6c8464 #d4d4a4 #fffdf0", 0.25)
WINTER = ink.Palette("#03040a #1c2840 #587090 #c0ccd8 #fffcf0", 0.25)
LAMPLIT = ink.Palette("#050406 #3c2820 #986838 #e4c488 #fffae6", 0.2)
LAMP, COLD, GREEN, WHITE = "#ffdca8", "#90b8e8", "#50e080", "#f4f4ee"
PAPER = ink.Stuff("#dcd8c8", "#b8b4a4", bumps=0.25, creases=0.15, hatch=0.4)
CHINA = ink.Stuff("#e4e0d4", wet=0.6, bumps=0.03, hatch=0.4)
BRASS = ink.METAL.dyed("#c8a050", "#6c5020")
WRITING = ink.Pose("0,-29 6,-58 12,-66", "6,-43 20,-44 12,-43 25,-45", "21,-29 19,-3 25,-29 26,-3", 0.8)


def lit(
    p: ink.Picture,
    key: tuple[float, float],
    rim: tuple[float, float],
    colour: str = LAMP,
    back: str = COLD,
    power: float = 1.3,
) -> None:
    p.lights.clear()
    p.light(*key, 260, colour, power, 560)
    p.light(*rim, -170, back, 1.4, 600)


def drawers(u: Field, v: Field) -> Field:
    labels: Field = (np.cos(u * math.tau / 0.4) < -0.5) * (np.cos(v * math.tau / 0.28) < -0.6) * 0.9
    return ink.tiles(0.4, 0.28, joint=0.03)(u, v) * (0.6 + labels)


def whited(p: ink.Picture, x: float, y: float, wide: float, tall: float, count: int = 6) -> None:
    """Brushed out, from side to side."""
    rows = [
        [
            (x - wide * p.rng.uniform(0.7, 1.1), row + tall * 0.12),
            (x, row + p.rng.normal(0, tall * 0.03)),
            (x + wide * p.rng.uniform(0.7, 1.1), row - tall * 0.12),
        ]
        for row in np.linspace(y - tall, y + tall, count)
    ]
    paint = ink.strokes(rows, tall * 1.25 / count, 1.6)
    p.fill(paint, "#e8e8e0", 0.96)
    p.add(paint.soft(10), "#ffffff", 0.12)


def script(p: ink.Picture, at: ink.Frame, wide: float, rows: int, colour: str = "#181420") -> None:
    """Lines of handwriting, a unit apart."""
    words = []
    for row in range(rows):
        x = 0.0
        while (end := x + p.rng.uniform(1.2, 3.4)) < wide:
            words.append(at([(u, row + p.rng.normal(0, 0.13)) for u in np.arange(x, end, 0.22)])[:, :2])
            x = end + 0.6
    p.fill(ink.strokes(words, 0.8, 0.2), colour, 0.85)


def cup(p: ink.Picture, x: float, y: float, size: float) -> None:
    at = ink.Frame(x, y, size)
    p.paint(ink.oval(x, y, size * 1.6, size * 0.42).slab(5), CHINA, shadow=6)
    p.paint(ink.limb(at("0.9,-0.95,0.1 1.4,-0.85,0.1 1.25,-0.4,0.1 0.7,-0.3,0.1")), CHINA)
    p.paint(ink.blob(at("-1,-1.2! 1,-1.2! 0.85,-0.4 0.4,0 -0.4,0 -0.85,-0.4")), CHINA, shadow=4)
    p.fill(ink.oval(x, y - size * 1.2, size, size * 0.26), "#d8d4c4")
    p.fill(ink.oval(x, y - size * 1.18, size * 0.9, size * 0.2), "#3c2410")


def facade(p: ink.Picture, foot: float = 560, scale: float = 1, glare: bool = False) -> None:
    """The Ministry, in falling snow."""
    p.wash("#0a1020", "#34465e", "#8496ac", bottom=foot)
    p.haze(400, foot - 330 * scale, 330, "#a8bcd8", 0.45)
    at = ink.Frame(400, foot, scale)
    lit(p, (400, foot), (400, 0), COLD, power=0.55)
    panes: dict[bool, list[Field]] = {True: [], False: []}
    for half, top, bottom in ((70, -540, -420), (170, -420, -300), (320, -300, 0)):
        p.paint(
            ink.polygon(at(f"{-half},{top} {half},{top} {half},{bottom} {-half},{bottom}")).slab(4),
            ink.STONE.dyed("#4c5462", "#2c3240"),
        )
        p.fill(
            ink.stroke(at(f"{-half - 6},{top} {half + 6},{top}")[:, :2], 3 * scale, taper=False), "#b8c4d8"
        )
        for y in range(top + 16, bottom - 24, 29):
            for x in range(-half + 12, half - 14, 21):
                pane = at(f"{x},{y} {x + 9},{y} {x + 9},{y + 17} {x},{y + 17}")
                panes[glare or p.rng.random() < 0.36].append(pane)
    p.fill(ink.polygons(panes[False] + panes[True]), "#080a14")
    p.shine(ink.polygons(panes[True]), WHITE if glare else "#d8ac58", 14 if glare else 4, 0.8)
    p.shine(ink.polygon(at("-22,0 -22,-70 0,-84 22,-70 22,0")), WHITE, 16)
    p.wash("#8090a8", "#1c2434", top=foot, within=ink.rect(-20, foot, 1300, 740))
    p.add(ink.polygon([at.point(-22, 0), at.point(22, 0), (560, 730), (240, 730)]).soft(10), WHITE, 0.3)


def snowfall(p: ink.Picture) -> None:
    p.motes(380, 330, 520, "#e8f0ff", 420, 1.6)


def copying_hall(p: ink.Picture, taken: float = 0.5) -> None:
    room = ink.Room(p, (400, 290), 2.5, 560, fog="#0c1814", sight=46)
    for away in (5.0, 10, 17, 27):
        room.lamp((0, 2.2, away), "#c8f0b0", 1.3, 3.6)
    room.hall((-8, 8), 11, 40, "#90987c", "#4c584c", ink.panels(2.6), ink.tiles(0.9, chequer=0.3), wet=0.4)
    for right in (-4.4, -1, 2.4):
        window = room.pane((right, right + 2), (2.5, 9.5), (39.9, 39.9))
        p.shine(window, "#8ca8c0", 14, 0.8)
    p.shafts((400, 150), (330, 620), 16, "#a8c4d0", 0.25)
    for away in (32, 26, 21, 17, 13.5, 10.5, 8, 6, 4.4):
        for right in (-6.2, 4.8, -4.2, 2.8, -2.2, 0.8):
            room.box((right, right + 1.4), (0, 0.8), (away, away + 0.7), "#6c5030", ink.planks())
            metre, (x, y) = room.metre(away), room.at(right + 0.3, 1.2, away + 0.4)
            is_lit = p.rng.random() < taken
            shade = ink.blob(ink.Frame(x, y, metre)("-0.2,0! -0.14,-0.12 0.14,-0.12 0.2,0!"), 0.2)
            p.fill(ink.stroke([(x, y), (x, y + metre * 0.38)], metre * 0.015, taper=False))
            if not is_lit:
                p.fill(shade, "#0c2014")
                continue
            p.shine(shade, GREEN, metre * 0.1)
            p.add(room.pane((right + 0.5, right + 1), (0.8, 0.8), (away + 0.1, away + 0.5)), "#e8f0c0", 0.6)
            if away > 5:
                lit(p, (x, y), (x, y), GREEN, GREEN, 0.5)
                ink.figure(p, *room.at(right + 1.35, 0, away), metre * 1.95, WRITING, flip=True)


def stacks(p: ink.Picture) -> ink.Room:
    room = ink.Room(p, (400, 480), 1.5, 500, fog="#04080e", sight=50)
    room.lamp((0, 2.2, 5), LAMP, 1.3, 2.6)
    room.lamp((0, 4, 24), "#c0e0ff", 2.6, 8)
    room.hall((-2.6, 2.6), 40, 34, "#a89878", "#707880", drawers, ink.veined(), wet=0.5)
    for away, side, up in ((4, -1, 1.4), (5.2, 1, 2.8), (7, -1, 3.6), (8, 1, 0.8), (11, -1, 2.2), (6, -1, 5)):
        room.box((side * 1.8, side * 2.6), (up, up + 0.26), (away, away + 0.4), "#d8c8a0")
    p.shine(room.pane((-0.9, 0.9), (0, 26), (33.9, 33.9)), "#c8e0f8", 26, 0.8)
    return room


def office(p: ink.Picture, walls: str, glow: str = LAMP) -> ink.Room:
    room = ink.Room(p, (520, 340), 1.4, fog="#06060a")
    room.lamp((0.6, 1.3, 3), glow, 1.5, 1.5)
    room.hall((-3.6, 2.6), 3.6, 4, walls, "#382420", ink.panels(0.9))
    p.shine(room.pane((0.3, 1.3), (1.2, 3.1), (4, 4)), "#50688c", 12, 0.7)
    for up in (1.85, 2.5):
        p.fill(room.pane((0.3, 1.3), (up, up + 0.04), (4, 4)))
    p.fill(room.pane((0.78, 0.82), (1.2, 3.1), (4, 4)))
    p.motes(640, 220, 90, "#e8f0ff", 40)
    return room


def ruled_white(p: ink.Picture) -> None:
    """A sheet of foolscap, to the horizon."""
    p.wash("#20242c", "#8c9094", "#d8d8d0", bottom=330)
    p.wash("#d8d8d0", "#8c8c88", top=330, within=ink.rect(-20, 330, 1300, 740))
    rows = [330 + 5 * 1.38**row for row in range(14)]
    p.fill(ink.strokes([[(-20, y), (1300, y)] for y in rows], 0.9, taper=False), "#5878a8", 0.55)
    p.fill(ink.polygon("468,330 470,330 130,730 112,730"), "#c02030", 0.85)


def corrector(p: ink.Picture, x: float, y: float, size: float, flip: bool = False) -> None:
    """Stooping, with its head at (x, y); the head is about `size` long."""
    at = ink.Frame(x, y, size / 100, 0, flip)
    coat = ink.blob(at("20,-30 90,-95 190,-70 240,80 250,700! 70,700! 80,260 40,90"))
    p.paint(coat, ink.CLOTH.dyed("#22242c"), shadow=10)
    guard = ink.CLOTH.dyed("#9498a0")
    for upper, fore, wrist, angle in (
        ("90,10,24 10,170,16", "10,170,20 -60,160,21 -125,135,13", (-125, 135), 200),
        ("180,0,27 170,230,17", "170,230,22 90,275,23 10,290,13", (10, 290), 175),
    ):
        p.paint(ink.limb(at(upper)), ink.CLOTH.dyed("#22242c"), shadow=6)
        turned = 180 - angle if flip else angle
        p.paint(ink.hand(*at.point(*wrist), size * 0.62, turned, 0.25, 0.55, 1.6, flip), PAPER)
        p.paint(ink.limb(at(fore), ribs=size / 12), guard, shadow=5)
    p.paint(ink.polygon(at("-250,322 20,262 24,280 -246,340")).slab(2), ink.METAL.dyed("#c0c8d0"))
    ticks = [at(f"{u},{266 - u * 0.222} {u + 1.6},{274 - u * 0.222}")[:, :2] for u in range(-244, 16, 9)]
    p.fill(ink.strokes(ticks, size / 220, taper=False))
    p.paint(ink.limb(at("-160,140,2.5 -205,70,2.5")), ink.BLACK)
    p.shine(ink.limb(at("-205,70,5 -216,52,5 -222,36,0.5")), "#ffffff", size / 10)
    p.paint(ink.limb(at("70,-40,20 20,-25,15")), PAPER)
    face = ink.blob(at("-8,-58 26,-48 34,-8 14,40 -16,66 -36,40 -40,-20"), 1.2)
    p.paint(face, ink.Stuff("#e0dcd0", "#8c8884", bumps=0.8, grain=18, stretch=3, creases=0.4), shadow=8)
    rubs = [at([(-38, v + 8), (28, v - 10)])[:, :2] for v in p.rng.uniform(-30, 40, 26)]
    p.fill(ink.strokes(rubs, size / 90, 1.5) & face, "#4c4a50", 0.45)
    p.fill(ink.polygon(at("-30,-6 -18,-10 -12,-22 0,-14 16,-22 10,-4 2,2 -4,22 -12,10 -24,16"), 2.5))
