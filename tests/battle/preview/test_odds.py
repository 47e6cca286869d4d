"""The odds on screen, against icepool and against every die sequence sent through the rules."""

from collections import Counter
from fractions import Fraction
from itertools import dropwhile, product

import icepool
import pytest

from game.battle.content.spec import Spec
from game.battle.model import events as ev
from game.battle.preview.attack_odds import Result, attack_odds
from game.battle.preview.duel import duel
from game.battle.rules import legality
from game.core.dice import OutOfDiceError, ScriptedDice
from game.core.odds import Pool
from game.core.odds import opposed as pools_opposed
from tests.battle.example_factions import aura, modifier, trigger
from tests.battle.positions import command, disc, invented, position, ship

DICE = (4, 6, 8, 10, 12, 20)
DUST = [disc("cover", (12, 10), 0.5)]


def one(sides, bonus=0):
    return icepool.d(sides) + bonus


def best(sides, bonus=0):
    return icepool.d(sides).highest(2, 1) + bonus


def added(sides, bonus=0):
    return 2 @ icepool.d(sides) + bonus


def opposed(attack, defence):
    margin = attack - defence
    return tuple(margin.probability(comparison, 0) for comparison in (">", "==", "<"))


def triple(odds):
    return odds.win, odds.tie, odds.lose


def quoted(library, kind, attacker, defender, factions=("none", "none")):
    ships = zip(map(Spec.parse, (attacker, defender)), map(library.faction, factions), strict=True)
    return triple(duel(library.ruleset(), kind, *ships).contest.odds)


def test_worked_odds(library):
    assert quoted(library, "fire", "d4", "d10")[0] == Fraction(3, 20)
    assert quoted(library, "fire", "d10", "d4")[0] == Fraction(3, 4)
    assert quoted(library, "fire", "d6 elite", "d6")[0] == Fraction(125, 216)
    assert quoted(library, "ram", "d6 ram", "d10") == (Fraction(43, 72), Fraction(11, 120), Fraction(14, 45))


@pytest.mark.parametrize("kind", ["fire", "ram", "board"])
@pytest.mark.parametrize("factions", [("none", "none"), ("rowanian", "cygnan"), ("cygnan", "rowanian")])
def test_every_pairing_agrees_with_icepool(library, kind, factions):
    def bonus(faction, sides):
        return {"none": 0, "rowanian": int(kind != "fire"), "cygnan": int(sides == 4)}[faction]

    hulls = list(product(DICE, ("", " elite")))
    for (mine, my_rank), (theirs, their_rank) in product(hulls, hulls):
        roll = {"fire": best if my_rank else one, "ram": added, "board": best}[kind]
        attack = roll(mine, bonus(factions[0], mine))
        defence = (best if their_rank else one)(theirs, bonus(factions[1], theirs))
        found = quoted(library, kind, f"d{mine}{my_rank}", f"d{theirs}{their_rank}", factions)
        assert found == opposed(attack, defence)


def rerolled(sides, up_to):
    return icepool.d(sides).reroll(range(1, up_to + 1), depth=1)


@pytest.mark.parametrize(("sides", "count", "up_to"), [(4, 1, 1), (6, 3, 0), (8, 2, 4), (20, 6, 2)])
def test_rerolls_and_extra_dice_agree_with_icepool(sides, count, up_to):
    die, defence = rerolled(sides, up_to), rerolled(12, 3).highest(3, 1) + 1
    for keep, attack in (("highest", die.highest(count, 1)), ("sum", count @ die)):
        found = pools_opposed(Pool(sides, count, keep, -1, up_to), Pool(12, 3, "highest", 1, 3))
        assert triple(found) == opposed(attack - 1, defence)


def hurt(captured=False, blasted=(), **points):
    return Result(frozenset(points.items()), captured, frozenset(dict(blasted).items()))


def win(attack, defence):
    return opposed(attack, defence)[0]


def pair(attacker, defender, *others, **more):
    return [ship("a", 1, attacker, (10, 10)), ship("b", 2, defender, (14, 10)), *others], more


def boarded(boarder, host, host_at, **more):
    return [ship("a", 1, boarder, (10, 10), attached_to="b"), ship("b", 2, host, host_at)], more


