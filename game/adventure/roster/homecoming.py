"""What a finished adventure means for each agent of a roster, whether they went or not."""

import datetime
from collections.abc import Collection, Iterable
from functools import cached_property

from game.adventure.model.events import AdventureEvent
from game.adventure.model.state import AdventureState
from game.adventure.roster.record import GONE, PATIENTS, AgentRecord, Entry
from game.adventure.roster.recovery import rest, treat
from game.adventure.roster.scars import Marks, marks_left
from game.adventure.roster.toll import Toll, pay
from game.core.dice import DiceSource, SeededDice

_LONGEST_NOTE = 4000


def admitted(agent_record: AgentRecord, going: Iterable[str]) -> AgentRecord:
    """As an adventure begins, so does the treatment of those who need it and stay behind."""
    is_due = agent_record.status == "needs treatment" and agent_record.id not in going
    return agent_record.model_copy(update={"status": "in treatment"}) if is_due else agent_record


class Homecoming:
    def __init__(
        self,
        state: AdventureState,
        events: Iterable[AdventureEvent],
        game: str,
        ending: str,
        toll: Toll | None = None,
        held: Collection[str] = (),
    ) -> None:
        """`game` names it in the agents' records, and `ending` is a title.

        The agents `held` belong to a chain that this is no part of, so it gives them no rest or treatment.
        """
        self._toll, self._held = toll, held
        self._state, self._events, self._game, self._ending = state, events, game, ending
        self.went = {state.agent(key).recruit: key for key in state.everyone[: len(state.briefing.party)]}
        """Their keys in the adventure, by their ids in the roster."""

    @cached_property
    def _marks(self) -> dict[str, Marks]:
        return marks_left(self._state.briefing, self._events)

    def _marked(self, agent_record: AgentRecord, key: str) -> tuple[AgentRecord, str]:
        marks, name = self._marks[key], agent_record.sheet.name
        new = {scar: story for scar, story in marks.born_of.items() if scar not in agent_record.scars}
        back = agent_record.scarred(new)
        hurts = [each for each in (marks.hurt(back.scars), back.hurt) if each and each.scar not in back.scars]
        back = back.model_copy(update={"hurt": max(hurts, key=lambda each: each.points, default=None)})
        burdens = self._state.adventure.burdens
        return back, "".join(f" {name} has a scar, “{burdens[scar].name}”: {new[scar]}" for scar in new)

    def _came_back(self, agent_record: AgentRecord, key: str, dice: DiceSource) -> tuple[AgentRecord, str]:
        state, name = self._state, agent_record.sheet.name
        agent, rules, sanity = state.agent(key), state.rules, state.mind(key).sanity
        set_out = next(recruit for recruit in state.briefing.party if recruit.id == agent_record.id)
        if set_out.sanity != agent_record.sanity:
            # The roster has moved on since this game began, and an old save must not undo what came later.
            sanity = min(sanity, agent_record.vitals(rules)[1])
        marked, scars = self._marked(agent_record, key)
        # A campaign's agent may have brought scars that the roster has not heard of.
        marked = marked.model_copy(update={"scars": tuple(dict.fromkeys((*marked.scars, *agent.scars)))})
        back = marked.model_copy(update={"health": state.health(key).points, "sanity": sanity})
        cause = f" ({agent.cause})" if agent.cause else ""
        if agent.fate == "death":
            return back.model_copy(update={"status": "dead", "health": 0}), f"{name} is dead{cause}."
        if agent.fate == "madness":
            return back.model_copy(
                update={"status": "mad", "sanity": 0}
            ), f"{name} is lost to madness{cause}."
        if sanity < rules.sanity.critical_below:
            status = agent_record.status if agent_record.status in PATIENTS else "needs treatment"
            return back.model_copy(
                update={"status": status}
            ), f"{name} must go to the base for treatment.{scars}"
        back, before = back.model_copy(update={"status": "ready"}), agent_record.vitals(rules)[1]
        if self._toll:
            is_won = bool(state.outcome and state.outcome.won)
            back, note = pay(back, self._toll, rules, dice, set_out=before, is_won=is_won)
        elif agent_record.id in self._held:
            sanity = min(sanity, before)
            back = back.model_copy(update={"health": rules.creation.health, "sanity": sanity})
            note = f"{name} returns to the base with {sanity} sanity, and no time to rest."
        else:
            back, note = rest(back, rules, dice)
        return back, note + scars

    def _stayed_behind(self, agent_record: AgentRecord, dice: DiceSource) -> tuple[AgentRecord, str] | None:
        rules = self._state.rules
        if agent_record.id in self._held:
            return None
        if agent_record.status == "in treatment":
            return treat(agent_record, rules, dice)
        if agent_record.status == "needs treatment":
            # This adventure was under way already, so it is not a whole one.
            return admitted(agent_record, ()), f"{agent_record.sheet.name} begins treatment at the base."
        is_whole = agent_record.vitals(rules) == (rules.creation.health, rules.creation.sanity)
        return None if is_whole else rest(agent_record, rules, dice)

    def after(self, agent_record: AgentRecord) -> AgentRecord | None:
        """With a new last entry in their record. None if it has changed nothing for them."""
        if agent_record.status in GONE:
            return None
        # From the game and the agent alone, so that reloading rerolls nothing.
        dice = SeededDice(int.from_bytes(f"{self._game}/{agent_record.id}".encode()))
        key = self.went.get(agent_record.id)
        change = self._came_back(agent_record, key, dice) if key else self._stayed_behind(agent_record, dice)
        if not change:
            return None
        changed, note = change
        entry = Entry(
            date=datetime.date.today(),
            adventure=self._state.script.title,
            ending=self._ending if key else None,
            status=changed.status,
            note=note[:_LONGEST_NOTE],
            game=self._game,
        )
        return changed.model_copy(update={"record": (*changed.record, entry)})
