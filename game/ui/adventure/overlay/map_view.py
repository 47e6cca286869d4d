"""The place, from above: its ground, things and figures, under the light."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from game.adventure.content.tile_map import WALL, Tile
from game.adventure.model import flag_keys
from game.adventure.model.grid import Area
from game.adventure.model.state import AdventureState
from game.adventure.rules import sight
from game.core.plane import Point
from game.ui.adventure import palette
from game.ui.adventure.gallery import Gallery
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.lighting import Lighting, scenery
from game.ui.adventure.overlay.surroundings import Surroundings, glow, is_open_to_the_sky
from game.ui.adventure.pictures import Pictures, figure_of
from game.ui.art.png import png_of
from game.ui.kit import theme
from game.ui.kit.painter import Painter

_TILE_POINTS = (22, 30, 38, 48, 62)
_ZOOMS = {"vast": 0, "wide": 1, "close": 3}
_FIGURE_SHARE = 1.15
_FOLLOWING = 7
_FROM_THE_EDGE = (0.2, 0.13)
"""Of the view: how far from its middle the party may stand, and still be clear of the controls."""
_THUMBNAIL = (248, 184)


@lru_cache(maxsize=12)
def _wash(size: int, colour: theme.Rgb, pattern: str) -> pygame.Surface:
    """Patterns as well as colours tell one kind of ground from another."""
    tile = pygame.Surface((size, size), pygame.SRCALPHA)
    dark, weight = (*theme.mix(colour, theme.SPACE, 0.75), 160), max(2, size // 22)
    if pattern == "stripes":
        tile.fill((*theme.mix(colour, (200, 0, 0), 0.7), 44))
        for offset in range(-2, 2):
            x = (offset + 0.5) * size / 2
            for shift, ink in ((weight, dark), (0, (*colour, 120))):
                for wrap in (0, size):
                    start = x + shift + wrap
                    pygame.draw.line(tile, ink, (start, size), (start + size, 0), weight)
    elif pattern == "frame":
        box = tile.get_rect().inflate(-4, -4)
        pygame.draw.rect(tile, (*colour, 44), box, 0, size // 10)
        pygame.draw.rect(tile, dark, box, weight + 1, size // 10)
        pygame.draw.rect(tile, (*colour, 220), box.inflate(-2, -2), max(1, weight - 1), size // 10)
    else:
        pygame.draw.circle(tile, dark, (size / 2, size / 2), size / 14 + 2)
        pygame.draw.circle(tile, (*colour, 230), (size / 2, size / 2), size / 14)
    return tile


def _kept_in(at: float, last: float, reach: float) -> float:
    return min(max(at, reach), last - reach) if last > 2 * reach else at


def _is_wall(state: AdventureState, x: int, y: int) -> bool:
    ground = state.tile_map(state.place_id)
    return 0 <= x < ground.width and 0 <= y < ground.height and ground.ground[y][x] == WALL


def sprite_name(state: AdventureState, thing: str) -> str | None:
    """A door has a picture for each way that it stands, or as many of them as were drawn."""
    kind, prop = state.thing(thing), state.prop(thing)
    if kind.kind != "door" or not kind.sprite:
        return kind.sprite
    x, y = prop.tiles[0]
    side = "-side" * (_is_wall(state, x, y - 1) and not _is_wall(state, x - 1, y))
    poses = [f"{side}-open", "-open"] if prop.is_open else [side, ""]
    return next((kind.sprite + pose for pose in poses if kind.sprite + pose in state.adventure.sprites), None)


class MapView:
    """Its coordinates are pixels, and a tile's own are those of its middle."""

    def __init__(self, playback: AdventureEventPlayer, pictures: Pictures, gallery: Gallery) -> None:
        self.playback, self.pictures, self._gallery = playback, pictures, gallery
        self._surroundings = Surroundings(gallery)
        self._glass: tuple[str, Area] = "", 0
        self.area = pygame.Rect(0, 0, 1, 1)
        self.size = 1
        self.looking_at: Tile | None = None
        """Kept in view, in place of whoever acts."""
        self._notches = 0
        """The player's zoom, from the place's own."""
        self._centre: Point | None = None
        self._panned: tuple[object, Point] | None = None
        """What was being followed when the player panned away, and where to. It holds until that changes."""
        self._place = ""
        self._lighting = Lighting()

    @property
    def is_moving(self) -> bool:
        return self._lighting.is_changing or (
            self._centre is not None and self._centre != self._wanted_centre()
        )

    def zoom(self, notches: int) -> None:
        own = _ZOOMS[self.playback.state.place.scale]
        self._notches, self._centre = self._level(self._level(own + self._notches) + notches) - own, None

    def pan(self, across: float, down: float) -> None:
        """In points."""
        (x, y), grid, tile = (
            self._centre or self._wanted_centre(),
            self.playback.state.grid,
            self._tile_points(),
        )
        self._centre = (
            min(max(x + across / tile, 0), grid.width - 1),
            min(max(y + down / tile, 0), grid.height - 1),
        )
        self._panned = self._followed, self._centre

    def return_to_party(self) -> bool:
        """Returns whether it had been panned away."""
        panned, self._panned = self._panned, None
        return panned is not None

    @property
    def _followed(self) -> object:
        state = self.playback.state
        return state.place_id, state.to_act, self.playback.spot(state.to_act), self.looking_at

    @staticmethod
    def _level(wanted: int) -> int:
        return min(len(_TILE_POINTS) - 1, max(0, wanted))

    def _tile_points(self) -> int:
        """A fight is seen from close by."""
        state = self.playback.state
        own = max(_ZOOMS[state.place.scale], _ZOOMS["close"] - 1 if state.fight else 0)
        return _TILE_POINTS[self._level(own + self._notches)]

    def _follow_light(self) -> None:
        state = self.playback.state
        if self._glass[0] != state.place_id:
            clear = (
                self.pictures.glass(state.tile_map(state.place_id)) if is_open_to_the_sky(state.place) else ()
            )
            self._glass = state.place_id, state.grid.area(clear)
        self._lighting.follow(state, self.playback.version, self._glass[1])

    def _wanted_centre(self) -> Point:
        """The view stops short of showing much emptiness beyond the map's edge."""
        if self._panned and self._panned[0] == self._followed:
            return self._panned[1]
        state = self.playback.state
        x, y = self.looking_at or self.playback.spot(state.to_act)
        if is_open_to_the_sky(state.place):
            return x, y
        reach = [side * share / self.size for side, share in zip(self.area.size, _FROM_THE_EDGE, strict=True)]
        return _kept_in(x, state.grid.width - 1, reach[0]), _kept_in(y, state.grid.height - 1, reach[1])

    def update(self, seconds: float) -> None:
        self._follow_light()
        self._lighting.update(seconds)
        if self._panned and self._panned[0] != self._followed:
            self._panned = None
        if self._centre is not None:
            wanted = pygame.Vector2(self._wanted_centre())
            eased = pygame.Vector2(self._centre).lerp(wanted, min(1, seconds * _FOLLOWING))
            self._centre = (
                self._wanted_centre() if eased.distance_to(wanted) * self.size < 1 else (eased.x, eased.y)
            )

    def pixel(self, at: Point) -> tuple[int, int]:
        x, y = self._centre or self._wanted_centre()
        origin = self.area.centerx - round(x * self.size), self.area.centery - round(y * self.size)
        return origin[0] + round(at[0] * self.size), origin[1] + round(at[1] * self.size)

    def tile_at(self, pixel: Point) -> Tile:
        x, y = self.pixel((0, 0))
        return round((pixel[0] - x) / self.size), round((pixel[1] - y) / self.size)

    def square(self, at: Point) -> pygame.Rect:
        x, y = self.pixel(at)
        return pygame.Rect(x - self.size // 2, y - self.size // 2, self.size, self.size)

    def put(self, surface: pygame.Surface, image: pygame.Surface | None, at: Point) -> None:
        if image:
            surface.blit(image, image.get_rect(center=self.pixel(at)))

    def wash(self, surface: pygame.Surface, area: Area, colour: theme.Rgb, pattern: str) -> None:
        tile = _wash(self.size, colour, pattern)
        surface.fblits([(tile, self.square(at)) for at in self.playback.state.grid.tiles(area)])

    def draw_ground(self, paint: Painter, rect: FRect) -> None:
        state, surface = self.playback.state, paint.surface
        self.area, self.size = paint.pixels(rect), paint.length(self._tile_points())
        if self._centre is None or self._place != state.place_id:
            self._centre, self._place = self._wanted_centre(), state.place_id
        self._follow_light()
        self._surroundings.draw_behind(surface, self.area, state, self._across())
        (left, top), (right, bottom) = self.tile_at(self.area.topleft), self.tile_at(self.area.bottomright)
        tiles = pygame.Rect(left - 1, top - 1, right - left + 3, bottom - top + 3).clip(
            0, 0, state.grid.width, state.grid.height
        )
        if not tiles:
            return
        shown = state.remembered[state.place_id] | scenery(state) | self._glass[1]
        (x0, y0), disguised, size = self.square((0, 0)).topleft, self._secret_doors(), self.size
        cells, bit = self.pictures.cells(state.tile_map(state.place_id), size), state.grid.bit
        surface.fblits(
            (cells(disguised.get((x, y), (x, y))), (x0 + x * size, y0 + y * size))
            for x in range(tiles.left, tiles.right)
            for y in range(tiles.top, tiles.bottom)
            if shown & bit((x, y))
        )
        self._draw_things(surface)
        self._lighting.shade(surface, tiles, self.square(tiles.topleft).topleft, size)
        self._draw_lights(surface, tiles)

    def _across(self) -> Point:
        grid = self.playback.state.grid
        x, y = self.pixel((grid.width / 2, grid.height / 2))
        from_middle = self.area.centerx - x, self.area.centery - y
        return Surroundings.across(self.area, from_middle, (grid.width * self.size, grid.height * self.size))

    def _shine(self, surface: pygame.Surface, light: pygame.Surface, at: Point) -> None:
        surface.blit(light, light.get_rect(center=self.pixel(at)), special_flags=pygame.BLEND_RGB_ADD)

    def _draw_lights(self, surface: pygame.Surface, tiles: pygame.Rect) -> None:
        """In a great hall they are seen from any distance."""
        state = self.playback.state
        is_hall, visible = state.place.scale != "close", sight.visible(state)
        for light in state.tile_map(state.place_id).lights:
            if tiles.collidepoint(light.at) and (is_hall or visible & state.grid.bit(light.at)):
                colour = theme.mix(theme.rgb(light.colour), (0, 0, 0), 0.72 if is_hall else 0.84)
                self._shine(surface, glow(round(self.size * 1.3), colour, 2.5 * is_hall), light.at)

    def draw_air(self, surface: pygame.Surface, clock: float) -> None:
        self._surroundings.draw_over(surface, self.area, self.playback.state, self._across(), clock)

    def _secret_doors(self) -> dict[Tile, Tile]:
        """Until it is found, each is painted like the wall beside it."""
        state = self.playback.state
        hidden = [
            tile
            for key in sight.closed_doors(state)
            if not state.prop(key).is_found
            for tile in state.prop(key).tiles
        ]
        return {
            (x, y): beside
            for x, y in hidden
            for beside in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y))
            if _is_wall(state, *beside)
        }

    def _draw_things(self, surface: pygame.Surface) -> None:
        state = self.playback.state
        known = state.remembered[state.place_id]
        for key in sight.known_things(state):
            kind, tiles = state.thing(key).kind, state.prop(key).tiles
            name, side = sprite_name(state, key), math.isqrt(len(tiles))
            (left, top), (right, bottom) = min(tiles), max(tiles)
            if kind in ("fixture", "exit") and right - left == bottom - top == side - 1 > 0:
                self.put(
                    surface,
                    self.pictures.sprite(name, side * self.size),
                    ((left + right) / 2, (top + bottom) / 2),
                )
                continue
            size, agent = (
                round(self.size * _FIGURE_SHARE) if kind == "person" else self.size,
                state.likeness(key),
            )
            image = (
                figure_of(state, agent, size, 90)
                if agent
                else self.pictures.sprite(name, size, 90 * (kind == "person"))
            )
            for tile in tiles:
                if known & state.grid.bit(tile):
                    self.put(surface, image, tile)
        for pile in sight.piles(state):
            sprite = state.adventure.gear[state.inventory(pile).items[0].gear].sprite
            self.put(surface, self.pictures.sprite(sprite, self.size), state.tile(pile))
        for key in sight.seen_creatures(state):
            if key not in sight.standing(state) and (image := self._creature(key)):
                self.put(surface, pygame.transform.grayscale(image), state.tile(key))

    def _creature(self, key: str) -> pygame.Surface | None:
        state = self.playback.state
        size, facing = round(self.size * _FIGURE_SHARE), state.position(key).facing
        if agent := state.likeness(key):
            return figure_of(state, agent, size, facing)
        return self.pictures.sprite(state.creature(key).sprite, size, facing)

    def thumbnail(self) -> bytes:
        paint = Painter(pygame.Surface(_THUMBNAIL), 1)
        view = MapView(self.playback, self.pictures, self._gallery)
        view.zoom(-2)
        view.draw_ground(paint, paint.bounds)
        view.draw_figures(paint.surface)
        return png_of(paint.surface)

    def _draw_the_others(self, surface: pygame.Surface) -> None:
        """Groups that wait here, a drone's crew, and the bodies of those who are in the Psychosphere."""
        state, size = self.playback.state, round(self.size * _FIGURE_SHARE)
        waiting = [
            (key, state.position(key), False)
            for group in state.groups
            if group.place == state.place_id
            for key in group.agents
        ]
        for split in (state.split, *(group.split for group in state.groups)):
            if split and split.place == state.place_id:
                waiting += [
                    (key, at, not (split.drone or key in split.waiting))
                    for key, at in split.positions.items()
                ]
        for key, at, is_body in waiting:
            colour = palette.SANITY if is_body else palette.FAINT
            pygame.draw.aacircle(surface, colour, self.pixel(at.tile), self.size * 0.46, 2)
            image = figure_of(state, key, size, at.facing)
            self.put(surface, pygame.transform.grayscale(image) if is_body else image, at.tile)

    def draw_figures(self, surface: pygame.Surface) -> None:
        state, radius, weight = self.playback.state, self.size * 0.46, 2 + self.size // 70
        self._draw_the_others(surface)
        for key in sight.seen_standing(state):
            x, y = self.pixel(self.playback.spot(key))
            if key in sight.hostile(state):
                corners = [
                    (x - radius * 1.4, y),
                    (x, y - radius * 1.4),
                    (x + radius * 1.4, y),
                    (x, y + radius * 1.4),
                ]
                pygame.draw.polygon(surface, theme.SPACE, corners, weight + 4)
                pygame.draw.polygon(surface, palette.BAD, corners, weight + 1)
            self.put(surface, self._creature(key), self.playback.spot(key))
        if state.place.scale != "close":  # or the party would be lost in it
            self._shine(surface, glow(self.size * 4, (70, 58, 38)), self.playback.spot(state.to_act))
        if state.flying:
            at = self.playback.spot(state.leader)
            self._shine(surface, glow(self.size * 2, (40, 80, 56)), at)
            facing = state.position(state.leader).facing
            self.put(surface, self.pictures.sprite(state.flying.sprite, round(self.size * 1.2), facing), at)
            return
        for key in reversed(state.party):
            colour = palette.BRASS if key == state.to_act else palette.SPEECH
            pygame.draw.aacircle(
                surface, theme.SPACE, self.pixel(self.playback.spot(key)), radius + 1, weight + 2
            )
            pygame.draw.aacircle(surface, colour, self.pixel(self.playback.spot(key)), radius, weight)
            image = figure_of(state, key, round(self.size * _FIGURE_SHARE), state.position(key).facing)
            if state.place.layer:
                image = image.copy()
                image.fill((70, 90, 120), special_flags=pygame.BLEND_RGB_ADD)
                self._shine(surface, glow(self.size * 2, (70, 90, 120)), self.playback.spot(key))
            if flag_keys.VEIL in state.marks:
                image = image.copy()
                image.set_alpha(90)
            self.put(surface, image, self.playback.spot(key))
