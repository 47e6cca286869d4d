"""The screens that can be asked for, as in `app.open.settings()`. `ui/screens.py` says which one answers."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:  # the main menu opens without these
    from game.adventure.model.setup import Briefing
    from game.battle.content.scenario import Scenario
    from game.battle.game import Battle
    from game.battle.story.battle_story import TurningPoint
    from game.net.guest import Guest
    from game.net.host import Host
    from game.session.session import Session

Book = Literal["battle", "agent", "campaign"]


class Navigation(Protocol):
    # Each of these opens over the screen that asked, and Back returns there.

    def quick_battle(self) -> None: ...

    def custom_battle(self) -> None: ...

    def campaigns(self) -> None: ...

    def scenarios(self) -> None: ...

    def lessons(self) -> None: ...

    def fleets(self) -> None: ...

    def miniatures(self) -> None: ...

    def new_miniature(self, photo: Path) -> None:
        """If a miniature is being edited, it takes the photo."""

    def adventures(self, adventure_id: str | None = None, seed: int | None = None) -> None: ...

    def base(self, chain: str, seed: int | None = None) -> None:
        """It begins the chain, from that seed, if it has not been begun."""

    def agents(self) -> None: ...

    def saves(self) -> None: ...

    def replay(self, battle: "Battle", turning_point: "TurningPoint | None" = None) -> None:
        """From the start, or from just before its turning point."""

    def mods(self, chosen: Path | None = None) -> None: ...

    def rules(self, book: Book = "battle") -> None: ...

    def factions(self) -> None: ...

    def settings(self) -> None: ...

    def lan_menu(self, *, address: str = "", name: str = "", resuming: "Session | None" = None) -> None: ...

    def host_lobby(self, host: "Host") -> None: ...

    def guest_lobby(self, guest: "Guest", *, ends_battle: bool = False) -> None:
        """With `ends_battle`, it takes over the connection, and only the main menu stays beneath."""

    # Each of these starts play, and leaves only the main menu beneath it.

    def game(self, session: "Session", *, is_briefed: bool = False) -> None:
        """Its campaign, its battle and its adventure, each over the one before."""

    def first_clash(self) -> None:
        """The battle that Quick battle opens with, with the player in seat 1 against the cadet."""

    def saved_game(self, path: Path) -> None:
        """For a LAN battle, it first asks whether to host it again."""

    def scenario(self, scenario: "Scenario", seed: int | None = None) -> None:
        """Or a lesson, with the seats as its file gives them."""

    def new_adventure(self, briefing: "Briefing", seed: int | None = None) -> None:
        """If a battle is open, it waits beneath."""

    def lan_battle(self, end: "Host | Guest", session: "Session") -> None: ...

    def over_campaign(self, session: "Session") -> None:
        """The battle or the episode that its campaign has opened, over the campaign's screen."""

    # Into an episode from a battle, and back.

    def episode(self, session: "Session", send_nobody: Callable[[], object]) -> None:
        """It begins with the choice of an agent."""

    def battle_after_episode(self) -> None:
        """Once the episode has closed, the battle beneath shows what came of it."""

    def library_changed(self) -> None:
        """Choices that are kept between visits follow `app.library`."""
