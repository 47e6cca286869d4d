"""The vocabulary of abilities, with factions that do not ship."""

import re
from pathlib import Path

import pytest

import game
from game.battle.content.design import Design
from game.battle.content.effect_conditions import EffectCondition
from game.battle.model.refusal import IllegalCommandError
from game.battle.rules import legality
from game.battle.rules.carriers import capacity
from game.battle.rules.contest import contest
from tests.battle.example_factions import modifier
from tests.battle.positions import command, disc, invented, play, position, ship

ENEMY = ship("b", 2, "d6", (15, 10))
HEAT = {"kind": "counter", "name": "Heat", "most": 3, "start": 1}
BLINKING = invented({"kind": "trigger", "on": "turn_end", "do": "phase", "returns": "any_next_turn"})


def with_effects(*effects, spec="d6 elite", damage=0, done=(), others=(), at=(10, 10), heading=0, **keys):
    mine = ship(
        "a", 1, spec, at, damage=damage, done=done, heading=heading, counters=keys.pop("counters", {})
    )
    faction = invented(*effects, HEAT).with_designs(
        [Design(id="corsair", faction="invented", name="Corsair", die=6)]
    )
    return position(mine, ENEMY, *others, factions=(faction, "none"), **keys)


def bonus(when, kind="fire", role="attack", **keys):
    state = with_effects(modifier("roll", 2, **when), **keys).state
    mine, theirs = state.ship("a"), state.ship("b")
    if role == "attack":
        return contest(state, kind, mine, theirs).attack.pool.bonus
    return contest(state, kind, theirs, mine).defence.pool.bonus


def beside(player, y):
    return {"others": [ship("c", player, "d6", (10, y))]}


def flanked(player, spec="d6"):
    return {"others": [ship("c", player, "d6", (10, 12)), ship("d", player, spec, (10, 8))]}


TOUCHING, CLEAR = ({"terrain": [disc("cover", (10, y), 1)]} for y in (11.5, 11.51))
CONDITIONS = [
    ({"die": ["d8", "d10"]}, {"spec": "d10"}, {"spec": "d6"}),
    ({"design": ["Corsair"]}, {"spec": "design=corsair"}, {"spec": "d6 elite"}),
    ({"roll": ["ram", "board"]}, {"kind": "board"}, {"kind": "fire"}),
    ({"role": "attack"}, {"role": "attack"}, {"role": "defence"}),
    ({"role": "defence"}, {"role": "defence"}, {"role": "attack"}),
    ({"friend_within": 3}, beside(1, 14), beside(1, 14.01)),
    ({"friend_within": 0}, beside(1, 11), beside(2, 11)),
    ({"enemy_within": 3}, beside(2, 14), beside(2, 14.01)),
    ({"enemy_within": 0}, beside(2, 11), beside(1, 11)),
    ({"damaged": True}, {"damage": 1}, {}),
    ({"damaged": False}, {}, {"damage": 1}),
    ({"touching_cover": True}, TOUCHING, CLEAR),
    ({"touching_cover": False}, CLEAR, TOUCHING),
    ({"traits": ["elite", "ram"]}, {"spec": "d6 elite ram"}, {"spec": "d6 ram"}),
    ({"moved": True, "role": "attack"}, {"done": ["moved"]}, {}),
    ({"moved": False, "role": "attack"}, {}, {"done": ["moved"]}),
    ({"has": "Heat"}, {}, {"counters": {"Heat": 0}}),
    ({"lacks": {"Heat": 2}}, {}, {"counters": {"Heat": 2}}),
    ({"from_round": 3}, {"round": 3}, {"round": 2}),
    ({"until_round": 3}, {"round": 3}, {"round": 4}),
    ({"other": {"size": "larger"}}, {"spec": "d4"}, {"spec": "d6"}),
    ({"other": {"size": "smaller"}}, {"spec": "d8", "role": "defence"}, {"spec": "d4", "role": "defence"}),
    ({"other": {"size": "same", "die": ["d6"]}}, {"spec": "d6"}, {"spec": "d8"}),
    ({"other": {"within": 4}}, {"spec": "d6"}, {"spec": "d4"}),
    ({"other": {"beyond": 4}}, {"spec": "d4"}, {"spec": "d6"}),
    ({"arc": ["bow"]}, {"heading": 45}, {"heading": 45.01}),
    ({"arc": ["side"]}, {"heading": 134.99}, {"heading": 135}),
    ({"arc": ["stern"]}, {"heading": 225, "role": "defence"}, {"heading": 225.01, "role": "defence"}),
    ({"other_arc": ["side"]}, {"at": (15, 14)}, {"at": (19, 14)}),
    ({"other_arc": ["bow", "stern"]}, {"at": (19, 14)}, {"at": (15, 14)}),
    ({"friends": {"within": 2, "at_least": 2}}, flanked(1), beside(1, 12)),
    ({"friends": {"within": 2, "traits": ["carrier"]}}, flanked(1, "d8 carrier"), flanked(1)),
    ({"enemies": {"within": 2, "at_most": 1}}, beside(2, 12), flanked(2)),
    ({"enemies": {"within": 2, "at_most": 0}}, flanked(1), beside(2, 12)),
    ({"damaged": True, "role": "attack"}, {"damage": 1}, {"damage": 1, "role": "defence"}),
]


