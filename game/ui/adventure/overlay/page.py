"""What is told under one picture. A command may fill several pages, which are read one after another."""

from dataclasses import dataclass, field

from game.ui.adventure.overlay.subjects import Subject
from game.ui.adventure.overlay.transcript import Line

_SHORT, _LONG = 150, 420
"""Letters of prose. What is short is told over the map, and what is long has a page to itself."""
_MOST_EARLIER, _MOST_CARRIED = 30, 4


@dataclass
class Page:
    subject: Subject
    lines: list[Line] = field(default_factory=list)
    earlier: list[Line] = field(default_factory=list)
    """What the same scene told before the last command."""
    has_picture: bool = False
    is_read: bool = False

    @property
    def _prose(self) -> int:
        return sum(len(line.text) for line in self.lines if line.is_prose)

    @property
    def _has_dice(self) -> bool:
        return any(line.dice for line in self.lines)

    @property
    def follows_a_choice(self) -> bool:
        return any(line.voice == "choice" for line in self.lines)

    @property
    def is_unread(self) -> bool:
        """Whether it waits for the player."""
        if self.is_read:
            return False
        match self.subject.kind:
            case "map":
                told = sum(len(line.text) for line in self.lines if line.is_prose and not line.agent)
                return told > _SHORT or self.subject.speaker is not None
            case "scene":
                return bool(self._prose) or (self.follows_a_choice and self._has_dice)
            case "place" | "creature":
                return bool(self._prose) or self.has_picture
        return True

    def waits_before(self, subject: Subject) -> bool:
        """Otherwise it runs on into the page about that."""
        if not self.is_unread or subject.kind == "map":
            return self.is_unread
        if "scar" in (subject.kind, self.subject.kind):
            return True
        if subject.look == self.subject.look:
            return self._prose > _LONG or subject.kind != "scene"
        return self.subject.kind != "scene" or self._prose > _SHORT or self._has_dice

    def run_on(self, subject: Subject, *, has_picture: bool) -> "Page":
        lines = [] if self.is_read or (subject.kind == "map" and not subject.speaker) else self.lines
        if subject.kind in ("creature", "loss"):
            lines = lines[-_MOST_CARRIED:]
        return Page(subject, [line for line in lines if line.voice != "heading"], has_picture=has_picture)

    def continued(self) -> "Page":
        told = [line for line in (*self.earlier, *self.lines) if line.is_prose or line.voice == "choice"]
        return Page(self.subject, earlier=told[-_MOST_EARLIER:])
