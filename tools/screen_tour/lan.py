"""LAN play, on loopback. The players at the other screens have no window."""

import time
from collections.abc import Callable

from game.net.address import THIS_COMPUTER, Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.listing import FoundGame, Listing
from game.net.lobby_modes import CustomLobby, LobbyMode, ResumedLobby
from game.net.messages import VERSION
from game.ui.lan.battle import LanBattleScreen
from game.ui.lan.guest_lobby import GuestLobby
from game.ui.lan.host_lobby import HostLobby
from game.ui.lan.lan_menu import LanMenu
from screen_tour.input_driver import InputDriver
from screen_tour.positions import engagement

_PATIENCE = 30


def talk(driver: InputDriver, others: list[Host | Guest], is_done: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not is_done():
        if time.monotonic() > deadline:
            raise TimeoutError("what was waited for never happened")
        for other in others:
            other.pump()
        driver.app.advance(0)
        time.sleep(0.001)


def _host(driver: InputDriver, lobby_mode: LobbyMode) -> Host:
    return Host(Address(THIS_COMPUTER, 0), lobby_mode, tuple(driver.app.library.factions.values()))


def lan_game(driver: InputDriver) -> None:
    driver.press("LAN game", "Join a game")


def show_games(driver: InputDriver, *games: FoundGame) -> None:
    """As if they had answered."""
    menu = driver.app.scene
    assert isinstance(menu, LanMenu)
    menu.game_list.search.games, menu.game_list.search.trouble = games, ""
    driver.wait(0.1)


def lan_games(driver: InputDriver) -> None:
    """They are on loopback, in case a random click joins one."""
    listings = (
        Listing(VERSION, "Blue Moon", "Clash", open_seats=1),
        Listing(VERSION, "Red Dwarf", "The Queen's Ransom", has_begun=True),
        Listing("9.0.0/9", "Far Future", "Armada", open_seats=2),
    )
    driver.press("LAN game")
    show_games(
        driver, *(FoundGame(Address(THIS_COMPUTER, port), each) for port, each in enumerate(listings, 1))
    )


def lan_lobby(driver: InputDriver) -> None:
    host = _host(driver, CustomLobby.opening(driver.app.library))
    driver.app.push(HostLobby(driver.app, host))
    driver.press("Add a seat", "Seat 3 right", "Seat 3 right", "Add a seat")
    player = Guest(host.addresses[0], host.code, "Blue Moon")
    player.change_choices(faction="krybix", is_ready=True)
    watcher = Guest(host.addresses[0], host.code, "Onlooker", plays=False)
    talk(driver, [player, watcher], lambda: host.room.ready and len(host.room.present) == 2)
    driver.move((0, 0))


def lan_hosting(driver: InputDriver) -> None:
    """As it opens."""
    driver.app.push(HostLobby(driver.app, _host(driver, CustomLobby.opening(driver.app.library))))


def lan_guest(driver: InputDriver) -> None:
    host = _host(driver, CustomLobby.opening(driver.app.library))
    guest = Guest(host.addresses[0], host.code, "Blue Moon")
    driver.others.append(host)
    driver.app.push(GuestLobby(driver.app, guest))
    talk(driver, [host], lambda: guest.plays(2))


def lan_players(driver: InputDriver) -> None:
    """In a battle whose guest has dropped out."""
    session = engagement(driver.app.library, "kyklos", "rowanian")
    session.guests[2] = "Blue Moon"
    host = _host(driver, ResumedLobby(session))
    guest = Guest(host.addresses[0], host.code, "Blue Moon")
    talk(driver, [host, guest], lambda: host.asking)
    host.let_in(*host.asking)
    driver.app.push(LanBattleScreen(driver.app, host, host.start()))
    guest.close()
    talk(driver, [], lambda: not host.room.present)
    driver.press("Players")


def lan_request(driver: InputDriver) -> None:
    """From a guest whose seat is in a save that came with no keys."""
    session = engagement(driver.app.library, "kyklos", "rowanian")
    session.guests[2] = "Blue Moon"
    host = _host(driver, ResumedLobby(session))
    driver.app.push(HostLobby(driver.app, host))
    guest = Guest(host.addresses[0], host.code, "Blue Moon")
    driver.others.append(guest)
    talk(driver, [guest], lambda: guest.waiting_number)
    driver.press(f"Answer {guest.waiting_number}")


def lan_rejoin(driver: InputDriver) -> None:
    host = _host(driver, CustomLobby.opening(driver.app.library))
    driver.others.append(host)
    guests = [Guest(host.addresses[0], host.code, name) for name in ("Blue Moon", "Onlooker")]
    talk(driver, [host, *guests], lambda: all(each.is_connected for each in guests))
    for guest in guests:
        guest.close()
    driver.press("LAN game")


VISITS = (lan_game, lan_games, lan_hosting, lan_lobby, lan_guest, lan_players, lan_request, lan_rejoin)
