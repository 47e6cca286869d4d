"""The picket, the three aboard and the fifty-eight outside."""

from artwork import ink
from artwork.ink.sitters import sitter
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import WARM, arm, dusk, lit, stitches

_HULL = ink.Palette("#030408 #1c2834 #587080 #c8ccc0 #fffcf0", 0.2)
_COLD, _DIAL, _UNIFORM = "#a8c8e8", "#ffb060", "#48586c"
_CRUST = ink.Stuff("#c88c48", "#805020", bumps=0.5)
_STEEL = ink.METAL.dyed("#8c98a0", "#485058")
_BASSEY = ink.someone(
    6, "male", 58, cut="shaved", outfit="jacket", coat="#b8b4a8", weight=0.9, skin="#8e5c3c", beard="stubble"
)
_TUCK = ink.someone(
    19,
    "female",
    22,
    cut="cropped",
    outfit="jacket",
    coat=_UNIFORM,
    weight=-0.5,
    skin="#ecc3a2",
    has_freckles=True,
)
_IMRIE = ink.someone(
    11,
    "female",
    56,
    cut="bun",
    outfit="rollneck",
    coat="#587068",
    weight=-0.6,
    skin="#dcab84",
    has_glasses=True,
)


def cabin(
    p: ink.Picture, vanish: tuple[float, float] = (400, 350), long: float = 5, glow: str = _COLD
) -> ink.Room:
    room = ink.Room(p, vanish, fog="#04080c")
    room.lamp((0, 2.5, long - 1.5), glow, 1.5, 2.4)
    room.hall((-2.2, 2.2), 3, long, "#788890", "#505860", ink.panels(1.1), ink.tiles(0.5), 0.5)
    for away in range(2, int(long) + 1, 2):
        for side in (-2.2, 2):
            room.box((side, side + 0.2), (0, 3), (away, away + 0.2), "#485058")
        room.box((-2.2, 2.2), (2.8, 3), (away, away + 0.2), "#485058")
    return room


def porthole(p: ink.Picture, x: float, y: float, radius: float) -> ink.Shape:
    """Returns the glass."""
    lit(p, (x + 200, y - 250), (x, y), _COLD, _COLD, 0.9)
    p.paint(ink.oval(x, y, radius * 1.2).slab(radius / 24), _STEEL, shadow=8)
    bolts = (ink.Frame(x, y, radius, angle).point(1.1, 0) for angle in range(0, 360, 30))
    p.paint(ink.join(ink.oval(*bolt, radius / 28) for bolt in bolts), _STEEL, shadow=2)
    glass = ink.oval(x, y, radius)
    p.wash("#060c18", "#385070", top=y - radius, bottom=y + radius, within=glass)
    ink.stars(p, 1500, glass)
    return glass


def _adrift(p: ink.Picture, count: int, largest: float, within: ink.Shape | None = None) -> None:
    """The ship's company, among the loaves."""
    within = within or ink.rect(-20, -20, 1300, 740)
    lit(p, (650, 60), (100, 400), "#e0ecff", _COLD, 1.5)
    for index in range(count):
        x, y = 90 + index * 397 % 640, 90 + index * 233 % 520
        tall = 45 + largest * (index / count) ** 3
        body = ink.body(x, y, tall, ink.FLOAT, turn=p.rng.uniform(0, 360))
        p.paint(body.whole & within, WOOL.dyed("#8898ac"), 0.5 + index / count / 2)
        p.paint(ink.oval(800 - x, y + 40, tall / 11, tall / 19, index * 50) & within, _CRUST)


def _radio(p: ink.Picture, at: ink.Frame, count: str) -> None:
    p.paint(ink.blob(at("-100,0! -100,-100 -70,-135 70,-135 100,-100 100,0!")).slab(5), ink.WOOD, shadow=8)
    p.fill(ink.strokes([at(f"{x},-105 {x},-25") for x in range(-80, -5, 11)], 3, taper=False))
    dial = ink.oval(*at.point(42, -80), at.scale * 36)
    p.fill(dial, "#281c10")
    if count:
        p.shine(dial, _DIAL, at.scale * 18, 0.7)
        p.fill(p.lettering(count, *at.point(42, -80), at.scale * 58), "#200c04")
    for x in (22, 62):
        p.paint(ink.oval(*at.point(x, -22), at.scale * 10), ink.BONE, shadow=2)


def _noon(p: ink.Picture, count: str, listeners: tuple[int, ...]) -> None:
    room = cabin(p, glow=_DIAL if count else _COLD)
    p.haze(400, 340, 300, "#b07838" if count else "#587898", 0.6, 1.3)
    room.box((-0.8, 0.8), (0, 0.85), (2.6, 3.3), "#788088")
    lit(p, (400, 330), (420, 380), _DIAL if count else _COLD, _DIAL, 1.2, 160)
    _radio(p, ink.Frame(400, 492, 1.2), count)
    for index, x in enumerate(listeners):
        tall = 380 + abs(x - 400) * 0.7
        pose = ink.Pose("0,-52 1,-83 4,-92", "-3,-65 0,-50 5,-65 7,-50", "-3,-28 -4,-3 4,-28 4,-3", 0.8)
        lit(p, (400, 400), (400, 380), _DIAL, _DIAL if count else _COLD, 0.3, 20)
        ink.figure(p, x, 190 + tall, tall, pose, hair="bun" if index % 2 else "short", flip=x > 400)


