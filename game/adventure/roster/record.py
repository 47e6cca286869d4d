"""An agent between adventures: their sheet, condition and history."""

import datetime
import uuid
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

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


class Hurt(Content):
    """What has done most to break an agent, and the scar that treatment would leave of it."""

    scar: Id
    born_of: Prose
    points: Count
    """Of sanity."""


class AgentRecord(Content):
    format: Literal[1, 2] = 2
    id: Id = Field(default_factory=new_agent_id)
    status: Status = "ready"
    health: Count | None = None
    """By default, full."""
    sanity: Count | None = None
    scars: Ids = ()
    eased: Ids | None = None
    """Scars that treatment has eased."""
    born_of: dict[Id, Prose] | None = None
    """By scar."""
    hurt: Hurt | None = None
    record: tuple[Entry, ...] = ()
    sheet: Sheet

    @model_validator(mode="before")
    @classmethod
    def _states_its_format(cls, data: Any) -> Any:  # noqa: ANN401
        """A file stays at the first format, which the first release reads, until it needs the second."""
        if not isinstance(data, dict) or data.get("format", 1) not in (1, 2):
            return data
        is_second = any(data.get(key) is not None for key in ("eased", "born_of", "hurt"))
        return data | {"format": 2 if is_second else data.get("format", 1)}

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
        return Recruit(
            id=self.id,
            sheet=self.sheet,
            health=self.health,
            sanity=self.sanity,
            scars=self.scars,
            scar_stories=self.born_of or {},
            eased=self.eased or (),
        )

    def scarred(self, born_of: Mapping[str, str]) -> Self:
        """With these new scars, and what each was born of."""
        if not born_of:
            return self
        return self.model_copy(
            update={
                "format": 2,
                "scars": (*self.scars, *born_of),
                "born_of": {**(self.born_of or {}), **born_of},
            }
        )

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
