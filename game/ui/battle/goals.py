"""The strip above the table: a scenario's goals as they stand."""

import math

from pygame import FRect

from game.battle.content.script import Goal
from game.battle.model.state import BattleState
from game.battle.scripting.conditions import all_hold
from game.battle.text.victory_text import goal_lines
from game.ui.battle.stars import draw_star
from game.ui.battle.table.pieces import colour_of
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset

_ROW, _PADDING = 36, 5
_MOST_ACROSS, _MOST_IN_STRIP = 5, 10


def own_player(state: BattleState, people: list[int]) -> int:
    """The person here who is to act, or else the first who plays here."""
    to_act = state.progress.to_act
    return to_act if to_act in people or not people else people[0]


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
    paint, side = gui.paint, state.setup.side_of(own_player(state, people))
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
