"""The head: skin, features, and the planes of light and shade across them."""

import numpy as np

from game.ui.art.agents.people import blend
from game.ui.art.agents.portraits.flat_canvas import FlatCanvas, loop, mirrored, path, ring, stroke, whole
from game.ui.art.agents.portraits.proportions import LAMP, LINE, RIM, SHADE, Proportions
from game.ui.art.noise import Field, seeded

SKULL = whole("0,15 10,16.8 16.5,23 18.7,32 18.3,40 18.7,47 17.4,55 14.8,62.4 9.8,68.4 5,71.6 0,72.3")
_SHADED_SIDE = loop("4,12! 8,24 7,32 8,38 13,43 12.6,48.6 8.6,54.5 8,61 5.6,66.5 1,73! 25,75! 25,12!")
_SOCKET = loop("2,39.6 7,38.2 14.5,39 14,43.5 11,42 7,41.6 4.4,44.6 2.6,44")
_LINES_OF_AGE = (
    "5,53.5 7.6,57 8.9,62", "4.8,45.2 8.5,46.9 12.8,45.4", "13,43 14.6,43.6 16,44.8", "0,31 6,30.6 11,31.8",
    "0,33.8 5,33.4 9,34", "1.5,35.6 1.2,38 1.7,40", "7.6,62.5 8.4,65 8,68", "14.6,51 13,56 12.6,61",
)  # fmt: skip
_BEARD = "0,56.2 5,56.6 8.5,58.4 13,55 17,47! 21,47! 18,62 12,71.5 6,75 0,75.8"
_GOATEE = "0,56.2 5,56.7 8.2,60 8.6,67 5.5,73.4 0,75"
_MOUSTACHE = "0,56.8 3,56.3 6.4,57.8 8.4,62! 5,60.2 0,59.4"


def both(s: Proportions, points: Field) -> list[Field]:
    return [s.place(mirrored(points, side)) for side in (-1, 1)]


def paint_face(ink: FlatCanvas, s: Proportions) -> None:
    skin = skin_of(s)
    crease = blend(skin, "#3a1216", 0.7)
    skull = s.place(SKULL)
    _ears(ink, s, skin, crease)
    ink.fill(skin, skull)
    with ink.inside(skull):
        _modelling(ink, s, skin, crease)
        _eyes(ink, s, skin, crease)
        _nose(ink, s, skin, crease)
    _beard(ink, s)
    with ink.inside(skull):
        _mouth(ink, s, skin, crease)
        _marks(ink, s, crease)
    if s.who.has_glasses:
        _glasses(ink, s)


def paint_lamplight(ink: FlatCanvas, s: Proportions) -> None:
    """The shadow of a lamp to the left, for a portrait too small to be lit as a carving."""
    skull = s.place(SKULL)
    with ink.inside(skull):
        ink.fill(SHADE, s.place(_SHADED_SIDE), opacity=0.6, soft=0.7 + 0.6 * s.who.softness)
        ink.fill(SHADE, s.place(_SOCKET + np.array([0, -0.4])), opacity=0.25, soft=0.7)
        ink.fill(RIM, s.place(loop("12,14! 24,14! 24,70! 8,70!")), less=skull - (0.8, 0), opacity=0.3)


def skin_of(s: Proportions) -> str:
    return blend(s.who.skin, "#98a094", 0.26 * s.strain + 0.3 * s.mood.is_lifeless)


def _marks(ink: FlatCanvas, s: Proportions, crease: str) -> None:
    if s.who.has_freckles:
        spots = seeded(s.who.seed, 7).normal((0, 49), (8, 2), (60, 2))
        ink.fill(crease, *(s.place(ring(x, y, 0.24)) for x, y in spots), opacity=0.45)
    if s.mood.tears:
        tracks = both(s, stroke(path("9,44.4 9.8,49 9.2,55 10.2,63"), 1)) + both(
            s, stroke(path("5.6,44.4 6.2,48 7,52"), 0.6)
        )
        ink.fill("#40141a" if s.strain > 0.9 else "#f0f4ff", *tracks, opacity=0.42)
    if s.mood.is_lifeless:
        trickles = (
            "-5,61.6 -6.4,65 -6.6,69 -8,74",
            "-2.4,54.4 -2.8,57 -3.6,60",
            "-9,22 -11,30 -14,38 -14.4,48 -16,56",
        )
        ink.fill("#5c0c12", *(s.place(stroke(path(trickle), 1.3, 0.3)) for trickle in trickles), opacity=0.9)


