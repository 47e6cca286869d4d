"""The street, and those who are met in it."""

from artwork import ink
from artwork.ink.stuffs import RAW, WAXY, WOOL
from artwork.ink.touches import BLUE, RED, WARM, arm, dusk, lit, meat, pinpricks, stitches
from artwork.pictures.simulation.scenery import MIXED, WHITE_MEAT, ghost, lawn, roof, roots, street


def mender(p: ink.Picture, at: ink.Frame, stuff: ink.Stuff = WHITE_MEAT) -> None:
    """It stands on (0, 0), and is 600 tall."""
    for leg in (
        "20,-400,12 150,-590,6! 150,-590,9 230,-330,5 250,-50,0.6",
        "-30,-400,12 -170,-520,7! -200,-290,5 -150,-60,0.6",
    ):
        p.paint(ink.limb(at(leg)), stuff.dyed("#584040"))
    trunk = ink.limb(
        at("95,-290,5 85,-370,36 45,-450,30 -10,-520,50 -80,-540,26 -130,-505,13 -140,-470,13"),
        ribs=20 * at.scale,
    )
    skull = ink.blob(at("-140,-495 -112,-465 -118,-400 -148,-325! -168,-400 -170,-462")).raised(20 * at.scale)
    legs = (
        "-10,-490,17 -150,-590,7 -270,-630,11! -305,-380,6 -330,0,0.6",
        "40,-450,18 170,-470,8 260,-530,12! 315,-280,6 340,10,0.6",
        "-20,-480,13 0,-350,6 -5,-270,9! -70,-230,4 -110,-130,0.6",
        "-40,-490,10 -70,-380,5 -60,-320,7! -150,-270,3 -230,-250,0.6",
    )
    whole = ink.join([trunk, skull, *(ink.limb(at(leg)) for leg in legs)], melt=3 * at.scale)
    p.paint(whole, stuff)
    p.fill(ink.stroke(at("-141,-462 -143,-410 -147,-350"), 7), "#200408")
    p.fill(
        ink.strands(p, at("85,-310 95,-290"), at("-200,-10 330,-30"), 7, 0.9 * at.scale, 60 * at.scale),
        "#f0c8a8",
        0.55,
    )
    p.fill(
        ink.stroke(at("-147,-350 -190,-280 -230,-250 -170,-150 -110,-130 -20,-70 90,-90"), 1.3),
        "#ffe0c8",
        0.85,
    )


@ink.picture(ink.BLOOD)
def cover(p: ink.Picture) -> None:
    street(p, (430, 500), 1.5, 8, 13)
    p.lights = [ink.Light(380, 420, 120, WARM, 1.3, 420)]
    mender(p, ink.Frame(450, 506, 0.66))
    p.fog("#c8582c", 0.6, 430, 80)
    p.fog("#140306", 0.85, 520, 190)
    lit(p, (420, 560), (430, 420), BLUE, "#ff9050", 2.5, 14)
    p.add(ink.oval(400, 660, 130, 20).soft(14), "#4890c8", 0.6)
    walker = ink.figure(p, 360, 664, 170, ink.TORCH, "coat")
    p.cast(walker.whole, 664, -0.4)
    p.glow(*walker.wrists[1], 46, BLUE, 1.1)
    pinpricks(p, walker.wrists[1], size=3, colour=BLUE)
    lawn(p, -20, 250, 720, 170)
    lawn(p, 560, 950, 720, 190)


@ink.picture(ink.BLOOD)
def place_street(p: ink.Picture) -> None:
    room = street(p, (610, 450), 1.6, 5.5, 8.5)
    lit(p, (420, 200), (600, 400))
    for away in (36, 22, 11):
        at = ink.Frame(*room.at(-3.2, 0, away), room.metre(away))
        p.paint(
            ink.limb(at("0,0,0.2 0.05,-1,0.09 -0.1,-4.2,0.07 0.3,-5,0.06 0.8,-4.7,0.12"), ribs=at.scale / 3),
            ink.BLACK,
        )
        p.shafts(at.point(0.8, -4.7), at.point(0.8, 0), 24, WARM, 0.22)
        p.glow(*at.point(0.8, -4.6), at.scale * 0.7, WARM, 1.6)
    ink.figure(p, *room.at(-1.9, 0, 9), room.metre(9) * 1.75, ink.WALK, "coat")
    lawn(p, -20, 420, 640, 90, 400, "#2c0c0a")
    lawn(p, -20, 380, 730, 210, 260)


