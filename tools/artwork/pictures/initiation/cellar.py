"""The rite, and what comes of it."""

from artwork import ink
from artwork.ink.sitters import sitter
from artwork.ink.touches import WARM, arm, dusk, lit, pinpricks
from artwork.pictures.initiation.scenery import (
    BEGGING,
    CANDLE,
    FIRE,
    HUNG,
    MOON,
    NIGHT,
    PAPER,
    PROFILE,
    ROBE,
    STEEL,
    WEEPING,
    brazier,
    chapel,
    cloakroom,
    coat,
    flames,
    hung,
    manor,
    night,
    railings,
    shears,
)
from artwork.pictures.simulation.scenery import lawn

SALLOW = ink.someone(
    27,
    "male",
    66,
    cut="slicked",
    outfit="suit",
    coat="#5c2024",
    weight=-0.7,
    has_glasses=True,
    skin="#e4b48e",
)


def _rite(p: ink.Picture, x: float, tall: float, foot: float = 540) -> None:
    chapel(p, (x, 450))
    lit(p, (x - 240, 420), (x + 100, 200), back=FIRE)
    coat(p, ink.Frame(x, foot, tall / 100))


@ink.picture(CANDLE)
def place_cellar(p: ink.Picture) -> None:
    _rite(p, 400, 300)
    for x in (240.0, 560.0):
        brazier(p, x, 550, 90)
    lit(p, (400, 400), (400, 400), back=FIRE, power=0.9, z=60)
    for y, tall, spread in ((590, 170, 130), (660, 250, 210), (770, 360, 300)):
        for x in (400 - spread * 1.5, 400 - spread * 0.8, 400 + spread * 0.8, 400 + spread * 1.5):
            body = ink.figure(p, x, y, tall, ink.KNEEL, "robe", "hood", flip=x > 400, colour=ROBE)
            p.fill(ink.stroke([body.wrists[1], (400, 420)], 0.9, taper=False))


@ink.picture(CANDLE)
def scene_coat(p: ink.Picture) -> None:
    _rite(p, 390, 760, 830)
    p.paint(arm("392,330,2 388,250,4 392,190,5", 60, 0.5, 0.2, 1.9), ink.BONE.dyed("#889088"))
    p.fill(ink.strands(p, "330,400 450,400", "-100,740 900,740", 18, 0.8, 20))


@ink.picture(CANDLE)
def creature_coat(p: ink.Picture) -> None:
    chapel(p, (380, 470))
    lit(p, (620, 420), (300, 200), back=FIRE)
    coat(p, ink.Frame(270, 690, 6.2, 9), is_walking=True)
    ink.figure(p, 680, 690, 230, ink.RECOIL, "coat", flip=True)


@ink.picture(CANDLE)
def creature_offcut(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 20), 1.6)
    room.lamp((0.1, 1, 2.3), WARM, 1.7, 1.2)
    room.hall((-3, 3), 4, 5, "#706050", "#b8a488", ink.bricks(), ink.tiles(0.7))
    scrap = arm("170,400,30 270,330,19 350,440,14 450,460,10", 130, 1.1, 0.15, 1.7)
    head = ink.blob(ink.Frame(170, 345, 11, 25)(PROFILE)) - ink.polygon(
        "60,250 200,230 160,300 175,330 120,350 60,420"
    )
    p.fill((scrap | head).soft(1.2), opacity=0.95)
    p.fill(ink.strands(p, "150,380 160,430", "20,380 90,560", 12, 1, 14))
    lit(p, (420, 250), (900, 200))
    p.paint(ink.limb("720,-20,58 705,250,46 700,420,36"), ink.CLOTH.dyed("#384050"))
    p.paint(ink.blob("665,410 735,410 810,455 806,490! 660,492!"), ink.TAR, shadow=8)


@ink.picture(CANDLE)
def person_nell(p: ink.Picture) -> None:
    chapel(p, (660, 440))
    p.pixels *= 0.6
    p.fill(ink.strokes([f"{x},-10 {x},740" for x in range(40, 900, 76)], 7, taper=False))
    who = ink.someone(
        36, "female", 19, cut="long", outfit="rollneck", coat="#8c9088", skin="#dcab84", weight=-0.4
    )
    sitter(p, who, ink.Mood(0.6, eyes=-0.15, worry=0.7, smile=-0.4, gaze=(0.2, 0.5), tilt=-6))
    dusk(p, 620)
    for index, (x, y, _) in enumerate(ink.spline("150,560 330,620 520,570 650,450", step=27)):
        link = ink.oval(x, y, 21, 13 if index % 2 else 6, (330 - x) / 8)
        p.paint((link - ink.oval(x, y, 13, 5, (330 - x) / 8) if index % 2 else link).fused(), STEEL, shadow=2)


