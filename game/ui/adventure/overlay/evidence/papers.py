"""What is written about a clue, a suspect or the culprit. It draws no conclusion."""

from dataclasses import dataclass

from game.adventure.content.board import CULPRIT, Board
from game.adventure.model.state import AdventureState
from game.adventure.rules import evidence
from game.adventure.rules.board import pinned_to
from game.adventure.rules.texts import filled


@dataclass(frozen=True)
class Paper:
    kind: str
    title: str
    text: str
    sections: list[tuple[str, list[str]]]
    """Headed lists."""


def name_of(board: Board, who: str) -> str:
    return "The culprit" if who == CULPRIT else board.suspects[who].name


def known_traits(state: AdventureState, board: Board) -> list[str]:
    """A trait of which nothing has been found would give away what there is to find."""
    found = {trait for _, trait in evidence.facts(state)}
    return [key for key in board.traits if key in found]


def fact(state: AdventureState, board: Board, who: str, trait: str) -> str:
    """With the clues that say so."""
    phrase = board.traits[trait].has if evidence.facts(state)[who, trait] else board.traits[trait].lacks
    sources = (
        state.script.clues[key].title for key in state.clues if (who, trait) in evidence.shown_by(state, key)
    )
    return f"{phrase[:1].upper()}{phrase[1:]} ({'; '.join(sources)})."


def on_clue(state: AdventureState, key: str) -> Paper:
    clue, shown = state.script.clues[key], evidence.in_words(state, key)
    return Paper("Evidence", clue.title, filled(state, clue.text), [("It shows", [shown])] if shown else [])


def on_person(state: AdventureState, board: Board, who: str) -> Paper:
    facts = [
        fact(state, board, who, trait) for trait in board.traits if (who, trait) in evidence.facts(state)
    ]
    sections = [("What is known", facts or ["Nothing yet."])]
    if who == CULPRIT:
        text = (
            "One of these people. Whoever differs from the culprit in anything is innocent.\n\n"
            "Pick a photograph to mark it. Pick a clue to read it, or drag it to a suspect to tie a thread."
        )
        return Paper("Wanted", name_of(board, who), text, sections)
    if pinned := [state.script.clues[key].title for key in pinned_to(state, who)]:
        sections.append(("Your threads", pinned))
    return Paper("Suspect", name_of(board, who), filled(state, board.suspects[who].text), sections)
