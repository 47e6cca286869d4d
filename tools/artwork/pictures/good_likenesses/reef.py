"""The reef, the shaman and her silver pack."""

from artwork import ink
from artwork.ink.sitters import sitter
from artwork.ink.touches import WARM, dusk, lit, pinpricks

_REEF = ink.Palette("#02040a #182444 #5870a0 #c0d0e8 #ffffff", 0.2)
_GLOW = "#9fd0ff"
_SILVER = ink.Stuff("#8894a8", "#303848", wet=1.6, bumps=0.25, grain=70, hatch=0.3)
_FUR = ink.Stuff("#8c8478", "#484038", bumps=1.3, grain=26, stretch=0.3, creases=0.3)
_BARE = ink.SKIN.dyed("#d8a098", "#a06860")
_SKIPPING = ink.Pose("0,-55 2,-84 4,-93", "-15,-70 -27,-62 16,-72 29,-80", "-2,-31 -7,-7 17,-46 8,-26", 0.7)


def _reef(p: ink.Picture, x: float = 400, pool: float = 520) -> None:
    p.wash("#040814", "#142448", "#385488", bottom=pool)
    p.haze(x, pool - 90, 260, _GLOW, 0.6)
    for colour, tall, radius in (("#304870", 330, 11), ("#101c38", 560, 22)):
        for root in (20, 130, 250, 570, 680, 800):
            if tall < 400 or abs(root - 400) > 200:
                p.fill(ink.branches(p, (root, pool + 10), -90, tall, radius, 5, 16), colour)


def _shore(p: ink.Picture, pool: float = 520) -> None:
    p.water(pool, "#c8d4e8", 1.5)
    p.fill(ink.blob("-40,640 140,650 330,700 600,690 900,620! 900,760! -40,760!", 6), "#04060c")


def _head(p: ink.Picture, at: ink.Frame, stuff: ink.Stuff, smile: float = 0) -> None:
    """A wolf's, facing right. The skull is 100 across."""
    for ear in ("0,-38 -2,-76! 30,-32", "-44,-12 -62,-72! -8,-42"):
        shape = ink.blob(at(ear))
        p.paint(shape.swell(ink.polygon(at(ear)).moved(0, at.scale * 16), -at.scale * 7, at.scale * 3), stuff)
    skull = ink.blob(
        at(
            "-48,-22 -20,-46 20,-44 42,-20 48,10 30,46 4,62! "
            "-10,52 -30,62! -36,44 -60,44! -52,24 -68,14! -52,2"
        )
    )
    muzzle = ink.limb(at("18,2,22 52,16,16 84,24,11"))
    jaw = ink.limb(at("8,34,15 44,40,9 74,40,5"))
    whole = ink.join(
        [skull.raised(times=0.7), jaw.raised(at.scale * 18), muzzle.raised(at.scale * 22)], melt=at.scale * 3
    )
    eye = ink.blob(at("-2,-16! 7,-16 16,-9! 5,-10"), 0)
    p.paint(whole.swell(eye, -at.scale * 9, at.scale * 4), stuff, shadow=at.scale * 4)
    lip = at(f"-4,{36 - smile * 20} 12,30 44,34 80,36")
    p.fill(ink.stroke(lip, 1.4 + smile * 2.4, 0))
    if smile:
        p.paint(ink.teeth(p, lip[1:] - (0, at.scale * 2, 0), 9, at.scale * 10), stuff.dyed("#ffffff"))
    p.paint(
        ink.oval(*at.point(89, 20), at.scale * 7, at.scale * 6),
        stuff if stuff is _SILVER else ink.BLACK,
        shadow=2,
    )
    p.fill(ink.stroke(at("-14,-18 4,-19 22,-6"), 3, 0))
    if stuff is _SILVER:
        p.paint(eye, _SILVER.dyed("#ffffff"))
    else:
        p.fill(eye)
        pinpricks(p, at.point(4, -13), size=at.scale * 1.6, colour="#ffb040")


def _wolf(
    p: ink.Picture,
    x: float,
    y: float,
    tall: float,
    pose: ink.Pose = ink.STAND,
    stuff: ink.Stuff = _SILVER,
    flip: bool = False,
    build: float = 1.1,
) -> ink.Body:
    body = ink.body(x, y, tall, pose, "bare", "none", build, flip)
    hips = ink.Frame(
        *ink.Frame(x, y, tall / 100, flip=flip).point(*ink.points(pose.spine)[0, :2]), tall / 100, flip=flip
    )
    p.paint(body.whole | ink.limb(hips("-4,0,2 -16,8,4 -24,24,0.6")), stuff)
    _head(
        p, ink.Frame(body.head.x, body.head.y, tall / 820, -14 if flip else 14, flip), stuff, stuff is _SILVER
    )
    return body


def _cold(p: ink.Picture) -> None:
    lit(p, (660, 380), (120, 200), "#e0ecff", _GLOW, 1.3, 110)


