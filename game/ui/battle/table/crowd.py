"""Too many ships to handle one by one: those that look alike share their sprites, and numpy places them."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.battle.model.state import BattleState
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.table.badges import Mark, mark_image
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import Figure, Look, Miniatures, hull_length, stepped
from game.ui.battle.table.rim import Placed
from game.ui.battle.table.shown_ship import ShownShip
from game.ui.battle.table.visuals import Pose

_FRAMES_TO_SETTLE = 10
"""A zoom that has stood for this long is worth a frame's whole allowance of painting."""
_SCREENS_KEPT = 5
_CLOSER_SHARE = 0.7
"""Of the closest zoom that still shows a swarm. Sprites are painted ahead for it, to stretch to others."""
_MOST_STRETCH = 1.5
_MOST_KINDS = 8000
_MARGIN = 12
"""Pixels that a wake, a shadow or a star may reach beyond a hull."""
_SWARM_STAR = 10
_HEAD_START = 12
"""In its own radii. It is enough that a hull is drawn before every smaller one that it could touch."""
_MARKS_SHARE, _HURRIED_MARKS_SHARE = 1.25, 0.2
"""Of a frame's allowance, so that marks get on while hulls are still being painted."""


class _Sprites(NamedTuple):
    """Their alpha is premultiplied, which copies twice as fast."""

    base: pygame.Surface | None
    hull: pygame.Surface
    painted_at: float
    """Pixels to the inch. They may have been stretched since."""
    is_final: bool = False

    def stretched(self, ppi: float) -> "_Sprites":
        factor = ppi / self.painted_at
        base = self.base and _stretched(self.base, factor)
        return _Sprites(base, _stretched(self.hull, factor), self.painted_at)


def _stretched(sprite: pygame.Surface, factor: float) -> pygame.Surface:
    """Its sides stay even, so that the ship's centre stays in its middle."""
    width, height = sprite.size
    size = 2 * round(width * factor / 2) or 2, 2 * round(height * factor / 2) or 2
    return pygame.transform.smoothscale(sprite, size)


@dataclass(slots=True, eq=False)
class _Kind:
    """All the ships that have the same figure, heading and look."""

    figure: Figure
    heading: int
    look: Look
    painted: dict[bool, _Sprites]
    """The latest, by whether they are a swarm's. At first they are those of what its ship was before."""
    plain: tuple[pygame.Surface | None, pygame.Surface, float] | None = None
    """The latest base and hull with ordinary alpha, and their pixels to the inch."""
    closer: _Sprites | None = None
    """A larger swarm hull, painted ahead."""
    sprites: _Sprites = field(init=False)
    zoom: object = None
    """What `sprites` are the right size for."""

    def best_to_stretch(self, ppi: float, *, is_swarm: bool) -> _Sprites | None:
        latest, closer = self.painted.get(is_swarm) or self.painted.get(not is_swarm), self.closer
        if (
            latest
            and closer
            and not latest.base
            and latest.painted_at < min(closer.painted_at, ppi / _MOST_STRETCH)
        ):
            return closer
        return latest


