"""The start of a battle: the fleets are fielded, and a roll-off sets the order."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.battle.model.events import DeploymentBegan, OrderRolled, Placed, Scored
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.rules.arrivals import added, heading_of, ship_id
from game.battle.rules.deployment import formation
from game.battle.rules.plan import Events
from game.battle.rules.turns import pass_turn
from game.core.dice import DiceSource

ROLL_OFF_DIE = 6


def field_fleets(setup: Setup) -> Events:
    for player in setup.players:
        seat = setup.seat(player)
        if seat.head_start:
            yield Scored(side=seat.team, points=seat.head_start, source="head_start", subject=seat.name)
        ships = seat.written or seat.fleet.fielded(setup.ruleset).ships
        ids = {ship.name: ship_id(player, number) for number, ship in enumerate(ships, 1)}
        for number, ship in enumerate(ships, 1):
            yield from added(setup, player, ship_id(player, number), ship, ship.aboard and ids[ship.aboard])
        for number, written in enumerate(seat.written, 1):
            if at := written.at:
                heading = heading_of(setup.table, written, at)
                yield Placed(ship=ship_id(player, number), at=at, heading=heading, cause="deployed")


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
        setup, players = state.setup, list(state.setup.players)
        first = setup.script and setup.script.first
        order = players[first - 1 :] + players[: first - 1] if first else _rank(players, dice, rolls)
        yield OrderRolled(rolls=tuple(rolls), order=tuple(order))
        if deploying := [player for player in order if not setup.seat(player).is_placed]:
            for player in deploying if setup.starts_deployed else ():
                yield from formation(state, player)
            yield DeploymentBegan(player=deploying[0])
        else:
            yield from pass_turn(state)
