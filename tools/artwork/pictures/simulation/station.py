"""The station."""

from artwork import ink
from artwork.ink.stuffs import RAW, WAXY, WOOL
from artwork.ink.touches import WARM, dusk, lit, pinpricks
from artwork.pictures.simulation.scenery import MIXED, WHITE_MEAT, ghost, maw, sign


def _platform(p: ink.Picture, x: float = 520) -> ink.Room:
    room = ink.Room(p, (x, 400), 1.6, fog="#301008", sight=90)
    for away in (6.0, 14.0, 24.0):
        room.lamp((-3, 2.6, away), "#ffc888", 2.2, 2.4)
    room.wall((-7, -7), (0, 12), (0, 34), "#a87858", ink.tiles(0.5, 0.25, stagger=0.5))
    room.wall((-70, 70), (-1, 30), (34, 34), "#200806", None, glow=0.1)
    p.pixels *= 0.7
    p.lights = [ink.Light(x - 30, 380, 50, WARM, 1.5, 280)]
    p.haze(x - 40, 370, 230, "#e07830", 0.9, 1.3)
    maw(p, ink.Frame(x + 40, 385, 105), 0.95, 11, False, ink.GUT)
    room.wall((-0.6, 9), (-1, -1), (0, 34), "#502820", ink.tiles(30, 0.9, joint=0.3), wet=0.3)
    room.box((-7, -0.6), (-1, 0), (0.2, 34), "#907058", ink.tiles(1))
    room.wall((-1, -0.8), (0, 0), (0.2, 34), "#f0d070")
    for right in (0.9, 2.3):
        p.add(room.pane((right, right + 0.08), (-1, -1), (1, 34)), "#ff9050", 0.5)
    for away in (28, 22, 17, 13, 9.5, 7):
        at = ink.Frame(*room.at(-1, 0, away), room.metre(away))
        p.paint(
            ink.limb(at("-5.8,0,0.3 -5.8,-3,0.18 -3.6,-6,0.2 0,-7,0.3 4,-6,0.2 6.4,-3,0.18 6.4,1,0.3")),
            ink.BONE.dyed("#806048"),
        )
    return room


@ink.picture(ink.AMBER)
def place_station(p: ink.Picture) -> None:
    room = _platform(p)
    p.lights = [ink.Light(520, 380, -100, WARM, 1.6)]
    for right, away in ((-2, 20), (-1.8, 15), (-3.2, 13), (-1.7, 10), (-2.2, 4.6)):
        ink.figure(
            p,
            *room.at(right, 0, away),
            room.metre(away) * 1.8,
            ink.HUNCH if away % 2 else ink.STAND,
            "coat",
            "hat",
        )
    p.fill(ink.rect(110, 120, 400, 245) | ink.strokes(["150,0 150,130", "360,0 360,130"], 4, taper=False))
    for row in range(3):
        p.shine(p.lettering("HOME       DELAYED", 255, 148 + row * 35, 25), "#ffa030", 4, 0.75 - row * 0.2)
    dusk(p, 600)


@ink.picture(ink.AMBER)
def creature_commuter(p: ink.Picture) -> None:
    _platform(p, 700)
    p.haze(400, 200, 300, "#a05020", 0.5)
    lit(p, (160, 160), (680, 200), power=1.35)
    grey = WOOL.dyed("#505058")
    p.paint(
        ink.join(
            ink.limb(f"{250 + i * 42},520,32 {195 + i * 58 + i % 2 * 20},620,22 {170 + i * 66},730,18")
            for i in range(8)
        ),
        grey.dyed("#303038"),
    )
    p.paint(ink.blob("130,380 220,290 400,250 590,300 670,400 580,560 400,590 220,550"), grey)
    for seed, x, y, tall, tilt in (
        (2, 470, 120, 115, 8),
        (12, 300, 135, 120, -10),
        (6, 590, 215, 125, 22),
        (8, 185, 235, 125, -24),
        (16, 390, 235, 150, 2),
    ):
        who = ink.someone(
            seed,
            "male",
            52,
            cut=("balding", "parted", "hat")[seed % 3],
            outfit="suit",
            coat="#505058",
            skin="#c0b0a0",
        )
        p.paint(ink.limb(f"{x * 0.6 + 160},380,40 {x},{y + tall * 0.7},24"), grey)
        head = ink.bust(
            p,
            who,
            x,
            y,
            tall,
            ink.Mood(1, eyes=-0.3, gape=0.3, smile=-0.6, gaze=(0, 1), tilt=tilt),
            flip=x < 380,
            stuff=WAXY,
        )
        p.fill(
            ink.join(ink.oval(*head.point(side, 43), tall * 0.08, tall * 0.055) for side in (-8, 8)).soft(1)
        )
    paper = (
        ink.polygon("190,360 395,385 600,350 590,570 395,600 205,575")
        .slab(3)
        .swell(ink.stroke("395,370 395,610", 30), -16, 14)
    )
    p.paint(paper, ink.BONE.dyed("#c8c0a8"), shadow=10)
    p.fill(p.lettering("NO NEWS", 295, 410, 38, 6) | p.lettering("TODAY", 495, 405, 38, -9), "#18100c")
    p.fill(
        ink.strokes(
            (
                f"{x},{y + 14 - abs(x - 395) * 0.12} {x + 75},{y + 14 - abs(x - 320) * 0.12}"
                for x in (222, 307, 410, 495)
                for y in range(450, 570, 11)
            ),
            1.6,
            taper=False,
        ),
        "#30241c",
        0.6,
    )
    for x, y, angle in ((165, 400, 10), (170, 480, -5), (180, 555, -20), (625, 400, 170), (620, 500, 190)):
        p.paint(ink.hand(x, y, 66, angle, 0.3, 0.2, flip=x > 400), RAW, shadow=3)
    dusk(p, 600)


