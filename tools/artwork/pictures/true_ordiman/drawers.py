"""The Drawers, and those who are met among them."""

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import arm, dusk, lit
from artwork.pictures.true_ordiman.scenery import (
    COLD,
    DARK_SKIN,
    FROST,
    GOLD,
    LAMP,
    OLD_BRASS,
    PIN,
    PLASTER,
    STEEL,
    cabinets,
    canyon,
    dots,
    filer,
    fronts,
    hollow_joint,
    jointed,
    label,
    lines,
    padded_arm,
    spark,
    speck,
)


@ink.picture(COLD)
def place_drawers(p: ink.Picture) -> None:
    ink.stars(p)
    ink.saturn(p, 455, 330, 150, -24, 0.2, 200)
    room = canyon(p, (430, 570), 12, 3.5, "#284868", 95, is_open=True)
    for up, away in ((66, 90), (22, 92)):
        p.fill(room.pane((-12, 12), (up, up + 0.9), (away, away)), "#142438")
    p.shafts((440, 300), (330, 720), 20, GOLD, 0.16)
    p.add(room.pane((-5, 4), (0, 0), (14, 95)).soft(14), GOLD, 0.3)
    room.lamp((-10, 4, 19), LAMP, 3, 3)
    room.box((-12, -9.4), (1.4, 2.1), (20.9, 22), "#c0c8d0")
    p.glow(*room.at(-10.6, 2.2, 21.5), 50, LAMP, 0.9)
    speck(p, *room.at(-1, 0, 24), 46, ink.STAND)


@ink.picture(ink.ICE)
def scene_waking(p: ink.Picture) -> None:
    p.haze(440, 150, 260, "#90c0e0")
    room = ink.Room(p, (440, 150), 3, fog="#6090b8", sight=60)
    room.lamp((0, 3, 6), FROST, 1.1, 9)
    room.wall((-60, 60), (0, 0), (0, 200), "#8098b0", fronts)
    room.wall((-60, 60), (9, 9), (0, 200), "#8098b0", fronts)
    pins = [
        (*room.at(x * 1.1 + 0.9, up, z * 0.7 + 0.55), 0.4 + 16 / z)
        for x in range(-16, 20)
        for z in range(6, 50)
        for up in (0, 9)
        if p.rng.random() < 0.6
    ]
    p.shine(dots(pins), PIN, 3)
    opening = ink.polygon("170,20 700,20 765,490 100,490")
    lit(p, (430, 200), (430, 100), FROST, FROST, 0.9, 120)
    p.paint((ink.rect(-60, -60, 1340, 780) - opening).slab(12), STEEL.dyed("#303c48"))
    p.paint(ink.polygon("60,480 810,480 880,780 -10,780").slab(8), STEEL.dyed("#405060"), shadow=10)
    p.add(dots((x, 515, 4) for x in range(110, 800, 50)), "#607890", 0.6)
    p.add(lines(f"{x},560 {x + 14},{590 + x % 50}" for x in range(470, 640, 9)), FROST, 0.2)
    lit(p, (480, 150), (300, 100), "#ffffff", FROST, 1.2)
    p.paint(arm("130,800,58 220,600,42 290,450,27", 210, 1, 0.12), ink.SKIN, shadow=10)


@ink.picture(COLD)
def creature_filer(p: ink.Picture) -> None:
    canyon(p, (590, 520), 6, 0.8, "#6c98b8")
    p.haze(560, 330, 280, "#6090b8", 0.5)
    lit(p, (150, 150), (620, 300), FROST, "#ffffff", 1.2)
    padded_arm(p, "430,170,26 600,70,20 670,170,22 660,290,24")
    filer(p, ink.Frame(350, 270, 175, 7))
    p.paint(arm("300,228,9 268,250,8 255,285,6", 46, 0.4, 0.3), ink.SKIN, shadow=3)
    padded_arm(p, "255,180,28 80,200,24 90,340,30 170,450,38")
    dusk(p, 620)


