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


def cover_of(archive: Archive, key: str) -> Cover:
    """A broken adventure has one too, so that choosing it can say what is wrong."""
    try:
        return archive.cover(key)
    except ContentError:
        return Cover.model_construct(id=key, title=as_name(key, "Untitled"), order=10_000)


def covers(archive: Archive) -> list[Cover]:
    return sorted((cover_of(archive, key) for key in archive.ids), key=lambda each: (each.order, each.title))


def _bar(dossier: Dossier, adventure: Adventure) -> str:
    if dossier.status != "ready":
        return dossier.status.capitalize()
    cause = barred_by(dossier.recruit, adventure) or next(iter(faults(dossier.sheet, adventure.rules)), None)
    return f"Barred: {cause}" if cause else ""


def candidates(adventure: Adventure) -> list[Candidate]:
    """The roster's agents in service, then the ready-made ones who have no namesake able to go."""
    serving = [each.dossier for each in list_agents() if each.dossier and each.dossier.status not in GONE]
    own = [Candidate(dossier.recruit, dossier, _bar(dossier, adventure)) for dossier in serving]
    taken = {each.recruit.sheet.name for each in own if not each.bar}
    builds = {key: sheet for key, sheet in adventure.rules.builds.items() if sheet.name not in taken}
    return [*own, *(Candidate(Recruit(id=key, sheet=sheet), None, "") for key, sheet in builds.items())]
