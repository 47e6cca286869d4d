"""The menu over a battle."""

from dataclasses import dataclass

from game.battle.model.commands import Concede
from game.battle.text import link_text
from game.ui.battle.briefing import briefing_notes
from game.ui.battle.controller import BattleController
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import confirm, dialog_box
from game.ui.shell.saving import ask_to_save, save_and_leave


@dataclass(frozen=True)
class Entry:
    label: str
    press: Action
    look: widgets.Look = "plain"
    tip: str = ""
    enabled: bool = True
    is_for_host: bool = False
    """On the LAN, a guest is not offered it."""


class PauseMenu(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(self, app: App, controller: BattleController, restart: Action) -> None:
        super().__init__(app)
        self._controller, self._restart = controller, restart

    def _toggle_referee(self) -> None:
        self.app.pop()
        self._controller.toggle_referee()

    def conceding_player(self) -> int | None:
        """Whoever is to act, or else a person here who is waiting for their turn."""
        state = self._controller.state
        players = (state.progress.to_act, *state.setup.players)
        people = (
            player for player in players if player in self._controller.people and state.ships_of(player)
        )
        return None if state.progress.outcome or state.progress.visit else next(people, None)

    def _concede(self) -> None:
        player = self.conceding_player()

        def concede() -> None:
            self.app.pop()
            self._controller.send(Concede(player=player))

        name = self._controller.state.setup.seat(player or 1).name
        confirm(
            self.app,
            "Concede?",
            f"{name} gives up, and their ships leave the table unscored.",
            "Give up",
            concede,
        )

    def _start_again(self) -> None:
        if self._controller.state.setup.is_lesson:
            self._restart()
        else:
            confirm(self.app, "Start again?", "The battle goes back to its start.", "Restart", self._restart)

    def entries(self) -> list[Entry]:
        app, controller = self.app, self._controller
        return [
            Entry("Resume", self.back, "primary"),
            *self.fresh_starts(),
            Entry("Save", lambda: ask_to_save(app, controller.session), is_for_host=True),
            Entry("Rules", app.open.rules),
            Entry("Factions", app.open.factions),
            Entry("Settings", app.open.settings),
            *self.special_entries(),
            self.giving_up(),
            *self.ways_out(),
        ]

    def fresh_starts(self) -> list[Entry]:
        is_scripted = bool(self._controller.state.setup.script)
        return [Entry("Start again", self._start_again, is_for_host=True)] * is_scripted

    def giving_up(self) -> Entry:
        return Entry("Concede", self._concede, "danger", enabled=self.conceding_player() is not None)

    def special_entries(self) -> list[Entry]:
        return [
            Entry("Play an adventure", self.app.open.adventures, tip="The battle waits beneath it"),
            Entry(
                "Leave referee mode" if self._controller.referee else "Referee mode",
                self._toggle_referee,
                tip="Place, move or damage any ship, and roll dice by hand",
            ),
        ]

    def ways_out(self) -> list[Entry]:
        return [
            Entry("Save and go to the menu", lambda: save_and_leave(self.app, self._controller.session)),
            Entry("Save and quit", self.app.quit),
        ]

    def draw(self, gui: Gui) -> None:
        controller, setup, entries = self._controller, self._controller.state.setup, self.entries()
        room = dialog_box(gui, f"{setup.title} · {setup.table.name}", 740, len(entries) * 46 - 8)
        buttons = Space(room.left(260, gap=20))
        for each in entries:
            widgets.button(
                gui,
                buttons.top(38),
                each.label,
                each.press,
                look=each.look,
                tip=each.tip,
                enabled=each.enabled,
            )
        gui.paint.box(room.rest, theme.WELL)
        sections = briefing_notes(setup, controller.state) + link_text.link_notes(setup)
        sections += [
            (f"{seat.name} · {seat.faction.ability.name}", seat.faction.ability.text) for seat in setup.seats
        ]
        designs = {
            ship.spec.design.key: ship.spec.design for ship in controller.state.ships if ship.spec.design
        }
        sections += [
            (f"{each.name} · {each.ability.name}", each.ability.text)
            for each in designs.values()
            if each.ability
        ]
        widgets.notes(gui, "briefing", inset(room.rest, 16), [each for each in sections if each[1]])
