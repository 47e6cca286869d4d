import pytest

from game.adventure.ai.players import make_player
from game.adventure.model.commands import Attack, Defend, Flee, Takedown
from game.adventure.model.components import Threat
from game.adventure.model.events import Checked, FightChanged
from game.adventure.rules import fight, psychosphere
from game.core.dice import ScriptedDice
from tests.adventure.ai.adventuring import WAY_OUT, chosen, ending_of, let_play, of, view_of
from tests.adventure.rules.kit import A, of_kind, play, recruit

BRUTE = '[creatures.brute]\nhealth = {}\nweapon.damage = "{}"\n'


def in_a_fight(script, **agent):
    game = play("#@b..#", script, party=[recruit(**agent)])
    game.carry_out(lambda gm: fight.provoke(gm, [game.key("brute")], A))
    while game.state.mode == "threat":
        game.send(Defend(response="dodge"), ScriptedDice([1, 20] * 3))
    return game


def choice_in(game):
    return make_player("careful", 0).choose(view_of(game))


def test_it_sneaks_round_behind_a_guard():
    picture = """
        ###########
        #....@....#
        #.........#
        #....g....#
        #.........#
        #....e....#
        ###########
    """
    game = play(picture, f"{WAY_OUT}[creatures.guard]")
    sent = let_play(game)
    assert of(sent, "stance")[0].stance.sneaking
    assert ending_of(game) == "win"
    assert not of_kind(game.log, Checked) + of_kind(game.log, FightChanged)


@pytest.mark.parametrize(
    ("scores", "takedowns"), [({"self_defense": 10}, 1), ({"silent_infiltration": 10}, 0)]
)
def test_it_takes_a_guard_down_if_that_is_safer_than_sneaking_past(scores, takedowns):
    picture = "########\n#@.g..e#\n#......#\n########"
    script = f"{WAY_OUT}[creatures.guard]\nhuman = true\nsight = 2"
    legend = {"g": {"name": "guard", "facing": 0}}
    game = play(picture, script, legend=legend, party=[recruit(**scores)])
    sent = let_play(game, 5)
    assert sent.count(Takedown(target=game.key("guard"))) == takedowns


def test_it_talks_to_what_catches_it_rather_than_fighting():
    script = """
    opening.alert = "brute"
    creatures.brute.meet.goto = "talk"
    scenes.talk.choices = [{ id = "fight", alert = "this" }, { id = "bribe", pacify = "this", strain = 2 }]
    """
    assert chosen(let_play(play("#@b..#", script), 4)) == ["bribe"]


def test_it_flees_what_it_cannot_beat_and_finishes_what_it_can():
    arms = {"gear": ["pistol", "knife"], "dexterity": 10, "firearms": 10}
    assert choice_in(in_a_fight(BRUTE.format(500, "melee"), **arms)) == Flee()
    game = in_a_fight(BRUTE.format(5, "small-firearm"), **arms)
    assert choice_in(game) == Attack(target=game.key("brute"), gear="pistol")


def test_it_does_not_set_off_a_bomb_at_its_own_feet():
    game = in_a_fight(BRUTE.format(30, "small-firearm"), gear=["bomb"], dexterity=10, bombs=10)
    assert choice_in(game) == Flee()


@pytest.mark.parametrize(("sanity", "verb"), [(50, "cast"), (12, "flee")])
def test_it_buys_an_escape_with_sanity_only_while_it_has_plenty(sanity, verb):
    script = BRUTE.format(500, "small-firearm") + '[powers.fade]\ncost = 4\neffect = "veil"'
    game = in_a_fight(script, sanity=sanity, mental_defense=10)
    assert choice_in(game).do == verb


@pytest.mark.parametrize(
    ("scores", "response"), [({"dexterity": 10}, "dodge"), ({"strength": 10, "knife_combat": 10}, "counter")]
)
def test_it_defends_by_the_odds(scores, response):
    game = in_a_fight(BRUTE.format(50, "melee"), gear=["knife"], **scores)
    game.carry_out(lambda gm: psychosphere.threaten(gm, Threat(target=A, source=game.key("brute"))))
    assert choice_in(game) == Defend(response=response)


def test_it_gets_past_what_bars_the_only_way():
    game = play(
        "#@..b..e#", WAY_OUT + BRUTE.format(5, "unarmed"), party=[recruit(gear=["pistol"], firearms=10)]
    )
    let_play(game)
    assert of_kind(game.log, FightChanged)
    assert ending_of(game) == "win"


@pytest.mark.parametrize(("harm", "dressings"), [(4, False), (20, True)])
def test_it_dresses_a_wound_that_is_worth_a_dose(harm, dressings):
    game = play(toml=f"opening.harm = {harm}", party=[recruit(gear=["first-aid-kit"])])
    assert bool(of(let_play(game, 4), "use_gear")) == dressings


@pytest.mark.parametrize(
    ("hours", "gear", "sleeps"), [(2, ["water"], False), (25, ["water"], True), (25, [], False)]
)
def test_it_sleeps_when_tired_unless_it_would_wake_parched(hours, gear, sleeps):
    game = play(toml=f'opening.hours = {hours}\nplaces.here.rest = "sleep"', party=[recruit(gear=gear)])
    assert bool(of(let_play(game, 5), "sleep")) == sleeps


def test_it_fills_up_and_goes_on_short_rations_before_a_long_journey():
    script = """
    things.tap.goto = "tap"
    things.hatch = { kind = "exit", goto = "hatch" }
    scenes.tap.choices = [{ id = "fill", give = "water" }]
    scenes.hatch.choices = [{ id = "walk", hours = 200, camps = true, travel = "far" }]
    """
    game = play({"near": "#t@....h#", "far": "#@....e#"}, script + WAY_OUT, party=[recruit(gear=["food"])])
    assert chosen(let_play(game)) == ["fill", "fill", "fill", "walk"]
    assert game.state.stance.short_rations
    assert ending_of(game) == "win"
