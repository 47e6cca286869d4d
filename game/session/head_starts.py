"""Each seat's starting score, in a scenario that evens its fleets out that way."""

from collections import Counter
from statistics import fmean

from game.battle.content.fleet import Fleet
from game.battle.content.head_starts import ships_head_start
from game.battle.content.scenario import Scenario
from game.battle.content.spec import Spec
from game.battle.model.setup import Seat, Setup
from game.library.library import Library


def _specs(library: Library, scenario: Scenario, fleet: Fleet) -> Counter[Spec]:
    ruleset = scenario.options_over(library.ruleset(scenario.ruleset))
    return Counter(ruleset.fielded(ship.spec) for ship in fleet.ships)


def fleet_with_head_start(library: Library, scenario: Scenario, seat: Seat) -> str | None:
    """A named fleet is known by its ships, so that a fleet's own file cannot claim a better figure."""
    specs = _specs(library, scenario, seat.fleet)
    for key, fleet in library.fleets_written_for(seat.faction, scenario).items():
        if fleet.head_start is not None and _specs(library, scenario, fleet) == specs:
            return key
    return None


def with_head_starts(library: Library, scenario: Scenario, setup: Setup) -> Setup:
    """The strongest seat starts on nothing."""
    keys = [fleet_with_head_start(library, scenario, seat) for seat in setup.seats]
    figures = []
    for seat, key in zip(setup.seats, keys, strict=True):
        if key:
            named = library.fleet(key)
            against = {each.fleet: each.add for each in named.head_start_against}
            rivals = [
                rival for other, rival in zip(setup.seats, keys, strict=True) if other.team != seat.team
            ]
            figures.append(
                (named.head_start or 0) + round(fmean([against.get(each or "", 0) for each in rivals] or [0]))
            )
        else:
            rows = scenario.ship_head_starts + seat.faction.ship_head_starts
            specs = _specs(library, scenario, seat.fleet).elements()
            figures.append(seat.faction.head_start + ships_head_start(rows, specs))
    for player, figure in enumerate(figures, 1):
        setup = setup.with_seat(player, head_start=figure - min(figures))
    if len(setup.seats) != 2:
        return setup
    # The same for either seat, so that it favours neither faction.
    return setup.model_copy(
        update={"first_move": round(fmean(seat.faction.first_move for seat in setup.seats))}
    )
