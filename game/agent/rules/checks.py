"""Rolling a check."""

from game.agent import events as facts
from game.agent.rolls import Attempt, Result
from game.agent.rules.master import GameMaster
from game.agent.rules.scores import attempt
from game.content.ordiman.outcome import Check


def roll(gm: GameMaster, tried: Attempt, purpose: str, *, in_secret: bool = False) -> Result:
    """A secret check shows only if it succeeds."""
    faces = gm.roll(tried.sides, purpose), gm.roll(tried.sides, purpose)
    result = tried.result(faces)
    unnoticed = in_secret and result == "failure"
    gm.emit(facts.Checked(purpose=purpose, attempt=tried, faces=faces, result=result, unnoticed=unnoticed))
    return result


def passes(gm: GameMaster, who: str, check: Check, purpose: str, *, in_secret: bool = False) -> bool:
    return roll(gm, attempt(gm.state, who, check), purpose, in_secret=in_secret) != "failure"
