"""The corkboard: clues above, photographs below them, and under each what is known of its sitter."""

import math
from dataclasses import dataclass
from functools import cache, partial

import pygame
from pygame import FRect

from game.adventure.content.board import CULPRIT, Board
from game.adventure.model import commands as orders
from game.adventure.model.state import AdventureState
from game.adventure.rules import evidence
from game.adventure.rules.board import opinion_of, pinned_to
from game.adventure.rules.legality import refusal
from game.core.plane import Point
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.evidence import materials, papers
from game.ui.adventure.overlay.evidence.accusation import Accusation
from game.ui.adventure.overlay.evidence.materials import BLUE, INK, MANILA, PAPER, PENCIL, RED
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.keyboard import digit
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.kit.painter import Painter
from game.ui.shell.app import Scene
from game.ui.shell.keys import action_for

_SHEET, _LABELS = 300, 150
_SLIP, _SLIP_GAP = (120, 56), 10
_WIDEST_PHOTO, _NAME = 150, 28
_BUTTON = 28
_CLUE, _PERSON = "clue ", "person "
_HAND = theme.Type("Spectral-SemiBold.ttf", 13)
_CRAMPED = theme.Type("Spectral-SemiBold.ttf", 11)


@dataclass(frozen=True)
class _Deed:
    """A line at the foot of the sheet."""

    key: str
    label: str
    press: Action
    is_ticked: bool | None = None
    reason: str = ""


def _write(paint: Painter, text: str, rect: FRect, colour: theme.Rgb = INK) -> None:
    """In the middle of a scrap of paper, and smaller if it must be."""
    style = _HAND if paint.height(text, rect.w, _HAND) <= rect.h else _CRAMPED
    height = min(rect.h, paint.height(text, rect.w, style))
    paint.paragraph(text, centred(rect, rect.w, height), style, colour, "centre", may_cut=True)


