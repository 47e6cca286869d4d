"""The adventure as the screen shows it, which trails the real one while events play."""

import math
from collections import deque
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import assert_never

from game.adventure.game import AdventureGame
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.apply import apply
from game.adventure.model.components import Pursuit
from game.adventure.model.events import AdventureEvent
from game.adventure.model.state import AdventureState
from game.adventure.rules import powers, sight
from game.core.plane import Point
from game.ui.adventure.overlay import power_effects, subjects
from game.ui.adventure.overlay.numbering import Numbering
from game.ui.adventure.overlay.page import Page
from game.ui.adventure.overlay.story_log import StoryLog
from game.ui.adventure.overlay.subjects import Subject
from game.ui.adventure.overlay.transcript import TUMBLE_SECONDS, Line, is_good_news
from game.ui.shell.event_player import EventPlayer, Timing

STEP_SECONDS = 0.12
ROLL_SECONDS = 1.1
FLASH_SECONDS = 1.3
_HURT_SECONDS = 0.35
_FADE_SECONDS = 0.6


@dataclass
class Flash:
    """A change of health or sanity, on whoever had it. With `source`, a blow on its way to them."""

    who: str
    change: int = 0
    is_health: bool = True
    source: str | None = None
    age: float = 0


@dataclass
class Casting:
    event: facts.PowerUsed
    origin: Point
    age: float = 0


def _is_a_note(step: Sequence[AdventureEvent]) -> bool:
    """Whether all that happened is that the player tied a thread, or marked a suspect."""
    notes = flag_keys.pinned("", "").rstrip(), flag_keys.thought_of("")
    return bool(step) and all(isinstance(each, facts.Marked) and each.key.startswith(notes) for each in step)


