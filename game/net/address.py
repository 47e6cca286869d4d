"""Where a host is."""

import ipaddress
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from game.core.errors import OrtusError
from game.net.networks import own_networks
from game.packs.schema import excerpt

DEFAULT_PORT = 24680
MAX_PORT = 65535
EVERY_NETWORK = "0.0.0.0"
THIS_COMPUTER = "127.0.0.1"
_HOST_NAME = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?")


class NetworkError(OrtusError):
    """Hosting or joining cannot begin."""


@dataclass(frozen=True)
class Address:
    host: str
    port: int = DEFAULT_PORT

    @property
    def in_full(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        return self.host == "::1" or self.host.startswith("127.")

    def __str__(self) -> str:
        return self.host if self.port == DEFAULT_PORT else self.in_full


def _is_host(text: str) -> bool:
    with suppress(ValueError):
        return bool(ipaddress.ip_address(text))
    # A mistyped number is no name, and a resolver would read 192.168.1 as 192.168.0.1.
    return bool(_HOST_NAME.fullmatch(text)) and not text.replace(".", "").isdigit()


def read_address(text: str) -> Address:
    """A number or a name, with or without a port, as someone would type or paste it."""
    typed = re.sub(r"\s*([.:])\s*", r"\1", unicodedata.normalize("NFKC", text).strip().lower())
    typed = typed.rpartition("://")[2].rstrip("/")
    if _is_host(typed):
        return Address(typed)
    with suppress(ValueError):
        parts = urlsplit(f"//{typed}")
        if parts.netloc == typed and "@" not in typed and _is_host(parts.hostname or "") and parts.port != 0:
            return Address(parts.hostname or "", parts.port or DEFAULT_PORT)
    raise NetworkError(
        f"`{excerpt(text)}` is not an address. The host's screen shows one like 192.168.1.20 or "
        "192.168.1.20:5000."
    )


def read_port(text: str) -> int:
    """0 asks for any that is free."""
    if not (text.strip().isdecimal() and int(text) <= MAX_PORT):
        raise NetworkError(f"`{excerpt(text)}` is not a port. Use a number from 1024 to {MAX_PORT}.")
    return int(text)


def ways_in(listening: Address) -> list[Address]:
    """What guests may type to reach a host that listens here."""
    if listening.host != EVERY_NETWORK:
        return [listening]
    hosts = [each.host for each in own_networks()] or [THIS_COMPUTER]
    return [Address(host, listening.port) for host in hosts]
