"""The only code that changes a battle's state. It decides nothing: events carry their results."""

from collections.abc import Iterable
from typing import assert_never

from game.battle.content.effect_systems import Uses
from game.battle.model import components as parts
from game.battle.model import events as ev
from game.battle.model.script_counters import deeds_counted
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.core.plane import shifted


def apply(state: BattleState, event: ev.BattleEvent) -> None:
    state.progress.dice_rolled += event.dice_rolled
    if state.setup.script and isinstance(event, ev.ShipEvent):
        state.progress.record.done.update(deeds_counted(state, event))
    _change(event, state)


def replayed(setup: Setup, events: Iterable[ev.BattleEvent]) -> BattleState:
    state = BattleState(setup)
    for event in events:
        apply(state, event)
    return state


def _note(state: BattleState, ship_id: str, *deeds: parts.Deed) -> None:
    done = state.actions_of(ship_id)
    state.put(
        ship_id, parts.TurnActions(done.deeds.union(deeds), 0 if "attacked" in deeds else done.shots_left)
    )


def _use_system(state: BattleState, ship_id: str, deed: parts.Deed, uses: Uses) -> None:
    _note(state, ship_id, deed)
    if uses != "nothing":
        _note(state, ship_id, "moved" if uses == "move" else "attacked")


def _lay(event: ev.TokenLaid, state: BattleState) -> None:
    state.admit_token(event)
    state.progress.tokens[event.token] = event
    state.progress.tokens_laid = max(state.progress.tokens_laid, event.token)
    if event.ship and event.uses:
        _use_system(state, event.ship, "laid", event.uses)


def _break_links(state: BattleState, ship_id: str) -> None:
    for other in state.attached_to(state.ship(ship_id)):
        if other.host == ship_id:
            state.drop(other.id, parts.Attachment)
    state.drop(ship_id, parts.Attachment)


def _take_off_table(state: BattleState, ship_id: str, where: parts.Where) -> None:
    ship = state.ship(ship_id)
    _break_links(state, ship_id)
    state.drop(ship_id, parts.Stowed)
    state.put(ship_id, parts.Position(where, ship.at, ship.heading))


def _set_hull(state: BattleState, event: ev.Damaged | ev.Repaired) -> None:
    state.put(event.ship, parts.Dice(state.ship(event.ship).spec.die, event.dice))
    state.put(event.ship, parts.Hardpoints(event.hardpoints))


def _add(event: ev.ShipAdded, state: BattleState) -> None:
    spec = state.setup.seat(event.player).faction.built(event.spec)
    state.create(
        event.ship,
        parts.Build(event.name, spec, event.cost, event.player),
        parts.Dice(spec.die, 1 + spec.elite),
        parts.Hardpoints(spec.hardpoints),
        parts.Faction(event.player, state.setup.seat(event.player).faction.id),
        parts.Position("aboard" if event.aboard else "reserve"),
    )
    if event.aboard:
        state.put(event.ship, parts.Stowed(event.aboard))


def _begin_turn(event: ev.TurnBegan, state: BattleState) -> None:
    progress = state.progress
    progress.stage = "turn"
    progress.turn_of = progress.to_act = event.player
    progress.round = progress.latest_round[state.setup.side_of(event.player)] = event.round
    progress.record.attack = None
    state.drop_all(parts.TurnActions)


def _begin_round(event: ev.RoundBegan, state: BattleState) -> None:
    progress = state.progress
    progress.round, progress.order, progress.finished = event.round, event.order, set()
    state.drop_all(parts.TurnActions)


def _begin_activation(event: ev.ActivationBegan, state: BattleState) -> None:
    progress = state.progress
    progress.stage = "turn"
    progress.turn_of = progress.to_act = event.player
    progress.active = progress.record.attack = None


def _await_return(event: ev.ReturnAwaited, state: BattleState) -> None:
    state.progress.stage = "return"
    state.progress.to_act = event.player


def _place(event: ev.Placed, state: BattleState) -> None:
    if event.at != state.ship(event.ship).at:
        _break_links(state, event.ship)
    state.drop(event.ship, parts.Stowed)
    state.put(event.ship, parts.Position("table", event.at, event.heading))


def _move(event: ev.Moved, state: BattleState) -> None:
    start, end = event.path[0], event.path[-1]
    state.put(event.ship, parts.Position("table", end, event.heading))
    _note(state, event.ship, "moved")
    if event.launched_from:
        state.drop(event.ship, parts.Stowed)
        _note(state, event.ship, "launched")
    for other in map(state.ship, event.towed):
        state.put(other.id, parts.Position("table", shifted(other.at, start, end), other.heading))
        # With alternating activation its own player's turn is still going on, and they too may slide it.
        if other.player == state.progress.to_act or not state.ruleset.options.alternates:
            _note(state, other.id, "moved", "slid")
        _note(state, event.ship, "slid")


def _spend_attack(event: ev.AttackMade, state: BattleState) -> None:
    state.progress.record.attack = event
    if event.shots_left:
        state.put(event.ship, parts.TurnActions(state.ship(event.ship).deeds, event.shots_left))
        return
    _note(state, event.ship, "attacked")
    if event.kind != "fire":
        _note(state, event.ship, "moved" if event.kind == "ram" else "boarded")


def _damage(event: ev.Damaged, state: BattleState) -> None:
    _set_hull(state, event)
    if event.blame is not None:
        state.put(event.ship, parts.LastAttacker(event.blame))


def _repair(event: ev.Repaired, state: BattleState) -> None:
    _set_hull(state, event)
    if not state.ship(event.ship).is_damaged:
        state.drop(event.ship, parts.LastAttacker)


