"""The screens around a battle."""

import json
import weakref
from itertools import chain

import pygame
import pytest
from tour.positions import clash, draft_of, played

from game.battle.apply import replayed
from game.storage.fleets import list_fleets
from game.storage.shelf import list_saves, saves_folder
from game.ui.battle.screen import BattleScreen
from game.ui.dialogs import Message
from game.ui.launch import run_guarded
from game.ui.menus.builder import FleetBuilder
from game.ui.replay import ReplayScreen

pytestmark = pytest.mark.usefixtures("fixed_dice")


def test_a_quick_battle_is_two_clicks_away(hands):
    hands.press("Quick battle", "Start battle")
    setup = hands.battle.session.battle.setup
    assert (setup.points, setup.rounds, len(setup.table.zones)) == (200, 8, 3)
    assert [seat.computer for seat in setup.seats] == [None, "captain"]


def test_a_tip_waits_for_the_pointer_to_move_and_goes_once_it_is_clicked(hands):
    hands.press("Quick battle")
    gui, place = hands.app.scene.gui, hands.control("1 gnarian").rect.center
    gui.mouse = place
    assert gui.explained is None
    hands.move(place)
    assert gui.explained.key == "1 gnarian"
    hands.click(place)
    assert gui.explained is None
    hands.press("Player 2 right")
    hands.app.draw()
    assert gui.explained.key == "Player 2 right"  # it now describes another opponent


def test_a_fleet_is_built_saved_printed_and_fielded(hands, home, library):
    hands.press("Fleet builder", "New fleet", "Fleet name")
    hands.type("Zoë's <b>best</b>")
    hands.press("Add", "d10", "Carrier", "Hardpoints right", "Hardpoints right", "Ship name")
    hands.type("USS <Nova>")
    hands.press("Add", "d4", "Aboard right", "Copy", "Boarding", "Add", "Remove")
    builder = hands.app.scene
    assert [(str(ship.spec), ship.aboard) for ship in builder.fleet.ships] == [
        ("d10 elite hardpoints=2 carrier", None),
        ("d4 elite", "USS <Nova>"),
        ("d4 elite boarding", "USS <Nova>"),
    ]
    assert builder.fleet.cost(builder.ruleset) == 70
    hands.press("Fill the rest", "Save", "Printable roster", "OK")
    assert 192 < builder.fleet.cost(builder.ruleset) <= 200
    assert [shelved.fleet for shelved in list_fleets(library)] == [builder.fleet]
    page = next((home / "rosters").iterdir()).read_text(encoding="utf-8")
    assert "USS &lt;Nova&gt;" in page
    assert "<b>best" not in page

    hands.press("Back", "Back", "Custom battle")
    hands.press("Fleet 1 right", "Start battle")
    state = hands.battle.session.battle.state
    assert [ship.name for ship in state.cargo_of(state.ship("a0001"))][:2] == [
        ship.name for ship in builder.fleet.ships[1:3]
    ]
    assert state.ship("a0001").name == "USS <Nova>"


def test_unsaved_changes_to_a_fleet_are_not_lost_by_leaving(hands, library):
    hands.press("Fleet builder", "New fleet", "Add")
    hands.post(pygame.QUIT)
    assert hands.app.running
    hands.press("Keep editing", "Back", "Save it")
    assert not isinstance(hands.app.scene, FleetBuilder)
    assert len(list_fleets(library)[0].fleet.ships) == 1


def test_a_dropped_fleet_file_is_added_or_refused_with_its_cause(hands, library, tmp_path):
    path = tmp_path / "gift.toml"
    path.write_text('name = "Gift"\nfaction = "cygnan"\nships = [{ name = "A", spec = "d7" }]')
    hands.press("Fleet builder")
    hands.post(pygame.DROPFILE, file=str(path))
    assert "gift.toml" in hands.app.scene.text
    assert "d7" in hands.app.scene.text
    hands.press("OK")
    path.write_text(path.read_text().replace("d7", "D8"))
    hands.post(pygame.DROPFILE, file=str(path))
    assert [shelved.fleet.name for shelved in list_fleets(library)] == ["Gift"]


def test_every_choice_in_the_set_up_reaches_the_battle(hands):
    hands.press("Custom battle", "Add a player", "Add a player", "Team 3 left", "Team 3 left", "Name 2")
    hands.type("  Zoë ")
    hands.press("Colour 1 right", "Points left", "Rounds left", "Goal right", "Goal right", "Player 4 right")
    hands.press("Ramming", "Elite defends with one die", "Start battle")
    setup = hands.battle.session.battle.setup
    assert [seat.team for seat in setup.seats] == [1, 2, 1, 4]
    assert (setup.seat(2).name, setup.seat(1).colour, setup.seat(4).computer) == ("Zoë", "#ffd84d", "cadet")
    assert (setup.points, setup.rounds, setup.table.seats) == (150, 7, 4)
    assert [goal.kind for goal in setup.victory.objectives].count("protect") == 4
    assert setup.ruleset.options.elite_defence_dice == 1
    assert not any(ship.spec.ram for ship in hands.battle.session.battle.state.ships)


def test_a_battle_that_cannot_start_is_not_offered(hands):
    hands.press("Custom battle", "Team 2 left")
    assert not hands.control("Start battle").enabled


def test_settings_and_rebound_keys_outlast_the_window(launch):
    hands = launch()
    hands.press("Settings", "Reduced motion", "Animations right", "Music", "key undo")
    hands.key("n")
    settings = launch().app.settings
    assert (settings.reduced_motion, settings.animation, settings.music_volume) == (True, "fast", 50)
    assert settings.keys == {"undo": "n", "next_ship": "z", "agent_lead": "z"}


