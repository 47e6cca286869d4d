"""What a player does at the evidence board: pinning, marking and accusing."""

from game.adventure.content.board import Board
from game.adventure.content.outcome import Outcome
from game.adventure.model import flag_keys
from game.adventure.model.commands import MarkSuspect, Opinion, Pin
from game.adventure.model.state import AdventureState
from game.adventure.rules import evidence, outcomes
from game.adventure.rules.conditions import holds, is_hunted, unmet
from game.adventure.rules.game_master import Occasion, Plan, require

_OPINIONS: tuple[Opinion, ...] = ("cleared", "suspected")


def on_show(state: AdventureState) -> Board | None:
    board = state.script.board
    return board if board and holds(state, board.when) else None


def pinned_to(state: AdventureState, suspect: str) -> list[str]:
    return [clue for clue in state.clues if flag_keys.pinned(clue, suspect) in state.marks]


def opinion_of(state: AdventureState, suspect: str) -> Opinion | None:
    index = state.marks.get(flag_keys.thought_of(suspect))
    return None if index is None else _OPINIONS[index]


def _board_with(state: AdventureState, suspect: str) -> Board:
    board = on_show(state)
    require(board and suspect in board.suspects, "There is no such suspect.")
    assert board is not None
    return board


def plan_pin(state: AdventureState, command: Pin) -> Plan:
    _board_with(state, command.suspect)
    require(command.clue in state.clues, "You have no such clue.")
    mark = flag_keys.pinned(command.clue, command.suspect)
    return lambda gm: gm.mark(mark, None if mark in state.marks else 1)


def plan_mark(state: AdventureState, command: MarkSuspect) -> Plan:
    _board_with(state, command.suspect)
    require(command.opinion != opinion_of(state, command.suspect), "Nothing would change.")
    index = _OPINIONS.index(command.opinion) if command.opinion else None
    return lambda gm: gm.mark(flag_keys.thought_of(command.suspect), index)


def plan_accuse(state: AdventureState, suspect: str) -> Plan:
    board = _board_with(state, suspect)
    require(not (reason := evidence.bar(state, suspect)), reason or "")
    require(board.accuse_when is not None, "An accusation has to be made face to face.")
    require(holds(state, board.accuse_when), unmet(state, board.accuse_when, state.leader) or "")
    require(not is_hunted(state), "Not while you are hunted.")
    return lambda gm: outcomes.happen(gm, Outcome(accuse=suspect), Occasion(state.leader, means=board.title))
