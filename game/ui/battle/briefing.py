"""A scenario's briefing: its story, each side's goals, and how it is won."""

from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.scripting.conditions import all_hold
from game.battle.text.victory_text import goal_lines, option_lines
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import dialog_box


def briefing_notes(setup: Setup, state: BattleState | None = None) -> list[tuple[str, str]]:
    """Without a state, the goals that show only later are left out."""
    notes = [(setup.title, setup.briefing)]
    for side in setup.sides:
        goals = [
            each for each in setup.goals_of(side) if not each.shown or (state and all_hold(state, each.shown))
        ]
        lines = [f"{'Star: ' * goal.star}{goal.text}" for goal in sorted(goals, key=lambda goal: goal.star)]
        notes.append((f"Goals for {setup.side_name(side)}", "\n".join(lines)))
    notes.append(("How to win", "\n".join(goal_lines(setup))))
    notes.append(("How to play", "\n".join(option_lines(setup))))
    return [note for note in notes if note[1]]


class Briefing(Scene):
    is_overlay = True

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._notes = briefing_notes(setup)
        self.gui.focus = "Begin"

    def draw(self, gui: Gui) -> None:
        height = min(500, sum(gui.paint.height(text, 600) + 40 for _, text in self._notes))
        room = dialog_box(gui, "Briefing", 660, height + 50)
        widgets.notes(gui, "briefing", room.top(height), self._notes)
        begin = Space(room.bottom(42)).right(190)
        widgets.button(gui, begin, "Begin", self.back, look="primary", style=theme.HEADING)
