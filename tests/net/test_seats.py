"""A seat is its owner's, and anyone else needs the host's yes."""

import json
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from game.battle.model.commands import Concede, End
from game.net.address import Address
from game.net.admission import UNKNOWN
from game.net.client import HOST_LEFT
from game.net.guest_keys import games_to_rejoin, stop_offering
from game.net.lobby_modes import STAND_IN, ResumedLobby
from game.net.messages import HOST, OPEN, REMOVED, Holder, Welcome
from game.net.proofs import CHALLENGE_HEADER, mark, new_secret
from game.session.session import Session
from game.storage.lan_keys import given_keys_path, held_keys, held_keys_path
from game.storage.save_folder import latest_unfinished, saves_folder


def seat_of(name):
    return Holder(kind="guest", guest=name)


def say_yes(lan, host, guest):
    [visitor] = [each for each, number in host.asking.items() if number == guest.waiting_number]
    host.let_in(visitor)
    lan.until(lambda: guest.is_connected)


def test_a_name_and_the_code_get_a_stranger_nothing_and_the_owner_needs_no_code(lan, duel):
    host, steps = duel.host, list(duel.battle.log.steps)
    lan.leave(host, duel.guest)
    stranger = lan.join(host, "ZOË", computer="attic")
    assert list(host.asking.values()) == [stranger.waiting_number]
    assert (stranger.session, stranger.room.holders, host.room.present) == (None, (), ())
    stranger._client.send(stranger.choices)
    stranger.is_connected = True
    stranger.order(End())
    back = lan.rejoin(host)
    lan.until(lambda: stranger.ending)
    assert back.plays(2) and not host.asking and duel.battle.log.steps == steps
    assert "Someone here has that name" in stranger.ending


def test_the_hosts_yes_gives_the_seat_to_that_one_asker_and_voids_the_old_key(lan, duel):
    host = duel.host
    lan.leave(host, duel.guest)
    other, laptop = (lan.join(host, computer=each) for each in ("attic", "laptop"))
    say_yes(lan, host, laptop)
    lan.until(lambda: other.ending)
    assert lan.ask(laptop, End()) == ""
    lan.leave(host, laptop)
    host = lan.host_again(host)
    assert lan.rejoin(host).ending == UNKNOWN
    assert lan.rejoin(host, computer="laptop").plays(2)


def test_a_seat_that_the_computer_minds_is_still_its_owners(lan, duel):
    lan.leave(duel.host, duel.guest)
    duel.host.assign(2, STAND_IN)
    assert lan.join(duel.host, computer="attic").waiting_number
    assert lan.rejoin(duel.host, "zoë").name == "Zoë"


def test_a_window_that_is_still_trying_gets_back_in_when_the_battle_is_hosted_again(lan, duel):
    guest, watcher = duel.guest, lan.join(duel.host, "Onlooker", plays=False)
    duel.host.session.save_on_exit()
    lan.stop(duel.host)
    lan.until(lambda: guest.trouble == HOST_LEFT)
    host = lan.host(address=duel.host.addresses[0])
    lan.until(lambda: guest.trouble == UNKNOWN)
    assert not host.room.present and not host.asking
    host.choose(ResumedLobby(Session.load(latest_unfinished().path)))
    lan.until(lambda: guest.room.lobby and watcher.room.lobby and not host.room.obstacle)
    assert guest.session is None
    host.start()
    lan.until(lambda: guest.session and watcher.session)
    assert guest.session.battle.state == watcher.session.battle.state == duel.battle.state
    assert lan.ask(guest, End()) == ""
    assert lan.join(host, "Late").is_connected  # the tries were not counted as wrong codes


def test_wrong_codes_from_the_same_computer_do_not_keep_the_owner_out(lan, duel):
    lan.leave(duel.host, duel.guest)
    for _ in range(6):
        pest = lan.knock(duel.host.addresses[0], "AAAAA", "Pest")
    assert "Too many wrong codes" in pest.ending
    assert lan.knock(duel.host.addresses[0], "STALE").plays(2)


