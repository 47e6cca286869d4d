"""The ways out."""

import numpy as np

from artwork import ink
from artwork.ink.stuffs import RAW
from artwork.ink.touches import BLUE, WARM, arm, dusk, lit, meat, pinpricks, spirit
from artwork.pictures.simulation.drains import heart
from artwork.pictures.simulation.scenery import MIXED, WHITE_MEAT


def _steel(p: ink.Picture, vanish: tuple[float, float], colour: str = "#7098c0") -> ink.Room:
    """The real place: walls of drawers, going up for ever."""
    room = ink.Room(p, vanish, fog="#081018", sight=70)
    room.lamp((0, 5, 14), colour, 2, 9)
    room.hall((-7, 7), 80, 90, "#708090", "#485058", ink.tiles(1.2, 0.8, joint=0.09), ink.panels(), wet=0.6)
    return room


@ink.picture(ink.ICE)
def ending_wednesday(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 470), 0.2, 420)
    room.lamp((0, 0.22, 0.75), BLUE, 1.7, 0.4)
    room.hall((-0.45, 0.45), 0.62, 2, "#8898a8", "#485058", ink.panels(0.6), ink.panels(0.6), wet=0.4)
    lit(p, (400, 470), (400, 100), BLUE, BLUE, 1.3, 170)
    rivets = [
        (room.at(right, 0.62, away), 4.5 / away)
        for right in (-0.4, 0, 0.4)
        for away in np.arange(0.4, 2, 0.09)
    ]
    p.paint(
        ink.join(ink.oval(*spot, size, size * 0.7) for spot, size in rivets),
        ink.METAL.dyed("#b0c0c8"),
        shadow=2,
    )
    p.shine(ink.stroke([room.at(-0.44, 0.61, 0.4), room.at(-0.44, 0.61, 2)], 2.4), "#ffffff", 8)
    p.paint(
        ink.blob("250,560 340,520 460,520 550,560 760,760! 40,760!").raised(times=0.3),
        ink.CLOTH.dyed("#405060"),
    )
    for path, flip in (
        ("40,760,66 150,520,44 235,330,27", True),
        ("760,760,66 650,520,44 565,320,27", False),
    ):
        p.paint(arm(path, 200, 0.9, 0.03, 1, flip), ink.SKIN.dyed("#b8b0a8", "#888890"), shadow=16)
    p.haze(400, 560, 120, "#6088a8", 0.35)
    dusk(p, 600)


@ink.picture(ink.ICE)
def ending_all_home_free(p: ink.Picture) -> None:
    _steel(p, (400, 560))
    lit(p, (330, 560), (400, 400), BLUE, BLUE, z=90)
    p.paint(ink.blob("-60,740! 60,630 300,580 540,620 760,740!"), ink.GUT, shadow=14)
    p.shine(ink.stroke("230,640 330,608 440,625", 9, 2), "#d8f0ff", 18)
    for x, y, spread in ink.spline(
        "330,610,30 370,520,50 470,410,80 420,280,120 300,170,170 380,20,260", step=34
    ):
        p.glow(x, y, spread * 1.2, "#3880d0", 0.14)
        p.motes(x, y, spread, "#a8dcff", 260, 1.2 + spread / 110)
    for x, y, tall in ((450, 440, 60), (330, 290, 84), (500, 250, 70), (230, 180, 110)):
        p.shine(ink.body(x, y, tall, ink.REACH, flip=x > 400, turn=p.rng.normal(0, 18)).whole, BLUE, 7, 0.5)
    ink.figure(p, 520, 640, 130, ink.REACH, "coat", flip=True)


