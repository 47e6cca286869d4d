"""Announcing a game, and finding those of others. Each has a thread only while it is at work."""

import asyncio
import os
from collections.abc import Callable, Coroutine
from typing import Literal

from game.net.address import EVERY_NETWORK, Address
from game.net.listing import FoundGame, Listing
from game.net.networks import Network, own_networks
from game.net.socket_thread import SocketThread

SWITCH = "ORTUS_DISCOVERY"
Trouble = Literal["", "off", "no network", "blocked"]
_SECONDS_BETWEEN_NETWORK_CHECKS = 3.0


def is_switched_on() -> bool:
    """A word that is not understood switches it off."""
    return os.environ.get(SWITCH, "").strip().lower() in ("", "on", "1", "yes", "true")


class _Discovery:
    def __init__(self) -> None:
        self.trouble: Trouble = "" if is_switched_on() else "off"
        self._background: SocketThread | None = None

    def close(self) -> None:
        background, self._background = self._background, None
        if background:
            background.stop()

    def _start(self, work: Callable[[list[Network]], Coroutine[None, None, None]], only: str) -> None:
        if not self._background and is_switched_on():
            self._background = SocketThread(self._follow_networks(work, only))

    def _note(self, gets_through: bool) -> None:
        self.trouble = "" if gets_through else "blocked"

    async def _follow_networks(
        self, work: Callable[[list[Network]], Coroutine[None, None, None]], only: str
    ) -> None:
        """The work starts again when Wi-Fi comes, goes or changes."""

        def chosen() -> list[Network]:
            return [each for each in own_networks() if only in (EVERY_NETWORK, each.host)]

        while True:
            networks = chosen()
            task = asyncio.create_task(work(networks))
            try:
                while chosen() == networks and not task.done():
                    await asyncio.sleep(_SECONDS_BETWEEN_NETWORK_CHECKS)
            finally:
                task.cancel()
                await asyncio.wait([task])


class Announcer(_Discovery):
    """Only on the networks where the host listens."""

    def __init__(self, listening: Address) -> None:
        super().__init__()
        self._listening = listening
        self._listing: Listing | None = None

    def show(self, listing: Listing | None) -> None:
        """None takes the game off everyone's list."""
        if listing is None or self._listening.is_loopback:
            self.close()
        else:
            self._listing = listing
            self._start(self._announce, self._listening.host)

    def _latest(self) -> Listing:
        assert self._listing
        return self._listing

    async def _announce(self, networks: list[Network]) -> None:
        if not networks:
            self.trouble = "no network"
            return
        from game.net import mdns

        await mdns.announce(networks, self._listening.port, self._latest, self._note)


class GameSearch(_Discovery):
    def __init__(self) -> None:
        super().__init__()
        self.games: tuple[FoundGame, ...] = ()
        """In the order that they were found. It is replaced and never changed, so any thread can read it."""

    def open(self) -> None:
        self._start(self._search, EVERY_NETWORK)

    async def _search(self, networks: list[Network]) -> None:
        if not networks:
            self.games, self.trouble = (), "no network"
            return
        from game.net import mdns

        await mdns.search(networks, self.games, self._hear)

    def _hear(self, games: tuple[FoundGame, ...], gets_through: bool) -> None:
        self.games = games
        self._note(gets_through)
