"""The player's supplies and ships, beneath the map."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.campaign.model.commands import Build
from game.campaign.preview.choices import build_choices, repair_all_choice
from game.campaign.rules.holdings import income, relief
from game.campaign.rules.muster import limits_of
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.parts import colour_of, draw_crate, draw_tag
from game.ui.campaign.ships import ShipPictures, by_seniority, ship_tip
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Painter
from game.ui.shell.keys import shortcut

STRIP_HEIGHT = 116
OpenFleet = Callable[[str | None], object]
"""At one of the ships, or at none."""
_NARROWEST, _WIDEST = 60, 120
_NOTABLY_SHORT = 0.1


def draw_supplies(paint: Painter, rect: FRect, controller: CampaignController) -> None:
    state, player, row = controller.state, controller.viewer, Space(rect, gap=6)
    supplies = str(state.supplies[player])
    draw_crate(paint, row.left(18).center, size=17)
    paint.text(supplies, row.left(paint.width(supplies, theme.HEADING) + 2), theme.HEADING, theme.GOLD)
    coming = controller.kept(("income", player), lambda: income(state, player) + relief(state, player))
    is_coming = coming and not (state.is_finale or state.campaign.is_chain)
    paint.text(
        f"+{coming} a season" if is_coming else "supplies", row.rest, theme.SMALL, theme.MUTED, may_cut=True
    )


def shortfall(controller: CampaignController) -> str:
    """Words for a fleet that is too small for its next battle, if a hull that fits can be built."""
    state = controller.state

    def words() -> str:
        fleet = state.fleet(state.to_act)
        front = next((each for each in state.fronts if state.to_act in each.players), None)
        limits = limits_of(state, front) if front else state.setup.limits
        short = limits.points - sum(map(state.points_of, fleet))
        hulls = (each.command for each in build_choices(state) if not each.refusal)
        fits = any(isinstance(each, Build) and state.setup.ruleset.cost(each.spec) <= short for each in hulls)
        is_worth_saying = fits and len(fleet) < limits.ships and short > limits.points * _NOTABLY_SHORT
        return f"Your fleet is {short} points short, and you can afford a new hull." * is_worth_saying

    return controller.kept("shortfall", words) if controller.may_order else ""


def yard_button(gui: Gui, rect: FRect, controller: CampaignController, open_fleet: OpenFleet) -> None:
    short, key = shortfall(controller), shortcut(controller.app.settings, "next_ship")
    widgets.button(
        gui,
        rect,
        "Build ships" if short else "Fleet and yard",
        partial(open_fleet, None),
        key="Fleet and yard",
        look="chosen" if short else "plain",
        tip=f"{short or 'Refits, new hulls and the story of each ship'} ({key})",
    )


def repair_button(gui: Gui, rect: FRect, controller: CampaignController) -> None:
    choice = controller.kept("repair all", lambda: repair_all_choice(controller.state))
    is_damaged = any(ship.damage for ship in controller.state.fleet(controller.viewer))
    is_open = controller.may_order and not choice.refusal
    widgets.button(
        gui,
        rect,
        f"Repair all for {choice.price}" if is_open else "Repair all",
        partial(controller.send, choice.command),
        key="Repair all",
        look="chosen",
        enabled=is_open,
        tip=(choice.refusal or choice.detail) * (controller.may_order and is_damaged),
    )


def draw_fleet_strip(
    gui: Gui, rect: FRect, controller: CampaignController, pictures: ShipPictures, open_fleet: OpenFleet
) -> None:
    paint, state, player = gui.paint, controller.state, controller.viewer
    pictures.display.draw_case(paint, rect, [colour_of(state, player)])
    gui.block(rect)
    room = Space(inset(rect, 12, 8))
    purse = Space(room.left(156), gap=4)
    draw_supplies(paint, purse.top(28), controller)
    yard_button(gui, purse.top(32), controller, open_fleet)
    repair_button(gui, purse.top(32), controller)
    fleet, places = by_seniority(state, state.fleet(player)), int(room.rest.w // _NARROWEST)
    if len(fleet) > places:
        paint.text(f"+{len(fleet) - places + 1}", room.right(40), theme.STRONG, theme.MUTED, "centre")
        fleet = fleet[: places - 1]
    width = min(_WIDEST, room.rest.w / max(1, len(fleet)))
    row = Space(centred(room.rest, width * len(fleet), room.rest.h + 4), gap=0)
    for ship in fleet:
        place = row.left(width)
        if gui.add(
            Control(ship.id, place, partial(open_fleet, ship.id), tip=ship_tip(state, ship), focusable=False)
        ):
            paint.box(place, (255, 255, 255, 18))
        pictures.draw(paint, place, state, ship)
        if ship.offers:
            draw_tag(paint, (place.centerx, place.y + 6), "Trait", theme.GOLD, is_solid=True)
