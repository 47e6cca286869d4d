"""Where a sector's systems and their labels go in a rectangle."""

import math
from collections.abc import Mapping
from itertools import combinations

from pygame import FRect, Vector2

from game.campaign.content.sector import Sector
from game.core.plane import Point

_PASSES = 12


def places_in(sector: Sector, rect: FRect, apart: float = 0) -> dict[str, Point]:
    """Stretched to fill it. Systems that this leaves closer than `apart` are eased away from each other."""
    xs, ys = zip(*(system.at for system in sector.systems.values()), strict=True)
    across, down = rect.w / max(1, max(xs) - min(xs)), rect.h / max(1, max(ys) - min(ys))
    places = {
        key: Vector2(rect.x + (system.at[0] - min(xs)) * across, rect.y + (system.at[1] - min(ys)) * down)
        for key, system in sector.systems.items()
    }
    for _ in range(_PASSES if apart else 0):
        for one, other in combinations(places.values(), 2):
            if 0 < (distance := one.distance_to(other)) < apart:
                push = (one - other) * (apart - distance) / distance / 3
                for place, way in ((one, push), (other, -push)):
                    x, y = place + way
                    place.update(min(rect.right, max(rect.left, x)), min(rect.bottom, max(rect.top, y)))
    return {key: (place.x, place.y) for key, place in places.items()}


def label_places(
    sector: Sector, places: Mapping[str, Point], sizes: Mapping[str, Point], radius: float, within: FRect
) -> dict[str, FRect]:
    """Each on the side of its system where it hides least: no lane, no system and no other label."""
    discs = {key: FRect(0, 0, 2.1 * radius, 2.1 * radius).move_to(center=at) for key, at in places.items()}
    labels: dict[str, FRect] = {}

    def hidden(key: str, box: FRect) -> float:
        others = [each for other, each in (*discs.items(), *labels.items()) if other != key]
        lanes = (box.inflate(6, 6).clipline(places[one], places[other]) for one, other in sector.lanes)
        inside = box.clip(within)
        return (
            sum(math.prod(box.clip(each).size) for each in others) * 3
            + sum(math.dist(*part) for part in lanes if part) * 14
            + (math.prod(box.size) - math.prod(inside.size)) * 9
        )

    for key in [*places] * 2:  # the second time, each knows where all the others are
        (x, y), box, slant = places[key], FRect((0, 0), sizes[key]), radius * 0.55
        options = (
            box.move_to(midtop=(x, y + radius * 0.85)),
            box.move_to(midbottom=(x, y - radius - 2)),
            box.move_to(midright=(x - radius - 2, y)),
            box.move_to(topleft=(x + slant, y + slant)),
            box.move_to(topright=(x - slant, y + slant)),
            box.move_to(bottomright=(x - slant, y - slant)),
            box.move_to(midleft=(x + radius + 12, y)),
        )
        labels[key] = min(enumerate(options), key=lambda each: hidden(key, each[1]) + 25 * each[0])[1]
    return labels
