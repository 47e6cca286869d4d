"""The bar above the table: the round, whose turn it is, and the score."""

from collections import Counter

from pygame import FRect

from game.battle.content.scenario import Hold
from game.battle.model.state import BattleState
from game.battle.preview.beacons import points_due
from game.battle.preview.readiness import Readiness, is_alternating, readiness
from game.battle.rules.scoring import holds, score_prizes
from game.battle.text.victory_text import goal_lines
from game.core.wording import counted
from game.ui.battle.table.pieces import colour_of, emblem
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset

_WIDEST_CHIP, _ROOMY_CHIP = 440, 330
_MOST_PIPS, _PIP = 12, 10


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
        when = "as the round ends" if setup.ruleset.options.alternates else "each"
        note = (
            f"Beacons score {hold.points} {when}"
            if scoring
            else f"Beacons score from round {hold.from_round}"
        )
        return title, note
    return title, setup.title


def draw_scoreboard(gui: Gui, rect: FRect, state: BattleState) -> None:
    room, (title, note) = Space(rect), _round_lines(state)
    heading = room.left(220 if state.ruleset.options.alternates else 180)
    gui.add(Control("goals", heading, tip="\n".join(goal_lines(state.setup)), focusable=False))
    lines = Space(heading, gap=0)
    gui.paint.text(title, lines.top(24), theme.HEADING, may_cut=True)
    gui.paint.text(note, lines.rest, theme.SMALL, theme.MUTED, may_cut=True)
    # Two players sit as they do at the table; more are listed in the order of play.
    # With alternating activation that order changes every round, and chips that moved would mislead.
    is_in_order = len(state.progress.order) > 2 and not state.ruleset.options.alternates
    order = state.progress.order if is_in_order else tuple(state.setup.players)
    due, ready = points_due(state) if is_alternating(state) else Counter(), readiness(state)
    pending: Counter[int] = Counter()
    for prize in () if state.progress.outcome else score_prizes(state):
        pending[prize.side] += prize.points
    strip = room.left(min(room.rest.w, len(order) * _WIDEST_CHIP))
    for player, place in zip(order, columns(strip, len(order), gap=6), strict=True):
        side = state.setup.side_of(player)
        fleet = [ready[ship.id] for ship in state.ships_of(player)] if ready else []
        _draw_chip(gui, place, state, player, pending[side], due[side], fleet)


def _draw_pips(gui: Gui, row: Space, fleet: list[Readiness], colour: theme.Rgb) -> None:
    """One for each ship: solid while it has yet to act, and white while it is active."""
    if len(fleet) > _MOST_PIPS or len(fleet) * _PIP > row.rest.w * 0.6:
        text = f"{fleet.count('waiting')} to go"
        gui.paint.text(
            text, row.right(gui.paint.width(text, theme.SMALL_STRONG) + 2), theme.SMALL_STRONG, colour
        )
        return
    for standing in sorted(fleet):
        place = centred(row.right(_PIP, gap=0), _PIP - 3, 2 if standing == "acted" else 12)
        gui.paint.fill(place, {"waiting": colour, "active": theme.WHITE, "acted": theme.FAINT}[standing])


def _draw_to_come(gui: Gui, room: Space, beacons: int, prizes: int, *, is_roomy: bool) -> None:
    """Beacons above, which score as the round ends, and prizes below, which score as the battle does."""
    if not (is_roomy or beacons or prizes):
        return
    upper = Space(room.right(78 if is_roomy else 30, gap=5), gap=0)
    for points, word, colour in ((beacons, "beacons", theme.GOLD), (prizes, "prizes", theme.BOARD)):
        line = upper.top(17)
        if points:
            text = f"+{points} {word}" if is_roomy else f"+{points}"
            gui.paint.text(text, line, theme.SMALL, colour, may_cut=True)


def _draw_chip(
    gui: Gui, rect: FRect, state: BattleState, player: int, prizes: int, beacons: int, fleet: list[Readiness]
) -> None:
    paint, setup, progress = gui.paint, state.setup, state.progress
    seat, colour = setup.seat(player), colour_of(setup, player)
    is_active = player == progress.to_act and not progress.outcome
    tip = f"{seat.faction.name}\n{seat.faction.ability.name}: {seat.faction.ability.text}"
    tip += f"\nYet to act in this round: {counted(fleet.count('waiting'), 'ship')}." if fleet else ""
    tip += f"\nBeacons will add {beacons} if they are held as the round ends." if beacons else ""
    tip += f"\nPrizes will add {prizes} if they are held to the end." if prizes else ""
    tip += f"\nBegan with {seat.head_start}, to make the battle fair." if seat.head_start else ""
    gui.add(Control(f"player {player}", rect, tip=tip, focusable=False))
    paint.box(
        rect,
        theme.mix(theme.SOLID_PANEL, colour, 0.22) if is_active else theme.WELL,
        colour if is_active else None,
        weight=2,
    )
    room = Space(inset(rect, 8, 3), gap=7)
    paint.image(emblem(colour, player - 1, paint.length(24)), room.left(24).center)
    _draw_to_come(gui, room, beacons, prizes, is_roomy=rect.w >= _ROOMY_CHIP)
    score = str(progress.scores[seat.team]) if setup.keeps_score else ""
    paint.text(score, room.right(paint.width(score, theme.HEADING) + 2), theme.HEADING, colour, "right")
    title = Space(room.top(18, gap=0), gap=4)
    if fleet:
        _draw_pips(gui, title, fleet, colour)
    paint.text(seat.name, title.rest, theme.STRONG, theme.TEXT, may_cut=True)
    facts = ["To act"] if is_active else [] if state.ships_of(player) else ["Out"]
    people = [each for each in setup.seats if not each.computer]
    facts += ["You"] if people == [seat] else []
    facts += [seat.computer.title()] if seat.computer and not seat.passive else []
    facts += [f"Team {seat.team}"] if len(setup.sides) < len(setup.seats) else []
    facts += [seat.faction.name] if seat.faction.name not in seat.name else []
    facts += [f"Head start {seat.head_start}"] if seat.head_start else []
    paint.text(
        " · ".join(facts),
        room.rest,
        theme.SMALL,
        theme.TEXT if is_active else theme.MUTED,
        may_cut=True,
    )
