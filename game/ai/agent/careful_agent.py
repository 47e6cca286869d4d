"""The computer agent: it tries everything in turn, the safest first."""

from random import Random

from game.agent import commands as orders
from game.agent.commands import Command
from game.ai.agent import combat, upkeep
from game.ai.agent.agenda import Agenda
from game.ai.agent.chart import Chart
from game.ai.agent.errands import Errand
from game.ai.agent.memory import Memory
from game.ai.agent.priorities import Rank
from game.ai.agent.scenes import choose_in_scene
from game.ai.agent.view import Figure, Member, View
from game.ai.agent.walker import Walk, strike_first

_MOST_ROUNDS = 4
"""Of trying everything again with nothing new to show, before it gives up."""
_MOST_PLANS = 50
"""For one command."""
_GREETINGS = 3
_MOST_RETREATS = 3


class CarefulAgent:
    def __init__(self, seed: int) -> None:
        self._whim = Random(seed)
        self._memory = Memory()
        self._agenda: Agenda | None = None
        self._walk: Walk | None = None
        self._errand: Errand | None = None
        """The one whose act was the last, and which any scene since belongs to."""
        self._quarry: str | None = None
        self._greetings = 0
        self._seen_to: tuple[tuple[Member, ...], bool] | None = None
        self._has_changed_stance = False

    def choose(self, view: View) -> Command | None:
        if self._memory.take_in(view):
            self._agenda = self._walk = self._seen_to = None
        command = self._decide(view)
        self._has_changed_stance = isinstance(command, orders.SetStance)
        if command:
            self._memory.note(view, command)
        return command

    def _decide(self, view: View) -> Command | None:
        memory, errand = self._memory, self._errand
        if view.defences:
            return combat.defend(view)
        if view.prompt:
            nerve = errand.rank if errand else Rank.AT_ONCE
            route = errand.link.choices if errand and errand.link else {}
            return choose_in_scene(view, view.prompt, memory, nerve, route, self._whim)
        if view.turn:
            return combat.take_turn(view, view.turn, memory, self._quarry)
        self._close_errand(view)
        chart = memory.charts[view.land.place]
        return strike_first(view) or self._chore(view, chart) or self._explore(view, chart)

    def _close_errand(self, view: View) -> None:
        """A link that did not lead where it once did is forgotten."""
        errand, self._errand = self._errand, None
        if errand and (link := errand.link) and view.land.place != link.place:
            for chart in self._memory.charts.values():
                chart.links.pop((link.site, link.place, link.tile), None)

    def _chore(self, view: View, chart: Chart) -> Command | None:
        now = self._memory.now
        is_seeking_trouble = bool(self._walk and self._walk.errand.quarry)
        stance = upkeep.stance_for(view, chart, now, is_seeking_trouble=is_seeking_trouble)
        if stance != view.stance and not self._has_changed_stance:
            return orders.SetStance(stance=stance)
        if self._seen_to == (view.party, view.can_sleep):
            return None
        if upkeep.is_chased(view, chart, now) or view.spot & chart.watched(now):
            return None
        self._agenda = None
        if not (chore := next(upkeep.chores(view, self._memory), None)):
            self._seen_to = view.party, view.can_sleep
        return chore

    def _plan(self, view: View, chart: Chart) -> Walk | None:
        now = self._memory.now
        self._agenda = self._agenda or Agenda(self._memory)
        if walk := Walk.to_nearest(self._agenda.at_hand(view), view, chart, now, dares=False):
            return walk
        errands = self._agenda.best(view)
        if not errands:
            self._memory.start_afresh()
            self._agenda = None
        elif not (walk := Walk.to_nearest(errands, view, chart, now, dares=True)):
            walk = Walk.aside(view, chart, now)
            chart.shunned |= 0 if walk else view.spot
        return walk

    def _explore(self, view: View, chart: Chart) -> Command | None:
        for _ in range(_MOST_PLANS):
            if self._memory.rounds > _MOST_ROUNDS:
                return None
            walk = self._walk
            if not walk or walk.is_overtaken(chart):
                walk = self._walk = self._plan(view, chart)
                if walk and self._memory.is_going_in_circles(view.land.place, walk.end):
                    chart.shunned |= walk.target(chart)
                    walk = None
            if walk and (command := self._pursue(view, chart, walk)):
                return command
            self._walk = None
        return orders.Wait()

    def _pursue(self, view: View, chart: Chart, walk: Walk) -> Command | None:
        errand = walk.errand
        if view.spot & errand.goal:
            return self._confront(view, chart, errand) if errand.quarry else self._act(view, chart, errand)
        step = None if walk.is_hopeless else walk.step(view, chart, self._memory.now)
        if isinstance(step, Figure):
            return self._get_past(view, chart, step)
        if step is None:
            chart.shunned |= walk.target(chart)
        elif isinstance(step, orders.Step) and not errand.act and view.land.grid.bit(step.to) & errand.goal:
            self._errand = errand
        return step

    def _get_past(self, view: View, chart: Chart, blocker: Figure) -> Command | None:
        """One that moves may be drawn off, or go away. Otherwise it has to be fought."""
        memory, attack = self._memory, combat.best_attack(blocker, self._memory)
        may_move = chart.traces[blocker.key].roams or blocker.mood != "calm"
        if (
            may_move
            and not isinstance(attack, orders.Takedown)
            and memory.retreats[blocker.key] < _MOST_RETREATS
        ):
            memory.retreats[blocker.key] += 1
            if retreat := Walk.away_from(blocker, view, chart, memory.now):
                self._walk = retreat
                return self._pursue(view, chart, retreat)
        self._quarry = blocker.key
        return attack or orders.Wait()

    def _act(self, view: View, chart: Chart, errand: Errand) -> Command | None:
        self._walk, act = None, errand.act
        if act and not _is_possible(view, act):
            self._refused(view, chart, errand)
            return None
        self._errand = errand
        return act

    def _refused(self, view: View, chart: Chart, errand: Errand) -> None:
        if isinstance(errand.act, orders.Cast) and errand.act.at:
            grid, ground = view.land.grid, view.land.ground
            target = grid.bit(errand.act.at)
            chart.unyielding |= grid.reachable(target, ground) if target & ground else target
        else:
            self._memory.setbacks.clear()
        self._agenda = None

    def _confront(self, view: View, chart: Chart, errand: Errand) -> Command | None:
        """It may have something to say, so it is given the chance before it is attacked."""
        figure = next((each for each in view.figures if each.key == errand.quarry), None)
        if errand.quarry != self._quarry:
            self._quarry, self._greetings = errand.quarry, _GREETINGS
        if figure and figure.is_hostile and self._greetings:
            self._greetings -= 1
            return orders.Wait()
        chart.confronted.add(errand.quarry or "")
        self._walk = None
        return combat.best_attack(figure, self._memory) if figure else None


def _is_possible(view: View, act: Command) -> bool:
    if isinstance(act, orders.Cast):
        spells = [each for each in view.spells if (each.power, each.agent) == (act.power, act.agent)]
        return any(not act.at or each.targets & view.land.grid.bit(act.at) for each in spells)
    return view.can_sleep or not isinstance(act, orders.Sleep)
