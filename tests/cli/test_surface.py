"""Scripts rely on these commands, options, keys and columns. Add new ones here; none may change or go."""

import json

import pytest
import typer

from game.cli.main import _program
from tests.packs.packs import FACTION, write_pack
from tests.session import hulk

# Arguments in order, then options. `=` marks one that takes a value, and gives any default.
USAGE = {
    "": "--mod= --version",
    "play": "scenario=skirmish --seed= --equal-points --bot= --mod=",
    "adventure": "adventure_id= --seed= --mod=",
    "load": "save --bot= --mod=",
    "replay": "save --mod=",
    "host": "--bind=0.0.0.0 --port=24680 --resume= --mod=",
    "join": "address= --code= --name= --watch --mod=",
    "odds": "kind attacker defender --factions=none,none --gap=5.0 --moved --round=1 --outcomes --json "
    "--mod=",
    "cost": "spec --faction= --json --mod=",
    "case": "file --json --mod=",
    "simulate": "scenario=skirmish --factions= --fleets= --ai= --build= --games=100 --seed=1 --jobs= "
    "--price= --fixed-seats --map= --points= --fair-points --matrix --handicap --csv= --png= --json --mod= "
    "--equal-points",
    "mod new": "name --json",
    "mod check": "path --games=2 --json --mod=",
    "mod install": "path --json",
    "mod add-map": "path pack --name= --adventure= --json",
    "mod pack": "path --output= -o= --json --mod=",
    "mod list": "--json --mod=",
    "mod schemas": "folder=schemas",
}

QUICK = "--games 1 --jobs 1 --points 12 --ai random"
ADVENTURE_RUN = "simulate hold --games 1 --jobs 1 --mod hulk"
RATE = "wins decided rate interval"
MOD = "id name version author description path state contents problems conflicts license url requires"
PROBLEM = "file line key message"
# For each command, the keys at each place in its JSON. A list stands for its first entry.
KEYS = {
    "odds ram d4 d6 --outcomes": {
        "": "win tie lose outcomes",
        "outcomes": "attacker defender captured chance",
    },
    "cost d4": {"": "spec points"},
    "case case.toml": {
        "": "refused dice_left ships round to_act scores result winners",
        "refused": "index reason",
        "ships.a": "player state at heading hull attached_to",
    },
    f"simulate {QUICK}": {
        "": "games wins draws unfinished map fixed_seats entries first_seat first_mover scenario seed",
        "entries": f"faction fleet points head_start ai {RATE}",
        "first_seat": RATE,
        "first_mover": RATE,
    },
    f"simulate {QUICK} --matrix --factions kyklos,none": {
        "": "games wins draws factions overall matrix pairings scenario seed",
        "overall": RATE,
        "pairings": "games wins draws entries",
    },
    f"simulate {QUICK} --handicap --factions none": {"": "games draws fair_points scenario seed"},
    f"simulate clash {QUICK} --handicap --factions none": {
        "": "games draws fair_points head_start give_or_take scenario seed"
    },
    ADVENTURE_RUN: {
        "": "games wins draws losses stuck rate interval endings causes_of_loss stuck_runs length unreached "
        "new_in_a_second_run went_without adventure ai builds seed",
        "length": "commands hours scenes",
        "length.hours": "least median most",
        "unreached": "scenes choices endings",
    },
    "mod new fresh": {"": "path files"},
    "mod check bad": {"": "ok problems notes contents cases games map", "problems": PROBLEM},
    "mod check hulk/maps/drift.tmx": {
        "map": "name description width height terrain deployments zones",
        "map.terrain": "name effect shape look colour seed",
        "map.deployments": "player shape",
        "map.deployments.shape": "form outline",
    },
    "mod add-map hulk/maps/drift.tmx one": {"": "ok path files notes", "files": "source path copied"},
    "mod pack one": {"": "ok path"},
    "mod install one": {"": f"ok replaced {MOD}"},
    "mod install bad": {"": "ok problems", "problems": PROBLEM},
    "mod list --mod one --mod two": {"": "folder mods", "mods": MOD, "mods.conflicts": "kind id message"},
}
ENTRY = "{0}_faction,{0}_fleet,{0}_points,{0}_ai,{0}_seat,{0}_score,{0}_won"
COLUMNS = {
    f"simulate {QUICK}": "game,seed,ending,rounds,first_seat_to_move," + ",".join(map(ENTRY.format, "ab")),
    ADVENTURE_RUN: "game,seed,result,ending,cause,place,commands,hours,scenes",
}
CASE = """factions = ["none", "none"]
ships = [
  { id = "a", player = 1, spec = "d4", at = [5, 5] },
  { id = "b", player = 2, spec = "d4", at = [9, 5] },
]
commands = [{ do = "detach", ship = "a" }]
victory = { rounds = 1 }
"""


def words_for(parameter):
    if parameter.required or getattr(parameter, "is_flag", False):
        return parameter.opts
    return [f"{name}={'' if parameter.default is None else parameter.default}" for name in parameter.opts]


def test_every_command_takes_what_was_promised_and_requires_no_more():
    program = typer.main.get_command(_program(["--help"]))
    for path, usage in USAGE.items():
        command, promised = program, usage.split()
        for name in path.split():
            command = command.commands[name]
        offered = [word for parameter in command.params for word in words_for(parameter)]
        arguments = [word for word in promised if not word.startswith("-")]
        assert [word for word in offered if not word.startswith("-")][: len(arguments)] == arguments
        assert set(offered) >= set(promised) >= {each.opts[0] for each in command.params if each.required}


@pytest.mark.parametrize(
    "words", [pytest.param(each, marks=[pytest.mark.thorough] * ("--handicap" in each)) for each in KEYS]
)
def test_json_and_csv_have_the_promised_keys(ortus, tmp_path, monkeypatch, words):
    monkeypatch.setattr("game.simulation.handicap.PASSES", 1)
    files = {"one/factions/a.toml": FACTION, "two/factions/a.toml": FACTION, "bad/factions/a.toml": ""}
    write_pack(tmp_path, {**files, "case.toml": CASE})
    if "hulk" in words:
        hulk.salvage(tmp_path / "hulk", episode=hulk.EPISODE.replace("hull = 0", "hull = 1"))
    report = json.loads(ortus(*words.split(), "--json", *["--csv=games.csv"] * (words in COLUMNS)).out)
    for place, keys in KEYS[words].items():
        found = report
        for key in filter(None, place.split(".")):
            found = found[key][0] if isinstance(found[key], list) else found[key]
        assert set(found) >= set(keys.split())
    if words in COLUMNS:
        assert (tmp_path / "games.csv").read_text(encoding="utf-8").startswith(COLUMNS[words])
