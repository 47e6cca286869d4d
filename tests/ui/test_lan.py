"""One end of a LAN game on screen, and the other with no window."""

import pytest
from tour.lan import talk

from game.battle.commands import End, Move, RefereeAlter
from game.content.fleet import Fleet
from game.content.library import Library
from game.content.scenario import listed
from game.net.messages import HOST
from game.net.programmes import ONE_SCREEN, Staged
from game.play.lineup import scenario_setup
from game.storage.fleets import save_fleet
from game.storage.progress import achievements
from game.ui.battle.result import ResultScreen
from game.ui.lan.battle import LanBattleScreen
from game.ui.lan.door import LanDoor
from game.ui.lan.guest_lobby import GuestLobby
from game.ui.lan.host_lobby import HostLobby
from tests.content.packs import png, write_pack
from tests.net.parties import Parties

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


@pytest.fixture
def lan(hands, library):
    hands.app.change_settings(animation="off", confirm_end_turn=False)
    parties = Parties(library)
    parties.ends = hands.others
    parties.until = lambda is_done: talk(hands, hands.others, is_done)
    return parties


def fill(hands, **fields):
    for key, text in fields.items():
        hands.press(key.replace("_", " "))
        hands.type(text)


def host_from_the_door(hands):
    fill(hands, Port="0")
    hands.press("Open to left", "Host a game")
    return hands.app.scene.host


def join_from_the_menu(hands, lan, host):
    hands.press("LAN game")
    fill(hands, Your_name="Zoë", Address=str(host.addresses[0]), Code=host.code.lower())
    hands.press("Join a game")
    lan.until(lambda: isinstance(hands.app.scene, GuestLobby) and hands.app.scene.guest.plays(2))
    return hands.app.scene.guest


def start_hosting(hands, lan, *, local_seats=1):
    """Zoë has seat 2, and is to act."""
    hands.press("LAN game")
    host = host_from_the_door(hands)
    host.programme.draft.points = 60
    for player in range(3, local_seats + 2):
        hands.press("Add a seat")
        host.assign(player, HOST)
    guest = lan.join(host)
    guest.change_wish(is_ready=True)
    lan.until(lambda: host.room.ready)
    hands.press("Start battle")
    lan.until(lambda: guest.session)
    lan.at_turn_of(2, host, guest)
    hands.battle.link_changed()
    return host, guest


@pytest.fixture
def hosting(hands, lan):
    return start_hosting(hands, lan)


def test_a_guest_brings_a_fleet_gives_orders_undoes_and_hands_the_rest_over(hands, lan):
    ships = [{"name": "Only", "spec": "d10 elite"}]
    host = lan.host()
    guest = join_from_the_menu(hands, lan, host)
    hands.press("Fleet builder")
    save_fleet(Fleet.model_validate({"name": "Mine", "faction": "asenite", "ships": ships}))
    hands.press("Back")
    assert guest.wish.fleet.name == "Mine"
    hands.press("Fleet right")
    assert guest.wish.fleet is None
    hands.press("Fleet right", "Ready")
    lan.until(lambda: not host.room.obstacle)
    battle = host.start().battle
    lan.until(lambda: isinstance(hands.app.scene, LanBattleScreen))
    assert (battle.setup.seat(2).fleet.name, hands.app.settings.lan_address) == ("Mine", str(guest.address))

    lan.at_turn_of(1, host, guest)
    assert not hands.control("Waiting").enabled
    hands.key("e", "o", "z")
    assert not guest.is_answer_due
    lan.at_turn_of(2, host, guest)
    start = battle.state.ship("b0001").at
    hands.tap("b0001", (start[0] - 3, start[1]))
    lan.until(lambda: not guest.is_answer_due)
    assert hands.battle.view.stage.state.ship("b0001").at == battle.state.ship("b0001").at != start
    hands.press("Undo")
    lan.until(lambda: not guest.is_answer_due)
    assert hands.battle.view.stage.state.ship("b0001").at == start

    while not battle.outcome:
        hands.key("o")
        lan.until(lambda: battle.outcome or battle.state.progress.to_act == 1)
        if not battle.outcome:
            battle.send(End())
        lan.agree(host, guest)
    assert isinstance(hands.app.scene, ResultScreen) and hands.battle.view.stage.state == battle.state
    host.rematch()
    lan.until(lambda: hands.battle.session.battle.outcome is None)


