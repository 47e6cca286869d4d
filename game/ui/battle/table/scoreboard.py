"""The round, in the top bar, and each player's score, at the head of the side panel."""

from collections import Counter

from pygame import FRect

from game.battle.content.scenario import Hold
from game.battle.model.events import Scored
from game.battle.model.state import BattleState
from game.battle.preview.beacons import points_due
from game.battle.preview.readiness import Readiness, is_alternating, readiness
from game.battle.rules.scoring import holds, score_first_move, score_prizes
from game.battle.text.victory_text import goal_lines
from game.core.wording import counted
from game.ui.battle.table.pieces import colour_of, emblem
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns

_CHIP, _CLOSE_CHIP = 52, 46
_MOST_PARTED_PIPS = 24
_WIDEST_NOTE = 220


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


def draw_round(gui: Gui, room: Space, state: BattleState) -> None:
    """Takes what it needs from the left of the room."""
    paint, (title, note) = gui.paint, _round_lines(state)
    heading = room.left(paint.width(title, theme.HEADING) + 2, gap=10)
    aside = room.left(min(_WIDEST_NOTE, paint.width(note, theme.SMALL) + 2), gap=16)
    gui.add(Control("goals", heading.union(aside), tip="\n".join(goal_lines(state.setup)), focusable=False))
    paint.text(title, heading, theme.HEADING)
    paint.text(note, aside.move(0, 2), theme.SMALL, theme.MUTED, may_cut=True)


def draw_scores(gui: Gui, room: Space, state: BattleState, bot: str = "") -> None:
    """Takes what it needs from the top of the room. `bot` names what plays in the computer's place."""
    # Two players sit as they do at the table; more are listed in the order of play.
    # With alternating activation that order changes every round, and chips that moved would mislead.
    is_in_order = len(state.progress.order) > 2 and not state.ruleset.options.alternates
    order = state.progress.order if is_in_order else tuple(state.setup.players)
    due, ready = points_due(state) if is_alternating(state) else Counter(), readiness(state)
    pending = [] if state.progress.outcome else score_prizes(state) + score_first_move(state)
    for player in order:
        place = room.top(_CHIP if len(order) <= 2 else _CLOSE_CHIP, gap=4)
        side = state.setup.side_of(player)
        fleet = [ready[ship.id] for ship in state.ships_of(player)] if ready else []
        at_end = [each for each in pending if each.side == side]
        _draw_chip(gui, place, state, player, at_end, due[side], fleet, bot)
    room.top(0, gap=4)


def _draw_pips(gui: Gui, row: FRect, fleet: list[Readiness], colour: theme.Rgb) -> None:
    """One for each ship: thick while it has yet to act, and white while it is active."""
    places = columns(row, len(fleet), gap=3 if len(fleet) <= _MOST_PARTED_PIPS else 0)
    for standing, place in zip(sorted(fleet, reverse=True), places, strict=True):
        ink = {"waiting": colour, "active": theme.WHITE, "acted": theme.FAINT}[standing]
        gui.paint.fill(centred(place, place.w, 1 if standing == "acted" else place.h), ink)


def _draw_to_come(gui: Gui, row: Space, beacons: int, at_end: int) -> None:
    """Beacons score as the round ends, and the rest as the battle does. Both leave no room for words."""
    for points, word, colour in ((at_end, "at the end", theme.BOARD), (beacons, "beacons", theme.GOLD)):
        if points:
            text = f"+{points}" if beacons and at_end else f"+{points} {word}"
            gui.paint.text(text, row.right(gui.paint.width(text, theme.SMALL) + 1), theme.SMALL, colour)


def _draw_chip(
    gui: Gui,
    rect: FRect,
    state: BattleState,
    player: int,
    at_end: list[Scored],
    beacons: int,
    fleet: list[Readiness],
    bot: str,
) -> None:
    paint, setup, progress = gui.paint, state.setup, state.progress
    seat, colour = setup.seat(player), colour_of(setup, player)
    is_active = player == progress.to_act and not progress.outcome
    to_come = sum(each.points for each in at_end)
    prizes = sum(each.points for each in at_end if each.source == "prize")
    tip = f"{seat.faction.name}\n{seat.faction.ability.name}: {seat.faction.ability.text}"
    tip += f"\nYet to act in this round: {counted(fleet.count('waiting'), 'ship')}." if fleet else ""
    tip += f"\nBeacons will add {beacons} if they are held as the round ends." if beacons else ""
    tip += f"\nPrizes will add {prizes} if they are held to the end." if prizes else ""
    tip += f"\nGoing first will add {to_come - prizes} after the last round." if to_come > prizes else ""
    tip += f"\nBegan with {seat.head_start}, to make the battle fair." if seat.head_start else ""
    gui.add(Control(f"player {player}", rect, tip=tip, focusable=False))
    paint.box(
        rect,
        theme.mix(theme.SOLID_PANEL, colour, 0.22) if is_active else theme.WELL,
        colour if is_active else None,
        weight=2,
    )
    room = Space(centred(rect, rect.w - 14, 42 if fleet else 36), gap=4)
    if fleet:
        _draw_pips(gui, room.bottom(3, gap=3).move(0, -2), fleet, colour)
    title = Space(room.top(20, gap=0), gap=5)
    paint.image(emblem(colour, player - 1, paint.length(17)), title.left(17).center)
    score = str(progress.scores[seat.team]) if setup.keeps_score else ""
    paint.text(score, title.right(paint.width(score, theme.HEADING) + 2), theme.HEADING, colour, "right")
    _draw_to_come(gui, room, beacons, to_come)
    paint.text(seat.name, title.rest, theme.STRONG, theme.TEXT, may_cut=True)
    facts = [] if state.ships_of(player) else ["Out"]
    people = [each for each in setup.seats if not each.computer]
    facts += ["You"] if people == [seat] else []
    facts += [bot or seat.computer.title()] if seat.computer and not seat.passive else []
    facts += [f"Team {seat.team}"] if len(setup.sides) < len(setup.seats) else []
    facts += [f"Head start {seat.head_start}"] if seat.head_start else []
    facts += [seat.faction.name] if seat.faction.name not in seat.name else []
    paint.text(
        " · ".join(facts),
        room.rest,
        theme.SMALL,
        theme.TEXT if is_active else theme.MUTED,
        may_cut=True,
    )
