"""Outside the house."""

from dataclasses import replace

from artwork import ink
from artwork.ink.sitters import sitter
from artwork.ink.touches import WARM, dusk, lit, pinpricks
from artwork.pictures.initiation.scenery import MOON, NIGHT, PAPER, STEEL, coat, manor, night, railings
from artwork.pictures.simulation.scenery import lawn

ROAKE = ink.someone(
    21, "female", 52, cut="bob", outfit="scarf", coat="#3c4450", accent="#a03028", skin="#e4b48e"
)
PELL = ink.someone(
    8, "male", 50, cut="balding", outfit="suit", coat="#282830", weight=1.4, has_glasses=True, skin="#dcab84"
)


@ink.picture(NIGHT)
def cover(p: ink.Picture) -> None:
    night(p, ground=620)
    p.haze(400, 220, 260, "#b0c0e0", 0.5)
    lit(p, (400, 640), (400, 100), WARM, MOON, 1.2)
    coat(p, ink.Frame(400, 800, 7.3))
    p.fog("#485878", 0.7, 400, 200)
    manor(p, ink.Frame(400, 620, 0.72))
    dusk(p, 660)


@ink.picture(NIGHT)
def place_grounds(p: ink.Picture) -> None:
    night(p, ground=500)
    manor(p, ink.Frame(420, 500, 1.1))
    p.fog("#586c90", 0.35, 450, 90)
    p.cast(ink.figure(p, 440, 620, 120, ink.STAND, "coat").whole, 620, 0.1, 0.8)
    railings(p, -10, 250, 380)
    railings(p, 640, 1000, 380)
    lawn(p, 0, 900, 720, 60)


def _wall(p: ink.Picture, lamp: str = MOON) -> ink.Room:
    room = ink.Room(p, (400, 360), turn=14)
    room.lamp((0.2, 2.4, 1.8), lamp, 1.2, 2)
    room.wall((-4, 7), (0, 5), (3, 3), "#84605c", ink.bricks(0.24))
    room.wall((-4, 7), (0, 0), (0, 3), "#404850", ink.tiles(0.6))
    return room


@ink.picture(NIGHT)
def scene_gate(p: ink.Picture) -> None:
    night(p, 520, 500)
    manor(p, ink.Frame(560, 500, 0.7))
    p.defocus(2)
    railings(p, 360, 1000, 130, 58)
    room = ink.Room(p)
    room.lamp((0, 2.2, 0.7), MOON, 1.3, 1.2)
    room.box((-1.1, -0.2), (0, 3), (1.5, 1.9), "#84605c", ink.bricks(0.22))
    lit(p, (380, 120), (0, 300), MOON, MOON, 0.9)
    p.paint(ink.rect(150, 230, 290, 470).slab(4), STEEL, shadow=8)
    p.fill(ink.strokes([f"172,{y} 268,{y}" for y in range(330, 410, 13)], 3, taper=False))
    p.paint(ink.oval(220, 280, 26), ink.TAR, shadow=3)
    pinpricks(p, (220, 438), size=7, colour="#ff3020")


@ink.picture(NIGHT)
def scene_railing(p: ink.Picture) -> None:
    night(p, ground=470)
    for x in (130, 300, 620):
        p.fill(ink.blob(ink.Frame(x, 480, 4)("0,-100! 14,-60 22,-15 0,0 -22,-15 -12,-64"), 6), "#101a28")
    lit(p, (500, 200), (200, 300), MOON, MOON)
    for x, y, size in ((420, 510, 26), (540, 530, 32), (210, 540, 34), (340, 600, 48), (610, 630, 52)):
        at = ink.Frame(x, y, size, p.rng.normal(0, 8))
        p.paint(ink.blob(at("-0.6,0! -0.6,-1.2 0,-1.7 0.6,-1.2 0.6,0!")).slab(4), ink.STONE, shadow=5)
    railings(p, 30, 900, 190, 84, 30)
    p.fill(ink.strands(p, "360,380 360,450", "455,380 455,450", 9, 1.4, 8), "#a8a8b0")
    lawn(p, 0, 900, 720, 90)


@ink.picture(NIGHT)
def scene_window(p: ink.Picture) -> None:
    room = _wall(p)
    room.wall((0, 1.5), (0.7, 2.9), (3, 3), "#c0c0b8")
    for up in (0.8, 1.84):
        room.wall((0.1, 1.4), (up, up + 0.96), (3, 3), "#c86828", ink.tiles(0.433, 0.48, joint=0.03), glow=1)
    p.glow(*room.at(0.9, 1.1, 3), 110, "#ffc060", 0.8)
    p.fill(ink.blob("290,495! 286,390 320,372 345,392 350,450 392,452 392,492!"), "#301008")
    ink.figure(p, 590, 800, 480, ink.TORCH, "coat", flip=True)
    lawn(p, 0, 900, 720, 110)


@ink.picture(NIGHT)
def scene_kitchen_door(p: ink.Picture) -> None:
    room = _wall(p, WARM)
    room.wall((0.2, 1.3), (0, 2.4), (3, 3), "#3c5c48", ink.planks())
    pane = room.wall((0.38, 1.12), (1.3, 2.2), (3, 3), "#ffd890", glow=1)
    p.add(pane.soft(20), WARM, 0.3)
    cook = ink.body(375, 690, 460, ink.TORCH, "dress", "bun", 1.3).whole
    p.fill(cook.soft(4) & pane, "#402010", 0.85)
    p.shine(room.pane((0.2, 1.3), (0, 0.02), (3, 3)), WARM, 10)
    p.fill(ink.oval(*room.at(1.18, 1.05, 3), 8), "#c8a050")


