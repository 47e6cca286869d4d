"""The building, from the square down to the Margin, and what walks in it."""

import numpy as np

from artwork import ink
from artwork.pictures.ministry import scenery as s


@ink.picture(s.WINTER)
def cover(p: ink.Picture) -> None:
    s.facade(p, 600, 0.62)
    s.lit(p, (200, 200), (560, 60), "#d0dcf0", power=1.0)
    s.corrector(p, 520, 130, 125)
    s.lit(p, (400, 480), (330, 560), s.COLD, s.WHITE, 0.5)
    p.haze(290, 590, 130, "#c8d4e8", 0.7)
    ink.figure(p, 290, 700, 210, ink.STAND, "coat", "long")
    p.fill(ink.stroke("300,530 280,532 245,544 195,534", 6), "#e02030")
    s.whited(p, 290, 640, 42, 30, 5)
    s.snowfall(p)


@ink.picture(s.WINTER)
def place_square(p: ink.Picture) -> None:
    s.facade(p)
    s.lit(p, (400, 500), (400, 520), s.COLD, s.WHITE, 0.3)
    for y in np.sort(p.rng.uniform(570, 680, 16)):
        x = 400 + p.rng.normal(0, (y - 545) * 1.5)
        ink.figure(p, x, y, (y - 530) * 0.9, ink.WALK, "coat", "hat", flip=x > 400)
    p.fill(ink.branches(p, (60, 740), -82, 190, 15, 5))
    s.snowfall(p)


@ink.picture(s.OFFICE)
def place_hall(p: ink.Picture) -> None:
    s.copying_hall(p)


@ink.picture(s.LAMPLIT)
def place_fifth(p: ink.Picture) -> None:
    room = ink.Room(p, (420, 340), 1.5, 560, fog="#080404", sight=26)
    doors = ((-1, 2.9), (1, 3.6), (-1, 5.6), (1, 7.2))
    for side, away in (*doors, (0, 11)):
        room.lamp((side * 1.1, 2.5, away + 0.5), s.LAMP, 1.1, 1.3)
    room.hall((-1.6, 1.6), 3.8, 12, "#84603c", "#701c20", ink.panels(0.8), ink.tiles(0.5, chequer=0.15))
    for side, away in doors:
        wall = (side * 1.59, side * 1.59)
        p.fill(room.pane(wall, (0, 2.5), (away, away + 1.1)), "#140a06")
        p.shine(room.pane(wall, (1.4, 2.25), (away + 0.15, away + 0.95)), "#c89c58", 8, 0.7)
        x, y = room.at(side * 1.59, 1.8, away + 0.55)
        metre = room.metre(away + 0.55)
        shadow = ink.oval(x, y, metre * 0.05, metre * 0.15) | ink.oval(
            x, y + metre * 0.4, metre * 0.12, metre * 0.27
        )
        p.fill(shadow.soft(2), "#140a06", 0.9)
        p.add(room.pane((side * 1.6, side * 0.7), (0, 0), (away, away + 1.1)).soft(5), s.LAMP, 0.35)
    p.fill(room.pane((-0.55, 0.55), (0, 2.5), (12, 12)), "#140a06")
    p.shine(room.pane((-0.4, 0.4), (1.4, 2.25), (12, 12)), "#e8c078", 12)


def _wheel(p: ink.Picture, x: float, y: float, radius: float) -> None:
    spokes = [ink.limb(ink.Frame(x, y, radius, turn)("0,0,0.07 1,0,0.04")) for turn in range(10, 360, 45)]
    cogs = [
        ink.Frame(x, y, radius, turn)("0.98,-0.05 1.1,-0.03 1.1,0.03 0.98,0.05") for turn in range(0, 360, 10)
    ]
    rim = (ink.oval(x, y, radius) - ink.oval(x, y, radius * 0.86)).fused()
    p.paint(ink.join([*spokes, rim, ink.polygons(cogs), ink.oval(x, y, radius * 0.18)]), ink.METAL, shadow=10)


