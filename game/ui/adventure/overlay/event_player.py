"""The adventure as the screen shows it, which trails the real one while events play."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import assert_never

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
from game.ui.shell.event_player import EventPlayer, Timing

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


class AdventureEventPlayer(EventPlayer[AdventureState, AdventureEvent]):
    def __init__(self, adventure_game: AdventureGame, play: Callable[[str], object]) -> None:
        super().__init__(lambda: AdventureState(adventure_game.briefing), apply)
        self._adventure_game, self._play = adventure_game, play
        self.reset()

    def reset(self) -> None:
        """Jump to the end of the game's log, as after a load or an undo."""
        self._start_again()
        self.lines: deque[Line] = deque(maxlen=_LINES_KEPT)
        self.passage: list[Line] = []
        """The lines since the last command, and in a scene, what it told before."""
        self.roll: Line | None = None
        self.roll_age = 0.0
        self.flashes: list[Flash] = []
        self.darkness = 0.0
        self._spots: dict[str, Point] = {}
        self._paths: dict[str, deque[Point]] = {}
        self._scene_told: tuple[str, list[Line]] = ("", [])
        for step in self._adventure_game.log.steps:
            self.show(step)
            self.skip()

    @property
    def is_behind(self) -> bool:
        """Dice and wounds are applied as they appear, so the time to read them counts too."""
        return not self.is_resting

    @property
    def is_moving(self) -> bool:
        return self.is_behind or bool(self._paths or self.flashes or self.roll) or self.darkness > 0

    def spot(self, who: str) -> Point:
        return self._spots.get(who) or self.state.tile(who)

    def show(self, events: Iterable[AdventureEvent]) -> None:
        told = [line for line in self.passage if line.voice in ("story", "whisper")]
        if self.state.scene and self.state.scene.scene != self._scene_told[0]:
            self._scene_told = self.state.scene.scene, told
        self.passage = []
        super().show(events)

    def scene_so_far(self) -> list[Line]:
        """A scene that stays open keeps its opening words above what has happened since."""
        scene, (key, told) = self.state.scene, self._scene_told
        is_retold = bool(told) and told[-1] in self.passage
        return [*told, *self.passage] if scene and scene.scene == key and not is_retold else self.passage

    def _stop_animations(self) -> None:
        self.roll, self.flashes = None, []
        self._spots.clear()
        self._paths.clear()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._glide(seconds)
        self.darkness = max(0, self.darkness - seconds / _FADE_SECONDS)
        self.roll_age += seconds
        if self.roll_age > ROLL_SECONDS + _HURT_SECONDS:
            self.roll = None
        for flash in self.flashes:
            flash.age += seconds
        self.flashes = [flash for flash in self.flashes if flash.age < FLASH_SECONDS]

    def _write_in_log(self, event: AdventureEvent) -> None:
        if not (line := line_of(self.state, event)):
            return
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

    def _finish(self, event: AdventureEvent) -> None:
        if not self._is_a_gap_between_scenes(event):
            super()._finish(event)

    def _animate(self, event: AdventureEvent) -> Timing:  # noqa: C901
        match event.event:
            case "moved":
                return Timing(after=self._move(event))
            case "health" | "sanity":
                return Timing(after=self._flash(event))
            case "opposed":
                self.flashes.append(Flash(event.defender.who, "", theme.FIRE, event.attacker.who))
                return self._show_roll(event)
            case "check":
                if not event.unnoticed:
                    self._play("failure" if event.result == "failure" else "success")
                    return self._show_roll(event)
            case "place":
                self.darkness, self.flashes = 1, []
                self._spots.clear()
                self._paths.clear()
            case "sound":
                self._play(event.sound)
            case "told":
                if event.voice == "whisper":
                    self._play("whisper")
            case "clue":
                self._play("page")
            case "lost":
                self._play("death")
            # These have no motion or sound.
            case "began" | "joined" | "leader" | "thing" | "pile" | "creature" | "seen" | "time" | "ended":
                pass
            case "mood" | "stance" | "pack" | "body" | "status" | "projection" | "variable" | "mark":
                pass
            case "scene" | "queued" | "fight" | "threats" | "glimpsed" | "dice" | "power" | "scar" | "split":
                pass
            case _:
                assert_never(event)
        return Timing()

    def _show_roll(self, event: facts.Checked | facts.Opposed) -> Timing:
        self.roll, self.roll_age = line_of(self.state, event), 0
        return Timing(after=ROLL_SECONDS)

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
