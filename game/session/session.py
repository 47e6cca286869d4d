"""The games in play, and the saving of them."""

import base64
import contextlib
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.model import commands as agent_commands
from game.adventure.model.events import AdventureEvent, Ended
from game.adventure.model.setup import Briefing
from game.battle.game import Battle, Step
from game.battle.model.commands import Command
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.campaign.game import CampaignGame
from game.campaign.game import Step as CampaignStep
from game.campaign.model import commands as campaign_commands
from game.campaign.text.descriptions import status_line
from game.core.errors import RefusalError
from game.core.eventlog import Event
from game.packs.schema import as_name
from game.session import campaign_handoff, episode_handoff
from game.session.bots import Bot
from game.storage.atomic import StorageError
from game.storage.notices import leave_notice
from game.storage.own_saves import OwnSaves
from game.storage.saved_games import Game
from game.storage.saves import Occasion, Summary


def status_of(state: BattleState) -> str:
    progress, setup = state.progress, state.setup
    if progress.outcome:
        return f"{setup.side_name(progress.outcome.winner)} won" if progress.outcome.winner else "A draw"
    if progress.visit:
        return f"Round {progress.round}, {setup.seat(progress.to_act).name} at {progress.visit.structure}"
    if progress.stage == "deploy":
        return f"{setup.seat(progress.to_act).name} to deploy"
    return f"Round {progress.round}, {setup.seat(progress.to_act).name} to act"


def _described(game: Game) -> tuple[str, str]:
    """Who plays, and how it stands."""
    if isinstance(game, Battle):
        setup = game.setup
        return " v ".join(map(setup.side_name, setup.sides)), f"{status_of(game.state)} · {setup.table.name}"
    if isinstance(game, CampaignGame):
        return " v ".join(each.name for each in game.setup.commanders), status_line(game.state)
    state = game.state
    status = state.script.endings[state.outcome.ending].title if state.outcome else state.place.name
    return ", ".join(map(state.name, state.party or state.everyone)), f"{status} · {state.script.title}"


