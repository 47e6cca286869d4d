"""Events in words, for the battle log and for case reports."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, assert_never

from game.battle.geometry.measure import inches, measured
from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.model.state import BattleState
from game.battle.rules.contest import effects_text
from game.battle.rules.order_of_play import waiting_ships
from game.core.plane import path_length
from game.core.wording import counted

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


def _about(state: BattleState, ship_id: str, predicate: str, weight: Weight = "normal") -> Line:
    ship = state.ship(ship_id)
    return Line(f"{ship.name} {predicate}", weight, ship.player)


def _order(event: ev.OrderRolled, state: BattleState) -> Line | None:
    rolls, seats = (
        [f"{state.setup.seat(player).name} rolls {face}" for player, face in event.rolls],
        len(event.order),
    )
    again = f" Ties roll again: {', '.join(rolls[seats:])}." if rolls[seats:] else ""
    first = state.setup.seat(event.order[0]).name
    return Line(f"Roll-off: {', '.join(rolls[:seats])}.{again} {first} goes first.") if rolls else None


def _return_awaited(event: ev.ReturnAwaited, state: BattleState) -> Line:
    return Line(
        f"{state.setup.seat(event.player).name} must bring a phased ship back.", "normal", event.player
    )


def _placed(event: ev.Placed, state: BattleState) -> Line | None:
    predicate = {"returned": "phases back in.", "escaped": "escapes the wreck.", "arrived": "arrives."}.get(
        event.cause
    )
    return _about(state, event.ship, predicate) if predicate else None


def _moved(event: ev.Moved, state: BattleState) -> Line:
    distance = measured(path_length(event.path))
    if event.launched_from:
        return _about(state, event.ship, f"launches {distance} from {state.ship(event.launched_from).name}.")
    if event.towed and distance != inches(0):
        return _about(state, event.ship, f"slides its group {distance}.")
    if distance != inches(0):
        return _about(state, event.ship, f"moves {distance}.")
    has_turned = event.heading != state.ship(event.ship).heading
    return _about(state, event.ship, "turns on the spot." if has_turned else "holds its position.")


def _held(state: BattleState) -> Line | None:
    """For an activation that is ending."""
    ship = state.ship(state.progress.active) if state.progress.active else None
    is_idle = ship and ship.in_play and ship.deeds == {"activated"}
    return _about(state, ship.id, "holds its position.") if ship and is_idle else None


def _ended_early(event: ev.TurnEnded, state: BattleState) -> Line | None:
    idle = len(waiting_ships(state, event.player))
    text = f"{state.setup.seat(event.player).name} ends its round, with {counted(idle, 'ship')} idle."
    return Line(text, "normal", event.player) if idle else None


def _attack(event: ev.AttackMade, state: BattleState) -> Line:
    verb = {"fire": "fires at", "ram": "rams", "board": "sends its crew against"}[event.kind]
    left = f", with {counted(event.shots_left, 'shot')} to come" * bool(event.shots_left)
    return _about(state, event.ship, f"{verb} {state.ship(event.target).name}{left}.")


def _cover(event: ev.CoverRolled, state: BattleState) -> Line:
    if event.struck == event.ship:
        return Line(f"Cover die {event.face}: the shot goes on.", "detail")
    fate = f"strays to {state.ship(event.struck).name}" if event.struck else "is lost in the terrain"
    return Line(f"Cover die {event.face}: the shot {fate}.", "detail")


def _contested(event: ev.Contested, state: BattleState) -> Line:
    verb = {"win": "beats", "tie": "ties with", "lose": "loses to"}[event.result]
    return Line(f"{roll_text(event.attack)} {verb} {roll_text(event.defence)}.", "detail")


_VERDICTS = {
    "repair": ("it mends", "no repair"),
    "extra_damage": ("a second point", "no second point"),
    "save": ("the damage is stopped", "the damage gets through"),
    "blast": ("it explodes", "no blast"),
    "escape": ("it gets clear", "it is trapped"),
    "splash": ("the shot spreads", "no splash"),
    "beam": ("it takes hold", "it fails"),
    "token": ("it goes off", "no harm done"),
}


def _counted(event: ev.Counted, state: BattleState) -> Line:
    ship = state.ship(event.ship)
    change = event.value - ship.count(event.counter)
    return Line(f"{ship.name}: {event.counter} {change:+}, now {event.value}.", "detail")


def _splashed(event: ev.Splashed, state: BattleState) -> Line:
    return Line(f"{event.name} also hits {', '.join(state.ship(key).name for key in event.caught)}.")


def _laid(event: ev.TokenLaid, state: BattleState) -> Line | None:
    verb = "lays" if event.uses else "leaves"
    return _about(state, event.ship, f"{verb} a token: {event.name}.") if event.ship else None


def _token_removed(event: ev.TokenRemoved, state: BattleState) -> Line | None:
    token = state.progress.tokens[event.token]
    fate = {"expired": "fades", "replaced": "is the oldest, and is taken up", "referee": "is taken away"}
    text = f"{state.setup.seat(token.player).name}'s {token.name} {fate.get(event.cause)}."
    return Line(text, "detail") if event.cause in fate else None


def _blasted(event: ev.Blasted, state: BattleState) -> Line:
    caught = ", ".join(state.ship(key).name for key in event.caught) or "nothing"
    return _about(state, event.ship, f"explodes ({event.name}), and hits {caught}.", "major")


def _chance(event: ev.ChanceRolled, state: BattleState) -> Line:
    success, failure = _VERDICTS[event.purpose]
    result = success if event.success else failure
    return Line(f"{event.name} die for {state.ship(event.ship).name}: {event.face}, {result}.", "detail")


def _damaged(event: ev.Damaged, state: BattleState) -> Line | None:
    if event.dice == 0 or not state.ship(event.ship).on_table:
        return None
    lost = "a hardpoint" if event.dice == state.ship(event.ship).dice else "its Elite die"
    return _about(state, event.ship, f"loses {lost}.")


def _repaired(event: ev.Repaired, state: BattleState) -> Line:
    gained = "a hardpoint" if event.dice == state.ship(event.ship).dice else "its Elite die"
    return _about(state, event.ship, f"regains {gained}.")


def _episode_ended(event: ev.EpisodeEnded, state: BattleState) -> Line:
    went = f"{event.agent} went into {event.structure}." if event.agent else ""
    result = event.text if event.ending else "Nothing comes of it." if went else "Nobody goes in."
    return Line(f"{went} {result}".strip(), "major", state.ship(event.ship).player)


def _captured(event: ev.Captured, state: BattleState) -> Line:
    return Line(
        f"{state.setup.seat(event.player).name} captures {state.ship(event.ship).name}.",
        "major",
        event.player,
    )


def _scored(event: ev.Scored, state: BattleState) -> Line:
    subject = state.ship(event.subject).name if event.source in ("wreck", "prize") else event.subject
    causes = {"prize": f"the prize {subject}", "head_start": "a head start", "first_move": "going first"}
    cause = causes.get(event.source, subject)
    text = f"{event.points:+} to {state.setup.side_name(event.side)} for {cause}."
    return Line(text, "major", state.setup.players_of(event.side)[0])


def _withdrew(event: ev.Withdrew, state: BattleState) -> Line:
    verb = "concedes" if event.cause == "conceded" else "has failed, and withdraws"
    return Line(f"{state.setup.seat(event.player).name} {verb}.", "major", event.player)


def _referee(event: ev.RefereeActed, state: BattleState) -> Line:
    if event.act == "clear":
        return Line("Referee removes a token.", "referee")
    if event.ship is None:
        return Line(f"Referee: dice rolled by hand, {', '.join(map(str, event.faces))}.", "referee")
    verb = {"add": "places", "ready": "readies", "count": "sets a counter of"}.get(event.act, f"{event.act}s")
    return Line(f"Referee {verb} {state.ship(event.ship).name}.", "referee")


def _ended(event: ev.BattleEnded, state: BattleState) -> Line:
    winner = event.outcome.winner
    return Line(f"Victory for {state.setup.side_name(winner)}" if winner else "A draw", "heading")


def narrate(state: BattleState, event: ev.BattleEvent) -> Line | None:  # noqa: C901
    """`state` is the battle just before the event."""
    match event.event:
        case "order_rolled":
            return _order(event, state)
        case "deployment_began":
            return Line(f"{state.setup.seat(event.player).name} deploys", "heading", event.player)
        case "turn_began":
            return Line(
                f"Round {event.round} · {state.setup.seat(event.player).name}", "heading", event.player
            )
        case "round_began":
            return Line(f"Round {event.round} · {state.setup.seat(event.order[0]).name} first", "heading")
        case "activation_began":
            return _held(state)
        case "turn_ended":
            return _held(state) or _ended_early(event, state)
        case "passed":
            return Line(f"{state.setup.seat(event.player).name} passes.", "normal", event.player)
        case "return_awaited":
            return _return_awaited(event, state)
        case "placed":
            return _placed(event, state)
        case "moved":
            return _moved(event, state)
        case "traded":
            return _about(state, event.ship, f"gives up its {event.gave_up} ({event.ability}).")
        case "attack_made":
            return _attack(event, state)
        case "cover_rolled":
            return _cover(event, state)
        case "contested":
            return _contested(event, state)
        case "triggered":
            return Line(
                f"{event.name} for {state.ship(event.ship).name}: {_VERDICTS[event.purpose][0]}.", "detail"
            )
        case "blasted":
            return _blasted(event, state)
        case "counted":
            return _counted(event, state)
        case "splashed":
            return _splashed(event, state)
        case "beamed":
            return _about(state, event.ship, f"uses {event.name} on {state.ship(event.target).name}.")
        case "dragged":
            distance = measured(math.dist(state.ship(event.ship).at, event.at))
            return _about(state, event.ship, f"is forced to move {distance}.")
        case "token_laid":
            return _laid(event, state)
        case "token_sprung":
            return _about(state, event.ship, f"runs into {state.progress.tokens[event.token].name}.")
        case "token_removed":
            return _token_removed(event, state)
        case "chance_rolled":
            return _chance(event, state)
        case "damaged":
            return _damaged(event, state)
        case "repaired":
            return _repaired(event, state)
        case "destroyed":
            return _about(state, event.ship, "is destroyed.", "major")
        case "attached":
            return _about(state, event.ship, f"attaches to {state.ship(event.host).name}.")
        case "detached":
            return _about(state, event.ship, f"detaches from {state.ship(event.host).name}.")
        case "episode_opened":
            return _about(state, event.ship, f"attaches to {event.structure}.", "major")
        case "episode_ended":
            return _episode_ended(event, state)
        case "lashed":
            return Line(f"{event.structure} strikes {state.ship(event.ship).name}.")
        case "captured":
            return _captured(event, state)
        case "docked":
            return _about(state, event.ship, f"docks with {state.ship(event.carrier).name}.")
        case "phased_out":
            return _about(state, event.ship, "phases out.")
        case "left":
            return _about(state, event.ship, f"leaves by the {event.edge} edge.", "major")
        case "scored":
            return _scored(event, state)
        case "withdrew":
            return _withdrew(event, state)
        case "referee_acted":
            return _referee(event, state)
        case "said":
            return Line(
                f"{event.speaker}: {event.text}" if event.speaker else event.text, "major", event.player
            )
        case "battle_ended":
            return _ended(event, state)
        # These have no words: the first row is too small to mention, and the second is the script's own.
        case "activated" | "ship_added" | "ram_ended" | "removed" | "deeds_set":
            return None
        case "trigger_fired" | "step_began" | "woke" | "dice_fixed":
            return None
        case _:
            assert_never(event)


def story(state: BattleState, events: Iterable[ev.BattleEvent]) -> Iterator[Line]:
    """Tells the events while applying them to `state`."""
    for event in events:
        if line := narrate(state, event):
            yield line
        apply(state, event)
