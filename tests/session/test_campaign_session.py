from collections import Counter
from itertools import islice

import pytest

from game.adventure.autoplay import commands_for
from game.adventure.content.sheet import Recruit
from game.battle.ai.player import finished
from game.battle.model.commands import Concede, End
from game.campaign.model import commands as cmd
from game.core.errors import ContentError, RefusalError
from game.session import campaign_handoff
from game.session.auto_campaign import fight, next_command
from game.session.build_setup import scenario_setup
from game.session.campaign_odds import Estimate, estimating
from game.session.episode_handoff import unpacked
from game.session.session import Session
from game.storage.save_folder import latest_unfinished, unfinished_battles
from tests.campaign.wars import at_a_battle, can_explore, frontier, play_until


def reloaded(session):
    return Session.load(session.save_as("Here"))


def in_an_episode(library):
    game = play_until(frontier(), can_explore)
    session = Session([game])
    session.send_to_campaign(cmd.Explore(system=can_explore(game.state)[0]))
    key, sheet = next(iter(library.catalog.rulebook().builds.items()))
    session.open_episode([Recruit(id=key, sheet=sheet)])
    return session


def test_a_save_on_the_map_is_the_same_war():
    session = Session([play_until(frontier(), lambda state: state.season == 3)])
    loaded = reloaded(session)
    assert loaded.campaign.state == session.campaign.state
    assert (loaded.title, loaded.has_battle) == ("Frontier", False)


def test_a_war_holds_its_episodes_whole_and_its_save_stays_small(library):
    game = frontier()
    assert game.setup.episodes
    for key in game.setup.episodes:
        held = unpacked(game.setup.episode_json(key))
        assert held.model_dump_json() == library.catalog.adventure(key).model_dump_json()
    assert Session([game]).save_as("Here").stat().st_size < 7_000_000


def test_a_battle_that_is_saved_half_way_ends_as_one_that_is_left_to_the_computer_from_there():
    game = play_until(frontier(), lambda state: state.season == 7 and state.stage == "battle")
    session = Session([game])
    session.open_battle()
    assert session.battle.setup.designs  # the fleets have histories by now
    session.send(End())
    loaded = reloaded(session)
    assert loaded.battle.state == session.battle.state
    for each in (session, loaded):
        list(fight(each.campaign.state, each.battle))
        each.close_battle()
    assert loaded.campaign.state == session.campaign.state
    assert len(session.games) == 1 and session.campaign.state.is_finale


def test_a_finished_battle_leaves_the_campaign_to_continue_and_is_not_offered_to_a_lan():
    session = Session([at_a_battle(frontier())])
    session.open_battle()
    session.send(Concede())
    assert Session.load(latest_unfinished().path).battle.outcome
    assert not unfinished_battles()
    with pytest.raises(RefusalError):
        session.again()
    with pytest.raises(RefusalError):
        session.send_to_campaign(cmd.EndTurn())


def test_reloading_before_a_battle_rerolls_nothing():
    session = Session([at_a_battle(frontier())])
    assert finished(next_command(reloaded(session).campaign)) == finished(next_command(session.campaign))


def test_an_episode_that_is_saved_half_way_changes_the_war_and_its_agent_carries_on(library):
    session = in_an_episode(library)
    player = session.campaign.state.to_act
    assert session.adventure_game.state.variables["signal"] == session.campaign.state.signal
    for command in islice(commands_for(session.adventure_game, "careful"), 2):
        session.send_to_party(command)
    session = reloaded(session)
    played = session.adventure_game
    for command in commands_for(played, "careful"):
        session.send_to_party(command)
    ending = session.close_adventure().ending
    state = session.campaign.state
    assert (state.stage, session.campaign.log.steps[-1][0].ending) == ("turn", ending)
    carried = campaign_handoff.carried_agent(state, player, played.briefing.adventure)
    assert carried.sanity == played.state.mind(played.state.everyone[0]).sanity
    assert state.agents[player].episodes == 1


def test_a_campaign_holds_its_episodes_whole(library):
    session = in_an_episode(library)
    held = campaign_handoff.episode_of(session.campaign.state)
    assert held.model_dump() == library.catalog.adventure(held.script.id).model_dump()


def test_a_few_trials_never_call_a_ship_safe_or_doomed():
    early, late = (Estimate(trials, losses=Counter(doomed=trials, even=trials // 2)) for trials in (6, 20))
    assert [early.risk(ship) for ship in ("safe", "even", "doomed")] == [10, 50, 90]
    assert [late.risk(ship) for ship in ("safe", "even", "doomed")] == [5, 50, 95]


def test_an_estimate_counts_trials_and_changes_nothing():
    game = play_until(frontier(), lambda state: state.stage == "muster")
    state, estimate, alone = game.state, Estimate(), Estimate()
    before = len(game.log.steps), dict(state.lineups)
    list(estimating(state, estimate, trials=2))
    assert estimate.trials == 2 and set(estimate.losses) <= set(state.ships) and estimate.losses
    assert f"won {estimate.wins[1]} of 2" in estimate.words(1)
    list(estimating(state, alone, ships=[], trials=1))
    assert not {ship.id for ship in state.fleet(state.to_act)} & set(alone.losses)
    assert (len(game.log.steps), state.lineups) == before


@pytest.mark.parametrize(
    ("part", "lacked"), [("episodes", "episode"), ("images", "picture"), ("factions", "faction")]
)
def test_a_save_of_a_war_that_lacks_a_part_is_refused_by_name(part, lacked):
    game = frontier()
    game.setup = game.setup.model_copy(update={part: {}})
    with pytest.raises(ContentError, match=f"here.json: is damaged .it lacks the {lacked} `"):
        reloaded(Session([game]))


def test_a_save_of_a_battle_with_a_link_and_no_episode_is_refused_by_name(library):
    setup = scenario_setup(library, library.scenario("saturn")).model_copy(update={"episodes": {}})
    with pytest.raises(ContentError, match=f"it lacks the episode `{setup.links[0].episode}`"):
        reloaded(Session.start(setup, 1))
