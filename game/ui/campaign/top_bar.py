"""The bar over a campaign: how far the war has come, and each player's renown."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.campaign.model.state import CampaignState
from game.campaign.rules.holdings import leader, renown, supplied
from game.campaign.text.descriptions import perks_text, season_name, subsidy_line
from game.core.wording import counted
from game.ui.campaign.parts import SIGNAL, colour_of, draw_emblem, name_within
from game.ui.campaign.ships import draw_star
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, inset

BAR_HEIGHT = 48
_MOST_PIPS = 10


def _standing(state: CampaignState, player: int) -> str:
    systems, trait = counted(len(supplied(state, player)), "system"), state.setup.map_trait(player)
    return "\n".join(
        (
            state.setup.faction_of(player).name,
            f"{renown(state, player)} renown: {systems}, and {state.earned_renown[player]} earned.",
            f"{counted(len(state.fleet(player)), 'ship')} and {state.supplies[player]} supplies.",
            f"{trait.name}: {perks_text(trait.perks)}" if trait else "",
            subsidy_line(state, player),
        )
    ).strip()


def draw_standings(gui: Gui, row: Space, state: CampaignState, open_fleet: Callable[[int], object]) -> None:
    paint, title = gui.paint, season_name(state)
    paint.text(title, row.left(paint.width(title, theme.HEADING) + 2, gap=14), theme.HEADING)
    if state.campaign.is_chain:
        paint.text(state.campaign.name, row.rest, colour=theme.MUTED, may_cut=True)
        return
    seasons = state.campaign.sector.seasons
    for season in range(1, seasons + 2) if seasons <= _MOST_PIPS else ():
        side = 14 if season > seasons else 9
        ink = SIGNAL if season > seasons else theme.GOLD if season == state.season else theme.MUTED
        paint.box(
            centred(row.left(side, gap=4), side, side), ink if season <= state.season else None, ink, radius=7
        )
    row.left(10)
    paint.caption("Renown", row.left(54), theme.FAINT)
    width, first = min(250, row.rest.w / len(state.setup.players) - 6), leader(state)
    for player in state.setup.players:
        place, colour = inset(row.left(width, gap=6), 0, 1), colour_of(state, player)
        control = Control(
            f"player {player}", place, partial(open_fleet, player), tip=_standing(state, player)
        )
        is_to_act = player == state.to_act and not state.outcome
        fill = theme.mix(theme.WELL, colour, 0.2 * is_to_act + 0.1 * gui.add(control))
        paint.box(place, fill, colour if is_to_act else theme.RAISED)
        plate, figure = Space(inset(place, 8, 0), gap=5), str(renown(state, player))
        draw_emblem(paint, state, player, plate.left(18).center)
        paint.text(
            figure, plate.right(paint.width(figure, theme.HEADING) + 2), theme.HEADING, colour, "right"
        )
        if player == first:
            draw_star(paint, plate.right(12).center)
        name = name_within(paint, state, player, plate.rest.w)
        paint.text(name, plate.rest, theme.STRONG, may_cut=True)


def draw_bar(gui: Gui, rect: FRect) -> Space:
    gui.paint.fill(rect, theme.SOLID_PANEL)
    gui.paint.fill(FRect(rect.x, rect.bottom - 1, rect.w, 1), theme.BORDER)
    gui.block(rect)
    return Space(inset(rect, 12, 6), gap=6)
