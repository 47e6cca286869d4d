"""The places, and what walks about in them."""

import numpy as np

from artwork import ink
from artwork.pictures.company.scenery import (
    AGENT,
    COLD,
    CRUST,
    NIGHT,
    PEACH,
    RED,
    SILVER,
    WARM,
    corridor,
    desert,
    dusk,
    glare,
    inside,
    lit,
    mirror,
    portrait,
    ranks,
    van,
)  # fmt: skip


def halcyon(p: ink.Picture, x: float, y: float, wide: float) -> None:
    at = ink.Frame(x, y, wide / 100)
    p.shafts(at.point(0, -18), (x, -200), 5, COLD, 0.7)
    lit(p, at.point(-30, 10), at.point(40, -40), power=1.1)
    p.paint(
        ink.polygon(at("-50,0 -50,-16 -46,-20 46,-20 50,-16 50,0")).slab(wide / 40), ink.BONE.dyed("#c0c4c8")
    )
    for left in range(-45, 45, 6):
        pane = ink.polygon(at(f"{left},-13 {left + 5},-13 {left + 5},-3 {left},-3"))
        p.fill(pane, "#ffd0a0" if left == -3 else "#78a0c8")
        p.fill(ink.body(*at.point(left + 2.5, -3), wide * 0.08).whole & pane, opacity=0.8)
        p.paint(ink.polygon(at(f"{left},-21 {left + 4},-22 {left + 5},-26 {left + 1},-25")).slab(), SILVER)


def visiting_rooms(p: ink.Picture, vanish: tuple[float, float] = (430, 350)) -> None:
    room = corridor(p, vanish, "#d8a088", "#905848", WARM, ink.plaster)
    for side in (-2.19, 2.19):
        for away in (15, 11.5, 8.5, 5.8, 3.4):
            pane = room.pane((side, side), (0.5, 2.5), (away, away + 1.7))
            p.fill(pane, "#78a0b8", 0.9)
            hair = "bun" if away in (5.8, 11.5) else "short"
            size = room.metre(away + 0.8) * 1.75
            guest = ink.body(*room.at(side, 0.4, away + 0.8), size, ink.REACH, "dress", hair, flip=side > 0)
            p.fill(guest.whole & pane, "#101420")
            glare(p, pane, 0.15)


def laboratory(p: ink.Picture, vanish: tuple[float, float] = (420, 340)) -> ink.Room:
    room = corridor(p, vanish, "#88a0a0", "#485858", "#c8f0f0", ink.tiles(0.3))
    for away in (10, 7, 4):
        room.box((-2.2, -1.2), (0, 0.9), (away, away + 2), "#a0a8a0", None)
    lit(p, (420, 100), (420, 340), "#c8f0f0", power=1.1)
    return room


def pipe(p: ink.Picture, x: float, y: float) -> None:
    p.haze(x, y, 330, "#48a0a0", 1.1)
    lit(p, (x - 60, y + 120), (x, y), "#b0e0d8", "#60e0d0", 0.7)
    for radius in (70, 92, 122, 165, 225, 310, 430):
        p.paint(
            (ink.oval(x, y, radius * 1.2) - ink.oval(x, y, radius)).fused(),
            ink.STONE.dyed("#485858"),
            shadow=9,
        )
        roof = [(x + radius * np.cos(turn), y - radius * np.sin(turn)) for turn in np.linspace(0.6, 2.5, 7)]
        p.paint(ink.drips(p, roof, 16, radius / 3.5, radius / 90), CRUST)


