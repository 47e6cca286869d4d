"""The Congregation, its guests, and what they are entertaining."""

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import BLUE, WARM, arm, dusk, lit, pinpricks
from artwork.pictures.company.people import CONTROL, SABLE
from artwork.pictures.ministry.people import QUILL
from artwork.pictures.reset.scenery import (
    ANSA,
    DOT,
    HEARTH,
    LAMP,
    LINEN,
    NIGHT,
    SKIN,
    VEIT,
    WREN,
    bedroom,
    cistern,
    crowded_glass,
    flame,
    host,
    long_table,
    refectory,
    sands,
    sitter,
)


def _hold(p: ink.Picture, x: float, y: float, apart: float, size: float = 110) -> None:
    for side in (-1, 1):
        p.paint(
            ink.hand(x + side * apart, y, size, -90 - side * 55, 0.25, 0.3, 0.9, side > 0), SKIN, shadow=6
        )


@ink.picture(HEARTH)
def person_ansa(p: ink.Picture) -> None:
    refectory(p, (620, 320))
    sitter(p, ANSA, ink.Mood(eyes=-0.15, worry=0.55, smile=0.85, tilt=8), y=240)
    for index in range(11):
        spot = 275 + index % 6 * 42 + index // 6 * 20, 590 - index // 6 * 26
        p.paint(ink.oval(*spot, 27, 21, index * 40), ink.BONE.dyed("#d8a850"), shadow=5)
    p.paint(ink.blob("220,600! 380,615 540,600! 480,690 280,690"), ink.BONE.dyed("#e0e4e8"), shadow=8)
    _hold(p, 380, 700, 185)
    p.haze(380, 520, 90, "#a09080", 0.25)


@ink.picture(HEARTH)
def person_wren(p: ink.Picture) -> None:
    refectory(p, (640, 380))
    head = sitter(p, WREN, ink.Mood(0.3, eyes=0.1, gape=1.5, gaze=(0.6, 0)), 290, 340, 220)
    p.paint(
        ink.limb(head("0,11,3 -18,17,2.5 -23,38,2.5 -19,62,3 0,77,4 17,64,3 22,38,2.5 17,17,2.5 0,11,3")),
        LINEN,
        shadow=5,
    )
    x, y = head.point(2, 62)
    p.glow(x, y, 26, WARM, 0.8)
    names = ("Adaeze", "Li Na", "Tomasz", "Ruth", "Arjun", "Ines", "Yusuf", "Mele", "Olga", "Kofi", "Ana")
    for index in range(34):
        far, angle = 60 + index * 9, p.rng.normal(-8, 22)
        spot = ink.Frame(x, y, 1, angle).point(far, 0)
        p.add(p.lettering(names[index % len(names)], *spot, 9 + far / 24, angle), WARM, 0.75)
    p.paint(ink.rect(190, 500, 490, 690).slab(6), ink.WOOD, shadow=10)
    p.fill(ink.rect(206, 516, 474, 674), "#14181c")
    p.fill(p.lettering("HELLO", 340, 590, 66, -4), "#e8e8e0")
    _hold(p, 340, 670, 190, 85)


@ink.picture(NIGHT)
def person_dot(p: ink.Picture) -> None:
    bedroom(p, (600, 330))
    sitter(p, DOT, ink.Mood(eyes=0.6, worry=0.3, gaze=(0.2, -0.3)), 290, y=310)
    p.paint(ink.blob("40,760! 120,600 380,545 640,600 760,760!"), WOOL.dyed("#586888"), shadow=14)
    _hold(p, 380, 620, 120, 80)
    dusk(p, 640)


@ink.picture(NIGHT)
def person_sayle(p: ink.Picture) -> None:
    bedroom(p, (640, 340))
    who = ink.someone(8, "female", 52, cut="swept", outfit="rollneck", coat="#5c8468", weight=0.3)
    sitter(p, who, ink.Mood(eyes=0.1, worry=-0.2, smile=-0.2, tilt=-4), x=340)
    p.paint(arm("700,760,44 640,660,32 600,600,24", 150, 0.3, 0.7, flip=True), SKIN, shadow=8)
    p.paint(ink.blob("540,500 520,440! 570,445! 562,490 590,530 545,555 515,530"), LINEN.dyed("#5c80d0"))
    p.motes(545, 580, 40, "#ffffff", 50)


