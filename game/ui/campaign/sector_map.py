"""The sector: territory, lanes, systems and the fleets that are on their way to battle."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.battle.content.spec import Spec
from game.campaign.content.sector import lanes_from
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.campaign.rules.holdings import supplied
from game.campaign.rules.looks import hull_design
from game.core.plane import Point, ahead, bearing, between
from game.ui.art.png import png_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.campaign.parts import colour_of, draw_emblem, draw_tag
from game.ui.campaign.sector_layout import label_places, places_in
from game.ui.campaign.ships import by_seniority
from game.ui.campaign.system_art import system_picture
from game.ui.campaign.territory import territory
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import inset
from game.ui.kit.painter import Painter

_LANE: theme.Rgb = (128, 148, 188)
_CROWDED_BELOW = 172
"""Points between systems."""
_THUMBNAIL = (256, 192)


@dataclass(frozen=True)
class Marks:
    """What is laid over the map for the player who looks at it."""

    offers: Mapping[str, Sequence[tuple[str, theme.Rgb]]]
    """By system, the icon and colour of each thing that can be done there now."""
    news: Mapping[str, tuple[str, int]]
    """By system, what a rival has done there, and who."""
    odds: Mapping[str, tuple[int, int]]
    """By system, the trial battles that the player has won there, and how many there have been."""
    selected: str | None


def _line(paint: Painter, start: Point, end: Point, colour: theme.Rgb, weight: float) -> None:
    ends = [(x * paint.scale, y * paint.scale) for x, y in (start, end)]
    pygame.draw.aaline(paint.surface, colour, ends[0], ends[1], paint.length(weight))


def _ring(paint: Painter, at: Point, radius: float, colour: theme.Rgb, weight: float = 0) -> None:
    centre = at[0] * paint.scale, at[1] * paint.scale
    pygame.draw.aacircle(
        paint.surface, colour, centre, radius * paint.scale, paint.length(weight) * bool(weight)
    )


def draw_small_map(paint: Painter, rect: FRect, state: CampaignState, holders: Mapping[str, int]) -> None:
    places = places_in(state.sector, inset(rect, 10))
    for one, other in state.sector.lanes:
        holder = holders.get(one) if holders.get(one) == holders.get(other) else None
        _line(paint, places[one], places[other], colour_of(state, holder) if holder else theme.BORDER, 1)
    for key, at in places.items():
        if holder := holders.get(key):
            draw_emblem(paint, state, holder, at, rect.w / (9 if key in state.sector.homes else 12))
        else:
            _ring(paint, at, rect.w / 70, theme.FAINT)


def thumbnail(state: CampaignState) -> bytes:
    """A chain has no map, and so no picture."""
    if not state.sector.systems:
        return b""
    paint = Painter(pygame.Surface(_THUMBNAIL), 1)
    paint.surface.fill(theme.WELL)
    draw_small_map(paint, inset(paint.bounds, 8), state, state.holders)
    return png_of(paint.surface)


class SectorMap:
    """One state of the map, laid out in one rectangle."""

    def __init__(self, paint: Painter, state: CampaignState, rect: FRect, sprite_cache: SpriteCache) -> None:
        self._state, self._sprite_cache = state, sprite_cache
        self._spacing = math.sqrt(rect.w * rect.h / len(state.sector.systems))
        inside = inset(rect, max(66, self._spacing * 0.36), max(54, self._spacing * 0.29))
        self.places = places_in(state.sector, inside, self._spacing * 0.68)
        spots = list(self.places.values())
        # Of the square that one system's control has to itself.
        self._room = min(
            max(abs(x - spot[0]), abs(y - spot[1]))
            for index, (x, y) in enumerate(spots)
            for spot in spots[:index]
        )
        self._side = round(min(self._spacing * 0.35, self._room * 0.85) / 2) * 2
        self._supplied = {key for player in state.setup.players for key in supplied(state, player)}
        sizes = {key: self._label_size(paint, key) for key in self.places}
        self._labels = label_places(state.sector, self.places, sizes, self._side * 0.6, rect)

    def _kind_words(self, key: str) -> str:
        """On a crowded map, a system that is held is known by its picture and its card."""
        is_crowded = self._spacing < _CROWDED_BELOW and key in self._state.holders
        return "" if is_crowded else self._state.kind_of(key).name

    def _label_size(self, paint: Painter, key: str) -> Point:
        name, kind = self._state.system(key).name, self._kind_words(key)
        words = min(104, max(paint.width(name, theme.STRONG), paint.width(kind, theme.SMALL)))
        return words + 13 + 19 * (key in self._state.holders), 33 if kind else 21

    def draw_ground(self, paint: Painter) -> None:
        """All that changes only when a system changes hands."""
        state, places = self._state, self.places
        for player in state.setup.players:
            own = {key for key, holder in state.holders.items() if holder == player}
            picture, corner = territory(
                tuple(at for key, at in places.items() if key in own),
                tuple(
                    (places[one], places[other]) for one, other in state.sector.lanes if {one, other} <= own
                ),
                tuple(at for key, at in places.items() if key not in own),
                self._spacing * 0.46,
                colour_of(state, player),
                player - 1,
                paint.scale,
            )
            paint.surface.blit(picture, corner)
        for lane in state.sector.lanes:
            self._draw_lane(paint, *lane)
        for key, at in places.items():
            system = state.system(key)
            side = paint.length(self._side)
            paint.image(system_picture(state.kind_of(key), system.art_seed, side, self._sprite_cache), at)

    def _draw_lane(self, paint: Painter, one: str, other: str) -> None:
        start, end, holders = self.places[one], self.places[other], self._state.holders
        clear = min(0.45, self._side * 0.58 / math.dist(start, end))
        start, end = between(start, end, clear), between(start, end, 1 - clear)
        is_own = one in self._supplied and holders[one] == holders.get(other)
        colour = colour_of(self._state, holders[one]) if is_own else _LANE
        _line(paint, start, end, theme.mix(theme.SPACE, colour, 0.24), 5)
        _line(paint, start, end, colour, 2)
        for at in (start, end):
            _ring(paint, at, 2.6, colour)

    def draw_marks(self, gui: Gui, marks: Marks, select: Callable[[str], object]) -> None:
        paint, state, radius = gui.paint, self._state, self._side * 0.62
        for front in state.fronts:
            self._draw_advance(paint, front)
        for key, at in self.places.items():
            side = min(self._room - 1, self._side * 1.3)
            control = Control(key, FRect(0, 0, side, side).move_to(center=at), partial(select, key))
            is_pointed_at, offers = gui.add(control), marks.offers.get(key, ())
            if key in state.forts:
                self._draw_fort(paint, key)
            if key == marks.selected or is_pointed_at:
                _ring(paint, at, radius + 2, theme.WHITE, 2.5 if key == marks.selected else 1)
            elif offers:
                for start in range(0, 360, 15):
                    _line(paint, ahead(at, start, radius), ahead(at, start + 9, radius), offers[0][1], 2)
            for index, (icon, colour) in enumerate(offers):
                spot = ahead(at, -48 + 40 * index, radius + 3)
                _ring(paint, spot, 12, theme.SPACE)
                _ring(paint, spot, 10.5, colour)
                paint.icon(icon, spot, theme.SPACE, 14)
        for key in self.places:
            self._draw_label(paint, key, marks)

    def _draw_fort(self, paint: Painter, key: str) -> None:
        at, radius = self.places[key], self._side * 0.66
        colour = theme.mix(colour_of(self._state, self._state.holders[key]), theme.WHITE, 0.45)
        for corner in range(0, 360, 45):
            start, end = ahead(at, corner + 22.5, radius), ahead(at, corner + 67.5, radius)
            _line(paint, start, end, colour, 2)
            paint.box(FRect(0, 0, 8, 8).move_to(center=start), colour, theme.SPACE, radius=1)

    def _draw_label(self, paint: Painter, key: str, marks: Marks) -> None:
        state, (x, y), holder = self._state, self.places[key], self._state.holders.get(key)
        box, edge = (
            self._labels[key],
            theme.mix(colour_of(state, holder), theme.SPACE, 0.4 if holder else 0.7),
        )
        paint.box(box, (*theme.SPACE, 205), edge, radius=6)
        if holder:
            draw_emblem(paint, state, holder, (box.x + 14, box.centery), 16)
        line = FRect(box.x + 5 + 19 * bool(holder), box.y + 1, box.w - 10 - 19 * bool(holder), 17)
        paint.text(state.system(key).name, line, theme.STRONG, align="centre", may_cut=True)
        if kind := self._kind_words(key):
            paint.text(kind, line.move(0, 14), theme.SMALL, theme.MUTED, "centre", may_cut=True)
        foot = x, y + self._side * 0.2
        if any(front.system == key for front in state.fronts):
            draw_tag(paint, foot, "Battle", theme.BAD, is_solid=True)
        elif key in marks.odds:
            wins, trials = marks.odds[key]
            ink = theme.GOOD if wins > 0.6 * trials else theme.BAD if wins < 0.4 * trials else theme.GOLD
            draw_tag(paint, foot, f"Wins {wins} in {trials}", ink)
        elif holder and key not in self._supplied:
            draw_tag(paint, foot, "Cut off", theme.BAD)
        elif key in marks.news:
            deed, player = marks.news[key]
            draw_tag(paint, foot, deed, colour_of(state, player))

    def _draw_advance(self, paint: Painter, front: Front) -> None:
        """Chevrons along the lanes from the attacker's nearest system, behind its flagship."""
        state, attacker = self._state, front.players[0]
        if not front.system:
            return
        far, path = lanes_from(state.sector.neighbours, supplied(state, attacker)), [front.system]
        while far[path[0]]:
            path.insert(0, min(state.sector.neighbours[path[0]], key=far.__getitem__))
        colour = theme.mix(colour_of(state, attacker), theme.WHITE, 0.2)
        for one, other in pairwise(path):
            start, end = self.places[one], self.places[other]
            heading, length = bearing(start, end), math.dist(start, end)
            for along in range(round(self._side * 0.75), round(length - self._side * 0.6), 11):
                tip = ahead(start, heading, along)
                for wing in (140, -140):
                    _line(paint, tip, ahead(tip, heading + wing, 9), colour, 3)
            if other == front.system and (fleet := by_seniority(state, state.fleet(attacker))):
                pixels = paint.length(self._side * 0.8)
                style, spec = (
                    state.setup.factions[fleet[0].faction].style,
                    Spec.of(hull_design(state, fleet[0])),
                )
                hull = self._sprite_cache.hull(style, spec, 2 * pixels)
                turned = pygame.transform.rotozoom(hull, -heading, 1)
                paint.image(
                    pygame.transform.smoothscale_by(turned, pixels / hull.width), between(start, end, 0.5)
                )
