"""What follows a command in a scripted battle: triggers, a lesson's steps, the verdict and passive turns."""

from game.battle.model.events import BattleEnded, Outcome, TriggerFired
from game.battle.model.setup import Script
from game.battle.model.state import BattleState
from game.battle.rules.order_of_play import order_of_play
from game.battle.rules.plan import Events
from game.battle.rules.turns import pass_turn, settle
from game.battle.scripting.actions import perform
from game.battle.scripting.conditions import all_hold, is_passive
from game.battle.scripting.lessons import current_step, next_step
from game.core.dice import DiceSource


class FixedFirst:
    """The script's faces where it has fixed them. One too large for its die shows the die's highest."""

    def __init__(self, state: BattleState, source: DiceSource) -> None:
        self._record, self._source, self._rolled = state.progress.record, source, state.progress.dice_rolled

    def roll(self, sides: int, purpose: str = "") -> int:
        face = self._source.roll(sides, purpose)
        self._rolled += 1
        return min(sides, self._record.fixed_dice.get(self._rolled - 1, face))


def _due(state: BattleState, script: Script) -> int | None:
    progress = state.progress
    for index, trigger in enumerate(script.triggers if progress.stage in ("turn", "return") else ()):
        turns = progress.record.firings.get(index, ())
        is_ready = len(turns) < trigger.times and (progress.round, progress.turn_of) not in turns
        if is_ready and all_hold(state, trigger.when):
            return index
    return None


def _is_step_done(state: BattleState, script: Script) -> bool:
    step = current_step(state)
    if step is None:
        return bool(script.steps)
    return bool(step.until) and all_hold(state, step.until)


def follow_script(state: BattleState, dice: DiceSource, script: Script) -> Events:
    """Triggers come before the verdict, so that help can arrive as a side's last ship is lost."""
    setup, progress = state.setup, state.progress
    while not (progress.outcome or progress.visit):
        if (index := _due(state, script)) is not None:
            yield TriggerFired(index=index)
            yield from perform(state, dice, script.triggers[index].then)
            continue
        if _is_step_done(state, script):
            yield from next_step(state, dice)
            continue
        turn = progress.round, progress.to_act
        yield from settle(state)
        if progress.outcome or (progress.round, progress.to_act) != turn:
            continue
        active = {each for each in setup.players if not is_passive(state, each)}
        if progress.to_act in active:
            return
        if any(map(state.ships_of, active)):
            following = order_of_play(state).interruption(state)
            yield from (following,) if following else pass_turn(state)
        else:
            text = "Nobody is left to give orders."
            yield BattleEnded(outcome=Outcome(winner=None, reason="no_survivors", text=text))
