"""The computer's odds, for many ships and spots at once, are the rules' exact ones."""

from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from game.battle.ai import attack_odds
from game.battle.ai.difficulty import CAPTAIN
from game.battle.ai.new_plan import empty_plan
from game.battle.ai.player import finished
from game.battle.ai.situation import Situation
from game.battle.ai.subjects import Others
from game.battle.model.apply import apply
from game.battle.model.events import Moved
from game.battle.rules.abilities import OneShip, chance_of, likelihood, move_of, range_of
from game.battle.rules.contest import contest
from game.battle.rules.damage import damaged
from game.battle.rules.requirements import is_allowed
from game.core.plane import bearing
from tests.battle.example_factions import MOTLEY, RAGGED, aura, modifier
from tests.battle.positions import disc, invented, position, ship
from tests.battle.recipes import faction_of
from tests.battle.rules.test_effects import CONDITIONS, HEAT

SPECS = ("d4", "d6 elite ram", "d8 elite carrier", "d10 elite hardpoints=1", "d6")
ENEMIES = np.arange(5, 10)
# Clear of every base's edge, as the computer reads terrain from a grid.
DUST = disc("cover", (10, 10), 0.3)


def by_the_rules(state, kind, attacker, defender):
    rolled = contest(state, kind, attacker, defender)
    unsaved, odds = 1 - chance_of(rolled.defence.save), rolled.odds
    if not is_allowed(state, attacker, kind, defender):
        return 0, 0, 0, 0, 0
    paid, splash = (
        (1 - unsaved) * bool(rolled.defence.save and rolled.defence.save.spend),
        rolled.attack.splash,
    )
    if kind != "ram":
        spreads = odds.win * likelihood(splash.chance) if splash else 0
        return odds.win * unsaved, chance_of(rolled.extra) * unsaved, 0, odds.win * paid, spreads
    clash = odds.lose + odds.tie * (state.ruleset.options.ram_tie_hurts == "both")
    recoil = clash * (1 - chance_of(rolled.attack.save))
    return (
        (odds.win + clash) * unsaved,
        chance_of(rolled.extra) * unsaved,
        recoil,
        (odds.win + clash) * paid,
        0,
    )


def at(fact, *index):
    return np.broadcast_to(fact, (5, 2))[index]


def agrees(strike, index, expected):
    return [at(part, *index) for part in strike] == pytest.approx(list(map(float, expected)))


def arrays_of(state):
    return finished(empty_plan(state, CAPTAIN, np.random.default_rng(0))).arrays


def scattered(seed, factions, specs=SPECS, step=2.5, **more):
    """Five ships a side, and a vacant spot among them."""
    random = Random(seed)
    *places, vacant = random.sample(list(product([10 + step * count for count in range(4)], repeat=2)), 11)
    # Off the grid, so that no ship lies at a round angle to the way that another has moved.
    vacant = vacant[0] + 0.07, vacant[1] + 0.03
    ships = [
        ship(f"s{number}", 1 + number // 5, spec, place, damage=random.randint(0, "elite" in spec))
        | {"heading": random.randrange(360)}
        for number, (spec, place) in enumerate(zip(specs * 2, places, strict=True))
    ]
    return position(
        *ships, factions=factions, terrain=[DUST], round=random.randint(1, 3), **more
    ).state, vacant


def trials(state, vacant):
    """Each of the first player's ships as the computer sees it, and the real thing at each of its spots."""
    arrays = arrays_of(state)
    for row, mine in enumerate(state.ships[:5]):
        seen, moved = Situation(arrays, row, np.array([complex(*mine.at), complex(*vacant)])), state.copy()
        nearest = min(
            (enemy.at for enemy in state.ships[5:]), key=lambda at: abs(complex(*at) - complex(*vacant))
        )
        turn = np.angle(arrays.aim[row], deg=True)
        apply(moved, Moved(ship=mine.id, path=(mine.at, vacant), heading=bearing(vacant, nearest) + turn))
        for spot, then in enumerate((state, moved)):
            yield seen, spot, then, then.ship(mine.id)


def check(state, vacant, *, at_any_gap=False):
    """With `at_any_gap`, no effect minds how far an attacker comes, so every attack can be compared."""
    for seen, spot, then, me in trials(state, vacant):
        assert me.hull_class.range + at(seen.ship.added("range"), 0, spot) == range_of(then, me)
        assert me.hull_class.move + at(seen.ship.added("move"), 0, spot) == move_of(then, me)
        for index, enemy in enumerate(then.ships[5:]):
            for kind in ("fire", "ram", "board") if at_any_gap else ("fire", "ram"):
                attacker = replace(me, deeds=frozenset()) if kind == "ram" else me
                expected = by_the_rules(then, kind, attacker, enemy)
                assert agrees(seen.attack(kind, ENEMIES), (index, spot), expected)
                if at_any_gap or kind == "ram":
                    assert agrees(
                        seen.defence(kind, ENEMIES), (index, spot), by_the_rules(then, kind, enemy, me)
                    )


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(2, 40))]
)
def test_its_chances_are_the_rules_chances(seed):
    check(*scattered(seed, (MOTLEY, RAGGED) if seed % 2 else (RAGGED, MOTLEY)))


