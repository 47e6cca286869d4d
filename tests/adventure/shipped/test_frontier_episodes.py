"""The episodes of the campaign Frontier, and what they leave for the airlock at Saturn."""

import pytest

from game.adventure.content.condition import StoryCondition
from game.adventure.content.references import walk
from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.model.setup import Briefing
from game.simulation.adventure_run import AdventureRun, briefing_for, run
from tests.adventure.shipped.trek import Loaded, Trek

EPISODES = ("one-over", "nine-minutes", "nobody-home", "windfalls", "the-word-for", "good-likenesses")
HABITS = {
    **dict.fromkeys(("mess", "arrival", "hawise", "gardener", "pell", "hrolla", "threshold"), "go"),
    "fire": "again",
    "street": "corpse",
    "counted": "hear",
}
UNLUCKY = {"face": 1}
TUCK_IS_FALSE, YOU_ARE_FALSE = {"secret": "ensign"}, {"secret": "you"}

THREE_DOORS = "chandler:voices school:register apothecary:rite"
CROSSING = "@8,4 @13,4 @18,7"

# A step is `thing:choice,choice`, `@x,y` to walk there, or `wait` until the episode ends or a scene opens.
ROUTES = {
    ("one-over", "named"): ("ensign:memories radio:proof", TUCK_IS_FALSE),
    ("one-over", "wrong"): ("radio:cook", TUCK_IS_FALSE),
    ("one-over", "wrong-of-you"): ("radio:cook", YOU_ARE_FALSE),
    ("one-over", "all-three"): ("radio:nobody", TUCK_IS_FALSE),
    ("one-over", "yourself"): ("cook:dose ensign:startle surgeon:bluff radio:proof", YOU_ARE_FALSE),
    ("one-over", "left"): ("tube:leave", {}),
    ("one-over", "death"): ("radio:self,order,crawl", TUCK_IS_FALSE | {"face": 12}),
    ("one-over", "madness"): ("port:ask", {"face": 5, "sanity": 5}),
    ("nine-minutes", "ended"): ("engine:charge", {}),
    ("nine-minutes", "taken"): ("engine:lift", {}),
    ("nine-minutes", "carried"): ("link:listen wait table:halt,sew tube", {}),
    ("nine-minutes", "both"): ("link:listen wait table:halt,sew engine:charge", {}),
    ("nine-minutes", "hauled"): ("wait wait wait", UNLUCKY),
    ("nine-minutes", "left"): ("tube:leave", {}),
    ("nine-minutes", "death"): ("wait wait wait", {"health": 20}),
    ("nine-minutes", "madness"): ("wait", UNLUCKY | {"sanity": 1}),
    ("nobody-home", "kept"): (f"{THREE_DOORS} hawise:keep", {}),
    ("nobody-home", "emptied"): (f"{THREE_DOORS} hawise:empty", {}),
    ("nobody-home", "sent"): (f"{THREE_DOORS} hawise:send", {}),
    ("nobody-home", "counted"): (THREE_DOORS, UNLUCKY),
    ("nobody-home", "left"): ("gate:leave", {}),
    ("nobody-home", "death"): ("apothecary:foxglove", {"face": 13, "health": 30}),
    ("nobody-home", "madness"): (THREE_DOORS, {"face": 8}),
    ("windfalls", "tied"): ("trunk crews:tie", {}),
    ("windfalls", "cut"): ("isaude:code trunk crews:climb ribbons:cut", {}),
    ("windfalls", "own"): ("shed:smoke trunk crews:climb ribbons:climb crown:tie", {}),
    ("windfalls", "left"): ("gate:leave", {}),
    ("windfalls", "death"): ("trunk crews:climb ribbons:climb", {"face": 14, "health": 30}),
    ("windfalls", "madness"): ("isaude", UNLUCKY | {"sanity": 1}),
    ("the-word-for", "home"): (f"{CROSSING} seedbed:home,drive", {"secret": "b"}),
    ("the-word-for", "enemy"): (f"{CROSSING} seedbed:enemy,ride", {"secret": "a"}),
    ("the-word-for", "name"): (f"{CROSSING} seedbed:name,drive", {"secret": "c"}),
    ("the-word-for", "daughter"): ("second-stone:jump seedbed:daughter,drive", {}),
    ("the-word-for", "everything"): (f"{CROSSING} seedbed:everything", {}),
    ("the-word-for", "left"): ("way-out:leave", {}),
    ("the-word-for", "death"): (f"{CROSSING} seedbed:daughter,ride", {"face": 13, "health": 30}),
    ("the-word-for", "madness"): (f"{CROSSING} seedbed:everything", {"face": 8}),
    ("good-likenesses", "pack"): ("wait:open wait:open wait:heel hrolla:pack", {}),
    ("good-likenesses", "silver"): ("wait:heel wait:heel wait:open hrolla:silver", {}),
    ("good-likenesses", "melted"): ("wait:open wait:heel wait:open hrolla:melt", {}),
    ("good-likenesses", "left"): ("boat:leave", {}),
    ("good-likenesses", "death"): ("wait:open wait:open wait:open", {"face": 10}),
    ("good-likenesses", "madness"): ("wait:open wait:open wait:open", UNLUCKY | {"sanity": 1}),
}


