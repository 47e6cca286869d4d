"""What the party makes out: new ground, hidden things, and creatures at first sight."""

from game.adventure.content.outcome import Check
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.grid import Area, within
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import AdventureState
from game.adventure.rules import checks, sight
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import able, attempt, by_initiative
from game.adventure.rules.sanity import face_horror


def _anyone_notices(gm: GameMaster, check: Check, purpose: str, *more: tuple[str, int]) -> bool:
    state = gm.state
    return any(
        checks.roll(gm, attempt(state, agent, check, *more), purpose, in_secret=True) != "failure"
        for agent in by_initiative(state, able(state))
    )


@until_changed
def _hidden(state: AdventureState) -> dict[str, Area]:
    return {key: sight.extent(state, key) for key in sight.things(state) if not state.prop(key).is_found}


def hidden_within(state: AdventureState, area: Area) -> list[str]:
    return [key for key, extent in _hidden(state).items() if extent & area]


def find(gm: GameMaster, thing: str) -> None:
    gm.change_thing(thing, is_found=True)
    gm.tell(f"Found: {gm.state.name(thing)}.")


def try_to_find(gm: GameMaster, thing: str, *more: tuple[str, int]) -> bool:
    check = Check(attribute="observation", difficulty=gm.state.thing(thing).hidden or 1)
    if is_found := _anyone_notices(gm, check, "Notice", *more):
        find(gm, thing)
    return is_found


def nearby(state: AdventureState, reach: int) -> Area:
    return state.grid.view(state.tile(state.leader), reach, sight.clear(state))


def look(gm: GameMaster) -> None:
    state, rules = gm.state, gm.state.rules.exploring
    if new := sight.visible(state) & ~state.remembered[state.place_id]:
        gm.emit(facts.GroundSeen(tiles=tuple(state.grid.tiles(new))))
    for thing in hidden_within(state, nearby(state, rules.notice_reach)):
        if flag_keys.passed(thing) not in state.marks:
            gm.mark(flag_keys.passed(thing))
            try_to_find(gm, thing)
    for key in sight.lurkers(state):
        is_near = within(state.tile(key), state.tile(state.leader), rules.hunch_reach)
        if is_near and flag_keys.passed(key) not in state.marks:
            gm.mark(flag_keys.passed(key))
            if _anyone_notices(gm, rules.hunch, "A hunch"):
                gm.change_mood(key, revealed=True)
                gm.tell("Something is lying in wait.")
    for key in sight.seen_creatures(state) if not state.flying else ():
        _first_sight(gm, key)


def _first_sight(gm: GameMaster, creature: str) -> None:
    """One kind of creature calls for one sanity check an adventure, from each agent."""
    state, kind = gm.state, gm.state.creature(creature)
    key = state.beast(creature).kind
    if flag_keys.met(key) not in state.marks:
        gm.mark(flag_keys.met(key))
        gm.tell(kind.text and f"{kind.name}. {kind.text}", "story")
    for agent in list(state.party) if kind.horror else ():
        if kind.horror and flag_keys.faced(key, agent) not in state.marks:
            gm.mark(flag_keys.faced(key, agent))
            face_horror(gm, agent, kind.horror, kind.name)
