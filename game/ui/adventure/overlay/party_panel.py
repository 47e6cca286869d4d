"""The party's portraits, health, sanity and needs."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.adventure.model.state import AdventureState
from game.adventure.rules.conditions import projection_points
from game.adventure.rules.roll_modifiers import burdens, hours_without, stages
from game.ui.adventure import palette
from game.ui.adventure.overlay.phrases import hours_left, short_name
from game.ui.adventure.pictures import portrait_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.kit.painter import Painter

_CARD = 140
_PORTRAIT = 72


def meter(paint: Painter, rect: FRect, label: str, points: int, most: int, colour: theme.Rgb) -> None:
    room = Space(rect, gap=0)
    bar = room.bottom(5)
    paint.text(label, room.rest, theme.SMALL, theme.MUTED)
    paint.text(str(points), room.rest, theme.SMALL_STRONG, colour, "right")
    paint.fill(bar, theme.WELL)
    if points:
        paint.fill(FRect(bar.topleft, (bar.w * points / most, bar.h)), colour)


def _draw_needs(paint: Painter, rect: FRect, state: AdventureState, agent: str) -> None:
    """Each bar runs down to the first ill effect."""
    needs = state.rules.body.needs
    for (key, need), place in zip(needs.items(), columns(rect, len(needs), 6), strict=True):
        room, is_hurting = Space(place, gap=1), bool(stages(state, agent, key))
        bar, left = room.bottom(3), 1 - hours_without(state, agent, key) / need.stages[0].after_hours
        paint.text(
            need.name + "!" * is_hurting,
            room.rest,
            theme.SMALL,
            theme.BAD if is_hurting else theme.FAINT,
            may_cut=True,
        )
        paint.fill(bar, theme.mix(theme.BAD, theme.WELL, 0.75) if is_hurting else theme.WELL)
        if left > 0:
            paint.fill(FRect(bar.topleft, (bar.w * left, bar.h)), theme.mix(theme.MOVE, theme.RAISED, 0.4))


def _condition(state: AdventureState, agent: str) -> tuple[str, theme.Rgb]:
    if fate := state.agent(agent).fate:
        return "Dead" if fate == "death" else "Lost to madness", theme.BAD
    status, hours = state.status(agent), hours_left(state, agent)
    words = [
        *[f"{hours} h to find help"] * (hours is not None),
        *(
            word
            for word, is_so in (
                ("Stunned", status.stunned),
                ("Down", status.down),
                ("Held", status.held_by),
                ("Disarmed", status.disarmed),
            )
            if is_so
        ),
        *(burden.name for burden in burdens(state, agent)),
    ]
    return (", ".join(words), theme.FIRE) if words else ("Steady", theme.FAINT)


def draw_party(
    gui: Gui, rect: FRect, state: AdventureState, look_at: Callable[[str], object], *, is_gentle: bool
) -> None:
    paint = gui.paint
    shown = sorted(state.everyone, key=lambda key: key not in state.party)[: len(state.briefing.party)]
    for agent, card in widgets.rows(gui, "party", rect, shown, _CARD, gap=8):
        widgets.tile(
            gui,
            card,
            agent,
            partial(look_at, agent),
            chosen=agent == state.to_act,
            tip=f"{projection_points(state, agent)} projection points. Click for the sheet and the pack.",
        )
        room = Space(inset(card, 9), gap=4)
        top = Space(room.top(_PORTRAIT, gap=6))
        paint.image(
            portrait_of(state, agent, paint.length(_PORTRAIT), is_gentle=is_gentle),
            top.left(_PORTRAIT).center,
        )
        paint.text(short_name(state, agent), top.top(20, gap=2), theme.SUBHEADING, may_cut=True)
        health = state.health(agent)
        meter(paint, top.top(22, gap=4), "Health", health.points, health.most, palette.HEALTH)
        meter(
            paint,
            top.top(22),
            "Sanity",
            state.mind(agent).sanity,
            state.rules.creation.sanity,
            palette.SANITY,
        )
        if agent in state.party:
            _draw_needs(paint, room.top(20, gap=6), state, agent)
        if points := projection_points(state, agent):
            place = FRect(card.x + 11, card.y + _PORTRAIT - 9, 44, 16)
            paint.box(place, theme.PANEL, radius=4)
            paint.text(f"Pr {points}", place, theme.SMALL_STRONG, theme.MOVE, "centre", may_cut=True)
        text, colour = _condition(state, agent)
        paint.text(text, room.rest, theme.SMALL, colour, may_cut=True)
