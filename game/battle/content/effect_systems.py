"""The pieces that systems are built from: counters, bans, splash, beams and tokens."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.effect_amounts import MOST_COUNT, Amount, Changes, change_words
from game.battle.content.effect_conditions import (
    SIDE_WORDS,
    Opponent,
    Profile,
    Role,
    RollKind,
    Ships,
    either,
    with_article,
)
from game.battle.content.effects import EVERY_ROLL, BaseEffect, Chance, EffectTrigger, Modifier, Topic
from game.packs.schema import AnyCase, Inches, Name, lower_tag

MOST_TOKENS = 20
"""Of one kind, for one player, on the table at once."""
MOST_TOKEN_EFFECTS = 5
MOST_DRAG_INCHES = 24
MOST_TOKEN_INCHES = 12

CounterIcon = Literal["charge", "shield", "ammunition", "cloak", "heat", "mine"]
CountOccasion = Literal["turn_start", "move", "attack", "hit", "attacked"]
Uses = Literal["attack", "move", "nothing"]
_ROLES: dict[CountOccasion, Role] = {"attack": "attack", "hit": "attack", "attacked": "defence"}
_ATTACK_WORDS: dict[RollKind, str] = {"fire": "shot", "ram": "ram", "board": "crew attack"}
_OF_THE_BUILD = ["die", "traits", "design"]


class Counter(BaseEffect):
    """A number that each ship carries, such as its shields. Other effects read it and change it."""

    kind: Literal["counter"]
    name: Name
    """What other effects, the table and the log call it."""
    most: int = Field(default=1, ge=1, le=MOST_COUNT)
    """The highest that it goes. It never falls below 0."""
    start: int | None = Field(default=None, ge=0, le=MOST_COUNT)
    """What it begins at; by default, `most`."""
    icon: Annotated[CounterIcon, AnyCase] = "charge"
    """Its mark on the ship's base."""

    @property
    def topic(self) -> Topic:
        return "counter"

    @property
    def first(self) -> int:
        return self.most if self.start is None else self.start

    def words(self) -> str:
        if self.first == self.most == 1:
            return f"start with {self.name}"
        if self.most == 1:
            return f"start without {self.name}"
        start = "" if self.first == self.most else f", and start with {self.first or 'none'}"
        return f"carry {'up to ' * bool(start)}{self.most} {self.name}{start}"

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if self.first > self.most:
            raise ValueError(f"`start` is more than `most`, which is {self.most}")
        self._allow_only(_OF_THE_BUILD, "cannot give or take a counter, which is part of the ship")
        self._refuse_aura("a counter")
        self._refuse_spend("a counter")
        return self


class Count(BaseEffect):
    """Changes counters at a set moment. All that hold are used."""

    kind: Literal["count"]
    on: Annotated[CountOccasion, AnyCase]
    """The moment. `hit` is an attack that wins its roll."""
    add: Changes
    """What is added, like { Shields = 1 }; a negative number takes away."""
    to: Annotated[Literal["self", "other"], AnyCase] = "self"
    """Whose counters change: the ship's own, or those of the other ship in the attack."""

    @property
    def topic(self) -> Topic:
        return "count"

    @property
    def rolls(self) -> Collection[tuple[RollKind, Role]]:
        return [roll for roll in EVERY_ROLL if roll[1] == _ROLES.get(self.on)]

    @property
    def own_amounts(self) -> tuple[Amount, ...]:
        return super().own_amounts + (self.add if self.to == "self" else ())

    def words(self) -> str:
        attack = either(_ATTACK_WORDS[kind] for kind in self.when.roll) if self.when.roll else "attack"
        moment = {
            "turn_start": "as each of their turns starts",
            "move": "each time that they move",
            "attack": f"with each {attack}",
            "hit": f"with each {attack} that wins its roll",
            "attacked": f"with each {attack} against them",
        }[self.on]
        if self.to == "other":
            return f"make the other ship {change_words(self.add, 'its')} {moment}"
        return f"{change_words(self.add)} {moment}"

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if not self.add:
            raise ValueError("`add` names no counter")
        self._refuse_spend("a count", "; `add` takes a negative number")
        if not self.rolls:
            self._refuse_keys(
                self.when.keys_about("roll", "attack"), f'is about an attack, and on = "{self.on}" is not'
            )
            if self.to == "other":
                raise ValueError(f'there is no other ship on "{self.on}"')
        elif self.when.role not in (None, _ROLES[self.on]):
            raise ValueError(f'on = "{self.on}" is for role = "{_ROLES[self.on]}"')
        if _ROLES.get(self.on) != "attack":
            self._refuse_keys(["moved"], 'goes with on = "attack" or "hit"')
        return self


