"""Making an outcome happen, part by part."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

from game.adventure.content.outcome import MOVING, ONWARD, THIS, Outcome
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Beast, OpenScene, Prop, Pursuit, Threat
from game.adventure.model.rolls import Result
from game.adventure.model.state import HOUR, MINUTE, AdventureState
from game.adventure.rules import (
    checks,
    clock,
    covers,
    creature_perception,
    drones,
    evidence,
    fates,
    fight,
    groups,
    health,
    inventory,
    projection,
    psychosphere,
    sanity,
    sight,
    timekeeping,
    travel,
    variables,
    voices,
)
from game.adventure.rules.conditions import actor_for, carrier, holds, meets
from game.adventure.rules.game_master import GameMaster, Occasion
from game.adventure.rules.party import has_a_loss_to_tell, lose
from game.adventure.rules.roll_modifiers import able, attempt
from game.adventure.rules.texts import filled
from game.core.errors import ContentError

MOST_DEPTH = 40
"""Scenes that may open one another with no choice between them."""
Test = Callable[[], tuple[str, Result]]
"""Stands in for an outcome's own check. It returns who made it, and how it went."""


def _cause(state: AdventureState, occasion: Occasion) -> str:
    if occasion.scene:
        return state.script.scenes[occasion.scene].title
    return state.name(occasion.subject) if occasion.subject else occasion.means or state.place.name


def _narrate(gm: GameMaster, outcome: Outcome, occasion: Occasion) -> None:
    state, actor, speaker = gm.state, occasion.actor, outcome.speaker
    if speaker:
        gm.mark(flag_keys.spoke(speaker))
    gm.tell(filled(state, outcome.text, actor, occasion.focus), "story", speaker)
    gm.tell(filled(state, outcome.whisper, actor, occasion.focus), "whisper", speaker)
    gm.tell(filled(state, outcome.tip, actor, occasion.focus), "tip")
    if outcome.sound:
        gm.sound(outcome.sound)
    if not (outcome.remarks and voices.remark_on(gm, outcome.remarks, actor)):
        any(voices.give_cue(gm, cue, actor) for cue in outcome.cue)


def _keep_books(gm: GameMaster, outcome: Outcome, actor: str) -> None:
    state = gm.state
    values = dict.fromkeys(outcome.set, 1) | dict.fromkeys(outcome.unset, 0)
    values |= {name: state.variables.get(name, 0) + change for name, change in outcome.add.items()}
    for name, value in variables.values_of(state, outcome.assign).items():
        values[name] = value + outcome.add.get(name, 0)
    for name, value in values.items():
        variables.put(gm, name, value, actor)
    variables.remember(gm, outcome.remember, actor)
    for key, minutes in outcome.delay.items():
        if (due := state.marks.get(flag_keys.due(key))) is not None:
            gm.mark(flag_keys.due(key), due + minutes * MINUTE)
            way = "later" if minutes > 0 else "sooner"
            gm.tell(f"{state.script.deadlines[key].name}: {abs(minutes)} min {way}.")
    for key in outcome.recharge:
        gm.mark(flag_keys.flown(key), None)
    for gear in outcome.take:
        inventory.give_up(gm, gear)
    for gear in outcome.take_all:
        while carrier(state, gear):
            inventory.give_up(gm, gear)
    for need, percent in outcome.spoil.items():
        clock.spoil(gm, need, percent)


def _hand_over(gm: GameMaster, outcome: Outcome, actor: str) -> None:
    state = gm.state
    for agent, gear in (*product([actor], outcome.give), *product(state.party, outcome.give_each)):
        if not inventory.has_enough(state, gear, agent if gear in outcome.give_each else None):
            inventory.receive(gm, agent, inventory.fresh(state, gear))
    for clue in outcome.clue:
        if clue not in state.clues:
            gm.emit(facts.ClueFound(clue=clue))
            gm.tell(evidence.in_words(state, clue))


def _mend(gm: GameMaster, outcome: Outcome, agent: str, cause: str) -> None:
    for deed in outcome.deed:
        gm.mark(flag_keys.did(deed, agent))
    if outcome.blow_cover:
        covers.blow(gm, agent)
    if outcome.wear:
        covers.wear(gm, outcome.wear, agent)
    psychosphere.gain_points(gm, agent, outcome.projection)
    if outcome.heal:
        health.heal(gm, agent, outcome.heal, cause)
    if outcome.calm:
        points, faces = gm.throw(outcome.calm, cause)
        sanity.regain_sanity(gm, agent, points, cause, faces)
    for need in outcome.feed:
        clock.meet_need(gm, agent, need)
    if outcome.relieve:
        borne = gm.state.body(agent).afflictions.items()
        gm.change_body(agent, afflictions={key: until for key, until in borne if key not in outcome.relieve})


