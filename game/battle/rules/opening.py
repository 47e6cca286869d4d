"""The start of a battle: the fleets muster, and a roll-off sets the order."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.battle.events import DeploymentBegan, OrderRolled, ShipAdded
from game.battle.rules.plan import Events
from game.battle.setup import Setup
from game.battle.state import BattleState
from game.core.dice import DiceSource

ROLL_OFF_DIE = 6


def ship_id(player: int, number: int) -> str:
    """Padded, so that id order is fleet order."""
    return f"{'abcd'[player - 1]}{number:04}"


def muster(setup: Setup) -> Events:
    for player in setup.players:
        ships = setup.seat(player).fleet.fielded(setup.ruleset).ships
        ids = {ship.name: ship_id(player, number) for number, ship in enumerate(ships, 1)}
        for number, ship in enumerate(ships, 1):
            yield ShipAdded(
                ship=ship_id(player, number),
                name=ship.name,
                player=player,
                spec=ship.spec,
                cost=setup.ruleset.cost(ship.spec),
                aboard=ids[ship.aboard] if ship.aboard else None,
            )


def _rank(players: Sequence[int], dice: DiceSource, rolls: list[tuple[int, int]]) -> list[int]:
    """Highest first. Those who tie roll again among themselves."""
    if len(players) < 2:
        return list(players)
    faces = {player: dice.roll(ROLL_OFF_DIE, "the roll-off") for player in players}
    rolls.extend(faces.items())
    return [
        player
        for face in sorted(set(faces.values()), reverse=True)
        for player in _rank([tied for tied in players if faces[tied] == face], dice, rolls)
    ]


@dataclass(frozen=True)
class RollOff:
    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        rolls: list[tuple[int, int]] = []
        order = _rank(state.setup.players, dice, rolls)
        yield OrderRolled(rolls=tuple(rolls), order=tuple(order))
        yield DeploymentBegan(player=order[0])
