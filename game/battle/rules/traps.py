"""Tokens that a ship sets off by coming into their rings."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.battle.content.effect_conditions import includes
from game.battle.content.effect_systems import Token
from game.battle.geometry.measure import within
from game.battle.model.events import TokenLaid, TokenRemoved, TokenSprung
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.damage import deliver, lands
from game.battle.rules.plan import Events
from game.core.dice import DiceSource
from game.core.plane import Point, distance_to_segment


class Trap(NamedTuple):
    token: TokenLaid
    kind: Token
    ship: Ship
    """That would set it off."""


def traps_for(state: BattleState, ship: Ship) -> list[Trap]:
    """Wherever they are, the oldest first."""
    traps = (Trap(token, state.token_kind(token), ship) for token in state.progress.tokens.values())
    return [
        trap
        for trap in traps
        if trap.kind.is_trap
        and includes(trap.kind.ships, friendly=state.setup.side_of(trap.token.player) == ship.side)
    ]


def _entry(trap: Trap, path: Sequence[Point]) -> tuple[int, float] | None:
    """The leg on which the base comes into the ring from outside, and how far along it."""
    centre, reach = trap.token.at, trap.kind.within + trap.ship.radius
    for leg, (start, end) in enumerate(pairwise(path)):
        away = math.dist(start, centre)
        if not within(away, reach) and within(distance_to_segment(centre, start, end), reach):
            way = complex(*end) - complex(*start)
            offset = (complex(*centre) - complex(*start)) / way * abs(way)
            return leg, round(offset.real - math.sqrt(max(0.0, reach**2 - offset.imag**2)), 6)
    return None


def traps_along(state: BattleState, tracks: Iterable[tuple[Ship, Sequence[Point]]]) -> tuple[Trap, ...]:
    """For ships that move together, in the order that they are met."""
    if not state.progress.tokens:
        return ()
    met = [
        (entry, trap)
        for ship, path in tracks
        for trap in traps_for(state, ship)
        if (entry := _entry(trap, path))
    ]
    return tuple(trap for _, trap in sorted(met, key=lambda pair: pair[0]))


def require_no_trap(state: BattleState, ship: Ship, path: Sequence[Point]) -> None:
    if traps := traps_along(state, [(ship, path)]):
        raise IllegalCommandError(Reason.BLOCKED, f"{traps[0].kind.name} is in the way")


def spring(
    state: BattleState, dice: DiceSource, traps: Iterable[Trap], struck: dict[str, int | None]
) -> Events:
    """Once the move is made. Each ship that is hit goes in `struck`, for `settle_wrecks`."""
    for token, kind, ship in traps:
        if token.token not in state.progress.tokens or not state.ship(ship.id).on_table:
            continue
        yield TokenSprung(ship=ship.id, token=token.token)
        if not kind.stays:
            yield TokenRemoved(token=token.token, cause="used")
        if (yield from lands(kind, dice, ship.id)):
            yield from deliver(state, kind, ship.id, token.player)
            struck[ship.id] = token.player
