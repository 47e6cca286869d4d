"""The manual's systems, as the rules play them."""

import pytest

from game.battle.content.design import Design
from game.battle.model.refusal import IllegalCommandError
from game.battle.rules import legality
from game.battle.rules.contest import contest
from tests.battle.example_factions import modifier
from tests.battle.positions import command, disc, invented, play, position, ship
from tests.battle.random_games import story
from tests.battle.recipes import faction_of, navy, recipe

ALTERNATING = {"options": {"order_of_play": "alternating"}}
FIRE, RETURN_FIRE = command("fire", "a", "b"), command("fire", "b", "a")
BEAM, LAY, END = command("beam", "a", "b"), command("lay", "a"), command("end")
both_orders = pytest.mark.parametrize("order", [{}, ALTERNATING], ids=["whole fleets", "alternating"])


def duel(faction, *others, gap=5, a=None, b=None, theirs="none", **keys):
    faction = faction_of(*faction.split()) if isinstance(faction, str) else faction
    mine = ship("a", 1, "d6", (10, 10)) | (a or {})
    enemy = ship("b", 2, "d6", (11 + gap, 10)) | (b or {})
    return position(mine, enemy, *others, factions=(faction, theirs), **keys)


def mine_at(*at):
    return {"name": "Mine", "player": 1, "at": at}


def refusal(battle, order):
    return str(legality.objection(legality.plan, battle.state, order) or "")


def next_round(battle):
    now = battle.state.progress.round
    while battle.state.progress.round == now:
        battle.send(END)


def log(battle):
    return [line.text for _, _, line in story(battle) if line]


@both_orders
def test_shields_stop_hits_until_they_are_gone_and_come_back_one_a_round(order):
    gunners = [ship(key, 2, "d6", (10, y)) for key, y in (("c", 14), ("d", 6))]
    battle, seen = duel("shields", *gunners, a={"spec": "d6 elite"}, to_act=2, **order), []
    for key in "bcd":
        play(battle, command("fire", key, "a"), 6, 1, 1)
        seen.append((battle.state.ship("a").count("shields"), battle.state.ship("a").hull))
        while order and key != "d" and (battle.state.progress.active or battle.state.progress.to_act != 2):
            battle.send(END)
    assert seen == [(1, 2), (0, 2), (0, 1)]
    for expected in (1, 2, 2):
        next_round(battle)
        assert battle.state.ship("a").count("shields") == expected
    assert "a: Shields -1, now 1." in log(battle)


def test_a_turn_start_is_the_players_own():
    battle = duel(invented(), theirs=faction_of("shields"), b={"counters": {"Shields": 0}})
    battle.send(END)
    assert battle.state.ship("b").count("Shields") == 1
    battle.send(END)
    assert battle.state.ship("b").count("Shields") == 1


def test_a_cloak_hides_a_ship_until_it_attacks_and_returns_when_it_is_clear():
    battle = duel("cloak", to_act=2)
    assert refusal(battle, RETURN_FIRE).startswith("Cloak: a cannot be attacked by a ship more than 4″")
    assert not refusal(duel("cloak", gap=4, to_act=2), RETURN_FIRE)
    battle.send(END)
    play(battle, FIRE, 1, 1)
    battle.send(END)
    assert not refusal(battle, RETURN_FIRE)
    battle.send(END)
    assert battle.state.ship("a").count("Cloak") == 0
    battle.send(command("move", "a", to=(5, 10)))
    next_round(battle)
    assert battle.state.ship("a").count("Cloak") == 1


@pytest.mark.parametrize("verb", ["ram", "beam"])
def test_a_cloak_also_stops_rams_and_beams(verb):
    battle = duel("tractor", a={"spec": "d6 ram"}, theirs=faction_of("cloak"))
    assert refusal(battle, command(verb, "a", "b")).startswith("Cloak")


def test_a_ship_that_cannot_be_boarded_cannot_be_attached_to():
    sealed = invented({"kind": "forbid", "when": {"role": "defence", "roll": ["board"]}})
    battle = duel(invented(), gap=1, a={"spec": "d6 boarding"}, theirs=sealed)
    assert refusal(battle, command("attach", "a", "b")) == "Knack: b cannot be boarded"
    assert not refusal(battle, FIRE)


def test_ammunition_runs_out_and_a_ram_takes_none():
    battle = duel("ammunition", a={"spec": "d6 ram"})
    for _ in range(3):
        play(battle, FIRE, 1, 1)
        next_round(battle)
    assert refusal(battle, FIRE) == "Empty racks: a cannot fire while it has no Shells"
    assert not refusal(battle, command("ram", "a", "b"))


