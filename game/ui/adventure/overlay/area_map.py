"""The places that the party knows, the ways between them, and the ground that it has seen."""

import math
from functools import lru_cache, partial
from itertools import product

import pygame
from pygame import FRect, Vector2

from game.adventure.model.commands import Travel
from game.adventure.model.grid import grid_of
from game.adventure.model.state import AdventureState
from game.adventure.rules import sight, wayfinding
from game.adventure.rules.legality import refusal
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.map_overlays import badge_of
from game.ui.adventure.overlay.phrases import elapsed
from game.ui.adventure.pictures import Pictures
from game.ui.art import vistas
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Painter
from game.ui.shell.app import Scene
from game.ui.shell.keys import action_for

_Slot = tuple[int, int]
_LARGEST_TILE = 22
_WIDEST_PLACE, _NAME = 176, 22


def _slots(places: list[str], crossings: set[frozenset[str]]) -> dict[str, _Slot]:
    """Each takes the free slot nearest to its neighbours, in the order found, so the map keeps its shape."""
    side = max(4, math.ceil(math.sqrt(len(places) * 1.3)))
    taken: dict[str, _Slot] = {}
    for place in places:
        near = [slot for other, slot in taken.items() if frozenset((place, other)) in crossings]
        near = near or [*taken.values()][-1:] or [(0, 1)]
        free = (slot for slot in product(range(side), range(side)) if slot not in taken.values())
        taken[place] = min(
            (sum(math.dist(slot, each) for each in near) - slot[0] / 99, slot) for slot in free
        )[1]
    return taken


def _frames(slots: dict[str, _Slot], within: FRect) -> dict[str, FRect]:
    xs, ys = zip(*slots.values(), strict=True)
    across, down = min(260, within.w / (max(xs) - min(xs) + 1)), min(190, within.h / (max(ys) - min(ys) + 1))
    width = max(20, min(_WIDEST_PLACE, across * 0.78, (down * 0.85 - _NAME) * 16 / 9))
    middle = Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
    return {
        place: centred(within, width, width * 9 / 16 + _NAME).move(
            (x - middle.x) * across, (y - middle.y) * down
        )
        for place, (x, y) in slots.items()
    }