@ink.picture(ink.Palette("#040406 #302c34 #787078 #c0bcb8 #ffffff", 0.55))
def ending_arrest(p: ink.Picture) -> None:
    p.haze(400, 260, 420, "#686070")
    p.shafts((330, -80), (420, 700), 26, "#b0c0d0", 0.4)
    lit(p, (180, 100), (640, 300), "#e0e8f0", power=1.2)
    for x, y, size, turn in (
        (130, 250, 20, -24),
        (670, 280, 22, 30),
        (610, 470, 30, 55),
        (170, 500, 38, -42),
        (420, 650, 26, 160),
        (730, 620, 18, 90),
    ):
        at = ink.Frame(x, y, size, turn)
        p.paint(
            ink.limb([(x, y, 7), (x * 0.8 + 80, y - size * 3, 4), (x * 0.8 + 100, y - size * 5, 0.5)]),
            ink.BLACK,
        )
        for left in (-2.2, 0, 2.2):
            p.paint(
                ink.polygon(
                    at(
                        f"{left - 1},1 {left - 1},-0.6 {left},-1.6 {left + 0.4},-1.2 {left + 0.4},-1.8 "
                        f"{left + 0.7},-1.8 {left + 0.7},-0.9 {left + 1},-0.6 {left + 1},1"
                    )
                ).slab(),
                ink.STONE.dyed("#484048"),
            )
            p.fill(
                ink.polygons(
                    at(f"{left + dx},-0.4 {left + dx + 0.4},-0.4 {left + dx + 0.4},0.1 {left + dx},0.1")
                    for dx in (-0.6, 0.2)
                ),
                "#ffb060" if left == turn % 2 * 2.2 else "#080608",
            )
        p.paint(ink.limb(at("-3.5,1.1,0.1 0,1.3,0.4 3.5,1.1,0.1"), 2), ink.BLACK)
    p.fill(
        ink.strokes(
            (
                f"400,260 {x * 0.7 + 120},{p.rng.uniform(230, 330)} {x},{p.rng.uniform(380, 640)}"
                for x in range(120, 700, 22)
            ),
            1,
        ),
        opacity=0.7,
    )
    heart(p, ink.Frame(400, 250, 0.85, 10), ink.Stuff("#88848c", "#484450", wet=0.15, bumps=0.6, creases=0.7))
    p.motes(400, 400, 500, "#a0a0a8", 300, 2)


@ink.picture(MIXED)
def ending_carried(p: ink.Picture) -> None:
    meat(p, 250, 360, "#d04020", 430)
    gap = "600,-40! 1300,-40! 1300,760! 510,760! 470,420 505,160"
    p.fill(ink.blob(gap, 5))
    ink.stars(p, 500, ink.blob(gap))
    lit(p, (120, 300), (640, 260), back=BLUE, power=1.1, z=130)
    p.paint(ink.limb("600,-40,26 505,160,30 470,420,26 510,760,34", 5), ink.GUT)
    p.paint(ink.blob("-40,640! 300,650 620,635 900,680! 900,760! -40,760!").slab(8), ink.GUT)
    rider = ink.Pose("-4,-52 9,-80 16,-87", "16,-72 27,-66 20,-76 30,-70", "14,-46 8,-25 17,-48 13,-27", 0.9)
    spirit(p, ink.body(170, 625, 450, rider, "jacket", "helmet", 0.8).whole)
    bearer = ink.Pose("0,-47 15,-73 23,-79", "3,-57 -4,-48 12,-56 4,-47", "-5,-25 -20,-5 15,-28 15,-3", 0.8)
    ink.figure(p, 235, 660, 470, bearer, "jacket", build=1.45)
    p.shafts((272, 220), (800, 280), 12, WARM, 0.6)
    pinpricks(p, (272, 220), size=6)


