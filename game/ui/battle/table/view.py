"""Drawing the whole table, layer by layer."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

import pygame

from game.battle.content.table import Terrain, Zone
from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.battle.preview.beacons import Tally, tallies
from game.battle.preview.readiness import is_alternating
from game.battle.rules.movement import exits_for
from game.battle.rules.scoring import holder_of
from game.battle.scripting.lessons import set_step
from game.core.plane import Point, ahead
from game.ui.art.sprite_cache import SpriteCache
from game.ui.art.starfield import Starfield
from game.ui.battle.table import recap
from game.ui.battle.table.activation_marks import draw_halos
from game.ui.battle.table.auras import draw_auras
from game.ui.battle.table.beacon_tallies import draw_tally
from game.ui.battle.table.call_outs import Callout
from game.ui.battle.table.camera import Camera
from game.ui.battle.table.event_player import BattleEventPlayer
from game.ui.battle.table.ground import Ground
from game.ui.battle.table.minimap import marked_zones
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import HULL_FORWARD, Miniatures, colour_of, hull_length
from game.ui.battle.table.ship_layer import ShipLayer
from game.ui.battle.table.structures import mark_structures
from game.ui.battle.table.systems import draw_tokens
from game.ui.battle.table.visual_drawing import dimmed, shine
from game.ui.battle.table.visuals import ABOVE_ALL, OVER_SHIPS, UNDER_SHIPS, WORDS
from game.ui.battle.table.wrecks import BreakUp, Wrecks
from game.ui.kit import theme

_LEAST_TARGET_POINTS = 11
_NAMES_FROM = 10
"""Points to the inch."""
_SHAKE_POINTS = 5
_LABELS_LAST = 12
"""Half seconds."""
_LABEL_BEARINGS = (-90, 90, -55, -125, 55, 125)


def outline_terrain(pen: Pen, pieces: Iterable[Terrain], strength: float = 1) -> None:
    near = pen.camera.viewport.inflate(8, 8)
    for piece in pieces:
        left, top, right, bottom = piece.shape.bounds
        (x, y), ppi = pen.camera.to_screen((left, top)), pen.camera.ppi
        if not near.colliderect(x, y, (right - left) * ppi + 1, (bottom - top) * ppi + 1):
            continue
        colour, is_solid = theme.TEXT if piece.effect == "solid" else theme.GOLD, piece.effect == "solid"
        pen.outline(
            piece.shape,
            dimmed(colour, strength),
            1.5 if strength == 1 else 1,
            "solid" if is_solid else "dotted",
        )


def _is_on_keel(ship: Ship, at: Point) -> bool:
    along, aside = (pygame.Vector2(at) - ship.at).rotate(-ship.heading)
    return abs(along - HULL_FORWARD) <= hull_length(ship.radius) / 2 and abs(aside) <= ship.radius * 0.4


class TableView:
    def __init__(
        self, setup: Setup, starfield: Starfield, sprite_cache: SpriteCache, play: Callable[[str], object]
    ) -> None:
        self.setup, self._sprite_cache = setup, sprite_cache
        self.camera = Camera(setup.table)
        self.miniatures = Miniatures(setup, sprite_cache)
        self._ground = Ground(setup.table, starfield, sprite_cache, is_busy=self.miniatures.is_armada)
        self._ships = ShipLayer(self.miniatures, sprite_cache)
        self._wrecks = Wrecks(self.miniatures, sprite_cache)
        self.playback = BattleEventPlayer(setup, self.camera, self._ships, self._wrecks, play)
        self._zones = marked_zones(self.playback.state)
        self._holders: tuple[int | None, ...] = ()
        self._tallies: dict[str, Tally] = {}
        """For the beacons that count dice, which the eye cannot add up."""
        self._labelled: recap.Go | None = None
        self._labels_age, self._are_labels_up = 0, False
        self._counted: tuple[Ship, ...] | None = None
        self._last_found: tuple[tuple[Ship, ...], object, Ship | None] | None = None
        """Each frame asks several times what is under the pointer."""

    @property
    def is_hurried(self) -> bool:
        return self._ground.is_hurried

    def ship_at(self, at: Point) -> Ship | None:
        """The nearest base under a point, or else a hull that overhangs it. Tiny ones get a little slack."""
        state = self.playback.state
        slack = min(1.0, _LEAST_TARGET_POINTS / self.camera.zoom)
        if self._last_found and self._last_found[0] is state.ships and self._last_found[1] == (at, slack):
            return self._last_found[2]
        near = [
            ship
            for ship in map(state.ship, state.board.bases_within(at, 1))
            if math.dist(at, ship.at) <= max(slack, ship.radius) or _is_on_keel(ship, at)
        ]
        found = min(near, key=lambda ship: math.dist(at, ship.at) - ship.radius, default=None)
        self._last_found = state.ships, (at, slack), found
        return found

    def show_fleets_or_table(self) -> None:
        ships = [ship.at for ship in self.playback.state.ships if ship.on_table]
        if ships and self.camera.level == 0:
            self.camera.frame(ships)
        else:
            self.camera.show_table()

    def forget_pictures(self) -> None:
        """All but those on show, for when the battle is over."""
        self.miniatures.forget_sprites()
        self._wrecks.forget_pictures()
        self._sprite_cache.forget_hulls()

    def age_labels(self) -> bool:
        """Call it twice a second. Returns whether those of the others' last go have just been taken down."""
        self._labels_age += self._are_labels_up
        is_over = self._are_labels_up and self._labels_age == _LABELS_LAST
        self._are_labels_up &= not is_over
        return is_over

    def _side_colour(self, side: int | None) -> theme.Rgb:
        return colour_of(self.setup, self.setup.players_of(side)[0]) if side else theme.GOLD

    def draw_ground(self, pen: Pen, *, outlined: bool = False) -> None:
        state = self.playback.state
        if self._counted is not state.ships:
            self._counted, self._holders = state.ships, tuple(holder_of(state, zone) for zone in self._zones)
            across = sorted(tallies(state), key=lambda each: each.zone.shape.centre)
            self._tallies = {each.zone.name: each for each in across if each.hold.count == "dice"}
        deploying = state.progress.to_act if state.progress.stage == "deploy" else None
        self._ground.draw(pen, (deploying, self._holders, outlined), partial(self._mark_table, outlined))
        self._wrecks.draw(pen, state, {each.ship.id for each in self.playback.effects.showing(BreakUp)})
        for zone, side in zip(self._zones, self._holders, strict=True):
            self._light_beacon(pen, zone, side)
        mark_structures(pen, state)
        draw_tokens(pen, state)
        if state.aura_topics:
            draw_auras(
                pen,
                (
                    ship
                    for ship in state.ships
                    if ship.on_table and ship.id not in self.playback.effects.poses
                ),
            )

    def _mark_table(self, outlined: bool, pen: Pen) -> None:
        outline_terrain(pen, self.setup.table.terrain if outlined else (), 0.45)
        progress = self.playback.state.progress
        for deployment in self.setup.table.deployments:
            if progress.stage == "deploy" and deployment.player in self.setup.players:
                colour, is_active = (
                    colour_of(self.setup, deployment.player),
                    deployment.player == progress.to_act,
                )
                pen.tint(deployment.shape.outline, colour, 34 if is_active else 12)
                pen.outline(
                    deployment.shape,
                    dimmed(colour, 1 if is_active else 0.45),
                    1.5,
                    "solid" if is_active else "dashed",
                )
        for zone, side in zip(self._zones, self._holders, strict=True):
            colour = self._side_colour(side)
            if not self.is_hurried:
                pen.tint(zone.shape.outline, colour, 26 if side else 10)
            pen.outline(
                zone.shape,
                dimmed(colour, 0.85 if side else 0.6),
                2 if side else 1,
                "solid" if side else "dashed",
            )
            pen.line(
                [ahead(zone.shape.centre, 90 * corner, 0.4) for corner in range(5)], dimmed(colour, 0.9), 1
            )
        self._mark_exits(pen)

    def _light_beacon(self, pen: Pen, zone: Zone, side: int | None) -> None:
        colour, (_, top, _, bottom), at = self._side_colour(side), zone.shape.bounds, zone.shape.centre
        shine(pen, at, 1.1, colour, 0.7)
        shine(pen, at, 0.25, theme.WHITE)
        is_close = self.playback.close_ups.is_showing
        if self.camera.zoom >= _NAMES_FROM and zone.name not in self._tallies and not is_close:
            text = f"{zone.name} · {self.setup.side_name(side)[:24]}" if side else zone.name
            pen.label_later(
                text,
                [ahead(at, way, (bottom - top) / 2 + pen.inches(11)) for way in _LABEL_BEARINGS],
                theme.mix(colour, theme.TEXT, 0.25),
                if_room=True,
            )

    def _mark_exits(self, pen: Pen) -> None:
        width, height = self.setup.table.width, self.setup.table.height
        ends: dict[str, list[Point]] = {
            "left": [(0, 0), (0, height)],
            "right": [(width, 0), (width, height)],
            "top": [(0, 0), (width, 0)],
            "bottom": [(0, height), (width, height)],
        }
        for side in self.setup.sides:
            for edge in exits_for(self.playback.state, side):
                pen.line(ends[edge], self._side_colour(side), 4, "dashed")

    def draw_ships(self, pen: Pen, selected: Collection[str] = (), moved: Sequence[Ship] = ()) -> None:
        """`moved` are ships as they would stand after the order that is pointed at."""
        playback = self.playback
        state, poses, close_ups = playback.state, playback.effects.poses, playback.close_ups
        if not close_ups.is_showing:
            for tally in self._tallies.values():
                pen.later(partial(draw_tally, pen, state, tally, tally.after(state, moved)))
        self._are_labels_up = False
        if playback.is_behind:
            self._labelled = None
        if not playback.is_behind and not set_step(state) and (news := playback.recap.news(playback.people)):
            recap.draw_lines(pen, state, news, is_faint=bool(selected))
            is_announcing = bool(playback.effects.showing(Callout))
            if news[-1] is not self._labelled:
                self._labelled, self._labels_age = news[-1], 0
            self._are_labels_up = not (selected or is_announcing) and self._labels_age < _LABELS_LAST
            if self._are_labels_up:
                recap.label_fates(pen, state, news, is_swarm=self.miniatures.is_swarm(self.camera.zoom))
        if is_alternating(state):
            draw_halos(pen, state, poses, selected)
        if close_ups.is_showing:
            self._ships.draw(pen, state, poses, selected)
            close_ups.dim_table(pen)
            self._ships.draw_bases_again(pen, close_ups.concerned)
            playback.effects.draw(pen, UNDER_SHIPS)
            self._ships.draw_hulls_again(pen, state, poses, close_ups.concerned)
        else:
            playback.effects.draw(pen, UNDER_SHIPS)
            self._ships.draw(pen, state, poses, selected)

    def draw_effects(self, pen: Pen) -> None:
        effects, close_ups = self.playback.effects, self.playback.close_ups
        pen.place_labels()
        effects.draw(pen, OVER_SHIPS)
        if shake := self.playback.shake:
            reach = pen.paint.scale * _SHAKE_POINTS * shake
            pen.surface.scroll(round(reach * math.sin(shake * 47)), round(reach * math.cos(shake * 61)))
        if close_ups.is_showing:
            close_ups.draw(pen)
            pen.call_outs += map(pen.paint.pixels, close_ups.bars(pen))
        effects.draw(pen, WORDS)
        effects.draw(pen, ABOVE_ALL)
        pen.taken += pen.call_outs
