"""The five officials, as they are met, unmasked and ruined, and those who work under them."""

from dataclasses import replace

from artwork import ink
from artwork.pictures.ministry import scenery as s

_FAIR = "#e4b898"
ALDOUS = ink.someone(
    21, "male", 72, cut="slicked", hair="#dcdce0", outfit="suit", coat="#2c3044", weight=-0.8, skin=_FAIR
)
BRANDT = ink.someone(
    8,
    "female",
    60,
    cut="cropped",
    hair="#90908c",
    outfit="rollneck",
    coat="#4c5840",
    accent="#38402c",
    softness=0.8,
    skin=_FAIR,
)
PELL = ink.someone(
    33, "male", 63, cut="balding", hair="#b8ac98", outfit="jacket", coat="#9c7038", weight=1, skin="#e8ac90",
    beard="moustache",
)  # fmt: skip
SARKIS = ink.someone(
    5, "female", 39, cut="curls", hair="#1c1416", outfit="rollneck", coat="#247070", skin="#c08c60",
    has_glasses=True,
)  # fmt: skip
LISLE = ink.someone(
    12, "male", 27, cut="tousled", hair="#d8b050", outfit="scarf", coat="#60348c", accent="#e8dcb8",
    softness=0.75, skin=_FAIR,
)  # fmt: skip
QUILL = ink.someone(
    17, "female", 24, cut="bob", hair="#38241c", outfit="scarf", coat="#50545c", accent="#d82030", skin=_FAIR,
    has_freckles=True,
)  # fmt: skip
OAKE = ink.someone(
    26, "female", 66, cut="bun", hair="#c4c0c8", outfit="jacket", coat="#6488b0", weight=0.7, skin="#dca888"
)
_ULM = ink.someone(
    40, "male", 70, cut="cap", hair="#b0b0a8", outfit="trench", coat="#303850", weight=0.7, beard="full"
)
_VOSS = ink.someone(9, "male", 52, cut="parted", outfit="suit", coat="#787c84", accent="#803030", weight=0.2)


def sitter(p: ink.Picture, who: ink.Person, mood: ink.Mood, tall: float = 320, pale: float = 0) -> ink.Head:
    broad = (0.87 if who.softness > 0.6 else 1) + who.weight * 0.08
    p.paint(ink.torso(360, 250, tall, broad), ink.CLOTH.dyed(who.coat))
    return ink.bust(p, who, 360, 250, tall, mood, pale=pale)


def _in_office(p: ink.Picture, who: ink.Person, walls: str, mood: ink.Mood) -> ink.Head:
    s.office(p, walls)
    p.defocus(2)
    s.lit(p, (130, 300), (640, 160))
    return sitter(p, who, mood)


def _raised_hand(p: ink.Picture, who: ink.Person, x: float, y: float, curl: float = 0.5) -> None:
    p.paint(ink.hand(x, y, 140, -125, 0.2, curl), ink.SKIN.dyed(who.skin), shadow=6)
    p.paint(ink.limb(f"{x + 4},{y + 6},30 {x + 110},{y + 170},44"), ink.CLOTH.dyed(who.coat), shadow=8)


def _card(p: ink.Picture, x: float, y: float, turn: float, words: str) -> None:
    at = ink.Frame(x, y, 1, turn)
    p.paint(ink.polygon(at("-66,-24 66,-24 66,24 -66,24")).slab(2), s.PAPER, shadow=4)
    p.fill(p.lettering(words, x, y, 17, turn), "#202038")


@ink.picture(s.LAMPLIT)
def person_aldous(p: ink.Picture) -> None:
    head = _in_office(
        p, ALDOUS, "#705034", ink.Mood(eyes=-0.2, worry=0.5, smile=0.4, gaze=(0.5, 0.4), tilt=5)
    )
    p.paint(
        ink.blob(head.body("-28,92 -23,89 -19,93 -22,98 -27,97"), 2.5),
        ink.Stuff("#d02838", bumps=1.5, grain=9),
    )
    _card(p, 590, 590, -32, "YOU ARE")
    _raised_hand(p, ALDOUS, 540, 610)


