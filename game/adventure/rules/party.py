"""Agents joining the party, and being lost to it."""

from game.adventure.content.creation import random_sheet, room_taken
from game.adventure.content.sheet import Recruit
from game.adventure.content.tile_map import Tile
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Agent, Body, Fate, Health, Inventory, Mind, Position
from game.adventure.model.state import AdventureState
from game.adventure.rules import inventory
from game.adventure.rules.game_master import GameMaster


def join(gm: GameMaster, recruit: Recruit, at: Tile) -> None:
    state, limits = gm.state, gm.state.rules.creation
    key = f"agent/{len(state.everyone) + 1}"
    gear, surplus = [] if state.script.spirits else list(recruit.sheet.gear), list[str]()
    for item in state.script.kit:
        fits = room_taken([*gear, item], state.adventure.gear) <= limits.backpack
        (gear if fits else surplus).append(item)
    sanity = min(limits.sanity, recruit.sanity or limits.sanity)
    is_critical = sanity < state.rules.sanity.critical_below
    gm.emit(
        facts.AgentJoined(
            id=key,
            agent=Agent(
                recruit=recruit.id,
                sheet=recruit.sheet,
                scars=recruit.scars,
                eased=recruit.eased,
                scar_stories=recruit.scar_stories,
            ),
            health=Health(points=min(limits.health, recruit.health or limits.health), most=limits.health),
            mind=Mind(sanity=sanity, lowest=sanity, critical_since=state.seconds if is_critical else None),
            body=Body(last_met=dict.fromkeys(state.rules.body.needs, state.seconds), afflictions={}),
            pack=Inventory(items=tuple(inventory.fresh(state, item) for item in gear)),
            position=Position(tile=at),
        )
    )
    for level in (state.script.drama and state.script.drama.breakdown_below) or ():
        if sanity < level:  # that fall was in some other story
            gm.mark(flag_keys.broke(level, key))
    for item in surplus:
        inventory.receive(gm, key, inventory.fresh(state, item))


def hand_down(gm: GameMaster, heir: str) -> None:
    """What the story needs, from all who have been lost."""
    state = gm.state
    for agent in (key for key in state.lost if flag_keys.unclaimed(key) in state.marks):
        gm.mark(flag_keys.unclaimed(agent), None)
        for item in state.inventory(agent).items:
            if state.adventure.gear[item.gear].story:
                inventory.replace(gm, heir, None, item)


def bequeath(gm: GameMaster, agent: str) -> None:
    """What the story needs stays with the party, and the rest falls where the agent did."""
    state = gm.state
    if state.party:
        hand_down(gm, state.leader)
        for item in state.inventory(agent).items:
            if not state.adventure.gear[item.gear].story:
                inventory.drop(gm, state.tile(agent), item)


def lose(gm: GameMaster, agent: str, fate: Fate, cause: str) -> None:
    state = gm.state
    is_here, is_away = agent in state.party, agent in state.elsewhere
    heirs = [key for key in (*state.company(agent)[1], *state.party) if key != agent]
    gm.emit(facts.AgentLost(id=agent, fate=fate, cause=cause))
    if any(state.adventure.gear[item.gear].story for item in state.inventory(agent).items):
        gm.mark(flag_keys.unclaimed(agent))
    if is_here and not state.split:
        bequeath(gm, agent)
    elif is_away and heirs:
        hand_down(gm, heirs[0])


def has_a_loss_to_tell(state: AdventureState) -> bool:
    """Before any other scene opens."""
    if state.script.drama is None or state.fight or state.split or state.chase:
        return False
    is_untold = any(flag_keys.mourned(key) not in state.marks for key in state.lost)
    return is_untold and flag_keys.MOURNING not in state.marks


def _newcomers(state: AdventureState) -> int:
    return len(state.everyone) - len(state.briefing.party)


def next_to_be_replaced(state: AdventureState) -> str | None:
    """The lost agent whose player is waiting for another, if one is to be had."""
    joined, most = _newcomers(state), state.scaling.newcomers
    is_owed = joined < len(state.lost) and state.script.replacements and (most is None or joined < most)
    return state.lost[joined] if is_owed else None


def replace_the_lost(gm: GameMaster, at: Tile) -> str:
    """Brings in one trapped spirit. After those who are listed come strangers."""
    state, listed, used = gm.state, gm.state.script.replacements, _newcomers(gm.state)
    sheet = listed[used] if used < len(listed) else random_sheet(state.rules, state.seconds + used)
    join(gm, Recruit(id=f"trapped-spirit-{used + 1}", sheet=sheet), at)
    return state.everyone[-1]