@ink.picture(ink.DAWN)
def place_motel(p: ink.Picture) -> None:
    desert(p, 450, "#d08870", "#181430", 560)
    halcyon(p, 620, 456, 130)
    p.fill(ink.polygon("-20,400 60,385 400,430 400,450 380,450 380,560 -20,660"))
    for index in range(5):
        left, size = 380 - 400 * 0.72**index, 0.78**index
        p.shine(
            ink.rect(left + 40, 490 - 30 * size, left + 40 + 40 * size, 490 + 50 * size), "#e09850", 8, 0.6
        )
    p.fill(ink.rect(262, 250, 276, 440) | ink.polygon("110,95 440,70 425,270 125,255"))
    p.shine(p.lettering("LAST", 272, 135, 76, -3), "#ff5060", 14)
    p.shine(p.lettering("CHAN E", 274, 212, 70, -1), "#ff5060", 14)
    lit(p, (270, 170), (560, 440), RED, WARM, 0.6)
    ink.figure(p, 530, 650, 220, ink.REACH, "coat")
    p.fill(ink.strokes(["590,330 640,326", "596,322 606,323", "626,319 638,320"], 4))
    p.shine(ink.oval(616, 333, 2.5), "#70ffb0", 6)
    dusk(p, 640)


@ink.picture(NIGHT)
def place_yard(p: ink.Picture) -> None:
    desert(p, 400)
    halcyon(p, 410, 420, 660)
    p.water(422, "#607890", 3, ink.rect(0, 422, 1280, 600), 0.6)
    p.fill(
        ink.strokes(
            [f"{x + lean},470 {x - lean},730" for x in range(-160, 1400, 44) for lean in (-130, 130)], 1.3
        )
    )
    p.fill(ink.stroke("-10,470 1290,470", 4, taper=False) | ink.rect(60, 440, 76, 730))
    lit(p, (300, 400), (400, 400), power=0.9)
    p.paint(ink.polygon("150,520 560,512 563,610 152,620").slab(4), ink.BONE.dyed("#e0b8a0"), shadow=10)
    p.fill(p.lettering("NOBODY HAS TO GO", 356, 566, 38, -1), "#402830")
    dusk(p, 660)


@ink.picture(PEACH)
def place_showroom(p: ink.Picture) -> None:
    visiting_rooms(p)
    lit(p, (430, 100), (430, 340), power=0.5)
    ink.figure(p, 440, 560, 210, ink.HUNCH, "coat", "hat")
    dusk(p, 620)


@ink.picture(ink.SICK)
def place_works(p: ink.Picture) -> None:
    room = corridor(p, (500, 340), "#909888", "#585c50", "#e8f0c0", ink.bricks(0.45))
    for away in (12, 10, 8.4, 7, 5.8, 4.8):
        for side in (-1, 1):
            pane = room.outline(
                [(side * 0.9, 0, away), (side * 2, 0, away), (side * 2.1, 2.2, away), (side * 1.1, 2.2, away)]
            )
            p.fill(pane.moved(-side * 3, -2), "#d0e8d8")
            p.wash("#506860", "#101814", within=pane)
            glare(p, pane)
    lit(p, (520, 120), (560, 340), "#e8f0c0")
    blanket = ink.blob("110,130! 380,150! 400,420 420,690! 300,670 200,700 70,680! 100,400", 3).slab(26)
    under = ink.oval(250, 290, 52, 70) | ink.hand(330, 500, 130, -80, 0.8) | ink.oval(235, 440, 80, 70)
    blanket = blanket.swell(under, 44, 7).swell(
        ink.oval(250, 322, 16, 24) | ink.oval(228, 274, 14) | ink.oval(272, 274, 14), -26
    )
    p.paint(blanket, ink.Stuff("#8c8470", bumps=0.45, grain=130, stretch=0.25, creases=0.15), shadow=18)
    dusk(p, 620)


