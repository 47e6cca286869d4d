"""The card that opens a war, its last battle or a chapter, or says what an episode did to the war."""

from collections.abc import Collection
from typing import TypeGuard

import pygame
from pygame import FRect

from game.battle.content.spec import Spec
from game.campaign.model import events as ev
from game.campaign.model.state import CampaignState
from game.campaign.rules.looks import hull_design
from game.campaign.text.descriptions import listed, season_name
from game.campaign.text.narration import Line
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.parts import PROSE, SIGNAL, Passage, colour_of, draw_passages
from game.ui.campaign.reports import Report
from game.ui.campaign.saturn import draw_waves, saturn_picture
from game.ui.campaign.ships import ShipPictures, by_seniority
from game.ui.campaign.system_art import system_picture
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Painter
from game.ui.shell.app import Scene

GO_ON = "Go on"
_PICTURE = 250


def is_told_on_the_map(state: CampaignState) -> bool:
    """Whether this season's news stands beside the map, and stops nobody."""
    return state.season > 1 and not (state.is_finale or state.campaign.is_chain)


def _is_worth_telling(line: Line, people: Collection[int]) -> bool:
    """A rival's income and repairs are their own affair."""
    is_routine = isinstance(line.event, ev.SuppliesChanged | ev.DamageSet)
    is_struck = isinstance(line.event, ev.DamageSet) and line.event.cause == "struck"
    return is_struck or not is_routine or line.player in people


def _is_pay(event: ev.CampaignEvent) -> TypeGuard[ev.SuppliesChanged]:
    return isinstance(event, ev.SuppliesChanged) and event.cause in ("income", "relief")


def _effect_of(state: CampaignState, event: ev.CampaignEvent) -> str:
    if isinstance(event, ev.TraitGained):
        return state.campaign.traits[event.trait].text
    return state.campaign.scars[event.scar].text if isinstance(event, ev.Scarred) else ""


def passages_of(
    report: Report, people: Collection[int], prose: theme.Type, facts: theme.Type
) -> list[Passage]:
    head, state, passages = report.head, report.after, list[Passage]()
    for line in report.lines:
        is_heading = line.event is head and isinstance(head, ev.SeasonBegan) and not head.chapter
        if is_heading or _is_pay(line.event) or not _is_worth_telling(line, people):
            continue
        if line.event is head or (isinstance(line.event, ev.SignalChanged) and line.event.text):
            passages.append((line.text, prose, theme.TEXT, 10))
        else:
            text = f"{line.text} {_effect_of(state, line.event)}".strip()
            passages.append((text, facts, colour_of(state, line.player) if line.player else SIGNAL, 2))
    for player in people:
        if pay := [each for each in report.events if _is_pay(each) and each.player == player]:
            words = ", and ".join(f"{each.amount:+} supplies in {each.cause}" for each in pay)
            whose = f"{state.name_of(player)}: " * (len(people) > 1)
            passages.append((f"{whose}{words}.", facts, theme.GOLD, 2))
    if isinstance(head, ev.SeasonBegan) and head.season == 1:
        passages.insert(0, (state.campaign.summary, facts, theme.GOLD, 10))
    return passages


class Bulletin(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(self, controller: CampaignController, pictures: ShipPictures, report: Report) -> None:
        super().__init__(controller.app)
        self._controller, self._pictures, self.report = controller, pictures, report
        self._sky: pygame.Surface | None = None
        self.gui.focus = GO_ON
        self.app.audio.play("page" if report.after.campaign.is_chain else "dread")

    def _heading(self) -> tuple[str, str]:
        head, state = self.report.head, self.report.after
        if isinstance(head, ev.EpisodeEnded):
            system = state.system(head.system)
            return state.setup.episodes[system.episode or ""].title, system.name
        if state.chapter:
            return season_name(state), state.setup.chapters[state.chapter].setup.title
        return f"Signal {state.signal}", season_name(state)

    def _paint_sky(self, paint: Painter) -> None:
        head, state, bounds = self.report.head, self.report.after, paint.bounds
        self.app.starfield.draw(paint.surface, (4000, 0))
        centre = bounds.w * 0.68, bounds.h * 0.5
        if isinstance(head, ev.EpisodeEnded):
            seed, kind = state.system(head.system).art_seed, state.kind_of(head.system)
            paint.image(system_picture(kind, seed, paint.length(190), self.app.sprite_cache), centre)
            return
        if not state.campaign.is_chain:
            nearness = min(1, state.season / (state.campaign.sector.seasons + 1))
            middle = centre[0] * paint.scale, centre[1] * paint.scale
            draw_waves(paint.surface, middle, paint.length(170), paint.length(48), state.signal)
            paint.image(saturn_picture(paint.length(360 + 260 * nearness), state.signal), centre)
            return
        fleet = by_seniority(state, state.fleet(1))
        for ship, (x, y, size) in reversed(
            list(zip(fleet, ((0, 10, 250), (-170, -60, 110), (170, -70, 90)), strict=False))
        ):
            style, pixels = state.setup.factions[ship.faction].style, paint.length(size)
            hull = self._pictures.display.hull(
                style, Spec.of(hull_design(state, ship)), (pixels, round(pixels * 0.75))
            )
            paint.image(hull, (centre[0] + x, centre[1] + y))

    def _draw_sky(self, paint: Painter, rect: FRect) -> None:
        area, sky = paint.pixels(rect), self._sky
        if sky is None or sky.size != area.size:
            sky = pygame.Surface(area.size)
            self._paint_sky(Painter(sky, paint.scale))
            self._sky = None if self.app.sprite_cache.is_behind else sky
        paint.surface.blit(sky, area)

    def draw(self, gui: Gui) -> None:
        paint, state, passages = (
            gui.paint,
            self.report.after,
            passages_of(self.report, self._controller.people, PROSE, theme.BODY),
        )
        words = min(300, sum(paint.height(text, 820, style) + gap for text, style, _, gap in passages) + 2)
        box = centred(paint.bounds, 900, _PICTURE + words + 108)
        gui.panel(box, theme.SOLID_PANEL, theme.mix(theme.SPACE, SIGNAL, 0.55))
        room = Space(inset(box, 8), gap=16)
        sky = room.top(_PICTURE)
        self._draw_sky(paint, sky)
        (caption, title), heading = self._heading(), Space(inset(sky, 24, 16), gap=0)
        paint.text(title, heading.bottom(44), theme.TITLE, may_cut=True)
        paint.text(caption.upper(), heading.bottom(16), theme.CAPTION, SIGNAL, may_cut=True)
        room = Space(inset(room.rest, 24, 0), gap=12)
        foot = Space(room.bottom(52))
        draw_passages(gui, "bulletin", room.rest, passages)
        foot.bottom(10, gap=0)
        widgets.button(gui, foot.right(180), GO_ON, self.back, look="primary", style=theme.HEADING)
        if isinstance(head := self.report.head, ev.SeasonBegan) and head.attackers:
            attackers = listed([state.name_of(each) for each in head.attackers])
            paint.icon("fire", foot.left(20).center, theme.BAD, 20)
            paint.text(f"On the offensive: {attackers}", foot.rest, theme.SUBHEADING, may_cut=True)
