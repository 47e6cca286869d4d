"""What is met on the way from one hall to another."""

from itertools import pairwise

import numpy as np

from artwork import ink
from artwork.ink.touches import dusk, lit
from artwork.pictures.true_ordiman.scenery import (
    COLD,
    FROST,
    GOLD,
    LAMP,
    PIN,
    STEEL,
    VIOLET,
    columns,
    dots,
    hoop,
    lines,
    spark,
    speck,
)


@ink.picture(COLD)
def scene_procession(p: ink.Picture) -> None:
    p.wash("#020408", "#182840", "#506c90", bottom=380)
    columns(p, 380, "700,14 120,26 560,60", "#486488", 0.2)
    p.wash("#506880", "#283848", top=380, within=ink.rect(-20, 385, 1300, 740))
    p.haze(380, 540, 130, "#8098b0", 0.7, 2.6)
    route = ink.spline("-20,392 300,398 620,408 690,440 560,500 380,580 170,700", step=2)
    sleepwalk = ink.Pose("0,-51 3,-82 4,-92", "14,-72 28,-72 16,-68 30,-66", "-4,-27 -13,-4 9,-29 11,-3", 0.9)
    lit(p, (150, 250), (560, 300), FROST, "#b888ff", 1.3, 260)
    index = 0
    while index < len(route):
        x, y, _ = route[index]
        tall = (y - 372) * 1.25
        sleeper = ink.body(x, y, tall, sleepwalk, "bare", "none", p.rng.uniform(0.7, 1), y > 430)
        head = sleeper.head.point(0, 0)
        p.add(lines([[head, (head[0] / 2 + 380, head[1] / 2 + 110), (900, -20)]], 0.5), "#b888ff", 0.35)
        p.cast(sleeper.whole, y, 0.6, 0.2, 0.5)
        p.paint(sleeper.whole, ink.SKIN.dyed("#b0a8a8"))
        index += 4 + round(tall / 14)
    dusk(p, 660)


@ink.picture(COLD)
def scene_tide(p: ink.Picture) -> None:
    p.wash("#040810", "#406080", "#b0c8d8", bottom=300)
    room = ink.Room(p, (420, 470), 5, fog="#486888", sight=420)
    room.lamp((0, 70, 90), FROST, 1.4, 80)
    room.lamp((0, 10, 25), FROST, 0.7, 20)
    aways = np.arange(6, 170, 6.0)
    for near, far in pairwise(aways):
        for left in range(-150, 210, 30):
            corners = [
                (x, (62 - x / 6) / (1 + np.exp((135 - z + x / 5) / 8)), z)
                for x, z in ((left, near), (left + 30, near), (left + 30, far), (left, far))
            ]
            room.face(corners, "#70849c", ink.panels(5))
            if 110 < near < 160:
                p.glow(*room.at(*corners[0]), 5, PIN)
    p.motes(400, 200, 240, FROST, 500, 2.5)
    speck(p, 400, 610, 52, ink.RECOIL)


@ink.picture(COLD)
def scene_choir(p: ink.Picture) -> None:
    lit(p, (330, 250), (330, 250), FROST, PIN, 1.3, 200)
    p.paint(ink.rect(-20, -20, 1300, 740).slab(), STEEL.dyed("#283440"))
    door = ink.blob("200,60 450,60 490,110 490,690! 160,690! 160,110", 0)
    p.shine(door, GOLD, 12, 0.5)
    p.paint(
        ink.blob("202,63 448,63 487,112 487,686! 163,686! 163,112", 0).slab(9),
        ink.STONE.dyed("#8098b0", "#d0e0f0"),
    )
    for turn in range(0, 360, 20):
        frost = ink.branches(p, ink.Frame(325, 250, 1, turn).point(84, 0), turn, 150, 1.4, 4, 8)
        p.add(frost & door, "#ffffff", 0.35)
    glass = ink.oval(325, 250, 76)
    p.fill(glass)
    ink.stars(p, 7000, glass)
    p.paint(ink.limb(hoop(325, 250, 80, 80) * (1, 1, 9), 0), STEEL)
    p.paint(ink.limb("450,400,9 450,500,9"), STEEL.dyed("#b03020"), shadow=5)
    p.fill(ink.body(630, 830, 620, ink.TORCH, "coat", flip=True).whole)
    spark(p, 660, 255, 2)


