"""The pieces of an operation, on screen."""

import pytest

from game.adventure.model import commands as orders
from game.adventure.rules import board, covers, drones
from game.session.session import Session
from game.ui.adventure.overlay.evidence.screen import EvidenceBoard
from game.ui.adventure.overlay.teams import team_menu
from tests.adventure.rules.kit import A, B, C, happening, play, recruit
from tests.ui.adventure.driving import Player
from tests.ui.adventure.operation import SCRIPT, operation
from tests.ui.test_every_screen import check_layout, check_layout_at_every_scale, fumble_about

both_ways = pytest.mark.parametrize("by_keys", [False, True])


@pytest.fixture
def begin(open_game):
    def begin(*plans, **more):
        game = operation(**more)
        for plan in plans:
            game.carry_out(plan)
        return open_game(game)

    return begin


def happen(driver, **outcome):
    controller = driver.adventure.controller
    controller.playback.show(controller.adventure_game.carry_out(happening(**outcome)))
    driver.settle()


def centre(driver, key):
    return driver.control(key).rect.center


@both_ways
def test_a_player_ties_threads_marks_and_accuses(driver, begin, by_keys):
    state, player = begin(happening(clue=["ash", "files"])).controller.state, Player(driver, by_keys=by_keys)
    player.button("v", "Board")
    player.press("clue ash", "tie hale", "tie hale", "tie orr")
    assert (board.pinned_to(state, "orr"), board.pinned_to(state, "hale")) == (["ash"], [])
    driver.key("escape") if by_keys else None
    player.press("person hale", "Cleared")
    assert board.opinion_of(state, "hale") == "cleared"
    player.press("person orr", "Accuse", "Not yet")
    assert not state.outcome
    player.press("Accuse", "Accuse")
    assert state.outcome.won


def test_a_thread_is_dragged_or_tied_by_number_and_a_mere_click_ties_none(driver, begin):
    state = begin(happening(clue=["ash", "files"])).controller.state
    driver.key("v")
    driver.press("clue ash", "person hale")
    driver.drag(centre(driver, "clue ash"), centre(driver, "person culprit"))
    assert board.pinned_to(state, "hale") == []
    driver.drag(centre(driver, "clue files"), centre(driver, "person hale"))
    driver.key("2")
    assert board.pinned_to(state, "hale") == board.pinned_to(state, "orr") == ["files"]


def test_the_board_shows_only_what_was_found_and_rules_nobody_out(driver, begin, drawn):
    begin(happening(clue="files"))
    driver.key("v")
    before = drawn("text")
    assert "Smokes" in before
    assert "Vault key" not in before
    driver.key("v")
    happen(driver, clue="ash")
    driver.key("v")
    # Hale is now ruled out, and all that shows is one more slip and one more fact.
    after = drawn("text")
    assert set(after) - set(before) == {"The ashtray", "Smokes (The ashtray)."}
    assert board.opinion_of(driver.adventure.controller.state, "hale") is None


def test_the_board_leaves_a_scene_as_it_was(driver, begin):
    screen = begin(happening(clue="ash"), happening(goto="desk"))
    page = screen.controller.playback.page
    driver.press("Board", "clue ash", "tie orr", "Close")
    assert screen.controller.playback.page is page
    assert [line.text for line in page.lines] == ["A desk."]
    assert board.pinned_to(screen.controller.playback.state, "orr") == ["ash"]


def test_the_fullest_board_fits(driver, begin):
    more = "".join(
        f'suspects.s{n} = {{ name = "The Under-Secretary for Number {n}" }}\n' for n in range(6)
    ) + "".join(f'traits.t{n} = {{ name = "Trait {n}", has = "is", lacks = "is not" }}\n' for n in range(10))
    clues = "".join(
        f'c{n} = {{ title = "Clue {n}", text = "{"Word. " * 150}", shows = {{ traits = "t{n % 10}" }} }}\n'
        for n in range(40)
    )
    script = SCRIPT.replace("[clues]\n", f"{more}[clues]\n{clues}")
    begin(happening(clue=[f"c{n}" for n in range(40)]), script=script)
    driver.press("Board", "clue c39", "tie s5")
    check_layout_at_every_scale(driver, is_long=False)
    assert isinstance(driver.app.scene, EvidenceBoard)
    fumble_about(driver, "board", seed=1, count=20)


def test_the_clock_the_deadline_and_a_meters_stage(driver, begin, drawn):
    screen = begin(happening(goto="desk"))
    assert {"22:00", "MONDAY", "THE DAY SHIFT", "in 8 h 00 min", "Quiet"} <= set(drawn("text"))
    assert "Alarm +3 (Wary)" in screen.story.options()[0].hints
    driver.press("choice rifle")
    driver.settle()
    assert "At 3, Wary (now): Doors are watched." in driver.control("meter alarm").tip
    told = [line.text for line in screen.controller.playback.log.lines]
    assert "Alarm: 3, Wary. Doors are watched." in told
    assert not [text for text in (*told, *drawn("text")) if text.lower().startswith(("hidden", "lead"))]


def test_a_cover_is_shown_until_it_is_blown(driver, begin, drawn):
    begin(lambda gm: covers.wear(gm, "cleaner", A))
    assert "Night cleaner" in drawn("text")
    assert "BLOWN" not in drawn("text")
    assert "−1 to Persuasion rolls" in driver.control(A).tip
    happen(driver, blow_cover=True)
    assert {"Night cleaner", "BLOWN"} <= set(drawn("text"))


