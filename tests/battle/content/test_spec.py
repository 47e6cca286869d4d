import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.battle.content.spec import Spec
from game.core.errors import ContentError
from game.packs.schema import as_name, tidy


@pytest.mark.parametrize(
    "text",
    [
        "d10 elite hardpoints=3 ram",
        "RAM Hardpoints=3 ELITE D10",
        "  d10,  elite, hardpoints = 3,\tram ",
        "d10\u00a0elite hardpoint=3 ram",
    ],
)
def test_words_come_in_any_order_case_and_spacing(text):
    spec = Spec.parse(text)
    assert spec == Spec(10, elite=True, hardpoints=3, ram=True)
    assert str(spec) == "d10 elite hardpoints=3 ram"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no die"),
        ("d6 d8", "die twice"),
        ("d6 elit", "did you mean `elite`"),
        ("d6 hardpoints=1", "only Elite"),
        ("d6 elite hardpoints", "hardpoints=N"),
        ("d6 elite hardpoints=-1", "from 0 to 999"),
        ("d6 elite hardpoints=1000", "from 0 to 999"),
        pytest.param("d6 " * 100_000, "die twice", id="endless"),
    ],
)
def test_a_bad_spec_gets_a_short_reason(text, cause):
    with pytest.raises(ContentError, match=cause) as caught:
        Spec.parse(text)
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("d8", 8),
        ("d8 elite", 16),
        ("d6 boarding", 9),
        ("d6 ram", 12),
        ("d8 carrier", 16),
        ("d10 elite hardpoints=3 boarding ram carrier", 80),
    ],
)
def test_costs_multiply_before_they_add(library, text, points):
    assert library.ruleset().cost(Spec.parse(text)) == points


@given(st.text(st.sampled_from("ae \n\0\u0308\u200b\ud800"), max_size=80))
def test_a_typed_name_is_tidied_once_and_for_all(text):
    name = as_name(text, "Nameless")
    assert 0 < len(name) <= 60
    assert tidy(name) == name


@pytest.mark.parametrize(
    "pasted", ["d8\u00a0elite\u202fhardpoints\u00a0=\u00a02\n", "\ufeffd8 elite\u200b hardpoints=2\u200e\r\n"]
)
def test_a_pasted_spec_reads_as_a_clean_one(pasted):
    assert Spec.parse(pasted) == Spec(8, elite=True, hardpoints=2)
