"""A whole chain, played by the computer from an empty roster. It touches no file."""

from dataclasses import dataclass
from itertools import islice

from game.adventure.ai.players import Style
from game.adventure.autoplay import COMMAND_CAP, commands_for
from game.adventure.content.adventure import Adventure
from game.adventure.content.rulebook import Rulebook
from game.adventure.game import AdventureGame
from game.adventure.roster.homecoming import Homecoming, admitted
from game.adventure.roster.record import ID_PREFIX, AgentRecord
from game.adventure.roster.recovery import listed_for_treatment
from game.chain import course
from game.chain.content import Chain
from game.chain.progress import Progress
from game.chain.recruits import applicants
from game.chain.telling import Situation, ToldPage
from game.library.library import Library
from game.session.party_eligibility import bar_to

_TREATED_BELOW = 20
"""Sanity."""
_BENCHED_BELOW = 31


@dataclass(frozen=True)
class ChainResult:
    progress: Progress
    roster: list[AgentRecord]
    pages: list[ToldPage]
    """Every briefing and debrief."""
    stuck: str = ""
    """The adventure in which no ending was found."""


def _seen_by_the_doctor(agent: AgentRecord, rules: Rulebook) -> AgentRecord:
    return listed_for_treatment(agent, rules, is_wanted=agent.vitals(rules)[1] < _TREATED_BELOW)


def _team(
    chain: Chain, progress: Progress, adventure: Adventure, roster: list[AgentRecord], size: int
) -> list[AgentRecord]:
    """The sanest who can go. Recruits join the roster to make up the number, and to spare the shaken."""
    rules = adventure.rules
    able = [each for each in roster if not bar_to(each, adventure)]
    while sum(each.vitals(rules)[1] >= _BENCHED_BELOW for each in able) < size and (
        waiting := applicants(chain, rules, progress.run, roster, len(able))
    ):
        sheet = waiting[course.next_seed(progress) % len(waiting)]
        roster.append(AgentRecord.fresh(sheet, rules).model_copy(update={"id": f"{ID_PREFIX}{len(roster)}"}))
        able.append(roster[-1])
    return sorted(able, key=lambda each: -each.vitals(rules)[1])[:size]


def play(
    library: Library, key: str, seed: int, *, size: int = 3, style: Style = "careful", sequels: int = 1
) -> ChainResult:
    """Every operation, and then so many tries at the sequels."""
    chain = library.chains.chain(key)
    progress, roster, pages = course.begun(chain, seed), list[AgentRecord](), list[ToldPage]()
    for _ in range(len(chain.operations) + sequels):
        situation = Situation(chain, progress, roster)
        if not situation.next:
            break
        pages += situation.briefing()
        adventure = library.catalog.adventure(situation.next)
        if situation.next in chain.operations:
            roster = [_seen_by_the_doctor(each, adventure.rules) for each in roster]
        team = _team(chain, progress, adventure, roster, size)
        game = AdventureGame.start(
            course.briefing_for(chain, progress, adventure, team), course.next_seed(progress)
        )
        for command in islice(commands_for(game, style), COMMAND_CAP):
            game.send(command)
        if not game.outcome:
            return ChainResult(progress, roster, pages, situation.next)
        name, going = f"{progress.run}-{len(progress.reports)}", [each.id for each in team]
        ending = adventure.script.endings[game.outcome.ending].title
        homecoming = Homecoming(game.state, game.log, name, ending, chain.chapter(situation.next).toll)
        roster = [homecoming.after(admitted(each, going)) or each for each in roster]
        notes = [each.record[-1].note for each in roster if each.record and each.record[-1].game == name]
        progress = course.ended(chain, progress, game.state, name, notes)
        pages += Situation(chain, progress, roster).debrief()
    return ChainResult(progress, roster, pages)