def _close(p: ink.Picture, at: ink.Frame, stuff: ink.Stuff, smile: float) -> None:
    p.paint(ink.blob(at("-46,10 20,30 40,80 84,112 100,260! -130,260! -120,120 -66,76")), stuff)
    if stuff is _FUR:
        tufts = [
            at([(x, y), (x - 3, y + 9), (x - 8, y + 20)])
            for x, y in p.rng.uniform((-80, 60), (40, 170), (260, 2))
        ]
        p.paint(ink.strokes(tufts, 1.3, 0), _FUR)
    _head(p, at, stuff, smile)


@ink.picture(_REEF)
def place_reef(p: ink.Picture) -> None:
    _reef(p)
    _cold(p)
    for x, tall, pose in ((300, 170, ink.HUNCH), (410, 210, ink.STAND), (510, 125, _SKIPPING)):
        _wolf(p, x, 520, tall, pose)
    _shore(p)


@ink.picture(_REEF)
def person_hrolla(p: ink.Picture) -> None:
    _reef(p, 600)
    _shore(p)
    p.defocus(3)
    p.pixels *= 0.7
    lit(p, (620, 260), (60, 200), WARM, _GLOW, 1.4)
    at = ink.Frame(320, 270, 2.5, 10)
    _close(p, at, _FUR, 0)
    p.fill(ink.strokes([at(f"{x},-2 {x - 8},20") for x in (-14, -24, -34)], 1.8), "#68b0e8", 0.8)
    p.paint(ink.teeth(p, at("-62,80 -10,112 48,84"), 11, 52), ink.BONE, shadow=3)
    dusk(p, 600)
    p.paint(ink.limb("600,780,46 545,640,32"), _FUR)
    p.paint(ink.hand(540, 630, 150, -110, 0.4, 0.5, 0.8), _BARE, shadow=5)


@ink.picture(_REEF)
def scene_vott(p: ink.Picture) -> None:
    _reef(p)
    _shore(p)
    p.defocus(2)
    p.pixels *= 0.6
    _cold(p)
    pose = ink.Pose("0,-49 9,-77 17,-82", "13,-60 33,-59 24,-69 43,-72", "1,-26 -6,-3 10,-27 7,-3", 0.6)
    body = _wolf(p, 230, 900, 830, pose, build=0.95)
    for x, y in body.wrists:
        p.paint(ink.drips(p, [(x - 120, y + 6), (x + 50, y + 6)], 9, 190, 4), _SILVER)


@ink.picture(_REEF)
def scene_skarn(p: ink.Picture) -> None:
    _reef(p, 600)
    _shore(p)
    p.defocus(3)
    p.pixels *= 0.6
    _cold(p)
    at = ink.Frame(320, 290, 3.3, 18)
    p.paint(ink.blob("-40,200 120,90 330,130 420,400 330,760! -40,760!"), _SILVER)
    _head(p, at, _SILVER, 0.7)
    p.paint(ink.oval(*at.point(6, -13), 13), _SILVER.dyed("#ffffff"), shadow=3)
    p.paint(ink.hand(230, 560, 300, 40, 0.7, 0.3), _SILVER, shadow=10)


@ink.picture(_REEF)
def scene_yrsa(p: ink.Picture) -> None:
    _reef(p, 600)
    _shore(p)
    p.defocus(3)
    p.pixels *= 0.6
    _cold(p)
    at = ink.Frame(340, 350, 1.8, -14)
    _close(p, at, _SILVER, 0.8)
    for x, y in ((-50, 110), (30, 120), (-26, -26)):
        p.fill(ink.branches(p, at.point(x, y), 100, 130, 1.8, 3))
    dusk(p, 580)
    p.paint(ink.hand(540, 680, 170, -50, 0.6, 0.2), _SILVER, shadow=6)


def _coming(p: ink.Picture, tall: float, pose: ink.Pose, build: float) -> None:
    _reef(p, pool=590)
    lit(p, (560, 520), (380, 400), "#e0ecff", _GLOW, 0.8, 40)
    _wolf(p, 370, 590, tall, pose, build=build)
    _shore(p, 590)


@ink.picture(_REEF)
def creature_vott(p: ink.Picture) -> None:
    _coming(p, 480, ink.HUNCH, 0.85)


@ink.picture(_REEF)
def creature_skarn(p: ink.Picture) -> None:
    _coming(p, 520, ink.WALK, 1.45)


@ink.picture(_REEF)
def creature_yrsa(p: ink.Picture) -> None:
    _coming(p, 340, _SKIPPING, 0.8)


