"""Pages, their pictures, and what must not be shown too soon or in the wrong place."""

from typing import get_args

import pygame
import pytest
from screen_tour.overlay import briefing_of, read_on

from game.adventure.autoplay import commands_for
from game.adventure.content.large_pictures import picture_files, picture_problems
from game.adventure.content.mind import Look, Power
from game.adventure.content.outcome import Outcome
from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.model import events as facts
from game.adventure.rules import checks, health, outcomes, sanity
from game.adventure.rules.game_master import Occasion
from game.storage.agents import save_agent
from game.ui.adventure import palette
from game.ui.adventure.gallery import Gallery
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.power_effects import draw_power, effect_of
from game.ui.adventure.overlay.stage import prose_column
from game.ui.adventure.pictures import look_of
from game.ui.adventure.roster.creator import newcomer
from game.ui.kit.painter import Painter
from game.ui.shell.audio import SOUNDS
from tests.adventure.rules.kit import EXCEL, PASS, A, B, play, recruit
from tests.sweeps import sweep

CELLAR = {"here": "#@...#", "cellar": "#@..g#"}
DESCENT = """
opening.goto = "stairs"
people.keeper = { name = "The keeper", fates.text = "He kept the key." }
places.cellar.arrive.text = "It is damp."
creatures.guard = { text = "It has no face.", horror = "entity", sight = 0, hearing = 0 }
fates = [{ text = "{agent.name} went home." }]
[scenes.stairs]
text = "“Down you go.”"
speaker = "keeper"
choices = [{ id = "down", check = { attribute = "strength", difficulty = 1 }, success.text = "It gives.", then.travel = "cellar" }]
"""  # noqa: E501
MAGENTA = (255, 0, 255)


def paint(path, colour=MAGENTA, size=(64, 36)):
    path.parent.mkdir(exist_ok=True)
    picture = pygame.Surface(size)
    picture.fill(colour)
    pygame.image.save(picture, path)


def shown(screen, plan, *faces):
    game = screen.controller.adventure_game
    screen.controller.playback.show(game.do(plan, *faces))


def test_a_result_a_place_and_a_creature_each_have_a_page_and_nothing_comes_early(driver, open_game):
    game = play(CELLAR, DESCENT)
    playback, pages = open_game(game).controller.playback, []
    driver.key("1")
    for _ in range(3):
        driver.settle()
        prose = [line.text for line in playback.page.lines if line.is_prose]
        pages.append(
            (playback.page.subject.kind, prose, playback.state.place_id, playback.state.mind(A).sanity)
        )
        driver.key("return")
    assert game.state.mind(A).sanity < 50
    assert pages == [
        ("scene", ["It gives."], "here", 50),
        ("place", ["It is damp."], "cellar", 50),
        ("creature", ["Guard. It has no face."], "cellar", game.state.mind(A).sanity),
    ]
    assert not playback.is_staged


@pytest.mark.parametrize(
    ("files", "wanted"),
    [
        (["scene-stairs", "person-keeper", "place-here"], "scene-stairs"),
        (["person-keeper", "place-here"], "person-keeper"),
        (["place-here"], "place-here"),
    ],
)
def test_a_scene_shows_the_first_picture_that_it_has(driver, open_game, monkeypatch, tmp_path, files, wanted):
    for name in files:
        paint(tmp_path / f"{name}.png", MAGENTA if name == wanted else (0, 255, 0))
    monkeypatch.setattr(driver.app.library.catalog, "pictures", lambda _: picture_files([tmp_path]))
    open_game(play(CELLAR, DESCENT))
    read_on(driver)
    red, green, _, _ = driver.look().get_at((380, 330))
    assert red > 240 and green < 10


def test_a_mods_picture_replaces_the_games_and_a_damaged_one_is_reported_and_left_out(tmp_path):
    paint(tmp_path / "game" / "place-a.png", (0, 255, 0))
    paint(tmp_path / "mod" / "Place-A.jpg", size=(50, 300))
    paint(tmp_path / "mod" / "place-wide.png", size=(2561, 2))
    (tmp_path / "mod" / "place-b.webp").write_bytes(b"RIFF")
    files = picture_files([tmp_path / "game", tmp_path / "absent", tmp_path / "mod"])
    gallery = Gallery(files)
    assert gallery.picture("place-a", 160).size == (160, 90)
    assert gallery.picture("place-a", 160).get_at((80, 45)).g < 10
    assert [gallery.picture(name, 160) for name in ("place-b", "place-wide", "place-c")] == [None] * 3
    assert sorted(problem.file.name for problem in picture_problems(files)) == [
        "place-b.webp",
        "place-wide.png",
    ]


