"""Rolling a check."""

from game.adventure.content.outcome import Check
from game.adventure.model import events as facts
from game.adventure.model.rolls import Attempt, Result
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import attempt


def roll(gm: GameMaster, tried: Attempt, purpose: str, *, in_secret: bool = False) -> Result:
    """A secret check shows only if it succeeds."""
    faces = gm.roll(tried.sides, purpose), gm.roll(tried.sides, purpose)
    result = tried.result(faces)
    unnoticed = in_secret and result == "failure"
    gm.emit(facts.Checked(purpose=purpose, attempt=tried, faces=faces, result=result, unnoticed=unnoticed))
    return result


def passes(gm: GameMaster, who: str, check: Check, purpose: str, *, in_secret: bool = False) -> bool:
    return roll(gm, attempt(gm.state, who, check), purpose, in_secret=in_secret) != "failure"