def _ears(ink: FlatCanvas, s: Proportions, skin: str, crease: str) -> None:
    ear = loop("17,43 19.6,40 21.8,41.5 21.6,47 19.8,52.6 17,53.5")
    ink.fill(blend(skin, crease, 0.35), s.place(mirrored(ear) + np.array([2, 0])))
    ink.fill(blend(blend(skin, crease, 0.2), SHADE, 0.58), s.place(ear))
    ink.fill(SHADE, s.place(stroke(path("19.2,42.6 20.6,43 20,47 18.8,50"), 1.3)), opacity=0.55)
    if s.who.has_earrings:
        ink.fill("#e2b552", *both(s, stroke(ring(19.2, 55.4, 1.3, 2.6), 0.7, 0)))


def _modelling(ink: FlatCanvas, s: Proportions, skin: str, crease: str) -> None:
    who, light = s.who, blend(skin, LAMP, 0.5)
    ink.fill(crease, s.place(SKULL * (1.3, 1.2)), less=s.place(ring(-3, 42, 17, 29)), opacity=0.4, soft=4)
    ink.fill("#c4483c", *both(s, ring(11, 52, 5, 3.6)), opacity=0.2 * (1 - s.strain), soft=3)
    planes = (ring(-5, 30, 8, 4.6), loop("-15,47 -10,47 -5.5,48 -8,51.5 -13,51"), ring(-1.6, 67.6, 3, 1.5))
    ink.fill(light, *map(s.place, planes), opacity=0.6, soft=2)
    gaunt = 0.26 - 0.12 * who.weight - 0.14 * who.softness + 0.1 * who.wear + 0.25 * s.strain
    ink.fill(crease, *both(s, loop("19,49! 14,53 10.6,58 11.5,64 16,60")), opacity=gaunt, soft=1.4)
    ink.fill(crease, *both(s, ring(8.3, 42.6, 6, 4.4)), opacity=0.2 + 0.55 * s.strain, soft=1.3)
    ink.fill(LINE, *both(s, ring(8.3, 42.8, 5.6, 4.2)), opacity=(s.strain - 0.6) * 1.5, soft=1.2)
    ink.fill(crease, *both(s, _SOCKET), opacity=0.42 - 0.12 * who.softness, soft=0.5)
    for index, text in enumerate(_LINES_OF_AGE):
        depth = min(0.5, who.wear * 0.9 + (0.2 - 0.14 * who.softness) - index * 0.06)
        creased = {0: abs(s.mood.smile) * 0.6, 1: s.strain * 0.6, 4: s.mood.worry * 0.4, 5: s.strain * 0.6}
        depth = max(depth, creased.get(index, 0))
        ink.fill(crease, *both(s, stroke(path(text), 0.6)), opacity=depth)
    if who.has_scar:
        scar = s.place(stroke(path("-13,46 -12.2,51 -9.8,57"), 0.9))
        ink.fill(crease, scar + np.array([0.4, 0]), opacity=0.5)
        ink.fill(light, scar, opacity=0.8)