@ink.picture(NIGHT)
def person_roake(p: ink.Picture) -> None:
    night(p, 600)
    p.fill(ink.stroke("660,560 660,200 680,170 710,176", 5, taper=False))
    p.glow(710, 190, 70, WARM, 1.4)
    p.shafts((710, 186), (700, 620), 18, WARM, 0.4)
    sitter(p, ROAKE, ink.Mood(eyes=-0.2, smile=0.1), key="#f0e4d4", power=1.4)
    dusk(p)


@ink.picture(NIGHT)
def scene_reckoning(p: ink.Picture) -> None:
    night(p, ground=400)
    p.pixels *= 0.5
    p.add(ink.polygon("430,400 660,400 1000,740 -80,740").soft(24), WARM, 0.6)
    p.haze(540, 380, 200, WARM, 0.3)
    sitter(p, ROAKE, ink.Mood(0.2, eyes=-0.35, worry=0.3), 330, 270, 260, "#fff4dc", MOON, 1.9, 130)
    p.motes(420, 380, 340, WARM, 140)


@ink.picture(NIGHT)
def person_okafor(p: ink.Picture) -> None:
    night(p, 620)
    manor(p, ink.Frame(660, 540, 0.55))
    railings(p, 0, 1000, 150, 62)
    who = ink.someone(
        5,
        "female",
        70,
        cut="bun",
        has_earrings=True,
        outfit="trench",
        coat="#5c3450",
        skin="#8e5c3c",
        weight=0.5,
    )
    sitter(p, who, ink.GRIEVING, power=1.7)
    dusk(p, 600)
    p.paint(ink.polygon("410,510 590,480 606,590 426,620", 2).slab(), PAPER, shadow=8)
    p.fill(p.lettering("Leave lighter.", 508, 540, 24, -9), "#302018")
    p.paint(ink.hand(420, 710, 150, -58, 0.2), ink.CLOTH.dyed("#584048"), shadow=5)


def _porch(p: ink.Picture) -> None:
    room = _wall(p)
    p.shine(room.pane((-0.3, 1.7), (0, 3.1), (3, 3)), "#c08040", 20, 0.5)


@ink.picture(NIGHT)
def person_pell(p: ink.Picture) -> None:
    _porch(p)
    head = sitter(
        p, PELL, ink.Mood(0.7, eyes=-0.25, worry=0.8, smile=-0.7), 370, tall=310, key="#c8d0e8", rim=WARM
    )
    for side in (-8, 8):
        p.tint(ink.oval(*head.point(side, 44), 30, 17).soft(7), "#ff7068", 0.8)
    dusk(p)


@ink.picture(NIGHT)
def creature_doorman(p: ink.Picture) -> None:
    _porch(p)
    sitter(p, replace(PELL, has_glasses=False), ink.STERN, 370, 210, 330, "#c8d0e8", WARM, drop=200)
    dusk(p, 620)
    p.paint(ink.hand(250, 740, 280, -62, 0.7, 0.45), ink.SKIN, shadow=10)


@ink.picture(NIGHT)
def creature_guard(p: ink.Picture) -> None:
    night(p, 330)
    manor(p, ink.Frame(620, 540, 0.6))
    p.defocus(2)
    lit(p, (620, 330), (120, 160), WARM, MOON, 0.6)
    body = ink.figure(p, 290, 740, 620, ink.TORCH, "jacket", "hat", 1.2, colour="#283040")
    x, y = body.wrists[0]
    p.paint(ink.limb([(x, y + 20, 7), (x - 60, y + 190, 9)]), ink.TAR)
    x, y = body.wrists[1]
    p.paint(ink.limb([(x + 10, y, 9), (x + 64, y, 13)]), ink.METAL)
    p.shafts((x + 60, y), (900, y + 30), 13, WARM, 0.9)
    p.glow(x + 72, y, 30, WARM, 1.5)
    lawn(p, 0, 900, 720, 70)


@ink.picture(NIGHT)
def creature_dog(p: ink.Picture) -> None:
    night(p, ground=430)
    p.haze(400, 470, 260, "#90a8d0", 0.55, 1.5)
    lit(p, (720, 330), (260, 150), MOON, MOON, 1.1)
    parts = (
        "170,330,52 260,335,46 360,350,78 450,370,54 520,400,44",
        "165,340,46 185,430,24 135,500,12 142,580,10 168,590,10",
        "215,350,38 245,430,20 215,490,11 228,555,9 250,562,9",
        "370,380,38 352,480,20 366,590,12 372,625,12 400,634,12",
        "420,390,32 436,480,17 460,580,11 490,604,11",
        "140,310,16 90,370,11 78,460,3",
    )
    head = ink.blob(
        "480,375 478,296! 518,350 536,300! 556,368 580,405 650,452! 640,478 590,470! 625,500! 560,490 495,450"
    )
    p.paint(
        ink.join([*(ink.limb(part, 2) for part in parts), head.raised(30)], melt=8), ink.HAIR.dyed("#38302c")
    )
    p.fill(ink.teeth(p, "578,465 636,478", 6, 13), "#d8d0c0")
    p.paint(ink.limb("468,338,6 456,385,7 472,432,6"), ink.CLOTH.dyed("#a03020"))
    pinpricks(p, (562, 410), size=3.5, colour="#a0ffc0")
    lawn(p, 0, 900, 700, 80)
