"""Candle Ward, its portress and the Teller."""

from itertools import pairwise

from artwork import ink
from artwork.ink.sitters import sitter
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import WARM, dusk, lit

_WARD = ink.Palette("#040406 #2c2c34 #80786c #dcc8a0 #fffae6", 0.2)
_COLD = "#98b0d0"
_LEDGER = ink.Stuff("#e0dcc8", "#b8b098", bumps=0.25, creases=0.1, hatch=0.5)
_DRY = ink.Stuff("#a89878", "#584c38", bumps=1, grain=20, stretch=3, creases=0.5)
_HAWISE = ink.someone(
    15, "female", 84, cut="bun", outfit="scarf", coat="#584c40", accent="#687058", weight=-0.3, skin="#e4b48e"
)
_PUSHING = ink.Pose("0,-44 20,-68 27,-73", "26,-56 38,-62 32,-68 41,-76", "-8,-22 -26,-4 12,-24 2,-3", 0.9)


def _street(p: ink.Picture, vanish: tuple[float, float] = (400, 470), lamps: int = 3) -> ink.Room:
    p.wash("#080c14", "#38445c", "#8890a0", bottom=vanish[1])
    for rib in range(5):
        p.fill(
            ink.stroke(ink.Frame(*vanish, 190 * 1.35**rib)("-1.5,0 -1,-0.7 0,-1 1,-0.7 1.5,0"), 0.02),
            "#101420",
            0.5,
        )
    room = ink.Room(p, vanish, fog="#707888", sight=70)
    room.lamp((0, 8, 24), _COLD, 0.9, 14)
    houses = ((-1, 7), (1, 12), (-1, 17))[:lamps]
    for side, away in houses:
        room.lamp((side * 2.8, 1.8, away + 3), "#ffb860", 1.6, 1.6)
    room.wall((-30, 30), (0, 0), (0, 200), "#606068", ink.tiles(0.35, stagger=0.5, joint=0.04), wet=0.5)
    for away in range(52, 0, -5):
        for side in (-1, 1):
            x, eaves = side * 3.6, p.rng.uniform(5, 6.4)
            room.box(
                (x, x + side * 6), (0, eaves), (away, away + 4.8), "#888078", ink.tiles(1.2, 1.8, joint=0.12)
            )
            room.face([(x, eaves, away), (x, eaves, away + 4.8), (x, eaves + 2.6, away + 2.4)], "#605850")
            room.wall((x, x), (0, 2.1), (away + 0.7, away + 1.8), "#181410")
            for up in (1, 3.4):
                is_lit = up == 1 and (side, away) in houses
                room.wall(
                    (x, x),
                    (up, up + 1.2),
                    (away + 2.5, away + 3.9),
                    "#ffc070",
                    ink.tiles(0.7, 0.6, joint=0.06),
                    glow=1.3 if is_lit else 0.03,
                )
    return room


def _ruled_face(p: ink.Picture, x: float, y: float, tall: float, tilt: float = 0) -> None:
    who = ink.someone(7, "male", 62, cut="shaved", weight=-2, skin="#e4e0d0")
    head = ink.bust(p, who, x, y, tall, ink.Mood(0.5, eyes=-1, worry=0.8, tilt=tilt), True, False, pale=0.8)
    p.tint(
        ink.strokes([head(f"-26,{v} 0,{v + 1.5} 26,{v}") for v in range(18, 76, 4)], 0.22, 0, False)
        & head.shape,
        "#2858c0",
    )
    p.tint(ink.stroke(head("-12,10 -12,80"), 0.25, 0, False) & head.shape, "#d02030")


def _book(p: ink.Picture, at: ink.Frame) -> None:
    """Its fingers run into the binding."""
    p.paint(ink.hand(*at.point(-10, 70), at.scale * 90, at.turn - 88, 1.2, 0.05, 1), _LEDGER)
    for side in (-1, 1):
        p.paint(
            ink.blob(
                at(f"0,-40! {side * 30},-48 {side * 62},-42! {side * 66},34! {side * 30},28 0,38!")
            ).slab(3),
            _LEDGER,
            shadow=2,
        )
        p.fill(
            ink.strokes([at(f"{side * 6},{v} {side * 58},{v - 2}") for v in range(-30, 28, 7)], 0.45),
            "#3858a0",
            0.8,
        )


