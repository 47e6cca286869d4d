"""The public API is promised for good: these lists may gain entries, and no entry may change or go."""

import dataclasses
import inspect
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import game
from game import api
from game.battle.content import scenario
from game.battle.content.spec import TRAITS
from game.battle.model import events, refusal
from game.battle.model.components import Where
from game.battle.model.state import Stage

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
(BOT,) = re.findall(r"```python\n(.*?)```", PAGE, flags=re.DOTALL)

CALLS = {
    "Content": "(mods=())",
    "Battle": "(scenario='skirmish', *, factions=(), fleets=(), map=None, points=None, seed=None, "
    "content=None, equal_points=False, fair_points=False)",
    "Content.fair_points": "(self, faction, points=100)",
    "Battle.ship": "(self, ship)",
    "Battle.legal_commands": "(self, ship=None, *, after=None)",
    "Battle.route": "(self, ship, to)",
    "Battle.is_legal": "(self, command)",
    "Battle.why_not": "(self, command)",
    "Battle.odds": "(self, attack, *, after=None)",
    "Battle.suggest": "(self, level='captain')",
    "Battle.send": "(self, command)",
    "Battle.undo": "(self)",
    "Battle.copy": "(self, *, seed=None)",
    "Battle.save": "(self, path)",
    "Battle.load": "(path)",
}
COMMANDS = {
    "Place": "(ship, at, heading=None)",
    "AutoPlace": "()",
    "Move": "(ship, to, heading=None, via=())",
    "Fire": "(ship, target)",
    "Ram": "(ship, target)",
    "Attach": "(ship, target)",
    "Board": "(ship, target)",
    "Dock": "(ship, target)",
    "Beam": "(ship, target)",
    "Lay": "(ship)",
    "Detach": "(ship)",
    "Leave": "(ship)",
    "Enter": "(ship, structure)",
    "End": "(*, heal=None, phase=None, return_to=None, heading=None)",
    "Activate": "(ship)",
    "Pass": "()",
    "Concede": "(player=None)",
}
ATTRIBUTES = {
    "Command": "",
    "Content": "scenarios factions designs fleets maps",
    "Battle": "stage round last_round to_act players ships table outcome log alternates active "
    "waiting tokens objectives events",
    "Player": "number name side faction score head_start",
    "Ship": "id name player side spec design cost hull state at heading radius move range has_moved "
    "has_attacked aboard attached_to shots counters die traits hardpoints",
    "Token": "number name player at radius ships damage text",
    "Table": "name width height areas",
    "Area": "kind name player centre radius outline",
    "Objective": "kind side area ship edge count points from_round by_die presence holder",
    "Event": "kind round side player ship target at amount result area",
    "Odds": "win tie lose damage destroy capture self_damage",
    "Outcome": "winners reason text",
}
ERRORS = ("OrtusError", "ContentError", "IllegalCommandError", "StorageError")
VALUES = {
    "elite boarding ram carrier": TRAITS,
    "left right top bottom": get_args(scenario.Edge),
    "hold destroy capture protect leave reach survive": [
        word
        for kind in get_args(get_args(scenario.Objective)[0])
        for word in get_args(kind.model_fields["kind"].annotation)
    ],
    "placed moved fired rammed boarded beamed rolled damaged repaired destroyed captured phased left "
    "attached detached docked": [*api.events._ATTACKS.values(), *api.events._OF_A_SHIP.values()],
    "deploy turn return over": get_args(Stage),
    "reserve table aboard phased destroyed left withdrawn": get_args(Where),
    "last_standing score objective no_survivors": get_args(events.Outcome.model_fields["reason"].annotation),
    "wrong_time unknown_ship not_yours off_table spent not_equipped bad_target too_far not_facing blocked "
    "no_room attached not_attached choice_needed forbidden": tuple(refusal.Reason),
}


def signature(name):
    owner, _, method = name.partition(".")
    found = getattr(game, owner)
    parameters = inspect.signature(getattr(found, method) if method else found).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters]))


def members(name):
    kind = getattr(game, name)
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    return {each for each in (*dir(kind), *fields) if not each.startswith("_")}


def test_the_names_are_those_promised():
    assert sorted({*COMMANDS, *ATTRIBUTES, *ERRORS}) == dir(game) == sorted(api.__all__)
    assert all(issubclass(getattr(game, name), game.OrtusError) for name in ERRORS)
    assert all(issubclass(getattr(game, name), game.Command) for name in COMMANDS)
    assert not issubclass(game.IllegalCommandError, game.ContentError)


def test_the_signatures_are_those_promised():
    assert {name: signature(name) for name in CALLS | COMMANDS} == CALLS | COMMANDS


def test_each_class_shows_what_was_promised_and_nothing_else():
    for name, attributes in ATTRIBUTES.items():
        methods = {call.partition(".")[2] for call in CALLS if call.startswith(f"{name}.")}
        assert members(name) == {*attributes.split(), *methods}
    for name in COMMANDS:
        assert members(name) == set(inspect.signature(getattr(game, name)).parameters)


def test_the_words_that_programs_compare_with_are_those_promised():
    for promised, actual in VALUES.items():
        assert set(actual) == set(promised.split())
        assert all(f'`"{word}"`' in PAGE for word in actual)


def test_the_manual_gives_every_name_and_signature():
    for name, written in (CALLS | COMMANDS).items():
        call = name.split(".")[-1] + re.sub("self(, )?", "", written).replace("'", '"')
        assert f"{call}`" in PAGE
    assert [
        word for word in (*" ".join(ATTRIBUTES.values()).split(), *ERRORS) if f"`{word}`" not in PAGE
    ] == []


def run(program):
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout


def test_a_program_that_still_holds_a_loaded_battle_exits_cleanly():
    save = Path(__file__).parents[1] / "samples/release-1/home/saves/mid-turn.json"
    assert run(f"import game; battle = game.Battle.load({str(save)!r}); print(battle.stage)") == "turn\n"


def test_importing_loads_nothing_and_prints_nothing():
    assert not run("import sys, game; assert not {'game.core', 'pydantic', 'pygame'} & set(sys.modules)")


def test_the_manuals_bot_plays_a_whole_battle_and_writes_no_file(capsys, home):
    exec(BOT, names := {"__name__": "__main__"})
    assert capsys.readouterr().out.endswith(f"{names['battle'].outcome.text}\n")
    assert any("is destroyed" in line for line in names["battle"].log)
    assert not home.exists()


@pytest.mark.thorough
def test_the_bot_opens_no_window_and_prints_only_its_own_line():
    check = "import sys, pygame; assert 'game.ui' not in sys.modules and not pygame.display.get_init()"
    assert re.fullmatch(r"\(([12],)?\) \w.*\n", run(BOT + check))
