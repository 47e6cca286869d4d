"""Those who speak."""

from artwork import ink
from artwork.pictures.company.places import laboratory, pipe, visiting_rooms
from artwork.pictures.company.scenery import (
    COLD,
    NIGHT,
    PEACH,
    RED,
    SILVER,
    WARM,
    blank,
    corridor,
    desert,
    dusk,
    inside,
    lit,
    mirror,
    portrait,
    ranks,
)  # fmt: skip

CONTROL = ink.someone(
    21, "female", 68, cut="bun", hair="#a8a8a4", outfit="rollneck", coat="#2c343c", accent="#485460",
    weight=-0.7, skin="#d8b498", has_glasses=True,
)  # fmt: skip
SABLE = ink.someone(
    9, "female", 52, cut="braid", hair="#b0b0b0", outfit="jacket", coat="#283858", skin="#d8a888",
    has_glasses=True, weight=0.2,
)  # fmt: skip
_ADA = ink.someone(6, "female", 15, cut="curls", hair="#201814", skin="#a87050")


def airstrip(p: ink.Picture) -> None:
    desert(p, 470, "#c08878", "#141830", 520)
    p.fill(
        ink.oval(600, 410, 46)
        | ink.polygon("330,372 900,372 900,384 330,380")
        | ink.polygon("594,380 600,290 608,380")
    )
    p.fill(ink.strokes(["570,440 556,490", "630,440 644,490"], 6, taper=False))
    for x in (490, 710):
        p.fill(ink.oval(x, 385, 17))
        p.add(ink.oval(x, 385, 52), WARM, 0.1)
    for index in range(7):
        p.shine(ink.oval(520 + 300 * 0.7**index, 474 + 200 * 0.7**index, 7 * 0.8**index), COLD, 9)


@ink.picture(NIGHT)
def person_control(p: ink.Picture) -> None:
    p.wash("#081020", "#203858", "#081020")
    p.shine(ink.oval(580, 230, 130), "#486888", 30, 0.8)
    p.motes(580, 230, 120, "#ffffff", 260, 2)
    p.fill(ink.oval(580, 230, 150) - ink.oval(580, 230, 128))
    p.defocus(2)
    lit(p, (120, 380), (620, 200))
    portrait(p, CONTROL, 340, 250, 320, ink.Mood(0.4, worry=0.2, smile=-0.3))
    p.paint(ink.limb("215,255,34 200,330,15 232,410,16 275,425,31"), ink.TAR, shadow=8)
    p.paint(ink.limb("150,760,54 160,470,27"), ink.CLOTH.dyed(CONTROL.coat), shadow=8)
    p.paint(ink.hand(160, 475, 160, -66, 0.15, 0.6), ink.SKIN, shadow=6)
    dusk(p, 620)


@ink.picture(ink.DAWN)
def scene_airstrip(p: ink.Picture) -> None:
    airstrip(p)
    lit(p, (110, 300), (600, 400), back=WARM)
    for x in (90, 560):
        ink.figure(p, x, 620, 250, ink.STAND, "coat", "hat")
    portrait(p, CONTROL, 320, 210, 250, ink.STERN)
    p.paint(ink.limb("322,440,4 326,470,8 332,590,8"), ink.METAL.dyed("#e0b860"), shadow=6)
    p.paint(ink.hand(350, 700, 190, -98, 0.1, 0.8), ink.SKIN, shadow=10)
    dusk(p, 660)


@ink.picture(NIGHT)
def person_likeness(p: ink.Picture) -> None:
    ranks(p, 330, 330)
    p.defocus(2.5)
    p.pixels *= 0.55
    lit(p, (640, 520), (200, 120), WARM, "#a0f0ff", 1.4)
    p.paint(
        ink.limb("330,760,170 350,600,90 220,470,46 170,400,40", 4)
        | ink.limb("400,700,90 560,520,44 610,440,36", 4),
        SILVER,
    )
    for x, y, seed, age in ((160, 370, 4, 70), (620, 410, 12, 40)):
        who = ink.someone(seed, "male", age, cut="shaved", skin="#90a8c0", has_glasses=False)
        ink.bust(p, who, x, y, 150, ink.Mood(eyes=-1, gape=0.7, tilt=(x - 400) / 7), body=False, pale=0.7)
    p.paint(ink.limb("380,780,150 400,560,64 370,400,44 390,300,60", 4), SILVER, shadow=14)
    skull = blank(p, 390, 215, 310, 8)
    with inside(p, ink.blob("400,40 560,90 560,380 420,400 385,330 410,270 372,200 410,130", 5)):
        ink.bust(p, _ADA, 392, 215, 300, ink.Mood(eyes=1, smile=0.7, tilt=8), body=False)
    p.paint(ink.drips(p, "300,300 380,375 450,340", 12, 170, 4) - skull, SILVER)
    dusk(p, 640)