@ink.picture(COLD)
def person_pending(p: ink.Picture) -> None:
    cabinets(p, 330, 250)
    p.defocus(2)
    p.haze(380, 560, 130, "#a08860", 0.6, 2.6)
    lit(p, (220, 160), (640, 300), "#ffe8c0", PIN, 1.35)
    at = ink.Frame(400, 320, 125, -11)
    p.paint(jointed(at("-0.4,0.95,0.06 -0.95,1.05,0.05 -0.9,2.2,0.03")), STEEL)
    p.paint(ink.limb(at("-1.03,1.15,0.045 -0.98,2.15,0.045")), ink.WOOD.dyed("#b08850"))
    p.paint(
        ink.strokes([at([(-1.12, y), (-0.8, y + 0.06)]) for y in (1.35, 1.43, 1.85, 1.93)], 0.045), PLASTER
    )
    filer(p, at, 5)
    p.fill(ink.blob(at("0.1,0.5 0.45,0.4 0.48,0.9 0.2,0.8"), 2).soft(5), opacity=0.6)
    slip = ink.blob(at("-0.52,-0.3! 0.25,-0.3! 0.2,0.1 0.16,0.42! -0.68,0.46! -0.6,0.1"))
    p.paint(slip.slab(), PLASTER.dyed("#f0e8d0"), shadow=6)
    p.fill(p.lettering("PENDING", *at.point(-0.22, 0.18), 21, -11), "#301010")
    for x, y, turn in p.rng.normal((390, 640, 0), (190, 26, 22), (46, 3)):
        label(p, ink.Frame(x, y, 11, turn), "PENDING")


@ink.picture(COLD)
def person_teo(p: ink.Picture) -> None:
    lit(p, (480, 150), (100, 200), "#d0e4ff", PIN, 1.6, 300)
    p.paint(ink.polygon("120,-20 660,-20 740,740 50,740").slab(10), STEEL.dyed("#607080"))
    p.fill(ink.polygon("160,30 620,30 690,740 100,740").soft(3), "#060c14")
    p.paint(
        ink.blob("200,110 390,80 590,110 610,400 390,430 180,400").raised(times=0.3), WOOL.dyed("#485868")
    )
    who = ink.someone(
        12,
        "male",
        18,
        cut="tousled",
        childishness=1,
        softness=0.9,
        wear=0,
        outfit="rollneck",
        coat="#8090a0",
        accent="#8090a0",
        skin="#cd9a70",
        hair="#241b19",
    )
    head = ink.bust(
        p, who, 390, 290, 250, ink.Mood(0.15, eyes=-1, worry=0.7, gape=0.15, tilt=9), True, pale=0.2
    )
    p.paint(
        ink.blob("125,600! 240,505 400,485 540,500 665,590! 690,760! 100,760!").raised(times=0.35),
        WOOL.dyed("#8898a8"),
        shadow=10,
    )
    p.paint(ink.hand(330, 610, 115, -70, 0.2, 0.3), ink.SKIN.dyed("#cd9a70"), shadow=5)
    for tube in ("640,250,5 560,400,5 480,470,5 420,455,4", "140,330,5 170,520,5 250,650,5 325,620,4"):
        p.paint(ink.limb(tube), ink.TAR.dyed("#90a8a8"), 0.85, 3)
    temple = head.point(15, 35)
    p.shine(lines([[temple, (520, 190), (540, 90), (600, -10)]], 0.7), "#d0a8ff", 4)
    spark(p, *temple, 2, "#b080ff")
    dusk(p, 620)


@ink.picture(COLD)
def person_thrale(p: ink.Picture) -> None:
    room = canyon(p, (660, 330), 5, 1.6, "#284060")
    room.lamp((0, 2, 3), GOLD, 2.2)
    room.box((-0.75, 0.5), (0, 0.5), (3.4, 5.4), "#b08830", ink.veined(0.12))
    p.paint(
        ink.limb("560,575,5 570,590,5 690,590,5 700,575,5"),
        OLD_BRASS,
        shadow=4,
        lights=[ink.Light(600, 450, 200, GOLD)],
    )
    lit(p, (560, 200), (60, 150), GOLD, PIN, 1.35, 260)
    for y, x in sorted(
        (520 - up * 130, 640 + side * 115 * (1 - up))
        for up, side in p.rng.uniform((0, -1), (0.9, 1), (36, 2))
    ):
        bag = ink.blob(
            ink.Frame(x, y, 1, p.rng.uniform(30, 150))("-13,-24! 13,-24! 15,14 2,25! 0,36! -2,25! -15,14")
        )
        p.paint(bag, ink.TAR.dyed("#90b8c0"), 0.9, 2)
    silk = ink.Stuff("#701c34", "#401020", wet=0.25, bumps=0.9, grain=120, stretch=0.3, creases=0.3)
    p.paint(ink.torso(320, 250, 255, 1.08), silk)
    who = ink.someone(
        7,
        "male",
        70,
        cut="slicked",
        hair="#d8dce0",
        skin="#cd8a58",
        weight=0.5,
        outfit="scarf",
        coat="#701c34",
        accent="#c8a040",
    )
    ink.bust(
        p, who, 320, 250, 255, ink.Mood(0.15, eyes=-0.25, worry=-0.15, smile=0.85, gape=0.14, tilt=-5), True
    )
    for lapel in ("225,425,14 235,540,26 330,720,14", "415,425,14 405,540,26 320,720,14"):
        p.paint(ink.limb(lapel, ribs=22).raised(times=0.5), silk.dyed("#a07830", "#604018"), shadow=6)
    p.fill(ink.polygons(["150,540 175,520 168,580 185,640 155,600", "460,600 490,560 485,680 470,640"]))
    p.paint(
        ink.limb("560,540,4 500,465,6 450,445,7 420,560,7 440,740,7", ribs=9),
        ink.CLOTH.dyed("#d0b060"),
        shadow=4,
    )
    dusk(p, 620)