def _teller(p: ink.Picture, at: ink.Frame) -> None:
    """Stooping to the right. It stands on the origin, and is 100 tall."""
    lit(p, at.point(60, -70), at.point(-20, -90), "#e8e0d0", _COLD)
    legs = [
        ink.limb(at(path))
        for path in ("-2,-52,3 3,-27,1.7 -5,-1,1.1 2,0,0.7", "1,-52,3 12,-29,1.7 9,-1,1.1 17,0,0.7")
    ]
    tails = ink.blob(at("-5,-60 -2,-84 10,-98 23,-96 22,-86 11,-78 7,-56 3,-44 -12,-24!"))
    arms = [
        ink.limb(at(path))
        for path in ("15,-90,2.8 12,-66,1.7 28,-56,1.3", "19,-91,2.6 32,-72,1.6 47,-72,1.1")
    ]
    p.paint(ink.join([*legs, tails, *arms], melt=2), WOOL.dyed("#202028"))
    p.paint(ink.limb(at("21,-93,2.2 31,-92,1.5")), _LEDGER)
    turn = 180 if at.flip else 0
    p.paint(ink.hand(*at.point(47, -72), at.scale * 8, turn, 0.2, 0.7, 2, at.flip), _LEDGER)
    _ruled_face(p, *at.point(33, -90), at.scale * 14, -16 if at.flip else 16)
    _book(p, ink.Frame(*at.point(31, -61), at.scale / 9, 12))


@ink.picture(_WARD)
def place_ward(p: ink.Picture) -> None:
    _street(p)
    _teller(p, ink.Frame(385, 505, 1.5))
    p.fog("#707888", 0.3, 440, 120)
    ink.figure(p, 330, 690, 190, dress="coat")
    dusk(p, 680)


@ink.picture(_WARD)
def creature_teller(p: ink.Picture) -> None:
    _street(p, (340, 520))
    p.haze(330, 330, 260, _COLD, 0.35)
    _teller(p, ink.Frame(300, 690, 6.1))
    ink.figure(p, 130, 700, 170, ink.RECOIL, "coat")


def _close(p: ink.Picture, tilt: float) -> None:
    _street(p, (600, 520))
    p.defocus(3)
    lit(p, (620, 420), (100, 100), "#f0e8d8", _COLD, 1.2, 260)
    p.paint(ink.blob("-60,-40 330,-60 300,110 180,260 120,760! -60,760!"), WOOL.dyed("#202028"))
    p.paint(ink.limb("190,90,56 330,220,40"), _LEDGER, shadow=8)
    _ruled_face(p, 400, 280, 400, tilt)


@ink.picture(_WARD)
def scene_street(p: ink.Picture) -> None:
    _close(p, 18)


@ink.picture(_WARD)
def scene_counted(p: ink.Picture) -> None:
    _close(p, -8)
    _book(p, ink.Frame(330, 590, 2.2, -8))
    p.fill(ink.body(640, 1230, 900, dress="coat").whole)


def _indoors(p: ink.Picture, door: float = 0.6) -> ink.Room:
    room = ink.Room(p, (360, 350), turn=16)
    room.lamp((0.2, 1.6, 2.4), "#ffc880", 1.7, 1.7)
    room.hall((-3, 4), 3.4, 3.6, "#988870", "#786048", ink.tiles(1.3, 2.4, joint=0.1), ink.planks())
    p.shine(room.pane((door - 0.02, door + 1.32), (0, 2.52), (3.6, 3.6)), _COLD, 8, 0.7)
    room.wall((door, door + 1.3), (0.02, 2.5), (3.59, 3.59), "#684830", ink.planks(0.22))
    lit(p, (250, 250), (620, 300), "#ffc880", _COLD)
    return room


@ink.picture(_WARD)
def person_hawise(p: ink.Picture) -> None:
    _street(p, (620, 470))
    p.pixels *= 0.7
    sitter(p, _HAWISE, ink.Mood(0.5, eyes=-0.25, worry=-0.1, smile=-0.1, tilt=5), drop=150, power=1.5)
    dusk(p, 600)
    p.shine(ink.polygon("590,450 660,450 670,560 580,560"), "#ffb050", 26, 0.8)
    p.fill(
        ink.strokes(
            ["625,380 590,450! 580,560! 670,560! 660,450! 625,380", "590,450 660,450", "625,380 625,560"],
            4,
            taper=False,
        )
    )


@ink.picture(_WARD)
def scene_chandler(p: ink.Picture) -> None:
    _indoors(p, 2.2)
    for x, tall in ((440, 450), (350, 400), (270, 320), (200, 250), (140, 180)):
        body = ink.body(x, 650, tall, _PUSHING, "coat", "none", 0.65, head=1 + (450 - tall) / 700)
        p.paint(body.whole, _DRY, shadow=6)
        p.fill(ink.oval(*body.head.point(2.6, -0.6), tall / 65))


