"""Running a chase, leg by leg."""

from game.adventure.content.fieldwork import Chase
from game.adventure.model import events as facts
from game.adventure.model.components import Pursuit
from game.adventure.model.state import AdventureState
from game.adventure.rules import outcomes, variables
from game.adventure.rules.conditions import actor_for
from game.adventure.rules.game_master import GameMaster, Occasion
from game.adventure.rules.roll_modifiers import able, score

_SKILLS = {"road": "driving", "foot": "escape"}


def driver(state: AdventureState, chase: Chase) -> str:
    return max(able(state), key=lambda key: score(state, key, _SKILLS[chase.by]), default=state.leader)


def _next_legs(state: AdventureState, chase: Chase, run: tuple[str, ...]) -> list[str]:
    def left_of(legs: tuple[str, ...]) -> list[str]:
        scenes, agent = state.script.scenes, driver(state, chase)
        return [key for key in legs if key not in run and actor_for(state, scenes[key], agent)]

    if len(run) >= chase.length or chase.last in run:
        return []
    last = left_of((chase.last,)) if chase.last else []
    return last if last and len(run) == chase.length - 1 else left_of(chase.legs) or last


def go_on(gm: GameMaster, pursuit: Pursuit) -> None:
    """Once a leg is over, or before the first."""
    state, chase = gm.state, gm.state.script.chases[pursuit.chase]
    occasion = Occasion(driver(state, chase), means=chase.name)
    is_clear = state.variables.get(chase.lead, 0) == state.script.meters[chase.lead].most
    if pursuit.legs and not is_clear:
        variables.put(gm, chase.lead, state.variables.get(chase.lead, 0) - chase.closing, occasion.actor)
    lead = state.variables.get(chase.lead, 0)
    if lead > 0 and not is_clear and (legs := _next_legs(state, chase, pursuit.legs)):
        leg = legs[gm.pick(len(legs), "the next leg")]
        gm.emit(facts.ChaseChanged(chase=Pursuit(chase=pursuit.chase, legs=(*pursuit.legs, leg))))
        outcomes.open_scene(gm, leg, occasion)
    else:
        gm.emit(facts.ChaseChanged(chase=None))
        outcomes.run(gm, chase.won if lead >= chase.needed else chase.lost, occasion)