def _eyes(ink: FlatCanvas, s: Proportions, skin: str, crease: str) -> None:
    who, mood, stare = s.who, s.mood, max(s.mood.eyes, 0)
    tall = 0.84 + 0.16 * who.softness + s.vary(0.22) - 0.12 * who.wear + 0.25 * who.childishness
    tall += (1.55 - tall) * stare
    slant, apart, heavy, frown = 0.04 + s.vary(0.12), s.vary(0.8), s.vary(0.6), 0.06 + s.vary(0.13)

    def shaped(text: str) -> Field:
        x, y = path(text).T
        return np.stack([x + 8.3 + apart, 42.9 + y * tall - x * slant], axis=1)

    upper, lower = shaped("-4,0.4 -2,-1.4 1,-1.7 4.1,0"), shaped("4.1,0 1.4,1.3 -1.6,1.2 -4,0.4")
    fold = upper - (0, 1.2)
    upper = upper + (lower[::-1] - upper) * max(-mood.eyes, 0)
    iris, pupil = ("#a0a8a8", "#707878") if mood.is_lifeless else (who.eyes, LINE)
    for side, opening in zip((-1, 1), both(s, np.concatenate([upper, lower])), strict=True):
        x, y = s.place(np.array([[side * (8.2 + apart) + 0.5, 42.45]]) + np.multiply(mood.gaze, (1.5, 0.9)))[
            0
        ]
        ink.fill(blend(blend("#e8e0d4", skin, 0.3), "#d0706a", 0.35 * s.strain), opening)
        with ink.inside(opening):
            ink.fill(pupil, ring(x, y, 2 - 0.5 * stare))
            ink.fill(iris, ring(x, y + 0.1, 1.6 - 0.45 * stare))
            ink.fill(pupil, ring(x, y, 0.85 - 0.4 * stare))
            ink.fill(SHADE, opening, less=opening + np.array([0, 0.9]), opacity=0.45)
            ink.fill(SHADE, opening, opacity=0.22 * (side > 0))
            ink.fill(LAMP, ring(x - 0.7, y - 0.3, 0.36), opacity=not mood.is_lifeless)
    ink.fill(crease, *both(s, stroke(lower, 0.45)), opacity=0.6)
    ink.fill(crease, *both(s, stroke(fold, 0.45)), opacity=0.6)
    ink.fill(LINE, *both(s, stroke(upper, 0.75 + 0.3 * who.softness, 0.35)))
    if who.softness + s.vary(0.5) - who.wear * 0.5 - who.childishness > 0.9 and abs(mood.eyes) < 0.4:
        ink.fill(LINE, *both(s, stroke(shaped("0,-1.8 3,-0.8 5.2,-0.8"), 0.9)))
    brow = path("2.6,38.3 5.5,37.7 11,37.2 15,38.8").copy()
    brow[:, 1] += (10 - brow[:, 0]) * (frown - 0.32 * mood.worry) + 0.5 - stare - 0.9 * who.softness
    colour = blend(who.hair, LINE, 0.45 + 0.2 * who.wear)
    ink.fill(colour, *both(s, stroke(brow, 1.9 - 0.7 * who.softness + heavy, 0.5)), opacity=0.92)


def _nose(ink: FlatCanvas, s: Proportions, skin: str, crease: str) -> None:
    shaped = s.place_nose
    flank = loop("2.2,39.5 1.2,44 1.5,49 1.8,52 0,53.8 -3,54.2! 0,55.8 3.4,57 6,55 5.2,50.5 3.8,45.5 4.4,41")
    ink.fill(blend(crease, SHADE, 0.5), shaped(flank), opacity=0.48, soft=0.35)
    ink.fill(crease, shaped(stroke(path("-2.4,43 -2.4,48 -3.6,51.5"), 1.2)), opacity=0.25, soft=0.5)
    ridge = shaped(stroke(path("-0.3,41.5 -0.3,47 -0.4,51"), 1.2)), shaped(ring(-0.5, 51.8, 1.2, 0.9))
    ink.fill(blend(skin, LAMP, 0.6), *ridge, opacity=0.65, soft=0.4)
    for side in (-1, 1):
        ink.fill(
            crease, shaped(mirrored(stroke(path("3.6,51.2 4.6,53.2 3.7,54.7"), 0.55), side)), opacity=0.7
        )
        nostril = stroke(path("1.1,54.8 2.4,54.1 3.6,54.5"), 0.95)
        ink.fill(blend(crease, LINE, 0.6), shaped(mirrored(nostril, side)), opacity=0.85)


