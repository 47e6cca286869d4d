"""What each key does, and rebinding."""

from collections.abc import Mapping
from typing import Literal

import pygame

from game.storage.settings import Settings

ACTIONS: dict[str, tuple[str, str]] = {
    # The name shown, and the default key.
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
    "turn": ("Turn on the spot", "v"),
    "fire": ("Fire, or fire at will", "f"),
    "ram": ("Ram", "r"),
    "board": ("Board", "g"),
    "attach": ("Attach", "h"),
    "detach": ("Detach", "x"),
    "dock": ("Dock", "k"),
    "leave": ("Leave the table", "j"),
    "end_turn": ("End turn, or skip a prompt", "e"),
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
    "tape": ("Tape measure", "q"),
    "speed": ("Animation speed", "p"),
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


def key_name(event: pygame.Event) -> str:
    return pygame.key.name(event.key).lower() or pygame.key.name(event.key, use_compat=False).lower()


def modes_of(action: str) -> set[Mode]:
    """Two actions may have one key if they share no mode."""
    if action.startswith(_IN_BOTH_MODES):
        return {"battle", "agent"}
    return {"agent" if action.startswith("agent_") else "battle"}


def bindings(settings: Settings) -> dict[str, str]:
    return {action: settings.keys.get(action, default) for action, (_, default) in ACTIONS.items()}


def action_for(settings: Settings, event: pygame.Event, mode: Mode = "battle") -> str | None:
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
        return None
    name = key_name(event)
    return next(
        (action for action, key in bindings(settings).items() if key == name and mode in modes_of(action)),
        None,
    )


def shortcut(settings: Settings, action: str) -> str:
    return settings.keys.get(action, ACTIONS[action][1]).title()


def rebound(settings: Settings, action: str, key: str) -> Mapping[str, str]:
    """An action that had the key takes the old one, so that none is left without."""
    current = bindings(settings)
    trade = {key: current[action], current[action]: key}
    holders = [
        other for other, bound in current.items() if bound == key and modes_of(other) & modes_of(action)
    ]
    modes = modes_of(action).union(*map(modes_of, holders))
    swapped = {
        other: trade.get(bound, bound) if modes_of(other) & modes else bound
        for other, bound in current.items()
    }
    return {other: bound for other, bound in (swapped | {action: key}).items() if bound != ACTIONS[other][1]}
