"""The base: its rooms, the team, and the way out."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.adventure.roster.record import AgentRecord
from game.session.base import Base
from game.session.party_eligibility import cover_of
from game.ui.adventure import palette
from game.ui.adventure.backdrop import Backdrop, Layers, feathered, laid, out_of_focus, width_to_cover
from game.ui.adventure.base import team_strip
from game.ui.adventure.base.briefing import GO_ON, BriefingRoom
from game.ui.adventure.base.infirmary import Infirmary
from game.ui.adventure.base.room import FOOTER, Room, View
from game.ui.adventure.base.stores import StoresRoom
from game.ui.adventure.base.team import TeamRoom
from game.ui.adventure.base.wall import Wall
from game.ui.adventure.content_notice import after_notice
from game.ui.adventure.gallery import Gallery
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.stage import prose_column
from game.ui.adventure.pictures import Pictures
from game.ui.adventure.roster.agent_card import strain
from game.ui.art import agents
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.keyboard import digit
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import Answer, Message, confirm

_WIDEST_STRIP = 720


class BaseScreen(Scene):
    music = "house"

    def __init__(self, app: App, base: Base) -> None:
        super().__init__(app)
        self.base, self._backdrop = base, Backdrop()
        self._gallery = Gallery(app.library.chains.pictures(base.chain.id))
        self._titles = {key: cover_of(app.library.catalog, key).title for key in base.chain.adventures}
        self._sprites = Pictures(adventure) if (adventure := base.adventure) else None
        self.briefing = BriefingRoom(app, base, self._be_briefed)
        self.team, self.stores = TeamRoom(app, base), StoresRoom(app, base, self._gear_picture)
        self.infirmary, self.wall = Infirmary(app, base), Wall(app, base)
        self.room: Room = self.briefing
        self._save: Path | None = None
        self._seen: object = None
        self._page: object = None

    def resume(self) -> None:
        self.base.refresh()
        self._save = self.base.save_under_way()
        self.update(0)
        if self.base.unreadable:
            self.app.toast("A file in your roster cannot be used. Open Agents to see why.")

    @property
    def rooms(self) -> list[Room]:
        if self._save or not self.base.situation.next:
            return [self.briefing, self.wall]
        return [self.briefing, self.team, *[self.stores, self.infirmary] * self.base.is_manned, self.wall]

    @property
    def question(self) -> object:
        return self.room.label, self.room.question

    @property
    def is_moving(self) -> bool:
        return self._backdrop.is_moving

    @property
    def is_busy(self) -> bool:
        return self._backdrop.is_fading

    def _gear_picture(self, item: str, side: int) -> pygame.Surface | None:
        return self._sprites.sprite(self.base.rules.gear[item].sprite, side) if self._sprites else None

    def _enter(self, room: Room) -> None:
        self.room = room
        room.enter()
        self.update(0)

    def _be_briefed(self) -> None:
        self.base.note_briefed()
        if self._save:
            self.app.open.saved_game(self._save)
        else:
            self._enter(self.rooms[1])

    def _picture(self, view: View) -> str:
        """One that is missing gives way to a cover."""
        covers = ("cover",) if self.base.is_manned else (f"{self.base.situation.next}/cover", "cover")
        return next((name for name in (view.picture, *covers) if name and name in self._gallery), "")

    def update(self, seconds: float) -> None:
        progress = self.base.progress
        if (now := (progress.run, len(progress.reports))) != self._seen:  # perhaps in another window
            self._seen, self._save = now, self.base.save_under_way()
            self._enter(self.team if progress.is_briefed and self.team in self.rooms else self.briefing)
        if self.question != self._page:
            self._page = self.question
            self.gui.scrolls.clear()
            self.gui.focus = GO_ON if self.room is self.briefing else None
        view = self.room.view
        self._backdrop.turn_to(
            (self._picture(view), view.agent and view.agent.id), seconds, self.app.settings
        )

    def handle(self, event: pygame.Event) -> None:
        number = digit(event) if event.type == pygame.KEYDOWN else None
        if room := dict(enumerate(self.rooms, 1)).get(number or 0):
            self._enter(room)
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if is_click and self.room is self.briefing:
            self.briefing.turn(1)
        super().handle(event)

    def back(self) -> None:
        if not self.room.step_back():
            super().back()

    def _go(self) -> None:
        self.app.open.game(self.base.set_out())

    @property
    def _toll_notes(self) -> dict[Room, str]:
        base = self.base
        if toll := base.chain.chapter(base.situation.next).toll:
            return {self.team: toll.for_the_team(), self.stores: toll.for_the_stores(base.rules)}
        return {}

    def _set_out(self) -> None:
        base = self.base
        names = ", ".join(each.sheet.name for each in base.team)
        carried = {item for kit in base.kits.values() for item in kit}
        advice = base.chain.chapter(base.situation.next).advice if base.is_manned else ()
        lacking = [base.rules.gear[key].name for key in advice if key not in carried]
        patients = [each.sheet.name for each in base.serving if each.status != "ready"]
        facts = (
            f"Going: {names}.",
            f"In treatment meanwhile: {', '.join(patients)}." if patients else "",
            f"Advised, and not drawn: {', '.join(lacking)}." if lacking else "",
            *self._toll_notes.values(),
        )
        answers = Answer("Not yet"), Answer("Go", partial(after_notice, self.app, self._go), "primary")
        title = self._titles[base.situation.next or ""]
        self.app.push(Message(self.app, title, "\n\n".join(filter(None, facts)), answers))

    def _call_back(self) -> None:
        def call_back() -> None:
            self.base.call_back()
            self._save = None
            self._enter(self.team)

        text = (
            "You choose again, and it starts from its beginning with the same dice. "
            "Its saves are kept, and whichever game ends first counts."
        )
        confirm(self.app, "Call the team back?", text, "Call them back", call_back)

    def _press_place(self, agent: str) -> None:
        self.stores.drawing_for = agent
        self._enter(self.stores if agent and self.stores in self.rooms else self.team)

    def _bust(self, agent: AgentRecord, side: int) -> pygame.Surface:
        sheet, settings = agent.sheet, self.app.settings
        is_lost = agent.status in ("dead", "mad")
        mood = agents.CALM if is_lost else agents.strained(strain(agent, self.base.rules, settings))
        bust = agents.bust(agents.person(sheet.face, sheet.sex, sheet.age), side, mood)
        return feathered(pygame.transform.grayscale(bust) if is_lost else bust, is_bust=True)

    def _layers(self, view: View, size: tuple[int, int], unit: int) -> Layers:
        # A room's keeper would loom behind the agent.
        name = "cover" if view.agent and self.room is self.infirmary else self._picture(view)
        picture = self._gallery.picture(name, width_to_cover(size))
        back = laid(picture, size) if picture else pygame.Surface(size)
        if not view.agent:
            return back, None
        return out_of_focus(back, 150), self._bust(view.agent, round(unit * 0.92))

    def _draw_rooms(self, gui: Gui, row: Space) -> None:
        paint = gui.paint
        look.shadow(paint, FRect(row.rest.topleft, (min(600, row.rest.w), row.rest.h)), 0.6)
        for number, room in enumerate(self.rooms, 1):
            place = row.left(paint.width(room.label, palette.OPTION) + 36, gap=4)
            is_hovered = gui.add(Control(room.label, place, partial(self._enter, room)))
            ink = palette.BRASS if room is self.room else palette.PROSE if is_hovered else palette.MUTED
            words = Space(inset(place, 6, 0), gap=0)
            paint.text(str(number), words.left(15), palette.CAPITALS, palette.FAINT)
            paint.text(room.label, words.rest, palette.OPTION, ink)
            if room is self.room:
                look.streak(paint, Space(inset(place, 6, 0)).bottom(2), alpha=230)

    def _draw_ways_on(self, gui: Gui, row: Space) -> None:
        base, reason = self.base, "" if self.base.team else "Choose an agent."
        if save := self._save:
            look.button(
                gui, row.right(170), "Rejoin the team", partial(self.app.open.saved_game, save), is_main=True
            )
            look.button(gui, row.right(150), "Call them back", self._call_back)
        elif self.room is self.team and base.is_manned:
            look.button(
                gui,
                row.right(170),
                "Draw stores",
                partial(self._enter, self.stores),
                is_main=True,
                reason=reason,
            )
        elif base.situation.next and self.room is not self.briefing:
            is_main = self.room in (self.team, self.stores)
            look.button(gui, row.right(170), "Set out", self._set_out, is_main=is_main, reason=reason)
        if not save and (note := self._toll_notes.get(self.room)):
            gui.paint.paragraph(note, row.rest.inflate(0, 18), theme.SMALL, palette.MUTED, may_cut=True)

    def draw(self, gui: Gui) -> None:
        paint, view = gui.paint, self.room.view
        self._backdrop.show(paint.surface, view, partial(self._layers, view), is_bust=True)
        column = Space(prose_column(paint.bounds), gap=10)
        footer = column.bottom(FOOTER) if self._save or self.room is not self.briefing else FRect()
        self.room.draw(gui, column)
        self._draw_ways_on(gui, Space(footer))
        top = Space(Space(inset(paint.bounds, 24, 14)).top(32))
        self._draw_rooms(gui, top)
        look.button(gui, inset(top.right(80), 0, 2), "Leave", self.app.pop)
        look.button(gui, inset(top.right(80), 0, 2), "Agents", self.app.open.agents)
        if self.room in (self.team, self.stores):
            left = Space(FRect(24, 0, min(_WIDEST_STRIP, column.rest.x - 56), footer.bottom))
            chosen = agent.id if self.room is self.stores and (agent := self.stores.agent) else ""
            team_strip.draw_team(
                gui,
                left.bottom(team_strip.height(self.base)),
                self.app,
                self.base,
                self._gear_picture,
                chosen,
                self._press_place,
            )