def test_no_text_lies_over_a_creature_at_first_sight(driver, open_game, monkeypatch):
    screen, written = open_game(play(CELLAR, DESCENT)), {}
    driver.key("1", "space", "return", "return", "space")
    driver.settle()
    assert screen.controller.playback.page.subject.kind == "creature"
    monkeypatch.setattr(Painter, "text", lambda _, text, rect, *a, **k: written.update({text: rect}))
    driver.app.draw()
    assert prose_column(screen.gui.paint.bounds).contains(written["It has no face."])
    assert [text for text, rect in written.items() if rect.colliderect(0, 0, 768, 610)] == []


@pytest.mark.parametrize(
    ("setting", "stings", "moves"),
    [(None, 1, True), ("gentle_horror", 0, True), ("reduced_motion", 1, False)],
)
def test_the_sting_and_the_drift_obey_the_settings(driver, open_game, monkeypatch, setting, stings, moves):
    played = []
    monkeypatch.setattr(driver.app.audio, "play", played.append)
    driver.app.change_settings(**({setting: True} if setting else {}))
    screen = open_game(play(party=[recruit("Ada"), recruit("Bo")]))
    shown(screen, lambda gm: health.lose_health(gm, B, 99, "A fall"))
    driver.settle()
    assert (screen.controller.playback.page.subject.agent, screen.story.is_open) == (B, True)
    assert (played.count("sting"), screen.is_moving) == (stings, moves)
    driver.wait(13)
    assert not screen.is_moving


def test_the_arithmetic_waits_for_the_pointer_or_the_focus(driver, open_game, drawn):
    open_game(
        play(toml='opening.goto = "s"\nscenes.s.choices = [{ id = "lift", check.attribute = "strength" }]')
    )
    assert "Likely · Strength" in drawn("text")
    assert "25%" not in drawn("text")
    driver.move(driver.control("choice lift").rect.center)
    assert drawn("text").count("25%") == 2
    driver.move((5, 5))
    driver.key("down")
    assert drawn("text").count("25%") == 2


def test_nothing_that_a_roll_wins_is_shown_until_its_dice_have_settled(driver, open_game, drawn):
    script = """
    opening.goto = "s"
    scenes.s.choices = [{ id = "lift", check = { attribute = "strength", difficulty = 1 }, success.give = "rope" }]
    """  # noqa: E501
    open_game(play(toml=script))
    driver.key("1")
    driver.wait(0.2)
    assert not [text for text in drawn("text") if "Rope" in text or "Extraordinary" in text]
    driver.settle()
    assert len([text for text in drawn("text") if "Rope" in text or "Extraordinary" in text]) == 2


def test_an_objection_is_shown_on_its_choice(open_game, drawn):
    script = 'opening.goto = "s"\nscenes.s.choices = [{ id = "burn", objects.text = "No." }]'
    open_game(play(toml=script, party=[recruit("Ada"), recruit("Bo")]))
    assert "Bo objects: “No.”" in drawn("text")


def test_powers_keep_their_numbers_as_others_come_go_and_lose_their_targets(driver, open_game):
    script = """
    powers.early = { cost = 1, effect = "veil", when.no_flag = "later" }
    powers.late = { cost = 1, effect = "veil", when.flag = "later" }
    powers.key = { cost = 1, effect = "unlock" }
    powers.always = { cost = 2, effect = "veil" }
    """

    def numbers(screen):
        driver.key("q")
        found = {option.label: option.number for option in screen.board.menu.options}
        driver.key("escape")
        return found

    game = play(toml=script)
    screen = open_game(game)
    before = numbers(screen)
    assert [before[name] for name in ("Early", "Key", "Always")] == [1, 2, 3]
    shown(screen, lambda gm: outcomes.happen(gm, Outcome(set=("later",)), Occasion(A)))
    driver.settle()
    after = numbers(screen)
    assert after == {name: number for name, number in before.items() if name != "Early"} | {
        "Late": len(before) + 1
    }
    assert numbers(open_game(AdventureGame(game.briefing, game.seed, game.log.steps))) == after
    driver.key("q", "3")
    assert driver.adventure.controller.state.mind(A).sanity == 48


def test_choices_keep_their_numbers_while_a_scene_stays_open(driver, open_game):
    script = """
    opening.goto = "s"
    scenes.s.choices = [{ id = "ask", once = true, stay = true }, { id = "jump", harm = 30 }]
    """
    screen = open_game(play(toml=script))
    driver.key("1")
    driver.settle()
    assert [(option.number, option.label) for option in screen.story.options()] == [(2, "Jump"), (3, "Leave")]