@ink.picture(CANDLE)
def person_sallow(p: ink.Picture) -> None:
    _rite(p, 640, 520, 600)
    head = sitter(p, SALLOW, ink.Mood(0.65, eyes=-0.15, worry=0.7, smile=0.5, tilt=5), 310, rim=FIRE)
    for side in (-1, 1):
        tape = head.body(f"{side * 14},77 {side * 20},92 {side * 19},135")
        p.paint(ink.stroke(tape, 2, taper=False).slab(), PAPER.dyed("#d8b850"), shadow=3)
        p.fill(
            ink.strokes([head.body(f"{side * 18.5},{y} {side * 20.5},{y}") for y in range(92, 135, 3)], 0.2)
        )
    dusk(p, 580)


@ink.picture(ink.BLOOD)
def creature_sallow(p: ink.Picture) -> None:
    chapel(p, (600, 440))
    sitter(p, SALLOW, ink.Mood(0.9, eyes=0.3, worry=0.9, smile=-0.3, tilt=-6), 290, rim=FIRE, drop=200)
    dusk(p, 620)
    shears(p, ink.Frame(570, 500, 4.2, -80), 15)
    p.paint(ink.hand(510, 770, 170, -70, 0.2, 0.6), ink.SKIN, shadow=5)


@ink.picture(CANDLE)
def scene_spindle(p: ink.Picture) -> None:
    chapel(p)
    p.defocus(4)
    brazier(p, 660, 640, 300)
    lit(p, (620, 320), (200, 200), back=FIRE)
    p.paint(ink.polygon("-20,590 760,590 860,740 -20,740").slab(4), ink.WOOD)
    p.fill(ink.strands(p, "330,300 350,480", "-20,300 60,-20 700,-20", 31, 0.9, 8))
    p.paint(ink.limb("372,620,3 364,550,26 358,520,12 322,200,11 318,160,24 312,110,4"), ink.BONE, shadow=6)
    p.paint(ink.limb("354,490,24 344,400,66 334,310,50 328,250,18", ribs=7), ink.HAIR, shadow=6)
    turns = [f"250,{y} 345,{y + p.rng.normal(12, 8)} 440,{y - 20}" for y in range(250, 510, 6)]
    p.add(ink.strokes(turns, 0.8) & ink.limb("354,490,22 344,400,62 334,310,46 328,250,16"), "#a08878", 0.35)


@ink.picture(CANDLE)
def scene_unravelling(p: ink.Picture) -> None:
    chapel(p, glow="#ffd8a0")
    p.defocus(4)
    p.fog("#b08858", 0.55)
    p.haze(400, 330, 300, WARM, 0.4)
    for index in range(15):
        angle = -110 + (index * 83) % 220
        far = 30 + index * 14
        x, y = ink.Frame(400, 400, 1, angle).point(0, -far)
        shape = ink.body(
            x, y, 80 + index * 11, BEGGING if index % 2 else ink.FLOAT, build=0.7, turn=angle
        ).whole
        p.fill(shape.soft(1), opacity=0.92)
        p.fill(ink.stroke([(400, 520), ((x + 400) / 2 + 20, (y + 470) / 2), (x, y)], 0.8, 0.5))


@ink.picture(ink.BLOOD)
def scene_ashes(p: ink.Picture) -> None:
    chapel(p)
    flames(p, 200, 600, 660, 640, 12)
    lit(p, (400, 620), (400, 300), FIRE, FIRE)
    coat(p, ink.Frame(390, 690, 6, -6))
    flames(p, 180, 620, 720, 300, 14)
    p.motes(400, 260, 300, FIRE, 300, 2.5)


@ink.picture(ink.DAWN)
def ending_weeping(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 330), fog="#181420")
    room.lamp((0, 2.5, 7), "#ffd8b8", 2, 4.5)
    room.hall((-4, 4), 5, 9, "#786068", "#d0b090", ink.tiles(0.8, 2.2, joint=0.04), ink.planks(0.25), 0.5)
    for right in (-3, -0.7, 1.6):
        room.wall(
            (right, right + 1.4), (0.7, 4), (9, 9), "#ffe0c0", ink.tiles(0.7, 0.82, joint=0.05), glow=1.2
        )
    p.shafts((400, 150), (400, 700), 40, WARM, 0.25)
    lit(p, (400, 200), (400, 200), back=WARM, power=0.6)
    for x, y, tall in ((520, 470, 170), (220, 500, 210), (660, 560, 270), (370, 610, 400)):
        for way, hair in ((-1, "bun"), (1, "short")):
            body = ink.figure(p, x + way * tall * 0.15, y, tall, ink.KNEEL, "jacket", hair, flip=way > 0)
            p.cast(body.whole, y, (x - 400) / 900, 0.35)