class Session:
    """Routes commands to the game on top of the stack, and autosaves at each new turn or place.

    A campaign is at the bottom, then a battle, then an adventure; any may be absent.
    A LAN battle is also saved after every roll, before anyone sees it.
    """

    def __init__(self, games: Sequence[Game]) -> None:
        self.games = list(games)
        self.thumbnail: Callable[[], bytes] = bytes
        """The window supplies a PNG of the position."""
        self.warnings: list[str] = []
        """Autosaves that failed. Play goes on, and the screen passes these on."""
        self.guests: dict[int, str] = {}
        """In a LAN battle, who has each guest's seat, so that a save can be hosted again."""
        self.tell: Callable[[str], object] = lambda notice: None
        """The window may show at once a notice that otherwise waits on the main menu."""
        self.bot: Bot | None = None
        """It plays the computer's seats, and is never saved."""
        self.is_from_a_save = False
        self._saves = OwnSaves()
        self._last_thumbnail_base64 = ""
        self._unchanged_since_exit = False
        self._is_autosave_failing = False
        self._has_unsaved_steps = False

    @classmethod
    def start(cls, setup: Setup, seed: int | None = None) -> Self:
        return cls([Battle.start(setup, seed)])

    @classmethod
    def load(cls, path: Path) -> Self:
        saves, summary, games = OwnSaves.load(path)
        session = cls(games)
        session._saves, session.guests = saves, dict(summary.guests)
        session._last_thumbnail_base64 = summary.thumbnail_png_base64
        session._unchanged_since_exit = session.is_from_a_save = True
        return session

    def again(self) -> Self:
        """The same battle from its start. It takes the place of an unfinished one among the saves."""
        if self.campaign_game:
            raise RefusalError("A campaign's battle is fought once.")
        session = self.start(self.battle.setup)
        session.tell, session.bot = self.tell, self.bot
        if not self.battle.outcome:
            session._saves = self._saves
        return session

    @property
    def battle(self) -> Battle:
        """The one in play, or paused beneath an adventure."""
        for game in self.games:
            if isinstance(game, Battle):
                return game
        raise RefusalError(
            "No battle is open." if self.campaign_game else "This is an adventure, and has no battle."
        )

    @property
    def has_battle(self) -> bool:
        return any(isinstance(game, Battle) for game in self.games)

    @property
    def campaign_game(self) -> CampaignGame | None:
        return self.games[0] if isinstance(self.games[0], CampaignGame) else None

    @property
    def campaign(self) -> CampaignGame:
        if not self.campaign_game:
            raise RefusalError("This is not a campaign.")
        return self.campaign_game

    @property
    def adventure_game(self) -> AdventureGame | None:
        return self.games[-1] if isinstance(self.games[-1], AdventureGame) else None

    @property
    def game_id(self) -> str:
        """The same whenever a save of it is resumed, even in two windows."""
        return self._saves.game_id

    @property
    def branch_id(self) -> str:
        """The `game_id` of its saves' summaries, which tells two windows' games apart."""
        return self._saves.branch_id

    @property
    def title(self) -> str:
        game = self.games[0]
        return game.state.script.title if isinstance(game, AdventureGame) else game.setup.title

    def open_adventure(self, briefing: Briefing, seed: int | None = None) -> None:
        """Over the battle, which waits."""
        if self.adventure_game:
            raise RefusalError("An adventure is already open.")
        self.games.append(AdventureGame.start(briefing, seed))
        self.autosave()

    def open_episode(self, party: Sequence[Recruit]) -> None:
        """The one that the battle, or else the campaign, is waiting for."""
        if self.campaign_game and not self.has_battle:
            briefing = campaign_handoff.briefing_for(self.campaign.state, party)
            self.open_adventure(briefing, campaign_handoff.episode_seed(self.campaign))
            return
        briefing = episode_handoff.briefing_for(self.battle, party)
        if player := self._campaign_player:
            briefing = campaign_handoff.with_memories(self.campaign.state, player, briefing)
        self.open_adventure(briefing, episode_handoff.episode_seed(self.battle))

    @property
    def _campaign_player(self) -> int | None:
        """Who is to act, as the campaign numbers them."""
        if not self.campaign_game:
            return None
        state = self.campaign.state
        if not self.has_battle:
            return state.to_act
        return dict(enumerate(state.fronts[0].players, 1)).get(self.battle.state.progress.to_act)

    @property
    def carried_agent(self) -> Recruit | None:
        """In a campaign, the player's own agent, for the episode that is awaited."""
        if not (player := self._campaign_player):
            return None
        state = self.campaign.state
        adventure = (
            episode_handoff.episode_of(self.battle) if self.has_battle else campaign_handoff.episode_of(state)
        )
        return campaign_handoff.carried_agent(state, player, adventure)

    @property
    def is_in_episode(self) -> bool:
        """Whether the open adventure's ending will change the battle."""
        return bool(
            self.has_battle
            and self.adventure_game
            and episode_handoff.is_awaited(self.battle, self.adventure_game)
        )

    def close_adventure(self) -> Ended:
        """If the battle or the campaign was waiting for it, its ending takes effect there."""
        adventure_game = self.adventure_game
        if not (adventure_game and (outcome := adventure_game.outcome) and self.games[1:]):
            raise RefusalError("There is no finished adventure over a battle.")
        if self.is_in_episode:
            self.battle.send(episode_handoff.report_of(adventure_game))
        elif not self.has_battle:
            self.campaign.send(campaign_handoff.episode_report(adventure_game))
        self.games.pop()
        self.autosave()
        return outcome

    def send_to_campaign(self, command: campaign_commands.Command) -> CampaignStep:
        if self.games[-1] is not self.campaign:
            raise RefusalError("The campaign waits until the battle or the episode is over.")
        step = self.campaign.send(command)
        self._keep_step(step)
        return step

    def open_battle(self) -> None:
        """The one that the campaign is waiting for."""
        if self.games[-1] is not self.campaign:
            raise RefusalError("A battle or an episode is already open.")
        self.games.append(campaign_handoff.new_battle(self.campaign))
        self.autosave()

    def close_battle(self) -> CampaignStep:
        """Its result takes effect in the campaign."""
        if not (self.campaign_game and self.games[-1] is self.battle and self.battle.outcome):
            raise RefusalError("There is no finished battle over a campaign.")
        step = self.campaign.send(campaign_handoff.battle_report(self.campaign, self.battle))
        self.games.pop()
        self._keep_step(step)
        return step

    def send_to_party(self, command: agent_commands.Command) -> tuple[AdventureEvent, ...]:
        if not self.adventure_game:
            raise RefusalError("No adventure is open.")
        step = self.adventure_game.send(command)
        self._keep_step(step)
        return step

    def send(self, command: Command, hand_rolled: tuple[int, ...] | None = None) -> Step:
        if self.adventure_game:
            raise RefusalError("The battle waits until the adventure is over.")
        battle = self.battle
        step = (
            battle.send(command) if hand_rolled is None else battle.send_rolled_by_hand(command, hand_rolled)
        )
        self._keep_step(step, is_seen_by_guests=bool(self.guests))
        return step

    def autosave(self) -> None:
        self._keep(is_milestone=True)

    def amend_autosave(self) -> None:
        """With any moves and undos since it was written."""
        if self._has_unsaved_steps:
            self._keep(is_milestone=False, is_urgent=True)

    def _keep_step(self, step: Sequence[Event], *, is_seen_by_guests: bool = False) -> None:
        self._keep(
            is_milestone=any(event.is_milestone for event in step),
            is_urgent=is_seen_by_guests and any(event.dice_rolled for event in step),
        )

    def _keep(self, *, is_milestone: bool, is_urgent: bool = False) -> None:
        self._unchanged_since_exit, self._has_unsaved_steps = False, True
        is_over = bool(self.games[-1].outcome)
        if not (is_over or is_milestone or is_urgent):
            return
        try:
            if is_over:
                self.save_on_exit()
            else:
                self._write("auto", "Autosave", amends=not is_milestone)
            self._is_autosave_failing = False
        except StorageError as error:
            if is_over or is_milestone or not self._is_autosave_failing:  # not again at every roll
                self.warnings.append(f"The autosave failed. {error}")
            self._is_autosave_failing = True

    def undo(self) -> bool:
        undone = self.games[-1].undo()
        self._unchanged_since_exit &= not undone
        self._has_unsaved_steps |= undone
        return undone

    def save_as(self, name: str) -> Path:
        """Never replaces another save."""
        return self._write("manual", as_name(name, self.title))

    def save_on_exit(self) -> Path | None:
        """A game keeps one file for where it was left, which other games' autosaves never push out."""
        if not self._unchanged_since_exit:
            self._write("exit", self.title)
            self._unchanged_since_exit = True
        return self._saves.exit_path

    def _write(self, occasion: Occasion, name: str, *, amends: bool = False) -> Path:
        if not amends:  # a picture for every roll would cost more than the save
            self._last_thumbnail_base64 = base64.b64encode(self.thumbnail()).decode()
        players, status = _described(self.games[-1])
        summary = Summary(
            game_id=self.branch_id,
            occasion=occasion,
            name=name,
            players=players,
            status=status,
            finished=all(game.outcome for game in self.games),
            has_battle=isinstance(self.games[0], Battle),
            guests=self.guests,
            saved_at=datetime.now(UTC),
            thumbnail_png_base64=self._last_thumbnail_base64,
        )
        path = self._saves.write(summary, self.games, amends=amends)
        self._has_unsaved_steps = False
        if self.branch_id != summary.game_id:
            notice = (
                f"“{self.title}” was played on twice from one save, as happens in two windows. "
                "Both games are kept, in Saves and replays."
            )
            self.tell(notice)
            with contextlib.suppress(StorageError):  # the game is saved, and the list of saves says so too
                leave_notice(notice)
        return path
