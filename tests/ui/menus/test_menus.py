"""The screens around a battle."""

import json
import weakref
from itertools import chain

import pygame
import pytest
from screen_tour.positions import draft_of, engagement, played

from game.battle.model.apply import replayed
from game.storage.fleets import list_fleets
from game.storage.save_folder import list_saves, saves_folder
from game.ui.battle.replay import ReplayScreen
from game.ui.battle.screen import BattleScreen
from game.ui.launch import run_guarded
from game.ui.menus.fleet_builder import FleetBuilder
from game.ui.shell.dialogs import Message

pytestmark = pytest.mark.usefixtures("fixed_dice")


def test_a_tip_waits_for_the_pointer_to_move_and_goes_once_it_is_clicked(driver):
    driver.press("Quick battle")
    gui, place = driver.app.scene.gui, driver.control("1 gnarian").rect.center
    gui.mouse = place
    assert gui.explained is None
    driver.move(place)
    assert gui.explained.key == "1 gnarian"
    driver.click(place)
    assert gui.explained is None
    driver.press("Player 2 right")
    driver.app.draw()
    assert gui.explained.key == "Player 2 right"  # it now describes another opponent


def test_a_fleet_is_built_saved_printed_and_fielded(driver, home, library):
    driver.press("Fleet builder", "New fleet", "Fleet name")
    driver.type("Zoë's <b>best</b>")
    driver.press("Add", "d10", "Carrier", "Hardpoints right", "Hardpoints right", "Ship name")
    driver.type("USS <Nova>")
    driver.press("Add", "d4", "Aboard right", "Copy", "Boarding", "Add", "Remove")
    builder = driver.app.scene
    assert [(str(ship.spec), ship.aboard) for ship in builder.fleet.ships] == [
        ("d10 elite hardpoints=2 carrier", None),
        ("d4 elite", "USS <Nova>"),
        ("d4 elite boarding", "USS <Nova>"),
    ]
    assert builder.fleet.cost(builder.ruleset) == 70
    driver.press("Fill the rest", "Save", "Printable roster", "OK")
    assert 192 < builder.fleet.cost(builder.ruleset) <= 200
    assert [listed.fleet for listed in list_fleets(library)] == [builder.fleet]
    page = next((home / "rosters").iterdir()).read_text(encoding="utf-8")
    assert "USS &lt;Nova&gt;" in page
    assert "<b>best" not in page

    driver.press("Back", "Back", "Custom battle", "battle skirmish")
    driver.press("Fleet 1 right", "Start battle")
    state = driver.battle.session.battle.state
    assert [ship.name for ship in state.cargo_of(state.ship("a0001"))][:2] == [
        ship.name for ship in builder.fleet.ships[1:3]
    ]
    assert state.ship("a0001").name == "USS <Nova>"


def test_unsaved_changes_to_a_fleet_are_not_lost_by_leaving(driver, library):
    driver.press("Fleet builder", "New fleet", "Add")
    driver.post(pygame.QUIT)
    assert driver.app.running
    driver.press("Keep editing", "Back", "Save it")
    assert not isinstance(driver.app.scene, FleetBuilder)
    assert len(list_fleets(library)[0].fleet.ships) == 1


def test_a_dropped_fleet_file_is_added_or_refused_with_its_cause(driver, library, tmp_path):
    path = tmp_path / "gift.toml"
    path.write_text('name = "Gift"\nfaction = "cygnan"\nships = [{ name = "A", spec = "d7" }]')
    driver.press("Fleet builder")
    driver.post(pygame.DROPFILE, file=str(path))
    assert "gift.toml" in driver.app.scene.text
    assert "d7" in driver.app.scene.text
    driver.press("OK")
    path.write_text(path.read_text().replace("d7", "D8"))
    driver.post(pygame.DROPFILE, file=str(path))
    assert [listed.fleet.name for listed in list_fleets(library)] == ["Gift"]


def test_every_choice_in_the_set_up_reaches_the_battle(driver):
    driver.press("Custom battle", "battle skirmish", "Fair start")
    driver.press("Add a player", "Add a player", "Team 3 left", "Team 3 left", "Name 2")
    driver.type("  Zoë ")
    driver.press("Colour 1 right", "Points left", "Rounds left", "Goal right", "Goal right", "Player 4 right")
    driver.press("Ramming", "Elite defends with one die", "Start battle")
    setup = driver.battle.session.battle.setup
    assert [seat.team for seat in setup.seats] == [1, 2, 1, 4]
    assert (setup.seat(2).name, setup.seat(1).colour, setup.seat(4).computer) == ("Zoë", "#ffd84d", "cadet")
    assert (setup.points, setup.rounds, setup.table.seats) == (150, 7, 4)
    assert [goal.kind for goal in setup.victory.objectives].count("protect") == 4
    assert setup.ruleset.options.elite_defence_dice == 1
    assert not any(ship.spec.ram for ship in driver.battle.session.battle.state.ships)


def test_a_battle_that_cannot_start_is_not_offered(driver):
    driver.press("Custom battle", "Team 2 left")
    assert not driver.control("Start battle").enabled


def test_settings_and_rebound_keys_outlast_the_window(launch):
    driver = launch()
    driver.press("Settings", "Reduced motion", "Animations right", "Music", "key undo")
    driver.key("n")
    settings = launch().app.settings
    assert (settings.reduced_motion, settings.animation, settings.music_volume) == (True, "fast", 50)
    assert settings.keys == {"undo": "n", "next_ship": "z", "agent_lead": "z"}


