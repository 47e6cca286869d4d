"""How a battle is won, in words."""

from game.battle.content.effect_text import summary
from game.battle.content.scenario import Escape, Hold, Objective, Reach, ShipGoal
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.rules.victory import decisive_lead_over, first_decisive_round, sides_in
from game.battle.text.link_text import way_in
from game.core.wording import counted


def _goal(setup: Setup, goal: Objective) -> str:
    if isinstance(goal, Hold):
        most = "your ships' dice add up to the most" if goal.count == "dice" else "you have the most ships"
        when = "the round ends" if setup.ruleset.options.alternates else "your turn starts"
        which = (
            f"each of {', '.join(goal.zones[:-1])} and {goal.zones[-1]}" if goal.zones[1:] else "each beacon"
        )
        place = f"{goal.zones[0]}, if {most} there," if len(goal.zones) == 1 else f"{which} where {most}"
        return f"From round {goal.from_round}, {place} scores {goal.points} as {when}."
    who = setup.seat(goal.player).name
    if isinstance(goal, ShipGoal):
        verb = {"destroy": "wins by destroying", "capture": "wins by capturing", "protect": "must not lose"}[
            goal.kind
        ]
        return f"{who} {verb} {goal.ship}."
    if isinstance(goal, Escape | Reach):
        among = f", {goal.ship} among them," if goal.ship else ""
        ships = goal.ship if goal.ship and goal.count == 1 else f"{counted(goal.count, 'ship')}{among}"
        where = f"to {goal.zone}" if isinstance(goal, Reach) else f"off the {goal.edge} edge"
        return f"{who} wins by flying {ships} {where}."
    return f"{who} wins by lasting to the end."


def option_lines(setup: Setup) -> list[str]:
    """The optional rules that change how a round is played."""
    options = setup.ruleset.options
    alternation = (
        "Players take turns to activate one ship, which moves and attacks in either order. "
        "A side with fewer ships left to activate may pass. After round 1, the lowest score goes first."
    )
    effects = [f"{effect.name}: {summary(effect)}" for effect in options.effects]
    return [alternation] * options.alternates + effects


def goal_lines(setup: Setup) -> list[str]:
    if setup.victory is None:
        return []
    lines = [_goal(setup, goal) for goal in setup.victory.objectives]
    lines += [way_in(setup, link) for link in setup.links]
    if setup.victory.ships_score:
        lines.append("Enemy ships that you destroy or hold score their cost.")
    lines += [
        f"{seat.name} starts with {seat.head_start}, to make the battle fair."
        for seat in setup.seats
        if seat.head_start
    ]
    if setup.first_move:
        lines.append(f"Whoever goes first in round 1 adds {setup.first_move} after the last round.")
    if lead := setup.victory.decisive_lead:
        first = first_decisive_round(setup)
        besides = ", besides any head start," * any(seat.head_start for seat in setup.seats)
        lines.append(f"From round {first}, a lead of {lead}{besides} as a round ends wins at once.")
    ending = "the highest score wins" if setup.keeps_score else "the battle ends"
    limit = f"After round {setup.rounds}, {ending}. " if setup.rounds else ""
    return [*lines, f"{limit}The last side left wins at once."]


def outcome_line(state: BattleState) -> str:
    """Why the battle ended, with the figures if a lead cut it short."""
    progress, setup = state.progress, state.setup
    if (outcome := progress.outcome) is None:
        return ""
    if not (outcome.winner and outcome.reason == "score" and progress.round != setup.rounds):
        return outcome.text
    rivals = (side for side in sides_in(state) if side != outcome.winner)
    second = max(rivals, key=progress.scores.__getitem__, default=0)
    if not (needed := decisive_lead_over(setup, outcome.winner, second)):
        return outcome.text
    lead = progress.scores[outcome.winner] - progress.scores[second]
    return f"A decisive lead: {lead} ahead as round {progress.round} ended, and {needed} wins at once."
