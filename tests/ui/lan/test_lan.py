"""One end of a LAN game on screen, and the other with no window."""

import pytest
from screen_tour.lan import talk

from game.battle.content.fleet import Fleet
from game.battle.content.scenario import listed
from game.battle.model.commands import End, Move, RefereeAlter
from game.library.library import Library
from game.net.lobby_modes import ONE_SCREEN, CustomLobby, ScenarioLobby
from game.net.messages import HOST
from game.session.build_setup import scenario_setup
from game.storage.fleets import save_fleet
from game.storage.progress import achievements
from game.ui.battle.result import ResultScreen
from game.ui.lan.battle import LanBattleScreen
from game.ui.lan.guest_lobby import GuestLobby
from game.ui.lan.host_lobby import HostLobby
from game.ui.lan.lan_menu import LanMenu
from tests.net.parties import Parties
from tests.packs.packs import png, write_pack

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


@pytest.fixture
def lan(driver, library):
    driver.app.change_settings(animation="off", confirm_end_turn=False)
    parties = Parties(library)
    parties.ends = driver.others
    parties.until = lambda is_done: talk(driver, driver.others, is_done)
    return parties


def fill(driver, **fields):
    for key, text in fields.items():
        driver.press(key.replace("_", " "))
        driver.type(text)


def host_from_the_door(driver):
    fill(driver, Port="0")
    driver.press("Open to left", "Host a game")
    return driver.app.scene.host


def join_from_the_menu(driver, lan, host):
    driver.press("LAN game")
    fill(driver, Your_name="Zoë", Address=str(host.addresses[0]), Code=host.code.lower())
    driver.press("Join a game")
    lan.until(lambda: isinstance(driver.app.scene, GuestLobby) and driver.app.scene.guest.plays(2))
    return driver.app.scene.guest


def start_hosting(driver, lan, *, local_seats=1):
    """Zoë has seat 2, and is to act."""
    driver.press("LAN game")
    host = host_from_the_door(driver)
    driver.press("battle skirmish", "Fair start")
    host.lobby_mode.draft.points = 60
    for player in range(3, local_seats + 2):
        driver.press("Add a seat")
        host.assign(player, HOST)
    guest = lan.join(host)
    guest.change_choices(is_ready=True)
    lan.until(lambda: host.room.ready)
    driver.press("Start battle")
    lan.until(lambda: guest.session)
    lan.at_turn_of(2, host, guest)
    driver.battle.connection_changed()
    return host, guest


@pytest.fixture
def hosting(driver, lan):
    return start_hosting(driver, lan)


def test_a_guest_brings_a_fleet_gives_orders_undoes_and_hands_the_rest_over(driver, lan):
    ships = [{"name": "Only", "spec": "d10 elite"}]
    host = lan.host()
    guest = join_from_the_menu(driver, lan, host)
    driver.press("Fleet builder")
    save_fleet(Fleet.model_validate({"name": "Mine", "faction": "asenite", "ships": ships}))
    driver.press("Back")
    assert guest.choices.fleet.name == "Mine"
    driver.press("Fleet right")
    assert guest.choices.fleet is None
    driver.press("Fleet right", "Ready")
    lan.until(lambda: not host.room.obstacle)
    battle = host.start().battle
    lan.until(lambda: isinstance(driver.app.scene, LanBattleScreen))
    assert (battle.setup.seat(2).fleet.name, driver.app.settings.lan_address) == ("Mine", str(guest.address))

    lan.at_turn_of(1, host, guest)
    assert not driver.control("Waiting").enabled
    driver.key("e", "o", "z")
    assert not guest.is_answer_due
    lan.at_turn_of(2, host, guest)
    start = battle.state.ship("b0001").at
    driver.tap("b0001", (start[0] - 3, start[1]))
    lan.until(lambda: not guest.is_answer_due)
    assert driver.battle.view.playback.state.ship("b0001").at == battle.state.ship("b0001").at != start
    driver.press("Undo")
    lan.until(lambda: not guest.is_answer_due)
    assert driver.battle.view.playback.state.ship("b0001").at == start

    while not battle.outcome:
        driver.key("o")
        lan.until(lambda: battle.outcome or battle.state.progress.to_act == 1)
        if not battle.outcome:
            battle.send(End())
        lan.agree(host, guest)
    assert isinstance(driver.app.scene, ResultScreen) and driver.battle.view.playback.state == battle.state
    host.rematch()
    lan.until(lambda: driver.battle.session.battle.outcome is None)


