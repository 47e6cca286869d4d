"""The table of orders agrees with the commands, the rules and all that read it."""

import subprocess
import sys
from random import Random
from typing import get_args

import pytest

import game
from game.api.commands import for_a_program
from game.battle.content.orders import BUTTON_ORDERS, ORDERS
from game.battle.model.commands import AimedCommand, ShipCommand
from game.battle.model.refusal import IllegalCommandError
from game.battle.rules import fire, legality
from game.battle.rules.legality import ORDER_RULES
from game.net.authorization import check_authority
from game.ui.kit.icons import icon
from game.ui.shell import keys
from tests.battle.positions import command, disc, position, ship

KEYS = {"spot": {"to": (12, 10)}, "ship": {"target": "b"}, "structure": {"structure": "Hulk"}, "nothing": {}}
SPECS = ("d4", "d4 boarding", "d6 ram", "d6 boarding ram", "d8 carrier")


def example(verb):
    return ORDER_RULES[verb].given(ship="a", **KEYS[ORDERS[verb].target])


def pair():
    return position(ship("a", 1, "d6", (10, 10)), ship("b", 2, "d6", (14, 10)))


def crowd(seed):
    random = Random(seed)
    spots = random.sample([(10 + 2 * x, 10 + 2 * y) for x in range(4) for y in range(4)], 12)
    ships = [
        ship(f"s{index}", 1 + index % 2, random.choice(SPECS), at, heading=random.uniform(0, 360))
        for index, at in enumerate(spots)
    ]
    terrain = [disc("solid", (13, 13), 0.4), disc("cover", (11, 11), 1)]
    return position(*ships, factions=("kyklos", "gnarian"), terrain=terrain)


def test_every_order_has_a_command_a_row_and_a_rule():
    assert {rule.command for rule in ORDER_RULES.values()} == set(get_args(ShipCommand))
    assert {*ORDER_RULES, "turn"} == set(ORDERS)
    aimed = {rule.command for rule in ORDER_RULES.values() if rule.kind.target == "ship"}
    assert aimed == set(get_args(AimedCommand))


@pytest.mark.parametrize("verb", ORDER_RULES)
def test_a_program_can_give_every_order(verb):
    assert type(for_a_program(example(verb))) is getattr(game, ORDERS[verb].label)


@pytest.mark.parametrize("kind", BUTTON_ORDERS.values(), ids=BUTTON_ORDERS)
def test_a_button_has_its_words_its_icon_and_a_key_of_its_own(kind):
    assert kind.tip
    assert kind.hint or kind.target == "nothing"
    assert kind.phrase or kind.target == "heading"
    assert icon(kind.icon, 16, (255, 255, 255)).get_bounding_rect()
    holders = [each for each, (_, key) in keys.ACTIONS.items() if key == kind.key]
    assert [each for each in holders if "battle" in keys.modes_of(each)] == [kind.verb]


def test_only_entering_a_structure_is_kept_off_the_lan():
    state = pair().state
    refused = [verb for verb in ORDER_RULES if legality.objection(check_authority, state, [1], example(verb))]
    assert refused == ["enter"]


def test_the_listed_orders_are_exactly_those_that_can_be_planned():
    seen = set()
    for seed in range(12):
        battle, random = crowd(seed), Random(seed)
        for own in battle.state.ships_of(1) * 2:
            state = battle.state
            tried = [
                rule.given(ship=own.id, target=other.id)
                for rule in ORDER_RULES.values()
                if rule.kind.target == "ship"
                for other in state.ships
            ]
            tried += [
                rule.given(ship=own.id) for rule in ORDER_RULES.values() if rule.kind.target == "nothing"
            ]
            refusals = {each: str(legality.objection(legality.plan, state, each) or "") for each in tried}
            assert refusals == {
                each: str(legality.objection(legality.check, state, each) or "") for each in tried
            }
            listed = legality.orders_for(state, state.ship(own.id))
            assert set(listed) == {each for each in tried if not refusals[each]}
            seen |= {each.do for each in listed}
            if listed:
                battle.send(random.choice(listed))
    assert seen >= {"fire", "ram", "attach", "board", "dock"}


def test_listing_shots_works_out_no_contest_and_no_cover(monkeypatch):
    state = pair().state
    monkeypatch.delattr(fire, "contest")
    monkeypatch.delattr(fire, "cover_between")
    assert command("fire", "a", "b") in legality.orders_for(state, state.ship("a"))


def test_checking_a_shot_minds_the_end_of_the_battle():
    state = pair().state
    state.progress.stage = "over"
    with pytest.raises(IllegalCommandError, match="The battle is over"):
        legality.check(state, example("fire"))


def test_the_keys_load_no_rule():
    program = "import sys, game.ui.shell.keys; print([m for m in sys.modules if 'battle.rules' in m])"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