class AdventureEventPlayer(EventPlayer[AdventureState, AdventureEvent]):
    """It stops at the end of each page that must be read, so that nothing is shown before it is told."""

    def __init__(
        self,
        adventure_game: AdventureGame,
        play: Callable[[str], object],
        pictured: Container[str] = (),
        *,
        retells: bool = False,
    ) -> None:
        super().__init__(lambda: AdventureState(adventure_game.briefing), apply)
        self._adventure_game, self._play, self.pictured = adventure_game, play, pictured
        self.reset(retells=retells)

    def reset(self, *, retells: bool = False) -> None:
        """Jump to the end of the log, as after an undo. An opening is read from its start.

        So is the last command, with `retells`: a save does not know how far its pages had been read.
        """
        self._start_again()
        self.log = StoryLog()
        self.page = Page(subjects.the_map(self.state))
        self.pages_read = 0
        self.power_numbers, self.choice_numbers = Numbering(), Numbering()
        self.roll: Line | None = None
        self.roll_age = 0.0
        self.flashes: list[Flash] = []
        self.casting: Casting | None = None
        self.darkness = self.page_age = 0.0
        self.stirred: dict[str, float] = {}
        """The meters that have just moved, and how long ago."""
        self.pursuit: Pursuit | None = None
        """The latest, which is kept while its last page is read."""
        self._spots: dict[str, Point] = {}
        self._paths: dict[str, deque[Point]] = {}
        self._scene_page: Page | None = None
        self._verdict_sound = ""
        steps = self._adventure_game.log.steps
        last = max(index for index, step in enumerate(steps) if not _is_a_note(step))
        for step in steps[: last + 1]:
            self.show(step)
        super().show(event for step in steps[last + 1 :] for event in step)
        self.skip() if retells or len(steps) == 1 else self.catch_up()

    @property
    def is_held(self) -> bool:
        """Whether more is to come once this page has been read."""
        return bool(self._queue) and not self._begun and self._wait <= 0 and self._waits_for_more()

    @property
    def is_behind(self) -> bool:
        """Dice and wounds are applied as they appear, so the time to read them counts too."""
        return not (self.is_resting or self.is_held)

    @property
    def is_moving(self) -> bool:
        return self.is_behind or bool(
            self._paths or self.flashes or self.roll or self.casting or self.darkness or self.stirred
        )

    @property
    def _is_in_a_scene(self) -> bool:
        return self.state.mode == "scene"

    @property
    def is_reading(self) -> bool:
        """Whether the page asks only to be read, and offers no choice."""
        scene = self.state.scene if self._is_in_a_scene and not self._queue else None
        return self.page.is_unread and not (scene and scene.scene == self.page.subject.scene)

    @property
    def is_staged(self) -> bool:
        """Whether the page is shown, in place of the map."""
        return self.page.is_unread or self._is_in_a_scene or (self.page.follows_a_choice and self.is_behind)

    def spot(self, who: str) -> Point:
        return self._spots.get(who) or self.state.tile(who)

    def show(self, events: Iterable[AdventureEvent], about: Subject | None = None) -> None:
        events = tuple(events)
        if _is_a_note(events) and not self._queue:  # the page stays as it is
            for event in events:
                self._finish(event)
            return
        self.catch_up()
        if self.state.party and not isinstance(events and events[0], facts.Moved):
            for key, power in powers.known(self.state).items():
                if powers.is_castable(power):
                    self.power_numbers.of(key)
        self.log.begin_passage()
        if self.state.scene and self._scene_page:
            self.page = self._scene_page = self._scene_page.continued()
            self.log.forget_recent()
        else:
            self.page, self._scene_page = Page(about or subjects.the_map(self.state)), None
        super().show(events)

    def turn_page(self) -> None:
        self._mark_read()
        self.update(0)

    def _mark_read(self) -> None:
        self.page.is_read, self.pages_read = True, self.pages_read + 1
        self.log.forget_recent()
        self._return_to_the_scene()

    def skip(self) -> None:
        """To the end of the page."""
        if self._begun:
            self._finish(self._begun[0])
        while self._queue and not self._waits_for_more():
            self._finish(self._queue.popleft())
        self._begun, self._wait = None, 0.0
        self._stop_animations()

    def catch_up(self) -> None:
        """Past every page."""
        while self._queue or self.is_behind or self.is_reading:
            self.skip()
            if self.is_reading:
                self._mark_read()

    def _opened_by(self, event: AdventureEvent) -> Subject | None:
        if isinstance(event, facts.SceneChanged) and not (event.scene or self.page.lines):
            return subjects.the_map(self.state)  # the party has walked away
        return subjects.opened_by(self.state, event, self.page.subject, self.pictured)

    def _waits_for_more(self) -> bool:
        subject = self._opened_by(self._queue[0])
        return subject is not None and self.page.waits_before(subject)

    def _open_page(self, subject: Subject) -> None:
        own = f"place-{subject.place}" if subject.kind == "place" else subject.picture
        self.page_age = 0
        self.page = self.page.run_on(subject, has_picture=bool(subject.agent) or own in self.pictured)
        if subject.scene:
            before, self._scene_page = self._scene_page, self.page
            if not before or (before.subject.scene, before.subject.focus) != (subject.scene, subject.focus):
                self.choice_numbers = Numbering()
            elif before.is_read:
                self.page.earlier = before.continued().earlier

    def _return_to_the_scene(self) -> None:
        """After whatever broke in on it."""
        scene = self._scene_page
        if (
            scene
            and scene is not self.page
            and self._is_in_a_scene
            and not (self._queue or self.page.is_unread)
        ):
            self.page = self._scene_page = scene.continued()

    def _stop_animations(self) -> None:
        self.roll, self.flashes, self.casting, self._verdict_sound = None, [], None, ""
        self._spots.clear()
        self._paths.clear()
        self.stirred.clear()

    def update(self, seconds: float) -> None:
        self.page_age += seconds
        self.stirred = {
            key: age + seconds for key, age in self.stirred.items() if age + seconds < FLASH_SECONDS
        }
        self.roll_age += seconds
        if self._verdict_sound and self.roll_age >= TUMBLE_SECONDS:
            self._play(self._verdict_sound)
            self._verdict_sound = ""
        if self.roll_age > ROLL_SECONDS + _HURT_SECONDS:
            self.roll = None
        for flash in self.flashes:
            flash.age += seconds
        if self.casting:
            self.casting.age += seconds
        self.flashes = [flash for flash in self.flashes if flash.age < FLASH_SECONDS]
        if self.casting and self.casting.age >= power_effects.SECONDS:
            self.casting = None
        self.darkness = max(0, self.darkness - seconds / _FADE_SECONDS)
        super().update(seconds)
        self._glide(seconds)

    def _write_in_log(self, event: AdventureEvent) -> None:
        if subject := self._opened_by(event):
            self._open_page(subject)
        line = self.log.write(self.state, event, self.page.lines)
        if line and line.dice and isinstance(event, facts.Checked | facts.Opposed):
            self.roll, self.roll_age = line, 0

    def _finish(self, event: AdventureEvent) -> None:
        super()._finish(event)
        self.pursuit = self.state.chase or self.pursuit
        self._return_to_the_scene()

    def _animate(self, event: AdventureEvent) -> Timing:  # noqa: C901
        match event.event:
            case "moved":
                return Timing(after=self._move(event))
            case "health" | "sanity":
                return Timing(after=self._flash(event))
            case "opposed":
                self.flashes.append(Flash(event.defender.who, source=event.attacker.who))
                return Timing(after=ROLL_SECONDS)
            case "check":
                if not event.unnoticed:
                    self._verdict_sound = "success" if is_good_news(self.state, event) else "failure"
                    return Timing(after=ROLL_SECONDS * (0.6 if self.page.subject.kind == "creature" else 1))
            case "power":
                self.casting = Casting(event, self.state.tile(event.id))
                self._play(power_effects.effect_of(self.state.adventure.powers[event.power]).sound)
                return Timing(after=power_effects.SECONDS * 0.6)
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
            case "scar":
                self._play("heartbeat")
            case "cover":
                self._play("page" if event.cover else "alert")
            case "variable":
                if event.name in self.state.script.meters:
                    self.stirred[event.name] = 0
            # These have no motion or sound.
            case "began" | "joined" | "leader" | "thing" | "pile" | "creature" | "seen" | "time" | "ended":
                pass
            case "mood" | "stance" | "pack" | "body" | "status" | "projection" | "mark":
                pass
            case (
                "scene" | "queued" | "fight" | "threats" | "glimpsed" | "dice" | "split" | "groups" | "chase"
            ):
                pass
            case _:
                assert_never(event)
        return Timing()

    def _move(self, event: facts.Moved) -> float:
        state = self.state
        if event.to == state.tile(event.id) or self.darkness == 1:
            return 0
        self._spots.setdefault(event.id, state.tile(event.id))
        self._paths.setdefault(event.id, deque()).extend((*event.via, event.to))
        if event.id == state.leader and not (state.stance.sneaking or state.flying):
            self._play("step")
        return STEP_SECONDS * (1 + len(event.via)) if state.fight and event.id in state.fight.order else 0

    def _flash(self, event: facts.HealthChanged | facts.SanityChanged) -> float:
        state, is_health = self.state, isinstance(event, facts.HealthChanged)
        if not (state.is_agent(event.id) or event.id in sight.seen_creatures(state)):
            return 0
        same = [
            each
            for each in self.flashes
            if (each.who, each.is_health, each.source) == (event.id, is_health, None)
        ]
        self.flashes = [each for each in self.flashes if each not in same]
        self.flashes.append(Flash(event.id, event.change + sum(each.change for each in same), is_health))
        if event.change < 0:
            self._play("hurt" if is_health else "dread")
        # A week's thirst would otherwise take minutes to watch.
        return 0 if same else _HURT_SECONDS / len(self.flashes) ** 2

    def _glide(self, seconds: float) -> None:
        for who, path in list(self._paths.items()):
            (x, y), left = self._spots[who], seconds / STEP_SECONDS * max(1, len(path) / 6)
            while path and left > 0:
                gap = max(abs(path[0][0] - x), abs(path[0][1] - y))
                share = 1 if gap > 3 else min(1, left / gap) if gap else 1
                x, y, left = x + (path[0][0] - x) * share, y + (path[0][1] - y) * share, left - gap * share
                if math.isclose(share, 1):
                    path.popleft()
            self._spots[who] = x, y
            if not path:
                del self._paths[who], self._spots[who]
