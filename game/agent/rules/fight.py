"""How a fight begins, goes round and ends."""

from itertools import groupby

from game.agent import events as facts
from game.agent.components import Fight, Status, Threat
from game.agent.grid import steps_between
from game.agent.rules import attacks, checks, creatures, health, senses, sight, travel
from game.agent.rules.master import GameMaster
from game.agent.rules.psychosphere import threaten
from game.agent.rules.scores import able, burdens, roller, score
from game.agent.state import AdventureState

_STEPS_A_ROUND = 3
"""For creatures that are still on their way."""


def hunters(state: AdventureState) -> list[str]:
    return [key for key in sight.hostile(state) if state.mood(key).state == "hunting"]


def foes(state: AdventureState) -> list[str]:
    return [key for key in hunters(state) if state.fight and key in state.fight.order]


def _is_spoiling(state: AdventureState, creature: str) -> bool:
    """A shy creature fights only when it is attacked."""
    return state.creature(creature).behaviour != "shy" and senses.quarry_of(state, creature) is not None


def catcher(state: AdventureState) -> str | None:
    """A hunter that is close enough to start something."""
    for key in hunters(state):
        quarry = senses.quarry_of(state, key) if _is_spoiling(state, key) else None
        if quarry and attacks.can_reach(state, key, quarry, attacks.arms(state, key)[0].weapon.reach):
            return key
    return None


def _ranked(gm: GameMaster, ranks: dict[str, tuple[int, ...]]) -> list[str]:
    """Highest first. Those who tie roll a die, and again if they must."""
    sides, order = gm.state.rules.combat.sides, []
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__, reverse=True), ranks.__getitem__):
        tied = list(group)
        if len(tied) > 1:
            tied = _ranked(gm, {key: (gm.roll(sides, "a tie in turn order"),) for key in tied})
        order += tied
    return order


def _in_order(gm: GameMaster, fighters: list[str]) -> tuple[str, ...]:
    state, sides = gm.state, gm.state.rules.combat.sides

    def rank(key: str) -> tuple[int, ...]:
        return gm.roll(sides, "turn order") + roller(state, key, "dexterity").bonus, score(
            state, key, "dexterity"
        )

    return tuple(_ranked(gm, {key: rank(key) for key in fighters}))


def begin(gm: GameMaster, provoked: list[str]) -> None:
    state = gm.state
    enemies = [key for key in hunters(state) if key in provoked or _is_spoiling(state, key)]
    if not enemies or not state.party:
        return
    gm.emit(facts.FightChanged(fight=Fight(order=_in_order(gm, [*state.party, *enemies]))))
    for agent in state.party if "ambush" in state.marks else ():
        if not checks.passes(gm, agent, state.rules.combat.ambush, "Ambush"):
            gm.change_status(agent, stunned=True)
    gm.mark("ambush", None)


def provoke(gm: GameMaster, victims: list[str], by: str) -> None:
    """Those who have been attacked fight back, and have no more to say."""
    state = gm.state
    gm.mark(sight.VEIL, None)
    angered = [key for key in victims if key in sight.standing(state)]
    for key in angered:
        travel.hunt(gm, key, state.tile(by))
        gm.change_mood(key, met=True, dazed_until=0)
    if state.fight:
        gm.change_fight(order=tuple(dict.fromkeys((*state.fight.order, *angered))))
    elif angered:
        begin(gm, angered)
    for agent in () if state.fight else state.party:
        gm.change_status(agent, stunned=False)  # by their own blast, with nobody left to fight


def end(gm: GameMaster) -> None:
    state = gm.state
    if not state.fight:
        return
    for key in state.fight.order:
        gm.change_status(key, **dict(Status()))
    gm.emit(facts.FightChanged(fight=None))
    if len(state.party) > 1:
        travel.gather(gm, state.tile(state.leader), state.position(state.leader).facing)


def break_off(gm: GameMaster, *, is_flight: bool = False) -> None:
    state = gm.state
    until = state.steps + state.rules.combat.head_start
    for key in foes(state):
        gm.change_mood(
            key,
            state="searching",
            dazed_until=until,
            fled_until=until if is_flight else 0,
            until=until + state.creature(key).patience,
        )
    end(gm)


