"""The kinds of effect, and how a file writes them. An effect that could never act is refused."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import product
from operator import methodcaller
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import Field, model_validator

from game.battle.content.effect_amounts import Amount, Amounts
from game.battle.content.effect_conditions import (
    SIDE_WORDS,
    EffectCondition,
    Opponent,
    Profile,
    Role,
    RollKind,
    Ships,
    either,
)
from game.core.odds import Pool
from game.packs.schema import AnyCase, Content, Inches, Name, Sides

Stat = Literal["roll", "dice", "reroll", "move", "range", "shots", "capacity"]
Action = Literal["repair", "phase", "extra_damage", "save", "blast"]
System = Literal["counter", "count", "forbid", "splash", "beam", "token"]
Topic = Stat | Action | System | Literal["trade"]
Occasion = Literal["turn_end", "damage_dealt", "damage_taken", "destroyed"]

MOST_DICE = 6
"""In one ship's roll."""
MOST_SHOTS = 4
"""In one ship's turn."""
MOST_BLASTS = 8
"""That one attack can set off, which also keeps its odds quick to work out."""
EVERY_ROLL: tuple[tuple[RollKind, Role], ...] = tuple(product(get_args(RollKind), get_args(Role)))


class Kind(NamedTuple):
    """All that is particular to one `stat` of a modifier, one `do` of a trigger, or another `kind`."""

    words: Callable[[Any], str]
    """Given the effect, what follows "Your ships"."""
    worth: float
    """To the computer as it picks a spot, in points of bonus to a roll: for each point, or a sure trigger."""
    lean: int = 0
    """Whether a designed fleet leans to large ships (1), where an extra die does most, or small (-1)."""
    uses: Literal["all", "best", "first"] = "all"
    """Which count, of several that hold."""
    rolls: Collection[tuple[RollKind, Role]] = ()
    """The attacks in which it acts."""
    changes_dice: Callable[[Pool, int], Pool] | None = None
    """Given the total amount. The roll, its odds and the computer's all follow from the pool."""
    on: Occasion | None = None


def _roll_words(effect: "Modifier") -> str:
    return (
        f"add {effect.amount} to their rolls"
        if effect.amount > 0
        else f"subtract {-effect.amount} from their rolls"
    )


def _dice_words(effect: "Modifier") -> str:
    dice = "die" if abs(effect.amount) == 1 else "dice"
    return f"roll {effect.change('more', 'fewer')} {dice}" + " (but at least one)" * (effect.amount < 0)


def _phase_words(effect: "EffectTrigger") -> str:
    turn = "your next turn" if effect.returns == "own_next_turn" else "the next player's turn"
    return f"can phase out, one ship as each of your turns ends, to return anywhere as {turn} ends"


_own_words = methodcaller("words")

