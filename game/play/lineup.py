"""From a scenario and the players' choices to a battle's set-up."""

from game.battle.setup import SEAT_COLOURS, Seat, Setup
from game.content.faction import Faction
from game.content.fleet import Fleet
from game.content.fleet_editing import Shipyard
from game.content.library import Library
from game.content.ruleset import Ruleset
from game.content.scenario import Scenario
from game.core.errors import ContentError


def stock_fleet(
    library: Library, faction: Faction, ruleset: Ruleset, points: int, ships: int | None = None
) -> Fleet:
    yard, pattern = Shipyard(ruleset, faction), library.stock_fleet(faction)
    return yard.stock_of_size(pattern, points, ships) if ships else yard.stock(pattern, points)


def _setup(library: Library, scenario: Scenario) -> Setup:
    ruleset = library.ruleset(scenario.ruleset)
    seats = []
    for player, seat in enumerate(scenario.seats, 1):
        faction = library.faction(seat.faction)
        fleet = (
            library.fleet(seat.fleet)
            if seat.fleet
            else stock_fleet(library, faction, ruleset, scenario.points, seat.ships)
        )
        seats.append(
            Seat(
                name=f"Player {player}",
                colour=SEAT_COLOURS[player - 1],
                team=seat.team or player,
                faction=faction,
                fleet=fleet,
            )
        )
    setup = Setup(
        title=scenario.name,
        briefing=scenario.briefing,
        ruleset=ruleset,
        table=library.table(scenario.map),
        seats=tuple(seats),
        points=scenario.points,
        victory=scenario.victory,
    )
    setup.check()
    return setup


def scenario_setup(library: Library, scenario: Scenario) -> Setup:
    try:
        return _setup(library, scenario)
    except ContentError as error:
        source = library.scenario_files.get(scenario.id, f"scenario `{scenario.id}`")
        raise ContentError(f"{source}: {error}") from error
