"""What a seed changes across a whole fleet: its build and its livery."""

from game.ui.art.miniatures.model import Build, Marking, Model, Paint
from game.ui.art.miniatures.shapes import Ring, Shape, bar, box

_BUILDS = (
    Build(),
    Build(beam=0.8, forward=-0.1, flipped=True),
    Build(beam=1.22, forward=0.1),
    Build(beam=0.84, forward=0.13),
    Build(beam=1.18, forward=-0.13, flipped=True),
)


def _both_sides(aft: tuple[float, float], fore: tuple[float, float], half: float) -> tuple[Shape, Shape]:
    return bar(aft, fore, half), bar((aft[0], -aft[1]), (fore[0], -fore[1]), half)


# There is no common factor with the number of builds, so that every pairing turns up.
_LIVERIES: tuple[dict[Paint, tuple[Shape, ...]], ...] = (
    {},
    {Paint.ACCENT: (Ring((1.2, 0), 0.42, 0.42), Ring((1.2, 0), 0.93, 0.025))},
    {Paint.TRIM: (Ring((-1, 0), 0.5, 0.5),), Paint.ACCENT: (Ring((-1, 0), 1.04, 0.04),)},
    {Paint.ACCENT: _both_sides((-1, 0.7), (1.2, 0.58), 0.34)},
    {Paint.ACCENT: (*_both_sides((-0.3, 0.9), (0.62, 0), 0.07), *_both_sides((-0.9, 0.9), (0.02, 0), 0.07))},
    {Paint.TRIM: (box(-1, 1.2, 0, 0.17),), Paint.ACCENT: (box(0.6, 1.2, 0, 0.17),)},
)


def refit(ship: Model, variant: int) -> None:
    """Variant 0 changes nothing, and neighbouring variants differ in both build and livery."""
    ship.build = _BUILDS[variant % len(_BUILDS)]
    for paint, shapes in _LIVERIES[variant % len(_LIVERIES)].items():
        ship.markings += [Marking(shape, paint, None) for shape in shapes]
