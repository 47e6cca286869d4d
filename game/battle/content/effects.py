"""The vocabulary that faction abilities are written in. An effect that could never act is refused."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.effect_conditions import EffectCondition, Opponent, Profile
from game.packs.schema import AnyCase, Content, Inches, Name, Sides, lower_tag

Stat = Literal["roll", "dice", "reroll", "move", "range", "capacity"]
Action = Literal["repair", "phase", "extra_damage", "save", "blast"]
Topic = Stat | Action | Literal["trade"]
Ships = Literal["enemies", "friends", "all"]

ROLL_STATS: tuple[Stat, ...] = ("roll", "dice", "reroll")
MOST_DICE = 6
"""In one ship's roll."""
MOST_BLASTS = 8
"""That one attack can set off, which also keeps its odds quick to work out."""

_ATTACK_KEYS = frozenset({"roll", "role", "other"})
_MOMENTS = {
    "repair": "turn_end",
    "phase": "turn_end",
    "extra_damage": "damage_dealt",
    "save": "damage_taken",
    "blast": "destroyed",
}


def includes(ships: Ships, *, friendly: bool) -> bool:
    return ships == "all" or friendly == (ships == "friends")


class Aura(Content):
    """Puts the effect on other ships near the faction's own. Overlapping rings count once."""

    ships: Annotated[Ships, AnyCase]
    """Whom it acts on."""
    within: Inches
    """How far it reaches, base to base."""
    source: Profile = Profile()
    """Which of the faction's ships give it off; by default, all."""


class _Effect(Content):
    name: Name = ""
    """What the dice and the log call it; by default, the ability's name."""
    when: EffectCondition = EffectCondition()
    """What must hold for the ship that it acts on."""
    aura: Aura | None = None
    """Makes it act on ships near the faction's own, in place of those themselves."""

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
            _ATTACK_KEYS,
            'is about an attack; such keys go with stat = "roll", "dice" or "reroll", '
            'or do = "extra_damage" or "save"',
        )

    def _refuse_aura(self, what: str) -> None:
        if self.aura:
            raise ValueError(f"{what} acts on the faction's own ships, so it takes no `aura`")


class Modifier(_Effect):
    """Adds to one of a ship's numbers. Modifiers stack, but of rerolls only the best counts."""

    kind: Literal["modifier"]
    stat: Annotated[Stat, AnyCase]
    """`roll` is the total, `dice` how many are rolled, and `reroll` the highest face that is rolled again."""
    amount: int = Field(ge=-100, le=100)
    """What is added; a negative number takes away."""

    @property
    def topic(self) -> Topic:
        return self.stat

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if not self.amount:
            raise ValueError("an `amount` of 0 changes nothing")
        if self.stat not in ROLL_STATS:
            self._refuse_attack_keys()
        elif self.when.role != "attack":
            self._refuse_keys(["moved"], 'is about the ship\'s own turn, so it needs role = "attack"')
        if self.stat == "move":
            self._refuse_keys(["moved"], "cannot change a move, which is made only once")
        if self.stat == "capacity":
            self._allow_only(["die", "traits"], "cannot change capacity, which is fixed before the battle")
            self._refuse_aura("capacity")
        if self.stat == "reroll" and self.amount < 0:
            raise ValueError("the `amount` of a reroll is the highest face that is rolled again, from 1 up")
        return self


class Trade(_Effect):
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

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if (self.give_up == "move") != (self.stat == "range"):
            raise ValueError("a trade gives up the move for range, or the attack for move")
        if not self.amount:
            raise ValueError("an `amount` of 0 changes nothing")
        self._refuse_attack_keys()
        self._refuse_keys(["moved"], "does not go with a trade, which only an unmoved ship can make")
        self._refuse_aura("a trade")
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


class EffectTrigger(_Effect):
    """Something that happens at a set moment. Of several that do the same, the first that holds is used."""

    kind: Literal["trigger"]
    on: Annotated[Literal["turn_end", "damage_dealt", "damage_taken", "destroyed"], AnyCase]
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
    def distances(self) -> list[float]:
        return super().distances + ([self.within] if self.within else [])

    @model_validator(mode="after")
    def _check_keys_belong(self) -> Self:
        if self.on != _MOMENTS[self.do]:
            raise ValueError(f'`{self.do}` happens on "{_MOMENTS[self.do]}"')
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
        if self.do in ("extra_damage", "save"):
            if set(when.roll) == {"board"}:
                raise ValueError(f"a crew attack does no damage, so `{self.do}` could never happen")
        else:
            self._refuse_attack_keys()
            self._refuse_aura(f"`{self.do}`")
        if self.do == "blast":
            self._allow_only(["die", "traits", "from_round", "until_round"], "means nothing for a wreck")
        if self.do == "repair" and when.damaged is False:
            raise ValueError("only a damaged ship can be repaired")
        if self.do == "extra_damage" and when.role == "defence":
            raise ValueError("only an attacker deals extra damage")
        if self.do == "save":
            self._refuse_keys(["moved"], "is about the ship's own turn, and a save mostly is not")
            if when.role == "attack" and not when.allows_roll("ram", "attack"):
                raise ValueError("only a ram can hurt the attacker, so this save could never happen")
        return self

    def shadows(self, later: "EffectTrigger") -> bool:
        """Whether this holds whenever the later one does, which would then never be used."""
        return (
            self.do == later.do
            and self.aura == later.aura
            and all(getattr(self.when, key) == getattr(later.when, key) for key in self.when.given)
        )


Effect = Annotated[Modifier | Trade | EffectTrigger, Field(discriminator="kind"), lower_tag("kind")]