def test_the_host_serves_guests_from_under_its_menus_and_cannot_play_their_turn(hands, lan, hosting):
    host, guest = hosting
    battle, ship = host.session.battle, host.session.battle.state.ship("b0001")
    hands.battle.commander.send(End())
    assert (hands.app.toast_text, battle.state.progress.to_act) == ("It is Zoë's turn.", 2)
    hands.press("Menu")
    assert "Referee mode" not in [control.key for control in hands.app.scene.gui.controls]
    hands.press("Rules")
    assert lan.ask(guest, Move(ship=ship.id, to=ship.at, heading=77)) == lan.ask(guest, End()) == ""
    hands.key("escape", "escape")
    assert hands.battle.view.stage.state == battle.state
    hands.press("End turn")
    lan.until(lambda: guest.session.battle.state.progress.to_act == 2)


def test_the_computer_plays_for_a_guest_who_has_dropped_out_until_they_return(hands, lan, hosting):
    host, guest = hosting
    guest.close()
    lan.until(lambda: not host.room.present)
    assert hands.app.toast_text == "Zoë left."
    hands.press("Give the seat to the computer")
    hands.wait_until(lambda: host.session.battle.state.progress.to_act == 1)
    assert hands.control("End turn").enabled
    back = lan.join(host)
    hands.press("Give the seat back")
    lan.until(lambda: back.plays(2))


def test_two_people_at_the_host_play_on_when_a_guest_loses_everything_and_goes(hands, lan):
    host, guest = start_hosting(hands, lan, local_seats=2)
    battle = host.session.battle
    while ships := battle.state.ships_of(2):
        battle.send(RefereeAlter(do="referee_remove", ship=ships[0].id))
    guest.close()
    lan.until(lambda: not host.room.present)
    assert battle.state.progress.to_act == 2
    hands.press("Give the seat to the computer")
    hands.wait_until(lambda: battle.state.progress.to_act != 2)
    first = battle.state.progress.to_act
    hands.press("End turn")
    assert {first, battle.state.progress.to_act} == {1, 3}
    hands.press("Menu", "Concede", "Give up")
    assert battle.outcome.winner == first


def test_a_guest_brings_a_phased_ship_back_as_the_hosts_turn_ends(hands, lan, tmp_path):
    """The host's mod also has a picture that cannot be decoded."""
    phase = '{ kind = "trigger", on = "turn_end", do = "phase", returns = "any_next_turn" }'
    ability = f'[ability]\nname = "Blink"\ntext = "Away."\neffects = [{phase}]\n'
    files = {
        "factions/raiders.toml": f'name = "Raiders"\n{ability}[style]\nimages = {{ d6 = "hull.png" }}',
        "factions/hull.png": png()[:33] + png()[-12:],
    }
    host = lan.host(library=Library([write_pack(tmp_path / "mod", files)]))
    guest = join_from_the_menu(hands, lan, host)
    ships = [{"name": name, "spec": "d6"} for name in ("One", "Two")]
    guest.change_wish(fleet=Fleet.model_validate({"name": "Mine", "faction": "raiders", "ships": ships}))
    battle = lan.start(host, guest)
    lan.at_turn_of(2, host, guest)
    hands.press("End turn", "ship b0001")
    lan.until(lambda: battle.state.progress.to_act == 1)
    battle.send(End())
    lan.agree(host, guest)
    assert (battle.state.progress.stage, hands.battle.commander.tool.prompt.title) == ("return", "Blink")
    hands.tap((24, 18))
    lan.until(lambda: battle.state.progress.stage == "turn")
    assert battle.state.ship("b0001").at == pytest.approx((24, 18), abs=0.1)


def test_leaving_stops_the_listening_and_continue_hosts_the_battle_again(hands, lan, hosting):
    first, guest = hosting
    hands.press("Menu", "Save and go to the menu")
    lan.until(lambda: guest.trouble)
    assert lan.join(first).ending.startswith("Nobody is hosting")
    hands.press("Continue", "Host it again")
    hands.press("Host the saved battle")
    host = hands.app.scene.host
    assert host.addresses == first.addresses
    resumed = host.programme
    hands.press("Battle right")
    assert host.programme is resumed  # it is listed once
    lan.until(lambda: guest.room.lobby and not host.room.obstacle)
    hands.press("Start battle")
    lan.until(lambda: guest.session)
    assert guest.session.battle.state == first.session.battle.state and guest.plays(2)


