"""In every kind of file, a `format` that is left out means 1."""

import json
import re

from game.cases.running import run_case
from game.library.library import Library
from game.storage.agents import list_agents
from game.storage.fleets import list_fleets
from game.storage.progress import achievements
from game.storage.saves import read_save
from game.storage.settings import load_settings


def everything_in(home):
    library = Library([home / "mods" / "raiders"])
    saves = [read_save(path) for path in sorted(home.glob("saves/*.json"))]
    assert not library.left_out and len(saves) == 9
    return (
        [(summary, [game.log.steps for game in games]) for summary, games in saves],
        load_settings(),
        achievements(),
        list_fleets(library),
        list_agents(),
        [run_case(path, library).report for path in sorted(home.glob("**/cases/*.toml"))],
        [pack.about for pack in library.mods],
        (dict(library.factions), dict(library.scenarios), dict(library.fleets), dict(library.rulesets)),
        [library.catalog.adventure(key).script for key in ("vault", "porch")],
        library.catalog.rulebook("lean"),
    )


def test_a_whole_folder_reads_the_same_without_it(old_home):
    stated = everything_in(old_home)
    for path in old_home.glob("saves/*.json"):
        document = json.loads(path.read_bytes())
        del document["format"]
        path.write_text(json.dumps(document, separators=(",", ":")))
    removed = 0
    for path in old_home.rglob("*.toml"):
        text, count = re.subn(r"(?m)^format = 1$", "", path.read_text(encoding="utf-8-sig"))
        path.write_text(text, encoding="utf-8")
        removed += count
    assert removed > 5
    assert everything_in(old_home) == stated
