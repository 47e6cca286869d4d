"""A scenario that is being made. Each change gives a new draft, whose ships all stand somewhere legal."""

import itertools
import tomllib
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self, TypeVar

from game.battle.content.faction import Faction
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import Hold, Reach, Scenario, Survive
from game.battle.content.scenario_placement import WrittenShip
from game.battle.content.ship_choices import ShipChoices
from game.battle.content.spec import Spec
from game.battle.content.table import Table
from game.battle.game import Battle
from game.battle.geometry.board import Board
from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.setup import Setup
from game.core.errors import ContentError, OrtusError
from game.core.plane import Point
from game.library.library import Library
from game.modding.scenario_editing.mentions import pruned, ship_names
from game.modding.scenario_editing.text import scenario_text
from game.packs.files import validated
from game.packs.problems import problems_in
from game.packs.schema import MAX_NAME_LENGTH
from game.session.build_setup import setup_without_blame

T = TypeVar("T")
DRAFT_ID = "(draft)"
"""No pack has it, so a draft is set up with all the mods, as the editor shows it."""
_ROUNDING_INCHES = 0.08
"""Further than rounding a spot to tenths can move it."""


def rounded(at: Point, places: int = 1) -> Point:
    return round(at[0], places) + 0.0, round(at[1], places) + 0.0


def unused_name(stems: Sequence[str], taken: Container[str]) -> str:
    laps = ("", *(f" {lap}" for lap in range(2, 3000)))
    names = (
        stem[: MAX_NAME_LENGTH - len(lap)].rstrip() + lap for lap, stem in itertools.product(laps, stems)
    )
    return next(name for name in names if name not in taken)


