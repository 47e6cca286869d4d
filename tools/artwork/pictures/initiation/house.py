"""The ground floor."""

from artwork import ink
from artwork.ink.sitters import sitter
from artwork.ink.touches import WARM, dusk, lit
from artwork.pictures.initiation.scenery import (
    BEGGING,
    BRASS,
    CANDLE,
    HUNG,
    MOON,
    PAPER,
    ROBE,
    STEEL,
    WEEPING,
    chapel,
    cloakroom,
    dining_room,
    hung,
    shears,
)

_CHINA = ink.Stuff("#e4e0d4", wet=0.6, bumps=0.03, hatch=0.4)
_CURED = ink.Mood(eyes=0.25, smile=1, gape=0.15, tilt=5)


@ink.picture(CANDLE)
def place_house(p: ink.Picture) -> None:
    room = dining_room(p)
    lit(p, (420, 180), (420, 150), back=WARM, power=1.2)
    guests = (
        (-0.8, 9, "#284c48"),
        (0.4, 8.6, "#202028"),
        (2.4, 7, "#6c2030"),
        (-2.6, 6.5, "#202028"),
        (-1.8, 6, "#887040"),
        (1.5, 5.4, "#202028"),
    )
    for right, away, colour in guests:
        dress = ("jacket", "short") if colour == "#202028" else ("dress", "bun")
        ink.figure(
            p,
            *room.at(right, 0, away),
            room.metre(away) * 1.8,
            ink.STAND,
            *dress,
            flip=right > 0,
            colour=colour,
        )
    p.cast(ink.figure(p, 390, 600, 260, ink.STAND, "coat").whole, 600, -0.25, 0.6, 0.92)


@ink.picture(CANDLE)
def person_aldous(p: ink.Picture) -> None:
    dining_room(p, (640, 400))
    who = ink.someone(14, "male", 48, cut="parted", outfit="suit", coat="#24242c", weight=0.6, skin="#ecc3a2")
    sitter(p, who, _CURED, rim=WARM)
    dusk(p, 620)
    at = ink.Frame(560, 520, 1, 8)
    p.paint(ink.polygon(at("-85,-70 85,-70 85,70 -85,70")).slab(), PAPER, shadow=8)
    p.fill(ink.polygon(at("-75,-60 75,-60 75,55 -75,55")), "#7c9890")
    for x in (535, 582):
        ink.figure(p, x, 572, 92, dress="dress", hair="long", colour="#e0c060", head=1.5)
    p.tint(ink.oval(575, 515, 50) - ink.oval(576, 514, 44), "#803020", 0.8)
    p.paint(ink.hand(520, 690, 140, -75, 0.2), ink.SKIN, shadow=5)


@ink.picture(CANDLE)
def person_cook(p: ink.Picture) -> None:
    room = ink.Room(p, (560, 330))
    room.lamp((0.6, 2.3, 2.6), WARM, 1.4, 1.6)
    room.hall((-3, 3), 3.2, 3.6, "#a8b0a0", "#504038", ink.tiles(0.22))
    lit(p, (600, 100), (900, 200))
    for x, size in ((570, 34), (660, 46), (765, 38)):
        p.paint(
            ink.limb([(x, 90, 5), (x, 200, 6)]) | ink.oval(x, 190 + size, size).slab(6),
            BRASS.dyed("#c07040"),
            shadow=6,
        )
    who = ink.someone(
        33, "female", 47, cut="bun", outfit="jacket", coat="#b0a898", weight=0.8, skin="#dcab84"
    )
    sitter(p, who, ink.GRIEVING, y=230, tall=270)
    p.paint(ink.polygon("60,630 760,610 820,740 20,740").slab(5), ink.WOOD, shadow=12)
    p.motes(500, 650, 70, "#fff8d8", 260, 4)
    p.paint(ink.blob("360,590! 560,615! 500,642 356,630!").slab(), STEEL, shadow=3)
    p.paint(ink.hand(240, 590, 130, 8, 0.1, 0.8), ink.SKIN, shadow=5)


