"""Haircuts. A lock is the sheet of hair between two paths, which both run from root to tip."""

from dataclasses import dataclass

import numpy as np

from game.ui.art.agents.people import HATS, blend
from game.ui.art.agents.portraits.face import SKULL
from game.ui.art.agents.portraits.flat_canvas import FlatCanvas, loop, path, ring, stroke, whole
from game.ui.art.agents.portraits.proportions import LAMP, SHADE, Proportions
from game.ui.art.noise import Field

_Lock = tuple[str, str]


@dataclass(frozen=True)
class _Cut:
    locks: tuple[_Lock, ...]
    behind: str = ""
    """The right half of what hangs behind the head and neck."""


_TEMPLES = (
    ("-11,17 -18,24 -19.8,35 -18.6,46", "-9,23 -14.6,28 -16.6,37 -17.6,46"),
    ("10,16 18,23.6 20.2,34 18.6,47", "8,23 14,28 15.4,37 16.8,47"),
)
_DRAWN_BACK = (
    ("-2,12.6 14,14.6 21,27 19.6,43", "-2,24 8,26.6 14.6,34 17.6,44"),
    ("-1,12.6 -14,15 -21,27 -19.6,43", "-1,24 -9,27 -15.4,34 -18,44"),
)
_HATS = {
    "hat": ("-20,31! -18,17 -11,9.4 -1,11 10,9 18,16 21,31!",
            "-31,35! -19,29 0,28.6 20,27.6 32,30! 21,35 0,36.2 -18,37.6"),
    "cap": ("-20,31! -23,20 -14,12.4 2,10.6 16,13 24,21 20.6,31!",
            "-20,30! 0,28.4 20,30! 12,35 -3,37 -16,35.6"),
    "beret": ("-19.6,31! -21,20 -10,11.4 8,10 24,17 29,28 20,31!",
              "-20,29! 0,25.4 20,28! 20,31! 0,28.4 -19.6,32!"),
}  # fmt: skip
"""The crown and the brim."""
_CUTS = {
    "parted": _Cut((*_TEMPLES, ("8,13.4 16,16.5 20.4,25 20.6,35", "9,24 13,26 15.4,30 17,37"),
                    ("9,14 -2,11.4 -14,15.6 -20.4,25 -20,35", "9.6,24.5 3,25 -5,27 -13,28.4 -17.6,35"))),
    "slicked": _Cut((*_TEMPLES, ("-15,30 -19.6,24 -14,15.6 -2,12.4", "-3,25 -3,19.6 3,15 10,14"),
                     ("-4,25 -4,19 2,13.4 9,13.6", "5,25.4 8,22 13,20 17.6,21"),
                     ("4,25.4 5,19 9,14.6 15,17", "14,29 16,28 18,28 20.4,30"))),
    "tousled": _Cut((*_TEMPLES, ("4,12 16,14.6 21.6,25 21.4,38", "3,16 7,22 11,28 16.6,35"),
                     ("5,12 -9,11.4 -20,20 -22,37", "4,16 -5,21 -13,28 -17,37"),
                     ("3,12 -8,16 -13,24 -13.6,34", "9,14 8,21 3,27 -4,32"))),
    "swept": _Cut((*_TEMPLES, ("8,12.6 17,16 21.4,26 20.6,40", "9,23 13,26 15.4,32 17.4,42"),
                   ("9,13 -4,10.4 -18,17 -23,33 -19.6,52", "10,23 4,28 -6,33.4 -15,39 -18,52")),
                  "0,14 17,20 20,40 17,58 0,60"),
    "bob": _Cut((("4,12 15,16 22.6,31 24.6,52 19,68", "4,23 11,28 15.4,39 16.4,54 13.6,67"),
                 ("5,12 -10,12.4 -21,25 -24.6,50 -19,68", "5,23 -4,28.4 -14,36 -17.4,52 -15,67")),
                "0,13 17,19 23,42 21,66 0,68"),
    "long": _Cut((("0,12 14,16 22.4,33 24,56 27,74 22,90", "0,23.6 9,27.6 15.6,39 17,56 14.6,73 18,91"),
                  ("1,12 -14,16 -22.4,33 -24,55 -25,70 -22,81",
                   "1,23.6 -9,27.6 -16.6,39 -18,56 -15,70 -19,82")),
                 "0,13 17,19 22,44 25,80 0,84"),
    "fringe": _Cut((("0,12 14,16 22,31 23.6,54 24,78", "0,18 11,25 16,38 16.6,56 16,80"),
                    ("0,12 -14,16 -22,31 -23.6,54 -24,77", "0,18 -11,25 -17,38 -17.6,56 -17,79"),
                    ("-1,12 -12,16 -17,25 -18,36", "0,12 0,18 0,26 0,34.6"),
                    ("0,12 0,18 0,26 -0.4,34.6", "1,12 12,16 17,25 17.6,36")),
                   "0,13 17,19 22,44 22,76 0,78"),
    "bun": _Cut((("4,16 4,9.6 11,6.6 18,9.6", "8,19 15,22 20,17 18,9.6"), *_DRAWN_BACK)),
    "waves": _Cut((("5,11 17,15 23,28 22,40 28,52 25,64 29,76", "5,23.6 12,28 16,38 16,48 18,58 15,68 20,80"),
                   ("6,11 -10,11.6 -22,24 -22,38 -28,50 -25,62 -29,74",
                    "6,23.6 -3,27 -13,32 -17,43 -19,55 -15,66 -20,78")),
                  "0,13 17,19 23,44 26,74 0,78"),
    "braid": _Cut((*_DRAWN_BACK, ("-18,48 -23,60 -22,66 -17,70", "-16,52 -16,58 -15,64 -17,70"),
                   *((f"-19,{y - 5} -23,{y} -22,{y + 4} -17,{y + 7}",
                      f"-19,{y - 5} -16,{y - 1} -15.4,{y + 3} -17,{y + 7}")
                     for y in (70, 77, 84, 91)))),
    "ponytail": _Cut((("12,16 22,11 30,22 30,44 25,62", "14,20 20,20 22,30 22,46 24,62"), *_DRAWN_BACK)),
    "balding": _Cut((("-16,25 -20,30 -21,38 -18.6,47", "-15,28 -16,32 -17,38 -17.6,47"),
                     ("16,25 20,30 21.4,38 18.6,48", "14,28 15,32 15.6,38 16.8,48"))),
    **dict.fromkeys(HATS, _Cut(_TEMPLES)),
}  # fmt: skip
_CROP = whole("0,13.4 10,15.4 17.2,22.4 19.8,32 18.8,45! 17,45! 16,36 14,31 13,25.6 7,24.6 0,24.8")
_LEFT_TO_RIGHT_SHADE = loop("5,0! 10,20 12,45 10,100! 40,100! 40,0!")