class AreaMap(Scene):
    passes_on = ("save",)

    def __init__(self, controller: AdventureController, pictures: Pictures) -> None:
        super().__init__(controller.app)
        self._controller, self._pictures, state = controller, pictures, controller.state
        self.gui.trim = palette.TRIM
        occupied = {state.place_id, *(group.place for group in state.groups)}
        places = [key for key in state.remembered if not state.script.places[key].layer or key in occupied]
        self._slots = _slots(places, state.crossings)
        self._routes = {place: wayfinding.itinerary(state, place) or [] for place in places}
        self._refusals = {place: refusal(state, Travel(place=place)) for place in places}
        self._ways = {frozenset((way.origin, way.to)) for way in wayfinding.known_ways(state)}
        self._ground = lru_cache(maxsize=2)(self._paint_ground)
        self._thumbnail = lru_cache(maxsize=len(places))(self._paint_thumbnail)
        self._mist = lru_cache(maxsize=1)(vistas.mist)

    @property
    def _state(self) -> AdventureState:
        return self._controller.state

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and action_for(self.app.settings, event, "agent") == "agent_map":
            self.back()
        else:
            super().handle(event)

    def _travel(self, place: str) -> None:
        if place == self._state.place_id:
            self.back()
        elif reason := self._refusals[place]:
            self.app.toast(reason)
        else:
            self.app.pop()
            self._controller.order(Travel(place=place))

    def _paint_ground(self, place: str, within: tuple[int, int]) -> tuple[pygame.Surface, pygame.Rect]:
        """With the tiles that it spans."""
        ground = self._state.tile_map(place)
        tiles = list(grid_of(ground).tiles(self._state.remembered[place])) or [(0, 0)]
        span = pygame.Rect(tiles[0], (1, 1)).unionall([pygame.Rect(tile, (1, 1)) for tile in tiles])
        side = max(1, min(within[0] // span.w, within[1] // span.h, self.gui.paint.length(_LARGEST_TILE)))
        surface, cells = pygame.Surface((span.w * side, span.h * side)), self._pictures.cells(ground, side)
        surface.fblits((cells((x, y)), ((x - span.x) * side, (y - span.y) * side)) for x, y in tiles)
        return surface, span

    def _paint_thumbnail(self, place: str, size: tuple[int, int]) -> pygame.Surface:
        picture = self._controller.gallery.picture(f"place-{place}", round(size[0] / 0.62))
        picture = picture or self._paint_ground(place, (size[0] * 2, size[1] * 3))[0]
        surface, is_painted = pygame.Surface(size), f"place-{place}" in self._controller.gallery
        where = picture.get_rect(center=surface.get_rect().center)
        surface.blit(picture, where.move_to(x=0) if is_painted else where)
        return surface

    def _draw_ways(self, paint: Painter, frames: dict[str, FRect], pointed: str) -> None:
        route = {frozenset((way.origin, way.to)) for way in self._routes[pointed]}
        for pair in self._state.crossings:
            if len(pair) == 2 and pair <= frames.keys():
                start, end = (Vector2(frames[place].center) * paint.scale for place in sorted(pair))
                colour, weight = (palette.BRASS, 4) if pair in route else (palette.FAINT, 2)
                for dash in range(0, 24, 1 if pair in self._ways else 2):
                    ends = start.lerp(end, dash / 24), start.lerp(end, (dash + 1) / 24)
                    pygame.draw.aaline(paint.surface, colour, *ends, paint.length(weight))

    def _draw_place(self, paint: Painter, frame: FRect, place: str, *, is_pointed: bool) -> None:
        room, is_here = Space(frame, gap=0), place == self._state.place_id
        plate = room.bottom(_NAME)
        paint.fill(frame, palette.SHEET)
        paint.surface.blit(self._thumbnail(place, paint.pixels(room.rest).size), paint.pixels(room.rest))
        ink = palette.BRASS if is_here else palette.FAINT if self._refusals[place] else palette.PROSE
        name = self._state.script.places[place].name
        style = palette.LOG if paint.width(name, palette.LOG) < plate.w - 8 else theme.SMALL
        paint.text(
            name,
            inset(plate, 4, 0),
            style,
            ink,
            "centre",
            may_cut=True,
        )
        edge = theme.WHITE if is_pointed and not is_here else palette.BRASS if is_here else palette.RULE
        paint.box(frame, None, edge, radius=1, weight=1 + is_here)
        state = self._state
        waiting = [key for key in state.elsewhere if state.company(key)[0] == place]
        for index, agent in enumerate([*[state.leader] * is_here, *waiting]):
            face = FRect(frame.x - 8 + 36 * index, frame.y - 8, 34, 34)
            paint.image(self._controller.face(agent, paint.length(face.w)), face.center)
            paint.box(face, None, palette.SPEECH if agent in waiting else palette.BRASS, radius=1, weight=2)

    def _draw_ground(self, paint: Painter, rect: FRect, place: str) -> None:
        state, (ground, span) = self._state, self._ground(place, paint.pixels(rect).size)
        area = ground.get_rect(center=paint.pixels(rect).center)
        with paint.clipped(rect):
            paint.surface.blit(ground, area, special_flags=pygame.BLEND_RGB_MAX)
        if place != state.place_id:
            return

        def point(tile: tuple[int, int]) -> tuple[float, float]:
            x, y = area.topleft + (Vector2(tile) - span.topleft + (0.5, 0.5)) * (ground.width / span.w)
            return paint.points((x, y))

        marks = [
            (*badge, state.prop(key).tiles[0])
            for key in sight.known_things(state)
            if (badge := badge_of(state, key))
        ]
        for icon, colour, tile in (*marks, ("lay", theme.WHITE, state.tile(state.leader))):
            if span.collidepoint(tile):
                paint.box(FRect(0, 0, 18, 18).move_to(center=point(tile)), (*palette.BLACK, 220), radius=9)
                paint.icon(icon, point(tile), colour, 13)

    def _directions(self, place: str) -> str:
        if place == self._state.place_id:
            return "You are here. A star marks what you have not looked at."
        if not self._state.has_visited(place):
            return "You have seen it only from the air."
        if reason := self._refusals[place]:
            return reason
        legs = self._routes[place]
        through = ", ".join(self._state.script.places[way.to].name for way in legs[:-1])
        seconds = sum(way.seconds for way in legs)
        return (
            (f"By way of {through}. " if through else "")
            + (f"At least {elapsed(seconds)}. " if seconds >= 60 else "")
            + "You walk it, and stop at any danger."
        )

    def draw(self, gui: Gui) -> None:
        paint, state, room = gui.paint, self._state, Space(inset(gui.paint.bounds, 32, 24), gap=16)
        paint.surface.blit(self._mist(paint.surface.size, state.place.tint, 0.16))
        side = Space(room.right(room.rest.w * (0.62 if len(self._slots) < 3 else 0.38), gap=28))
        look.capitals(paint, state.script.title, room.top(16, gap=0), palette.FAINT)
        paint.text("Where you have been", room.top(44, gap=4), palette.TITLE, palette.PROSE)
        look.streak(paint, room.top(1))
        hint = "Pick a place to travel there." if len(self._slots) > 1 else "You know no other place yet."
        paint.text(hint, room.bottom(22), palette.ASIDE, palette.MUTED)
        frames, pointed = _frames(self._slots, room.rest), state.place_id
        for place, frame in frames.items():
            is_hovered = gui.add(Control(f"place {place}", frame, partial(self._travel, place)))
            if gui.focus == f"place {place}" or (is_hovered and not gui.focus):
                pointed = place
        self._draw_ways(paint, frames, pointed)
        for place, frame in frames.items():
            self._draw_place(paint, frame, place, is_pointed=place == pointed)
        look.button(gui, Space(side.bottom(38, gap=14)).right(130), "Close", self.back, is_main=True)
        look.card(paint, side.rest)
        side = Space(inset(side.rest, 16))
        paint.text(
            state.script.places[pointed].name,
            side.top(32, gap=0),
            palette.HEADING,
            palette.PROSE,
            may_cut=True,
        )
        paint.paragraph(self._directions(pointed), side.top(64), palette.ASIDE, palette.MUTED, may_cut=True)
        self._draw_ground(paint, side.rest, pointed)
