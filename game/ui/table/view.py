"""Drawing the whole table, layer by layer."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache

from game.battle.rules.movement import exits_for
from game.battle.rules.scoring import holder_of, holds
from game.battle.setup import Setup
from game.battle.ship import Ship
from game.battle.state import BattleState
from game.content.table import Zone
from game.core.plane import Point, ahead, bearing
from game.ui.art.blasts import debris
from game.ui.art.starfield import Starfield
from game.ui.art.studio import Studio
from game.ui.kit import theme
from game.ui.table.camera import Camera
from game.ui.table.effects import Pose
from game.ui.table.ground import Ground
from game.ui.table.looks import dimmed, shine
from game.ui.table.pen import Pen
from game.ui.table.pieces import Miniatures, badge, colour_of
from game.ui.table.stage import Stage

_debris = lru_cache(maxsize=64)(debris)

# Zooms, in points to the inch, at which more is written beside each ship.
_BADGES_FROM, _NUMBERS_FROM, _NAMES_FROM = 12, 30, 48
_LEAST_TARGET_POINTS = 11
_SHAKE_POINTS = 5


def still_to_do(state: BattleState, ship: Ship) -> tuple[str, ...]:
    """Icon names."""
    if state.progress.stage != "turn" or ship.player != state.progress.to_act:
        return ()
    return tuple(name for name, deed in (("move", "moved"), ("fire", "attacked")) if deed not in ship.deeds)


def scoring_zones(state: BattleState) -> list[Zone]:
    return [zone for hold in holds(state) for zone in state.setup.zones_for(hold)]


class TableView:
    def __init__(
        self, setup: Setup, starfield: Starfield, studio: Studio, play: Callable[[str], object]
    ) -> None:
        self.setup = setup
        self.camera = Camera(setup.table)
        self.stage = Stage(setup, self.camera, play)
        self.miniatures = Miniatures(setup, studio)
        self._ground = Ground(setup.table, starfield, studio)

    def ship_at(self, at: Point) -> Ship | None:
        """The nearest base under a point. Tiny ones are given a little slack."""
        state, slack = self.stage.state, _LEAST_TARGET_POINTS / self.camera.zoom
        near = [
            ship
            for ship in map(state.ship, state.board.bases_within(at, slack))
            if math.dist(at, ship.at) <= max(slack, ship.radius)
        ]
        return min(near, key=lambda ship: math.dist(at, ship.at) - ship.radius, default=None)

    def show_fleets_or_table(self) -> None:
        ships = [ship.at for ship in self.stage.state.ships if ship.on_table]
        if ships and self.camera.level == 0:
            self.camera.frame(ships)
        else:
            self.camera.show_table()

    def draw_ground(self, pen: Pen) -> None:
        state = self.stage.state
        self._ground.draw(pen)
        if state.progress.stage == "deploy":
            self._draw_deployments(pen)
        for zone in scoring_zones(state):
            self._draw_zone(pen, zone)
        self._draw_exits(pen)
        for number, ship in enumerate(state.ships):
            if ship.where == "destroyed" and self.camera.sees(ship.at):
                pen.stamp(_debris(max(4, round(ship.radius * 3 * self.camera.ppi)), number % 4), ship.at)

    def _draw_deployments(self, pen: Pen) -> None:
        for deployment in self.setup.table.deployments:
            if deployment.player in self.setup.players:
                colour, active = (
                    colour_of(self.setup, deployment.player),
                    deployment.player == self.stage.state.progress.to_act,
                )
                pen.tint(deployment.shape.outline, colour, 34 if active else 12)
                pen.outline(
                    deployment.shape,
                    dimmed(colour, 1 if active else 0.45),
                    1.5,
                    "solid" if active else "dashed",
                )

    def _draw_zone(self, pen: Pen, zone: Zone) -> None:
        side, at = holder_of(self.stage.state, zone), zone.shape.centre
        colour = colour_of(self.setup, self.setup.players_of(side)[0]) if side else theme.GOLD
        pen.tint(zone.shape.outline, colour, 26 if side else 10)
        pen.outline(
            zone.shape,
            dimmed(colour, 0.85 if side else 0.55),
            2 if side else 1,
            "solid" if side else "dashed",
        )
        shine(pen, at, 1.1, colour, 0.7)
        pen.line([ahead(at, 90 * corner, 0.4) for corner in range(5)], dimmed(colour, 0.9), 1)
        shine(pen, at, 0.25, theme.WHITE)
        if self.camera.zoom >= _BADGES_FROM:
            text = f"{zone.name} · {self.setup.side_name(side)[:24]}" if side else zone.name
            pen.label(text, (at[0], zone.shape.bounds[1]), dimmed(colour, 0.85))

    def _draw_exits(self, pen: Pen) -> None:
        width, height = self.setup.table.width, self.setup.table.height
        ends: dict[str, list[Point]] = {
            "left": [(0, 0), (0, height)],
            "right": [(width, 0), (width, height)],
            "top": [(0, 0), (width, 0)],
            "bottom": [(0, height), (width, height)],
        }
        for side in self.setup.sides:
            for edge in exits_for(self.stage.state, side):
                pen.line(ends[edge], colour_of(self.setup, self.setup.players_of(side)[0]), 4, "dashed")

    def pose(self, ship: Ship) -> Pose:
        return self.stage.effects.poses.get(ship.id) or Pose(ship.at, ship.heading)

    def draw_ships(self, pen: Pen) -> None:
        state, camera = self.stage.state, self.camera
        view = camera.viewport.inflate(8 * camera.ppi, 8 * camera.ppi)
        posed = [(ship, self.pose(ship)) for ship in state.ships if ship.on_table]
        shown = [(ship, pose) for ship, pose in posed if view.collidepoint(camera.to_screen(pose.at))]
        for ship, pose in shown:
            pen.stamp(self.miniatures.of(ship, pose.heading, camera.ppi), pose.at)
        self._draw_tethers(pen, (ship for ship, _ in shown if ship.host))
        for ship, pose in shown:
            if camera.zoom >= _BADGES_FROM or ship.is_damaged:
                self._draw_badge(pen, ship, pose.at)

    def _draw_tethers(self, pen: Pen, boarders: Iterable[Ship]) -> None:
        for ship in boarders:
            host = self.stage.state.ship(ship.host or ship.id)
            start, end = self.pose(ship).at, self.pose(host).at
            across = bearing(start, end) + 90
            for side in (-1, 1):
                ends = [
                    ahead(start, across, side * ship.radius * 0.45),
                    ahead(end, across, side * host.radius * 0.55),
                ]
                pen.line(ends, theme.BOARD, 1.5)
                shine(pen, ends[1], 0.22, theme.BOARD)

    def _draw_badge(self, pen: Pen, ship: Ship, at: Point) -> None:
        zoom, state = self.camera.zoom, self.stage.state
        size = 15 if zoom >= _NUMBERS_FROM else 8
        ready = still_to_do(state, ship) if zoom >= _BADGES_FROM else ()
        image = badge(
            ship.spec,
            ship.dice,
            ship.hardpoints,
            colour_of(self.setup, ship.player),
            pen.paint.length(size),
            ready,
        )
        pen.stamp(image, (at[0], at[1] + ship.radius + pen.inches(size / 2 + 3)))
        if zoom >= _NAMES_FROM:
            aboard = len(state.cargo_of(ship))
            pen.label(
                ship.name[:24] + (f" · {aboard} aboard" if aboard else ""),
                (at[0], at[1] - ship.radius),
                theme.MUTED,
                rise=13,
            )

    def draw_effects(self, pen: Pen) -> None:
        self.stage.effects.draw(pen)
        if shake := self.stage.shake:
            reach = pen.paint.scale * _SHAKE_POINTS * shake
            pen.surface.scroll(round(reach * math.sin(shake * 47)), round(reach * math.cos(shake * 61)))