class Forbid(BaseEffect):
    """While it holds, the ship cannot make an attack, or cannot be its target."""

    kind: Literal["forbid"]

    @property
    def topic(self) -> Topic:
        return "forbid"

    @property
    def size(self) -> float:
        return 1 if self.when.role == "defence" else -1

    def words(self) -> str:
        when = self.when
        arcs = f"off their {either(when.arc)}" if when.arc else ""
        other = " ".join(filter(None, [(when.other or Opponent()).words(), arcs])) * bool(when.other or arcs)
        if when.role == "attack":
            verbs = ("fire at" if other and kind == "fire" else kind for kind in when.roll or ["attack"])
            return f"cannot {either(verbs)} {other}".strip()
        suffered = {"fire": "fired at", "ram": "rammed", "board": "boarded"}
        by = f" by {other}" * bool(other)
        return f"cannot be {either([suffered[kind] for kind in when.roll] or ['attacked'])}{by}"

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if self.when.role is None:
            raise ValueError(
                '`when` needs role = "attack", for what the ship cannot do, or "defence", for what cannot '
                "be done to it"
            )
        if self.when.role == "defence":
            self._refuse_keys(["moved"], 'is about the ship\'s own turn, so it needs role = "attack"')
        self._refuse_spend("a forbid", "; use `when.has` or `when.lacks`")
        return self


class Delivery(BaseEffect):
    """What a splash, a beam or a token does to each ship that it lands on."""

    within: Inches
    """How far it reaches, to the edge of a base."""
    ships: Annotated[Ships, AnyCase] = "enemies"
    """Whom it acts on."""
    damage: int = Field(default=0, ge=0, le=100)
    """Points to each, which no save stops."""
    add: Changes = ()
    """What is added to their counters; a negative number takes away."""
    chance: Chance | None = None
    """Without it, it always works."""

    @property
    def victim(self) -> str:
        return Profile().noun(SIDE_WORDS[self.ships])

    def results(self, ending: str = "") -> list[str]:
        """What a ship that it lands on is made to do. `ending` goes on each verb."""
        damage = f"take{ending} {self.damage} damage" * bool(self.damage)
        return list(filter(None, [damage, change_words(self.add, "its", ending)]))


class Splash(Delivery):
    """A shot that wins its roll also lands on the ships round its target. The first that holds is used."""

    kind: Literal["splash"]
    ships: Annotated[Ships, AnyCase] = "all"
    """Whom it acts on."""
    damage: int = Field(default=1, ge=0, le=100)
    """Points to each, which no save stops."""

    @property
    def topic(self) -> Topic:
        return "splash"

    @property
    def distances(self) -> list[float]:
        return [*super().distances, self.within]

    def words(self) -> str:
        return (
            f"splash with a shot that wins its roll: every other {self.victim} within {self.within:g}″ "
            f"of the target {' and '.join(self.results('s'))}"
        )

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if not self.results():
            raise ValueError("it does nothing: give it `damage` or `add`")
        if not self.when.allows_roll("fire", "attack"):
            raise ValueError("only a ship's own shots splash")
        return self


def _price_words(uses: Uses) -> str:
    return "once a turn" if uses == "nothing" else f"in place of their {uses}"


