"""A chase, on the page of each leg: the way ahead, who is how far behind, and the legs that are left."""

import pygame
from pygame import FRect, Vector2

from game.adventure.content.fieldwork import Chase
from game.adventure.rules import meters
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.road import Road, draw_fugitive, draw_road, draw_streaks
from game.ui.adventure.overlay.surroundings import glow
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Painter

_EASING = 3
_STRIP, _MIRROR, _RUNNER = 112, (230, 66), 44
_MOST_TICKS = 20


def _shine(paint: Painter, at: Vector2, radius: float, colour: theme.Rgb) -> None:
    light = glow(paint.length(round(radius / 3) * 3), colour, 3)
    paint.surface.blit(light, light.get_rect(center=at * paint.scale), special_flags=pygame.BLEND_RGB_ADD)


class ChaseView:
    def __init__(self, playback: AdventureEventPlayer) -> None:
        self._playback = playback
        self._lead: float | None = None
        """As it is drawn, on its way to the real one."""

    @property
    def chase(self) -> Chase | None:
        """The one whose leg is on the page. The page stays after the leg is over."""
        playback, pursuit = self._playback, self._playback.pursuit
        if not (pursuit and playback.is_staged):
            return None
        is_on = playback.page.subject.scene in pursuit.legs or (playback.state.chase and playback.state.scene)
        return playback.state.script.chases[pursuit.chase] if is_on else None

    @property
    def fills_the_stage(self) -> bool:
        """A leg that has a picture of its own keeps it."""
        subject = self._playback.page.subject
        return self.chase is not None and not (subject.picture or subject.agent)

    @property
    def _leg(self) -> int:
        legs, scene = (
            self._playback.pursuit.legs if self._playback.pursuit else (),
            self._playback.page.subject.scene,
        )
        return legs.index(scene) + 1 if scene in legs else len(legs)

    def update(self, seconds: float, *, is_still: bool) -> None:
        if not (chase := self.chase):
            self._lead = None
            return
        lead = meters.reading(self._playback.state, chase.lead).value
        is_placed = self._lead is None or is_still
        self._lead = lead if is_placed else pygame.math.lerp(self._lead or 0, lead, min(1, seconds * _EASING))

    def _gap(self, chase: Chase) -> float:
        """Between hunter and hunted, from 0 to 1."""
        reading = meters.reading(self._playback.state, chase.lead)
        share = (reading.value if self._lead is None else self._lead) / (reading.meter.most or 1)
        return 1 - share if chase.hunting else share

    def draw_way(self, paint: Painter, clock: float) -> None:
        if not (chase := self.chase):
            return
        if self.fills_the_stage:
            road = Road(paint.surface.size, chase.by == "foot", self._leg)
            draw_road(paint.surface, road, clock)
            if chase.hunting:
                self._draw_quarry(paint, road, 1 / (1.5 + 4.5 * self._gap(chase)), clock)
        if clock:
            draw_streaks(paint.surface, clock)

    @staticmethod
    def _draw_quarry(paint: Painter, road: Road, nearness: float, clock: float) -> None:
        if road.is_on_foot:
            draw_fugitive(paint.surface, road, nearness, clock)
            return
        for side in (0.2, 0.62):
            _shine(paint, road.point(side, nearness, 0.4) / paint.scale, 12 + 130 * nearness, (255, 40, 24))

    def _draw_mirror(self, paint: Painter, rect: FRect, chase: Chase, clock: float) -> None:
        near, horizon = (1 - self._gap(chase)) ** 1.5, Vector2(rect.centerx, rect.y + rect.h * 0.42)
        paint.box(inset(rect, -5), (12, 11, 13), palette.RULE, radius=20)
        paint.box(rect, (13, 15, 28), radius=16)
        with paint.clipped(inset(rect, 5, 1)):
            road = [horizon, *(Vector2(rect.centerx + side * 90, rect.bottom) for side in (-1, 1))]
            pygame.draw.polygon(paint.surface, (34, 28, 34), [each * paint.scale for each in road])
            weave = Vector2(10 * near, 0).rotate(clock * 110).x
            for side in (-1, 1):
                at = horizon + Vector2(weave + side * (4 + 44 * near), 2 + 14 * near)
                _shine(paint, at, 12 + 72 * near, (255, 236, 190))

    def _draw_track(self, paint: Painter, rect: FRect, chase: Chase, clock: float) -> None:
        """Whoever is behind stays at the left, and the ground runs under both."""
        most = meters.reading(self._playback.state, chase.lead).meter.most or 1
        start, span, ground = rect.x + _RUNNER, rect.w - 2 * _RUNNER, rect.bottom - 6
        with paint.clipped(rect):
            for dash in range(round(rect.w / 46) + 2):
                paint.fill(FRect(rect.x + dash * 46 - clock * 520 % 46, ground + 3, 22, 2), palette.RULE)
        paint.fill(FRect(rect.x, ground, rect.w, 1), palette.FAINT)
        for point in range(most + 1) if most <= _MOST_TICKS else (0, most):
            paint.fill(FRect(start + span * point / most, ground - 4, 1, 4), palette.FAINT)
        ahead = start + span * self._gap(chase)
        colours = (palette.BRASS, palette.BAD) if chase.hunting else (palette.BAD, palette.BRASS)
        for x, colour in zip((start - _RUNNER / 2, ahead + _RUNNER / 2), colours, strict=True):
            jolt = Vector2(1, 0).rotate(clock * 1100 + x).y
            icon, lift = ("car", 10) if chase.by == "road" else ("runner", 17)
            paint.icon(icon, (x, ground - lift + jolt), colour, _RUNNER if chase.by == "road" else 34)
            if colour == palette.BRASS:
                label = FRect(x - 20, ground - 49 + 12 * (chase.by == "road"), 40, 14)
                look.capitals(paint, "You", label, colour, "centre")

    def draw_strip(self, gui: Gui, within: FRect, clock: float) -> None:
        if not (chase := self.chase):
            return
        paint, reading = gui.paint, meters.reading(self._playback.state, chase.lead)
        # The road has an empty sky, and a painting has its faces there.
        meter, strip = (
            reading.meter,
            (Space(within).top if self.fills_the_stage else Space(within).bottom)(_STRIP),
        )
        paint.box(strip, (*palette.BLACK, 205), palette.RULE, radius=2)
        rule = f"At {meter.most} you win, and at 0 you lose. After the last leg you need {chase.needed}."
        gui.add(Control("The chase", strip, tip=rule))
        room = Space(inset(strip, 14, 8), gap=0)
        head, foot = Space(room.top(20)), Space(room.bottom(20))
        legs = head.right(min(150, 26 * chase.length))
        for leg in range(chase.length):
            ink = (
                palette.PROSE if leg + 1 == self._leg else palette.BRASS if leg < self._leg else palette.RULE
            )
            pitch = legs.w / chase.length
            paint.fill(FRect(legs.x + leg * pitch, legs.centery - 2, pitch * 0.8, 4), ink)
        look.capitals(paint, f"Leg {self._leg} of {chase.length}", head.right(90), palette.MUTED, "right")
        look.capitals(paint, chase.name, head.rest)
        self._draw_track(paint, room.rest, chase, clock)
        terms = [f"{chase.closing} lost after each leg"] * bool(chase.closing) + [
            f"{chase.needed} needed at the end"
        ]
        words = " · ".join(terms)
        paint.text(words, foot.right(paint.width(words, theme.SMALL) + 2), theme.SMALL, palette.MUTED)
        lead = f"{meter.name} {reading.value} of {meter.most}" + (
            f" · {reading.level.name}" if reading.level else ""
        )
        is_losing = reading.value - chase.closing <= 0
        paint.text(lead, foot.rest, palette.NAME, palette.BAD if is_losing else palette.PROSE, may_cut=True)
        if chase.by == "road" and self.fills_the_stage and not chase.hunting:
            mirror = centred(strip, *_MIRROR).move_to(top=strip.bottom + 18, right=strip.right - 40)
            self._draw_mirror(paint, mirror, chase, clock)
