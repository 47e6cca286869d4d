"""The pier."""

import math

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW, WAXY, WOOL
from artwork.ink.touches import WARM, dusk, lit, meat, pinpricks
from artwork.pictures.simulation.scenery import MIXED, WHITE_MEAT, ghost
from artwork.pictures.simulation.shore import BRINE, sea


def _deck(p: ink.Picture, vanish: tuple[float, float], eye: float = 1.5) -> ink.Room:
    """Planks and strings of bulbs, running out to sea."""
    sea(p, vanish[1], None, 790)
    p.pixels *= 0.5
    room = ink.Room(p, vanish, eye, fog="#501810", sight=60)
    for away in (2.5, 9, 18):
        room.lamp((0, 2.6, away), WARM, 1.3, 3)
    room.wall((-3, 3), (0, 0), (0, 90), "#a06848", ink.planks(0.25), wet=0.3)
    for side in (-3, 3):
        p.fill(
            ink.strokes(
                ([room.at(side, 0, away), room.at(side, 1, away)] for away in np.arange(2, 40, 0.5)),
                1.6,
                taper=False,
            )
        )
        p.fill(ink.stroke([(*room.at(side, 1, away), 14 / away) for away in (2, 5, 12, 40)], taper=False))
        for away in np.arange(3, 40, 1.0):
            pinpricks(p, room.at(side, 3.2 - abs(math.sin(away * 0.6)) * 0.6, away), size=0.6 + 20 / away)
    return room


@ink.picture(BRINE)
def place_pier(p: ink.Picture) -> None:
    sea(p, 400, (560, 500, 230), 800)
    p.pixels *= 0.75
    room = ink.Room(p, (760, 400), 5, fog="#702818", sight=260)
    room.lamp((-14, 14, 40), WARM, 1, 14)
    dome = ink.Frame(*room.at(-14, 9, 52), 12)
    p.glow(*dome.point(0, -4), 90, "#ffa050", 0.7)
    p.fill(ink.blob(dome(ink.mirrored("0,-13 0.4,-10! 3,-8 3.4,-5! 6,-4.6! 6,0! 0,0"))))
    p.shine(
        ink.polygons(dome(f"{x},-1 {x},-3.4 {x + 0.9},-3.4 {x + 0.9},-1") for x in np.arange(-5, 5, 1.5)),
        "#ffc060",
        4,
    )
    for away in (54, 46, 39, 33, 28, 23.5, 19.5, 16, 13):
        for right in (-17, -12):
            at = ink.Frame(*room.at(right, 0, away), room.metre(away))
            lit(p, at.point(4, -3), at.point(3, -6), power=0.9, z=90)
            shin = at("0,-9,0.5 0.7,-6,0.3 0.9,-5.4,0.42! 0.2,-3.6,0.38 0,-0.6,0.15! 1.2,0,0.13")
            p.paint(ink.limb(shin), RAW.dyed("#805048" if right > -15 else "#382020"))
    room.box((-17.5, -11.5), (8.8, 9.5), (6, 58), "#402018", ink.planks())
    for away in np.arange(11, 56, 1.0):
        p.fill(ink.stroke([room.at(-11.5, 9.5, away), room.at(-11.5, 10.4, away)], 24 / away, taper=False))
        pinpricks(p, room.at(-11.5, 11.4 - abs(math.sin(away * 0.5)) * 0.7, away), size=55 / away)
    dusk(p, 620)


