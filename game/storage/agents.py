"""The roster: the player's agents between adventures, one TOML file each."""

import datetime
import os
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.content.files import load_toml, read_bytes, validated
from game.content.ordiman.creation import faults
from game.content.ordiman.fields import Count, Ids
from game.content.ordiman.rulebook import Rulebook
from game.content.ordiman.sheet import Recruit, Sheet
from game.content.schema import MAX_PROBLEMS_SHOWN, Content, Id, Name, Prose, as_id
from game.core.errors import ContentError
from game.storage.atomic import write_atomically
from game.storage.folders import file_stem, files_in, unused_path, user_folder
from game.storage.toml_text import toml_text

Standing = Literal["ready", "needs treatment", "in treatment", "retired", "mad", "dead"]
PATIENTS: tuple[Standing, ...] = ("needs treatment", "in treatment")
GONE: tuple[Standing, ...] = ("retired", "mad", "dead")
ID_PREFIX = "agent-"


def _spaced(value: object) -> object:
    return as_id(value.replace("-", " ").replace("_", " ")) if isinstance(value, str) else value


Status = Annotated[Standing, BeforeValidator(_spaced)]


class Entry(Content):
    """What one adventure meant for an agent, who may have sat it out."""

    date: datetime.date
    adventure: Name
    ending: Name | None = None
    """Absent if the agent stayed behind."""
    status: Status
    note: Prose
    game: Prose


class Dossier(Content):
    format: Literal[1] = 1
    id: Id = Field(default_factory=lambda: ID_PREFIX + uuid.uuid4().hex[:12])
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


@dataclass(frozen=True)
class ShelvedAgent:
    path: Path
    dossier: Dossier | None
    problem: str = ""


def agents_folder() -> Path:
    return user_folder() / "agents"


def read_agent(path: Path, rules: Rulebook | None = None) -> Dossier:
    """With `rules`, the sheet must also be legal."""
    dossier = load_toml(Dossier, path, id=ID_PREFIX + file_stem(path.stem))
    if rules and (problems := faults(dossier.sheet, rules)):
        raise ContentError("\n".join(f"{path}: {problem}" for problem in problems[:MAX_PROBLEMS_SHOWN]))
    return dossier


def _place_in_list(shelved: ShelvedAgent) -> tuple[int, str]:
    dossier = shelved.dossier
    return (dossier.status in GONE, dossier.sheet.name.casefold()) if dossier else (2, shelved.path.name)


def list_agents(rules: Rulebook | None = None) -> list[ShelvedAgent]:
    """Those in service by name, then those who are gone, then the files that cannot be used."""
    shelved: list[ShelvedAgent] = []
    holders: dict[str, Path] = {}
    # A copy of a file has the longer name, so the original keeps the id.
    for path in sorted(files_in(agents_folder(), ".toml"), key=lambda path: len(path.name)):
        try:
            dossier = read_agent(path, rules)
            if (holder := holders.setdefault(dossier.id, path)) != path:
                raise ContentError(f"{path}: has the same `id` as {holder.name}; give it another")
            shelved.append(ShelvedAgent(path, dossier))
        except ContentError as error:
            shelved.append(ShelvedAgent(path, None, str(error)))
    return sorted(shelved, key=_place_in_list)


def save_agent(dossier: Dossier, path: Path | None = None) -> Path:
    """With no path, in a new file. Never replaces a file that cannot be read, or writes such a one."""
    path = path or unused_path(agents_folder(), dossier.sheet.name, ".toml")
    if os.path.lexists(path):
        read_agent(path)
    checked = validated(Dossier, dossier.model_dump(), path)
    write_atomically(path, toml_text(checked.model_dump(exclude_none=True)))
    return path


def _ledger() -> Path:
    return agents_folder() / "finished-games.txt"


def finished_games() -> list[str]:
    """Those that have already counted as time passing for the agents who stayed behind."""
    text = read_bytes(_ledger()).decode("utf-8-sig", "replace") if os.path.lexists(_ledger()) else ""
    return text.splitlines()


def note_finished(game: str) -> None:
    write_atomically(_ledger(), "".join(f"{each}\n" for each in (*finished_games(), game)))
