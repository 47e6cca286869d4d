"""The shaded reach of an enemy, held to what the rules let it do."""

import math
from random import Random

import numpy as np
import pytest

from game.battle.geometry.rays import as_points
from game.battle.model.apply import apply
from game.battle.model.commands import Attach, Fire, Ram
from game.battle.model.events import Placed
from game.battle.preview.strike_areas import next_to_strike, strike_area
from game.battle.preview.supposing import Supposed
from game.battle.rules import legality
from game.battle.rules.movement import plan_move
from game.battle.rules.steering import MoveSolver
from game.core.plane import ahead
from tests.battle.positions import disc, invented, polygon, position, ship
from tests.sweeps import sweep

SLACK = 0.3
"""Inches by which a drawn edge may be off."""
FAR = ship("probe", 2, "d4", (46, 34))
MOON = disc("solid", (16, 18), 2)


def covers(fans, points, *, is_cone=False):
    """By counting the crossings of each outline."""
    points, inside = np.array([complex(*point) for point in points])[:, None], False
    for fan in fans:
        one = (np.append(fan.rim, fan.origin) if is_cone else fan.rim) - points
        other = np.roll(one, 1, axis=1)
        crosses = ((one.imag > 0) != (other.imag > 0)) & (
            ((one.conj() * other).imag > 0) == (other.imag > one.imag)
        )
        inside = inside | (crosses.sum(axis=1) % 2 == 1)
    return np.broadcast_to(inside, len(points))


def disc_of(at, radius):
    return [at, *(ahead(at, turn, radius * share) for turn in range(0, 360, 20) for share in (0.5, 1))]


def shaded(area, kind, points):
    fans = {"fire": area.shots, "board": area.boarding, "ram": [area.ram] if area.ram else []}[kind]
    return covers(fans, points, is_cone=kind == "ram")


def scattered(seed):
    dice, terrain = Random(seed), []
    for turn in range(0, 360, 72):
        x, y = ahead((20, 18), turn + dice.uniform(-20, 20), dice.uniform(4.5, 11))
        corners = [ahead((x, y), 72 * corner + turn, dice.uniform(1, 2.6)) for corner in range(5)]
        terrain.append(dice.choice([disc("solid", (x, y), dice.uniform(1, 2.5)), polygon("solid", corners)]))
    spec = dice.choice(["d4 boarding", "d6 ram", "d8 ram", "d8 boarding", "d10"])
    striker = ship("a", 1, spec, (20, 18), heading=dice.uniform(0, 360))
    return position(striker, FAR, terrain=terrain, factions=(dice.choice(["none", "kyklos"]), "none")).state


def after_each_move(state):
    """With the probe out of the way, and without giving up the attack."""
    solver, start = MoveSolver(state, "a"), state.ship("a")
    goals = (
        ahead(start.at, turn, far)
        for turn in range(0, 360, 4)
        for far in (solver.pace.usual, 0.6 * solver.pace.usual)
    )
    yield start
    for move in filter(None, (solver.towards(goal, solver.pace.usual) for goal in goals)):
        after = state.copy()
        apply(after, plan_move(state, move).moved)
        yield after.ship("a")


def can_strike(state, stands, kind, at):
    apply(state, Placed(ship="probe", at=at, heading=0, cause="deployed"))
    if kind == "ram":
        return legality.is_legal(state, Ram(ship="a", target="probe"))
    order = (Fire if kind == "fire" else Attach)(ship="a", target="probe")
    return any(legality.is_legal(Supposed(state, there), order) for there in stands)


@pytest.mark.parametrize("seed", sweep(range(12), range(3)))
def test_the_shading_agrees_with_the_rules(seed):
    state, dice = scattered(seed), Random(seed)
    area, stands, radius = (
        strike_area(state, state.ship("a")),
        list(after_each_move(state)),
        state.ship("probe").radius,
    )
    spots = (ahead((20, 18), dice.uniform(0, 360), dice.uniform(2, 22)) for _ in range(130))
    spots = [at for at in spots if state.board.is_free(at, radius + SLACK, ["probe"])]
    seen = set()
    for kind in ("fire", "ram", "board"):
        for at in spots:
            is_legal = can_strike(state, stands, kind, at)
            seen.add(is_legal)
            if is_legal:
                assert shaded(area, kind, disc_of(at, radius + SLACK)).any(), (kind, at)
            else:
                assert not shaded(area, kind, disc_of(at, radius + SLACK)).all(), (kind, at)
    assert seen == {True, False}


def area_of(*ships, **more):
    state = position(*ships, FAR, **more).state
    return strike_area(state, state.ship("a"))


def test_a_ram_stops_at_terrain_and_at_an_enemy_but_not_at_a_friend():
    ram, beyond = ship("a", 1, "d6 ram", (10, 18)), [(22, 18)]
    assert shaded(area_of(ram), "ram", [(22, 18), (8, 18), (11, 24)]).tolist() == [True, False, False]
    assert not shaded(area_of(ram, terrain=[MOON]), "ram", [*beyond, (16, 18)]).any()
    assert not shaded(area_of(ram, ship("b", 2, "d6", (15, 18))), "ram", beyond).any()
    assert shaded(area_of(ram, ship("b", 1, "d6", (15, 18))), "ram", beyond).all()


def furthest(area):
    return max(math.dist(point, (5, 18)) for fan in area.shots for point in as_points(fan.rim))


@pytest.mark.parametrize(
    ("effect", "gain"),
    [
        ({"kind": "modifier", "stat": "range", "amount": 2}, 2),
        ({"kind": "modifier", "stat": "move", "amount": 3}, 3),
        ({"kind": "modifier", "stat": "range", "amount": 2, "when": {"moved": False}}, 0),
        ({"kind": "trade", "give_up": "attack", "stat": "move", "amount": 5}, 0),
        ({"kind": "trade", "give_up": "move", "stat": "range", "amount": 11}, 1),
    ],
)
def test_effects_and_trades_count(effect, gain):
    scout = ship("a", 1, "d4", (5, 18))
    changed = area_of(scout, factions=(invented(effect), "none"))
    assert furthest(changed) - furthest(area_of(scout)) == pytest.approx(gain, abs=0.01)


def test_a_ship_aboard_strikes_from_its_carrier():
    carried = area_of(ship("c", 1, "d12 carrier", (5, 18)), ship("a", 1, "d4", aboard="c"))
    assert furthest(carried) > furthest(area_of(ship("a", 1, "d4", (5, 18)))) + 1


@pytest.mark.parametrize(("round_number", "expected"), [(4, {"x": False, "y": True}), (5, {"x": False})])
def test_those_that_have_acted_strike_only_if_there_is_another_round(round_number, expected):
    state = position(
        ship("a", 1, "d6", (5, 5)),
        ship("x", 2, "d6", (20, 5)),
        ship("y", 2, "d6", (20, 9), done=["activated"]),
        options={"order_of_play": "alternating"},
        victory={"rounds": 5},
        round=round_number,
    ).state
    assert {enemy.id: is_later for enemy, is_later in next_to_strike(state, 1)} == expected