def paint_hair_behind(ink: FlatCanvas, s: Proportions) -> None:
    if (cut := _CUTS.get(s.who.cut)) and cut.behind:
        ink.fill(blend(s.who.hair, "#08060c", 0.65), s.place(whole(cut.behind)))
    elif s.who.cut == "curls" and s.who.softness > 0.5:
        _curls(ink, s, ring(0, 35, 27, 26))


def paint_hair(ink: FlatCanvas, s: Proportions) -> None:
    if s.who.cut in _CUTS:
        _locks(ink, s, _CUTS[s.who.cut].locks)
    elif s.who.cut == "curls":
        _curls(ink, s, whole("0,10.6 12,12.6 19.6,20 21.4,31 19,41! 16.6,35 13,27 7,24.6 0,24.4"))
    elif s.who.cut == "cropped":
        ink.fill(s.who.hair, s.place(_CROP), less=s.place(ring(0, 42, 19, 20)))
        ink.fill(s.who.hair, s.place(_CROP), opacity=0.8, soft=0.4)
        _grizzle(ink, s, [s.place(_CROP)], 0.5)
    else:
        with ink.inside(s.place(SKULL)):
            ink.fill(s.who.hair, s.place(_CROP), less=s.place(ring(0, 20, 14, 16)), opacity=0.3, soft=2)
    if s.who.cut in HATS:
        _hat(ink, s)


def _even(text: str) -> Field:
    points = path(text)
    steps = np.linspace(0, len(points) - 1, 20)
    return np.stack([np.interp(steps, np.arange(len(points)), axis) for axis in points.T], axis=1)


