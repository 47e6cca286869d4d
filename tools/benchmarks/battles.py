"""The battles that are measured."""

import time
from collections import defaultdict
from collections.abc import Callable
from random import Random

from screen_tour.positions import draft_of

from game.battle.ai.players import make_player
from game.battle.content.fleet import FleetShip
from game.battle.game import Battle
from game.battle.model.commands import End, RefereeMove
from game.battle.model.setup import Computer, Setup
from game.battle.rules.opening import RollOff, field_fleets
from game.library.library import Library
from game.session.build_setup import scenario_setup


def skirmish(library: Library, number: int = 0) -> Setup:
    """Each number is another pair of factions."""
    factions = list(library.factions)
    pair = factions[number % len(factions)], factions[(number + 1 + number // len(factions)) % len(factions)]
    return draft_of(library, *pair).setup()


def armada(library: Library, ships_a_side: int) -> Setup:
    """The armada scenario, with its fleets thinned or repeated in proportion."""
    setup = scenario_setup(library, library.scenario("armada"))
    seats = []
    for seat in setup.seats:
        models = seat.fleet.ships
        picks = [models[index * len(models) // ships_a_side] for index in range(ships_a_side)]
        ships = [
            FleetShip(name=f"{model.name[:40]} {index}", spec=model.spec) for index, model in enumerate(picks)
        ]
        seats.append(seat.model_copy(update={"fleet": seat.fleet.with_ships(ships)}))
    return setup.model_copy(update={"seats": tuple(seats), "points": None})


def melee(library: Library, ships: int) -> Battle:
    """Both fleets strewn over the table at every heading, which is the worst case for sprites."""
    setup, scatter = armada(library, ships // 2), Random(1)
    battle = Battle(setup, 1, [tuple(field_fleets(setup))])
    battle.carry_out(RollOff())
    for ship in sorted(battle.state.ships, key=lambda ship: -ship.radius):
        spots = (
            (scatter.uniform(0, setup.table.width), scatter.uniform(0, setup.table.height))
            for _ in range(10_000)
        )
        to = next(spot for spot in spots if battle.state.board.is_free(spot, ship.radius))
        battle.send(RefereeMove(ship=ship.id, to=to, heading=scatter.uniform(0, 360)))
    while battle.state.progress.stage == "deploy":
        battle.send(End())
    return battle


def play_out(
    setup: Setup,
    level: Computer,
    seed: int,
    last_round: int | None = None,
    clock: Callable[[], float] = time.perf_counter,
) -> tuple[Battle, list[float]]:
    """Returns the battle, and the milliseconds of thought in each turn."""
    battle = Battle.start(setup, seed)
    players = {player: make_player(level, seed + player) for player in setup.players}
    thought: defaultdict[tuple[int, int], float] = defaultdict(float)
    while not battle.outcome and (last_round is None or battle.state.progress.round <= last_round):
        progress, started = battle.state.progress, clock()
        command = players[progress.to_act].choose(battle.state)
        thought[progress.round, progress.turn_of] += (clock() - started) * 1000
        battle.send(command)
    return battle, [spent for (round_number, _), spent in thought.items() if round_number]
