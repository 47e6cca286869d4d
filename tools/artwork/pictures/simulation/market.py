"""The supermarket."""

import math

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW, WAXY, WOOL
from artwork.ink.touches import RED, arm, dusk, lit, pinpricks
from artwork.pictures.simulation.scenery import CLINICAL, MIXED, PALE, ghost, roots, sign
from game.ui.art.noise import Field


def _aisle(p: ink.Picture, vanish: tuple[float, float], eye: float = 1.4) -> ink.Room:
    room = ink.Room(p, vanish, eye, fog="#788878", sight=55)
    for away in (3.0, 7.0, 12.0, 19.0, 30.0):
        room.lamp((0, 3, away), "#e0ffe8", 1.05, 2.4)
    room.hall((-1.9, 1.9), 3.8, 70, "#181414", "#989c88", flooring=ink.tiles(0.6, chequer=0.2), wet=0.7)

    def packets(u: Field, v: Field) -> Field:
        cuts: Field = (np.abs(np.sin(u * 9)) * np.abs(np.sin(v * math.pi / 0.5))) ** 0.6
        return cuts * (ink.veined(0.12)(u, v) + 0.3)

    for side in (-1, 1):
        room.wall((side * 1.7,) * 2, (0, 3), (0, 70), "#f07878", packets, wet=0.4)
        for up in np.arange(0, 3.1, 0.5):
            room.box((side * 1.55, side * 1.7), (up, up + 0.06), (0.2, 70), "#b0b0a0", None)
    for away in (3.6, 6.5, 12.5, 16, 20, 25, 31):
        p.shine(room.pane((-0.1, 0.1), (3.6, 3.6), (away, away + 1.8)), "#e0ffe8", 40 / away)
    return room


@ink.picture(CLINICAL)
def place_market(p: ink.Picture) -> None:
    room = _aisle(p, (400, 360))
    lit(p, (400, 60), (400, 340), PALE, PALE, 0.9)
    p.fill(
        ink.stroke(
            [room.at(0.1, 0, 2.2), room.at(-0.3, 0, 3.4), room.at(0.3, 0, 6), room.at(0, 0, 12)], 9, 4
        ),
        "#500810",
        0.8,
    )
    ink.figure(
        p,
        *room.at(0.2, 0, 13),
        165,
        ink.Pose("0,-54 3,-84 9,-88", "-8,-50 -9,-14 11,-50 12,-14", "-3,-28 -4,-3 4,-28 5,-3", 0.4),
        build=0.55,
    )
    wires = [
        [room.at(right, 0.4, 3.1), room.at(right * 1.1, 0.95, 3)] for right in np.arange(-1.1, -0.45, 0.07)
    ]
    wires += [[room.at(-1.2, up, 3.03), room.at(-0.5, up, 3.03)] for up in (0.4, 0.58, 0.76, 0.95)]
    wires += [[room.at(right, 0.4, 3.1), room.at(right, 0, 3)] for right in (-1.1, -0.5)]
    p.paint(ink.limb("195,530,34 240,505,40 270,535,26"), ink.FLESH)
    p.fill(ink.strokes(wires, 1.8, taper=False))
    p.fill(ink.strokes(["330,0 330,130", "470,0 470,130"], 1.5, taper=False))
    sign(p, ink.Frame(400, 140, 27, 2), "FRESH TODAY", 4, "#d8c870", "#801010")
    dusk(p, 600)


@ink.picture(CLINICAL)
def creature_stacker(p: ink.Picture) -> None:
    _aisle(p, (420, 470), 1)
    p.pixels *= 0.35
    p.haze(400, 300, 250, "#b0d0b0", 0.95)
    lit(p, (180, 40), (480, 420), PALE, "#e0ffe8", 1.3, 150)
    skin = RAW.dyed("#a09084", "#604848")
    p.paint(
        ink.limb("470,340,22 430,480,12! 470,650,7 440,664,6")
        | ink.limb("500,340,22 540,480,12! 530,640,7 545,660,6"),
        ink.BLACK,
    )
    p.paint(arm("480,110,17 620,290,10! 660,590,7", 110, 0.9, 0.2, 1.5), skin)
    p.paint(ink.blob("370,90 450,60 520,130 525,260 540,390! 440,395! 430,250 380,170"), WOOL.dyed("#388060"))
    p.paint(
        ink.limb("400,100,19 330,90,12 285,130,12") | ink.limb("385,125,18 270,330,11! 200,520,9 205,560,15"),
        skin,
    )
    head = ink.bust(
        p,
        ink.someone(14, "male", 20, cut="tousled", weight=-2, skin="#c8c0b0"),
        265,
        235,
        270,
        ink.Mood(1, eyes=0.9, gape=1.3, tilt=18),
        body=False,
        stuff=WAXY,
    )
    for x in (-8.5, 8.5):
        p.fill(ink.polygon(head(f"{x - 6},39 {x + 6},38 {x + 6},46 {x - 6},47")), "#e89030")
        p.fill(p.lettering("99", *head.point(x, 42.5), 27, 18))
    p.paint(
        ink.polygon("250,520 262,585 215,590 235,670 200,678 172,596 90,612 80,572 120,540").slab(4),
        ink.METAL.dyed("#e05838"),
        shadow=6,
    )
    roots(p, 205, 548, 50, 70, RAW, 7)
    labels = p.rng.uniform((60, 630, -30), (420, 710, 30), (40, 3))
    p.fill(
        ink.polygons(
            ink.Frame(x, y, 7, turn)("-1.5,-0.5 1.5,-0.5 1.5,0.5 -1.5,0.5") for x, y, turn in labels
        ),
        "#b07028",
    )
    sign(p, ink.Frame(470, 190, 12, 8), "HERE TO HELP", 3.8)


