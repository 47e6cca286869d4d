import shutil

import pytest

from game.adventure.content.sheet import Recruit
from game.adventure.model.commands import Choose
from game.battle.ai.player import finished
from game.battle.model import events as ev
from game.battle.model.commands import Emerge, End, RefereeMove
from game.battle.rules import legality
from game.core.errors import ContentError, RefusalError
from game.session import episode_handoff
from game.session.auto_episode import play_episode
from game.session.build_setup import scenario_setup, stock_fleet
from game.session.computer_seats import ComputerSeats
from game.session.session import Session
from game.simulation.match import fight
from game.simulation.matchup import Terms
from tests.session.hulk import ENTER, EPISODE, SCENARIO, alongside, salvage


@pytest.fixture(scope="module")
def setup(tmp_path_factory):
    """The mod is gone before any test plays it."""
    folder = tmp_path_factory.mktemp("mod")
    made = salvage(folder)
    shutil.rmtree(folder)
    return made


def party_for(session):
    return [
        Recruit(id="one", sheet=episode_handoff.episode_of(session.battle).rules.builds["field-operative"])
    ]


STEPS = (
    lambda session: session.send(ENTER),
    lambda session: session.open_episode(party_for(session)),
    lambda session: session.send_to_party(Choose(choice="force")),
    lambda session: session.send_to_party(Choose(choice="take")),
    lambda session: session.close_adventure(),
)


def after(setup, count, seed=1):
    session = Session([alongside(setup, seed)])
    for step in STEPS[:count]:
        step(session)
    return session


def test_a_mods_episode_reads_the_battle_and_changes_it(setup):
    session = after(setup, 2)
    given = {"round": 1, "hull": session.battle.state.ship("a0001").hull, "enemies_near": 0, "lead": 0}
    assert given.items() <= session.adventure_game.state.variables.items()
    for step in STEPS[2:]:
        step(session)
    ended, scored = session.battle.log.steps[-1]
    assert (ended.ending, ended.agent, ended.text) == ("loot", "Marek Halloran", "The hold is full.")
    assert (scored.points, session.battle.state.progress.scores[1]) == (40, 40)
    assert session.adventure_game is None
    assert legality.is_legal(session.battle.state, End())


def test_saving_and_loading_at_every_point_changes_nothing(setup):
    straight, reloaded = after(setup, 0), after(setup, 0)
    for step in STEPS:
        reloaded = Session.load(reloaded.save_as("Here"))
        step(straight)
        step(reloaded)
        assert [(game.seed, game.log.steps) for game in reloaded.games] == [
            (game.seed, game.log.steps) for game in straight.games
        ]
    assert Session.load(reloaded.save_as("Done")).battle.state == straight.battle.state


def test_each_visit_of_each_battle_has_its_own_seed(setup):
    first, other = after(setup, 1), after(setup, 1, seed=2)
    seeds = {episode_handoff.episode_seed(first.battle), episode_handoff.episode_seed(other.battle)}
    for command in (Emerge(), End(), RefereeMove(ship="b0001", to=(25, 2))):
        first.send(command)
    first.send(ENTER.model_copy(update={"ship": "b0001"}))
    assert len(seeds | {episode_handoff.episode_seed(first.battle)}) == 3


@pytest.mark.parametrize("steps", [0, 1], ids=["before attaching", "while the battle waits"])
def test_an_adventure_from_the_menu_leaves_the_battle_alone_even_if_it_is_the_same_one(setup, steps):
    waiting, session = after(setup, 1), after(setup, steps)
    before = list(session.battle.log.steps)
    session.open_adventure(episode_handoff.briefing_for(waiting.battle, party_for(waiting)))
    for step in STEPS[2:]:
        step(session)
    assert session.battle.log.steps == before


def test_an_episode_opens_only_once_and_closes_only_at_its_end(setup):
    session = after(setup, 2)
    party = party_for(session)
    for attempt in (
        lambda: after(setup, 0).open_episode(party),
        lambda: session.open_episode(party),
        lambda: session.send(Emerge(ending="loot")),
        session.close_adventure,
    ):
        with pytest.raises(RefusalError):
            attempt()


def test_a_computer_seat_plays_its_episode_in_slices(setup):
    session = after(setup.with_computer(1, "captain"), 1)
    computer_seats, slices = ComputerSeats(session), 1
    while not (command := computer_seats.think(0)):
        slices += 1
    assert slices > 2
    assert command == finished(play_episode(session.battle))
    assert isinstance(session.send(command)[1], ev.Scored)


def test_a_computer_agent_who_finds_no_ending_lets_the_battle_go_on(tmp_path):
    endless = EPISODE.replace('ending = "loot"', 'set = "rich"').replace(
        "[endings]", '[triggers.never]\nwhen = { at_least = { lead = 999 } }\nending = "loot"\n[endings]'
    )
    session = after(salvage(tmp_path, episode=endless), 1)
    (ended,) = session.send(finished(play_episode(session.battle)))
    assert (ended.ending, session.battle.state.progress.visit) == (None, None)


def test_an_ending_that_the_link_leaves_out_does_nothing(setup):
    (ended,) = after(setup, 1).send(Emerge(ending="madness"))
    assert ended.text == "Lost."


def test_a_link_may_be_typed_in_any_letter_case(setup, tmp_path):
    shouted = SCENARIO.replace('"hold"', '" Hold"').replace(".loot", ".LOOT").replace('"score"', '"Score"')
    assert salvage(tmp_path, shouted).links == setup.links


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Hulk"', '"Hulc"', "no terrain called `Hulc`; did you mean `Hulk`"),
        ('"Hulk"', '"Dust"', "only solid terrain"),
        ('"hold"', '"hole"', "unknown adventure `hole`; did you mean `hold`"),
        (".loot", ".lot", "unknown ending `lot`; did you mean `loot`"),
        ("[[links]]", '[[links]]\nstructure = "Hulk"\nepisode = "hold"\n[[links]]', "more than one link"),
        ('"score"', '"explode"', "explode"),
        ('"score", points = 40', '"damage", ships = "attached", within = 3', "cannot go with `within`"),
        ("[[links]]", "[[links]]\nvisits = 0", "visits"),
    ],
)
def test_a_bad_link_names_its_file_and_the_cause(tmp_path, old, new, cause):
    with pytest.raises(ContentError, match=rf"salvage\.toml.*{cause}"):
        salvage(tmp_path, SCENARIO.replace(old, new))


def test_saturn_answers_every_ending_and_every_faction_can_go_in(library):
    scenario = library.scenario("saturn")
    setup, (link,) = scenario_setup(library, scenario), scenario.links
    assert link.endings.keys() == library.catalog.adventure(link.episode).script.endings.keys()
    for faction in library.factions.values():
        fleet = stock_fleet(library, faction, setup.ruleset, scenario.points)
        assert sum(ship.spec.die >= link.smallest_die for ship in fleet.ships) >= 2, faction.id


def test_simulated_captains_go_into_saturns_airlock_and_finish_the_battle(library):
    terms = Terms(library, library.scenario("saturn"), points=120)
    battle = fight(terms.matchup(terms.entries()).match(0, seed=1))
    endings = [event.ending for event in battle.log if isinstance(event, ev.EpisodeEnded)]
    assert battle.outcome
    assert endings
    assert None not in endings
