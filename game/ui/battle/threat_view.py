"""Whose reach is shaded: every enemy's while the player has that on, or the one that is pointed at."""

from game.battle.model.ship import Ship
from game.battle.preview.readiness import is_alternating
from game.battle.preview.strike_areas import next_to_strike
from game.ui.battle.controller import BattleController
from game.ui.battle.enemy_reach import ReachShading, Threats
from game.ui.battle.goals import own_player
from game.ui.battle.table.pen import Pen


class ThreatView:
    def __init__(self, controller: BattleController) -> None:
        self._controller = controller
        self.is_on = False
        self._all, self._one = ReachShading(), ReachShading()
        """Apart, so that pointing at one enemy does not lose the picture of them all."""
        self._made_for: tuple[object, ...] = ()

    @property
    def is_working(self) -> bool:
        return self._all.is_working or self._one.is_working

    def update(self) -> None:
        (self._one if self._one.is_working else self._all).work()

    def toggle(self) -> None:
        self.is_on = not self.is_on

    @property
    def legend(self) -> str:
        """For the foot of the screen."""
        if self._all.threats and not self._all.threats.ships:
            return "No enemy will act again."
        if self._all.is_working:
            return "Working out where the enemy can strike…"
        when = "this round · Grey: only next round" if is_alternating(self._controller.state) else "next turn"
        return f"Red: can be struck {when} · Stripes: rammed · Dots: boarded"

    def _threats(self, pointed_at: Ship | None) -> Threats:
        controller = self._controller
        state = controller.state
        side = state.setup.side_of(own_player(state, controller.people))
        ships = [each for each in next_to_strike(state, side) if pointed_at in (None, each[0])]
        mind_others = any(ship.spec.ram for ship, _ in ships) or state.topics & {"move", "range", "trade"}
        moving = controller.selection if mind_others and is_alternating(state) else ()
        return Threats(state, tuple(ships), moving, state.ships if mind_others else ())

    def draw(self, pen: Pen, pointed_at: Ship | None) -> None:
        controller = self._controller
        if controller.view.playback.is_behind:  # it would give away what is yet to be shown
            return
        made_for = controller.tool, self.is_on, pointed_at
        if made_for != self._made_for:
            if made_for[2:] != self._made_for[2:]:
                self._one.show(None)
            self._made_for = made_for
            self._all.show(self._threats(None) if self.is_on else None)
            self._one.show(self._threats(pointed_at) if pointed_at else None)
        (self._one if pointed_at else self._all).draw(pen)
