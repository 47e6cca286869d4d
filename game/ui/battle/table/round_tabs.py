"""The tabs in the bar above the table: who goes first next, whose go it is, and a lead that could win."""

from pygame import FRect

from game.battle.model.state import BattleState
from game.battle.preview.readiness import is_alternating
from game.battle.preview.round_end import Lead, closing_lead, first_next_round
from game.battle.rules.order_of_play import waiting_ships
from game.ui.battle.table.pieces import colour_of
from game.ui.kit import theme
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Painter

_HEIGHT = 24


def whose_go(state: BattleState) -> str:
    progress = state.progress
    name = state.setup.seat(progress.to_act).name
    if not is_alternating(state):
        return f"{name} to {'deploy' if progress.stage == 'deploy' else 'play'}"
    if progress.active:
        return f"{name}: {state.ship(progress.active).name} is active"
    is_choosing = progress.stage == "turn" and waiting_ships(state, progress.to_act)
    return f"{name} to choose a ship" if is_choosing else f"{name} to finish the round"


def lead_line(lead: Lead, name: str) -> str:
    """The figures come first, since a long name is cut."""
    if lead.needed is None:
        return f"Last round, {lead.points} ahead: {name}" if lead.points else "Last round: level"
    if lead.is_decisive:
        return f"Lead {lead.points} of {lead.needed}: {name} about to win"
    return (
        f"Lead {lead.points} of {lead.needed} to win: {name}"
        if lead.points
        else f"Level: a lead of {lead.needed} wins"
    )


class RoundTabs:
    def __init__(self, state: BattleState) -> None:
        self._setup, alternates = state.setup, is_alternating(state)
        self._go = (whose_go(state), state.progress.to_act) if not state.progress.outcome else None
        self._first = first_next_round(state) if alternates else None
        self._lead = closing_lead(state)

    def draw(self, paint: Painter, rect: FRect) -> None:
        setup, room = self._setup, Space(centred(rect, rect.w, _HEIGHT), gap=6)

        def width(text: str, style: theme.Type, share: float) -> float:
            return min(rect.w * share, paint.width(text, style) + 24)

        if lead := self._lead:
            text = lead_line(lead, setup.side_name(lead.side))
            colour = self._colour(lead.side) if lead.points else theme.MUTED
            box = room.right(width(text, theme.SMALL_STRONG, 0.35))
            _tab(paint, box, text, theme.SMALL_STRONG, colour, 0.6 if lead.is_decisive else 0)
        if self._first:
            text = f"First next round: {setup.side_name(self._first)}"
            box = room.right(width(text, theme.SMALL_STRONG, 0.27))
            _tab(paint, box, text, theme.SMALL_STRONG, self._colour(self._first), 0)
        if self._go:
            text, player = self._go
            box = room.left(min(room.rest.w, width(text, theme.STRONG, 1)))
            _tab(paint, box, text, theme.STRONG, colour_of(setup, player), 0.35)

    def _colour(self, side: int) -> theme.Rgb:
        return colour_of(self._setup, self._setup.players_of(side)[0])


def _tab(paint: Painter, box: FRect, text: str, style: theme.Type, colour: theme.Rgb, fill: float) -> None:
    paint.box(box, theme.mix(theme.SPACE, colour, fill), colour if fill else theme.BORDER, radius=11)
    paint.text(text, inset(box, 8, 0), style, theme.WHITE if fill else colour, "centre", may_cut=True)