@ink.picture(NIGHT)
def person_control(p: ink.Picture) -> None:
    p.wash("#02040a", "#081420")
    window = ink.rect(430, 60, 780, 420)
    p.wash("#04101c", "#30a078", "#081828", top=60, bottom=420, within=window)
    ink.stars(p, 900, window)
    p.fill(ink.strokes(["605,60 605,420", "430,240 780,240"], 6, 0, False))
    sitter(p, CONTROL, ink.Mood(0.4, eyes=-0.2, worry=0.3, gaze=(0.3, 0.6)), x=300)
    p.paint(ink.limb("620,740,9 600,600,7 540,520,7"), ink.METAL)
    p.paint(ink.oval(520, 495, 34, 48, -35), ink.METAL, shadow=6)
    p.add(ink.stroke("110,640 130,520 95,420 135,300 110,160", 7, 6).soft(6), "#8090a0", 0.5)
    pinpricks(p, (110, 642), size=4, colour="#ff6030")


@ink.picture(HEARTH)
def person_col(p: ink.Picture) -> None:
    room = ink.Room(p, (600, 360))
    room.lamp((0.3, 0.9, 3), "#ff8838", 2, 1.6)
    room.hall((-3, 2), 3, 4, "#c0b8a0", "#584838", ink.tiles(0.2))
    room.box((-0.4, 1.4), (0, 1), (3.3, 4), "#282828")
    room.wall((0, 0.8), (0.3, 0.7), (3.29, 3.29), "#ff9038", None, glow=1)
    who = ink.someone(
        19, "male", 58, cut="shaved", outfit="rollneck", coat="#b8b0a0", weight=1.6, beard="stubble"
    )
    head = sitter(p, who, ink.Mood(0.2, eyes=-0.2, worry=0.6, smile=0.5, tilt=-5), 350, 330, 250)
    p.tint(ink.stroke(head("-13,34 -15,48 -11,58"), 2.2), "#702828", 0.7)
    p.paint(ink.rect(470, 540, 590, 680).raised(20), ink.BONE.dyed("#4a78a8"), shadow=8)
    p.fill(ink.oval(530, 543, 58, 12), "#402010")
    p.paint(ink.hand(420, 690, 150, -35, 0.2, 0.4), SKIN, shadow=6)
    p.haze(530, 470, 50, "#c0b0a0", 0.35)


@ink.picture(HEARTH)
def person_quill(p: ink.Picture) -> None:
    refectory(p, (660, 300))
    sitter(p, QUILL, ink.Mood(0.45, eyes=0.2, gaze=(0.5, 0)), 300, 340, 230)
    for angle in range(-172, -4, 12):
        leaf = ink.Frame(380, 700, 1, angle)("0,0! 120,-22 270,-6! 275,14! 120,4")
        p.paint(ink.blob(leaf).slab(3), LINEN, 0.85, shadow=5)


@ink.picture(NIGHT)
def person_sable(p: ink.Picture) -> None:
    sands(p, "#080c20", "#384068", "#c88058", island=640, size=0.7)
    sitter(p, SABLE, ink.STERN, x=330)
    p.fill(ink.strokes([f"-20,{y} 400,{y + 24} 900,{y}" for y in (560, 620, 680)], 2, 1, False), "#9098a0")
    p.paint(ink.limb("650,760,20 655,480,18"), ink.WOOD)


@ink.picture(NIGHT)
def person_veit(p: ink.Picture) -> None:
    cistern(p)
    crowded_glass(p, ink.rect(470, 40, 800, 560, 2), 630, 260, 220)
    sitter(p, VEIT, ink.Mood(0.7, eyes=0.4, worry=0.8, gaze=(1, 0), tilt=6), x=280)


@ink.picture(ink.ICE)
def person_likeness(p: ink.Picture) -> None:
    cistern(p)
    crowded_glass(p, ink.rect(60, -20, 740, 640, 3), 400, 270, 470)
    p.water(630, "#90b0b8")
    lit(p, (300, 500), (400, 300), BLUE, BLUE, 0.6)
    p.fill(ink.strokes([f"150,640 {150 + lean * 0.5},580 {150 + lean},530" for lean in (-30, 0, 34)], 2))
    for lean in (-30, 0, 34):
        p.fill(ink.oval(150 + lean, 526, 12), "#c8a030")
    p.paint(ink.blob("132,610! 168,610! 185,670 170,710! 130,710! 115,670"), ink.TAR)


