"""How hard each rated scenario is, and how much of that is its first seat's ability."""

import argparse
from collections import Counter
from collections.abc import Iterator

from game.battle.ai.players import Level
from game.battle.content.scenario import MOST_STARS, Scenario, listed
from game.battle.game import Battle
from game.battle.scripting.conditions import stars_of
from game.core.dice import derived_seed
from game.library.library import Library
from game.session.build_setup import ruleset_of, scenario_setup
from game.simulation.match import Match, fight


def rated(library: Library) -> list[Scenario]:
    return [
        each for each in listed(library.scenarios, lessons=False) if any(goal.star for goal in each.goals)
    ]


def without_ability(library: Library, scenario: Scenario) -> Scenario:
    """Cargo that only the ability made room for stays behind."""
    seat, ruleset = scenario.seats[0], ruleset_of(library, scenario)
    room = Counter({ship.name: ruleset.base_capacity(ship.spec) for ship in seat.ships})
    ships = []
    for ship in seat.ships:
        if ship.aboard:
            room[ship.aboard] -= 1
        if not ship.aboard or room[ship.aboard] >= 0:
            ships.append(ship)
    plain = seat.model_copy(update={"ability": False, "ships": tuple(ships)})
    return scenario.model_copy(update={"seats": (plain, *scenario.seats[1:])})


def battles(library: Library, scenario: Scenario, games: int, seed: int) -> Iterator[Battle]:
    """The games that `ortus simulate` plays with this seed."""
    setup = scenario_setup(library, scenario)
    levels: tuple[Level, ...] = tuple("captain" for _ in setup.seats)
    for game in range(games):
        yield fight(Match(setup, levels, derived_seed(seed, 0, game)))


def _wins(played: list[Battle]) -> str:
    return f"{sum(any(stars_of(battle.state, 1)) for battle in played)} of {len(played)}"


def _row(library: Library, scenario: Scenario, options: argparse.Namespace) -> list[str]:
    played = list(battles(library, scenario, options.games, options.seed))
    plain = list(battles(library, without_ability(library, scenario), options.without, options.seed))
    perfect = [
        sum(sum(stars_of(battle.state, side)) == MOST_STARS for battle in played)
        for side in played[0].setup.sides
    ]
    rounds = sum(battle.state.progress.round for battle in played) / len(played)
    return [scenario.id, _wins(played), _wins(plain), ", ".join(map(str, perfect)), f"{rounds:.0f}"]


def main() -> None:
    library = Library()
    scenarios = {each.id: each for each in rated(library)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="all of them by default")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--without", type=int, default=20, help="games without the ability")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 1 or set(options.ids) - set(scenarios):
        parser.error(f"play at least one game, of any of {', '.join(scenarios)}")
    print("| scenario | seat 1 wins | without its ability | three stars, by side | mean rounds |")
    print("|---|---|---|---|---|")
    for key in options.ids or scenarios:
        print(f"| {' | '.join(_row(library, scenarios[key], options))} |", flush=True)
