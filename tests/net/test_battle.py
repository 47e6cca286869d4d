import pytest

from game.battle.model.commands import Concede, End, Move, Pass, RefereeAlter
from game.core.errors import RefusalError
from game.net.lobby_modes import STAND_IN, ResumedLobby, ScenarioLobby
from game.net.messages import HOST, Holder
from game.net.socket_thread import MessageSocket
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.storage.save_folder import latest_unfinished, list_saves
from tests.net.parties import next_command


def turns(battle, player):
    """An order for each ship that is always legal."""
    return [
        Move(ship=ship.id, to=ship.at, heading=77) for ship in battle.state.ships_of(player) if ship.on_table
    ]


def test_a_squadrons_order_is_one_step_and_one_undo_for_everyone(lan, duel):
    watcher, before = lan.join(duel.host, "Onlooker"), duel.battle.state.copy()
    assert lan.ask(duel.guest, *turns(duel.battle, 2)) == ""
    lan.agree(duel.host, duel.guest, watcher)
    assert {ship.heading for ship in watcher.session.battle.state.ships_of(2) if ship.on_table} == {77}
    assert lan.ask(duel.guest) == ""
    lan.agree(duel.host, duel.guest, watcher)
    assert watcher.session.battle.state == before
    assert "cannot go back" in lan.ask(duel.guest)


def test_what_is_not_the_guests_to_order_is_refused_and_changes_nothing(lan, duel):
    guest, battle = duel.guest, duel.battle
    watcher, before = lan.join(duel.host, "Onlooker"), list(battle.log.steps)
    theirs = turns(battle, 1)[0]
    assert "belongs to Player 1" in lan.ask(guest, theirs)
    assert "not part of a LAN battle" in lan.ask(guest, RefereeAlter(do="referee_remove", ship=theirs.ship))
    assert "only your own seat" in lan.ask(guest, Concede(player=1))
    assert "more commands than there are ships" in lan.ask(guest, *[End()] * 50)
    assert [lan.ask(watcher, End()), lan.ask(watcher)] == ["You are watching, and have no seat"] * 2
    assert battle.log.steps == before
    assert lan.ask(guest, End(), End()) == ""
    assert battle.state.progress.to_act == 1
    battle.send(theirs)
    lan.agree(duel.host, guest)
    assert [lan.ask(guest, End()), lan.ask(guest, Concede()), lan.ask(guest)] == ["It is Player 1's turn"] * 3
    assert len(battle.log.steps) == len(before) + 2


def test_an_order_given_before_the_latest_news_is_refused_but_a_concession_never_is(lan, duel):
    first, second, *_ = turns(duel.battle, 2)
    duel.battle.send(first)
    assert "moved on" in lan.ask(duel.guest, End())
    duel.battle.send(second)
    assert lan.ask(duel.guest, Concede(player=2)) == ""
    assert duel.guest.session.battle.outcome.winner == 1


def test_a_double_click_is_one_order(lan, duel):
    duel.guest.order(End())
    assert lan.ask(duel.guest, End()) == ""


def test_the_seed_is_never_sent_and_a_guest_can_neither_roll_nor_save(lan, monkeypatch):
    sent, send = [], MessageSocket.send
    monkeypatch.setattr(MessageSocket, "send", lambda line, text: (sent.append(text), send(line, text)))
    host = lan.host()
    guest = lan.join(host)
    battle = lan.start(host, guest)
    lan.at_turn_of(2, host, guest)
    lan.join(host, "Late")
    assert sum('"say":"began"' in text for text in sent) == 2
    assert not any(form in text for text in sent for form in (str(battle.seed), f"{battle.seed:x}"))
    with pytest.raises(RefusalError, match="Only the host runs"):
        guest.session.send(End())
    with pytest.raises(RefusalError, match="Only the host can save"):
        guest.session.save_as("Mine")
    saves = list_saves()
    assert (guest.session.save_on_exit(), list_saves()) == (None, saves)


