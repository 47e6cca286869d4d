"""The shore."""

import math

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW, WOOL
from artwork.ink.touches import BLUE, WARM, arm, dusk, lit, pinpricks
from artwork.pictures.simulation.scenery import MIXED, WHITE_MEAT, ghost, lawn, roof

BRINE = ink.Palette("#040308 #3c2030 #98706c #e0c8b0 #fffcf0", 0.3)


def sea(p: ink.Picture, horizon: float, iris: tuple[float, float, float] | None, shore: float) -> None:
    """The white of an eye, between the horizon and the sand. `iris` is its x, y and radius."""
    roof(p, 420, horizon, "#983828")
    sea = ink.blob(f"-60,{horizon + 22}! 400,{horizon - 6} 1340,{horizon + 50}! 1340,760! -60,760!")
    p.wash("#a07868", "#e0d4c0", "#c09888", top=horizon, bottom=shore, within=sea)
    for root in range(-40, 1000, 70):
        p.fill(
            ink.branches(p, (root, shore + 30), -90 + (400 - root) * 0.13, (shore - horizon) * 0.95, 3.2, 4)
            & sea,
            "#981c1c",
            0.7,
        )
    if iris:
        x, y, radius = iris
        flat = np.array([1, 0.2, 1])
        p.fill(ink.oval(x, y, radius, radius * 0.2).soft(2), "#101c20")
        p.fill(ink.oval(x, y, radius * 0.92, radius * 0.18).soft(2), "#487880")
        fibres = [
            ink.Frame(0, 0, radius, angle)("0.35,0 0.95,0") * flat + (x, y, 0)
            for angle in p.rng.uniform(0, 360, 130)
        ]
        p.fill(ink.strokes(fibres, 0.004), "#081418", 0.6)
        p.fill(ink.oval(x, y, radius * 0.42, radius * 0.084))
        p.add(ink.oval(x - radius * 0.3, y - radius * 0.05, radius * 0.13, 3).soft(1), "#ffffff")
    p.fog("#983828", 0.06)
    lit(p, (420, horizon), (420, horizon), power=1.3, z=110)
    sand = ink.blob(
        f"-60,{shore - 30}! 200,{shore} 520,{shore + 14} 900,{shore - 16} 1340,{shore}! 1340,800! -60,800!"
    )
    pimples = [
        ink.Frame(x, y, (y - horizon) / 60)("-1.6,0 0,-1 1.6,0 0,1")
        for x, y in p.rng.uniform((0, shore), (1000, 800), (600, 2))
    ]
    p.paint(sand.slab(9).swell(ink.polygons(pimples), 9, 2), RAW.dyed("#a87860", "#704038"), shadow=6)


@ink.picture(BRINE)
def place_shore(p: ink.Picture) -> None:
    sea(p, 270, (400, 345, 270), 560)
    p.paint(ink.polygon("110,420 136,110 146,70 152,115 158,424").slab(3), ink.METAL.dyed("#384858"))
    p.paint(ink.oval(134, 424, 52, 12), ink.GUT)
    p.shafts((144, 120), (760, 190), 7, BLUE, 0.6)
    pinpricks(p, (144, 120), size=5, colour=BLUE)
    p.cast(ink.figure(p, 470, 596, 130, ink.STAND, "coat").whole, 596, 0.4, 0.9)
    lawn(p, -20, 260, 730, 200, 50)
    dusk(p, 640)


@ink.picture(BRINE)
def creature_angler(p: ink.Picture) -> None:
    sea(p, 170, None, 270)
    p.pixels *= 0.7
    lit(p, (330, 200), (600, 250), power=1.7, z=170)
    upper, lower = "-30,540 160,440 420,420 680,460 860,560", "860,560 660,670 400,710 140,660 -30,540"
    p.fill(ink.blob(f"{upper} {lower}"), "#080103")
    p.haze(400, 600, 70, "#701010", 0.8, 3)
    p.paint(ink.teeth(p, "40,520 190,470 420,455 660,490 800,550", 30, 70), ink.BONE.dyed("#604838"))
    p.paint(ink.teeth(p, upper, 24, 150), ink.BONE)
    p.paint(
        ink.limb("-30,530,10 160,425,26 420,400,32 680,445,26 860,550,10", 3), RAW.dyed("#a87860", "#703030")
    )
    p.paint(ink.teeth(p, lower, 19, 190), ink.BONE)
    p.paint(ink.limb("560,415,24 590,300,11 540,150,7 430,90,5 345,130,4 335,190,4", ribs=18), RAW)
    at = ink.Frame(320, 230, 1.25, 14)
    p.glow(320, 230, 110, "#ff6040", 0.5)
    p.paint(
        ink.blob(at("-52,14! -48,-4 -16,-12 6,-8 34,-26! 44,-4 42,20! 22,20! 20,14! -10,18")),
        ink.Stuff("#e01820", wet=1.2, bumps=0),
    )
    p.fill(ink.blob(at("-12,-10 8,-2 32,-22! 6,-14")), "#300408")
    p.paint(ink.limb(at("-6,6,3 0,-20,3 10,-22,3")) | ink.oval(*at.point(-6, 6), 5), ink.BONE)
    ink.figure(
        p,
        140,
        395,
        190,
        ink.Pose("0,-50 8,-79 13,-88", "0,-62 -2,-48 22,-72 38,-74", "-3,-27 -12,-3 9,-28 10,-3", 0.8),
        "coat",
    )