class Beam(Delivery):
    """Gives the ship an order that is aimed at one other ship. The first that holds for that ship is used."""

    kind: Literal["beam"]
    pull: float = Field(default=0, ge=0, le=MOST_DRAG_INCHES)
    """Inches that the target is drawn straight towards the ship."""
    push: float = Field(default=0, ge=0, le=MOST_DRAG_INCHES)
    """Inches that it is driven straight away."""
    uses: Annotated[Uses, AnyCase] = "attack"
    """What the order costs the ship this turn."""

    @property
    def topic(self) -> Topic:
        return "beam"

    @property
    def distances(self) -> list[float]:
        return [*super().distances, self.within]

    def results(self, ending: str = "") -> list[str]:
        drag = f"{self.pull:g}″ nearer" if self.pull else f"{self.push:g}″ away"
        return super().results(ending) + [f"move{ending} {drag}"] * bool(self.pull or self.push)

    def words(self) -> str:
        arcs = f" off their {either(self.when.arc)}" if self.when.arc else ""
        return (
            f"may aim a beam, {_price_words(self.uses)}, at one {self.victim}{arcs} within {self.within:g}″, "
            f"which {' and '.join(self.results('s'))}"
        )

    def shadows(self, later: BaseEffect) -> bool:
        is_as_wide = (
            isinstance(later, Beam) and self.ships in ("all", later.ships) and self.within >= later.within
        )
        return is_as_wide and super().shadows(later)

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if not self.results():
            raise ValueError("it does nothing: give it `pull`, `push`, `damage` or `add`")
        if self.pull and self.push:
            raise ValueError("give it `pull` or `push`, not both")
        if self.when.moved and self.uses == "move":
            raise ValueError("a ship that has moved has no move to use")
        self._refuse_keys(self.when.keys_about("roll"), "is about a roll, and a beam makes none")
        self._refuse_aura("a beam")
        return self


TokenEffect = Annotated[
    Modifier | EffectTrigger | Forbid | Count, Field(discriminator="kind"), lower_tag("kind")
]


class Token(Delivery):
    """A thing that the ship leaves on the table. The first that holds is used."""

    kind: Literal["token"]
    within: float = Field(gt=0, le=MOST_TOKEN_INCHES)
    """The radius of its ring."""
    on: Annotated[Literal["order", "destroyed"], AnyCase] = "order"
    """It is laid by an order, or left by the ship's wreck."""
    uses: Annotated[Uses, AnyCase] = "attack"
    """What the order costs the ship this turn."""
    ahead: Inches | None = None
    """It lands this far off the bow; by default, just astern."""
    effects: tuple[TokenEffect, ...] = Field(default=(), max_length=MOST_TOKEN_EFFECTS)
    """These act on any of `ships` whose base touches the ring."""
    stays: bool = False
    """It is not used up when a ship sets off its `damage` or `add`."""
    rounds: int | None = Field(default=None, ge=1, le=1000)
    """It goes as its player's turn starts, this many rounds later; by default, never."""
    most: int = Field(default=6, ge=1, le=MOST_TOKENS)
    """How many one player can have on the table. Laying one more takes the oldest away."""

    @property
    def topic(self) -> Topic:
        return "token"

    @property
    def is_trap(self) -> bool:
        """Whether a ship sets it off by coming into its ring."""
        return bool(self.damage or self.add)

    def shadows(self, later: BaseEffect) -> bool:
        return isinstance(later, Token) and self.on == later.on and super().shadows(later)

    def trap_words(self) -> str:
        """A whole sentence, but for its capital and its stop."""
        which = "each" if self.stays else "the first"
        return (
            f"{which} {self.victim} to come within {self.within:g}″ of it {' and '.join(self.results('s'))}"
        )

    def words(self) -> str:
        if self.on == "destroyed":
            return f"leave {with_article(self.name)} token when destroyed"
        place = "astern" if self.ahead is None else f"{self.ahead:g}″ ahead"
        return f"may lay {with_article(self.name)} token {place}, {_price_words(self.uses)}"

    @model_validator(mode="after")
    def _check_can_act(self) -> Self:
        if not (self.is_trap or self.effects):
            raise ValueError("it does nothing: give it `damage`, `add` or `effects`")
        if not self.is_trap and (self.chance or self.stays):
            raise ValueError(f"`{'stays' if self.stays else 'chance'}` goes with `damage` or `add`")
        self._refuse_attack_keys()
        self._refuse_aura("a token")
        if self.when.moved and self.uses == "move":
            raise ValueError("a ship that has moved has no move to use")
        if self.on == "destroyed":
            self._allow_only([*_OF_THE_BUILD, "from_round", "until_round"], "means nothing for a wreck")
            if self.spend or self.ahead is not None or self.uses != "attack":
                raise ValueError('`spend`, `ahead` and `uses` go with on = "order"')
        for index, effect in enumerate(self.effects):
            if effect.aura or effect.spend:
                raise ValueError(
                    f"effects[{index}] acts in the token's ring, so it takes no `aura` or `spend`"
                )
            if effect.topic in ("capacity", "repair", "phase", "blast"):
                raise ValueError(f"effects[{index}]: a token cannot give `{effect.topic}`")
        return self
