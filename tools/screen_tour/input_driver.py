"""Acting as a player would: everything goes through pygame's event queue."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from game.core.plane import Point
from game.ui.adventure.overlay.ending import EndingScreen
from game.ui.adventure.overlay.screen import AdventureScreen
from game.ui.battle.screen import BattleScreen
from game.ui.kit.gui import Control
from game.ui.kit.keyboard import layout
from game.ui.shell.app import Connection
from game.ui.shell.main_loop import MainLoop
from game.ui.shell.press_guard import DOUBLE_PRESS_SECONDS

_FRAME = 1 / 30
_MOST_FRAMES = 3000
_USUAL: dict[int, dict[str, object]] = {
    pygame.KEYDOWN: {"mod": 0, "scancode": 0, "unicode": ""},
    pygame.KEYUP: {"mod": 0, "scancode": 0, "unicode": ""},
    pygame.MOUSEBUTTONDOWN: {"clicks": 1},
}


class InputDriver:
    def __init__(self, app: MainLoop) -> None:
        self.app = app
        self.others: list[Connection] = []
        """Those at the other end of a LAN game."""
        self._gap: float | None = None

    def close(self) -> None:
        self.app.close()
        for other in self.others:
            other.close()

    @property
    def battle(self) -> BattleScreen:
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, BattleScreen))

    @property
    def adventure(self) -> AdventureScreen:
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, AdventureScreen))

    @contextmanager
    def hurrying(self, gap: float) -> Iterator[None]:
        """Each press comes this many seconds after the last, whatever the screen shows by then."""
        self._gap = gap
        try:
            yield
        finally:
            self._gap = None

    def _pause(self) -> None:
        """An unhurried player takes in the screen first. Animations stand still meanwhile."""
        self.app.refresh()
        if self._gap is None:
            self.app.presses.guard.pass_time(DOUBLE_PRESS_SECONDS)
        else:
            self.wait(self._gap)

    def post(self, kind: int, **details: object) -> None:
        if kind in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._pause()
        pygame.event.post(pygame.Event(kind, {**_USUAL.get(kind, {}), **details}))
        self.app.advance(0)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME)):
            self.app.advance(_FRAME)

    def wait_until(self, is_done: Callable[[], object]) -> None:
        for _ in range(_MOST_FRAMES):
            if is_done():
                return
            self.app.advance(_FRAME)
        raise TimeoutError("what was waited for never happened")

    def settle(self) -> None:
        def is_still() -> bool:
            scene = self.app.scene
            # A failing mind never holds still, and a picture drifts for long.
            return not (
                scene.is_busy if isinstance(scene, AdventureScreen | EndingScreen) else scene.is_moving
            )

        self.wait_until(is_still)

    def look(self) -> pygame.Surface:
        """The window, once all its art is made."""
        self.app.draw()
        while self.app.sprite_cache.is_behind:
            self.app.draw()
        return self.app.window.get_surface()

    def control(self, key: str) -> Control:
        self.app.draw()
        controls = {control.key: control for control in self.app.scene.gui.controls}
        if key not in controls:
            raise LookupError(f"no control `{key}` among {', '.join(controls)}")
        return controls[key]

    def move(self, pixel: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))

    def drag(self, start: Point, end: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.move(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.move(end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def click(self, pixel: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.drag(pixel, pixel, button)

    def wheel(self, notches: int) -> None:
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches))

    def press(self, *keys: str) -> None:
        """Clicks controls, by name."""
        for key in keys:
            control = self.control(key)
            while control.scroll and not control.is_under(control.rect.center):
                self.move(
                    (
                        control.scroll.rect.centerx * self.app.scale,
                        control.scroll.rect.centery * self.app.scale,
                    )
                )
                self.wheel(1 if control.rect.y < control.scroll.rect.y else -1)
                control = self.control(key)
            x, y = control.rect.center
            self.click((round(x * self.app.scale), round(y * self.app.scale)))

    def key(self, *names: str, shift: bool = False, mod: int = 0) -> None:
        """By name, or by what the key types on the layout in use."""
        for name in names:
            place = layout().places.get(name, 0)
            key = ord(layout().typed[place]) if place else pygame.key.key_code(name)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=key, scancode=place, mod=mod | pygame.KMOD_LSHIFT * shift)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.key("return")

    def pixel_of(self, at: Point | str) -> Point:
        """Of a place on the table, or of a ship by its id."""
        self.app.draw()
        screen = self.battle
        x, y = screen.view.camera.to_screen(
            screen.controller.state.ship(at).at if isinstance(at, str) else at
        )
        return round(x), round(y)

    def hover(self, at: Point | str) -> None:
        self.move(self.pixel_of(at))

    def tap(self, *places: Point | str) -> None:
        for place in places:
            self.click(self.pixel_of(place))

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