def test_each_damage_number_is_on_the_figure_that_took_it(driver, open_game, monkeypatch):
    game, written = play(".\n@\n.", party=[recruit(name) for name in ("Ada", "Bo", "Cy")]), []
    screen = open_game(game)
    shown(
        screen,
        lambda gm: [health.lose_health(gm, key, n, "Glass") for n, key in enumerate(gm.state.party, 1)],
    )
    monkeypatch.setattr(Painter, "text", lambda _, text, rect, *a, **k: written.append((text, rect.center)))
    for _ in range(12):
        driver.wait(0.1)
        driver.app.draw()
    view = screen.board.view
    on_map = {(text, view.tile_at(at)) for text, at in written if text.startswith("−") and at[1] < 560}
    assert on_map == {(f"−{n}", game.state.tile(key)) for n, key in enumerate(game.state.party, 1)}


@pytest.mark.parametrize("faces", [PASS, EXCEL])
def test_nothing_that_is_good_for_an_enemy_is_green(faces):
    game = play("#@..g#", "creatures.guard = { sight = 0, hearing = 0 }")
    guard = game.key("guard")
    game.do(lambda gm: health.lose_health(gm, guard, 5, "A cut"))
    game.do(
        lambda gm: (
            checks.passes(gm, guard, gm.state.rules.exploring.hunch, "Listen"),
            health.restore(gm, guard, 3, "It knits"),
        ),
        *faces,
    )
    lines = AdventureEventPlayer(game, str).log.passage
    colours = {colour for line in lines for colour in (line.colour, *(die.colour for die in line.dice))}
    assert len(lines) == 2
    assert not colours & {palette.GOOD, palette.BRASS}


def test_a_burden_is_announced_once_for_all_who_get_it_and_not_when_it_is_renewed():
    game = play(party=[recruit("Ada"), recruit("Bo")])
    game.do(lambda gm: [sanity.afflict(gm, key, "nerves") for key in (A, B)])
    game.do(
        lambda gm: (
            gm.change_body(A, afflictions={"nerves": 10**6}),
            gm.tell("Ada: Nerves. As old saves have it."),
        )
    )
    (line,) = [line.text for line in AdventureEventPlayer(game, str).log.lines if "Nerves" in line.text]
    assert line.startswith("Ada, Bo: Nerves.")


def test_an_old_save_says_that_an_agent_who_has_died_since_will_not_count(driver, open_game, drawn):
    record = newcomer(driver.app.library.catalog.rulebook())
    save_agent(record.model_copy(update={"status": "dead"}))
    open_game(play(party=[recruit().model_copy(update={"id": record.id}), recruit("Bo")]))
    assert "is dead in the roster" in driver.app.toast_text
    assert "This save will not count in full" in drawn("text")


def test_the_ending_tells_each_fate_in_turn(driver, open_game, drawn):
    game = play(CELLAR, DESCENT, party=[recruit("Ada"), recruit("Bo")])
    game.do(lambda gm: outcomes.finish(gm, "win"))
    open_game(game)
    for words in ("win", "Ada went home.", "Bo", "He kept the key."):
        assert words in drawn("text")
        driver.key("return")
    assert driver.app.scene.gui.focus == "Done"


def test_agents_with_one_face_are_drawn_apart():
    state = play(party=[recruit("Ada"), recruit("Bo")]).state
    assert look_of(state, A).coat != look_of(state, B).coat


def test_each_look_of_a_power_has_its_own_picture_and_sound():
    pictures, sounds = set(), set()
    for look in get_args(Look):
        surface, power = (
            pygame.Surface((120, 120)),
            Power(name="P", text="P", cost=1, look=look, colour="#ffffff"),
        )
        draw_power(surface, power, (pygame.Vector2(50, 60), pygame.Vector2(70, 60)), 10, 0.6, is_still=False)
        pictures.add(pygame.image.tobytes(surface, "RGB"))
        sounds.add(effect_of(power).sound)
    assert len(pictures - {bytes(120 * 120 * 3)}) == len(sounds & set(SOUNDS)) == len(get_args(Look))


@pytest.mark.parametrize("name", sweep(["initiation", "simulation", "true-ordiman"], ["initiation"]))
def test_through_a_whole_run_no_prose_is_passed_over_and_every_scene_is_offered(library, name):
    game = AdventureGame.start(briefing_of(library, name, 2), 3)
    playback, read, told = AdventureEventPlayer(game, str), set(), set()

    def read_every_page():
        while True:
            playback.skip()
            lines = playback.page.lines if playback.is_staged else playback.log.recent(playback.state)
            read.update(line.text for line in lines)
            if not playback.is_reading:
                break
            playback.turn_page()
        assert not playback.is_held

    read_every_page()
    for command in commands_for(game, "careful"):
        if isinstance(command, orders.Choose):
            assert (playback.is_staged, playback.page.subject.scene) == (True, game.state.scene.scene)
        step = game.send(command)
        told |= {each.text for each in step if isinstance(each, facts.Told) and each.voice == "story"}
        playback.show(step)
        read_every_page()
    assert len(told) > 10
    assert told - read == set()
