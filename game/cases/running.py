"""Refereeing a case, and comparing the result with what it expects."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.battle.game import Battle
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.turns import yet_to_act
from game.cases.load_position import stage
from game.cases.schema import Case, Expectation
from game.core.dice import DiceError, ScriptedDice
from game.core.errors import ContentError
from game.core.plane import turn_between
from game.library.library import Library
from game.packs.files import load_toml
from game.packs.problems import KeyPath, Problem, at_key, problems_in

_CLOSE_ENOUGH = 0.01

Report = dict[str, Any]


@dataclass(frozen=True)
class Verdict:
    battle: Battle
    report: Report
    differences: list[Problem]
    """Their keys are inside `expect`."""
    is_test: bool


def _number(value: float) -> float:
    rounded = round(value, 6)
    return int(rounded) if rounded == int(rounded) else rounded


def _ship_report(ship: Ship) -> Report:
    counters = {counter.name: value for counter, value in ship.counters}
    return {
        "player": ship.player,
        "state": ship.where,
        "at": [_number(ship.at[0]), _number(ship.at[1])] if ship.on_table else None,
        "heading": _number(ship.heading) % 360,
        "hull": ship.hull,
        "attached_to": ship.host,
    } | ({"counters": counters} if counters else {})


def _standing(state: BattleState) -> Report:
    progress, setup = state.progress, state.setup
    winner = progress.outcome.winner if progress.outcome else None
    return {
        "round": progress.round,
        "to_act": progress.to_act,
        "scores": [progress.scores[setup.side_of(player)] for player in setup.players],
        "result": "won" if winner else "draw" if progress.outcome else "playing",
        "winners": setup.players_of(winner) if winner else [],
    }


def _activation(state: BattleState) -> Report:
    progress = state.progress
    return {"active": progress.active, "waiting": yet_to_act(state), "finished": sorted(progress.finished)}


def _matches(key: str, wanted: Any, found: Any) -> bool:  # noqa: ANN401
    if key == "at" and wanted and found:
        return all(
            math.isclose(a, b, abs_tol=_CLOSE_ENOUGH + 1e-9) for a, b in zip(wanted, found, strict=True)
        )
    if key == "heading":
        return abs(turn_between(wanted, found)) <= _CLOSE_ENOUGH
    if key in ("waiting", "finished") and wanted is not None:
        return sorted(wanted) == sorted(found)
    if key == "counters":
        known = {name.lower(): value for name, value in (found or {}).items()}
        return all(known.get(name.lower()) == value for name, value in wanted.items())
    if key == "reason":
        return wanted.lower() in found.lower()
    return bool(wanted == found)


def _compare(where: KeyPath, wanted: Report, found: Report) -> Iterator[Problem]:
    for key, value in wanted.items():
        if not _matches(key, value, found.get(key)):
            yield at_key((*where, key), f"expected {value!r}, found {found.get(key)!r}")


def _differences(expectation: Expectation, report: Report) -> Iterator[Problem]:
    wanted = expectation.model_dump(mode="json", exclude_unset=True)
    refusals = wanted.pop("refused", None)
    if refusals is not None and len(refusals) != len(report["refused"]):
        yield at_key(("refused",), f"expected {refusals}, found {report['refused']}")
    elif refusals:
        for index, pair in enumerate(zip(refusals, report["refused"], strict=True)):
            yield from _compare(("refused", index), *pair)
    for ship_id, ship in wanted.pop("ships", {}).items():
        if ship_id in report["ships"]:
            yield from _compare(("ships", ship_id), ship, report["ships"][ship_id])
        else:
            yield at_key(("ships", ship_id), "there is no such ship")
    yield from _compare((), wanted, report)


def _play(case: Case, battle: Battle, dice: ScriptedDice) -> list[Report]:
    refused = []
    for index, command in enumerate(case.commands):
        try:
            battle.send(command, dice)
        except IllegalCommandError as refusal:
            refused.append({"index": index, "reason": str(refusal)})
        except DiceError as error:
            raise ContentError(*problems_in(error, ("commands", index))) from error
    return refused


def run_case(path: Path, library: Library) -> Verdict:
    case = load_toml(Case, path)
    dice = ScriptedDice(case.dice)
    try:
        battle = stage(case, library, path.parent, dice)
        refused = _play(case, battle, dice)
    except (ContentError, DiceError) as error:
        raise ContentError(*problems_in(error, path)) from error
    ships = {ship.id: _ship_report(ship) for ship in battle.state.ships}
    report = {"refused": refused, "dice_left": dice.left, "ships": ships}
    activation = _activation(battle.state)
    if battle.setup.ruleset.options.alternates:
        report |= activation
    tokens = {"tokens": len(battle.state.progress.tokens)}
    if "token" in battle.state.topics:
        report |= tokens
    full = report | _standing(battle.state)
    differences = list(_differences(case.expect, full | activation | tokens)) if case.expect else []
    return Verdict(battle, full if case.victory else report, differences, is_test=case.expect is not None)
