"""The side panel's card for a system, with what can be done there, and its card for the last battle."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.campaign.model import commands as cmd
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.campaign.preview.choices import Choice, system_choices
from game.campaign.rules.battle_setup import returning
from game.campaign.rules.holdings import standings
from game.campaign.rules.muster import earned_head_starts, limits_of
from game.campaign.text.descriptions import listed, perks_text
from game.core.wording import counted
from game.ui.battle.table.minimap import table_picture
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.odds import Odds
from game.ui.campaign.parts import (
    SIGNAL,
    Passage,
    choice_height,
    colour_of,
    draw_choice,
    draw_passages,
    passages_height,
    write,
)
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space
from game.ui.shell.page import reading_pane

LOOKS: dict[type, tuple[str, theme.Rgb]] = {
    cmd.Attack: ("fire", theme.BAD),
    cmd.Claim: ("board", theme.GOLD),
    cmd.Explore: ("hint", SIGNAL),
    cmd.Fortify: ("fit", theme.MOVE),
}
_ODDS, _TABLE = 36, 78


def _in_lines(state: CampaignState, key: str, choice: Choice) -> Choice:
    """A line to each consequence, less the perks that stand just above."""
    if isinstance(choice.command, cmd.Explore):
        return choice
    words = choice.detail.replace(perks_text(state.kind_of(key).perks), "")
    if isinstance(choice.command, cmd.Claim):
        words = f"It is yours with no battle. {words}"
    return replace(choice, detail=re.sub(r"\. +(?=It |A |Holding )", ".\n", words).strip())


def choices_at(controller: CampaignController, key: str) -> list[Choice]:
    """The open ones come first, in the turn's order. Only a player on the offensive sees an attack."""
    state = controller.state
    if not (controller.may_order and state.stage == "turn"):
        return []

    def open_first() -> list[Choice]:
        choices = system_choices(state, key)
        is_attacker = state.to_act in state.attackers
        shown = [each for each in choices if is_attacker or not isinstance(each.command, cmd.Attack)]
        return sorted(
            (_in_lines(state, key, each) for each in shown),
            key=lambda each: (bool(each.refusal), isinstance(each.command, cmd.Attack)),
        )

    return controller.kept(("choices", key), open_first)


def _about(state: CampaignState, key: str) -> list[Passage]:
    holder, kind = state.holders.get(key), state.kind_of(key)
    held = f"Held by {state.name_of(holder)}" if holder else "Unclaimed"
    front = next((each for each in state.fronts if each.system == key), None)
    return [
        (state.system(key).name, theme.HEADING, theme.TEXT, 0),
        (
            f"{kind.name} · {held}{' · Fort' * (key in state.forts)}",
            theme.SMALL_STRONG,
            colour_of(state, holder),
            6,
        ),
        (perks_text(kind.perks), theme.STRONG, theme.GOLD, 8),
        (
            " attacks ".join(map(state.name_of, front.players)) + "." if front else "",
            theme.STRONG,
            theme.BAD,
            8,
        ),
    ]


def draw_system_card(
    gui: Gui,
    rect: FRect,
    controller: CampaignController,
    key: str,
    odds: Odds | None,
    choose: Callable[[Choice], object],
) -> None:
    """`odds` are those of the battle that is declared or on offer there."""
    paint, state, width = gui.paint, controller.state, widgets.scrolled_width(rect)
    about, choices = _about(state, key), choices_at(controller, key)
    heights = [choice_height(paint, each, width) for each in choices]
    height = (
        passages_height(paint, about, width) + sum(heights) + 6 * len(heights) + _ODDS * bool(odds) + _TABLE
    )
    lore: list[Passage] = [(state.kind_of(key).text, theme.SMALL, theme.MUTED, 0)]
    with reading_pane(gui, f"about {key}", rect, height) as pane:
        room = Space(pane)
        write(paint, room, about)
        if odds:
            place = Space(room.top(_ODDS - 8), gap=2)
            paint.text(odds.words(controller.viewer), place.top(17), theme.SMALL_STRONG, may_cut=True)
            odds.draw_bar(paint, place.rest, state, controller.viewer)
        for choice, tall in zip(choices, heights, strict=True):
            icon, colour = LOOKS[type(choice.command)]
            draw_choice(gui, room.top(tall, gap=6), choice, partial(choose, choice), icon=icon, colour=colour)
        if key not in state.sector.homes:
            _draw_table(gui, room.top(_TABLE - 4, gap=12).move(0, 4), controller, key)
        if height + passages_height(paint, lore, width) + 8 < rect.h:
            write(paint, room, lore)


def _draw_table(gui: Gui, rect: FRect, controller: CampaignController, key: str) -> None:
    paint, state, room = gui.paint, controller.state, Space(rect, gap=0)
    system, picture = state.system(key), room.left(rect.h * 1.6, gap=10)
    kind, limits = state.campaign.battles[system.battle], limits_of(state, Front(players=(), system=key))
    gui.add(Control("its battle", rect, tip=kind.briefing[:600]))
    paint.image(
        table_picture(system.table, paint.pixels(picture).size, controller.app.sprite_cache), picture.center
    )
    paint.caption("Its battle", room.top(16), theme.FAINT)
    paint.text(kind.name, room.top(20), theme.SUBHEADING, may_cut=True)
    for line in (system.table.description, f"{limits.points} points, {counted(limits.ships, 'ship')}"):
        paint.text(line, room.top(17), theme.SMALL, theme.MUTED, may_cut=True)


def draw_finale_card(gui: Gui, rect: FRect, state: CampaignState) -> None:
    """What everything is for: the head starts as they stand, and what the signal will add."""
    if (finale := state.campaign.finale) is None:
        return
    front = Front(players=tuple(state.setup.players))
    starts = {player: sum(earned_head_starts(state, front, player).values()) for player in standings(state)}
    rule = (
        f"Whoever wins the last battle wins the war. Each point of renown above the last player's is a head "
        f"start of {finale.head_start_for_renown} there, or of 1 after the first {finale.renown_in_full}."
    )
    passages: list[Passage] = [
        (finale.name, theme.HEADING, theme.TEXT, 4),
        (rule, theme.BODY, theme.TEXT, 10),
        ("HEAD STARTS AS THEY STAND", theme.CAPTION, theme.GOLD, 4),
        *(
            (f"{start:+}  {state.name_of(each)}", theme.STRONG, colour_of(state, each), 2)
            for each, start in starts.items()
        ),
        (" ", theme.SMALL, theme.TEXT, -6),
    ]
    dead = {each: [ship.name for ship in returning(state, each)] for each in starts}
    if any(dead.values()):
        passages.append(("LOST SHIPS THAT WOULD RETURN", theme.CAPTION, SIGNAL, 2))
        passages += [
            (listed(names), theme.SMALL, colour_of(state, each), 6) for each, names in dead.items() if names
        ]
    for omen in finale.omens:
        is_heard = state.signal >= omen.signal
        passages += [
            (f"{'NOW' if is_heard else 'FROM'}: SIGNAL {omen.signal}", theme.CAPTION, SIGNAL, 0),
            (omen.text, theme.SMALL, theme.TEXT if is_heard else theme.MUTED, 8),
        ]
    draw_passages(gui, "the last battle", rect, passages)