def _hurt(gm: GameMaster, outcome: Outcome, agent: str, cause: str) -> None:
    for affliction in outcome.afflict:
        sanity.afflict(gm, agent, affliction)
    for scar in outcome.scar:
        sanity.scar(gm, agent, scar, filled(gm.state, outcome.born_of, agent))
    for need, hours in outcome.deprive.items():
        clock.deprive(gm, agent, need, hours)
    if outcome.harm:
        health.wound(gm, agent, outcome.harm, cause, percent=gm.state.scaling.losses)
    if outcome.strain:
        sanity.suffer(gm, agent, outcome.strain, cause, gm.state.scaling.losses)
    if outcome.horror:
        sanity.face_horror(gm, agent, outcome.horror, cause)
    if outcome.mental_attack:
        psychosphere.threaten(gm, Threat(target=agent, mental_attack=outcome.mental_attack))


def _change_things(gm: GameMaster, names: tuple[str, ...], subject: str | None, **changes: bool) -> None:
    state = gm.state
    for name in names:
        if name == THIS:
            keys = [subject] if subject and state.world.find(subject, Prop) else []
        else:
            keys = [
                key for place in state.things_in.values() for key in place if state.prop(key).thing == name
            ]
            for field, value in changes.items():
                gm.mark(flag_keys.altered(field, name), int(value))
        for key in keys:
            gm.change_thing(key, **changes)


def _creatures(state: AdventureState, names: tuple[str, ...], subject: str | None) -> list[str]:
    """In this place, by kind or tag."""

    def is_named(key: str, beast: Beast) -> bool:
        return beast.kind in names or beast.tag in names or (key == subject and THIS in names)

    return [key for key in sight.creatures(state) if is_named(key, state.beast(key))] if names else []


def _regroup(gm: GameMaster, outcome: Outcome, actor: str) -> None:
    if outcome.wake or (outcome.rejoin and gm.state.groups) or (outcome.switch and gm.state.flying):
        projection.wake(gm)
    if outcome.rejoin and gm.state.groups:
        groups.reunite(gm)
    if outcome.leave_behind:
        stays = outcome.leave_behind == "actor"
        groups.leave_behind(gm, [key for key in gm.state.party if (key == actor) == stays])
    if outcome.switch:
        groups.switch_to_one(gm, outcome.switch)


def _change_world(gm: GameMaster, outcome: Outcome, occasion: Occasion) -> None:
    state, subject = gm.state, occasion.subject
    _change_things(gm, outcome.open, subject, is_open=True, is_unlocked=True, is_found=True)
    _change_things(gm, outcome.close, subject, is_open=False, is_unlocked=False)
    _change_things(gm, outcome.reveal, subject, is_found=True)
    _change_things(gm, outcome.remove, subject, is_gone=True)
    for key in _creatures(state, outcome.dismiss, subject):
        gm.change_mood(key, state="gone")
    for key in _creatures(state, outcome.pacify, subject):
        if key in sight.standing(state):
            gm.change_mood(key, state="calm", goal=None, pacified=True)
    seconds = outcome.minutes * 60 + outcome.hours * HOUR
    (clock.journey if outcome.camps else clock.pass_time)(gm, seconds)
    if outcome.sleep:
        clock.sleep(gm, outcome.sleep)
    if outcome.given & MOVING:
        _pay_what_is_owed(gm, is_moving=True)
    if _is_over(state):
        return
    _regroup(gm, outcome, occasion.actor)
    if outcome.travel:
        arrive(gm, outcome.travel, occasion)
    for summons in outcome.summon if state.party else ():
        travel.summon(gm, summons)
    for key in _creatures(state, outcome.alert, subject):
        creature_perception.hunt(gm, key, state.tile(state.leader))
    if outcome.noise:
        creature_perception.make_noise(gm, state.tile(state.leader), outcome.noise)


def arrive(gm: GameMaster, destination: str, occasion: Occasion) -> None:
    place, _ = travel.destination(gm.state, destination)
    fight.end(gm)
    if not projection.set_out(gm, place):
        return
    if (scene := gm.state.scene) and not gm.state.script.scenes[scene.scene].choices:
        gm.emit(facts.SceneChanged(scene=None))
    is_new = travel.enter(gm, destination)
    projection.acclimatise(gm, is_new=is_new)
    if is_new:
        actor = _in_play(gm.state, occasion.actor)
        run(gm, gm.state.place.arrive, Occasion(actor, depth=occasion.depth + 1))


