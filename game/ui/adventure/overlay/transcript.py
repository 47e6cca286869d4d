"""Events as lines that a player reads."""

from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from game.adventure.model import events as facts
from game.adventure.model.events import AdventureEvent, Voice
from game.adventure.model.state import AdventureState
from game.adventure.rules import board, meters
from game.adventure.rules.manoeuvres import BREAK_FREE
from game.ui.adventure import palette
from game.ui.adventure.overlay.phrases import difficulty, effects, short_name, signed
from game.ui.kit.theme import Rgb

TUMBLE_SECONDS = 0.4
_VERDICTS = {"hit": "a hit", "stopped": "stopped", "countered": "countered"}
_STATUSES = {"stunned": "stunned", "down": "knocked down", "held_by": "held", "disarmed": "disarmed"}


@dataclass(frozen=True)
class Die:
    face: int
    colour: Rgb
    sides: int = 20


@dataclass(frozen=True)
class Tally:
    """Of a line that one command may bring about many times, as each night of a journey does."""

    subject: str
    unit: str = ""
    cause: str = ""
    amount: int = field(default=0, compare=False)
    times: int = field(default=1, compare=False)
    is_reading: bool = False
    """Of a meter, whose latest value replaces the others."""


@dataclass(frozen=True)
class Line:
    text: str
    voice: Voice | Literal["heading", "roll"] = "note"
    colour: Rgb | None = None
    detail: str = ""
    dice: tuple[Die, ...] = ()
    tally: Tally | None = None
    agent: str | None = None
    """Who says it, or rolled it."""
    speaker: str = ""
    """What is written above it."""
    toll: str = ""
    """What a roll cost."""

    @property
    def is_prose(self) -> bool:
        return self.voice in ("story", "whisper", "remark", "thought")


def is_good_news(state: AdventureState, event: facts.Checked) -> bool:
    return state.is_agent(event.attempt.who) == (event.result != "failure")


def change_colour(state: AdventureState, who: str, change: int, *, is_health: bool) -> Rgb:
    """Green is only ever good for the party."""
    if change < 0:
        return palette.HEALTH if is_health else palette.SANITY
    return palette.GOOD if state.is_agent(who) else palette.MUTED


def _told(state: AdventureState, event: facts.Told) -> Line:
    if event.speaker and state.is_agent(event.speaker):
        name = " · ".join(filter(None, (short_name(state, event.speaker), event.about)))
        text = f"“{event.text}”" if event.voice == "remark" else event.text
        return Line(text, event.voice, agent=event.speaker, speaker=name)
    person = state.script.people.get(event.speaker or "")
    tally = Tally(event.text) if event.voice == "note" and not state.fight else None
    return Line(event.text, event.voice, tally=tally, speaker=person.name if person else "")


def _check(state: AdventureState, event: facts.Checked) -> Line:
    tried, is_ours = event.attempt, state.is_agent(event.attempt.who)
    passing = palette.GOOD if is_ours else palette.BAD
    colour = (
        palette.RESULTS[event.result] if is_ours else palette.MUTED if is_good_news(state, event) else passing
    )
    dice = tuple(
        Die(face, passing if face >= tried.lowest_face else palette.FAINT, tried.sides)
        for face in event.faces
    )
    detail = f"{event.purpose}. {tried.skill} {signed(tried.bonus)} against {difficulty(tried)}."
    text = f"{event.result.capitalize()} · {short_name(state, tried.who)}, {tried.skill.split(' + ')[-1]}"
    return Line(text, "roll", colour, detail, dice, agent=tried.who)


def _exchange(state: AdventureState, event: facts.Opposed) -> Line:
    attacker, defender, sides = event.attacker, event.defender, state.rules.combat.sides
    is_ours = state.is_agent(attacker.who)
    colours = (palette.SPEECH, palette.BAD) if is_ours else (palette.BAD, palette.SPEECH)
    totals = [
        f"{short_name(state, roller.who)} {face} {signed(roller.bonus)} = {face + roller.bonus}"
        for roller, face in zip((attacker, defender), event.faces, strict=True)
    ]
    verdict = (
        ("free" if event.result == "hit" else "still held")
        if event.purpose == BREAK_FREE
        else _VERDICTS[event.result]
    )
    return Line(
        f"{short_name(state, attacker.who)}, {event.purpose}: {verdict}",
        "roll",
        palette.GOOD if is_ours == (event.result == "hit") else palette.BAD,
        " against ".join(totals),
        tuple(Die(face, colour, sides) for face, colour in zip(event.faces, colours, strict=True)),
    )