class Crowd:
    """At a new zoom every ship is at once the right size, stretched, and is then painted as time allows."""

    def __init__(self, miniatures: Miniatures, sprite_cache: SpriteCache) -> None:
        self._miniatures, self._sprite_cache = miniatures, sprite_cache
        self._all_kinds: dict[tuple[Figure, int, Look], _Kind] = {}
        self._kept: PixelLru[_Sprites] = PixelLru(
            0, lambda each: area_of(each.hull) + (area_of(each.base) if each.base else 0)
        )
        self._ships: Sequence[ShownShip] = ()
        self._places: dict[str, int] = {}
        self._kinds: list[_Kind] = []
        self._at: NDArray[np.float64] = np.zeros((0, 2))
        self._radii: NDArray[np.float64] = np.zeros(0)
        self._named: list[int] = []
        self._zoom: tuple[float, float] | None = None
        self._frames_to_wait = 0
        self._laid_for: object = None
        self._indices: list[int] = []
        self._centres: tuple[list[int], list[int]] = [], []
        self._shown_kinds: list[_Kind] = []
        self._hulls: tuple[list[pygame.Surface], list[pygame.Rect]] | None = None
        """As they were last drawn."""
        self._distinct: list[_Kind] = []
        self._unfinished: list[_Kind] = []

    def muster(self, state: BattleState, ships: Iterable[ShownShip]) -> None:
        # From the top down, since copying is faster in the order of the screen's memory.
        ships = sorted(ships, key=lambda each: each.ship.at[1] - _HEAD_START * each.ship.radius)
        if len(self._all_kinds) > _MOST_KINDS:
            self._all_kinds.clear()
        kinds = []
        for each in ships:
            place = self._places.get(each.ship.id)
            before = None if place is None else self._kinds[place]
            is_same = place is not None and self._ships[place] is each
            kinds.append(before if before and is_same else self._kind(each, each.ship.heading, before))
        self._ships, self._kinds, self._laid_for = ships, kinds, None
        self._places = {each.ship.id: place for place, each in enumerate(ships)}
        self._at = np.array([each.ship.at for each in ships], float).reshape(-1, 2)
        self._radii = np.array([each.ship.radius for each in ships])
        named = state.setup.named_ships
        self._named = [place for place, each in enumerate(ships) if each.ship.name in named]

    def _kind(self, ship: ShownShip, heading: float, before: _Kind | None, *, finely: bool = False) -> _Kind:
        key = ship.figure, stepped(heading, finely=finely), ship.look
        if not (kind := self._all_kinds.get(key)):
            kind = self._all_kinds[key] = _Kind(*key, dict(before.painted) if before else {})
        return kind

    def count_within(self, area: pygame.Rect, ppi: float) -> int:
        """`area` is in pixels from the table's corner."""
        return int(_are_within(self._at * ppi, area, 0).sum())

    def lend_sprites(self, ships: Iterable[ShownShip]) -> None:
        """To ships that are leaving the crowd, to stand in until they have their own."""
        for each in ships:
            if not each.hull and (plain := self._kinds[self._places[each.ship.id]].plain):
                each.base, each.hull, each.ppi = plain

    @property
    def shown(self) -> list[ShownShip]:
        return [self._ships[index] for index in self._indices]

    def draw_ships(self, pen: Pen, poses: Mapping[str, Pose]) -> None:
        camera = pen.camera
        zoom = camera.ppi, camera.scale
        is_new = self._zoom not in (None, zoom)
        self._zoom = zoom
        self._frames_to_wait = _FRAMES_TO_SETTLE if is_new else max(0, self._frames_to_wait - 1)
        view = zoom, camera.origin, tuple(camera.viewport)
        is_panned = self._laid_for not in (None, view)
        if poses or view != self._laid_for:
            self._lay_out(pen, poses)
            self._laid_for = None if poses else view
        is_swarm = self._miniatures.is_swarm(camera.zoom)
        # One ship with its base can take longer to paint than a hurried frame has.
        if self._unfinished and not is_new and (is_swarm or not self._frames_to_wait):
            with self._sprite_cache.hurrying(bool(self._frames_to_wait)):
                self._paint_some(pen)
        if is_swarm and not (poses or is_panned or self._unfinished or self._frames_to_wait):
            self._paint_ahead(pen)
        self._sprite_cache.stand_ins += bool(self._unfinished)
        if not is_swarm:
            centres = zip(*self._centres, strict=True)
            bases = zip((kind.sprites.base for kind in self._shown_kinds), centres, strict=True)
            placed = [(base, base.get_rect(center=at)) for base, at in bases if base]
            pen.surface.fblits(placed, pygame.BLEND_PREMULTIPLIED)
        self._draw_hulls(pen)

    def _draw_hulls(self, pen: Pen) -> None:
        hulls = [kind.sprites.hull for kind in self._shown_kinds]
        if self._hulls is None or hulls != self._hulls[0]:
            centres = zip(*self._centres, strict=True)
            self._hulls = hulls, [hull.get_rect(center=at) for hull, at in zip(hulls, centres, strict=True)]
        pen.surface.fblits(zip(*self._hulls, strict=True), pygame.BLEND_PREMULTIPLIED)
        pen.taken += self._hulls[1]

    def _lay_out(self, pen: Pen, poses: Mapping[str, Pose]) -> None:
        camera, at, kinds = pen.camera, self._at.copy(), self._kinds.copy()
        headings, is_posed = {}, np.zeros(len(kinds), bool)
        for key, pose in poses.items():
            if (place := self._places.get(key)) is not None:
                at[place], headings[place], is_posed[place] = pose.at, pose.heading, True
        centres = np.rint(at * camera.ppi).astype(int) + camera.origin
        reach = (hull_length(1) * self._radii + 1) * camera.ppi * 0.6 + _MARGIN
        is_shown = _are_within(centres, camera.viewport, reach)
        is_large = self._miniatures.turns_finely(2 * self._radii * camera.ppi)
        for place in np.flatnonzero(is_shown & (is_posed | is_large)).tolist():
            ship = self._ships[place]
            heading = headings.get(place, ship.ship.heading)
            kinds[place] = self._kind(ship, heading, kinds[place], finely=bool(is_large[place]))
        indices = np.concatenate([np.flatnonzero(is_shown & ~is_posed), np.flatnonzero(is_shown & is_posed)])
        self._indices, self._centres = indices.tolist(), tuple(centres[indices].T.tolist())
        self._shown_kinds = [kinds[index] for index in self._indices]
        self._distinct, self._hulls = list(dict.fromkeys(self._shown_kinds)), None
        self._fit(pen)

    def _fit(self, pen: Pen) -> None:
        """Gives each kind in view its sprites at this zoom."""
        camera, zoom, kept = pen.camera, self._zoom, self._kept
        ppi, is_swarm = camera.ppi, self._miniatures.is_swarm(camera.zoom)
        is_gliding, kept.most_pixels = (
            ppi != camera.goal_ppi,
            _SCREENS_KEPT * self._sprite_cache.screen_pixels,
        )
        self._unfinished = []
        for kind in self._distinct:
            if kind.zoom != zoom:
                if found := kept.get((kind, zoom)):
                    kind.sprites, kind.zoom = found, zoom
                    if found.is_final:
                        kind.painted[is_swarm] = found
                elif source := kind.best_to_stretch(ppi, is_swarm=is_swarm):
                    kind.sprites, kind.zoom = source.stretched(ppi), zoom
                    if not is_gliding:
                        kept.keep((kind, zoom), kind.sprites)
                else:
                    self._paint(pen, kind)
            if not kind.sprites.is_final:
                self._unfinished.append(kind)

    def _paint_some(self, pen: Pen) -> None:
        """The most stretched come first, a figure at a time, since its headings share most of the work."""
        ppi, is_swarm = pen.camera.ppi, self._miniatures.is_swarm(pen.camera.zoom)
        if not self._sprite_cache.has_time():
            return
        by_figure: dict[tuple[float, Figure], list[_Kind]] = {}
        for kind in self._unfinished:
            base, _, painted_at, _ = kind.sprites
            stretch = ppi / painted_at if (base is None) == is_swarm else math.inf
            if stretch > 1.1 or not self._frames_to_wait:
                by_figure.setdefault((stretch, kind.figure), []).append(kind)
        for kind in (kind for key in sorted(by_figure, key=lambda key: -key[0]) for kind in by_figure[key]):
            if not self._sprite_cache.has_time():
                break
            self._paint(pen, kind)
        self._unfinished = [kind for kind in self._unfinished if not kind.sprites.is_final]

    def _paint_ahead(self, pen: Pen) -> None:
        """While an armada stands far off, so that its ships are not blurred in a first quick zoom."""
        sprite_cache = self._sprite_cache
        ppi = self._miniatures.armada_swarm_below * _CLOSER_SHARE * pen.camera.scale
        if ppi <= pen.camera.ppi * _MOST_STRETCH:
            return
        for kind in [kind for kind in self._distinct if not (kind.closer and kind.closer.is_final)]:
            if not sprite_cache.has_time():
                return
            stand_ins = sprite_cache.stand_ins
            with sprite_cache.working():
                hull = self._miniatures.swarm_hull(kind.figure, kind.heading, ppi, kind.look).premul_alpha()
            kind.closer = _Sprites(None, hull, ppi, sprite_cache.stand_ins == stand_ins)

    def _paint(self, pen: Pen, kind: _Kind) -> None:
        camera, stand_ins = pen.camera, self._sprite_cache.stand_ins
        with self._sprite_cache.working():
            base, hull = self._miniatures.layers(
                kind.figure, kind.heading, camera.ppi, camera.zoom, kind.look
            )
            is_final = self._sprite_cache.stand_ins == stand_ins
            sprites = _Sprites(base and base.premul_alpha(), hull.premul_alpha(), camera.ppi, is_final)
        kind.sprites = kind.painted[base is None] = self._kept.keep((kind, self._zoom), sprites)
        kind.zoom, kind.plain = self._zoom, (base, hull, camera.ppi)

    def draw_marks(self, pen: Pen, state: BattleState, poses: Mapping[str, Pose]) -> None:
        """They keep inside their bases, which saves looking for neighbours. A swarm shows only its heroes."""
        if self._miniatures.is_swarm(pen.camera.zoom):
            star = mark_image(Mark.named("star"), pen.paint.length(_SWARM_STAR))
            for ship in (self._ships[place].ship for place in self._named):
                x, y = poses[ship.id].at if ship.id in poses else ship.at
                pen.stamp(star, (x, y - ship.radius - star.height / 3 / pen.camera.ppi))
            return
        marks: list[Placed] = []
        ppi, sprite_cache, has_time = pen.camera.ppi, self._sprite_cache, True
        share = _HURRIED_MARKS_SHARE if self._frames_to_wait else _MARKS_SHARE
        for each, kind, x, y in zip(self.shown, self._shown_kinds, *self._centres, strict=True):
            if not kind.sprites.base:
                continue
            wanted = self._zoom, (heading := poses.get(each.ship.id, each.ship).heading)
            if each.made_for != wanted and has_time:
                with sprite_cache.working():
                    if has_time := sprite_cache.has_time(share):
                        each.heading, each.made_for = heading, wanted
                        each.place_marks(pen, state, None)
            placed = each.marks if each.marks_ppi in (0, ppi) else _spread(each.marks, ppi / each.marks_ppi)
            marks += [(image, (x + across, y + down)) for image, (across, down) in placed]
        pen.surface.fblits(marks)


def _are_within(
    points: NDArray[np.float64] | NDArray[np.int_], area: pygame.Rect, reach: NDArray[np.float64] | float
) -> NDArray[np.bool_]:
    x, y = points.T
    within: NDArray[np.bool_] = (abs(x - area.centerx) <= area.w / 2 + reach) & (
        abs(y - area.centery) <= area.h / 2 + reach
    )
    return within


def _spread(marks: Sequence[Placed], factor: float) -> list[Placed]:
    """Those of another zoom, moved to this one's rim."""
    grown = (factor - 1) / 2
    return [
        (image, (round(x * factor + image.width * grown), round(y * factor + image.height * grown)))
        for image, (x, y) in marks
    ]
