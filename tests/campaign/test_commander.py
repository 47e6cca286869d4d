"""The computer on the map, at each level."""

from dataclasses import replace

import pytest

from game.campaign.ai.commander import choose
from game.campaign.model import commands as cmd
from game.campaign.model.records import Front
from tests.campaign.wars import frontier


def at_level(state, level):
    commanders = tuple(each.model_copy(update={"computer": level}) for each in state.setup.commanders)
    return replace(state, setup=state.setup.model_copy(update={"commanders": commanders}))


def attacked_at(kind, level):
    """Player 2 holds all but the rival's home, and has been into every site."""
    state = at_level(frontier().state, level)
    state.holders = dict.fromkeys(state.sector.systems, 2) | {state.sector.homes[0]: 1}
    state.explored = {(2, key) for key in state.holders}
    *_, system = (key for key, each in state.sector.systems.items() if each.kind == kind)
    state.to_act, state.attackers, state.fronts = 2, (1,), [Front(players=(1, 2), system=system)]
    state.supplies.clear()
    return state, system


@pytest.mark.parametrize(("level", "does"), [("cadet", False), ("captain", True), ("admiral", True)])
def test_it_fortifies_a_system_that_is_attacked(level, does):
    state, system = attacked_at("relic", level)
    assert (choose(state) == cmd.Fortify(system=system)) == does


@pytest.mark.parametrize(
    ("level", "damage", "does"), [("cadet", 1, False), ("captain", 1, True), ("captain", 0, False)]
)
def test_it_yields_with_a_crippled_fleet(level, damage, does):
    state, _ = attacked_at("derelict", level)
    state.stage = "muster"
    state.ships |= {ship.id: ship.model_copy(update={"damage": damage}) for ship in state.fleet(2)}
    assert isinstance(choose(state), cmd.Yield if does else cmd.Muster)


@pytest.mark.parametrize(("level", "kind"), [("cadet", "colony"), ("captain", "relic")])
def test_a_cadet_goes_for_supplies_and_a_captain_for_renown(level, kind):
    state, relic = attacked_at("relic", level)
    colony = next(
        key for key, each in state.sector.systems.items() if each.first_holder == 2 and each.kind == "colony"
    )
    state.fronts, state.holders = (
        [],
        {key: each for key, each in state.holders.items() if key not in (relic, colony)},
    )
    assert state.system(choose(state).system).kind == kind


@pytest.mark.parametrize(("level", "bought"), [("captain", cmd.EndTurn), ("admiral", cmd.Refit)])
def test_an_admiral_trades_up_to_the_best_fitting(level, bought):
    state, _ = attacked_at("relic", level)
    state.has_made_expedition, state.supplies[2] = True, 40
    state.ships |= {ship.id: ship.model_copy(update={"fitting": "engines"}) for ship in state.fleet(2)}
    assert isinstance(choose(state), bought)