def with_item(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    """With none, the item is removed."""
    return (*items[:index], *new, *items[index + 1 :])


@dataclass(frozen=True)
class ScenarioDraft:
    library: Library
    scenario: Scenario
    """Not yet checked, and perhaps not yet playable."""

    @cached_property
    def map(self) -> Table:
        return self.library.table(self.scenario.map) if self.scenario.map else Table()

    @cached_property
    def table(self) -> Table:
        return self.scenario.table.laid_over(self.map)

    @cached_property
    def ruleset(self) -> Ruleset:
        return self.scenario.options_over(self.library.ruleset(self.scenario.ruleset))

    @property
    def players(self) -> range:
        return range(1, len(self.scenario.seats) + 1)

    def faction(self, player: int) -> Faction:
        return self.library.faction(self.scenario.seats[player - 1].faction)

    def seat_name(self, player: int) -> str:
        return self.scenario.seats[player - 1].name or f"Player {player}"

    def side_of(self, player: int) -> int:
        return self.scenario.seats[player - 1].team or player

    def ships_of(self, player: int) -> tuple[WrittenShip, ...]:
        return self.scenario.seats[player - 1].ships

    def choices(self, player: int) -> ShipChoices:
        return ShipChoices(self.ruleset, self.faction(player))

    def built(self, player: int, spec: Spec) -> Spec:
        """As it will be in the battle."""
        return self.ruleset.fielded(self.faction(player).built(spec))

    def radius(self, player: int, spec: Spec) -> float:
        return self.ruleset.hull_of(self.built(player, spec)).radius

    def written(self, spec: Spec) -> Spec:
        """A design needs only its id, so that the scenario follows any change to it."""
        if not spec.design:
            return spec
        is_raised = spec.elite and not (spec.design.elite or self.ruleset.options.all_elite)
        return Spec(0, elite=is_raised, design_id=spec.design_id)

    def new_ship(self, player: int, spec: Spec, others: Iterable[WrittenShip] = ()) -> WrittenShip:
        """Raises if `others`, its fleet or wave, has as many of its design as it may."""
        design = spec.design
        if design and sum(ship.spec.design_id == design.id for ship in others) >= design.most:
            raise ContentError(f"A fleet may have only {design.most} of {design.name}.")
        stems = [design.name] if design and design.unique else self.faction(player).ship_names or ["Ship"]
        name = unused_name(stems, {name for _, name in ship_names(self.scenario)})
        return WrittenShip(name=name, spec=self.written(spec))

    def changed(self, **changes: object) -> Self:
        return replace(self, scenario=self.scenario.model_copy(update=changes))

    def with_part(self, part: str, **changes: object) -> Self:
        """`part` is `table`, `victory` or `options`."""
        return self.changed(**{part: getattr(self.scenario, part).model_copy(update=changes)})

    def with_seat(self, player: int, **changes: object) -> Self:
        seats = self.scenario.seats
        return self.changed(seats=with_item(seats, player - 1, seats[player - 1].model_copy(update=changes)))

    def settled(self, last: tuple[int, int] | None = None) -> Self:
        """Ships that no longer fit move aside, and what names nothing goes. The `last` ship yields."""
        board, fleets = Board(self.table), {player: list(self.ships_of(player)) for player in self.players}
        for player, ships in fleets.items():
            self._unload_what_cannot_stay(player, ships)
        placed = [(player, index) for player, ships in fleets.items() for index in range(len(ships))]
        displaced = []
        for player, index in sorted(placed, key=lambda each: each == last):
            ship = fleets[player][index]
            if ship.at and board.is_free(ship.at, radius := self.radius(player, ship.spec)):
                board.put(f"{player} {index}", ship.at, radius)
            elif ship.at:
                displaced.append((player, index, ship, ship.at))
        for player, index, ship, wanted in displaced:
            radius = self.radius(player, ship.spec)
            if not (spot := nearest_free_spot(board, wanted, radius + _ROUNDING_INCHES)):
                raise ContentError(f"That would leave no room for {ship.name}.")
            board.put(f"{player} {index}", rounded(spot), radius)
            fleets[player][index] = ship.model_copy(update={"at": rounded(spot)})
        draft = self
        for player, ships in fleets.items():
            draft = draft.with_seat(player, ships=tuple(ships))
        return replace(self, scenario=pruned(draft.scenario, self.table))

    def _unload_what_cannot_stay(self, player: int, ships: list[WrittenShip]) -> None:
        faction, ruleset = self.faction(player), self.ruleset
        carriers = {ship.name: ship for ship in ships}
        room = {ship.name: faction.capacity(self.built(player, ship.spec), ruleset) for ship in ships}
        for index, ship in enumerate(ships):
            spec = self.built(player, ship.spec)
            changes: dict[str, object] = {"damage": min(ship.damage, spec.hull - 1)}
            if ship.aboard and room.get(ship.aboard) and spec.die == ruleset.carriers.cargo_die:
                room[ship.aboard] -= 1
            elif ship.aboard:
                changes |= {"aboard": None, "at": carriers[ship.aboard].at}
            ships[index] = ship.model_copy(update=changes)

    def as_read(self) -> Scenario:
        """What its file would give."""
        data = tomllib.loads(scenario_text(self.scenario))
        return validated(Scenario, {"id": DRAFT_ID, **data}, Path())

    def setup(self) -> Setup:
        return setup_without_blame(self.library, self.as_read())

    def _lack(self) -> str:
        victory = self.scenario.victory
        for player in self.players:
            if not self.ships_of(player):
                return f"{self.seat_name(player)} has no ships yet."
        for goal in victory.objectives:
            if isinstance(goal, Survive) and not victory.rounds:
                return "To survive to the end, the battle needs a last round."
            if isinstance(goal, Hold) and not self.table.zones:
                return "There is no zone to hold."
            if isinstance(goal, Hold) and victory.rounds and goal.from_round > victory.rounds:
                return "The zones would only start to score after the last round."
            if isinstance(goal, Hold) and not (
                victory.rounds or victory.decisive_lead or self.scenario.triggers
            ):
                return "For the zones' score to count, the battle needs a last round."
            if isinstance(goal, Reach) or goal.kind == "leave":
                side = self.side_of(goal.player)
                ships = sum(self.side_of(player) == side for player, _ in ship_names(self.scenario))
                if goal.count > ships:
                    return f"{self.seat_name(goal.player)} has fewer ships than a goal asks for."
        return ""

    @cached_property
    def problem(self) -> str:
        """Why it cannot be saved yet, if it cannot."""
        try:
            if lack := self._lack():
                return lack
            outcome = Battle.start(self.setup(), seed=0).outcome
        except OrtusError as error:
            return problems_in(error)[0].told_from("")
        return f"It would be over as it began. {outcome.text}" if outcome else ""