def test_a_guest_whose_connection_breaks_comes_back_by_itself(lan, duel):
    [line], session = duel.host._visitors, duel.guest.session
    line._connection.loop.call_soon_threadsafe(line._connection.transport.abort)
    lan.until(lambda: not duel.guest.is_connected or line not in duel.host._visitors)
    duel.battle.send(turns(duel.battle, 2)[0])
    lan.agree(duel.host, duel.guest)
    lan.until(lambda: duel.guest.plays(2))
    assert (duel.guest.session, lan.ask(duel.guest, End())) == (session, "")


def test_a_seat_given_to_the_computer_can_be_given_back_and_is_the_guests_in_a_save(lan, duel):
    host = duel.host
    duel.guest.close()
    lan.until(lambda: host.room.is_empty(2))
    host.assign(2, STAND_IN)
    assert Session.load(host.session.save_as("Minded")).guests == {2: "Zoë"}
    assert host.rematch().guests == {2: "Zoë"}
    lan.at_turn_of(2, host)
    back, seat = lan.join(host), Holder(kind="guest", guest="Zoë")
    assert "watching" in lan.ask(back, End())
    assert host.candidates(2) == [HOST, seat, STAND_IN]
    host.assign(2, seat)
    assert lan.ask(back, next_command(back)) == ""


def test_a_rematch_takes_the_guest_along(lan, duel):
    first = duel.guest.session
    lan.ask(duel.guest, Concede(player=2))
    duel.host.rematch()
    lan.until(lambda: duel.guest.session is not first)
    lan.agree(duel.host, duel.guest)
    assert (duel.guest.session.battle.outcome, duel.guest.plays(2)) == (None, True)


def test_a_battle_is_saved_as_it_begins_and_its_seats_are_kept(lan):
    host = lan.host()
    guest = lan.join(host)
    lan.start(host, guest)
    host.close()
    lan.until(lambda: guest.trouble)
    assert (guest.trouble, guest.ending) == ("The host has left.", "")
    again = lan.host(ResumedLobby(Session.load(latest_unfinished().path)))
    lan.join(again, "Stranger")
    assert again.room.obstacle == "Waiting for Zoë to take seat 2."
    assert (lan.join(again, "zoë").name, again.room.obstacle) == ("Zoë", "")


def test_a_clash_is_played_one_ship_at_a_time_and_a_guest_can_pass(lan, library):
    setup = scenario_setup(library, library.scenario("clash"))
    few = setup.seat(2).fleet.with_ships(list(setup.seat(2).fleet.ships[:2]))
    host = lan.host(ScenarioLobby(setup.with_seat(2, fleet=few)))
    guest = lan.join(host)
    battle = lan.start(host, guest)
    while battle.state.progress.stage == "deploy":
        battle.send(End())
    if battle.state.progress.to_act == 1:
        battle.send(turns(battle, 1)[-1])
        battle.send(End())
    lan.agree(host, guest)
    first, second = turns(battle, 2)
    assert lan.ask(guest, first) == ""
    assert "This activation is" in lan.ask(guest, second)
    assert [lan.ask(guest), lan.ask(guest, Pass()), lan.ask(guest, Pass())] == [
        "",
        "",
        "It is Player 1's turn",
    ]
    lan.agree(host, guest)


def test_a_crash_of_the_host_costs_no_move_and_brings_back_none_that_was_undone(lan, duel):
    def saved():
        return Session.load(latest_unfinished().path).battle.log.steps

    before, (x, y) = list(duel.battle.log.steps), duel.battle.state.ship("b0001").at
    assert lan.ask(duel.guest, Move(ship="b0001", to=(x - 1, y))) == ""
    assert saved() == duel.battle.log.steps != before
    assert lan.ask(duel.guest) == ""
    assert saved() == before


def test_a_guest_is_told_while_an_answer_is_late(lan, duel, monkeypatch):
    monkeypatch.setattr("game.net.guest._SECONDS_UNTIL_LATE", 0)
    duel.guest.order(End())
    assert duel.guest.pump() and duel.guest.is_answer_late
    lan.until(lambda: not duel.guest.is_answer_due)
    assert not duel.guest.is_answer_late