@pytest.fixture
def begin(library):
    def begin(episode, face=20, secret=None, health=None, sanity=None, **variables):
        adventure = library.catalog.adventure(episode)
        play = Trek(adventure, [adventure.rules.builds["silver-tongued-master"]], 1, HABITS, Loaded(face))
        agent = play.game.briefing.party[0].model_copy(update={"health": health, "sanity": sanity})
        briefing = Briefing(adventure=adventure, party=(agent,), variables=variables)
        games = (AdventureGame.start(briefing, seed) for seed in range(50))
        play.game = next(game for game in games if not secret or secret in game.state.secrets.values())
        play.pick("go")
        return play

    return begin


def follow(play, route):
    for step in route.split():
        name, _, choices = step.partition(":")
        if play.ending:
            break
        if name.startswith("@"):
            play.walk(tuple(map(int, name[1:].split(","))))
        elif name == "wait":
            while not (play.ending or play.scene):
                play.send(orders.Wait())
            if not play.ending:
                play.pick(choices or HABITS[play.scene])
        else:
            play.visit(name, *filter(None, choices.split(",")))
    return play


def variables_read(script):
    conditions = [table for _, table in walk(script) if isinstance(table, StoryCondition)]
    return {name for each in conditions for name in (*each.flag, *each.no_flag, *each.at_least, *each.below)}


@pytest.mark.parametrize(("episode", "ending"), ROUTES)
def test_a_route_reaches_each_ending(begin, episode, ending):
    route, start = ROUTES[episode, ending]
    assert follow(begin(episode, **start), route).ending == ending


@pytest.mark.parametrize("episode", EPISODES)
def test_every_ending_has_a_route(library, episode):
    assert set(library.catalog.adventure(episode).script.endings) == {
        end for key, end in ROUTES if key == episode
    }


@pytest.mark.parametrize("episode", EPISODES)
def test_the_careful_computer_agent_finishes_with_every_build(library, episode):
    adventure = library.catalog.adventure(episode)
    for seed, build in enumerate(adventure.rules.builds):
        assert run(AdventureRun(briefing_for(adventure, [build]), "careful", seed)).ending


@pytest.mark.parametrize("episode", EPISODES)
def test_the_state_of_the_war_is_felt(library, episode):
    read = variables_read(library.catalog.adventure(episode).script)
    assert {"lead", "friends_near", "enemies_near"} <= read
    assert {"signal", "season"} & read


def test_the_fold_puts_back_what_was_done_and_leaves_what_was_learned(begin):
    play = follow(begin("nine-minutes"), "link:listen wait table:halt,sew")
    assert play.state.variables["halted"]
    play.dice = Loaded(1)
    follow(play, "wait")
    play.open("table")
    assert (play.scene, play.state.variables["burns"]) == ("table", 2)
    assert "halt" in play.offered


@pytest.mark.parametrize(("ribbon", "ending"), [(0, "death"), (1, None)])
def test_an_agent_who_is_tied_on_outlives_a_death(begin, ribbon, ending):
    play = begin("nobody-home", face=13, health=30, ribbon=ribbon)
    assert follow(play, "apothecary:foxglove").ending == ending


@pytest.mark.parametrize(
    ("memory", "route", "ending"),
    [
        ("sent", "nerve:address", "guns"),
        ("peaceable", "nerve:calm", "guns"),
        ("undying", "nest:wounded", "mend"),
        ("silver", "nest:silver", "mend"),
        ("spare", "mouth:spare", "beacon"),
        ("homeless", "mouth:home", "beacon"),
    ],
)
def test_a_memory_opens_an_easier_way_at_saturn(begin, memory, route, ending):
    thing, choice = route.split(":")
    stranger = begin("saturn-airlock", enemies_near=0)
    stranger.open(thing)
    assert choice not in stranger.offered
    assert follow(begin("saturn-airlock", face=10, enemies_near=0, **{memory: 1}), route).ending == ending


@pytest.mark.parametrize(
    ("memory", "meter", "change"),
    [("uncounted", "waking", -2), ("kept", "waking", -1), ("hawise", "hold", 5), ("fold", "hold", 9)],
)
def test_a_memory_buys_time_or_quiet_at_saturn(begin, memory, meter, change):
    with_it, without = (begin("saturn-airlock", **{memory: known}).state.variables[meter] for known in (1, 0))
    assert with_it - without == change


def test_whatever_the_agent_remembers_comes_back_in_another_episode_and_at_saturn(library):
    episodes = library.campaign("frontier").episodes
    read = {
        key: variables_read(library.catalog.adventure(key).script) for key in (*EPISODES, "saturn-airlock")
    }
    assert set(episodes) == set(EPISODES)
    for key, episode in episodes.items():
        assert set(episode.endings) == set(library.catalog.adventure(key).script.endings)
        elsewhere = set().union(*(read[other] for other in EPISODES if other != key))
        for ending in (each for each in episode.endings.values() if each.remember):
            assert elsewhere & set(ending.remember), ending.text
            assert read["saturn-airlock"] & set(ending.remember), ending.text