@ink.picture(COLD)
def scene_rescue_party(p: ink.Picture) -> None:
    ink.stars(p)
    p.haze(330, 480, 300, "#385880", 0.9, 1.4)
    lit(p, (420, 280), (60, 60), FROST, GOLD, 0.9, 300)
    hull = ink.polygon("60,330 190,190 480,150 520,100 1300,60 1300,520 230,450")
    p.paint(hull.slab(14), STEEL.dyed("#8890a0"))
    p.fill(lines([(x, 60), (x, 520)] for x in range(130, 1000, 62)) & hull, opacity=0.4)
    ports = [
        (x, y + (y - 320) * x / 2600)
        for x in range(200, 1000, 15)
        for y in (220, 245, 375, 400, 425)
        if p.rng.random() < 0.7
    ]
    p.shine(dots((x, y, 2.2) for x, y in ports), LAMP, 4, 0.8)
    port = ink.rect(370, 270, 490, 345)
    p.shine(port, "#e09840", 14, 0.45)
    sipping = ink.Pose("0,-52 0,-83 0,-93", "-13,-64 -13,-49 17,-66 16,-78", "-5,-28 -6,-3 5,-28 7,-3")
    p.fill((ink.body(425, 445, 165, sipping).whole | ink.rect(446, 300, 458, 313)) & port, "#301808")
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.oval(430, 330, 400, 300))
    p.paint(ink.limb(hoop(430, 330, 400, 300) * (1, 1, 10), 0), STEEL)
    p.fill(ink.body(230, 800, 400, ink.REACH, "coat").whole)


@ink.picture(ink.ICE)
def scene_swallows(p: ink.Picture) -> None:
    p.wash("#206080", "#58a8c0", "#103050")
    p.haze(430, 260, 260, "#d0f8ff", 0.5)
    bird = ink.mirrored("0,-9 2.4,-6 3,-3 12,-6 28,8! 12,0 3,3 2.4,8 7,26! 0,13!")
    for size, count, opacity in ((0.3, 500, 0.4), (0.7, 110, 0.6), (1.5, 22, 0.8), (3.4, 4, 0.95)):
        flock = [
            ink.Frame(x, 480 - x * 0.45 + off, size, 55 + turn)
            for x, off, turn in p.rng.normal((400, 0, 0), (220, 90, 14), (count, 3))
        ]
        p.fill(ink.polygons(at(bird) for at in flock), "#040c1c", opacity)
        if size > 1:
            p.add(dots((*at.point(1, -6), size * 0.55) for at in flock), "#ffffff")
    for x in range(60, 900, 140):
        p.add(ink.branches(p, (x, -10), 90, 800, 1.6, 3, 12), "#ffffff", 0.22)
    p.wash("#90b4cc", "#284058", top=630, within=ink.blob("-60,640! 400,650 1340,630! 1340,800! -60,800!", 3))
    speck(p, 480, 675, 105, ink.STAND)


@ink.picture(VIOLET)
def scene_watcher_seen(p: ink.Picture) -> None:
    p.haze(420, 330, 360, "#8070c0", 1.1)
    p.motes(420, 330, 500, "#ffffff", 1200, 2)
    hole = ink.body(470, 690, 610, ink.STAND, "jacket", "none", 0.9, True).whole
    edge = np.argwhere(np.abs(hole.alpha - 0.5) < 0.3)
    fringe = [
        ink.Frame(x + hole.box[0], y + hole.box[1], p.rng.uniform(0.4, 1.3), p.rng.uniform(0, 360))(
            "0,0 14,4 26,-4 20,-10"
        )
        for y, x in p.rng.choice(edge, 420)
    ]
    p.shine(ink.strokes(fringe, 0.9), GOLD, 4, 0.7)
    p.fill(hole, "#000000")
    lit(p, (120, 350), (400, 400), FROST, GOLD)
    sitter = ink.figure(p, 170, 670, 340, ink.KNEEL, colour="#607090")
    p.shine(lines([[sitter.head.point(0, -6), (170, 330), (220, 160), (150, -20)]], 1.2), "#ffffff", 5)