def test_watchers_cannot_fill_the_place_of_a_guest_who_is_away(lan, duel, monkeypatch):
    monkeypatch.setattr("game.net.host.MAX_GUESTS", 2)
    lan.leave(duel.host, duel.guest)
    assert lan.join(duel.host, "First").is_connected
    assert "is full" in lan.join(duel.host, "Second").ending
    assert lan.rejoin(duel.host).plays(2)


def test_a_lobby_keeps_the_seat_of_one_who_is_cut_off_and_not_of_one_who_leaves(lan, monkeypatch):
    monkeypatch.setattr("game.net.client.RETRY_SECONDS", 60)
    host = lan.host()
    guest = lan.join(host)
    lan.until(lambda: guest.plays(2))
    lan.join(host, "Next")
    lan.cut(host)
    lan.until(lambda: "Zoë" not in host.room.present)
    assert host.room.holders == (HOST, seat_of("Zoë"))
    assert lan.join(host, computer="attic").waiting_number
    back = lan.rejoin(host)
    assert back.plays(2)
    lan.leave(host, back)
    assert host.room.holders == (HOST, seat_of("Next"))


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_removed_guest_needs_the_hosts_yes_under_any_name_from_any_computer(lan, has_begun):
    host = lan.host()
    lan.leave(host, lan.join(host, "Earlier name"))
    guest, friend = lan.join(host), lan.join(host, "Friend", plays=False)
    if has_begun:
        lan.start(host, guest)
    host.remove("Zoë")
    lan.until(lambda: guest.ending == REMOVED)
    assert "Zoë" not in [key.name for key in games_to_rejoin()]
    assert lan.rejoin(host).ending == lan.rejoin(host, "Earlier name").ending == UNKNOWN
    tries = [lan.join(host), lan.join(host, "Earlier name"), lan.join(host, "New", computer="attic")]
    assert all(each.waiting_number for each in tries) and host.room.present == ("Friend",)
    lan.leave(host, friend)
    assert lan.rejoin(host, "Friend", plays=False).is_connected
    say_yes(lan, host, tries[0])
    lan.until(lambda: tries[0].plays(2))


def test_a_removal_outlasts_a_rematch_and_a_restart(lan, duel):
    lan.join(duel.host, "Pest")
    duel.host.remove("Pest")
    lan.ask(duel.guest, Concede(player=2))
    first = duel.host.session.game_id
    assert duel.host.rematch().game_id != first
    lan.until(lambda: not duel.guest.session.battle.outcome)
    host = lan.host_again(duel.host)
    lan.until(lambda: not host.room.obstacle)
    assert lan.rejoin(host, "Pest").ending == UNKNOWN
    assert lan.join(host, "Other").waiting_number


def test_a_guest_removed_from_the_lobby_cannot_come_back_by_the_key_to_a_saved_battle(lan, duel):
    lan.leave(duel.host, duel.guest)
    host = lan.host()
    lan.join(host)
    host.remove("Zoë")
    host.choose(ResumedLobby(Session.load(latest_unfinished().path)))
    assert lan.join(host).waiting_number


def test_one_who_is_turned_away_cannot_ask_again_at_once_but_the_owner_can_return(lan, duel):
    host = duel.host
    lan.leave(host, duel.guest)
    stranger = lan.join(host, computer="attic")
    host.turn_away(*host.asking)
    lan.until(lambda: stranger.ending)
    assert "has said no" in lan.join(host, computer="attic").ending and not host.asking
    assert lan.rejoin(host).plays(2)


def test_a_yes_to_someone_who_has_gone_does_nothing(lan, duel):
    host = duel.host
    lan.leave(host, duel.guest)
    stranger = lan.join(host, computer="attic")
    [visitor] = host.asking
    stranger.close()
    lan.until(lambda: not host.asking)
    host.let_in(visitor)
    assert not host.room.present and lan.rejoin(host).plays(2)


