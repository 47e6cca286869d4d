"""The computer agent: it tries everything in turn, the safest first."""

from random import Random

from game.adventure.ai import combat, deduction, upkeep
from game.adventure.ai.map_memory import MapMemory
from game.adventure.ai.memory import Memory
from game.adventure.ai.pilot import Pilot
from game.adventure.ai.priorities import Rank
from game.adventure.ai.scenes import choose_in_scene
from game.adventure.ai.task_choice import TaskChoice
from game.adventure.ai.tasks import Task
from game.adventure.ai.teamwork import Teamwork
from game.adventure.ai.view import Figure, Member, View
from game.adventure.ai.walker import Walk, strike_first
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command

_MOST_ROUNDS = 4
"""Of trying everything again with nothing new to show, before it gives up."""
_MOST_PLANS = 50
"""For one command."""
_GREETINGS = 3
_MOST_RETREATS = 3
_TOO_FRAIL_TO_PROJECT = 8


class CarefulPlayer:
    def __init__(self, seed: int) -> None:
        self._whim = Random(seed)
        self._memory = Memory()
        self._teamwork = Teamwork(self._memory)
        self._pilot: Pilot | None = None
        self._task_choice: TaskChoice | None = None
        self._walk: Walk | None = None
        self._task: Task | None = None
        """The one whose act was the last, and which any scene since belongs to."""
        self._quarry: str | None = None
        self._greetings = 0
        self._seen_to: tuple[tuple[Member, ...], bool] | None = None
        self._has_changed_stance = False

    def choose(self, view: View) -> Command | None:
        if view.flight:  # what it sees is on the map when the party gets there
            self._pilot = self._pilot or Pilot()
            return self._pilot.choose(view, view.flight)
        self._pilot = None
        if self._memory.take_in(view):
            self._task_choice = self._walk = self._seen_to = None
        command = self._decide(view)
        self._has_changed_stance = isinstance(command, orders.SetStance)
        if command:
            self._memory.note(view, command)
        return command

    def _decide(self, view: View) -> Command | None:
        memory, task = self._memory, self._task
        if view.defences:
            return combat.defend(view)
        if view.prompt:
            nerve = task.rank if task else Rank.AT_ONCE
            route = task.exit_.choices if task and task.exit_ else {}
            return choose_in_scene(view, view.prompt, memory, nerve, route, self._whim)
        if view.turn:
            return combat.take_turn(view, view.turn, memory, self._quarry)
        self._close_task(view)
        map_memory = memory.map_memories[view.land.place]
        if view.land.is_layer and _is_time_to_wake(view):
            return orders.Wake()
        if view.case and view.case.may_accuse and deduction.is_time_to_accuse(view):
            return orders.Accuse(suspect=self._whim.choice(deduction.likeliest(view)))
        return (
            strike_first(view)
            or self._teamwork.rescue(view)
            or self._chore(view, map_memory)
            or self._explore(view, map_memory)
        )

    def _close_task(self, view: View) -> None:
        """A link that did not lead where it once did is forgotten."""
        task, self._task = self._task, None
        if task and (exit_ := task.exit_) and view.land.place != exit_.place:
            for map_memory in self._memory.map_memories.values():
                map_memory.exits.pop((exit_.site, exit_.place, exit_.tile), None)

    def _chore(self, view: View, map_memory: MapMemory) -> Command | None:
        now = self._memory.now
        is_seeking_trouble = bool(self._walk and self._walk.task.quarry)
        stance = upkeep.stance_for(view, map_memory, now, is_seeking_trouble=is_seeking_trouble)
        if stance != view.stance and not self._has_changed_stance:
            return orders.SetStance(stance=stance)
        if self._seen_to == (view.party, view.can_sleep):
            return None
        if upkeep.is_chased(view, map_memory, now) or view.spot & map_memory.watched(now):
            return None
        self._task_choice = None
        if not (chore := next(upkeep.chores(view, self._memory), None)):
            self._seen_to = view.party, view.can_sleep
        return chore

    def _plan(self, view: View, map_memory: MapMemory) -> Walk | None:
        now = self._memory.now
        self._task_choice = self._task_choice or TaskChoice(self._memory)
        if walk := Walk.to_nearest(self._task_choice.at_hand(view), view, map_memory, now, dares=False):
            return walk
        tasks, rank = self._task_choice.best(view)
        if switch := self._teamwork.pass_on(view, rank):
            return Walk(Task(Rank.AT_ONCE, view.spot, switch), view.here, [], ())
        if not tasks and view.land.is_layer:
            return Walk(Task(Rank.AT_ONCE, view.spot, orders.Wake()), view.here, [], ())
        if not tasks:
            self._memory.start_afresh()
            self._task_choice = None
        elif not (walk := Walk.to_nearest(tasks, view, map_memory, now, dares=True)):
            walk = Walk.aside(view, map_memory, now)
            map_memory.shunned |= 0 if walk else view.spot
        return walk

    def _explore(self, view: View, map_memory: MapMemory) -> Command | None:
        for _ in range(_MOST_PLANS):
            if self._memory.rounds > _MOST_ROUNDS:
                return None
            walk = self._walk
            if not walk or walk.is_overtaken(map_memory):
                walk = self._walk = self._plan(view, map_memory)
                if walk and self._memory.is_going_in_circles(view.land.place, walk.end):
                    map_memory.shunned |= walk.target(map_memory)
                    walk = None
            if walk and (command := self._pursue(view, map_memory, walk)):
                return command
            self._walk = None
        return orders.Wait()

    def _pursue(self, view: View, map_memory: MapMemory, walk: Walk) -> Command | None:
        task = walk.task
        if view.spot & task.goal:
            return (
                self._confront(view, map_memory, task) if task.quarry else self._act(view, map_memory, task)
            )
        step = None if walk.is_hopeless else walk.step(view, map_memory, self._memory.now)
        if isinstance(step, Figure):
            return self._get_past(view, map_memory, step)
        if step is None:
            map_memory.shunned |= walk.target(map_memory)
        elif isinstance(step, orders.Step) and not task.act and view.land.grid.bit(step.to) & task.goal:
            self._task = task
        return step

    def _get_past(self, view: View, map_memory: MapMemory, blocker: Figure) -> Command | None:
        """One that moves may be drawn off, or go away. Otherwise it has to be fought."""
        memory, attack = self._memory, combat.best_attack(blocker, self._memory)
        may_move = map_memory.traces[blocker.key].roams or blocker.mood != "calm"
        if (
            may_move
            and not isinstance(attack, orders.Takedown)
            and memory.retreats[blocker.key] < _MOST_RETREATS
        ):
            memory.retreats[blocker.key] += 1
            if retreat := Walk.away_from(blocker, view, map_memory, memory.now):
                self._walk = retreat
                return self._pursue(view, map_memory, retreat)
        self._quarry = blocker.key
        return attack or orders.Wait()

    def _act(self, view: View, map_memory: MapMemory, task: Task) -> Command | None:
        self._walk, act = None, task.act
        if task.post:
            self._memory.posts_tried.add(task.post)
        if act and not _is_possible(view, act):
            self._refused(view, map_memory, task)
            return None
        self._task = task
        return act

    def _refused(self, view: View, map_memory: MapMemory, task: Task) -> None:
        if isinstance(task.act, orders.Cast) and task.act.at:
            grid, ground = view.land.grid, view.land.ground
            target = grid.bit(task.act.at)
            map_memory.unyielding |= grid.reachable(target, ground) if target & ground else target
        elif isinstance(task.act, orders.Sleep | orders.Cast):
            self._memory.setbacks.clear()
        self._task_choice = None

    def _confront(self, view: View, map_memory: MapMemory, task: Task) -> Command | None:
        """It may have something to say, so it is given the chance before it is attacked."""
        figure = next((each for each in view.figures if each.key == task.quarry), None)
        if task.quarry != self._quarry:
            self._quarry, self._greetings = task.quarry, _GREETINGS
        if figure and figure.is_hostile and self._greetings:
            self._greetings -= 1
            return orders.Wait()
        map_memory.confronted.add(task.quarry or "")
        self._walk = None
        return combat.best_attack(figure, self._memory) if figure else None


def _is_time_to_wake(view: View) -> bool:
    is_hunted = any(each.mood == "hunting" for each in view.figures)
    return not is_hunted and min(each.sanity for each in view.party) < _TOO_FRAIL_TO_PROJECT


def _is_possible(view: View, act: Command) -> bool:
    if isinstance(act, orders.Cast):
        spells = [each for each in view.spells if (each.power, each.agent) == (act.power, act.agent)]
        return any(not act.at or each.targets & view.land.grid.bit(act.at) for each in spells)
    if isinstance(act, orders.Part | orders.Join):
        return view.team.may_part if isinstance(act, orders.Part) else view.team.may_join
    if isinstance(act, orders.Accuse):
        return view.case is not None and view.case.may_accuse
    if isinstance(act, orders.Switch):
        return any(each.can_act for each in view.team.others if act.agent in each.agents)
    return view.can_sleep or not isinstance(act, orders.Sleep)
