"""The school."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW, WOOL
from artwork.ink.touches import BLUE, WARM, dusk, lit, meat
from artwork.pictures.simulation.scenery import MIXED, PALE, WHITE_MEAT, corridor, ghost, sinews

_STRIDE = ink.Pose("0,-46 3,-76 5,-87", "-9,-62 -13,-48 12,-63 22,-58", "-4,-25 -16,-7 11,-27 12,-3", 0.6)


@ink.picture(ink.SICK)
def place_school(p: ink.Picture) -> None:
    room = corridor(p, (400, 320), "#788060", "#e0e8b0", 1.7, ink.tiles(0.3, 0.15, stagger=0.5), 1.1)
    lit(p, (400, 100), (400, 300), PALE, PALE, 0.5)
    for away in np.arange(9, 1.9, -0.55):
        at = ink.Frame(*room.at(-1.62, 1.45, away), room.metre(away))
        p.paint(ink.blob(at("0,0! 0.1,0.12 0.07,0.24 0.16,0.7! -0.1,0.74! -0.08,0.2")), WOOL.dyed("#606060"))
    for right, away in ((0.3, 13), (-0.6, 9), (0.8, 6.4), (-0.35, 4.4), (0.75, 2.3)):
        x, y = room.at(right, 0, away)
        child = ink.body(
            x, y, room.metre(away) * 1.1, _STRIDE, "coat", "hood", 1.25, right > 0, head=1.4
        ).whole
        p.cast(child, y, (x - 400) / 300, 0.9)
        p.paint(child, WOOL.dyed("#484a48"))
    p.fill(ink.drips(p, "0,0 900,0", 20, 120, 3), "#200408")


@ink.picture(ink.SICK)
def creature_infant(p: ink.Picture) -> None:
    corridor(p, (640, 380), "#687058", "#d0d8a0", 1.5, ink.tiles(0.3, 0.15), 0.8)
    lit(p, (110, 160), (660, 300), PALE, PALE, 1.3)
    duffel = WOOL.dyed("#70726c", "#484844")
    p.paint(
        ink.blob("260,370 370,340 480,380 530,560 560,740! 190,740! 215,540")
        | ink.limb("470,420,42 560,520,36 590,610,30"),
        duffel,
    )
    p.fill(ink.stroke("365,420 372,580 366,730", 3))
    p.paint(ink.join(ink.limb(f"345,{y},6 395,{y - 8},4") for y in (480, 560, 640)), ink.BONE, shadow=3)
    face = ink.blob("345,165 420,200 440,290 385,375 310,365 268,280 285,205")
    p.paint(
        ink.blob("320,70! 430,130 490,250 460,380 360,420 250,385 215,270 245,150").swell(face, -70, 6),
        duffel,
        shadow=12,
    )
    p.fill(face)
    scab = ink.blob("348,195 405,225 415,295 372,355 320,345 292,280 305,222", 3)
    p.paint(scab, ink.Stuff("#a03424", "#300808", wet=0.5, bumps=1.5, grain=44, creases=1.6))
    p.fill(ink.branches(p, (345, 205), 85, 170, 3.5, 4) & scab, "#f0a070", 0.8)
    p.fill(ink.oval(345, 180, 100, 55).soft(14) & face, opacity=0.9)
    p.paint(ink.limb("255,420,42 170,500,42 150,480,44"), duffel, shadow=10)
    p.paint(ink.hand(150, 480, 150, -112, 1, 0.25), RAW, shadow=8)
    dusk(p, 600)


@ink.picture(ink.AMBER)
def creature_wolf(p: ink.Picture) -> None:
    corridor(p, (420, 470), "#806848", "#ffc880", 1.5, ink.bricks(), 0.9, 9)
    p.haze(400, 260, 300, "#b05828", 0.6)
    lit(p, (80, 420), (620, 140), power=1.35, back="#ffb060")
    gown = ink.blob("330,300 440,270 590,340 680,540 730,740! 110,740! 160,520 220,360")
    p.paint(gown, ink.CLOTH.dyed("#242228"))
    p.paint(ink.polygon("345,330 450,310 420,470 395,420 360,480").slab(), ink.BONE, shadow=6)
    fur = ink.Stuff("#70665c", "#302824", bumps=1.3, grain=60, stretch=0.25)
    tufts = [
        ink.Frame(420, 215, 1, angle)(f"70,0 110,4 {p.rng.uniform(125, 165)},22")
        for angle in range(-70, 130, 5)
    ]
    p.paint(ink.strokes(tufts, 9), fur)
    p.fill(ink.polygon("215,255 380,225 385,300 250,345"), "#280408")
    head = ink.join([
        ink.oval(410, 205, 100, 98),
        ink.limb("370,195,62 280,222,39 205,238,27").raised(45),
        ink.limb("400,275,42 320,325,22 245,350,13").raised(30),
        ink.blob("420,130 478,25! 500,100 485,170").raised(60),
        ink.blob("340,140 358,30! 410,115"),
    ], melt=6)  # fmt: skip
    head = head.swell(ink.stroke("305,185 345,172 385,150", 13), -20).swell(
        ink.stroke("470,60 465,140", 12), -20
    )
    for x in (255, 275, 295):
        head = head.swell(ink.stroke(f"{x},190 {x + 12},208 {x + 10},228", 3), -7, 1)
    p.paint(head, fur)
    p.paint(ink.oval(190, 226, 20, 16), ink.TAR)
    p.paint(
        ink.teeth(p, "200,260 280,258 365,255", 10, 40) | ink.teeth(p, "355,285 305,312 242,338", 8, 30),
        ink.BONE,
    )
    p.paint(ink.drips(p, "240,355 300,345", 4, 120, 1.8), WHITE_MEAT)
    p.fill(ink.stroke("315,188 345,174 380,158", 11))
    p.shine(ink.stroke("328,184 345,177 364,166", 4.5), "#ffc040", 6)
    p.paint(ink.limb("130,380,3 330,700,5"), ink.BONE)
    p.paint(ink.hand(310, 560, 140, 165, 0.3, 0.7, 1.2), ink.SKIN.dyed("#a09080"), shadow=6)
    dusk(p, 600)


@ink.picture(ink.AMBER)
def scene_wolf(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 400), 1)
    room.lamp((0, 2.4, 6.8), WARM, 3.2, 3.6)
    room.hall((-7, 7), 7, 9, "#987050", "#805838", ink.bricks(0.4), ink.planks(), wet=0.5)
    rungs = [[room.at(-5, up, 8.8), room.at(5, up, 8.8)] for up in np.arange(0.3, 5, 0.3)]
    rails = [[room.at(right, 0, 8.8), room.at(right, 5, 8.8)] for right in np.arange(-5, 5.1, 1.25)]
    p.fill(ink.strokes(rungs, 2.2, taper=False) | ink.strokes(rails, 4, taper=False), "#20100a")
    p.haze(400, 300, 220, "#c08040", 0.6)
    lit(p, (400, 60), (400, 250), back=WARM, power=0.6)
    master = ink.body(400, 510, 330, dress="robe", hair="none", build=1.35, head=1.2)
    ears = ink.polygons(master.head(f"{side * 5.4},-1 {side * 6},-13 {side},-6") for side in (-1, 1))
    p.cast(master.whole | ears, 510, -0.25, 0.62, 0.9)
    p.paint(master.whole | ears, ink.BLACK)
    for x, y, tall in ((130, 570, 150), (640, 590, 170), (560, 520, 100), (230, 510, 90)):
        ink.figure(p, x, y, tall, _STRIDE, "coat", "hood", 1.25, x > 400, head=1.4)
    sinews(p)


@ink.picture(MIXED)
def person_adair(p: ink.Picture) -> None:
    room = ink.Room(p, (300, 330), 1.5)
    room.lamp((1, 2.6, 2.2), "#ff9868", 1.5, 2)
    room.wall((-4, 5), (0, 4), (3, 3), "#804034", ink.veined())
    room.wall((-1.2, 2.6), (0.9, 2.5), (3, 3), "#1c2420")
    for row in range(7):
        p.fill(
            p.lettering("I must not look away", 610, 150 + row * 42, 25, row * 0.9),
            "#d8d0c0",
            0.6 - row * 0.06,
        )
    who = ink.someone(
        28, "female", 54, cut="bun", outfit="rollneck", coat="#586058", weight=-1, skin="#e4b48e"
    )
    head = ghost(p, who, 290, 260, 320, ink.Mood(0.85, eyes=1, worry=0.7, smile=-0.3))
    for x in (-8.3, 8.3):
        p.fill(ink.oval(*head.point(x, 42.6), 24, 16).soft(2), "#0c1018")
        p.paint(ink.oval(*head.point(x, 42.6), 9), ink.GUT.dyed("#504050"))
    dusk(p)


@ink.picture(MIXED)
def person_pia(p: ink.Picture) -> None:
    meat(p, 400, 200, "#601410")
    who = ink.someone(5, "female", 6, cut="fringe", outfit="jacket", coat="#606878", weight=0.5)
    head = ghost(p, who, 390, 320, 270, ink.Mood(0.3, eyes=0.75, worry=0.9, gaze=(-0.7, -0.3), tears=True))
    x, y = head.point(0, 61)
    for side in (-1, 1):
        p.paint(ink.limb(f"{x + side * 150},700,40 {x + side * 75},{y + 70},22"), WOOL.dyed("#606878"))
        p.paint(
            ink.hand(x + side * 66, y + 56, 122, -90 - side * 56, 0.15, 0.05, 0.85, side > 0),
            ink.SKIN.dyed("#b0b8c0"),
            shadow=5,
        )
    p.lights[0] = ink.Light(400, 340, 60, BLUE, 1.3, 260)
    for left, turn in ((170, 3), (630, -4), (40, 0), (760, 2)):
        at = ink.Frame(left, -40, 1, turn)
        p.paint(
            ink.blob(at("0,0 50,60 45,140 85,220 100,680! -100,700! -85,220 -45,140 -50,60"))
            | ink.limb(at("40,220,34 62,400,30 50,560,26")).raised(50),
            ink.CLOTH,
            shadow=18,
        )
    dusk(p, 600)