@ink.picture(_HULL)
def place_picket(p: ink.Picture) -> None:
    cabin(p)
    glass = porthole(p, 400, 320, 190)
    p.haze(400, 330, 260, _COLD, 0.4)
    _adrift(p, 30, 230, glass)
    p.fill(ink.body(520, 740, 450).whole)


@ink.picture(_HULL)
def scene_mess(p: ink.Picture) -> None:
    _noon(p, "3", (225, 580, 90, 720))


@ink.picture(_HULL)
def scene_port(p: ink.Picture) -> None:
    cabin(p)
    _adrift(p, 36, 270, porthole(p, 400, 355, 290))


@ink.picture(_HULL)
def scene_lock(p: ink.Picture) -> None:
    p.haze(480, 300, 380, "#385478")
    ink.stars(p)
    _adrift(p, 24, 220)
    room = ink.Room(p, (480, 330))
    room.lamp((0, 2, 8), _DIAL, 1.6, 4)
    room.wall((-1.3, -1.3), (-4, 6), (0, 14), "#8898a8", ink.panels())
    p.glow(*room.at(-1.2, 1.5, 12), 50, _DIAL, 1.5)
    crawler = ink.body(440, 690, 420, ink.REACH, flip=True, turn=-28)
    p.paint(crawler.whole, ink.CLOTH.dyed("#b09070"), shadow=8)


@ink.picture(_HULL)
def scene_muster(p: ink.Picture) -> None:
    cabin(p)
    p.defocus(2)
    for x, y, who in ((180, 200, _BASSEY), (410, 260, _IMRIE), (620, 320, _TUCK)):
        lit(p, (x + 220, y + 60), (x - 300, y), power=1.3, back=_COLD)
        p.paint(ink.torso(x, y, 160, 0.9 + who.weight * 0.12), ink.CLOTH.dyed(who.coat), shadow=8)
        ink.bust(p, who, x, y, 160, ink.Mood(0.6, worry=0.8), flip=x < 400)
    dusk(p, 500)
    for x in (190, 410, 620):
        p.paint(
            ink.limb(f"{x - 26},600,5 {x},572,5 {x + 26},600,5") | ink.rect(x - 75, 596, x + 75, 690).slab(6),
            ink.WOOD,
            shadow=5,
        )


@ink.picture(_HULL)
def person_cook(p: ink.Picture) -> None:
    cabin(p, (600, 350), glow=WARM)
    lit(p, (620, 200), (900, 200), power=0.8)
    for y in range(170, 560, 90):
        p.fill(ink.rect(480, y + 20, 900, y + 30))
        p.paint(ink.join(ink.oval(x, y, 36, 24) for x in range(520, 900, 76)), _CRUST)
    sitter(p, _BASSEY, ink.Mood(0.4, eyes=-0.15, worry=0.8, smile=0.3), 320, 220, 270, power=1.6)
    p.paint(ink.polygon("40,650 760,630 820,740 20,740").slab(4), _STEEL)
    p.paint(
        ink.blob("350,660 390,595 500,580 580,630 540,680 420,690", 3), ink.SKIN.dyed("#e0d4b4"), shadow=6
    )
    p.paint(arm("130,570,42 240,600,34 350,592,23", 125, 0.3), ink.SKIN.dyed(_BASSEY.skin), shadow=6)
    p.add(ink.blob("250,590 300,574 340,584 320,604 280,610", 6).soft(2), "#803030", 0.35)


@ink.picture(_HULL)
def person_ensign(p: ink.Picture) -> None:
    cabin(p, (600, 350))
    porthole(p, 660, 270, 90)
    head = sitter(p, _TUCK, ink.Mood(0.6, eyes=0.4, worry=0.9, gape=0.15), key="#e8e8e0")
    x, y = head.point(0, 62)
    p.paint(ink.limb([(x + 170, 760, 52), (x + 80, y + 190, 34)]), ink.CLOTH.dyed(_UNIFORM), shadow=8)
    p.paint(ink.hand(x + 70, y + 160, 175, -112, 0.08, 0.15), ink.SKIN, shadow=5)
    dusk(p, 600)


@ink.picture(_HULL)
def person_surgeon(p: ink.Picture) -> None:
    cabin(p, (600, 350), glow="#c0e8c8")
    sitter(p, _IMRIE, ink.Mood(0.5, worry=-0.3, smile=-0.3), 300, key="#e0f0d8")
    p.paint(ink.rect(520, 90, 730, 560).slab(), ink.BONE, shadow=8)
    names = [
        [(x, y + p.rng.normal(0, 3)) for x in range(545, int(p.rng.uniform(620, 710)), 4)]
        for y in range(120, 545, 22)
    ]
    p.fill(ink.strokes(names, 1), "#181420")
    p.fill(ink.strokes([f"535,{y + 2} 715,{y - 2}" for y in range(120, 480, 22)], 1.3), "#901818")
    dusk(p, 600)


