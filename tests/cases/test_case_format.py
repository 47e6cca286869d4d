"""The case runner itself: every rule test leans on its noticing a difference."""

import re
from pathlib import Path
from typing import get_args

import pytest

from game.battle.model.commands import Command
from game.cases.running import run_case
from game.cases.schema import Case, CaseShip, Expectation, ExpectedShip
from game.core.errors import ContentError
from game.packs.problems import (
    spelt,
)
from tests.battle.positions import position, ship

MANUAL = (Path(__file__).parents[2] / "docs" / "case-files.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def run(tmp_path, library):
    def run(old="", new=""):
        assert old in EXAMPLE
        path = tmp_path / "case.toml"
        path.write_text(EXAMPLE.replace(old, new), encoding="utf-8")
        return run_case(path, library)

    return run


def test_the_manuals_example_passes(run):
    verdict = run()
    assert verdict.is_test
    assert verdict.differences == []
    assert list(verdict.report) == ["refused", "dice_left", "ships"]
    assert verdict.report["ships"]["a"] == {
        "player": 1,
        "state": "table",
        "at": [19.4, 10],
        "heading": 0,
        "hull": 1,
        "attached_to": None,
    }


def test_the_manual_names_every_key_and_command():
    words = [key for model in (Case, CaseShip, Expectation, ExpectedShip) for key in model.model_fields]
    words += [do for kind in get_args(Command) for do in get_args(kind.model_fields["do"].annotation)]
    assert [word for word in words if f"`{word}`" not in MANUAL] == []


@pytest.mark.parametrize(
    ("old", "new", "difference"),
    [
        ("19.4, 10", "19.42, 10", "ships.a.at"),
        ("[19.4, 10]", "false", "ships.a.at"),
        ("hull = 1", "hull = 2", "ships.a.hull"),
        ("hull = 1", "heading = 0.02", "ships.a.heading"),
        ("hull = 1", 'attached_to = "b"', "ships.a.attached_to"),
        ('"destroyed"', '"table"', "ships.b.state"),
        ('state = "destroyed"', "at = [18, 10]", "ships.b.at"),
        ("ships.b", "ships.c", "ships.c"),
        ("dice_left = 0", "dice_left = 1", "dice_left"),
        ("dice_left = 0", "scores = [10, 0]", "scores"),
        ("index = 1", "index = 0", "refused[0].index"),
        ("used its move", "too far", "refused[0].reason"),
        ('{ index = 1, reason = "used its move" }', "", "refused"),
    ],
)
def test_a_wrong_expectation_is_listed(run, old, new, difference):
    assert [spelt(each.key) for each in run(old, new).differences] == [difference]


@pytest.mark.parametrize(("old", "new"), [("19.4, 10", "19.41, 9.99"), ("hull = 1", "heading = 359.995")])
def test_a_hundredth_is_close_enough(run, old, new):
    assert run(old, new).differences == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[3, 4, 7]", "[3, 4]", "a d10 is needed"),
        ("[3, 4, 7]", "[7, 4, 7]", "a d6 cannot show 7"),
        ('do = "ram"', 'do = "rum"', "rum"),
        ("heading = 0", "haeding = 0", "did you mean `heading`"),
        ("rowanian", "rowan", "unknown faction"),
        ("dice =", 'map = "missing.tmx"\ndice =', "missing.tmx"),
    ],
)
def test_a_bad_file_is_an_error_that_names_it(run, old, new, message):
    with pytest.raises(ContentError, match=rf"(?s)case\.toml.*{message}"):
        run(old, new)


A = ship("a", 1, "d8 carrier boarding", (10, 10))


@pytest.mark.parametrize(
    ("others", "keys", "message"),
    [
        ([ship("a", 1, "d6", (20, 10))], {}, "used twice"),
        ([ship("b", 2, "d6", (11.19, 10))], {}, "overlap a"),
        ([ship("b", 2, "d6", (0.49, 10))], {}, "on the table"),
        ([ship("b", 2, "d6")], {}, "one of `at`"),
        ([ship("b", 3, "d6", (20, 10))], {}, "no player 3"),
        ([ship("b", 2, "d6 elite", (20, 10), damage=2)], {}, "destroyed it"),
        ([ship("b", 1, "d6", aboard="a")], {}, "only d4"),
        ([ship("b", 2, "d4", aboard="a")], {}, "its player's carriers"),
        ([ship("b", 1, "d4", aboard="x")], {}, "no ship `x`"),
        ([ship(key, 1, "d4", aboard="a") for key in "bcdef"], {}, "holds only 4"),
        ([ship(key, 1, "d4", phased=True) for key in "bc"], {}, "only one ship phased"),
        ([ship("b", 2, "d6", (11.2, 10), attached_to="a")], {}, "boarding party"),
        ([ship("b", 2, "d6 boarding", (11.3, 10), attached_to="a")], {}, "touch a"),
        (
            [
                ship("b", 2, "d6 boarding", (20, 10), attached_to="c"),
                ship("c", 1, "d6 boarding", (21, 10), attached_to="b"),
            ],
            {},
            "already attached",
        ),
        ([], {"teams": [1]}, "one number for each"),
        ([], {"order": [1, 1]}, "each player once"),
        ([], {"turn_of": 3}, "no player 3"),
        ([], {"round": 9, "victory": {"rounds": 8}}, "ends with round 8"),
        ([], {"deploy": True, "scores": [1, 2]}, "does not go with"),
        ([], {"victory": {"objectives": [{"kind": "destroy", "player": 1, "ship": "x"}]}}, "names x"),
    ],
)
def test_an_impossible_position_is_refused(others, keys, message):
    with pytest.raises(ContentError, match=message):
        position(A, *others, **keys)


def test_a_carrier_that_was_taken_back_may_be_overfull():
    cargo = [ship(key, 1, "d4", aboard="a", fielded_by=2) for key in "bcdef"]
    state = position(A, *cargo).state
    assert len(state.cargo_of(state.ship("a"))) == 5
