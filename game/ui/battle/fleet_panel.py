"""The top of the side panel: the fleet, or the selected ship with its orders."""

from functools import partial

from pygame import FRect

from game.battle import legality
from game.battle.commands import Command, Detach, Leave
from game.battle.refusal import inches
from game.battle.rules.abilities import bonuses, move_of, range_of
from game.battle.rules.carriers import capacity
from game.battle.rules.movement import exits_for
from game.battle.ship import Ship
from game.battle.state import BattleState
from game.content.faction import NO_FACTION
from game.ui import wording
from game.ui.battle.commander import Commander
from game.ui.battle.tools.deploying import DeployTool
from game.ui.battle.tools.ordering import Mode, ShipTool
from game.ui.battle.tools.squadron import SquadronTool
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.table.pieces import badge, colour_of
from game.ui.table.ship_layer import still_to_do

_ROW = 32
_WHEREABOUTS = {"reserve": "to place", "aboard": "aboard", "phased": "phased"}
_TIPS = {
    "turn": "Turn on the spot, using its move",
    "fire": "Fire at an enemy in range",
    "ram": "Charge an enemy ahead, using its move and attack",
    "board": "Attach to an enemy and try to capture it",
    "attach": "Attach to any ship, with no crew attack yet",
    "dock": "Go aboard one of your carriers",
    "detach": "Let go of its host, before it moves",
    "leave": "Fly off your side's edge of the table",
}


def draw_fleet_panel(gui: Gui, rect: FRect, commander: Commander) -> None:
    state, tool, room = commander.view.stage.state, commander.tool, Space(rect)
    # The list follows the table as shown, so that it never gives away a roll that is still tumbling.
    selected = [state.ship(key) for key in commander.selection if key in state]
    if isinstance(tool, ShipTool) and selected:
        _draw_ship(gui, room, commander, tool, selected[0])
        return
    is_squadron = len(selected) > 1
    ships = selected if is_squadron else state.ships_of(state.progress.to_act)
    heading = Space(room.top(22, gap=6))
    if is_squadron:
        widgets.icon_button(gui, heading.right(26), "close", "Deselect", commander.select, shortcut="Esc")
    gui.paint.text(_left_to_do(state, ships), heading.right(170), theme.SMALL, theme.MUTED, "right")
    gui.paint.caption("Squadron" if is_squadron else "Fleet", heading.rest)
    if is_squadron and isinstance(tool, SquadronTool):
        _draw_squadron_orders(gui, room, commander, tool)
    _draw_list(gui, room.rest, commander, ships)


def _draw_squadron_orders(gui: Gui, room: Space, commander: Commander, tool: SquadronTool) -> None:
    tip = f"Each takes its best shot that risks no friend ({commander.shortcut('fire')})"
    has_shot = bool(tool.candidates())
    widgets.button(
        gui,
        room.top(32, gap=5),
        "Fire at will",
        tool.fire_at_will,
        icon="fire",
        enabled=has_shot,
        tip=tip if has_shot else "None of them has a shot from here.",
    )
    dice = sorted({ship.spec.die for ship in tool.ships})
    if len(dice) > 1:
        for die, place in zip(dice, columns(room.top(26, gap=6), len(dice), gap=4), strict=True):
            alike = [ship.id for ship in tool.ships if ship.spec.die == die]
            tip = f"Keep only its d{die} ships ({len(alike)}), to move at their own pace"
            widgets.button(
                gui, place, f"d{die}", partial(commander.select, *alike), tip=tip, style=theme.SMALL_STRONG
            )


def _left_to_do(state: BattleState, ships: list[Ship]) -> str:
    if state.progress.stage == "deploy":
        return f"{sum(ship.where == 'reserve' for ship in ships)} to place"
    to_do = [still_to_do(state, ship) for ship in ships if ship.where != "phased"]
    moves, attacks = (sum(name in each for each in to_do) for name in ("move", "fire"))
    return (
        f"{wording.counted(moves, 'move')}, {wording.counted(attacks, 'attack')} left"
        if state.progress.stage == "turn"
        else ""
    )


def _pick(commander: Commander, ship_id: str) -> None:
    commander.view.stage.skip()
    ship = commander.state.ship(ship_id)
    if ship.where == "phased" and not commander.tool.prompt:
        commander.refuse(f"{ship.name} is phased out")
        return
    commander.tool.pick(ship)
    if ship.where in ("table", "aboard"):
        commander.view.camera.bring_into_view(commander.state.ship(ship.carrier or ship.id).at)


def _draw_list(gui: Gui, rect: FRect, commander: Commander, ships: list[Ship]) -> None:
    paint, view, tool = gui.paint, commander.view, commander.tool
    held = tool.ship.id if isinstance(tool, DeployTool) and tool.ship else None
    marked = {ship.id for ship in tool.choices} | {held}
    for ship, row in widgets.rows(gui, f"fleet {ships[0].player if ships else 0}", rect, ships, _ROW, gap=3):
        widgets.tile(
            gui, row, f"ship {ship.id}", partial(_pick, commander, ship.id), chosen=ship.id in marked
        )
        room = Space(inset(row, 5, 0), gap=6)
        paint.image(view.miniatures.portrait(ship, paint.length(28)), room.left(28).center)
        to_do = still_to_do(view.stage.state, ship)
        if ship.where in _WHEREABOUTS:
            paint.text(_WHEREABOUTS[ship.where], room.right(50), theme.SMALL, theme.MUTED, "right")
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
        if ship.name in view.setup.named_ships:
            paint.icon("star", room.left(13, gap=4).center, theme.GOLD, 13)
        paint.text(ship.name, room.rest, may_cut=True)


