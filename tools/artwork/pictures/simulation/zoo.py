"""The zoo."""

from collections.abc import Iterable

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW, WOOL
from artwork.ink.touches import WARM, dusk, lit, meat, spirit
from artwork.pictures.simulation.scenery import MIXED, WHITE_MEAT, roof, roots, sign


def _bars(p: ink.Picture, lefts: Iterable[float], thick: float, stuff: ink.Stuff = ink.BONE) -> None:
    for x in lefts:
        bow = (x - 400) * 0.14
        p.paint(
            ink.limb(
                [
                    (x, 750, thick * 1.6),
                    (x + bow, 520, thick),
                    (x + bow, 240, thick * 0.9),
                    (x - bow, -30, thick * 1.3),
                ],
                2,
            ),
            stuff,
        )


@ink.picture(ink.BLOOD)
def place_zoo(p: ink.Picture) -> None:
    roof(p, 500, 470)
    room = ink.Room(p, (500, 470), fog="#a03820", sight=70)
    room.lamp((-1.5, 3, 9), WARM, 2, 3)
    room.wall((-90, 90), (0, 0), (0, 300), "#502420", ink.bricks(0.6), wet=0.6)
    for x, y, size in ((760, 490, 90), (620, 500, 130), (70, 500, 140), (340, 570, 340)):
        at = ink.Frame(x, y, size)
        lit(p, at.point(0, -0.6), at.point(0.8, -0.5), z=40, power=size / 260)
        if size > 300:
            p.glow(340, 400, 170, "#ffb060", 0.7)
            spirit(p, ink.body(330, 560, 170, ink.CROUCH).whole)
        ribs = [
            ink.limb(
                at(f"{side * 0.6},0,0.025 {side * 0.72},-0.45,0.015 {side * 0.5},-0.95,0.018 0,-1.2,0.02")
            )
            for side in np.linspace(-1, 1, 10)
        ]
        p.paint(ink.join([*ribs, ink.limb(at("-0.68,0,0.04 0.68,0,0.04"))], 2), ink.BONE)
    lit(p, (340, 300), (340, 400), back=WARM, power=1.1)
    sign(p, ink.Frame(340, 250, 34, -3), "MAN", 1.9)
    p.lights.pop(0)
    for x, y, tall in ((560, 650, 260), (90, 760, 440), (690, 790, 480), (190, 640, 190)):
        ink.figure(p, x, y, tall, ink.STAND, "coat", "hat", 1.2, x > 340)


@ink.picture(ink.BLOOD)
def creature_visitor(p: ink.Picture) -> None:
    roof(p, 380, 560)
    lit(p, (150, 420), (660, 160), power=1.3)
    mac = ink.Stuff("#8c7c58", "#403828", wet=0.7, bumps=0.8, grain=170, stretch=0.3, creases=0.4)
    p.paint(
        ink.blob("300,290 430,270 570,320 630,480 650,740! 200,740! 215,440")
        | ink.limb("580,370,50 650,540,44 640,720,38").raised(70),
        mac,
    )
    p.paint(ink.oval(420, 225, 108, 100), ink.GUT)
    ink.eye(p, 415, 232, 100, "#a08020", (-0.45, 0.45), 0.7)
    p.paint(
        ink.polygon("280,190 330,300 425,350 370,470 270,340").slab(5)
        | ink.polygon("565,180 520,295 415,350 470,470 580,330").slab(5),
        mac,
        shadow=9,
    )
    p.paint(
        ink.blob("320,140! 335,50 410,45 480,30 515,125!")
        | ink.blob("220,190! 310,130 500,112 620,140! 500,165 340,178").raised(50),
        mac.dyed("#484030"),
        shadow=14,
    )
    p.fill(ink.drips(p, "230,186 340,176 600,146", 9, 70, 1.4), "#f0c8a0", 0.6)
    p.paint(ink.limb("260,380,50 190,520,52 220,570,58"), mac, shadow=10)
    p.paint(ink.hand(215, 600, 200, -12, 0.6, -0.3, 1.3), WHITE_MEAT.dyed("#a09080"), shadow=8)
    p.paint(ink.oval(320, 535, 62, 42), ink.FLESH.dyed("#d09050", "#a04828"), shadow=6)
    p.fill(ink.stroke("275,535 320,548 368,532", 4), "#400808")
    p.lights.pop(0)
    _bars(p, (70, 730), 22, ink.BLACK)
    dusk(p, 640)