KINDS: dict[Topic, Kind] = {
    "roll": Kind(
        _roll_words,
        worth=1,
        lean=-1,
        rolls=EVERY_ROLL,
        changes_dice=lambda pool, amount: replace(pool, bonus=amount),
    ),
    "dice": Kind(
        _dice_words,
        worth=1,
        lean=1,
        rolls=EVERY_ROLL,
        changes_dice=lambda pool, amount: replace(pool, count=max(1, min(pool.count + amount, MOST_DICE))),
    ),
    "reroll": Kind(
        lambda it: f"reroll, once, each die that shows {it.amount}{' or less' * (it.amount > 1)}",
        worth=0.35,
        lean=-1,
        uses="best",
        rolls=EVERY_ROLL,
        # No face above the average is rolled again, so a reroll never harms.
        changes_dice=lambda pool, amount: replace(pool, reroll=min(amount, pool.sides // 2)),
    ),
    "move": Kind(lambda it: f"move {it.change('further', 'less', '″')}", worth=0.3),
    "range": Kind(lambda it: f"have {it.change('more', 'less', '″')} range", worth=0.4),
    "shots": Kind(
        lambda it: f"fire {it.change('more', 'fewer')} shot{'s' * (abs(it.amount) > 1)} in a turn", worth=2
    ),
    "capacity": Kind(
        lambda it: (
            f"hold {it.change('more', 'fewer')} ship{'s' * (abs(it.amount) > 1)}, if they are carriers"
        ),
        worth=0,
    ),
    "trade": Kind(lambda it: f"may give up their {it.give_up} for {it.amount:g}″ more {it.stat}", worth=0.2),
    "repair": Kind(
        lambda _: "can get a point of damage back, one ship as each of your turns ends",
        worth=2,
        lean=1,
        uses="first",
        on="turn_end",
    ),
    "phase": Kind(_phase_words, worth=2, lean=1, uses="first", on="turn_end"),
    "extra_damage": Kind(
        lambda _: "do a second point of damage to a ship that survives the first",
        worth=2,
        uses="first",
        rolls=[("fire", "attack"), ("ram", "attack")],
        on="damage_dealt",
    ),
    "save": Kind(
        lambda _: "ignore a point of damage from fire or a ram",
        worth=2,
        lean=1,
        uses="first",
        rolls=[("fire", "defence"), ("ram", "attack"), ("ram", "defence")],
        on="damage_taken",
    ),
    "blast": Kind(
        lambda it: f"explode when destroyed, doing {it.amount} damage to {it.victims} within {it.within:g}″",
        worth=2,
        lean=-1,
        uses="first",
        on="destroyed",
    ),
    "counter": Kind(_own_words, worth=0),
    "count": Kind(_own_words, worth=1),
    "forbid": Kind(_own_words, worth=2, uses="first", rolls=EVERY_ROLL),
    "splash": Kind(_own_words, worth=1, uses="first", rolls=[("fire", "attack")]),
    "beam": Kind(_own_words, worth=0.5, uses="first"),
    "token": Kind(_own_words, worth=0.5, uses="first"),
}


def _quoted(topics: Iterable[Topic]) -> str:
    return either(f'"{topic}"' for topic in topics if KINDS[topic].rolls)


class Aura(Content):
    """Puts the effect on other ships near the faction's own. Overlapping rings count once."""

    ships: Annotated[Ships, AnyCase]
    """Whom it acts on."""
    within: Inches
    """How far it reaches, base to base."""
    source: Profile = Profile.model_construct()  # validating it would slow every start
    """Which of the faction's ships give it off; by default, all."""


class BaseEffect(Content):
    name: Name = ""
    """What the dice and the log call it; by default, the ability's name."""
    when: EffectCondition = EffectCondition.model_construct()
    """What must hold for the ship that it acts on."""
    aura: Aura | None = None
    """Makes it act on ships near the faction's own, in place of those themselves."""
    spend: Amounts = ()
    """It holds only while the ship has these counters, and using it takes them."""

    @property
    def topic(self) -> Topic:
        raise NotImplementedError

    @property
    def rolls(self) -> Collection[tuple[RollKind, Role]]:
        """The attacks in which it can act."""
        return KINDS[self.topic].rolls

    @property
    def size(self) -> float:
        """How much of its kind's worth it has. It is negative for a drawback."""
        return 1

    @property
    def own_amounts(self) -> tuple[Amount, ...]:
        """The counters that it names of the ship that it acts on."""
        return self.when.amounts + self.spend

    def shadows(self, later: "BaseEffect") -> bool:
        """Whether this holds whenever the later one does, which would then never be used."""
        return (
            self.topic == later.topic
            and self.topic != "forbid"
            and KINDS[self.topic].uses == "first"
            and self.aura == later.aura
            and self.spend in ((), later.spend)
            and all(getattr(self.when, key) == getattr(later.when, key) for key in self.when.given)
        )

    @property
    def distances(self) -> list[float]:
        """Those between ships on which it depends."""
        other = self.when.other or Opponent()
        named = (self.aura.within if self.aura else None, other.within, other.beyond)
        return [*(company.within for _, company in self.when.company), *filter(None, named)]

    def _refuse_keys(self, keys: Collection[str], reason: str) -> None:
        if found := sorted(self.when.given.intersection(keys)):
            raise ValueError(f"`when.{found[0]}` {reason}")

    def _allow_only(self, keys: Collection[str], reason: str) -> None:
        self._refuse_keys(self.when.given.difference(keys), f"{reason}; it can use {', '.join(keys)}")

    def _refuse_attack_keys(self) -> None:
        self._refuse_keys(
            self.when.keys_about("roll", "attack"),
            f"is about an attack; such keys go with stat = {_quoted(get_args(Stat))}, "
            f"or do = {_quoted(get_args(Action))}",
        )

    def _refuse_aura(self, what: str) -> None:
        if self.aura:
            raise ValueError(f"{what} acts on the faction's own ships, so it takes no `aura`")

    def _refuse_spend(self, what: str, advice: str = "") -> None:
        if self.spend:
            raise ValueError(f"{what} takes no `spend`{advice}")


class Modifier(BaseEffect):
    """Adds to one of a ship's numbers. Modifiers stack, but of rerolls only the best counts."""

    kind: Literal["modifier"]
    stat: Annotated[Stat, AnyCase]
    """`roll` is the total, `dice` how many are rolled, and `reroll` the highest face that is rolled again."""
    amount: int = Field(ge=-100, le=100)
    """What is added; a negative number takes away."""

    @property
    def topic(self) -> Topic:
        return self.stat

    @property
    def size(self) -> float:
        return self.amount

    def change(self, more: str, less: str, unit: str = "") -> str:
        """Like "2″ further"."""
        return f"{abs(self.amount)}{unit} {more if self.amount > 0 else less}"

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if not self.amount:
            raise ValueError("an `amount` of 0 changes nothing")
        if not KINDS[self.stat].rolls:
            self._refuse_attack_keys()
            self._refuse_spend(f"`{self.stat}`", "; use `when.has`, and a `count` to take the counter")
        elif self.when.role != "attack":
            self._refuse_keys(["moved"], 'is about the ship\'s own turn, so it needs role = "attack"')
        if self.stat == "move":
            self._refuse_keys(["moved"], "cannot change a move, which is made only once")
        if self.stat == "capacity":
            self._allow_only(
                ["die", "traits", "design"], "cannot change capacity, which is fixed before the battle"
            )
            self._refuse_aura("capacity")
        if self.stat == "shots" and abs(self.amount) >= MOST_SHOTS:
            raise ValueError(f"a ship fires from 1 to {MOST_SHOTS} shots in a turn")
        if self.stat == "reroll" and self.amount < 0:
            raise ValueError("the `amount` of a reroll is the highest face that is rolled again, from 1 up")
        return self


class Trade(BaseEffect):
    """Give up the move for more range, or the attack for more move. The best trade is used."""

    kind: Literal["trade"]
    give_up: Annotated[Literal["move", "attack"], AnyCase]
    """What the ship does without this turn."""
    stat: Annotated[Literal["range", "move"], AnyCase]
    """What it gains: `range` for the move, or `move` for the attack."""
    amount: Inches
    """The inches gained."""

    @property
    def topic(self) -> Topic:
        return "trade"

    @property
    def size(self) -> float:
        return self.amount

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if (self.give_up == "move") != (self.stat == "range"):
            raise ValueError("a trade gives up the move for range, or the attack for move")
        if not self.amount:
            raise ValueError("an `amount` of 0 changes nothing")
        self._refuse_attack_keys()
        self._refuse_keys(["moved"], "does not go with a trade, which only an unmoved ship can make")
        self._refuse_aura("a trade")
        self._refuse_spend("a trade")
        return self


class Chance(Content):
    """One die, with no bonus."""

    die: Sides = 6
    """The die to roll."""
    faces: tuple[int, ...] = Field(default=(2, 4, 6), min_length=1)
    """The faces on which it works."""

    @model_validator(mode="after")
    def _check_faces(self) -> Self:
        if len(set(self.faces)) < len(self.faces) or not all(1 <= face <= self.die for face in self.faces):
            raise ValueError(f"faces must be different numbers from 1 to {self.die}")
        return self


class EffectTrigger(BaseEffect):
    """Something that happens at a set moment. Of several that do the same, the first that holds is used."""

    kind: Literal["trigger"]
    on: Annotated[Occasion, AnyCase]
    """The moment."""
    do: Annotated[Action, AnyCase]
    """What happens."""
    chance: Chance | None = None
    """Without it, the trigger always works."""
    returns: Annotated[Literal["own_next_turn", "any_next_turn"], AnyCase] = "own_next_turn"
    """For `phase`: the turn at whose end the ship comes back."""
    within: Inches | None = None
    """For `blast`: how far it reaches, base to base."""
    ships: Annotated[Ships, AnyCase] = "all"
    """For `blast`: whom it hits."""
    amount: int = Field(default=1, ge=1, le=100)
    """For `blast`: the points of damage to each."""

    @property
    def topic(self) -> Topic:
        return self.do

    @property
    def size(self) -> float:
        return len(self.chance.faces) / self.chance.die if self.chance else 1.0

    @property
    def victims(self) -> str:
        return f"every {Profile().noun(SIDE_WORDS[self.ships])}"

    @property
    def distances(self) -> list[float]:
        return super().distances + ([self.within] if self.within else [])

    @model_validator(mode="after")
    def _check_keys_belong(self) -> Self:
        if self.on != KINDS[self.do].on:
            raise ValueError(f'`{self.do}` happens on "{KINDS[self.do].on}"')
        for key, action in (
            ("returns", "phase"),
            ("within", "blast"),
            ("ships", "blast"),
            ("amount", "blast"),
        ):
            if self.do != action and getattr(self, key) != EffectTrigger.model_fields[key].default:
                raise ValueError(f'`{key}` goes with do = "{action}" only')
        if self.do == "phase" and self.chance:
            raise ValueError("`phase` takes no chance")
        if self.do == "blast" and self.within is None:
            raise ValueError("a blast needs `within`, the inches that it reaches")
        return self

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        when = self.when
        if KINDS[self.do].rolls:
            if set(when.roll) == {"board"}:
                raise ValueError(f"a crew attack does no damage, so `{self.do}` could never happen")
        else:
            self._refuse_attack_keys()
            self._refuse_aura(f"`{self.do}`")
        if self.do in ("blast", "phase"):
            self._refuse_spend(f"`{self.do}`")
        if self.do == "blast":
            self._allow_only(
                ["die", "traits", "design", "from_round", "until_round"], "means nothing for a wreck"
            )
        if self.do == "repair" and when.damaged is False:
            raise ValueError("only a damaged ship can be repaired")
        if self.do == "extra_damage" and when.role == "defence":
            raise ValueError("only an attacker deals extra damage")
        if self.do == "save":
            self._refuse_keys(["moved"], "is about the ship's own turn, and a save mostly is not")
            if when.role == "attack" and not when.allows_roll("ram", "attack"):
                raise ValueError("only a ram can hurt the attacker, so this save could never happen")
        return self
