"""How the adventure ended, and what became of each agent and each person met."""

from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.adventure.content.adventure import Cover
from game.adventure.model.events import Ended
from game.adventure.model.setup import Briefing
from game.adventure.model.state import AdventureState
from game.adventure.rules import evidence
from game.battle.text import link_text
from game.core.errors import OrtusError
from game.core.wording import counted
from game.session import episode_handoff
from game.session.party_eligibility import cover_of
from game.session.record_adventure import admit_patients
from game.session.record_chain import has_base, must_report, record_everywhere, sequel_briefing
from game.ui.adventure import palette
from game.ui.adventure.overlay import look, subjects
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.page import Page
from game.ui.adventure.overlay.phrases import elapsed
from game.ui.adventure.overlay.stage import Stage, prose_column
from game.ui.adventure.overlay.story_panel import draw_title
from game.ui.adventure.overlay.subjects import Subject
from game.ui.adventure.overlay.transcript import Line
from game.ui.adventure.pictures import Pictures
from game.ui.kit import widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.shell.app import Scene
from game.ui.shell.saving import save_and_leave


def write_into_roster(controller: AdventureController) -> list[str]:
    try:
        return record_everywhere(
            controller.app.library, controller.adventure_game, controller.session.game_id
        )
    except OrtusError as error:
        return [f"This was not recorded; open this save again to retry. {error}"]


def _condition(state: AdventureState, agent: str) -> Line:
    who = state.agent(agent)
    if who.fate:
        return Line(
            f"{'Dead' if who.fate == 'death' else 'Lost to madness'} ({who.cause}).", colour=palette.BAD
        )
    return Line(f"Health {state.health(agent).points}, sanity {state.mind(agent).sanity}.")


def _fates(
    state: AdventureState, outcome: Ended, ending: Subject, pictured: Container[str]
) -> Iterator[Page]:
    for fate in outcome.fates:
        subject, lines = replace(ending, title=fate.name), [Line(fate.text, "story")]
        if state.is_agent(fate.who):
            yield Page(replace(subject, agent=fate.who), [*lines, _condition(state, fate.who)])
        else:
            yield Page(subjects.of_person(state, fate.who, subject, pictured), lines)


