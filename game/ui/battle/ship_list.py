"""A list of ships in the side panel, each of which can be picked."""

from functools import partial

from pygame import FRect

from game.battle.model.ship import Ship
from game.battle.preview.readiness import readiness
from game.ui.battle.controller import BattleController
from game.ui.battle.table.badges import badge, trait_tag, traits_of
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.ship_layer import still_to_do
from game.ui.battle.tools.deploying import DeployTool
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset

_ROW, _CLOSE_ROW = 32, 27
_WHEREABOUTS = {"reserve": "to place", "aboard": "aboard", "phased": "phased"}


def _pick(controller: BattleController, ship_id: str) -> None:
    controller.view.playback.skip()
    ship = controller.state.ship(ship_id)
    if ship.where == "phased" and not controller.tool.prompt:
        controller.refuse(f"{ship.name} is phased out")
        return
    controller.tool.pick(ship)
    if ship.where in ("table", "aboard"):
        controller.view.camera.bring_into_view(controller.state.ship(ship.carrier or ship.id).at)


def draw_ship_list(gui: Gui, rect: FRect, controller: BattleController, ships: list[Ship]) -> None:
    paint, view, tool = gui.paint, controller.view, controller.tool
    held = tool.ship.id if isinstance(tool, DeployTool) and tool.ship else None
    marked = {ship.id for ship in tool.choices} | {held}
    ready = readiness(view.playback.state)
    marked.add(view.playback.state.progress.active)
    height = _CLOSE_ROW if view.setup.ruleset.options.alternates else _ROW
    for ship, row in widgets.rows(
        gui, f"fleet {ships[0].player if ships else 0}", rect, ships, height, gap=3
    ):
        has_acted = ready.get(ship.id) == "acted"
        widgets.tile(
            gui, row, f"ship {ship.id}", partial(_pick, controller, ship.id), chosen=ship.id in marked
        )
        room = Space(inset(row, 5, 0), gap=6)
        paint.image(view.miniatures.portrait(ship, paint.length(height - 4)), room.left(height - 4).center)
        to_do = still_to_do(view.playback.state, ship)
        if ship.where in _WHEREABOUTS:
            paint.text(_WHEREABOUTS[ship.where], room.right(50), theme.SMALL, theme.MUTED, "right")
        elif ship.id in ready and not to_do:
            word, ink = ("acted", theme.FAINT) if has_acted else ("to act", theme.TEXT)
            paint.text(
                word if ready[ship.id] != "active" else "active", room.right(50), theme.SMALL, ink, "right"
            )
        else:
            status = Space(room.right(50), gap=2)
            for name, colour in (("fire", theme.FIRE), ("move", theme.MOVE)):
                place = status.right(18)
                if name in to_do:
                    paint.icon(name, place.center, colour, 14)
        image = badge(
            ship.spec, ship.dice, ship.hardpoints, colour_of(view.setup, ship.player), paint.length(17)
        )
        paint.image(image, room.right(image.width / paint.scale, gap=2).center)
        for trait in traits_of(ship.spec):
            paint.image(trait_tag(trait, paint.length(15)), room.right(15, gap=2).center)
        if ship.name in view.setup.named_ships:
            paint.icon("star", room.left(13, gap=4).center, theme.GOLD, 13)
        paint.text(ship.name, room.rest, colour=theme.FAINT if has_acted else theme.TEXT, may_cut=True)