class EvidenceBoard(Scene):
    passes_on = ("save",)

    def __init__(self, controller: AdventureController, board: Board) -> None:
        super().__init__(controller.app)
        self._controller, self._board = controller, board
        self.gui.trim = palette.TRIM
        self.picked = _PERSON + CULPRIT
        """The key of the clue or photograph that the sheet is about."""
        self._dragged: str | None = None
        self._pins: dict[str, Point] = {}
        self._face = cache(self._find_face)

    @property
    def _state(self) -> AdventureState:
        return self._controller.state

    @property
    def _clue(self) -> str | None:
        return self.picked.removeprefix(_CLUE) if self.picked.startswith(_CLUE) else None

    def _find_face(self, who: str) -> pygame.Surface:
        if who == CULPRIT:
            return materials.silhouette("?")
        if picture := self._controller.gallery.picture(f"person-{who}", 1280):
            return materials.sitter(picture)
        return materials.silhouette("".join(word[0] for word in self._board.suspects[who].name.split()[-2:]))

    def _show(self, key: str) -> None:
        if key != self.picked:
            self.picked = key
            self.gui.scrolls.pop("sheet", None)

    def _pick(self, key: str) -> None:
        """From the keyboard, it goes on to what can be done with it."""
        self._show(key)
        if self.gui.focus and (deeds := self._deeds()):
            self.gui.focus = deeds[0].key

    def _drag(self, clue: str, _: Point) -> None:
        self._dragged = clue
        self._show(_CLUE + clue)

    def _tie(self, clue: str, suspect: str) -> None:
        self._controller.note(orders.Pin(clue=clue, suspect=suspect))

    def _mark(self, suspect: str, opinion: orders.Opinion) -> None:
        wanted = None if opinion_of(self._state, suspect) == opinion else opinion
        self._controller.note(orders.MarkSuspect(suspect=suspect, opinion=wanted))

    def _ask_to_accuse(self, suspect: str) -> None:
        def accuse() -> None:
            self.app.return_to(self)
            self.app.pop()
            self._controller.order(orders.Accuse(suspect=suspect))

        left = self._board.accusations - len(evidence.accused(self._state)) - 1
        self.app.push(
            Accusation(self.app, self._board.suspects[suspect].name, self._face(suspect), left, accuse)
        )

    def _deeds(self) -> list[_Deed]:
        state, who = self._state, self.picked.removeprefix(_PERSON)
        if clue := self._clue:
            return [
                _Deed(f"tie {key}", each.name, partial(self._tie, clue, key), clue in pinned_to(state, key))
                for key, each in self._board.suspects.items()
            ]
        if who == CULPRIT:
            return []
        opinion, reason = opinion_of(state, who), refusal(state, orders.Accuse(suspect=who)) or ""
        return [
            _Deed("Cleared", "Cleared", partial(self._mark, who, "cleared"), opinion == "cleared"),
            _Deed("Suspected", "Suspected", partial(self._mark, who, "suspected"), opinion == "suspected"),
            _Deed("Accuse", "Accuse…", partial(self._ask_to_accuse, who), reason=reason),
        ]

    def let_go(self) -> None:
        super().let_go()
        self._dragged = None

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONUP and (clue := self._dragged):
            self._dragged = None
            onto = (self.gui.offered_at(self.gui.paint.points(event.pos)) or "").partition(_PERSON)[2]
            if onto in self._board.suspects:
                self._tie(clue, onto)
        return False

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        deeds, number = self._deeds(), digit(event)
        if number and number <= len(deeds):
            deed = deeds[number - 1]
            self.app.toast(deed.reason) if deed.reason else deed.press()
        elif event.key == pygame.K_ESCAPE and self.gui.focus in [deed.key for deed in deeds]:
            self.gui.focus = self.picked
        elif event.key == pygame.K_ESCAPE or action_for(self.app.settings, event, "agent") == "agent_board":
            self.back()

    def _place(self, gui: Gui, control: Control) -> None:
        """Whatever is picked, or pointed at, has a chalk line round it."""
        hovered, is_picked = gui.add(control), control.key == self.picked
        if (hovered or is_picked) and gui.focus != control.key:
            gui.paint.box(inset(control.rect, -4), None, palette.PROSE, radius=4, weight=1 + is_picked)
        self._pins[control.key] = control.rect.centerx, control.rect.y + 2

    def _draw_clues(self, gui: Gui, rect: FRect) -> None:
        paint, state, (width, height) = gui.paint, self._state, _SLIP
        across = int((widgets.scrolled_width(rect) + _SLIP_GAP - 12) // (width + _SLIP_GAP))
        rows = math.ceil(len(state.clues) / across)
        pitch = max(height + _SLIP_GAP, min(height + 34, (rect.h - 10) / max(1, rows)))
        if not rows:
            note = centred(rect, 260, height)
            materials.paper(paint, note, tilt=1.1)
            _write(paint, "What you find will be pinned here.", note, PENCIL)
        with widgets.scrolled(gui, "clues", rect, rows * pitch + 8) as content:
            for index, key in enumerate(state.clues):
                (row, column), clue = divmod(index, across), state.script.clues[key]
                spread = (content.w - 12) / min(across, len(state.clues) - row * across)
                slip = FRect(0, content.y + 9 + row * pitch, width, height)
                slip.centerx = content.x + 6 + spread * (column + 0.5)
                slip.y += (pitch - height - _SLIP_GAP) * (index * 0.618 % 1) / 2
                materials.paper(paint, slip, PAPER if clue.shows else MANILA, materials.tilt_of(index))
                _write(paint, clue.title, inset(slip, 5, 5).move(0, 4))
                pick, drag = partial(self._pick, _CLUE + key), partial(self._drag, key)
                self._place(gui, Control(_CLUE + key, slip, pick, drag=drag))
        for key, (x, y) in self._pins.items():
            self._pins[key] = x, min(max(y, rect.top), rect.bottom)

    def _draw_photograph(self, gui: Gui, rect: FRect, who: str, tilt: float) -> None:
        paint, state = gui.paint, self._state
        opinion = "accused" if who in evidence.accused(state) else opinion_of(state, who)
        size = paint.length(rect.w), paint.length(rect.h)
        image = materials.photograph(self._face(who), size, tilt, paint.scale, is_faded=opinion == "cleared")
        paint.image(image, rect.center)
        name = inset(Space(rect).bottom(_NAME + 5), 3, 1)
        _write(paint, papers.name_of(self._board, who), name, RED if who == CULPRIT else INK)
        if opinion:
            materials.stamp(paint, rect, opinion, BLUE if opinion == "cleared" else RED)
        self._place(gui, Control(_PERSON + who, rect, partial(self._pick, _PERSON + who)))

    def _draw_facts(self, gui: Gui, labels: FRect, cards: dict[str, FRect], row: float) -> None:
        """Every card has the same lines, so that the eye can run along one."""
        paint, state, board, facts = gui.paint, self._state, self._board, evidence.facts(self._state)
        given = evidence.shown_by(state, self._clue) if self._clue else {}
        materials.paper(paint, labels, MANILA)
        for who, card in cards.items():
            materials.paper(paint, card, MANILA if who == CULPRIT else PAPER)
        for index, trait in enumerate(papers.known_traits(state, board)):
            line = FRect(labels.x + 8, labels.y + 8 + index * row, labels.w - 14, row)
            name = board.traits[trait].name
            style = _HAND if paint.width(name, _HAND) < line.w else _CRAMPED
            paint.text(name, line, style, INK, "right", may_cut=True)
            for who, card in cards.items():
                cell, has = FRect(card.x + 5, line.y, card.w - 10, row), facts.get((who, trait))
                if (who, trait) in given:
                    paint.box(cell, (255, 226, 60, 150), radius=2)
                paint.box(Space(cell).bottom(1), (*BLUE, 60), radius=0)
                if has is None:
                    paint.text("?", cell, _HAND, theme.mix(PENCIL, PAPER, 0.4), "centre")
                    continue
                mark, colour = Space(centred(cell, 46, row), gap=3), BLUE if has else RED
                paint.icon("check" if has else "close", mark.left(14).center, colour, 14)
                paint.text("yes" if has else "no", mark.rest, _HAND, colour)
                tip = f"{papers.name_of(board, who)}\n{papers.fact(state, board, who, trait)}"
                pick = partial(self._pick, _PERSON + who)
                gui.add(Control(f"fact {trait} {_PERSON}{who}", cell, pick, tip=tip, focusable=False))

    def _draw_threads(self, gui: Gui) -> None:
        paint = gui.paint
        for suspect in self._board.suspects:
            for clue in pinned_to(self._state, suspect):
                ends = _CLUE + clue, _PERSON + suspect
                materials.thread(
                    paint, self._pins[ends[0]], self._pins[ends[1]], is_bright=self.picked in ends
                )
        if self._dragged and gui.offered_at(gui.mouse) != _CLUE + self._dragged:
            materials.thread(paint, self._pins[_CLUE + self._dragged], gui.mouse, is_bright=True)
        for key, at in self._pins.items():
            materials.pin(paint, at, palette.BRASS if key.startswith(_CLUE) else RED)

    def _draw_deed(self, gui: Gui, rect: FRect, number: int, deed: _Deed) -> None:
        paint, room = gui.paint, Space(inset(rect, 6, 0), gap=6)
        if gui.add(Control(deed.key, rect, deed.press, enabled=not deed.reason)):
            paint.box(rect, (*PENCIL, 50), radius=2)
        ink = PENCIL if deed.reason else RED if deed.is_ticked is None else INK
        paint.text(f"{number}.", room.left(16), palette.LOG, PENCIL)
        if deed.is_ticked is not None:
            box = centred(room.left(16), 15, 15)
            paint.box(box, None, INK, radius=1)
            if deed.is_ticked:
                paint.icon("check", (box.centerx + 2, box.centery - 2), RED, 20)
        paint.text(deed.label, room.rest, palette.NAME, ink, may_cut=True)

    def _draw_sheet(self, gui: Gui, rect: FRect) -> None:
        paint, state, room, deeds = gui.paint, self._state, Space(inset(rect, 16, 14), gap=0), self._deeds()
        who = self.picked.removeprefix(_PERSON)
        paper = papers.on_clue(state, self._clue) if self._clue else papers.on_person(state, self._board, who)
        materials.paper(paint, rect)
        materials.pin(paint, (rect.centerx, rect.y + 8), palette.BRASS)
        if deeds:
            reason = deeds[-1].reason
            why = room.bottom(paint.height(reason, room.rest.w - 28, palette.ASIDE))
            paint.paragraph(reason, Space(why).right(why.w - 28), palette.ASIDE, PENCIL)
            foot = Space(room.bottom(_BUTTON * len(deeds) + 26, gap=6), gap=0)
            paint.fill(foot.top(1, gap=5), PENCIL)
            look.capitals(paint, "Tie a thread to" if self._clue else "Your verdict", foot.top(20), RED)
            for number, deed in enumerate(deeds, 1):
                self._draw_deed(gui, foot.top(_BUTTON), number, deed)
        texts = [
            (paper.kind.upper(), palette.CAPITALS, RED, 0),
            (paper.title, palette.HEADING, INK, 6),
            *((" ".join(each.split()), palette.LOG, INK, 8) for each in paper.text.split("\n\n") if each),
        ]
        for heading, lines in paper.sections:
            texts += [
                (heading.upper(), palette.CAPITALS, RED, 2),
                *((each, palette.LOG, BLUE, 6) for each in lines),
            ]
        heights = [
            paint.height(text, widgets.scrolled_width(room.rest), style) + gap
            for text, style, _, gap in texts
        ]
        with widgets.scrolled(gui, "sheet", room.rest, sum(heights)) as content:
            page = Space(content, gap=0)
            for (text, style, colour, _), height in zip(texts, heights, strict=True):
                paint.paragraph(text, page.top(height), style, colour)

    def draw(self, gui: Gui) -> None:
        paint, board, self._pins = gui.paint, self._board, {}
        if gui.focus and gui.focus.startswith((_CLUE, _PERSON)):
            self._show(gui.focus)
        paint.surface.blit(materials.cork(paint.surface.size, paint.length(materials.FRAME)))
        room = Space(
            inset(centred(paint.bounds, min(paint.bounds.w, 1560), min(paint.bounds.h, 880)), 28, 26)
        )
        side = Space(room.right(_SHEET, gap=18))
        head = room.top(36, gap=4)
        title = FRect(head.topleft, (min(head.w, paint.width(board.title, palette.HEADING) + 36), head.h))
        materials.paper(paint, title, MANILA, 0.7)
        paint.text(board.title, title, palette.HEADING, INK, "centre", may_cut=True)
        row, traits = (
            26 if len(board.traits) <= 7 else 20,
            max(3, len(papers.known_traits(self._state, board))),
        )
        ledger = Space(room.bottom(row * traits + 16, gap=10))
        labels, people = ledger.left(_LABELS), (CULPRIT, *board.suspects)
        places = columns(ledger.rest, len(people), gap=10)
        width = min(_WIDEST_PHOTO, places[0].w)
        top = room.bottom(width + _NAME, gap=14).y
        self._draw_clues(gui, room.rest)
        for index, (who, place) in enumerate(zip(people, places, strict=True)):
            frame = FRect(0, top, width, width + _NAME).move_to(centerx=place.centerx)
            self._draw_photograph(gui, frame, who, materials.tilt_of(index))
        cards = {who: centred(place, width, place.h) for who, place in zip(people, places, strict=True)}
        self._draw_facts(gui, labels.move_to(right=cards[CULPRIT].x - 8), cards, row)
        self._draw_threads(gui)
        close = side.bottom(38, gap=12)
        self._draw_sheet(gui, side.rest)
        look.button(gui, close, "Close", self.back, is_main=True)
