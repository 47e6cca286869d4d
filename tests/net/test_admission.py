from game.net.admission import UNKNOWN, WRONG_CODE, Admission
from game.net.messages import VERSION, Hello
from game.net.proofs import Call


def call(computer, code):
    return Call(Hello(version=VERSION, code=code), computer)


def test_the_code_may_be_typed_loosely():
    admission = Admission()
    assert admission.objection(call("den", f" {admission.code[:2]}-{admission.code[2:].lower()}\n")) == ""
    assert admission.objection(call("den", "é")) == admission.objection(call("den", "-")) == WRONG_CODE
    assert admission.objection(call("den", "")) == UNKNOWN


def test_five_wrong_codes_lock_out_that_computer_alone_for_half_a_minute():
    now = [0]
    admission = Admission(lambda: now[0])
    assert [admission.objection(call("den", "wrong")) for _ in range(5)] == [WRONG_CODE] * 5
    now[0] = 29
    assert "Too many wrong codes" in admission.objection(call("den", admission.code))
    assert admission.objection(call("attic", admission.code)) == ""
    now[0] = 31
    assert admission.objection(call("den", admission.code)) == ""


def test_a_computer_that_keeps_connecting_is_slowed_to_once_a_second():
    now = [0]
    admission = Admission(lambda: now[0])
    assert sum(admission.may_knock("den") for _ in range(100)) == 30
    now[0] = 2
    assert sum(admission.may_knock("den") for _ in range(100)) == 2


def test_the_longest_objection_fits_in_a_closing_frame():
    assert len(Admission().objection(Call(Hello(version="9" * 30), "den")).encode()) <= 123
    assert len(UNKNOWN.encode()) <= 123