@ink.picture(ink.BLOOD)
def creature_butcher(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 400))
    room.lamp((0, 2.2, 2.2), "#ffd8c0", 1.5, 1.5)
    room.wall((-4, 5), (0, 5), (3, 3), "#c8b8a8", ink.tiles(0.3, 0.15, stagger=0.5), wet=0.3)
    lit(p, (150, 200), (700, 200), power=1.2)
    for x in (70, 690, 820):
        p.paint(
            ink.limb(f"{x},-10,3 {x},90,3 {x + 4},130,14 {x - 8},240,52 {x},400,40 {x + 10},470,8", ribs=30),
            ink.GUT,
            shadow=14,
        )
    p.paint(
        ink.blob("200,260 380,190 560,250 620,450 610,740! 150,740! 150,450"),
        WOOL.dyed("#a89888", "#801c1c"),
        shadow=22,
    )
    who = ink.someone(31, "male", 50, cut="hat", weight=2, skin="#d8907c", beard="moustache", coat="#e0c880")
    head = ink.bust(
        p,
        who,
        385,
        150,
        185,
        ink.Mood(0.7, eyes=0.7, worry=-0.6, smile=1.1, gape=0.4, tilt=5),
        body=False,
        stuff=WAXY,
    )
    p.fill(ink.blob(head("-20,36 20,35 19,47 -19,48")).soft(5), opacity=0.9)
    pinpricks(p, head.point(-8, 43), head.point(8, 43), size=1.6)
    p.paint(ink.oval(385, 440, 165, 170).raised(times=0.3), ink.GUT, shadow=8)
    p.fill(ink.oval(385, 440, 150), "#100204")
    wheel = ink.oval(385, 440, 138)
    p.fill(wheel, "#585858")
    for angle in (-50, 130):
        p.add(
            ink.polygon(ink.Frame(385, 440, 1, angle)("0,0 160,-40 160,40")).soft(7) & wheel, "#fff0e0", 0.65
        )
    for radius in range(30, 138, 9):
        arc = [ink.Frame(385, 440, 1, radius * 7 + angle).point(radius, 0) for angle in range(0, 200, 20)]
        p.fill(ink.stroke(arc, 2 if radius % 2 else 4, 0), "#101010" if radius % 2 else "#700810", 0.6)
    p.paint(ink.oval(385, 440, 22), ink.METAL, shadow=4)
    p.paint(ink.drips(p, "270,540 385,595 500,540", 14, 130, 4), ink.GUT)
    p.paint(
        arm("205,290,50 110,450,42! 170,560,30", 140, 0.5, 0.4, 0.8)
        | arm("555,285,50 665,440,42! 620,560,30", 140, 0.5, 0.4, 0.8, True),
        RAW,
        shadow=10,
    )
    p.motes(520, 380, 160, "#ff4020", 90, 3)
    dusk(p, 600)


@ink.picture(MIXED)
def person_denise(p: ink.Picture) -> None:
    _aisle(p, (690, 330))
    p.defocus(3)
    p.pixels *= 0.55
    who = ink.someone(
        19, "female", 18, cut="ponytail", outfit="jacket", coat="#487068", has_earrings=True, skin="#b98259"
    )
    ghost(p, who, 310, 230, 250, ink.Mood(0.6, eyes=-0.35, worry=0.5, gaze=(-0.3, 0.7), tilt=-7))
    sign(p, ink.Frame(225, 475, 15, -4), "DENISE", 2.3)
    p.paint(ink.polygon("-20,620 900,570 900,740 -20,740").slab(4), ink.METAL.dyed("#303438"))
    p.shine(ink.polygon("470,615 640,605 680,650 480,665"), "#ff2010", 18, 0.7)
    p.lights.append(ink.Light(570, 640, 60, RED, 2, 200))
    p.paint(ink.oval(620, 570, 54, 26, -8), ink.FLESH)
    p.paint(arm("440,490,20 440,560,12! 500,548,4 560,530,4", 95, 0.5, 0.4), ink.SKIN.dyed("#b8c4d0"))
    p.paint(ink.limb("425,440,34 440,500,32"), WOOL.dyed("#384850"), shadow=4)
    p.shafts((570, 640), (600, 380), 26, RED, 0.4)
