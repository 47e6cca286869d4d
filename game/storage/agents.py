"""The roster: the player's agents between adventures, one TOML file each."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.adventure.content.creation import faults
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Sheet
from game.adventure.roster.record import GONE, ID_PREFIX, AgentRecord, new_agent_id
from game.core.errors import ContentError, RefusalError
from game.packs.files import file_stem, load_toml, read_bytes, validated
from game.packs.problems import Problem, file_error
from game.packs.schema import MAX_PROBLEMS_SHOWN
from game.storage.folders import files_in, user_folder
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


@dataclass(frozen=True)
class ListedAgent:
    path: Path
    agent_record: AgentRecord | None
    problem: str = ""


def agents_folder() -> Path:
    return user_folder() / "agents"


def read_agent(path: Path, rules: Rulebook | None = None) -> AgentRecord:
    """With `rules`, the sheet must also be legal."""
    agent_record = load_toml(AgentRecord, path, id=ID_PREFIX + file_stem(path.stem))
    if rules and (problems := faults(agent_record.sheet, rules)):
        raise ContentError(*(Problem(path, (), each) for each in problems[:MAX_PROBLEMS_SHOWN]))
    return agent_record


def _place_in_list(listed: ListedAgent) -> tuple[int, str]:
    agent_record = listed.agent_record
    return (
        (agent_record.status in GONE, agent_record.sheet.name.casefold())
        if agent_record
        else (2, listed.path.name)
    )


def list_agents(rules: Rulebook | None = None) -> list[ListedAgent]:
    """Those in service by name, then those who are gone, then the files that cannot be used."""
    listed: list[ListedAgent] = []
    holders: dict[str, Path] = {}
    # A copy of a file has the longer name, so the original keeps the id.
    for path in sorted(files_in(agents_folder(), ".toml"), key=lambda path: len(path.name)):
        try:
            agent_record = read_agent(path, rules)
            if (holder := holders.setdefault(agent_record.id, path)) != path:
                raise file_error(path, f"has the same `id` as {holder.name}; give it another")
            listed.append(ListedAgent(path, agent_record))
        except ContentError as error:
            listed.append(ListedAgent(path, None, str(error)))
    return sorted(listed, key=_place_in_list)


def save_agent(agent_record: AgentRecord) -> Path:
    """In a new file."""
    return write_new_toml(agents_folder(), agent_record.sheet.name, agent_record)


def _file_of(agent: str) -> Path | None:
    return next(
        (each.path for each in list_agents() if each.agent_record and each.agent_record.id == agent), None
    )


def import_agent(source: Path, rules: Rulebook) -> AgentRecord:
    """Copies a file into the roster."""
    agent_record = read_agent(source, rules)
    with locked():
        if _file_of(agent_record.id):
            raise RefusalError(f"{agent_record.sheet.name} is in the roster already.")
        write_new_toml(agents_folder(), agent_record.sheet.name, agent_record, like=(source, agent_record))
    return agent_record


def update_agent(path: Path, change: Callable[[AgentRecord], AgentRecord]) -> AgentRecord:
    return update_toml(path, read_agent, change)


def _with_edits(now: AgentRecord, opened: Sheet, edited: Sheet, path: Path, rules: Rulebook) -> AgentRecord:
    sheet = validated(Sheet, merged(*map(data_of, (opened, edited, now.sheet))), path)
    if sheet != edited and faults(sheet, rules):  # each may have spent the same last points
        raise ConflictError
    return now.model_copy(update={"sheet": sheet})


def save_edited_agent(path: Path, opened: Sheet, edited: AgentRecord, rules: Rulebook) -> Saved[AgentRecord]:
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
        copy = edited.model_copy(update={"id": new_agent_id(), "sheet": sheet})
        return Saved.beside(path, write_new_toml(agents_folder(), sheet.name, copy, like), copy, sheet.name)


def _ledger() -> Path:
    return agents_folder() / "finished-games.txt"


def finished_games() -> list[str]:
    """Those that have already counted as time passing for the agents who stayed behind."""
    text = read_bytes(_ledger()).decode("utf-8-sig", "replace") if os.path.lexists(_ledger()) else ""
    return text.splitlines()


def note_finished(game: str) -> None:
    update_text(_ledger(), lambda text: with_line(text, game))
