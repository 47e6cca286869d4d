"""Using what lies about: doors, fixtures, people, traps and piles."""

from game.adventure.model import flag_keys
from game.adventure.model.grid import Area
from game.adventure.model.state import AdventureState
from game.adventure.rules import checks, feasibility, inventory, outcomes, projection, sight, tries
from game.adventure.rules.conditions import carrier, holds, meets, unmet
from game.adventure.rules.game_master import GameMaster, Occasion, Plan, require
from game.adventure.rules.roll_modifiers import able, by_initiative


def within_reach(state: AdventureState, key: str) -> Area:
    """The ground from which a thing or pile can be used."""
    tiles = [state.tile(key)] if key in state.piles_in[state.place_id] else state.prop(key).tiles
    return state.grid.around(state.grid.area(tiles))


def open_door(gm: GameMaster, door: str) -> None:
    gm.sound("door")
    gm.change_thing(door, is_open=True, is_unlocked=True)


def spring(gm: GameMaster, thing: str, agent: str) -> None:
    if gm.state.thing(thing).again:
        gm.change_thing(thing, is_found=True)
    else:
        gm.change_thing(thing, is_gone=True)
    outcomes.happen(gm, gm.state.thing(thing), Occasion(agent, thing))


def _deal_with(gm: GameMaster, key: str, agent: str) -> None:
    """The check of a door, fixture or person is an obstacle like any other."""
    state, thing = gm.state, gm.state.thing(key)
    present = [agent] if state.fight else able(state)
    present = [
        each
        for each in present
        if holds(state, thing.when, each)
        and holds(state, thing.actor, each)
        and not feasibility.bar(state, thing, each)
    ] or [agent]
    occasion = Occasion(agent if agent in present else present[0], key)
    if not thing.check or thing.kind in ("exit", "pickup"):
        outcomes.happen(gm, thing, occasion)
        return
    obstacle = tries.Obstacle(key, thing.check, thing.name, thing.again)
    if agents := [
        each for each in by_initiative(state, present) if not tries.has_tried(state, obstacle, each)
    ]:
        outcomes.happen(gm, thing, occasion, lambda: tries.try_in_turn(gm, obstacle, agents))
    else:
        gm.tell(tries.ALREADY_TRIED)
        outcomes.happen(gm, thing.model_copy(update={"check": None}), occasion)


def _use_door(gm: GameMaster, door: str, agent: str) -> None:
    state, thing = gm.state, gm.state.thing(door)
    if state.prop(door).is_open:
        gm.sound("door")
        gm.change_thing(door, is_open=False)
    elif not sight.is_locked(state, door):
        open_door(gm, door)
    elif thing.key and carrier(state, thing.key):
        gm.tell(f"{thing.name} opens to: {state.adventure.gear[thing.key].name}.")
        open_door(gm, door)
    elif thing.admits and (admitted := meets(state, thing.admits)):
        gm.tell(f"{thing.name} opens for {state.name(admitted)}.")
        open_door(gm, door)
    else:
        if thing.admits:
            gm.mark(flag_keys.used(door))
            gm.tell(f"{thing.name} stays shut. {unmet(state, thing.admits, agent)}")
        told = len(gm.events)
        _deal_with(gm, door, agent)
        if len(gm.events) == told and not thing.admits:
            gm.tell(f"{thing.name} is locked.")


def _use(gm: GameMaster, key: str, agent: str) -> None:
    thing = gm.state.thing(key)
    if thing.kind in ("fixture", "person"):
        gm.mark(flag_keys.used(key))
    if thing.kind == "door":
        _use_door(gm, key, agent)
    elif thing.kind == "trap":
        if thing.disarm and checks.passes(gm, agent, thing.disarm, f"Disarm: {thing.name}"):
            gm.change_thing(key, is_gone=True)
        else:
            spring(gm, key, agent)
    else:
        if thing.kind == "pickup":
            gm.change_thing(key, is_gone=True)
            if not thing.check:  # the sound would promise what the roll has yet to win
                gm.sound("pickup")
        _deal_with(gm, key, agent)


def _pick_up(gm: GameMaster, pile: str, agent: str) -> None:
    gm.sound("pickup")
    for item in gm.state.inventory(pile).items:
        if inventory.taker(gm.state, agent, item.gear):
            inventory.replace(gm, pile, item, None)
            inventory.receive(gm, agent, item)


def bar(state: AdventureState, key: str) -> str | None:
    """Why the party could not use a thing, even from beside it."""
    thing = state.thing(key)
    is_handled = thing.kind in ("person", "pickup") or (thing.kind == "door" and sight.is_locked(state, key))
    return (is_handled and projection.only_watches(state)) or feasibility.bar(state, thing)


def plan_use(state: AdventureState, agent: str, key: str) -> Plan:
    is_pile = key in sight.piles(state)
    require(is_pile or key in sight.known_things(state), "There is nothing of the kind here.")
    require(
        state.grid.bit(state.tile(agent)) & within_reach(state, key), f"{state.name(key)} is out of reach."
    )
    if is_pile:
        require(
            any(inventory.taker(state, agent, item.gear) for item in state.inventory(key).items),
            "Nobody has room.",
        )
        return lambda gm: _pick_up(gm, key, agent)
    thing = state.thing(key)
    require(thing.kind != "area", "There is nothing to use there.")
    require(thing.kind != "trap" or thing.disarm, f"{thing.name} cannot be disarmed.")
    require(
        not state.fight or thing.kind not in ("exit", "person"),
        "That cannot be done during a fight. Flee first.",
    )
    require(not (reason := bar(state, key)), reason or "")
    if thing.kind == "door" and state.prop(key).is_open:
        in_the_way = sight.party_ground(state) | state.grid.area(map(state.tile, sight.standing(state)))
        require(not in_the_way & sight.extent(state, key), "Someone is in the doorway.")
    return lambda gm: _use(gm, key, agent)