@ink.picture(_REEF)
def scene_pool(p: ink.Picture) -> None:
    _reef(p, pool=400)
    bank = p.pixels[:, :400].copy()
    _cold(p)
    _wolf(p, 320, 400, 270)
    p.paint(ink.body(480, 400, 250, dress="coat").whole, _SILVER)
    p.water(400, "#d8e0f0", 1)
    p.pixels[:, :400] = bank
    lit(p, (600, 200), (120, 300), WARM, _GLOW, 0.8)
    _wolf(p, 320, 400, 270, stuff=_FUR)
    ink.figure(p, 480, 400, 250, dress="coat")
    p.fill(ink.oval(195, 290, 52) - ink.oval(195, 290, 43))
    p.fill(
        ink.strokes(
            [
                "195,290,7 195,404,7",
                *(ink.Frame(195, 290, 1, turn)("-62,0,3 62,0,3") for turn in (15, 75, 135)),
            ],
            taper=False,
        )
    )


@ink.picture(_REEF)
def ending_pack(p: ink.Picture) -> None:
    _reef(p, pool=470)
    _cold(p)
    for x, pose in ((300, ink.STAND), (420, ink.REACH), (530, ink.STAND)):
        _wolf(p, x, 470, 190, pose)
    _shore(p, 470)
    lit(p, (400, 640), (400, 300), "#ffb080", _GLOW, 0.7, 30)
    for x, tall, flip in ((280, 440, False), (490, 470, True), (370, 340, False)):
        _wolf(p, x, 720, tall, ink.CROUCH, _BARE, flip, 0.7)
    p.paint(ink.blob("20,640! 400,680 780,630! 740,760! 60,760!").slab(8), ink.METAL)


@ink.picture(_REEF)
def ending_silver(p: ink.Picture) -> None:
    _reef(p)
    _shore(p)
    p.pixels *= 0.6
    _cold(p)
    for x, y, size in ((650, 400, 0.8), (530, 370, 1.1), (380, 330, 1.5), (170, 280, 2.1)):
        _close(p, ink.Frame(x, y, size, 8), _SILVER, 1)
    dusk(p, 480)


@ink.picture(_REEF)
def ending_melted(p: ink.Picture) -> None:
    _reef(p, pool=420)
    _cold(p)
    for x, tall, sunk in ((250, 300, 70), (420, 380, 160), (570, 220, 120)):
        body = _wolf(p, x, 420 + sunk, tall, ink.HUNCH)
        p.paint(ink.drips(p, body.head("-8,4 12,6"), 7, 120, 2.4), _SILVER)
    p.water(420, "#f0f4ff", 7)
    p.fill(ink.blob("-40,420! 120,430 270,520 200,620 60,760! -40,760!", 5), "#04060c")
    p.fill(ink.blob("1300,420! 720,430 560,540 600,640 720,760! 1300,760!", 5), "#04060c")


@ink.picture(_REEF)
def ending_left(p: ink.Picture) -> None:
    _reef(p)
    p.fill(ink.blob("-40,430 200,440 330,460 345,524! -40,524!", 4), "#080c18")
    lit(p, (600, 300), (120, 300), WARM, _GLOW, 0.7)
    _wolf(p, 310, 530, 300, ink.SIT, _FUR)
    _shore(p)


@ink.picture(_REEF)
def ending_death(p: ink.Picture) -> None:
    _reef(p, 600)
    _shore(p)
    p.defocus(3)
    p.pixels *= 0.5
    _cold(p)
    p.paint(ink.torso(360, 250, 300), _SILVER)
    who = ink.someone(12, "other", 35, cut="shaved", skin="#b8c0cc", coat="#a8b4c4", outfit="rollneck")
    head = ink.bust(
        p, who, 360, 250, 300, ink.Mood(smile=1.1, gape=0.15), True, pale=1, stuff=_SILVER.dyed("#ffffff")
    )
    for side in (-8, 8):
        p.paint(ink.oval(*head.point(side, 42.5), 23, 12), _SILVER.dyed("#ffffff"), shadow=2)
    dusk(p)


@ink.picture(_REEF)
def scene_boat(p: ink.Picture) -> None:
    _reef(p)
    lit(p, (560, 520), (380, 400), "#e0ecff", _GLOW, 0.6, 40)
    _wolf(p, 400, 520, 200, ink.REACH)
    _shore(p)
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.blob("150,690! 130,200 400,50 670,200 650,690!"))


@ink.picture(_REEF)
def ending_madness(p: ink.Picture) -> None:
    _reef(p, 600)
    _shore(p)
    p.defocus(3)
    p.pixels *= 0.5
    who = ink.someone(12, "other", 35, cut="shaved", outfit="rollneck")
    sitter(p, who, ink.Mood(0.5, eyes=0.6, worry=0.9, gaze=(-0.7, 0), tilt=9), rim=_GLOW)
    p.paint(ink.limb("120,780,44 200,440,26"), ink.CLOTH.dyed("#303848"))
    p.paint(ink.hand(200, 440, 170, -78, 0.3, 0.7), _BARE, shadow=5)
    p.motes(230, 420, 90, _GLOW, 40, 3)
    dusk(p)