@ink.picture(NIGHT)
def person_host(p: ink.Picture) -> None:
    host(p, 400, 250, 1.15)
    p.haze(400, 640, 120, LAMP, 0.7, 3)
    p.fill(ink.polygon("330,610 470,610 800,740 0,740"), "#a89068")
    for x in range(250, 570, 45):
        flame(p, x, 640 + abs(x - 400) * 0.15, 4)
    ink.figure(p, 400, 690, 70, ink.RECOIL, "coat")


@ink.picture(HEARTH)
def creature_aunt(p: ink.Picture) -> None:
    bedroom(p, (640, 420))
    p.haze(400, 200, 300, LAMP, 0.7)
    who = ink.someone(
        27, "female", 60, cut="bun", outfit="rollneck", coat="#b06878", weight=2.2, has_glasses=True
    )
    sitter(p, who, ink.Mood(eyes=0.5, worry=0.9, smile=1.05, tilt=-11, gaze=(0, 0.6)), 340, 400, 190)
    blanket = ink.blob("40,400! 220,490 400,510 590,480 770,380! 800,760! 20,760!")
    p.paint(blanket, WOOL.dyed("#a89058"), shadow=18)
    checks = [f"{x},360 {x + 12},560 {x},760" for x in range(70, 800, 70)]
    checks += [f"20,{y - 70} 400,{y} 800,{y - 80}" for y in range(550, 840, 70)]
    p.tint(ink.strokes(checks, 9, 1, False) & blanket, "#703030", 0.5)
    for x, angle, flip in ((60, 50, False), (750, 130, True)):
        p.paint(ink.hand(x, 350, 170, angle, 0.2, 0.5, 0.9, flip), SKIN, shadow=8)
    dusk(p, 600)


@ink.picture(NIGHT)
def creature_second(p: ink.Picture) -> None:
    cistern(p)
    p.shine(ink.rect(220, 30, 580, 560, 2), "#88b8c8", 30, 0.8)
    who = ink.someone(5, "female", 38, cut="tousled", outfit="rollneck", coat="#a8503c", skin="#d8a888")
    head = sitter(p, who, ink.Mood(eyes=0.3, smile=1.1, tilt=7), 320, 400, 250)
    p.fill(ink.polygon(head("-30,20 30,14 30,50 -30,53")).soft(12) & head.shape, "#04060c", 0.94)
    pinpricks(p, head.point(-7, 42), head.point(9, 42), colour=BLUE)
    p.shine(ink.polygon("170,640 120,300 205,620"), "#c8f0ff", 8)
    p.paint(ink.hand(200, 730, 140, -100, 0.1, 1.0), SKIN)


@ink.picture(NIGHT)
def creature_scrounger(p: ink.Picture) -> None:
    p.haze(400, 300, 440, "#685078")
    ink.stars(p)
    long_table(p, 380)
    lit(p, (430, 620), (300, 60), LAMP, "#a080ff", 1.3, 180)
    hide = ink.Stuff("#847c8c", "#383040", wet=0.3, creases=0.4)
    for leg in (
        "150,260,24 40,90,13 60,600,8",
        "260,250,24 560,70,13 690,560,8",
        "200,300,22 120,420,13 230,610,8",
    ):
        p.paint(arm(leg.replace(" ", "! "), 110, 1, 0.2, 1.6), hide, shadow=8)
    p.paint(ink.limb("-40,420,26 80,250,44 230,230,86 340,300,40", ribs=24), hide, shadow=10)
    p.paint(ink.limb("470,470,16 490,560,20 440,630,9"), ink.GUT)
    p.paint(ink.limb("330,290,50 400,350,62 480,460,22"), hide, shadow=10)
    p.paint(ink.teeth(p, "480,478 420,440 370,395", 9, 24), ink.BONE)
    pinpricks(p, (400, 335), (440, 345), size=4)