@ink.picture(s.OFFICE)
def person_brandt(p: ink.Picture) -> None:
    s.office(p, "#48544c", s.COLD)
    p.defocus(2)
    s.lit(p, (120, 420), (640, 160), "#fff4dc", power=1.45)
    head = sitter(p, BRANDT, ink.STERN)
    for side in (-1, 1):
        tab = head.body(f"{side * 24},79 {side * 40},85 {side * 39},89 {side * 23},83")
        p.paint(ink.polygon(tab).slab(3), s.BRASS, shadow=3)
    p.fill(ink.stroke("60,740 50,600 120,520", 7, taper=False) | ink.oval(135, 510, 62))
    p.glow(145, 515, 130, s.LAMP, 0.6)
    p.shine(ink.oval(145, 515, 42, 50), s.WHITE, 20)


@ink.picture(s.LAMPLIT)
def person_pell(p: ink.Picture) -> None:
    s.office(p, "#906040", "#ff9850")
    s.lit(p, (500, 400), (640, 300), power=0.3)
    ink.figure(p, 655, 640, 400, ink.STAND, "coat", "hat", colour="#8898b0", opacity=0.35)
    p.defocus(2)
    s.lit(p, (130, 380), (640, 160))
    sitter(p, PELL, ink.Mood(0.15, eyes=-0.1, worry=0.7, smile=0.6, tilt=6))
    _raised_hand(p, PELL, 290, 690, 0.7)
    for x, y in ((190, 530), (222, 522), (250, 534), (208, 506)):
        p.paint(ink.oval(x, y, 17, 14), s.CHINA, shadow=2)
    p.paint(ink.polygon("155,530 185,545 220,534 250,548 280,528 265,630 175,636", 2), s.PAPER, shadow=5)


@ink.picture(s.OFFICE)
def person_sarkis(p: ink.Picture) -> None:
    s.office(p, "#586868")
    s.lit(p, (300, 300), (640, 160), power=0.8)
    for x, y in ((90, 130), (60, 300), (170, 240), (130, 420), (540, 410), (650, 440)):
        at = ink.Frame(x, y, 8, p.rng.normal(0, 9))
        p.paint(ink.polygon(at("-1,-1 11,-1 11,13 -1,13")).slab(2), s.PAPER, shadow=4)
        s.script(p, at, 10, 12)
    p.defocus(2)
    s.lit(p, (130, 300), (640, 160))
    for pencil in ("215,70,5 330,150,5", "500,60,5 400,140,5", "540,170,5 420,170,5"):
        p.paint(ink.limb(pencil), ink.Stuff("#e8b828"))
    sitter(p, SARKIS, ink.Mood(0.25, eyes=0.4, worry=0.3, gape=0.2, smile=0.15, tilt=-6))


@ink.picture(s.LAMPLIT)
def person_lisle(p: ink.Picture) -> None:
    _in_office(p, LISLE, "#683848", ink.Mood(0.15, eyes=-0.3, worry=0.45, smile=0.55, tilt=11))
    p.paint(ink.hand(520, 500, 150, -135, 0.1, 0.1), ink.SKIN.dyed(LISLE.skin), shadow=6)
    p.paint(ink.limb("524,506,27 620,740,44"), ink.CLOTH.dyed(LISLE.coat), shadow=8)


def _confiding(p: ink.Picture, who: ink.Person, mood: ink.Mood) -> None:
    s.office(p, "#48382c")
    p.defocus(5)
    s.lit(p, (90, 320), (680, 160), power=1.4)
    sitter(p, who, mood, 430)


@ink.picture(s.LAMPLIT)
def scene_aldous_confesses(p: ink.Picture) -> None:
    _confiding(p, ALDOUS, ink.Mood(0.45, worry=1, smile=0.1, gaze=(-0.3, 0.5), tilt=-4))


@ink.picture(s.LAMPLIT)
def scene_brandt_confesses(p: ink.Picture) -> None:
    _confiding(p, BRANDT, ink.Mood(0.4, eyes=0.1, worry=0.7, smile=-0.3))