def test_a_seat_that_is_moved_is_the_new_guests_even_after_a_restart(lan, duel):
    lan.leave(duel.host, duel.guest)
    bob = lan.join(duel.host, "Bob", computer="attic")
    duel.host.assign(2, seat_of("Bob"))
    assert seat_of("Zoë") in duel.host.candidates(2)
    lan.leave(duel.host, bob)
    host = lan.host_again(duel.host)
    assert lan.join(host, "Bob").waiting_number
    assert lan.join(host, computer="attic").waiting_number  # an earlier save has a seat in that name
    assert not lan.rejoin(host).plays(2)
    assert lan.rejoin(host, "Bob", computer="attic").plays(2)


def test_a_watchers_key_is_no_key_to_a_seat_of_the_same_name(lan, duel):
    lan.leave(duel.host, lan.join(duel.host, "Bob"))
    session = Session.load(latest_unfinished().path)
    session.guests[2] = "Bob"
    assert lan.rejoin(lan.host(ResumedLobby(session)), "Bob").waiting_number


def test_choosing_a_saved_battle_seats_its_owner_and_not_a_namesake(lan, duel):
    lan.leave(duel.host, duel.guest)
    host = lan.host()
    custom, saved = host.lobby_mode, ResumedLobby(Session.load(latest_unfinished().path))
    namesake = lan.join(host, computer="attic")
    host.choose(saved)
    lan.until(lambda: namesake.waiting_number)
    assert host.room.obstacle == "Waiting for Zoë to take seat 2."
    host.choose(custom)
    lan.until(lambda: namesake.plays(2))
    lan.leave(host, namesake)
    host = lan.host()
    owner = lan.join(host)
    for lobby_mode in (saved, host.lobby_mode, saved):
        host.choose(lobby_mode)
        assert not host.asking
    host.start()
    lan.until(lambda: owner.session)
    lan.leave(host, owner)
    assert lan.rejoin(lan.host_again(host)).plays(2)


def test_a_save_that_comes_with_no_keys_takes_one_yes_for_each_seat(lan, duel):
    """As one from another host does."""
    lan.leave(duel.host, duel.guest)
    lan.stop(duel.host)
    shutil.rmtree(given_keys_path().parent)
    host = lan.host(ResumedLobby(Session.load(latest_unfinished().path)))
    guest = lan.join(host)
    say_yes(lan, host, guest)
    assert host.room.obstacle == ""
    lan.leave(host, guest)
    assert lan.rejoin(lan.host_again(host)).plays(2)


def test_a_save_from_release_1_seats_its_guest_after_one_yes(lan):
    path = Path(__file__).parents[1] / "samples/release-1/home/saves/hosted.json"
    host = lan.host(ResumedLobby(Session.load(path)))
    guest = lan.join(host, "Zoe <b>")
    say_yes(lan, host, guest)
    lan.leave(host, guest)
    assert lan.rejoin(lan.host(ResumedLobby(Session.load(path))), "Zoe <b>").plays(2)


def test_two_guests_who_share_a_folder_each_have_their_own_seat_back(lan):
    host = lan.host()
    host.lobby_mode.draft.add_seat()
    host.assign(3, OPEN)
    guests = [lan.join(host, "First"), lan.join(host, "Second")]
    lan.start(host, *guests)
    seats = {guest.name: host.room.seats_of(guest.name) for guest in guests}
    for guest in guests:
        lan.leave(host, guest)
    assert sorted(key.name for key in games_to_rejoin()) == ["First", "Second"]
    assert all(lan.rejoin(host, name).plays(player) for name, [player] in seats.items())


def test_a_second_window_waits_and_never_throws_the_first_out(lan, duel):
    second = lan.rejoin(duel.host)
    assert "another window" in second.trouble
    assert lan.ask(duel.guest, End()) == ""
    duel.guest.close()
    lan.until(lambda: second.plays(2))


