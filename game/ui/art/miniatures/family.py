"""What a hull family provides."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.art.miniatures.lighting import Finish
from game.ui.art.miniatures.model import Model, Mounts

Design = Callable[[Model], Mounts]


@dataclass(frozen=True)
class Family:
    designs: tuple[Design, Design, Design, Design, Design, Design]  # interceptor to titan
    finish: Finish
    plain_seed: int  # the seed that leaves the designs' build and paint as drawn
    symmetric: bool = True
    organic: bool = False
