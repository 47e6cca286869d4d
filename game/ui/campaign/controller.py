"""What a campaign's screens share: sending commands, and letting the computer play between frames."""

from collections.abc import Callable, Hashable
from typing import Any, Literal, TypeVar

from game.battle.ai.player import Thought, think_for
from game.battle.game import Battle
from game.campaign.model import commands as cmd
from game.campaign.model.state import CampaignState
from game.core.errors import OrtusError
from game.session import auto_campaign
from game.session.session import Session
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message

T = TypeVar("T")

_THINKING_SECONDS = 0.02
_PAUSES = {"normal": 0.6, "fast": 0.25, "off": 0.0}
"""After each of the computer's moves on the map, so that they are seen one by one."""
_SOUNDS: dict[type, str] = {
    cmd.Attack: "alert",
    cmd.Claim: "score",
    cmd.Fortify: "clang",
    cmd.Repair: "repair",
    cmd.RepairAll: "repair",
    cmd.Refit: "attach",
    cmd.Build: "dock",
    cmd.Scrap: "breakup",
    cmd.Promote: "success",
}


class CampaignController:
    def __init__(self, app: App, session: Session) -> None:
        self.app, self.session, self.game = app, session, session.campaign
        setup = self.game.setup
        self.people = [player for player in setup.players if setup.commander(player).computer is None]
        self.wish: Literal["fight", "leave"] | None = None
        """How a person wants the battle or the episode that is next to be played."""
        self.last_battle: Battle | None = None
        """The latest that a person had a fleet in, for its aftermath."""
        self._last_person = next(iter(self.people), None)
        self._thought: Thought[cmd.Command | Battle] | None = None
        self._pause = 0.0
        self._kept: dict[Hashable, Any] = {}
        self._kept_for: object = None

    @property
    def state(self) -> CampaignState:
        return self.game.state

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Worked out once for the campaign as it stands, and not in every frame."""
        if self._kept_for is not (last := self.game.log.steps[-1]):
            self._kept, self._kept_for = {}, last
        if key not in self._kept:
            self._kept[key] = make()
        found: T = self._kept[key]
        return found

    @property
    def viewer(self) -> int:
        """Whose fleet and supplies are shown: the person who is to act, or else the last who was."""
        if self.state.to_act in self.people:
            self._last_person = self.state.to_act
        return self._last_person or self.state.to_act

    @property
    def may_order(self) -> bool:
        return self.state.stage in ("turn", "muster") and self.state.to_act in self.people

    @property
    def can_undo(self) -> bool:
        return self.may_order and self.game.can_undo

    def send(self, command: cmd.Command) -> None:
        step = self.session.send_to_campaign(command)
        if any(event.event in ("battle_ended", "episode_ended") for event in step):
            self.wish = None
        if sound := _SOUNDS.get(type(command)):
            self.app.audio.play(sound)

    def undo(self) -> None:
        if not (self.can_undo and self.session.undo()):
            self.app.toast("There is nothing to take back.")

    @property
    def is_computer_playing(self) -> bool:
        """A battle that is still open when the map is back has been left to it."""
        state = self.state
        if state.outcome:
            return False
        is_left = self.wish == "leave" and state.stage == "episode"
        return is_left or self.session.has_battle or not auto_campaign.waits_for_a_person(state)

    def _next_thought(self) -> Thought[cmd.Command | Battle]:
        if self.session.has_battle:
            yield from auto_campaign.fight(self.state, self.session.battle)
            return self.session.battle
        try:
            return (yield from auto_campaign.next_command(self.game))
        except OrtusError as error:
            if self.state.stage != "episode":
                raise
            # A mod's episode that breaks in play must not leave the war waiting for good.
            self.app.push(Message(self.app, "The episode could not be played", str(error)))
            return cmd.ReportEpisode()

    def think(self, seconds: float) -> None:
        """A slice of the computer's work. The clock decides its pauses, never its choices."""
        self._pause -= seconds
        if self._pause > 0:
            return
        self._thought = self._thought or self._next_thought()
        if answer := think_for(self._thought, _THINKING_SECONDS):
            self._thought = None
            self._carry_out(answer)

    def close_battle(self) -> None:
        """The last order may have come in a thought that has yet to end, which is dropped."""
        self.wish, self._thought, self.last_battle = None, None, self.session.battle
        self.session.close_battle()

    def _carry_out(self, command: cmd.Command | Battle) -> None:
        if isinstance(command, Battle):
            self.close_battle()
        elif isinstance(command, cmd.AtSystem | cmd.ReportBattle | cmd.ReportEpisode):
            self.send(command)
            self._pause = _PAUSES[self.app.settings.animation] * isinstance(command, cmd.AtSystem)
        else:
            self.session.send_to_campaign(command)
