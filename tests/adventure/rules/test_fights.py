import pytest

from game.adventure.model.commands import Attack, Move, Use, UseGear, Wait
from game.adventure.model.events import Opposed
from game.adventure.rules import attacks, fight_actions, health
from game.adventure.rules.legality import refusal
from tests.adventure.rules.duels import (
    CLOSE,
    COUNTER,
    DODGE,
    FAR,
    FOE,
    FOE_FIRST,
    HIT,
    ME_FIRST,
    MISS,
    OTHER,
    PUNCH,
    facing,
    in_a_fight,
)
from tests.adventure.rules.kit import EXCEL, A, B, of_kind, play, recruit


@pytest.mark.parametrize(
    ("dexterity", "faces", "first"),
    [
        (0, (10, 9), A),
        (0, (9, 10), FOE),
        (5, (8, 10), FOE),
        (5, (9, 10), A),
        (1, (10, 10), A),
        (0, (10, 10, 3, 4), FOE),
        (0, (10, 10, 4, 4, 1, 2), FOE),
    ],
)
def test_order_goes_by_the_roll_then_dexterity_then_a_die(dexterity, faces, first):
    assert in_a_fight(order=faces, dexterity=dexterity).state.fight.order[0] == first


@pytest.mark.parametrize(("faces", "left"), [((10, 10), 100), ((11, 10, 9, 2), 93), ((11, 10, 3, 6), 100)])
def test_an_attack_must_beat_the_defence_and_resistance_reduces_it(faces, left):
    game = in_a_fight()
    game.do(PUNCH, *faces)
    assert game.state.health(FOE).points == left


@pytest.mark.parametrize(
    ("gear", "damage", "skill"),
    [
        (None, "1d12", "Strength + Self-Defense"),
        ("knife", "1d20", "Strength + Knife Combat"),
        ("pistol", "3d20", "Dexterity + Firearms"),
        ("shotgun", "4d20", "Dexterity + Firearms"),
        ("submachine-gun", "4d20", "Dexterity + Firearms"),
        ("explosive-drone", "5d20", "Dexterity + Bombs & Explosives"),
        ("bomb", "5d20", "Dexterity + Bombs & Explosives"),
        ("taser", "0", "Dexterity + Firearms"),
        ("pepper-spray", "0", "Dexterity + Firearms"),
    ],
)
def test_each_weapon_has_its_damage_and_skill(gear, damage, skill):
    state = facing(gear=[gear] if gear else []).state
    weapon = attacks.arms(state, A)[0].weapon
    rolls = attacks.exchange(state, A, FOE, weapon, "dodge")
    assert (str(attacks.damage_of(state, weapon)), weapon.stuns) == (damage, damage == "0")
    assert (rolls.attacker.skill, rolls.defender.skill) == (skill, "Dexterity")


@pytest.mark.parametrize(
    ("foe", "faces", "left"),
    [
        ("scores.constitution = 4", (11, 1), 90),
        ("scores.constitution = 5", (11, 1), 91),
        ('resists = "unarmed"', (11, 1), 96),
        ('resists = "melee"', (11, 1), 90),
        ('ignores = "unarmed"', (), 100),
    ],
)
def test_what_reduces_damage(foe, faces, left):
    game = in_a_fight(foe)
    game.do(PUNCH, *HIT, *faces)
    assert game.state.health(FOE).points == left


@pytest.mark.parametrize(
    ("response", "faces", "healths"),
    [
        (DODGE, (10, 20), (50, 100)),
        (DODGE, (11, 10, 8, 3), (45, 100)),
        (COUNTER, (10, 9), (50, 100)),
        (COUNTER, (10, 10, 20, 3), (50, 83)),
        (COUNTER, (10, 8, 8), (42, 100)),
    ],
)
def test_a_counter_can_hurt_or_parry_and_forfeits_resistance(response, faces, healths):
    game = in_a_fight(order=FOE_FIRST, gear=["knife"], knife_combat=5)
    game.do(response, *faces)
    assert (game.state.health(A).points, game.state.health(FOE).points) == healths


def test_one_counter_a_round():
    game = in_a_fight("all_round = true", "#f@f#", order=(1, 20, 19))
    assert [each.defender.skill for each in of_kind(game.do(COUNTER, 5, 5, *MISS), Opposed)][1] == "Dexterity"
    game.do(Wait())
    assert refusal(game.state, COUNTER) is None


def test_a_shot_from_afar_can_only_be_dodged():
    game = facing('weapon = { damage = "small-firearm", reach = 7 }', FAR)
    game.do(Wait(), *FOE_FIRST, *HIT, 2, 3, 4, 1)
    assert (game.state.health(A).points, game.state.mode) == (42, "fight")


@pytest.mark.parametrize(("resistance", "variables"), [(2, {"bitten": 1}), (3, {})])
def test_a_blow_that_does_no_damage_has_no_complication(resistance, variables):
    game = in_a_fight('on_hit = { set = "bitten" }', order=FOE_FIRST)
    game.do(DODGE, *HIT, 3, resistance)
    assert game.state.variables == variables