@ink.picture(CANDLE)
def creature_warden(p: ink.Picture) -> None:
    dining_room(p, (660, 380))
    p.pixels *= 0.6
    who = ink.someone(
        42, "male", 41, cut="slicked", outfit="suit", coat="#30343c", weight=-0.4, skin="#e4b48e"
    )
    sitter(p, who, _CURED, y=220, tall=270, drop=120)
    dusk(p, 640)
    at = ink.Frame(430, 540, 1.5, 10)
    p.paint(ink.limb("180,720,52 330,640,40 390,610,32"), ink.CLOTH.dyed(who.coat), shadow=8)
    gun = ink.polygon(at("-20,-14 120,-14 120,10 50,12 44,34 22,34 14,74 -22,70 -10,12"))
    p.paint(gun.slab(4), ink.METAL.dyed("#78808c"), shadow=6)
    p.fill(ink.strokes([at("-16,0 118,0"), at("-8,-12 -8,0"), at("0,-12 0,0")], 0.8, taper=False))
    p.paint(ink.hand(370, 606, 120, -6, 0.05, 0.7), ink.SKIN, shadow=4)


@ink.picture(ink.BLOOD)
def creature_cultist(p: ink.Picture) -> None:
    chapel(p, (620, 440))
    p.defocus(2)
    lit(p, (600, 380), (60, 120))
    robe = ink.CLOTH.dyed(ROBE)
    p.paint(ink.torso(330, 240, 220, 1.1), robe)
    p.paint(ink.blob("310,50! 420,110 462,260 420,390 330,420 220,380 195,240 230,110"), robe, shadow=10)
    p.fill(ink.oval(340, 255, 92, 135).soft(4))
    ink.bust(
        p, ink.someone(9, "female", 40, cut="slicked", skin="#ecc3a2"), 340, 240, 215, _CURED, True, False
    )
    p.fill(ink.blob("240,240 260,130 340,100 420,135 440,240 340,225").soft(10), opacity=0.92)
    p.paint(ink.blob("215,230! 240,110 320,70 410,115 450,225! 340,165").raised(times=0.5), robe)
    shears(p, ink.Frame(560, 500, 2.6, -72))
    p.paint(ink.hand(500, 690, 140, -70, 0.1, 0.6), ink.SKIN, shadow=5)
    dusk(p, 640)


@ink.picture(CANDLE)
def scene_cloakroom(p: ink.Picture) -> None:
    room = cloakroom(p)
    for index, away in enumerate((13, 11, 9.4, 8, 6.8, 5.7, 4.7, 3.8, 3)):
        hung(p, room, away, WEEPING if index % 2 else HUNG)
    hung(p, room, 1.95, BEGGING)
    hung(p, room, 1.25, WEEPING)


def _ticket(p: ink.Picture, at: ink.Frame, number: str, words: str) -> None:
    p.paint(ink.polygon(at("-62,-48 62,-48 62,48 -62,48")).slab(), PAPER.dyed("#f0c8b8"), shadow=5)
    p.fill(p.lettering(number, *at.point(0, -14), 50 * at.scale, at.turn), "#401010")
    p.fill(p.lettering(words, *at.point(0, 28), 17 * at.scale, at.turn), "#181428")


@ink.picture(CANDLE)
def scene_tickets(p: ink.Picture) -> None:
    room = ink.Room(p)
    room.lamp((0.3, 1.7, 0.8), WARM, 1.4, 0.9)
    room.wall((-2, 3), (0, 3), (1.5, 1.5), "#c8b890")
    room.box((-2, 3), (1.98, 2.14), (1.46, 1.5), "#50301c")
    lit(p, (620, 200), (0, 0))
    for x in (215, 560):
        p.paint(ink.limb(f"{x},110,12 {x},170,7 {x + 22},190,7 {x + 40},156,10"), BRASS, shadow=5)
    p.fill(ink.body(220, 960, 820, WEEPING, "coat", "long", 0.8).whole.soft(1.5), opacity=0.95)
    p.fill(ink.strokes(["180,275,16 250,285,18", "195,285,16 130,360,18 118,480,20"], taper=False), "#2c0c0c")
    _ticket(p, ink.Frame(230, 500, 0.9, -8), "31", "J. Roake")
    p.fill(ink.stroke("580,192 566,290", 1.2, taper=False))
    _ticket(p, ink.Frame(562, 350, 1.4, 5), "32", "For the lining")