def test_a_game_is_offered_until_it_is_over_and_a_hidden_one_can_still_be_rejoined(lan, duel):
    [offer] = games_to_rejoin()
    assert (offer.name, offer.address, offer.plays) == ("Zoë", str(duel.host.addresses[0]), True)
    lan.leave(duel.host, duel.guest)
    stop_offering(offer)
    assert games_to_rejoin() == []
    back = lan.rejoin(duel.host)
    assert games_to_rejoin() == [offer]
    lan.ask(back, Concede(player=2))
    assert games_to_rejoin() == []


@contextmanager
def other_host(answer, challenge=""):
    def set_challenge(_, __, response):
        response.headers[CHALLENGE_HEADER] = challenge

    with serve(answer, "127.0.0.1", 0, process_response=set_challenge) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Address(*server.socket.getsockname())


@pytest.mark.parametrize("claims_the_real_place", [False, True])
def test_another_host_hears_nothing_that_works_at_the_real_one(lan, duel, claims_the_real_place):
    lan.leave(duel.host, duel.guest)
    [key], heard, real = held_keys(held_keys_path()), [], duel.host.addresses[0].in_full
    with connect(f"ws://{real}", proxy=None) as line:
        challenge = line.response.headers[CHALLENGE_HEADER]
        with other_host(lambda guest: heard.append(guest.recv()), challenge) as address:
            lan.knock(address, "")
        hello = json.loads(heard[0])
        assert len(hello["proofs"]) == 1 and key.secret not in heard[0]
        line.send(json.dumps(hello | ({"called": real} if claims_the_real_place else {})))
        with pytest.raises(ConnectionClosed) as closed:
            line.recv(timeout=30)
    assert closed.value.rcvd.reason == UNKNOWN


def test_another_host_cannot_push_a_key_out_or_change_it(lan, duel):
    lan.leave(duel.host, duel.guest)
    before, room = held_keys(held_keys_path()), lan.host().room.model_dump_json()

    def answer(guest):
        [shown] = json.loads(guest.recv())["proofs"]
        for secret in [new_secret() for _ in range(5)]:
            guest.send(Welcome(name="Zoë", mark=mark(secret), secret=secret).model_dump_json())
            guest.send(room)
        guest.send(Welcome(name="Zoë", mark=shown).model_dump_json())
        guest.send(room)

    with other_host(answer) as address:
        lan.knock(address, "")
    after = held_keys(held_keys_path())
    assert after[-1:] == before and len(after) <= 2


def test_no_key_is_in_a_save_or_reaches_another_guest(lan, duel, monkeypatch):
    heard, watcher = [], lan.join(duel.host, "Onlooker", computer="attic")
    [line] = [line for line, each in duel.host._visitors.items() if each.name == watcher.name]
    monkeypatch.setattr(line, "send", heard.append)
    lan.leave(duel.host, duel.guest)
    lan.ask(lan.rejoin(duel.host), End())
    duel.host.session.save_as("Shared")
    [key] = held_keys(held_keys_path())
    texts = heard + [path.read_text() for path in saves_folder().glob("*.json")]
    assert heard and not any(key.secret in text for text in texts)


def test_with_damaged_key_files_play_goes_on_and_both_are_told(lan):
    paths = held_keys_path(), given_keys_path()
    paths[0].parent.mkdir(parents=True)
    for path in paths:
        path.write_text("{")
    host = lan.host()
    guest = lan.join(host)
    lan.start(host, guest)
    assert "guest-keys.json: is damaged" in guest.warnings[-1]
    assert ["host-keys.json: is damaged" in each for each in host.warnings] == [True]
    lan.cut(host)
    lan.until(lambda: guest.trouble)
    lan.until(lambda: guest.plays(2))
    assert [path.read_text() for path in paths] == ["{", "{"]