def _draw_ship(gui: Gui, room: Space, commander: Commander, tool: ShipTool, ship: Ship) -> None:
    paint, state, colour = gui.paint, commander.view.stage.state, colour_of(commander.view.setup, ship.player)
    head = Space(room.top(84))
    paint.image(commander.view.miniatures.portrait(ship, paint.length(84)), head.left(84).center)
    title = Space(head.top(26, gap=2))
    widgets.icon_button(gui, title.right(26), "close", "Deselect", commander.select, shortcut="Esc")
    paint.text(ship.name, title.rest, theme.SUBHEADING, may_cut=True)
    paint.text(
        wording.class_name(ship.spec, state.ruleset),
        head.top(20, gap=6),
        theme.SMALL,
        theme.MUTED,
        may_cut=True,
    )
    image = badge(ship.spec, ship.dice, ship.hardpoints, colour, paint.length(24))
    paint.image(image, Space(head.top(26)).left(image.width / paint.scale - 8).center)
    stats = (
        ("Move", inches(move_of(state, ship)), "moved" in ship.deeds),
        (
            "Attack" if "attacked" in ship.deeds else "Range",
            inches(range_of(state, ship)),
            "attacked" in ship.deeds,
        ),
        ("Roll", f"{sum(bonus.amount for bonus in bonuses(state, ship, 'roll', 'fire', 'attack')):+}", False),
        ("Points", str(ship.cost), False),
    )
    for (label, value, is_spent), place in zip(stats, columns(room.top(44), 4, gap=4), strict=True):
        paint.box(place, theme.WELL)
        cell = Space(inset(place, 2, 4), gap=0)
        paint.caption(label, cell.top(15), theme.FAINT if is_spent else theme.MUTED, "centre")
        paint.text(
            "used" if is_spent else value,
            cell.rest,
            theme.FIGURE,
            theme.FAINT if is_spent else theme.TEXT,
            "centre",
            may_cut=True,
        )
    _draw_orders(gui, room, commander, tool)
    if cargo := state.cargo_of(ship):
        heading, ready = Space(room.top(24, gap=4)), [each.id for each in cargo if "moved" not in each.deeds]
        launch = partial(commander.select, *ready)
        widgets.button(
            gui,
            heading.right(92),
            "Launch all",
            launch,
            enabled=bool(ready),
            style=theme.SMALL_STRONG,
            tip="Or click one ship",
        )
        paint.caption(f"Aboard, {len(cargo)} of {capacity(state, ship)}", heading.rest)
        _draw_list(gui, room.rest, commander, cargo)
    elif room.rest.h > 60 and ship.faction.ability != NO_FACTION.ability:
        ability = ship.faction.ability
        paint.text(ability.name, room.top(22, gap=0), theme.SMALL_STRONG, theme.GOLD, may_cut=True)
        paint.paragraph(ability.text, room.rest, theme.SMALL, theme.MUTED, may_cut=True)


def _draw_orders(gui: Gui, room: Space, commander: Commander, tool: ShipTool) -> None:
    ship, state = tool.ship, commander.state
    can_be_carried = ship.spec.die == state.ruleset.carriers.cargo_die
    modes: dict[Mode, bool] = {
        "turn": True,
        "fire": True,
        "ram": ship.spec.ram,
        "board": ship.spec.boarding,
        "attach": (ship.spec.boarding or bool(state.setup.links)) and not ship.host,
        "dock": can_be_carried and any(other.spec.carrier for other in state.ships_of(ship.player)),
    }
    orders = [
        (mode, tool.obstacle(mode), partial(commander.set_mode, mode))
        for mode, applies in modes.items()
        if applies
    ]
    direct: list[Command] = [Detach(ship=ship.id)] if ship.host else []
    direct += [Leave(ship=ship.id)] if exits_for(state, ship.side) else []
    buttons = [
        *orders,
        *(
            (
                each.do,
                str(legality.objection(legality.plan, state, each) or ""),
                partial(commander.send, each),
            )
            for each in direct
        ),
    ]
    for first in range(0, len(buttons), 3):
        for (name, obstacle, press), place in zip(
            buttons[first:], columns(room.top(34, gap=5), 3, gap=5), strict=False
        ):
            about = (
                "Attach to the structure, and send an agent in"
                if name == "attach" and tool.entries
                else _TIPS[name]
            )
            tip = f"{obstacle}." if obstacle else f"{about} ({commander.shortcut(name)})"
            look: widgets.Look = "chosen" if name == tool.mode else "plain"
            widgets.button(
                gui, place, name.title(), press, look=look, icon=name, enabled=not obstacle, tip=tip
            )
    room.top(0, gap=3)
