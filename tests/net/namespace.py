"""Discovery with real packets. It refuses to run anywhere but in a new network namespace."""

import os
import socket
import subprocess
import time

from zeroconf import DNSOutgoing, DNSQuestion

from game.net import discovery, mdns
from game.net.address import Address
from game.net.listing import FoundGame, Listing

HERE, OTHER = "203.0.113.20", "198.51.100.20"


def until(is_done):
    deadline = time.monotonic() + 30
    while not is_done():
        assert time.monotonic() < deadline, "what was waited for never happened"
        time.sleep(0.02)


def make_networks():
    assert [name for _, name in socket.if_nameindex() if name not in ("lo", "sit0", "tunl0")] == []
    script = f"""link set lo up
        link add one type veth peer name two
        addr add {HERE}/24 dev one
        addr add {OTHER}/24 dev two
        link set one up
        link set two up
    """
    subprocess.run(["ip", "-batch", "-"], input=script, text=True, check=True)


def asker_at(host):
    """It asks the host directly, and so would be answered directly."""
    question, asker = DNSOutgoing(0), socket.socket(type=socket.SOCK_DGRAM)
    question.add_question(DNSQuestion(mdns.SERVICE, 12, 0x8001))
    asker.bind((host, 0))
    asker.sendto(question.packets()[0], (HERE, 5353))
    return asker


def a_game_is_told_only_to_its_own_network():
    with asker_at(OTHER) as stranger, asker_at(HERE) as neighbour:
        neighbour.settimeout(30)
        assert b"Clash" in neighbour.recv(2000)
        stranger.setblocking(False)
        try:
            raise AssertionError(stranger.recv(2000))
        except BlockingIOError:
            pass


def main():
    make_networks()
    os.environ[discovery.SWITCH] = "on"
    discovery._SECONDS_BETWEEN_NETWORK_CHECKS = 0.1
    mdns.SECONDS_BETWEEN_QUESTIONS = 0.5
    announcer, search = discovery.Announcer(Address(HERE, 5000)), discovery.GameSearch()
    with socket.socket(type=socket.SOCK_DGRAM) as selfish:
        selfish.bind(("", 5353))
        announcer.show(listing := Listing("1", "Zoë", "Clash"))
        search.open()
        until(lambda: announcer.trouble == search.trouble == "blocked")
    until(lambda: announcer.trouble == search.trouble == "" and search.games)
    search.close()
    a_game_is_told_only_to_its_own_network()

    search.open()
    for each in (Listing("1", "Zoë", "Armada", has_begun=True), listing):
        announcer.show(each)
        until(lambda each=each: search.games == (FoundGame(Address(HERE, 5000), each),))
    mdns.LIFETIME = 1000  # so that only a goodbye can take it off the list
    announcer.show(last := Listing("1", "Zoë", "Skirmish"))
    until(lambda: [each.listing for each in search.games] == [last])
    announcer.show(None)
    until(lambda: not search.games)


if __name__ == "__main__":
    main()
