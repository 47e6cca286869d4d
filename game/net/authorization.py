"""What someone at a shared battle may ask for."""

from collections.abc import Collection, Sequence

from game.battle.content.orders import ORDERS
from game.battle.model import commands as cmd
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.state import BattleState
from game.core.errors import RefusalError
from game.session.session import Session

_FOR_ONE_SCREEN = cmd.RefereeCommand | cmd.Emerge | cmd.Proceed


def _check_turn(state: BattleState, seats: Collection[int]) -> None:
    if state.progress.to_act not in seats:
        name = state.setup.seat(state.progress.to_act).name
        raise IllegalCommandError(Reason.WRONG_TIME, f"It is {name}'s turn")


def check_authority(state: BattleState, seats: Collection[int], command: cmd.Command) -> None:
    if isinstance(command, _FOR_ONE_SCREEN) or (command.do in ORDERS and not ORDERS[command.do].on_lan):
        raise IllegalCommandError(Reason.WRONG_TIME, "That is not part of a LAN battle")
    if not (isinstance(command, cmd.Concede) and command.player):
        _check_turn(state, seats)
    elif command.player not in seats:
        raise IllegalCommandError(Reason.NOT_YOURS, "You can concede only your own seat")


def carry_out(session: Session, seats: Collection[int], commands: Sequence[cmd.Command]) -> None:
    """As at one screen: the first must be legal, any made moot are dropped, and one undo takes all back."""
    battle, sent = session.battle, 0
    if len(commands) > 1 + len(battle.state.ships_of(battle.state.progress.to_act)):
        raise RefusalError("That is more commands than there are ships")
    for command in commands:
        try:
            check_authority(battle.state, seats, command)
            session.send(command)
            sent += 1
        except IllegalCommandError:
            if not sent:
                raise
    if battle.can_undo:
        battle.join_last_steps(sent)


def take_back(session: Session, seats: Collection[int]) -> None:
    _check_turn(session.battle.state, seats)
    if not session.undo():
        raise RefusalError("Undo cannot go back past a die roll or the start of the turn")
