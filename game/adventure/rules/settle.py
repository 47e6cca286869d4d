"""Everything that follows a command by itself, until a player has something to decide."""

from game.adventure.content.adventure import DEATH, MADNESS
from game.adventure.content.pressure import Level
from game.adventure.content.world import START
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import HOUR, AdventureState
from game.adventure.rules import (
    chases,
    clock,
    creature_perception,
    deadlines,
    drama,
    drones,
    exploring,
    fight,
    fight_actions,
    groups,
    outcomes,
    party,
    party_perception,
    projection,
    psychosphere,
    sight,
    timekeeping,
    travel,
)
from game.adventure.rules.conditions import actor_for, meets
from game.adventure.rules.game_master import GameMaster, Occasion
from game.adventure.rules.roll_modifiers import able
from game.core.errors import ContentError

_MOST_PASSES = 10_000


def open_adventure(gm: GameMaster) -> None:
    state, script = gm.state, gm.state.script
    secrets = {
        key: list(options)[gm.pick(len(options), "a secret")] for key, options in script.secrets.items()
    }
    gm.emit(facts.Began(secrets=secrets))
    for deck in script.decks.values():
        cards = list(deck.cards)
        for _ in range(deck.draw):
            gm.mark(flag_keys.drawn(cards.pop(gm.pick(len(cards), "a card"))))
    place, _, name = script.start.partition("/")
    arrival = travel.spot(state, place, name or START)
    assert arrival is not None, "the loader checks the start"
    for recruit in state.briefing.party:
        party.join(gm, recruit, arrival.tiles[0])
    outcomes.arrive(gm, script.start, Occasion(state.leader))
    outcomes.run(gm, script.opening, Occasion(state.leader))


def _answer_threat(gm: GameMaster) -> bool:
    """A threat waits only for one who has a choice, or who can feel it coming."""
    state, threat = gm.state, gm.state.threats[0]
    if threat.target not in state.party or (threat.source and threat.source not in sight.standing(state)):
        gm.emit(facts.ThreatsChanged(threats=state.threats[1:]))
        return True
    responses = fight_actions.responses(state, threat)
    if len(responses) > 1 or (threat.mental_attack and psychosphere.senses_attacks(state, threat.target)):
        return False
    fight_actions.defend(gm, responses[0])
    return True


def _run_fight(gm: GameMaster) -> bool:
    state = gm.state
    if not state.fight or not fight.foes(state) or not able(state):
        fight.end(gm)
        return True
    fight.loosen_holds(gm, state.fight)
    if not state.fight.begun:
        fight.begin_turn(gm)
    elif state.fight.current not in able(state):
        fight.end_turn(gm)
    else:
        return False
    return True


def _be_caught(gm: GameMaster) -> bool:
    state = gm.state
    if not (creature := fight.catcher(state)):
        return False
    if (meet := state.creature(creature).meet) and not state.mood(creature).met:
        until = state.steps + state.rules.combat.head_start
        gm.change_mood(creature, met=True, state="calm", goal=None, overlooks_until=until)
        gm.mark(flag_keys.AMBUSH, None)
        if agent := meets(state, meet.when):
            outcomes.happen(gm, meet, Occasion(agent, creature))
        else:
            creature_perception.hunt(gm, creature, state.tile(state.leader))
    elif state.place.layer:
        projection.be_thrown_back(
            gm, creature, creature_perception.quarry_of(state, creature) or state.leader
        )
    else:
        fight.begin(gm, [creature])
    return True


@until_changed
def _armed_triggers(state: AdventureState) -> dict[str, str]:
    """Those whose conditions hold, due or not, and for whom."""
    return {
        key: agent
        for key, trigger in state.script.triggers.items()
        if (trigger.every_minutes or flag_keys.fired(key) not in state.marks)
        and (agent := meets(state, trigger.when))
        and (agent := actor_for(state, trigger, agent))
    }


def _fire_trigger(gm: GameMaster) -> bool:
    """Each at most once a command, or one that takes time could come round for ever."""
    state = gm.state
    for key, agent in _armed_triggers(state).items():
        trigger, mark = state.script.triggers[key], flag_keys.fired(key)
        last = state.marks.get(mark)
        is_due = last is None or (
            trigger.every_minutes
            and state.seconds - last >= trigger.every_minutes * 60
            and not any(isinstance(event, facts.Marked) and event.key == mark for event in gm.events)
        )
        if is_due:
            gm.mark(mark, state.seconds)
            outcomes.happen(gm, trigger, Occasion(agent))
            return True
    return False


def _keep_exploring(gm: GameMaster) -> bool:
    state = gm.state
    if not (fit := able(state)):
        clock.pass_time(gm, HOUR)
        return True
    if state.leader not in fit:
        exploring.lead(gm, fit[0])
    return (
        deadlines.fall(gm)
        or drama.go_on(gm)
        or _fire_trigger(gm)
        or _be_caught(gm)
        or projection.be_preyed_on(gm)
    )


def _keep_flying(gm: GameMaster, drone: str) -> bool:
    """All else waits for the drone to land, and what cannot wait lands it."""
    state = gm.state
    if seen := drones.take_note(gm):
        for key in seen:
            outcomes.run(gm, state.thing(key).from_above, Occasion(state.leader, key))
        return True
    if not drones.battery(state, drone):
        gm.tell("The battery is flat, and the drone comes back.")
    elif not (gm.deferred or state.threats or timekeeping.run_out(state)) and able(state):
        return False
    projection.wake(gm)
    return True


def _do_what_was_put_off(gm: GameMaster) -> None:
    """A meter's level may carry the party off in the middle of a scene."""
    state, (outcome, occasion) = gm.state, gm.deferred.popleft()
    scene, leaves = state.scene, isinstance(outcome, Level) and (outcome.travel or outcome.chase)
    if scene and leaves and actor_for(state, outcome, occasion.actor):
        gm.emit(facts.SceneChanged(scene=None))
    outcomes.run(gm, outcome, occasion)


def _go_on_without_the_party(gm: GameMaster) -> bool:
    """With any who are left."""
    state = gm.state
    if not state.in_play:
        outcomes.finish(gm, MADNESS if state.agent(state.lost[-1]).fate == "madness" else DEATH)
        return False
    gm.emit(facts.SceneChanged(scene=None))
    if state.split:
        projection.wake(gm)
        return True
    if state.chase:
        gm.emit(facts.ChaseChanged(chase=None))
    gm.emit(facts.ScenesQueued(scenes=()))
    groups.switch(gm, state.groups[0])
    return True


def _go_on(gm: GameMaster) -> bool:
    """Returns whether anything happened."""
    state = gm.state
    if state.outcome:
        return False
    if state.party:
        party_perception.look(gm)
    if not state.party:
        return _go_on_without_the_party(gm)
    deadlines.wind(gm)
    if state.split and state.split.drone:
        return _keep_flying(gm, state.split.drone)
    if gm.deferred:
        _do_what_was_put_off(gm)
        return True
    if state.threats:
        return _answer_threat(gm)
    if state.scene:
        return False
    if drama.tell_a_loss(gm):
        return True
    if state.queued_scenes:
        outcomes.open_queued_scene(gm)
    elif state.chase and not state.fight:
        chases.go_on(gm, state.chase)
    else:
        return _run_fight(gm) if state.fight else _keep_exploring(gm)
    return True


def settle(gm: GameMaster) -> None:
    for _ in range(_MOST_PASSES):
        if not _go_on(gm):
            return
    raise ContentError(f"{gm.state.script.id}: things keep happening, and the players never get a turn")
