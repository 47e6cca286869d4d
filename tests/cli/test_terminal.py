"""No text from a file, a mod or a player gives the terminal orders."""

import os
import re
import sys
from pathlib import Path

import pytest

import game.cli
from game.battle.content.spec import Spec
from game.cli.terminal import print_table, say
from game.core.errors import ContentError
from tests.packs.packs import FACTION, write_pack

CODES = "\x1b[32m\x07\x08\r\x9b\x7f\u202e"
IN_TOML = r"\u001b[32m\u0007\u009b\u202e"
OBEYED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e]")


@pytest.fixture(autouse=True)
def nothing_strips_colours(monkeypatch):
    """Away from a terminal, typer removes some codes itself, which would hide a fault."""
    monkeypatch.setattr("typer.echo", _echo)


def _echo(text, *, err=False):

    print(text, file=sys.stderr if err else sys.stdout)


def test_codes_are_spelt_out_and_markup_is_only_text(capsys):
    say(f"Zoë 9″\n{CODES}")
    print_table(["[red]a"], [[f"[/b]:skull:{CODES}"]], words=1)
    spelt = r"\x1b[32m\x07\x08\r\x9b\x7f\u202e"
    assert capsys.readouterr().out.split() == ["Zoë", "9″", spelt, "[red]a", f"[/b]:skull:{spelt}"]


def test_an_error_is_safe_for_any_program_to_print():
    with pytest.raises(ContentError) as caught:
        Spec.parse("d6 \x1b[32mY")
    assert r"\x1b[32m" in str(caught.value)


FILES = {
    "fleet.toml": f'name = "F"\nfaction = "kyklos"\nships = [{{ name = "A", spec = "d6 {IN_TOML}Y" }}]',
    "case.toml": f'ships = [{{ id = "a", player = 1, spec = "d6 {IN_TOML}Y", at = [5, 5] }}]',
    "keys.toml": f'"{IN_TOML}" = 1',
    "bad/factions/a.toml": f'"{IN_TOML}" = 1\n{FACTION}',
    "good/factions/a.toml": FACTION.replace("Zoë", IN_TOML),
    "good/pack.toml": f'name = "{IN_TOML}"\nversion = "{IN_TOML}"',
}


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["simulate", "--fleets", "fleet.toml,fleet.toml"], 1),
        (["case", "case.toml"], 1),
        (["case", "keys.toml"], 1),
        (["mod", "check", "bad"], 1),
        (["mod", "install", "bad"], 1),
        (["mod", "list", "--mod", "bad", "--mod", "good"], 0),
        (["mod", "check", "good", "--games", "0"], 0),
        (["mod", "install", "good"], 0),
        (["cost", "d6", "--mod", "bad"], 1),
        (["cost", f"d6 {CODES}"], 1),
        (["load", CODES], 1),
        (["play", CODES], 1),
        (["join", CODES], 1),
        (["simulate", "--ai", f"[/b]{CODES}"], 2),
        (["--\x1b[32m"], 2),
        (["\x1b[32m"], 2),
    ],
)
def test_no_command_prints_a_code(ortus, tmp_path, monkeypatch, arguments, code):
    monkeypatch.setattr("typer.rich_utils.FORCE_TERMINAL", False)
    write_pack(tmp_path, FILES)
    result = ortus(*arguments)
    assert result.code == code
    assert "32m" in result.out + result.err
    assert not OBEYED.search(result.out + result.err)


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids such names")
def test_nor_does_a_file_s_name(ortus, home):
    write_pack(home / "mods", {f"{CODES}/factions/a.toml": "?"})
    for result in (ortus("mod", "list"), ortus("cost", "d6"), ortus("mod", "schemas", CODES)):
        assert "32m" in result.out + result.err
        assert not OBEYED.search(result.out + result.err)


def test_only_one_module_prints():
    printing = re.compile(r"\b(echo|secho|print|BadParameter)\(")
    modules = Path(game.cli.__file__).parents[1].rglob("*.py")
    found = {path.name for path in modules if printing.search(path.read_text(encoding="utf-8"))}
    assert found == {"terminal.py"}
