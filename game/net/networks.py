"""The networks that this computer is on."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface

import ifaddr

from game.packs.schema import as_name

_VIRTUAL = re.compile(
    r"virtualbox|vmnet|docker|\bwsl\b|default switch|loopback"  # machines inside this one
    r"|vpn|wireguard|wintun|tap-windows|tailscale|zerotier|hamachi|nordlynx|anyconnect|pangp|fortinet"
    r"|^(vboxnet|virbr|br-[0-9a-f]{12}|lx[cd]br|podman|bridge1\d\d|vnic|(u?tun|tap|wg|ppp|ipsec|feth|ham)\d|zt)",
    re.IGNORECASE,
)
"""Not Hyper-V's adapters as such: with an external switch, one of them has the real address."""
_SMALLEST_SHARED_PREFIX = 30


@dataclass(frozen=True)
class Network:
    interface: IPv4Interface
    name: str
    """As the system's own settings call it."""
    is_virtual: bool = False
    """It leads to a virtual machine or a VPN, and not to the next room."""

    @property
    def host(self) -> str:
        """This computer's address on it."""
        return str(self.interface.ip)

    def __contains__(self, host: str) -> bool:
        return IPv4Address(host) in self.interface.network

    @property
    def doubts(self) -> tuple[bool, ...]:
        """Reasons to think that friends are not on it, the weightiest first."""
        number, network = self.interface.ip, self.interface.network
        return (
            self.is_virtual or network.prefixlen > _SMALLEST_SHARED_PREFIX,
            number.is_link_local,
            int(number) - int(network.network_address)
            == 1,  # a router's, or that of a virtual machine's host
            not number.is_private,
            not self.host.startswith("192.168."),
        )


def own_networks() -> list[Network]:
    """The likeliest to have friends on it comes first. Finding out sends nothing."""
    found = {
        each.ip: Network(
            IPv4Interface((each.ip, each.network_prefix)),
            as_name(each.nice_name, "Network"),
            # Windows names the maker in the adapter's description, and WSL in the connection's name.
            any(map(_VIRTUAL.search, (adapter.nice_name, each.nice_name))),
        )
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not (each.ip.startswith("127.") or each.ip == "0.0.0.0")
    }
    return sorted(found.values(), key=lambda each: (each.doubts, each.interface.ip))
