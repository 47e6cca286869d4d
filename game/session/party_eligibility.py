"""Which adventures there are, and who may go on them."""

from dataclasses import dataclass

from game.adventure.content.adventure import Adventure, Cover
from game.adventure.content.catalog import AdventureCatalog
from game.adventure.content.creation import faults
from game.adventure.content.sheet import Recruit
from game.adventure.model.setup import barred_by
from game.adventure.roster.record import GONE, AgentRecord
from game.chain.catalog import ChainCatalog
from game.chain.content import ChainCover
from game.core.errors import ContentError
from game.library.library import Library
from game.packs.schema import as_name
from game.storage.agents import list_agents


@dataclass(frozen=True)
class Candidate:
    recruit: Recruit
    agent_record: AgentRecord | None
    """A ready-made agent has none."""
    bar: str
    """Why they cannot go, if so."""


def cover_of(catalog: AdventureCatalog, key: str) -> Cover:
    """A broken adventure has one too, so that choosing it can say what is wrong."""
    try:
        return catalog.cover(key)
    except ContentError:
        return Cover.model_construct(id=key, title=as_name(key, "Untitled"), order=10_000)


def covers(catalog: AdventureCatalog) -> list[Cover]:
    return sorted((cover_of(catalog, key) for key in catalog.ids), key=lambda each: (each.order, each.title))


def chain_cover(chains: ChainCatalog, key: str) -> ChainCover:
    """A broken chain has one too."""
    try:
        return chains.cover(key)
    except ContentError:
        return ChainCover.model_construct(id=key, title=as_name(key, "Untitled"), order=10_000, operations=())


def in_order(library: Library) -> list[Cover | ChainCover]:
    """Adventures and chains. A chain's operations follow it, in its own order."""
    adventures = {cover.id: cover for cover in covers(library.catalog)}
    chains = [chain_cover(library.chains, key) for key in library.chains.ids]
    operations = {
        chain.id: [adventures.pop(key) for key in chain.operations if key in adventures] for chain in chains
    }
    heads: list[Cover | ChainCover] = [*adventures.values(), *chains]
    return [
        each
        for head in sorted(heads, key=lambda each: (each.order, each.title))
        for each in (head, *(operations[head.id] if isinstance(head, ChainCover) else ()))
    ]


def bar_to(agent_record: AgentRecord, adventure: Adventure) -> str:
    """Why they cannot go, if so."""
    if agent_record.status != "ready":
        return agent_record.status.capitalize()
    cause = barred_by(agent_record.recruit, adventure) or next(
        iter(faults(agent_record.sheet, adventure.rules)), None
    )
    return f"Barred: {cause}" if cause else ""


def candidates(adventure: Adventure) -> list[Candidate]:
    """The roster's agents in service, then the ready-made ones who have no namesake able to go."""
    serving = [
        each.agent_record
        for each in list_agents()
        if each.agent_record and each.agent_record.status not in GONE
    ]
    own = [
        Candidate(agent_record.recruit, agent_record, bar_to(agent_record, adventure))
        for agent_record in serving
    ]
    taken = {each.recruit.sheet.name for each in own if not each.bar}
    builds = {key: sheet for key, sheet in adventure.rules.builds.items() if sheet.name not in taken}
    return [*own, *(Candidate(Recruit(id=key, sheet=sheet), None, "") for key, sheet in builds.items())]