@ink.picture(ink.BLOOD)
def creature_mender(p: ink.Picture) -> None:
    street(p, (480, 590), 1.1, 11, 17)
    p.fog("#300810", 0.45)
    lit(p, (120, 300), (720, 380), "#fff0d8", power=1.45)
    mender(p, ink.Frame(410, 700, 1.04))
    ink.figure(p, 520, 700, 190, ink.RECOIL, "jacket", flip=True)
    lawn(p, -20, 900, 725, 60, 300)


@ink.picture(ink.BLOOD)
def creature_neighbour(p: ink.Picture) -> None:
    street(p, (720, 520), 1.4, 9, 12)
    p.defocus(2)
    p.fog("#180408", 0.4)
    lit(p, (130, 380), (700, 200))
    p.paint(
        ink.strands(p, "400,90 440,200 430,320 490,420 500,700", "640,-20 860,200 880,700", 46, 4, 40),
        ink.GUT,
    )
    p.paint(
        ink.join(ink.limb(f"400,{y},12 520,{y - 16},9 560,{y + 24},2") for y in range(400, 700, 44)), ink.BONE
    )
    before = p.pixels.copy()
    who = ink.someone(
        12, "male", 48, cut="parted", outfit="rollneck", coat="#a08840", accent="#d0c8b0", skin="#e4b48e"
    )
    p.paint(ink.torso(350, 210, 250), WOOL.dyed("#a08840"))
    ink.bust(p, who, 350, 210, 250, ink.Mood(0.2, eyes=0.7, smile=1.25, gape=0.3), stuff=WAXY)
    edge = "385,40 372,120 398,180 384,250 402,320 392,380 440,450 425,560 450,740"
    p.lay(p.box, before, ink.blob(f"{edge}! 700,740! 700,40!", 5).alpha_in(p.box))
    p.paint(ink.limb([(x, y, 7) for x, y, _ in ink.points(edge)[1:]], 4), ink.GUT)
    p.paint(ink.limb("200,640,34 150,560,24 120,520,15 90,520,11 70,600,10 110,740,10", ribs=16), RAW)
    lawn(p, -20, 900, 730, 130, 400)


@ink.picture(ink.BLOOD)
def creature_walker(p: ink.Picture) -> None:
    street(p, (560, 470), 0.8, 9, 15)
    p.fog("#b04424", 0.25)
    p.haze(300, 520, 190, "#d06030", 0.7, 1.7)
    lit(p, (150, 230), (620, 330), power=1.3, z=90)
    slack = ink.Pose("0,-50 3,-80 -7,-85", "-9,-62 -8,-45 14,-64 25,-56", "2,-27 -10,-4 7,-27 -1,-3", 0.7)
    man = ink.figure(p, 610, 590, 500, slack, "coat", "none", 0.8, flip=True)
    x, y = man.wrists[1]
    p.paint(ink.limb(f"{x},{y},9 450,360,9 425,385,21 400,400,9 350,395,12 300,420,30", ribs=18), ink.GUT)
    legs = (
        "300,480,34 330,570,13 290,640,10 280,690,8",
        "490,470,36 470,550,15 530,600,8 510,660,6",
        "450,480,28 420,560,11 460,600,7 440,640,5",
    )
    dog = ink.join([
        ink.limb("520,450,26 450,450,36 330,460,68 240,440,44 190,430,48"),
        *(ink.limb(leg) for leg in legs),
        arm("260,490,30 220,580,14 170,650,9", 70, 1, 0.2),
        ink.limb("185,425,52 140,470,32 95,500,20").raised(40),
        ink.limb("175,480,22 140,530,13 112,556,8").raised(30),
        ink.blob("210,385 262,400 268,490! 228,440").raised(70),
    ], melt=5)  # fmt: skip
    for rib in range(310, 420, 22):
        dog = dog.swell(ink.stroke(f"{rib},420 {rib + 12},460 {rib},505", 4), -7, 2)
    p.cast(dog, 680, -0.5, 0.3)
    p.paint(dog, RAW.dyed("#9a6454", "#501c1c"))
    p.paint(ink.teeth(p, "92,515 130,500 170,478", 8, 22), ink.BONE)
    p.paint(ink.drips(p, "100,545 130,540", 4, 90, 1.6), WHITE_MEAT)
    ink.eye(p, 186, 424, 21, "#5080a0", (0.2, 0), turn=10, bright=0.95)
    ink.eye(p, 143, 416, 13, "#5080a0", (0.5, 0), turn=-14, bright=0.9)
    dusk(p, 620)