def rammed(attack, defence, tie_hurts=False, second=0):
    higher, tie, lower = opposed(attack, defence)
    lower += tie * tie_hurts
    return {
        hurt(b=1): higher * (1 - second),
        hurt(b=2): higher * second,
        hurt(a=1, b=1): lower * (1 - second),
        hurt(a=1, b=2): lower * second,
    }


CARVING = ("glyphpath", "none")
RARELY = invented(
    {"kind": "trigger", "on": "damage_dealt", "do": "extra_damage", "chance": {"die": 3, "faces": [3]}}
)
D4_HIT, D4_RAM = win(one(4), one(4)), opposed(added(4), one(4))
BOMB = invented(trigger("blast", 2, within=1))
ATTACKS = {
    "a reroll against an aura": (
        "fire",
        pair(
            "d4",
            "d4",
            factions=(invented(modifier("reroll", 2)), invented(modifier("roll", -1, aura("enemies", 4)))),
        ),
        {hurt(b=1): win(rerolled(4, 2) - 1, one(4))},
    ),
    "an extra die": (
        "fire",
        pair("d4", "d4", factions=("none", invented(modifier("dice", 1)))),
        {hurt(b=1): win(one(4), best(4))},
    ),
    "a save against each of two points": (
        "fire",
        pair(
            "d4",
            "d4 elite",
            factions=(RARELY, invented(trigger("save", 2))),
            options={"elite_defence_dice": 1},
        ),
        {hurt(b=1): D4_HIT / 2 * 5 / 6, hurt(b=2): D4_HIT / 2 / 6},
    ),
    "a ram with saves on both sides": (
        "ram",
        pair("d4 ram", "d4", factions=[invented(trigger("save", 2))] * 2),
        {hurt(b=1): D4_RAM[0] / 2 + D4_RAM[2] / 4, hurt(a=1): D4_RAM[2] / 4, hurt(a=1, b=1): D4_RAM[2] / 4},
    ),
    "a chain of blasts": (
        "fire",
        pair(
            "d4",
            "d4",
            ship("c", 2, "d4", (15, 10)),
            ship("d", 1, "d4 elite", (14.5, 11)),
            factions=("none", BOMB),
        ),
        {
            hurt(b=1): D4_HIT / 2,
            hurt(b=1, blasted={"c": 1, "d": 1}): D4_HIT / 4,
            hurt(b=1, blasted={"c": 1, "d": 2}): D4_HIT / 4,
        },
    ),
    "a rammer explodes on the side where it dies": (
        "ram",
        pair(
            "d4 ram",
            "d4",
            ship("c", 1, "d4 elite", (12, 11)),
            ship("d", 1, "d4 elite", (16, 11)),
            factions=(invented(trigger("blast", within=1)), BOMB),
        ),
        {
            hurt(b=1): D4_RAM[0] / 2,
            hurt(b=1, blasted={"a": 1, "d": 1}): D4_RAM[0] / 2,
            hurt(a=1, b=1, blasted={"c": 1}): D4_RAM[2],
        },
    ),
    "plain fire": ("fire", pair("d6", "d20"), {hurt(b=1): win(one(6), one(20))}),
    "elite fire": ("fire", pair("d4 elite", "d4 elite"), {hurt(b=1): win(best(4), best(4))}),
    "one defence die": (
        "fire",
        pair("d4 elite", "d6 elite", options={"elite_defence_dice": 1}),
        {hurt(b=1): win(best(4), one(6))},
    ),
    "pack against quick": (
        "fire",
        pair("d8", "d4", ship("c", 1, "d4", (10, 12)), factions=("asenite", "cygnan")),
        {hurt(b=1): win(one(8, 1), one(4, 1))},
    ),
    "terrain cover": ("fire", pair("d6", "d4", terrain=DUST), {hurt(b=1): win(one(6), one(4)) / 2}),
    "two strays in terrain": (
        "fire",
        pair(
            "d4",
            "d4",
            ship("c", 1, "d6 boarding", (14, 10.9), attached_to="b"),
            ship("d", 2, "d4 elite boarding", (14, 9.2), attached_to="b"),
            terrain=DUST,
            factions=("none", "cygnan"),
        ),
        {
            hurt(b=1): win(one(4), one(4, 1)) / 2,
            hurt(c=1): win(one(4), one(6)) / 4,
            hurt(d=1): win(one(4), best(4, 1)) / 4,
        },
    ),
    "self-hit with carving": (
        "fire",
        (
            [
                ship("a", 1, "d4 elite", (10, 10)),
                ship("b", 2, "d4 elite boarding", (10.8, 10), attached_to="a"),
            ],
            {"factions": (RARELY, "none"), "options": {"elite_defence_dice": 1}},
        ),
        {
            hurt(a=1): win(best(4), one(4)) / 2,
            hurt(b=1): win(best(4), one(4)) / 3,
            hurt(b=2): win(best(4), one(4)) / 6,
        },
    ),
    "carving": (
        "fire",
        pair("d4", "d4 elite", factions=CARVING),
        {hurt(b=1): win(one(4), best(4)) / 2, hurt(b=2): win(one(4), best(4)) / 2},
    ),
    "carving a plain ship": ("fire", pair("d6", "d4", factions=CARVING), {hurt(b=1): win(one(6), one(4))}),
    "ram": ("ram", pair("d6 ram", "d10"), rammed(added(6), one(10))),
    "ram whose ties hurt": (
        "ram",
        pair("d4 elite ram", "d8", options={"ram_tie_hurts": "both"}, factions=("rowanian", "none")),
        rammed(added(4, 1), one(8), tie_hurts=True),
    ),
    "carving ram": (
        "ram",
        pair("d4 ram", "d4 elite", factions=(RARELY, "rowanian")),
        rammed(added(4), best(4, 1), second=Fraction(1, 3)),
    ),
    "crew attack": (
        "board",
        boarded("d6 boarding", "d6", (11, 10), factions=("none", "rowanian")),
        {hurt(captured=True): win(best(6), one(6, 1))},
    ),
    "elite crews": (
        "board",
        boarded("d4 elite boarding", "d4 elite", (10.8, 10), factions=CARVING),
        {hurt(captured=True): win(best(4), best(4))},
    ),
}


