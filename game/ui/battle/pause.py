"""The menu over a battle."""

from functools import partial
from typing import TYPE_CHECKING

from game.battle.commands import Concede
from game.ui import wording
from game.ui.battle.commander import Commander
from game.ui.battle.goals import briefing_notes
from game.ui.dialogs import confirm, dialog_box
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, inset
from game.ui.menus.doors import Doors
from game.ui.menus.factions import FactionGuide
from game.ui.menus.rules import RulesScreen
from game.ui.menus.settings import SettingsScreen
from game.ui.saving import ask_to_save, save_and_leave
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App


class PauseMenu(Scene):
    is_overlay = True

    def __init__(self, app: "App", commander: Commander, restart: Action) -> None:
        super().__init__(app)
        self._commander, self._restart = commander, restart

    def _toggle_referee(self) -> None:
        self.app.pop()
        self._commander.toggle_referee()

    def _conceding_player(self) -> int | None:
        """Whoever is to act, or else a person waiting for the computer."""
        state = self._commander.state
        players = (state.progress.to_act, *state.setup.players)
        people = (
            player for player in players if state.setup.seat(player).is_person and state.ships_of(player)
        )
        return None if state.progress.outcome or state.progress.visit else next(people, None)

    def _concede(self) -> None:
        player = self._conceding_player()

        def concede() -> None:
            self.app.pop()
            self._commander.send(Concede(player=player))

        name = self._commander.state.setup.seat(player or 1).name
        confirm(
            self.app,
            "Concede?",
            f"{name} gives up, and their ships leave the table unscored.",
            "Give up",
            concede,
        )

    def _pick_adventure(self) -> None:
        Doors(self.app).adventures()

    def draw(self, gui: Gui) -> None:
        app, commander, setup = self.app, self._commander, self._commander.state.setup
        room = dialog_box(gui, f"{setup.title} · {setup.table.name}", 740, (10 + bool(setup.script)) * 46 - 8)
        buttons = Space(room.left(260, gap=20))
        is_on = self._conceding_player() is not None
        widgets.button(gui, buttons.top(38), "Resume", self.back, look="primary")
        if setup.script:
            again = partial(
                confirm, app, "Start again?", "The battle goes back to its start.", "Restart", self._restart
            )
            widgets.button(gui, buttons.top(38), "Start again", self._restart if setup.is_lesson else again)
        widgets.button(gui, buttons.top(38), "Save", lambda: ask_to_save(app, commander.session))
        widgets.button(gui, buttons.top(38), "Rules", lambda: app.push(RulesScreen(app)))
        widgets.button(gui, buttons.top(38), "Factions", lambda: app.push(FactionGuide(app)))
        widgets.button(gui, buttons.top(38), "Settings", lambda: app.push(SettingsScreen(app)))
        widgets.button(
            gui, buttons.top(38), "Play an adventure", self._pick_adventure, tip="The battle waits beneath it"
        )
        label = "Leave referee mode" if commander.referee else "Referee mode"
        widgets.button(
            gui,
            buttons.top(38),
            label,
            self._toggle_referee,
            tip="Place, move or damage any ship, and roll dice by hand",
        )
        widgets.button(gui, buttons.top(38), "Concede", self._concede, look="danger", enabled=is_on)
        widgets.button(
            gui, buttons.top(38), "Save and go to the menu", lambda: save_and_leave(app, commander.session)
        )
        widgets.button(gui, buttons.top(38), "Save and quit", app.quit)
        gui.paint.box(room.rest, theme.WELL)
        sections = briefing_notes(setup, commander.state) + wording.link_notes(setup)
        sections += [
            (f"{seat.name} · {seat.faction.ability.name}", seat.faction.ability.text) for seat in setup.seats
        ]
        widgets.notes(gui, "briefing", inset(room.rest, 16), [each for each in sections if each[1]])