@ink.picture(ink.AMBER)
def creature_inspector(p: ink.Picture) -> None:
    _platform(p, 640)
    p.defocus(2)
    p.haze(380, 200, 260, "#a04818", 0.6)
    lit(p, (90, 330), (660, 120), "#d8e8f0", "#ff8030", 1.3, 130)
    steel, serge = ink.METAL.dyed("#8890a0", "#403030"), WOOL.dyed("#1c2030")
    bars = [
        ink.limb(f"400,{y},8 {400 + reach},{y + drop},{10 + drop / 10}")
        for y in range(560, 760, 62)
        for reach, drop in ((-340, 30), (330, -14), (130, 60))
    ]
    p.paint(ink.join([ink.limb("400,480,36 400,760,36"), *bars], 2), steel)
    p.paint(
        ink.blob("190,380 380,310 600,370 580,490! 400,470 220,500!")
        | ink.limb("590,390,46 680,540,34 670,700,26"),
        serge,
    )
    p.paint(
        ink.join(
            ink.limb(f"400,{y},8 {400 + side * 90},{y - 8},8 {400 + side * (640 - y)},{y + 30},2")
            for y in (470, 496, 522)
            for side in (-1, 1)
        ),
        ink.BONE.dyed("#988870"),
        shadow=4,
    )
    who = ink.someone(23, "male", 58, cut="cap", outfit="suit", coat="#1c2030", weight=-1, skin="#c8a890")
    head = ink.bust(p, who, 385, 195, 260, ink.Mood(0.9, worry=-1, tilt=-9), stuff=WAXY)
    p.fill(ink.blob(head("-20,35 20,33 19,47 -19,48")).soft(6) & head.shape, opacity=0.96)
    pinpricks(p, head.point(-8, 43), head.point(8, 43), size=1.8)
    p.fill(ink.polygon(head("-15,57 15,57 12,92 -12,92")))
    for side in (-1, 1):
        blade = head(
            f"{side * 19},50! {side * 24},66 {side * 19},90 "
            f"{side * 1},112! {side * 9},88 {side * 10},70 {side * 8},57!"
        )
        notches = ink.polygons(
            head(f"{side * 12},{y} {side * 3},{y + 3} {side * 12},{y + 5}") for y in range(60, 90, 6)
        )
        p.paint(ink.blob(blade).slab(5) | notches, steel.dyed("#c0c8d0", "#703028"), shadow=5)
        p.paint(ink.oval(*head.point(side * 16, 57), 11), steel, shadow=2)
    p.paint(ink.limb("210,400,44 120,520,40 150,540,42"), serge)
    p.paint(ink.hand(150, 545, 170, 40, 0.6, -0.25, 1.3), WHITE_MEAT.dyed("#988880"), shadow=8)
    dusk(p, 620)


@ink.picture(MIXED)
def person_greta(p: ink.Picture) -> None:
    _platform(p, 660)
    p.defocus(2)
    p.paint(
        ink.join(ink.limb(f"-20,{y},17 700,{y + 6},15") for y in (470, 525, 580)), ink.BONE.dyed("#604030")
    )
    who = ink.someone(
        26,
        "female",
        84,
        cut="beret",
        outfit="scarf",
        coat="#586070",
        weight=0.3,
        has_glasses=True,
        skin="#e4b48e",
    )
    ghost(p, who, 340, 270, 250, ink.Mood(0.2, eyes=-0.15, worry=-0.9, smile=-0.7, gaze=(-0.6, 0)))
    p.paint(
        ink.blob("230,600! 450,600! 480,740! 200,740!").slab(10)
        | ink.limb("270,605,6 290,530,6 390,530,6 410,605,6"),
        ink.TAR.dyed("#303848"),
        shadow=8,
    )
    for x, angle in ((225, -18), (455, 198)):
        p.paint(ink.hand(x, 555, 100, angle, 0.15, 0.5, flip=x > 340), ink.SKIN.dyed("#a8b0b8"), shadow=4)
    dusk(p, 640)


@ink.picture(MIXED)
def scene_claims(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 300), 1.4)
    room.lamp((-0.4, 1.9, 1.2), WARM, 1.2, 0.9)
    room.wall((-3, 3), (0, 3), (1.6, 1.6), "#887050", ink.tiles(0.16))
    window = ink.rect(170, 150, 630, 520)
    p.fill(window)
    p.haze(400, 380, 200, "#a02818", 0.9, within=window)
    room.box((-1.6, 1.6), (0, 0.85), (0.95, 1.6), "#70482c", ink.planks())
    lit(p, (270, 330), (600, 250), power=1.4, z=190)
    maw(p, ink.Frame(400, 300, 235), 0.5, 12)
    p.paint(ink.polygon("270,560 480,545 530,660 250,680").slab(), ink.BONE, shadow=4)
    p.fill(ink.strokes([f"290,{y} 480,{y - 14}" for y in range(612, 670, 14)], 1), opacity=0.6)
    tongue = ink.limb("410,340,62 425,440,70 400,520,56 375,580,30").raised(times=0.6)
    p.paint(tongue.swell(ink.stroke("410,330 425,440 398,530", 4), -50, 7), ink.GUT, shadow=12)
    p.fill(ink.strokes([f"{x},150 {x},{470 if 300 < x < 500 else 520}" for x in range(190, 630, 60)], 4))
    sign(p, ink.Frame(400, 100, 36), "DELAY REPAY", 4.2)
    dusk(p, 660)
