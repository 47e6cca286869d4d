"""A list of ships in the side panel, each of which can be picked."""

from functools import partial

from pygame import FRect

from game.battle.model.ship import Ship
from game.battle.preview.readiness import readiness
from game.ui.battle.controller import BattleController
from game.ui.battle.table.badges import Mark, badge, mark_image, traits_of
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.rim import can_do
from game.ui.battle.tools.deploying import DeployTool
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset

ROW_PITCH = 30
_ROW = 28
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
    for ship, row in widgets.rows(
        gui, f"fleet {ships[0].player if ships else 0}", rect, ships, _ROW, gap=ROW_PITCH - _ROW
    ):
        has_acted = ready.get(ship.id) == "acted"
        widgets.tile(
            gui, row, f"ship {ship.id}", partial(_pick, controller, ship.id), chosen=ship.id in marked
        )
        room = Space(inset(row, 3, 0), gap=1)
        paint.image(view.miniatures.portrait(ship, paint.length(_ROW)), room.left(_ROW, gap=4).center)
        if ship.where in _WHEREABOUTS:
            word = _WHEREABOUTS[ship.where]
            paint.text(word, room.right(paint.width(word, theme.SMALL) + 4, gap=3), theme.SMALL, theme.MUTED)
        else:
            status = Space(room.right(14 if ready else 26), gap=0)
            to_do = can_do(view.playback.state, ship, ready.get(ship.id))
            for name in reversed(to_do[: 1 if ready else 2]):
                paint.image(mark_image(Mark.named(name), paint.length(13)), status.right(13).center)
            if has_acted:
                paint.icon("check", status.rest.center, theme.FAINT, 12)
        image = badge(
            ship.spec,
            ship.dice,
            ship.hardpoints,
            colour_of(view.setup, ship.player),
            paint.length(20),
            ship.player,
        )
        paint.image(image, room.right(image.width / paint.scale).center)
        for mark in traits_of(ship.spec) + [Mark.named("star")] * (ship.name in view.setup.named_ships):
            paint.image(mark_image(mark, paint.length(15)), room.right(15).center)
        ink = theme.MUTED if has_acted else theme.TEXT
        paint.text(ship.name, room.rest, theme.SMALL if has_acted else theme.SMALL_STRONG, ink, may_cut=True)
