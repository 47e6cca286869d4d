"""What things are worth, on one scale: a point of health or sanity to an agent who has plenty."""

from dataclasses import dataclass, field

from game.adventure.ai.view import Member, Option, Stakes, View
from game.adventure.rules.outcome_preview import Stake

_FEAR_OF_DEATH, _FEAR_OF_MADNESS = 600, 900
"""A point is worth double with 25 health or 30 sanity left, and much more below that."""
_FIXED = {"affliction": 2, "clue": 4, "way": 4, "peace": 5, "danger": 3.5}
_PROJECTION, _ENOUGH_PROJECTION = 3, 50
_GEAR, _SUPPLY, _METER = 2, 6, 2
_AN_HOUR, _AN_HOUR_DEPRIVED = 0.1, 1
_A_BAD_END = 60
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
    return all(endurance(view, need) > hours for need in view.lore.needs)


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


class Valuer:
    def __init__(self, view: View, learned_costs: LearnedCosts) -> None:
        self._view, self._learned_costs = view, learned_costs

    def _time(self, hours: float) -> Estimate:
        view = self._view
        deprived = max((hours - max(0, endurance(view, need)) for need in view.lore.needs), default=0)
        return Estimate(cost=hours * _AN_HOUR + max(0, deprived) * _AN_HOUR_DEPRIVED, hours=hours)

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
                value = _METER * self._learned_costs.meters.get(meter_change(stake), 0)
                return Estimate(cost=max(0, -value), promise=max(0, value))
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
