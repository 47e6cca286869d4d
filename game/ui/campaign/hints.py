"""What a captain would do next on the map, lined up so that Enter does it."""

from collections.abc import Callable

from game.campaign.ai import commander
from game.campaign.model import commands as cmd
from game.campaign.model.state import CampaignState
from game.campaign.preview.choices import Choice, every_choice
from game.ui.campaign.controller import CampaignController
from game.ui.kit import widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space

_BUTTON = "Suggestion"


def _words(state: CampaignState, choice: Choice) -> str:
    command = choice.command
    if isinstance(command, cmd.AtSystem):
        return f"{choice.label} {state.system(command.system).name}"
    if isinstance(command, cmd.Build):
        return f"Build a {choice.label}"
    if isinstance(command, cmd.Refit | cmd.Promote | cmd.Overhaul | cmd.Scrap):
        return f"{state.ships[command.ship].name}: {choice.label}"
    return choice.label


class Hints:
    def __init__(
        self, controller: CampaignController, gui: Gui, select: Callable[[str | None], None]
    ) -> None:
        self._controller, self._gui, self._select = controller, gui, select
        self._given: tuple[object, Choice] | None = None
        """The last step of the log, and what was suggested after it."""
        self._told = ""

    def give(self) -> None:
        self._told = f"Your staff suggest: {_words(self._controller.state, self._line_up())}. Enter does it."
        self._controller.app.toast(self._told)

    def _line_up(self) -> Choice:
        controller, state = self._controller, self._controller.state
        command = commander.choose(state)
        choice = next(each for each in every_choice(state) if each.command == command)
        if isinstance(command, cmd.AtSystem):
            self._select(command.system)
            self._gui.focus = f"choice {choice.label}"
        else:
            self._select(None)
            self._gui.focus = "End turn" if isinstance(command, cmd.EndTurn) else _BUTTON
        self._given = controller.game.log.steps[-1], choice
        return choice

    def draw(self, gui: Gui, panel: Space) -> None:
        """A button for a suggestion that is at the yard. One that is out of date is taken down."""
        if not self._given:
            return
        controller, (step, choice) = self._controller, self._given
        if step is not controller.game.log.steps[-1]:
            self.take_down()
        elif not isinstance(choice.command, cmd.AtSystem | cmd.EndTurn):
            words = _words(controller.state, choice) + f" · {choice.price}" * (choice.price > 0)
            place = panel.bottom(36, gap=8)
            widgets.button(
                gui, place, words, lambda: self._follow(choice), icon="hint", look="chosen", key=_BUTTON
            )

    def _follow(self, choice: Choice) -> None:
        """A fleet takes several orders to put right, so the next is suggested at once."""
        self._controller.send(choice.command)
        self.take_down()
        self._line_up()

    def take_down(self) -> None:
        self._given = None
        self._controller.app.take_back_toast(self._told)
