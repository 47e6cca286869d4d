"""How a fight begins, goes round and ends."""

from itertools import groupby

from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Fight, Status
from game.adventure.model.grid import steps_between
from game.adventure.model.state import AdventureState
from game.adventure.rules import attacks, checks, creature_perception, creatures, sight, travel
from game.adventure.rules.creature_turn import play_creature
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import able, burdens, roller, score

_STEPS_A_ROUND = 3
"""For creatures that are still on their way."""


def hunters(state: AdventureState) -> list[str]:
    return [key for key in sight.hostile(state) if state.mood(key).state == "hunting"]


def foes(state: AdventureState) -> list[str]:
    return [key for key in hunters(state) if state.fight and key in state.fight.order]


def _wants_a_fight(state: AdventureState, creature: str) -> bool:
    """A shy creature fights only when it is attacked."""
    return (
        state.creature(creature).behaviour != "shy"
        and creature_perception.quarry_of(state, creature) is not None
    )


def catcher(state: AdventureState) -> str | None:
    """A hunter that is close enough to start something."""
    for key in hunters(state):
        quarry = creature_perception.quarry_of(state, key) if _wants_a_fight(state, key) else None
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
    enemies = [key for key in hunters(state) if key in provoked or _wants_a_fight(state, key)]
    if not enemies or not state.party or state.place.layer:
        return
    gm.emit(facts.FightChanged(fight=Fight(order=_in_order(gm, [*state.party, *enemies]))))
    for agent in state.party if flag_keys.AMBUSH in state.marks else ():
        if not checks.passes(gm, agent, state.rules.combat.ambush, "Ambush"):
            gm.change_status(agent, stunned=True)
    gm.mark(flag_keys.AMBUSH, None)


def provoke(gm: GameMaster, victims: list[str], by: str) -> None:
    """Those who have been attacked fight back, and have no more to say."""
    state = gm.state
    gm.mark(flag_keys.VEIL, None)
    angered = [key for key in victims if key in sight.standing(state)]
    for key in angered:
        creature_perception.hunt(gm, key, state.tile(by))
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
            creature_perception.keep_watch(gm, key)
    arrivals = [key for key in hunters(state) if _wants_a_fight(state, key)]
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
        play_creature(gm, who, state.fight.round)
        end_turn(gm)
    elif any(burden.freezes for burden in burdens(state, who)) and not checks.passes(
        gm, who, state.rules.combat.steady, "Act at all"
    ):
        end_turn(gm)
