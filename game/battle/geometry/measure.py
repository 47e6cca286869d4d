"""The one tolerance that every comparison of distances uses."""

EPSILON = 1e-6


def within(distance: float, limit: float) -> bool:
    """The limit itself is included."""
    return distance <= limit + EPSILON