def boarding_tube(p: ink.Picture, glow: str) -> None:
    p.haze(400, 360, 170, glow, 1.2)
    p.lights = [ink.Light(400, 360, 50, glow, 1.6, 330)]
    for ring in range(11):
        radius = 90 * 1.2**ring
        rows = [
            (*ink.Frame(400, 360, radius, angle).point(0, 1), radius * 0.085) for angle in range(0, 361, 20)
        ]
        p.paint(ink.limb(rows), _STEEL)
    p.fill(ink.polygon("365,440 435,440 600,740 200,740"), "#101418")
    ink.figure(p, 400, 520, 220, ink.WALK)


@ink.picture(_HULL)
def scene_tube(p: ink.Picture) -> None:
    boarding_tube(p, _COLD)


@ink.picture(_HULL)
def ending_named(p: ink.Picture) -> None:
    cabin(p)
    glass = porthole(p, 400, 340, 240)
    p.haze(380, 330, 200, _COLD, 0.5, within=glass)
    p.fill(ink.body(320, 1130, 950).whole.soft(5) & glass, "#0c1420", 0.92)
    lit(p, (620, 200), (100, 300), _COLD, _COLD, 1.5)
    p.paint(arm("470,620,40 490,430,26", 190, 0.7, 0.05, 1) & glass, ink.SKIN.dyed("#b8c8d8"), shadow=8)
    p.motes(480, 340, 130, "#ffffff", 240)


@ink.picture(_HULL)
def ending_wrong(p: ink.Picture) -> None:
    _noon(p, "2", (225, 580, 720))


def _glove(p: ink.Picture) -> None:
    lit(p, (560, 200), (100, 300), WARM, _COLD)
    p.paint(ink.limb("220,780,85 300,600,62"), ink.CLOTH.dyed(_UNIFORM))
    p.paint(ink.hand(320, 560, 380, -68, 0.5, 0.12), WOOL.dyed("#787064"), shadow=10)
    for step in range(4):
        stitches(p, f"{338 + step * 11},{470 + step * 5} {358 + step * 11},{420 + step * 5}", 6, 8, "#d8c8a0")


@ink.picture(_HULL)
def ending_wrong_of_you(p: ink.Picture) -> None:
    cabin(p).box((0.3, 2), (0, 0.85), (2.4, 3.3), "#788088")
    lit(p, (600, 330), (620, 380), _DIAL)
    _radio(p, ink.Frame(620, 520, 1), "2")
    p.defocus(2)
    _glove(p)


@ink.picture(_HULL)
def ending_yourself(p: ink.Picture) -> None:
    cabin(p)
    ink.saturn(p, 630, 220, 48, within=porthole(p, 610, 230, 150))
    _glove(p)
    p.paint(arm("720,760,48 520,640,34", 210, 0.05, 0.05, 1), ink.SKIN, shadow=6)


@ink.picture(_HULL)
def ending_all_three(p: ink.Picture) -> None:
    room = cabin(p)
    p.shine(room.pane((-0.55, 0.55), (0, 2.3), (5, 5)), _DIAL, 18, 0.8)
    p.add(ink.polygon("332,536 468,536 620,740 180,740").soft(8), _DIAL, 0.35)
    p.cast(ink.figure(p, 400, 536, 230).whole, 536, 0, 1)


@ink.picture(_HULL)
def ending_left(p: ink.Picture) -> None:
    cabin(p)
    glass = porthole(p, 400, 340, 250)
    p.wash("#402810", "#b07030", within=glass)
    lit(p, (560, 300), (100, 300))
    p.paint(ink.torso(340, 270, 190, 0.85) & glass, ink.CLOTH.dyed(_IMRIE.coat))
    ink.bust(p, _IMRIE, 340, 270, 190, ink.Mood(0.6, eyes=-0.4, gaze=(0.6, 0.8)), flip=True)
    p.fill(ink.strokes(["500,480 480,340", "508,480 510,370", "516,480 542,335"], 3, taper=False), "#f0d890")
    p.paint(ink.hand(490, 550, 110, -70, 0.05, 0.7) & glass, ink.SKIN, shadow=4)


@ink.picture(_HULL)
def ending_death(p: ink.Picture) -> None:
    _noon(p, "", (225, 580, 90))


@ink.picture(_HULL)
def ending_madness(p: ink.Picture) -> None:
    cabin(p, long=4, glow="#ff6848")
    porthole(p, 540, 260, 100)
    p.haze(360, 440, 260, "#e05030", 0.7)
    p.fill(ink.body(330, 650, 520, ink.KNEEL).whole)
