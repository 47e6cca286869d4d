"""The selected ship in the side panel, with its orders and its cargo."""

from functools import partial

from pygame import FRect

from game.battle.content.ability import Ability
from game.battle.content.effect_list import Effect
from game.battle.content.effect_text import sentences
from game.battle.content.faction import NO_FACTION
from game.battle.content.orders import ORDERS, OrderKind
from game.battle.geometry.measure import inches
from game.battle.model.ship import Ship
from game.battle.rules.abilities import bonuses, move_of, range_of
from game.battle.rules.beams import beams_of
from game.battle.rules.carriers import capacity
from game.battle.rules.tokens import tokens_of
from game.battle.text import ship_text
from game.battle.text.system_text import counters_line
from game.ui.battle.controller import BattleController
from game.ui.battle.ship_list import draw_ship_list
from game.ui.battle.table.badges import badge, mark_image, traits_of
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.systems import counter_marks
from game.ui.battle.tools.ordering import ShipTool
from game.ui.battle.tools.squadron import SquadronTool
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, columns, inset

_ABILITY_NAME = 20


def draw_ship_panel(gui: Gui, room: Space, controller: BattleController, tool: ShipTool, ship: Ship) -> None:
    paint, state, colour = (
        gui.paint,
        controller.view.playback.state,
        colour_of(controller.view.setup, ship.player),
    )
    head = Space(room.top(76, gap=4), gap=4)
    portrait, design = head.left(76), ship.spec.design
    paint.image(controller.view.miniatures.portrait(ship, paint.length(76)), portrait.center)
    if design and design.text:
        gui.add(Control("portrait", portrait, tip=design.text, focusable=False))
    title = Space(head.top(26, gap=2))
    if state.progress.active:
        paint.caption("Active", title.right(46), theme.GOLD, "right")
    else:
        widgets.icon_button(gui, title.right(26), "close", "Deselect", controller.select, shortcut="Esc")
    paint.text(ship.name, title.rest, theme.SUBHEADING, may_cut=True)
    paint.text(
        " · ".join(ship_text.design_labels(design))
        if design and design.name == ship.name
        else ship_text.class_name(ship.spec, state.ruleset),
        head.top(18, gap=4),
        theme.SMALL,
        theme.MUTED,
        may_cut=True,
    )
    image = badge(ship.spec, ship.dice, ship.hardpoints, colour, paint.length(24), ship.player)
    marks = Space(head.top(26), gap=2)
    paint.image(image, marks.left(image.width / paint.scale).center)
    for trait in traits_of(ship.spec):
        paint.image(mark_image(trait, paint.length(16)), marks.left(16).center)
    for mark in counter_marks(ship):
        if marks.rest.w >= 22:
            gui.add(
                Control(
                    f"counter {marks.rest.x}",
                    place := marks.left(22),
                    tip=counters_line(ship),
                    focusable=False,
                )
            )
            paint.image(mark_image(mark, paint.length(22)), place.center)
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
    for (label, value, is_spent), place in zip(stats, columns(room.top(42, gap=5), 4, gap=2), strict=True):
        paint.box(place, theme.WELL)
        cell = Space(inset(place, 1, 3), gap=0)
        paint.caption(label, cell.top(15), theme.FAINT if is_spent else theme.MUTED, "centre")
        paint.text(
            "used" if is_spent else value,
            cell.rest,
            theme.FIGURE,
            theme.FAINT if is_spent else theme.TEXT,
            "centre",
            may_cut=True,
        )
    _draw_orders(gui, room, controller, tool)
    abilities = [each for each in ship.abilities if each != NO_FACTION.ability]
    if cargo := state.cargo_of(ship):
        if design and (own := design.ability):
            _draw_ability(gui, room.top(20, gap=2), own)
        heading, ready = Space(room.top(24, gap=4)), [each.id for each in cargo if "moved" not in each.deeds]
        launch = partial(controller.select, *ready)
        if tool.can_box_select:
            widgets.button(
                gui,
                heading.right(80, gap=2),
                "Launch all",
                launch,
                enabled=bool(ready),
                style=theme.SMALL_STRONG,
                tip="Or click one ship",
            )
        paint.caption(f"Aboard, {len(cargo)} of {capacity(state, ship)}", heading.rest)
        draw_ship_list(gui, room.rest, controller, cargo)
    else:
        for index, ability in enumerate(abilities):
            most = room.rest.h - _ABILITY_NAME * (len(abilities) - 1 - index)
            wanted = _ABILITY_NAME + paint.height(ability.text, room.rest.w, theme.SMALL)
            if most >= _ABILITY_NAME:
                _draw_ability(gui, room.top(min(most, wanted), gap=0), ability)


def _draw_ability(gui: Gui, rect: FRect, ability: Ability) -> None:
    """As much of its text as there is room for. Its tip has it all."""
    room = Space(rect, gap=0)
    gui.add(Control(f"ability {rect.y}", rect, tip=f"{ability.name}: {ability.text}", focusable=False))
    gui.paint.text(ability.name, room.top(_ABILITY_NAME), theme.SMALL_STRONG, theme.GOLD, may_cut=True)
    if room.rest.h >= theme.SMALL.leading:
        gui.paint.paragraph(ability.text, room.rest, theme.SMALL, theme.MUTED, may_cut=True)


def _systems_of(tool: ShipTool) -> dict[str, list[Effect]]:
    """By verb, for the orders that effects give. The first of each names the button."""
    found: dict[str, list[Effect]] = {
        "beam": [beam for _, beam in beams_of(tool.state, tool.ship)],
        "lay": [token for _, token in tokens_of(tool.state, tool.ship)],
    }
    return {verb: own for verb, own in found.items() if own}


def _draw_orders(gui: Gui, room: Space, controller: BattleController, tool: ShipTool) -> None:
    systems, offered = _systems_of(tool), tool.offered_orders()
    kinds = [kind for kind in offered if kind.verb not in systems]
    rows = [(kinds[first : first + 3], 3) for first in range(0, len(kinds), 3)]
    rows += [([kind for kind in offered if kind.verb in systems], len(systems))] * bool(systems)
    for row, width in rows:
        for kind, place in zip(row, columns(room.top(30, gap=3), width, gap=3), strict=False):
            about = ORDERS["enter"].tip if kind.verb == "attach" and tool.entries else kind.tip
            label = ""
            if own := systems.get(kind.verb):
                label, about = own[0].name, " ".join(sentences(own, "{}s"))
            order_button(gui, place, controller, tool, kind, about, label)
    room.top(0, gap=3)


def order_button(
    gui: Gui,
    place: FRect,
    controller: BattleController,
    tool: ShipTool | SquadronTool,
    kind: OrderKind,
    about: str,
    label: str = "",
) -> None:
    obstacle = tool.obstacle(kind.verb)
    widgets.button(
        gui,
        place,
        label or kind.label,
        partial(controller.choose_order, kind.verb),
        look="chosen" if kind.verb == tool.mode else "plain",
        icon=kind.icon,
        style=theme.SMALL_STRONG,
        enabled=not obstacle,
        tip=f"{obstacle}." if obstacle else f"{about} ({controller.shortcut(kind.verb)})",
    )