@ink.picture(ink.Palette("#060404 #483428 #a08c70 #e0d4b8 #fffcf0", 0.2))
def ending_erratum(p: ink.Picture) -> None:
    meat(p, 400, 360, "#501010", 520)
    lit(p, (300, 200), (800, 300), "#fff4e0", power=1.05, z=420)
    page = ink.polygon("90,70 690,40 730,670 110,700", 2)
    p.paint(page.slab(4), ink.Stuff("#e0d4b8", "#c0a888", bumps=0.5, grain=200, creases=0.1), shadow=16)
    for index in range(5):
        at = ink.Frame(185 + index * 108, 290 - index * 5, 46, -2.6)
        drawing = (
            "-1,1! -1,-0.8! 0,-2! 1,-0.8! 1,1! -1,1",
            "-0.2,1! -0.2,0.1! 0.2,0.1! 0.2,1",
            "-0.7,-0.6! -0.3,-0.6! -0.3,-0.2! -0.7,-0.2! -0.7,-0.6",
            "0.7,-0.6! 0.3,-0.6! 0.3,-0.2! 0.7,-0.2! 0.7,-0.6",
            "0.4,-1.5! 0.4,-2.1! 0.7,-2.1! 0.7,-1.2",
        )
        p.fill(ink.strokes(map(at, drawing), 0.035, 0.8, False), "#281c14")
    words = [
        f"{x},{y - x * 0.045} {x + p.rng.uniform(22, 44)},{y - x * 0.045 - 1}"
        for y in (115, 135, 155, 635, 655)
        for x in range(140, 640, 52)
    ]
    p.fill(ink.strokes(words, 2.4, 1), "#382c20", 0.7)
    for x, pose, dress in ((175, ink.WALK, "dress"), (300, ink.STAND, "coat"), (640, ink.HUNCH, "coat")):
        p.fill(ink.body(x, 590 - x * 0.045, 190, pose, dress).whole, "#281c14")
    p.fill(ink.strokes(["240,390 365,585", "365,385 235,580", "360,420 420,370 520,350"], 6, 2), "#c01418")
    hole = ink.body(480, 590, 250, ink.STAND, "coat").whole
    p.fill(hole.moved(2, 2), "#fffcf0")
    p.fill(hole)
    ink.stars(p, 5000, hole)
    p.fill(p.lettering("delete", 570, 352, 28, -8), "#c01418")


@ink.picture(MIXED)
def ending_milk(p: ink.Picture) -> None:
    room = _steel(p, (560, 420), "#406080")
    door = room.pane((-2.3, -0.7), (0, 3.3), (4.4, 4.4))
    p.add(door.soft(40), "#c04018", 0.6)
    p.fill(room.pane((-2.45, -0.55), (0, 3.45), (4.4, 4.4)), "#988878")
    p.wash("#801810", "#ff9848", "#ffd090", top=150, bottom=620, within=door)
    p.add(ink.polygon("236,631 461,631 520,740 40,740").soft(4), "#e07030", 0.55)
    room.lamp((-1.5, 1.5, 3.8), "#ff9848", 1.4, 1.5)
    room.face(
        [(-2.3, 0, 4.4), (-2.6, 0, 3.3), (-2.6, 3.3, 3.3), (-2.3, 3.3, 4.4)],
        "#386048",
        ink.tiles(0.57, 1.1, joint=0.06),
    )
    lit(p, (600, 500), (350, 420), BLUE, WARM, 0.5)
    for index, y in enumerate(range(250, 620, 32)):
        side, reach = (-1) ** index, p.rng.uniform(30, 95)
        x = 348 + side * 112
        p.paint(
            arm(
                f"{x},{y + 30},10 {x - side * reach * 0.7},{y + 14},8 {x - side * reach},{y - 20},6",
                44,
                1,
                0.05,
                1.2,
                side > 0,
            ),
            RAW.dyed("#502820"),
        )
    bottle = ink.blob(ink.Frame(560, 690, 1.3)(ink.mirrored("0,-120 13,-120! 12,-96 26,-66 26,0! 0,2")))
    p.fill(bottle, "#405868", 0.55)
    p.add(bottle - bottle.moved(4, 1), "#ffb070", 0.9)
    p.add(bottle - bottle.moved(-3, 0), BLUE, 0.7)
    p.add(ink.stroke("544,610 543,675", 3), "#ffffff", 0.7)