def test_the_lobby_says_that_agent_mode_is_for_one_screen(hands, lan):
    hands.press("LAN game")
    host = host_from_the_door(hands)
    hands.press("Scenario", "Seat 2 right")
    obstacles = {}
    for _ in range(len(listed(hands.app.library.scenarios, lessons=False))):
        hands.press("Battle right")
        obstacles[host.room.lobby.title] = host.room.obstacle
    assert [title for title, text in obstacles.items() if text == ONE_SCREEN] == [
        hands.app.library.scenario("saturn").name
    ]
    hands.press("Custom", "Fleets, map and rules", "Add a player", "Points right", "Back")
    assert isinstance(hands.app.scene, HostLobby) and len(host.room.holders) == 3


def test_a_scenario_won_over_the_network_earns_no_stars_and_leads_to_no_other(hands, lan, library):
    host = lan.host(Staged(scenario_setup(library, library.scenario("queens-ransom"))))
    join_from_the_menu(hands, lan, host)
    host.start()
    lan.until(lambda: len(hands.app.scenes) > 1 and isinstance(hands.app.scenes[1], LanBattleScreen))
    hands.wait(0.1)
    hands.press("Begin", "Menu", "Concede", "Give up")
    lan.until(lambda: isinstance(hands.app.scene, ResultScreen))
    assert (host.session.battle.outcome.winner, achievements().stars) == (1, {})
    hands.look()
    assert not hands.app.scene.stars
    assert "Next scenario" not in [control.key for control in hands.app.scene.gui.controls]


def test_what_goes_wrong_at_the_door_is_said_there(hands, lan):
    host = lan.host()
    hands.press("LAN game")
    door = hands.app.scene
    fill(hands, Port=str(host.addresses[0].port), Address="192.168.1", Code="AAAAA")
    hands.press("Open to left", "Host a game", "Join a game")
    assert "is in use" in door.host_problem and "is not an address" in door.join_problem
    fill(hands, Address=str(host.addresses[0]))
    hands.press("Join a game")
    lan.until(lambda: door.join_problem)
    assert "not the host's code" in door.join_problem
    assert isinstance(hands.app.scene, LanDoor) and door.link is None


def keys_on_screen(hands):
    hands.look()
    return [control.key for control in hands.app.scene.gui.controls]


def test_a_guest_whose_program_has_closed_rejoins_with_one_press(hands, lan):
    host = lan.host()
    guest = lan.join(host)
    lan.start(host, guest)
    lan.leave(host, guest)
    hands.press("LAN game", "Rejoin 1")
    lan.until(lambda: isinstance(hands.app.scene, LanBattleScreen))
    assert hands.battle.end.plays(2)
    hands.press("Menu", "Leave the game", "LAN game", "Hide 1")
    assert "Rejoin 1" not in keys_on_screen(hands)


def test_a_guests_window_follows_a_host_who_starts_again(hands, lan):
    host = lan.host()
    guest = join_from_the_menu(hands, lan, host)
    lan.start(host, guest)
    host = lan.host_again(host)
    lan.until(lambda: isinstance(hands.app.scene, GuestLobby) and not host.room.obstacle)
    host.start()
    lan.until(lambda: isinstance(hands.app.scene, LanBattleScreen))
    assert hands.battle.end.plays(2)


def test_a_request_interrupts_nothing_and_no_single_press_grants_it(hands, lan, hosting):
    host, guest = hosting
    lan.leave(host, guest)
    stranger = lan.join(host, computer="attic")
    assert hands.app.scene is hands.battle
    answer = f"Answer {stranger.waiting_number}"
    hands.press("Players", answer, "Let in")
    hands.press("Not now", answer)
    hands.key("return")
    assert host.asking and not host.room.present
    hands.press(answer, f"I know who this is, and their number is {stranger.waiting_number}", "Let in")
    lan.until(lambda: stranger.plays(2))
    hands.press("Remove Zoë", "Remove")
    lan.until(lambda: stranger.ending)
    again = lan.join(host, "Other", computer="attic")
    hands.press(f"Answer {again.waiting_number}", "Turn away")
    lan.until(lambda: again.ending)
    assert not (host.asking or host.room.present)


def test_joining_from_the_command_line_needs_no_code_for_a_game_that_this_name_was_in(hands, lan):
    host = lan.host()
    lan.leave(host, lan.join(host))
    for name, is_known in (("Bob", False), ("zoë", True)):
        hands.app.push(door := LanDoor(hands.app, address=str(host.addresses[0]), name=name))
        door.join_if_known()
        assert (door.link is not None) == is_known
    lan.until(lambda: isinstance(hands.app.scene, GuestLobby))
