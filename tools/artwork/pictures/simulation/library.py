"""The library, and the clerks of the town."""

import math

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW
from artwork.ink.touches import WARM, arm, dusk, lit
from artwork.pictures.simulation.scenery import PALE, WHITE_MEAT
from game.ui.art.noise import Field


def _stacks(p: ink.Picture) -> ink.Room:
    room = ink.Room(p, (400, 560), 1.3, 480, fog="#040806", sight=60)
    room.lamp((0, 1.9, 6), "#b8ffb0", 2.2, 4.2)
    room.lamp((0, 9, 22), "#ff5030", 1.6, 8)

    def drawers(u: Field, v: Field) -> Field:
        handles: Field = (np.cos(u * math.tau / 0.5) < -0.75) * (np.cos(v * math.tau / 0.36) < -0.6) * 0.8
        return ink.tiles(0.5, 0.36, joint=0.04)(u, v) * (1 - handles)

    room.hall((-4.5, 4.5), 60, 26, "#d8c8a0", "#584838", drawers, ink.planks(0.3), wet=0.4)
    for away in (20, 14, 9):
        for side in (-1, 1):
            room.box((side * 2.6, side * 4.5), (0, 60), (away, away + 1.4), "#d8c8a0", drawers)
    return room


@ink.picture(ink.SICK)
def place_library(p: ink.Picture) -> None:
    room = _stacks(p)
    ladder = [[room.at(right, 0, 8), room.at(right - 0.8, 12, 8.9)] for right in (-2.6, -2)]
    ladder += [
        [room.at(-2.6 - t * 0.8, t * 12, 8 + t * 0.9), room.at(-2 - t * 0.8, t * 12, 8 + t * 0.9)]
        for t in np.arange(0.03, 1, 0.035)
    ]
    p.fill(ink.strokes(ladder, 2, taper=False))
    lit(p, (400, 480), (400, 500), PALE, PALE, 1, 40)
    p.glow(400, 530, 120, "#70d070", 0.7)
    ink.figure(p, 450, 660, 190, ink.HUNCH, "coat", "none", flip=True)
    room.box((-1.3, 1.3), (0, 0.85), (4.8, 5.8), "#604830", ink.planks())
    p.fill(ink.stroke("380,605 380,550", 3, taper=False))
    p.shine(ink.blob("350,558! 358,540 402,540 410,558!"), "#40d060", 9)
    cards = [
        ink.Frame(x, y, p.rng.uniform(3, 9), x * y)("-1.4,-1 1.4,-0.6 1.2,1 -1.4,0.6")
        for x, y in p.rng.normal((410, 280), (100, 150), (50, 2))
    ]
    p.fill(ink.polygons(cards), "#c8d8a8", 0.7)


@ink.picture(ink.SICK)
def person_reader(p: ink.Picture) -> None:
    _stacks(p)
    p.defocus(2)
    lit(p, (180, 520), (660, 100), "#d8ffc8", power=1.5)
    knit = ink.Stuff("#786848", "#484030", bumps=1.2, grain=24, stretch=0.4)
    p.paint(ink.blob("300,200 430,90 580,140 670,340 680,740! 250,740! 280,450"), knit, shadow=20)
    p.paint(
        ink.join(
            [
                ink.limb("440,230,60 350,240,60"),
                ink.blob("220,180 320,130 420,200 410,330 330,430 240,370 195,270"),
            ],
            6,
        ),
        RAW,
        shadow=14,
    )
    for x, y, size in (
        (300, 175, 24),
        (365, 215, 30),
        (235, 235, 30),
        (305, 265, 42),
        (380, 295, 22),
        (245, 320, 26),
        (335, 350, 28),
        (285, 378, 16),
    ):
        ink.eye(p, x, y, size * 0.9, "#586838", (-0.5, 0.7), 0.62, p.rng.normal(0, 14))
        p.paint(
            (ink.oval(x - 4, y + 3, size + 4) - ink.oval(x - 4, y + 3, size + 0.5)).fused(),
            ink.METAL.dyed("#e0c070"),
            shadow=2,
        )
    p.paint(ink.polygon("40,620 330,580 470,720 60,760").slab(), ink.BONE.dyed("#c8c8b0"))
    p.fill(
        ink.strokes(
            (f"{70 + row * 4},{640 + row * 14} {320 + row * 12},{605 + row * 13}" for row in range(7)), 1.3, 1
        ),
        "#202018",
        0.7,
    )
    p.paint(ink.limb("560,330,62 560,520,50 420,520,30"), knit, shadow=12)
    p.paint(ink.hand(405, 515, 120, 165, 0.3, 0.9, flip=True), RAW, shadow=4)
    p.paint(ink.limb("350,515,10 290,540,9 215,610,8 195,634,0.5"), ink.Stuff("#e02020", wet=0.5))
    p.fill(ink.stroke("90,655 140,636 160,650 196,634", 3), "#d01818")


@ink.picture(ink.BLOOD)
def scene_registrar(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 300), 1.4)
    room.lamp((0, 1.9, 1.2), WARM, 1.3, 0.9)
    room.wall((-3, 3), (0, 3), (1.6, 1.6), "#885038", ink.planks(0.14))
    hatch = ink.blob("150,520! 150,220 240,90 400,55 560,90 650,220 650,520!")
    p.fill(hatch)
    p.haze(400, 470, 180, "#802814", 0.8, within=hatch)
    room.box((-1.6, 1.6), (0, 0.85), (0.95, 1.6), "#a07048", ink.planks())
    lit(p, (330, 300), (600, 300), power=1.4, z=170)
    p.paint(ink.polygon("300,535 470,530 510,620 280,630").slab(), ink.BONE, shadow=4)
    p.fill(p.lettering("DECEASED", 392, 580, 32, -7), "#a01010")
    p.paint(
        ink.limb("500,330,13 500,400,9") | ink.oval(500, 320, 26) | ink.rect(450, 398, 550, 436).slab(6),
        ink.WOOD,
    )
    p.paint(
        arm("300,290,12 250,380,18 238,440,19", 140, 0.9, 0.05, 1.4)
        | arm("400,170,10 440,230,16 470,275,19", 110, 0.2, 0.5, 1.2),
        WHITE_MEAT,
        shadow=6,
    )
    p.fill(ink.oval(340, 215, 120, 120).soft(26) & hatch)
    p.paint(ink.drips(p, "455,436 545,436", 4, 60), ink.GUT)
    p.add(
        ink.polygons(["200,480 420,40 490,40 270,480", "310,480 520,60 535,60 325,480"]) & hatch,
        "#ffd8b0",
        0.09,
    )
    p.paint(
        ink.limb("150,520,13 150,220,12 240,90,12 400,55,14 560,90,12 650,220,12 650,520,13", ribs=40),
        ink.BONE,
    )
    dusk(p, 640)
