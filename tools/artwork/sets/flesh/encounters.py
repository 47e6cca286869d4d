"""What may or may not be there, in the street and on the beach."""

from artwork import Canvas, Material, box, curve, disc, line, oval, polar, polygon, sprite
from artwork import materials as m
from artwork.sets.flesh.outdoors import car_body
from artwork.sets.flesh.tissue import GUM, LIVER, PALLOR, eye, hand, mouth, roots


@sprite()
def manhole(c: Canvas) -> None:
    c.add(disc(50, 50, 40), GUM.toned(0.7), 3, 6, rough=1)
    c.add(disc(50, 50, 32), m.RUST, 4, 3)
    for angle in range(0, 360, 45):
        c.carve(line([polar(angle, 9), polar(angle, 27)], 3), 2, 1, 0.6)


@sprite()
def phone_box(c: Canvas) -> None:
    roots(c, (50, 70), 20, 16)
    c.add(box(24, 4, 76, 94, 14), m.BLOOD.toned(1.9), 12, 6)
    for top in (26, 47, 68):
        for left in (31, 52):
            c.add(box(left, top, left + 17, top + 17, 3), Material("#f0d8a8", glow=0.5), 1, 1)
    hand(c, (58, 56), -90, 9, PALLOR)


@sprite()
def pram(c: Canvas) -> None:
    for x in (28, 70):
        c.add(oval(x, 26, 11, 4).paired(), m.BONE, 4, 3, base=0)
    c.add(box(14, 28, 84, 72, 18), Material("#28345c", gloss=0.8), 12, 6)
    c.add(box(44, 34, 78, 66, 12), m.DARKNESS, -3, 2)
    c.add(line([(84, 32), (96, 32), (96, 68), (84, 68)], 3.4), m.BONE, 2, 2, base=14)
    hand(c, (60, 60), 90, 15, PALLOR, 18)


@sprite()
def dustcart(c: Canvas) -> None:
    car_body(c, 4, 96, 26, 74, Material("#c8a838", "#a86848", (30, 30), 0.2, 0.7))
    c.add(box(4, 25, 64, 75, 10), LIVER.toned(1.8), 10, 10, base=14, rough=1)
    mouth(c, 20, 50, 12, 17, 4)


@sprite()
def booth(c: Canvas) -> None:
    c.add(box(20, 22, 80, 96, 3), m.LINEN, 12, 3)
    for x in (23, 45, 67):
        c.stain(box(x, 22, x + 10, 96), "#b82030", 0.9, rough=0.4)
    c.add(polygon([(14, 24), (50, 2), (86, 24)]), GUM, 4, 4, base=12)
    c.add(box(28, 30, 72, 58, 3), m.DARKNESS, -2, 1)
    for x in (40, 60):
        hand(c, (x, 52), -90, 11, m.MEAT, 14)


@sprite()
def donkey(c: Canvas) -> None:
    hide = Material("#9c8c84", "#74645c", (16, 3), 0.3, 0.3)
    for x in (26, 60):
        c.add(line([(x, 44), (x + 4, 22)], 9, 6).paired(), PALLOR, 4, 4, base=2)
    c.add(oval(44, 50, 30, 17), hide, 10, 14, base=6)
    c.add(box(32, 34, 54, 66, 6), GUM, 3, 4)
    c.add(line([(78, 45), (70, 26)], 8, 3).paired() | oval(82, 50, 13, 9), hide, 6, 8, base=16)


@sprite()
def camera(c: Canvas) -> None:
    for foot in ((22, 94), (50, 98), (78, 94)):
        c.add(line([(50, 44), foot], 6, 3), m.BONE, 3, 3, base=2)
    c.add(line(curve([(50, 20), (24, 30), (16, 62)]), 26, 16), m.BLACK, 6, 8, base=6, rough=1)
    c.add(box(30, 14, 76, 54, 6), LIVER.toned(1.6), 10, 5, base=10)
    eye(c, 53, 34, 14, "#5c8cb0")
