"""Scripted scenarios for tests: the manual's examples, and a small duel to hang a script on."""

import re
import tomllib

from game.battle.content.scenario import Scenario
from game.battle.game import Battle
from game.core.paths import data_root
from game.session.build_setup import scenario_setup

DUEL = """
name = "Duel"
first = 1
options = { all_elite = false }
table = { width = 30, height = 20, zones = [{ name = "Gate", at = [10, 10], radius = 1 }] }
seats = [
  { faction = "kyklos", ships = [
    { name = "Ant", spec = "d8 elite hardpoints=1 ram", at = [5, 10], heading = 0, damage = 1 },
  ] },
  { faction = "none", ships = [
    { name = "Bee", spec = "d6", at = [13, 10] }, { name = "Cow", spec = "d10 elite", at = [16, 12] },
  ] },
]
"""


def manual():
    """Each example's text, by its id."""
    text = (data_root() / "docs" / "scenarios.md").read_text(encoding="utf-8")
    return dict(re.findall(r"`scenarios/([\w-]+)\.toml`\.\n\n```toml\n(.*?)```", text, flags=re.DOTALL))


def scenario_of(text, key="test"):
    return Scenario.model_validate({"id": key, **tomllib.loads(text)})


def started(library, text, seed=1):
    return Battle.start(scenario_setup(library, scenario_of(text)), seed)


def trigger(then, when="", more=""):
    return f"[[triggers]]\nwhen = [{when}]\nthen = [{then}]\n{more}\n"
