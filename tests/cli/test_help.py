import re
import subprocess
import sys

import pytest

import game
from tests.cli.test_surface import USAGE


def test_version(ortus):
    result = ortus("--version")
    assert (result.code, result.out, result.windows) == (0, f"ortus {game.__version__}\n", [])


@pytest.mark.parametrize("command", [*USAGE, "mod"])
def test_help_names_no_python_type(ortus, command):
    result = ortus(*command.split(), "--help")
    assert result.code == 0 and "Usage" in result.out
    assert not re.findall(r"<[a-zA-Z].*?>|[{}]|\[\[", result.out)


def test_a_mistyped_command_is_told_the_likely_one(ortus):
    assert "simulate" in ortus("simulat").err


def test_a_plain_cost_loads_no_rules_and_no_library():
    program = (
        "import atexit, sys; from game.cli.main import main; "
        "atexit.register(lambda: print(*sys.modules)); main(['cost', 'd6'])"
    )
    points, *modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True
    ).stdout.split()
    assert points == "6" and not {"game.library.pack", "game.battle.model", "numpy", "rich"} & set(modules)
