"""What the agent has seen and tried, and what came of it. All of it is learned from views."""

from collections import Counter
from collections.abc import Hashable, Iterable

from game.adventure.ai.interactions import (
    Interaction,
    Taken,
    Talk,
    gains,
    hours_between,
    is_elsewhere,
    is_hurt,
)
from game.adventure.ai.map_memory import Exit, MapMemory, Site, Stamp
from game.adventure.ai.valuation import LearnedCosts, meter_change
from game.adventure.ai.view import Prompt, View, Want
from game.adventure.content.tile_map import Tile
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command

MOST_TIMES = 12
"""That one choice is made, before it is only a last resort."""
_MOST_DEPARTURES = 16
_MOST_PROJECTION = 50
"""More is no news, or a source without end would never let the agent go."""


class Memory:
    def __init__(self) -> None:
        self.now = 0
        """In commands."""
        self.stamp = Stamp(0, 0)
        self.rounds = 0
        """How often it has run out of ideas since anything new happened."""
        self.map_memories: dict[str, MapMemory] = {}
        self.talks: dict[str, Talk] = {}
        self.visit: Interaction | None = None
        self.learned_costs = LearnedCosts()
        self.flights: Counter[str] = Counter()
        self.retreats: Counter[str] = Counter()
        self.futile: Counter[tuple[str, str | None]] = Counter()
        """Attacks in a row that did no harm, by kind of creature and by weapon or power."""
        self.setbacks: set[str] = set()
        """The kinds of stake that have been missed by checks that sleep would allow another try at."""
        self.posted: set[str] = set()
        """Agents whom it has left to mind something."""
        self.posts_tried: set[str] = set()
        self._tried: dict[tuple[str, Command], int] = {}
        self._departures: Counter[tuple[str, Tile]] = Counter()
        self._facts: set[Hashable] = set()
        self._last: tuple[View, Command] | None = None

    def _learn(self, facts: Iterable[Hashable], *, is_news: bool) -> None:
        if new := set(facts) - self._facts:
            self._facts |= new
            self.rounds = 0
            self._move_on(is_news=is_news)

    def _move_on(self, *, is_news: bool) -> None:
        self._departures.clear()
        self.stamp = Stamp(self.stamp.news + is_news, self.stamp.deeds + 1)
        for map_memory in self.map_memories.values() if is_news else ():
            for site in map_memory.sites.values():
                site.visits = 0

    def start_afresh(self) -> None:
        """Everything is worth another try."""
        self.rounds += 1
        self.posts_tried.clear()
        self._move_on(is_news=True)
        for map_memory in self.map_memories.values():
            map_memory.searched = map_memory.shunned = 0
            map_memory.confronted.clear()

    def note(self, view: View, command: Command) -> None:
        self._last = view, command
        if isinstance(command, orders.Cast | orders.UseGear):
            self._tried[view.land.place, command] = self.stamp.news

    def is_going_in_circles(self, place: str, goal: Tile) -> bool:
        """Notes that the party sets out for a tile, and says whether it has too often, with nothing new."""
        self._departures[place, goal] += 1
        return self._departures[place, goal] > _MOST_DEPARTURES

    def is_untried(self, place: str, command: Command) -> bool:
        """A power or a piece of gear, in that place, since the last news."""
        return self._tried.get((place, command)) != self.stamp.news

    def take_in(self, view: View) -> bool:
        """Returns whether anything has happened that calls for a new plan."""
        before, command = self._last or (view, None)
        self.now += 1
        stamp = self.stamp
        if view.land.place not in self.map_memories:
            back = Exit("", {}, before.land.place, before.here, hours_between(before, view))
            self.map_memories[view.land.place] = MapMemory(
                view.land, view.spot, back if self.map_memories else None
            )
        is_changed = self.map_memories[view.land.place].update(view, self.now)
        if view.land.place != before.land.place and not isinstance(command, orders.Switch):
            self.map_memories[view.land.place].entrances |= view.spot
        if not self._last or (view.party, view.clues, view.goals) != (
            before.party,
            before.clues,
            before.goals,
        ):
            self._take_stock(view)
        self._follow_the_operation(before, view)
        if command:
            self._review(before, command, view)
        if self.visit and (is_elsewhere(self.visit.before, view) or not (view.prompt or view.defences)):
            self._end_visit(self.visit, view)
            is_changed = True
        if view.prompt:
            self._read(view, view.prompt)
        if is_changed or view.prompt:
            self.learned_costs.covers = self.wanted("cover")
        is_changed |= view.land.place != before.land.place or view.team.others != before.team.others
        return is_changed or stamp != self.stamp

    def _follow_the_operation(self, before: View, view: View) -> None:
        if view.gauges != before.gauges:
            levels = ((key, each.level) for key, each in view.gauges.items() if each.level)
            self._learn((("level", *each) for each in levels), is_news=False)
            gains = ((key, each.value) for key, each in view.gauges.items() if each.good and each.most)
            self._learn((("meter", *each) for each in gains), is_news=True)
        if view.time:
            self._learn([("time", view.is_pressed, view.is_last_moment)], is_news=False)
        if view.team.others or before.team.others:
            groups = frozenset((frozenset(each.agents), each.is_projected) for each in view.team.others)
            self._learn([("groups", groups)], is_news=True)
            self.posted &= {key for each in view.team.others for key in each.agents}
        if not self._last or not (wanted := self.learned_costs.covers):
            return
        if any(each.cover in wanted and each.cover != before.member(each.key).cover for each in view.party):
            self._move_on(is_news=True)

    def wanted(self, kind: str) -> set[str]:
        """By doors that are still shut, and by choices that have never been open."""
        wants: set[Want] = set()
        for talk in self.talks.values():
            wants.update(*(each.wants for each in talk.prompt.options if each.key not in talk.ever_offered))
        for map_memory in self.map_memories.values():
            wants.update(*(each.wants for each in map_memory.land.features))
        return {each.name for each in wants if each.kind == kind}

    def _take_stock(self, view: View) -> None:
        items = [item for member in view.party for item in member.items]
        self.learned_costs.supplies |= {item.gear: item.feeds for item in items if item.feeds}
        self._learn(
            [
                *(("clue", clue) for clue in view.clues),
                *(("gear", item.gear) for item in items),
                *(("cover", member.cover) for member in view.party if member.cover),
                *(("goal", *goal) for goal in view.goals.items()),
                *((member.key, min(member.projection, _MOST_PROJECTION)) for member in view.party),
            ],
            is_news=True,
        )

    def _read(self, view: View, prompt: Prompt) -> None:
        self._learn([("scene", prompt.key)], is_news=False)
        for option in prompt.options:
            for sign, stakes in ((1, option.success), (-1, option.failure)):
                self.learned_costs.meters |= {
                    meter_change(each): sign for each in stakes if each.kind == "meter"
                }
        offered = frozenset(option.key for option in prompt.options if option.agent)
        talk = self.talks.setdefault(prompt.key, Talk(prompt, self.stamp, offered))
        talk.prompt, talk.stamp = prompt, self.stamp
        talk.ever_offered |= offered
        self.visit = self.visit or Interaction(None, view)
        if self.visit.site and not self.visit.choices:
            self.visit.site.opens = prompt.key

    def _review(self, before: View, command: Command, view: View) -> None:
        map_memory = self.map_memories[before.land.place]
        match command:
            case orders.Use():
                self._begin_visit(map_memory.sites[command.thing], before)
            case orders.Step():
                site = map_memory.area_at(command.to)
                if not site and ((view.prompt and not view.prompt.is_meeting) or is_elsewhere(before, view)):
                    site = map_memory.mark_spot(command.to)
                if site:
                    self._begin_visit(site, before)
            case orders.Choose() if before.prompt:
                self._review_choice(before.prompt, command.choice, before, view)
            case orders.Part():
                self.posted.update(command.agents)
                self._move_on(is_news=True)
            case orders.Search():
                grid = before.land.grid
                map_memory.searched |= grid.view(before.here, before.lore.search_reach, before.land.clear)
            case orders.Sleep() if self.setbacks:
                self.setbacks.clear()
                self._move_on(is_news=True)
            case orders.Flee() if not view.turn and not view.defences:
                self.flights.update(figure.key for figure in before.figures if figure.is_fighting)
            case orders.Attack():
                self._review_attack(command.target, command.gear, before, view)
            case orders.Takedown():
                self._review_attack(command.target, "takedown", before, view)
            case orders.Cast():
                self._review_cast(command, before, view)

    def _review_cast(self, cast: orders.Cast, before: View, view: View) -> None:
        for figure in before.figures:
            if figure.tile == cast.at:
                self._review_attack(figure.key, cast.power, before, view)
        for spell in before.spells:
            has_worked = view.land.visible != before.land.visible and not is_elsewhere(before, view)
            if spell.power == cast.power and spell.effect == "farsight" and has_worked:
                self.map_memories[before.land.place].searched |= view.land.visible

    def _review_attack(self, target: str, means: str | None, before: View, view: View) -> None:
        was = next(figure for figure in before.figures if figure.key == target)
        now = next((figure for figure in view.figures if figure.key == target), None)
        if now and now.health >= was.health and now.is_hostile and not now.is_dazed:
            self.futile[was.kind, means] += 1
        else:
            self.futile[was.kind, means] = 0
        if not now:
            self._learn([("defeated", target)], is_news=False)

    def _review_choice(self, prompt: Prompt, key: str, before: View, view: View) -> None:
        self._learn([("choice", prompt.key, key, view.just_failed)], is_news=False)
        taken = self.talks[prompt.key].taken.setdefault(key, Taken(self.stamp))
        taken.stamp, taken.times, taken.failed = self.stamp, taken.times + 1, view.just_failed
        taken.travels = is_elsewhere(before, view)
        taken.leads_to = view.prompt.key if view.prompt and not taken.travels else None
        option = next(each for each in prompt.options if each.key == key)
        if taken.failed and taken.times < MOST_TIMES:
            self.setbacks |= {"chance", *(stake.kind for stake in option.success)}
        if self.visit:
            self.visit.choices.append((prompt.key, key))
            self.visit.has_passed_a_test |= not taken.failed and (option.is_riddle or bool(option.chance))

    def _begin_visit(self, site: Site, before: View) -> None:
        self._learn([("used", before.land.place, site.feature.key)], is_news=False)
        site.visits, site.opens = site.visits + 1, None
        self.visit = Interaction(site, before)

    def _end_visit(self, visit: Interaction, view: View) -> None:
        self.visit, site, before = None, visit.site, visit.before
        if not site:
            return
        has_travelled, is_direct = is_elsewhere(before, view), not visit.choices
        site.visited, site.moves = self.stamp, has_travelled and is_direct
        site.gave = gains(before, view) if is_direct and not has_travelled else frozenset()
        site.hurt = is_direct and is_hurt(before, view)
        if has_travelled:
            key, hours = site.feature.key, hours_between(before, view)
            exit_ = Exit(key, dict(visit.choices), view.land.place, view.here, hours)
            self.map_memories[before.land.place].exits[key, exit_.place, exit_.tile] = exit_