def test_the_host_serves_guests_from_under_its_menus_and_cannot_play_their_turn(driver, lan, hosting):
    host, guest = hosting
    battle, ship = host.session.battle, host.session.battle.state.ship("b0001")
    driver.battle.controller.send(End())
    assert (driver.app.toast_text, battle.state.progress.to_act) == ("It is Zoë's turn.", 2)
    driver.press("Menu")
    assert "Referee mode" not in [control.key for control in driver.app.scene.gui.controls]
    driver.press("Rules")
    assert lan.ask(guest, Move(ship=ship.id, to=ship.at, heading=77)) == lan.ask(guest, End()) == ""
    driver.key("escape", "escape")
    assert driver.battle.view.playback.state == battle.state
    driver.press("End turn")
    lan.until(lambda: guest.session.battle.state.progress.to_act == 2)


def test_the_host_swaps_sides_and_the_guest_follows_to_the_other_fleet(driver, lan, hosting):
    host, guest = hosting
    first = host.session.battle.setup
    driver.press("Menu", "Concede", "Give up")
    lan.until(lambda: isinstance(driver.app.scene, ResultScreen))
    assert driver.app.scene.closings == {first.seat(1).closing.loss: [1]}
    driver.press("Swap sides")
    lan.until(lambda: guest.plays(1) and not guest.session.battle.outcome)
    seat = guest.session.battle.setup.seat(1)
    assert (seat.name, seat.fleet, host.session.guests) == ("Zoë", first.seat(1).fleet, {1: "Zoë"})
    assert list(driver.battle.controller.people) == [2]


def test_the_computer_plays_for_a_guest_who_has_dropped_out_until_they_return(driver, lan, hosting):
    host, guest = hosting
    guest.close()
    lan.until(lambda: not host.room.present)
    assert driver.app.toast_text == "Zoë left."
    driver.press("Give the seat to the computer")
    driver.wait_until(lambda: host.session.battle.state.progress.to_act == 1)
    assert driver.control("End turn").enabled
    back = lan.join(host)
    driver.press("Give the seat back")
    lan.until(lambda: back.plays(2))


def test_two_people_at_the_host_play_on_when_a_guest_loses_everything_and_goes(driver, lan):
    host, guest = start_hosting(driver, lan, local_seats=2)
    battle = host.session.battle
    while ships := battle.state.ships_of(2):
        battle.send(RefereeAlter(do="referee_remove", ship=ships[0].id))
    guest.close()
    lan.until(lambda: not host.room.present)
    assert battle.state.progress.to_act == 2
    driver.press("Give the seat to the computer")
    driver.wait_until(lambda: battle.state.progress.to_act != 2)
    first = battle.state.progress.to_act
    driver.press("End turn")
    assert {first, battle.state.progress.to_act} == {1, 3}
    driver.press("Menu", "Concede", "Give up")
    assert battle.outcome.winner == first