def _locks(ink: FlatCanvas, s: Proportions, locks: tuple[_Lock, ...]) -> None:
    hair, rng = s.who.hair, s.rng
    dark, sheen = blend(hair, "#08060c", 0.45), blend(hair, blend(hair, LAMP, 0.6), 0.34)
    edges = [(s.place(_even(outer)), s.place(_even(inner))) for outer, inner in locks]
    outlines = [np.concatenate([outer, inner[::-1]]) for outer, inner in edges]
    with ink.inside(s.place(SKULL)):
        ink.fill(SHADE, *(outline + np.array([0.6, 1.5]) for outline in outlines), opacity=0.4, soft=0.7)
    strays = []
    for (outer, inner), outline in zip(edges, outlines, strict=True):
        ink.fill(blend(hair, dark, 0.5), outline)
        for colour, count, width, length in ((hair, 9, 2.2, 19), (dark, 10, 0.45, 15), (sheen, 14, 0.36, 7)):
            for share in (np.arange(count) + rng.random(count)) / count:
                start = rng.integers(21 - length) if length > 7 else rng.integers(3, 8)
                strand = (outer + (inner - outer) * share)[start : start + length]
                ink.fill(colour, stroke(strand, width * rng.uniform(0.6, 1.3), 1))
        for edge in (outer, inner, outer, inner):
            drift = rng.normal(0, 0.6 + 3.2 * s.strain, 2) * np.linspace(0, 1, 12)[:, None] ** 2
            start = rng.integers(1, 8)
            strays.append(stroke(edge[start : start + 12] + drift, 0.5, 1))
    _light(ink, s, outlines)
    ink.fill(blend(hair, dark, 0.4), *strays)


def _curls(ink: FlatCanvas, s: Proportions, outline: Field) -> None:
    outline = s.place(outline)
    shapes = [outline, *(ring(x, y, s.rng.uniform(1, 2.2)) for x, y in outline[:: len(outline) // 50 + 1])]
    if len(outline) < 50:
        shapes += [ring(x, y, s.rng.uniform(2, 3.2)) for x, y in (outline[1:] + outline[:-1]) / 2]
    ink.fill(blend(s.who.hair, "#08060c", 0.25), *shapes)
    _grizzle(ink, s, shapes, 1.1)


def _grizzle(ink: FlatCanvas, s: Proportions, outlines: list[Field], size: float) -> None:
    curl = stroke(ring(0, 0, size)[11:25:3], size / 2)
    with ink.inside(*outlines):
        for shine in (0.03, 0.09, 0.17):
            spots = s.rng.uniform(outlines[0].min(0), outlines[0].max(0), (60, 1, 2))
            ink.fill(
                blend(s.who.hair, LAMP, shine * size), *(curl * s.rng.uniform(0.7, 1.4, (60, 1, 2)) + spots)
            )
    _light(ink, s, outlines)


def _light(ink: FlatCanvas, s: Proportions, outlines: list[Field]) -> None:
    with ink.inside(*outlines):
        ink.fill("#0c0814", s.place(_LEFT_TO_RIGHT_SHADE), opacity=0.55, soft=4)
        ink.fill(LAMP, s.place(ring(-10, 18, 7, 4)), opacity=0.1, soft=3)


def _hat(ink: FlatCanvas, s: Proportions) -> None:
    felt = s.who.felt
    crown, brim = (s.place(loop(outline)) for outline in _HATS[s.who.cut])
    with ink.inside(s.place(SKULL)):
        ink.fill(SHADE, brim + np.array([0, 6]), brim, opacity=0.5, soft=1.4)
    ink.fill(felt, crown)
    with ink.inside(crown):
        ink.fill(SHADE, s.place(stroke(path("-7,11 -9,16 -8,23"), 4)), opacity=0.35, soft=1)
        ink.fill("#16121a", s.place(stroke(path("-22,27.6 0,26.2 22,26.2"), 5.4, 0)))
    ink.fill(blend(felt, LAMP, 0.08), brim)
    ink.fill(SHADE, brim, less=brim - (0, 1.2), opacity=0.6)
    _light(ink, s, [crown, brim])
