"""A party in several groups: who is where, the menu that parts and joins them, and a window on each."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.components import Group
from game.adventure.model.grid import grid_of
from game.adventure.model.state import AdventureState
from game.adventure.rules import groups
from game.adventure.rules.conditions import holds
from game.adventure.rules.legality import refusal
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.menus import Menu, numbered
from game.ui.adventure.overlay.options import Option
from game.ui.adventure.overlay.phrases import short_names
from game.ui.adventure.overlay.surroundings import glow, layer_look
from game.ui.adventure.pictures import Pictures, figure_of
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

_WINDOW, _CAPTION, _TILE = (170, 126), 36, 22


def in_order(state: AdventureState) -> list[Group]:
    """The acting group among the others, in an order that a switch does not change."""
    acting = Group(place=state.place_id, agents=tuple(state.party), split=state.split)
    return sorted(
        (group for group in (acting, *state.groups) if group.agents),
        key=lambda group: min(map(state.everyone.index, members(group))),
    )


def members(group: Group) -> tuple[str, ...]:
    """With those who wait by the bodies, or by the drone's pilot."""
    return tuple(dict.fromkeys((*group.agents, *(group.split.waiting if group.split else ()))))


def has_teams(state: AdventureState) -> bool:
    return bool(state.groups) or (state.script.parting is not None and len(state.party) > 1)


def next_switch(state: AdventureState) -> orders.Switch | None:
    order = in_order(state)
    here = next((index for index, group in enumerate(order) if group not in state.groups), 0)
    switches = [orders.Switch(agent=group.agents[0]) for group in (*order[here + 1 :], *order[:here])]
    return min(switches, key=lambda switch: refusal(state, switch) is not None, default=None)


def team_menu(controller: AdventureController) -> Menu:
    state = controller.state

    def option(label: str, command: Command, *hints: str) -> Option:
        press, reason = partial(controller.order, command), refusal(state, command) or ""
        return Option(label, hints=list(hints), press=press, reason=reason)

    def parting(label: str, staying: list[str]) -> Option:
        gear = (state.adventure.gear[item.gear] for key in staying for item in state.inventory(key).items)
        kept = ", ".join(each.name for each in gear if each.story)
        return option(label, orders.Part(agents=tuple(staying)), *[f"Stays too: {kept}"] * bool(kept))

    options = [
        option(
            f"Play as {short_names(state, group.agents)}",
            orders.Switch(agent=group.agents[0]),
            state.script.places[group.place].name,
        )
        for group in in_order(state)
        if group in state.groups
    ]
    if state.groups:
        near = [key for group in groups.within_call(state) for key in group.agents]
        options.append(option(f"Join {short_names(state, near) or 'up'}", orders.Join()))
    may_part = state.script.parting is not None and holds(state, state.script.parting)
    if may_part and len(state.party) > 1:
        options += [parting(f"{short_names(state, [key])} waits here", [key]) for key in state.party]
        if len(state.party) > 2:
            options.append(parting(f"{short_names(state, [state.leader])} goes on alone", state.party[1:]))
    text = "Those who wait lie low, on the same clock." if may_part else "Nobody can be left here."
    return Menu("The team", text, numbered(options))


def _draw_view(paint: Painter, rect: FRect, state: AdventureState, group: Group, pictures: Pictures) -> None:
    ground, size, area = state.tile_map(group.place), paint.length(_TILE), paint.pixels(rect)
    (x, y), surface = state.tile(group.agents[0]), paint.surface
    layer = layer_look(state, state.script.places[group.place])
    tint = theme.rgb(layer.colours[1]) if layer else palette.BLACK

    def square(tile: tuple[int, int]) -> pygame.Rect:
        middle = area.centerx + (tile[0] - x) * size, area.centery + (tile[1] - y) * size
        return pygame.Rect(0, 0, size, size).move_to(center=middle)

    grid, cells, known = grid_of(ground), pictures.cells(ground, size), state.remembered[group.place]
    with paint.clipped(rect):
        paint.fill(rect, theme.mix(tint, palette.BLACK, 0.5))
        surface.fblits((cells(tile), square(tile)) for tile in grid.tiles(grid.disc((x, y), 5) & known))
        surface.fill((190, 170, 250) if layer else (175, 175, 190), area, pygame.BLEND_RGB_MULT)
        light = glow(size * 3, (80, 90, 140) if layer else (70, 58, 38))
        surface.blit(light, light.get_rect(center=area.center), special_flags=pygame.BLEND_RGB_ADD)
        for key in reversed(group.agents):
            figure = figure_of(state, key, round(size * 1.3), state.position(key).facing)
            surface.blit(figure, figure.get_rect(center=square(state.tile(key)).center))


def draw_windows(
    gui: Gui,
    within: FRect,
    state: AdventureState,
    pictures: Pictures,
    switch: Callable[[str], object],
    key: str,
) -> None:
    """On each group that is not acting. `key` passes play to the next."""
    paint, others = gui.paint, [group for group in in_order(state) if group in state.groups]
    for index, group in enumerate(others):
        frame = FRect((0, 0), _WINDOW).move_to(topright=within.topright)
        frame.move_ip(-(index % 2) * (frame.w + 10), index // 2 * (frame.h + 10))
        names, agent = short_names(state, group.agents), group.agents[0]
        tip = refusal(state, orders.Switch(agent=agent)) or f"Play as {names} ({key})"
        hovered = gui.add(Control(f"group {agent}", frame, partial(switch, agent), tip=tip))
        colour, room = palette.SANITY if group.split else palette.SPEECH, Space(frame, gap=0)
        paint.fill(frame, palette.SHEET)
        caption = Space(inset(room.bottom(_CAPTION), 7, 2), gap=0)
        _draw_view(paint, room.rest, state, group, pictures)
        look.capitals(paint, names, caption.top(15), colour)
        if group.split:
            paint.icon("spiral", caption.left(12, gap=4).center, colour, 12)
        place = state.script.places[group.place].name
        paint.text(place, caption.rest, theme.SMALL, palette.MUTED, may_cut=True)
        edge = theme.WHITE if hovered else theme.mix(colour, palette.BLACK, 0.5)
        paint.box(frame, None, edge, radius=1)
