"""What things are worth, on one scale: a point of health or sanity to an agent who has plenty."""

from dataclasses import dataclass, field

from game.adventure.ai.view import Gauge, Member, Option, Stakes, View
from game.adventure.rules.outcome_preview import Stake

_FEAR_OF_DEATH, _FEAR_OF_MADNESS = 600, 900
"""A point is worth double with 25 health or 30 sanity left, and much more below that."""
_FIXED = {"affliction": 2, "clue": 4, "way": 4, "peace": 5, "danger": 3.5}
_PROJECTION, _ENOUGH_PROJECTION = 3, 50
_GEAR, _SUPPLY, _METER = 2, 6, 2
_AN_HOUR, _AN_HOUR_DEPRIVED = 0.1, 1
_A_BAD_END = 60
_A_WHOLE_METER, _THE_BRINK = 12, 8
_ALL_THE_TIME_LEFT = 40
_A_COVER, _A_WANTED_COVER, _A_CHANGE_OF_COVER, _A_BLOWN_COVER = 4, 6, 5, 6
AMPLE_HOURS = 216
"""Of food or water, beyond which no more is sought."""


def _points(now: int, change: float, most: int, fear: int) -> float:
    """Of a change in health or sanity."""
    then = min(most, max(0.5, now + change))
    return then - now + fear / max(0.5, now) - fear / then


def of_health(member: Member, change: float) -> float:
    return _points(member.health, change, member.most_health, _FEAR_OF_DEATH)


def of_sanity(member: Member, change: float) -> float:
    return _points(member.sanity, change, member.most_sanity, _FEAR_OF_MADNESS)


def endurance(view: View, need: str) -> float:
    """Hours until going without does harm, on short rations."""
    limit = view.lore.needs[need].harms_after
    if limit is None:
        return float("inf")
    return view.stock(need) * view.lore.short_rations + limit - view.hours_without(need)


def can_spare(view: View, hours: float) -> bool:
    has_time = view.time is None or view.time.left > 2 * hours * 3600
    return has_time and all(endurance(view, need) > hours for need in view.lore.needs)


def _of_meter(gauge: Gauge, worth: float) -> float:
    """The last steps to the top of a bad meter, or the bottom of a lead, count the most."""
    most = gauge.most or 1

    def dread(steps: float) -> float:
        share = min(1, max(0, steps / most))
        has_a_brink = gauge.is_lead or not gauge.good
        return _A_WHOLE_METER * share + has_a_brink * _THE_BRINK * share / (1.08 - share)

    now = most - gauge.value if gauge.good else gauge.value
    return dread(now) - dread(now - worth)


def is_short_of(view: View, need: str) -> bool:
    return view.stock(need) < AMPLE_HOURS and any(member.room for member in view.party)


@dataclass(frozen=True)
class Estimate:
    """Amounts are averages over the odds."""

    cost: float = 0
    relief: float = 0
    """Gains that are as good a second time: health, sanity, supplies and projection."""
    promise: float = 0
    """Gains that move the story on."""
    hours: float = 0

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(
            self.cost + other.cost,
            self.relief + other.relief,
            self.promise + other.promise,
            self.hours + other.hours,
        )

    def __mul__(self, chance: float) -> "Estimate":
        return Estimate(self.cost * chance, self.relief * chance, self.promise * chance, self.hours * chance)

    @property
    def net(self) -> float:
        return self.relief + self.promise - self.cost


def has(stakes: Stakes, kind: str) -> bool:
    return any(stake.kind == kind for stake in stakes)


def meter_change(stake: Stake) -> tuple[str, bool]:
    """Which meter and which way, without how far."""
    return stake.subject, stake.is_rise


@dataclass
class LearnedCosts:
    """What the stakes do not say, and play has taught."""

    supplies: dict[str, str] = field(default_factory=dict)
    """The need that each kind of gear meets."""
    meters: dict[tuple[str, bool], int] = field(default_factory=dict)
    """1 for a change that has been the reward of a success, and -1 for the price of a failure."""
    covers: set[str] = field(default_factory=set)
    """Those that would open a door or a choice."""


