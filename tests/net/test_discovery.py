"""Nothing here touches the machine's network: real packets are sent only inside a network namespace."""

import asyncio
import os
import shutil
import subprocess
import sys
from ipaddress import IPv4Interface

import pytest
from zeroconf import DNSCache, DNSIncoming, DNSOutgoing

from game.battle.model.commands import Concede
from game.core.paths import data_root
from game.net import mdns
from game.net.address import Address
from game.net.discovery import SWITCH, Announcer, GameSearch
from game.net.listing import FoundGame, Listing
from game.net.messages import VERSION
from game.net.networks import Network

HOME, OFFICE = Network(IPv4Interface("203.0.113.9/24"), "a"), Network(IPv4Interface("198.51.100.9/24"), "b")
CLASH = Listing(VERSION, "Zoë", "Clash", open_seats=1)


@pytest.fixture
def used(monkeypatch):
    """The networks that would be used. This computer seems to be on two, and no socket is opened."""
    used = []

    async def use(networks, *_):
        used.append(networks)
        await asyncio.Future()

    monkeypatch.setattr("game.net.discovery.own_networks", lambda: [HOME, OFFICE])
    monkeypatch.setattr(mdns, "announce", use)
    monkeypatch.setattr(mdns, "search", use)
    return used


def test_the_tests_announce_and_ask_nothing(used):
    announcer, search = Announcer(Address("0.0.0.0")), GameSearch()
    assert announcer.trouble == search.trouble == "off"
    announcer.trouble = search.trouble = ""  # as the tour does, to show a list
    announcer.show(CLASH)
    search.open()
    assert announcer._background is search._background is None


@pytest.mark.parametrize("module", ["screen_tour", "tests.conftest"])
def test_the_tour_and_the_tests_switch_it_off_for_the_processes_that_they_start_too(module):
    script = f"import {module}, os; print(os.environ['{SWITCH}'])"
    variables = os.environ | {SWITCH: "on", "PYTHONPATH": os.pathsep.join([".", "tools"])}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=data_root(), env=variables, text=True)
    assert said.split()[-1] == "off"


@pytest.mark.parametrize(("listening", "networks"), [("0.0.0.0", [HOME, OFFICE]), (OFFICE.host, [OFFICE])])
def test_a_host_announces_only_where_it_listens(lan, used, monkeypatch, listening, networks):
    monkeypatch.setenv(SWITCH, "")
    host = lan.host()
    host.pump()
    assert host._announcer._background is None  # it is on loopback
    announcer = Announcer(Address(listening))
    announcer.show(CLASH)
    lan.until(lambda: used)
    announcer.close()
    assert used == [networks]


def test_a_search_starts_again_when_the_networks_change(lan, used, monkeypatch):
    monkeypatch.setenv(SWITCH, "on")
    monkeypatch.setattr("game.net.discovery._SECONDS_BETWEEN_NETWORK_CHECKS", 0.01)
    monkeypatch.setattr("game.net.discovery.own_networks", list)
    search = GameSearch()
    search.open()
    lan.until(lambda: search.trouble == "no network")
    monkeypatch.setattr("game.net.discovery.own_networks", lambda: [HOME])
    lan.until(lambda: used == [[HOME]])
    search.close()


def test_a_listing_follows_the_game_and_holds_no_secret(lan):
    host = lan.host()
    assert (host.listing.open_seats, host.listing.has_begun) == (1, False)
    guest = lan.join(host)
    battle = lan.start(host, guest)
    assert host.listing == Listing(VERSION, "Host", battle.setup.title, has_begun=True)
    sent = packet("a", "203.0.113.1", host.listing).decode("latin-1")
    assert battle.setup.title in sent
    assert not [each for each in (host.code, *guest._guest_keys.secrets, guest.name) if each in sent]
    battle.send(Concede(player=1))
    assert host.listing is None


def packet(game, host, listing=CLASH, ttl=None, text=None):
    info, answer = mdns.service_info(game, Address(host), listing), DNSOutgoing(0x8400)
    records = [info.dns_pointer(ttl), info.dns_service(ttl), info.dns_text(ttl), *info.dns_addresses(ttl)]
    if text is not None:
        records[2].text = text
    for record in records:
        answer.add_answer_at_time(record, 0)
    return answer.packets()[0]


def listed(*packets, shown=(), seconds_later=0):
    """They came a millisecond apart."""
    cache = DNSCache()
    for moment, each in enumerate(packets, 1):
        cache.async_add_records(DNSIncoming(each, now=moment).answers())
    return mdns.games_in(cache, [HOME, OFFICE], shown, len(packets) + 1000 * seconds_later)


def test_the_longest_names_arrive_whole():
    listing = Listing(VERSION, "🚀" * 60, "<b>%s{0}=." * 6, has_begun=True, open_seats=3)
    assert listed(packet("a", "203.0.113.1", listing)) == (FoundGame(Address("203.0.113.1"), listing),)


@pytest.mark.parametrize(
    "text", [b"", b"\xff\xff", b"\x04host\x05open=", b"\x07open=\xc2\xb2\x09title=\0\n\x1b"]
)
def test_a_listing_that_makes_no_sense_is_of_another_version(text):
    [game] = listed(packet("a", "203.0.113.1", text=text))
    assert game.listing == Listing("unknown", "Host", "LAN game")


def test_what_arrives_is_one_short_line():
    listing = Listing.read({"version": "9" * 200, "host": "a\n\x1b[2Jb" + "c" * 200, "open": "9" * 200})
    assert listing == Listing("9" * 30, "a [2Jb" + "c" * 54, "LAN game")


def test_a_game_that_stops_answering_leaves_whatever_lifetime_it_claimed():
    lasting = packet("a", "203.0.113.1", ttl=100_000)
    assert listed(lasting, seconds_later=mdns.LIFETIME - 1)
    assert not listed(lasting, seconds_later=mdns.LIFETIME)


@pytest.mark.parametrize("host", ["10.9.9.9", "127.0.0.1"])
def test_an_address_beyond_the_guests_own_networks_is_not_listed(host):
    assert not listed(packet("a", host))


def test_a_host_on_two_networks_is_listed_once_and_one_who_starts_again_replaces_their_old_game():
    again = Listing(VERSION, "Zoë", "Armada")
    assert listed(
        packet("a", "203.0.113.1"), packet("a", "198.51.100.1"), packet("b", "203.0.113.1", again)
    ) == (FoundGame(Address("203.0.113.1"), again),)


def test_a_crowd_of_games_is_cut_short_and_moves_none_that_is_shown():
    first, crowd = packet("a", "203.0.113.1"), [packet(str(n), f"203.0.113.{n}") for n in range(2, 200)]
    games = listed(first, *crowd, shown=listed(first))
    assert (len(games), games[0].address.host) == (mdns.MAX_GAMES, "203.0.113.1")


def test_zeroconf_is_not_loaded_until_it_is_needed():
    script = "import game.ui.lan.lan_menu, sys; assert 'zeroconf' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], cwd=data_root(), check=True)


@pytest.mark.thorough
def test_with_real_packets_in_a_network_namespace():
    apart = ["unshare", "--map-root-user", "--net"]
    trial = [*apart, "ip", "link", "add", "trial", "type", "veth"]
    if not (shutil.which("unshare") and subprocess.run(trial, capture_output=True).returncode == 0):
        pytest.skip("this system cannot make a network namespace")
    subprocess.run([*apart, sys.executable, "-m", "tests.net.namespace"], cwd=data_root(), check=True)