def _mouth(ink: FlatCanvas, s: Proportions, skin: str, crease: str) -> None:
    who, mood = s.who, s.mood
    grin = max(mood.smile, 0)
    full = 0.86 + 0.3 * who.softness + s.vary(0.3) - 0.25 * who.wear - 0.3 * grin
    wide = 1 - 0.06 * who.softness + s.vary(0.14) + 0.3 * grin**2 - 0.15 * who.childishness - 0.2 * mood.gape
    droop = s.vary(0.6) - 0.15 - 2.2 * mood.smile
    rouge = who.softness * (0.28 + s.vary(0.24)) * (1 - who.childishness)
    lips = blend(skin, "#484868" if mood.is_lifeless else "#8f2830", (0.22 + rouge) * (1 - 0.5 * s.strain))

    def shaped(points: Field, drop: float = 0) -> Field:
        x, y = points.T
        opening = drop * mood.gape * np.sqrt(np.clip(1 - (x / 7) ** 2, 0, 1))
        return s.place(np.stack([x * wide, 61 + y * full + droop * (x / 7) ** 2 + opening], axis=1))

    parting = path("-7,0.1 -5.6,0 -2.6,-0.1 0,0.3 2.6,-0.1 5.6,0 7,0.1")
    ink.fill(crease, shaped(ring(0.6, 3.8, 4, 1.1), 6), opacity=0.5, soft=0.6)
    ink.fill(lips, shaped(whole("0,-1 6.7,0! 3.6,2.4 0,2.9"), 6))
    ink.fill(LAMP, shaped(ring(-1.3, 1.3, 2, 0.45), 6), opacity=0.28, soft=0.3)
    if mood.gape:
        inside = np.concatenate([shaped(parting, -1.6), shaped(parting, 6)[::-1]])
        ink.fill("#1c080c", inside)
        with ink.inside(inside):
            for drop, down in ((6, 0), (-1.6, 0.2 + 0.5 * grin)):
                tooth = loop("-0.6,-1.5! 0.6,-1.5! 0.55,0.8 -0.55,0.8") + np.array([0, down])
                for x in np.arange(-5.85, 6, 1.3):
                    shown = (1 - abs(x) / 7.5) * (0.9 if drop < 0 else 0.6 * grin)
                    ink.fill("#cfc4a8", shaped(tooth + np.array([x, 0]), drop), opacity=shown)
    ink.fill(blend(lips, SHADE, 0.32), shaped(whole("0,-1.4 1.6,-1.9 4,-1.2 6.9,0! 3,0.1 0,0.3"), -1.6))
    ink.fill(blend(crease, LINE, 0.7), shaped(stroke(parting, 0.6, 0.2), -1.6))


def _beard(ink: FlatCanvas, s: Proportions) -> None:
    who = s.who
    if not who.beard:
        return
    gap = s.place(whole("0,59.8 5,60.2 6.6,62 4.6,65.4 2,65.2 0,64.2"))
    with ink.inside(s.place(SKULL)):
        ink.fill(blend(who.hair, SHADE, 0.4), s.place(whole(_BEARD)), less=gap, opacity=0.3, soft=0.9)
    if who.beard == "stubble":
        return
    outline = s.place(whole({"full": _BEARD, "goatee": _GOATEE, "moustache": _MOUSTACHE}[who.beard]))
    colour = blend(who.hair, SHADE, 0.35)
    with ink.inside(s.place(SKULL), s.place(ring(0, 62, 16, 14.5))):
        ink.fill(colour, outline, less=gap, opacity=0.95, soft=0.4)
        with ink.inside(outline):
            roots = s.rng.uniform(outline.min(0), outline.max(0), (160, 2))
            whiskers = [np.array([(x, y), (x + x * 0.03, y + 2.4), (x + 0.4, y)]) for x, y in roots]
            ink.fill(blend(who.hair, LAMP, 0.25), *whiskers[::2], less=gap, opacity=0.3)
            ink.fill(LINE, *whiskers[1::2], less=gap, opacity=0.22)
            ink.fill(SHADE, s.place(ring(6, 78, 18, 7)), opacity=0.5, soft=2)


def _glasses(ink: FlatCanvas, s: Proportions) -> None:
    is_round = s.vary(1) > 0
    lens = ring(8.6, 43, 5.6, 5) if is_round else path("8,39.2 14,39.8 14,45 9,47.2 4,46 3,40.4 8,39.2")
    frame, width = ("#b89550", 0.55) if is_round else ("#17131a", 0.95)
    bars = [*both(s, stroke(lens, width, 0)), s.place(stroke(path("-3.2,41.6 0,40.7 3.2,41.6"), width, 0))]
    bars += both(s, stroke(path("14,41.4 16,41.2 19,41"), width, 0))
    ink.fill(SHADE, *(bar + np.array([0.5, 1]) for bar in bars), opacity=0.25)
    with ink.inside(*both(s, lens)):
        ink.fill(
            RIM, *(s.place(stroke(path("15,38 12,43 9,48"), 2.2, 0)) - (x, 0) for x in (0, 17)), opacity=0.16
        )
    ink.fill(frame, *bars)
