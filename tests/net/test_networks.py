import ifaddr
import pytest

from game.net.address import Address, ways_in


def adapter(description, address, name=None):
    host, prefix = address.split("/")
    ips = [ifaddr.IP(("fe80::1", 0, 0), 64, "six"), ifaddr.IP(host, int(prefix), name or description)]
    return ifaddr.Adapter(description, description, ips)


def shown(monkeypatch, *adapters):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter("lo", "127.0.0.1/8"), *adapters])
    return [each.host for each in ways_in(Address("0.0.0.0"))]


ELSEWHERE = [
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24", "Ethernet 2"),
    ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.0.2/24", "Ethernet 3"),
    ("Hyper-V Virtual Ethernet Adapter", "172.27.160.1/20", "vEthernet (WSL)"),
    ("Hyper-V Virtual Ethernet Adapter #2", "192.168.16.1/20", "vEthernet (Default Switch)"),
    ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1/24", "Local Area Connection* 2"),
    ("TAP-Windows Adapter V9", "10.8.0.6/24", "Ethernet 4"),
    ("Bluetooth Device", "169.254.3.3/16"),
    ("docker0", "172.17.0.1/16"),
    ("br-0123456789ab", "192.168.32.1/20"),
    ("virbr0", "192.168.122.1/24"),
    ("bridge100", "192.168.64.1/24"),
    ("utun4", "192.168.0.7/24"),
    ("wg0", "10.0.0.2/24"),
    ("office", "192.168.0.9/32"),
    ("Some Other Hypervisor", "192.168.0.1/24"),
]


@pytest.mark.parametrize(
    "real",
    [
        ("Intel(R) Wi-Fi 6 AX201", "192.168.178.20/24", "Wi-Fi"),
        ("en0", "10.20.0.14/16"),
        ("br0", "172.20.10.3/28"),
        ("Hyper-V Virtual Ethernet Adapter #3", "192.168.200.20/24", "vEthernet (External)"),
    ],
)
def test_the_address_that_friends_can_reach_is_shown_first_and_the_rest_after_it(monkeypatch, real):
    hosts = shown(monkeypatch, *(adapter(*each) for each in [*ELSEWHERE, real]))
    assert (hosts[0], len(hosts)) == (real[1].split("/")[0], len(ELSEWHERE) + 1)


def test_a_cable_between_two_computers_comes_before_a_virtual_machine(monkeypatch):
    assert shown(monkeypatch, adapter(*ELSEWHERE[0]), adapter("eth0", "169.254.9.9/16"))[0] == "169.254.9.9"


def test_a_computer_on_no_network_shows_its_own_address(monkeypatch):
    assert shown(monkeypatch) == ["127.0.0.1"]
