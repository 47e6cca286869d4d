"""A suggested spot is legal, has the odds that it claims, and is a good one."""

import pytest
from screen_tour.clash import clash_setup

from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.battle.model.apply import apply
from game.battle.model.commands import Fire
from game.battle.preview.attack_odds import attack_odds
from game.battle.preview.attack_spots import PLAINLY_BETTER, AttackSpots, chance_of_success
from game.battle.preview.move_preview import threat_reach, threats_to
from game.battle.rules import legality
from game.battle.rules.boarding import plan_attach
from game.battle.rules.movement import plan_move
from game.battle.rules.scoring import holds, touches
from game.battle.rules.steering import MoveSolver
from game.core.plane import ahead
from game.library.library import Library
from tests.battle.positions import disc, invented, position, ship
from tests.sweeps import sweep

A = ship("a", 1, "d6", (10, 18))


def spots_of(state, key="a"):
    return AttackSpots(state, MoveSolver(state, key))


def carried_out(state, approach):
    """The attack's plan, on a real copy."""
    after = state.copy()
    apply(after, plan_move(after, approach.move).moved)
    for attach in approach.attack[:-1]:
        apply(after, plan_attach(after, attach).attached)
    return after, legality.plan(after, approach.attack[-1])


def some_move_gives_a_shot(state, mover, target):
    solver = MoveSolver(state, mover.id)
    for turn in range(0, 360, 15):
        if move := solver.towards(ahead(solver.origin, turn, solver.pace.usual - 0.5), solver.pace.usual):
            after = state.copy()
            apply(after, plan_move(state, move).moved)
            if legality.is_legal(after, Fire(ship=mover.id, target=target.id)):
                return True
    return False


@pytest.mark.parametrize("seed", sweep(range(6), range(1)))
def test_suggestions_in_whole_clashes_are_legal_and_exact(seed):
    battle, player, found = Battle.start(clash_setup(Library()), seed), make_player("greedy", seed), 0
    while not battle.outcome and battle.state.progress.round < 4:
        state, command = battle.state, player.choose(battle.state)
        if command.do == "move":
            mover, spots = state.ship(command.ship), spots_of(state, command.ship)
            enemies = [each for each in state.ships if each.on_table and each.side != mover.side]
            reaching = [each for each in enemies if mover.gap_to(each) <= threat_reach(state, each)]
            assert threats_to(state, mover) == reaching
            for target in enemies[seed % 2 :: 2]:
                for approach in filter(None, (spots.best(verb, target) for verb in ("fire", "board"))):
                    found += 1
                    assert attack_odds(*carried_out(state, approach)) == attack_odds(
                        approach.then, approach.plan
                    )
                assert spots.best("fire", target) or not some_move_gives_a_shot(state, mover, target)
        battle.send(command)
    assert found > 20


def test_it_goes_for_the_stern():
    state = position(A, ship("x", 2, "d6", (15, 18), heading=180), options={"stern_shots": True}).state
    standing = chance_of_success(legality.plan(state, Fire(ship="a", target="x")))
    approach = spots_of(state).best("fire", state.ship("x"), standing + PLAINLY_BETTER)
    assert [bonus.name for bonus in approach.plan.aimed.attack.bonuses] == ["Stern shot"]


def test_nothing_is_better_on_an_open_table():
    state = position(A, ship("x", 2, "d6", (15, 18))).state
    standing = chance_of_success(legality.plan(state, Fire(ship="a", target="x")))
    assert spots_of(state).best("fire", state.ship("x"), standing + PLAINLY_BETTER) is None


@pytest.mark.parametrize("effect", ["solid", "cover"])
def test_it_finds_a_clear_line(effect):
    state = position(A, ship("x", 2, "d6", (21, 18)), terrain=[disc(effect, (17, 18), 2)]).state
    assert not spots_of(state).best("fire", state.ship("x")).plan.in_cover


def test_it_keeps_away_from_an_enemy_that_could_strike_back():
    def suggested(y):
        state = position(A, ship("x", 2, "d6", (22, 18)), ship("y", 2, "d12", (20, y))).state
        return spots_of(state).best("fire", state.ship("x")).move.to[1]

    assert suggested(30) < 18 < suggested(6)


def test_it_takes_a_beacon_on_the_way():
    zone = {"name": "Lantern", "shape": {"form": "circle", "centre": (15, 22), "radius": 1}}
    victory = {"objectives": [{"kind": "hold", "points": 10}]}
    state = position(A, ship("x", 2, "d6", (22, 18)), table={"zones": [zone]}, victory=victory).state
    approach = spots_of(state).best("fire", state.ship("x"))
    assert touches(approach.then.ship("a"), state.setup.zones_for(holds(state)[0])[0])


def test_the_odds_count_an_aura_that_the_move_brings_along():
    gloom = {"kind": "modifier", "stat": "roll", "amount": -2, "aura": {"within": 3, "ships": "enemies"}}
    state = position(A, ship("x", 2, "d6", (21, 18)), factions=(invented(gloom), "none")).state
    approach = spots_of(state).best("fire", state.ship("x"))
    assert approach.plan.aimed.defence.bonuses
    assert approach.plan == carried_out(state, approach)[1]


def test_it_never_spends_the_attack_on_a_longer_move():
    state = position(A, ship("x", 2, "d6", (29, 18)), factions=("kyklos", "none")).state
    assert spots_of(state).best("fire", state.ship("x")) is None
