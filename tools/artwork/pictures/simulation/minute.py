"""The Last Minute, where the town runs out."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW, WAXY, WOOL
from artwork.ink.touches import BLUE, WARM, dusk, lit, meat, pinpricks
from artwork.pictures.simulation.scenery import WHITE_MEAT, roots

_PAPER = ink.Palette("#060406 #502028 #a88078 #dcd8cc #ffffff", 0.2)


def _graph_paper(p: ink.Picture, vanish: tuple[float, float]) -> ink.Room:
    room = ink.Room(p, vanish, fog="#d8d8d0", sight=40)
    p.wash("#a0a4a4", "#dcdcd4", bottom=vanish[1])
    room.wall((-90, 90), (0, 0), (0, 200), "#dcdcd4", None, glow=1)
    lines = [[room.at(right, up, 1), room.at(right, up, 60)] for right in range(-24, 25) for up in (0, 7)]
    lines += [[room.at(-30, up, away), room.at(30, up, away)] for away in range(2, 28) for up in (0, 7)]
    p.fill(ink.strokes(lines, 0.6, 0, False), "#487898", 0.45)
    p.fill(ink.oval(*vanish, 900, 36).soft(16), "#dcdcd4")
    return room


@ink.picture(_PAPER)
def place_minute(p: ink.Picture) -> None:
    room = _graph_paper(p, (410, 380))
    p.glow(*room.at(-1.6, 1.2, 16), 70, "#ffb030", 0.5)
    p.fill(room.pane((-2.3, -0.9), (0, 2.9), (16, 16)), "#805010")
    p.shine(room.pane((-2.2, -1), (0, 2.8), (16, 16)), "#ffd060", 5, 0.7)
    p.fill(room.pane((0.9, 2.3), (0, 2.9), (16, 16)))
    off = np.hypot((p.x - 410) / 400, (p.y - 370) / 310) + p.noise(150) * 0.07
    p.tint(ink.Shape(0, 0, ((off - 0.55) * 2.6).clip(0, 1)), "#c04838")
    for angle in range(0, 360, 24):
        p.fill(
            ink.branches(p, ink.Frame(410, 370, 1, angle).point(480, 0), angle + 180, 300, 7), "#601014", 0.8
        )
    p.lights = [ink.Light(410, 370, 50, "#fff0e0", 1.3, 380)]
    p.paint(ink.Shape(0, 0, ((off - 0.98) * 90).clip(0, 1)).slab(12), ink.GUT, shadow=10)
    p.cast(ink.figure(p, 400, 590, 170, ink.WALK, "coat").whole, 590, 0.1, 0.6, 0.6)


@ink.picture(_PAPER)
def creature_understudy(p: ink.Picture) -> None:
    _graph_paper(p, (560, 430))
    lit(p, (300, 620), (600, 100), "#fff4e8", "#ffffff", 1.0, 170)
    who = ink.someone(
        10, "", 30, cut="swept", outfit="trench", coat="#3c4048", has_badge=True, skin="#cd9a70"
    )
    p.paint(ink.torso(360, 220, 270, 0.92), WOOL.dyed("#3c4048"))
    head = ink.bust(p, who, 360, 220, 270, ink.Mood(smile=0.95, gape=0.25, tilt=4), flip=True)
    p.fill(ink.blob(head("-30,30 0,0 30,30 24,53 0,54 -24,53")).soft(9) & head.shape, opacity=0.98)
    pinpricks(p, head.point(-8, 42.5), head.point(8, 42.5), size=1.8, colour="#ffffff")
    p.fill(
        ink.strokes(
            ["560,88 560,350", "545,88 575,88", "545,350 575,350", "150,220 240,220", "480,220 660,220"],
            0.9,
            taper=False,
        ),
        "#b02020",
    )
    p.fill(p.lettering("better", 620, 190, 26, -6), "#b02020")
    p.paint(ink.limb("500,480,42 580,600,42 560,610,44"), WOOL.dyed("#3c4048"))
    p.paint(ink.hand(560, 610, 170, -20, 0.5, 0.1), ink.SKIN.dyed("#cd9a70"), shadow=6)
    dusk(p, 620)


@ink.picture(ink.BLOOD)
def scene_thread(p: ink.Picture) -> None:
    meat(p, 380, 340, "#c03820", 460)
    lit(p, (160, 200), (420, 300), back=BLUE, power=1.3)
    gap = ink.polygon(
        "330,-20 380,110 340,190 400,270 370,390 470,450 450,560 560,620 540,740 1300,740 1300,-20", 7
    )
    p.paint(gap.moved(-26, 4).slab(9), ink.GUT, shadow=14)
    p.fill(gap)
    ink.stars(p, 300, gap)
    p.paint(ink.strands(p, "335,0 375,110 345,190", "520,-20 760,-20", 9, 3, 50), ink.FLESH)
    p.glow(690, 180, 50, BLUE, 0.4)
    p.shine(ink.stroke("-20,640 230,470 400,350 690,180", 3, 0), "#ff3018", 8)
    sleeve = WOOL.dyed("#384050")
    p.paint(ink.limb("-40,440,56 130,420,42") | ink.limb("120,780,64 150,640,48"), sleeve, shadow=12)
    for x, y, angle, flip in ((190, 410, -5, False), (165, 590, -78, True)):
        p.paint(ink.hand(x, y, 190, angle, 0.15, 0.95, flip=flip), ink.SKIN, shadow=8)
    p.shine(ink.stroke("250,456 400,350 690,180", 2.4, 0), "#ff3018", 5, 0.7)


@ink.picture(ink.DAWN)
def scene_morning(p: ink.Picture) -> None:
    room = _graph_paper(p, (400, 400))
    p.pixels *= 0.5 * np.exp(-((p.x - 430) ** 2 + (p.y - 430) ** 2) / 70000)
    gap = room.pane((-0.55, 0.55), (0, 2.4), (4.2, 4.2))
    p.fill(room.pane((-0.65, 0.65), (0, 2.5), (4.2, 4.2)), "#403028")
    p.wash("#a8d0f0", "#fff8d0", "#fff0b0", "#88b040", top=260, bottom=620, within=gap)
    p.fill(ink.branches(p, (470, 520), -110, 230, 6) & gap, "#587030", 0.7)
    p.add(ink.polygon("400,621 482,621 640,740 300,740").soft(3), "#ffd080", 0.7)
    room.lamp((1, 1.5, 3), WARM, 0.9, 1.5)
    room.face(
        [(-0.55, 0, 4.2), (0.05, 0, 3.5), (0.05, 2.4, 3.5), (-0.55, 2.4, 4.2)],
        "#486888",
        ink.tiles(0.46, 0.8, joint=0.05),
    )
    p.shafts((440, 330), (600, 720), 30, "#ffd890", 0.45)
    p.glow(450, 400, 130, "#ffd890", 0.55)
    lit(p, (470, 400), (470, 400), power=1.2, z=90)
    p.paint(
        ink.join(
            ink.limb(f"414,{y},5 396,{y - 3},5 380,{y + 4},3.5") for y in (380, 392, 404, 416, 428, 440)
        ),
        RAW,
    )
    p.fill(ink.stroke("330,622 300,650 320,680 250,720", 6, 2), "#700c10")
    p.motes(480, 480, 200, WARM)


@ink.picture(_PAPER)
def creature_coroner(p: ink.Picture) -> None:
    _graph_paper(p, (400, 560))
    p.pixels *= np.exp(-((p.x - 400) ** 2 + (p.y - 300) ** 2) / 90000) * 0.8
    p.add(ink.oval(130, 680, 130, 26).soft(14), "#d8d0c8", 0.6)
    lit(p, (190, 560), (700, 120), "#fff4e8", "#ffffff", 1.25, 130)
    p.paint(
        ink.blob("330,200 470,200 580,330 680,560 800,740! 230,740! 150,540 230,330"),
        ink.CLOTH.dyed("#380a10"),
    )
    p.paint(ink.blob("400,300! 500,390 570,540 500,640 300,640 230,540 300,390"), RAW, shadow=14)
    for seed, (x, y) in enumerate(
        ((400, 390), (335, 455), (465, 450), (400, 490), (300, 550), (500, 545), (365, 580), (440, 585))
    ):
        juror = ink.someone(seed, "", 50, cut="shaved", skin="#cf9480")
        ink.bust(
            p,
            juror,
            x,
            y,
            84,
            ink.Mood(0.8, eyes=-1, worry=1, gape=1, tilt=p.rng.normal(0, 22)),
            body=False,
            stuff=WAXY,
        )
    p.fill(ink.oval(400, 175, 72, 115))
    p.paint(ink.strands(p, "360,230 440,230", "340,340 460,340", 14, 2.4, 0), ink.GUT)
    curls = [
        ink.limb(ink.Frame(400, 0, flip=flip)(f"{58 + min(y, 200) * 0.05},{y},12 {84 + y * 0.16},{y + 6},13"))
        for y in range(110, 350, 23)
        for flip in (False, True)
    ]
    p.paint(
        ink.join([ink.limb("325,115,24 360,72,28 440,72,28 475,115,24", ribs=16), *curls]),
        ink.BONE.dyed("#c8c0b0"),
        shadow=8,
    )
    p.paint(
        ink.hand(190, 400, 170, -118, 0.8, 0.2, 1.4) | ink.hand(620, 380, 150, -70, 0.1, 1.0, flip=True),
        RAW.dyed("#907068"),
        shadow=6,
    )
    p.paint(ink.limb("590,310,6 700,170,6") | ink.limb("665,140,24 735,195,24").raised(10), ink.WOOD)
    ink.figure(p, 110, 690, 130, ink.STAND, "coat")


@ink.picture(_PAPER)
def creature_colleagues(p: ink.Picture) -> None:
    _graph_paper(p, (400, 460))
    p.pixels *= 0.4
    lit(p, (390, 520), (700, 100), WARM, "#ffffff", 1.5, 190)
    p.paint(
        ink.blob("90,400 180,230 400,160 620,220 720,400 700,740! 100,740!"), WOOL.dyed("#787888", "#884848")
    )
    crowd = (
        (330, 150, 105, -8),
        (480, 155, 105, 12),
        (190, 235, 120, -22),
        (620, 245, 120, 24),
        (400, 275, 140, 3),
        (255, 365, 130, -14),
        (550, 370, 130, 15),
    )
    for seed, (x, y, tall, tilt) in enumerate(crowd):
        who = ink.someone(
            seed + 50,
            ("male", "female")[seed % 2],
            30 + seed * 4,
            cut=("parted", "bob", "balding", "swept")[seed % 4],
        )
        roots(p, x * 0.9 + 40, y + tall * 1.05, tall * 0.6, tall * 0.7, ink.GUT, 7)
        head = ink.bust(
            p,
            who,
            x,
            y,
            tall,
            ink.Mood(1, eyes=1, smile=1.4, gape=0.4, tilt=tilt),
            x < 400,
            body=False,
            stuff=WAXY,
        )
        p.paint(
            ink.polygon(head("-11,20 2,-10 11,20")),
            ink.BONE.dyed(("#d03030", "#e0b030", "#4078c0")[seed % 3]),
        )
    p.paint(ink.blob("290,560! 400,545 510,560! 510,640! 400,660 290,640!").slab(12), ink.FLESH, shadow=12)
    p.paint(ink.oval(400, 562, 112, 24) | ink.drips(p, "295,570 400,584 505,570", 12, 40, 4), WHITE_MEAT)
    for x in range(330, 480, 35):
        p.paint(ink.limb(f"{x},562,6 {x + 2},535,7 {x},510,5"), RAW)
        pinpricks(p, (x, 495), size=5, colour="#ffa040")
    for x, y, angle in ((215, 600, 10), (235, 680, -20), (585, 600, 170), (565, 680, 200)):
        p.paint(ink.hand(x, y, 100, angle, flip=x > 400), RAW, shadow=4)
    dusk(p, 620)


def _nose(at: ink.Frame) -> ink.Shape:
    """In profile, 2 tall, on a surface at x = 0."""
    return ink.blob(at("0,-1! 0.3,-0.4 0.85,0.45 0.7,0.8 0.3,0.85 0,1! -0.3,0.5")).swell(
        ink.oval(*at.point(0.35, 0.72), at.scale * 0.2, at.scale * 0.09), -at.scale, 1
    )


@ink.picture(_PAPER)
def place_offcuts(p: ink.Picture) -> None:
    room = _graph_paper(p, (400, 300))
    p.pixels *= 0.04 + 0.9 * np.exp(-((p.x - 420) ** 2 + 2 * (p.y - 330) ** 2) / 90000)
    p.fill(
        ink.body(450, 318, 250, ink.HUNCH, dress="coat", hair="none", build=1.6).whole.soft(4), opacity=0.55
    )
    attempts = (
        (
            "-0.3,0,0.02 -0.3,-0.5,0.05 -0.4,-1.3,0.05",
            "0.3,0,0.02 0.38,-0.3,0.05! 0.3,-0.55,0.05",
            "-0.3,-0.55,0.07 0.3,-0.55,0.07",
            "0,0.05,0.02 -0.1,-0.55,0.04 -0.15,-1.3,0.04",
            "-0.42,-1.3,0.05 -0.13,-1.32,0.05",
            "-0.35,-1,0.1 -0.16,-1,0.1",
        ),
        (
            "-0.7,-0.8,0.05 0,-0.74,0.1 0.7,-0.85,0.05",
            "-0.6,-0.8,0.06 -0.72,-0.4,0.04! -0.55,0,0.02",
            "0.6,-0.8,0.06 0.75,-0.45,0.04! 0.6,0,0.02",
            "0.1,-0.7,0.05 0.15,-0.3,0.01",
        ),
        (
            "-0.25,0,0.03 0,-0.1,0.05 0.25,0,0.03",
            "0,0,0.04 0.08,-0.9,0.03 -0.05,-1.6,0.04",
            "-0.05,-1.85,0.1 -0.05,-1.6,0.24",
        ),
    )
    noses = ((-0.08, -1), (0.72, -0.82), (0.14, -1.66))
    scattered = [(p.rng.uniform(-0.6, 0.7) * away, away) for away in np.linspace(30, 7, 20)]
    for index, (right, away) in enumerate([*scattered, (-0.3, 5.5), (1.3, 3.6), (0.9, 4.6), (-0.55, 1.9)]):
        at, kind = (
            ink.Frame(*room.at(right, 0, away), room.metre(away), p.rng.normal(0, 6), right > 0),
            (index + 1) % 3,
        )
        lit(p, (400, 200), (700, 300), "#fff4e8", power=1.1, z=130)
        nose = _nose(ink.Frame(*at.point(*noses[kind]), at.scale * 0.2, flip=at.flip))
        thing = ink.join([*(ink.limb(at(part)) for part in attempts[kind]), nose.raised(at.scale * 0.1)], 2)
        p.cast(thing, at.y, (at.x - 400) / 500, 0.3, 0.45)
        p.paint(thing, RAW, min(1, 9 / away))
