from collections import Counter

import pytest

from game.battle.ai.players import make_player
from game.battle.content.scenario import Closing, listed
from game.battle.game import Battle
from game.battle.model.apply import replayed
from game.battle.model.commands import Concede
from game.battle.model.events import Outcome
from game.battle.model.setup import Script
from game.battle.rules.scoring import holder_of, holds, with_prizes
from game.battle.story.battle_story import closing_words, story_of
from game.battle.story.moments import read_moments
from game.battle.story.standing import Standing
from game.battle.story.words import deeds_of
from game.cases.running import run_case
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.session.setup_draft import SetupDraft

END = 'do = "end"'


@pytest.fixture
def fought(library, tmp_path):
    def fought(ships, commands, dice, victory="rounds = 2"):
        def rows(items):
            return ",\n".join(f"{{ {item} }}" for item in items)

        path = tmp_path / "story.toml"
        path.write_text(
            f'factions = ["none", "none"]\ndice = {dice}\nships = [{rows(ships)}]\n'
            f"commands = [{rows(commands)}]\n[victory]\n{victory}"
        )
        battle = run_case(path, library).battle
        assert battle.outcome
        return battle, story_of(battle.setup, battle.log.steps)

    return fought


def ship(name, player, spec, x, y, more=""):
    return f'id = "{name}", player = {player}, spec = "{spec}", at = [{x}, {y}]{more}'


def fire(name, target):
    return f'do = "fire", ship = "{name}", target = "{target}"'


def test_the_turning_point_is_the_kill_that_won_and_not_a_larger_one_in_the_rout_after_it(fought):
    ships = [ship("a", 1, "d6", 10, 10), ship("b", 1, "d4", 10, 12), ship("c", 1, "d12", 10, 14)]
    ships += [ship("x", 2, "d10", 14, 10), ship("y", 2, "d12", 14, 13), ship("z", 2, "d4", 40, 30)]
    commands = [END, fire("x", "b"), END, fire("a", "x"), fire("c", "y"), END, END]
    battle, story = fought(ships, commands, [9, 1, 6, 1, 12, 1])
    point = story.turning_point
    assert [each.id for each in point.ships] == ["a", "x"]
    assert "destroyed" in [event.event for event in battle.log.steps[point.step]]
    assert point.words == (
        "In round 2, a shot x to pieces against the odds (25%). "
        "Player 1 had been 4 behind, and never trailed again."
    )
    assert 1 < point.rounds_played < 2
    assert story.by_round == [Counter({1: 0, 2: 0}), Counter({1: 0, 2: 4}), Counter({1: 22, 2: 4})]
    assert (story.best_ship.ship.id, deeds_of(story.best_ship)) == ("c", ["Destroyed y", "Landed 1 hit"])
    assert [each.id for each in story.wrecks] == ["y", "x", "b"]


def test_a_prize_is_told_with_its_captor_and_scores_from_the_round_it_was_taken(fought):
    ships = [ship("a", 1, "d6 boarding", 10, 20, ', attached_to = "x"'), ship("x", 2, "d6", 11, 20)]
    commands = ['do = "board", ship = "a", target = "x"', *[END] * 4]
    _, story = fought([*ships, ship("z", 2, "d4", 40, 30)], commands, [6, 6, 2])
    (prize,) = story.prizes
    assert (prize.ship.id, prize.ship.fielded_by, prize.ship.player) == ("x", 2, 1)
    assert (prize.taken_by.id, prize.round) == ("a", 1)
    assert [scores[1] for scores in story.by_round] == [0, 6, 6]
    assert story.turning_point.words.startswith("In round 1, a boarded x and took it.")


def test_a_draw_turns_on_the_blow_that_levelled_it(fought):
    ships = [ship("a", 1, "d6", 10, 10), ship("b", 1, "d6", 10, 12)]
    ships += [ship("x", 2, "d6", 14, 10), ship("y", 2, "d6", 14, 12)]
    battle, story = fought(ships, [fire("a", "x"), END, fire("y", "b"), END], [6, 1, 6, 1], "rounds = 1")
    assert battle.outcome.winner is None
    assert (story.turning_point.side, story.turning_point.ships[0].id) == (2, "y")