def _in_play(state: AdventureState, actor: str) -> str:
    return actor if actor in state.party else state.leader


def _gains_follow_the_roll(outcome: Outcome) -> bool:
    """Shown before it, they would give the scene away."""
    return outcome.check is not None and not outcome.travel


def _put_to_the_test(gm: GameMaster, outcome: Outcome, occasion: Occasion, test: Test | None) -> Occasion:
    result: Result
    if test:
        actor, result = test()
        occasion = replace(occasion, actor=actor)
    elif outcome.check:
        occasion = replace(occasion, actor=_in_play(gm.state, occasion.actor))
        result = checks.roll(gm, attempt(gm.state, occasion.actor, outcome.check), _cause(gm.state, occasion))
        psychosphere.follow_up(gm, occasion.actor, outcome.check, result)
    else:
        return occasion
    if _gains_follow_the_roll(outcome) and gm.state.party:
        _hand_over(gm, outcome, occasion.actor)
    owed = len(gm.owed)
    if result == "extraordinary" and outcome.extraordinary:
        gm.owed.append((outcome.extraordinary, occasion))
    run(gm, outcome.failure if result == "failure" else outcome.success, occasion)
    if len(gm.owed) > owed:
        run(gm, *gm.owed.pop())
    return occasion


def _pay_what_is_owed(gm: GameMaster, *, is_moving: bool = False) -> None:
    """Before a success moves on, or it would be late or lost. One that itself leads on follows a move."""
    while gm.owed and not (
        is_moving and any(each.given & (MOVING | ONWARD) for each in gm.owed[-1][0].parts())
    ):
        run(gm, *gm.owed.pop())


def _is_over(state: AdventureState) -> bool:
    return bool(state.outcome) or not state.party


def run(gm: GameMaster, outcome: Outcome | None, occasion: Occasion) -> None:
    if outcome and (actor := actor_for(gm.state, outcome, occasion.actor)):
        happen(gm, outcome, replace(occasion, actor=actor))


def _touched(state: AdventureState, outcome: Outcome, occasion: Occasion) -> list[str]:
    if outcome.who in ("party", "others"):
        return [key for key in state.party if outcome.who == "party" or key != occasion.actor]
    if outcome.who == "elsewhere":
        return state.elsewhere
    one = (outcome.who == "focus" and occasion.focus) or occasion.actor
    return [one] if one in state.party or one in state.elsewhere else []


def _accuse(gm: GameMaster, suspect: str, occasion: Occasion) -> None:
    state, board = gm.state, evidence.the_board(gm.state)
    if not evidence.bar(state, suspect):
        gm.mark(flag_keys.accused(suspect), len(evidence.accused(state)))
        gm.tell(f"Accused: {board.suspects[suspect].name}.")
        run(gm, board.suspects[suspect].accused, occasion)
        run(gm, board.right if suspect == evidence.truth(state).culprit else board.wrong, occasion)


def _begin_chase(gm: GameMaster, key: str) -> None:
    chase = gm.state.script.chases[key]
    if gm.state.flying:
        projection.wake(gm)
    fight.end(gm)
    travel.shake_off(gm)
    gm.emit(facts.ChaseChanged(chase=Pursuit(chase=key)))
    gm.emit(facts.VariableSet(name=chase.lead, value=chase.start))


def _go_onward(gm: GameMaster, outcome: Outcome, occasion: Occasion) -> None:
    state = gm.state
    if outcome.given & ONWARD:
        _pay_what_is_owed(gm)
    if outcome.accuse and not _is_over(state):
        _accuse(gm, outcome.accuse, occasion)
    if outcome.launch and not _is_over(state):
        drones.launch(gm, outcome.launch, outcome.over)
    if outcome.chase and not _is_over(state):
        _begin_chase(gm, outcome.chase)
    if outcome.goto and not _is_over(state):
        open_scene(gm, outcome.goto, occasion)
    if outcome.goto_each and not _is_over(state):
        turns = (
            OpenScene(scene=outcome.goto_each, actor=key, subject=occasion.subject) for key in able(state)
        )
        gm.emit(facts.ScenesQueued(scenes=(*state.queued_scenes, *turns)))
    if outcome.ending and not _is_over(state):
        finish(gm, outcome.ending)


