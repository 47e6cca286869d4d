"""Events in words, for the battle log and for case reports."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import singledispatch
from typing import Literal

from game.battle.geometry.measure import inches, measured
from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.model.state import BattleState
from game.battle.rules.contest import effects_text
from game.core.eventlog import Event
from game.core.plane import path_length

Weight = Literal["heading", "major", "normal", "detail", "referee"]


@dataclass(frozen=True)
class Line:
    text: str
    weight: Weight = "normal"
    player: int | None = None


def roll_text(roll: ev.Roll) -> str:
    """Like "7 (d8: 6, 3; +1 Pack Mentality)"."""
    faces = (" + " if roll.keep == "sum" else ", ").join(
        f"{roll.replaced[place]}→{face}" if place in roll.replaced else str(face)
        for place, face in enumerate(roll.faces)
    )
    return f"{roll.total} (d{roll.sides}: {'; '.join([faces, *effects_text(roll)])})"


def narrate(state: BattleState, event: Event) -> Line | None:
    """`state` is the battle just before the event. Some events are too small to mention."""
    return _line(event, state)


def story(state: BattleState, events: Iterable[Event]) -> Iterator[Line]:
    """Tells the events while applying them to `state`."""
    for event in events:
        if line := narrate(state, event):
            yield line
        apply(state, event)


def _about(state: BattleState, ship_id: str, predicate: str, weight: Weight = "normal") -> Line:
    ship = state.ship(ship_id)
    return Line(f"{ship.name} {predicate}", weight, ship.player)


@singledispatch
def _line(event: Event, state: BattleState) -> Line | None:
    return None


@_line.register
def _order(event: ev.OrderRolled, state: BattleState) -> Line | None:
    rolls, seats = (
        [f"{state.setup.seat(player).name} rolls {face}" for player, face in event.rolls],
        len(event.order),
    )
    again = f" Ties roll again: {', '.join(rolls[seats:])}." if rolls[seats:] else ""
    first = state.setup.seat(event.order[0]).name
    return Line(f"Roll-off: {', '.join(rolls[:seats])}.{again} {first} goes first.") if rolls else None


@_line.register
def _deployment(event: ev.DeploymentBegan, state: BattleState) -> Line:
    return Line(f"{state.setup.seat(event.player).name} deploys", "heading", event.player)


@_line.register
def _turn(event: ev.TurnBegan, state: BattleState) -> Line:
    return Line(f"Round {event.round} · {state.setup.seat(event.player).name}", "heading", event.player)


@_line.register
def _return_awaited(event: ev.ReturnAwaited, state: BattleState) -> Line:
    return Line(
        f"{state.setup.seat(event.player).name} must bring a phased ship back.", "normal", event.player
    )


@_line.register
def _placed(event: ev.Placed, state: BattleState) -> Line | None:
    predicate = {"returned": "phases back in.", "escaped": "escapes the wreck.", "arrived": "arrives."}.get(
        event.cause
    )
    return _about(state, event.ship, predicate) if predicate else None


@_line.register
def _moved(event: ev.Moved, state: BattleState) -> Line:
    distance = measured(path_length(event.path))
    if event.launched_from:
        return _about(state, event.ship, f"launches {distance} from {state.ship(event.launched_from).name}.")
    if event.towed:
        return _about(state, event.ship, f"slides its group {distance}.")
    return _about(state, event.ship, "turns on the spot." if distance == inches(0) else f"moves {distance}.")


@_line.register
def _traded(event: ev.Traded, state: BattleState) -> Line:
    return _about(state, event.ship, f"gives up its {event.gave_up} ({event.ability}).")


@_line.register
def _attack(event: ev.AttackMade, state: BattleState) -> Line:
    verb = {"fire": "fires at", "ram": "rams", "board": "sends its crew against"}[event.kind]
    return _about(state, event.ship, f"{verb} {state.ship(event.target).name}.")


@_line.register
def _cover(event: ev.CoverRolled, state: BattleState) -> Line:
    if event.struck == event.ship:
        return Line(f"Cover die {event.face}: the shot goes on.", "detail")
    fate = f"strays to {state.ship(event.struck).name}" if event.struck else "is lost in the terrain"
    return Line(f"Cover die {event.face}: the shot {fate}.", "detail")


@_line.register
def _contested(event: ev.Contested, state: BattleState) -> Line:
    verb = {"win": "beats", "tie": "ties with", "lose": "loses to"}[event.result]
    return Line(f"{roll_text(event.attack)} {verb} {roll_text(event.defence)}.", "detail")


_VERDICTS = {
    "repair": ("it mends", "no repair"),
    "extra_damage": ("a second point", "no second point"),
    "save": ("the damage is stopped", "the damage gets through"),
    "blast": ("it explodes", "no blast"),
    "escape": ("it gets clear", "it is trapped"),
}


@_line.register
def _triggered(event: ev.Triggered, state: BattleState) -> Line:
    return Line(f"{event.name} for {state.ship(event.ship).name}: {_VERDICTS[event.purpose][0]}.", "detail")


@_line.register
def _blasted(event: ev.Blasted, state: BattleState) -> Line:
    caught = ", ".join(state.ship(key).name for key in event.caught) or "nothing"
    return _about(state, event.ship, f"explodes ({event.name}), and hits {caught}.", "major")


@_line.register
def _chance(event: ev.ChanceRolled, state: BattleState) -> Line:
    success, failure = _VERDICTS[event.purpose]
    result = success if event.success else failure
    return Line(f"{event.name} die for {state.ship(event.ship).name}: {event.face}, {result}.", "detail")


@_line.register
def _damaged(event: ev.Damaged, state: BattleState) -> Line | None:
    if event.dice == 0 or not state.ship(event.ship).on_table:
        return None
    lost = "a hardpoint" if event.dice == state.ship(event.ship).dice else "its Elite die"
    return _about(state, event.ship, f"loses {lost}.")


@_line.register
def _repaired(event: ev.Repaired, state: BattleState) -> Line:
    gained = "a hardpoint" if event.dice == state.ship(event.ship).dice else "its Elite die"
    return _about(state, event.ship, f"regains {gained}.")


@_line.register
def _destroyed(event: ev.Destroyed, state: BattleState) -> Line:
    return _about(state, event.ship, "is destroyed.", "major")


@_line.register
def _attached(event: ev.Attached, state: BattleState) -> Line:
    return _about(state, event.ship, f"attaches to {state.ship(event.host).name}.")


@_line.register
def _detached(event: ev.Detached, state: BattleState) -> Line:
    return _about(state, event.ship, f"detaches from {state.ship(event.host).name}.")


@_line.register
def _episode_opened(event: ev.EpisodeOpened, state: BattleState) -> Line:
    return _about(state, event.ship, f"attaches to {event.structure}.", "major")


@_line.register
def _episode_ended(event: ev.EpisodeEnded, state: BattleState) -> Line:
    went = f"{event.agent} went into {event.structure}." if event.agent else ""
    result = event.text if event.ending else "Nothing comes of it." if went else "Nobody goes in."
    return Line(f"{went} {result}".strip(), "major", state.ship(event.ship).player)


@_line.register
def _lashed(event: ev.Lashed, state: BattleState) -> Line:
    return Line(f"{event.structure} strikes {state.ship(event.ship).name}.")


@_line.register
def _captured(event: ev.Captured, state: BattleState) -> Line:
    return Line(
        f"{state.setup.seat(event.player).name} captures {state.ship(event.ship).name}.",
        "major",
        event.player,
    )


@_line.register
def _docked(event: ev.Docked, state: BattleState) -> Line:
    return _about(state, event.ship, f"docks with {state.ship(event.carrier).name}.")


@_line.register
def _phased(event: ev.PhasedOut, state: BattleState) -> Line:
    return _about(state, event.ship, "phases out.")


@_line.register
def _left(event: ev.Left, state: BattleState) -> Line:
    return _about(state, event.ship, f"leaves by the {event.edge} edge.", "major")


@_line.register
def _scored(event: ev.Scored, state: BattleState) -> Line:
    subject = state.ship(event.subject).name if event.source in ("wreck", "prize") else event.subject
    cause = f"the prize {subject}" if event.source == "prize" else subject
    text = f"{event.points:+} to {state.setup.side_name(event.side)} for {cause}."
    return Line(text, "major", state.setup.players_of(event.side)[0])


@_line.register
def _withdrew(event: ev.Withdrew, state: BattleState) -> Line:
    verb = "concedes" if event.cause == "conceded" else "has failed, and withdraws"
    return Line(f"{state.setup.seat(event.player).name} {verb}.", "major", event.player)


@_line.register
def _referee(event: ev.RefereeActed, state: BattleState) -> Line:
    if event.ship is None:
        return Line(f"Referee: dice rolled by hand, {', '.join(map(str, event.faces))}.", "referee")
    verb = {"add": "places", "ready": "readies"}.get(event.act, f"{event.act}s")
    return Line(f"Referee {verb} {state.ship(event.ship).name}.", "referee")


@_line.register
def _said(event: ev.Said, state: BattleState) -> Line:
    return Line(f"{event.speaker}: {event.text}" if event.speaker else event.text, "major", event.player)


@_line.register
def _ended(event: ev.BattleEnded, state: BattleState) -> Line:
    winner = event.outcome.winner
    return Line(f"Victory for {state.setup.side_name(winner)}" if winner else "A draw", "heading")