@pytest.mark.parametrize(("when", "holds", "fails"), CONDITIONS, ids=[str(row[0]) for row in CONDITIONS])
def test_a_condition_holds_and_fails(when, holds, fails):
    assert (bonus(when, **holds), bonus(when, **fails)) == (2, 0)


def test_every_condition_key_is_tried():
    assert {key for when, *_ in CONDITIONS for key in when} == set(EffectCondition.model_fields)


def test_modifiers_add_up_and_are_named():
    battle = with_effects(modifier("roll", 3), modifier("roll", -1), spec="d6")
    rolled = play(battle, command("fire", "a", "b"), 4, 6)[-1]
    assert (rolled.attack.total, rolled.result) == (6, "tie")
    assert [(each.name, each.amount) for each in rolled.attack.bonuses] == [("Knack", 3), ("Knack", -1)]


@pytest.mark.parametrize(("amount", "in_range"), [(-4, True), (-5, False)])
def test_a_range_modifier(amount, in_range):
    state = with_effects(modifier("range", amount)).state
    assert legality.is_legal(state, command("fire", "a", "b")) == in_range


@pytest.mark.parametrize(("amount", "count"), [(1, 3), (-9, 1), (9, 6)])
def test_a_ship_rolls_from_one_die_to_six(amount, count):
    state = with_effects(modifier("dice", amount)).state
    assert contest(state, "fire", *state.ships).attack.pool.count == count


@pytest.mark.parametrize(("amounts", "highest"), [((1, 1), 1), ((1, 2), 2), ((5,), 3)])
def test_the_best_reroll_counts_up_to_half_the_die(amounts, highest):
    state = with_effects(*(modifier("reroll", amount) for amount in amounts)).state
    assert contest(state, "fire", *state.ships).attack.pool.reroll == highest


def test_a_move_never_falls_below_nothing():
    state = with_effects(modifier("move", -20)).state
    assert legality.is_legal(state, command("move", "a", to=(10, 10), heading=90))
    assert not legality.is_legal(state, command("move", "a", to=(10, 10.01)))


@pytest.mark.parametrize(("spec", "room"), [("d8 carrier", 0), ("d12 carrier", 6), ("d8", 0)])
def test_a_capacity_modifier(spec, room):
    state = with_effects(modifier("capacity", -9, die=[8]), spec=spec).state
    assert capacity(state, state.ship("a")) == room