@ink.picture(s.LAMPLIT)
def place_attic(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 430), 1.4, fog="#080604")
    room.lamp((-0.5, 3, 5), s.LAMP, 2.2, 2.6)
    room.hall((-5, 5), 7, 7, "#a08c70", "#504030", ink.bricks(), ink.planks(0.25))
    s.script(p, ink.Frame(120, 250, 9), 62, 14)
    p.shafts((250, -40), (420, 620), 11, "#b8d0f0", 0.5)
    s.lit(p, (250, 120), (420, 300), s.COLD, s.LAMP, 0.9)
    _wheel(p, 620, 360, 190)
    _wheel(p, 150, 480, 270)
    ink.figure(p, 455, 640, 170, ink.TORCH, "coat")
    p.fill(ink.strokes(["-20,190 400,-30", "400,-30 900,200", "-20,70 900,70"], 20, taper=False))
    p.motes(360, 300, 220, s.LAMP)


@ink.picture(s.WINTER)
def place_registry(p: ink.Picture) -> None:
    room = s.stacks(p)
    s.lit(p, (400, 300), (400, 400), s.COLD, s.WHITE, 0.1)
    ink.figure(p, *room.at(0.1, 0, 17), 150, ink.HUNCH, "coat", "none", 0.6, True)
    ink.figure(p, 330, 690, 220, ink.TORCH, "coat")
    p.motes(400, 260, 260, "#d0e4ff")


@ink.picture(s.WINTER)
def place_margin(p: ink.Picture) -> None:
    s.ruled_white(p)
    s.lit(p, (300, 100), (500, 200), s.WHITE, s.WHITE, 0.8)
    for index, y in enumerate((345, 350, 356, 364, 372, 385, 400, 420, 450, 490, 560, 690)):
        x = (520, 380, 600, 450, 300, 680, 540, 230, 430, 640, 130, 500)[index]
        tall = (y - 325) * 1.45
        hair = ("hat", "bun", "short", "long")[index % 4]
        ink.figure(p, x, y, tall, ink.STAND, "coat", hair, colour="#70747c", opacity=0.35 + index * 0.055)
        s.whited(p, x, y - tall * 0.91, tall * 0.1, tall * 0.04, 3)


@ink.picture(s.WINTER)
def creature_corrector(p: ink.Picture) -> None:
    s.stacks(p)
    p.defocus(2)
    s.lit(p, (140, 380), (560, 40), "#e8f0ff", power=1.35)
    s.corrector(p, 400, 190, 140)
    ink.figure(p, 130, 760, 270, ink.RECOIL, "coat")


@ink.picture(s.OFFICE)
def creature_watchman(p: ink.Picture) -> None:
    s.copying_hall(p, 0.1)
    p.defocus(3)
    s.lit(p, (300, 640), (600, 120), power=1.1)
    who = ink.someone(14, "male", 45, cut="cap", outfit="trench", coat="#283448", weight=0.5)
    p.paint(ink.torso(380, 230, 290, 1.1), ink.CLOTH.dyed("#283448"))
    ink.bust(p, who, 380, 230, 290, ink.STERN)
    p.paint(ink.hand(150, 700, 170, -55, 0.1, 0.9), ink.SKIN)
    p.glow(220, 570, 130, s.LAMP, 0.8)
    p.shine(ink.oval(220, 570, 36), s.WHITE, 24)


@ink.picture(s.OFFICE)
def scene_desk_41(p: ink.Picture) -> None:
    s.copying_hall(p)
    p.defocus(4)
    s.lit(p, (250, 300), (620, 260), "#f0ffd8", power=1.4)
    p.paint(ink.polygon("20,400 760,400 900,740 -120,740").slab(8), ink.WOOD, shadow=14)
    p.paint(ink.polygon("230,500 540,495 590,670 190,680").slab(3), s.PAPER.dyed("#d0b0a8"), shadow=5)
    p.fill(ink.strokes([f"270,{y} 400,{y - 3} 510,{y - 2}" for y in (545, 585, 625)], 4, 1.5), "#1c1c40")
    p.paint(ink.rect(330, 250, 500, 450).slab(6), s.BRASS, shadow=8)
    p.wash("#b8c4c0", "#d8c898", top=262, bottom=440, within=ink.rect(342, 262, 488, 438))
    leaning = ink.Pose("0,-52 11,-81 17,-89", "-6,-66 -5,-51 25,-79 38,-82", "-7,-28 -13,-3 0,-28 -5,-3")
    ink.figure(p, 390, 432, 150, leaning, "dress", "long", colour="#884040")
    s.cup(p, 130, 560, 52)
    s.cup(p, 630, 520, 46)