def test_unreadable_settings_are_reported_and_left_alone(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text("fullscren = true")
    driver = launch()
    driver.press("Settings", "Reduced motion")
    assert driver.app.settings.reduced_motion
    assert "fullscreen" in driver.app.settings_problem
    assert (home / "settings.toml").read_text() == "fullscren = true"


@pytest.mark.parametrize(
    ("size", "chosen", "scale"),
    [((1280, 720), 200, 1), ((1920, 1080), 200, 1.5), ((1920, 1080), None, 1.25), ((3840, 2160), None, 2)],
)
def test_the_interface_scales_as_far_as_the_window_has_room(launch, size, chosen, scale):
    app = launch(size).app
    app.change_settings(interface_scale=chosen)
    assert app.scale == scale


def test_a_named_save_has_a_thumbnail_and_resumes(driver, library):
    session = engagement(library, "kyklos", "rowanian")
    driver.app.push(BattleScreen(driver.app, session))
    driver.press("Menu", "Save")
    driver.app.draw()
    driver.type("../Zoë: <1>")
    (save,) = list_saves()
    assert (save.path.parent, save.summary.name) == (saves_folder(), "../Zoë: <1>")
    assert len(save.summary.thumbnail_png_base64) > 1000
    driver.press("Save and go to the menu", "Saves and replays", f"Resume {save.path.name}")
    assert driver.battle.session is not session
    assert driver.battle.session.battle.state == session.battle.state


def test_a_save_from_a_newer_version_is_listed_with_why_and_left_alone(driver, library):
    path = engagement(library, "kyklos", "rowanian").save_as("future")
    path.write_text(text := json.dumps(json.loads(path.read_text()) | {"format": 99}))
    driver.press("Saves and replays")
    with pytest.raises(LookupError):
        driver.control("Resume future.json")
    assert "newer version" in list_saves()[0].problem
    assert path.read_text() == text


def test_the_window_stays_open_if_the_game_cannot_be_saved(driver, library, home):
    driver.app.push(BattleScreen(driver.app, engagement(library, "kyklos", "rowanian")))
    home.mkdir()
    (home / "saves").write_text("a file where the folder should be")
    driver.post(pygame.QUIT)
    assert driver.app.running
    assert driver.app.scene.title == "The game was not saved"
    driver.press("Quit without saving")
    assert not driver.app.running


def test_a_replay_plays_steps_and_scrubs(driver, library):
    battle = played(draft_of(library, "krybix", "rowanian"), 3).battle
    driver.app.change_settings(animation="fast")
    driver.app.push(replay := ReplayScreen(driver.app, battle))
    start = replay.position
    driver.wait(2)
    assert replay.position > start
    driver.press("Scrub")
    middle = replay.position
    assert middle == pytest.approx(len(battle.log.steps) / 2, abs=3)
    driver.key("right", "right", "left")
    assert replay.position == middle + 1
    assert replay.view.playback.state == replayed(battle.setup, chain(*battle.log.steps[: middle + 1]))
    driver.press("Play")
    while replay.is_playing:
        driver.wait(0.5)
        driver.app.draw()
    assert replay.view.playback.state == battle.state


def test_an_unexpected_error_saves_the_game_writes_a_log_and_says_where(driver, library, home, monkeypatch):
    session = engagement(library, "kyklos", "rowanian")
    driver.app.push(BattleScreen(driver.app, session))
    with monkeypatch.context() as broken:
        broken.setattr(BattleScreen, "draw", lambda *_: 1 / 0)
        broken.setattr(Message, "update", lambda self, _: self.app.stop())
        run_guarded(driver.app)
    (save,), (log,) = list_saves(), (home / "logs").iterdir()
    assert str(save.path) in driver.app.scene.text
    assert str(log) in driver.app.scene.text
    assert "ZeroDivisionError" in log.read_text()
    driver.app.running = True
    driver.press("OK", "Continue")
    assert driver.battle.session.battle.state == session.battle.state


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u200b", "Player 1"),
        ("Zoe\u0308", "Zoë"),
        ("a\x01\u200db", "ab"),
        ("<i>&amp;", "<i>&amp;"),
    ],
)
def test_whatever_is_typed_as_a_name_stays_text(driver, typed, name):
    driver.press("Quick battle", "Name 1")
    driver.type(typed)
    driver.app.draw()
    assert driver.app.scene.draft.seats[0].name == name


def test_the_builder_undoes_a_change_that_unloaded_a_carrier(driver):
    driver.press("Fleet builder", "New fleet", "Add", "d8", "Carrier", "Add", "d4", "Aboard right", "ship 0")
    loaded = driver.app.scene.fleet
    driver.press("d4")
    assert driver.app.scene.fleet.ships[1].aboard is None
    driver.press("Undo")
    assert driver.app.scene.fleet == loaded


def test_the_set_up_is_remembered_and_follows_an_edited_fleet(driver):
    driver.press("Custom battle", "Add a player", "Fleet builder", "New fleet", "Add", "Save", "Back", "Back")
    driver.press(
        "Fleet 1 left", "Back", "Fleet builder", "fleet new-fleet.toml", "Add", "Save", "Back", "Back"
    )
    driver.press("Custom battle")
    draft = driver.app.scene.draft
    assert (len(draft.seats), len(draft.seats[0].fleet.ships)) == (3, 2)


def test_a_closed_battle_is_freed_at_once(driver):
    driver.press("Quick battle", "Start battle")
    view = weakref.ref(driver.battle.view)
    driver.app.go_home()
    driver.app.advance(0)
    assert view() is None