@ink.picture(NIGHT)
def person_veit(p: ink.Picture) -> None:
    laboratory(p, (620, 360))
    with mirror(p, ink.blob("540,130 660,100 730,200 720,420 600,440 545,320", 6)):
        ink.bust(p, _ADA, 635, 260, 130, ink.Mood(eyes=0.6, gaze=(-1, 0)), pale=0.6)
    p.defocus(2)
    lit(p, (110, 300), (640, 200))
    who = ink.someone(
        14, "male", 59, cut="balding", beard="full", hair="#a8a8a0", skin="#8c5c40", outfit="trench",
        coat="#c0c0b8", weight=-0.6, has_glasses=True,
    )  # fmt: skip
    portrait(p, who, 320, 240, 320, ink.Mood(0.5, worry=0.9, smile=0.25, tilt=-6), True)
    p.fill(ink.stroke("250,450 320,590! 390,450", 3, taper=False), "#283050")
    p.shine(ink.limb("296,600,7 350,586,10"), "#f0c820", 6, 0.8)
    dusk(p, 680)


def _office(p: ink.Picture) -> None:
    p.wash("#0c1414", "#182824", "#060808")
    for index in range(24):
        x, y = 70 + index % 6 * 120, 60 + index // 6 * 100
        screen = ink.rect(x, y, x + 104, y + 82)
        p.shine(screen, "#487868", 8, p.rng.uniform(0.3, 0.9))
        p.fill(ink.body(x + p.rng.uniform(20, 84), y + 78, p.rng.uniform(30, 70)).whole & screen, opacity=0.8)
    p.defocus(2.5)


@ink.picture(NIGHT)
def person_sable(p: ink.Picture) -> None:
    _office(p)
    lit(p, (130, 330), (640, 200), back="#80f0c0")
    portrait(p, SABLE, 360, 240, 320, ink.Mood(0.2, eyes=-0.2, worry=-0.3))
    p.paint(ink.rect(540, 520, 640, 660).raised(times=0.7), ink.METAL.dyed("#a8b0b0"), shadow=10)
    p.haze(590, 470, 50, "#c0c8c8", 0.4, 0.5)
    dusk(p, 640)


@ink.picture(NIGHT)
def scene_other_sable(p: ink.Picture) -> None:
    _office(p)
    lit(p, (400, 520), (400, 100), back="#80f0c0")
    for x in (220, 580):
        portrait(p, SABLE, x, 270, 270, ink.Mood(0.4, eyes=0.7, worry=0.5), x < 400)
    dusk(p, 600)


@ink.picture(ink.DAWN)
def person_lupe(p: ink.Picture) -> None:
    p.wash("#281820", "#70483c", "#181014")
    lit(p, (400, 200), (700, 300), power=0.9)
    for left, top, wide, tall in (
        (60, 90, 130, 200),
        (520, 70, 190, 260),
        (560, 380, 120, 150),
        (70, 340, 100, 130),
    ):
        p.shine(ink.rect(left - 3, top - 3, left + wide + 3, top + tall + 3), COLD, 12, 0.7)
        p.paint(ink.rect(left, top, left + wide, top + tall).slab(5), ink.WOOD)
        p.fill(
            ink.stroke([(left + 8, top + 60), (left + wide / 2, top - 26), (left + wide - 8, top + 60)], 1.5)
        )
    lit(p, (140, 200), (660, 220))
    who = ink.someone(
        27,
        "female",
        61,
        cut="ponytail",
        hair="#383034",
        skin="#b88058",
        outfit="scarf",
        coat="#387878",
        accent="#c05040",
        weight=0.8,
    )
    portrait(p, who, 350, 250, 310, ink.Mood(0.3, eyes=-0.3, worry=-0.2, smile=-0.4, gaze=(0.3, 0.7)))
    dusk(p, 600)


