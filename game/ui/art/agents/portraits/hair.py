"""Haircuts. A lock is the sheet of hair between two paths, which both run from root to tip."""

from dataclasses import dataclass

import numpy as np

from game.ui.art.agents.people import blend
from game.ui.art.agents.portraits.face import SKULL
from game.ui.art.agents.portraits.ink import Ink, loop, path, ring, stroke, whole
from game.ui.art.agents.portraits.sitter import LAMP, RIM, SHADE, Sitter
from game.ui.art.noise import Field

_Lock = tuple[str, str]


@dataclass(frozen=True)
class _Cut:
    locks: tuple[_Lock, ...]
    behind: str = ""
    """The right half of what hangs behind the head and neck."""


_TEMPLES = (
    ("-12,18 -19,24 -20.2,35 -18.6,46", "-9,23 -14.6,28 -16.6,37 -17.6,46"),
    ("11,16 19,23 20.6,34 18.6,47", "8,23 14,28 15.4,37 16.8,47"),
)
_CUTS = {
    "parted": _Cut((*_TEMPLES, ("8,13.4 16,16.5 20.4,25 20.6,35", "9,24 13,26 15.4,30 17,37"),
                    ("9,14 -2,10.4 -15,14.5 -21,25 -20,35", "9.6,24.5 3,25 -5,27 -13,28.4 -17.6,35"))),
    "slicked": _Cut((*_TEMPLES, ("-16,31 -20,24 -15,14.6 -3,11.4", "0,25.6 -1,20 0,14 2,11.2"),
                     ("0,25.6 -1,20 0,14 1,11.2", "15,30 20.2,25 17,16 6,11.8"))),
    "tousled": _Cut((*_TEMPLES, ("4,12 16,14.6 21.6,25 21.4,38", "3,16 7,22 11,28 16.6,35"),
                     ("5,12 -9,11.4 -20,20 -22,37", "4,16 -5,21 -13,28 -17,37"),
                     ("3,12 -8,16 -13,24 -13.6,34", "9,14 8,21 3,27 -4,32"))),
    "swept": _Cut((*_TEMPLES, ("8,12.6 17,16 21.4,26 20.6,40", "9,23 13,26 15.4,32 17.4,42"),
                   ("9,13 -4,10.4 -18,17 -23,33 -19.6,52", "10,23 4,28 -6,33.4 -15,39 -18,52")),
                  "0,14 17,20 20,40 17,58 0,60"),
    "bob": _Cut((("4,12 16,15 23,30 24.6,52 19,68", "4,23 11,28 15.4,39 16.4,54 13.6,67"),
                 ("5,12 -10,12.4 -21,25 -24.6,50 -19,68", "5,23 -4,28.4 -14,36 -17.4,52 -15,67")),
                "0,13 17,19 23,42 21,66 0,68"),
    "long": _Cut((("0,12 15,14.6 23,32 24,56 28,76 22,92", "0,23.6 9,27.6 15.6,39 17,56 14.6,73 18,91"),
                  ("1,12 -15,14.6 -23,32 -23.6,56 -27,74 -23,89", "1,23.6 -9,27.6 -16.6,39 -18,56 -16,72 -20,89")),
                 "0,13 17,19 22,44 25,80 0,84"),
    "fringe": _Cut((("0,12 15,14.6 22.6,30 23.6,54 24,78", "0,18 11,25 16,38 16.6,56 16,80"),
                    ("0,12 -15,14.6 -22.6,30 -23.6,54 -24,77", "0,18 -11,25 -17,38 -17.6,56 -17,79"),
                    ("-1,12 -12,16 -17,25 -18,36", "0,12 0,18 0,26 0,34.6"),
                    ("0,12 0,18 0,26 -0.4,34.6", "1,12 12,16 17,25 17.6,36")),
                   "0,13 17,19 22,44 22,76 0,78"),
    "bun": _Cut((("2,14 1,7 8,3.6 15,6", "6,17 12,18 17,13 15,6"),
                 ("-2,12.6 14,14.6 21,27 19.6,43", "-2,24 8,26.6 14.6,34 17.6,44"),
                 ("-1,12.6 -14,15 -21,27 -19.6,43", "-1,24 -9,27 -15.4,34 -18,44"))),
    "hat": _Cut(_TEMPLES),
}  # fmt: skip
_CROP = whole("0,13.4 11,15.2 17.8,22 19.8,32 18.8,45! 17,45! 16,36 14,31 13,25.6 7,24.6 0,24.8")
_LEFT_TO_RIGHT_SHADE = loop("5,0! 10,20 12,45 10,100! 40,100! 40,0!")


def paint_hair_behind(ink: Ink, s: Sitter) -> None:
    if (cut := _CUTS.get(s.who.cut)) and cut.behind:
        ink.fill(blend(s.who.hair, "#08060c", 0.65), s.place(whole(cut.behind)))
    elif s.who.cut == "curls" and s.who.softness > 0.5:
        _curls(ink, s, ring(0, 35, 27, 26), 260)


