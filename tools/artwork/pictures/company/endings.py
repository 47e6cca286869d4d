"""How it ends."""

import numpy as np

from artwork import ink
from artwork.pictures.company.drive import ahead
from artwork.pictures.company.people import SABLE, airstrip
from artwork.pictures.company.places import halcyon
from artwork.pictures.company.scenery import (
    AGENT,
    COLD,
    NIGHT,
    PEACH,
    RED,
    SILVER,
    WARM,
    backward,
    desert,
    dusk,
    flask,
    inside,
    lit,
    mirror,
    portrait,
    ranks,
    rear_view,
    van,
)  # fmt: skip


def _vault(p: ink.Picture, lamp: str) -> None:
    room = ink.Room(p, (400, 420), 1.1, fog="#040810", sight=14)
    room.lamp((0, 2.2, 4), lamp, 1.7, 2.2)
    room.hall((-2, 2), 14, 6, "#78a8c8", "#587890", ink.veined(1.2), ink.veined(), wet=0.6)
    p.fill(
        ink.strokes(
            [f"560,{y} 610,{y}" for y in range(0, 520, 34)] + ["560,-10 560,535", "610,-10 610,535"],
            3,
            taper=False,
        )
    )


@ink.picture(ink.ICE)
def ending_contained(p: ink.Picture) -> None:
    _vault(p, COLD)
    p.shafts((400, -80), (380, 640), 9, "#d0e8ff", 0.6)
    lit(p, (300, 150), (520, 300), "#d0e8ff")
    flask(p, 380, 630, 270)
    p.motes(390, 300, 260, "#ffffff", 200)
    dusk(p, 660)


@ink.picture(NIGHT)
def ending_goodnight(p: ink.Picture) -> None:
    _vault(p, "#ffb070")
    lit(p, (380, 600), (400, 300), "#ffb070")
    flask(p, 480, 630, 230)
    p.paint(ink.blob("405,520 480,490 555,515 575,640! 385,640!", 3), ink.CLOTH.dyed("#a05858"), shadow=8)
    ink.figure(p, 220, 650, 480, ink.KNEEL, "coat", "hood")
    p.shine(ink.blob("325,625! 340,600 366,600 381,625!"), "#ff7040", 26)
    p.shine(ink.rect(346, 625, 360, 650), WARM, 10, 0.7)


@ink.picture(ink.DAWN)
def ending_thirteen(p: ink.Picture) -> None:
    airstrip(p)
    lit(p, (100, 300), (560, 420), back=WARM, power=0.3)
    for index in range(11):
        ink.figure(
            p, 400 + index * 33, 520 + index * 7, 100 + index * 7, hair="hat" if index % 3 else "short"
        )
    lit(p, (90, 240), (560, 380), back=WARM)
    portrait(p, SABLE, 240, 270, 280, ink.Mood(0.3, smile=0.3, gaze=(0.8, 0)), True)
    dusk(p, 640)


@ink.picture(NIGHT)
def ending_passenger(p: ink.Picture) -> None:
    p.haze(400, 300, 460, "#384868")
    lit(p, (120, 260), (680, 200))
    head = portrait(p, AGENT, 390, 290, 480, ink.Mood(0.8, eyes=0.8, worry=0.8, tears=True))
    with inside(p, ink.polygon("395,-10 800,-10 800,600 395,600").soft(12)):
        ink.bust(p, AGENT, 390, 290, 480, ink.Mood(eyes=1, smile=1.5, gape=0.35), pale=0.7)
    p.paint(ink.oval(*head.point(8, 42.5), 30, 19), SILVER)
    p.paint(ink.drips(p, head("5,45 11,45"), 4, 170, 4), SILVER)
    dusk(p, 620)


@ink.picture(ink.AMBER)
def ending_one_of_us(p: ink.Picture) -> None:
    p.haze(400, 620, 520, "#e06020", 1.3)
    for x in range(20, 820, 46):
        tall = p.rng.uniform(140, 380)
        p.shine(
            ink.limb(
                [(x, 740, 34), (x + p.rng.normal(0, 24), 740 - tall / 2, 20), (x + 20, 740 - tall, 1)], 5
            ).soft(5),
            "#f08028",
            16,
            0.4,
        )
    with rear_view(p, 400, 260, 640):
        lit(p, (300, 520), (600, 100), "#ffb070")
        ink.bust(p, AGENT, 390, 220, 230, ink.Mood(1, eyes=1, worry=1, gape=1, tears=True))
        for x in (220, 570):
            p.paint(ink.hand(x, 370, 170, -90, 0.8, 0, flip=x > 400).slab(9), ink.SKIN, shadow=6)
    p.motes(400, 400, 420, WARM, 260, 1.8)


@ink.picture(ink.ICE)
def ending_seven_years(p: ink.Picture) -> None:
    p.haze(400, 360, 440, "#203850")
    lit(p, (300, 100), (600, 500), "#e0f0ff")
    for index in range(44):
        far, turn = 62 * np.sqrt(index), index * 137.5
        x, y, size = (
            400 + far * np.cos(np.radians(turn)),
            360 + far * np.sin(np.radians(turn)) * 0.85,
            p.rng.uniform(42, 84),
        )
        shard = ink.polygon(ink.Frame(x, y, size, p.rng.uniform(0, 360))("-1,-0.4 0.2,-0.6 1.3,0.1 -0.5,0.6"))
        p.paint(shard.slab(3), SILVER, shadow=7)
        with inside(p, shard):
            ink.eye(p, x, y, size * 0.32, look=((400 - x) / 500, 0), turn=p.rng.normal(0, 25))