@ink.picture(ink.ICE)
def place_culvert(p: ink.Picture) -> None:
    pipe(p, 420, 330)
    p.water(500, "#508888", 5)
    lit(p, (420, 420), (420, 330), WARM, "#60e0d0", 1.0)
    for x, y, tall, pose in (
        (320, 480, 150, ink.SIT),
        (540, 500, 190, ink.KNEEL),
        (200, 600, 400, ink.SIT),
        (690, 700, 500, ink.RECOIL),
    ):
        p.paint(ink.body(x, y, tall, pose, "bare", "none", 0.6, x > 420).whole, CRUST, shadow=8)
    ink.figure(p, 420, 500, 130, ink.TORCH, "coat")
    dusk(p, 640)


@ink.picture(ink.ICE)
def place_laboratory(p: ink.Picture) -> None:
    room = laboratory(p)
    room.box((-1, 1), (0, 2.4), (9, 9.3), "#607080", ink.panels(0.8))
    p.shine(room.pane((-1, 1), (0, 0.05), (8.9, 8.9)), WARM, 14)
    p.fill(room.pane((-0.2, 0.2), (1.2, 1.5), (8.9, 8.9)), "#f0e8d0")
    for outline, x in (
        ("610,150 700,70 790,120 800,470 720,540 640,450 660,320", 715),
        ("70,120 190,150 230,260 170,350 60,330", 140),
    ):
        patch = ink.blob(outline, 9)
        p.paint(ink.drips(p, outline, 14, 110, 3) | patch.slab(5), SILVER)
        with inside(p, patch):
            p.haze(x, 240, 130, COLD, 0.5)
            ink.bust(p, AGENT, x, 240, 130, ink.Mood(eyes=1, smile=0.6), x < 400, pale=0.8)
    ink.figure(p, 430, 600, 250, ink.WALK, "coat")
    dusk(p, 620)


@ink.picture(NIGHT)
def place_tank(p: ink.Picture) -> None:
    ranks(p, 400, 300)
    p.water(560, "#507888", 4)
    lit(p, (620, 560), (500, 300))
    p.paint(
        ink.limb("420,640,60 412,560,30 424,470,22 416,430,12", 3) | ink.oval(420, 405, 28, 38, 14), SILVER
    )
    p.shine(ink.blob("600,600! 625,565 665,565 690,600!"), "#ff7040", 26)
    p.shine(ink.rect(634, 600, 656, 636), WARM, 10, 0.7)
    dusk(p, 660)


@ink.picture(NIGHT)
def place_road(p: ink.Picture) -> None:
    desert(p, 330, x=560)
    for x, wide in ((650, 26), (590, 34), (520, 48)):
        van(p, x, 330 + wide * 0.5, wide)
    p.haze(430, 440, 150, "#8898b8", 0.6, 2)
    lit(p, (100, 200), (560, 340), COLD, WARM, 0.7)
    van(p, 290, 590, 290)
    p.motes(480, 500, 240, "#c0d0e8", 400)
    dusk(p, 640)


@ink.picture(PEACH)
def creature_guard(p: ink.Picture) -> None:
    visiting_rooms(p, (600, 380))
    p.defocus(3)
    lit(p, (130, 330), (640, 200), power=1.6)
    who = ink.someone(31, "male", 34, cut="cap", outfit="suit", coat="#88b0a8", accent="#e8a890", weight=0.8)
    portrait(p, who, 330, 230, 290, ink.Mood(0.3, eyes=0.6, worry=0.8, smile=1.2, gape=0.25, tilt=9))
    p.paint(ink.oval(460, 540, 56).slab(6), ink.BONE, shadow=5)
    p.fill(p.lettering("HERE", 460, 524, 27) | p.lettering("FOR YOU", 460, 553, 22), "#803040")
    p.paint(ink.limb("60,740,17 170,400,20"), ink.TAR, shadow=10)
    dusk(p, 640)


