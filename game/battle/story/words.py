"""A battle's story in sentences."""

from collections.abc import Sequence
from fractions import Fraction

from game.battle.model import events as ev
from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.story.honours import Record
from game.battle.story.moments import Blow, Means, Moment
from game.battle.story.turning_point import Swing
from game.core.wording import counted

_MOST_NAMED = 3
_LONG_ODDS = Fraction(2, 5)
_PHRASES: dict[Means, tuple[str, str]] = {
    # For a hit, and for a wreck.
    "fire": ("{by} hit {victim}", "{by} shot {victim} to pieces"),
    "ram": ("{by} rammed {victim}", "{by} rammed {victim} and broke it apart"),
    "board": ("{by}'s boarders damaged {victim}", "{by}'s boarders wrecked {victim}"),
    "blast": ("{by} blew up and damaged {victim}", "{by} blew up and took {victim} with it"),
    "defence": ("{victim} charged {by} and came off worse", "{victim} charged {by} and broke up on its hull"),
    "episode": ("{victim} was damaged", "{victim} was destroyed"),
    "other": ("{victim} was damaged", "{victim} was destroyed"),
}


def _joined(parts: Sequence[str]) -> str:
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def _names(ships: Sequence[Ship]) -> str:
    names = list({ship.id: ship.name for ship in sorted(ships, key=lambda ship: -ship.cost)}.values())
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
    return _joined(names)


def telling_blow(moment: Moment, side: int) -> Blow | None:
    """The one that did most for the side."""
    blows = [blow for blow in moment.blows if blow.victim.side != side]
    return max(blows, key=lambda blow: (blow.effect != "hit", blow.victim.cost), default=None)


def _blow_clause(moment: Moment, blow: Blow) -> str:
    by, victim = blow.by.name if blow.by else "", blow.victim.name
    if blow.effect == "prize":
        back = " back" * bool(blow.by and blow.by.player == blow.victim.fielded_by)
        clause = (
            f"{by} boarded {victim} and took it{back}" if blow.means == "board" else f"{victim} changed sides"
        )
    elif blow.by and blow.by.side == blow.victim.side and blow.means == "fire":
        return f"a stray shot from {by} {'destroyed' if blow.effect == 'wreck' else 'hit'} its own {victim}"
    else:
        clause = _PHRASES[blow.means][blow.effect == "wreck"].format(by=by, victim=victim)
    is_the_target = moment.target and moment.target.id == blow.victim.id
    if is_the_target and (chance := moment.chance) and chance < _LONG_ODDS:
        clause += f" against the odds ({max(1, round(chance * 100))}%)"
    others = [
        each.victim for each in moment.blows if each.effect == "wreck" and each.victim.id != blow.victim.id
    ]
    return f"{clause}; {_names(others)} went down too" if others else clause


def _note_clause(state: BattleState, moment: Moment, side: int) -> str:
    setup = state.setup
    if moment.conceded_by:
        return f"{setup.seat(moment.conceded_by).name} conceded"
    if left := [state.ship(note.ship) for note in moment.notes if isinstance(note, ev.Left)]:
        return f"{_names(left)} got away"
    added = [note for note in moment.notes if isinstance(note, ev.ShipAdded)]
    if arrived := [state.ship(note.ship) for note in added if setup.side_of(note.player) == side]:
        return f"{_names(arrived)} joined the battle"
    scored = [note for note in moment.notes if isinstance(note, ev.Scored) and note.side == side]
    if points := sum(note.points for note in scored):
        subjects = _joined(list(dict.fromkeys(note.subject for note in scored)))
        return f"{setup.side_name(side)} scored {points} for {subjects}"
    return ""


def _what_happened(state: BattleState, moment: Moment, side: int) -> str:
    claim = max(
        (each for each in moment.claims if each.side == side), key=lambda each: each.paid, default=None
    )
    paid = (
        f"{claim.beacon}, which went on to pay {counted(claim.paid, 'point')}" if claim and claim.paid else ""
    )
    for note in moment.notes:
        if isinstance(note, ev.EpisodeEnded):
            return f"{state.ship(note.ship).name} sent an agent into {note.structure}. {note.text}"
    if blow := telling_blow(moment, side):
        return f"{_blow_clause(moment, blow)}.{f' That won {paid}.' if paid else ''}"
    if paid and moment.ship:
        return f"{moment.ship.name} {'seized' if moment.ship.side == side else 'gave up'} {paid}."
    if clause := _note_clause(state, moment, side):
        return f"{clause}."
    outcome = state.progress.outcome
    if moment.ship:
        return f"{moment.ship.name} made its move."
    return f"the battle was decided. {outcome.text}" if outcome else ""


def _lead(setup: Setup, moment: Moment, side: int) -> int:
    rivals = [each for each in setup.sides if each != side and each not in moment.withdrawn]
    return moment.scores[side] - max((moment.scores[each] for each in rivals), default=0)


def _what_came_of_it(state: BattleState, moments: Sequence[Moment], swing: Swing) -> str:
    """Only what the score, or the fleets' strength, bears out."""
    setup, outcome, name = state.setup, state.progress.outcome, state.setup.side_name(swing.side)
    if outcome is None or outcome.winner is None:
        return f"It brought {name} back into the battle."
    if swing.step == len(moments) - 1:
        return f"That gave {name} the battle."
    if not setup.keeps_score or outcome.reason == "objective":
        strength = moments[swing.step].strength
        own, other = strength[swing.side], max(strength[each] for each in setup.sides if each != swing.side)
        if own > other and outcome.reason != "objective":
            return f"It left {name} the stronger, by {own} points to {other}."
        return f"It was the opening that {name} needed."
    was, *later = (_lead(setup, moment, swing.side) for moment in moments[swing.step - 1 :])
    if min(later) >= 0 and was < 0:
        return f"{name} had been {-was} behind, and never trailed again."
    if min(later) > 0:
        if was == 0:
            return f"It gave {name} a lead that was never lost."
        if later[0] > was:
            return f"It stretched the lead from {was} to {later[0]}, and {name} never lost it."
    if was < 0 < later[-1]:
        return f"{name} had been {-was} behind, and came back to win."
    return f"It was the opening that {name} needed."


def turning_point_words(state: BattleState, moments: Sequence[Moment], swing: Swing) -> str:
    moment = moments[swing.step]
    happened = _what_happened(state, moment, swing.side)
    return f"In round {moment.round}, {happened} {_what_came_of_it(state, moments, swing)}"


def deeds_of(record: Record) -> list[str]:
    """Short lines, the greatest first."""
    points, fate = round(record.beacon_points), "Taken by the enemy" if record.was_captured else "Lost"
    lines = (
        (record.has_escaped, "Got away"),
        (record.prizes, f"Captured {_names(record.prizes)}"),
        (record.wrecks, f"Destroyed {_names(record.wrecks)}"),
        (points, f"Earned {counted(points, 'point')} on beacons"),
        (record.hits, f"Landed {counted(record.hits, 'hit')}"),
        (record.attacks_withstood, f"Withstood {counted(record.attacks_withstood, 'attack')}"),
        (record.lost_in, f"{fate} in round {record.lost_in}"),
    )
    return [line for applies, line in lines if applies]
