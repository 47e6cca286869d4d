"""What a host tells everyone on its network. Nothing here has a place for the code or a key."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from game.net.address import Address
from game.packs.schema import MAX_PLAYERS, as_name

_LONGEST_VERSION = 30


@dataclass(frozen=True)
class Listing:
    """Every version reads every other's, so a key may be added but never changed."""

    version: str
    host_name: str
    title: str
    has_begun: bool = False
    open_seats: int = 0

    @property
    def properties(self) -> dict[str, str]:
        """A name takes at most 240 bytes, and a DNS string, with its key, 255."""
        return {
            "version": self.version,
            "host": as_name(self.host_name, "Host"),
            "title": as_name(self.title, "LAN game"),
            "begun": str(int(self.has_begun)),
            "open": str(self.open_seats),
        }

    @classmethod
    def read(cls, properties: Mapping[str, str | None]) -> Self:
        """Anyone may have written them."""
        seats = {str(count): count for count in range(MAX_PLAYERS + 1)}
        return cls(
            version=as_name(properties.get("version") or "", "unknown")[:_LONGEST_VERSION],
            host_name=as_name(properties.get("host") or "", "Host"),
            title=as_name(properties.get("title") or "", "LAN game"),
            has_begun=properties.get("begun") == "1",
            open_seats=seats.get(properties.get("open") or "", 0),
        )


@dataclass(frozen=True)
class FoundGame:
    address: Address
    listing: Listing