@pytest.mark.parametrize(("damage", "reach"), [(0, 9), (1, 13)])
def test_the_best_trade_whose_condition_holds_is_used(damage, reach):
    trade = {"kind": "trade", "give_up": "attack", "stat": "move"}
    state = with_effects(
        trade | {"amount": 1}, trade | {"amount": 5, "when": {"damaged": True}}, damage=damage
    ).state
    assert legality.is_legal(state, command("move", "a", to=(10, 10 + reach)))
    assert not legality.is_legal(state, command("move", "a", to=(10, 10.01 + reach)))


def test_a_trigger_with_no_chance_rolls_nothing_and_works():
    battle = with_effects({"kind": "trigger", "on": "turn_end", "do": "repair"}, damage=1)
    play(battle, command("end", heal="a"))
    assert battle.state.ship("a").hull == 2


@pytest.mark.parametrize(("kind", "faces", "hull"), [("fire", (6, 1, 1), 3), ("ram", (6, 6, 1, 1, 10), 2)])
def test_extra_damage_can_be_for_one_kind_of_attack_and_on_any_die(kind, faces, hull):
    effect = {"kind": "trigger", "on": "damage_dealt", "do": "extra_damage"}
    effect |= {"chance": {"die": "d10", "faces": [10]}, "when": {"roll": ["ram"]}}
    battle = with_effects(effect, spec="d6 ram", others=[ship("c", 2, "d6 elite hardpoints=2", (12, 10))])
    play(battle, command(kind, "a", "c"), *faces)
    assert battle.state.ship("c").hull == hull


def test_only_ships_that_meet_a_triggers_condition_can_use_it():
    effect = {"kind": "trigger", "on": "turn_end", "do": "phase", "when": {"die": [4]}}
    state = with_effects(effect, others=[ship("c", 1, "d4", (5, 5))]).state
    assert [each.id for each in legality.phaseable(state)] == ["c"]


def blinkers(players=2, **keys):
    ships = [ship(key, seat, "d6", (10 * seat, 10)) for seat, key in enumerate("abc"[:players], 1)]
    return position(*ships, ship("d", 1, "d6", (5, 5)), factions=[BLINKING] * players, **keys)


def standing(battle):
    progress = battle.state.progress
    return progress.stage, progress.to_act, progress.round


def test_a_ship_can_return_as_the_very_next_turn_ends():
    battle = blinkers()
    battle.send(command("end", phase="a"))
    battle.send(command("end"))
    assert standing(battle) == ("return", 1, 1)
    for order in (
        command("end"),
        command("move", "d", to=(6, 6)),
        command("end", return_to=(9, 9), phase="d"),
    ):
        assert not legality.is_legal(battle.state, order)
    battle.send(command("end", return_to=(30, 30)))
    assert standing(battle) == ("turn", 1, 2)
    assert legality.is_legal(battle.state, command("move", "a", to=(31, 30)))


def test_early_returns_chain_round_three_players():
    battle = blinkers(3)
    battle.send(command("end", phase="a"))
    battle.send(command("end", phase="b"))
    assert standing(battle) == ("return", 1, 1)
    battle.send(command("end", return_to=(30, 30)))
    assert standing(battle) == ("turn", 3, 1)
    battle.send(command("end"))
    assert standing(battle) == ("return", 2, 1)


def test_an_early_return_fits_into_the_last_round_unless_its_turn_is_the_last():
    battle = blinkers(victory={"rounds": 1})
    battle.send(command("end", phase="a"))
    with pytest.raises(IllegalCommandError, match="would end"):
        battle.send(command("end", phase="b"))
    battle.send(command("end"))
    battle.send(command("end", return_to=(30, 30)))
    assert battle.outcome.reason == "score"
    assert battle.state.ship("a").on_table


def test_no_faction_is_named_in_the_code(library):
    names = re.compile("|".join(library.factions), re.IGNORECASE)
    sources = list(Path(game.__file__).parent.rglob("*.py"))
    assert sources
    assert [path.name for path in sources if names.search(path.read_text(encoding="utf-8"))] == []