def test_a_replay_of_an_attack_starts_with_the_move_before_it_and_no_score_charts_strength(fought):
    ships = [ship("a", 1, "d6", 10, 10), ship("x", 2, "d8", 17, 10)]
    commands = ['do = "move", ship = "a", to = [13, 10]', fire("a", "x")]
    _, story = fought(ships, commands, [6, 1], "ships_score = false")
    assert story.turning_point.lead_in == story.turning_point.step - 1
    assert story.by_round == [Counter({1: 6, 2: 8}), Counter({1: 6, 2: 0})]


def test_a_battle_in_which_nothing_happened_has_no_turning_point_and_no_best_ship(fought):
    _, story = fought([ship("a", 1, "d6", 10, 10), ship("x", 2, "d6", 40, 10)], [END] * 4, [])
    assert (story.turning_point, story.best_ship, story.prizes, story.wrecks) == (None, None, [], [])


def test_conceding_from_in_front_is_the_turning_point(fought):
    ships = [ship("a", 1, "d6", 10, 10), ship("x", 2, "d6", 14, 10), ship("y", 2, "d4", 40, 12)]
    _, story = fought(ships, [fire("a", "x"), 'do = "concede", player = 1'], [6, 1])
    assert story.turning_point.words == "In round 1, Player 1 conceded. That gave Player 2 the battle."
    assert story.conceded_by == 1


def test_a_battle_conceded_before_it_began_has_a_story(library):
    battle = Battle.start(scenario_setup(library, library.scenario("skirmish")), 1)
    battle.send(Concede(player=battle.state.progress.to_act))
    story = story_of(battle.setup, battle.log.steps)
    assert (len(story.by_round), story.turning_point) == (1, None)


def played(setup, seed, level):
    battle, player = Battle.start(setup, seed), make_player(level, seed)
    while not battle.outcome:
        battle.send(player.choose(battle.state))
    return battle


@pytest.mark.parametrize(
    ("teams", "level"), [((1, 2), "greedy"), ((1, 2, 3), "random"), ((1, 2, 1, 2), "greedy")]
)
def test_the_running_count_agrees_with_the_rules_and_survives_a_save(library, teams, level):
    draft = SetupDraft.opening(library)
    while len(draft.seats) < len(teams):
        draft.add_seat()
    for index, team in enumerate(teams):
        draft.change_seat(index, team=team)
    battle = played(draft.setup(), len(teams), level)
    setup, steps = battle.setup, battle.log.steps
    moments, _ = read_moments(setup, steps)
    for count in range(5, len(steps), 25):
        state = replayed(setup, (event for step in steps[:count] for event in step))
        assert +moments[count - 1].scores == +with_prizes(state, state.progress.scores)
        standing = Standing(state)
        standing.recount(state.ships)
        assert +moments[count - 1].strength == +standing.strength
        for zone in setup.zones_for(holds(state)[0]):
            assert standing.holder_of(zone.name) == holder_of(state, zone)
    assert +sum((moment.earned for moment in moments), Counter()) == +battle.state.progress.scores
    story = story_of(setup, steps)
    assert +story.by_round[-1] == +battle.state.progress.scores
    assert len(story.by_round) == battle.state.progress.round + 1
    loaded = Session.load(Session([battle]).save_as("Over")).battle
    assert story_of(loaded.setup, loaded.log.steps) == story


def test_each_seat_has_its_own_closing_words_and_a_debrief_stands_in_for_the_first_ones_win(library):
    setup = scenario_setup(library, library.scenario("skirmish")).with_seat(1, closing=Closing(loss="Alas."))
    setup = setup.with_seat(2, closing=Closing(draw="Even."))
    setup = setup.model_copy(update={"script": Script(scenario="old", debrief="Well done.")})
    words = [
        [closing_words(setup, Outcome(winner=winner, reason="score", text=""), player) for player in (1, 2)]
        for winner in (1, 2, None)
    ]
    assert words == [["Well done.", ""], ["Alas.", ""], ["", "Even."]]


def test_every_seat_of_every_shipped_scenario_has_words_of_its_own(library):
    seats = [seat for each in listed(library.scenarios, lessons=False) for seat in each.seats]
    words = [text for seat in seats for text in (seat.closing.win, seat.closing.loss)]
    assert all(words) and len(set(words)) == len(words)
