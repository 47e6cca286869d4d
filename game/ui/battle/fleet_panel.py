"""The top of the side panel: the fleet, a squadron or the selected ship."""

from functools import partial

from pygame import FRect

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.readiness import is_alternating, readiness
from game.battle.text.ship_text import design_line
from game.core.wording import counted
from game.ui.battle.controller import BattleController
from game.ui.battle.goals import own_player
from game.ui.battle.ship_list import ROW_PITCH, draw_ship_list
from game.ui.battle.ship_panel import draw_ship_panel, order_button
from game.ui.battle.table.badges import mark_image, traits_of
from game.ui.battle.table.pieces import colour_of, emblem
from game.ui.battle.table.rim import still_to_do
from game.ui.battle.tools.ordering import ShipTool
from game.ui.battle.tools.squadron import SquadronTool
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, columns

_PORTRAIT, _HEADING = 32, 28
_SHIP_PANEL, _SQUADRON_ORDERS = 290, 103
_STANDINGS = {"active": "is active", "waiting": "has yet to act", "acted": "acts no more in this round"}


def fleet_panel_height(controller: BattleController) -> float:
    """What it could use."""
    state = controller.view.playback.state
    if isinstance(controller.tool, ShipTool):
        ship = controller.tool.ship
        return _SHIP_PANEL + (len(state.cargo_of(ship)) + 2 * bool(ship.spec.design)) * ROW_PITCH
    if not is_alternating(state):
        orders = _SQUADRON_ORDERS * isinstance(controller.tool, SquadronTool)
        return _HEADING + orders + len(state.ships_of(state.progress.to_act)) * ROW_PITCH
    own = state.ships_of(own_player(state, controller.people))
    return _HEADING + len(own) * ROW_PITCH + (len(state.setup.seats) - 1) * (_PORTRAIT + 4)


def draw_fleet_panel(gui: Gui, rect: FRect, controller: BattleController) -> None:
    state, tool, room = controller.view.playback.state, controller.tool, Space(rect)
    # The list follows the table as shown, so that it never gives away a roll that is still tumbling.
    selected = [state.ship(key) for key in controller.selection if key in state]
    if isinstance(tool, ShipTool) and selected:
        draw_ship_panel(gui, room, controller, tool, selected[0])
        return
    if is_alternating(state):
        _draw_every_fleet(gui, room, controller)
        return
    is_squadron = len(selected) > 1
    ships = selected if is_squadron else state.ships_of(state.progress.to_act)
    heading = Space(room.top(22, gap=6))
    if is_squadron:
        widgets.icon_button(gui, heading.right(26), "close", "Deselect", controller.select, shortcut="Esc")
    else:
        gui.paint.caption("Fleet", heading.left(42, gap=2))
    left = _left_to_do(state, ships)
    gui.paint.text(left, heading.rest, theme.SMALL, theme.MUTED, "left" if is_squadron else "right")
    if is_squadron and isinstance(tool, SquadronTool):
        _draw_squadron_orders(gui, room, controller, tool)
    draw_ship_list(gui, room.rest, controller, ships)


def _draw_every_fleet(gui: Gui, room: Space, controller: BattleController) -> None:
    """The player's own stays in the list while others act, and each other fleet has a row of portraits."""
    paint, state = gui.paint, controller.view.playback.state
    own, ready = own_player(state, controller.people), readiness(state)
    for player in reversed([each for each in state.setup.players if each != own and state.ships_of(each)]):
        row, ships = Space(room.bottom(_PORTRAIT, gap=4), gap=1), state.ships_of(player)
        name, colour = state.setup.seat(player).name, colour_of(state.setup, player)
        paint.image(emblem(colour, player - 1, paint.length(16)), row.left(16, gap=4).center)
        ships.sort(key=lambda ship: ready[ship.id] == "acted")
        size = max(_PORTRAIT / 2, min(_PORTRAIT, row.rest.w // len(ships) - 1))
        for ship in ships[: int(row.rest.w // (size + 1))]:
            place, standing = row.left(size), ready[ship.id]
            tip = f"{name}: {ship.name} {_STANDINGS[standing]}.\n{design_line(ship.spec, state.ruleset)}"
            gui.add(Control(f"rival {ship.id}", place, tip=tip, focusable=False))
            paint.image(controller.view.miniatures.portrait(ship, paint.length(size)), place.center)
            for index, trait in enumerate(traits_of(ship.spec)):
                paint.image(
                    mark_image(trait, paint.length(12)), (place.right - 6, place.bottom - 6 - 11 * index)
                )
            if standing == "acted":
                paint.box(place, (*theme.SOLID_PANEL, 150))
                paint.icon("check", place.center, theme.TEXT, 13)
    ships, heading = state.ships_of(own), Space(room.top(22, gap=4))
    left = f"{sum(ready[ship.id] == 'waiting' for ship in ships)} of {len(ships)} yet to act"
    paint.text(left, heading.right(paint.width(left, theme.SMALL) + 2), theme.SMALL, theme.MUTED, "right")
    paint.caption("Fleet", heading.rest, colour_of(state.setup, own))
    draw_ship_list(gui, room.rest, controller, ships)


def _draw_squadron_orders(gui: Gui, room: Space, controller: BattleController, tool: SquadronTool) -> None:
    tip = f"Each takes its best shot that risks no friend ({controller.shortcut('fire')})"
    has_shot = tool.has_shot
    widgets.button(
        gui,
        room.top(32, gap=5),
        "Fire at will",
        tool.fire_at_will,
        icon="fire",
        enabled=has_shot,
        tip=tip if has_shot else "None of them has a shot from here.",
    )
    if kinds := tool.offered_orders():
        for kind, place in zip(kinds, columns(room.top(28, gap=5), len(kinds), gap=4), strict=True):
            about = f"All that can {kind.verb} one enemy do so in turn"
            order_button(gui, place, controller, tool, kind, about)
    dice = sorted({ship.spec.die for ship in tool.ships})
    if len(dice) > 1:
        for die, place in zip(dice, columns(room.top(26, gap=6), len(dice), gap=4), strict=True):
            alike = [ship.id for ship in tool.ships if ship.spec.die == die]
            tip = f"Keep only its d{die} ships ({len(alike)}), to move at their own pace"
            widgets.button(
                gui, place, f"d{die}", partial(controller.select, *alike), tip=tip, style=theme.SMALL_STRONG
            )


def _left_to_do(state: BattleState, ships: list[Ship]) -> str:
    if state.progress.stage == "deploy":
        to_place = sum(ship.where == "reserve" for ship in ships)
        return (
            "Rearrange if you like"
            if state.setup.starts_deployed and not to_place
            else f"{to_place} to place"
        )
    to_do = [still_to_do(state, ship) for ship in ships if ship.where != "phased"]
    moves, attacks = (sum(name in each for each in to_do) for name in ("move", "fire"))
    return (
        f"{counted(moves, 'move')}, {counted(attacks, 'attack')} left"
        if state.progress.stage == "turn"
        else ""
    )