class EndingScreen(Scene):
    """Its pages are the ending, each fate, and the reckoning. It can be left from any of them."""

    def __init__(
        self,
        controller: AdventureController,
        pictures: Pictures,
        outcome: Ended,
        roster_changes: list[str],
        begin: Callable[[Briefing], object],
    ) -> None:
        super().__init__(controller.app)
        self.gui.trim = palette.TRIM
        self._controller, self._outcome, self._begin = controller, outcome, begin
        state, gallery = controller.state, controller.gallery
        self._stage, self._sequel = Stage(pictures, gallery), self._find_sequel()
        picture = f"ending-{outcome.ending}"
        title = state.script.endings[outcome.ending].title
        ending = Subject("scene", title, state.place_id, picture if picture in gallery else None)
        told, reckoning = Line(outcome.text, "story"), self._reckoning(roster_changes)
        fates = list(_fates(state, outcome, ending, gallery))
        self.pages = (
            [Page(ending, [told]), *fates, Page(ending, reckoning)]
            if fates
            else [Page(ending, [told, *reckoning])]
        )
        self.index = 0
        self._turn(0)

    def _reckoning(self, roster_changes: list[str]) -> list[Line]:
        session, state, lines = self._controller.session, self._controller.state, []
        if session.is_in_episode:
            result = episode_handoff.awaited(session.battle)[1].endings[self._outcome.ending]
            lines.append(
                Line(f"In the battle: {link_text.consequences(result)}", "story", palette.WHAT_FOLLOWS)
            )
        lines += [Line(text, "story", palette.BRASS) for text in roster_changes]
        if self._sequel:
            note = f"The survivors may carry straight on to {self._sequel.title}, with no rest."
            lines.append(Line(note, "story", palette.WHAT_FOLLOWS))
        conditions = (
            replace(_condition(state, key), agent=key, speaker=state.name(key)) for key in state.everyone
        )
        return [*lines, *[Line("Before that, as the adventure ended:")] * bool(roster_changes), *conditions]

    @property
    def _is_last(self) -> bool:
        return self.index == len(self.pages) - 1

    @property
    def question(self) -> object:
        return self.index

    @property
    def is_moving(self) -> bool:
        return self._stage.is_moving

    @property
    def is_busy(self) -> bool:
        return self._stage.is_fading

    def _turn(self, pages: int) -> None:
        self.index = min(len(self.pages) - 1, max(0, self.index + pages))
        self.gui.focus = "Done" if self._is_last else "Go on"
        self.gui.scrolls.clear()
        self.update(0)

    def update(self, seconds: float) -> None:
        self._stage.follow(self.pages[self.index].subject, seconds, self.app.settings)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self._turn(1 if event.button == pygame.BUTTON_LEFT else -1)
        else:
            super().handle(event)

    def _find_sequel(self) -> Cover | None:
        state, catalog = self._controller.state, self.app.library.catalog
        key = state.script.endings[self._outcome.ending].next
        if not key or not state.party or len(self._controller.session.games) > 1:
            return None
        if must_report(self.app.library, state.briefing):
            return None
        return cover_of(catalog, key) if key in catalog.ids else None

    def _hand_back(self) -> None:
        app, controller = self.app, self._controller
        link = (
            episode_handoff.awaited(controller.session.battle)[1]
            if controller.session.is_in_episode
            else None
        )
        ending = controller.session.close_adventure().ending
        app.pop()
        app.pop()
        if link:
            app.toast(link.endings[ending].text[:300])
            app.open.battle_after_episode()
            return
        if controller.session.campaign_game:
            return  # its screen says what came of it
        title = controller.state.script.endings[ending].title
        app.toast(f"{controller.state.script.title} was {'won' if self._outcome.won else 'lost'}: {title}.")

    def _go_on(self, adventure: str) -> None:
        briefing = sequel_briefing(self.app.library, self._controller.adventure_game, adventure)
        briefing.check()
        admit_patients(briefing.party, briefing.posting)
        self._begin(briefing)

    def _report_back(self, chain: str) -> None:
        save_and_leave(self.app, self._controller.session)
        if len(self.app.scenes) == 1:
            self.app.open.base(chain)

    def _draw_ways_out(self, gui: Gui, room: Space) -> None:
        session, posting = self._controller.session, self._controller.state.briefing.posting
        if len(session.games) > 1:
            label = "Back to the battle" if session.has_battle else "Back to the map"
            look.button(gui, room.right(170), label, self._hand_back, is_main=self._is_last, key="Done")
        elif posting and has_base(self.app.library, posting):
            report = partial(self._report_back, posting.chain)
            look.button(gui, room.right(130), "Debrief", report, is_main=self._is_last, key="Done")
        else:
            leave = partial(save_and_leave, self.app, session)
            look.button(gui, room.right(130), "Main menu", leave, is_main=self._is_last, key="Done")
        if sequel := self._sequel:
            look.button(gui, room.right(160), "Carry straight on", partial(self._go_on, sequel.id))
        look.button(gui, room.right(110), "Look back", self.back)

    def _draw_turning(self, gui: Gui, room: Space) -> None:
        if not self._is_last:
            look.button(gui, room.left(130), "Go on", partial(self._turn, 1), is_main=True)
        if self.index:
            look.button(gui, room.left(90), "Back", partial(self._turn, -1))
        if len(self.pages) > 1:
            gui.paint.text(
                f"{self.index + 1} of {len(self.pages)}",
                room.left(80),
                palette.ASIDE,
                palette.FAINT,
                "centre",
            )

    def draw(self, gui: Gui) -> None:
        state, paint, page = self._controller.state, gui.paint, self.pages[self.index]
        self._stage.draw(paint, state, page.subject, is_gentle=self.app.settings.gentle_horror)
        room, won = Space(prose_column(paint.bounds), gap=14), self._outcome.won
        facts = ["Won" if won else "Lost", state.script.title, elapsed(state.seconds)]
        if clues := evidence.clues_to_be_had(state):
            facts.append(f"{len(state.clues)} of {counted(clues, 'clue')}")
        if self.index and not self._is_last:
            draw_title(paint, room, "What became of", page.subject.title)
        else:
            draw_title(
                paint, room, " · ".join(facts), page.subject.title, palette.BRASS if won else palette.BAD
            )
        footer, style = Space(room.bottom(38)), LineStyle(paint, self._controller.face)
        told = style.height_of_all(page.lines, widgets.scrolled_width(room.rest)) + 1
        draw_lines(gui, "ending", room.top(min(told, room.rest.h - 52)), page.lines, style, len(page.lines))
        self._draw_turning(gui, Space(room.top(38)))
        self._draw_ways_out(gui, footer)
