"""The computer at the controls: its own seats, a turn handed over, and hints."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.battle.ai.player import Thought, think_for
from game.battle.ai.players import Player, make_player
from game.battle.model.commands import Command, Concede
from game.battle.model.setup import Computer
from game.battle.model.state import BattleState
from game.battle.scripting.lessons import set_command, set_step
from game.core.dice import derived_seed
from game.session.auto_episode import play_episode
from game.session.bots import BotError, BotSeat

if TYPE_CHECKING:  # a session loads every kind of game, which `simulate` does without
    from game.session.session import Session

ADVISER: Computer = "captain"


def player_seed(seed: int, player: int) -> int:
    """For a computer player's own tie-breaks and errors, which tell nothing of the dice."""
    return derived_seed(seed, "player", player - 1)


class ComputerSeats:
    """Thinks in slices, so that a window stays live. The clock decides its pauses, never its choices."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self.gives_up: Callable[[BattleState], bool] = lambda state: False
        """Whether a computer's seat concedes now. Only a campaign gives it a reason to."""
        self._players: dict[int, Player] = {}
        self.bot = session.bot
        """None once it has failed, when the computer has its seats back."""
        self._bot_seats: dict[int, BotSeat] = {}
        self._handed_over: set[tuple[object, ...]] = set()
        self._thought: Thought[Command] | None = None
        self._thought_about: object = None
        if session.battle.setup.episodes:
            import game.adventure.autoplay  # noqa: F401 (now, and not in a frame of play)

    @property
    def _turn(self) -> tuple[object, ...]:
        progress = self._session.battle.state.progress
        return progress.stage, progress.round, progress.turn_of, progress.to_act

    @property
    def is_in_control(self) -> bool:
        battle = self._session.battle
        seat = battle.setup.seat(battle.state.progress.to_act)
        stands_in = self.is_standing_in and not set_step(battle.state)
        return not battle.outcome and (seat.computer is not None or stands_in)

    @property
    def is_standing_in(self) -> bool:
        return self._turn in self._handed_over

    @property
    def will_stand_in(self) -> bool:
        """Whether it has somebody's later activations in this round."""
        state = self._session.battle.state
        progress = state.progress
        return state.ruleset.options.alternates and any(
            ("turn", progress.round, player, player) in self._handed_over
            for player in set(progress.order) - progress.finished
        )

    def take_over_turn(self) -> None:
        """With alternating activation, a turn is the rest of the player's round."""
        self._handed_over.add(self._turn)

    def hand_back(self) -> None:
        self._handed_over.clear()

    def reload_bot(self) -> None:
        self.bot, self._bot_seats, self._thought = self._session.bot, {}, None

    def _new_thought(self, player: int) -> Thought[Command]:
        battle = self._session.battle
        level = battle.setup.seat(player).computer
        if battle.state.progress.visit:
            return play_episode(battle)
        if self.bot and level:
            if player not in self._bot_seats:
                self._bot_seats[player] = self.bot.sit(battle, player)
            return self._bot_seats[player]()
        if player not in self._players:
            self._players[player] = make_player(level or ADVISER, player_seed(battle.seed, player))
        return self._players[player].think(battle.state)

    def think(self, seconds: float) -> Command | None:
        """The next command for whoever is to act, once it is worked out. A bot may raise BotError."""
        battle = self._session.battle
        state, player = battle.state, battle.state.progress.to_act
        if asked := set_command(state):
            return asked
        moment = (id(state), id(battle.log.steps[-1]), len(battle.log.steps))
        if self._thought is None or self._thought_about != moment:
            if battle.setup.seat(player).computer and self.gives_up(state):
                return Concede()
            self._thought, self._thought_about = self._new_thought(player), moment
        try:
            command = think_for(self._thought, seconds)
        except BotError:
            self.bot = self._thought = None
            raise
        if command:
            self._thought = None
        return command
