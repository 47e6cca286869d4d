"""What `forbid` effects leave of a ship's attacks, wherever it goes.

A ban that depends on the place, or on more than one fact about the other ship, is left out. So an attack
may look possible when it is not, but never the other way round.
"""

import math
from dataclasses import dataclass, replace

from game.battle.content.effect_conditions import Arc, Moment, Opponent, Role, RollKind
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.supposing import after_move
from game.battle.rules.abilities import OneShip
from game.battle.rules.counters import after_changes, changes_on

_DISTANCES = {"within": None, "beyond": None}


@dataclass(frozen=True)
class Opening:
    """An attack needs a gap of more than `least` and at most `most`, in none of `shut_arcs`."""

    least: float = -math.inf
    most: float = math.inf
    shut_arcs: tuple[Arc, ...] = ()


def as_turn_starts(state: BattleState, ship: Ship) -> Ship:
    return after_changes(ship, changes_on(state, "turn_start", [ship]))


def once_moved(state: BattleState, ship: Ship) -> Ship:
    return after_move(after_changes(ship, changes_on(state, "move", [ship])), ship.at, ship.heading)


def _covers(wanted: Opponent, other: Ship | None) -> bool:
    """Distance aside. With no ship given, it must cover them all."""
    if other is None:
        return wanted.model_copy(update=_DISTANCES) == Opponent()
    return not wanted.size and other.fits(wanted)


def opening(state: BattleState, ship: Ship, kind: RollKind, target: Ship | None = None) -> Opening | None:
    """None if it cannot make such an attack: on the target, or with none on any ship."""
    found = Opening()
    parts: list[tuple[Role, Ship, Ship | None]] = [("attack", ship, target)]
    parts += [("defence", target, ship)] if target else []
    for role, subject, other in parts:
        now = Moment(state.progress.round, "moved" in subject.deeds, kind, role)
        for each in state.effects.by_topic["forbid"]:
            when = each.effect.when
            if each in state.effects.positional or not each.holds(OneShip(state, subject), now, ["attack"]):
                continue
            keys, wanted = when.keys_about("attack"), when.other or Opponent()
            if keys == ["arc"] and role == "attack":
                found = replace(found, shut_arcs=found.shut_arcs + when.arc)
            elif keys in ([], ["other"]) and _covers(wanted, other):
                if wanted.within is None and wanted.beyond is None:
                    return None
                if wanted.beyond is None and wanted.within is not None:
                    found = replace(found, least=max(found.least, wanted.within))
                elif wanted.within is None and wanted.beyond is not None:
                    found = replace(found, most=min(found.most, wanted.beyond))
    return found
