"""LAN play, on loopback. The players at the other screens have no window."""

import time
from collections.abc import Callable

from game.net.address import THIS_COMPUTER, Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.programmes import Begun, Custom, Programme
from game.ui.lan.battle import LanBattleScreen
from game.ui.lan.guest_lobby import GuestLobby
from game.ui.lan.host_lobby import HostLobby
from tour.hands import Hands
from tour.positions import clash

_PATIENCE = 30


def talk(hands: Hands, others: list[Host | Guest], is_done: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not is_done():
        if time.monotonic() > deadline:
            raise TimeoutError("what was waited for never happened")
        for other in others:
            other.pump()
        hands.app.advance(0)
        time.sleep(0.001)


def _host(hands: Hands, programme: Programme) -> Host:
    return Host(Address(THIS_COMPUTER, 0), programme, tuple(hands.app.library.factions.values()))


def lan_game(hands: Hands) -> None:
    hands.press("LAN game", "Join a game")


def lan_lobby(hands: Hands) -> None:
    host = _host(hands, Custom.skirmish(hands.app.library))
    hands.app.push(HostLobby(hands.app, host))
    hands.press("Add a seat", "Seat 3 right", "Seat 3 right", "Add a seat")
    player = Guest(host.addresses[0], host.code, "Blue Moon")
    player.change_wish(faction="krybix", is_ready=True)
    watcher = Guest(host.addresses[0], host.code, "Onlooker", plays=False)
    talk(hands, [player, watcher], lambda: host.room.ready and len(host.room.present) == 2)
    hands.move((0, 0))


def lan_guest(hands: Hands) -> None:
    host = _host(hands, Custom.skirmish(hands.app.library))
    guest = Guest(host.addresses[0], host.code, "Blue Moon")
    hands.others.append(host)
    hands.app.push(GuestLobby(hands.app, guest))
    talk(hands, [host], lambda: guest.plays(2))


def lan_players(hands: Hands) -> None:
    """In a battle whose guest has dropped out."""
    session = clash(hands.app.library, "kyklos", "rowanian")
    session.guests[2] = "Blue Moon"
    host = _host(hands, Begun(session))
    guest = Guest(host.addresses[0], host.code, "Blue Moon")
    talk(hands, [host, guest], lambda: host.asking)
    host.let_in(*host.asking)
    hands.app.push(LanBattleScreen(hands.app, host, host.start()))
    guest.close()
    talk(hands, [], lambda: not host.room.present)
    hands.press("Players")


def lan_request(hands: Hands) -> None:
    """From a guest whose seat is in a save that came with no keys."""
    session = clash(hands.app.library, "kyklos", "rowanian")
    session.guests[2] = "Blue Moon"
    host = _host(hands, Begun(session))
    hands.app.push(HostLobby(hands.app, host))
    guest = Guest(host.addresses[0], host.code, "Blue Moon")
    hands.others.append(guest)
    talk(hands, [guest], lambda: guest.waiting_number)
    hands.press(f"Answer {guest.waiting_number}")


def lan_rejoin(hands: Hands) -> None:
    host = _host(hands, Custom.skirmish(hands.app.library))
    hands.others.append(host)
    guests = [Guest(host.addresses[0], host.code, name) for name in ("Blue Moon", "Onlooker")]
    talk(hands, [host, *guests], lambda: all(each.is_connected for each in guests))
    for guest in guests:
        guest.close()
    hands.press("LAN game")


VISITS = (lan_game, lan_lobby, lan_guest, lan_players, lan_request, lan_rejoin)
