"""Opening the overlay, over the menu or over a battle."""

from typing import TYPE_CHECKING

from game.adventure.game import AdventureGame
from game.adventure.model.setup import Briefing
from game.session.record_adventure import admit_patients
from game.session.session import Session
from game.ui.adventure.overlay.screen import AdventureScreen
from game.ui.battle.screen import BattleScreen

if TYPE_CHECKING:
    from game.ui.shell.app import App


def begin(app: "App", briefing: Briefing, seed: int | None = None) -> None:
    """If a battle is open, it waits beneath."""
    briefing.check()
    if not briefing.adventure.script.episode:
        admit_patients(briefing.party)
    battle = next((scene for scene in app.scenes if isinstance(scene, BattleScreen)), None)
    if battle is None:
        app.go_home(AdventureScreen(app, Session([AdventureGame.start(briefing, seed)])))
        return
    battle.session.open_adventure(briefing, seed)
    app.go_home(battle)
    app.push(AdventureScreen(app, battle.session))


def show(app: "App", session: Session) -> None:
    """Every game of a session, one over the other."""
    app.go_home(BattleScreen(app, session) if session.has_battle else None)
    if session.adventure_game:
        app.push(AdventureScreen(app, session))
