"""The vocabulary that faction abilities are written in."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.content.schema import AnyCase, Content, Inches, Sides

RollKind = Literal["fire", "ram", "board"]
Role = Literal["attack", "defence"]
Stat = Literal["roll", "move", "range", "capacity"]


class Condition(Content):
    """Every key that is given must hold, for the ship that has the ability."""

    die: tuple[Sides, ...] = ()
    roll: tuple[Annotated[RollKind, AnyCase], ...] = ()
    role: Annotated[Role, AnyCase] | None = None
    friend_within: Inches | None = None
    enemy_within: Inches | None = None
    damaged: bool | None = None
    touching_cover: bool | None = None

    def require_no_roll(self) -> None:
        """Where nothing is rolled these keys could never hold, and the effect would be lost in silence."""
        if self.roll or self.role:
            raise ValueError('`when.roll` and `when.role` go with stat = "roll" or "extra_damage" only')


class Modifier(Content):
    kind: Literal["modifier"]
    stat: Annotated[Stat, AnyCase]
    amount: int = Field(ge=-100, le=100)
    when: Condition = Condition()

    @model_validator(mode="after")
    def _check_condition_applies(self) -> Self:
        if self.stat != "roll":
            self.when.require_no_roll()
        if self.stat == "capacity" and self.when != Condition(die=self.when.die):
            raise ValueError("capacity is fixed before the battle, so it can depend on `when.die` only")
        return self


class Trade(Content):
    """Give up the move for more range, or the attack for more move."""

    kind: Literal["trade"]
    give_up: Annotated[Literal["move", "attack"], AnyCase]
    stat: Annotated[Literal["range", "move"], AnyCase]
    amount: Inches
    when: Condition = Condition()

    @model_validator(mode="after")
    def _check_pairing(self) -> Self:
        if (self.give_up == "move") != (self.stat == "range"):
            raise ValueError("a trade gives up the move for range, or the attack for move")
        self.when.require_no_roll()
        return self


class Chance(Content):
    die: Sides = 6
    faces: tuple[int, ...] = Field(default=(2, 4, 6), min_length=1)

    @model_validator(mode="after")
    def _check_faces(self) -> Self:
        if len(set(self.faces)) < len(self.faces) or not all(1 <= face <= self.die for face in self.faces):
            raise ValueError(f"faces must be different numbers from 1 to {self.die}")
        return self


Action = Literal["repair", "phase", "extra_damage"]
_MOMENTS = {"repair": "turn_end", "phase": "turn_end", "extra_damage": "damage_dealt"}


class Trigger(Content):
    kind: Literal["trigger"]
    on: Annotated[Literal["turn_end", "damage_dealt"], AnyCase]
    do: Annotated[Action, AnyCase]
    chance: Chance | None = None
    returns: Annotated[Literal["own_next_turn", "any_next_turn"], AnyCase] = "own_next_turn"
    when: Condition = Condition()

    @model_validator(mode="after")
    def _check_moment(self) -> Self:
        if self.on != _MOMENTS[self.do]:
            raise ValueError(f'`{self.do}` happens on "{_MOMENTS[self.do]}"')
        if self.do == "phase" and self.chance:
            raise ValueError("`phase` takes no chance")
        if self.on == "turn_end":
            self.when.require_no_roll()
        return self


def lower_tag(key: str) -> BeforeValidator:
    """Lets the key that picks a table's type be typed in any letter case."""

    def lowered(table: object) -> object:
        if isinstance(table, dict) and isinstance(table.get(key), str):
            return {**table, key: table[key].strip().lower()}
        return table

    return BeforeValidator(lowered)


Effect = Annotated[Modifier | Trade | Trigger, Field(discriminator="kind"), lower_tag("kind")]
