"""What a player may have overlooked as they end a turn."""

from collections.abc import Sequence

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.beacons import tallies
from game.battle.rules import legality
from game.battle.rules.scoring import touches
from game.core.plane import Point
from game.core.wording import counted

_MOST_NAMED = 3


def names_of(ships: Sequence[Ship]) -> str:
    """Like "Plover, Quorum and 4 more"."""
    names = [ship.name for ship in ships]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


class LeftIdle:
    def __init__(self) -> None:
        self._held: dict[str, Point] = {}
        """Where the player has chosen to leave ships. They are not asked again while those stay there."""

    def _idle(self, state: BattleState) -> list[Ship]:
        """One on a beacon, in a group or aboard a carrier is plainly there on purpose."""
        zones = [tally.zone for tally in tallies(state)]
        return [
            ship
            for ship in state.ships_of(state.progress.to_act)
            if ship.on_table
            and not ship.deeds
            and self._held.get(ship.id) != ship.at
            and not state.attached_to(ship)
            and not any(touches(ship, zone) for zone in zones)
        ]

    def warning(self, state: BattleState) -> str:
        ships = state.ships_of(state.progress.to_act)
        armed = {ship.id for ship in ships if legality.has_attack(state, ship)}
        # One press too many on the button that ended deployment must not throw away the first turn.
        if not armed and state.progress.round == 1 and not any(ship.deeds for ship in ships):
            return "No ship has moved yet."
        parts = [f"{counted(len(armed), 'ship')} can still attack."] if armed else []
        if idle := [ship for ship in self._idle(state) if ship.id not in armed]:
            parts.append(f"{names_of(idle)} {'have' if idle[1:] else 'has'} done nothing.")
        return " ".join(parts)

    def accept(self, state: BattleState) -> None:
        self._held |= {ship.id: ship.at for ship in self._idle(state)}
