"""What creatures see and hear, and how it rouses them."""

from game.adventure.content.tile_map import Tile
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.grid import facing_toward, steps_between, within
from game.adventure.model.rolls import Attempt
from game.adventure.model.state import AdventureState
from game.adventure.rules import checks, sight
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import attempt, bonus_of


def hunt(gm: GameMaster, creature: str, quarry: Tile) -> None:
    """Set a creature on the party, whatever it thought of them before."""
    state = gm.state
    if state.mood(creature).state not in ("defeated", "gone"):
        until = state.steps + state.creature(creature).patience
        gm.change_mood(
            creature,
            state="hunting",
            goal=quarry,
            until=until,
            pacified=False,
            revealed=True,
            overlooks_until=0,
            fled_until=0,
        )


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
    for key in sight.hostile(state) if not sight.is_party_unseen(state) else ():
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
    if sight.is_party_unseen(state) or mood.overlooks_until > state.steps or sight.is_dazed(state, creature):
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
            gm.mark(flag_keys.AMBUSH)
        gm.sound("alert")
        gm.tell(
            f"{kind.name} has noticed you."
            if creature in sight.seen_creatures(state)
            else "You have been noticed."
        )
        gm.defer(kind.on_notice, quarry, creature)
        for other in sight.hostile(state) if kind.alarm else ():
            if other != creature and within(state.tile(other), state.tile(creature), kind.alarm):
                investigate(gm, other, at)
    hunt(gm, creature, at)
