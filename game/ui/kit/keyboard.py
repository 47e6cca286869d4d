"""The player's keyboard: what its keys are called and labelled, and what modifiers make of them."""

from collections.abc import Mapping
from functools import cache
from string import ascii_lowercase

import pygame

from game.ui.kit import theme
from game.ui.kit.lettering import font

_NUMBER_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
US_PLACES = {
    **dict(enumerate(ascii_lowercase, pygame.KSCAN_A)),
    **_NUMBER_ROW,
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
"""A place is SDL's scancode, which is the same on every layout."""
_TYPING_PLACES = {*US_PLACES, pygame.KSCAN_NONUSBACKSLASH, pygame.KSCAN_INTERNATIONAL1}
_PLACE_COUNT = 512
_ALPHABETS_END = 0x2100
_IN_NO_FONT = "\ufdd0"
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
MODIFIER_KEYS = {
    pygame.K_LSHIFT: pygame.KMOD_LSHIFT,
    pygame.K_RSHIFT: pygame.KMOD_RSHIFT,
    pygame.K_LCTRL: pygame.KMOD_LCTRL,
    pygame.K_RCTRL: pygame.KMOD_RCTRL,
    pygame.K_LALT: pygame.KMOD_LALT,
    pygame.K_RALT: pygame.KMOD_RALT,
    pygame.K_LGUI: pygame.KMOD_LGUI,
    pygame.K_RGUI: pygame.KMOD_RGUI,
    pygame.K_MODE: pygame.KMOD_MODE,
}


class Layout:
    """A key is named for what it types. In another alphabet than Latin, it has the US name of its place."""

    def __init__(self, typed: Mapping[int, str]) -> None:
        self.typed = typed
        is_latin = sum(letter in ascii_lowercase for letter in typed.values()) > len(ascii_lowercase) / 2
        self.names = {**typed, **_NUMBER_ROW} if is_latin else US_PLACES
        self.places = {
            name: place
            for names in (typed, self.names)
            for place, name in names.items()
            if place in self.names
        }

    def find(self, name: str) -> str | None:
        """This layout's name for a key, if it has the key."""
        if len(name) != 1:
            return name or None
        return self.names[self.places[name]] if name in self.places else None

    def in_place_of(self, us_name: str) -> str | None:
        return next((self.names.get(place) for place, name in US_PLACES.items() if name == us_name), None)

    def label(self, name: str) -> str:
        if len(name) != 1:
            return f"Keypad {name[1:-1]}" if name.startswith("[") else name.title()
        letter = name if name.isdecimal() else self.typed.get(self.places.get(name, 0), name)
        face = font(theme.BODY, 1)
        if face.metrics(letter) == face.metrics(_IN_NO_FONT):
            letter = name  # such keyboards carry the Latin letters too
        if letter == "i" and "ı" in self.places:
            return "İ"
        return letter.upper() if len(letter.upper()) == 1 else letter


def read_keymap() -> dict[int, str]:
    """What each key types. Indexing a ScancodeWrapper is pygame's only way to SDL_GetScancodeFromKey."""
    place_of = pygame.key.ScancodeWrapper(range(_PLACE_COUNT))  # type: ignore[arg-type]
    typed = {int(place_of[code]): chr(code) for code in range(ord("!"), _ALPHABETS_END)}
    return {place: letter for place, letter in typed.items() if place in _TYPING_PLACES}


@cache
def layout() -> Layout:
    """Cleared whenever the system's layout changes."""
    return Layout(read_keymap())


def key_name(event: pygame.Event) -> str:
    """Empty for a dead key that the system does not name."""
    return (
        layout().names.get(event.scancode)
        or pygame.key.name(event.key).lower()
        or pygame.key.name(event.key, use_compat=False).lower()
    )


def digit(event: pygame.Event) -> int | None:
    """From the number row, with Shift or without, or from the keypad."""
    name = key_name(event).strip("[]")
    return int(name) if name.isascii() and name.isdecimal() else None


def is_modified(event: pygame.Event) -> bool:
    """Shift and the locks do not count, and nor does a modifier on its own."""
    return bool(event.mod & (COMMAND | _ALT) & ~MODIFIER_KEYS.get(event.key, 0))


def chord(event: pygame.Event) -> str | None:
    """The key pressed with Ctrl or Cmd alone. Ctrl with Alt is AltGr, which types."""
    is_chord = event.type == pygame.KEYDOWN and event.mod & COMMAND
    return key_name(event) if is_chord and not event.mod & (_ALT | pygame.KMOD_SHIFT) else None
