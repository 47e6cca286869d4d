"""The ground that an object covers, in inches."""

import math
from collections.abc import Sequence

from pytmx import TiledObject

from game.battle.content.table import Circle, Polygon, Shape
from game.core.errors import ContentError
from game.core.plane import Point, ahead, between, centroid, edges
from game.packs.tiled.outlines import clean_outline

CORNERS_OF_A_CURVE = 64
DECIMALS = 6
"""Rounding drops the noise of rotation, so that an edge drawn on a grid line stays on it."""

ROUNDNESS_TOLERANCE = 1e-4
"""Tiled saves sizes to six significant figures."""

CURVED_FORMS = ("ellipse", "capsule")
FORMS_WITHOUT_AREA = {"point": "a point", "polyline": "an open line", "text": "text"}


def shape_of(drawn: TiledObject, inches_per_pixel: Point) -> Shape:
    if drawn.form in FORMS_WITHOUT_AREA:
        raise ContentError(
            f"is {FORMS_WITHOUT_AREA[drawn.form]}, but the class `{drawn.type}` needs an area; "
            "draw it as a rectangle, an ellipse or a closed polygon"
        )
    if drawn.form != "polygon" and min(drawn.width, drawn.height) <= 0:
        raise ContentError("has no size; set its Width and Height")
    return in_inches(outline_of(drawn), inches_per_pixel, is_curved=drawn.form in CURVED_FORMS)


def outline_of(drawn: TiledObject) -> list[Point]:
    """In pixels."""
    return [placed(point, (drawn.x, drawn.y), drawn.rotation) for point in _unrotated_outline(drawn)]


def placed(point: Point, at: Point, rotation: float) -> Point:
    return ahead(ahead(at, rotation, point[0]), rotation + 90, point[1])


def in_inches(pixels: Sequence[Point], inches_per_pixel: Point, *, is_curved: bool = False) -> Shape:
    outline = [(x * inches_per_pixel[0], y * inches_per_pixel[1]) for x, y in pixels]
    if is_curved and (circle := _as_circle(outline)):
        return circle
    return Polygon(outline=clean_outline([_rounded(point) for point in outline]))


def share_on_table(outline: Sequence[Point], width: float, height: float) -> float:
    """Of the area inside an outline."""
    inside = list(outline)
    for axis, edge, inwards in ((0, 0.0, 1), (0, width, -1), (1, 0.0, 1), (1, height, -1)):
        kept = []
        for start, end in edges(inside) if inside else ():
            before, after = (start[axis] - edge) * inwards, (end[axis] - edge) * inwards
            if before >= 0:
                kept.append(start)
            if before * after < 0:
                kept.append(between(start, end, before / (before - after)))
        inside = kept
    return round(_area(inside) / _area(outline), DECIMALS * 2) if inside and _area(outline) else 0


def _area(outline: Sequence[Point]) -> float:
    return abs(sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in edges(outline))) / 2


def _unrotated_outline(drawn: TiledObject) -> list[Point]:
    """In pixels from the object's position."""
    width, height = drawn.width, drawn.height
    match drawn.form:
        case "polygon":
            return [(x - drawn.x, y - drawn.y) for x, y in drawn.points]
        case "ellipse":
            unit = (ahead((1, 1), 360 * step / CORNERS_OF_A_CURVE, 1) for step in range(CORNERS_OF_A_CURVE))
            return [(x * width / 2, y * height / 2) for x, y in unit]
        case "capsule":
            return _capsule(width, height)
        case _:
            return [(0, 0), (width, 0), (width, height), (0, height)]


def _capsule(width: float, height: float) -> list[Point]:
    radius = min(width, height) / 2
    ends = (width - radius, height - radius), (radius, radius)
    first_heading = -90 if width >= height else 0
    steps = CORNERS_OF_A_CURVE // 2
    return [
        ahead(end, first_heading + 180 * (half + step / steps), radius)
        for half, end in enumerate(ends)
        for step in range(steps + 1)
    ]


def _as_circle(outline: Sequence[Point]) -> Circle | None:
    """Judged in inches, since tiles that are not square stretch what Tiled shows."""
    centre = centroid(outline)
    radii = [math.dist(centre, point) for point in outline]
    if not math.isclose(min(radii), max(radii), rel_tol=ROUNDNESS_TOLERANCE):
        return None
    return Circle(centre=_rounded(centre), radius=round(max(radii), DECIMALS))


def _rounded(point: Point) -> Point:
    return round(point[0], DECIMALS), round(point[1], DECIMALS)
