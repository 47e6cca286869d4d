"""What a scenario's triggers and goals make worth doing, and worth preventing, for the side to act.

A condition compares a count with a bound, so each comes down to a gain for having the count at or above some
threshold. That gain is shared out over the steps to the threshold, and laid on the ships that could take one.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.battle.content import script as sc
from game.battle.content.scenario import Hold, Reach
from game.battle.content.table import Zone
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.scoring import holds
from game.battle.scripting.conditions import all_hold, count_of, selected

DECISIVE = 150.0
"""In victory points, for what ends the battle."""
_GOAL, _STAR = 25.0, 3.0
"""A star comes only with a win, so it does little more than break ties."""
_LONGEST_CHAIN = 4
"""Of triggers that count one another."""
_HOLDING_SHARE = 0.4
"""A zone's worth is counted once for denying it, once for holding it, and again for later rounds."""
_GONE = ("destroyed", "left")


class WantedZone(Hold):
    """One that a script asks to be held. It counts at once, and not when a side next scores."""


@dataclass
class Fate:
    """What our side gains by each thing that could befall a ship."""

    hit: float = 0.0
    destroyed: float = 0.0
    captured: float = 0.0


class Errand(NamedTuple):
    ship: Ship
    place: Zone | Ship
    gain: float
    """For being there. If it is negative, the ship should keep out."""
    within: float = 0.0


def _threshold(condition: sc.Count, count: int, gain: float) -> tuple[int, float]:
    """The count that matters next, and the gain for being at or above it."""
    least = 1 if condition.at_least is None and condition.at_most is None else condition.at_least
    if condition.at_most is None or (least is not None and count < least):
        return least or 0, gain
    return condition.at_most + 1, -gain


def _steps(count: int, threshold: int) -> int:
    """To cross it, from either side."""
    return threshold - count if count < threshold else count - threshold + 1


def _only_rises(condition: sc.ScriptCondition) -> bool:
    if isinstance(condition, sc.ShipCount):
        return condition.state in _GONE
    return isinstance(condition, sc.RoundCount | sc.DeedCount | sc.FiringCount)


def _is_about_time(condition: sc.ScriptCondition) -> bool:
    return condition.kind in ("round", "turn")


def _inches(ship: Ship, place: Zone | Ship) -> float:
    return -place.shape.depth(ship.at) if isinstance(place, Zone) else math.dist(ship.at, place.at)


