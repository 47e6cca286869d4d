"""What a creature does with its turn in a fight."""

from game.adventure.model.components import Threat
from game.adventure.model.grid import steps_between
from game.adventure.model.state import AdventureState
from game.adventure.rules import attacks, creatures, health, manoeuvres, sight
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.psychosphere import threaten


def _target(state: AdventureState, creature: str, reach: int) -> str | None:
    near = [key for key in state.party if attacks.can_reach(state, creature, key, reach)]
    return min(near, key=lambda key: steps_between(state.tile(creature), state.tile(key)), default=None)


def play_creature(gm: GameMaster, creature: str, round_number: int) -> None:
    state, rules = gm.state, gm.state.rules.combat
    kind, status = state.creature(creature), state.status(creature)
    if kind.regenerates:
        health.heal(gm, creature, kind.regenerates, "It knits together")
    if status.held_by:
        manoeuvres.break_free(gm, creature, status.held_by)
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
        if kind.manoeuvre and is_odd and is_close and manoeuvres.is_open_to(state, target, kind.manoeuvre):
            manoeuvres.wrestle(gm, creature, target, kind.manoeuvre)
        else:
            threaten(gm, Threat(target=target, source=creature))
    elif not status.down:
        creatures.advance(gm, creature, sight.party_ground(state), max(0, rules.run * kind.pace // 10 - step))
