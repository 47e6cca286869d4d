"""The floors and fittings of the baths, the zoo, the station, the supermarket and the cinema."""

import numpy as np

from artwork import EVERYWHERE, Canvas, Material, box, curve, disc, floor, line, oval, sprite, tile
from artwork import materials as m
from artwork.motifs import long_bone
from artwork.sets.flesh.tissue import ENAMEL, FAT, GUM, LIVER, PALLOR, eye, hand, mouth, roots
from game.ui.art.noise import smoothstep


@floor(3, kind="obstacle")
def pool(c: Canvas) -> None:
    c.add(EVERYWHERE, Material("#8cc0b8", "#5c9498", (50, 30), 0.2, 1), 0)
    c.tint("#e8f4e4", smoothstep(0.09, 0, np.abs(c.noise(46, 34))) * 0.5)


@floor(2, kind="obstacle")
def rails(c: Canvas) -> None:
    c.add(EVERYWHERE, LIVER, 0)
    for x in (17, 50, 83):
        long_bone(c, (x, 14), (x, 86), 9, 0)
    for y in (30, 70):
        c.add(line([(-20, y), (120, y)], 7), Material("#5c6c9c", gloss=1), 3, 3, base=5)


@tile("obstacle")
def bars(c: Canvas) -> None:
    for x in (13, 38, 63, 88):
        c.add(line(curve([(x, 88), (x - 6, 50), (x, 10)]), 9, 6), m.BONE, 4, 4, base=4)
    c.add(line([(0, 88), (100, 88)], 12), GUM, 4, 5, base=6)


@tile("wall", variants=3)
def shelves(c: Canvas) -> None:
    c.add(box(0, 4, 100, 96, 3), m.BONE.toned(0.6), 8, 3)
    for top in (10, 39, 68):
        label = ("#d8b030", "#3c78b8", "#4c9858")[(c.variant + top) % 3]
        for left in range(4, 96, 19):
            c.add(box(left, top, left + 16, top + 23, 5), PALLOR, 3, 4, rough=0.4)
            c.stain(box(left, top + 8, left + 16, top + 15), label, 0.8)


@sprite()
def public_doors(c: Canvas) -> None:
    c.add(box(4, 4, 96, 100, 8), m.BONE, 5, 5)
    for left in (13, 52):
        c.add(box(left, 34, left + 35, 98, 5), Material("#3c7c84", "#7c5060", (30, 30), 0.2, 0.9), 3, 4)
    for x in range(18, 90, 16):
        c.add(disc(x, 19, 5), m.lamp("#ffd890"), 2, 3)
    mouth(c, 50, 66, 5, 22, 2)


@sprite()
def diving_board(c: Canvas) -> None:
    roots(c, (50, 22), 12, 16)
    c.add(line([(50, 26), (50, 84)], 34, 26), GUM.toned(1.15), 6, 9, base=14)
    c.carve(line([(50, 34), (50, 80)], 2), 2, 1, 0.5)
    for y in (8, 18, 28):
        long_bone(c, (28, y), (72, y), 6, 22)
    c.shine(disc(50, 80, 9), "#80d0ff", 14, 0.5)
    c.add(oval(50, 80, 11, 7) | disc(50, 81, 7), Material("#c4e4f4", glow=0.4), 5, 6)


@sprite()
def parrot(c: Canvas) -> None:
    long_bone(c, (16, 74), (84, 74), 7, 4)
    for x, angle in ((36, 130), (64, 50)):
        hand(c, (x, 50), angle, 18, Material("#4ca058", "#c8b838"), 8)
    c.add(line([(50, 34), (50, 90)], 26, 6), Material("#c83838", "#902838"), 8, 10, base=10)
    c.add(disc(50, 28, 16), PALLOR, 8, 12, base=16)
    mouth(c, 50, 31, 9, 5, 4)


@sprite()
def till(c: Canvas) -> None:
    c.add(box(10, 46, 90, 92, 8), ENAMEL.toned(0.85), 10, 5)
    c.add(box(24, 6, 76, 44, 6), LIVER, 12, 4)
    eye(c, 50, 25, 14, "#d02030")
    c.add(line(curve([(72, 56), (78, 78), (66, 98)]), 13), GUM, 3, 4)
    c.add(line([(20, 66), (56, 66)], 3), m.lamp("#ff3030"), 1)


@sprite()
def trolley(c: Canvas) -> None:
    c.add(box(16, 24, 84, 76, 8), LIVER, 2, 2, base=4)
    c.add(box(30, 36, 46, 62, 4), m.LINEN, 6, 4)
    c.add(oval(64, 50, 11, 14), FAT, 6, 6)
    for x in range(18, 90, 13):
        c.add(line(curve([(x, 24), (x + 4, 50), (x, 76)]), 3.4), m.BONE, 2, 2, base=14)
    long_bone(c, (8, 22), (8, 78), 7, 16)


@sprite()
def silver_screen(c: Canvas) -> None:
    c.add(box(2, 14, 98, 86, 14), GUM, 6, 6)
    c.add(box(9, 24, 91, 78, 8), m.lamp("#a8d8f8"), 1)
    c.stain(box(9, 58, 91, 78, 6), "#68b050")
    for x in (26, 50, 74):
        c.stain(line([(x, 50), (x, 66)], 3), "#5c3c24")
        c.stain(disc(x, 46, 9), "#3c8c40", rough=1)
    for x in range(10, 96, 9):
        c.add(line([(x, 22), (x + (x - 50) * 0.1, 4)], 3.4, 0.6), m.BLACK, 2, 2, base=8)
