"""Moving on from one player to the next, passing and conceding."""

from collections.abc import Sequence

from game.battle.model.commands import Activate, Concede, Pass
from game.battle.model.events import Activated, DeploymentBegan, Passed, Withdrew
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.state import BattleState
from game.battle.rules.counters import change_counters, changes_on
from game.battle.rules.order_of_play import (
    ALTERNATING,
    later_players,
    order_of_play,
    waiting_by_side,
    waiting_ships,
)
from game.battle.rules.plan import Certain, Events
from game.battle.rules.requirements import absent, acting_ship
from game.battle.rules.tokens import expired_tokens
from game.battle.rules.victory import judge


def pass_turn(state: BattleState) -> Events:
    to_deploy = later_players(state) if state.progress.stage == "deploy" else []
    if later := [player for player in to_deploy if not state.setup.seat(player).is_placed]:
        yield DeploymentBegan(player=later[0])
        return
    starting: Sequence[int] = ()
    for event in order_of_play(state).after_turn(state):
        yield event
        if event.event == "turn_began":
            starting = (event.player,)
        elif event.event == "round_began":
            starting = event.order
    if starting:
        yield from expired_tokens(state)
        ships = (ship for player in starting for ship in state.ships_of(player))
        yield from change_counters(state, changes_on(state, "turn_start", ships))


def settle(state: BattleState) -> Events:
    """What follows any command: the verdict, or moving on from a player who has withdrawn."""
    yield from judge(state)
    progress = state.progress
    anyone_left = len(progress.withdrawn) < len(state.setup.seats)
    if progress.stage != "over" and progress.to_act in progress.withdrawn and anyone_left:
        yield from pass_turn(state)


def yet_to_act(state: BattleState) -> list[str]:
    """Every player's ships that can still be activated in this round."""
    if not state.ruleset.options.alternates or state.progress.stage in ("deploy", "over"):
        return []
    return sorted(ship.id for player in state.setup.players for ship in waiting_ships(state, player))


def plan_concede(state: BattleState, command: Concede) -> Certain:
    player = command.player or state.progress.to_act
    if player not in state.setup.players or player in state.progress.withdrawn:
        raise IllegalCommandError(Reason.WRONG_TIME, f"Player {player} is not in the battle")
    return Certain((Withdrew(player=player, cause="conceded"),))


def plan_activate(state: BattleState, command: Activate) -> Certain:
    if not state.ruleset.options.alternates:
        raise IllegalCommandError(Reason.WRONG_TIME, "Ships are not activated one at a time in this battle")
    ship = acting_ship(state, command.ship, may_be_aboard=True)
    if state.progress.active:
        raise IllegalCommandError(Reason.WRONG_TIME, f"{ship.name} has begun to act")
    if ship.carrier and not (carrier := state.ship(ship.carrier)).on_table:
        raise absent(carrier)
    return Certain((Activated(ship=ship.id),))


def plan_pass(state: BattleState, command: Pass) -> Certain:
    progress = state.progress
    if not state.ruleset.options.alternates or progress.stage != "turn":
        raise IllegalCommandError(Reason.WRONG_TIME, "Passing is for when ships are activated one at a time")
    if progress.active:
        raise IllegalCommandError(Reason.WRONG_TIME, f"{state.ship(progress.active).name} has begun to act")
    waiting, following = waiting_by_side(state), ALTERNATING.next_activation(state)
    if not following or waiting[state.setup.side_of(progress.to_act)] >= max(waiting.values(), default=0):
        raise IllegalCommandError(Reason.WRONG_TIME, "Only a side with fewer ships left to activate may pass")
    return Certain((Passed(player=progress.to_act), following))
