"""The church."""

import math

from artwork import ink
from artwork.ink.stuffs import RAW, WOOL
from artwork.ink.touches import RED, WARM, dusk, lit, stitches
from artwork.pictures.simulation.scenery import MIXED, ghost, maw, roots


def _nave(p: ink.Picture, vanish: tuple[float, float], kneelers: bool = False) -> ink.Room:
    room = ink.Room(p, vanish, fog="#401008", sight=50)
    room.lamp((0, 4, 27), "#ffc070", 3, 9)
    room.hall((-6, 6), 18, 30, "#802820", "#a06048", ink.veined(3), ink.tiles(0.9, chequer=0.5), wet=0.8)
    at = ink.Frame(*room.at(0, 0, 30), room.metre(30))
    window = ink.blob(at("-2.2,-2! -2.2,-8 -1.4,-10.6 0,-12.4! 1.4,-10.6 2.2,-8 2.2,-2!"))
    p.shine(window, "#ffb060", 26, 0.75)
    for angle in (-110, -90, -70):
        p.fill(ink.branches(p, at.point(0, -2), angle, 220, 4, 5) & window, "#500c08")
    p.haze(*at.point(0, -5), 260, "#a83818", 0.6)
    for away in (26, 21, 17, 13.5, 10.5, 8, 6):
        p.lights = [ink.Light(*at.point(0, -6), 20, "#ffb070", 1.6, 300)]
        for flip in (False, True):
            rib = ink.Frame(*room.at(0, 0, away), room.metre(away), flip=flip)
            p.paint(ink.limb(rib("3.9,0,0.45 4.6,-2,0.22 4.3,-5,0.28 2.4,-8,0.22 0,-9.4,0.5")), ink.BONE)
        for right in (-2.9, -1.6, 1.6, 2.9) if kneelers else ():
            x, y = room.at(right, 0, away)
            ink.figure(p, x, y, room.metre(away) * 1.9, ink.KNEEL, "robe", "hood", flip=right > 0)
            p.paint(ink.oval(x, y, room.metre(away) * 0.7, room.metre(away) * 0.1), ink.GUT)
    return room


@ink.picture(ink.BLOOD)
def place_church(p: ink.Picture) -> None:
    _nave(p, (400, 470), kneelers=True)
    p.shafts((400, 280), (330, 720), 24, "#ffb060", 0.35)
    p.cast(ink.figure(p, 410, 600, 130, ink.STAND, "coat").whole, 600, -0.1, 0.9)
    p.motes(380, 420, 260, WARM)


@ink.picture(ink.BLOOD)
def creature_faithful(p: ink.Picture) -> None:
    _nave(p, (650, 480))
    lit(p, (640, 330), (120, 120), power=1.5, z=150)
    roots(p, 330, 640, 380, 230, ink.FLESH, 18)
    robe = ink.CLOTH.dyed("#584858")
    p.paint(
        ink.blob(
            "260,250 370,240 440,330 430,470 500,590! 420,560 "
            "380,610! 300,570 240,620! 200,570 130,600! 190,420"
        ),
        robe,
        shadow=12,
    )
    p.paint(
        ink.blob("250,90! 360,80 450,130 470,200! 440,290 340,310 260,250 245,170").raised(20), robe, shadow=8
    )
    hollow = ink.blob("400,130 455,160 455,240 420,320 370,290 355,200")
    p.fill(hollow)
    head = ink.bust(
        p,
        ink.someone(13, "male", 80, cut="shaved", weight=-2, skin="#c8b8a0"),
        412,
        200,
        135,
        ink.Mood(1, eyes=0.8, worry=1, gape=1.5, tilt=-12, is_lifeless=True),
        flip=True,
        body=False,
    )
    p.fill(ink.blob("330,190 350,110 440,110 470,170 400,170").soft(6) & head.shape)
    p.paint(
        ink.blob("300,120 380,100 465,150 470,185! 400,160 365,210 360,300! 310,240").raised(times=0.6), robe
    )
    p.paint(ink.limb("330,340,44 400,450,42 490,410,34"), robe, shadow=10)
    p.paint(
        ink.hand(520, 395, 125, -62, 0.05, 0.02, 1.5)
        | ink.hand(500, 390, 125, -58, 0.05, 0.02, 1.5).raised(10),
        RAW,
        shadow=4,
    )
    stitches(p, "520,370 565,290 590,240", 10, 9)
    dusk(p, 640)


@ink.picture(ink.BLOOD)
def creature_choir(p: ink.Picture) -> None:
    _nave(p, (400, 560))
    p.defocus(3)
    p.pixels *= 0.22
    p.lights = [ink.Light(380, 380, 150, WARM, 1.5, 380), ink.Light(380, 330, -80, RED, 1.2)]
    for index in sorted(range(13), key=lambda index: math.sin(index * 0.483)):
        angle = index * 0.483
        x, y = ink.Frame(400, 310, 1, -12).point(math.cos(angle) * 260, math.sin(angle) * 185)
        size = 52 + 24 * math.sin(angle)
        at, gape = ink.Frame(x, y, size, p.rng.normal(0, 14)), p.rng.uniform(0.5, 1.35)
        p.add(ink.oval(x, y, size * 1.1, size * (gape + 0.3)).soft(14), "#701410", 0.8)
        p.paint(ink.drips(p, at(f"-0.4,{gape} 0.4,{gape}"), 3, size * 1.6, 1.6), ink.FLESH)
        maw(p, at, gape, 9)
    p.add(ink.oval(400, 690, 120, 16).soft(10), "#c08050", 0.7)
    ink.figure(p, 400, 690, 150, ink.CROUCH)


@ink.picture(MIXED)
def person_deacon(p: ink.Picture) -> None:
    _nave(p, (620, 500))
    p.defocus(2)
    who = ink.someone(
        3,
        "male",
        60,
        cut="slicked",
        outfit="rollneck",
        coat="#242430",
        accent="#f0f0f0",
        weight=-0.4,
        skin="#e4b48e",
    )
    head = ghost(p, who, 350, 240, 330, ink.Mood(0.7, eyes=0.5, worry=1, smile=1.35, gape=0.25, tears=True))
    for side in (-1, 1):
        p.paint(
            ink.polygon(head.body(f"{side * 15},76 {side * 26},80 {side * 27},140 {side * 13},140")).slab(5),
            WOOL.dyed("#8040a0"),
            shadow=5,
        )
        p.fill(
            ink.strokes(
                [head.body(f"{side * 20},98 {side * 20},111"), head.body(f"{side * 16},102 {side * 24},102")],
                0.6,
                taper=False,
            ),
            "#c0a060",
        )
        for x, y in ((14, 45), (16.5, 50)):
            p.paint(
                ink.limb(head(f"{side * 10},58.5,0.3 {side * x},{y},0.4"))
                | ink.oval(*head.point(side * x, y), 5),
                ink.METAL.dyed("#ffffff"),
                shadow=1,
            )
        p.fill(ink.stroke(head(f"{side * 10},58.5 {side * 10.5},64 {side * 9.5},70"), 0.45), "#801018")
    dusk(p, 580)
