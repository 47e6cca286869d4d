"""The list of games. Its search is switched off, and is handed what it would have found."""

import pytest
from screen_tour.lan import show_games

from game.net.address import Address
from game.net.listing import FoundGame, Listing
from game.net.messages import VERSION
from game.ui.lan.guest_lobby import GuestLobby
from game.ui.lan.lan_menu import LanMenu
from tests.ui.lan.test_lan import host_from_the_door, lan  # noqa: F401 (a fixture)
from tests.ui.test_every_screen import check_layout

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


def test_a_guest_joins_from_the_list_by_keyboard_alone_after_a_wrong_code(driver, lan):  # noqa: F811
    host = lan.host()
    driver.press("LAN game")
    menu = driver.app.scene
    show_games(driver, FoundGame(host.addresses[0], host.listing))
    driver.key(*["tab"] * 5)
    assert menu.gui.focus == f"Game at {host.addresses[0]}"
    driver.key("return")
    driver.type("AAAAA")
    lan.until(lambda: "not the host's code" in menu.join_problem)
    driver.type(host.code)
    lan.until(lambda: isinstance(driver.app.scene, GuestLobby))


def test_a_game_of_another_version_says_so_and_is_not_called(driver):
    driver.press("LAN game")
    menu = driver.app.scene
    show_games(driver, FoundGame(Address("127.0.0.1"), Listing("9.0.0/9", "Zoë", "Clash")))
    driver.press("Game at 127.0.0.1")
    assert "9.0.0/9" in menu.join_problem and VERSION in menu.join_problem
    assert menu.connection is menu.game_list and not menu.gui.editor


def test_every_state_of_the_list_fits(driver):
    driver.press("LAN game")
    listing = Listing.read(dict.fromkeys(("version", "host", "title"), "W" * 200))
    show_games(driver, *(FoundGame(Address("127.100.100.100", 65000 + n), listing) for n in range(50)))
    check_layout(driver)
    show_games(driver)
    for trouble in ("", "no network", "blocked", "off"):
        driver.app.scene.game_list.search.trouble = trouble
        driver.wait(0.1)
        check_layout(driver)


def test_it_searches_only_while_the_list_is_open(driver, monkeypatch):
    searching = set()
    monkeypatch.setattr("game.net.discovery.GameSearch.open", lambda search: searching.add(search))
    monkeypatch.setattr("game.net.discovery.GameSearch.close", lambda search: searching.discard(search))

    def is_searching():
        driver.wait(0.1)
        return bool(searching)

    driver.press("LAN game")
    assert is_searching()
    host_from_the_door(driver)
    assert not is_searching()
    driver.press("Back")
    assert is_searching()
    driver.press("Back")
    assert not is_searching()
    driver.app.push(LanMenu(driver.app, address="127.0.0.1"))
    assert not is_searching()
    driver.press("Look for games")
    assert is_searching()
