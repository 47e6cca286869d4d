"""A scenario on the battle screen: its briefing, its goals as they stand, and its messages."""

import math
from typing import TYPE_CHECKING

from pygame import FRect

from game.battle.events import Said
from game.battle.rules.conditions import all_hold
from game.battle.setup import Setup
from game.battle.state import BattleState
from game.content.script import Goal
from game.ui.dialogs import dialog_box
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.scene import Scene
from game.ui.stars import draw_star
from game.ui.table.pieces import colour_of
from game.ui.table.stage import Stage
from game.ui.victory_wording import goal_lines

if TYPE_CHECKING:
    from game.ui.app import App

_ROW, _PADDING = 36, 5
_MOST_ACROSS, _MOST_IN_STRIP = 5, 10
_MESSAGE_WIDTH = 560


def own_side(state: BattleState, people: list[int]) -> int:
    """The side of the person here who is to act, or else of the first who plays here."""
    to_act = state.progress.to_act
    return state.setup.side_of(to_act if to_act in people or not people else people[0])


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
    return [note for note in notes if note[1]]


def _in_strip(state: BattleState, side: int) -> list[Goal]:
    """With none written but stars, the objectives stand in."""
    setup = state.setup
    goals = sorted(
        (each for each in setup.goals_of(side) if all_hold(state, each.shown)), key=lambda each: each.star
    )
    if all(goal.star for goal in goals):
        lines = goal_lines(setup)
        objectives = lines[: len(setup.victory.objectives)] if setup.victory else []
        goals[:0] = [Goal(text=line[:300]) for line in objectives or lines[-1:]]
    if len(goals) > _MOST_IN_STRIP:
        stars = [goal for goal in goals if goal.star]
        kept = goals[: _MOST_IN_STRIP - len(stars) - 1]
        more = Goal(text=f"{len(goals) - len(kept) - len(stars)} more, in the menu.")
        return [*kept, more, *stars]
    return goals


def draw_goals(gui: Gui, room: Space, state: BattleState, people: list[int]) -> None:
    paint, side = gui.paint, own_side(state, people)
    goals = _in_strip(state, side)
    rows = math.ceil(len(goals) / _MOST_ACROSS)
    rect = room.top(rows * _ROW + 2 * _PADDING)
    paint.fill(rect, theme.WELL)
    paint.fill(FRect(rect.x, rect.bottom - 1, rect.w, 1), theme.BORDER)
    gui.block(rect)
    strip = Space(inset(rect, 12, _PADDING), gap=0)
    paint.caption("Goals", strip.left(48, gap=8), colour_of(state.setup, state.setup.players_of(side)[0]))
    across = math.ceil(len(goals) / rows)
    places = [place for _ in range(rows) for place in columns(strip.top(_ROW), across, gap=12)]
    for index, (goal, place) in enumerate(zip(goals, places, strict=False)):
        is_met, cell = bool(goal.when) and all_hold(state, goal.when), Space(place, gap=6)
        tip = f"{goal.text}\nA star, if this holds when you win." if goal.star else goal.text
        gui.add(Control(f"goal {index}", place, tip=tip, focusable=False))
        mark = cell.left(18).center
        if goal.star:
            draw_star(paint, mark, 18, earned=is_met)
        else:
            paint.icon("check" if is_met else "board", mark, theme.GOOD if is_met else theme.TEXT)
        height = min(2 * theme.SMALL.leading, paint.height(goal.text, cell.rest.w, theme.SMALL))
        ink = theme.MUTED if goal.star and not is_met else theme.TEXT
        paint.paragraph(goal.text, centred(cell.rest, cell.rest.w, height), theme.SMALL, ink, may_cut=True)


class Messages:
    """Each waits on the table until it is put away. Play goes on meanwhile, and the log keeps them all."""

    def __init__(self, stage: Stage, read: int) -> None:
        self._stage, self._read = stage, read

    @property
    def unread(self) -> tuple[Said, ...]:
        said = self._stage.state.progress.record.said
        self._read = min(self._read, len(said))  # a lesson's step can be undone
        return said[self._read :]

    def dismiss(self) -> None:
        self._read += bool(self.unread)

    def draw(self, gui: Gui, view: FRect) -> None:
        if not (unread := self.unread):
            return
        paint, said = gui.paint, unread[0]
        colour = colour_of(self._stage.state.setup, said.player) if said.player else theme.GOLD
        height = paint.height(said.text, _MESSAGE_WIDTH - 132) + 22 * bool(said.speaker)
        box = FRect(0, 0, _MESSAGE_WIDTH, max(32, height) + 24)
        box.midbottom = view.centerx, view.bottom - 14
        gui.panel(box, theme.PANEL, colour)
        room = Space(inset(box, 16, 12), gap=12)
        label = f"{len(unread) - 1} more" if unread[1:] else "OK"
        widgets.button(
            gui, centred(room.right(88), 88, 32), label, self.dismiss, key="Message", tip="Key: Esc"
        )
        words = Space(centred(room.rest, room.rest.w, height), gap=0)
        if said.speaker:
            paint.text(said.speaker, words.top(22), theme.SUBHEADING, colour, may_cut=True)
        paint.paragraph(said.text, words.rest)


class Briefing(Scene):
    is_overlay = True

    def __init__(self, app: "App", setup: Setup) -> None:
        super().__init__(app)
        self._notes = briefing_notes(setup)
        self.gui.focus = "Begin"

    def draw(self, gui: Gui) -> None:
        height = min(500, sum(gui.paint.height(text, 600) + 40 for _, text in self._notes))
        room = dialog_box(gui, "Briefing", 660, height + 50)
        widgets.notes(gui, "briefing", room.top(height), self._notes)
        begin = Space(room.bottom(42)).right(190)
        widgets.button(gui, begin, "Begin", self.back, look="primary", style=theme.HEADING)