def test_effects_that_spend_one_counter_in_an_attack_pay_once():
    second = modifier("dice", 1, role="attack") | {"spend": "torpedoes"}
    battle = duel(faction_of("torpedoes", more=[second]), b={"spec": "d8"})
    assert play(battle, FIRE, 1, 1, 8)[-1].attack.total == 4
    assert battle.state.ship("a").count("Torpedoes") == 1
    empty = duel("torpedoes", a={"counters": {"Torpedoes": 0}}, b={"spec": "d8"}).state
    assert contest(empty, "fire", *empty.ships).attack.pool.bonus == 0


@pytest.mark.parametrize(
    ("heading", "bears"), [(0, False), (45, False), (46, True), (270, True), (180, False)]
)
def test_a_broadside_bears_only_abeam(heading, bears):
    assert (not refusal(duel("broadsides", a={"heading": heading}), FIRE)) == bears


@pytest.mark.parametrize(("gap", "fires"), [(5, False), (5.01, True)])
def test_a_minimum_range(gap, fires):
    assert (not refusal(duel("minimum", gap=gap), FIRE)) == fires


def test_splash_hits_friend_and_foe_round_the_target_even_through_its_shield():
    near = [ship("c", 1, "d6", (16, 13)), ship("d", 2, "d6", (16, 7)), ship("e", 2, "d6", (19.01, 10))]
    battle = duel("bursting", *near, theirs=faction_of("shields"), victory={})
    play(battle, FIRE, 6, 1, 4)
    assert [each.id for each in battle.state.ships if not each.hull] == ["c", "d"]
    assert dict(battle.state.progress.scores) == {1: 6}


@both_orders
def test_a_second_shot_may_follow_a_move_but_nothing_else_may(order):
    battle = duel("second", a={"spec": "d6 ram"}, **order)
    play(battle, FIRE, 1, 1)
    assert refusal(battle, command("ram", "a", "b")) == "a has begun to fire"
    battle.send(command("move", "a", to=(11, 10)))
    play(battle, FIRE, 1, 1)
    assert refusal(battle, FIRE) == "a has used its attack"
    assert "a fires at b, with 1 shot to come." in log(battle)


def test_guns_overheat_between_shots():
    battle = duel("overheat", a={"counters": {"Heat": 2}})
    play(battle, FIRE, 1, 1)
    assert refusal(battle, FIRE).startswith("Overheated")


@pytest.mark.parametrize(
    ("gap", "others", "terrain", "x"),
    [
        (6, [], [], 13),
        (2, [], [], 11),
        (6, [ship("c", 1, "d6", (13, 10))], [], 14),
        (6, [], [disc("solid", (14, 10.6), 0.5)], 14.8),
    ],
)
def test_a_tractor_beam_pulls_as_far_as_there_is_room(gap, others, terrain, x):
    battle = duel("tractor", *others, gap=gap, terrain=terrain)
    play(battle, BEAM)
    assert battle.state.ship("b").at == pytest.approx((x, 10), abs=0.051)
    assert not battle.state.ship("b").deeds
    assert refusal(battle, BEAM) == "a has used its beam this turn"
    assert not refusal(battle, FIRE)
    assert battle.undo()
    assert battle.state.ship("b").at == (11 + gap, 10)


def test_a_beam_that_would_do_nothing_is_refused():
    assert refusal(duel("tractor", gap=0), BEAM) == "b has no room to move"
    assert refusal(duel("tractor", gap=9), BEAM) == "9″ away; Tractor beam reaches 8″"
    assert refusal(duel("tender"), BEAM) == "b is an enemy"
    assert refusal(duel("tender shields", b={"player": 1}), BEAM) == "It would do nothing to b"


def test_a_tender_recharges_a_friend_for_its_attack_and_drains_an_enemy():
    friend = ship("c", 1, "d6", (10, 14), counters={"Shields": 1})
    battle = duel("tender shields", friend, theirs=faction_of("shields"))
    play(battle, command("beam", "a", "c"))
    assert refusal(battle, FIRE) == "a has used its attack"
    play(battle, command("fire", "c", "b"), 6, 1)
    assert [each.count("Shields") for each in battle.state.ships] == [2, 0, 2]


@both_orders
def test_a_mine_is_laid_astern_and_wrecks_the_first_enemy_to_pass(order):
    battle = duel(
        "mines", ship("c", 2, "d6", (40, 30)), ship("d", 1, "d6", (2, 30)), gap=2, victory={}, **order
    )
    play(battle, LAY)
    assert refusal(battle, LAY) == "a has laid a token this turn"
    assert [token.at for token in battle.state.progress.tokens.values()] == [pytest.approx((9, 10))]
    battle.send(command("move", "a", to=(5, 10)))
    battle.send(END)
    play(battle, command("move", "b", to=(6.5, 11.9)))
    assert (battle.state.ship("b").where, battle.state.progress.tokens) == ("destroyed", {})
    assert dict(battle.state.progress.scores) == {1: 6}
    assert "b runs into Mine." in log(battle)