@ink.picture(PEACH)
def person_dunphy(p: ink.Picture) -> None:
    p.haze(400, 300, 500, "#885848")
    with mirror(p, ink.rect(450, 70, 760, 560), "#6890a8"):
        lit(p, (600, 100), (700, 300), COLD)
        husband = ink.someone(2, "male", 70, cut="balding", outfit="rollneck", coat="#d0d0c8", weight=0.7)
        portrait(p, husband, 600, 250, 200, ink.Mood(eyes=0.8, smile=1.4, gape=0.3, tilt=-12), pale=0.6)
    lit(p, (100, 200), (620, 250))
    who = ink.someone(
        33,
        "female",
        72,
        cut="curls",
        hair="#c8c8d0",
        outfit="scarf",
        accent="#a890b0",
        coat="#684068",
        skin="#e4b8a0",
        weight=0.6,
    )
    portrait(p, who, 280, 270, 300, ink.Mood(0.2, worry=-0.9, smile=-0.8, gaze=(0.8, 0)), True)
    dusk(p, 600)


@ink.picture(ink.ICE)
def person_fenn(p: ink.Picture) -> None:
    pipe(p, 430, 40)
    lit(p, (200, 200), (600, 200), "#b0e0d8", power=0.8)
    p.paint(ink.rect(-20, 170, 1300, 740).slab(30), ink.STONE.dyed("#404848"))
    with mirror(p, ink.blob("110,400 220,250 440,215 660,280 720,450 580,620 330,650 170,560", 6), "#488890"):
        lit(p, (200, 300), (640, 300), "#d0f0f0")
        who = ink.someone(19, "male", 31, cut="tousled", outfit="trench", coat="#485040", beard="stubble")
        portrait(p, who, 410, 390, 250, ink.Mood(0.6, worry=0.9, smile=0.6, tilt=10), pale=0.5)
        for radius in (40, 90, 160, 250):
            p.add(
                ink.oval(520, 480, radius, radius / 2) - ink.oval(520, 481, radius - 4, radius / 2 - 2),
                COLD,
                0.25,
            )


@ink.picture(PEACH)
def person_quill(p: ink.Picture) -> None:
    visiting_rooms(p, (640, 380))
    p.defocus(6)
    lit(p, (130, 240), (640, 200))
    who = ink.someone(
        17, "female", 24, cut="bob", hair="#38241c", outfit="scarf", coat="#50545c", accent="#d82030",
        skin="#ecc4a8", has_freckles=True,
    )  # fmt: skip
    portrait(p, who, 340, 250, 310)
    dusk(p, 600)


@ink.picture(ink.DAWN)
def person_wronged(p: ink.Picture) -> None:
    desert(p, 250, "#d08870", "#181430")
    room = ink.Room(p, (420, 250), 2.6, fog="#281c30")
    room.lamp((0, 3, 6), WARM, 1.6, 5)
    room.wall((-3, 3), (0, 0), (2, 11), "#70a8b0", ink.tiles(0.3))
    room.wall((-3, 3), (0, 2), (11, 11), "#70a8b0", ink.tiles(0.3))
    for side in (-3, 3):
        room.wall((side, side), (0, 2), (2, 11), "#70a8b0", ink.tiles(0.3))
    lit(p, (100, 100), (500, 240), back=WARM, power=0.4)
    p.cast(ink.body(380, 590, 330, ink.HUNCH, "coat").whole, 590, -0.6)
    ink.figure(p, 380, 590, 330, ink.HUNCH, "coat")
    p.fill(ink.stroke("400,390 510,590", 4, taper=False) | ink.polygon("478,590 540,578 552,600 482,612"))
    dusk(p, 640)


@ink.picture(PEACH)
def person_official(p: ink.Picture) -> None:
    corridor(p, (400, 330), "#a87060", "#603830", WARM, ink.plaster)
    for outline, x in (
        ("70,60 270,120 270,560 70,650", 170),
        ("290,120 510,120 510,560 290,560", 400),
        ("530,120 730,60 730,650 530,560", 630),
    ):
        with mirror(p, ink.polygon(outline), "#88b0c8"):
            p.fill(ink.body(x, 580, 410, ink.STAND, "coat", flip=x > 400).whole, "#101420")
            p.shine(ink.oval(x - 5, 196, 2) | ink.oval(x + 9, 196, 2), "#ffffff", 4)
    lit(p, (400, 700), (400, 200), RED, COLD, 0.3)
    p.fill(ink.rect(210, 670, 400, 740))
    ink.figure(p, 300, 675, 470, ink.FLOAT, "coat")
