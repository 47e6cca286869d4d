"""The base of a chain: its progress and the roster, changed against what is on disk."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.adventure.content.adventure import Adventure
from game.adventure.content.fields import MAX_AGENTS
from game.adventure.content.sheet import Sheet
from game.adventure.game import AdventureGame
from game.adventure.roster.record import GONE, AgentRecord
from game.adventure.roster.recovery import listed_for_treatment
from game.chain import course, stores
from game.chain.progress import Progress
from game.chain.recruits import applicants
from game.chain.telling import Situation
from game.core.dice import new_seed
from game.core.errors import RefusalError
from game.library.library import Library
from game.session.party_eligibility import bar_to
from game.session.record_adventure import admit_patients
from game.session.session import Session
from game.storage import chains, save_folder
from game.storage.agents import list_agents, save_agent, update_agent
from game.storage.saves import BRANCH_MARK
from game.storage.updating import locked


def begin_again(library: Library, key: str, seed: int | None = None) -> None:
    """The roster stays as it is."""
    chains.begin(course.begun(library.chains.chain(key), new_seed() if seed is None else seed))


class Base:
    def __init__(self, library: Library, key: str, seed: int | None = None) -> None:
        """It begins the chain, if that has not been done."""
        self._library, self._seed = library, seed
        self.chain = library.chains.chain(key)
        self.rules = library.catalog.rulebook(self.chain.rules)
        self.refresh()

    def refresh(self) -> None:
        with locked():
            while not (progress := chains.read_progress(self.chain.id)):
                begin_again(self._library, self.chain.id, self._seed)
            listed = list_agents(self.rules)
        self.progress = progress
        self._files = {each.agent_record.id: each.path for each in listed if each.agent_record}
        self.roster = [each.agent_record for each in listed if each.agent_record]
        self.unreadable = [each.problem for each in listed if each.problem]
        self.situation = Situation(self.chain, progress, self.roster)
        able = sum(not self.bar(each) for each in self.roster)
        self.applicants = applicants(self.chain, self.rules, progress.run, self.roster, able)

    @property
    def adventure(self) -> Adventure | None:
        """The next."""
        return self._library.catalog.adventure(key) if (key := self.situation.next) else None

    @property
    def is_manned(self) -> bool:
        """Whether it has stores and an infirmary, which end with the last operation."""
        return self.situation.next in self.chain.operations

    @property
    def serving(self) -> list[AgentRecord]:
        return [each for each in self.roster if each.status not in GONE]

    def bar(self, agent: AgentRecord) -> str:
        return bar_to(agent, adventure) if (adventure := self.adventure) else "It is over"

    @property
    def team(self) -> list[AgentRecord]:
        able = {each.id: each for each in self.roster if not self.bar(each)}
        return [able[key] for key in dict.fromkeys(self.progress.team) if key in able][:MAX_AGENTS]

    @property
    def kits(self) -> stores.Kits:
        return stores.kits_of(self.progress, self.team, self.rules)

    def _catch_up(self) -> None:
        """Refuses if another window has moved the chain on. Hold the lock."""
        seen = course.next_posting(self.chain, self.progress)
        self.refresh()
        if course.next_posting(self.chain, self.progress) != seen:
            raise RefusalError(
                f"{self.chain.title} has moved on in another window. This is how it stands now."
            )

    def _change(self, change: Callable[[], Progress]) -> None:
        with locked():
            self._catch_up()
            changed = change()
            chains.update_progress(self.chain.id, lambda _: changed)
            self.refresh()

    def _with(self, **changes: object) -> Progress:
        return self.progress.model_copy(update=changes)

    def note_briefed(self) -> None:
        self._change(lambda: self._with(is_briefed=True))

    def _with_agent(self, agent: str, *, is_going: bool) -> Progress:
        others = [each.id for each in self.team if each.id != agent]
        if is_going and len(others) >= MAX_AGENTS:
            raise RefusalError(f"A team is {MAX_AGENTS} agents at most.")
        kits = {key: kit for key, kit in self.progress.kits.items() if key in others}
        return self._with(team=(*others, agent) if is_going else tuple(others), kits=kits)

    def pick(self, agent: AgentRecord, *, is_going: bool) -> None:
        if is_going and (bar := self.bar(agent)):
            raise RefusalError(f"{agent.sheet.name} cannot go. {bar}.")
        self._change(partial(self._with_agent, agent.id, is_going=is_going))

    def sign(self, sheet: Sheet) -> AgentRecord:
        """Into the roster, and into the team if it has room."""
        agent = AgentRecord.fresh(sheet, self.rules)
        with locked():
            self._catch_up()
            if sheet not in self.applicants:
                raise RefusalError(f"{sheet.name} has signed already.")
            save_agent(agent)
            self.refresh()
            if len(self.team) < MAX_AGENTS:
                self.pick(agent, is_going=True)
        return agent

    def draw(self, agent: str, item: str, change: int) -> None:
        def drawn() -> Progress:
            if agent not in (kits := self.kits):
                raise RefusalError("That agent is no longer in the team.")
            if change > 0 and (why := stores.why_not_drawn(self.progress, kits, agent, item, self.rules)):
                raise RefusalError(why)
            return stores.with_item(self.progress, kits, agent, item, change, self.rules)

        self._change(drawn)

    def list_for_treatment(self, agent: str, *, is_wanted: bool) -> None:
        with locked():
            self._catch_up()
            if path := self._files.get(agent):
                update_agent(path, partial(listed_for_treatment, rules=self.rules, is_wanted=is_wanted))
            self.refresh()

    def set_out(self) -> Session:
        """The stores change only when an operation ends, so one that is begun twice spends once."""
        with locked():
            self._catch_up()
            if not (adventure := self.adventure):
                raise RefusalError(f"{self.chain.title} is over.")
            briefing = course.briefing_for(self.chain, self.progress, adventure, self.team)
            session = Session([AdventureGame.start(briefing, course.next_seed(self.progress))])
            session.autosave()
            admit_patients(briefing.party, briefing.posting)
            self._change(lambda: self._with(under_way=session.game_id, is_briefed=True))
        return session

    def save_under_way(self) -> Path | None:
        """The newest whole save of the team that is out."""
        saves = save_folder.skimmed(save_folder.file_names()) if self.progress.under_way else []
        own = (
            path for path, each in saves if each.game_id.partition(BRANCH_MARK)[0] == self.progress.under_way
        )
        return next((path for path in own if save_folder.ListedSave(path).summary), None)

    def call_back(self) -> None:
        """The team's saves stay, and whichever game ends first counts."""
        self._change(lambda: self._with(under_way=""))