def _change(state: AdventureState, event: facts.HealthChanged | facts.SanityChanged) -> Line:
    is_health = isinstance(event, facts.HealthChanged)
    notes = [event.cause, *([f"rolled {' + '.join(map(str, event.faces))}"] if event.faces else [])]
    if isinstance(event, facts.HealthChanged) and event.resisted:
        notes.append(f"{event.resisted} resisted")
    unit = "health" if is_health else "sanity"
    amount = f"{signed(event.change)} {unit}" if event.change else "unhurt"
    colour = change_colour(state, event.id, event.change, is_health=is_health)
    name = short_name(state, event.id)
    tally = None if state.fight else Tally(name, unit, event.cause, event.change)
    return Line(f"{name}: {amount} ({'; '.join(notes)}).", colour=colour, tally=tally)


def summed(line: Line, earlier: Tally, latest: Tally) -> Line:
    if latest.is_reading:
        return line
    total = replace(latest, amount=earlier.amount + latest.amount, times=earlier.times + 1)
    text = (
        f"{total.subject}: {signed(total.amount)} {total.unit} ({total.cause}, {total.times} times)."
        if total.unit
        else f"{total.subject.removesuffix('.')} ({total.times} times)."
    )
    return replace(line, text=text, tally=total)


def _new_status(state: AdventureState, event: facts.StatusChanged) -> Line | None:
    was = state.status(event.id)
    new = [word for name, word in _STATUSES.items() if getattr(event.status, name) and not getattr(was, name)]
    return Line(f"{short_name(state, event.id)} is {new[0]}.", colour=palette.CHOICE) if new else None


def _meter(state: AdventureState, event: facts.VariableSet) -> Line | None:
    meter = state.script.meters.get(event.name)
    # One that has only a name comes on show with this, its first move.
    is_bare = meter and not (meter.most or meter.levels or meter.when)
    if not meter or not (is_bare or any(each.key == event.name for each in meters.readings(state))):
        return None
    level, text = meter.level(event.value), f"{meter.name}: {meter.shown(event.value)}"
    if level:
        is_new = level is not meters.reading(state, event.name).level
        text += f", {level.name}" + (f". {level.means.rstrip('.')}" if is_new and level.means else "")
    return Line(f"{text}.", colour=palette.BRASS, tally=Tally(event.name, is_reading=True))


def _clue(state: AdventureState, event: facts.ClueFound) -> Line:
    clue = state.script.clues[event.clue]
    where = "On the board" if clue.shows and board.on_show(state) else "In the journal"
    return Line(f"{where}: {clue.title}.", colour=palette.BRASS)


def _scar(state: AdventureState, event: facts.Scarred) -> Line:
    scar = state.adventure.burdens[event.scar]
    text = "\n\n".join(filter(None, (event.story, effects(scar, state.rules))))
    return Line(f"{scar.name}. {text}", "story", speaker=f"{short_name(state, event.id)} is scarred for life")


def line_of(state: AdventureState, event: AdventureEvent) -> Line | None:  # noqa: C901
    """`state` is as it was just before the event."""
    match event.event:
        case "told":
            return _told(state, event)
        case "check":
            return None if event.unnoticed else _check(state, event)
        case "opposed":
            return _exchange(state, event)
        case "place":
            return Line(state.script.places[event.place].name, "heading")
        case "clue":
            return _clue(state, event)
        case "scar":
            return _scar(state, event)
        case "variable":
            return _meter(state, event)
        case "fight":
            heading = Line("A fight" if event.fight else "The fight is over", "heading", palette.CHOICE)
            return heading if bool(event.fight) != bool(state.fight) else None
        case "health" | "sanity":
            return _change(state, event)
        case "projection":
            gain = f"{signed(event.points)} projection point{'s' * (abs(event.points) != 1)}"
            return Line(f"{short_name(state, event.id)}: {gain}.", colour=palette.WHAT_FOLLOWS)
        case "lost":
            fate = "is dead" if event.fate == "death" else "is lost to madness"
            return Line(f"{state.name(event.id)} {fate}.", "story", palette.BAD)
        case "mood":
            falls = event.mood.state == "defeated" != state.mood(event.id).state
            return Line(f"{state.name(event.id)} is down.", colour=palette.GOOD) if falls else None
        case "status":
            return _new_status(state, event)
        # These have no words. The map shows the first row, the panels the second, and nothing the third.
        case "moved" | "seen" | "joined" | "thing" | "pile" | "creature":
            return None
        case "time" | "leader" | "stance" | "pack" | "body" | "scene" | "threats" | "ended":
            return None
        case "began" | "glimpsed" | "dice" | "sound" | "mark" | "queued" | "power" | "split":
            return None
        case "groups" | "cover" | "chase":
            return None
        case _:
            assert_never(event)