@ink.picture(ink.BLOOD)
def creature_stray(p: ink.Picture) -> None:
    meat(p, 400, 230, "#c03820")
    lit(p, (360, 640), (640, 120), power=1.15, z=150)
    who = ink.someone(
        44, "", 36, cut="slicked", outfit="suit", coat="#2c2c34", shirt="#e0dccf", skin="#cd9a70"
    )
    p.paint(ink.torso(390, 240, 330, 0.92), WOOL.dyed("#2c2c34"))
    head = ink.bust(p, who, 390, 240, 330, ink.Mood(0.7, smile=1.3, tilt=-11), stuff=WAXY)
    p.fill(ink.blob(head("-22,20 0,10 22,20 21,48 0,49 -21,48")).soft(12) & head.shape, opacity=0.97)
    stitches(p, head("-15,53 -9,59 0,61.4 9,59 15,53"), 13, 13)
    stitches(p, head.body("-10,76 0,79 12,75"), 8, 8)
    pinpricks(p, head.point(-8, 42.5), head.point(8, 42.5), size=1.8)
    p.fill(ink.stroke([head.point(15, 53), (560, 240), (640, -10)], 1.2, taper=False), "#f0d8c0")
    p.paint(
        ink.join(ink.oval(*ink.Frame(510, 540, 1, a).point(12, 0), 13, 8, a) for a in range(0, 360, 50)),
        WHITE_MEAT,
    )
    dusk(p, 560)


@ink.picture(MIXED)
def person_tomasz(p: ink.Picture) -> None:
    street(p, (660, 440), 1.5, 7, 11)
    p.defocus(2)
    who = ink.someone(
        31,
        "male",
        61,
        cut="parted",
        beard="moustache",
        weight=1,
        outfit="suit",
        coat="#38465c",
        skin="#e4b48e",
        hair="#55504c",
    )
    head = ghost(p, who, 350, 250, 310, ink.Mood(0.25, worry=0.6, smile=0.15))
    p.paint(ink.oval(*head.body.point(-26, 94), 22).slab(3), ink.METAL.dyed("#d0d8e0"))
    p.fill(p.lettering("41", *head.body.point(-26, 94), 22))
    dusk(p)


@ink.picture(MIXED)
def person_postman(p: ink.Picture) -> None:
    street(p, (140, 400), 1.6, 6, 14)
    p.fill(ink.polygon("138,402 144,402 330,720 120,720").soft(3), "#100204", 0.85)
    who = ink.someone(17, "male", 50, cut="cap", outfit="jacket", coat="#384868", weight=-0.8, skin="#b98259")
    ghost(p, who, 470, 220, 240, ink.Mood(0.5, worry=0.8, gaze=(-0.6, 0.4), tilt=5), flip=False)
    p.paint(ink.stroke("590,400 480,560 340,700", 15, taper=False).slab(), WOOL.dyed("#20242c"), shadow=5)
    p.paint(ink.polygon("380,470 530,445 545,540 395,565").slab(), ink.BONE.dyed("#f0f0e8"), shadow=8)
    p.fill(ink.stroke("382,472 465,515! 529,447", 1.2, taper=False), "#304050")
    p.paint(ink.limb("660,700,44 570,610,28"), WOOL.dyed("#384868"))
    p.paint(ink.hand(560, 600, 125, -140, 0.4, 0.1, flip=True), ink.SKIN.dyed("#98a4ac"), shadow=5)
    dusk(p, 590)


def shelter(p: ink.Picture, at: ink.Frame) -> None:
    """A bus shelter of bone and membrane, from x = -1 to 1 and 1.6 tall."""
    glass = ink.polygon(at("-1,-1.5 1,-1.5 1,-0.2 -1,-0.2"))
    p.add(glass, "#702014", 0.6)
    for root in (-0.8, -0.2, 0.5, 0.9):
        p.fill(ink.branches(p, at.point(root, -0.2), -90, at.scale * 1.2, 4) & glass, "#200408", 0.7)
    posts = [
        ink.limb(at(f"{x},0.05,0.08 {x},-0.2,0.04 {x},-1.3,0.03 {x},-1.5,0.06")) for x in (-1, -0.33, 0.33, 1)
    ]
    p.paint(
        ink.join([*posts, ink.limb(at("-1.15,-1.5,0.05 0,-1.62,0.09 1.15,-1.5,0.05"))], 3),
        ink.BONE.dyed("#907860"),
    )
    p.paint(ink.drips(p, at("-1.1,-1.48 0,-1.54 1.1,-1.48"), 14, at.scale * 0.3), ink.GUT)


