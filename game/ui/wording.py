"""Ships, chances and goals in words."""

from game.battle.events import EpisodeOpened
from game.battle.refusal import inches
from game.battle.rules.damage import damaged
from game.battle.rules.structures import NEAR_INCHES
from game.battle.setup import Setup
from game.battle.ship import Ship
from game.content.faction import Ability
from game.content.link import Consequence, Link, Score, Sequel
from game.content.phrasing import percent as percent
from game.content.phrasing import sentences
from game.content.ruleset import Ruleset
from game.content.scenario import Escape, Hold, Objective, ShipGoal
from game.content.spec import Spec


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def class_name(spec: Spec, ruleset: Ruleset) -> str:
    return f"{'Elite ' if spec.elite else ''}{ruleset.hull_class(spec.die).name}"


def fittings(spec: Spec) -> list[str]:
    named = (("Boarding", spec.boarding), ("Ram", spec.ram), ("Carrier", spec.carrier))
    return [name for name, present in named if present]


def design_line(spec: Spec, ruleset: Ruleset) -> str:
    return " · ".join([class_name(spec, ruleset), *fittings(spec)])


def ability_notes(ability: Ability) -> list[tuple[str, str]]:
    """Its author's words, and then the effects as the rules read them."""
    rules = list(sentences(ability.effects))
    if " ".join(rules) == ability.text:
        return [(ability.name, "\n".join(rules))]
    lines = [
        f"• {sentence}" if effect.name == ability.name else f"• {effect.name}: {sentence}"
        for effect, sentence in zip(ability.effects, rules, strict=True)
    ]
    return [(ability.name, ability.text), ("To the letter", "\n".join(lines))]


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
        ships = goal.ship if goal.ship and goal.count == 1 else f"{counted(goal.count, 'ship')}{among}"
        return f"{who} wins by flying {ships} off the {goal.edge} edge."
    return f"{who} wins by lasting to the end."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def way_in(setup: Setup, link: Link) -> str:
    ship = f"A d{link.smallest_die} ship or larger" if link.smallest_die else "Any ship"
    limit = f", and all sides together {_times(link.total_visits)}" if link.total_visits else ""
    return (
        f"{ship} within {inches(setup.ruleset.reach.attach)} of {link.structure} may attach in place of "
        f"attacking, and send an agent in. Each side may do so {_times(link.visits)}{limit}."
    )


def _consequence(effect: Consequence) -> str:
    if isinstance(effect, Score):
        return f"you {'lose' if effect.points < 0 else 'score'} {counted(abs(effect.points), 'point')}"
    change = (
        f"{effect.amount} damage to" if effect.kind == "damage" else f"{effect.amount} damage repaired on"
    )
    if effect.ships == "attached":
        return f"{change} the attached ship"
    kind = {"enemies": "enemy ship", "friends": "friendly ship", "all": "ship"}[effect.ships]
    ships = {None: f"every {kind}", 1: f"the nearest {kind}"}.get(
        effect.most, f"the {effect.most} nearest {kind}s"
    )
    origin = " of the attached ship" if effect.of == "ship" else " of the structure"
    return f"{change} {ships}" + ("" if effect.within is None else f" within {inches(effect.within)}{origin}")


def consequences(sequel: Sequel) -> str:
    text = ", and ".join(map(_consequence, sequel.effects)) or "nothing changes"
    return f"{text[0].upper()}{text[1:]}."


def stakes(link: Link) -> dict[str, Sequel]:
    """Each different thing that an ending may do."""
    return {f"• {consequences(sequel)}": sequel for sequel in link.endings.values()}


def standing(visit: EpisodeOpened) -> str:
    """What the battle hands to the episode."""
    given = visit.variables
    lead = given["lead"]
    score = (
        f"{counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "level on points"
    )
    return (
        f"It is round {given['round']}, and you are {score}. The ship has {given['hull']} hull left, with "
        f"{counted(given['enemies_near'], 'enemy ship')} and {counted(given['friends_near'], 'friend')} "
        f"within {inches(NEAR_INCHES)}."
    )


def link_notes(setup: Setup) -> list[tuple[str, str]]:
    """For a briefing."""
    return [(link.structure, "\n".join([link.text, *stakes(link)]).strip()) for link in setup.links]


def goal_lines(setup: Setup) -> list[str]:
    if setup.victory is None:
        return []
    lines = [_goal(setup, goal) for goal in setup.victory.objectives]
    lines += [way_in(setup, link) for link in setup.links]
    if setup.victory.ships_score:
        lines.append("Enemy ships that you destroy or hold score their cost.")
    ending = "the highest score wins" if setup.keeps_score else "the battle ends"
    limit = f"After round {setup.rounds}, {ending}. " if setup.rounds else ""
    return [*lines, f"{limit}The last side left wins at once."]
