"""Who wins the pack's scenario, and how often the computer uses each system in it."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.battle.game import Battle
from game.battle.model import events as ev
from game.battle.rules.abilities import fitted
from game.core.dice import derived_seed
from game.library.library import Library
from game.simulation.match import fight
from game.simulation.matchup import Terms

PACK = Path(__file__).resolve().parents[2] / "docs" / "lantern-deep"


def battles(games: int, seed: int) -> Iterator[Battle]:
    library = Library([PACK])
    terms = Terms(library, library.scenario("drowned-bell"), fixed_seats=True)
    matchup = terms.matchup(terms.entries())
    return (fight(matchup.match(game, derived_seed(seed, game))) for game in range(games))


def uses(battle: Battle) -> Iterator[str]:
    state, values, firing = battle.state, dict[tuple[str, str], int](), None
    for event in battle.log:
        match event:
            case ev.Counted() if carried := state.ship(event.ship).carried(event.counter):
                before = values.get((event.ship, event.counter), carried.counter.first)
                values[event.ship, event.counter] = event.value
                yield f"{carried.counter.icon} {'regained' if event.value > before else 'spent'}"
            case ev.AttackMade(kind="fire"):
                bans = [each.effect.when for each in fitted(state, state.ship(event.ship), "forbid")]
                yield from ["shot within arcs"] * any(ban.arc for ban in bans)
                yield from ["shot past a minimum range"] * any(ban.other and ban.other.within for ban in bans)
                yield from ["second shot"] * (firing == event.ship)
                firing = event.ship if event.shots_left else None
            case ev.ActivationBegan():
                firing = None
            case ev.Splashed() if event.caught:
                yield "splash that caught a ship"
            case ev.Dragged():
                yield "ship pulled"
            case ev.TokenSprung():
                yield "token set off"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000, help="the pack was tuned on lower ones")
    given = parser.parse_args()
    wins, times, games = Counter[str](), Counter[str](), Counter[str]()
    for battle in battles(given.games, given.seed):
        winner = battle.outcome and battle.outcome.winner
        wins[battle.setup.seat(winner).faction.name if winner else "drawn"] += 1
        used = Counter(uses(battle))
        times.update(used)
        games.update(used.keys())
    print(", ".join(f"{name}: {count}" for name, count in wins.most_common()))
    for use in sorted(times):
        print(f"{use:28}{times[use]:6} times in {games[use]:4} games")
