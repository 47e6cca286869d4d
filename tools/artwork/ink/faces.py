"""People seen close, with the faces of the agents' portraits, lit by the picture's own lights."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from artwork.ink.picture import Picture
from game.ui.art.agents.people import Person, person
from game.ui.art.agents.portraits.moods import CALM, Mood
from game.ui.art.agents.portraits.proportions import Proportions
from game.ui.art.agents.portraits.relief import BUST, colours, edges, relief
from game.ui.art.ink.paths import Frame, Path, Point, mirrored, points
from game.ui.art.ink.shading import Stuff, shade
from game.ui.art.ink.shapes import Shape, blob, join, limb, overlap, window
from game.ui.art.noise import Field, mix, rgb, smoothstep

_EYE_LEVEL, _HEAD = 42.5, 57
_PLAIN = Stuff("#ffffff", bumps=0.12, hatch=0.6)


def someone(seed: int, sex: str, age: int, **traits: Any) -> Person:  # noqa: ANN401
    """`traits` are fields of `Person`, such as cut="bun" or coat="#334455"."""
    plain = {"has_badge": False, "has_glasses": False, "has_scar": False, "has_earrings": False, "beard": ""}
    return replace(person(seed, sex, age), **{**plain, **traits})


@dataclass(frozen=True)
class Head:
    """Carries paths onto a painted face.

    The eyes are at (±8, 42.5), the nose's tip at (0, 53), the mouth at (0, 61), the chin at (0, 72),
    the crown at (0, 15) and the ears at (±19, 46). `body` is for the shoulders, at (±40, 86).
    """

    shape: Shape
    body: Frame
    proportions: Proportions

    def __call__(self, path: Path) -> Field:
        rows = points(path)
        return self.body(np.column_stack([self.proportions.place(rows[:, :2]), rows[:, 2]]))

    def point(self, x: float, y: float) -> Point:
        row = self([(x, y)])[0]
        return float(row[0]), float(row[1])


def bust(
    p: Picture,
    who: Person,
    x: float,
    y: float,
    tall: float,
    mood: Mood = CALM,
    flip: bool = False,
    body: bool = True,
    pale: float = 0,
    opacity: float = 1,
    stuff: Stuff = _PLAIN,
) -> Head:
    """A head `tall` pixels from crown to chin, with its eyes near (x, y), turned a little to the left.

    The shoulders fade out `tall` pixels below the eyes: paint a `torso` first, or leave them in fog.
    `pale` drains the colour, for a ghost. `stuff` can make the skin wet or lumpy.
    """
    s, unit = Proportions(who, mood), tall / _HEAD
    side = round(BUST.side * unit)
    colour, alpha = colours(s, side, body)
    height = relief(s, alpha)
    alpha = alpha * smoothstep(1, 0.9, np.linspace(0, 1, side, dtype=np.float32)[:, None])
    if flip:
        colour, alpha, height = colour[..., ::-1], alpha[:, ::-1], height[:, ::-1]
    shape = Shape(round(x - side / 2), round(y - (_EYE_LEVEL - BUST.top) * unit), alpha, height)
    if box := overlap(shape.box, p.box):
        rows, columns = window(box, shape.box)
        colour = colour[:, rows, columns] * 0.94 + 0.04
        colour = mix(colour, colour.mean(0) ** 0.8, pale)
        p.lay(
            box,
            shade(
                box,
                height[rows, columns],
                stuff,
                p.lights,
                rgb(p.ambient),
                colour,
                edges(alpha)[rows, columns],
            ),
            alpha[rows, columns] * opacity,
        )
    return Head(shape, Frame(x, y - _EYE_LEVEL * unit, unit, flip=flip), s)


def torso(x: float, y: float, tall: float, broad: float = 1) -> Shape:
    """The chest and upper arms under a `bust` of the same place and size. A woman's are 0.85 `broad`."""
    unit = tall / _HEAD
    at = Frame(x, y - _EYE_LEVEL * unit, unit)
    wide = np.array([broad, 1, broad])
    trunk = blob(at(mirrored("0,78 30,85 38,110 33,160 37,230! 0,230") * wide)).raised(times=0.7)
    arms = [
        limb(at(points("34,95,11 41,125,11 44,160,9.5 40,215,7") * wide * (side, 1, 1))) for side in (-1, 1)
    ]
    return join([trunk, *(arm.raised(unit * 6) for arm in arms)], melt=2)