def test_a_guest_brings_a_phased_ship_back_as_the_hosts_turn_ends(driver, lan, tmp_path):
    """The host's mod also has a picture that cannot be decoded."""
    phase = '{ kind = "trigger", on = "turn_end", do = "phase", returns = "any_next_turn" }'
    ability = f'[ability]\nname = "Blink"\ntext = "Away."\neffects = [{phase}]\n'
    files = {
        "factions/raiders.toml": f'name = "Raiders"\n{ability}[style]\nimages = {{ d6 = "hull.png" }}',
        "factions/hull.png": png()[:33] + png()[-12:],
    }
    host = lan.host(library=Library([write_pack(tmp_path / "mod", files)]))
    guest = join_from_the_menu(driver, lan, host)
    ships = [{"name": name, "spec": "d6"} for name in ("One", "Two")]
    guest.change_choices(fleet=Fleet.model_validate({"name": "Mine", "faction": "raiders", "ships": ships}))
    battle = lan.start(host, guest)
    lan.at_turn_of(2, host, guest)
    driver.press("End turn", "ship b0001")
    lan.until(lambda: battle.state.progress.to_act == 1)
    battle.send(End())
    lan.agree(host, guest)
    assert (battle.state.progress.stage, driver.battle.controller.tool.prompt.title) == ("return", "Blink")
    driver.tap((24, 18))
    lan.until(lambda: battle.state.progress.stage == "turn")
    assert battle.state.ship("b0001").at == pytest.approx((24, 18), abs=0.1)


def test_leaving_stops_the_listening_and_continue_hosts_the_battle_again(driver, lan, hosting):
    first, guest = hosting
    driver.press("Menu", "Save and go to the menu")
    lan.until(lambda: guest.trouble)
    assert lan.join(first).ending.startswith("Nobody is hosting")
    driver.press("Continue", "Host it again")
    driver.press("Host the saved battle")
    host = driver.app.scene.host
    assert host.addresses == first.addresses
    resumed = host.lobby_mode
    driver.press("Battle right")
    assert host.lobby_mode is resumed  # it is listed once
    lan.until(lambda: guest.room.lobby and not host.room.obstacle)
    driver.press("Start battle")
    lan.until(lambda: guest.session)
    assert guest.session.battle.state == first.session.battle.state and guest.plays(2)


def test_the_lobby_says_that_agent_mode_is_for_one_screen(driver, lan):
    driver.press("LAN game")
    host = host_from_the_door(driver)
    driver.press("Scenario", "Seat 2 right")
    obstacles = {}
    for _ in range(len(listed(driver.app.library.scenarios, lessons=False))):
        driver.press("Battle right")
        obstacles[host.room.lobby.title] = host.room.obstacle
    assert [title for title, text in obstacles.items() if text == ONE_SCREEN] == [
        driver.app.library.scenario("saturn").name
    ]
    driver.press("New battle", "All rules", "Add a player", "Points right", "Back")
    assert isinstance(driver.app.scene, HostLobby) and len(host.room.holders) == 3


def test_a_scenario_won_over_the_network_earns_no_stars_and_leads_to_no_other(driver, lan, library):
    host = lan.host(ScenarioLobby(scenario_setup(library, library.scenario("queens-ransom"))))
    join_from_the_menu(driver, lan, host)
    host.start()
    lan.until(lambda: len(driver.app.scenes) > 1 and isinstance(driver.app.scenes[1], LanBattleScreen))
    driver.wait(0.1)
    driver.press("Begin", "Menu", "Concede", "Give up")
    lan.until(lambda: isinstance(driver.app.scene, ResultScreen))
    assert (host.session.battle.outcome.winner, achievements().stars) == (1, {})
    driver.look()
    assert not driver.app.scene.stars
    assert driver.app.scene.closings == {host.session.battle.setup.seat(2).closing.loss: [2]}
    assert "Next scenario" not in [control.key for control in driver.app.scene.gui.controls]


def test_what_goes_wrong_at_the_door_is_said_there(driver, lan):
    host = lan.host()
    driver.press("LAN game")
    door = driver.app.scene
    fill(driver, Port=str(host.addresses[0].port), Address="192.168.1", Code="AAAAA")
    driver.press("Open to left", "Host a game", "Join a game")
    assert "is in use" in door.host_problem and "is not an address" in door.join_problem
    fill(driver, Address=str(host.addresses[0]))
    driver.press("Join a game")
    lan.until(lambda: door.join_problem)
    assert "not the host's code" in door.join_problem
    assert isinstance(driver.app.scene, LanMenu) and door.connection is door.game_list


def keys_on_screen(driver):
    driver.look()
    return [control.key for control in driver.app.scene.gui.controls]


