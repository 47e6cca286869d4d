import re

from game.core.paths import data_root
from game.library.library import Library
from game.storage.agents import read_agent
from tests.packs.packs import write_pack


def examples(page):
    text = (data_root() / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"```toml\n(.*?)```", text, flags=re.DOTALL)


def test_the_manuals_fleet_is_legal(tmp_path):
    library = Library([write_pack(tmp_path, {"fleets/picket.toml": examples("files.md")[0]})])
    assert library.fleet("picket").ships[1].aboard == "Concord"


def test_the_manuals_agent_is_legal(tmp_path, library):
    path = tmp_path / "agent.toml"
    path.write_text(examples("files.md")[1], encoding="utf-8")
    assert read_agent(path, library.catalog.rulebook()).status == "ready"
