"""What is remembered of one place."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.adventure.ai.view import Feature, Figure, Land, View
from game.adventure.content.tile_map import Tile
from game.adventure.model.grid import Area, steps_between

_FRESH_FOR = 6
"""Commands for which a moving creature is taken to be where it was last seen."""
_CLOSING_STEPS = 4
_NEAR = 8


class Stamp(NamedTuple):
    """How much had happened at some moment."""

    news: int
    """Clues, gear, goals and the like: what is likely to open a way."""
    deeds: int
    """Anything done or seen for the first time, which might."""


@dataclass
class Site:
    """Something to use or tread on, and what came of it last time."""

    feature: Feature
    visited: Stamp | None = None
    visits: int = 0
    """Since the last news."""
    opens: str | None = None
    gave: frozenset[str] = frozenset()
    """Needs, or `health` or `sanity`."""
    hurt: bool = False
    moves: bool = False


@dataclass
class Exit:
    """A way to somewhere else that has worked."""

    site: str
    choices: dict[str, str]
    """By scene."""
    place: str
    tile: Tile
    hours: float


@dataclass
class Trace:
    figure: Figure
    seen_at: int
    roams: bool = False
    closing: int = 0
    """How many of its latest moves were toward the party."""

    @property
    def is_stalking(self) -> bool:
        return self.closing >= _CLOSING_STEPS


@dataclass
class MapMemory:
    land: Land
    entrances: Area
    way_back: Exit | None
    """Where an exit beside the entrance is presumed to lead. None where the adventure began."""
    sites: dict[str, Site] = field(default_factory=dict)
    present: list[Site] = field(default_factory=list)
    exits: dict[tuple[str, str, Tile], Exit] = field(default_factory=dict)
    traces: dict[str, Trace] = field(default_factory=dict)
    has_enemies: bool = False
    enemy_near_at: int | None = None
    looked: Area = 0
    """Near enough to have been seen, were there any ground there."""
    trodden: Area = 0
    searched: Area = 0
    shunned: Area = 0
    """Goals that have been given up for now."""
    unyielding: Area = 0
    """Tiles at which a power could not be aimed."""
    confronted: set[str] = field(default_factory=set)

    def update(self, view: View, now: int) -> bool:
        """Returns whether the things here have changed."""
        land, is_changed = view.land, view.land.features != self.land.features or not self.trodden
        self.land = land
        self.trodden |= view.spot
        self.looked |= land.grid.around(view.spot)
        if is_changed:
            self._list_sites()
        self._follow_creatures(view, now)
        return is_changed

    def _list_sites(self) -> None:
        for feature in self.land.features:
            self.sites.setdefault(feature.key, Site(feature)).feature = feature
        spots = [site for site in self.sites.values() if site.feature.key.startswith("spot ")]
        self.present = [self.sites[feature.key] for feature in self.land.features] + spots

    def area_at(self, tile: Tile) -> Site | None:
        bit = self.land.grid.bit(tile)
        return next(
            (each for each in self.present if each.feature.kind == "area" and each.feature.area & bit), None
        )

    def is_by_an_entrance(self, site: Site) -> bool:
        grid = self.land.grid
        return bool(grid.around(grid.around(self.entrances)) & site.feature.area)

    def known_exits(self) -> list[Exit]:
        presumed = [
            replace(self.way_back, site=site.feature.key)
            for site in self.present
            if self.way_back
            and site.feature.kind == "exit"
            and not site.visited
            and self.is_by_an_entrance(site)
        ]
        return [*self.exits.values(), *presumed]

    def mark_spot(self, tile: Tile) -> Site:
        """Treading there made something happen."""
        key = f"spot {tile}"
        self.sites[key] = Site(Feature(key, "", "area", self.land.grid.bit(tile), can_be_used=False))
        self._list_sites()
        return self.sites[key]

    def _follow_creatures(self, view: View, now: int) -> None:
        for figure in view.figures:
            trace = self.traces.setdefault(figure.key, Trace(figure, now))
            if figure.tile != trace.figure.tile:
                is_nearer = steps_between(figure.tile, view.here) < steps_between(
                    trace.figure.tile, view.here
                )
                trace.roams, trace.closing = True, trace.closing + 1 if is_nearer else 0
            trace.figure, trace.seen_at = figure, now
            self.has_enemies |= figure.is_hostile
        for key, trace in list(self.traces.items()):
            if trace.figure.is_hostile and steps_between(trace.figure.tile, view.here) <= _NEAR:
                self.enemy_near_at = now
            if trace.seen_at < now and view.land.grid.bit(trace.figure.tile) & view.land.visible:
                del self.traces[key]

    def enemies(self, now: int) -> list[Trace]:
        """Those whose whereabouts are fairly sure."""
        return [
            trace
            for trace in self.traces.values()
            if trace.figure.is_hostile and (not trace.roams or now - trace.seen_at <= _FRESH_FOR)
        ]

    def watched(self, now: int) -> Area:
        grid, area = self.land.grid, 0
        for trace in self.enemies(now):
            area |= trace.figure.watched
            if trace.roams or trace.figure.mood != "calm":
                area |= grid.around(grid.bit(trace.figure.tile))
        return area

    @property
    def hazards(self) -> Area:
        area = 0
        for site in self.present:
            if site.feature.kind == "trap" or (site.feature.kind == "area" and (site.hurt or site.moves)):
                area |= site.feature.area
        return area

    @property
    def footing(self) -> Area:
        """Ground that can be walked over without ending up somewhere else."""
        ground = self.land.ground
        for site in self.present:
            if site.feature.kind == "area" and site.moves:
                ground &= ~site.feature.area
        return ground

    @property
    def frontier(self) -> Area:
        land = self.land
        unknown = land.grid.land & ~land.remembered & ~self.looked
        return land.grid.spread(unknown, land.ground) & land.ground