def test_a_guest_whose_program_has_closed_rejoins_with_one_press(driver, lan):
    host = lan.host()
    guest = lan.join(host)
    lan.start(host, guest)
    lan.leave(host, guest)
    driver.press("LAN game", "Rejoin 1")
    lan.until(lambda: isinstance(driver.app.scene, LanBattleScreen))
    assert driver.battle.end.plays(2)
    driver.press("Menu", "Leave the game", "LAN game", "Hide 1")
    assert "Rejoin 1" not in keys_on_screen(driver)


def test_a_guests_window_follows_a_host_who_starts_again(driver, lan):
    host = lan.host()
    guest = join_from_the_menu(driver, lan, host)
    lan.start(host, guest)
    host = lan.host_again(host)
    lan.until(lambda: isinstance(driver.app.scene, GuestLobby) and not host.room.obstacle)
    host.start()
    lan.until(lambda: isinstance(driver.app.scene, LanBattleScreen))
    assert driver.battle.end.plays(2)


def test_a_request_interrupts_nothing_and_no_single_press_grants_it(driver, lan, hosting):
    host, guest = hosting
    lan.leave(host, guest)
    stranger = lan.join(host, computer="attic")
    assert driver.app.scene is driver.battle
    answer = f"Answer {stranger.waiting_number}"
    driver.press("Players", answer, "Let in")
    driver.press("Not now", answer)
    driver.key("return")
    assert host.asking and not host.room.present
    driver.press(answer, f"I know who this is, and their number is {stranger.waiting_number}", "Let in")
    lan.until(lambda: stranger.plays(2))
    driver.press("Remove Zoë", "Remove")
    lan.until(lambda: stranger.ending)
    again = lan.join(host, "Other", computer="attic")
    driver.press(f"Answer {again.waiting_number}", "Turn away")
    lan.until(lambda: again.ending)
    assert not (host.asking or host.room.present)


def test_joining_from_the_command_line_needs_no_code_for_a_game_that_this_name_was_in(driver, lan):
    host = lan.host()
    lan.leave(host, lan.join(host))
    for name, is_known in (("Bob", False), ("zoë", True)):
        driver.app.push(door := LanMenu(driver.app, address=str(host.addresses[0]), name=name))
        door.join_if_known()
        assert (door.connection is not door.game_list) == is_known
    lan.until(lambda: isinstance(driver.app.scene, GuestLobby))


def test_a_host_picks_a_named_fleet_and_starts_a_clash_from_the_lobby(driver, lan, library):
    driver.press("LAN game")
    host = host_from_the_door(driver)
    driver.press("Fleet 1 right", "Map right")
    lan.join(host).change_choices(is_ready=True)
    lan.until(lambda: host.room.ready)
    driver.press("Start battle")
    setup, clash = host.session.battle.setup, library.scenario("clash")
    assert (
        setup.seat(1).fleet.ships
        == list(library.named_fleets(setup.seat(1).faction, clash).values())[1].ships
    )
    assert setup.ruleset.options.alternates and setup.table != library.table(clash.map)


def test_a_guest_picks_a_named_fleet_and_is_told_the_head_start_that_the_host_gives_it(driver, lan, tmp_path):
    late = 'name = "Late"\nfaction = "rowanian"\nscenario = "clash"\npoints = 150\nhead_start = 500\n'
    late += 'plan = "Wait."\nships = [{ name = "Only", spec = "d10 elite" }]'
    modded = Library([write_pack(tmp_path / "mod", {"fleets/late.toml": late})])
    host = lan.host(CustomLobby.opening(modded))
    guest = join_from_the_menu(driver, lan, host)
    driver.press("Fleet left", "Ready")
    lan.until(lambda: guest.room.ready)
    lobby, seat = guest.room.lobby, host.start().battle.setup.seat(2)
    assert (seat.fleet.name, lobby.seats[1].plan) == ("Late", "Wait.")
    assert seat.head_start > 300
    assert lobby.fairness == f"{seat.faction.name} starts {seat.head_start} points ahead."