@ink.picture(COLD)
def person_ruta(p: ink.Picture) -> None:
    cabinets(p, 330, 330)
    p.defocus(1.5)
    lit(p, (200, 190), (760, 200), "#e8f0f0", PIN, 1.4, 240)
    p.paint(ink.polygon("-20,300 150,320 150,500 -20,530").slab(4), STEEL.dyed("#485868"), shadow=10)
    p.paint(ink.limb("30,410,8 125,408,7"), STEEL, shadow=4)
    p.paint(ink.torso(490, 250, 235, 0.78), WOOL.dyed("#706050"))
    who = ink.someone(
        23,
        "female",
        44,
        cut="ponytail",
        hair="#765430",
        skin="#ecc3a2",
        weight=-1,
        outfit="jacket",
        coat="#706050",
    )
    ink.bust(
        p,
        who,
        490,
        250,
        235,
        ink.Mood(0.7, eyes=0.1, worry=0.6, smile=-0.3, gape=0.12, gaze=(-0.9, 0.4), tilt=-7),
    )
    p.paint(
        ink.blob("405,425! 435,415! 455,490 530,490 548,415! 578,425! 590,760! 395,760!").raised(times=0.3),
        WOOL.dyed("#287858"),
        shadow=6,
    )
    label(p, ink.Frame(535, 545, 17, 4), "RUTA", 1.9)
    p.paint(arm("295,575,23 220,505,21 150,440,13", 100, 0.2, -0.3, 0.8, True), ink.SKIN, shadow=6)
    p.paint(ink.limb("385,465,34 345,560,32 295,580,29", ribs=26), WOOL.dyed("#706050"), shadow=5)
    for step in range(6):
        at = ink.Frame(262 - step * 20, 546 - step * 19, 1, 44)
        p.fill(
            lines([*(at([(x, -9), (x, 9)]) for x in (-7, -2.5, 2, 6.5)), at("-10,7 10,-7")], 0.8), "#481018"
        )
    dusk(p, 640)


@ink.picture(ink.Palette("#030306 #2c2434 #a07850 #f0d098 #fffbe8", 0.2))
def ending_reveille(p: ink.Picture) -> None:
    p.haze(420, 420, 400, "#ffd8a0", 1.2)
    room = canyon(p, (420, 520), 8, 3, "#d8a868", 130, LAMP)
    slots = p.rng.integers((9, 1, 0), (80, 46, 2), (520, 3))
    for column, row, side in sorted(slots.tolist(), reverse=True):
        way, away, up = side * 2 - 1, column * 1.1, row * 0.7
        span = (way * 8, way * p.rng.uniform(5.8, 7.2))
        x, y = room.at(sum(span) / 2, up + 0.8, away)
        p.glow(x, y, room.metre(away) * 1.1, LAMP, 0.55)
        p.fill(room.pane(span, (up, up), (away, away + 1)), "#100c10", 1 - away / 110)
        p.fill(room.pane(span, (up, up + 0.55), (away, away)), "#282028", 1 - away / 110)
        if away < 30 and row % 3 == 0:
            reach = ink.Frame(x, y, room.metre(away), p.rng.normal(0, 15))
            p.fill(ink.limb(reach("0,0.3,0.07 0.05,-0.1,0.06 0,-0.4,0.04")))
            p.fill(ink.hand(*reach.point(0, -0.4), reach.scale * 0.36, reach.turn - 90, 1))
    speck(p, 420, 630, 62, ink.FLOAT)


