"""Ships, chances and goals in words."""

from fractions import Fraction

from game.battle.rules.damage import damaged
from game.battle.setup import Setup
from game.battle.ship import Ship
from game.content.ruleset import Ruleset
from game.content.scenario import Escape, Hold, Objective, ShipGoal
from game.content.spec import Spec


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def percent(chance: Fraction) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance):.1%}".replace(".0%", "%")


def class_name(spec: Spec, ruleset: Ruleset) -> str:
    return f"{'Elite ' if spec.elite else ''}{ruleset.hull_class(spec.die).name}"


def fittings(spec: Spec) -> list[str]:
    named = (("Boarding", spec.boarding), ("Ram", spec.ram), ("Carrier", spec.carrier))
    return [name for name, present in named if present]


def design_line(spec: Spec, ruleset: Ruleset) -> str:
    return " · ".join([class_name(spec, ruleset), *fittings(spec)])


def harm(ship: Ship, points: int) -> str:
    """What this much damage would do to a ship, like "loses its Elite die"."""
    if points >= ship.hull:
        return "is destroyed"
    left = damaged(ship, points)
    pips = ship.hardpoints - left.hardpoints
    lost = ["a hardpoint" if pips == 1 else f"{pips} hardpoints"] * (pips > 0) + ["its Elite die"] * (
        left.dice < ship.dice
    )
    return f"loses {' and '.join(lost)}" if lost else "is unharmed"


def _goal(setup: Setup, goal: Objective) -> str:
    if isinstance(goal, Hold):
        return (
            f"From round {goal.from_round}, each beacon where you have the most ships "
            f"scores {goal.points} as your turn starts."
        )
    who = setup.seat(goal.player).name
    if isinstance(goal, ShipGoal):
        verb = {"destroy": "wins by destroying", "capture": "wins by capturing", "protect": "must not lose"}[
            goal.kind
        ]
        return f"{who} {verb} {goal.ship}."
    if isinstance(goal, Escape):
        among = f", {goal.ship} among them," if goal.ship else ""
        return f"{who} wins by flying {counted(goal.count, 'ship')}{among} off the {goal.edge} edge."
    return f"{who} wins by lasting to the end."


def goal_lines(setup: Setup) -> list[str]:
    if setup.victory is None:
        return []
    lines = [_goal(setup, goal) for goal in setup.victory.objectives]
    if setup.victory.ships_score:
        lines.append("Enemy ships that you destroy or hold score their cost.")
    limit = f"After round {setup.rounds}, the highest score wins. " if setup.rounds else ""
    return [*lines, f"{limit}The last side left wins at once."]