@ink.picture(ink.DAWN)
def ending_repossessed(p: ink.Picture) -> None:
    desert(p, 360, "#a08088", "#141830", 520)
    lit(p, (100, 100), (520, 340), COLD, WARM, 0.5)
    for x, y, wide in ((520, 380, 30), (545, 410, 64), (580, 500, 150)):
        van(p, x, y, wide, RED)
    p.fill(ink.hand(560, 398, 40, -100, 0.9, 0))
    van(p, 170, 640, 240, "#a08050")
    p.fill(ink.branches(p, (150, 430), -20, 34, 1.6) | ink.branches(p, (150, 430), 170, 26, 1.6), "#d0e0f0")
    p.fill(ink.blob("-40,560 120,585 260,650 460,680 460,760! -40,760!", 5))
    p.haze(170, 400, 90, "#a8a0a8", 0.5, 0.6)
    ink.figure(p, 400, 660, 270, ink.HUNCH, "coat")
    dusk(p, 660)


@ink.picture(NIGHT)
def ending_objects_in_mirror(p: ink.Picture) -> None:
    ahead(p, 640)
    p.defocus(4)
    with mirror(p, ink.blob("100,190 400,130 680,160 720,360 660,560 360,580 120,520", 0.3)):
        lit(p, (400, 560), (400, 100), power=0.8)
        van(p, 410, 700, 500)
        lit(p, (440, 360), (600, 150), "#c0f0e0")
        ink.bust(p, AGENT, 500, 255, 130, ink.Mood(eyes=1, smile=1.4, gape=0.3), True, pale=0.4)
        p.fill(ink.rect(100, 500, 720, 580), opacity=0.7)
        p.shine(backward(p.lettering("CLOSER THAN THEY APPEAR", 400, 530, 32)), "#d0e0f0", 2, 0.8)


@ink.picture(ink.DAWN)
def ending_day_shift(p: ink.Picture) -> None:
    desert(p, 440, "#f0b088", "#383858", 400)
    halcyon(p, 130, 450, 360)
    p.glow(470, 430, 200, WARM, 0.8)
    p.fill(
        ink.rect(610, 270, 960, 530) | ink.oval(680, 548, 42) | ink.polygon("610,515 610,530 500,592 480,592")
    )
    p.fill(
        ink.strokes(["640,370 790,370", *(f"{x},370 {x},410" for x in range(646, 790, 13))], 2.4), "#e0c8a0"
    )
    lit(p, (100, 100), (470, 430), back=WARM, power=0.3)
    for x in range(170, 580, 58):
        p.cast(ink.body(x, 590, 190, ink.REACH, "robe").whole, 590, (x - 470) / 300)
        ink.figure(p, x, 590, 190, ink.REACH, "robe", "hood")
    p.shine(ink.rect(230, 325, 560, 398), COLD, 14, 0.6)
    p.paint(ink.blob("226,322! 564,322! 570,392 480,380 400,398 310,382 220,394", 2).slab(10), ink.BLACK)
    dusk(p, 660)


@ink.picture(PEACH)
def ending_keepsake(p: ink.Picture) -> None:
    p.haze(400, 340, 520, "#b88068")
    for index in range(6):
        x, y = 180 + index % 3 * 220, 190 + index // 3 * 310
        with mirror(p, ink.oval(x, y, 92, 122), "#88a8b8"):
            lit(p, (x - 200, y - 100), (x + 200, y))
            portrait(p, AGENT, x, y - 10, 140, ink.Mood(eyes=0.6, smile=1.3, gape=0.25, tilt=6), True)
        p.fill(ink.rect(x - 44, y + 112, x + 44, y + 146), "#f0e0c8")
        p.fill(p.lettering("NEW", x, y + 129, 24), "#903040")


@ink.picture(PEACH)
def ending_death(p: ink.Picture) -> None:
    p.haze(400, 330, 460, "#503030")
    with mirror(p, ink.rect(150, 80, 670, 560), "#88a8b8"):
        lit(p, (250, 100), (620, 200), COLD)
        portrait(p, AGENT, 430, 250, 190, ink.Mood(worry=0.6, smile=0.6, gaze=(-1, 0)), True, 0.6)
        p.paint(ink.rect(140, 460, 680, 570).slab(8), ink.CLOTH.dyed("#c8c0b0"), shadow=10)
        for x in (320, 520):
            p.paint(
                ink.blob([(x - 26, 430), (x + 26, 430), (x + 16, 474), (x - 16, 474)]), ink.BONE, shadow=5
            )
    p.fill(
        ink.strokes(
            ["130,740 130,450! 290,450! 290,740", "130,510 290,510", "130,570 290,570", "130,660 290,660"],
            11,
            taper=False,
        )
    )


@ink.picture(ink.VOID)
def ending_madness(p: ink.Picture) -> None:
    ranks(p, 400, 330, ink.REACH, "#9078c8")
    lit(p, (400, 700), (520, 330), back="#c0a0ff", power=0.3)
    ink.figure(p, 400, 700, 470, ink.REACH, "coat")
    p.add(
        ink.strokes([f"{x},-10 {x},{y}" for x, y in ((526, 210), (350, 460), (410, 240))], 1, taper=False),
        "#e0d0ff",
        0.5,
    )
