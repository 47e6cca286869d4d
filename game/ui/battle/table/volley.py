"""Many attacks shown at once: a squadron's, or a whole turn of an armada."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import takewhile

from game.battle.model import events as ev
from game.battle.model.ship import Ship
from game.battle.rules.ramming import point_of_impact
from game.core.plane import Point, ahead, bearing, between, centroid
from game.core.wording import counted
from game.ui.battle.table.animation import SHOT, Animation, AnimationContext, is_aftermath
from game.ui.battle.table.call_outs import Beside, Callout
from game.ui.battle.table.dice_animation import Toss
from game.ui.battle.table.event_animations import animation_of
from game.ui.battle.table.moments import break_up
from game.ui.battle.table.visual_drawing import Fireball, Ripple, Shield, Sparks
from game.ui.battle.table.visuals import WORDS, Flight
from game.ui.battle.table.weapons import Tracer
from game.ui.kit import theme

MOST_SHIPS_IN_STEP = 40
"""A computer with more has its whole turn shown as one volley."""
_ORDERS = (ev.Moved, ev.Traded, ev.AttackMade, ev.Attached, ev.Detached, ev.Docked, ev.Left)
_MOVING = 0.55
_MOST_WAVES, _BETWEEN_WAVES = 8, 0.085
"""The table changes once for each wave, and not for each shot."""
_SETTLING = 0.3
_MOST_IN_FULL = 24
"""More shots than this are plain tracers."""


def may_join_volley(event: ev.BattleEvent) -> bool:
    return isinstance(event, _ORDERS) or is_aftermath(event)


def volley_at_head(events: Iterable[ev.BattleEvent]) -> list[ev.BattleEvent]:
    """None, unless there are two attacks or more."""
    run = list(takewhile(may_join_volley, events))
    return run if sum(isinstance(event, ev.AttackMade) for event in run) > 1 else []


class Volley:
    """Ships move together, and then fire in waves. Each event is applied, in order, as its shot lands."""

    def __init__(self, events: list[ev.BattleEvent], on: AnimationContext) -> None:
        self.age = 0.0
        self._on = on
        self._places: dict[str, Point] = {}
        """Where the events so far have put ships."""
        self._flown: set[int] = set()
        self._attacks = sum(isinstance(event, ev.AttackMade) for event in events)
        self._targets: list[Ship] = []
        self._tally: Counter[str] = Counter()
        self._due: deque[float] = deque()
        self.points: list[Point] = []
        """Everywhere that something happens."""
        on.effects.dismiss(Toss)
        self._move_together(events)
        self._aim(events, _MOVING if self._flown else 0)

    @property
    def is_over(self) -> bool:
        return not self._due

    def _move_together(self, events: list[ev.BattleEvent]) -> None:
        """Any ship whose move is not the first that it does waits for its place in the order."""
        seen: set[str] = set()
        for event in events:
            if isinstance(event, ev.Moved) and not (event.ship in seen or event.towed or event.launched_from):
                heading = self._on.state.ship(event.ship).heading
                self._on.effects.fly(
                    Flight(event.ship, event.path, heading, event.heading, stays=True), _MOVING
                )
                self._flown.add(id(event))
            if isinstance(event, ev.ShipEvent) and not isinstance(event, ev.Traded):
                seen.update((event.ship, *getattr(event, "towed", ())))
        if self._flown:
            self._on.sound("move")

    def _ship(self, ship_id: str) -> Ship:
        ship = self._on.state.ship(ship_id)
        return replace(ship, at=self._places.get(ship_id, ship.at))

    def _aim(self, events: list[ev.BattleEvent], start: float) -> None:
        waves, count, launch, due = min(_MOST_WAVES, self._attacks), 0, start, start
        for event in events:
            if isinstance(event, ev.Moved):
                self._places[event.ship] = event.path[-1]
            elif isinstance(event, ev.Attached | ev.RamEnded | ev.Placed):
                self._places[event.ship] = event.at
            elif isinstance(event, ev.AttackMade):
                launch = start + count * waves // self._attacks * _BETWEEN_WAVES
                count, due = count + 1, launch + SHOT
                self._targets.append(self._ship(event.target))
                self.points += [self._ship(event.ship).at, self._targets[-1].at]
            elif isinstance(event, ev.Contested):
                self._attack(event, launch)
            elif isinstance(event, ev.CoverRolled) and event.struck is None:
                shooter = self._ship(event.shooter)
                self._shoot(shooter, between(shooter.at, self._ship(event.ship).at, 0.7), launch)
            self._due.append(due)

    def _shoot(self, ship: Ship, end: Point, delay: float) -> None:
        if self._attacks <= _MOST_IN_FULL:
            self._on.shoot(ship, end, delay)
            return
        tracer = Tracer(ship.at, end, self._on.colour(ship.player), is_steady=self._on.calm)
        self._on.effects.show(tracer, SHOT, delay)
        self._on.sound(ship.faction.style.weapon, delay)

    def _attack(self, event: ev.Contested, delay: float) -> None:
        on, ship, target = self._on, self._ship(event.ship), self._ship(event.target)
        facing = bearing(target.at, ship.at)
        if event.kind == "ram":
            run = Flight(
                ship.id, (ship.at, point_of_impact(ship, target)), ship.heading, facing + 180, stays=True
            )
            on.effects.later(partial(on.effects.fly, run, SHOT), delay)
            on.sound("ram", delay + SHOT)
        elif event.kind == "fire" and event.result == "win":
            self._shoot(ship, target.at, delay)
        elif event.kind == "fire":
            self._shoot(ship, ahead(target.at, facing, target.radius + 0.2), delay)
            shield = Shield(target.at, target.radius + 0.2, facing, on.colour(target.player))
            on.effects.show(shield, 0.3, delay + SHOT)

    def animate(self, event: ev.BattleEvent) -> Animation:
        wait = max(0.0, self._due.popleft() - self.age)
        self._tally[event.event] += 1
        self._on.effects.now_or_later(partial(self._land, event), wait)
        if self.is_over:
            self._sum_up(wait)
        return Animation(wait, _SETTLING * self.is_over, shake=0.5 * isinstance(event, ev.Destroyed))

    def _land(self, event: ev.BattleEvent) -> None:
        on = self._on
        if id(event) in self._flown and isinstance(event, ev.Moved):
            on.effects.land(event.ship)
        elif isinstance(event, ev.Moved | ev.Placed):
            animation_of(event, on)
        elif isinstance(event, ev.RamEnded | ev.Attached):
            ship = on.ship(event.ship)
            on.effects.fly(
                Flight(ship.id, (ship.at, event.at), ship.heading, ship.heading, steers=False), 0.3
            )
        elif isinstance(event, ev.Destroyed):
            break_up(event, on, is_brief=self._attacks > _MOST_IN_FULL)
        elif isinstance(event, ev.Damaged) and event.dice:
            ship = on.ship(event.ship)
            on.effects.show(Sparks(ship.at, ship.radius + 1, theme.FIRE, ship.hull), 0.45)
            if not on.calm:
                on.effects.show(Fireball(ship.at, ship.radius * 0.8 + 0.4, ship.hull), 0.4)
            on.sound("hit")
        elif isinstance(event, ev.Captured):
            on.ripple(on.ship(event.ship), on.colour(event.player))
            on.sound("capture")
        elif isinstance(event, ev.Blasted):
            ship = on.ship(event.ship)
            glow = theme.rgb(ship.faction.style.glow)
            on.effects.show(Ripple(ship.at, ship.radius, ship.radius + event.reach, glow), 0.6)

    def _sum_up(self, delay: float) -> None:
        tally, targets = self._tally, self._targets
        parts = [counted(self._attacks, "attack"), counted(tally["damaged"], "hit")]
        parts += [f"{tally[fate]} {fate}" for fate in ("destroyed", "captured") if tally[fate]]
        beside = Beside(
            (centroid([ship.at for ship in targets]), 1), [(ship.at, ship.radius) for ship in targets]
        )
        self._on.effects.show(Callout(beside, " · ".join(parts), theme.TEXT), 1.6, delay, WORDS)
