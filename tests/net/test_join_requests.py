from unittest.mock import Mock

from game.net.guest_list import Visitor
from game.net.join_requests import MAX_ASKING, JoinRequests
from game.net.messages import VERSION, Hello
from game.net.proofs import Call, new_secret, proof
from game.storage.lan_keys import GivenKey


def visitor(computer):
    return Visitor(Mock(), Call(Hello(version=VERSION), computer), "Pest")


def test_a_computer_may_ask_four_times_and_then_once_a_minute():
    now = [0]
    asking = JoinRequests(lambda: now[0])
    assert [asking.objection("den") == "" for _ in range(6)] == [True] * 4 + [False] * 2
    assert asking.objection("attic") == ""
    now[0] = 61
    assert [asking.objection("den") == "" for _ in range(2)] == [True, False]


def test_one_computer_cannot_fill_the_list_and_the_list_has_an_end():
    asking = JoinRequests()
    for _ in range(4):
        asking.add(visitor("den"))
    assert "Too many" in asking.objection("den") and asking.objection("attic") == ""
    for number in range(MAX_ASKING - 4):
        asking.add(visitor(f"room {number}"))
    assert "Too many" in asking.objection("attic")
    assert len(set(asking.numbers.values())) == MAX_ASKING


def test_each_no_keeps_a_computer_quiet_for_twice_as_long():
    now = [0]
    asking = JoinRequests(lambda: now[0])
    for seconds in (60, 120, 240):
        asking.turn_away(visitor("den"))
        now[0] += seconds - 1
        assert "has said no" in asking.objection("den") and asking.objection("attic") == ""
        now[0] += 1
        assert asking.objection("den") == ""


def test_a_proof_is_good_for_one_challenge_and_for_a_forwarded_port_only_if_the_key_was_given_there():
    key = GivenKey(secret=new_secret(), name="Zoë")

    def call(called, challenge="first"):
        hello = Hello(version=VERSION, called=called, proofs=(proof(key.secret, "first", called),))
        return Call(hello, "den", challenge, "here:1")

    assert call("here:1").proves(key) and not call("here:1", "second").proves(key)
    assert not call("router:2").proves(key)
    assert call("router:2").proves(key.model_copy(update={"forwarded_from": "router:2"}))
