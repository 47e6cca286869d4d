"""A chain in the list of adventures: how far it has come, and the way to its base."""

from collections.abc import Iterator

from game.chain.content import Chain
from game.chain.progress import Progress
from game.chain.telling import next_adventure
from game.core.errors import ContentError
from game.session.base import begin_again
from game.session.party_eligibility import cover_of
from game.storage.chains import read_progress
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App
from game.ui.shell.dialogs import confirm

_ROW, _GAP = 34, 4


class ChainPanel:
    def __init__(self, app: App, chain: Chain) -> None:
        self._app, self.chain = app, chain
        self._titles = {key: cover_of(app.library.catalog, key).title for key in chain.adventures}
        self.progress: Progress | None = None
        self.problem = ""
        try:
            self.progress = read_progress(chain.id)
        except ContentError as error:
            self.problem = f"{error}\nMend the file, or begin again, which sets it aside."

    @property
    def height(self) -> int:
        return len(self._titles) * (_ROW + _GAP) - _GAP

    def _standings(self) -> Iterator[tuple[str, str, theme.Rgb]]:
        progress = self.progress
        reports = {each.adventure: each for each in progress.reports} if progress else {}
        upcoming = next_adventure(self.chain, progress) if progress else self.chain.operations[0]
        for key in self._titles:
            if key == upcoming:
                yield key, "Under way" if progress and progress.under_way else "Next", theme.GOLD
            elif report := reports.get(key):
                yield (
                    key,
                    f"{'Won' if report.won else 'Lost'}: {report.title}",
                    theme.GOOD if report.won else theme.BAD,
                )
            else:
                yield key, "", theme.FAINT

    def _begin_again(self) -> None:
        def begin() -> None:
            begin_again(self._app.library, self.chain.id)
            self._app.open.base(self.chain.id)

        text = "The story and the stores start afresh. Your agents keep their scars, and the lost stay lost."
        confirm(self._app, f"Begin {self.chain.title} again?", text, "Begin again", begin)

    def draw(self, gui: Gui, room: Space) -> None:
        paint, heading = gui.paint, Space(room.top(32, gap=10), gap=12)
        paint.caption("In order", heading.left(80), theme.GOLD)
        if self.progress or self.problem:
            widgets.button(gui, heading.right(140), "Begin again", self._begin_again)
        note = "You choose the team and its gear at the base. A lost operation makes the next one worse."
        paint.text(note, heading.rest, theme.SMALL, theme.MUTED, may_cut=True)
        if self.problem:
            widgets.notes(gui, "problem", room.rest, [("Your progress cannot be read", self.problem)])
            return
        for (key, standing, colour), rect in widgets.rows(
            gui, "chain", room.rest, list(self._standings()), _ROW, _GAP
        ):
            paint.box(rect, theme.WELL, theme.GOLD if colour == theme.GOLD else None)
            row = Space(inset(rect, 12, 0))
            paint.text(
                self.chain.chapter(key).date or "", row.left(170), theme.SMALL, theme.MUTED, may_cut=True
            )
            paint.text(self._titles[key], row.left(280), theme.STRONG, may_cut=True)
            paint.text(standing, row.rest, theme.SMALL_STRONG, colour, "right", may_cut=True)