@ink.picture(MIXED)
def person_sayle(p: ink.Picture) -> None:
    p.haze(400, 250, 420, "#a83018")
    for step in range(110, 8, -1):
        at = ink.Frame(400, 250, 1.046**step * 0.28, step * 21)
        p.fill(
            ink.polygon(at("-3,-14 -3,-17 0,-19.4 1,-18.6 1,-20 2,-20 2,-17.8 3,-17 3,-14")), "#160308", 0.85
        )
        p.fill(ink.polygon(at("-1.4,-15.4 -1.4,-16.6 -0.2,-16.6 -0.2,-15.4"), 0), "#ffb060", 0.8)
    who = ink.someone(
        8, "female", 52, cut="swept", outfit="trench", coat="#6a6458", has_badge=True, weight=-0.7
    )
    ghost(p, who, 400, 230, 240, ink.Mood(0.8, eyes=0.5, worry=0.4, gaze=(0.5, -0.4), tilt=-6))
    p.paint(ink.limb("250,560,38 170,520,30 175,420,22"), WOOL.dyed("#6a6458"))
    p.paint(
        ink.join([ink.hand(176, 410, 85, -88, 0.1, 1.3, 0.6), ink.limb("166,375,8 162,330,7 162,290,5")], 2),
        ink.SKIN.dyed("#b0b8c0"),
    )
    p.paint(
        ink.join(
            [ink.limb(f"{x},540,9 {x},740,14") for x in range(80, 800, 105)]
            + [ink.limb("20,560,16 400,545,22 800,560,16")],
            4,
        ),
        ink.BONE,
    )
    roots(p, 400, 680, 400, 200, count=16)
    dusk(p, 600)


@ink.picture(ink.BLOOD)
def ending_madness(p: ink.Picture) -> None:
    street(p, (760, 480), 1.3, 16, 22)
    p.fog("#100308", 0.5)
    lit(p, (400, 130), (700, 400), power=1.3, z=130)
    shelter(p, ink.Frame(380, 620, 270))
    p.shafts((380, 200), (380, 640), 38, WARM, 0.3)
    p.paint(ink.limb("120,515,11 640,515,11"), ink.BONE)
    ink.figure(
        p,
        290,
        630,
        400,
        ink.Pose("0,-29 1,-60 6,-68", "-12,-43 -5,-32 12,-43 5,-32", "-6,-26 -6,-3 6,-26 6,-3"),
        "coat",
        "long",
        colour="#70584c",
    )
    ink.figure(
        p,
        440,
        630,
        420,
        ink.Pose("0,-29 -2,-59 -8,-67", "-13,-43 -7,-30 12,-43 8,-30", "-7,-26 -7,-3 7,-26 7,-3"),
        "jacket",
        colour="#584c48",
    )
    for x in (290, 440):
        roots(p, x, 630, 170, 170)
        p.paint(
            ink.strands(p, f"{x - 30},350 {x + 30},430", f"{x - 130},200 {x + 130},200", 9, 2.4, 8), ink.FLESH
        )
    dusk(p, 620)


