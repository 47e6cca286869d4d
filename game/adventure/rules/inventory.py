"""Gear changing hands."""

from game.adventure.content.creation import room_taken
from game.adventure.content.outcome import Outcome
from game.adventure.content.references import walk
from game.adventure.content.tile_map import Tile
from game.adventure.model import events as facts
from game.adventure.model.components import Carried, Inventory
from game.adventure.model.state import AdventureState
from game.adventure.rules.conditions import carrier
from game.adventure.rules.game_master import GameMaster


def fresh(state: AdventureState, gear: str) -> Carried:
    return Carried(gear=gear, uses=state.adventure.gear[gear].uses)


def carried(state: AdventureState, owner: str, gear: str) -> Carried | None:
    """Of several, the one that is nearest to running out but has not."""
    items = [item for item in state.inventory(owner).items if item.gear == gear]
    return min(items, key=lambda item: (item.uses == 0, item.uses or 0), default=None)


def has_room(state: AdventureState, agent: str, gear: str) -> bool:
    held, known = [item.gear for item in state.inventory(agent).items], state.adventure.gear
    return room_taken([*held, gear], known) <= max(state.rules.creation.backpack, room_taken(held, known))


def has_enough(state: AdventureState, gear: str, agent: str | None) -> bool:
    """Of a story item that is never spent, one is enough: for that agent, or with none, for the party."""
    item = state.adventure.gear[gear]
    if not item.story or item.uses or not (carried(state, agent, gear) if agent else carrier(state, gear)):
        return False
    return not any(isinstance(table, Outcome) and gear in table.take for _, table in walk(state.script))


def replace(gm: GameMaster, owner: str, old: Carried | None, new: Carried | None) -> None:
    items = list(gm.state.inventory(owner).items)
    place = items.index(old) if old else len(items)
    items[place : place + 1] = [new] if new else []
    gm.emit(facts.InventoryChanged(id=owner, pack=Inventory(items=tuple(items))))


def spend(gm: GameMaster, owner: str, item: Carried, uses: int = 1) -> None:
    """An empty gun is kept. Anything else that runs out is gone."""
    if item.uses is not None:
        left = max(0, item.uses - uses)
        is_kept = left or gm.state.adventure.gear[item.gear].slot
        replace(gm, owner, item, Carried(gear=item.gear, uses=left) if is_kept else None)


def drop(gm: GameMaster, at: Tile, item: Carried) -> None:
    state = gm.state
    here = state.piles_in[state.place_id]
    if pile := next((key for key in here if state.tile(key) == at), None):
        replace(gm, pile, None, item)
    else:
        gm.emit(
            facts.PilePlaced(id=f"{state.place_id}/pile/{len(here)}", at=at, pack=Inventory(items=(item,)))
        )


def taker(state: AdventureState, first: str, gear: str) -> str | None:
    agents = sorted(state.party, key=lambda key: key != first)
    return next((key for key in agents if has_room(state, key, gear)), None)


def receive(gm: GameMaster, agent: str, item: Carried) -> None:
    """It goes to the agent, or else to one with room, or else on the floor."""
    state = gm.state
    name = state.adventure.gear[item.gear].name
    if owner := taker(state, agent, item.gear):
        replace(gm, owner, None, item)
        gm.tell(f"{state.name(owner)} takes: {name}.")
    else:
        drop(gm, state.tile(agent if agent in state.party else state.leader), item)
        gm.tell(f"No room for: {name}. It is on the floor.")


def give_up(gm: GameMaster, gear: str) -> None:
    if owner := carrier(gm.state, gear):
        replace(gm, owner, carried(gm.state, owner, gear), None)
        gm.tell(f"Gone: {gm.state.adventure.gear[gear].name}.")
