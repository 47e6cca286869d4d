"""The house, the Mother, and Number Nine."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW, WAXY, WOOL
from artwork.ink.touches import BLUE, WARM, arm, dusk, lit, pinpricks, stitches
from artwork.pictures.simulation.scenery import MIXED, WHITE_MEAT, sinews
from game.ui.art.noise import Field

_MOTHER = ink.someone(
    3,
    "female",
    42,
    cut="waves",
    hair="#d0a858",
    skin="#ecc3a2",
    eyes="#4b6b80",
    outfit="jacket",
    coat="#4878a8",
    has_earrings=True,
    has_freckles=False,
)


def _wallpaper(u: Field, v: Field) -> Field:
    flowers: Field = 0.75 + 0.25 * np.sign(np.cos(u * 22) + np.cos(v * 15) * np.cos(u * 11) - 0.4)
    return flowers * ink.plaster(u * 2, v) ** 2


def _lounge(p: ink.Picture, lamp: tuple[float, float, float], colour: str = WARM) -> ink.Room:
    room = ink.Room(p, (400, 340), 1.3)
    room.lamp(lamp, colour, 1.7, 2)
    room.hall((-3.2, 3.6), 3, 5.5, "#a86848", "#602420", _wallpaper, ink.veined(0.6))
    return room


@ink.picture(ink.BLOOD)
def place_home(p: ink.Picture) -> None:
    room = ink.Room(p, (520, 330), 1.45, fog="#0c0204", sight=45)
    for away, power in ((2.4, 1.3), (7, 1.1), (13, 1.1), (21, 2)):
        room.lamp((0, 2.1, away), "#ffc890", power, 1.3)
    room.hall((-0.95, 0.95), 2.7, 22, "#c07858", "#603028", _wallpaper, ink.planks(), wet=0.4)
    room.wall((-0.45, 0.45), (0, 0), (0, 22), "#901c1c", ink.veined(0.4), wet=0.6)
    for away in np.arange(1.35, 12, 1.0):
        room.wall((-0.95, -0.95), (1.2, 1.9), (away, away + 0.55), "#1c0c08", None)
        room.wall((-0.95, -0.95), (1.26, 1.84), (away + 0.04, away + 0.5), "#f0d8a8")
        for along, tall in ((0.13, 0.42), (0.27, 0.28), (0.4, 0.46)):
            x, y = room.at(-0.95, 1.27, away + along)
            p.fill(
                ink.body(x, y, room.metre(away + along) * tall, dress="coat", hair="none", build=0.7).whole,
                "#28100c",
            )
    p.shine(room.pane((-0.4, 0.4), (0, 2.1), (22, 22)), WARM, 12)
    ink.figure(p, *room.at(0.05, 0, 16), 82, ink.FLOAT, "dress", "long")
    for away in (13, 7, 2.4):
        p.fill(ink.stroke([room.at(0, 2.7, away), room.at(0, 2.25, away)], 5 / away, taper=False))
        pinpricks(p, room.at(0, 2.2, away), size=26 / away)
    lit(p, (520, 140), (520, 330))
    p.paint(ink.drips(p, [room.at(0.95, 2.7, 1.8), room.at(0.95, 2.7, 9)], 22, 200, 2), ink.GUT)
    p.paint(ink.drips(p, [room.at(-0.95, 1.2, 1.3), room.at(-0.95, 1.2, 6)], 14, 110, 2), ink.GUT)


@ink.picture(MIXED)
def creature_mother(p: ink.Picture) -> None:
    _lounge(p, (0, 1.6, 4.9), "#ff7848")
    p.fog("#080204", 0.25)
    lit(p, (330, 620), (480, 120), power=1.15, z=240)
    arms = (
        ("340,330,20 210,210,13 130,130,15! 170,70,9", 90),
        ("450,330,20 590,220,13 670,150,15! 620,80,9", 90),
        ("330,370,22 170,350,14 70,300,16! 60,220,10", 95),
        ("460,370,22 620,370,14 730,330,16! 740,250,10", 95),
        ("330,430,22 190,480,15 90,470,17! 70,540,12", 110),
        ("460,440,22 610,490,15 700,470,17! 720,540,12", 110),
    )  # fmt: skip
    for index, (path, size) in enumerate(arms):
        p.paint(arm(path, size, 0.9, 0.35, 1.3, index % 2 == 1), RAW)
    p.paint(
        ink.blob("330,310 400,295 470,310 490,420 470,500 560,740! 230,740! 320,500 300,410"),
        WOOL.dyed("#4878a8"),
        shadow=10,
    )
    p.fill(ink.polygons(ink.Frame(398, y, 5)("1,0 0,1 -1,0 0,-1") for y in range(380, 700, 50)), "#d8d0b8")
    p.paint(ink.limb("398,325,26 395,260,20 375,200,22"), RAW)
    p.paint(
        ink.blob("362,296! 400,306 436,294! 452,340 400,362 346,342").slab(5), WOOL.dyed("#385c88"), shadow=4
    )
    lit(p, (200, 330), (480, 60), power=1.35, z=200)
    head = ink.bust(
        p,
        _MOTHER,
        380,
        170,
        205,
        ink.Mood(0.6, eyes=0.9, smile=1.45, gape=0.4, tilt=-17),
        body=False,
        stuff=WAXY,
    )
    p.tint(ink.stroke(head("-14,54 -7,61 0,63 7,61 14,54"), 4.4), "#e02028", 0.8)
    p.fill(ink.join(ink.oval(*head.point(x, 42.5), 13, 10) for x in (-8.3, 8.3)).soft(2))
    pinpricks(p, head.point(-8, 42.5), head.point(8, 42.5), size=1.6)
    lit(p, (120, 560), (700, 300), power=1.2, z=170)
    p.paint(arm("320,400,24 230,520,24! 260,570,22", 190, 1.1, 0.25, 1.25), RAW, shadow=10)
    p.paint(arm("470,370,24 600,600,27! 610,530,27", 230, 1.1, 0.2, 1.3, True), RAW, shadow=10)
    dusk(p, 620)


@ink.picture(ink.BLOOD)
def person_mother(p: ink.Picture) -> None:
    _lounge(p, (1, 1.8, 4.6))
    p.defocus(3)
    p.fog("#100306", 0.5)
    lit(p, (120, 330), (740, 200), power=1.25, z=320)
    p.paint(ink.torso(400, 270, 400, 0.85), WOOL.dyed("#4878a8"))
    head = ink.bust(
        p,
        _MOTHER,
        400,
        270,
        400,
        ink.Mood(0.3, eyes=0.45, worry=0.7, smile=0.95, tilt=9, tears=True),
        stuff=WAXY,
    )
    p.tint(ink.stroke(head("-11,58 -5,61.4 0,62 6,61 13,56"), 2.6), "#e02028", 0.7)
    stitches(p, head("-3,26 -5,34 -14,36 -17,46"), 10, 6)
    stitches(p, head("17,48 11,50 10,60 7,69"), 10, 6)
    p.paint(arm("90,760,50 150,560,32 215,480,25", 190, 0.4, 0.2), RAW, shadow=10)
    p.paint(arm("760,700,46 680,480,30 610,400,23", 180, 0.4, 0.25, flip=True), RAW, shadow=10)
    p.paint(arm("760,-20,36 660,30,26 580,60,21", 170, 0.7, 0.3, flip=True), RAW, shadow=10)
    dusk(p, 600)


@ink.picture(ink.BLOOD)
def scene_dinner(p: ink.Picture) -> None:
    _lounge(p, (0, 1.5, 4.4))
    p.haze(400, 300, 260, "#c06030", 0.6, 1.5)
    p.lights = [ink.Light(400, 330, 130, WARM, 1.5, 330)]
    carving = ink.Pose("0,-52 2,-82 6,-90", "-17,-68 -12,-56 20,-78 14,-92", "-5,-28 -6,-3 5,-28 7,-3", 0.2)
    father = ink.figure(p, 400, 680, 560, carving, "jacket", "none", colour="#40383c")
    x, y = father.wrists[1]
    p.paint(
        ink.blob(f"{x - 10},{y - 30}! {x - 150},{y - 90}! {x - 90},{y - 40} {x - 16},{y - 12}!").slab(),
        ink.METAL.dyed("#f0f0f0"),
    )
    table = ink.blob("230,410 400,400 570,410 720,560 700,610 400,625 100,610 80,560").slab(14)
    p.paint(table.swell(ink.stroke("380,420 420,480 380,580", 26), -24), ink.FLESH, shadow=14)
    p.fill(ink.stroke("380,420 420,480 380,580", 15, 3), "#280206")
    p.paint(
        ink.join(
            ink.limb(f"{x - 50},{y - 4},3 {x},{y - 18},6 {x + 50},{y},3")
            for x, y in ((400, 465), (412, 500), (400, 540))
        ),
        ink.BONE,
    )
    for x, y in ((250, 470), (560, 470), (220, 560)):
        p.paint(ink.oval(x, y, 52, 17).slab(), ink.BONE, shadow=4)
        p.paint(ink.oval(x, y - 4, 26, 9), ink.GUT)
    p.paint(ink.drips(p, "100,605 400,620 700,605", 20, 100, 3), ink.GUT)
    eating = ink.Pose("0,-29 5,-59 10,-67", "6,-44 20,-46 12,-44 27,-50", "21,-29 19,-3 25,-29 26,-3", 0.8)
    p.lights.append(ink.Light(400, 330, -110, WARM, 2.4, 500))
    ink.figure(p, 60, 790, 680, eating, "dress", "bun")
    ink.figure(p, 730, 760, 560, eating, "jacket", flip=True, head=1.2)


@ink.picture(ink.AMBER)
def place_number_nine(p: ink.Picture) -> None:
    room = _lounge(p, (0, 2.1, 4.2))
    room.box((-0.9, 0.9), (0, 1.2), (5.2, 5.5), "#c8b090", ink.tiles(0.2))
    p.shine(room.pane((-0.4, 0.4), (0, 0.7), (5.2, 5.2)), "#e04818", 14, 0.6)
    room.wall((-0.6, 0.6), (1.5, 2.3), (5.5, 5.5), "#281410")
    ink.eye(p, 400, 272, 50, bright=0.5)
    p.fill(ink.stroke("400,0 400,130", 2, taper=False))
    p.shine(ink.polygon("375,125 425,125 455,180 345,180"), "#ffc880", 26, 0.75)
    p.lights = [ink.Light(400, 200, 130, WARM, 1.7, 380)]
    sipping = ink.Pose("0,-29 0,-60 1,-70", "-2,-43 12,-42 9,-44 16,-56", "21,-29 19,-3 25,-29 26,-3", 0.7)
    for index, (right, away) in enumerate(
        ((-1.1, 4.7), (1.1, 4.7), (-1.6, 3.7), (1.6, 3.7), (-1.45, 2.5), (1.5, 2.5))
    ):
        (x, y), tall = room.at(right, 0, away), room.metre(away) * 1.8
        at = ink.Frame(x, y, tall / 100, flip=right > 0)
        p.paint(
            ink.limb(at("-10,-58,6 -9,-22,8 14,-18,8")) | ink.limb(at("-8,-10,9 10,-10,9")),
            ink.GUT.dyed("#582020"),
        )
        guest = ink.body(x, y, tall, sipping, "dress" if index % 3 else "jacket", "none", flip=right > 0)
        p.paint(ink.strands(p, at("0,-72 -2,-50"), at("-20,-190 10,-190"), 6, 1.3, 0), ink.FLESH)
        p.paint(guest.legs | guest.top, WOOL.dyed(("#80906c", "#a08878", "#687890")[index % 3]))
        p.paint(guest.skin - ink.oval(*at.point(-3, -75), tall * 0.06) if index % 2 else guest.skin, RAW)
        p.paint(
            ink.polygon(at("17,-63 24,-63 22.6,-58 18.4,-58"))
            | ink.oval(*at.point(18, -44), tall * 0.06, tall * 0.012),
            WHITE_MEAT,
        )
    dusk(p, 600)


@ink.picture(ink.BLOOD)
def person_chair(p: ink.Picture) -> None:
    _lounge(p, (-1.5, 1.5, 4.6))
    p.defocus(2)
    lit(p, (130, 200), (720, 200), z=280)
    cords = (
        "420,520,90 600,330,76 590,120,62 680,-60,110",
        "400,480,30 530,250,22 660,170,20 560,-30,26",
        "460,560,30 700,400,20 560,160,18 780,-20,30",
    )
    p.paint(ink.join(ink.limb(cord, ribs=40) for cord in cords), ink.GUT, shadow=16)
    who = ink.someone(
        22,
        "female",
        63,
        cut="bun",
        hair="#a8a0a8",
        skin="#e4b48e",
        outfit="jacket",
        coat="#a87888",
        shirt="#b88898",
        has_earrings=True,
        weight=0.7,
    )
    p.paint(ink.torso(340, 260, 290, 0.92), WOOL.dyed("#a87888"))
    head = ink.bust(
        p, who, 340, 260, 290, ink.Mood(0.15, eyes=0.3, worry=-0.5, smile=0.8, tilt=-3), flip=True, stuff=WAXY
    )
    p.paint(
        ink.join(
            ink.oval(x, y, 7) for x, y, _ in ink.spline(head.body("-11,76 -8,86 1,91 10,86 14,76"), step=14)
        ),
        WHITE_MEAT,
    )
    p.paint(
        ink.oval(300, 630, 80, 14) | ink.blob("250,560! 350,560! 335,610 300,625 265,610"),
        WHITE_MEAT,
        shadow=8,
    )
    p.fill(ink.oval(300, 562, 47, 8), "#600c10")
    p.paint(ink.hand(450, 630, 130, -155, 0.7, 0.4, flip=True), RAW, shadow=6)
    dusk(p, 620)


@ink.picture(MIXED)
def ending_seconds(p: ink.Picture) -> None:
    room = _lounge(p, (0.4, 1.1, 4.4), "#78a8e0")
    room.box((0, 1.7), (0.3, 1.6), (4.7, 5.4), "#281410", None)
    screen = room.pane((0.12, 1.58), (0.42, 1.48), (4.7, 4.7))
    p.shine(screen, BLUE, 40, 0.9)
    x, y = room.at(0.85, 0.42, 4.7)
    p.fill((ink.oval(x, y - 95, 22, 29) | ink.oval(x, y, 58, 66)) & screen, "#183050", 0.8)
    p.fill(ink.strokes([f"300,{row} 800,{row}" for row in range(250, 520, 6)], 0.7) & screen, opacity=0.3)
    p.shafts((x, y - 70), (230, 330), 40, "#6098d0", 0.25)
    lit(p, (560, 330), (520, 250), BLUE, BLUE, 1.1, 60)
    p.paint(ink.oval(255, 250, 62, 76, -14), ink.HAIR.dyed("#282028"))
    hide = ink.GUT.dyed("#602028", "#28080c")
    p.paint(arm("400,520,30 490,560,22", 105, 0.4, 0.6), ink.SKIN.dyed("#c09888"))
    p.paint(ink.blob("20,780! 30,420 90,300 250,290 390,310 440,430 450,780!"), hide, shadow=16)
    # The wings of the chair have closed over the head, as fingers.
    for root, bend, tip in ((90, 130, 215), (140, 175, 245), (400, 385, 300), (355, 345, 275)):
        p.paint(
            ink.limb(f"{root},380,30 {bend},215,19! {tip},{170 + abs(tip - 258)},7", ribs=26), hide, shadow=7
        )
    p.paint(ink.limb("400,640,62 470,610,50 520,640,44 510,780,40"), hide, shadow=10)
    stitches(p, "240,310 225,480 245,700", 14, 15)
    dusk(p, 600)


@ink.picture(ink.BLOOD)
def ending_death(p: ink.Picture) -> None:
    room = ink.Room(p, (900, 360), 1, turn=14)
    room.lamp((-0.75, 1.25, 0.75), WARM, 1.3, 0.5)
    room.wall(
        (-2, 0.06), (0, 2), (1, 1), "#a05840", lambda u, v: ink.planks(0.2)(v * 3, u) * ink.veined(0.4)(u, v)
    )
    p.shine(ink.rect(770, 0, 778, 720), "#ff5028", 20)
    lit(p, (180, 120), (780, 360), z=300)
    for angle in range(0, 360, 36):
        p.paint(ink.branches(p, (400, 320), angle, 420, 13), ink.GUT)
    p.paint(
        ink.blob("300,110 400,70 500,110 505,560 400,620 295,560").slab(6),
        ink.METAL.dyed("#b08840", "#503818"),
        shadow=10,
    )
    p.fill(ink.oval(400, 500, 17) | ink.polygon("394,505 406,505 416,566 384,566"))
    p.paint(
        ink.oval(415, 300, 142).swell(ink.oval(415, 300, 110, 70), 10, 8),
        ink.Stuff("#d0a060", "#a05040", wet=1, bumps=0.12),
        shadow=26,
    )
    ink.eye(p, 415, 300, 104, "#507888", (-0.3, -0.2), 0.62, bright=0.92)
    p.paint(ink.drips(p, "340,340 400,350", 2, 170, 4), WHITE_MEAT, 0.7)


@ink.picture(ink.AMBER)
def place_bungalow(p: ink.Picture) -> None:
    room = ink.Room(p, (330, 300), 1.2, sight=40)
    room.lamp((0.5, 1.1, 4), "#ffb050", 2.2, 1.3)
    room.lamp((0, 1.7, 1.6), "#ff7050", 0.6, 1)
    room.hall((-1.2, 1.4), 1.95, 7, "#a07848", "#503820", _wallpaper, ink.planks())
    room.wall((-0.8, 0.1), (0, 1.8), (7, 7), "#000000", None)
    pinpricks(p, room.at(-0.42, 0.9, 7), room.at(-0.3, 0.9, 7), size=1.2)
    room.box((0.6, 1.4), (0, 0.7), (4.1, 4.9), "#604020", ink.planks())
    lit(p, (460, 400), (330, 300), z=120)
    at = ink.Frame(*room.at(0.98, 0.7, 4.2), 60)
    p.paint(ink.blob(at(ink.mirrored("0,-1.8 0.7,-1.5 0.9,-0.8 0.9,0! 0,0"))).slab(5), ink.WOOD, shadow=8)
    p.shine(ink.blob(at(ink.mirrored("0,-1.5 0.5,-1.3 0.62,-0.6! 0,-0.6"))), "#ffa030", 22, 0.8)
    p.fill(
        ink.teeth(p, at("-0.6,-1.25 0,-1.52 0.6,-1.25"), 6, 40)
        | ink.teeth(p, at("0.6,-0.58 -0.6,-0.58"), 6, 22)
    )
    tongue = ink.blob("275,408! 335,408! 420,520 540,740! 60,740! 200,520").raised(times=0.5)
    p.paint(
        tongue.swell(ink.stroke("305,400 310,540 295,800", 9), -16),
        ink.Stuff("#c05858", "#802830", 0.6, 1, 18),
        shadow=10,
    )
    runner = ink.polygon("284,410 328,410 470,740 130,740")
    p.add(runner, "#806858", 0.18)
    p.add(
        ink.strokes(
            (f"{284 + t * 44},410 {130 + t * 340},740" for t in np.linspace(0, 1, 12)), 1, taper=False
        ),
        WARM,
        0.22,
    )
    sinews(p)


@ink.picture(MIXED)
def scene_waking(p: ink.Picture) -> None:
    room = _lounge(p, (1.2, 1.6, 4.6), "#ff7848")
    p.shine(room.pane((0.7, 1.6), (0, 2.3), (5.5, 5.5)), WARM, 16, 0.7)
    x, y = room.at(1.15, 0, 5.5)
    p.fill(ink.body(x, y, room.metre(5.5) * 2.2, dress="dress", hair="long", build=0.7).whole)
    p.fill(ink.drips(p, "0,0 900,0", 26, 210, 4), "#180406")
    lit(p, (300, 380), (560, 300), BLUE, power=1.2, z=150)
    quilt = [
        ink.limb(f"{x},{top},34 {x * 1.3 - 110},600,70 {x * 1.7 - 260},800,100")
        for x, top in ((350, 490), (450, 500))
    ]
    sheet = ink.blob("-60,780! 60,560 250,505 560,510 760,570 900,780!").raised(times=0.3)
    p.paint(ink.join([sheet, *quilt], melt=14), ink.GUT.dyed("#884048", "#401018"))
    p.fill(ink.branches(p, (640, 720), 230, 300, 5, 4), "#20040c", 0.7)
    lit(p, (300, 330), (560, 300), BLUE, power=1.5, z=110)
    p.paint(arm("110,780,58 215,560,36", 220, 0.75, 0.3, 1.05), ink.SKIN, shadow=10)
    phone = ink.Frame(282, 410, 1, 12)
    p.paint(ink.polygon(phone("-52,-100 52,-100 52,100 -52,100")).slab(5), ink.BLACK, shadow=6)
    p.shine(ink.polygon(phone("-44,-88 44,-88 44,84 -44,84")), "#70b0e8", 26, 0.8)
    p.fill(p.lettering("TUESDAY", *phone.point(0, -40), 17, 12), "#082040")
    dusk(p, 640)
