"""The rows that the editor's panels are made of."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from pygame import FRect

from game.battle.content.ship_choices import ShipChoices
from game.battle.content.spec import Spec
from game.modding.scenario_editing.draft import ScenarioDraft
from game.ui.battle.spec_controls import draw_spec_controls
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, columns

T = TypeVar("T")
ROW = 30
_LABEL = 92


class Form:
    """`about` tells apart the controls of one entry in a list from those of the next."""

    def __init__(self, gui: Gui, rect: FRect) -> None:
        self.gui, self.room, self.about = gui, Space(rect, gap=5), ""

    def _key(self, label: str) -> str:
        return f"{self.about} {label}".strip()

    def row(self, label: str = "") -> FRect:
        row = self.room.top(ROW)
        return widgets.labelled(self.gui, row, label, row.w - _LABEL) if label else row

    def heading(self, text: str, colour: theme.Rgb = theme.GOLD, remove: Action | None = None) -> None:
        self.entry(text, remove, theme.SUBHEADING, colour)

    def entry(
        self, text: str, remove: Action | None, style: theme.Type = theme.BODY, colour: theme.Rgb = theme.TEXT
    ) -> None:
        row = Space(self.room.top(ROW - 2))
        if remove:
            widgets.button(
                self.gui,
                row.right(28),
                "",
                remove,
                icon="close",
                look="quiet",
                key=self._key("Remove"),
                tip="Remove",
            )
        self.gui.paint.text(text, row.rest, style, colour, may_cut=True)

    def rule(self) -> None:
        self.gui.paint.fill(self.room.top(1, gap=9).move(0, 3), theme.BORDER)

    def note(self, text: str, colour: theme.Rgb = theme.MUTED) -> None:
        paint = self.gui.paint
        paint.paragraph(
            text, self.room.top(paint.height(text, self.room.rest.w, theme.SMALL)), theme.SMALL, colour
        )

    def text(self, label: str, value: str, commit: Callable[[str], object]) -> None:
        widgets.text_field(self.gui, self.row(label), self._key(label), value, commit)

    def choice(
        self, label: str, options: Sequence[tuple[T, str]], value: T, change: Callable[[T], object]
    ) -> None:
        widgets.choice(
            self.gui, self.row(label), self._key(label), options, value, change, enabled=len(options) > 1
        )

    def stepper(self, label: str, text: str, step: Callable[[int], object]) -> None:
        widgets.stepper(self.gui, self.row(label), self._key(label), text, step)

    def number(
        self, label: str, value: int, span: range, change: Callable[[int], object], text: str = ""
    ) -> None:
        """It stops at the ends of `span`, which a number that was written in the file may lie beyond."""
        least, most = min(value, span[0]), max(value, span[-1])
        self.stepper(
            label, text or str(value), lambda by: change(min(most, max(least, value + by * span.step)))
        )

    def player(self, label: str, draft: ScenarioDraft, value: int, change: Callable[[int], object]) -> None:
        names = [(each, f"{draft.seat_name(each)} · {draft.faction(each).name}") for each in draft.players]
        self.choice(label, names, value, change)

    def toggle(self, label: str, value: bool, change: Callable[[bool], object]) -> None:
        widgets.toggle(self.gui, self.row(), label, value, change)

    def spec(self, choices: ShipChoices, spec: Spec, change: Callable[[Spec], object]) -> None:
        places = [self.row("Class"), self.row("Hardpoints")]
        traits = Space(self.row(), gap=6)
        places += [traits.left(width) for width in (66, 96, 64, 80)]
        draw_spec_controls(self.gui, places, choices, spec, change, follows_options=True)

    def buttons(self, presses: dict[str, Action], across: int, chosen: str = "") -> None:
        places: list[FRect] = []
        for label, press in presses.items():
            places = places or columns(self.row(), across, gap=5)
            look: widgets.Look = "chosen" if label == chosen else "plain"
            widgets.button(self.gui, places.pop(0), label, press, look=look, key=self._key(label))


@contextmanager
def scrolling_form(gui: Gui, key: str, rect: FRect, heights: dict[str, float]) -> Iterator[Form]:
    """Its height is only known once it is drawn, so `heights` keeps that for the next frame."""
    with widgets.scrolled(gui, key, rect, heights.get(key, 0)) as content:
        form = Form(gui, content)
        yield form
    heights[key] = form.room.rest.y - content.y
