"""Noticing: what the party makes out, and what creatures see and hear."""

from game.agent import events as facts
from game.agent.grid import Area, facing_toward, steps_between, within
from game.agent.recall import until_changed
from game.agent.rolls import Attempt
from game.agent.rules import checks, sight
from game.agent.rules.master import GameMaster
from game.agent.rules.sanity import face_horror
from game.agent.rules.scores import able, attempt, bonus_of, by_initiative
from game.agent.rules.travel import hunt
from game.agent.state import AdventureState
from game.content.ordiman.outcome import Check
from game.content.ordiman.tile_map import Tile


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
        if f"passed {thing}" not in state.marks:
            gm.mark(f"passed {thing}")
            try_to_find(gm, thing)
    for key in sight.lurkers(state):
        is_near = within(state.tile(key), state.tile(state.leader), rules.hunch_reach)
        if is_near and f"passed {key}" not in state.marks:
            gm.mark(f"passed {key}")
            if _anyone_notices(gm, rules.hunch, "A hunch"):
                gm.change_mood(key, revealed=True)
                gm.tell("Something is lying in wait.")
    for key in sight.seen_creatures(state):
        _first_sight(gm, key)


def _first_sight(gm: GameMaster, creature: str) -> None:
    """One kind of creature calls for one sanity check an adventure, from each agent."""
    state, kind = gm.state, gm.state.creature(creature)
    met = f"met {state.beast(creature).kind}"
    if met not in state.marks:
        gm.mark(met)
        gm.tell(kind.text and f"{kind.name}. {kind.text}", "story")
    for agent in list(state.party) if kind.horror else ():
        if kind.horror and f"{met} {agent}" not in state.marks:
            gm.mark(f"{met} {agent}")
            face_horror(gm, agent, kind.horror, kind.name)


def investigate(gm: GameMaster, creature: str, at: Tile) -> None:
    state = gm.state
    kind, here = state.creature(creature), state.tile(creature)
    if (
        state.mood(creature).state == "hunting"
        or sight.is_lurking(state, creature)
        or sight.is_dazed(state, creature)
    ):
        return
    gm.change_mood(
        creature, state="searching", goal=at, until=state.steps + kind.patience + 2 * steps_between(here, at)
    )
    if here != at:
        gm.emit(facts.Moved(id=creature, to=here, facing=facing_toward(here, at)))


def make_noise(gm: GameMaster, at: Tile, reach: int) -> None:
    """A loud noise goes through walls."""
    for key in sight.hostile(gm.state):
        if gm.state.creature(key).hearing and within(gm.state.tile(key), at, reach):
            investigate(gm, key, at)


def hear_footsteps(gm: GameMaster) -> None:
    state, grid = gm.state, gm.state.grid
    at = state.tile(state.leader)
    for key in sight.hostile(state) if sight.VEIL not in state.marks else ():
        hearing = state.creature(key).hearing
        if (
            within(state.tile(key), at, hearing)
            and state.mood(key).overlooks_until <= state.steps
            and grid.reachable(grid.bit(at), sight.open_ground(state), hearing) & grid.bit(state.tile(key))
        ):
            investigate(gm, key, at)


def sneak_attempt(state: AdventureState, creature: str) -> Attempt:
    """The leader rolls for the party, and a human eye is drawn to whoever in it is most striking."""
    rules = state.rules.exploring
    is_drawn = rules.draws_eyes and state.creature(creature).human
    looks = max(bonus_of(state, key, rules.draws_eyes or "") for key in state.party) if is_drawn else 0
    return attempt(
        state,
        state.leader,
        rules.sneak,
        ("Draws eyes", -looks),
        harder=bonus_of(state, creature, "observation"),
    )


def quarry_of(state: AdventureState, creature: str) -> str | None:
    """The nearest agent whom it can see, or, if it is roused, touch."""
    mood, here = state.mood(creature), state.tile(creature)
    if sight.VEIL in state.marks or mood.overlooks_until > state.steps or sight.is_dazed(state, creature):
        return None
    reach = max(1, state.creature(creature).sight)
    near = [key for key in state.party if within(here, state.tile(key), reach)]
    if not near:
        return None
    area = 0 if sight.is_lurking(state, creature) else sight.watched(state, creature)
    if mood.state != "calm" or state.creature(creature).behaviour in ("lurk", "stalk", "creep"):
        area |= state.grid.spread(state.grid.bit(here), state.grid.floor)
    seen = [key for key in near if area & state.grid.bit(state.tile(key))]
    return min(seen, key=lambda key: steps_between(here, state.tile(key)), default=None)


def keep_watch(gm: GameMaster, creature: str) -> None:
    state = gm.state
    mood, kind, quarry = state.mood(creature), state.creature(creature), quarry_of(state, creature)
    if quarry is None:
        if mood.state == "hunting":
            far = steps_between(state.tile(creature), mood.goal or state.tile(creature))
            gm.change_mood(creature, state="searching", until=state.steps + kind.patience + 2 * far)
        return
    at = state.tile(quarry)
    if mood.state != "hunting":
        may_slip_by = (
            state.stance.sneaking and not state.fight and steps_between(state.tile(creature), at) > 1
        )
        if (
            may_slip_by
            and checks.roll(gm, sneak_attempt(state, creature), f"Sneak past {kind.name}") != "failure"
        ):
            gm.change_mood(creature, overlooks_until=state.steps + state.rules.exploring.overlook_steps)
            return
        if sight.is_lurking(state, creature) and not state.fight:
            gm.mark("ambush")
        gm.sound("alert")
        gm.tell(
            f"{kind.name} has noticed you."
            if creature in sight.seen_creatures(state)
            else "You have been noticed."
        )
        for other in sight.hostile(state) if kind.alarm else ():
            if other != creature and within(state.tile(other), state.tile(creature), kind.alarm):
                investigate(gm, other, at)
    hunt(gm, creature, at)
