"""A room as it travels. Its pictures are large and seldom change, so they go apart from the rest."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from game.battle.content.faction import Faction
from game.battle.content.painting import Painting
from game.core.model import Model
from game.net.messages import Room, RoomDesigns, RoomPainting, SeatCard


def _with_painting(room: Room, painting: Painting | None, seats: Sequence[SeatCard] = ()) -> Room:
    if not (lobby := room.lobby):
        return room
    changes = {"table": lobby.table.model_copy(update={"painting": painting}), "seats": seats or lobby.seats}
    return room.model_copy(update={"lobby": lobby.model_copy(update=changes)})


class RoomParts(NamedTuple):
    """In the order that they are sent."""

    painting: RoomPainting
    designs: RoomDesigns
    rest: Room

    @classmethod
    def of(cls, room: Room, offered: Sequence[Faction]) -> Self:
        known = {design.key: design for faction in offered for design in faction.designs}
        seats, painting = (room.lobby.seats, room.lobby.table.painting) if room.lobby else ((), None)
        used = {spec.design.key: spec.design for seat in seats for spec in seat.ships if spec.design}
        return cls(
            RoomPainting.model_construct(painting=painting),
            RoomDesigns.model_construct(
                designs=tuple(used[key] for key in used if used[key] != known.get(key))
            ),
            _with_painting(room, None),
        )

    def since(self, told: Self) -> list[Model]:
        """What to send to someone who has been `told` those."""
        pairs = (self.painting, told.painting), (self.designs, told.designs)
        return [*(new for new, old in pairs if new != old), self.rest]

    @property
    def whole(self) -> Room:
        designs = {(design.faction, design.id): design for design in self.designs.designs}

        def bound(seat: SeatCard) -> SeatCard:
            ships = tuple(
                replace(spec, design=designs.get((seat.faction, spec.design_id))) for spec in seat.ships
            )
            return seat.model_copy(update={"ships": ships})

        seats = tuple(map(bound, self.rest.lobby.seats)) if self.rest.lobby else ()
        return _with_painting(self.rest, self.painting.painting, seats)
