"""Seeded random play, and what must hold after every command of it."""

import random
from collections import defaultdict
from functools import cache
from pathlib import Path

from game.adventure.content.creation import random_sheet, room_taken
from game.adventure.content.sheet import Recruit
from game.adventure.model import commands as orders
from game.adventure.model.components import Status
from game.adventure.model.setup import Briefing
from game.adventure.rules import exploring, roll_modifiers, sight, things
from game.adventure.rules.legality import refusal
from tests.adventure.rules.kit import build, standard_rules
from tests.adventure.rules.listing import candidates

MAPS = {
    "yard": """
        #############
        #e.@.h#..p..#
        #k....d.....#
        #.ia..#.~.g.#
        #..t..b..o.w#
        #############
    """,
    "crypt": """
        ############
        #@.t..l.#.s#
        #e.a....d..#
        #i..v.*.#.c#
        ############
    """,
    "dream": """
        ########
        #@.i..s#
        #e.t.w.#
        ########
    """,
}
LEGEND = {"p": {"name": "patrol", "tiles": ((9, 1), (7, 4))}}
WEIGHTS = {
    "cast": 0.15,
    "hand": 0.2,
    "sleep": 0.2,
    "stance": 0.4,
    "lead": 0.4,
    "attack": 3,
    "choose": 4,
    "use": 3,
}


@cache
def kitchen_sink():
    adventure = build(MAPS, Path(__file__).with_name("kitchen_sink.toml").read_text(), legend=LEGEND)
    script = adventure.script.model_copy(update={"replacements": (random_sheet(standard_rules(), 0),)})
    return adventure.model_copy(update={"script": script})


def briefing(adventure, seed):
    """One to four random agents."""
    sheets = [random_sheet(adventure.rules, 4 * seed + index) for index in range(1 + seed % 4)]
    party = [Recruit(id=f"agent-{index}", sheet=sheet) for index, sheet in enumerate(sheets)]
    return Briefing(adventure=adventure, party=party)


class Rambler:
    """Mostly walks somewhere, since steps taken at random would never leave the first room."""

    def __init__(self, seed):
        self.chance, self.way = random.Random(seed), []

    def _errand(self, state):
        goals = [things.within_reach(state, key) for key in sight.known_things(state)]
        goals += [state.grid.around(state.grid.bit(state.tile(key))) for key in sight.seen_creatures(state)]
        goals.append(state.grid.around(state.grid.land & ~state.remembered[state.place_id]))
        return exploring.route(state, self.chance.choice(goals)) or []

    def choose(self, state):
        if state.mode == "explore" and self.way:
            return orders.Step(to=self.way.pop(0))
        if state.mode == "explore" and self.chance.random() < 0.4:
            self.way = self._errand(state)
        kinds = defaultdict(list)
        for command in candidates(state):
            kinds[command.do, getattr(command, "power", None)].append(command)
        while kinds:
            (kind,) = self.chance.choices(list(kinds), [WEIGHTS.get(do, 1) for do, _ in kinds])
            options = kinds.pop(kind)
            self.chance.shuffle(options)
            if command := next((each for each in options if not refusal(state, each)), None):
                return command
        raise AssertionError("nothing is legal")

    def blunder(self, state):
        """A command that is made of real ids in the wrong places, and is most likely illegal."""
        pick = self.chance.choice
        key, other = (pick([*state.world.ids(), "", "nobody"]) for _ in range(2))
        gear, tile = pick([*state.adventure.gear, "nothing"]), (pick(range(-2, 14)), pick(range(-2, 7)))
        return pick(
            [
                orders.Step(to=tile),
                orders.Move(to=tile),
                orders.Lead(agent=key),
                orders.Use(thing=key),
                orders.UseGear(gear=gear, agent=pick([None, key]), on=other),
                orders.Hand(gear=gear, agent=pick([None, key]), to=other),
                orders.Cast(power=pick([*state.adventure.powers, "none"]), at=tile),
                orders.Choose(choice=pick(["say", "talk", key]), agent=other),
                orders.Attack(target=key, gear=gear),
                orders.Wrestle(target=key, manoeuvre="disarm"),
                orders.Takedown(target=key),
                orders.Defend(response="reflect"),
                orders.Recover(),
            ]
        )


def snapshot(state):
    fixed = ("briefing", "adventure", "script", "rules", "world", "grid", "worked_out", "worked_out_in_place")
    fields = {name: value for name, value in vars(state).items() if name not in fixed}
    for name in ("things_in", "piles_in", "creatures_in"):
        fields[name] = {place: keys for place, keys in fields[name].items() if keys}
    parts = {key: {type(part): part for part in state.world.components(key)} for key in state.world.ids()}
    return fields, parts


def _remembered_answers(state):
    asked = (
        sight.known_things,
        sight.hostile,
        sight.open_ground,
        sight.hostile_ground,
        sight.seen_creatures,
        roll_modifiers.able,
    )
    return [question(state) for question in asked]


def check_invariants(state):
    if state.outcome:
        return
    kept, caches = _remembered_answers(state), (state.worked_out, state.worked_out_in_place)
    state.worked_out, state.worked_out_in_place = {}, {}
    assert _remembered_answers(state) == kept, "an answer went stale"
    state.worked_out, state.worked_out_in_place = caches
    assert state.to_act in state.party
    assert state.mode not in ("explore", "fight") or (
        state.to_act in roll_modifiers.able(state) and (state.flying or not state.queued_scenes)
    )
    waiting = [key for key in state.split.waiting if key not in state.lost] if state.split else []
    assert sorted([*state.party, *waiting, *state.elsewhere, *state.lost]) == sorted(state.everyone)
    for agent in state.party:
        assert state.health(agent).points > 0
        assert state.mind(agent).sanity > 0
        assert state.flying or state.grid.bit(state.tile(agent)) & state.grid.floor
        carried = [item.gear for item in state.inventory(agent).items]
        assert room_taken(carried, state.adventure.gear) <= state.rules.creation.backpack
    if state.fight:
        assert len(set(state.fight.order)) == len(state.fight.order)
        assert set(state.party) <= set(state.fight.order)
        assert state.mode != "fight" or state.fight.current in state.party
    else:
        assert all(state.status(key) == Status() for key in (*state.party, *sight.standing(state)))
