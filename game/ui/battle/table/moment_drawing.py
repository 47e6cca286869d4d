"""How a charge, a crunch, a tether and a change of colours look."""

import math
import random
from dataclasses import dataclass

import pygame

from game.battle.model.ship import Ship
from game.core.plane import Point, ahead, bearing, between
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import hull_length
from game.ui.battle.table.ship_layer import ShipLayer, tethers
from game.ui.battle.table.visual_drawing import dimmed, ease_out, shine
from game.ui.battle.table.visuals import Visuals
from game.ui.kit import theme


@dataclass(frozen=True)
class Burn:
    """A ram's engines, whose plume grows from one length to another, in hull lengths."""

    effects: Visuals
    ship: Ship
    lengths: tuple[float, float]

    def draw(self, pen: Pen, progress: float) -> None:
        ship, (first, last) = self.ship, self.lengths
        if not (pose := self.effects.poses.get(ship.id)):
            return
        hull, glow = hull_length(ship.radius), theme.rgb(ship.faction.style.glow)
        power = (first + (last - first) * progress) * (1 + 0.08 * math.sin(progress * 70))
        stern, puffs = ahead(pose.at, pose.heading, -hull * 0.38), 4 + int(power * 14)
        shine(pen, stern, hull * (0.3 + 0.3 * min(1.0, power)), glow, min(1.0, power * 2))
        for puff in range(puffs):
            share = puff / puffs
            at = ahead(stern, pose.heading, -share * power * hull)
            shine(pen, at, hull * 0.3 * (1 - 0.6 * share), glow, 1 - share * 0.85)
            shine(pen, at, hull * 0.11 * (1 - share), theme.WHITE, 1 - share)
        for line in range(8 if power > 1 else 0):
            side = ahead(pose.at, pose.heading + 90, (line - 3.5) * ship.radius * 0.3)
            start = ahead(side, pose.heading, -hull * (0.2 + line * 0.37 % 0.5))
            pen.line([start, ahead(start, pose.heading, -(power - 1) * hull)], dimmed(glow, 0.7), 1)


@dataclass(frozen=True)
class Flash:
    """A burst of light, and the ring that runs out from it."""

    at: Point
    radius: float
    colour: theme.Rgb

    def draw(self, pen: Pen, progress: float) -> None:
        fading = (1 - progress) ** 2
        shine(pen, self.at, self.radius * 0.7, self.colour, 0.6 * fading**2)
        shine(pen, self.at, self.radius * 0.2, theme.WHITE, fading**3)
        colour = theme.mix(theme.WHITE, self.colour, min(1.0, progress * 2))
        pen.glowing_ring(self.at, self.radius * (0.1 + ease_out(progress)), colour, 0.8 * fading**1.5)


@dataclass(frozen=True)
class Embers:
    """Burning scraps, thrown out either side of a bearing."""

    at: Point
    reach: float
    way: float = 0
    spread: float = 180
    count: int = 36

    def draw(self, pen: Pen, progress: float) -> None:
        chance = random.Random(round(self.way + self.reach * 100))
        for _ in range(self.count):
            way = self.way + chance.uniform(-self.spread, self.spread)
            far, life = self.reach * chance.uniform(0.25, 1), chance.uniform(0.45, 1)
            if (age := progress / life) < 1:
                tail, tip = (ahead(self.at, way, far * ease_out(max(0.0, at))) for at in (age - 0.09, age))
                colour = theme.mix((255, 244, 200), (226, 84, 24), age)
                pen.line([tail, tip], colour, 2 if age < 0.6 and life > 0.7 else 1)
                shine(pen, tip, 0.16 * life, theme.FIRE, 1 - age)


@dataclass(frozen=True)
class HullLight:
    """The hull lights up in a colour: all at once, or in a wave that runs along a bearing."""

    ships: ShipLayer
    ship: str
    colour: theme.Rgb
    way: float | None = None

    def draw(self, pen: Pen, progress: float) -> None:
        if not (drawn := self.ships.hull_of(pen, self.ship)):
            return
        hull, corner = drawn
        strength = 1 - progress if self.way is None else min(1.0, 3 * (1 - progress))
        light = pygame.Surface(hull.size, pygame.SRCALPHA)
        light.fill((*self.colour, round(165 * strength)))
        if self.way is not None:
            span = max(hull.size)
            front = ahead(light.get_rect().center, self.way, span * (progress * 1.7 - 0.5))
            ends = [ahead(front, self.way + turn, span) for turn in (-90, 90)]
            beyond = [ahead(end, self.way, 2 * span) for end in reversed(ends)]
            pygame.draw.polygon(light, (0, 0, 0, 0), [*ends, *beyond])
            pygame.draw.line(light, theme.WHITE, ends[0], ends[1], max(2, span // 22))
        shape = pygame.mask.from_surface(hull, 200).to_surface(setcolor=theme.WHITE, unsetcolor=(0, 0, 0, 0))
        light.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
        pen.surface.blit(light, corner)


@dataclass(frozen=True)
class NewRim:
    """The captor's colour runs both ways round a prize's base."""

    ship: Ship
    way: float
    colour: theme.Rgb

    def draw(self, pen: Pen, progress: float) -> None:
        ship, sweep = self.ship, 180 * min(1.0, progress * 1.15)
        arc = pen.arc_points(ship.at, ship.radius * 0.96, self.way - sweep, 2 * sweep)
        pen.line(arc, self.colour, max(3, ship.radius * pen.camera.zoom * 0.12))
        for end in (arc[0], arc[-1]):
            shine(pen, end, 0.5, self.colour)
            shine(pen, end, 0.16, theme.WHITE)


@dataclass(frozen=True)
class Grapples:
    """They fly out, slack, and pull taut."""

    ship: Ship
    host: Ship

    def draw(self, pen: Pen, progress: float) -> None:
        for side, (start, end) in zip((-1, 1), tethers(self.ship, self.host), strict=True):
            across, slack = bearing(start, end) + 90, side * 0.22 * (1 - progress**3)
            line = [
                ahead(between(start, end, progress * step / 16), across, slack * math.sin(step * math.pi / 8))
                for step in range(17)
            ]
            pen.line(line, theme.BOARD, max(1.5, pen.camera.zoom / 40))
            shine(pen, line[-1], 0.4, theme.BOARD)
            shine(pen, line[-1], 0.12, theme.WHITE)


@dataclass(frozen=True)
class Boarders:
    """Lights cross the tethers, and fighting flickers through the hull."""

    ship: Ship
    target: Ship
    colours: tuple[theme.Rgb, theme.Rgb]

    def draw(self, pen: Pen, progress: float) -> None:
        for lag, (start, end) in zip((0, 0.05), tethers(self.ship, self.target), strict=True):
            for boat in range(4):
                if 0 < (share := (progress - lag - boat * 0.1) / 0.4) < 1:
                    shine(pen, between(start, end, share), 0.34, self.colours[0])
                    shine(pen, between(start, end, share), 0.1, theme.WHITE)
        target, chance = self.target, random.Random(int(progress * 14))
        for index in range(4 if progress > 0.35 else 0):
            keel = ahead(target.at, target.heading, chance.uniform(-0.8, 0.8) * target.radius)
            at = ahead(keel, target.heading + 90, chance.uniform(-0.3, 0.3) * target.radius)
            shine(pen, at, 0.36, self.colours[index % 2])
            shine(pen, at, 0.08, theme.WHITE)
