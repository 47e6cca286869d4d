from random import Random

import numpy as np
import pytest
from benchmarks.battles import armada, skirmish

from game.api.choices import all_choices
from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.commands import Attach, AutoPlace, Board, Detach, Dock, End, Fire, Leave, Ram
from game.battle.model.state import BattleState
from game.battle.rules import deployment, legality
from game.battle.rules.turn_end import returning_ship
from game.library.library import Library


def placed_by_looking_at_every_berth(state, player, spacing):
    berths = deployment._berths(state.setup.table, player)
    (xs, ys), room, places = berths.places.T, berths.room, {}
    waiting = sorted(
        (each for each in state.ships_of(player) if each.where == "reserve"), key=lambda each: -each.radius
    )
    for ship in (*(each for each in state.ships if each.on_table), *waiting):
        at = ship.at
        if not ship.on_table:
            if not (fitting := np.flatnonzero(room >= ship.radius)).size:
                return None
            at = places[ship.id] = tuple(berths.places[fitting[0]])
        room = np.minimum(room, np.hypot(xs - at[0], ys - at[1]) - ship.radius - spacing)
    return places


@pytest.mark.parametrize("ships", [20, 400, 700])
def test_deployment_takes_the_best_berth_left_for_each_ship(ships):
    battle = Battle.start(armada(Library(), ships), 1)
    while battle.state.progress.stage == "deploy":
        player = battle.state.progress.to_act
        tries = (
            placed_by_looking_at_every_berth(battle.state, player, each) for each in deployment._SPACINGS
        )
        expected = next(filter(None, tries))
        assert {event.ship: event.at for event in battle.send(AutoPlace())} == expected
        battle.send(End())


def every_legal_command(state):
    ships, due, commands = state.ships_of(state.progress.to_act), returning_ship(state), []
    for ship in ships:
        kinds = (Fire, Ram, Attach, Board, Dock)
        commands += [kind(ship=ship.id, target=other.id) for kind in kinds for other in state.ships]
        commands += [Detach(ship=ship.id), Leave(ship=ship.id)]
    spot = due and nearest_free_spot(state.board, due.at, due.radius)
    commands += [End(**{key: ship.id}, return_to=spot) for key in ("heal", "phase") for ship in ships]
    return [each for each in (*commands, AutoPlace(), End(return_to=spot)) if legality.is_legal(state, each)]


@pytest.mark.parametrize("number", range(7))
def test_the_listed_commands_are_all_the_legal_ones_in_order(number):
    battle, player, random = (
        Battle.start(skirmish(Library(), number), number),
        make_player("greedy", 1),
        Random(1),
    )
    while not battle.outcome and battle.state.progress.round < 4:
        if random.random() < 0.02 or battle.state.progress.stage == "deploy":
            assert all_choices(battle.state) == every_legal_command(battle.state)
        battle.send(player.choose(battle.state))


def test_listing_commands_looks_at_each_ship_only_a_few_times(monkeypatch):
    library = Library()
    setup = armada(library, 300)
    seats = tuple(seat.model_copy(update={"faction": library.faction("krybix")}) for seat in setup.seats)
    battle = Battle.start(setup.model_copy(update={"seats": seats}), 1)
    for command in (AutoPlace(), End()) * 2:
        battle.send(command)
    all_choices(battle.state)
    looks, look, plans, plan = [], BattleState.ship, [], legality.plan
    monkeypatch.setattr(BattleState, "ship", lambda *given: looks.append(1) or look(*given))
    monkeypatch.setattr(legality, "plan", lambda *given: plans.append(given[1].do) or plan(*given))
    assert len(all_choices(battle.state)) == 301
    assert len(looks) < 10 * 300
    assert plans.count("end") == 1
