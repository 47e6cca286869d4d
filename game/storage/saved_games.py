"""One game as a save holds it: what it started from, its seed and its events."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from game.adventure.game import AdventureGame
from game.adventure.game import Step as AdventureStep
from game.adventure.model.setup import Briefing
from game.battle.game import Battle
from game.battle.game import Step as BattleStep
from game.battle.model.setup import Setup
from game.campaign.game import CampaignGame
from game.campaign.game import Step as CampaignStep
from game.campaign.model.setup import CampaignSetup
from game.core.eventlog import steps_in_common
from game.core.model import Model
from game.packs.schema import excerpt

Game = Battle | AdventureGame | CampaignGame


class MissingPartError(ValueError):
    """A set-up names something that it does not hold."""


def _require(kind: str, named: Iterable[str], held: Collection[str]) -> None:
    """Now, and not in the middle of play, when it is first needed."""
    if missing := set(named).difference(held):
        raise MissingPartError(f"it lacks the {kind} `{excerpt(min(missing))}`")


def _require_parts(setup: CampaignSetup) -> None:
    campaign, systems = setup.campaign, setup.sector.systems.values() if setup.sector else ()
    sites = [each.episode for each in systems if each.episode]
    _require("episode", [*sites, *(link.episode for link in setup.links)], setup.episodes)
    _require("episode", sites, campaign.episodes)
    _require("picture", (key for each in setup.episodes.values() for key in each.images), setup.images)
    _require("faction", (each.faction for each in setup.commanders), setup.factions)
    _require("kind of system", (each.kind for each in systems), campaign.systems)
    _require("kind of battle", (each.battle for each in systems if each.battle), campaign.battles)
    _require("chapter", campaign.chapters, setup.chapters)
    for battle in (each.setup for each in setup.chapters.values()):
        _require("episode", (link.episode for link in battle.links), battle.episodes)


class _SavedGame(Model):
    seed: str
    """As text, because 128 bits do not survive other programs' JSON numbers."""


class SavedBattle(_SavedGame):
    mode: Literal["battle"] = "battle"
    setup: Setup
    steps: tuple[BattleStep, ...]

    def revived(self) -> Battle:
        _require("episode", (link.episode for link in self.setup.links), self.setup.episodes)
        game = Battle(self.setup, int(self.seed), self.steps)
        if not (game.state.ships and game.state.progress.order):
            raise ValueError("the battle never began")
        return game


class SavedAdventure(_SavedGame):
    mode: Literal["adventure"] = "adventure"
    briefing: Briefing
    steps: tuple[AdventureStep, ...]

    def revived(self) -> AdventureGame:
        game = AdventureGame(self.briefing, int(self.seed), self.steps)
        if not (game.state.everyone and game.state.remembered):
            raise ValueError("the adventure never began")
        return game


class SavedCampaign(_SavedGame):
    mode: Literal["campaign"] = "campaign"
    setup: CampaignSetup
    steps: tuple[CampaignStep, ...]

    def revived(self) -> CampaignGame:
        _require_parts(self.setup)
        game = CampaignGame(self.setup, int(self.seed), self.steps)
        if not (game.state.ships and game.state.season):
            raise ValueError("the campaign never began")
        return game


_Saved = Annotated[SavedBattle | SavedAdventure | SavedCampaign, Field(discriminator="mode")]
_STACK: TypeAdapter[list[_Saved]] = TypeAdapter(Annotated[list[_Saved], Field(min_length=1)])


# The file has the compact form, and its checksum is of the sorted one.
_FORMS = json.JSONEncoder(separators=(",", ":")), json.JSONEncoder(sort_keys=True)


def _saved(game: Game, steps: Sequence[object]) -> _Saved:
    rest: dict[str, Any] = {"seed": str(game.seed), "steps": tuple(steps)}
    if isinstance(game, Battle):
        return SavedBattle.model_construct(setup=game.setup, **rest)
    if isinstance(game, CampaignGame):
        return SavedCampaign.model_construct(setup=game.setup, **rest)
    return SavedAdventure.model_construct(briefing=game.briefing, **rest)


class _GameText:
    def __init__(self, game: Game) -> None:
        self.game = game
        start = _saved(game, ()).model_dump(mode="json")
        # `steps` is the last key in both forms, so each ends with its empty list.
        self._openings = [form.encode(start).removesuffix("]}").encode() for form in _FORMS]
        self._steps: list[object] = []
        self._texts: list[list[str]] = [[] for _ in _FORMS]

    def in_both_forms(self) -> list[list[bytes]]:
        steps = self.game.log.steps
        kept = steps_in_common(self._steps, steps)
        added = _saved(self.game, steps[kept:]).model_dump(mode="json", include={"steps"})["steps"]
        for form, texts in zip(_FORMS, self._texts, strict=True):
            texts[kept:] = map(form.encode, added)
        self._steps[kept:] = steps[kept:]
        return [
            [opening, f"{form.item_separator.join(texts)}]}}".encode()]
            for form, opening, texts in zip(_FORMS, self._openings, self._texts, strict=True)
        ]


def _listed(items: Sequence[list[bytes]], separator: bytes) -> list[bytes]:
    pieces = [piece for item in items for piece in (separator, *item)]
    return [b"[", *pieces[1:], b"]"]


class GamesAsJson:
    """Games as JSON. It keeps each step's text, so saving a long game again costs little but the writing."""

    def __init__(self) -> None:
        self._games: list[_GameText] = []

    def of(self, games: Sequence[Game]) -> tuple[list[bytes], list[bytes]]:
        """Compact, and as `json.dumps` gives it with sorted keys. In pieces, as a set-up may be megabytes."""
        known = {id(each.game): each for each in self._games}
        self._games = [known.get(id(game)) or _GameText(game) for game in games]
        compact, in_order = zip(*(each.in_both_forms() for each in self._games), strict=True)
        return _listed(compact, b","), _listed(in_order, b", ")


def from_data(data: object) -> list[Game]:
    """Applies the recorded events, and runs no rule."""
    return [saved.revived() for saved in _STACK.validate_python(data)]
