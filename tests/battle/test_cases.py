import tomllib
from pathlib import Path

import pytest

from game.cases.running import run_case

FOLDER = Path(__file__).parent / "cases"


@pytest.mark.parametrize(
    "path", sorted(FOLDER.rglob("*.toml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_case(path, library):
    text = path.read_text(encoding="utf-8")
    assert text.startswith("# "), "a case opens by stating its rule"
    assert {"refused", "dice_left"} <= tomllib.loads(text)["expect"].keys()
    assert run_case(path, library).differences == []
