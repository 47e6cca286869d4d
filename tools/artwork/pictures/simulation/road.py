"""The roads between places."""

import math

import numpy as np

from artwork import ink
from artwork.ink.touches import WARM, dusk, lit, pinpricks
from artwork.pictures.simulation.scenery import MIXED, WHITE_MEAT, ghost, lawn, roof, sign, street


@ink.picture(ink.BLOOD)
def scene_pram(p: ink.Picture) -> None:
    street(p, (640, 420), 0.9, 9, 18)
    p.shafts((300, -60), (370, 660), 22, WARM, 0.4)
    p.add(ink.oval(380, 650, 300, 44).soft(18), "#c87850", 0.5)
    lit(p, (330, 60), (680, 330), z=160, power=1.6)
    at = ink.Frame(370, 430, 1, -5)
    for x in (-105, 105):
        hub = ink.Frame(*at.point(x, 140), 76)
        spokes = [ink.Frame(hub.x, hub.y, 1, angle)("-74,0 74,0") for angle in range(0, 180, 20)]
        p.fill(
            ink.strokes(spokes, 1.2, taper=False) | (ink.oval(hub.x, hub.y, 79) - ink.oval(hub.x, hub.y, 71))
        )
    p.paint(
        ink.limb(at("-105,140,4 0,70,4 105,140,4")) | ink.limb(at("150,-30,5 220,-120,5 270,-130,8")), ink.TAR
    )
    hood = ink.blob(at("-190,-50! -180,-160 -100,-230 10,-235! -20,-50!"))
    for rib in ("-175,-165", "-100,-228", "-40,-236"):
        hood = hood.swell(ink.stroke(at(f"-30,-50 {rib}"), 4), 8, 2)
    p.fill(ink.blob(at("10,-235! 50,-140 50,-50! -30,-50!")))
    p.paint(hood, ink.GUT.dyed("#582028"))
    p.paint(
        ink.blob(at("-195,-55! 175,-55! 150,40 70,85 -90,85 -170,40")).raised(times=0.5),
        ink.TAR.dyed("#2c2434"),
    )
    fingers = [
        ink.limb(at(f"{x - 8},-62,9 {x},-70,11 {x + 5},-30,9 {x + 7},{end - 25},9 {x + 5},{end},6"))
        for x, end in ((40, 22), (64, 44), (88, 38), (111, 10))
    ]
    p.paint(ink.join(fingers), WHITE_MEAT, shadow=4)
    pinpricks(p, at.point(18, -130), size=2)
    dusk(p, 640)


@ink.picture(ink.BLOOD)
def scene_traffic(p: ink.Picture) -> None:
    roof(p, 420, 520)
    room = ink.Room(p, (700, 520), 2, fog="#a03820", sight=120)
    room.lamp((-6, 6, 14), WARM, 1, 7)
    room.wall((-200, 200), (0, 0), (0, 500), "#401816", ink.veined(2), wet=0.5)
    lit(p, (120, 520), (560, 400), power=1)
    spine = ink.spline(
        "800,520,0.05 640,530,0.12 720,560,0.2 600,590,0.36 470,560,0.5 "
        "450,400,0.66 440,230,0.85 330,150,1.05 230,210,1.25",
        step=2,
    )
    travelled = 0.0
    for (x, y, size), (dx, dy, _) in zip(spine[1:], spine[1:] - spine[:-1], strict=True):
        travelled += math.hypot(dx, dy)
        if travelled > size * 62 or (x, y) == tuple(spine[-1, :2]):
            travelled, at = 0, ink.Frame(x, y, size, p.rng.normal(-8, 9))
            for side in (-1, 1):
                p.paint(ink.limb(at(f"{side * 70},30,13 {side * 135},20,7! {side * 150},100,1")), ink.BLACK)
            shell = ink.blob(at(ink.mirrored("0,-62 52,-58! 70,-14! 88,0 88,46! 0,50"))).raised(times=0.5)
            p.paint(
                shell,
                ink.FLESH.dyed(str(p.rng.choice(["#883028", "#80705c", "#503c48"])), "#401014"),
                shadow=size * 8,
            )
            p.fill(ink.polygon(at("-46,-50 46,-50 59,-14 -59,-14")), "#0c0408")
            p.paint(ink.teeth(p, at("-42,22 42,22"), 9, 22 * size, True), ink.BONE)
            pinpricks(p, at.point(-64, 14), at.point(64, 14), size=7 * size)
    p.shafts((230, 230), (200, 700), 20, WARM, 0.3)
    ink.figure(p, 210, 660, 110, ink.RECOIL)
    dusk(p, 640)


@ink.picture(ink.AMBER)
def scene_services(p: ink.Picture) -> None:
    p.haze(400, 380, 420, "#501c14")
    lit(p, (380, 480), (400, 380), power=1.0, z=60)
    p.paint(
        ink.blob("-80,360 60,60 420,-40 800,60 940,380! 700,200 420,130 140,200"), ink.GUT.dyed("#402020")
    )
    p.paint(ink.teeth(p, "-20,320 140,190 420,122 700,190 880,340", 19, 170), ink.BONE)
    p.paint(ink.limb("430,60,22 520,190,12 470,300,7 400,390,6", ribs=20), ink.GUT)
    room = ink.Room(p, (620, 500), 1.5, sight=200)
    room.lamp((-8, 2, 17), WARM, 2.2, 6)
    room.wall((-90, 90), (0, 0), (0, 60), "#503028", ink.veined(2), wet=0.8)
    room.box((-14, -3), (0, 3), (22, 28), "#302018")
    room.box((-15, -2), (3, 3.5), (21, 28), "#302018")
    for left in np.arange(-13.6, -4, 1.75):
        p.shine(room.pane((left, left + 1.5), (0.7, 2.7), (22, 22)), "#ffd080", 16, 0.6)
        ink.figure(p, *room.at(left + 0.6, 0.3, 22), 56, ink.SIT)
    p.shine(p.lettering("ALWAYS OPEN", 380, 412, 30), "#ff7050", 7)
    p.paint(ink.teeth(p, "900,640 660,740 200,740 -40,620", 13, 150), ink.BONE.dyed("#504438"))
    ink.figure(p, 470, 625, 120, ink.WALK, "coat", flip=True)


@ink.picture(MIXED)
def person_hitcher(p: ink.Picture) -> None:
    roof(p, 680, 400)
    room = ink.Room(p, (680, 400), fog="#a03820", sight=120)
    room.lamp((-1, 1, 3), WARM, 1, 6)
    room.wall((-200, 200), (0, 0), (0, 500), "#200808")
    room.wall((-2, 4), (0, 0), (0, 500), "#603028", ink.veined(), wet=0.4)
    for away in range(3, 80, 5):
        room.wall((0.3, 0.5), (0, 0), (away, away + 2), "#f0e0c0", glow=0.6)
    who = ink.someone(
        34, "male", 16, cut="tousled", outfit="scarf", coat="#505c50", weight=-0.5, skin="#a06b47"
    )
    ghost(p, who, 320, 200, 225, ink.Mood(0.3, worry=0.8, smile=0.25, tilt=6))
    sign(p, ink.Frame(320, 480, 60, -5), "ANYWHERE", 3.3, "#c8b898")
    for x, y, angle in ((95, 520, -20), (545, 490, 195)):
        p.paint(ink.hand(x, y, 70, angle, 0.2, 0.3, flip=x > 300), ink.SKIN.dyed("#a8b0b8"), shadow=3)
    lawn(p, -20, 560, 730, 150)
    dusk(p, 620)
