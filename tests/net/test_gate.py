from game.net.gate import UNKNOWN, WRONG_CODE, Gate
from game.net.messages import VERSION, Hello
from game.net.proofs import Call


def call(computer, code):
    return Call(Hello(version=VERSION, code=code), computer)


def test_the_code_may_be_typed_loosely():
    gate = Gate()
    assert gate.objection(call("den", f" {gate.code[:2]}-{gate.code[2:].lower()}\n")) == ""
    assert gate.objection(call("den", "é")) == gate.objection(call("den", "-")) == WRONG_CODE
    assert gate.objection(call("den", "")) == UNKNOWN


def test_five_wrong_codes_lock_out_that_computer_alone_for_half_a_minute():
    now = [0]
    gate = Gate(lambda: now[0])
    assert [gate.objection(call("den", "wrong")) for _ in range(5)] == [WRONG_CODE] * 5
    now[0] = 29
    assert "Too many wrong codes" in gate.objection(call("den", gate.code))
    assert gate.objection(call("attic", gate.code)) == ""
    now[0] = 31
    assert gate.objection(call("den", gate.code)) == ""


def test_a_computer_that_keeps_connecting_is_slowed_to_once_a_second():
    now = [0]
    gate = Gate(lambda: now[0])
    assert sum(gate.may_knock("den") for _ in range(100)) == 30
    now[0] = 2
    assert sum(gate.may_knock("den") for _ in range(100)) == 2


def test_the_longest_objection_fits_in_a_closing_frame():
    assert len(Gate().objection(Call(Hello(version="9" * 30), "den")).encode()) <= 123
    assert len(UNKNOWN.encode()) <= 123
