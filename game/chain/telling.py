"""What the base says, as things stand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.adventure.content.fields import PLACEHOLDER
from game.adventure.roster.record import GONE, PATIENTS, AgentRecord
from game.chain.content import Chain, ChainCondition, ChainLine, Delivery, Page, RoomId
from game.chain.progress import Progress, Report

PLACEHOLDERS = {"agent": ("name", "first"), "team": ("lost", "returned")}
"""Besides `count.VARIABLE` and `name.VARIABLE`."""


def next_adventure(chain: Chain, progress: Progress) -> str | None:
    done = {each.adventure for each in progress.reports if each.won or each.adventure in chain.operations}
    return next((key for key in chain.adventures if key not in done), None)


def in_a_row(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:]))) or "nobody"


@dataclass(frozen=True)
class ToldPage:
    title: str
    text: str
    speaker: str = ""
    """A name."""
    picture: str | None = None


@dataclass(frozen=True)
class Situation:
    chain: Chain
    progress: Progress
    roster: Sequence[AgentRecord] = ()

    @cached_property
    def next(self) -> str | None:
        return next_adventure(self.chain, self.progress)

    @property
    def last(self) -> Report | None:
        return self.progress.reports[-1] if self.progress.reports else None

    def _bearer(self, scars: Sequence[str]) -> AgentRecord | None:
        serving = (each for each in self.roster if each.status not in GONE)
        return next((each for each in serving if not set(scars).isdisjoint(each.scars)), None)

    def _tests(self, when: ChainCondition) -> Iterator[bool]:
        memory, last = self.progress.memory, self.last
        yield all(map(memory.get, when.flag)) and not any(map(memory.get, when.no_flag))
        yield from (memory.get(name, 0) in values for name, values in when.equals.items())
        yield from (memory.get(name, 0) >= least for name, least in when.at_least.items())
        yield from (memory.get(name, 0) < limit for name, limit in when.below.items())
        yield not when.next or self.next in when.next
        yield not when.after or bool(last and last.adventure in when.after)
        yield not when.ending or bool(last and last.ending in when.ending)
        yield when.won is None or bool(last and last.won == when.won)
        yield when.lost in (None, bool(last and last.lost))
        yield when.returned in (None, bool(last and last.returned))
        yield when.patients in (None, any(each.status in PATIENTS for each in self.roster))
        yield not when.short_of or not all(map(self.progress.stores.get, when.short_of))
        yield not when.scar or self._bearer(when.scar) is not None
        yield not when.any_of or any(map(self.holds, when.any_of))
        yield not any(map(self.holds, when.none_of))

    def holds(self, when: ChainCondition | None) -> bool:
        return when is None or all(self._tests(when))

    def filled(self, text: str, agent: AgentRecord | None = None) -> str:
        def value(found: re.Match[str]) -> str:
            source, field = map(str.lower, found.groups())
            if source == "agent":
                name = agent.sheet.name if agent else "someone"
                return name.split()[0] if field == "first" else name
            if source == "team":
                return in_a_row(getattr(self.last, field) if self.last else ())
            number = self.progress.memory.get(field, 0)
            names = dict(enumerate(self.chain.names.get(field, ()), 1))
            return str(number) if source == "count" else names.get(number, "someone")

        return PLACEHOLDER.sub(value, text)

    def _said(self, line: ChainLine) -> str:
        return self.filled(line.text, self._bearer(line.when.scar) if line.when else None)

    def _holding(self, lines: Sequence[ChainLine]) -> list[ChainLine]:
        return [each for each in lines if self.holds(each.when)]

    def _name(self, person: str | None) -> str:
        return self.chain.people[person].name if person else ""

    def _told(self, pages: Sequence[Page]) -> list[ToldPage]:
        told = []
        for page in (each for each in pages if self.holds(each.when)):
            lines = (page, *self._holding(page.first_of)[:1], *self._holding(page.then))
            if text := "\n\n".join(filter(None, map(self._said, lines))):
                picture = page.picture or (page.speaker and f"person-{page.speaker}")
                told.append(ToldPage(page.title, text, self._name(page.speaker), picture))
        return told

    def debrief(self) -> list[ToldPage]:
        return self._told(self.chain.chapter(self.last.adventure).debrief) if self.last else []

    def briefing(self) -> list[ToldPage]:
        """Or, at the end, the closing pages."""
        return self._told(self.chain.chapter(self.next).briefing if self.next else self.chain.closing)

    def deliveries(self) -> list[Delivery]:
        return [each for each in self.chain.chapter(self.next).deliveries if self.holds(each.when)]

    def room(self, key: RoomId) -> ToldPage:
        if not (room := self.chain.rooms.get(key)):
            return ToldPage(f"The {key}", "", picture=f"room-{key}")
        text = next(map(self._said, self._holding(room.lines)), "")
        return ToldPage(room.title, text, self._name(room.speaker), f"room-{key}")