def test_unreadable_settings_are_reported_and_left_alone(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text("fullscren = true")
    hands = launch()
    hands.press("Settings", "Reduced motion")
    assert hands.app.settings.reduced_motion
    assert "fullscreen" in hands.app.settings_problem
    assert (home / "settings.toml").read_text() == "fullscren = true"


@pytest.mark.parametrize(
    ("size", "chosen", "scale"),
    [((1280, 720), 200, 1), ((1920, 1080), 200, 1.5), ((1920, 1080), None, 1.25), ((3840, 2160), None, 2)],
)
def test_the_interface_scales_as_far_as_the_window_has_room(launch, size, chosen, scale):
    app = launch(size).app
    app.change_settings(interface_scale=chosen)
    assert app.scale == scale


def test_a_named_save_has_a_thumbnail_and_resumes(hands, library):
    session = clash(library, "kyklos", "rowanian")
    hands.app.push(BattleScreen(hands.app, session))
    hands.press("Menu", "Save")
    hands.app.draw()
    hands.type("../Zoë: <1>")
    (save,) = list_saves()
    assert (save.path.parent, save.summary.name) == (saves_folder(), "../Zoë: <1>")
    assert len(save.summary.thumbnail_png_base64) > 1000
    hands.press("Save and go to the menu", "Saves and replays", f"Resume {save.path.name}")
    assert hands.battle.session is not session
    assert hands.battle.session.battle.state == session.battle.state


def test_a_save_from_a_newer_version_is_listed_with_why_and_left_alone(hands, library):
    path = clash(library, "kyklos", "rowanian").save_as("future")
    path.write_text(text := json.dumps(json.loads(path.read_text()) | {"format": 99}))
    hands.press("Saves and replays")
    with pytest.raises(LookupError):
        hands.control("Resume future.json")
    assert "newer version" in list_saves()[0].problem
    assert path.read_text() == text


def test_the_window_stays_open_if_the_game_cannot_be_saved(hands, library, home):
    hands.app.push(BattleScreen(hands.app, clash(library, "kyklos", "rowanian")))
    home.mkdir()
    (home / "saves").write_text("a file where the folder should be")
    hands.post(pygame.QUIT)
    assert hands.app.running
    assert hands.app.scene.title == "The game was not saved"
    hands.press("Quit without saving")
    assert not hands.app.running


def test_a_replay_plays_steps_and_scrubs(hands, library):
    battle = played(draft_of(library, "krybix", "rowanian"), 3).battle
    hands.app.change_settings(animation="fast")
    hands.app.push(replay := ReplayScreen(hands.app, battle))
    start = replay.position
    hands.wait(2)
    assert replay.position > start
    hands.press("Scrub")
    middle = replay.position
    assert middle == pytest.approx(len(battle.log.steps) / 2, abs=3)
    hands.key("right", "right", "left")
    assert replay.position == middle + 1
    assert replay.view.stage.state == replayed(battle.setup, chain(*battle.log.steps[: middle + 1]))
    hands.press("Play")
    while replay.is_playing:
        hands.wait(0.5)
        hands.app.draw()
    assert replay.view.stage.state == battle.state


def test_an_unexpected_error_saves_the_game_writes_a_log_and_says_where(hands, library, home, monkeypatch):
    session = clash(library, "kyklos", "rowanian")
    hands.app.push(BattleScreen(hands.app, session))
    with monkeypatch.context() as broken:
        broken.setattr(BattleScreen, "draw", lambda *_: 1 / 0)
        broken.setattr(Message, "update", lambda self, _: self.app.stop())
        run_guarded(hands.app)
    (save,), (log,) = list_saves(), (home / "logs").iterdir()
    assert str(save.path) in hands.app.scene.text
    assert str(log) in hands.app.scene.text
    assert "ZeroDivisionError" in log.read_text()
    hands.app.running = True
    hands.press("OK", "Continue")
    assert hands.battle.session.battle.state == session.battle.state


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u200b", "Player 1"),
        ("Zoe\u0308", "Zoë"),
        ("a\x01\u200db", "ab"),
        ("<i>&amp;", "<i>&amp;"),
    ],
)
def test_whatever_is_typed_as_a_name_stays_text(hands, typed, name):
    hands.press("Quick battle", "Name 1")
    hands.type(typed)
    hands.app.draw()
    assert hands.app.scene.draft.seats[0].name == name


def test_the_builder_undoes_a_change_that_unloaded_a_carrier(hands):
    hands.press("Fleet builder", "New fleet", "Add", "d8", "Carrier", "Add", "d4", "Aboard right", "ship 0")
    loaded = hands.app.scene.fleet
    hands.press("d4")
    assert hands.app.scene.fleet.ships[1].aboard is None
    hands.press("Undo")
    assert hands.app.scene.fleet == loaded


def test_the_set_up_is_remembered_and_follows_an_edited_fleet(hands):
    hands.press("Custom battle", "Add a player", "Fleet builder", "New fleet", "Add", "Save", "Back", "Back")
    hands.press(
        "Fleet 1 right", "Back", "Fleet builder", "fleet new-fleet.toml", "Add", "Save", "Back", "Back"
    )
    hands.press("Custom battle")
    draft = hands.app.scene.draft
    assert (len(draft.seats), len(draft.seats[0].fleet.ships)) == (3, 2)


def test_a_closed_battle_is_freed_at_once(hands):
    hands.press("Quick battle", "Start battle")
    view = weakref.ref(hands.battle.view)
    hands.app.go_home()
    hands.app.advance(0)
    assert view() is None
