"""What a player is told that an outcome would cost or win. It names no flag, clue or secret."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from game.adventure.content.condition import ALWAYS, StoryCondition
from game.adventure.content.fields import Throw
from game.adventure.content.outcome import Outcome
from game.adventure.model.state import HOUR, AdventureState
from game.adventure.rules import drones, timekeeping
from game.adventure.rules.clock import supply_hours
from game.adventure.rules.projection import layer_of
from game.adventure.rules.roll_modifiers import scaled
from game.adventure.rules.texts import filled
from game.adventure.rules.travel import destination

Kind = Literal[
    "health", "sanity", "projection", "affliction", "gear", "clue", "need",
    "way", "peace", "danger", "time", "meter", "end", "cover", "accusation", "party",
]  # fmt: skip


@dataclass(frozen=True)
class Stake:
    kind: Kind
    words: str
    amount: float = 0
    """Points, hours or a count, on average. Below 0 it is a cost, and at 0 it could be either."""
    subject: str = field(default="", compare=False)
    """The id of the gear, need, meter, cover or suspect."""
    is_rise: bool = False
    """Of a meter, where a rise may be good or bad."""
    is_doubtful: bool = False

    @property
    def text(self) -> str:
        return f"maybe {self.words}" if self.is_doubtful else self.words


def _to_body_and_mind(state: AdventureState, outcome: Outcome) -> Iterator[Stake]:
    if (outcome.who == "others" and len(state.party) == 1) or (
        outcome.who == "elsewhere" and not state.groups
    ):
        return
    each = " each" if outcome.who == "party" and len(state.party) > 1 else ""
    if outcome.who in ("others", "elsewhere"):
        each = " for the others"
    elif outcome.who == "focus" and (focus := state.portrayed("focus")) and len(state.party) > 1:
        each = f" for {filled(state, '{agent.first}', focus)}"
    losses = state.scaling.losses / 100
    amounts: tuple[tuple[Kind, str | None, int], ...] = (
        ("health", outcome.heal, 1),
        ("health", outcome.harm, -1),
        ("sanity", outcome.calm, 1),
        ("sanity", outcome.strain, -1),
    )
    for kind, amount, sign in amounts:
        if amount:
            points = f"({amount})" if "+" in amount else amount
            share, dice = losses if sign < 0 else 1, Throw.read(amount)
            if share != 1:
                ends = (dice.count + dice.plus, dice.count * dice.sides + dice.plus)
                points = " to ".join(dict.fromkeys(str(scaled(end, state.scaling.losses)) for end in ends))
            yield Stake(kind, f"{'+' if sign > 0 else '−'}{points} {kind}{each}", sign * share * dice.mean)
    if outcome.horror:
        amount = state.rules.sanity.horrors[outcome.horror]
        yield Stake("sanity", f"a sanity check for {amount}{each}", -Throw.read(amount).mean / 2)
    if outcome.mental_attack:
        yield Stake(
            "sanity",
            "a mental attack",
            -Throw.read(state.script.mental_attacks[outcome.mental_attack].loss).mean / 2,
        )
    if outcome.projection:
        yield Stake(
            "projection", f"{outcome.projection:+} projection{each}".replace("-", "−"), outcome.projection
        )
    yield from (Stake("affliction", state.adventure.burdens[key].name, -1) for key in outcome.afflict)
    yield from (
        Stake("affliction", f"a scar: {state.adventure.burdens[key].name}", -4) for key in outcome.scar
    )
    for key, hours in outcome.deprive.items():
        words = f"as {_span(hours)} without {state.rules.body.needs[key].name.lower()}{each}"
        yield Stake("affliction", words, -hours / 8)
    yield from (Stake("need", state.rules.body.needs[key].name.lower(), 1, key) for key in outcome.feed)
    if outcome.sleep:
        yield Stake("need", "sleep", 1, "sleep")


def _span(hours: float) -> str:
    if hours >= 48:
        return f"{round(hours / 24, 1):g} days"
    return f"{round(hours, 1):g} h" if hours >= 1 else f"{round(hours * 60)} min"


def _hardships(state: AdventureState, outcome: Outcome, hours: float) -> str:
    """Of a wait or journey that is longer than a waking day."""
    body = state.rules.body
    if hours < 24 - body.sleep_hours:
        return ""
    short = []
    for key, need in body.needs.items():
        lasts = supply_hours(state, key, outcome.give + outcome.give_each * len(state.party))
        if need.meal_hours and hours - lasts >= min(stage.after_hours for stage in need.stages):
            short.append(f"{need.name.lower()} for {_span(lasts)}" if lasts else f"no {need.name.lower()}")
    return (" with sleep" if outcome.camps else " without sleep") + (
        f" ({'; '.join(short)})" if short else ""
    )


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _to_meters(state: AdventureState, outcome: Outcome) -> Iterator[Stake]:
    now = state.variables
    changes = {name: to - now.get(name, 0) for name, to in outcome.assign.items() if isinstance(to, int)}
    for name, change in (changes | outcome.add).items():
        if (meter := state.script.meters.get(name)) and (change or name in outcome.add):
            level = meter.level(meter.kept(now.get(name, 0) + change))
            reached = f" ({level.name})" if level and level is not meter.level(now.get(name, 0)) else ""
            worth = 0 if meter.good is None else change if meter.good else -change
            yield Stake("meter", f"{meter.name} {_signed(change)}{reached}", worth, name, is_rise=change >= 0)


def _to_the_operation(state: AdventureState, outcome: Outcome) -> Iterator[Stake]:
    script = state.script
    for each in timekeeping.countdowns(state):
        if minutes := outcome.delay.get(each.key):
            words = f"{each.deadline.name} {_span(abs(minutes) / 60)} {'later' if minutes > 0 else 'sooner'}"
            yield Stake("time", words, minutes / 60 * each.deadline.final)
    if outcome.blow_cover and any(state.agent(key).cover for key in state.party):
        yield Stake("cover", "cover blown", -1)
    if outcome.wear:
        cover, scores = script.covers[outcome.wear], state.rules.attributes | state.rules.knowledges
        helps = [
            f"{_signed(bonus)} {scores[key].name if key in scores else key}"
            for key, bonus in cover.checks.items()
        ]
        yield Stake("cover", cover.name + (f" ({', '.join(helps)})" if helps else ""), 1, outcome.wear)
    if outcome.accuse:
        yield Stake("accusation", "an accusation", subject=outcome.accuse)
    if outcome.leave_behind and len(state.party) > 1:
        yield Stake("party", "the party splits")
    if outcome.rejoin and state.groups:
        yield Stake("party", "together again", 1)
    if outcome.launch:
        yield Stake("clue", f"a flight of up to {drones.battery(state, outcome.launch)} steps", 1)
    if outcome.chase:
        is_last = any(part.ending for part in script.chases[outcome.chase].won.parts())
        yield Stake("end", "a chase, to the end") if is_last else Stake("way", "a chase", 1)


def _to_the_world(state: AdventureState, outcome: Outcome) -> Iterator[Stake]:
    gear = state.adventure.gear
    yield from (
        Stake("gear", gear[key].name, 1, key) for key in dict.fromkeys(outcome.give + outcome.give_each)
    )
    yield from (Stake("gear", f"uses up {gear[key].name}", -1, key) for key in dict.fromkeys(outcome.take))
    yield from (Stake("gear", f"loses all: {gear[key].name}", -2, key) for key in outcome.take_all)
    for key, percent in outcome.spoil.items():
        yield Stake(
            "gear", f"loses {percent}% of the {state.rules.body.needs[key].name.lower()}", -percent / 25
        )
    yield from _to_meters(state, outcome)
    if set(outcome.clue) - set(state.clues):
        yield Stake("clue", "a clue", 1)
    if outcome.travel and (layer := layer_of(state, destination(state, outcome.travel)[0])):
        yield Stake("way", layer.name[0].lower() + layer.name[1:], 1)
        if layer.horror:
            amount = state.rules.sanity.horrors[layer.horror]
            yield Stake("sanity", f"at first, a sanity check for {amount}", -Throw.read(amount).mean / 4)
    elif outcome.open or outcome.reveal or outcome.travel or outcome.wake:
        yield Stake("way", "a way on", 1)
    if outcome.pacify or outcome.dismiss:
        yield Stake("peace", "one threat fewer", 1)
    if outcome.alert or outcome.summon:
        yield Stake("danger", "you are hunted" if outcome.alert else "something comes", -2)
    elif outcome.noise:
        yield Stake("danger", "noise", -1)
    if hours := outcome.hours + outcome.minutes / 60:
        last = timekeeping.nearest_final(state)
        late = f", too late for: {last.deadline.name}" if last and hours * HOUR >= last.left else ""
        yield Stake("time", _span(hours) + _hardships(state, outcome, hours) + late, -hours)
    if outcome.ending:
        yield Stake("end", "the end")


def stakes(state: AdventureState, outcome: Outcome | None) -> list[Stake]:
    """Its own, without those of its check's results. What hangs on a condition or chance is a "maybe"."""
    if outcome is None:
        return []
    found = [
        *_to_body_and_mind(state, outcome),
        *_to_the_world(state, outcome),
        *_to_the_operation(state, outcome),
    ]
    for part in (*outcome.then, *outcome.first_of, *outcome.one_of):
        when = part.when or ALWAYS
        if (when.agents or 0) <= len(state.party):
            is_sure = when == StoryCondition(agents=when.agents) and part in outcome.then
            found += [each if is_sure else _doubtful(each) for each in stakes(state, part)]
    return list(dict.fromkeys(found))


def _doubtful(stake: Stake) -> Stake:
    return replace(stake, amount=stake.amount / 2, is_doubtful=True)
