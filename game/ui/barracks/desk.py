"""The sheet that is being edited, as each part of the creator sees it."""

from dataclasses import dataclass, field

from game.content.ordiman.rulebook import Rulebook
from game.content.ordiman.sheet import Recruit, Sheet
from game.storage.agents import Dossier


@dataclass
class Desk:
    rules: Rulebook
    dossier: Dossier
    studied: str
    """The score whose odds are on show."""
    history: list[Sheet] = field(default_factory=list)

    @property
    def sheet(self) -> Sheet:
        return self.dossier.sheet

    @property
    def recruit(self) -> Recruit:
        return self.dossier.recruit

    def use(self, sheet: Sheet) -> None:
        if sheet != self.sheet:
            self.history.append(self.sheet)
            self.dossier = self.dossier.model_copy(update={"sheet": sheet})

    def change(self, part: str, value: object) -> None:
        self.use(self.sheet.model_copy(update={part: value}))

    def undo(self) -> None:
        if self.history:
            self.dossier = self.dossier.model_copy(update={"sheet": self.history.pop()})