@ink.picture(s.LAMPLIT)
def scene_pell_confesses(p: ink.Picture) -> None:
    _confiding(p, PELL, ink.Mood(0.4, eyes=-0.2, worry=1, smile=0.35, tilt=5, tears=True))


@ink.picture(s.LAMPLIT)
def scene_sarkis_confesses(p: ink.Picture) -> None:
    _confiding(p, SARKIS, ink.Mood(0.4, worry=0.9, smile=-0.2, gaze=(0.4, 0.3)))


@ink.picture(s.LAMPLIT)
def scene_lisle_confesses(p: ink.Picture) -> None:
    _confiding(p, LISLE, ink.Mood(0.45, eyes=0.2, worry=0.8, smile=-0.35))


def _unmasked(p: ink.Picture, who: ink.Person, mood: ink.Mood) -> None:
    s.office(p, "#404858", s.COLD)
    s.lit(p, (400, 400), (640, 160), s.COLD, power=0.6)
    s.corrector(p, 610, 130, 85)
    p.defocus(2)
    s.lit(p, (110, 380), (640, 160), "#e8f0ff", power=1.45)
    sitter(p, who, mood, 350)


@ink.picture(s.WINTER)
def scene_aldous_guilty(p: ink.Picture) -> None:
    _unmasked(p, ALDOUS, ink.Mood(0.3, eyes=0.2, smile=0.5))


@ink.picture(s.WINTER)
def scene_brandt_guilty(p: ink.Picture) -> None:
    _unmasked(p, BRANDT, ink.Mood(0.3, eyes=0.1, worry=-0.3))


@ink.picture(s.WINTER)
def scene_pell_guilty(p: ink.Picture) -> None:
    _unmasked(p, PELL, ink.Mood(0.3, eyes=0.3, worry=0.5, smile=0.9, tilt=7))


@ink.picture(s.WINTER)
def scene_sarkis_guilty(p: ink.Picture) -> None:
    _unmasked(p, SARKIS, ink.Mood(0.6, eyes=0.5, worry=0.6, tears=True))


@ink.picture(s.WINTER)
def scene_lisle_guilty(p: ink.Picture) -> None:
    _unmasked(p, LISLE, ink.FRIGHTENED)


def _ruined(p: ink.Picture, who: ink.Person, mood: ink.Mood) -> ink.Head:
    s.facade(p, 520)
    s.lit(p, (400, 300), (400, 300), s.COLD, power=0.1)
    for x in (110, 620):
        ink.figure(p, x, 900, 800, ink.STAND, "coat", "hat", 1.2)
    p.defocus(3)
    s.lit(p, (250, 60), (640, 260), "#dce8ff", s.LAMP, 1.25)
    head = sitter(p, who, mood, 290, 0.3)
    s.snowfall(p)
    return head


@ink.picture(s.WINTER)
def scene_aldous_ruined(p: ink.Picture) -> None:
    _ruined(p, replace(ALDOUS, cut="tousled"), ink.Mood(0.6, eyes=0.3, worry=1, smile=0.3, gaze=(-0.6, 0)))
    for x, y, turn, words in ((170, 560, -20, "DAUGHTER"), (520, 600, 25, "HELEN"), (330, 650, 6, "YOU ARE")):
        _card(p, x, y, turn, words)


@ink.picture(s.WINTER)
def scene_brandt_ruined(p: ink.Picture) -> None:
    _ruined(p, replace(BRANDT, coat="#807c74", weight=-0.5), ink.Mood(0.6, worry=0.3, smile=-0.4))


@ink.picture(s.WINTER)
def scene_pell_ruined(p: ink.Picture) -> None:
    _ruined(p, PELL, ink.GRIEVING)


@ink.picture(s.WINTER)
def scene_sarkis_ruined(p: ink.Picture) -> None:
    _ruined(p, SARKIS, ink.Mood(0.7, eyes=-0.1, worry=-0.4, smile=-0.6, tears=True))


@ink.picture(s.WINTER)
def scene_lisle_ruined(p: ink.Picture) -> None:
    head = _ruined(p, LISLE, ink.Mood(0.8, eyes=0.3, worry=1, smile=-0.5, gape=0.3, tears=True))
    p.tint(ink.blob(head("4,56 17,52 16,64 6,71")).soft(6), "#603060", 0.7)
    p.paint(ink.drips(p, head("-2,63 7,63"), 3, 60), ink.GUT)