def test_a_scene_that_comes_to_each_agent_shows_each_in_turn(driver, begin):
    papers = """papers = { text = "{agent.first}?", by = "focus", portrays = "focus", leave = false, \
    choices = [{ id = "mop", wear = "cleaner" }] }"""
    playback = begin(script=SCRIPT + papers).controller.playback
    happen(driver, goto_each="papers")
    for agent, name in ((A, "Ada"), (B, "Bo"), (C, "Cy")):
        assert playback.page.subject.agent == agent
        assert [line.text for line in (*playback.page.earlier, *playback.page.lines) if line.is_prose] == [
            f"{name}?"
        ]
        driver.key("1")
        driver.settle()


@both_ways
def test_the_team_parts_switches_and_joins(driver, begin, by_keys):
    state, player = begin().controller.state, Player(driver, by_keys=by_keys)
    player.button("p", "Team")
    player.pick_from_menu("Cy waits")
    player.read_on()
    assert state.party == [A, B]
    player.button("k", f"group {C}")
    player.read_on()
    assert state.party == [C]
    player.press(B)
    player.read_on()
    assert state.party == [A, B]
    player.button("p", "Team")
    player.pick_from_menu("Join Cy")
    assert (state.party, state.groups) == ([A, B, C], ())


def test_the_team_menu_says_what_story_gear_would_be_left_behind(open_game):
    toml = 'parting = {}\ngear.pass.story = true\nopening.give = "pass"'
    screen = open_game(play(toml=toml, party=[recruit("Ada"), recruit("Bo")]))
    assert [each.hints for each in team_menu(screen.controller).options] == [["Stays too: Pass"], []]


def test_four_groups_in_two_worlds_fit_and_take_turns(driver, begin, drawn):
    screen = begin(happening(clue="ash", projection=30), names=("Ada", "Bo", "Cy", "Di"))
    state = screen.controller.state
    for agent in state.party[:0:-1]:
        screen.controller.order(orders.Part(agents=(agent,)))
    happen(driver, travel="dream")
    Player(driver, by_keys=True).read_on()
    assert state.place.layer
    leaders = []
    for _ in range(4):
        driver.key("k")
        driver.settle()
        check_layout(driver)
        assert {"Dream", "Hall"} <= set(drawn("text"))
        leaders.append(state.leader)
    assert leaders == [*state.everyone[1:], A]


@both_ways
def test_a_drone_flies_over_what_would_stop_a_walker_and_lands(driver, begin, drawn, by_keys):
    state, player = begin(happening(launch="wasp")).controller.state, Player(driver, by_keys=by_keys)
    assert "10 steps left" in drawn("text")
    check_layout(driver)
    for x in (2, 3):
        player.give(orders.Step(to=(x, 1)))
        driver.wait(0.2)
    assert state.tile(state.leader) == (3, 1)
    player.button("e", "Hover")
    driver.settle()
    assert "7 steps left" in drawn("text")
    player.button("r", "Land")
    driver.settle()
    assert (state.flying, state.tile(A)) == (None, (1, 1))
    assert drones.spotted_rounds(state)
    assert "LIVE" not in drawn("text")


@pytest.mark.parametrize("kind", ['by = "road"', 'by = "foot"\nhunting = true'])
def test_a_chase_keeps_to_the_leg_that_is_being_read(driver, begin, drawn, kind):
    screen = begin(script=SCRIPT.replace('by = "road"', kind))
    happen(driver, chase="getaway")
    assert {"LEG 1 OF 2", "Lead 3 of 8"} <= set(drawn("text"))
    assert screen.story.options()[0].hints == ["Lead +2"]
    check_layout(driver)
    assert screen.is_moving
    driver.key("1")
    driver.settle()
    assert {"LEG 1 OF 2", "Lead 4 of 8"} <= set(drawn("text"))
    driver.key("return")
    driver.settle()
    assert "LEG 2 OF 2" in drawn("text")
    driver.app.change_settings(reduced_motion=True)
    driver.wait(2)
    assert not screen.is_moving
    driver.key("1")
    Player(driver, by_keys=True).read_on()
    assert screen.chase.chase is None


def test_a_scar_has_a_page_with_what_it_was_born_of(driver, begin):
    playback = begin().controller.playback
    happen(driver, scar="mirrors", born_of="Looked into the tank.")
    page, scar = playback.page, playback.state.adventure.burdens["mirrors"]
    assert (page.subject.kind, page.subject.title, page.subject.agent) == ("scar", scar.name, A)
    (line,) = page.lines
    assert "Looked into the tank." in line.text
    assert playback.is_reading


def test_a_loss_that_is_made_good_at_once_is_not_told(driver, begin):
    log = begin(happening(strain=5)).controller.playback.log
    before = [*log.lines]
    happen(driver, strain=2, then=[{"calm": 2}])
    assert [*log.lines] == before


def test_a_reloaded_save_opens_at_the_pages_that_were_unread(driver, begin):
    session = begin().session
    happen(driver, scar=["mirrors", "hymn"])
    title = driver.adventure.controller.playback.page.subject.title
    driver.app.open.game(Session.load(session.save_as("Unread")))
    driver.settle()
    playback = driver.adventure.controller.playback
    assert (playback.page.subject.title, playback.is_held) == (title, True)
