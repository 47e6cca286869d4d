"""Follows the manual's pages as a reader would: saves each file that is shown, and types each command."""

import re
import shlex
from pathlib import Path

import pytest

from game.core.paths import data_root
from tests.packs.packs import write_pack

BLOCK = re.compile(r"(?:^`(\S+/\S+)`(?:[^\n]+\n)+\n)?^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def without_luck(text):
    return [re.sub(r"^(Games with .*:) .*", r"\1", line.replace("\\", "/")) for line in text.splitlines()]


def follow(ortus, page, *, with_games):
    for name, language, text in BLOCK.findall((data_root() / "docs" / page).read_text("utf-8")):
        if name:
            write_pack(Path(), {name: text})
            continue
        assert language in ("sh", "console"), f"this example is never run: {text}"
        for command, shown in re.findall(
            r"^(?:\$ )?ortus (.*)\n((?:(?!\$ |ortus ).*\n)*)", text, re.MULTILINE
        ):
            words, wanted = shlex.split(command), without_luck(shown)
            if not with_games and words[0] == "simulate":
                continue
            if not with_games and words[:2] == ["mod", "check"]:
                words, wanted = (
                    [*words, "--games", "0"],
                    [line for line in wanted if not line.startswith("Games")],
                )
            ran = ortus(*words, *["--jobs", "1", "--games", "2"] * (words[0] == "simulate"))
            assert ran.code == shown.endswith("problem.\n"), ran.err
            assert language == "sh" or without_luck(ran.out + ran.err) == wanted


@pytest.mark.parametrize("with_games", [False, pytest.param(True, marks=pytest.mark.thorough)])
@pytest.mark.parametrize(
    ("page", "pack", "summary"),
    [
        ("modding.md", "raiders", "faction raiders; design raiders/corsair"),
        ("content.md", "my-pack", "faction raiders; design raiders/corsair; class d16; fleet raiders"),
        ("maps.md", "my-pack", "map narrows"),
        ("adventures.md", "my-pack", "adventure vault"),
    ],
)
def test_a_pages_examples_make_a_sound_pack(ortus, page, pack, summary, with_games):
    follow(ortus, page, with_games=with_games)
    checked = ortus("mod", "check", pack, "--games", int(with_games))
    assert (checked.code, checked.out.splitlines()[0].split(": ")[1]) == (0, summary), checked.err
    assert ("Games with" in checked.out) == with_games
