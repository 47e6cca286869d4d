"""The sheet that is being edited, as each part of the creator sees it."""

from dataclasses import dataclass, field

from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Recruit, Sheet
from game.adventure.roster.record import AgentRecord


@dataclass
class SheetDraft:
    rules: Rulebook
    agent_record: AgentRecord
    studied: str
    """The score whose odds are on show."""
    history: list[Sheet] = field(default_factory=list)

    @property
    def sheet(self) -> Sheet:
        return self.agent_record.sheet

    @property
    def recruit(self) -> Recruit:
        return self.agent_record.recruit

    def use(self, sheet: Sheet) -> None:
        if sheet != self.sheet:
            self.history.append(self.sheet)
            self.agent_record = self.agent_record.model_copy(update={"sheet": sheet})

    def change(self, part: str, value: object) -> None:
        self.use(self.sheet.model_copy(update={part: value}))

    def undo(self) -> None:
        if self.history:
            self.agent_record = self.agent_record.model_copy(update={"sheet": self.history.pop()})
