import ast
import subprocess
import sys
from pathlib import Path

import game.ui

UI = Path(game.ui.__file__).parent


def test_the_main_menu_loads_no_other_screen():
    script = "import sys, game.ui.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    folders = tuple(f"game.ui.{name}." for name in ("menus", "lan", "battle", "adventure"))
    assert [name for name in loaded if name.startswith(folders)] == ["game.ui.menus.main_menu"]


def test_only_the_list_of_screens_imports_from_ui_inside_a_function():
    files = {
        path.relative_to(UI).as_posix()
        for path in UI.rglob("*.py")
        for function in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("game.ui")
    }
    assert files == {"screens.py"}


def test_the_computer_agent_is_loaded_with_a_battle_that_has_an_episode_and_with_no_other():
    script = """
import sys
from game.library.library import Library
from game.session.build_setup import scenario_setup
from game.session.computer_seats import ComputerSeats
from game.session.session import Session
library = Library()
for name in ("skirmish", "saturn"):
    ComputerSeats(Session.start(scenario_setup(library, library.scenario(name))))
    print("game.adventure.autoplay" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split()[-2:] == [
        "False",
        "True",
    ]
