"""What a move would lead to."""

from dataclasses import dataclass, replace

from game.battle.geometry.measure import within
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.bans import as_turn_starts, once_moved, opening
from game.battle.rules.abilities import auras_over, move_of, range_of, stretch
from game.battle.rules.movement import MovePlan
from game.battle.rules.ramming import point_of_impact, ram_reach
from game.battle.rules.requirements import is_allowed
from game.core.plane import bearing, turn_between


@dataclass(frozen=True)
class MovePreview:
    targets: list[Ship]
    """Enemies that it could then fire at."""
    threats: list[Ship]
    """Enemies with the reach to attack it on their turn, terrain and facing aside."""
    reach: float
    """Its range there."""
    auras: list[str]
    """The names of those that it would be in."""
    ship: Ship
    """As it would then stand."""


def threat_reach(state: BattleState, ship: Ship) -> float:
    """How far from where it stands a ship can strike in one turn."""
    fresh, moved = replace(ship, deeds=frozenset()), replace(ship, deeds=frozenset({"moved"}))
    move, fire = move_of(state, ship), range_of(state, moved)
    standing = range_of(state, fresh) + stretch(state, fresh, "range")
    return max(move + fire, standing, ram_reach(state, ship) if ship.spec.ram else 0)


def threats_to(state: BattleState, ship: Ship) -> list[Ship]:
    """Effects are read only for an enemy so near its usual reach that they could decide."""
    ram_moves, by_topic = state.ruleset.reach.ram_moves, state.effects.by_topic
    move, fire, trade = (
        sum(abs(each.effect.size) for each in by_topic[topic]) for topic in ("move", "range", "trade")
    )
    doubt = move * max(1, ram_moves) + fire

    def reaches(other: Ship) -> bool:
        gap, hull = ship.gap_to(other), other.hull_class
        usual = max(hull.move + hull.range, hull.move * ram_moves * other.spec.ram)
        is_plain = gap < usual - doubt or gap > max(usual, hull.range + trade) + doubt
        return within(gap, usual if is_plain else threat_reach(state, other))

    found = [other for other in state.ships if other.on_table and other.side != ship.side and reaches(other)]
    return (
        [other for other in found if _may_attack(state, other, ship)] if "forbid" in state.topics else found
    )


def _may_attack(state: BattleState, enemy: Ship, ship: Ship) -> bool:
    """Whether the bans leave it some attack, in this turn or its next."""
    gap, move = enemy.gap_to(ship), move_of(state, enemy)
    rested = replace(enemy, deeds=frozenset())
    for still in (rested, as_turn_starts(state, rested)):
        for each, leeway in ((still, 0.0), (once_moved(state, still), move)):
            fire, longest = (
                opening(state, each, "fire", ship),
                range_of(state, each) + stretch(state, each, "range"),
            )
            if fire and gap + leeway > fire.least and within(gap - leeway, min(longest, fire.most)):
                return True
            if could_board(state, each, ship) and opening(state, each, "board", ship):
                return True
        ram = opening(state, still, "ram", ship) if enemy.spec.ram else None
        if ram and within(gap, min(ram_reach(state, still), ram.most)):
            return True
    return False


def could_board(state: BattleState, enemy: Ship, ship: Ship) -> bool:
    """After a move, terrain aside."""
    return enemy.spec.boarding and within(
        enemy.gap_to(ship), move_of(state, enemy) + state.ruleset.reach.attach
    )


def could_ram(state: BattleState, enemy: Ship, ship: Ship) -> bool:
    """As it now faces, other ships aside."""
    return (
        enemy.spec.ram
        and within(abs(turn_between(enemy.heading, bearing(enemy.at, ship.at))), state.ruleset.reach.ram_arc)
        and within(enemy.gap_to(ship), ram_reach(state, enemy))
        and not state.board.solid.swept(enemy.at, point_of_impact(enemy, ship), enemy.radius)
    )


def preview_move(state: BattleState, plan: MovePlan) -> MovePreview:
    ship = state.ship(plan.moved.ship)
    ship = replace(
        ship, at=plan.moved.path[-1], heading=plan.moved.heading, where="table", deeds=ship.deeds | {"moved"}
    )
    enemies = [other for other in state.ships if other.on_table and other.side != ship.side]
    towed = [other for other in enemies if other.id in plan.moved.towed]
    others = [other for other in enemies if other.id not in plan.moved.towed]
    may_fire = not (
        "attacked" in ship.deeds or ship.host or any(trade.ship == ship.id for trade in plan.trades)
    )
    reach = range_of(state, ship)
    targets = [
        other
        for other in others
        if within(ship.gap_to(other), reach)
        and not state.board.solid.on_line(ship.at, other.at)
        and is_allowed(state, ship, "fire", other)
    ]
    threats = [other for other in threats_to(state, ship) if other.id not in plan.moved.towed]
    auras = list(dict.fromkeys(effect.name for effect in auras_over(state, ship)))
    return MovePreview(towed + targets if may_fire else [], towed + threats, reach, auras, ship)