def end_turn(gm: GameMaster) -> None:
    if fight := gm.state.fight:
        laps, turn = divmod(fight.turn + 1, len(fight.order))
        gm.change_fight(turn=turn, round=fight.round + laps, begun=False, stepped=False)


def loosen_holds(gm: GameMaster, fight: Fight) -> None:
    state = gm.state
    active = {*able(state), *foes(state)}
    for key in fight.order:
        holder = state.status(key).held_by
        if holder and (
            holder not in active
            or state.status(holder).stunned
            or steps_between(state.tile(key), state.tile(holder)) > 1
        ):
            gm.change_status(key, held_by=None)


def _new_round(gm: GameMaster, fight: Fight) -> None:
    state = gm.state
    creatures.tick(gm, _STEPS_A_ROUND, state.rules.combat.seconds_a_round)
    for key in fight.order:
        if key in sight.hostile(state) and not sight.is_dazed(state, key):
            senses.keep_watch(gm, key)
    arrivals = [key for key in hunters(state) if _is_spoiling(state, key)]
    staying = [key for key in fight.order if key in state.party or key in foes(state)]
    for key in [key for key in fight.order if key not in staying]:
        gm.change_status(key, **dict(Status()))
    gm.change_fight(
        order=tuple(dict.fromkeys((*staying, *state.party, *arrivals))) or fight.order, countered=()
    )


def begin_turn(gm: GameMaster) -> None:
    """Plays a creature's whole turn, or passes over one who cannot act, or leaves an agent ready."""
    state = gm.state
    if state.fight and state.fight.turn == 0 and state.fight.round > 1:
        _new_round(gm, state.fight)
    if not state.fight:
        return
    who = state.fight.current
    gm.change_fight(begun=True)
    gm.change_status(who, reeling=False)
    if who not in able(state) and who not in foes(state):
        end_turn(gm)
    elif state.status(who).stunned or (not state.is_agent(who) and sight.is_dazed(state, who)):
        gm.tell(f"{state.name(who)} is stunned, and loses a turn.")
        gm.change_status(who, stunned=False, reeling=True)
        end_turn(gm)
    elif not state.is_agent(who):
        _play_creature(gm, who, state.fight.round)
        end_turn(gm)
    elif any(burden.freezes for burden in burdens(state, who)) and not checks.passes(
        gm, who, state.rules.combat.steady, "Act at all"
    ):
        end_turn(gm)


def _target(state: AdventureState, creature: str, reach: int) -> str | None:
    near = [key for key in state.party if attacks.can_reach(state, creature, key, reach)]
    return min(near, key=lambda key: steps_between(state.tile(creature), state.tile(key)), default=None)


def _play_creature(gm: GameMaster, creature: str, round_number: int) -> None:
    state, rules = gm.state, gm.state.rules.combat
    kind, status = state.creature(creature), state.status(creature)
    if kind.regenerates:
        health.heal(gm, creature, kind.regenerates, "It knits together")
    if status.held_by:
        attacks.break_free(gm, creature, status.held_by)
        return
    reach, step = attacks.arms(state, creature)[0].weapon.reach, rules.step if kind.pace else 0
    if status.down:
        gm.change_status(creature, down=False)
    elif not _target(state, creature, reach):
        creatures.advance(gm, creature, sight.party_ground(state), step)
    target, is_odd = _target(state, creature, reach), round_number % 2 == 1
    if (is_odd or not target) and (mind := creatures.mind_in_reach(state, creature)):
        threaten(gm, Threat(target=mind, source=creature, mental_attack=kind.mental_attack))
    elif target:
        attacks.face(gm, creature, target)
        is_close = attacks.can_reach(state, creature, target, 1)
        if kind.manoeuvre and is_odd and is_close and attacks.is_open_to(state, target, kind.manoeuvre):
            attacks.wrestle(gm, creature, target, kind.manoeuvre)
        else:
            threaten(gm, Threat(target=target, source=creature))
    elif not status.down:
        creatures.advance(gm, creature, sight.party_ground(state), max(0, rules.run * kind.pace // 10 - step))
