"""Multicast DNS, through zeroconf. Only `discovery` imports this, and only once it has a network to use.

zeroconf's own browser keeps a name for 19 minutes at least, and asks ever more rarely, so a killed host would
stay listed. Here a game's records are short-lived, and whoever has the list open keeps asking.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv4Address
from typing import Any, TypeVar

from zeroconf import (
    DNSAddress,
    DNSCache,
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    DNSRecord,
    DNSService,
    DNSText,
    ServiceInfo,
    Zeroconf,
    current_time_millis,
)
from zeroconf.asyncio import AsyncZeroconf

from game.net.address import Address
from game.net.listing import FoundGame, Listing
from game.net.networks import Network

SERVICE = "_ortus._tcp.local."
MAX_GAMES = 50
LIFETIME = 12
"""Seconds for which an answer counts. Four questions in a row may be lost."""
SECONDS_BETWEEN_QUESTIONS = 2.0
_TICK = 0.25
_QUERY, _POINTER, _INTERNET = 0, 12, 1
R = TypeVar("R", bound=DNSRecord)


class _OnNetworks(Zeroconf):
    """zeroconf hears every interface, and would send a direct answer to a question from any of them."""

    def __init__(self, networks: Sequence[Network]) -> None:
        self._networks = networks
        super().__init__([each.host for each in networks])

    def async_send(self, out: DNSOutgoing, addr: str | None = None, *others: Any, **options: Any) -> None:  # noqa: ANN401
        if addr is None or any(addr in each for each in self._networks):
            super().async_send(out, addr, *others, **options)


@asynccontextmanager
async def _opened(networks: Sequence[Network]) -> AsyncIterator[Zeroconf]:
    async with AsyncZeroconf(zc=_OnNetworks(networks)) as opened:
        await opened.zeroconf.async_wait_for_start()
        yield opened.zeroconf


def service_info(game: str, address: Address, listing: Listing) -> ServiceInfo:
    """`game` is random, so the computer's own name is not given out, and no two hosts share a name."""
    name = f"ortus-{game}-{IPv4Address(address.host).packed.hex()}"
    return ServiceInfo(
        SERVICE,
        f"{name}.{SERVICE}",
        port=address.port,
        properties=listing.properties | {"game": game},
        server=f"{name}.local.",
        host_ttl=LIFETIME,
        other_ttl=LIFETIME,
        parsed_addresses=[address.host],
    )


async def announce(
    networks: Sequence[Network], port: int, latest: Callable[[], Listing], note: Callable[[bool], None]
) -> None:
    """Until it is cancelled. Each network is told the host's address on that network, and no other.

    `note` is told whether multicast gets through.
    """
    game, heard = secrets.token_hex(6), set[Network]()

    async def announce_on(network: Network) -> None:
        address, told = Address(network.host, port), None
        with suppress(OSError):  # the other networks may work
            async with _opened([network]) as zeroconf:
                while True:
                    if (listing := latest()) != told or network not in heard:
                        info, told = service_info(game, address, listing), listing
                        await (await zeroconf.async_update_service(info))
                    await asyncio.sleep(SECONDS_BETWEEN_QUESTIONS / 2)
                    # What is multicast comes back to its sender, unless something blocks it.
                    if zeroconf.cache.current_entry_with_name_and_alias(SERVICE, info.name):
                        heard.add(network)
                    note(bool(heard))

    async with asyncio.TaskGroup() as group:
        for network in networks:
            group.create_task(announce_on(network))
    note(False)


def _live(cache: DNSCache, name: str, kind: type[R], now: float) -> list[R]:
    """Whatever lifetime they claim."""
    return [
        each
        for each in cache.entries_with_name(name)
        if isinstance(each, kind) and not each.is_expired(now) and now - each.created < 1000 * LIFETIME
    ]


def _newest(cache: DNSCache, name: str, kind: type[R], now: float) -> R | None:
    """One that has been replaced is given a second more, and looks new."""
    return max(_live(cache, name, kind, now), key=lambda each: (each.ttl > 1, each.created), default=None)


def _answers(cache: DNSCache, networks: Sequence[Network], now: float) -> Iterator[tuple[str, FoundGame]]:
    """Each with its game's id. Those on the likeliest network come first, and then the newest."""
    ranked = []
    for pointer in _live(cache, SERVICE, DNSPointer, now):
        service, text = (
            _newest(cache, pointer.alias, DNSService, now),
            _newest(cache, pointer.alias, DNSText, now),
        )
        number = service and _newest(cache, service.server, DNSAddress, now)
        if not (service and service.port and text and number and len(number.address) == 4):
            continue
        address = Address(str(IPv4Address(number.address)), service.port)
        # An announcement must not send a guest, with a code, to somewhere beyond their own networks.
        if ranks := [rank for rank, each in enumerate(networks) if address.host in each]:
            ranked.append(((ranks[0], -service.created), address, text))
    for _, address, text in sorted(ranked, key=lambda each: each[0]):
        properties = ServiceInfo(SERVICE, SERVICE, properties=text.text).decoded_properties
        yield properties.get("game") or text.key, FoundGame(address, Listing.read(properties))


def games_in(
    cache: DNSCache, networks: Sequence[Network], shown: Sequence[FoundGame], now: float
) -> tuple[FoundGame, ...]:
    """One for each game and each address. Those `shown` keep their order, and no crowd pushes them out."""
    ids, found = set[str](), dict[Address, FoundGame]()
    for game, each in _answers(cache, networks, now):
        if game not in ids:
            ids.add(game)
            found.setdefault(each.address, each)
    kept = [found.pop(each.address) for each in shown if each.address in found]
    return (*kept, *found.values())[:MAX_GAMES]


async def search(
    networks: Sequence[Network],
    shown: Sequence[FoundGame],
    tell: Callable[[tuple[FoundGame, ...], bool], None],
) -> None:
    """Until it is cancelled, it tells of the games, and of whether multicast gets through."""
    question = DNSOutgoing(_QUERY)
    question.add_question(DNSQuestion(SERVICE, _POINTER, _INTERNET))
    with suppress(OSError):
        async with _opened(networks) as zeroconf:
            is_first = True
            while True:
                zeroconf.async_send(question)
                for _ in range(round(SECONDS_BETWEEN_QUESTIONS / _TICK)):
                    await asyncio.sleep(_TICK)
                    games = games_in(zeroconf.cache, networks, shown, current_time_millis())
                    # A list that is opened again keeps its games until they have had time to answer.
                    if not is_first or len(games) >= len(shown):
                        shown = games
                        tell(games, any(each.last_message for each in zeroconf.engine.protocols))
                is_first = False
    tell((), False)