class Valuer:
    def __init__(self, view: View, learned_costs: LearnedCosts) -> None:
        self._view, self._learned_costs = view, learned_costs

    def _time(self, hours: float) -> Estimate:
        view = self._view
        deprived = max((hours - max(0, endurance(view, need)) for need in view.lore.needs), default=0)
        cost = hours * _AN_HOUR + max(0, deprived) * _AN_HOUR_DEPRIVED
        if view.time:
            share = hours * 3600 / max(1, view.time.left)
            cost += _A_BAD_END if share >= 1 else _ALL_THE_TIME_LEFT * max(-1, share) / (1 + view.is_pressed)
        return Estimate(cost=cost, hours=hours) if hours > 0 else Estimate(promise=-cost)

    def _cover(self, stake: Stake, member: Member) -> Estimate:
        wanted = self._learned_costs.covers
        if not stake.subject:
            return Estimate(cost=-stake.amount * _A_BLOWN_COVER * (member.cover is not None))
        if stake.subject in wanted and wanted.isdisjoint(each.cover for each in self._view.party):
            return Estimate(relief=_A_WANTED_COVER)
        if member.cover:
            return Estimate(cost=_A_CHANGE_OF_COVER)
        # Different covers open more doors between them.
        return Estimate(relief=_A_COVER - any(each.cover == stake.subject for each in self._view.party))

    def _meter(self, stake: Stake) -> Estimate:
        gauge = self._view.gauges.get(stake.subject)
        if stake.amount and gauge and gauge.most:
            value = _of_meter(gauge, stake.amount)
            return Estimate(cost=max(0, -value), relief=max(0, value))
        value = _METER * (stake.amount or self._learned_costs.meters.get(meter_change(stake), 0))
        return Estimate(cost=max(0, -value), promise=max(0, value))

    def _meal(self, need: str) -> float:
        return _SUPPLY * (self._view.hours_without(need) / self._view.lore.needs[need].weakens_after) ** 2

    def _stake(self, stake: Stake, member: Member) -> Estimate:
        amount, need = stake.amount, self._learned_costs.supplies.get(stake.subject)
        match stake.kind:
            case "health":
                value = of_health(member, amount)
            case "sanity":
                value = of_sanity(member, amount)
            case "projection":
                value = _PROJECTION * min(amount, max(0, _ENOUGH_PROJECTION - member.projection))
            case "need":
                value = amount * self._meal(stake.subject)
            case "gear" if need and amount > 0 and not stake.is_doubtful:
                value = _SUPPLY * is_short_of(self._view, need)
            case "time":
                return self._time(-amount)
            case "meter":
                return self._meter(stake)
            case "cover":
                return self._cover(stake, member)
            case _:
                value = amount * (_GEAR if stake.kind == "gear" else _FIXED.get(stake.kind, 0))
                return Estimate(cost=max(0, -value), promise=max(0, value))
        return Estimate(cost=max(0, -value), relief=max(0, value))

    def stakes(self, stakes: Stakes, member: Member) -> Estimate:
        return sum((self._stake(stake, member) for stake in stakes), Estimate())

    def option(self, option: Option) -> Estimate:
        member = self._view.member(option.agent)
        chance = 1 if option.chance is None else option.chance
        ruin = Estimate(cost=_A_BAD_END * has(option.failure, "end"))
        return (
            Estimate(cost=-of_sanity(member, -option.price))
            + self.stakes(option.always, member)
            + self.stakes(option.success, member) * chance
            + self.stakes(option.extraordinary, member) * option.chance_to_excel
            + sum(
                (self.stakes(stakes, self._view.member(key)) for key, stakes in option.bystanders), Estimate()
            )
            + (self.stakes(option.failure, member) + ruin) * (1 - chance)
        )
