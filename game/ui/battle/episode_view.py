"""The battle, as it is seen from inside an episode: the attached ship, and how its fleet stands."""

import math

import pygame
from pygame import FRect

from game.battle.game import Battle
from game.battle.model.ship import Ship
from game.battle.rules.scoring import lead_of
from game.battle.rules.structures import NEAR_INCHES
from game.core.plane import between
from game.core.wording import counted
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.view import TableView
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter
from game.ui.shell.app import App

_CAPTION = 40
_SMALL = 400
"""Points. A wider view shows the whole table."""
_SECONDS_BETWEEN_SHOTS, _SHOT_SECONDS = 3.1, 0.5


class EpisodeView:
    """The battle waits, so the guns that flicker here are only to say who is near whom. They do no harm."""

    def __init__(self, app: App, battle: Battle) -> None:
        self._app, self._state = app, battle.state
        self._view = TableView(battle.setup, app.starfield, app.sprite_cache, lambda _: None)
        self._view.playback.reset(list(battle.log))
        visit = battle.state.progress.visit
        self._ship = battle.state.ship(visit.ship) if visit else None
        self._ships = [ship for ship in battle.state.ships if ship.on_table]
        self._duels = [(ship, foe) for ship in self._near() if (foe := self._foe_of(ship))][:12]
        self._picture: pygame.Surface | None = None

    def _near(self) -> list[Ship]:
        ship = self._ship
        return [each for each in self._ships if not ship or math.dist(each.at, ship.at) <= NEAR_INCHES]

    def _foe_of(self, ship: Ship) -> Ship | None:
        foes = [each for each in self._near() if each.side != ship.side]
        return min(foes, key=lambda each: math.dist(each.at, ship.at), default=None)

    def _table(self, size: tuple[int, int], scale: float) -> pygame.Surface:
        if self._picture and self._picture.size == size:
            return self._picture
        surface, camera, cache = pygame.Surface(size), self._view.camera, self._app.sprite_cache
        camera.look_through(surface.get_rect(), scale)
        if self._ship and size[0] / scale < _SMALL:
            camera.ppi, camera.centre = size[0] / 13, self._ship.at
        else:
            camera.show_table()
        pen, stand_ins = Pen(Painter(surface, scale), camera), cache.stand_ins
        self._view.draw_ground(pen)
        self._view.draw_ships(pen)
        self._picture = surface if cache.stand_ins == stand_ins else None
        return surface

    def _draw_guns(self, pen: Pen, clock: float) -> None:
        for index, (ship, foe) in enumerate(self._duels):
            share = (clock + index * 1.17 + 1) % (_SECONDS_BETWEEN_SHOTS + index * 0.3) / _SHOT_SECONDS
            if clock and share < 1:
                path = [between(ship.at, foe.at, each) for each in (share**2, share**0.6)]
                pen.line(path, theme.mix(colour_of(self._state.setup, ship.player), theme.WHITE, 0.4), 2)
        if ours := self._ship:
            pen.brackets(
                ours.at, ours.radius, theme.mix(theme.GOLD, theme.WHITE, math.sin(clock * 2) // 0.5 / 4)
            )

    def _standing(self) -> tuple[str, str]:
        state, ship = self._state, self._ship
        if not ship:
            return "The battle waits", f"Round {state.progress.round}"
        friends, lead = sum(each.side == ship.side for each in self._ships), lead_of(state, ship.side)
        score = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
        fleets = f"{counted(friends, 'ship')} to {len(self._ships) - friends}"
        return (
            f"Hull {ship.hull} of {ship.spec.hull} · {ship.name}",
            f"Round {state.progress.round} · {fleets} · {score}",
        )

    def draw(self, paint: Painter, rect: FRect, clock: float) -> None:
        room = Space(rect, gap=0)
        caption, area = room.bottom(_CAPTION), paint.pixels(room.rest)
        paint.surface.blit(self._table(area.size, paint.scale), area)
        self._draw_guns(Pen(Painter(paint.surface.subsurface(area), paint.scale), self._view.camera), clock)
        paint.fill(caption, theme.SPACE)
        rows, (first, second) = Space(inset(caption, 8, 3), gap=0), self._standing()
        is_hurt = bool(self._ship and self._ship.is_damaged)
        paint.text(
            first, rows.top(17), theme.SMALL_STRONG, theme.FIRE if is_hurt else theme.TEXT, may_cut=True
        )
        paint.text(second, rows.top(17), theme.SMALL, theme.MUTED, may_cut=True)
        paint.box(rect, None, theme.BORDER, radius=1)
