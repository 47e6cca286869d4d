"""Listing the legal commands."""

from collections.abc import Iterator

from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.grid import DIRECTIONS
from game.adventure.model.state import AdventureState
from game.adventure.rules import carried_gear, fight_actions, powers, sight, story, things
from game.adventure.rules.legality import change_of_rations, refusal

_WRONG_ANSWER = "no idea"


def _with_gear_and_powers(state: AdventureState, agent: str) -> Iterator[Command]:
    for gear in dict.fromkeys(item.gear for item in state.inventory(agent).items):
        if carried_gear.has_a_use(state.adventure.gear[gear]):
            yield from (orders.UseGear(gear=gear, agent=agent, on=other) for other in state.party)
        yield from (
            orders.Hand(gear=gear, agent=agent, to=other) for other in (None, *state.party) if other != agent
        )
    for key, power in powers.known(state).items():
        if powers.bar(state, agent, power):
            continue
        if power.effect in powers.AIMED:
            tiles = state.grid.tiles(powers.targets(state, agent, power))
            yield from (orders.Cast(power=key, agent=agent, at=tile) for tile in tiles)
        else:
            yield orders.Cast(power=key, agent=agent)


def candidates(state: AdventureState) -> Iterator[Command]:
    """Every legal command, and some that are not. To pick just one, try these with `refusal`."""
    if state.threats:
        yield from (orders.Defend(response=each) for each in fight_actions.responses(state, state.threats[0]))
        return
    if state.scene:
        yield orders.Leave()
        for offer in story.offers(state):
            answer = _WRONG_ANSWER if offer.choice.answers else ""
            yield from (
                orders.Choose(choice=offer.choice.id, agent=key, answer=answer)
                for key in (None, *offer.agents)
            )
        yield change_of_rations(state)
        return
    yield from (
        orders.Wait(),
        orders.Search(),
        orders.Sleep(),
        orders.Recover(),
        orders.Flee(),
        orders.Wake(),
    )
    yield from [orders.Join()] if state.groups else ()
    yield from (orders.Part(agents=(key,)) for key in state.party if state.script.parting)
    yield from (orders.Switch(agent=key) for key in state.elsewhere)
    for suspect in state.script.board.suspects if state.script.board else ():
        yield from (orders.Accuse(suspect=suspect), orders.MarkSuspect(suspect=suspect, opinion="cleared"))
        yield from (orders.Pin(clue=clue, suspect=suspect) for clue in state.clues[:1])
    yield from (orders.Travel(place=place) for place in state.remembered)
    for switch, is_on in state.stance:
        yield orders.SetStance(stance=state.stance.model_copy(update={switch: not is_on}))
    here = state.grid.bit(state.tile(state.to_act))
    for key in (*sight.known_things(state), *sight.piles(state)):
        if here & things.within_reach(state, key):
            yield orders.Use(thing=key)
    for creature in sight.seen_creatures(state):
        yield from fight_actions.moves_against(state, creature)
    for agent in [state.to_act] if state.fight else state.party:
        yield orders.Lead(agent=agent)
        yield from _with_gear_and_powers(state, agent)
    if state.fight:
        yield from (
            orders.Move(to=tile)
            for tile in state.grid.tiles(sum(fight_actions.move_ground(state, state.fight)))
        )
    else:
        x, y = state.tile(state.leader)
        yield from (orders.Step(to=(x + dx, y + dy)) for dx, dy in DIRECTIONS)


def legal_commands(state: AdventureState) -> list[Command]:
    """A riddle is listed once, with a wrong answer."""
    return [command for command in candidates(state) if not refusal(state, command)]
