import pytest

from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.model.setup import Briefing
from game.adventure.rules import sight
from tests.adventure.shipped.trek import Loaded, Trek

QUIET = {"round": 1, "hull": 6, "enemies_near": 0, "friends_near": 0, "lead": 0}


@pytest.fixture
def begin(library):
    airlock = library.catalog.adventure("saturn-airlock")

    def begin(face=20, health=None, sanity=None, **battle):
        habits = {"threshold": "go", "boarder": "fight"}
        play = Trek(airlock, [airlock.rules.builds["silver-tongued-master"]], 1, habits, Loaded(face))
        agent = play.game.briefing.party[0].model_copy(update={"health": health, "sanity": sanity})
        briefing = Briefing(adventure=airlock, party=(agent,), variables=QUIET | battle)
        play.game = AdventureGame.start(briefing, 1)
        return play

    return begin


def company(play):
    return sorted(play.state.beast(key).kind for key in sight.standing(play.state))


@pytest.mark.parametrize(
    ("thing", "choice", "ending"),
    [
        ("nerve", "aim", "guns"),
        ("nest", "cry", "mend"),
        ("mouth", "lie", "beacon"),
        ("lock", "withdraw", "withdraw"),
    ],
)
def test_each_errand_can_be_run_from_a_ship_that_is_coming_apart(begin, thing, choice, ending):
    play = begin(hull=1)
    play.visit(thing, choice)
    assert (play.ending, play.game.outcome.won) == (ending, ending != "withdraw")


def test_a_second_blunder_wakes_the_ring(begin):
    play = begin(face=1)
    play.visit("nerve", "aim")
    assert not play.ending
    play.visit("nerve", "hack")
    assert play.ending == "woken"


def test_a_wounded_agent_can_be_killed_by_a_boarder(begin):
    play = begin(health=1, enemies_near=1)
    play.fights_back = False
    play.visit("nerve")
    while not play.scene:
        play.send(orders.Wait())
    play.pick("fight")
    while not play.ending:
        play.send(orders.Wait())
    assert play.ending == "death"


def test_a_shaken_agent_can_go_mad_at_the_mouth(begin):
    play = begin(face=5, sanity=10, lead=-1)
    play.visit("mouth", "pledge")
    assert play.ending == "madness"


def test_late_in_the_battle_it_sleeps_lightly_and_its_servants_are_up(begin):
    assert [begin(round=number).state.variables["waking"] for number in (2, 3, 5, 6)] == [0, 1, 1, 2]
    assert company(begin(round=6)) == ["filer"]


@pytest.mark.parametrize(("hull", "minutes"), [(1, 9), (2, 14), (3, 14), (4, 19)])
def test_the_hull_decides_when_the_agent_is_pulled_back(begin, hull, minutes):
    play = begin(hull=hull)
    play.pick("go")
    while not play.ending:
        play.send(orders.Wait())
    assert (play.ending, play.state.seconds // 60) == ("withdraw", minutes)


def test_enemies_send_boarders_and_friends_send_help(begin):
    assert [company(begin(enemies_near=count)).count("boarder") for count in (0, 1, 3)] == [0, 1, 2]
    assert begin().offered == ["go"]
    play = begin(enemies_near=3, friends_near=3)
    assert play.offered == ["cover", "signals", "marines", "go"]
    play.pick("marines")
    assert not company(play)


def test_the_winning_side_is_watched_and_the_losing_side_may_pledge_its_agent(begin):
    assert company(begin(lead=1)) == ["lens"]
    for lead in (0, -1):
        play = begin(lead=lead)
        play.open("mouth")
        assert ("pledge" in play.offered) == (lead < 0)


@pytest.mark.parametrize(
    ("battle", "words"),
    [
        ({"hull": 1}, "the keel"),
        ({"damage": 1}, "the holed deck"),
        ({"friends_lost": 4}, "has lost 4 ships"),
        ({"enemies_lost": 1}, "after your gunners"),
        ({"lead": -1}, "take off in the boats"),
    ],
)
def test_the_fleets_state_comes_over_the_radio(begin, battle, words):
    play = begin(**battle)
    play.pick("go")
    while not play.ending:
        play.send(orders.Wait())
    assert [event for event in play.game.log if event.event == "told" and words in event.text]