@ink.picture(ink.BLOOD)
def place_close(p: ink.Picture) -> None:
    roof(p, 400, 300)
    p.lights = [ink.Light(420, 470, 80, WARM, 1.35, 300), ink.Light(400, 200, -150, RED, 1.2)]
    p.fill(ink.rect(-20, 310, 1300, 740), "#1c0508")
    p.paint(ink.limb("-30,720,80 60,450,52 220,345,32 400,320,26 580,345,32 740,450,52 850,720,80"), ink.GUT)
    green = ink.blob("400,385 520,420 600,560 620,760! 180,760! 200,560 280,420").raised(times=0.4)
    p.paint(
        green.swell(ink.stroke("400,400 405,560 395,820", 10), -16),
        ink.Stuff("#b04848", "#702028", 0.5, 1, 18),
        shadow=16,
    )
    for out, y, size in ((42, 318, 38), (128, 326, 42), (215, 352, 50), (300, 425, 64), (370, 570, 88)):
        for flip in (False, True):
            at = ink.Frame(400 + out * (-1 if flip else 1), y, size, p.rng.normal(0, 3), flip)
            tooth = ink.blob(
                at(
                    "-0.75,0 -1,-1 -0.95,-1.7! 0,-2.7! 0.4,-2.3! 0.4,-2.8! "
                    "0.7,-2.8! 0.7,-2! 0.95,-1.7! 1,-1 0.75,0 0,0.15"
                )
            )
            p.paint(tooth, ink.BONE.dyed("#c0b090", "#604028"), shadow=8)
            roots(p, at.x, y + 14, size * 1.5, size * 0.6, ink.GUT, 8)
            p.fill(ink.polygon(at("-0.18,0.1 -0.18,-0.7 0.18,-0.7 0.18,0.1")))
            for x, up in ((-0.7, -1.6), (0.3, -1.6), (-0.7, -0.85), (0.35, -0.85)):
                pane = ink.polygon(at(f"{x},{up} {x + 0.4},{up} {x + 0.4},{up + 0.4} {x},{up + 0.4}"))
                p.fill(pane, "#e06020" if p.rng.random() < 0.3 else "#180608")
    p.paint(ink.limb("-90,110,50 150,-20,50 400,-60,50 650,-20,50 930,110,50 1300,400,50"), ink.BLACK)
    p.lights.pop(0)
    p.paint(ink.teeth(p, "-60,130 150,10 400,-30 650,10 900,130", 11, 150, True), ink.BLACK)
    p.cast(ink.figure(p, 420, 560, 130, ink.STAND, "coat").whole, 560, 0.1, 0.9)
    dusk(p, 620)


@ink.picture(ink.BLOOD)
def creature_paper_boy(p: ink.Picture) -> None:
    street(p, (470, 330), 1.3, 7, 13)
    p.defocus(2)
    lit(p, (120, 330), (620, 200), power=1.3)
    anorak = WOOL.dyed("#384038")
    p.paint(ink.blob("520,380 680,370 770,540 740,740! 460,740!"), ink.FLESH.dyed("#b07028", "#602018"))
    p.paint(
        ink.join(
            ink.polygon(ink.Frame(x, 370, 1, x - 610)("-40,30 -40,-50 40,-56 40,30")).slab().raised(x - 560)
            for x in range(570, 670, 22)
        ),
        ink.BONE.dyed("#887868"),
    )
    p.paint(ink.blob("320,320 420,290 520,330 555,520 540,740! 290,740! 280,500"), anorak, shadow=12)
    p.paint(ink.limb("340,320,12 450,440,13 570,520,14", ribs=20), ink.GUT)
    hollow = ink.blob("385,150 445,185 450,270 390,325 340,280 335,195")
    p.paint(
        ink.blob("430,70! 510,160 520,280 440,350 330,335 295,240 330,120").swell(hollow, -60, 6),
        anorak,
        shadow=10,
    )
    p.fill(hollow.soft(3))
    p.paint(ink.teeth(p, "360,282 390,292 425,280", 9, 12, True), ink.BONE.dyed("#988870"))
    p.paint(ink.limb("320,370,40 250,500,42 260,560,46"), anorak, shadow=8)
    at = ink.Frame(220, 480, 1, -10)
    p.paint(
        ink.polygon(at("-130,-110 130,-115 135,110 -125,115"), 3).slab(4),
        ink.Stuff("#c0b498", "#886050", 0.4, 0.8, 90),
        shadow=12,
    )
    p.fill(p.lettering("WE SEE YOU", *at.point(0, -84), 36, -10), "#18100c")
    p.fill(
        ink.strokes(
            (at(f"{x},{y} {x + 108},{y}") for x in (-114, 8) for y in range(50, 106, 10)), 1.6, 1, False
        ),
        "#30241c",
        0.6,
    )
    ink.eye(p, *at.point(0, -8), 70, "#507888", (0.2, -0.2), turn=-10)
    p.paint(ink.drips(p, at("-120,113 130,108"), 8, 90), ink.GUT)
    p.paint(ink.hand(385, 570, 100, -160, 0.3, 0.3, flip=True), RAW, shadow=4)
    dusk(p, 620)
