import re

import pytest

from game.adventure.content.sheet import Sheet
from game.chain import content
from game.core.paths import data_root
from game.modding.checking import check_pack
from game.packs.schema import Content
from tests.chain.small_chain import CHAIN, files
from tests.packs.packs import write_pack

DOCS = data_root() / "docs"
GUIDE = (DOCS / "chains.md").read_text(encoding="utf-8")


def problems(folder, pack, games=0):
    return [str(each) for each in check_pack(write_pack(folder / "pack", pack), [], games).problems]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"second"]', '"secnod"]', "unknown adventure `secnod`; did you mean `second`?"),
        ('"second"]', '"second", "third"]', "`third` is listed twice"),
        ("knife = 1", "knief = 1", "unknown gear `knief`"),
        ("torch = 12", "torch = 1000", "999"),
        ('speaker = "aunt"', 'speaker = "uncle"', "unknown person `uncle`"),
        ('speaker = "aunt"', 'picture = "first/cover"', "unknown picture `first/cover`"),
        ("{team.lost}", "{team.dead}", "unknown placeholder `team.dead`"),
        ('flag = "first-failed"', 'flag = "third-failed"', "unknown variable `third-failed`"),
        ("lost = true", 'ending = "gone"', "unknown ending `gone`"),
        ('no_flag = "first-failed"', "patients = true", "a delivery cannot depend on"),
        ('"last"]', '"last", "saturn-airlock"]', "is an episode"),
    ],
)
def test_the_checker_names_the_file_and_the_fault(tmp_path, old, new, message):
    found = problems(tmp_path, files(CHAIN.replace(old, new, 1)))
    assert any("chain.toml" in each and message in each for each in found), found


def test_a_chain_outside_a_folder_of_its_own_is_reported(tmp_path):
    (found,) = problems(tmp_path, files() | {"chains/day.toml": CHAIN})
    assert "move it into chains/day/" in found


def test_a_sound_chain_is_played(tmp_path):
    findings = check_pack(write_pack(tmp_path / "pack", files()), [], 1)
    assert (findings.problems, findings.games["chain night"].total()) == ([], 1)
    assert "stuck" not in findings.games["chain night"]


def test_the_manuals_chain_is_sound(tmp_path):
    text = GUIDE + (DOCS / "adventures.md").read_text(encoding="utf-8")
    pack = dict(re.findall(r"^`my-pack/(\S+)`.*?```\w+\n(.*?)```", text, re.DOTALL | re.MULTILINE))
    assert "chains/night-work/chain.toml" in pack
    assert problems(tmp_path, pack) == []


def test_the_manual_has_every_key():
    models = [each for each in vars(content).values() if isinstance(each, type) and issubclass(each, Content)]
    keys = {key for each in models if each.__module__ == content.__name__ for key in each.model_fields}
    keys -= Sheet.model_fields.keys()  # a recruit's, which the page on agents' files has
    assert {key for key in keys if f"`{key}`" not in GUIDE} == set()
