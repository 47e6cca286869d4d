"""The Cutter ship, going round."""

import math

from artwork import ink
from artwork.ink.sitters import sitter
from artwork.ink.stuffs import RAW
from artwork.ink.touches import RED, WARM, arm, dusk, lit
from artwork.pictures.one_over.picket import boarding_tube, cabin, porthole
from artwork.pictures.simulation.scenery import MIXED

_JOSUNE = ink.someone(
    23, "female", 38, cut="tousled", outfit="jacket", coat="#a8b0a8", weight=-0.8, skin="#cd9a70"
)
_STEEL = ink.METAL.dyed("#a0a8b0", "#504848")
_SHEET = ink.CLOTH.dyed("#c8ccc0")


def _ship(p: ink.Picture, vanish: tuple[float, float] = (400, 380), glow: str = "#ff5838") -> None:
    room = ink.Room(p, vanish, fog="#200404", sight=40)
    room.lamp((0, 2, 12), glow, 3, 6)
    room.hall((-2.6, 2.6), 4.4, 16, "#906058", "#806058", ink.panels(1.3), ink.tiles(0.4), 0.8)
    p.haze(*vanish, 200, glow, 0.8)
    p.lights = [ink.Light(*vanish, 30, glow, 1.5, 350)]
    for away in (13, 9.5, 7, 5, 3.6):
        at = ink.Frame(*room.at(0, 0, away), room.metre(away))
        p.paint(
            ink.limb(
                at("-2.3,0,0.14 -2.6,-2,0.14 -1.7,-3.9,0.14 1.7,-3.9,0.14 2.6,-2,0.14 2.3,0,0.14"),
                ribs=at.scale / 5,
            ),
            ink.METAL,
        )
    p.fill(ink.strands(p, "-20,0 300,0", "500,0 900,100", 9, 3, 110))


def _cutter(p: ink.Picture, x: float, y: float, tall: float) -> None:
    """Hung by the skull, which is at (x, y)."""
    pose = ink.Pose("0,-54 0,-83 2,-91", "-11,-62 -10,-38 11,-62 12,-38", "-3,-27 -2,2 4,-27 3,4", 0.3)
    body = ink.body(x, y + tall * 0.92, tall, pose, "bare", "none", 0.62)
    p.paint(body.whole, _STEEL, shadow=3)
    p.paint(ink.limb(body.head("0,12,5.4 -1,28,4"), ribs=tall / 40), ink.GUT)
    p.paint(ink.oval(*body.head.point(0, -2.5), tall * 0.047), RAW)
    p.shine(ink.oval(*body.head.point(2, 1.5), tall * 0.008), RED, 4)


def _surgeon(p: ink.Picture, x: float, y: float) -> None:
    at = ink.Frame(x, y)
    p.paint(ink.limb(at("160,-300,50 130,-80,66 90,80,50 110,330,20"), ribs=22), ink.METAL, shadow=8)
    for path in (
        "110,-60 -110,-110 -260,-20",
        "120,0 190,120 90,250",
        "100,-10 -60,110 -190,130",
        "100,60 10,190 -110,230",
        "130,-90 220,20 200,160",
    ):
        rows = at(path) * [(1, 1, 15), (1, 1, 9), (1, 1, 6)]
        (x0, y0, _), (x1, y1, _) = rows[1:]
        p.paint(ink.limb(rows.repeat(2, 0)), _STEEL, shadow=4)
        p.paint(ink.hand(x1, y1, 62, math.degrees(math.atan2(y1 - y0, x1 - x0)), 0.7, 0.3, 1.8), _STEEL)
    head = ink.bust(
        p,
        ink.someone(2, "male", 22, cut="shaved", skin="#e4b48e"),
        x,
        y,
        140,
        ink.Mood(0.8, eyes=-0.4, gaze=(-0.5, 0.8), tilt=-14),
        body=False,
    )
    p.paint(ink.blob(head("-21,46! 0,47 21,45! 16,68 0,84 -15,68")), ink.METAL, shadow=3)
    p.fill(ink.strokes([head(f"{u},53 {u * 0.6},74") for u in range(-12, 13, 4)], 0.9))


@ink.picture(ink.BLOOD)
def place_cutter(p: ink.Picture) -> None:
    _ship(p)
    p.cast(ink.figure(p, 400, 560, 190).whole, 560, 0, 0.9)
    lit(p, (400, 300), (400, 380), power=0.9)
    for x, y, tall in ((290, 270, 190), (520, 260, 200), (160, 150, 380), (670, 120, 420)):
        p.fill(ink.stroke([(x, -10), (x + 4, y)], tall / 90, taper=False))
        _cutter(p, x, y, tall)


