"""So many of a named counter, as `has`, `lacks`, `spend` and `add` write it."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from game.packs.schema import MAX_NAME_LENGTH, excerpt, tidy

MOST_COUNT = 99
"""The highest that a counter can go."""
MOST_COUNTERS = 4
"""In one ability, since each takes a place on the ship's rim."""


class Amount(NamedTuple):
    counter: str
    """As it was written. Letter case makes no difference."""
    number: int


def _read(written: object) -> tuple[Amount, ...]:
    if isinstance(written, str):
        written = [written]
    if isinstance(written, list | tuple) and all(isinstance(each, str | Amount) for each in written):
        pairs = [(each, 1) if isinstance(each, str) else each for each in written]
    elif isinstance(written, dict):
        pairs = list(written.items())
    else:
        raise ValueError('should name a counter, like "Shields" or { Shields = 2 }')
    if len(pairs) > MOST_COUNTERS:
        raise ValueError(f"names more than the limit of {MOST_COUNTERS} counters")
    amounts: dict[str, Amount] = {}
    for typed, number in pairs:
        if not 0 < len(name := tidy(str(typed))) <= MAX_NAME_LENGTH:
            raise ValueError(f"a counter's name has from 1 to {MAX_NAME_LENGTH} characters")
        if not (type(number) in (int, float) and 0 < abs(number) <= MOST_COUNT and number == int(number)):
            raise ValueError(f"`{excerpt(name)}` should be a whole number up to {MOST_COUNT}, and not 0")
        if name.lower() in amounts:
            raise ValueError(f"names `{excerpt(name)}` twice")
        amounts[name.lower()] = Amount(name, int(number))
    return tuple(amounts[key] for key in sorted(amounts))


def _read_positive(written: object) -> tuple[Amount, ...]:
    amounts = _read(written)
    if negative := [each.counter for each in amounts if each.number < 0]:
        raise ValueError(f"`{excerpt(negative[0])}` should be 1 or more")
    return amounts


_AS_A_TABLE = PlainSerializer(dict, return_type=dict[str, int])
_SCHEMA = WithJsonSchema(
    {
        "anyOf": [
            {"type": "string"},
            {"type": "array", "items": {"type": "string"}},
            {"type": "object", "additionalProperties": {"type": "integer"}},
        ]
    }
)
Amounts = Annotated[tuple[Amount, ...], PlainValidator(_read_positive), _AS_A_TABLE, _SCHEMA]
Changes = Annotated[tuple[Amount, ...], PlainValidator(_read), _AS_A_TABLE, _SCHEMA]
"""A negative one takes away."""


def _is_one_of_many(amount: Amount) -> bool:
    return abs(amount.number) == 1 and amount.counter.lower().endswith("s")


def amount_words(amounts: Iterable[Amount], whose: str = "their") -> str:
    """Like "1 Heat and 2 Shells", or "1 of their Shells", since only the modder knows the singular."""
    return " and ".join(
        f"1 of {whose} {each.counter}" if _is_one_of_many(each) else f"{abs(each.number)} {each.counter}"
        for each in amounts
    )


def change_words(changes: Iterable[Amount], whose: str = "their", ending: str = "") -> str:
    """Like "gain 1 Heat and lose 2 Shells". `ending` goes on each verb."""
    return " and ".join(
        f"{'lose' if each.number < 0 else 'regain' if _is_one_of_many(each) else 'gain'}{ending} "
        + amount_words([each], whose)
        for each in changes
    )
