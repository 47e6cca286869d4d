"""A lesson's steps: which command each accepts, and moving on to the next."""

from typing import NamedTuple

from game.battle.content.lesson import LEARNER, Step
from game.battle.model.commands import Attach, Command, Concede, Move, Proceed
from game.battle.model.events import DiceFixed, StepBegan
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.state import BattleState
from game.battle.rules import legality
from game.battle.rules.plan import Events, Plan
from game.battle.rules.victory import decide
from game.battle.scripting.actions import perform
from game.battle.scripting.script_commands import carries_out, command_for, is_facing
from game.core.dice import DiceSource


def current_step(state: BattleState) -> Step | None:
    script, index = state.setup.script, state.progress.record.step
    return script.steps[index] if script and index is not None and not state.progress.outcome else None


def set_step(state: BattleState) -> Step | None:
    """The current one, if it leaves the player to act no choice."""
    step, side_of, progress = current_step(state), state.setup.side_of, state.progress
    is_learning = side_of(progress.to_act) == side_of(LEARNER) and not progress.visit
    return step if step and is_learning and not step.until else None


def next_step(state: BattleState, dice: DiceSource) -> Events:
    """Finishing the last one wins the battle."""
    setup, record = state.setup, state.progress.record
    steps, index = setup.script.steps if setup.script else (), 0 if record.step is None else record.step + 1
    if index == len(steps):
        yield from decide(state, setup.side_of(LEARNER), "The lesson is complete.", wins=True)
        return
    yield from perform(state, dice, steps[index].before)
    if not state.progress.outcome:
        yield StepBegan(index=index)
        yield DiceFixed(faces=steps[index].dice)


class _Finishing(NamedTuple):
    plan: Plan

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        yield from self.plan.resolve(state, dice)
        if not state.progress.outcome:
            yield from next_step(state, dice)


def not_yet(step: Step) -> str:
    return f"Not yet. {step.task.rstrip('.') or 'Choose Continue'}"


def _finishes(state: BattleState, step: Step, command: Command) -> bool:
    """Raises if the step does not allow the command at all."""
    order = step.order
    if carries_out(state, command, order, step.within) if order else isinstance(command, Proceed):
        return True
    is_prelude = order and isinstance(command, Attach) and command == command_for(state, order)
    if is_prelude or isinstance(command, Concede):
        return False
    if order and isinstance(command, Move) and not is_facing(state, command, order.facing):
        raise IllegalCommandError(Reason.NOT_FACING, f"Not yet. It must end up facing {order.facing}")
    raise IllegalCommandError(Reason.WRONG_TIME, not_yet(step))


def plan_in_lesson(state: BattleState, command: Command) -> Plan:
    """Previews ask `legality` alone, so that a learner sees the odds of what the step does not allow."""
    plan, step = legality.plan_to_send(state, command), set_step(state)
    if step is None and isinstance(command, Proceed):
        raise IllegalCommandError(Reason.WRONG_TIME, "No step of a lesson is waiting")
    return _Finishing(plan) if step and _finishes(state, step, command) else plan


def set_command(state: BattleState) -> Command | None:
    """What the lesson asks for now, if it asks for one thing."""
    step = set_step(state)
    if step is None:
        return None
    return command_for(state, step.order) if step.order else Proceed()