def lift(p: ink.Picture) -> None:
    room = ink.Room(p, (390, 380), 1.5, fog="#060404")
    room.lamp((0, 2.2, 1.6), s.LAMP, 1.1, 1.4)
    room.hall((-3.4, 3.4), 4, 3, "#684828", "#585450", ink.panels(0.6), ink.tiles(0.5, chequer=0.5), wet=0.5)
    for left, top, bottom in ((130, 40, 420), (420, 330, 690)):
        p.fill(ink.rect(left - 10, 30, left + 240, 690))
        s.lit(p, (390, 200), (390, 400))
        p.paint(ink.limb(f"{left + 115},30,9 {left + 115},690,9", ribs=16), ink.METAL)
        p.paint(ink.rect(left - 6, top - 22, left + 236, bottom + 22).slab(5), ink.WOOD)
        car = ink.rect(left, top, left + 230, bottom)
        p.wash("#907040", "#382410", top=top, bottom=bottom, within=car)
        p.haze(left + 115, top + 60, 120, s.LAMP, 0.7, within=car)
        p.fill(ink.polygon(ink.Frame(left, top)("0,0 44,30 44,340 0,380")) & car, "#1c1008", 0.6)
        p.fill(ink.polygon(ink.Frame(left, top)("230,0 186,30 186,340 230,380")) & car, "#1c1008", 0.6)
        slats = [f"{x},{top} {x},{bottom}" for x in range(left + 23, left + 230, 23)]
        p.fill(ink.strokes(slats, 0.8, taper=False), "#402810", 0.5)
        for x in (left - 14, left + 244):
            s.lit(p, (390, 200), (390, 400))
            p.paint(ink.limb(f"{x},240,6 {x},480,6"), s.BRASS, shadow=4)


@ink.picture(s.LAMPLIT)
def scene_paternoster(p: ink.Picture) -> None:
    lift(p)
    s.lit(p, (390, 200), (245, 100), power=0.2)
    ink.figure(p, 245, 420, 520, ink.STAND, "coat", "none", 0.7)
    p.fill(ink.rect(100, -20, 390, 44))
    ink.figure(p, 535, 688, 290, ink.STAND, "coat", "hat", colour="#585048")
    s.whited(p, 535, 425, 26, 11, 3)


@ink.picture(s.WINTER)
def scene_the_list(p: ink.Picture) -> None:
    p.wash("#020308", "#101828")
    p.haze(340, 420, 340, "#7890b8", 0.7)
    page = ink.polygon("200,-20 480,-20 560,560 110,560")
    p.wash("#384050", "#b8c0c8", "#fffcf0", bottom=560, within=page)
    for row in range(46):
        y = 550 - 590 * (1 - 0.955**row) / (1 - 0.955**46)
        size = 17 * 0.965**row
        s.script(p, ink.Frame(125 + (560 - y) * 0.15, y, size), (420 - (560 - y) * 0.29) / size, 1)
    p.wash("#485468", "#06080e", top=560, within=ink.rect(-20, 560, 1300, 740))
    s.lit(p, (300, 400), (340, 300), s.WHITE, s.WHITE, 0.8)
    s.corrector(p, 560, 200, 70)
    p.fill(ink.rect(200, 570, 480, 660))
    p.shine(ink.oval(370, 568, 34, 7), "#e02828", 14)
    s.lit(p, (300, 400), (340, 400), s.WHITE, s.WHITE, 0.1)
    ink.figure(p, 270, 690, 250, ink.REACH)
    p.fill(ink.limb("338,410,9 340,440,5") | ink.rect(322, 438, 358, 452))