def _in_hall(p: ink.Picture) -> None:
    s.copying_hall(p)
    p.defocus(3)
    s.lit(p, (130, 320), (640, 200), back=s.GREEN)


@ink.picture(s.OFFICE)
def person_quill(p: ink.Picture) -> None:
    _in_hall(p)
    sitter(p, QUILL, ink.Mood(0.2, eyes=0.15, worry=0.35, smile=0.05))
    p.paint(ink.polygon("230,540 420,520 440,740 245,740").slab(6), ink.CLOTH.dyed("#283028"), shadow=8)
    _card(p, 330, 590, -6, "EDDA QUILL")
    _raised_hand(p, QUILL, 480, 720)
    s.whited(p, 235, 455, 58, 30, 4)


@ink.picture(s.OFFICE)
def scene_quill_corrected(p: ink.Picture) -> None:
    _in_hall(p)
    sitter(p, QUILL, ink.CALM, pale=0.5)
    s.whited(p, 352, 285, 125, 70, 7)


@ink.picture(s.OFFICE)
def person_oake(p: ink.Picture) -> None:
    _in_hall(p)
    sitter(p, OAKE, ink.Mood(0.1, eyes=-0.3, worry=0.6, smile=0.35, gaze=(-0.5, 0.5), tilt=-5))
    spout = ink.limb("400,620,26 320,590,14 280,540,9")
    p.paint(ink.join([ink.oval(470, 610, 100, 84), spout, ink.oval(470, 520, 16)], 5), s.BRASS, shadow=10)
    p.paint(ink.limb("274,538,4 232,560,3 208,625,2"), ink.Stuff("#a06428", wet=1))
    s.cup(p, 200, 680, 46)


@ink.picture(s.LAMPLIT)
def person_porter(p: ink.Picture) -> None:
    s.copying_hall(p)
    p.defocus(3)
    s.lit(p, (130, 320), (640, 200), back=s.GREEN)
    sitter(p, _ULM, ink.Mood(eyes=-0.45, worry=-0.5, smile=-0.3))
    for left, cloth in ((70, "#602020"), (400, "#20402c")):
        p.paint(ink.rect(left, 590, left + 270, 670).slab(8), ink.CLOTH.dyed(cloth), shadow=8)
        p.paint(ink.rect(left + 8, 606, left + 262, 654).slab(2), s.PAPER)


@ink.picture(s.WINTER)
def person_voss(p: ink.Picture) -> None:
    s.ruled_white(p)
    p.defocus(2)
    s.lit(p, (200, 160), (640, 200), s.WHITE, s.WHITE, 1.1)
    sitter(p, _VOSS, ink.Mood(0.3, worry=0.9, smile=0.25, tilt=4), pale=0.75)
    s.whited(p, 355, 225, 105, 46, 5)
    s.whited(p, 370, 620, 230, 70, 5)


@ink.picture(s.WINTER)
def person_control(p: ink.Picture) -> None:
    """Here she is only a voice."""
    s.facade(p)
    s.snowfall(p)
    p.defocus(4)
    s.lit(p, (180, 160), (600, 260), power=1.5)
    bars = ["60,-20 60,740", "700,-20 700,740", *(f"-20,{y} 900,{y}" for y in (110, 340, 570))]
    p.paint(ink.strokes(bars, 13, taper=False).slab(5), ink.METAL.dyed("#a02428"))
    p.paint(ink.limb("400,540,9 370,620,9 420,680,9 390,760,9", ribs=7), ink.TAR)
    ends = [ink.oval(335, 190, 78, 62, -20), ink.oval(345, 490, 78, 62, 20)]
    p.paint(
        ink.join([ink.limb("380,170,44 450,330,34 390,510,44"), *ends], 8), ink.TAR.dyed("#303038"), shadow=10
    )
    p.add(ink.stroke("265,200 200,170 230,110 170,60 200,-10", 9).soft(7), "#d0d8e8", 0.6)
