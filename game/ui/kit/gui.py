"""Where the controls are, and which one an event is for.

Screens draw their controls afresh every frame, straight from their state, and each control leaves a record
here. So nothing on screen can go stale, and resizing needs no code.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.core.plane import Point
from game.ui.kit import theme
from game.ui.kit.editor import ENTER_KEYS, Editor
from game.ui.kit.layout import inset
from game.ui.kit.painter import Painter

Action = Callable[[], object]
PRESS_KEYS = (*ENTER_KEYS, pygame.K_SPACE)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
MOVING_KEYS = (pygame.K_TAB, *_ARROWS, *_PAGES)
_TIP_WIDTH = 280


@dataclass
class Scroll:
    rect: FRect
    content: float = 0
    offset: float = 0

    def shift(self, points: float) -> None:
        self.offset = max(0.0, min(self.offset + points, self.content - self.rect.h))

    def reveal(self, rect: FRect) -> None:
        self.shift(min(0, rect.top - self.rect.top) + max(0, rect.bottom - self.rect.bottom))


@dataclass
class Control:
    key: str
    rect: FRect
    press: Action | None = None
    step: Callable[[int], object] | None = None
    """For the left and right arrow keys."""
    drag: Callable[[Point], object] | None = None
    tip: str = ""
    enabled: bool = True
    focusable: bool = True
    scroll: Scroll | None = None

    def is_under(self, point: Point) -> bool:
        return self.rect.collidepoint(point) and (self.scroll is None or self.scroll.rect.collidepoint(point))


@dataclass(frozen=True)
class _Kept:
    version: object
    pictures: list[tuple[pygame.Surface, pygame.Rect]]
    controls: list[Control]
    scrolls: list[Scroll]


class Gui:
    """One screen's controls, with its keyboard focus and scroll positions."""

    def __init__(self, on_press: Action) -> None:
        self.paint = Painter(pygame.Surface((1, 1)), 1)
        self.controls: list[Control] = []
        self.focus: str | None = None
        self.mouse: Point = (-1, -1)
        self.arrows_move_focus = True
        self.trim = theme.Trim()
        self.editor: Editor | None = None
        self.scrolls: dict[str, Scroll] = {}
        self._on_press = on_press
        self._panels: list[FRect] = []
        self._shown_scrolls: list[Scroll] = []
        self._scroll: Scroll | None = None
        self._held: Control | None = None
        self._kept: dict[str, _Kept] = {}
        self._has_pointed = False
        self._used_tip = ""

    def begin(self, paint: Painter) -> None:
        self.paint = paint
        self.controls, self._panels, self._shown_scrolls = [], [], []

    def finish(self, seconds: float) -> None:
        if focused := self.focused:
            self.paint.box(inset(focused.rect, -3), None, theme.WHITE, radius=8, weight=2)
        if self.editor:
            self.editor.idle_seconds += seconds
        elif about := self.explained:
            self._draw_tip(about)

    @property
    def explained(self) -> Control | None:
        """Whose tip shows. Not one just clicked, nor one that opened under a resting pointer."""
        about = self.focused or (self._under(self.mouse) if self._has_pointed else None)
        return about if about and about.tip not in ("", self._used_tip) else None

    def add(self, control: Control) -> bool:
        """Returns whether the pointer is on it."""
        control.scroll = self._scroll
        self.controls.append(control)
        return control.enabled and control.is_under(self.mouse)

    def panel(self, rect: FRect, fill: theme.Ink = theme.PANEL, border: theme.Rgb = theme.BORDER) -> None:
        """A backing that keeps clicks from whatever lies beneath."""
        self.paint.box(rect, fill, border, radius=10)
        self.block(rect)

    def block(self, rect: FRect) -> None:
        self._panels.append(rect)

    def unchanged(self, key: str, version: object, areas: Sequence[FRect], draw: Action) -> None:
        """Draws opaque panels, or copies them from the last frame if nothing that they show has changed."""
        pointer = self.mouse if any(area.collidepoint(self.mouse) for area in areas) else None
        offsets = [scroll.offset for scroll in self.scrolls.values()]
        version = (version, pointer, offsets, self.focus, self.paint.bounds, self.paint.scale)
        kept = self._kept.get(key)
        if kept and kept.version == version:
            self.paint.surface.blits(kept.pictures, doreturn=False)
            self.controls += kept.controls
            self._shown_scrolls += kept.scrolls
        else:
            controls, scrolls = len(self.controls), len(self._shown_scrolls)
            draw()
            surface = self.paint.surface
            places = [self.paint.pixels(area).clip(surface.get_rect()) for area in areas]
            pictures = [(surface.subsurface(place).copy(), place) for place in places]
            self._kept[key] = _Kept(
                version, pictures, self.controls[controls:], self._shown_scrolls[scrolls:]
            )
        self._panels += areas

    def offered_at(self, point: Point) -> str | None:
        """The key of the control that a click there would press."""
        control = self._under(point)
        return control.key if control and control.enabled else None

    def let_go(self) -> None:
        self._held = None

    def covers(self, point: Point) -> bool:
        return self._under(point) is not None or any(panel.collidepoint(point) for panel in self._panels)

    @contextmanager
    def scrolling(self, key: str, rect: FRect, content: float) -> Iterator[Scroll]:
        scroll = self._scroll = self.scrolls.setdefault(key, Scroll(rect))
        scroll.rect, scroll.content = rect, content
        scroll.shift(0)
        self._shown_scrolls.append(scroll)
        try:
            with self.paint.clipped(rect):
                yield scroll
        finally:
            self._scroll = None

    @property
    def focused(self) -> Control | None:
        return next((control for control in self.controls if control.key == self.focus), None)

    def edit(self, key: str, text: str, commit: Callable[[str], object]) -> None:
        """Starts typing in the text field with this key."""
        self.editor = Editor(key, text, commit)

    def stop_editing(self, *, keep: bool) -> None:
        editor, self.editor = self.editor, None
        if editor:
            editor.close(keep=keep)

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was used up."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse, self._has_pointed = self.paint.points(event.pos), True
        if self.editor and self._handle_editing(self.editor, event):
            return True
        if event.type in (pygame.KEYDOWN, pygame.MOUSEMOTION):
            self._used_tip = ""
        if event.type == pygame.KEYDOWN:
            return self._handle_key(event)
        if event.type == pygame.MOUSEWHEEL:
            for scroll in self._shown_scrolls:
                if scroll.rect.collidepoint(self.mouse):
                    scroll.shift(event.scroll)
            return self.covers(self.mouse)
        return self._handle_mouse(event)

    def _handle_editing(self, editor: Editor, event: pygame.Event) -> bool:
        key = event.key if editor.is_closed_by(event) else None
        if key in (*ENTER_KEYS, pygame.K_ESCAPE):
            self.stop_editing(keep=key != pygame.K_ESCAPE)
        elif key == pygame.K_TAB or (
            event.type == pygame.MOUSEBUTTONDOWN and not editor.area.collidepoint(event.pos)
        ):
            self.stop_editing(keep=True)
            return False
        else:
            editor.handle(event)
        return True

    def _handle_mouse(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.focus = None
            if event.button != pygame.BUTTON_LEFT:
                return self.covers(self.mouse)
            self._held = self._under(self.mouse)
            if self._held and self._held.drag:
                self._held.drag(self.mouse)
            return self.covers(self.mouse)
        if event.type == pygame.MOUSEMOTION and self._held and self._held.drag:
            self._held.drag(self.mouse)
            return True
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._held:
            held, self._held = self._held, None
            if (control := self._under(self.mouse)) and control.key == held.key:
                self._used_tip = control.tip if control.enabled else ""
                self._press(control)
            return True
        return False

    def _handle_key(self, event: pygame.Event) -> bool:
        focused = self.focused
        if event.key == pygame.K_TAB:
            self._cycle_focus(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in PRESS_KEYS and focused:
            self._press(focused)
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT) and focused and focused.step and focused.enabled:
            focused.step(_ARROWS[event.key][0])
        elif event.key in _ARROWS and self.arrows_move_focus:
            self._move_focus(_ARROWS[event.key])
        elif event.key in _PAGES and self._shown_scrolls:
            scroll = focused.scroll if focused and focused.scroll else self._shown_scrolls[-1]
            scroll.shift(_PAGES[event.key] * scroll.rect.h * 0.85)
        else:
            return False
        return True

    def _under(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.controls) if control.is_under(point)), None)

    def _press(self, control: Control) -> None:
        if control.enabled and control.press:
            self._on_press()
            control.press()

    def _set_focus(self, control: Control) -> None:
        self.focus = control.key
        if control.scroll:
            control.scroll.reveal(control.rect)

    def _cycle_focus(self, direction: int) -> None:
        stops = [
            each for each in self.controls if each.focusable and (each.enabled or each.key == self.focus)
        ]
        keys = [stop.key for stop in stops]
        if stops:
            here = keys.index(self.focus) if self.focus in keys else min(0, -direction)
            self._set_focus(stops[(here + direction) % len(stops)])

    def _move_focus(self, direction: tuple[int, int]) -> None:
        focused = self.focused
        if focused is None:
            self._cycle_focus(1)
            return
        ranked = []
        for control in self.controls:
            offset = pygame.Vector2(control.rect.center) - focused.rect.center
            along, aside = offset.dot(direction), abs(offset.cross(direction))
            if control.focusable and control.enabled and along > 4:
                ranked.append((control.scroll is not focused.scroll, along + 2.5 * aside, control))
        if ranked:
            self._set_focus(min(ranked, key=lambda entry: entry[:2])[2])

    def _draw_tip(self, control: Control) -> None:
        paint = self.paint
        width = min(_TIP_WIDTH, paint.width(control.tip, theme.SMALL) + 2)
        box = FRect(0, 0, width + 20, paint.height(control.tip, width, theme.SMALL) + 14)
        box.midbottom = control.rect.centerx, control.rect.top - 8
        if box.top < 4:
            box.top = control.rect.bottom + 8
        box.clamp_ip(inset(paint.bounds, 4))
        paint.box(box, self.trim.well, self.trim.faint)
        paint.paragraph(control.tip, inset(box, 10, 7), theme.SMALL, self.trim.text)
