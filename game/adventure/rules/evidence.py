"""What the clues that have been found say, and who has been accused."""

from itertools import product

from game.adventure.content.board import CULPRIT, Board, Draw, Facts, still_suspected
from game.adventure.content.proof import findable_clues
from game.adventure.model import flag_keys
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import AdventureState


@until_changed
def truth(state: AdventureState) -> Draw:
    """A secret. The players have only `facts`."""
    cards = (card for deck in state.script.decks.values() for card in deck.cards)
    return Draw(
        state.script.board, state.secrets, {card for card in cards if flag_keys.drawn(card) in state.marks}
    )


def the_board(state: AdventureState) -> Board:
    assert state.script.board is not None, "the loader checks whatever asks"
    return state.script.board


@until_changed
def clues_to_be_had(state: AdventureState) -> int:
    """With this seed, found or not. It is a secret until the end."""
    return len(findable_clues(state.adventure, truth(state)) | set(state.clues))


def shown_by(state: AdventureState, clue: str) -> Facts:
    return {
        (who, trait): truth(state).has(who, trait)
        for finding in state.script.clues[clue].shows
        for who, trait in product(finding.of, finding.traits)
    }


@until_changed
def facts(state: AdventureState) -> Facts:
    return {cell: has for clue in state.clues for cell, has in shown_by(state, clue).items()}


def suspected(state: AdventureState) -> list[str]:
    return still_suspected(state.script.board.suspects, facts(state)) if state.script.board else []


def in_words(state: AdventureState, clue: str) -> str:
    """A sentence for each person whom it is about."""
    if not (board := state.script.board):
        return ""
    phrases: dict[str, list[str]] = {}
    for (who, trait), has in shown_by(state, clue).items():
        name = "The culprit" if who == CULPRIT else board.suspects[who].name
        phrases.setdefault(name, []).append(board.traits[trait].has if has else board.traits[trait].lacks)
    return " ".join(f"{name} {', and '.join(said)}." for name, said in phrases.items())


def accused(state: AdventureState) -> list[str]:
    """In the order in which they were."""
    suspects = state.script.board.suspects if state.script.board else ()
    named = (key for key in suspects if flag_keys.accused(key) in state.marks)
    return sorted(named, key=lambda key: state.marks[flag_keys.accused(key)])


def bar(state: AdventureState, suspect: str) -> str | None:
    """Why they cannot be accused."""
    board, before = the_board(state), accused(state)
    if len(before) >= board.accusations or truth(state).culprit in before:
        return "The accusation has been made."
    return f"{board.suspects[suspect].name} has been accused already." if suspect in before else None