@ink.picture(ink.ICE)
def creature_second(p: ink.Picture) -> None:
    pipe(p, 540, 340)
    p.defocus(2.5)
    lit(p, (120, 420), (560, 300), WARM, "#60e0d0")
    who = ink.someone(8, "male", 44, cut="parted", outfit="rollneck", coat="#a8a498", skin="#e0c0a8")
    with inside(p, ink.polygon("-20,-20 420,-20 396,200 410,260 384,420 400,740 -20,740", 3)):
        portrait(p, who, 400, 250, 380, ink.Mood(0.6, eyes=1, smile=1.3, gape=0.3), pale=0.4)
        p.paint(ink.polygon("300,110 450,80 340,-60").slab(30), ink.CLOTH.dyed("#d05060"), shadow=6)
    p.shine(ink.stroke("414,20! 396,200! 410,260! 384,420! 400,740", 2.5), "#d0f8ff", 8)
    p.paint(ink.limb("90,760,50 130,640,32") | ink.hand(130, 640, 230, -55, 0.7, 0.3, 1.4), CRUST, shadow=14)
    dusk(p, 640)


@ink.picture(ink.ICE)
def creature_reflection(p: ink.Picture) -> None:
    laboratory(p, (590, 360))
    p.defocus(2.5)
    lit(p, (150, 140), (640, 260), "#e0f0ff", WARM)
    p.paint(ink.strands(p, "-10,80 -10,620", "300,180 200,600", 22, 7, 40), SILVER)
    p.paint(ink.torso(370, 220, 290), ink.CLOTH.dyed(AGENT.coat))
    ink.bust(p, AGENT, 370, 220, 290, ink.Mood(), True)
    hole = ink.blob("372,130 440,160 452,250 420,335 376,362 325,330 296,240 310,160", 2)
    p.paint(hole, SILVER, shadow=4)
    p.fill(ink.body(385, 310, 110, ink.RECOIL, "coat").whole & hole, opacity=0.9)
    glare(p, hole, 0.25)
    p.paint(
        ink.limb("640,760,48 590,560,27") | ink.hand(590, 565, 210, -105, 0.6, 0.15, 1.3), SILVER, shadow=14
    )
    dusk(p, 640)


@ink.picture(PEACH)
def scene_own_room(p: ink.Picture) -> None:
    p.haze(400, 330, 480, "#603830")
    with mirror(p, ink.rect(130, 70, 690, 600), "#c89868"):
        room = ink.Room(p, (420, 300))
        room.lamp((0, 2.2, 4), WARM, 2, 3)
        room.hall((-2, 2), 2.8, 6, "#d8c090", "#886850", ink.tiles(0.2), ink.tiles(0.4, chequer=0.5))
        room.box((0.2, 1.6), (0.7, 0.8), (3.4, 4.6), "#e0d8c8", None)
        p.fill(ink.body(380, 560, 400, ink.STAND, "dress", "long").whole, "#281818")
        p.defocus(7)
        lit(p, (300, 300), (500, 300))
        p.paint(ink.hand(420, 500, 140, -98, 0.9, 0).slab(9), ink.SKIN, shadow=6)
    ink.figure(p, 190, 900, 640, ink.HUNCH, "coat")


@ink.picture(NIGHT)
def scene_roof(p: ink.Picture) -> None:
    p.haze(400, 350, 300, COLD, 1.2)
    lit(p, (400, 350), (400, 350), "#e0f0ff", power=0.9)
    for radius in (60, 95, 150, 235, 370):
        for turn in range(0, 360, 45):
            at = ink.Frame(400, 350, radius / 100, turn + 22)
            pane = ink.polygon(at("-40,-100 40,-100 62,-154 -62,-154"))
            p.fill(pane, "#203450", min(0.9, radius / 300))
            p.fill(ink.stroke(at("-40,-100! 40,-100! 62,-154"), 1.5, taper=False))
            x, y = at.point(0, -104)
            p.fill(ink.body(x, y, radius * 0.48, ink.FLOAT, turn=turn + 22).whole, opacity=0.85)
    p.fill(ink.stroke("60,-10 300,240 395,340", 3) | ink.body(420, 390, 90, ink.REACH, turn=-30).whole)
