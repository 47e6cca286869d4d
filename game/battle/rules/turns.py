"""Whose turn comes next, and conceding."""

from game.battle.model.commands import Concede
from game.battle.model.events import DeploymentBegan, TurnBegan, Withdrew
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.state import BattleState
from game.battle.rules.plan import Certain, Events
from game.battle.rules.scoring import score_zones
from game.battle.rules.victory import call_time, judge


def _takes_turns(state: BattleState, player: int) -> bool:
    """Where the battle cannot end, even a player with no ships keeps their turn."""
    return player not in state.progress.withdrawn and (
        not state.setup.victory or bool(state.ships_of(player))
    )


def _still_to_go(state: BattleState) -> list[int]:
    order, is_deploying = state.progress.order, state.progress.stage == "deploy"
    return [
        player
        for player in order[order.index(state.progress.turn_of) + 1 :]
        if _takes_turns(state, player) and not (is_deploying and state.setup.seat(player).is_placed)
    ]


def next_turn(state: BattleState) -> TurnBegan | None:
    """None when the battle ends with this turn."""
    progress = state.progress
    if later := _still_to_go(state):
        return TurnBegan(player=later[0], round=progress.round)
    if progress.round == state.setup.rounds:
        return None
    first = next((player for player in progress.order if _takes_turns(state, player)), progress.turn_of)
    return TurnBegan(player=first, round=progress.round + 1)


def pass_turn(state: BattleState) -> Events:
    if state.progress.stage == "deploy" and (later := _still_to_go(state)):
        yield DeploymentBegan(player=later[0])
    elif turn := next_turn(state):
        side = state.setup.side_of(turn.player)
        first_of_round = state.progress.latest_round.get(side) != turn.round
        yield turn
        if first_of_round:
            yield from score_zones(state, side)
    else:
        yield from call_time(state)


def settle(state: BattleState) -> Events:
    """What follows any command: the verdict, or moving on from a player who has withdrawn."""
    yield from judge(state)
    progress = state.progress
    anyone_left = len(progress.withdrawn) < len(state.setup.seats)
    if progress.stage != "over" and progress.to_act in progress.withdrawn and anyone_left:
        yield from pass_turn(state)


def plan_concede(state: BattleState, command: Concede) -> Certain:
    player = command.player or state.progress.to_act
    if player not in state.setup.players or player in state.progress.withdrawn:
        raise IllegalCommandError(Reason.WRONG_TIME, f"Player {player} is not in the battle")
    return Certain((Withdrew(player=player, cause="conceded"),))