@ink.picture(ink.BLOOD)
def ending_clean_slate(p: ink.Picture) -> None:
    p.wash("#100408", "#701c10", "#c05820", bottom=470)
    flames(p, 170, 640, 360, 350, 40)
    p.wash("#d08040", "#502814", top=470, within=ink.rect(-20, 470, 1300, 740))
    manor(p, ink.Frame(400, 470, 0.95), "#ff9030")
    p.motes(400, 180, 300, FIRE, 260, 2)
    lit(p, (400, 300), (400, 300), FIRE, FIRE, 0.4)
    for index, x in enumerate((300, 520, 190, 640, 390, 110, 560, 250)):
        dress = ("dress", "bun") if index % 2 else ("jacket", "short")
        ink.figure(p, x, 530 + index * 22, 110 + index * 22, ink.STAND, *dress)


def _herald(p: ink.Picture, at: ink.Frame) -> None:
    lit(p, at.point(40, -60), at.point(-30, -90), MOON, MOON, 1.1)
    for x, y in ((28, -24), (-32, -20)):
        p.paint(ink.hand(*at.point(x, y), at.scale * 11, 92, 0.4, 0.1, 2.2), ink.BONE.dyed("#a8b0b0"))
    coat(p, at)
    p.fill(ink.blob(at("-3,-90 -4,-104 -2,-116 4,-120 9,-115 9,-104 7,-94! 3,-90")))
    pinpricks(p, at.point(3.4, -109), at.point(7.2, -108.4), size=1.8, colour=MOON)


@ink.picture(NIGHT)
def ending_lightened(p: ink.Picture) -> None:
    night(p, ground=560)
    p.haze(420, 600, 170, WARM, 0.5, 2)
    _herald(p, ink.Frame(480, 660, 5))
    railings(p, -10, 190, 330)
    lit(p, (400, 400), (0, 300))
    ink.figure(p, 240, 670, 270, ink.TORCH, "coat", flip=True, colour="#a89878")


@ink.picture(NIGHT)
def ending_midnight(p: ink.Picture) -> None:
    night(p, ground=580)
    p.shine(ink.oval(400, 190, 150), "#a8b8d0", 40, 0.6)
    _herald(p, ink.Frame(360, 590, 4.6))
    manor(p, ink.Frame(620, 590, 0.36))
    for x in range(60, 800, 105):
        p.fill(
            ink.polygon([(x - 16, 725), (x + 16, 725), (360 + (x - 360) * 0.2, 600)]).soft(2), opacity=0.85
        )


@ink.picture(NIGHT)
def ending_death(p: ink.Picture) -> None:
    night(p, ground=430)
    manor(p, ink.Frame(600, 430, 0.4))
    lit(p, (560, 250), (200, 250), MOON, MOON, 1.5)
    for x, y, size, name in ((140, 510, 52, "PIP"), (290, 480, 42, "TESS"), (690, 540, 54, "REX")):
        at = ink.Frame(x, y, size, p.rng.normal(0, 7))
        p.paint(ink.blob(at("-0.7,0! -0.7,-1.2 0,-1.7 0.7,-1.2 0.7,0!")).slab(4), ink.STONE, shadow=5)
        p.fill(p.lettering(name, *at.point(0, -0.9), size * 0.42, at.turn))
    p.paint(ink.limb("540,560,6 575,330,6") | ink.limb("552,326,6 598,334,6"), ink.WOOD.dyed("#a08060"))
    p.paint(
        ink.blob("130,650! 230,570 420,545 590,560 660,630! 400,680", 5),
        ink.STONE.dyed("#6c5848", "#302420"),
        shadow=10,
    )
    lawn(p, 0, 900, 720, 70)


@ink.picture(CANDLE)
def ending_madness(p: ink.Picture) -> None:
    room = cloakroom(p)
    for away in (11, 9, 7.4, 6, 4.8, 3.7, 1.3):
        hung(p, room, away, WEEPING if away > 5 else HUNG)
    lit(p, (620, 200), (0, 200))
    x, y = room.at(-2.5, 0, 2.3)
    body = ink.figure(p, x, y, 390, ink.STAND, "coat", "none", colour="#788088")
    ink.bust(
        p,
        ink.someone(4, "other", 35, cut="tousled"),
        body.head.x,
        body.head.y,
        62,
        ink.Mood(1, 0.9),
        body=False,
    )
    p.fill(ink.rect(x - 26, y - 280, x + 26, y - 240), "#f0d0c0")
    p.fill(p.lettering("32", x, y - 260, 30), "#401010")
