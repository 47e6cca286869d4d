"""A chain's course: which adventure is next, what it is handed, and what its ending changes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from game.adventure.content.adventure import Adventure
from game.adventure.model.setup import Briefing, Posting
from game.adventure.model.state import AdventureState
from game.adventure.roster.record import AgentRecord
from game.chain.content import Chain, failed
from game.chain.progress import Progress, Report
from game.chain.stores import kits_of, returns_of
from game.chain.telling import Situation, next_adventure
from game.core.dice import derived_seed
from game.core.errors import RefusalError


def _supplied(chain: Chain, progress: Progress) -> Progress:
    situation, stores = Situation(chain, progress), Counter(progress.stores)
    for delivery in situation.deliveries():
        stores.update(delivery.gear)
    return progress.model_copy(update={"stores": dict(+stores)})


def begun(chain: Chain, seed: int) -> Progress:
    progress = Progress(
        title=chain.title,
        chain=chain.id,
        run=f"run-{derived_seed(seed, 'run'):x}",
        seed=str(seed),
        played_at=datetime.now(UTC),
        stores=chain.stores,
    )
    return _supplied(chain, progress)


def next_seed(progress: Progress) -> int:
    """The same however often the adventure is begun, so that beginning again rerolls nothing."""
    return derived_seed(progress.seed, len(progress.reports))


def next_posting(chain: Chain, progress: Progress) -> Posting:
    return Posting(chain=chain.id, run=progress.run, number=len(progress.reports))


def recalled(memory: Mapping[str, int], adventure: Adventure) -> dict[str, int]:
    """An adventure is handed only the variables that it declares."""
    return {name: value for name, value in memory.items() if name in adventure.script.variables}


def briefing_for(
    chain: Chain, progress: Progress, adventure: Adventure, team: Sequence[AgentRecord]
) -> Briefing:
    if not team:
        raise RefusalError("Choose an agent.")
    party = [each.recruit for each in team]
    if adventure.script.id in chain.operations:
        kits = kits_of(progress, team, adventure.rules)
        party = [
            each.model_copy(update={"sheet": each.sheet.model_copy(update={"gear": kits[each.id]})})
            for each in party
        ]
    return Briefing(
        adventure=adventure,
        party=tuple(party),
        variables=recalled(progress.memory, adventure),
        posting=next_posting(chain, progress),
    )


def is_awaited(chain: Chain, progress: Progress, briefing: Briefing) -> bool:
    is_next = briefing.adventure.script.id == next_adventure(chain, progress)
    return is_next and briefing.posting == next_posting(chain, progress)


def ended(
    chain: Chain, progress: Progress, state: AdventureState, game: str, notes: Sequence[str]
) -> Progress:
    """After the adventure that it awaits. A lost sequel is played again, and so leaves no memory."""
    key, outcome = state.script.id, state.outcome
    if outcome is None:
        raise RefusalError("The adventure is not over.")
    is_operation, went = key in chain.operations, state.everyone[: len(state.briefing.party)]
    toll = chain.chapter(key).toll
    held = (*progress.held, *(each.id for each in state.briefing.party)) if toll else ()
    returns = returns_of(state, progress.part_used, toll) if is_operation else None
    report = Report(
        adventure=key,
        ending=outcome.ending,
        title=state.script.endings[outcome.ending].title,
        won=outcome.won,
        game=game,
        returned=tuple(state.name(each) for each in went if not state.agent(each).fate),
        lost=tuple(state.name(each) for each in went if state.agent(each).fate),
        spent=dict(returns.spent) if returns else {},
        found=dict(returns.found) if returns else {},
        notes=tuple(notes),
    )
    memory = progress.memory | (state.memory if is_operation or outcome.won else {})
    if is_operation and not outcome.won:
        memory[failed(key)] = 1
    after = progress.model_copy(
        update={
            "reports": (*progress.reports, report),
            "memory": memory,
            "held": tuple(dict.fromkeys(held)),
            "stores": dict(Counter(progress.stores) - Counter(report.spent) + Counter(report.found)),
            "part_used": dict(returns.part_used) if returns else progress.part_used,
            "kits": {},
            "is_briefed": False,
            "under_way": "",
        }
    )
    after = after.model_copy(update={"is_over": next_adventure(chain, after) is None})
    return _supplied(chain, after) if is_operation else after