def test_a_ship_inside_a_ring_leaves_unharmed_and_friends_pass():
    battle = duel("mines", tokens=[mine_at(16, 11), mine_at(10, 14)])
    play(battle, command("move", "a", to=(10, 17)))
    battle.send(END)
    play(battle, command("move", "b", to=(16, 16)))
    assert len(battle.state.progress.tokens) == 2


def test_a_wreck_sets_off_no_more_mines_and_the_nearest_goes_first():
    battle = duel("mines", tokens=[mine_at(22, 10), mine_at(19, 10)], to_act=2)
    play(battle, command("move", "b", to=(23, 10)))
    assert list(battle.state.progress.tokens) == [1]


def test_a_mine_stops_a_ram_and_catches_a_ship_that_is_pulled():
    battle = duel(
        "mines tractor", gap=7, b={"spec": "d6 ram", "heading": 180}, tokens=[mine_at(14, 11)], to_act=2
    )
    assert refusal(battle, command("ram", "b", "a")) == "Mine is in the way"
    battle.send(END)
    play(battle, BEAM)
    assert battle.state.ship("b").where == "destroyed"


def test_tokens_are_limited_by_their_price_and_their_number():
    battle = duel(invented(recipe("mines")[0], recipe("mines")[1] | {"most": 2}))
    for _ in range(3):
        play(battle, LAY)
        next_round(battle)
    assert list(battle.state.progress.tokens) == [2, 3]
    assert refusal(battle, LAY) == "Mine: a has no Mines left"
    assert "off the table" in refusal(duel("mines", a={"at": (0.6, 10)}), LAY)


@both_orders
def test_smoke_shelters_anyone_in_it_for_a_round(order):
    battle = duel("smoke", **order)

    def bonuses():
        a, b = battle.state.ships
        return [contest(battle.state, "fire", *pair).defence.pool.bonus for pair in ((b, a), (a, b))]

    play(battle, LAY)
    battle.send(END)
    assert bonuses() == [2, 0]
    battle.send(command("move", "b", to=(12, 10)))
    assert bonuses() == [2, 2]
    next_round(battle)
    assert bonuses() == [0, 0]


def test_a_wreck_burns_for_all_who_pass():
    battle = duel("burning", ship("c", 1, "d6", (10, 14)), b={"spec": "d6 elite"}, to_act=2)
    play(battle, RETURN_FIRE, 6, 6, 1)
    play(battle, command("move", "b", to=(11, 10)))
    assert (battle.state.ship("b").hull, len(battle.state.progress.tokens)) == (1, 1)


def test_a_designs_counter_wins_over_its_factions_and_goes_with_a_prize():
    heavy = {"name": "Heavy", "effects": [{"kind": "counter", "name": "SHIELDS", "most": 5}]}
    faction = faction_of("shields", "ammunition").with_designs(
        [Design(id="heavy", faction="invented", name="Heavy", die=6, ability=heavy)]
    )
    own, prize = (duel(faction, a={"spec": "design=heavy", "player": n, "fielded_by": 1}) for n in (1, 2))
    assert [each.value for each in own.state.ship("a").counters] == [5, 3]
    assert [each.value for each in prize.state.ship("a").counters] == [5]


def test_a_designs_token_outlasts_its_ships():
    battle = duel(navy("sappers", (6, "smoke")), tokens=[{"name": "smoke", "player": 1, "at": (10, 10)}])
    for state in (battle.state, battle.state.copy()):
        assert contest(state, "fire", *state.ships[::-1]).defence.pool.bonus == 2


def test_the_referee_sets_counters_and_clears_tokens():
    battle = duel("mines", tokens=[mine_at(20, 20)])
    battle.send(command("referee_count", "a", counter="mines", value=1))
    battle.send(command("referee_clear", token=1))
    assert (battle.state.ship("a").count("Mines"), battle.state.progress.tokens) == (1, {})
    for order, words in (
        (command("referee_count", "a", counter="Mines", value=4), "from 0 to 3 Mines"),
        (command("referee_count", "a", counter="Mimes", value=1), "did you mean `Mines`"),
        (command("referee_clear", token=1), "no token 1"),
    ):
        with pytest.raises(IllegalCommandError, match=words):
            battle.send(order)
