"""`ortus odds` and `ortus case`, which ask the rules a question."""

import json
import math
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from game.battle.content.spec import Spec
from game.battle.model.apply import replayed
from game.battle.preview.duel import USUAL_GAP, WIDEST_GAP, duel
from game.battle.text.narration import story
from game.battle.text.odds_text import trigger_notes
from game.cases.running import Verdict, run_case
from game.cli.options import SPEC_HELP, AsJson, Mods, library_with
from game.cli.terminal import print_table, say, usage_error


class Kind(StrEnum):
    FIRE = "fire"
    RAM = "ram"
    BOARD = "board"


def odds(
    kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="fire, ram or board.")],
    attacker: Annotated[str, typer.Argument(help=SPEC_HELP)],
    defender: Annotated[str, typer.Argument(help="The same, for the target.")],
    factions: Annotated[
        str, typer.Option(metavar="A,B", help="The attacker's and the defender's.")
    ] = "none,none",
    gap: Annotated[
        float, typer.Option(min=0, max=WIDEST_GAP, metavar="INCHES", help="Between the bases.")
    ] = USUAL_GAP,
    moved: Annotated[bool, typer.Option("--moved", help="The attacker has moved this turn.")] = False,
    round_number: Annotated[
        int, typer.Option("--round", metavar="N", min=1, help="The round in progress.")
    ] = 1,
    outcomes: Annotated[
        bool, typer.Option("--outcomes", help="Also give the damage, after saves, second points and blasts.")
    ] = False,
    as_json: AsJson = False,
    mod: Mods = None,
) -> None:
    """Exact odds of an opposed roll."""
    if factions.count(",") != 1:
        raise usage_error("give two, with a comma between", "--factions")
    library = library_with(mod)
    ships = zip(map(Spec.parse, (attacker, defender)), map(library.faction, factions.split(",")), strict=True)
    if math.isnan(gap):
        raise usage_error("give a number of inches", "--gap")
    meeting = duel(library.ruleset(), kind.value, *ships, gap=gap, moved=moved, round_number=round_number)
    contest, endings = meeting.contest, meeting.outcomes() if outcomes else {}
    chances = {"win": contest.odds.win, "tie": contest.odds.tie, "lose": contest.odds.lose}
    if as_json:
        rows = [
            {"attacker": mine, "defender": theirs, "captured": captured, "chance": str(chance)}
            for (mine, theirs, captured), chance in endings.items()
        ]
        report = {result: str(chance) for result, chance in chances.items()}
        say(json.dumps({**report, "outcomes": rows} if outcomes else report))
        return
    say(f"{contest.attack.describe()} against {contest.defence.describe()}")
    for result, chance in chances.items():
        say(f"{result:<5}{float(chance):>7.1%}  {chance}")
    for note in trigger_notes(meeting.state, contest):
        say(note)
    for (mine, theirs, captured), chance in endings.items():
        ending = "the defender is captured" if captured else f"defender takes {theirs}, attacker takes {mine}"
        say(f"{ending:<36}{float(chance):>7.1%}  {chance}")


def _print_verdict(verdict: Verdict) -> None:
    report, (position, *steps) = verdict.report, verdict.battle.log.steps
    for line in story(replayed(verdict.battle.setup, position), chain.from_iterable(steps)):
        say(f"  {line.text}" if line.weight == "detail" else line.text)
    for refusal in report["refused"]:
        say(f"Command {refusal['index']} was refused: {refusal['reason']}")
    headings = "ship", "player", "state", "at", "heading", "hull", "attached to"
    rows = [
        (
            ship_id,
            ship["player"],
            ship["state"],
            ", ".join(f"{value:.2f}" for value in ship["at"] or ()),
            f"{ship['heading']:.0f}",
            ship["hull"],
            ship["attached_to"] or "",
        )
        for ship_id, ship in report["ships"].items()
    ]
    print_table(headings, rows, words=len(headings))
    say(f"Dice left: {report['dice_left']}")
    if "waiting" in report:
        say(f"Active: {report['active'] or 'none'}. Yet to act: {', '.join(report['waiting']) or 'none'}.")
    if "scores" in report:
        say(f"Scores: {', '.join(map(str, report['scores']))}")
    if verdict.is_test and not verdict.differences:
        say("As expected.")


def case(
    file: Annotated[Path, typer.Argument(help="A case file.")], as_json: AsJson = False, mod: Mods = None
) -> None:
    """Referee a written position."""
    verdict = run_case(file, library_with(mod))
    if as_json:
        say(json.dumps(verdict.report))
    else:
        _print_verdict(verdict)
    for difference in verdict.differences:
        say(f"{file}: {difference}", err=True)
    if verdict.differences:
        raise typer.Exit(1)
