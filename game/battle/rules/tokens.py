"""Laying tokens, and their going."""

from typing import NamedTuple

from game.battle.content.effect_systems import Token
from game.battle.content.effect_text import about_ship
from game.battle.model.commands import Lay
from game.battle.model.effects_in_play import EffectInPlay
from game.battle.model.events import TokenLaid, TokenRemoved
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import requirements
from game.battle.rules.abilities import fitted, holds_for
from game.battle.rules.counters import change_counters, price_of
from game.battle.rules.order_rule import OrderRule
from game.battle.rules.plan import Events
from game.core.dice import DiceSource
from game.core.plane import Point, ahead

ASTERN_INCHES = 0.5
"""From the base's edge to a token that is dropped behind it."""


class LayPlan(NamedTuple):
    kind: Token
    laid: TokenLaid
    replaced: TokenLaid | None
    """The oldest, if the player already has as many as they can."""

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        if self.replaced:
            yield TokenRemoved(token=self.replaced.token, cause="replaced")
        yield self.laid
        if self.laid.ship:
            yield from change_counters(state, price_of(state.ship(self.laid.ship), self.kind))


def tokens_of(state: BattleState, ship: Ship, on: str = "order") -> list[tuple[EffectInPlay, Token]]:
    """Those that it is built to leave, whether or not it can now."""
    found = ((each, each.effect) for each in fitted(state, ship, "token"))
    return [(each, kind) for each, kind in found if kind.kind == "token" and kind.on == on]


def _laying(state: BattleState, ship: Ship, source: EffectInPlay, kind: Token, at: Point) -> LayPlan:
    progress, whose = state.progress, (ship.player, source.design, kind.name)
    like = [each for each in progress.tokens.values() if (each.player, each.design, each.name) == whose]
    laid = TokenLaid(
        token=progress.tokens_laid + 1,
        name=kind.name,
        design=source.design,
        player=ship.player,
        at=at,
        until=progress.round + kind.rounds if kind.rounds else None,
        ship=ship.id,
        uses=kind.uses if kind.on == "order" else None,
    )
    return LayPlan(kind, laid, like[0] if len(like) >= kind.most else None)


def landing_offset(ship: Ship, kind: Token) -> float:
    """Inches ahead of the ship's centre."""
    return -(ship.radius + ASTERN_INCHES) if kind.ahead is None else ship.radius + kind.ahead


def landing_place(ship: Ship, kind: Token) -> Point:
    return ahead(ship.at, ship.heading, landing_offset(ship, kind))


def plan_lay(state: BattleState, command: Lay) -> LayPlan:
    ship = requirements.acting_ship(state, command.ship)
    if not (carried := tokens_of(state, ship)):
        raise IllegalCommandError(Reason.NOT_EQUIPPED, f"{ship.name} has nothing to lay")
    if "laid" in ship.deeds:
        raise IllegalCommandError(Reason.SPENT, f"{ship.name} has laid a token this turn")
    source, kind = next((pair for pair in carried if holds_for(state, pair[0], ship)), carried[0])
    requirements.require_spare(ship, kind.uses)
    requirements.require_price(ship, kind)
    if not holds_for(state, source, ship):
        raise IllegalCommandError(Reason.FORBIDDEN, f"Not now: {about_ship(kind, ship.name)}")
    at = landing_place(ship, kind)
    if not state.board.holds(at, 0):
        raise IllegalCommandError(Reason.NO_ROOM, f"{kind.name} would land off the table")
    if solids := state.board.solid.on_line(ship.at, at):
        raise IllegalCommandError(Reason.BLOCKED, f"{solids[0].name} is in the way")
    return _laying(state, ship, source, kind, at)


def leave_tokens(state: BattleState, dice: DiceSource, wreck: Ship) -> Events:
    for source, kind in tokens_of(state, wreck, "destroyed"):
        if holds_for(state, source, wreck):
            yield from _laying(state, wreck, source, kind, wreck.at).resolve(state, dice)
            return


def expired_tokens(state: BattleState) -> list[TokenRemoved]:
    """As a turn starts. Those of a player who has no more turns go with the round."""
    progress, alternates = state.progress, state.ruleset.options.alternates

    def is_over(token: TokenLaid) -> bool:
        is_due = alternates or token.player == progress.turn_of or not state.ships_of(token.player)
        return token.until is not None and token.until <= progress.round and is_due

    return [
        TokenRemoved(token=key, cause="expired") for key, each in progress.tokens.items() if is_over(each)
    ]


ORDER_RULES = (
    OrderRule(
        Lay, plan_lay, is_offered=lambda state, ship: "token" in state.topics and bool(tokens_of(state, ship))
    ),
)