def _table(p: ink.Picture, glow: str = WARM) -> None:
    room = ink.Room(p, (400, 130), 1.5, fog="#080404")
    room.lamp((0, 1.5, 1.3), glow, 1.3, 0.9)
    room.wall((-3, 4), (0, 3), (2.6, 2.6), "#784830", ink.tiles(0.07, 0.34))
    room.wall((-3, 4), (0.8, 0.8), (0, 2.2), "#74482c", ink.planks())
    lit(p, (330, 220), (700, 100), glow, power=1.2, z=300)


@ink.picture(CANDLE)
def scene_pattern_book(p: ink.Picture) -> None:
    _table(p)
    for flip in (False, True):
        at = ink.Frame(400, 420, 1, -4, flip)
        p.paint(ink.blob(at("0,-210! 120,-232 270,-215! 310,220! 130,200 0,225!")).slab(9), PAPER, shadow=10)
    figure = ink.Frame(545, 590, 3.5, -4)
    half = "0,-92 10,-102 9,-90 20,-85 31,-72 25,-48 31,-22 23,-22 19,-50 15,-72 14,-52 24,0 0,0"
    outline = ink.points(ink.mirrored(half)).repeat(2, 0)
    p.fill(ink.stroke(figure(outline), 0.5, taper=False), "#281810")
    seams = [figure(seam) for seam in ("-9,-90 0,-84 9,-90", "0,-84 0,0", "20,-85 15,-72")]
    p.fill(ink.strokes(seams, 0.8), "#901010")
    ink.figure(p, 672, 585, 110)
    wedges = [
        ink.Frame(x + (y - 400) * 0.02, y - x * 0.07, 1, p.rng.choice((0, 0, 90, 40)))("-6,-4 -6,4 8,0")
        for y in range(270, 620, 26)
        for x in range(160, 370, 13)
        if p.rng.random() < 0.8
    ]
    p.fill(ink.polygons(wedges), "#281810", 0.85)


@ink.picture(CANDLE)
def scene_laptop(p: ink.Picture) -> None:
    _table(p, MOON)
    p.pixels *= 0.6
    p.paint(ink.rect(150, 130, 650, 470).slab(4), ink.METAL, shadow=10)
    p.paint(ink.polygon("150,474 650,474 730,620 70,620").slab(4), ink.METAL, shadow=10)
    p.fill(
        ink.polygons(
            ink.Frame(400 + c * (36 + r * 3), 492 + r * 24)("-15,0 15,0 16,18 -16,18")
            for r in range(4)
            for c in range(-6, 7)
        )
    )
    p.wash(
        "#70a8d8", "#d0e0e8", "#4888a0", "#e0c890", top=150, bottom=450, within=ink.rect(168, 148, 632, 452)
    )
    lit(p, (600, 150), (100, 200), "#ffffff", WARM)
    who = ink.someone(
        17, "female", 45, cut="waves", outfit="jacket", coat="#c8b070", skin="#e4b48e", hair="#7a3a1f"
    )
    ink.bust(p, who, 400, 275, 180, ink.Mood(eyes=-0.55, smile=0.9, tilt=6))
    p.fill(ink.oval(432, 312, 17, 23, 20).soft(4), "#c8c8c8", 0.65)


@ink.picture(CANDLE)
def scene_punch(p: ink.Picture) -> None:
    _table(p)
    p.paint(ink.oval(330, 470, 270, 105).slab(6), STEEL, shadow=10)
    for x, y in (
        (220, 430),
        (330, 415),
        (440, 432),
        (150, 490),
        (270, 490),
        (390, 495),
        (500, 490),
        (325, 550),
    ):
        at = ink.Frame(x, y, 42)
        p.paint(ink.blob(at("-1,-1.6! 1,-1.6! 0.8,-0.5 0.4,0 -0.4,0 -0.8,-0.5")), _CHINA, shadow=5)
        p.fill(ink.oval(x, y - 67, 42, 12), "#d8d0c0")
        p.fill(ink.oval(x, y - 66, 37, 9), "#600c18")
    p.paint(ink.oval(620, 620, 105, 44).slab(8), BRASS, shadow=8)
    pills = p.rng.normal((620, 610), (34, 11), (46, 2))
    p.paint(ink.join(ink.oval(x, y, 10, 7).raised(index / 3) for index, (x, y) in enumerate(pills)), _CHINA)