def happen(gm: GameMaster, outcome: Outcome, occasion: Occasion, test: Test | None = None) -> None:
    """Whatever its `when` says. If the actor is lost on the way, any check or scene falls to the leader."""
    state = gm.state
    if _is_over(state):
        return
    if outcome.actor and not holds(state, outcome.actor, occasion.actor):
        if not (actor := meets(state, outcome.actor)):
            return
        occasion = replace(occasion, actor=actor)
    cause = _cause(state, occasion)
    gm.has_revealed = True
    _narrate(gm, outcome, occasion)
    _keep_books(gm, outcome, occasion.actor)
    if not _gains_follow_the_roll(outcome):
        _hand_over(gm, outcome, occasion.actor)
    for agent in _touched(state, outcome, occasion):
        _mend(gm, outcome, agent, cause)
        _hurt(gm, outcome, agent, cause)
    _change_world(gm, outcome, occasion)
    if _is_over(state):
        return
    occasion = _put_to_the_test(gm, outcome, occasion, test)
    run(
        gm,
        next((each for each in outcome.first_of if actor_for(state, each, occasion.actor)), None),
        occasion,
    )
    if options := [each for each in outcome.one_of if actor_for(state, each, occasion.actor)]:
        run(gm, options[gm.pick(len(options), "what happens")], occasion)
    for part in outcome.then:
        run(gm, part, occasion)
    _go_onward(gm, outcome, occasion)


def open_scene(gm: GameMaster, key: str, occasion: Occasion) -> None:
    """Going to the scene that one is in keeps it open, and does not tell it again.

    While some other scene is open, a drone is up or a loss is untold, it waits its turn.
    """
    state, scene = gm.state, gm.state.script.scenes[key]
    keeps_focus = key == occasion.scene and scene.has_focus
    actor = (keeps_focus and occasion.focus) or _in_play(state, occasion.actor)
    opened = OpenScene(scene=key, actor=actor, subject=occasion.subject)
    if occasion.depth > MOST_DEPTH:
        raise ContentError(f"{state.script.id}: scenes.{key}: scenes open one another without end")
    if has_a_loss_to_tell(state) and (not state.scene or state.scene.scene == occasion.scene != key):
        waiting = opened.model_copy(update={"is_resumed": key == occasion.scene})
        if state.scene:
            gm.emit(facts.SceneChanged(scene=None))
        if waiting not in state.queued_scenes:
            gm.emit(facts.ScenesQueued(scenes=(*state.queued_scenes, waiting)))
    elif key == occasion.scene and not state.flying:
        if not state.scene and not (scene.leave and timekeeping.run_out(state)):
            gm.emit(facts.SceneChanged(scene=opened))
    elif state.flying or (state.scene and state.scene.scene != occasion.scene):
        if opened not in (state.scene, *state.queued_scenes):
            gm.emit(facts.ScenesQueued(scenes=(*state.queued_scenes, opened)))
    elif focus := actor_for(state, scene, actor):
        gm.emit(facts.SceneChanged(scene=opened.model_copy(update={"actor": focus})))
        happen(gm, scene, Occasion(focus, occasion.subject, key, occasion.depth + 1, focus=focus))
        gm.mark(flag_keys.seen(key))


def open_queued_scene(gm: GameMaster) -> None:
    first, *rest = gm.state.queued_scenes
    gm.emit(facts.ScenesQueued(scenes=tuple(rest)))
    resumed = first.scene if first.is_resumed else None
    open_scene(gm, first.scene, Occasion(first.actor, first.subject, resumed, focus=first.actor))


def finish(gm: GameMaster, key: str) -> None:
    state, ending = gm.state, gm.state.script.endings[key]
    projection.wake(gm)
    if state.groups:
        groups.reunite(gm)
    gm.mark(flag_keys.ended(key))
    epilogue = [(part, agent) for part in ending.epilogue if (agent := meets(state, part.when))]
    passages = [
        filled(state, ending.text),
        *(filled(state, part.text, agent) for part, agent in epilogue if part.text),
    ]
    for quantities in (ending.remember, *(part.remember for part, _ in epilogue)):
        variables.remember(gm, quantities, state.leader)
    fight.end(gm)
    for agent in list(state.party):
        if ending.fatal:
            lose(gm, agent, "death", ending.title)
        else:
            sanity.regain_sanity(gm, agent, ending.lift_sanity - state.mind(agent).sanity, ending.title)
    gm.emit(
        facts.Ended(
            ending=key, won=ending.won, text="\n\n".join(passages), fates=fates.epitaphs(state, ending)
        )
    )
