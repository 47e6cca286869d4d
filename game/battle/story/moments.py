"""Reading a log into moments: what each step did, who did it, and how the battle then stood."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.story.standing import Standing, strength_of
from game.core.odds import opposed

Means = Literal["fire", "ram", "board", "blast", "defence", "episode", "other"]


@dataclass(frozen=True)
class Blow:
    """One point of damage, a ship's end or its capture."""

    effect: Literal["hit", "wreck", "prize"]
    victim: Ship
    """As it was before the blow."""
    by: Ship | None
    """None for a script, the referee or a structure."""
    means: Means
    worth: int
    """The strength that it took from the victim."""


@dataclass
class Claim:
    """A side takes a beacon."""

    beacon: str
    side: int
    is_contested: bool
    paid: int = 0
    """What it scored before it was lost again."""


@dataclass
class Moment:
    """One step of the log. The counters are by side."""

    round: int = 0
    ship: Ship | None = None
    """The one that was given an order, as it was before."""
    target: Ship | None = None
    contest: ev.Contested | None = None
    blows: list[Blow] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    notes: list[ev.BattleEvent] = field(default_factory=list)
    """What else a story may tell: scores, arrivals, departures, withdrawals and episodes."""
    holders: list[tuple[Ship, float]] = field(default_factory=list)
    """The ships whose beacons scored, with each one's share of the points."""
    earned: Counter[int] = field(default_factory=Counter)
    """The points owed to this step. All that a contested beacon pays is owed to the step that took it."""
    scores: Counter[int] = field(default_factory=Counter)
    """As it ended, with the prizes then held."""
    strength: Counter[int] = field(default_factory=Counter)
    at_stake: Counter[int] = field(default_factory=Counter)
    withdrawn: frozenset[int] = frozenset()
    closed_round: Counter[int] | None = None
    """If a new round began in it, the scores as the last one ended."""

    @property
    def conceded_by(self) -> int | None:
        gone = (note for note in self.notes if isinstance(note, ev.Withdrew) and note.cause == "conceded")
        return next((note.player for note in gone), None)

    @property
    def chance(self) -> Fraction | None:
        """That the attack had of winning its roll."""
        return opposed(self.contest.attack.pool, self.contest.defence.pool).win if self.contest else None


class _Reader:
    def __init__(self, setup: Setup) -> None:
        self.state = BattleState(setup)
        self._standing = Standing(self.state)
        self._scored: Counter[int] = Counter()
        """All but prizes, which the log scores only at the end."""
        self._claims: dict[str, tuple[Claim, Moment]] = {}
        self._last_scorer: dict[str, int] = {}
        self._cause: tuple[Ship | None, Means] = None, "other"

    def read(self, step: Sequence[ev.BattleEvent]) -> Moment:
        state, standing = self.state, self._standing
        moment, prizes = Moment(round=state.progress.round), standing.prizes.copy()
        present = {beacon: standing.sides_at(beacon) for beacon in standing.beacons}
        self._cause = None, "other"
        for event in step:
            self._note(event, moment)
            round_before = state.progress.round
            apply(state, event)
            standing.recount(self._changed_by(event))
            if state.progress.round != round_before:
                moment.closed_round = self._scores()
        self._note_claims(moment, present)
        moment.earned.update(standing.prizes)
        moment.earned.subtract(prizes)
        moment.scores = self._scores()
        moment.strength, moment.at_stake = standing.strength.copy(), standing.at_stake.copy()
        gone, setup = state.progress.withdrawn, state.setup
        if gone:
            moment.withdrawn = frozenset(side for side in setup.sides if gone >= set(setup.players_of(side)))
        return moment

    def _scores(self) -> Counter[int]:
        return Counter(
            {side: self._scored[side] + self._standing.prizes[side] for side in self.state.setup.sides}
        )

    def _changed_by(self, event: ev.BattleEvent) -> Iterable[Ship]:
        match event.event:
            case "captured" | "left" | "removed" | "withdrew":  # these take other ships with them
                return self.state.ships
            case "moved":
                return map(self.state.ship, (event.ship, *event.towed))
        return [self.state.ship(event.ship)] if isinstance(event, ev.ShipEvent) else []

    def _note(self, event: ev.BattleEvent, moment: Moment) -> None:
        """Before the event is applied."""
        ship = self.state.ship
        match event.event:
            case "moved":
                moment.ship = moment.ship or ship(event.ship)
            case "attack_made":
                self._cause, moment.ship = (ship(event.ship), event.kind), ship(event.ship)
            case "contested":
                moment.contest, moment.target = event, ship(event.target)
            case "blasted":
                self._cause = ship(event.ship), "blast"
            case "trigger_fired" | "referee_acted" | "lashed":
                self._cause = None, "other"
            case "episode_ended":
                self._cause, moment.ship = (ship(event.ship), "episode"), ship(event.ship)
                moment.notes.append(event)
            case "damaged" | "destroyed" | "captured":
                moment.blows.append(self._blow(event, moment))
            case "scored" if event.source != "prize":
                self._note_score(event, moment)
            case "left" | "withdrew" | "ship_added":
                moment.notes.append(event)

    def _blow(self, event: ev.Damaged | ev.Destroyed | ev.Captured, moment: Moment) -> Blow:
        victim, (by, means) = self.state.ship(event.ship), self._cause
        if by and by.id == victim.id and means == "ram":
            by, means = moment.target, "defence"
        if isinstance(event, ev.Damaged):
            left = strength_of(victim, event.dice + event.hardpoints)
            return Blow("hit", victim, by, means, strength_of(victim) - left)
        return Blow(
            "wreck" if isinstance(event, ev.Destroyed) else "prize", victim, by, means, strength_of(victim)
        )

    def _note_score(self, event: ev.Scored, moment: Moment) -> None:
        self._scored[event.side] += event.points
        moment.notes.append(event)
        owed_to = moment
        if event.source == "zone" and event.subject in self._standing.beacons:
            self._last_scorer[event.subject] = event.side
            shares = self._standing.shares_in(event.subject, event.side)
            moment.holders += [(ship, share * event.points) for ship, share in shares]
            claim, when = self._claims.get(event.subject, (None, moment))
            if claim and claim.side == event.side and claim.is_contested:
                claim.paid += event.points
                owed_to = when
        owed_to.earned[event.side] += event.points

    def _note_claims(self, moment: Moment, present: dict[str, set[int]]) -> None:
        for beacon, sides in present.items():
            side, held = self._standing.holder_of(beacon), self._claims.get(beacon)
            if side is None:
                self._claims.pop(beacon, None)
            elif not held or held[0].side != side:
                rivals = {*sides, self._last_scorer.get(beacon, side)} - {side}
                moment.claims.append(Claim(beacon, side, is_contested=bool(rivals)))
                self._claims[beacon] = moment.claims[-1], moment


def read_moments(setup: Setup, steps: Iterable[Sequence[ev.BattleEvent]]) -> tuple[list[Moment], BattleState]:
    """One for each step, and the state that they end in."""
    reader = _Reader(setup)
    return [reader.read(step) for step in steps], reader.state
