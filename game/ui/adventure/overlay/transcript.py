"""Events as lines that a player reads."""

from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from game.adventure.model import events as facts
from game.adventure.model.events import AdventureEvent, Voice
from game.adventure.model.state import AdventureState
from game.adventure.rules.manoeuvres import BREAK_FREE
from game.ui.adventure import palette
from game.ui.adventure.overlay.phrases import difficulty, short_name, signed
from game.ui.kit import theme
from game.ui.kit.theme import Rgb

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


def _check(state: AdventureState, event: facts.Checked) -> Line:
    tried = event.attempt
    dice = tuple(
        Die(face, theme.GOOD if face >= tried.lowest_face else theme.FAINT, tried.sides)
        for face in event.faces
    )
    detail = (
        f"{short_name(state, tried.who)}: {tried.skill} {signed(tried.bonus)} against {difficulty(tried)}"
    )
    text = f"{event.result.capitalize()} · {event.purpose}"
    return Line(text, "roll", palette.RESULTS[event.result], detail, dice)


def _exchange(state: AdventureState, event: facts.Opposed) -> Line:
    attacker, defender, sides = event.attacker, event.defender, state.rules.combat.sides
    is_ours = state.is_agent(attacker.who)
    colours = (theme.MOVE, theme.BAD) if is_ours else (theme.BAD, theme.MOVE)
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
        f"{event.purpose}: {verdict}",
        "roll",
        theme.GOOD if is_ours == (event.result == "hit") else theme.BAD,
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
    colour = theme.GOOD if event.change >= 0 else palette.HEALTH if is_health else palette.SANITY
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
    return Line(f"{short_name(state, event.id)} is {new[0]}.", colour=theme.FIRE) if new else None


def _meter(state: AdventureState, event: facts.VariableSet) -> Line | None:
    if event.name not in state.script.meters:
        return None
    reading = Tally(event.name, is_reading=True)
    return Line(f"{state.script.meters[event.name]}: {event.value}.", colour=theme.GOLD, tally=reading)


def line_of(state: AdventureState, event: AdventureEvent) -> Line | None:  # noqa: C901
    """`state` is as it was just before the event."""
    match event.event:
        case "told":
            is_tallied = event.voice == "note" and not state.fight
            return Line(event.text, event.voice, tally=Tally(event.text) if is_tallied else None)
        case "check":
            return None if event.unnoticed else _check(state, event)
        case "opposed":
            return _exchange(state, event)
        case "place":
            return Line(state.script.places[event.place].name, "heading")
        case "clue":
            return Line(f"In the journal: {state.script.clues[event.clue].title}.", colour=theme.GOLD)
        case "variable":
            return _meter(state, event)
        case "fight":
            heading = Line("A fight" if event.fight else "The fight is over", "heading", theme.FIRE)
            return heading if bool(event.fight) != bool(state.fight) else None
        case "health" | "sanity":
            return _change(state, event)
        case "projection":
            gain = f"{signed(event.points)} projection points"
            return Line(f"{short_name(state, event.id)}: {gain}.", colour=theme.MOVE)
        case "lost":
            fate = "is dead" if event.fate == "death" else "is lost to madness"
            return Line(f"{state.name(event.id)} {fate}.", "heading", theme.BAD)
        case "mood":
            falls = event.mood.state == "defeated" != state.mood(event.id).state
            return Line(f"{state.name(event.id)} is down.", colour=theme.GOOD) if falls else None
        case "status":
            return _new_status(state, event)
        # These have no words. The map shows the first row, the panels the second, and nothing the third.
        case "moved" | "seen" | "joined" | "thing" | "pile" | "creature":
            return None
        case "time" | "leader" | "stance" | "pack" | "body" | "scene" | "threats" | "ended":
            return None
        case "began" | "glimpsed" | "dice" | "sound" | "mark" | "queued" | "power" | "scar" | "split":
            return None
        case _:
            assert_never(event)