@pytest.mark.parametrize("when", [row[0] for row in CONDITIONS], ids=str)
def test_it_reads_every_condition_as_the_rules_do(when):
    check(
        *scattered(
            3, (invented(modifier("roll", 2, **when), HEAT), invented(modifier("dice", 1, **when), HEAT))
        )
    )


@pytest.mark.parametrize("seed", range(2))
def test_systems_have_the_rules_chances(seed):
    sides = (
        faction_of("bursting", "broadsides", "torpedoes", "smoke"),
        faction_of("shields", "cloak", "minimum"),
    )
    smoke = {"name": "Smoke", "player": 1 + seed, "at": (13, 13)}
    check(*scattered(seed, sides[:: 1 - 2 * seed], tokens=[smoke]))


@pytest.mark.parametrize("factions", ["asenite cygnan", "glyphpath asenite", "rowanian glyphpath"])
@pytest.mark.parametrize("options", [{}, {"ram_tie_hurts": "both", "elite_defence_dice": 1}], ids=str)
def test_the_stock_factions_have_the_rules_chances(factions, options):
    check(*scattered(0, factions.split(), options=options), at_any_gap=True)


@pytest.mark.parametrize("edge", [-100, -2, 1, 100])
def test_chances_are_exact_for_any_edge_and_die(edge):
    specs = ("d4", "d4 elite", "d6 elite", "d20", "d20 elite")
    state, vacant = scattered(0, (invented(modifier("roll", edge)), "none"), specs, step=5)
    check(state, vacant, at_any_gap=True)


def test_chances_are_exact_with_as_many_effects_as_an_ability_can_have():
    many = [modifier("roll", (-1) ** number, aura("all", 1 + number / 10)) for number in range(25)]
    many += [modifier("roll", (-1) ** number, friend_within=number / 5) for number in range(25)]
    check(*scattered(0, (invented(*many), MOTLEY)))


def test_chances_are_exact_when_codes_share_a_slot(monkeypatch):
    monkeypatch.setattr(attack_odds, "_SLOTS", 3)
    check(*scattered(0, (invented(modifier("roll", 7, friend_within=2)), RAGGED)))


def test_chances_follow_damage():
    state, _ = scattered(
        0, (invented(modifier("roll", 3, other={"damaged": True})), MOTLEY), ("d6 elite",) * 5
    )
    arrays = arrays_of(state)
    before = Situation(arrays, 0).attack_from_here("fire", ENEMIES).lands
    for enemy in state.ships[5:]:
        apply(state, damaged(enemy, enemy.hull - 1))
    arrays.update(state, arrays.changed_rows(state))
    after = Situation(arrays, 0).attack_from_here("fire", ENEMIES).lands
    expected = [float(by_the_rules(state, "fire", state.ships[0], enemy)[0]) for enemy in state.ships[5:]]
    assert list(before) != list(after) == pytest.approx(expected)


@pytest.mark.parametrize("fact", ["die", "at", "bow", "touches_cover"])
def test_a_condition_is_told_the_same_of_a_real_ship_and_of_arrays(fact):
    for seen, spot, then, me in trials(*scattered(0, ("none", "none"))):
        assert at(getattr(seen.ship, fact), 0, spot) == pytest.approx(getattr(OneShip(then, me), fact))
        theirs = [getattr(OneShip(then, enemy), fact) for enemy in then.ships[5:]]
        assert getattr(Others(seen.ship, ENEMIES[:, None]), fact)[:, 0].tolist() == pytest.approx(theirs)
