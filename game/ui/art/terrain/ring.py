"""An arc of a black megastructure, and the airlock that leads into one."""

import math

import numpy as np

from game.ui.art.noise import ROUGH, Field, Rng, fractal, mix, rgb, seeded, smoothstep
from game.ui.art.terrain.canvas import Canvas, Picture
from game.ui.art.terrain.curve import circle_of
from game.ui.art.terrain.footprint import Footprint
from game.ui.art.terrain.lighting import SUN, cast_shadow, lit, sunward
from game.ui.art.terrain.metalwork import bloom

_BLACK = rgb("#2b303b")
_COLD = rgb("#8fe6e0")
_LOTS = 64
_BLADES = 9


def _lots(rng: Rng, along: Field, across: Field) -> Field:
    """A number from 0 to 1 for each unit square."""
    rows, columns = (np.floor(each).astype(np.intp) % _LOTS for each in (across, along))
    lots: Field = rng.random((_LOTS, _LOTS), np.float32)[rows, columns]
    return lots


def _stripe(canvas: Canvas, position: Field, pitch: float, width: float) -> Field:
    """Lines `width` inches wide, one every `pitch`."""
    return canvas.coverage(width / 2 - np.abs((position + pitch / 2) % pitch - pitch / 2))


def _finish(canvas: Canvas, metal: Field, height: Field, light: Field, unit: float) -> Field:
    """Black shows its shape by the glint on its edges."""
    facing = sunward(canvas, height)
    glint = smoothstep(SUN[2] + 0.08, 1, facing) * rgb((0.2, 0.24, 0.31))
    shaded = lit(metal, facing) * (1 - 0.6 * cast_shadow(canvas, height, 0.35 * unit)) + glint
    return shaded + light + bloom(canvas, light, 0.12 * unit)


def paint_ring(canvas: Canvas, footprint: Footprint, seed: int, tint: Field | None) -> Picture:
    rng, unit = seeded(seed), footprint.deepest / 3
    (left, top), radius = circle_of(footprint)
    # Angles count from the middle of the piece, so that its two halves match.
    spot = (canvas.x - left + 1j * (canvas.y - top)) * np.exp(-1j * math.atan2(-top, -left))
    along, across = np.angle(spot) * radius, np.abs(spot)
    depth = footprint.depth(canvas, 3.1 * unit)

    def beyond(inset: float) -> Field:
        return np.clip((depth - inset * unit) / (0.09 * unit), 0, 1)

    trench, spine = beyond(0.5) - beyond(0.95), beyond(2.15)
    slabs = _lots(rng, along / (1.5 * unit), across / (0.6 * unit))
    plates = _lots(rng, along / (0.3 * unit), across / (0.2 * unit))
    rib = smoothstep(0.42 * unit, 0.3 * unit, np.abs((along + 3 * unit) % (6 * unit) - 3 * unit))
    fins = _stripe(canvas, along, 0.5 * unit, 0.14 * unit) * spine
    height = unit * (
        0.14 * beyond(0) - 0.2 * trench + 0.2 * spine + 0.07 * slabs * beyond(0.95) - 0.04 * fins
    )
    height = mix(height, 0.5 * unit * beyond(0), rib)

    weather = fractal(rng, along / (9 * unit), across / (5 * unit), ROUGH)
    tone = 0.8 + 0.3 * slabs + 0.14 * plates + 0.07 * weather - 0.55 * trench - 0.35 * fins
    metal = _BLACK * mix(tone, 1.1 + 0.07 * weather, rib)

    is_lit = _lots(rng, along / (0.75 * unit), across / (3 * unit))
    seam = canvas.coverage(0.03 * unit - np.abs(depth - 0.76 * unit)) * smoothstep(0.25, 0.9, is_lit)
    windows = (
        (plates > 0.988)
        * (beyond(1.1) - spine)
        * _stripe(canvas, across - 0.1 * unit, 0.2 * unit, 0.08 * unit)
    )
    light = (_COLD if tint is None else tint) * (0.55 * seam + 0.7 * windows) * (1 - rib)
    return _finish(canvas, metal, height, light, unit), canvas.coverage(depth)


def paint_airlock(canvas: Canvas, footprint: Footprint, seed: int, tint: Field | None) -> Picture:
    """A collar, a ring of lamps, and an iris that is not quite shut."""
    rng = seeded(seed)
    (left, top), room = footprint.peaks(1)[0]
    x, y = canvas.x - left, canvas.y - top
    out, angle = np.sqrt(x * x + y * y), np.arctan2(y, x)
    depth = footprint.depth(canvas, 0.1 * room)

    def inside(share: float) -> Field:
        within: Field = np.clip((share * room - out) / (0.035 * room), 0, 1)
        return within

    turn = (angle + rng.uniform(0, math.tau) + 1.5 * out / room) * (_BLADES / math.tau) % 1
    iris, gutter, pupil = inside(0.62), inside(0.78) - inside(0.66), inside(0.13)
    clamps = smoothstep(0.55, 0.75, np.cos(angle * 12)) * (1 - inside(0.8))
    collar = 0.1 * np.clip(depth / (0.06 * room), 0, 1) + 0.05 * clamps - 0.08 * gutter
    height = room * mix(collar, 0.07 * np.minimum(turn, 8 * (1 - turn)) * out / room - 0.04, iris)
    metal = _BLACK * mix(1.35 + 0.4 * clamps - gutter, 0.8 + 0.9 * turn, iris)

    lamps = canvas.coverage(0.018 * room - np.abs(out - 0.705 * room)) * smoothstep(
        0.6, 0.3, np.cos(angle * 12)
    )
    leak = iris * smoothstep(0.16, 0, turn) * smoothstep(0.6 * room, 0.1 * room, out)
    light = (_COLD if tint is None else tint) * (0.8 * lamps + 0.6 * leak + 0.7 * pupil)
    return _finish(canvas, metal, height, light, room / 2.4), canvas.coverage(depth)
