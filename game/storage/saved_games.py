"""One game as a save holds it: what it started from, its seed and its events."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from game.agent import expedition
from game.agent.expedition import Expedition
from game.agent.setup import Briefing
from game.battle import battle
from game.battle.battle import Battle
from game.battle.setup import Setup
from game.core.model import Model

Game = Battle | Expedition


class _SavedGame(Model):
    seed: str
    """As text, because 128 bits do not survive other programs' JSON numbers."""


class SavedBattle(_SavedGame):
    mode: Literal["battle"] = "battle"
    setup: Setup
    steps: tuple[battle.Step, ...]

    def revived(self) -> Battle:
        game = Battle(self.setup, int(self.seed), self.steps)
        if not (game.state.ships and game.state.progress.order):
            raise ValueError("the battle never began")
        return game


class SavedAdventure(_SavedGame):
    mode: Literal["adventure"] = "adventure"
    briefing: Briefing
    steps: tuple[expedition.Step, ...]

    def revived(self) -> Expedition:
        game = Expedition(self.briefing, int(self.seed), self.steps)
        if not (game.state.everyone and game.state.remembered):
            raise ValueError("the adventure never began")
        return game


_Saved = Annotated[SavedBattle | SavedAdventure, Field(discriminator="mode")]
_STACK: TypeAdapter[list[_Saved]] = TypeAdapter(Annotated[list[_Saved], Field(min_length=1)])


def _saved(game: Game) -> SavedBattle | SavedAdventure:
    seed = str(game.seed)
    if isinstance(game, Battle):
        return SavedBattle.model_construct(setup=game.setup, seed=seed, steps=tuple(game.log.steps))
    return SavedAdventure.model_construct(briefing=game.briefing, seed=seed, steps=tuple(game.log.steps))


def to_data(games: Sequence[Game]) -> list[dict[str, Any]]:
    return [_saved(game).model_dump(mode="json") for game in games]


def from_data(data: object) -> list[Game]:
    """Applies the recorded events, and runs no rule."""
    return [saved.revived() for saved in _STACK.validate_python(data)]