@ink.picture(ink.AMBER)
def creature_sailor(p: ink.Picture) -> None:
    _deck(p, (720, 430))
    p.defocus(2)
    case = ink.rect(130, 50, 630, 740)
    p.fill(case, "#100406", 0.8)
    p.haze(380, 300, 240, "#902814", 0.7, within=case)
    lit(p, (260, 560), (600, 100), power=1.4)
    p.paint(ink.torso(380, 240, 270), WOOL.dyed("#283858"))
    who = ink.someone(
        18,
        "male",
        45,
        cut="cropped",
        weight=1.2,
        outfit="rollneck",
        coat="#283858",
        accent="#283858",
        skin="#e4a48e",
    )
    head = ink.bust(
        p,
        who,
        380,
        240,
        270,
        ink.Mood(0.8, eyes=0.9, worry=1.3, smile=1.3, gape=1.1, tilt=13, tears=True),
        stuff=WAXY,
    )
    p.paint(ink.blob(head("-19,28! -25,16 0,9 25,16 19,28! 0,25")), WOOL.dyed("#ffffff"), shadow=5)
    p.fill(ink.stroke(head("-19,28 0,25 19,28"), 2.2, taper=False), "#10141c")
    p.fill(ink.strokes([head("-9.5,59 -9,68 -7,75"), head("9.5,59 9,68 7,75")], 0.5), "#280408")
    p.paint(ink.blob("290,520 380,490 470,520 480,660 380,700 280,660", 6).raised(times=0.2), ink.GUT)
    p.paint(
        ink.join(
            ink.limb(f"{380 + side * 12},{y},5 {380 + side * 70},{y - 10},8 {380 + side * 135},{y + 16},4")
            for y in range(525, 680, 34)
            for side in (-1, 1)
        ),
        ink.BONE,
        shadow=4,
    )
    p.add(ink.polygons(["140,420 380,50 440,50 140,510", "480,740 630,480 630,510 500,740"]), WARM, 0.08)
    p.paint(ink.limb("130,740,13 130,50,13! 630,50,13! 630,740,13"), ink.WOOD)
    dusk(p, 620)


@ink.picture(ink.AMBER)
def creature_grabber(p: ink.Picture) -> None:
    _deck(p, (460, 150), 2.2)
    lit(p, (300, 200), (420, 520), power=1.4, z=200)
    left, right = "440,290 340,370 220,520 150,740", "640,740 610,520 530,370 440,290"
    p.fill(ink.blob(f"{left}! {right}!"), "#080103")
    p.haze(410, 640, 130, "#801410", 0.8)
    for edge, lean in ((left, -1), (right, 1)):
        p.paint(ink.teeth(p, ink.points(edge)[::-1], 13, 130), ink.BONE, shadow=5)
        p.paint(ink.limb([(x, y, (y - 250) / 14) for x, y, _ in ink.points(edge)], 3), ink.GUT)
        for x, y, _ in sorted(ink.spline(edge, step=46).tolist(), key=lambda row: row[1]):
            at = ink.Frame(x + lean * 14, y, (y - 200) / 300, lean * p.rng.uniform(25, 70))
            p.paint(
                ink.polygon(at("-16,0 -16,-110 -6,-92 2,-135 9,-100 16,-118 16,0")).slab(),
                ink.WOOD.dyed("#a87850", "#603820"),
                shadow=6,
            )
    p.paint(ink.strands(p, "320,420 240,520", "560,440 610,560", 5, 1.6, 50), WHITE_MEAT)
    p.lights.pop(0)
    ink.figure(p, 455, 275, 150, ink.RECOIL, "coat")


@ink.picture(MIXED)
def person_zora(p: ink.Picture) -> None:
    meat(p, 380, 260, "#701838")
    who = ink.someone(
        12, "female", 57, cut="waves", outfit="scarf", coat="#504068", has_earrings=True, skin="#b98259"
    )
    ghost(p, who, 380, 230, 250, ink.Mood(0.6, eyes=-0.4, worry=0.3, smile=-0.2, tilt=7))
    for flip in (False, True):
        drape = ink.Frame(380, 0, flip=flip)("20,-20! 480,-20! 480,740! 300,740! 330,430! 230,220")
        p.paint(ink.blob(drape).raised(times=0.4), ink.CLOTH.dyed("#902030"), shadow=14)
    p.paint(ink.rect(-20, 600, 900, 740).slab(8), WOOL.dyed("#281830"))
    for turn in range(-39, 40, 13):
        at = ink.Frame(*ink.Frame(380, 760, 1, turn).point(0, -230), 1, turn)
        p.paint(ink.polygon(at("-36,-58 36,-58 36,58 -36,58")).slab(), ink.BONE.dyed("#ffffff"), shadow=4)
        p.fill(ink.polygon(at("-28,-50 28,-50 28,40 -28,40")), "#701418")
        p.fill(ink.body(*at.point(-4, -44), 78, turn=turn + 180).whole)
    p.paint(ink.hand(440, 670, 130, -140, 0.4, 0.2, flip=True), ink.SKIN.dyed("#a8b0b8"), shadow=5)
    dusk(p, 620)