@ink.picture(ink.AMBER)
def creature_keeper(p: ink.Picture) -> None:
    meat(p, 400, 260, "#b04820")
    lit(p, (140, 480), (680, 140), power=1.4, z=260)
    _bars(p, range(40, 860, 110), 9, ink.BLACK)
    p.paint(ink.torso(390, 330, 250, 1.1), WOOL.dyed("#485038"))
    p.paint(ink.join(ink.oval(390, y, 8) for y in (570, 630, 690)), ink.METAL.dyed("#e0b050"))
    for reach, colour in ((265, "#2c180c"), (215, "#684020")):
        mane = [
            ink.Frame(390, 265, 1, angle)(
                f"90,0 {reach * 0.7},{p.rng.normal(0, 12)} "
                f"{reach * p.rng.uniform(0.8, 1.1)},{p.rng.normal(0, 26)}"
            )
            for angle in range(360)
        ]
        p.paint(ink.strokes(mane, 3.5, 3), ink.HAIR.dyed(colour))
    at, hide = ink.Frame(390, 265, 1, -7), ink.Stuff("#b88850", "#70482c", bumps=0.5, grain=30)
    skull = ink.blob(at(ink.mirrored("0,-185 70,-175 120,-195 140,-150 128,-90 135,20 90,150 0,205")))
    p.paint(
        skull.swell(
            ink.strokes(at(f"{s * 30},-112 {s * 60},-125 {s * 95},-135") for s in (-1, 1)).soft(6), -120
        ),
        hide,
        shadow=10,
    )
    p.fill(ink.strokes((at(f"{s * 32},-110 {s * 60},-118 {s * 95},-136") for s in (-1, 1)), 5))
    mouth = ink.blob(at(ink.mirrored("0,-30 70,-35 92,30 66,120 0,155")))
    before = p.pixels.copy()
    ink.bust(
        p,
        ink.someone(2, "male", 50, cut="shaved", skin="#e4b48e"),
        396,
        312,
        280,
        ink.Mood(0.9, eyes=0.9, worry=1, tilt=-4),
        body=False,
    )
    p.lay(p.box, before, 1 - mouth.alpha_in(p.box))
    p.fill(mouth - ink.oval(396, 316, 70, 32).soft(12), "#140204", 0.92)
    fangs = [
        ink.limb(at(fang))
        for s in (-1, 1)
        for fang in (
            f"{s * 66},-30,15 {s * 74},20,10 {s * 66},70,1",
            f"{s * 48},135,12 {s * 54},100,8 {s * 48},68,1",
        )
    ]
    p.paint(
        ink.join(
            [*fangs, ink.teeth(p, at("-50,-24 50,-24"), 6, 34), ink.teeth(p, at("38,145 -38,145"), 6, 34)]
        ),
        ink.BONE,
    )
    p.paint(
        ink.join(
            [
                *(ink.oval(*at.point(s * 46, -52), 54, 32, s * 14) for s in (-1, 1)),
                ink.limb(at("0,-130,20 0,-75,32")),
            ],
            4,
        ),
        hide,
        shadow=5,
    )
    p.paint(ink.blob(at("-32,-88! 32,-88! 0,-54!")), ink.TAR)
    roots(p, 400, 530, 170, 90, RAW)
    dusk(p, 600)


@ink.picture(MIXED)
def person_pair(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 380), 1.2)
    room.lamp((0, 3, 4.4), "#ff9060", 1.6, 2.4)
    room.hall((-3.4, 3.4), 4, 5.5, "#904838", "#805838", ink.veined(), ink.tiles(0.6))
    lit(p, (400, 100), (400, 300))
    p.paint(ink.limb("400,-10,5 402,330,5", ribs=10), ink.GUT)
    p.paint((ink.oval(402, 385, 56, 66) - ink.oval(402, 385, 27, 36)).fused(), ink.TAR.dyed("#302830"))
    spirit(
        p,
        ink.body(
            170,
            610,
            410,
            ink.Pose("0,-52 2,-82 6,-91", "-7,-65 0,-52 8,-65 6,-52", "-3,-28 -4,-3 4,-28 4,-3", 0.7),
            "coat",
            "hat",
            flip=True,
        ).whole,
    )
    spirit(
        p,
        ink.body(
            620,
            610,
            390,
            ink.Pose("0,-52 1,-82 4,-91", "-5,-65 3,-58 8,-65 3,-56", "-3,-28 -3,-3 3,-28 3,-3", 0.7),
            "dress",
            "long",
        ).whole,
    )
    p.lights.pop(0)
    _bars(p, (40, 290, 505, 750), 13, ink.BLACK)
    dusk(p, 610)
