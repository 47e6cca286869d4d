import pytest

from game.net.address import Address, NetworkError, read_address, read_port


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("192.168.1.20", "192.168.1.20", 24680),
        (" 192.168.1.20 : 5000\n", "192.168.1.20", 5000),
        ("192. 168. 1. 20", "192.168.1.20", 24680),
        ("ws://Den-PC.local:5000/", "den-pc.local", 5000),
        ("１９２.１６８.１.２０：５０００", "192.168.1.20", 5000),
        ("::1", "::1", 24680),
        ("[::1]:5000", "::1", 5000),
    ],
)
def test_an_address_is_read_as_people_type_it_and_as_it_is_shown(typed, host, port):
    assert read_address(typed) == Address(host, port) == read_address(str(Address(host, port)))


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "192.168.1",
        "192.168.1.256",
        "192,168,1,20",
        "den pc",
        "a:b",
        "a:0",
        "a:70000",
        "a/b",
        "a@b",
        "[::1",
    ],
)
def test_anything_else_is_not_guessed_at(typed):
    with pytest.raises(NetworkError, match="is not an address"):
        read_address(typed)


@pytest.mark.parametrize("typed", ["", "-1", "65536", "80.5", "²", "port"])
def test_a_bad_port_is_named(typed):
    with pytest.raises(NetworkError, match="is not a port"):
        read_port(typed)
