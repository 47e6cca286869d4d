"""Wounds, healing and death, for agents and creatures alike."""

from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Health
from game.adventure.rules.conditions import holds
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.party import lose
from game.adventure.rules.roll_modifiers import bonus_of, scaled
from game.adventure.rules.sanity import face_horror


def resistance(gm: GameMaster, who: str) -> int:
    return gm.roll(gm.state.rules.combat.resistance_die, "resistance") + bonus_of(
        gm.state, who, "constitution"
    )


def defeat(gm: GameMaster, creature: str, by: str, for_steps: int | None) -> None:
    state = gm.state
    beast = state.beast(creature)
    gm.change_mood(
        creature, state="defeated", until=state.steps + for_steps if for_steps else 0, revealed=True
    )
    for name in filter(None, (beast.kind, beast.tag)):
        gm.mark(flag_keys.defeated(name))
    # One that rises again has nothing more to drop.
    if flag_keys.fell(creature) not in state.marks:
        gm.mark(flag_keys.fell(creature))
        gm.defer(state.creature(creature).on_defeat, by, creature)


def _is_rescued(gm: GameMaster, who: str) -> bool:
    """Once an adventure. Nothing else can kill the agent before the rescue has been told."""
    state, rescue = gm.state, gm.state.script.rescue
    if not rescue or who not in state.party:
        return False
    if flag_keys.RESCUED not in state.marks and holds(state, rescue.when, who):
        gm.mark(flag_keys.RESCUED)
        gm.defer(rescue, who)
    return any(outcome is rescue and occasion.actor == who for outcome, occasion in gm.deferred)


def lose_health(
    gm: GameMaster,
    who: str,
    points: int,
    cause: str,
    faces: tuple[int, ...] = (),
    resisted: int = 0,
    *,
    is_wound: bool = False,
    by: str | None = None,
) -> None:
    state = gm.state
    was = state.health(who)
    left = max(0, was.points - points) or int(_is_rescued(gm, who))
    health = Health(points=left, most=was.most, wounds=was.wounds + (is_wound and points > 0))
    change = left - was.points
    gm.emit(
        facts.HealthChanged(id=who, health=health, change=change, cause=cause, faces=faces, resisted=resisted)
    )
    if left:
        return
    if state.is_agent(who):
        lose(gm, who, "death", cause)
    else:
        defeat(gm, who, by if by and state.is_agent(by) else state.to_act, state.creature(who).rises_after)


def wound(
    gm: GameMaster,
    who: str,
    amount: str,
    cause: str,
    kind: str | None = None,
    *,
    may_resist: bool = True,
    by: str | None = None,
    percent: int = 100,
) -> None:
    state, rules = gm.state, gm.state.rules.combat
    if not state.health(who).points or who in state.lost:
        return
    creature = None if state.is_agent(who) else state.creature(who)
    if creature and kind in creature.ignores:
        gm.tell(f"{creature.name} takes no notice of it.")
        return
    rolled, faces = gm.throw(amount, "damage")
    points = rolled = scaled(rolled, percent)
    if creature and kind in creature.resists:
        gm.tell(f"{creature.name} resists such harm.")
        points //= 2
    if may_resist:
        points = max(0, points - resistance(gm, who))
    lose_health(gm, who, points, cause, faces, rolled - points, is_wound=True, by=by)
    if points >= rules.major_wound and not creature:
        face_horror(gm, who, rules.wound_horror, "A major wound")


def restore(
    gm: GameMaster,
    who: str,
    points: int,
    cause: str,
    faces: tuple[int, ...] = (),
    *,
    dresses_wound: bool = False,
) -> None:
    was = gm.state.health(who)
    if was.points < was.most:
        now = min(was.most, was.points + points)
        health = Health(points=now, most=was.most, wounds=was.wounds - dresses_wound if now < was.most else 0)
        gm.emit(facts.HealthChanged(id=who, health=health, change=now - was.points, cause=cause, faces=faces))


def heal(gm: GameMaster, who: str, amount: str, cause: str, *, dresses_wound: bool = False) -> None:
    was = gm.state.health(who)
    if was.points < was.most:
        points, faces = gm.throw(amount, cause)
        restore(gm, who, points, cause, faces, dresses_wound=dresses_wound)
