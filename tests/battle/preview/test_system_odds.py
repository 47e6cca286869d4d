"""The odds of systems, against every way that the real dice can fall."""

from collections import Counter

import pytest

from game.battle.preview.attack_odds import attack_odds
from game.battle.preview.attack_spots import AttackSpots
from game.battle.preview.squadron import fire_at_will, volley, volley_damage
from game.battle.preview.system_odds import beam_odds, move_odds
from game.battle.rules import legality
from game.battle.rules.steering import MoveSolver
from tests.battle.example_factions import trigger
from tests.battle.positions import command, disc, invented, position, ship
from tests.battle.recipes import every_roll, faction_of, recipe, rolled_losses

COIN = {"die": 2, "faces": [2]}
BLAST = trigger("blast", 2, within=2)
SPLASH = {"kind": "splash", "within": 2, "chance": COIN, "damage": 2}
DUD = {"name": "Mine", "kind": "token", "within": 1, "damage": 1, "chance": {"die": 3, "faces": [2, 3]}}
FLICKERING = [recipe("shields")[0], recipe("shields")[1] | {"chance": COIN}]


def foreseen_losses(state, odds):
    losses = Counter()
    for result, share in odds.results.items():
        losses[tuple(result.damage_to(each) for each in state.ships)] += share
    return losses


def mines(*spots):
    return [{"name": "Mine", "player": 1, "at": at} for at in spots]


@pytest.mark.parametrize("verb", ["fire", "ram"])
@pytest.mark.parametrize("theirs", [recipe("shields"), [*FLICKERING, BLAST]], ids=["shields", "flickering"])
def test_an_attack_with_splash_shields_and_blasts(verb, theirs):
    battle = position(
        ship("a", 1, "d4 ram", (10, 10)),
        ship("b", 2, "d4", (14, 10)),
        ship("c", 2, "d4 elite", (14, 12)),
        ship("d", 1, "d4 elite hardpoints=1", (15.5, 11.5)),
        factions=(invented(SPLASH), invented(*theirs)),
    )
    order = command(verb, "a", "b")
    odds = attack_odds(battle.state, legality.plan(battle.state, order))
    assert foreseen_losses(battle.state, odds) == rolled_losses(battle, order)
    paid = sum(
        share for trial, share in every_roll(battle, order) if trial.state.ship("b").count("Shields") < 2
    )
    assert odds.chance(lambda result: result.is_paid_off) == paid > 0


def test_a_stray_shot_splashes_round_the_ship_that_it_strikes():
    battle = position(
        ship("a", 1, "d4", (10, 10)),
        ship("b", 2, "d4", (14, 10)),
        ship("c", 1, "d4 boarding", (14, 10.8), attached_to="b"),
        ship("d", 2, "d4", (14, 13.5)),
        factions=(invented(SPLASH), "none"),
    )
    order = command("fire", "a", "b")
    odds = attack_odds(battle.state, legality.plan(battle.state, order))
    assert foreseen_losses(battle.state, odds) == rolled_losses(battle, order)
    assert odds.hits(battle.state.ship("d"))


@pytest.mark.parametrize("stays", [False, True])
def test_a_group_that_slides_through_mines(stays):
    battle = position(
        ship("a", 1, "d4", (17, 12)),
        ship("b", 2, "d4 elite", (10, 10)),
        ship("c", 2, "d4 boarding", (10, 10.8), attached_to="b"),
        factions=(invented(DUD | {"stays": stays}), invented(BLAST)),
        tokens=mines((12, 10.3), (14, 10.6), (15, 9)),
        to_act=2,
    )
    order = command("move", "b", to=(16, 10))
    losses = foreseen_losses(battle.state, move_odds(battle.state, legality.plan(battle.state, order)))
    assert losses == rolled_losses(battle, order)
    assert len(losses) > 4


def test_a_beam_that_damages_and_drags_into_mines():
    beam = {"kind": "beam", "within": 9, "pull": 6, "damage": 1, "chance": COIN}
    battle = position(
        ship("a", 1, "d4", (10, 10)),
        ship("b", 2, "d4 elite hardpoints=1", (18, 10)),
        factions=(invented(beam, DUD), invented(BLAST)),
        tokens=mines((15, 10), (13, 10)),
    )
    order = command("beam", "a", "b")
    odds = beam_odds(battle.state, legality.plan(battle.state, order))
    assert foreseen_losses(battle.state, odds) == rolled_losses(battle, order)
    assert odds.hits(battle.state.ship("a"))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [([], recipe("shields")), ([trigger("extra_damage")], FLICKERING), (recipe("tender"), recipe("shields"))],
    ids=["shields", "flickering", "drained"],
)
def test_a_volley_wears_shields_down(ours, theirs):
    gunners = [ship(key, 1, "d4", (10, y)) for key, y in (("a", 10), ("c", 12))]
    target = ship(
        "b", 2, "d4 hardpoints=1 elite", (14, 10), counters={"Shields": 2 if ours[1:] else 1}, damage=1
    )
    battle = position(
        *gunners, target, factions=(invented(*ours), invented(*theirs)), options={"elite_defence_dice": 1}
    )
    state = battle.state
    plans = volley(state, state.ships_of(1), state.ship("b"))
    rolled = rolled_losses(battle, *(command("fire", plan.aimed.attack.ship.id, "b") for plan in plans))
    assert volley_damage(state, plans, state.ship("b")) == {
        points: share for (_, points, _), share in rolled.items()
    }
    assert len(rolled) > 1


def test_firing_at_will_takes_second_shots_and_spares_friends_the_splash():
    ships = ship("a", 1, "d6", (10, 10)), ship("b", 2, "d6", (15, 10)), ship("c", 1, "d6", (15, 12))
    for recipes, shots in ((["second"], 2), (["second", "bursting"], 0)):
        state = position(*ships, factions=(faction_of(*recipes), "none")).state
        assert len(fire_at_will(state, [state.ship("a")])) == shots


@pytest.mark.parametrize(
    ("ours", "theirs"), [("broadsides", "mines"), ("minimum", "mines"), ("second", "cloak")]
)
def test_the_suggested_spot_keeps_to_arcs_and_clear_of_mines(ours, theirs):
    tokens = [{"name": "Mine", "player": 2, "at": (13, 10)}] * (theirs == "mines")
    battle = position(
        ship("a", 1, "d6", (10, 10)),
        ship("b", 2, "d6", (15.5, 10)),
        factions=(faction_of(ours), faction_of(theirs)),
        tokens=tokens,
        terrain=[disc("cover", (30, 30), 1)],
    )
    assert not legality.is_legal(battle.state, command("fire", "a", "b"))
    approach = AttackSpots(battle.state, MoveSolver(battle.state, "a")).best("fire", battle.state.ship("b"))
    battle.send(approach.move)
    assert battle.state.ship("a").on_table
    assert legality.is_legal(battle.state, *approach.attack)
