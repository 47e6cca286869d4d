"""Starting scores that even two fleets out."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from game.battle.content.spec import Spec
from game.packs.schema import Content, Id, Sides

MOST_HEAD_START = 1000

HeadStart = Annotated[int, Field(ge=-MOST_HEAD_START, le=MOST_HEAD_START)]


class HeadStartAgainst(Content):
    """For a pairing that goes otherwise than the two fleets' results against the rest would suggest."""

    fleet: Id
    add: HeadStart


class ShipHeadStart(Content):
    """What each ship with this die adds to its fleet's head start, and what each of its traits does."""

    die: Sides
    hull: HeadStart = 0
    ram: HeadStart = 0
    boarding: HeadStart = 0
    hardpoint: HeadStart = 0
    carrier: HeadStart = 0

    def of(self, spec: Spec) -> int:
        traits = self.ram * spec.ram + self.boarding * spec.boarding + self.carrier * spec.carrier
        return (self.hull + traits + self.hardpoint * spec.hardpoints) * (spec.die == self.die)


ShipHeadStarts = Annotated[tuple[ShipHeadStart, ...], Field(max_length=100)]


def ships_head_start(rows: ShipHeadStarts, specs: Iterable[Spec]) -> int:
    return sum(row.of(spec) for spec in specs for row in rows)
