"""Playing events out in time. It keeps its own state, which lags behind the game's."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.adventure.game import AdventureGame
from game.adventure.model import events as facts
from game.adventure.model.apply import apply
from game.adventure.model.events import AdventureEvent
from game.adventure.model.state import AdventureState
from game.core.plane import Point
from game.ui.adventure import palette
from game.ui.adventure.overlay.phrases import signed
from game.ui.adventure.overlay.transcript import Line, line_of, summed
from game.ui.kit import theme

STEP_SECONDS = 0.12
ROLL_SECONDS = 1.1
FLASH_SECONDS = 1.3
_HURT_SECONDS = 0.35
_FADE_SECONDS = 0.6
_LINES_KEPT = 300


@dataclass
class Flash:
    """A number that rises from someone, or with `source`, a blow on its way to them."""

    who: str
    text: str
    colour: theme.Rgb
    source: str | None = None
    age: float = 0


class AdventureEventPlayer:
    def __init__(self, adventure_game: AdventureGame, play: Callable[[str], object]) -> None:
        self._adventure_game, self._play = adventure_game, play
        self.version = 0
        self.reset()

    def reset(self) -> None:
        self.state = AdventureState(self._adventure_game.briefing)
        self.lines: deque[Line] = deque(maxlen=_LINES_KEPT)
        self.passage: list[Line] = []
        """The lines since the last command, and in a scene, what it told before."""
        self.roll: Line | None = None
        self.roll_age = 0.0
        self.flashes: list[Flash] = []
        self.darkness = 0.0
        self._spots: dict[str, Point] = {}
        self._paths: dict[str, deque[Point]] = {}
        self._queue: deque[AdventureEvent] = deque()
        self._pause = 0.0
        self._scene_told: tuple[str, list[Line]] = ("", [])
        for step in self._adventure_game.log.steps:
            self.show(step)
            self.skip()

    @property
    def is_behind(self) -> bool:
        return bool(self._queue) or self._pause > 0

    @property
    def is_moving(self) -> bool:
        return self.is_behind or bool(self._paths or self.flashes or self.roll) or self.darkness > 0

    def spot(self, who: str) -> Point:
        return self._spots.get(who) or self.state.tile(who)

    def show(self, step: Iterable[AdventureEvent]) -> None:
        told = [line for line in self.passage if line.voice in ("story", "whisper")]
        if self.state.scene and self.state.scene.scene != self._scene_told[0]:
            self._scene_told = self.state.scene.scene, told
        self.passage = []
        self._queue.extend(step)

    def scene_so_far(self) -> list[Line]:
        """A scene that stays open keeps its opening words above what has happened since."""
        scene, (key, told) = self.state.scene, self._scene_told
        is_retold = bool(told) and told[-1] in self.passage
        return [*told, *self.passage] if scene and scene.scene == key and not is_retold else self.passage

    def skip(self) -> None:
        while self._queue:
            self._take(self._queue.popleft())
        self._pause, self.roll, self.flashes = 0, None, []
        self._spots.clear()
        self._paths.clear()

    def update(self, seconds: float) -> None:
        self._pause = max(-seconds, self._pause - seconds)
        while self._queue and self._pause <= 0:
            event = self._queue.popleft()
            self._pause = self._perform(event)
            line = self._take(event)
            if line and line.dice:
                self.roll, self.roll_age, self._pause = line, 0, ROLL_SECONDS
        self._glide(seconds)
        self.darkness = max(0, self.darkness - seconds / _FADE_SECONDS)
        self.roll_age += seconds
        if self.roll_age > ROLL_SECONDS + _HURT_SECONDS:
            self.roll = None
        for flash in self.flashes:
            flash.age += seconds
        self.flashes = [flash for flash in self.flashes if flash.age < FLASH_SECONDS]

    def _write(self, line: Line) -> None:
        earlier = next((each for each in self.passage if line.tally and each.tally == line.tally), None)
        if earlier and earlier.tally and line.tally:
            line = summed(line, earlier.tally, line.tally)
            self.passage.remove(earlier)
            self.lines = deque((each for each in self.lines if each is not earlier), _LINES_KEPT)
        self.lines.append(line)
        self.passage.append(line)

    def _is_a_gap_between_scenes(self, event: AdventureEvent) -> bool:
        """To show it would take the panel away for as long as the dice roll."""
        return (
            isinstance(event, facts.SceneChanged)
            and event.scene is None
            and any(isinstance(later, facts.SceneChanged) for later in self._queue)
        )

    def _take(self, event: AdventureEvent) -> Line | None:
        if self._is_a_gap_between_scenes(event):
            return None
        if line := line_of(self.state, event):
            self._write(line)
        apply(self.state, event)
        self.version += 1
        return line

    def _perform(self, event: AdventureEvent) -> float:
        """Starts an event's sound and motion, and returns how long to dwell on it."""
        match event:
            case facts.Moved():
                return self._move(event)
            case facts.HealthChanged() | facts.SanityChanged():
                return self._flash(event)
            case facts.Opposed():
                self.flashes.append(Flash(event.defender.who, "", theme.FIRE, event.attacker.who))
            case facts.PlaceEntered():
                self.darkness, self.flashes = 1, []
                self._spots.clear()
                self._paths.clear()
            case facts.Sounded():
                self._play(event.sound)
            case facts.Checked() if not event.unnoticed:
                self._play("failure" if event.result == "failure" else "success")
            case facts.Told(voice="whisper"):
                self._play("whisper")
            case facts.ClueFound():
                self._play("page")
            case facts.AgentLost():
                self._play("death")
        return 0

    def _move(self, event: facts.Moved) -> float:
        state = self.state
        if event.to == state.tile(event.id) or self.darkness == 1:
            return 0
        self._spots.setdefault(event.id, state.tile(event.id))
        self._paths.setdefault(event.id, deque()).extend((*event.via, event.to))
        if event.id == state.leader and not state.stance.sneaking:
            self._play("step")
        return STEP_SECONDS * (1 + len(event.via)) if state.fight and event.id in state.fight.order else 0

    def _flash(self, event: facts.HealthChanged | facts.SanityChanged) -> float:
        is_health = isinstance(event, facts.HealthChanged)
        colour = theme.GOOD if event.change > 0 else palette.HEALTH if is_health else palette.SANITY
        self.flashes.append(Flash(event.id, signed(event.change), colour))
        if event.change < 0:
            self._play("hurt" if is_health else "dread")
        # A week's thirst would otherwise take minutes to watch.
        return _HURT_SECONDS / len(self.flashes) ** 2

    def _glide(self, seconds: float) -> None:
        for who, path in list(self._paths.items()):
            (x, y), left = self._spots[who], seconds / STEP_SECONDS
            while path and left > 0:
                gap = max(abs(path[0][0] - x), abs(path[0][1] - y))
                share = 1 if gap > 3 else min(1, left / gap) if gap else 1
                x, y, left = x + (path[0][0] - x) * share, y + (path[0][1] - y) * share, left - gap * share
                if math.isclose(share, 1):
                    path.popleft()
            self._spots[who] = x, y
            if not path:
                del self._paths[who], self._spots[who]
