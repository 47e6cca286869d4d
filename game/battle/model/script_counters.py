"""Events as the things done that a script can count."""

from collections.abc import Iterator

from game.battle.content.script import CountedDeed
from game.battle.model import events as ev
from game.battle.model.script_state import Done
from game.battle.model.state import BattleState
from game.core.eventlog import Event

_PLAIN: dict[type[Event], CountedDeed] = {
    ev.Moved: "move",
    ev.Docked: "dock",
    ev.Attached: "attach",
    ev.Detached: "detach",
    ev.Left: "leave",
    ev.Repaired: "repair",
    ev.AttackMade: "attack",
    ev.Traded: "ability",
    ev.PhasedOut: "ability",
    ev.Beamed: "ability",
}


def _by(
    state: BattleState, what: CountedDeed, ship_id: str, other: str | None = None, by: str | None = None
) -> Done:
    ship = state.ship(ship_id)
    return Done(what, ship.player, ship.name, other and state.ship(other).name, by)


def _to(state: BattleState, what: CountedDeed, victim: str, player: int | None) -> Done:
    """The attacker has the credit, if it is that player's."""
    attack = state.progress.record.attack
    if attack and state.ship(attack.ship).player == player:
        return _by(state, what, attack.ship, victim, attack.kind)
    return Done(what, player, None, state.ship(victim).name)


def deeds_counted(state: BattleState, event: ev.ShipEvent) -> Iterator[Done]:
    """`state` is the battle just before the event."""
    if what := _PLAIN.get(type(event)):
        other = (
            getattr(event, "target", None) or getattr(event, "host", None) or getattr(event, "carrier", None)
        )
        yield _by(state, what, event.ship, other, getattr(event, "kind", None))
    match event:
        case ev.Moved() if event.launched_from:
            yield _by(state, "launch", event.ship, event.launched_from)
        case ev.Contested():
            if event.result == "win":
                yield _by(state, "hit", event.ship, event.target, event.kind)
            roll = event.attack
            if roll.reroll or any(bonus.amount > 0 for bonus in (*roll.bonuses, *roll.extra_dice)):
                yield _by(state, "ability", event.ship, event.target, event.kind)
        case ev.ChanceRolled(success=True, purpose="extra_damage") | ev.Triggered(purpose="extra_damage"):
            yield _to(state, "ability", event.ship, state.progress.to_act)
        case ev.ChanceRolled(success=True, purpose="repair") | ev.Triggered(purpose="repair"):
            yield _by(state, "ability", event.ship)
        case ev.Destroyed():
            yield _to(state, "destroy", event.ship, state.ship(event.ship).blame)
        case ev.Captured():
            yield _to(state, "capture", event.ship, event.player)
