"""Beneath the town: the drains and the heart."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import WARM, dusk, lit, pinpricks, spirit
from artwork.pictures.simulation.scenery import MIXED, WHITE_MEAT, ghost, gullet


@ink.picture(ink.AMBER)
def place_drains(p: ink.Picture) -> None:
    p.glow(430, 380, 110, WARM, 1.2)
    gullet(
        p,
        430,
        380,
        (70, 96, 130, 176, 238, 320, 430, 560),
        squash=0.74,
        stuff=ink.GUT.dyed("#a84838", "#581418"),
    )
    for x, y in p.rng.normal((170, 330), (55, 80), (46, 2)):
        p.fill(ink.oval(x, y, 13, 9, -30).soft(1), "#180204", 0.8)
        p.add(ink.stroke([(x - 12, y + 1), (x - 5, y + 9), (x + 8, y + 6)], 1.5), "#e08860", 0.5)
    spirit(p, ink.body(450, 435, 150, ink.CROUCH, hair="helmet", flip=True).whole)
    pinpricks(p, (418, 358), size=5)
    p.water(470, "#a07060", 4, ink.blob("380,470! 500,470! 680,740! 180,740!", 6).soft(5))
    for x, y, size in ((590, 520, 34), (660, 590, 52), (190, 610, 60)):
        at = ink.Frame(x, y, size, p.rng.normal(0, 12))
        p.paint(
            ink.join(ink.limb(at(f"-0.55,{t},0.07 0.55,{t + 0.08},0.07")) for t in np.arange(-0.7, 0.7, 0.1)),
            WHITE_MEAT,
            shadow=8,
        )
        p.paint(
            ink.limb(at("-0.8,-0.8,0.12 0.8,-0.8,0.12")) | ink.limb(at("-0.8,0.8,0.12 0.8,0.8,0.12")),
            ink.BONE,
        )
        p.fill(ink.stroke([at.point(0, 0), (x * 0.5 + 215, y + 20), (430, 470)], 1.2), "#f0e0c8", 0.7)
    p.fill(ink.drips(p, "100,100 430,40 760,100", 16, 170, 3), "#100204")


@ink.picture(MIXED)
def person_pike(p: ink.Picture) -> None:
    gullet(p, 380, 350, (170, 240, 330, 450), "#ff9060", 0.8)
    who = ink.someone(
        36,
        "male",
        74,
        cut="shaved",
        beard="full",
        hair="#585450",
        outfit="scarf",
        coat="#383c44",
        weight=-0.5,
        skin="#dcab84",
    )
    head = ghost(p, who, 390, 330, 280, ink.Mood(0.5, eyes=-0.25, worry=-0.2, smile=0.2, tilt=-13))
    p.paint(
        ink.blob(head("-22,33! -19,17 0,8 19,17 22,33!"))
        | ink.limb(head("-26,35,1.4 0,32,2 26,35,1.4")).raised(50),
        ink.METAL.dyed("#586068"),
        shadow=8,
    )
    x, y = head.point(-2, 21)
    p.paint(ink.oval(x, y, 33), ink.METAL, shadow=3)
    p.shine(ink.oval(x, y, 23), WARM, 18)
    p.shafts((x, y), (860, 260), 16, WARM, 0.35)
    p.paint(ink.limb("90,700,52 150,600,36"), WOOL.dyed("#383c44"))
    p.paint(
        ink.limb("150,560,6 175,420,4") | ink.blob("162,420! 160,392! 178,398 197,395! 188,424!").slab(),
        ink.METAL.dyed("#ffffff"),
    )
    p.paint(ink.hand(135, 585, 120, -70, 0.1, 1.0), ink.SKIN.dyed("#a8b0b8"), shadow=4)
    p.paint(ink.limb("-40,720,70 380,700,70 860,690,80"), ink.GUT)
    dusk(p, 620)


def heart(p: ink.Picture, at: ink.Frame, stuff: ink.Stuff) -> None:
    """About 400 tall, round (0, 0)."""
    pipes = (
        "10,-80,44 20,-200,36 90,-250,32 130,-420,30",
        "-50,-70,40 -80,-190,28 -170,-400,24",
        "70,-60,34 150,-140,24 330,-260,18",
        "25,-200,18 -10,-420,14",
    )
    p.paint(ink.join(ink.limb(at(pipe), ribs=26 * at.scale) for pipe in pipes), stuff)
    muscle = ink.blob(at("-130,-70 -30,-110 100,-90 160,10 130,130 50,215 -50,150 -135,40"))
    p.paint(
        ink.join(
            [
                muscle.swell(ink.stroke(at("10,-100 -10,20 50,190"), 9), -18),
                ink.oval(*at.point(-110, -80), 62 * at.scale, 48 * at.scale, -40).raised(50 * at.scale),
            ],
            4,
        ),
        stuff,
        shadow=10,
    )
    for angle in (60, 95, 130):
        p.paint(
            ink.branches(p, at.point(10, -85), angle, 260 * at.scale, 7 * at.scale) & muscle,
            ink.TAR.dyed("#401030"),
        )


@ink.picture(ink.BLOOD)
def scene_heart(p: ink.Picture) -> None:
    p.haze(400, 320, 400, "#c03018")
    p.glow(400, 320, 220, "#ff9040", 0.7)
    threads = [
        ink.Frame(400, 320, 1, angle)(f"80,0 350,{p.rng.normal(0, 22)} 760,{p.rng.normal(0, 50)}")
        for angle in p.rng.uniform(0, 360, 170)
    ]
    p.fill(ink.strokes(threads[:110], 1.1), "#200206", 0.8)
    p.add(ink.strokes(threads[110:], 0.7), "#ffb070", 0.45)
    lit(p, (170, 430), (620, 180), power=1.4)
    heart(p, ink.Frame(400, 320, 1.05, -8), ink.FLESH.dyed("#b83830", "#601020"))
    p.lights.pop(0)
    p.glow(220, 590, 110, "#ff8040", 0.5)
    p.fill(ink.blob("-40,640! 200,650 330,680! 300,740! -40,740!", 4))
    ink.figure(p, 220, 660, 170, ink.REACH)


@ink.picture(ink.BLOOD)
def scene_valve(p: ink.Picture) -> None:
    p.glow(400, 330, 130, "#ffc070", 1.6)
    lit(p, (230, 520), (400, 330), back="#ffb060", power=1.2)
    for turn in (10, 130, 250):
        at = ink.Frame(400, 330, 1, turn)
        p.paint(
            ink.teeth(p, at("42,12 125,148 220,258"), 8, 44)
            | ink.teeth(p, at("220,-258 125,-148 42,-12"), 8, 44),
            ink.BONE,
        )
        p.paint(ink.blob(at("40,0! 125,-150 220,-260! 340,0 220,260! 125,150")).raised(times=0.6), ink.FLESH)
    gullet(p, 400, 330, (310, 410, 540), squash=0.95)
    p.lights = [ink.Light(400, 330, -100, WARM, 2)]
    p.shafts((400, 330), (380, 720), 22, WARM, 0.4)
    ink.figure(p, 380, 690, 220, ink.STAND, "coat")
