"""Time, and what it does to a body. Needs are looked at on each hour of the clock."""

import math
from collections.abc import Iterable

from game.adventure.content.rulebook import NeedLevel
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Carried
from game.adventure.model.state import DAY, HOUR, AdventureState
from game.adventure.rules import checks, health, inventory, sanity
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.party import lose
from game.adventure.rules.roll_modifiers import burdens, hours_without, scaled, stages


def meet_need(gm: GameMaster, agent: str, need: str, at: int | None = None) -> None:
    last_met = gm.state.body(agent).last_met | {need: gm.state.seconds if at is None else at}
    gm.change_body(agent, last_met=last_met)


def deprive(gm: GameMaster, agent: str, need: str, hours: int) -> None:
    """It stops short of a stage that kills, which would otherwise be stepped over."""
    state = gm.state
    if not state.is_in_play(agent):
        return
    before = stages(state, agent, need)
    fatal = [stage.after_hours - 1 for stage in state.rules.body.needs[need].stages if stage.kills]
    earliest = state.seconds // HOUR * HOUR - min(fatal, default=math.inf) * HOUR
    was = state.body(agent).last_met[need]
    meet_need(gm, agent, need, int(min(was, max(earliest, was - hours * HOUR))))
    for stage in stages(state, agent, need):
        if stage not in before:
            gm.tell(f"{state.name(agent)}: {stage.name}. {stage.text}".strip())


def spoil(gm: GameMaster, need: str, percent: int) -> None:
    state = gm.state
    stock = [
        (owner, item)
        for owner in state.party
        for item in state.inventory(owner).items
        if item.uses and state.adventure.gear[item.gear].feeds == need
    ]
    for owner, item in stock:
        inventory.spend(gm, owner, item, scaled(item.uses or 0, percent))
    if stock:
        share = "all" if percent == 100 else f"{percent}%"
        gm.tell(f"Lost: {share} of the {state.rules.body.needs[need].name.lower()}.")


def serve(gm: GameMaster, owner: str, item: Carried, agent: str, need: str) -> None:
    inventory.spend(gm, owner, item, max(1, gm.state.rules.body.needs[need].meal_hours))
    meet_need(gm, agent, need)


def eat(gm: GameMaster, agent: str, need: str) -> None:
    """From the agent's own backpack, or else from a friend's."""
    state = gm.state
    for owner in sorted(state.company(agent)[1], key=lambda key: key != agent):
        items = state.inventory(owner).items
        if stock := [
            item for item in items if state.adventure.gear[item.gear].feeds == need and item.uses != 0
        ]:
            serve(gm, owner, min(stock, key=lambda item: item.uses or 0), agent, need)
            return


def _between_meals(state: AdventureState, need: str) -> int:
    rules = state.rules.body
    return rules.needs[need].meal_hours * (rules.short_rations if state.stance.short_rations else 1)


def supply_hours(state: AdventureState, need: str, more: Iterable[str] = ()) -> float:
    """How long what is carried, and `more` gear, would last the whole party on its present rations."""
    items = [
        *(item for key in state.party for item in state.inventory(key).items),
        *(inventory.fresh(state, key) for key in more),
    ]
    stock = [item.uses for item in items if state.adventure.gear[item.gear].feeds == need]
    if None in stock:
        return math.inf
    meals = sum(math.ceil((uses or 0) / max(1, state.rules.body.needs[need].meal_hours)) for uses in stock)
    return meals // max(1, len(state.party)) * _between_meals(state, need)


def _endure(gm: GameMaster, agent: str, stage: NeedLevel, hours_in: int) -> int:
    """Returns the hours lost to a faint."""
    state = gm.state
    if not state.is_in_play(agent) or hours_in % stage.every_hours:
        return 0
    if stage.kills:
        health.lose_health(gm, agent, state.health(agent).points, stage.name)
        return 0
    if not hours_in:
        tell = gm.tell if stage.harm or stage.risk or stage.collapses else gm.tell_once
        tell(f"{state.name(agent)}: {stage.name}. {stage.text}".strip())
    if stage.harm:
        points, faces = gm.throw(stage.harm, stage.name)
        health.lose_health(gm, agent, points, stage.name, faces)
    if not stage.risk or not state.is_in_play(agent) or checks.passes(gm, agent, stage.risk, stage.name):
        return 0
    if stage.horror:
        sanity.suffer(gm, agent, state.rules.sanity.horrors[stage.horror], stage.name)
    if stage.faint_hours:
        gm.tell(f"{state.name(agent)} faints, and comes round {stage.faint_hours} hours later.")
    return stage.faint_hours


def _strike_the_hour(gm: GameMaster) -> int:
    state, rules, hours_lost = gm.state, gm.state.rules, 0
    for agent in state.in_play:
        for key in rules.body.needs:
            if state.is_in_play(agent) and 0 < _between_meals(state, key) <= hours_without(state, agent, key):
                eat(gm, agent, key)
            hours = hours_without(state, agent, key)
            for stage in stages(state, agent, key):
                fainted = _endure(gm, agent, stage, hours - stage.after_hours)
                hours_lost = max(hours_lost, fainted if agent in state.party else 0)
        since = state.mind(agent).critical_since
        if (
            state.is_in_play(agent)
            and since is not None
            and state.seconds - since >= rules.sanity.critical_hours * HOUR
        ):
            lose(gm, agent, "madness", "Too long without help")
    return hours_lost


def pass_time(gm: GameMaster, seconds: int, steps: int = 0) -> None:
    state = gm.state
    while (seconds or steps) and state.party:
        to_the_hour = HOUR - state.seconds % HOUR
        span = min(seconds, to_the_hour)
        gm.emit(facts.TimePassed(seconds=span, steps=steps))
        seconds, steps = seconds - span, 0
        if span == to_the_hour:
            seconds += _strike_the_hour(gm) * HOUR


def sleep(gm: GameMaster, kind: str) -> None:
    """Always ends tiredness, but restores health and sanity once a day."""
    state, rest = gm.state, gm.state.rules.body.rests[kind]
    length = state.rules.body.sleep_hours * HOUR
    restless = [key for key in state.party if any(burden.spoils_sleep for burden in burdens(state, key))]
    for agent in state.party:
        meet_need(gm, agent, "sleep", state.seconds + length)
    pass_time(gm, length)
    for agent in state.party:
        last = state.body(agent).last_recovered
        if last is None or state.seconds - last >= DAY:
            gm.change_body(agent, last_recovered=state.seconds)
            health.heal(gm, agent, rest.health, rest.name)
            points, faces = gm.throw(rest.sanity, rest.name)
            is_bad = agent in restless
            sanity.regain_sanity(
                gm, agent, points // 2 if is_bad else points, "A bad night" if is_bad else rest.name, faces
            )
    for key in [key for key in state.marks if key.startswith(flag_keys.TRIED)]:
        gm.mark(key, None)


def journey(gm: GameMaster, seconds: int) -> None:
    """The party camps whenever it has been awake for the waking part of a day."""
    state, rules = gm.state, gm.state.rules.body
    night, end = rules.sleep_hours * HOUR, state.seconds + seconds
    while state.party and state.seconds < end:
        bedtime = max(
            state.seconds, min(state.body(key).last_met["sleep"] for key in state.party) + DAY - night
        )
        if bedtime + night > end:
            pass_time(gm, end - state.seconds)
        else:
            pass_time(gm, bedtime - state.seconds)
            sleep(gm, rules.camp)