@ink.picture(BRINE)
def creature_gull(p: ink.Picture) -> None:
    sea(p, 590, None, 790)
    p.haze(400, 300, 260, "#d06838", 0.5)
    for x, y, size, turn in (
        (130, 500, 36, 10),
        (660, 470, 46, -20),
        (560, 540, 24, 5),
        (720, 110, 60, 20),
        (390, 330, 290, -12),
    ):
        at = ink.Frame(x, y, size, turn)
        lit(p, (260, 560), (520, 60), power=1.35 if size > 100 else 0.2)
        wings = [
            ink.hand(
                *at.point(side * 0.26, -0.02), size * 0.8, turn - 90 + side * 62, 1, 0.12, 1.45, side < 0
            )
            for side in (-1, 1)
        ]
        p.paint(ink.join(wings), WHITE_MEAT.dyed("#d0b8a8", "#986860"))
        p.paint(
            ink.strokes(
                (at(f"0,0.1 {dx * 0.3},0.45 {dx + 0.1},{0.95 - abs(dx)}") for dx in (-0.2, -0.05, 0.1, 0.25)),
                0.016,
                3,
            ),
            ink.GUT,
        )
        p.paint(ink.oval(x, y, size * 0.27, size * 0.23, turn), ink.FLESH, shadow=size / 40)
        ink.eye(p, x, y, size * 0.23, "#d0b030", (0, 0.7), 0.75, turn, 0.9)


@ink.picture(MIXED)
def person_lifeguard(p: ink.Picture) -> None:
    sea(p, 400, (640, 450, 170), 640)
    p.defocus(2)
    p.pixels *= 0.7
    p.paint(
        ink.join(
            [
                ink.limb("110,330,12 90,740,15"),
                ink.limb("480,330,12 510,740,15"),
                ink.limb("90,380,13 500,380,13"),
                ink.limb("90,470,13 500,470,13"),
            ]
        ),
        ink.BONE,
    )
    who = ink.someone(
        21, "female", 24, cut="braid", outfit="jacket", coat="#985050", has_freckles=True, skin="#dcab84"
    )
    head = ghost(p, who, 300, 230, 290, ink.Mood(0.55, eyes=0.75, worry=0.6, gaze=(-1, 0), tears=True))
    p.add(ink.drips(p, head("-6,70 0,72 6,70"), 4, 130, 2), BLUE, 0.6)
    p.fill(ink.stroke(head.body("-11,78 0,112! 12,78"), 0.3, taper=False), "#c8d8e0")
    p.paint(ink.limb(head.body("0,113,2.4 5,114,1.2")), ink.METAL.dyed("#ffffff"))
    dusk(p, 600)


@ink.picture(ink.ICE)
def person_operator(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 300), 0.3)
    room.lamp((-0.03, 0.1, 0.62), BLUE, 2.2, 0.22)
    room.wall((-4, 4), (0, 0), (0, 9), "#788890", ink.panels(0.45), wet=0.2)
    room.box((-0.13, 0.07), (0, 0.015), (0.52, 0.8), "#101418", None)
    p.shine(room.pane((-0.12, 0.06), (0.016, 0.016), (0.54, 0.77)), "#88c0e8", 20, 0.6)
    p.fill(
        ink.stroke(
            [
                (x, 570 + math.sin(x * 0.5) * 22 * math.exp(-(((x - 372) / 34) ** 2)))
                for x in range(305, 445, 3)
            ],
            1.4,
            0,
        ),
        "#082038",
    )
    p.shafts((375, 590), (385, 120), 30, "#4080b8", 0.55)
    for x, y in ((385, 190), (320, 295), (450, 295)):
        ring = ink.oval(x, y, 104) - ink.oval(x + 1, y + 1, 101)
        p.shine(ring, "#c8e8ff", 8, 0.55)
    p.motes(385, 360, 260, BLUE)


@ink.picture(ink.BLOOD)
def scene_punch(p: ink.Picture) -> None:
    sea(p, 420, None, 520)
    p.pixels *= 0.5
    lit(p, (380, 470), (700, 200), power=1.35, z=190)
    booth = ink.blob("140,170! 380,30! 620,170! 610,450 640,740! 120,740! 150,450").raised(times=0.25)
    p.paint(booth, ink.CLOTH.dyed("#d8c0a0", "#a07060"), shadow=20)
    p.tint(
        ink.strokes(
            (f"380,20 {x},170! {x + (x - 380) * 0.08},740" for x in range(165, 620, 86)), 21, 2, False
        )
        & booth,
        "#a01820",
    )
    stage = ink.rect(195, 190, 565, 450, 2)
    p.fill(stage, "#0c0204")
    p.haze(380, 400, 150, "#902010", 0.8, within=stage)
    p.paint(ink.teeth(p, "195,188 565,188", 13, 40, True), ink.BONE)
    p.paint(
        arm("280,470,24 285,390,19", 125, 0.9, 0.5) | arm("490,470,24 470,400,19", 120, 0.3, 0.8, flip=True),
        ink.FLESH,
    )
    p.fill(
        ink.strokes(
            (
                f"{x},455 {x + 3},380 {x + dx},335"
                for x, dx in ((272, -6), (283, 4), (294, 14), (478, -22), (490, -16))
            ),
            1.8,
        ),
        "#f0d0b0",
        0.8,
    )
    p.paint(ink.limb("450,345,5 385,250,10"), ink.BONE)
    p.paint(ink.blob("272,280! 310,278! 300,240 330,222! 285,232"), WOOL.dyed("#d0a030"))
    p.paint(ink.limb("170,455,13 590,455,13"), ink.BONE, shadow=8)
    p.paint(ink.drips(p, "220,465 540,465", 12, 150, 3), ink.GUT)
    p.lights = [ink.Light(380, 400, -100, WARM, 1.6)]
    for x, tall in ((130, 420), (330, 330), (620, 400)):
        ink.figure(p, x, 960, tall, ink.STAND, hair="hood", head=1.6)