@ink.picture(ink.BLOOD)
def scene_arrival(p: ink.Picture) -> None:
    _ship(p, (440, 360))
    ink.figure(p, 440, 620, 290, ink.TORCH)
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.oval(410, 360, 300, 330))
    lit(p, (400, 360), (400, 360), RED, power=0.5)
    p.paint((ink.oval(410, 360, 335, 365) - ink.oval(410, 360, 295, 325)).fused(), _STEEL)


@ink.picture(MIXED)
def person_josune(p: ink.Picture) -> None:
    _ship(p, (600, 380))
    p.pixels *= 0.6
    lit(p, (400, 100), (600, 380))
    p.paint(ink.polygon("110,90 450,70 560,740 40,740").slab(6), _STEEL)
    _surgeon(p, 650, 190)
    sitter(p, _JOSUNE, ink.Mood(0.85, eyes=-0.1, worry=0.5, smile=0.3, tilt=8), 280, 260, 260, "#fff0e0", RED)
    p.paint(
        ink.blob("70,500! 280,480 500,470! 640,560 700,760! 20,760!", 3).raised(times=0.4), _SHEET, shadow=10
    )
    p.tint(ink.blob("330,580 450,550 540,620 500,740 350,720", 12).soft(8), "#901018")


@ink.picture(MIXED)
def person_surgeon(p: ink.Picture) -> None:
    _ship(p)
    p.defocus(2)
    lit(p, (330, 420), (400, 300))
    _surgeon(p, 430, 240)


@ink.picture(ink.BLOOD)
def scene_link(p: ink.Picture) -> None:
    _ship(p, (520, 420))
    lit(p, (420, 300), (520, 420), power=1.1)
    p.paint(ink.limb("560,330,3 430,220,8 250,90,16 20,-20,26", ribs=14), ink.TAR)
    for x, y, tall in (
        (548, 330, 80),
        (510, 300, 120),
        (455, 262, 180),
        (385, 210, 270),
        (285, 150, 400),
        (140, 90, 600),
    ):
        _cutter(p, x, y, tall)


@ink.picture(MIXED)
def scene_shelf(p: ink.Picture) -> None:
    p.haze(400, 340, 380, "#307858")
    lit(p, (400, 300), (400, 300), "#c0ffe0", "#90e8c0", z=120)
    for y in range(140, 720, 125):
        phials = [
            [(x, y, 10), (x, y - 48, 10), (x, y - 60, 3), (x, y - 72, 5), (x, y - 92, 1)]
            for x in range(70, 780, 34)
        ]
        p.paint(ink.strokes(phials, rough=0, taper=False), ink.Stuff("#88c8a8", wet=1.2, bumps=0))
        p.paint(ink.rect(30, y, 820, y + 16).slab(), ink.METAL, shadow=5)
    p.fill(arm("760,760,54 560,560,28", 190, 0.5, 0.2, 1))


def _fold(p: ink.Picture, at: ink.Frame) -> None:
    """A strip of film with a half twist, and the ship on every frame."""
    for axis in (-180, 180):
        p.paint(ink.limb(at(f"{axis},-210,5 {axis},-100,17 {axis},100,17 {axis},210,5")), _STEEL)
    for frame in range(34):
        ends = []
        for turn in (frame * math.tau / 34, (frame + 0.92) * math.tau / 34):
            x, y = 260 * math.cos(turn), 90 * math.sin(2 * turn)
            half = 12 + 34 * abs(math.cos(turn / 2 + 0.8))
            ends.append(((x, y - half), (x, y + half)))
        cell = ink.polygon(at([*ends[0], *ends[1][::-1]]), 0)
        p.fill(cell, "#501408", 0.8)
        p.shine(cell, "#e08840", 9 * at.scale, 0.5)
        p.fill(
            ink.polygon(at([(x - 12, y), (x + 6, y - 6), (x + 2, y), (x + 6, y + 6)]), 0).moved(
                14 * math.sin(turn) * at.scale, 0
            )
            & cell
        )


@ink.picture(ink.BLOOD)
def scene_engine(p: ink.Picture) -> None:
    _ship(p)
    p.pixels *= 0.4
    lit(p, (400, 300), (400, 300))
    _fold(p, ink.Frame(400, 300, 1.15, -6))
    ink.figure(p, 400, 700, 220)