@ink.picture(MIXED)
def ending_lullaby(p: ink.Picture) -> None:
    p.wash("#04040e", "#181838", "#583050", bottom=420)
    ink.stars(p, 700)
    lit(p, (380, 200), (400, 330), "#b8c8ff", power=1.3, z=200)
    p.paint(
        ink.blob("-80,430! 400,370 1000,440 1340,520! 1340,800! -80,800!").slab(20),
        RAW.dyed("#785058", "#402030"),
    )
    ink.eye(p, 400, 560, 330, "#487880", (0, 0.3), 0.26, bright=0.7)
    p.paint(
        ink.blob("60,585! 200,460 400,425 610,460 740,560! 560,566 400,572 220,574").raised(times=0.7),
        RAW.dyed("#a07878", "#684858"),
        shadow=6,
    )
    p.fill(
        ink.strokes(
            (
                f"{x},{572 - (x - 400) * 0.03} {x + (x - 400) * 0.05},{605} "
                f"{x + (x - 400) * 0.16},{p.rng.uniform(615, 645)}"
                for x in range(100, 720, 13)
            ),
            2.6,
        )
    )
    p.shine(ink.stroke("390,190 430,270 370,350 400,430", 1.4), "#e0ecff", 5, 0.8)
    p.glow(390, 150, 90, BLUE, 0.6)
    p.shine(ink.body(390, 225, 140, ink.REACH, turn=-12).whole, BLUE, 8, 0.6)


@ink.picture(ink.DAWN)
def ending_morning(p: ink.Picture) -> None:
    p.wash("#38608c", "#88a0a8", "#e0b878", bottom=400)
    p.glow(560, 230, 110, "#ffe0a0", 0.8)
    for rib in range(5):
        p.fill(
            ink.stroke(
                ink.Frame(420, 460, 260 * 1.3**rib)("-1.6,0 -1,-0.6 0,-0.8 1,-0.6 1.6,0"), 0.03, 3
            ).soft(4),
            "#d09090",
            0.25,
        )
    lit(p, (560, 200), (560, 230), back=WARM, power=1.5, z=200)
    p.fill(
        ink.polygons(f"{x},430 {x},345 {x + 11},328 {x + 22},345 {x + 22},430" for x in range(11, 1280, 30))
        | ink.rect(0, 365, 1280, 375),
        "#584848",
    )
    p.wash("#d0a070", "#986048", "#301818", top=420, within=ink.rect(-20, 420, 1300, 740))
    stubble = [
        [(x, y), (x + (y - 390) * 0.015, y - (y - 390) * 0.06)]
        for x, y in p.rng.uniform((0, 425), (1100, 720), (2600, 2))
    ]
    p.fill(ink.strokes(stubble, 1.1, 0, False), "#284018", 0.85)
    tree = ink.branches(p, (70, 520), -80, 640, 24, 6, 13) | ink.limb("70,520,24 58,620,30 30,740,52")
    p.fill(tree, "#281c18")
    p.fill(
        ink.polygons(
            ink.Frame(x, y, 9, x * y)("-1,0 0,-0.5 1,0 0,0.5")
            for x, y in p.rng.normal((140, 90), (130, 70), (900, 2))
        ),
        "#405828",
        0.9,
    )
    table = ink.oval(400, 470, 150, 24).slab(4) | ink.join(
        ink.limb(f"{400 + dx * 0.5},480,5 {400 + dx * 0.2},560,5 {400 + dx},640,4") for dx in (-90, 10, 90)
    )
    p.cast(table, 640, -0.9, 0.4, 0.5)
    p.paint(table, ink.METAL.dyed("#c8c8c0"))
    for x in (335, 440):
        p.paint(
            ink.oval(x, 468, 34, 7)
            | ink.blob(f"{x - 23},432! {x + 23},432! {x + 15},462 {x - 15},462")
            | ink.limb(f"{x + 21},438,2 {x + 34},444,2 {x + 17},456,2"),
            WHITE_MEAT,
            shadow=2,
        )
        p.fill(ink.oval(x, 433, 21, 4), "#801c14")
        p.add(ink.stroke(f"{x},425 {x - 8},395 {x + 6},365 {x},335", 4).soft(3), "#ffffff", 0.3)
    bird = ink.Frame(620, 329, 1.3)
    p.fill(ink.blob(bird("-22,-40 -10,-44 0,-30 20,-18 48,-16! 44,-9! 10,-6 2,0! -12,-10 -21,-26")))
    p.fill(ink.polygon(bird("-21,-40 -35,-42 -22,-34"), 0), "#f0a020")
