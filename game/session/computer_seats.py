"""The computer at the controls: its own seats, a turn handed over, and hints."""

import time
from collections.abc import Generator

from game.battle.ai.player import T, Thought
from game.battle.ai.players import Player, make_player
from game.battle.model.commands import Command, Concede
from game.battle.model.setup import Computer
from game.battle.scripting.lessons import set_command, set_step
from game.campaign.ai.withdrawal import should_withdraw
from game.core.dice import derived_seed
from game.session.auto_episode import play_episode
from game.session.session import Session

ADVISER: Computer = "captain"


def player_seed(seed: int, player: int) -> int:
    """For a computer player's own tie-breaks and errors, which tell nothing of the dice."""
    return derived_seed(seed, "player", player - 1)


def think_for(thought: Thought[T], seconds: float) -> tuple[bool, T | None]:
    """Whether it came to an end in that time, and its answer. It always takes at least one step."""
    deadline = time.perf_counter() + seconds
    try:
        next(thought)
        while time.perf_counter() < deadline:
            next(thought)
    except StopIteration as done:
        return True, done.value
    return False, None


class ComputerSeats:
    """Thinks in slices, so that a window stays live. The clock decides its pauses, never its choices."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._players: dict[int, Player] = {}
        self._handed_over: set[tuple[object, ...]] = set()
        self._thought: Generator[None, None, Command] | None = None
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

    def think(self, seconds: float) -> Command | None:
        """The next command for whoever is to act, once it is worked out."""
        battle = self._session.battle
        state, player = battle.state, battle.state.progress.to_act
        if asked := set_command(state):
            return asked
        moment = (id(state), id(battle.log.steps[-1]), len(battle.log.steps))
        if self._thought is None or self._thought_about != moment:
            campaign = self._session.campaign_game
            if campaign and battle.setup.seat(player).computer and should_withdraw(campaign.state, state):
                return Concede()
            if player not in self._players:
                level = battle.setup.seat(player).computer or ADVISER
                self._players[player] = make_player(level, player_seed(battle.seed, player))
            self._thought = (
                play_episode(battle) if state.progress.visit else self._players[player].think(state)
            )
            self._thought_about = moment
        is_done, command = think_for(self._thought, seconds)
        if is_done:
            self._thought = None
        return command