@ink.picture(ink.BLOOD)
def scene_fire(p: ink.Picture) -> None:
    _ship(p, glow="#ffc080")
    p.haze(400, 380, 330, "#ff9040", 0.9)
    p.shafts((400, 380), (400, 900), 179, WARM, 0.5)
    p.motes(400, 380, 340, WARM, 400, 3)
    p.fill(ink.body(380, 640, 560, ink.CROUCH).whole.soft(2), "#300804")


def _wreck(p: ink.Picture, at: ink.Frame, flash: str, power: float) -> None:
    p.haze(at.x, at.y, at.scale * 170, flash, power)
    p.fill(
        ink.polygon(
            at(
                "-170,10 -60,-16 -40,-60 -20,-20 50,-30 120,-80 96,-18 150,-6 "
                "100,14 130,66 40,26 -30,24 -50,52 -66,20"
            )
        )
    )
    p.glow(*at.point(40, 0), at.scale * 40, flash, power * 2)


@ink.picture(ink.AMBER)
def ending_ended(p: ink.Picture) -> None:
    ink.stars(p)
    p.shafts((440, 340), (440, 700), 179, WARM, 0.5)
    _wreck(p, ink.Frame(380, 350, 1.5, -14), WARM, 0.8)
    p.motes(440, 340, 260, WARM, 300, 3)


@ink.picture(MIXED)
def ending_left(p: ink.Picture) -> None:
    ink.stars(p)
    p.shafts((420, 340), (-40, 260), 7, RED, 0.7)
    p.shafts((420, 340), (900, 420), 7, RED, 0.7)
    _wreck(p, ink.Frame(400, 345, 0.6, -14), RED, 0.8)


@ink.picture(MIXED)
def ending_taken(p: ink.Picture) -> None:
    room = cabin(p, glow="#c08878")
    room.box((-0.7, 0.7), (0, 0.5), (2.8, 3.6), "#886848", ink.planks())
    p.glow(400, 520, 160, RED, 0.9)
    p.shine(ink.rect(310, 440, 490, 555), "#ff8040", 14)
    lit(p, (250, 200), (400, 520), "#c0d0e0")
    p.paint(
        ink.blob("260,575! 295,410 400,385 505,410 545,575! 470,545 430,490 380,545", 3),
        ink.CLOTH.dyed("#787060"),
    )


@ink.picture(MIXED)
def ending_carried(p: ink.Picture) -> None:
    cabin(p, (600, 350))
    porthole(p, 650, 270, 110)
    sitter(p, _JOSUNE, ink.Mood(0.5, eyes=0.3, worry=0.6, smile=0.6, gaze=(0.6, -0.2), tears=True))
    dusk(p)


@ink.picture(MIXED)
def ending_both(p: ink.Picture) -> None:
    cabin(p)
    glass = porthole(p, 440, 310, 240)
    p.haze(440, 300, 240, "#b08060", 0.6, within=glass)
    _wreck(p, ink.Frame(540, 260, 0.6, -14), WARM, 0.5)
    p.fill(arm("170,780,44 300,520,24", 190, 0.6, 0.05, 1.1))


@ink.picture(MIXED)
def scene_tube(p: ink.Picture) -> None:
    boarding_tube(p, "#ff9070")


@ink.picture(ink.BLOOD)
def ending_death(p: ink.Picture) -> None:
    _ship(p, glow="#ff9050")
    for step in range(6):
        body = ink.body(
            400 - (5 - step) ** 1.5 * 24,
            700 - step * 36,
            440 - step * 56,
            ink.WALK if step < 5 else ink.RECOIL,
        )
        p.fill(body.whole.soft(1), opacity=0.95 - step * 0.08)
    p.motes(400, 420, 120, WARM, 200, 3)


@ink.picture(MIXED)
def ending_hauled(p: ink.Picture) -> None:
    boarding_tube(p, "#ff9070")
    p.fill(ink.body(400, 640, 330, ink.LIE).whole)
    p.fill(ink.stroke("-20,380 270,600", 6, taper=False) | ink.stroke("270,600 300,610 304,580", 5))


@ink.picture(MIXED)
def ending_madness(p: ink.Picture) -> None:
    cabin(p, (600, 350))
    p.shine(ink.oval(640, 230, 84), "#d8c8a0", 10, 0.6)
    p.fill(ink.strokes(["640,230 640,160", "640,230 592,195"], 4))
    who = ink.someone(12, "other", 64, cut="tousled", hair="#b0b0a8", outfit="rollneck")
    sitter(p, who, ink.Mood(0.5, eyes=-1, worry=1, tilt=6), rim=RED)
    dusk(p)