def _destroy(event: ev.Destroyed, state: BattleState) -> None:
    state.put(event.ship, parts.Dice(state.ship(event.ship).spec.die, 0))
    state.put(event.ship, parts.Hardpoints(0))
    ship = state.ship(event.ship)
    state.put(
        ship.id, parts.Position(ship.where, event.at or state.ship(ship.carrier or ship.id).at, ship.heading)
    )
    _take_off_table(state, event.ship, "destroyed")


def _attach(event: ev.Attached, state: BattleState) -> None:
    state.put(event.ship, parts.Position("table", event.at, state.ship(event.ship).heading))
    state.put(event.ship, parts.Attachment(event.host))
    _note(state, event.ship, "attacked", "attached")


def _open_episode(event: ev.EpisodeOpened, state: BattleState) -> None:
    ship = state.ship(event.ship)
    state.put(ship.id, parts.Position("table", event.at, ship.heading))
    _note(state, ship.id, "moved", "attacked")
    state.progress.visit = event
    state.progress.visits += ((event.structure, ship.side),)


def _capture(event: ev.Captured, state: BattleState) -> None:
    prize = state.ship(event.ship)
    for ship in (prize, *state.cargo_of(prize)):
        state.put(ship.id, parts.Faction(event.player, state.setup.seat(event.player).faction.id))
        _note(state, ship.id, "captured", "moved", "attacked")


def _dock(event: ev.Docked, state: BattleState) -> None:
    _take_off_table(state, event.ship, "aboard")
    state.put(event.ship, parts.Stowed(event.carrier))
    _note(state, event.ship, "moved", "attacked")


def _leave(event: ev.Left, state: BattleState) -> None:
    leader = state.ship(event.ship)
    for ship in (leader, *state.cargo_of(leader)):
        _take_off_table(state, ship.id, "left")
        state.progress.exits[ship.id] = event.edge


def _remove(event: ev.Removed, state: BattleState) -> None:
    leader = state.ship(event.ship)
    for ship in (leader, *state.cargo_of(leader)):
        _take_off_table(state, ship.id, "withdrawn")


def _withdraw(event: ev.Withdrew, state: BattleState) -> None:
    state.progress.withdrawn.add(event.player)
    for ship in state.ships_of(event.player):
        _take_off_table(state, ship.id, "withdrawn")


def _fire_trigger(event: ev.TriggerFired, state: BattleState) -> None:
    progress, record = state.progress, state.progress.record
    record.firings[event.index] = (*record.firings.get(event.index, ()), (progress.round, progress.turn_of))
    record.attack = None


def _end(event: ev.BattleEnded, state: BattleState) -> None:
    state.progress.stage = "over"
    state.progress.outcome = event.outcome


def _change(event: ev.BattleEvent, state: BattleState) -> None:  # noqa: C901
    # By tag, since each class pattern would cost a call to pydantic's `isinstance`.
    match event.event:
        case "moved":
            _move(event, state)
        case "attack_made":
            _spend_attack(event, state)
        # Rolls and notes change nothing by themselves.
        case (
            "contested"
            | "cover_rolled"
            | "chance_rolled"
            | "triggered"
            | "blasted"
            | "splashed"
            | "token_sprung"
            | "lashed"
            | "passed"
            | "referee_acted"
        ):
            pass
        case "ship_added":
            _add(event, state)
        case "order_rolled":
            state.progress.order, state.progress.first_mover = event.order, event.order[0]
        case "deployment_began":
            state.progress.turn_of = state.progress.to_act = event.player
        case "turn_began":
            _begin_turn(event, state)
        case "round_began":
            _begin_round(event, state)
        case "activation_began":
            _begin_activation(event, state)
        case "activated":
            state.progress.active = event.ship
            _note(state, event.ship, "activated")
        case "turn_ended":
            state.progress.finished.add(event.player)
            state.progress.active = None
        case "return_awaited":
            _await_return(event, state)
        case "placed":
            _place(event, state)
        case "traded":
            _note(state, event.ship, "moved" if event.gave_up == "move" else "attacked")
        case "damaged":
            _damage(event, state)
        case "repaired":
            _repair(event, state)
        case "destroyed":
            _destroy(event, state)
        case "counted":
            state.set_count(event.ship, event.counter, event.value)
        case "beamed":
            _use_system(state, event.ship, "beamed", event.uses)
        case "dragged":
            state.put(event.ship, parts.Position("table", event.at, state.ship(event.ship).heading))
        case "token_laid":
            _lay(event, state)
        case "token_removed":
            del state.progress.tokens[event.token]
        case "ram_ended":
            state.put(event.ship, parts.Position("table", event.at, event.heading))
        case "attached":
            _attach(event, state)
        case "detached":
            state.drop(event.ship, parts.Attachment)
        case "episode_opened":
            _open_episode(event, state)
        case "episode_ended":
            state.progress.visit = None
        case "captured":
            _capture(event, state)
        case "docked":
            _dock(event, state)
        case "phased_out":
            _take_off_table(state, event.ship, "phased")
        case "left":
            _leave(event, state)
        case "removed":
            _remove(event, state)
        case "deeds_set":
            state.put(event.ship, parts.TurnActions(frozenset(event.deeds), event.shots_left))
        case "scored":
            state.progress.scores[event.side] += event.points
        case "withdrew":
            _withdraw(event, state)
        case "trigger_fired":
            _fire_trigger(event, state)
        case "step_began":
            state.progress.record.step = event.index
        case "said":
            state.progress.record.said += (event,)
        case "woke":
            state.progress.record.awake |= {event.player}
        case "dice_fixed":
            state.progress.record.fixed_dice = dict(enumerate(event.faces, state.progress.dice_rolled))
        case "battle_ended":
            _end(event, state)
        case _:
            assert_never(event)
