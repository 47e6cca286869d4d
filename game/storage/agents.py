"""The roster: the player's agents between adventures, one TOML file each."""

import datetime
import os
import uuid
from collections.abc import Callable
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
from game.core.errors import ContentError, RefusalError
from game.storage.folders import file_stem, files_in, user_folder
from game.storage.merging import ConflictError, merged
from game.storage.updating import (
    Saved,
    copy_name,
    data_of,
    locked,
    update_text,
    update_toml,
    with_line,
    write_new_toml,
)

Standing = Literal["ready", "needs treatment", "in treatment", "retired", "mad", "dead"]
PATIENTS: tuple[Standing, ...] = ("needs treatment", "in treatment")
GONE: tuple[Standing, ...] = ("retired", "mad", "dead")
ID_PREFIX = "agent-"


def _spaced(value: object) -> object:
    return as_id(value.replace("-", " ").replace("_", " ")) if isinstance(value, str) else value


Status = Annotated[Standing, BeforeValidator(_spaced)]


def _new_id() -> str:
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


class Dossier(Content):
    format: Literal[1] = 1
    id: Id = Field(default_factory=_new_id)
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


def save_agent(dossier: Dossier) -> Path:
    """In a new file."""
    return write_new_toml(agents_folder(), dossier.sheet.name, dossier)


def _file_of(agent: str) -> Path | None:
    return next((each.path for each in list_agents() if each.dossier and each.dossier.id == agent), None)


def import_agent(source: Path, rules: Rulebook) -> Dossier:
    """Copies a file into the roster."""
    dossier = read_agent(source, rules)
    with locked():
        if _file_of(dossier.id):
            raise RefusalError(f"{dossier.sheet.name} is in the roster already.")
        write_new_toml(agents_folder(), dossier.sheet.name, dossier, like=(source, dossier))
    return dossier


def update_agent(path: Path, change: Callable[[Dossier], Dossier]) -> Dossier:
    return update_toml(path, read_agent, change)


def _with_edits(now: Dossier, opened: Sheet, edited: Sheet, path: Path, rules: Rulebook) -> Dossier:
    sheet = validated(Sheet, merged(*map(data_of, (opened, edited, now.sheet))), path)
    if sheet != edited and faults(sheet, rules):  # each may have spent the same last points
        raise ConflictError
    return now.model_copy(update={"sheet": sheet})


def save_edited_agent(path: Path, opened: Sheet, edited: Dossier, rules: Rulebook) -> Saved[Dossier]:
    """Puts the changes made to the sheet since it was `opened` into the agent's file, as that is now."""
    with locked():
        like = None
        if home := _file_of(edited.id):  # the file may have been renamed
            try:
                return Saved(
                    home, update_agent(home, lambda now: _with_edits(now, opened, edited.sheet, home, rules))
                )
            except ConflictError:
                path, like = home, (home, read_agent(home))
        elif not os.path.lexists(path):
            again = save_agent(edited)
            return Saved(again, edited, f"{path.name} had been deleted. It is saved again, in {again.name}.")
        sheet = edited.sheet.model_copy(update={"name": copy_name(edited.sheet.name)})
        copy = edited.model_copy(update={"id": _new_id(), "sheet": sheet})
        return Saved.beside(path, write_new_toml(agents_folder(), sheet.name, copy, like), copy, sheet.name)


def _ledger() -> Path:
    return agents_folder() / "finished-games.txt"


def finished_games() -> list[str]:
    """Those that have already counted as time passing for the agents who stayed behind."""
    text = read_bytes(_ledger()).decode("utf-8-sig", "replace") if os.path.lexists(_ledger()) else ""
    return text.splitlines()


def note_finished(game: str) -> None:
    update_text(_ledger(), lambda text: with_line(text, game))
