"""The layers over the copy, and what feeds there. None of it is meat."""

import numpy as np

from artwork import EVERYWHERE, Canvas, Material, box, curve, disc, floor, line, oval, polar, sprite, tile
from artwork import materials as m
from artwork.motifs import cells
from artwork.sets.flesh.tissue import PALLOR, eye, fang
from game.ui.art.noise import smoothstep


def _vapour(c: Canvas, light: str, dark: str, thread: str) -> None:
    c.add(EVERYWHERE, Material(light, dark, (60, 40), 0.2, 0), 0)
    c.tint(thread, smoothstep(0.08, 0, np.abs(c.noise(80, 50))) * 0.3)


@floor(3)
def dusk(c: Canvas) -> None:
    _vapour(c, "#54447c", "#382c5c", "#a890d8")


@floor(3)
def rime(c: Canvas) -> None:
    _vapour(c, "#8ca0c0", "#64789c", "#f0f8ff")


@floor(3)
def ash(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#58585c", "#3c3c44", (20, 20), 0.3, 0), 0)
    depth, _ = cells(c, 3, 3)
    c.tint("#14141c", smoothstep(1.4, 0.1, depth) * 0.7)


@tile("screen", variants=3)
def washing(c: Canvas) -> None:
    dream = Material("#e4e0f4", ("#f0c890", "#90c8e0", "#a8d8a0")[c.variant], (24, 30), 0.3, 0, 0.25)
    for x in range(20, 90, 15):
        c.add(line([(x, 26), (x + c.pick(-5, 5), c.pick(68, 84))], 18, 20), dream, 4, 8, base=2)
    c.add(line([(0, 20), (100, 20)], 2), m.STEEL, 1, 1, base=10)


@sprite()
def pegged_dream(c: Canvas) -> None:
    c.shine(box(20, 20, 80, 84), "#ffe0a0", 16, 0.5)
    c.add(box(18, 18, 82, 86, 6), Material("#fff0c8", "#e8b070", (24, 30), 0.3, 0, 0.5), 3, 6, rough=1.2)
    c.stain(disc(50, 42, 7) | box(42, 50, 58, 76, 5), "#6c5078", 0.7, soft=2)
    c.add(line([(0, 16), (100, 16)], 2), m.STEEL, 1, 1, base=10)


@sprite()
def silver_cord(c: Canvas) -> None:
    cord = line(curve([polar(step * 50, 42 - step * 2.6) for step in range(15)]), 2, 6)
    c.shine(cord, "#a8d0ff", 10, 0.6)
    c.add(cord, m.lamp("#e4f0ff"), 2, 2)


@sprite()
def three_rings(c: Canvas) -> None:
    for angle in (-90, 30, 150):
        ring = disc(*polar(angle, 16), 24).outline(3)
        c.shine(ring, "#a8d0ff", 8, 0.5)
        c.add(ring, m.lamp("#f0f8ff"), 1, 1)


@sprite(overhead=True)
def moth(c: Canvas) -> None:
    dust = Material("#c8c0b8", "#8c8488", (8, 8), 0.4, 0)
    c.add((oval(56, 24, 22, 21) | oval(28, 32, 17, 15)).paired(), dust, 3, 8, base=4, rough=1)
    for y in (24, 76):
        eye(c, 56, y, 9, "#7888a0", PALLOR)
    c.add(oval(48, 50, 30, 8), dust.toned(0.7), 7, 8, base=8, rough=1)
    c.add(line(curve([(76, 48), (88, 42), (94, 30)]), 3, 1).paired(), dust, 1, 1, base=12)


@sprite(overhead=True)
def starved_eel(c: Canvas) -> None:
    hide = Material("#a8b4b0", "#586468", (30, 6), 0.3, 1)
    c.add(line(curve([(4, 70), (18, 26), (40, 66), (68, 50)]), 5, 30), hide, 10, 12, base=2)
    c.add(disc(74, 50, 22), hide, 8, 8, base=12)
    c.add(disc(75, 50, 16), m.DARKNESS, -3, 2)
    for angle in range(0, 360, 36):
        fang(c, polar(angle, 17, (75, 50)), polar(angle, 7, (75, 50)), 5, 22)
