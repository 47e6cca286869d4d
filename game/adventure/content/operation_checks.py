"""Proofreading the pieces of an operation against one another. Their ids are checked with all the rest."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from game.adventure.content.adventure import Script
from game.adventure.content.board import CULPRIT, Board
from game.adventure.content.condition import StoryCondition
from game.adventure.content.outcome import Outcome
from game.adventure.content.proof import asks_only_the_seed
from game.packs.problems import KeyPath, Problem, at_key


def _of_board(script: Script, board: Board, outcomes: list[Outcome]) -> Iterator[Problem]:
    if CULPRIT in board.suspects:
        yield at_key(("board", "suspects", CULPRIT), "needs another id, since that one means whoever did it")
    for option in script.secrets.get(board.culprit, ()):
        if option not in board.suspects:
            yield at_key(("secrets", board.culprit, option), "is not one of the board's suspects")
    for key, suspect in board.suspects.items():
        for trait, condition in suspect.sometimes.items():
            if not asks_only_the_seed(condition):
                cause = "can ask only `secret`, `drawn` and `not_drawn`, since a trait never changes in play"
                yield at_key(("board", "suspects", key, "sometimes", trait), cause)
        if board.accuse_when is None and not any(each.accuse == key for each in outcomes):
            cause = "can never be accused: give a choice `accuse`, or the board `accuse_when`"
            yield at_key(("board", "suspects", key), cause)


def _of_chases(script: Script) -> Iterator[Problem]:
    for key, chase in script.chases.items():
        if meter := script.meters.get(chase.lead):
            if not meter.good or meter.most is None:
                yield at_key(
                    ("meters", chase.lead), "is the lead of a chase, and needs `most` and `good = true`"
                )
            elif chase.start >= meter.most or chase.needed > meter.most:
                cause = f"`start` must be under the lead's `most` of {meter.most}, and `needed` not over it"
                yield at_key(("chases", key), cause)
        for leg in chase.scenes:
            if (scene := script.scenes.get(leg)) and scene.choices and scene.leave:
                yield at_key(("scenes", leg), "is a leg of a chase, and needs `leave = false`")


def _unused(script: Script, outcomes: list[Outcome]) -> Iterator[Problem]:
    for section, key, verb in (("covers", "wear", "wears"), ("drones", "launch", "launches")):
        named = {getattr(each, key) for each in outcomes}
        for each in getattr(script, section):
            if each not in named:
                yield at_key((section, each), f"no outcome {verb} it")


def operation_problems(script: Script, tables: Sequence[tuple[KeyPath, BaseModel]]) -> Iterator[Problem]:
    outcomes = [table for _, table in tables if isinstance(table, Outcome)]
    yield from _unused(script, outcomes)
    yield from _of_chases(script)
    if script.board:
        yield from _of_board(script, script.board, outcomes)
    for key, meter in script.meters.items():
        if meter.kept(start := script.variables.get(key, 0)) != start:
            yield at_key(("variables", key), f"must be from 0 to its meter's `most`, which is {meter.most}")
    for key, deadline in script.deadlines.items():
        if deadline.at and not script.clock:
            yield at_key(("deadlines", key, "at"), "needs a `clock`, to say when the adventure starts")
    can_part = script.parting is not None or any(each.leave_behind for each in outcomes)
    for where, table in tables:
        if isinstance(table, Outcome) and table.over:
            if (place := script.places.get(table.over.partition("/")[0])) and place.layer:
                yield at_key((*where, "over"), "is in the Psychosphere, where no drone can go")
        elif isinstance(table, StoryCondition):
            if table.between and not script.clock:
                yield at_key((*where, "between"), "needs a `clock`, to say when the adventure starts")
            if table.suspects_below is not None and not script.board:
                yield at_key((*where, "suspects_below"), "needs a `board`")
            if table.posted and not can_part:
                yield at_key((*where, "posted"), "can never hold, with no `parting` and no `leave_behind`")
