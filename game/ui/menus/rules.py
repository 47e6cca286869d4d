"""The rules reference: the same text as the pages of rules in docs/."""

from functools import partial

from pygame import FRect

from game.core.paths import data_root
from game.packs.files import read_bytes
from game.ui.kit import theme, widgets
from game.ui.kit.document import Typeset, chapters
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell.app import App
from game.ui.shell.navigation import Book
from game.ui.shell.page import Page, section

_BOOKS: dict[Book, tuple[str, str]] = {
    "battle": ("Fleet battles", "battle-rules.md"),
    "campaign": ("Campaigns", "campaigns.md"),
    "agent": ("Agent mode", "agent-rules.md"),
}
_FOR_MODDERS = "\n## The format"
_MARKS = {"Published": theme.GOLD, "Ruling": theme.MOVE, "House": theme.GOOD}


class RulesScreen(Page):
    title = "Rules"

    def __init__(self, app: App, book: Book = "battle") -> None:
        super().__init__(app)
        self._typeset: tuple[object, Typeset] | None = None
        self._open(book)

    def _open(self, book: Book) -> None:
        text = read_bytes(data_root() / "docs" / _BOOKS[book][1]).decode()
        self.chapters = chapters(text.partition(_FOR_MODDERS)[0])
        self.book, self.open_at = book, min(1, len(self.chapters) - 1)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        room = Space(body, gap=12)
        contents = section(gui, room.left(230), padding=12)
        for index, row in widgets.rows(
            gui, f"{self.book} contents", contents.rest, range(len(self.chapters)), 40
        ):
            title = self.chapters[index].title if index else "About these rules"
            widgets.tile(
                gui, row, title, partial(setattr, self, "open_at", index), chosen=index == self.open_at
            )
            gui.paint.text(title, inset(row, 12, 0), theme.STRONG)
        page, chapter = section(gui, room.rest, padding=26), self.chapters[self.open_at]
        gui.paint.text(chapter.title, page.top(30, gap=12), theme.HEADING, theme.GOLD)
        layout = ((self.book, self.open_at), widgets.scrolled_width(page.rest), gui.paint.scale)
        if self._typeset is None or self._typeset[0] != layout:
            self._typeset = layout, Typeset(gui.paint, chapter, layout[1], _MARKS)
        with widgets.scrolled(gui, f"chapter {layout[0]}", page.rest, self._typeset[1].height) as content:
            self._typeset[1].draw(gui.paint, content)
        for (book, (name, _)), place in zip(
            _BOOKS.items(), columns(header.right(480), len(_BOOKS)), strict=True
        ):
            look: widgets.Look = "chosen" if book == self.book else "plain"
            widgets.button(gui, inset(place, 0, 2), name, partial(self._open, book), look=look)
