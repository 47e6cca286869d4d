"""The hospital."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW, WAXY, WOOL
from artwork.ink.touches import BLUE, arm, dusk, lit, meat
from artwork.pictures.simulation.scenery import CLINICAL, MIXED, PALE, corridor, ghost, roots, sign

_GOLD = "#ffc050"


def _drip(p: ink.Picture, at: ink.Frame) -> None:
    """A stand on (0, 0), 2 tall, with a bag of something golden."""
    p.fill(ink.stroke(at("0,0 0,-2! -0.2,-2 -0.2,-1.9"), 0.014, taper=False))
    p.glow(*at.point(-0.2, -1.72), at.scale * 0.4, _GOLD, 0.6)
    bag = ink.blob(at("-0.28,-1.9! -0.12,-1.9! -0.11,-1.65 -0.2,-1.55! -0.29,-1.65"))
    p.shine(bag, "#e09020", at.scale * 0.03, 0.5)
    p.fill(
        ink.branches(p, at.point(-0.2, -1.55), -90, at.scale * 0.4, at.scale * 0.007, 3) & bag, "#802008", 0.7
    )


@ink.picture(CLINICAL)
def place_hospital(p: ink.Picture) -> None:
    room = ink.Room(p, (410, 340), 1.5, fog="#203830", sight=36)
    for away in (5, 11, 18, 28):
        room.lamp((0, 3, away), "#c8e8c8", 1.1, 2.6)
    room.hall(
        (-3.4, 3.4), 3.6, 40, "#708878", "#788070", ink.tiles(0.3), ink.tiles(0.6, chequer=0.4), wet=0.8
    )
    for away in np.arange(27, 3, -2.9):
        for side in (-1, 1):
            at = ink.Frame(*room.at(side * 1.25, 0, away), room.metre(away), flip=side < 0)
            lit(p, at.point(0.2, -1.7), at.point(0, -1), _GOLD, _GOLD, 1.1, 50)
            p.paint(
                ink.blob(at("0.7,-3.4! 2.3,-3.4! 2.3,-0.2! 1.3,-0.3! 1.35,-1.4 1,-2.5")),
                ink.CLOTH.dyed("#b04838", "#601820"),
                0.88,
            )
            room.box((side * 1.2, side * 3.2), (0.4, 0.65), (away - 1.3, away - 0.4), "#e0d8c0")
            bed = ink.Frame(*room.at(side * 1.25, 0, away - 1.1), room.metre(away - 1.1), flip=side < 0)
            p.paint(
                ink.limb(
                    bed(
                        "0.1,-0.8,0.05 0.2,-0.7,0.08 0.9,-0.72,0.12 "
                        "1.4,-0.76,0.16 1.65,-0.75,0.06 1.8,-0.8,0.11"
                    )
                ),
                WOOL.dyed("#b8b8a0"),
            )
            p.fill(ink.stroke(bed("0,0 0,-1"), 0.025, taper=False))
            _drip(p, at)
    ink.figure(p, *room.at(0, 0, 13), 110, ink.STAND, "dress", "bun", 0.7)
    dusk(p, 620)


@ink.picture(CLINICAL)
def creature_sister(p: ink.Picture) -> None:
    corridor(p, (640, 400), "#587068", "#90c0a8", pattern=ink.tiles(0.3))
    p.haze(370, 220, 280, "#704810", 0.6)
    lit(p, (330, 520), (620, 80), _GOLD, "#a0ffd8", 1.4, 170)
    for index, angle in enumerate(range(-215, 40, 16)):
        long, sway = p.rng.uniform(250, 400), 50 * (-1) ** index
        tube = ink.Frame(370, 200, 1, angle)(
            f"40,0,5 {long * 0.45},{sway * 0.5},4.5 {long * 0.75},{-sway},4 "
            f"{long},{sway * 0.3},3 {long + 36},{sway},0.5"
        )
        p.paint(ink.limb(tube), ink.TAR.dyed("#906020"))
        p.shine(ink.stroke(tube, 0.35), _GOLD, 5, 0.7)
    who = ink.someone(
        18,
        "female",
        50,
        cut="slicked",
        weight=-1.4,
        skin="#d8d0c0",
        outfit="rollneck",
        coat="#202838",
        accent="#e8e8e0",
    )
    p.paint(ink.torso(370, 260, 270, 0.72), WOOL.dyed("#202838"))
    head = ink.bust(p, who, 370, 260, 270, ink.Mood(0.8, eyes=-1, smile=0.3, tilt=7), stuff=WAXY)
    starch = WOOL.dyed("#e0e0d4")
    p.paint(ink.polygon(head("-21,31 -28,8 0,1 28,8 21,31 0,26")).slab(6), starch, shadow=6)
    p.fill(ink.stroke(head("-24,19 0,13 24,19"), 1.3, taper=False), "#182030")
    p.paint(
        ink.blob("290,440! 310,440! 320,540! 430,540! 445,440! 465,440! 470,740! 275,740!").raised(times=0.4),
        WOOL.dyed("#787870"),
        shadow=6,
    )
    p.paint(ink.drips(p, "330,540 440,540", 5, 140, 4), ink.GUT)
    p.shine(ink.strokes([head("-8,44 -9,52 -8,64"), head("8,44 9,50 9,58")], 0.45), _GOLD, 3, 0.6)
    dusk(p, 580)


@ink.picture(CLINICAL)
def creature_porter(p: ink.Picture) -> None:
    room = corridor(p, (520, 380), "#607868", "#c0e8c8", 1.9, ink.tiles(0.3), 1.2)
    lit(p, (130, 130), (600, 330), PALE, "#c0ffe0", 1.5)
    top = [(-0.85, 0.75, 2), (0.05, 0.75, 2), (0.45, 0.75, 4), (-0.3, 0.75, 4)]
    for right, _, away in reversed(top):
        at = ink.Frame(*room.at(right, 0, away), room.metre(away))
        p.paint(
            ink.limb(at("0,-0.75,0.025 0,-0.4,0.02 0,-0.16,0.03"))
            | ink.oval(*at.point(0, -0.12), at.scale * 0.04, at.scale * 0.09),
            ink.METAL,
        )
    p.paint(room.outline(top).slab(8), ink.FLESH.dyed("#908878", "#602020"))
    p.paint(
        ink.limb([(*room.at(*corner), 9) for corner in (top[0], top[1], top[1], top[2])]),
        ink.METAL.dyed("#a0a8a8"),
    )
    p.paint(arm("300,270,26 170,360,19! 130,480,13", 120, 1.1, 0.2), RAW)
    chest = (
        ink.limb("400,500,46 395,420,50 380,320,82")
        | ink.limb("295,275,32 380,260,40 470,280,32")
        | ink.limb("380,260,30 350,200,24")
    )
    for y in range(320, 420, 22):
        chest = chest.swell(ink.stroke(f"310,{y + 16} 380,{y} 455,{y + 18}", 4), -7, 2)
    p.paint(chest, RAW.dyed("#b09888", "#805050"))
    roots(p, 395, 520, 170, 110, ink.FLESH, 14)
    p.paint(ink.drips(p, "260,528 530,528", 12, 130, 3), ink.GUT)
    who = ink.someone(6, "male", 55, cut="shaved", skin="#c8a890", weight=-0.6)
    head = ink.bust(
        p, who, 335, 150, 170, ink.Mood(0.8, gape=0.8, smile=-0.5, tilt=-22), body=False, stuff=WAXY
    )
    p.paint(
        ink.blob(head("-18,36 0,34 18,36 17,48 5,47 0,44 -5,47 -17,49")).slab(4),
        RAW.dyed("#c0a08c", "#a07068"),
    )
    p.paint(arm("470,280,26 560,250,19! 480,160,13", 95, 0.2, -0.3), RAW, shadow=6)
    dusk(p, 640)


@ink.picture(MIXED)
def person_lund(p: ink.Picture) -> None:
    meat(p, 300, 200, "#701814")
    lit(p, (560, 170), (60, 300), BLUE, power=0.9)
    p.paint(
        ink.join(ink.limb(f"{x},150,7 {x},600,7") for x in range(90, 580, 60))
        | ink.limb("60,600,11 60,160,11 320,120,11 590,160,11 590,600,11"),
        ink.METAL,
    )
    p.paint(
        ink.blob("90,230! 320,215 560,240! 545,380 570,520! 80,520! 105,380").raised(times=0.5),
        WOOL.dyed("#8890a0"),
    )
    who = ink.someone(
        40,
        "male",
        88,
        cut="balding",
        weight=-1.2,
        outfit="jacket",
        coat="#788898",
        skin="#dcab84",
        beard="stubble",
    )
    ghost(p, who, 320, 310, 250, ink.Mood(0.7, eyes=-0.4, worry=0.6, gape=0.2, gaze=(-0.8, -0.6), tilt=-12))
    p.paint(
        ink.blob("20,570 200,520 420,545 640,530 760,740! -20,740!").raised(times=0.5),
        ink.CLOTH.dyed("#8894a0"),
        shadow=8,
    )
    p.paint(arm("640,660,26 540,600,17", 120, 0.4, 0.2, flip=True), ink.SKIN.dyed("#a8b0b8"), shadow=5)
    _drip(p, ink.Frame(740, 900, 410))
    p.shine(ink.stroke("530,590 620,560 665,430 658,262", 2.4, taper=False), _GOLD, 7, 0.8)
    dusk(p, 620)


@ink.picture(ink.ICE)
def scene_own_body(p: ink.Picture) -> None:
    room = ink.Room(p, (520, 130), 2, lens=560)
    room.lamp((-0.5, 2.4, 1.8), "#c8e8ff", 1.7, 1.7)
    room.wall((-6, 6), (0, 0), (0, 3), "#404850", ink.tiles(0.3), wet=0.5)
    room.wall((-6, 6), (0, 4), (3, 3), "#303840")
    for right in np.arange(-3.8, 3, 0.9):
        for up in (0.15, 0.9, 1.65):
            room.wall((right, right + 0.8), (up, up + 0.65), (3, 3), "#8898a0")
            room.wall((right + 0.25, right + 0.55), (up + 0.3, up + 0.34), (2.95, 2.95), "#101418", None)
    room.wall((-1.1, -0.3), (0.9, 1.55), (2.94, 2.94), "#000000", None)
    room.box((-1.1, -0.3), (0.8, 0.95), (1, 3), "#8898a0")
    lit(p, (200, 200), (600, 300), "#d8f0ff", power=1.3)
    ink.bust(
        p,
        ink.someone(10, "", 35, cut="cropped", skin="#cd9a70"),
        366,
        322,
        84,
        ink.Mood(0.6, eyes=-1, tilt=14),
        body=False,
        pale=0.6,
    )
    p.fill(ink.oval(366, 312, 40, 24).soft(7), opacity=0.8)
    sheet = ink.join(
        [
            ink.blob("290,362 360,352 420,372 390,480 330,680! -10,680! 170,470").raised(times=0.4),
            ink.limb("340,400,42 290,470,50"),
            ink.limb("255,490,36 160,590,30 120,620,26"),
            ink.limb("305,495,36 255,595,30 235,630,26"),
        ],
        8,
    )
    p.paint(sheet, WOOL.dyed("#c0c8c8"), shadow=8)
    for x, flip in ((125, True), (235, False)):
        at = ink.Frame(x, 660, 1, 8, flip)
        sole = ink.blob(at("-17,0 -14,-40 -27,-78 -20,-104 10,-102 26,-84 20,-40 18,0 0,16"))
        toes = (
            ink.limb(
                at(
                    f"{-18 + toe * 10},{-98 + toe * toe},{9 - toe} "
                    f"{-19 + toe * 11},{-118 + toe * toe * 1.6},{9 - toe}"
                )
            )
            for toe in range(5)
        )
        p.fill(sole.soft(12), opacity=0.9)
        p.paint(
            ink.join([sole, *toes], 1), ink.SKIN.dyed("#e0c8b8"), lights=[ink.Light(60, 480, 200, "#e8f4ff")]
        )
    sign(p, ink.Frame(290, 590, 19, 24), "YOU", 1.6, "#e8d8a0")
    p.lights.pop(0)
    ink.figure(
        p,
        660,
        860,
        740,
        ink.Pose("0,-52 3,-82 8,-90", "-6,-65 -6,-50 10,-66 12,-80", "-4,-28 -5,-3 5,-28 6,-3", 0.7),
        "coat",
        flip=True,
    )