@ink.picture(COLD)
def ending_put_away(p: ink.Picture) -> None:
    p.fill(ink.rect(-20, -20, 1300, 740), "#020408")
    lit(p, (300, 200), (700, 300), FROST, LAMP, 1.3, 200)
    for column in (-1, 0, 1):
        for row in (-1, 0, 1):
            at = ink.Frame(370 + column * 530, 330 + row * 320 + column * 26, 1, 3)
            p.paint(
                ink.polygon(at("-255,-150 255,-150 255,150 -255,150")).slab(7),
                STEEL.dyed("#485460" if column or row else "#90a4b8", "#384450"),
            )
            p.paint(ink.limb(at("-170,60,10 -158,80,11 0,80,11 12,60,10")), STEEL, shadow=7)
            spark(p, *at.point(215, -112), 2 if column or row else 5, PIN)
    label(p, ink.Frame(285, 270, 22, 3), "RETURNED", 3.6)
    p.paint(arm("560,570,34 520,460,27", 200, 0.45, 0.03, 1.05), DARK_SKIN, shadow=8)
    p.paint(ink.limb("680,820,80 590,650,56 552,545,42", 2), WOOL.dyed("#605440"), shadow=8)
    hollow_joint(p, 615, 680, 50, -25)


@ink.picture(COLD)
def ending_someone_comes(p: ink.Picture) -> None:
    ink.stars(p, 1500)
    ink.saturn(p, 690, 170, 62, -20, 0.2, 190)
    room = ink.Room(p, (600, 420), 9.2, fog="#0c1828", sight=60)
    room.lamp((-2.4, 9.3, 7.4), LAMP, 2.6, 1.7)
    room.lamp((4, 14, 20), PIN, 0.5, 20)
    room.wall((-4.4, -4.4), (-70, 70), (0, 160), "#8090a0", fronts)
    p.shine(
        dots(
            (*room.at(-4.4, row * 0.7 + 0.55, z * 1.1 + 0.9), 0.4 + 10 / z)
            for row, z in p.rng.integers((-20, 4), (50, 60), (1300, 2))
        ),
        PIN,
        3,
        0.7,
    )
    room.box((-4.4, -2.6), (7.7, 8.3), (6.6, 7.7), "#a0a8b0")
    p.fill(room.pane((-4.35, -2.68), (8.3, 8.3), (6.7, 7.6)))
    lit(p, (440, 350), (440, 350), LAMP, LAMP, 1.6, 90)
    p.paint(arm("275,502,9 300,465,8 335,435,5.5", 42), ink.SKIN)
    p.haze(430, 350, 150, "#c07830", 0.4)
    spark(p, 430, 350, 8)
    p.motes(430, 350, 60, GOLD, 40)


@ink.picture(COLD)
def creature_turner(p: ink.Picture) -> None:
    canyon(p, (400, 520), 6, 1.4, "#90b8b8")
    lit(p, (560, 380), (400, 300), "#f0f8e8", FROST, 1.3)
    rubber = ink.Stuff("#b06038", "#603020", wet=0.8, bumps=0.5, grain=70, stretch=3)
    p.paint(ink.polygon("150,590 680,590 700,660 130,660").slab(4), STEEL, shadow=8)
    p.fill(ink.polygon("200,560 630,560 680,590 150,590"))
    p.paint(
        ink.limb("560,-30,16 600,170,22 545,340,27", ribs=15) | ink.hand(540, 355, 175, 105, 0.6, 0.3, 1.2),
        rubber,
    )
    limp = ink.Pose("0,-8 -31,-10 -40,-3", "-24,6 -22,20 -17,2 -12,16", "22,-6 38,10 21,-11 42,0", 0.9)
    p.paint(ink.body(400, 505, 380, limp, "bare", "none", 0.8, turn=8).whole, ink.SKIN, shadow=6)
    p.paint(
        ink.limb("300,-30,18 220,150,25 270,315,30", ribs=17)
        | ink.hand(275, 330, 190, 72, 0.6, 0.3, 1.2, True),
        rubber,
        shadow=6,
    )
    dusk(p, 640)