class Aims:
    def __init__(self, state: BattleState) -> None:
        self._state, self._setup = state, state.setup
        self._side = state.setup.side_of(state.progress.to_act)
        self.fates: defaultdict[tuple[str, int], Fate] = defaultdict(Fate)
        """By a ship's id and side, since it means something else once it has been captured."""
        self.errands: list[Errand] = []
        self.zones: list[WantedZone] = []
        self.leavers: set[str] = set()
        self.minds_score = False
        self.is_pressed = False
        """Whether a deadline runs against us, or either side need only get somewhere to win."""
        self._counted: defaultdict[str, float] = defaultdict(float)
        """The gain for one more firing, by the id of each trigger that something counts."""
        for objective in self._setup.objectives:
            if isinstance(objective, Reach):
                self._reach(objective)
        if script := self._setup.script:
            self._read_goals(script.goals)
            self._read_triggers(script.triggers)
        self._send_someone()

    def _send_someone(self) -> None:
        """A far zone draws a fleet only weakly, so the nearest ship with no errand sets out for each."""
        busy = {errand.ship.id for errand in self.errands if errand.gain > 0}
        for hold in sorted(self.zones, key=lambda each: -each.points):
            for zone in self._setup.zones_for(hold):
                ships = [
                    ship for ship in self._state.ships_of(self._state.progress.to_act) if ship.id not in busy
                ]
                if ships:
                    ship = min(ships, key=partial(self._moves, place=zone))
                    self.errands.append(Errand(ship, zone, hold.points))
                    busy.add(ship.id)

    def _sign(self, player: int) -> int:
        return 1 if self._setup.side_of(player) == self._side else -1

    def _fate(self, ship: Ship) -> Fate:
        return self.fates[ship.id, ship.side]

    def _reach(self, goal: Reach) -> None:
        side, gain = self._setup.side_of(goal.player), DECISIVE * self._sign(goal.player)
        ships = [ship for ship in self._state.ships if ship.in_play and ship.side == side]
        named = [ship for ship in ships if ship.name == goal.ship]
        if named or not goal.ship:
            zone = next(zone for zone in self._setup.table.zones if zone.name == goal.zone)
            self._go(named, zone, len(named), gain)
            self._go([ship for ship in ships if ship not in named], zone, goal.count - len(named), gain)

    def _read_goals(self, goals: Sequence[sc.Goal]) -> None:
        """A rival's stars cost us nothing."""
        for goal in goals:
            sign = self._sign(goal.player)
            if (sign > 0 or not goal.star) and all_hold(self._state, goal.shown):
                self._want_all(goal.when, sign * (_STAR if goal.star else _GOAL))

    def _worth(self, action: sc.Action) -> float:
        if isinstance(action, sc.Decide):
            return self._sign(action.player) * (DECISIVE if action.kind == "win" else -DECISIVE)
        return self._sign(action.player) * action.points if isinstance(action, sc.Award) else 0.0

    def _read_triggers(self, triggers: Sequence[sc.ScriptTrigger]) -> None:
        firings = self._state.progress.record.firings
        live = [each for index, each in enumerate(triggers) if len(firings.get(index, ())) < each.times]
        for trigger in live:
            gain = max(-DECISIVE, min(DECISIVE, sum(map(self._worth, trigger.then))))
            self._want_all(trigger.when, gain)
        for _ in range(_LONGEST_CHAIN):
            counted, self._counted = self._counted, defaultdict(float)
            for trigger in live:
                self._want_all(trigger.when, counted.get(trigger.id or "", 0.0))

    def _is_past_hope(self, condition: sc.ScriptCondition) -> bool:
        if _only_rises(condition):
            return condition.at_most is not None and count_of(self._state, condition) > condition.at_most
        if isinstance(condition, sc.ShipCount) and condition.named:
            ships = map(self._state.named, condition.named)
            left = sum(ship is None or ship.where not in _GONE for ship in ships)
            return not any(map(condition.admits, range(left + 1)))
        return False

    def _want_all(self, conditions: Sequence[sc.ScriptCondition], gain: float) -> None:
        if not (gain and conditions) or any(map(self._is_past_hope, conditions)):
            return
        steered = [each for each in conditions if not _is_about_time(each)]
        unmet = sum(not all_hold(self._state, [each]) for each in steered)
        rounds = [each.at_least or 1 for each in conditions if isinstance(each, sc.RoundCount)]
        self.is_pressed |= gain <= -DECISIVE and bool(rounds) and not unmet
        for condition in steered:
            self._want(condition, gain / max(1, unmet), max(rounds, default=1))

    def _want(self, condition: sc.ScriptCondition, gain: float, from_round: int) -> None:
        count = count_of(self._state, condition)
        threshold, gain = _threshold(condition, count, gain)
        if threshold <= 0 and condition.kind not in ("score", "lead"):
            return
        if count >= threshold and _only_rises(condition):
            return
        share = gain / _steps(count, threshold)
        match condition:
            case sc.AnyOf():
                for each in condition.of:
                    if each.kind == "round":
                        self._want_all([each], share)
                    elif not self._is_past_hope(each):
                        self._want(each, share, from_round)
            case sc.FiringCount():
                self._counted[condition.trigger] += share
            case sc.PlayerCount(kind="score" | "lead"):
                self._score(share * self._sign(condition.player))
            case sc.HeldCount():
                self._hold(condition, threshold, gain, from_round)
            case sc.DeedCount():
                self._do(condition, threshold - count, share)
            case sc.ShipCount():
                self._have(condition, threshold, gain, share)

    def _score(self, worth: float) -> None:
        """Where a score decides the battle, each point towards it is `worth` more than a point."""
        self.minds_score = True
        for hold in holds(self._state) if worth > 1 else ():
            points = math.ceil(min(hold.points * (worth - 1), DECISIVE * _HOLDING_SHARE))
            self.zones.append(WantedZone(**dict(hold) | {"points": points}))

    def _hold(self, condition: sc.HeldCount, threshold: int, gain: float, from_round: int) -> None:
        zones = [zone for zone in self._setup.table.zones if condition.zone in (None, zone.name)]
        is_ours = self._sign(condition.player) > 0
        for zone in zones:
            own = next((each for each in holds(self._state) if zone in self._setup.zones_for(each)), None)
            if is_ours and gain < 0:
                ships = self._state.ships_of(self._state.progress.to_act)
                self.errands += [Errand(ship, zone, gain / threshold) for ship in ships]
            elif is_ours == (gain > 0) and (own is None or abs(gain) > _STAR):
                self.zones.append(
                    WantedZone(
                        kind="hold",
                        zones=(zone.name,),
                        points=math.ceil(abs(gain) * _HOLDING_SHARE / threshold),
                        from_round=max(1, from_round - 1),  # it is judged as that round begins
                        count=own.count if own else "ships",
                    )
                )

    def _doers(self, deed: sc.DeedCount) -> list[Ship]:
        return [
            ship
            for ship in self._state.ships
            if ship.in_play and deed.player in (None, ship.player) and deed.ship in (None, ship.name)
        ]

    def _do(self, deed: sc.DeedCount, wanted: int, share: float) -> None:
        doers = self._doers(deed)
        if deed.what == "leave" and share > 0:
            self.leavers |= {ship.id for ship in doers}
        boards = deed.what in ("capture", "attach") or deed.by == "board"
        if not boards and deed.what not in ("attack", "hit", "destroy"):
            return
        sides = {ship.side for ship in doers}
        targets = [
            ship
            for ship in self._state.ships
            if ship.in_play and deed.target in (None, ship.name) and sides - {ship.side}
        ]
        for target in targets:
            fate = self._fate(target)
            if boards:
                fate.captured += share
                fate.destroyed -= share * (len(targets) <= wanted)
            elif deed.what == "destroy":
                fate.destroyed += share
            else:
                fate.hit += share
        if deed.ship and doers:
            self._need(doers, 1, share)
            if deed.target and targets and share > 0 and doers[0].side == self._side:
                reach = self._setup.ruleset.reach.attach if boards else doers[0].hull_class.range
                self.errands.append(Errand(doers[0], targets[0], min(share, _GOAL), reach))

    def _changes(self, wanted: sc.ShipCount) -> Iterator[tuple[Ship, int, int]]:
        """For each ship in play, what its wreck and its capture would add to the count."""
        now = {ship.id for ship in selected(self._state, wanted)}
        anyhow = wanted.model_copy(update={"state": "in_play", "player": None, "damaged": None})
        for ship in selected(self._state, anyhow):
            is_counted = ship.id in now
            if wanted.state == "destroyed":
                yield ship, wanted.player in (None, ship.player), 0
            elif wanted.state in ("in_play", "table") and wanted.player:
                yield ship, -is_counted, (self._setup.side_of(wanted.player) != ship.side) - is_counted
            else:
                yield ship, -is_counted, 0

    def _have(self, wanted: sc.ShipCount, threshold: int, gain: float, share: float) -> None:
        state = self._state
        anywhere = wanted.model_copy(update={"zone": None, "near": None, "state": "in_play"})
        if wanted.state == "left":
            self.leavers |= {ship.id for ship in selected(state, anywhere) if gain > 0}
            self._need(selected(state, anywhere), threshold - count_of(state, wanted), gain)
        elif wanted.zone:
            zone = next(zone for zone in self._setup.table.zones if zone.name == wanted.zone)
            self._go(selected(state, anywhere), zone, threshold, gain)
        elif wanted.near:
            if (other := state.named(wanted.near)) and other.on_table:
                ships = [ship for ship in selected(state, anywhere) if ship is not other]
                self._go(ships, other, threshold, gain, wanted.within)
        elif wanted.damaged is not None and wanted.state != "destroyed":
            for ship in selected(state, anywhere.model_copy(update={"damaged": False})):
                self._fate(ship).hit += share if wanted.damaged else -share
        else:
            changes = list(self._changes(wanted))
            # Where every prize is needed, a wreck is one that can never be taken.
            is_scarce = 0 < sum(taken > 0 for _, _, taken in changes) <= threshold - count_of(state, wanted)
            for ship, wrecked, taken in changes:
                fate = self._fate(ship)
                fate.destroyed += share * (wrecked - (is_scarce and taken > 0))
                fate.captured += share * taken

    def _need(self, ships: Sequence[Ship], count: int, gain: float) -> None:
        """The gain depends on so many of these lasting, so each matters less the more there are to spare."""
        for ship in ships if 0 < count <= len(ships) else ():
            fate, share = self._fate(ship), gain / (len(ships) - count + 1)
            fate.destroyed -= share
            fate.captured -= share

    def _go(
        self, ships: Sequence[Ship], place: Zone | Ship, count: int, gain: float, within: float = 0.0
    ) -> None:
        """The gain is for so many of these being at the place. The soonest go, with one to spare."""
        if not 0 < count <= len(ships):
            return
        ranked = sorted(ships, key=lambda ship: self._moves(ship, place))
        going = ranked[: count + (abs(gain) > _GOAL)]
        ours = [ship for ship in (going if gain > 0 else ranked) if ship.side == self._side]
        self.errands += [Errand(ship, place, gain / count, within) for ship in ours]
        self._need([ship for ship in going if (ship.side == self._side) == (gain > 0)], count, gain)
        self.is_pressed |= abs(gain) >= DECISIVE and (gain > 0) == bool(ours)

    def _moves(self, ship: Ship, place: Zone | Ship) -> float:
        start = self._state.ship(ship.carrier) if ship.carrier else ship
        return _inches(start, place) / max(0.01, ship.hull_class.move)
