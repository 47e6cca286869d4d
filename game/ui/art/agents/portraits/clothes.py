"""Neck and shoulders, and the badge of the Ordo Lux."""

import numpy as np

from game.ui.art.agents.people import blend
from game.ui.art.agents.portraits.face import SKULL, skin_of
from game.ui.art.agents.portraits.flat_canvas import FlatCanvas, loop, mirrored, path, ring, stroke, whole
from game.ui.art.agents.portraits.proportions import LAMP, RIM, SHADE, Proportions
from game.ui.art.noise import Field

_NECK = whole("0,55! 12,55! 11.4,68 12.6,76 20,83! 0,104!")
_SHOULDERS = whole("0,104! 7,90 12.4,73! 21,78.6 36,83.6 44,90 48,104!")
_DEEP = "#0b0812"
_LAPELS = {
    "trench": ("2,104! 10,86! 20,83! 28,88! 14,104!", "12.6,66! 19.6,64! 25,80! 17,87! 9,89! 12.4,78"),
    "suit": ("1,106! 9,88 12.6,72.6! 17,76 22.6,87! 18.6,89! 22,92! 12,106!",),
    "rollneck": ("5,106! 11,88 13,73! 19,76 26,87! 21,89.6! 24,93! 16,106!",),
    "scarf": ("3,106! 12,76! 20,76 28,88! 16,106!",),
    "jacket": ("7,106! 8,88! 12,86! 11,106!", "12.4,71! 17,72.6 25,84! 15,91! 8,85! 11.6,79"),
}


def paint_clothes(ink: FlatCanvas, s: Proportions) -> None:
    who, fit = s.who, s.place_body

    def pair(points: Field) -> list[Field]:
        return [fit(mirrored(points, side)) for side in (-1, 1)]

    def layer(colour: str, *outlines: Field) -> None:
        with ink.inside(body, neck):
            ink.fill(_DEEP, *(each + np.array([0.4, 1]) for each in outlines), opacity=0.55, soft=0.7)
        ink.fill(colour, *outlines)
        worn.extend(outlines)

    neck, body = fit(_NECK), fit(_SHOULDERS)
    worn = [neck, body]
    ink.fill(blend(who.coat, _DEEP, 0.6), fit(whole("0,68! 13,69! 17,80! 0,80!")))
    ink.fill(blend(skin_of(s), "#5a2a24", 0.22), neck)
    if who.outfit in ("suit", "trench"):
        layer(blend(who.shirt, SHADE, 0.15), fit(whole("0,83! 12,74! 16,80! 10,104! 0,104!")))
        if who.softness < 0.8 and not who.childishness:
            layer(who.accent, fit(whole("0,82.6! 2.8,84! 1.6,88.4! 3.8,104! 0,104!")))
        layer(who.shirt, *pair(loop("11.6,71! 13.6,75 8,89! 0.4,82.6! 7,78")))
    elif who.outfit == "jacket":
        layer(blend(who.shirt, SHADE, 0.3), fit(whole("0,86 8,83 13,76! 16,104! 0,104!")))
    else:
        layer(blend(who.accent, SHADE, 0.4), fit(whole("0,80! 16,78! 14,104! 0,104!")))
    ink.fill(blend(who.coat, SHADE, 0.15), body)
    ink.fill(_DEEP, *pair(stroke(path("36,84 34,93 35,104"), 0.9)), opacity=0.5)
    ink.fill(LAMP, fit(mirrored(stroke(path("19,79 35,84.6 43,91"), 2.4))), opacity=0.2, soft=0.6)
    if who.outfit == "rollneck":
        layer(who.accent, fit(whole("0,75 8,73.4 12.4,68.6! 14.4,79! 8,83 0,84.4")))
        ribs = [
            fit(stroke(path("0,75.6 0,80 0,84"), 0.5) + np.array([x, -x * x / 34])) for x in range(-10, 12, 2)
        ]
        ink.fill(_DEEP, *ribs, opacity=0.3)
    for lapel in _LAPELS[who.outfit]:
        layer(blend(who.coat, LAMP, 0.07), *pair(loop(lapel)))
        ink.fill(LAMP, *pair(stroke(loop(lapel), 0.4, 0)), opacity=0.16)
    if who.outfit == "scarf":
        layer(blend(who.accent, SHADE, 0.2), fit(loop("-9,84! 2,86! 1,104! -11,104!")))
        layer(who.accent, fit(whole("0,76 8,73.6 13,68! 17,73 17,81 9,87.6 0,89.6")))
        folds = ("-15,73 -6,80 6,80.6 15,74", "-16,79 -7,85 3,85", "-2,87 9,83.6 16,78")
        ink.fill(_DEEP, *(fit(stroke(path(fold), 1.3)) for fold in folds), opacity=0.4, soft=0.3)
    with ink.inside(*worn):
        chin = s.place(SKULL) + np.array([3, 6])
        ink.fill(SHADE, chin, opacity=0.45, soft=0.8)
        ink.fill(_DEEP, fit(loop("6,55! 6,76 12,88 14,110! 60,110! 60,55!")), opacity=0.42, soft=2.5)
        ink.fill(RIM, fit(stroke(path("28,81 36,83.8 44,90.2 48,104"), 1.6)), opacity=0.45)
    if who.has_badge:
        _badge(ink, *fit(np.array([[-26.0, 87.5]]))[0])


def _badge(ink: FlatCanvas, x: float, y: float) -> None:
    angles = np.arange(16) * np.pi / 8
    reach = np.tile([3.2, 1.1, 2.1, 1.1], 4)
    sun = np.stack([x + reach * np.cos(angles), y + reach * np.sin(angles)], axis=1)
    ink.fill(_DEEP, sun + np.array([0.4, 0.5]), opacity=0.6)
    ink.fill("#e2b552", sun)
    ink.fill(LAMP, ring(x, y, 0.7))
