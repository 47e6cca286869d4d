from pathlib import Path

import pytest

from game.play.cases.running import run_case

FOLDER = Path(__file__).parent / "cases"


@pytest.mark.parametrize(
    "path", sorted(FOLDER.rglob("*.toml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_case(path, library):
    verdict = run_case(path, library)
    assert verdict.is_test
    assert verdict.differences == []
