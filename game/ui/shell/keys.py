"""What each key does, and rebinding."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

import pygame

from game.battle.content.orders import BUTTON_ORDERS
from game.storage.settings import Settings
from game.ui.kit.keyboard import Layout, key_name, layout

ACTIONS: dict[str, tuple[str, str]] = {
    # The name shown, and the default key on a US keyboard.
    "next_ship": ("Next ship", "n"),
    "previous_ship": ("Previous ship", "b"),
    "next_target": ("Point at the next target", "t"),
    "select_all": ("Select every ship", "l"),
    "cursor_left": ("Pointer left", "left"),
    "cursor_right": ("Pointer right", "right"),
    "cursor_up": ("Pointer up", "up"),
    "cursor_down": ("Pointer down", "down"),
    "turn_left": ("Turn the ghost left", ","),
    "turn_right": ("Turn the ghost right", "."),
    **{verb: (kind.key_label or kind.label, kind.key) for verb, kind in BUTTON_ORDERS.items()},
    "end_turn": ("Done, end turn, or skip", "e"),
    "pass": ("Pass", "y"),
    "hint": ("Ask for a hint", "i"),
    "hand_over": ("Hand the turn to the computer", "o"),
    "undo": ("Undo", "z"),
    "pan_left": ("Pan left", "a"),
    "pan_right": ("Pan right", "d"),
    "pan_up": ("Pan up", "w"),
    "pan_down": ("Pan down", "s"),
    "zoom_in": ("Zoom in", "="),
    "zoom_out": ("Zoom out", "-"),
    "fit": ("Whole table, or the fleets", "c"),
    "minimap": ("Minimap", "m"),
    "threats": ("Enemy reach", "u"),
    "tape": ("Tape measure", "q"),
    "speed": ("Animation speed", "p"),
    "recap": ("Replay the other side's play", "backspace"),
    "rules": ("Rules", "f1"),
    "referee": ("Referee mode", "f2"),
    "save": ("Save", "f5"),
    "fullscreen": ("Fullscreen", "f11"),
    "agent_lead": ("Agents: next leader", "n"),
    "agent_use": ("Agents: use what is nearest", "f"),
    "agent_sneak": ("Agents: sneak", "c"),
    "agent_lamp": ("Agents: lamp", "l"),
    "agent_search": ("Agents: search", "x"),
    "agent_sleep": ("Agents: sleep", "r"),
    "agent_powers": ("Agents: powers", "q"),
    "agent_pack": ("Agents: pack", "i"),
    "agent_journal": ("Agents: journal", "j"),
    "agent_explore": ("Agents: explore", "o"),
    "agent_map": ("Agents: map of the area", "m"),
    "agent_battle": ("Agents: look at the battle", "b"),
    "agent_board": ("Agents: evidence board", "v"),
    "agent_team": ("Agents: split or join the team", "p"),
    "agent_switch": ("Agents: next group", "k"),
    "agent_flee": ("Agents: flee", "g"),
}
_IN_BOTH_MODES = (
    "cursor_",
    "pan_",
    "zoom_",
    "next_target",
    "end_turn",
    "undo",
    "rules",
    "save",
    "fullscreen",
)
Mode = Literal["battle", "agent"]
RESERVED = ("escape", "tab", "return", "enter", "space", "page up", "page down", "left shift", "right shift")
"""These work the menus, so they cannot be given away."""
CHORDS = {"z": "undo", "s": "save", "q": "quit"}
"""With Ctrl or Cmd."""
_HARMLESS = (
    "cursor_",
    "pan_",
    "zoom_",
    "next_",
    "previous_",
    "turn_",
    "fit",
    "minimap",
    "threats",
    "recap",
    "undo",
)
"""These only look, point or take back, whatever is on screen."""
_HARMLESS_BUTTONS = ("Undo", "Next", "Zoom in", "Zoom out", "Enemy reach")
_KEYPAD = {"[+]": "zoom_in", "[-]": "zoom_out"}
"""Unless another action has been given the key."""


def modes_of(action: str) -> set[Mode]:
    """Two actions may have one key if they share no mode."""
    if action.startswith(_IN_BOTH_MODES):
        return {"battle", "agent"}
    return {"agent" if action.startswith("agent_") else "battle"}


def _wanted_keys(action: str, keyboard: Layout) -> list[str | None]:
    """The best first. A letter is found by its label, and a cluster by its place."""
    default = ACTIONS[action][1]
    by_label, by_place = keyboard.find(default), keyboard.in_place_of(default)
    is_split_pair = default in ",." and not (keyboard.find(",") and keyboard.find("."))
    if action.startswith("pan_") or is_split_pair:
        return [by_place, by_label]
    return [by_label or (keyboard.find("+") if action == "zoom_in" else None), by_place]


@lru_cache(maxsize=8)
def _bindings(chosen: tuple[tuple[str, str], ...], keyboard: Layout) -> Mapping[str, str]:
    """The player's own keys are given out first, then W A S D. Whatever lost its key gets another."""
    wanted = {
        action: _wanted_keys(action, keyboard)
        for action in sorted(ACTIONS, key=lambda action: not action.startswith("pan_"))
    }
    spare = [name for name in keyboard.names.values() if not name.isdecimal()]
    offers = [
        *((action, keyboard.find(name)) for action, name in chosen if action in ACTIONS),
        *((action, names[rank]) for rank in (0, 1) for action, names in wanted.items()),
        *((action, name) for action in wanted for name in spare),
    ]
    bound: dict[str, str] = {}
    for action, name in offers:
        if name and action not in bound and not _holders(bound, action, name):
            bound[action] = name
    return {action: bound.get(action, "") for action in ACTIONS}


def _holders(bound: Mapping[str, str], action: str, key: str) -> list[str]:
    return [other for other, name in bound.items() if name == key and modes_of(other) & modes_of(action)]


def bindings(settings: Settings) -> Mapping[str, str]:
    """The name of each action's key, on the layout in use."""
    return _bindings(tuple(settings.keys.items()), layout())


def action_for(settings: Settings, event: pygame.Event, mode: Mode = "battle") -> str | None:
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or not (name := key_name(event)):
        return None
    return next(
        (action for action, key in bindings(settings).items() if key == name and mode in modes_of(action)),
        _KEYPAD.get(name),
    )


def is_harmless(settings: Settings, press: pygame.Event, button: str | None, mode: Mode) -> bool:
    """`button` is the one under the mouse."""
    if press.type == pygame.KEYDOWN:
        return (action_for(settings, press, mode) or "").startswith(_HARMLESS)
    return button in _HARMLESS_BUTTONS


def shortcut(settings: Settings, action: str) -> str:
    """As the player's keyboard labels it."""
    return layout().label(bindings(settings)[action])


def rebound(settings: Settings, action: str, key: str) -> Mapping[str, str]:
    """An action that had the key takes the old one, so that none is left without."""
    current = bindings(settings)
    trade = {key: current[action], current[action]: key}
    holders = _holders(current, action, key)
    modes = modes_of(action).union(*map(modes_of, holders))
    swapped = {
        other: trade.get(bound, bound) if modes_of(other) & modes else bound
        for other, bound in current.items()
    }
    moved = {other: bound for other, bound in (swapped | {action: key}).items() if bound != current[other]}
    defaults = bindings(Settings())
    # A key chosen on another layout stays, even if it is the default on this one.
    return {
        other: bound
        for other, bound in (settings.keys | moved).items()
        if other not in moved or bound != defaults[other]
    }
