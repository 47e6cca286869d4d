"""The bar above the table: the round, whose turn it is, and the score."""

from collections import Counter
from functools import lru_cache

from pygame import FRect

from game.battle.content.scenario import Hold
from game.battle.model.state import BattleState
from game.battle.rules.scoring import holds, score_prizes
from game.battle.text.victory_text import goal_lines
from game.ui.art.miniatures import render_base
from game.ui.battle.table.pieces import colour_of
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, columns, inset

emblem = lru_cache(maxsize=32)(render_base)
_WIDEST_CHIP = 300


def _round_lines(state: BattleState) -> tuple[str, str]:
    progress, setup = state.progress, state.setup
    if progress.outcome:
        return "Battle over", setup.table.name
    title = (
        "Deployment"
        if progress.stage == "deploy"
        else f"Round {progress.round}" + (f" of {setup.rounds}" if setup.rounds else "")
    )
    if not setup.script and any(
        not isinstance(goal, Hold) for goal in (setup.victory.objectives if setup.victory else ())
    ):
        return title, f"{setup.title[:16]}: point for goals"
    if hold := next(iter(holds(state)), None):
        scoring = progress.round >= hold.from_round
        return (
            title,
            f"Beacons score {hold.points} each" if scoring else f"Beacons score from round {hold.from_round}",
        )
    return title, setup.title


def draw_scoreboard(gui: Gui, rect: FRect, state: BattleState) -> None:
    room, (title, note) = Space(rect), _round_lines(state)
    heading = room.left(180)
    gui.add(Control("goals", heading, tip="\n".join(goal_lines(state.setup)), focusable=False))
    lines = Space(heading, gap=0)
    gui.paint.text(title, lines.top(24), theme.HEADING, may_cut=True)
    gui.paint.text(note, lines.rest, theme.SMALL, theme.MUTED, may_cut=True)
    # Two players sit as they do at the table; more are listed in the order of play.
    order = state.progress.order if len(state.progress.order) > 2 else tuple(state.setup.players)
    pending: Counter[int] = Counter()
    for prize in () if state.progress.outcome else score_prizes(state):
        pending[prize.side] += prize.points
    strip = room.left(min(room.rest.w, len(order) * _WIDEST_CHIP))
    for player, place in zip(order, columns(strip, len(order), gap=6), strict=True):
        _draw_chip(gui, place, state, player, pending[state.setup.side_of(player)])


def _draw_chip(gui: Gui, rect: FRect, state: BattleState, player: int, pending: int) -> None:
    paint, setup, progress = gui.paint, state.setup, state.progress
    seat, colour = setup.seat(player), colour_of(setup, player)
    is_active = player == progress.to_act and not progress.outcome
    tip = f"{seat.faction.name}\n{seat.faction.ability.name}: {seat.faction.ability.text}"
    tip += f"\nPrizes will add {pending} if they are held to the end." if pending else ""
    gui.add(Control(f"player {player}", rect, tip=tip, focusable=False))
    paint.box(
        rect,
        theme.mix(theme.SOLID_PANEL, colour, 0.22) if is_active else theme.WELL,
        colour if is_active else None,
        weight=2,
    )
    room = Space(inset(rect, 8, 3), gap=7)
    paint.image(emblem(colour, player - 1, paint.length(24)), room.left(24).center)
    if pending:
        paint.text(
            f"+{pending}",
            room.right(paint.width(f"+{pending}", theme.SMALL) + 2, gap=2),
            theme.SMALL,
            theme.GOLD,
        )
    score = str(progress.scores[seat.team]) if setup.keeps_score else ""
    paint.text(score, room.right(paint.width(score, theme.HEADING) + 2), theme.HEADING, colour, "right")
    paint.text(seat.name, room.top(18, gap=0), theme.STRONG, theme.TEXT, may_cut=True)
    facts = ["To act"] if is_active else [] if state.ships_of(player) else ["Out"]
    facts += [seat.computer.title()] if seat.computer and not seat.passive else []
    facts += [f"Team {seat.team}"] if len(setup.sides) < len(setup.seats) else []
    paint.text(
        " · ".join([*facts, seat.faction.name]),
        room.rest,
        theme.SMALL,
        theme.TEXT if is_active else theme.MUTED,
        may_cut=True,
    )