@ink.picture(_WARD)
def scene_school(p: ink.Picture) -> None:
    room = _indoors(p, 0.3)
    for right, up in ((-0.5, 0), (0.55, 0), (1.6, 0), (0, 0.8), (1.1, 0.8), (0.5, 1.6)):
        if not up:
            p.fill(room.pane((right, right + 1), (0, 0.7), (3, 3)), opacity=0.8)
            for along in (0.25, 0.65):
                x, y = room.at(right + along, 0, 3)
                p.paint(
                    ink.body(x, y, 200, ink.CROUCH, "dress", "short", 0.7, along > 0.5, head=1.4).whole, _DRY
                )
        room.box((right, right + 1), (up + 0.64, up + 0.8), (2.8, 3.4), "#a87c48", ink.planks())
        for leg in (0, 0.93):
            room.box((right + leg, right + leg + 0.07), (up, up + 0.64), (2.8, 2.87), "#886038")


@ink.picture(_WARD)
def scene_apothecary(p: ink.Picture) -> None:
    _indoors(p, 1.6)
    for y in (170, 280):
        p.paint(
            ink.strokes(
                [[(x, y, 14), (x, y - 40, 14), (x, y - 50, 5), (x, y - 66, 6)] for x in range(70, 380, 42)],
                rough=0,
                taper=False,
            ),
            ink.TAR.dyed("#487858"),
        )
        p.fill(ink.rect(40, y, 400, y + 10))
    p.fill(ink.body(130, 650, 440, ink.SIT, "coat", "none", 0.65).whole, "#140c08")
    p.shine(ink.rect(510, 300, 600, 326), _COLD, 10, 0.7)
    joints = (
        (556, 312, 9),
        (490, 300, 11),
        (440, 400, 12),
        (350, 380, 13),
        (250, 485, 14),
        (320, 570, 18),
        (450, 630, 22),
    )
    bones = [
        ink.limb([a, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, a[2] * 0.72), b]) for a, b in pairwise(joints)
    ]
    p.paint(ink.join(bones, melt=1), _LEDGER, shadow=8)
    p.paint(ink.oval(446, 622, 22, 13, 24), ink.BONE)


@ink.picture(_WARD)
def ending_kept(p: ink.Picture) -> None:
    _street(p)
    p.haze(400, 560, 130, WARM, 0.3)
    body = ink.figure(p, 380, 650, 230, ink.HUNCH, "robe", "bun")
    p.fill(ink.stroke([body.wrists[1], (440, 650)], 2.5, taper=False))
    p.glow(body.wrists[0][0] + 6, 590, 34, "#ffb050", 1.6)


@ink.picture(_WARD)
def ending_emptied(p: ink.Picture) -> None:
    _street(p, lamps=0)
    p.shine(ink.rect(350, 200, 450, 480), _COLD, 30, 0.4)
    _teller(p, ink.Frame(370, 540, 2.9))


@ink.picture(_WARD)
def ending_sent(p: ink.Picture) -> None:
    p.haze(380, 300, 380, "#405878")
    ink.stars(p)
    room = ink.Room(p, (300, 500))
    room.lamp((2, 4, 6), _COLD, 1.3, 5)
    room.wall((-4, 12), (0, 0), (0, 14), "#788088", ink.panels())
    room.box((3.2, 9), (0, 5), (6.5, 9), "#788088", ink.panels())
    for right in (3.7, 4.5):
        p.shine(ink.oval(*room.at(right, 3.2, 6.5), 22), "#ffc070", 12)
    _teller(p, ink.Frame(310, 660, 5))


@ink.picture(_WARD)
def ending_counted(p: ink.Picture) -> None:
    _street(p, lamps=0)
    p.defocus(4)
    p.pixels *= 0.5
    lit(p, (500, 150), (100, 200), back=_COLD, z=320)
    _book(p, ink.Frame(400, 340, 4.6, -5))
    p.fill(p.lettering("1", 470, 232, 64, -5), "#101028")


@ink.picture(_WARD)
def ending_death(p: ink.Picture) -> None:
    scene_chandler.painter(p)
    ink.figure(p, 470, 700, 480, _PUSHING, "coat", colour="#486080")


@ink.picture(_WARD)
def ending_left(p: ink.Picture) -> None:
    _street(p, lamps=1)
    ink.figure(p, 400, 540, 90, ink.HUNCH, "robe", "bun")
    p.glow(414, 515, 16, "#ffb050", 1.6)
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.oval(400, 400, 190, 310), "#08090c")
    p.shine(ink.oval(400, 400, 193, 313) - ink.oval(400, 400, 190, 310), _COLD, 6, 0.4)


@ink.picture(_WARD)
def ending_madness(p: ink.Picture) -> None:
    _indoors(p)
    for step in (-3, 3, -2, 2, -1, 1, 0):
        body = ink.body(380 + step * 88, 700 - abs(step) * 14, 440 - abs(step) * 24)
        p.fill(body.whole.soft(1 + abs(step)), opacity=1 - abs(step) * 0.22)