def every_throw(battle, order):
    """Each sequence of dice that the command can use: its chance, and the events that follow."""
    waiting, start = [((), Fraction(1))], battle.state.copy()
    while waiting:
        faces, chance = waiting.pop()
        battle.state = start.copy()
        try:
            step = battle.send(order, ScriptedDice(faces))
        except OutOfDiceError as short:
            waiting += [((*faces, face + 1), chance / short.sides) for face in range(short.sides)]
        else:
            battle.log.steps.pop()
            yield chance, step, start, battle.state


@pytest.mark.parametrize("name", ATTACKS)
def test_forecast_is_what_icepool_and_the_resolver_give(name):
    kind, (ships, keys), expected = ATTACKS[name]
    battle, order = position(*ships, **keys), command(kind, "a", "b")
    plan = legality.plan(battle.state, order)
    foreseen, results, rolls = attack_odds(battle.state, plan).results, Counter(), Counter()
    for chance, step, before, after in every_throw(battle, order):
        lost = Counter({old.id: old.hull - after.ship(old.id).hull for old in before.ships})
        blasts = dropwhile(lambda event: not isinstance(event, ev.Blasted), step)
        blasted = Counter(event.ship for event in blasts if isinstance(event, ev.Damaged))
        results[hurt(after.ship("b").player == 1, blasted, **(lost - blasted))] += chance
        for event in step:
            if isinstance(event, ev.Contested) and event.target == "b":
                rolls[event.result] += chance
    expected = expected | {Result(): 1 - sum(expected.values())}
    assert foreseen == dict(results) == {key: share for key, share in expected.items() if share}
    assert triple(plan.aimed.odds) == tuple(rolls[key] / rolls.total() for key in ("win", "tie", "lose"))


def test_a_forecast_answers_the_questions_on_screen():
    ships, keys = pair("d6 ram", "d10 elite", factions=CARVING, options={"elite_defence_dice": 1})
    state = position(*ships, **keys).state
    odds, (rammer, target) = attack_odds(state, legality.plan(state, command("ram", "a", "b"))), state.ships
    assert odds.hits(target) == Fraction(109, 120)
    assert odds.destroys(target) == Fraction(109, 240)
    assert odds.destroys(rammer) == Fraction(14, 45)
    assert (odds.results[Result()], odds.captures) == (Fraction(11, 120), 0)