def paint_hair(ink: Ink, s: Sitter) -> None:
    if s.who.cut in _CUTS:
        _locks(ink, s, _CUTS[s.who.cut].locks)
    elif s.who.cut == "curls":
        _curls(ink, s, whole("0,10.6 12,12.6 19.6,20 21.4,31 19,41! 16.6,35 13,27 7,24.6 0,24.4"), 200)
    elif s.who.cut == "cropped":
        ink.fill(s.who.hair, s.place(_CROP), opacity=0.86, soft=0.4)
        _light(ink, s, [s.place(_CROP)])
    if s.who.cut == "hat":
        _hat(ink, s)


def _even(text: str) -> Field:
    points = path(text)
    steps = np.linspace(0, len(points) - 1, 20)
    return np.stack([np.interp(steps, np.arange(len(points)), axis) for axis in points.T], axis=1)


def _locks(ink: Ink, s: Sitter, locks: tuple[_Lock, ...]) -> None:
    hair, rng = s.who.hair, s.rng
    dark, sheen = blend(hair, "#08060c", 0.45), blend(hair, blend(hair, LAMP, 0.6), 0.42)
    edges = [(s.place(_even(outer)), s.place(_even(inner))) for outer, inner in locks]
    outlines = [np.concatenate([outer, inner[::-1]]) for outer, inner in edges]
    with ink.inside(s.place(SKULL)):
        ink.fill(SHADE, *(outline + np.array([0.6, 1.5]) for outline in outlines), opacity=0.4, soft=0.7)
    strays = []
    for (outer, inner), outline in zip(edges, outlines, strict=True):
        ink.fill(blend(hair, dark, 0.5), outline)
        for colour, count, width, length in ((hair, 9, 2.2, 19), (dark, 6, 0.6, 15), (sheen, 9, 0.6, 7)):
            for share in (np.arange(count) + rng.random(count)) / count:
                start = rng.integers(21 - length) if length > 7 else rng.integers(3, 8)
                strand = (outer + (inner - outer) * share)[start : start + length]
                ink.fill(colour, stroke(strand, width * rng.uniform(0.6, 1.3), 1))
        for edge in (outer, inner, outer, inner):
            drift = rng.normal(0, 0.6 + 2.6 * s.strain, 2) * np.linspace(0, 1, 12)[:, None] ** 2
            start = rng.integers(1, 8)
            strays.append(stroke(edge[start : start + 12] + drift, 0.5, 1))
    _light(ink, s, outlines)
    ink.fill(blend(hair, dark, 0.4), *strays)


def _curls(ink: Ink, s: Sitter, outline: Field, count: int) -> None:
    hair, rng, outline = s.who.hair, s.rng, s.place(outline)
    shapes = [outline, *(ring(x, y, rng.uniform(1, 2.2)) for x, y in outline[:: max(1, len(outline) // 50)])]
    if len(outline) < 50:
        shapes += [ring(x, y, rng.uniform(2, 3.2)) for x, y in (outline[1:] + outline[:-1]) / 2]
    ink.fill(blend(hair, "#08060c", 0.25), *shapes)
    curl = stroke(ring(0, 0, 1.2)[11:25:2], 0.55)
    with ink.inside(*shapes):
        for spot in rng.uniform(outline.min(0), outline.max(0), (count, 2)):
            shine = rng.random() * (0.2 - spot[0] * 0.004 - (spot[1] - 20) * 0.003)
            ink.fill(blend(hair, LAMP, shine), curl * rng.uniform(0.7, 1.3, 2) + spot)
    _light(ink, s, shapes)


def _light(ink: Ink, s: Sitter, outlines: list[Field]) -> None:
    with ink.inside(*outlines):
        ink.fill("#0c0814", s.place(_LEFT_TO_RIGHT_SHADE), opacity=0.45, soft=4)
        ink.fill(LAMP, s.place(ring(-10, 18, 7, 4)), opacity=0.1, soft=3)


def _hat(ink: Ink, s: Sitter) -> None:
    felt = blend(s.who.coat, "#38322f", 0.6)
    crown = s.place(loop("-19,28! -17,13 -11,6 -1,7.6 10,5.6 17,12 20,28!"))
    brim = s.place(loop("-32,32! -19,25.4 0,25 20,24 32,26! 21,31.6 0,33.4 -18,35"))
    with ink.inside(s.place(SKULL)):
        ink.fill(SHADE, brim + np.array([0, 5]), brim, opacity=0.5, soft=1)
    ink.fill(felt, crown)
    with ink.inside(crown):
        ink.fill(SHADE, s.place(stroke(path("-7,8 -9,13 -8,20"), 4)), opacity=0.35, soft=1)
        ink.fill("#16121a", s.place(stroke(path("-22,24 0,22.6 22,22.6"), 5.4, 0)))
    ink.fill(blend(felt, LAMP, 0.08), brim)
    ink.fill(SHADE, brim, less=brim - (0, 1.2), opacity=0.6)
    _light(ink, s, [crown, brim])
    ink.fill(RIM, s.place(stroke(path("10,5.8 16.6,12 19,22"), 0.7)), opacity=0.5)
