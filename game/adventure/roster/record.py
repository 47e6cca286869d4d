"""An agent between adventures: their sheet, condition and history."""

import datetime
import uuid
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.adventure.content.fields import Count, Ids
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Recruit, Sheet
from game.packs.schema import Content, Id, Name, Prose, as_id

Standing = Literal["ready", "needs treatment", "in treatment", "retired", "mad", "dead"]
PATIENTS: tuple[Standing, ...] = ("needs treatment", "in treatment")
GONE: tuple[Standing, ...] = ("retired", "mad", "dead")
ID_PREFIX = "agent-"


def _spaced(value: object) -> object:
    return as_id(value.replace("-", " ").replace("_", " ")) if isinstance(value, str) else value


Status = Annotated[Standing, BeforeValidator(_spaced)]


def new_agent_id() -> str:
    return ID_PREFIX + uuid.uuid4().hex[:12]


class Entry(Content):
    """What one adventure meant for an agent, who may have sat it out."""

    date: datetime.date
    adventure: Name
    ending: Name | None = None
    """Absent if the agent stayed behind."""
    status: Status
    note: Prose
    game: Prose


class AgentRecord(Content):
    format: Literal[1] = 1
    id: Id = Field(default_factory=new_agent_id)
    status: Status = "ready"
    health: Count | None = None
    """By default, full."""
    sanity: Count | None = None
    scars: Ids = ()
    record: tuple[Entry, ...] = ()
    sheet: Sheet

    @model_validator(mode="after")
    def _is_fit_for_status(self) -> Self:
        if self.status not in GONE and 0 in (self.health, self.sanity):
            raise ValueError(f"an agent with 0 health is `dead` and with 0 sanity `mad`, not `{self.status}`")
        return self

    @classmethod
    def fresh(cls, sheet: Sheet, rules: Rulebook) -> Self:
        return cls(sheet=sheet, health=rules.creation.health, sanity=rules.creation.sanity)

    @property
    def recruit(self) -> Recruit:
        return Recruit(id=self.id, sheet=self.sheet, health=self.health, sanity=self.sanity, scars=self.scars)

    @property
    def adventures(self) -> int:
        return sum(entry.ending is not None for entry in self.record)

    def vitals(self, rules: Rulebook) -> tuple[int, int]:
        """Health and sanity."""
        full = rules.creation
        return (
            full.health if self.health is None else min(full.health, self.health),
            full.sanity if self.sanity is None else min(full.sanity, self.sanity),
        )
