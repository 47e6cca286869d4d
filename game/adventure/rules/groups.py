"""A party in several groups: parting, passing play from one to another, and joining up."""

from collections.abc import Collection, Iterable

from game.adventure.content.condition import StoryCondition
from game.adventure.model import events as facts
from game.adventure.model.components import Group
from game.adventure.model.state import AdventureState
from game.adventure.rules import fight, party, sight, travel
from game.adventure.rules.conditions import holds, is_hunted, meets, unmet
from game.adventure.rules.game_master import GameMaster, Plan, require
from game.adventure.rules.roll_modifiers import able, is_collapsed

_WITHIN_CALL = 3
"""Steps."""


def _names(state: AdventureState, agents: Iterable[str]) -> str:
    return ", ".join(map(state.name, agents))


def leave_behind(gm: GameMaster, agents: Collection[str]) -> None:
    """The first of them takes the leader's tile, so as to be beside whatever the leader was."""
    state = gm.state
    staying = tuple(key for key in state.party if key in agents)
    going = tuple(key for key in state.party if key not in agents)
    if not staying or not going or state.split:
        return
    fight.end(gm)
    if staying[0] != state.leader:
        here = state.position(state.leader)
        gm.emit(facts.Moved(id=staying[0], to=here.tile, facing=here.facing))
    gm.emit(facts.Regrouped(party=going, groups=(*state.groups, Group(place=state.place_id, agents=staying))))
    gm.tell(f"Staying behind: {_names(state, staying)}.")


def switch(gm: GameMaster, group: Group) -> None:
    state = gm.state
    fight.end(gm)
    others = [each for each in state.groups if each != group]
    if state.party:
        others.append(Group(place=state.place_id, agents=tuple(state.party), split=state.split))
    if group.place != state.place_id:
        gm.emit(facts.PlaceEntered(place=group.place, is_crossing=False))
    gm.emit(facts.Regrouped(party=group.agents, split=group.split, groups=tuple(others)))
    gm.tell(f"Meanwhile: {_names(state, group.agents)}.")
    party.hand_down(gm, state.leader)


def switch_to_one(gm: GameMaster, wanted: StoryCondition) -> None:
    if group := next((each for each in gm.state.groups if meets(gm.state, wanted, list(each.agents))), None):
        switch(gm, group)


def _take_in(gm: GameMaster, groups: Collection[Group]) -> None:
    state = gm.state
    if not groups or state.split or not state.party:
        return
    agents = [key for each in groups for key in (each.split.positions if each.split else each.agents)]
    agents = [key for key in agents if state.is_in_play(key)]
    rest = tuple(each for each in state.groups if each not in groups)
    gm.emit(facts.Regrouped(party=(*state.party, *agents), groups=rest))
    travel.gather(gm, state.tile(state.leader), state.position(state.leader).facing)
    gm.tell(f"With you again: {_names(state, agents)}.")
    party.hand_down(gm, state.leader)


def reunite(gm: GameMaster) -> None:
    fight.end(gm)
    _take_in(gm, gm.state.groups)


def within_call(state: AdventureState) -> list[Group]:
    here = [each for each in state.groups if each.place == state.place_id and not each.split]
    if not here or state.split:
        return []
    ground = sight.open_ground(state) | sight.unlocked_doors(state)
    near = state.grid.reachable(sight.party_ground(state), ground, _WITHIN_CALL)
    return [each for each in here if near & state.grid.area(map(state.tile, each.agents))]


def join(gm: GameMaster) -> None:
    _take_in(gm, within_call(gm.state))


def plan_part(state: AdventureState, agents: Collection[str]) -> Plan:
    parting = state.script.parting
    require(parting is not None, "Here you keep together.")
    require(holds(state, parting), unmet(state, parting, state.leader) or "")
    require(not state.split, "That takes a body.")
    require(not is_hunted(state), "Not while you are hunted.")
    require(agents and set(agents) <= set(state.party), "There is no such agent.")
    require(set(able(state)) - set(agents), "Somebody has to go on.")
    return lambda gm: leave_behind(gm, agents)


def plan_switch(state: AdventureState, agent: str) -> Plan:
    group = next((each for each in state.groups if agent in each.agents), None)
    require(group, "That agent is in no other group.")
    assert group is not None
    require(not is_hunted(state), "Not while you are hunted.")
    require(not all(is_collapsed(state, key) for key in group.agents), "Nobody there can act.")
    return lambda gm: switch(gm, group)


def plan_join(state: AdventureState) -> Plan:
    require(within_call(state), "Nobody is near enough.")
    require(not is_hunted(state), "Not while you are hunted.")
    return join
