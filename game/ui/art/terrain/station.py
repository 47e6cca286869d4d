"""A space station: an armoured rim, a service trench, stepped decks and a reactor hub."""

import math
from dataclasses import dataclass

import numpy as np

from game.core.plane import Point, ahead, bearing, between, edges
from game.ui.art.noise import ROUGH, Field, fractal, mix, rgb, seeded, smoothstep
from game.ui.art.terrain.canvas import Canvas, Picture
from game.ui.art.terrain.footprint import Footprint
from game.ui.art.terrain.lighting import cast_shadow, lit, sunward
from game.ui.art.terrain.metalwork import Metalwork, bloom, paint_of
from game.ui.art.terrain.plating import draw_plating

_STEEL = rgb("#98a3b2")
_BEACON = (120, 214, 255)
_MOST_HUBS = 5
_MOST_BRIDGES = 120


@dataclass(frozen=True)
class _Terraces:
    """How far inside the edge each step begins, in inches."""

    trench: float
    deck: float
    upper_deck: float


def paint_station(canvas: Canvas, footprint: Footprint, seed: int, tint: Field | None) -> Picture:
    rng = seeded(seed)
    metal = _STEEL if tint is None else mix(_STEEL, tint, 0.6)
    unit = footprint.grain(1)
    rim = min(0.13 * footprint.deepest, 0.4 * unit)
    terraces = _Terraces(rim, rim * 2.1, footprint.deepest * 0.56)
    depth = footprint.depth(canvas, terraces.upper_deck + 0.1 * unit)

    plating, works = Metalwork(canvas), Metalwork(canvas)
    draw_plating(plating, footprint, rng, metal, 0.8 * unit)
    _draw_bridges(works, footprint, terraces, metal, unit)
    for spot, room in footprint.peaks(_MOST_HUBS):
        _draw_hub(works, spot, room * 0.36, metal, rng.uniform(0, 360))

    colour, height, glow = _terraced(canvas, plating, depth, terraces, metal, unit)
    works_colour, works_height, works_glow, covered = works.layers()
    colour = colour * (1 - covered) + works_colour
    height = height * (1 - covered) + works_height * 0.6 * unit
    glow = glow * (1 - covered) + works_glow

    grime = 1 + 0.035 * fractal(rng, canvas.x / (3 * unit), canvas.y / (3 * unit), ROUGH)
    # A slight overall curve keeps a broad deck from looking flat.
    curve = footprint.deepest * 0.22 * smoothstep(-0.6, 1.1, footprint.soft_depth(canvas) / footprint.deepest)
    facing = sunward(canvas, height * 0.6 + curve) * (1 - 0.7 * cast_shadow(canvas, height, 0.2 * unit))
    shaded = mix(lit(colour * grime, facing), colour, glow) + bloom(canvas, colour * glow, 0.07 * unit)
    return shaded, canvas.coverage(depth)


def _terraced(
    canvas: Canvas, plating: Metalwork, depth: Field, terraces: _Terraces, metal: Field, unit: float
) -> tuple[Field, Field, Field]:
    """The colour, height and glow of the plating, cut into steps that follow the outline."""
    colour, panels, glow, covered = plating.layers()
    colour += metal * 0.4 * (1 - covered)
    bevel = 0.06 * unit

    def step(start: float) -> Field:
        return np.clip((depth - start) / bevel, 0, 1)

    rim, deck, upper = 1 - step(terraces.trench - bevel), step(terraces.deck), step(terraces.upper_deck)
    kerb = deck - step(terraces.deck + 1.5 * bevel) + upper - step(terraces.upper_deck + 0.6 * bevel)
    bare = np.maximum(kerb, rim)
    trench = (1 - rim) * (1 - deck)
    colour = mix(colour, metal * (0.85 + 0.25 * covered), bare) * (0.86 + 0.22 * upper - 0.52 * trench)
    height = 0.14 * rim * step(0) + 0.17 * deck + 0.15 * upper + 0.09 * panels * (1 - 0.8 * bare)

    strip = canvas.coverage(0.014 * unit - np.abs(depth - (terraces.trench + terraces.deck) / 2))
    colour = mix(colour, rgb([channel / 255 for channel in _BEACON]), strip * 0.75)
    return colour, height * unit, np.maximum(glow * (1 - bare), strip)


def _draw_bridges(
    sketch: Metalwork, footprint: Footprint, terraces: _Terraces, metal: Field, unit: float
) -> None:
    """Buttresses that cross the trench at even steps round the outline."""
    sides = [(start, end, math.dist(start, end)) for start, end in edges(footprint.corners)]
    perimeter = sum(length for _, _, length in sides)
    count = min(_MOST_BRIDGES, max(4, 2 * round(perimeter / (4.4 * unit))))
    pitch = max(perimeter, 1e-6) / count
    winding = 1 if sum(start[0] * end[1] - end[0] * start[1] for start, end, _ in sides) > 0 else -1
    width, reach = terraces.trench * 1.1, terraces.deck * 1.45
    along = pitch / 2
    for start, end, length in sides:
        while along < length:
            foot, inward = between(start, end, along / length), bearing(start, end) + 90 * winding
            head = ahead(foot, inward, reach)
            along += pitch
            # Near a corner it would run into the next side's trench.
            if footprint.depth_at(head) > reach * 0.8:
                sketch.bar(foot, head, width, paint_of(metal, 0.9), 0.42)
                sketch.bar(ahead(foot, inward, reach * 0.3), head, width * 0.55, paint_of(metal, 1.12), 0.5)
                sketch.disc(ahead(foot, inward, reach * 0.16), width * 0.14, (255, 190, 110), 0.44, glow=1)
        along -= length


def _draw_hub(sketch: Metalwork, spot: Point, radius: float, metal: Field, heading: float) -> None:
    for share, tone, height in ((1, 0.8, 0.66), (0.94, 1.1, 0.76), (0.74, 0.28, 0.6)):
        sketch.disc(spot, radius * share, paint_of(metal, tone), height)
    sketch.disc(spot, radius * 0.64, _BEACON, 0.6, glow=0.8)
    sketch.disc(spot, radius * 0.57, paint_of(metal, 0.3), 0.6)
    for spoke in range(6):
        angle = heading + spoke * 60
        ends = ahead(spot, angle, radius * 0.3), ahead(spot, angle, radius * 1.14)
        sketch.bar(*ends, radius * 0.17, paint_of(metal, 0.95), 0.84)
        for turn in (20, 30, 40):
            sketch.disc(
                ahead(spot, angle + turn, radius * 0.84), radius * 0.03, (255, 214, 140), 0.76, glow=1
            )
    for share, tone, height in ((0.46, 1.0, 0.9), (0.38, 1.2, 1.0), (0.2, 0.35, 0.92)):
        sketch.disc(spot, radius * share, paint_of(metal, tone), height)
    sketch.disc(spot, radius * 0.11, (205, 240, 255), 0.92, glow=1)