@pytest.mark.parametrize(
    ("picture", "is_legal"), [("@...f", True), ("@....f", False), ("@.of", True), ("@.#f", False)]
)
def test_a_shot_needs_reach_and_a_line(picture, is_legal):
    assert (
        refusal(facing("", picture, gear=["shotgun"]).state, Attack(target=FOE, gear="shotgun")) is None
    ) == is_legal


def test_a_gun_runs_out_and_can_be_reloaded():
    game = in_a_fight(
        "", CLOSE, 'kit = "shells"\ngear.shells = { refills = "shotgun", uses = 2 }', gear=["shotgun"]
    )
    shoot = Attack(target=FOE, gear="shotgun")
    for _ in range(5):
        game.do(shoot, *MISS)
        game.do(DODGE, *MISS)
    assert "empty" in refusal(game.state, shoot)
    game.do(UseGear(gear="shells"))
    assert [(item.gear, item.uses) for item in game.state.inventory(A).items] == [("shotgun", 2)]


@pytest.mark.parametrize(("picture", "is_caught"), [("#@.f#", True), ("#@..f#", False)])
def test_a_blast_takes_the_thrower_too(picture, is_caught):
    game = facing("", picture, gear=["bomb"])
    blast = (*HIT, 2, 2, 2, 2, 2, 1)
    game.do(Attack(target=FOE, gear="bomb"), *blast * (1 + is_caught), *ME_FIRST)
    assert (game.state.health(A).points, game.state.health(FOE).points) == (41 if is_caught else 50, 91)
    assert not game.state.inventory(A).items


def test_a_short_step_is_free_and_a_run_is_the_action():
    game = in_a_fight()
    near, far = (
        sorted(x for x, _ in game.state.grid.tiles(area))
        for area in fight_actions.move_ground(game.state, game.state.fight)
    )
    assert (near, far) == ([7, 8], [2, 3, 4, 5, 6])
    game.do(Move(to=(7, 0)))
    assert game.state.fight.round == 1
    game.do(Move(to=(6, 0)))
    assert game.state.fight.round == 2


def test_a_run_springs_the_traps_on_its_way():
    game = in_a_fight("", "#..t..@f#", 'things.trap = { kind = "trap", set = "sprung" }')
    game.do(Move(to=(1, 0)))
    assert game.state.variables == {"sprung": 1}


def test_the_moves_on_offer_do_not_give_a_lurker_away():
    game = facing("", "#.l.....@f#", 'creatures.lurker = { behaviour = "lurk", pace = 0 }')
    game.do(Wait(), *ME_FIRST)
    game.send(Move(to=(1, 0)))
    assert game.state.tile(A) == (3, 0)


@pytest.mark.parametrize(("faces", "mode"), [((6, 6), "threat"), ((7, 1), "fight")])
def test_a_raving_agent_needs_a_check_to_act(faces, mode):
    assert in_a_fight(order=(*ME_FIRST, *faces), sanity=19).state.mode == mode


def test_the_turn_passes_on_when_an_agent_dies():
    party = [recruit("a", health=1), recruit("b")]
    game = in_a_fight(party=party, order=(10, 5, 20))
    game.do(DODGE, *HIT, 12, 1)
    assert (game.state.party, game.state.to_act, game.state.mode) == ([B], B, "fight")


def test_the_spoils_go_to_whoever_struck_the_blow():
    party = [recruit("a"), recruit("b", gear=["knife"])]
    game = play(
        "f.@#", 'creatures.foe = { health = 1, all_round = true, on_defeat = { give = "rope" } }', party=party
    )
    game.do(Wait(), 20, 10, 1)
    game.do(Wait())
    game.do(Wait())
    game.do(COUNTER, *MISS, 20, 1)
    assert [item.gear for item in game.state.inventory(B).items] == ["knife", "rope"]


def test_no_exit_can_be_taken_in_a_fight():
    game = in_a_fight("", "#e@f#", 'things.exit = { kind = "exit", ending = "win" }')
    assert "Flee first" in refusal(game.state, Use(thing=game.key("exit")))


def test_being_carried_off_ends_the_fight():
    toml = 'creatures.foe = { manoeuvre = "grapple", on_hit = { travel = "cell" } }'
    game = play({"here": "#@f#", "cell": "#.@#"}, toml)
    game.do(Wait(), *FOE_FIRST, *EXCEL)
    game.do(Wait())
    game.do(DODGE, *HIT, 5, 1)
    assert (game.state.place_id, game.state.mode, game.state.status(A).held_by) == ("cell", "explore", None)


def test_the_shy_stay_out_of_a_fight():
    game = in_a_fight("", "#@f.s#", 'creatures.shy = { behaviour = "shy", pace = 0 }')
    assert game.state.mood(OTHER).state == "hunting"
    assert game.state.fight.order == (A, FOE)


def test_the_hugest_creature_can_rise_again():
    game = play("#@.t#", "creatures.titan = { health = 10000, rises_after = 1, sight = 0 }")
    game.do(lambda gm: health.lose_health(gm, FOE, 10_000, "A test"))
    game.do(Wait())
    assert game.state.health(FOE).points == 10_000
