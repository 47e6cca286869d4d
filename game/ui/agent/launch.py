"""Opening the overlay, over the menu or over a battle."""

from typing import TYPE_CHECKING

from game.agent.expedition import Expedition
from game.agent.setup import Briefing
from game.play.aftermath import admit_patients
from game.play.session import Session
from game.ui.agent.screen import AdventureScreen
from game.ui.battle.screen import BattleScreen

if TYPE_CHECKING:
    from game.ui.app import App


def begin(app: "App", briefing: Briefing, seed: int | None = None) -> None:
    """If a battle is open, it waits beneath."""
    briefing.check()
    if not briefing.adventure.script.episode:
        admit_patients(briefing.party)
    battle = next((scene for scene in app.scenes if isinstance(scene, BattleScreen)), None)
    if battle is None:
        app.go_home(AdventureScreen(app, Session([Expedition.start(briefing, seed)])))
        return
    battle.session.open_adventure(briefing, seed)
    app.go_home(battle)
    app.push(AdventureScreen(app, battle.session))


def show(app: "App", session: Session) -> None:
    """Every game of a session, one over the other."""
    app.go_home(BattleScreen(app, session) if session.has_battle else None)
    if session.expedition:
        app.push(AdventureScreen(app, session))