@ink.picture(CANDLE)
def scene_fuse_box(p: ink.Picture) -> None:
    room = ink.Room(p)
    room.lamp((-0.2, 2, 0.8), WARM, 1.3, 0.9)
    room.wall((-2, 3), (0, 3), (1.5, 1.5), "#908870", ink.bricks(0.24))
    lit(p, (250, 90), (800, 300))
    for x in range(240, 600, 100):
        p.paint(ink.limb(f"{x + 30},-20,7 {x + 10},90,7 {x},200,7"), ink.TAR, shadow=4)
    p.paint(ink.rect(160, 170, 630, 580).slab(6), ink.WOOD, shadow=14)
    for index, label in enumerate(("Library", "Dining", "Hall", "Passage", "Kitchen", "Cellar")):
        x, y = 250 + index % 3 * 145, 205 + index // 3 * 185
        p.paint(ink.rect(x - 28, y, x + 28, y + 105).slab(7), _CHINA, shadow=6)
        p.paint(ink.oval(x, y + 20, 7) | ink.oval(x, y + 85, 7), BRASS)
        p.fill(ink.rect(x - 48, y + 122, x + 48, y + 150), "#b8a888")
        p.fill(p.lettering(label, x, y + 136, 20), "#201410")


@ink.picture(CANDLE)
def scene_mirror(p: ink.Picture) -> None:
    cloakroom(p)
    p.pixels *= 0.4
    lit(p, (620, 160), (380, 200), back=MOON)
    p.paint(ink.blob("220,650! 220,160 370,50 520,160 520,650!").slab(9), BRASS, shadow=12)
    glass = ink.blob("244,628! 244,170 370,76 496,170 496,628!")
    p.wash("#384858", "#b0c4d0", "#586878", within=glass)
    for x, opacity in ((385, 0.2), (335, 0.85)):
        p.fill(ink.body(x, 610, 420, dress="coat").whole.soft(1.5) & glass, "#101820", opacity)
    ink.figure(p, 560, 900, 690, dress="coat")


@ink.picture(CANDLE)
def scene_iron_door(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 330))
    room.lamp((-0.5, 2.1, 1.6), WARM, 1.5, 1.5)
    room.hall((-2.4, 2.4), 4, 3, "#887060", "#a89070", ink.bricks(), ink.planks())
    room.wall((-0.85, 0.85), (0.03, 2.7), (3, 3), "#485058", ink.panels(0.85))
    lit(p, (220, 160), (700, 200))
    p.paint(ink.join(ink.oval(x, y, 6) for x in (244, 556) for y in range(105, 630, 43)), STEEL, shadow=2)
    at = ink.Frame(400, 350, 1.15)
    ear = ink.blob(at("-25,-25 -10,-58 24,-58 40,-25 26,20 8,58 -14,52 -20,15"))
    p.paint(ear.swell(ink.oval(*at.point(2, -8), 22, 42, 12), -22), STEEL, shadow=6)
    p.paint(ink.limb(at("-14,-20,3 4,-42,5 22,-24,5 14,12,5 -2,28,4")), STEEL, shadow=2)
    p.fill(ink.oval(*at.point(-5, 4), 9, 14).soft(2))
    chalk = [
        [(x + u, y + p.rng.normal(0, 5)) for u in range(0, 50, 5)]
        for y in (170, 205, 240)
        for x in range(280, 500, 62)
    ]
    p.fill(ink.strokes(chalk, 1.3), "#e8e8e0", 0.85)
    p.shine(ink.rect(228, 634, 572, 640), "#ff6020", 10)
    p.fill(ink.strands(p, "260,638 540,638", "-100,740 900,740", 31, 1.3, 4))
