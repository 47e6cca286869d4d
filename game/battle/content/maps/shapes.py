"""The ground that an object covers, in inches."""

import math
from collections.abc import Sequence

from pytmx import TiledObject

from game.battle.content.table import Circle, Polygon, Shape
from game.core.errors import ContentError
from game.core.plane import Point, ahead, centroid
from game.packs.tiled.outlines import clean_outline

CORNERS_OF_A_CURVE = 64
DECIMALS = 6
"""Rounding drops the noise of rotation, so that an edge drawn on a grid line stays on it."""

ROUNDNESS_TOLERANCE = 1e-4
"""Tiled saves sizes to six significant figures."""

FORMS_WITHOUT_AREA = {"point": "a point", "polyline": "an open line", "text": "text"}


def shape_of(drawn: TiledObject, inches_per_pixel: Point) -> Shape:
    if drawn.form in FORMS_WITHOUT_AREA:
        raise ContentError(
            f"is {FORMS_WITHOUT_AREA[drawn.form]}, but the class `{drawn.type}` needs an area; "
            "draw it as a rectangle, an ellipse or a closed polygon"
        )
    if drawn.form != "polygon" and min(drawn.width, drawn.height) <= 0:
        raise ContentError("has no size; set its Width and Height")
    outline = [_on_table(point, drawn, inches_per_pixel) for point in _unrotated_outline(drawn)]
    if drawn.form in ("ellipse", "capsule") and (circle := _as_circle(outline)):
        return circle
    return Polygon(outline=clean_outline([_rounded(point) for point in outline]))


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


def _on_table(point: Point, drawn: TiledObject, inches_per_pixel: Point) -> Point:
    x, y = ahead(ahead((drawn.x, drawn.y), drawn.rotation, point[0]), drawn.rotation + 90, point[1])
    return x * inches_per_pixel[0], y * inches_per_pixel[1]


def _as_circle(outline: Sequence[Point]) -> Circle | None:
    """Judged in inches, since tiles that are not square stretch what Tiled shows."""
    centre = centroid(outline)
    radii = [math.dist(centre, point) for point in outline]
    if not math.isclose(min(radii), max(radii), rel_tol=ROUNDNESS_TOLERANCE):
        return None
    return Circle(centre=_rounded(centre), radius=round(max(radii), DECIMALS))


def _rounded(point: Point) -> Point:
    return round(point[0], DECIMALS), round(point[1], DECIMALS)
