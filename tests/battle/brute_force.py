"""Plain geometry that shares no code with the game's."""

import numpy as np


def _to_segment(points, start, end):
    points, start, end = (np.asarray(each, dtype=float) for each in (points, start, end))
    along = end - start
    share = np.clip((points - start) @ along / max(along @ along, 1e-30), 0, 1)
    return np.linalg.norm(points - start - share[..., None] * along, axis=-1)


def _sides(outline):
    return list(zip(outline, [*outline[1:], outline[0]], strict=True))


def _turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def distance(points, shape):
    """From a point, or an array of them, to a piece of terrain; 0 inside it."""
    points = np.asarray(points, dtype=float)
    if shape.form == "circle":
        return np.maximum(0, np.linalg.norm(points - shape.centre, axis=-1) - shape.radius)
    corners = np.array(shape.outline) @ (1, 1j) - (points @ (1, 1j))[..., None]
    winding = np.angle(np.roll(corners, -1, axis=-1) * corners.conj()).sum(axis=-1)
    nearest = np.min([_to_segment(points, *side) for side in _sides(shape.outline)], axis=0)
    return np.where(abs(winding) > np.pi, 0, nearest)


def segment_distance(start, end, shape):
    if shape.form == "circle":
        return max(0, _to_segment(shape.centre, start, end) - shape.radius)
    for a, b in _sides(shape.outline):
        if _turn(a, b, start) * _turn(a, b, end) < 0 and _turn(start, end, a) * _turn(start, end, b) < 0:
            return 0
    return min(*distance([start, end], shape), *_to_segment(shape.outline, start, end))


def solids(table):
    return [piece.shape for piece in table.terrain if piece.effect == "solid"]


def room(points, table, bases):
    """The largest base that would fit at each point. `bases` are centres and radii."""
    points = np.asarray(points, dtype=float)
    gaps = [points.min(axis=-1), ((table.width, table.height) - points).min(axis=-1)]
    gaps += [distance(points, shape) for shape in solids(table)]
    gaps += [np.linalg.norm(points - centre, axis=-1) - radius for centre, radius in bases]
    return np.min(gaps, axis=0)
