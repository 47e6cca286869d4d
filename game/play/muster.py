"""Which adventures there are, and who may go on them."""

from dataclasses import dataclass

from game.agent.setup import barred_by
from game.content.ordiman.adventure import Adventure, Cover
from game.content.ordiman.archive import Archive
from game.content.ordiman.creation import faults
from game.content.ordiman.sheet import Recruit
from game.content.schema import as_name
from game.core.errors import ContentError
from game.storage.agents import GONE, Dossier, list_agents


@dataclass(frozen=True)
class Candidate:
    recruit: Recruit
    dossier: Dossier | None
    """A ready-made agent has none."""
    bar: str
    """Why they cannot go, if so."""


def _cover(archive: Archive, key: str) -> Cover:
    try:
        return archive.cover(key)
    except ContentError:
        return Cover.model_construct(id=key, title=as_name(key, "Untitled"), order=10_000)


def covers(archive: Archive) -> list[Cover]:
    """A broken adventure is listed too, so that choosing it can say what is wrong."""
    return sorted((_cover(archive, key) for key in archive.ids), key=lambda each: (each.order, each.title))


def _bar(recruit: Recruit, adventure: Adventure) -> str:
    if scar := barred_by(recruit, adventure):
        return f"Barred: {scar}"
    return next((f"Barred: {fault}" for fault in faults(recruit.sheet, adventure.rules)), "")


def candidates(adventure: Adventure) -> list[Candidate]:
    """The roster's agents who are still in service, then the ready-made ones."""
    serving = [each.dossier for each in list_agents() if each.dossier and each.dossier.status not in GONE]
    ready_made = [Recruit(id=key, sheet=sheet) for key, sheet in adventure.rules.builds.items()]
    return [
        *(
            Candidate(
                dossier.recruit,
                dossier,
                _bar(dossier.recruit, adventure)
                if dossier.status == "ready"
                else dossier.status.capitalize(),
            )
            for dossier in serving
        ),
        *(Candidate(recruit, None, "") for recruit in ready_made),
    ]
