"""Things that play out on the table and vanish. Each is an entity, moved along by esper processors."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

import esper

from game.core.plane import Point, bearing, cut_path, path_length, turn_between
from game.core.world import World
from game.ui.battle.table.pen import Pen

LookT = TypeVar("LookT")
UNDER_SHIPS, OVER_SHIPS, WORDS, ABOVE_ALL = range(4)
"""The layers."""


def _smooth(progress: float) -> float:
    return (1 - math.cos(math.pi * progress)) / 2


@dataclass
class Clock:
    length: float
    age: float = 0.0
    """Negative until it starts."""

    @property
    def progress(self) -> float:
        return min(1.0, max(0.0, self.age / self.length))


class Look(Protocol):
    def draw(self, pen: Pen, progress: float) -> None: ...


@dataclass(frozen=True)
class Visible:
    look: Look
    layer: int


@dataclass
class Alarm:
    """Something to do once, as its clock starts: a sound, usually."""

    ring: Callable[[], object]


@dataclass(frozen=True)
class Pose:
    at: Point
    heading: float


@dataclass(frozen=True)
class Flight:
    ship: str
    path: Sequence[Point]
    start_heading: float
    end_heading: float
    steers: bool = True
    """Whether the nose follows the path."""
    stays: bool = False
    """Whether the ship waits at the end, though the state has it elsewhere: a ram at its target."""
    ease: Callable[[float], float] = _smooth
    rock: float = 0
    """Degrees that it swings, and swings back, as it goes."""

    def pose(self, progress: float) -> Pose:
        length = path_length(self.path)
        legs = cut_path(self.path, length * self.ease(progress) + 1e-6)
        course = bearing(legs[-2], legs[-1]) if self.steers and length > 0.3 else self.start_heading
        heading = self.start_heading + turn_between(self.start_heading, course) * min(1.0, progress * 4)
        turned = max(0.0, progress * 3 - 2) if self.steers else min(1.0, progress * 2)
        heading += turn_between(heading, self.end_heading) * turned
        return Pose(legs[-1], heading + self.rock * math.sin(math.tau * progress) * (1 - progress))


class _Ageing(esper.Processor):
    def process(self, seconds: float) -> None:
        for _, clock in esper.get_component(Clock):
            clock.age += seconds


class _Flying(esper.Processor):
    def __init__(self, poses: dict[str, Pose]) -> None:
        self._poses = poses

    def process(self, seconds: float) -> None:
        for _, (flight, clock) in esper.get_components(Flight, Clock):
            if clock.progress < 1 or flight.stays:
                self._poses[flight.ship] = flight.pose(clock.progress)
            else:
                self._poses.pop(flight.ship, None)


class Visuals:
    def __init__(self) -> None:
        self.poses: dict[str, Pose] = {}
        """Where ships in flight are drawn, in place of where the state has them."""
        self._world = World()
        self._serials = itertools.count()
        for processor in (_Ageing(), _Flying(self.poses)):
            self._world.add_processor(processor)

    @property
    def is_playing(self) -> bool:
        return len(self._world) > 0

    def _spawn(self, component: object, seconds: float, delay: float) -> None:
        self._world.create(f"{next(self._serials):09}", component, Clock(seconds, -delay))

    def show(self, look: Look, seconds: float, delay: float = 0, layer: int = OVER_SHIPS) -> None:
        self._spawn(Visible(look, layer), seconds, delay)

    def later(self, action: Callable[[], object], delay: float = 0) -> None:
        self._spawn(Alarm(action), 0, delay)

    def now_or_later(self, action: Callable[[], object], delay: float) -> None:
        """For what must be done before its event is applied."""
        if delay > 0:
            self.later(action, delay)
        else:
            action()

    def fly(self, flight: Flight, seconds: float) -> None:
        self.land(flight.ship)
        self.poses[flight.ship] = flight.pose(0)
        self._world.create(f"flight {flight.ship}", flight, Clock(seconds))

    def land(self, ship: str) -> None:
        """It is drawn where the state has it again."""
        self.poses.pop(ship, None)
        if f"flight {ship}" in self._world:
            self._world.delete(f"flight {ship}")

    def showing(self, kind: type[LookT]) -> list[LookT]:
        return [each.look for _, each in self._world.having(Visible) if isinstance(each.look, kind)]

    def dismiss(self, kind: type) -> None:
        for key, visible in self._world.having(Visible):
            if isinstance(visible.look, kind):
                self._world.delete(key)

    def clear(self) -> None:
        self.poses.clear()
        for key in self._world.ids():
            self._world.delete(key)

    def update(self, seconds: float) -> None:
        self._world.process(seconds)
        due = [alarm for key, alarm in self._world.having(Alarm) if self._world.get(key, Clock).age >= 0]
        for key, clock in self._world.having(Clock):
            if clock.age >= clock.length:
                self._world.delete(key)
        for alarm in due:  # last, since one may start or end other things
            alarm.ring()

    def draw(self, pen: Pen, layer: int) -> None:
        for key, visible in self._world.having(Visible):
            if visible.layer == layer and (clock := self._world.get(key, Clock)).age >= 0:
                visible.look.draw(pen, clock.progress)
