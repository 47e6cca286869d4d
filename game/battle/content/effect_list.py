"""Any effect, and what the effects of one ability must keep to between them."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated

from pydantic import Field

from game.battle.content.effect_amounts import MOST_COUNTERS
from game.battle.content.effect_systems import Beam, Count, Counter, Forbid, Splash, Token
from game.battle.content.effects import EffectTrigger, Modifier, Trade
from game.packs.problems import at_key
from game.packs.schema import likeliest, lower_tag

Effect = Annotated[
    Modifier | Trade | EffectTrigger | Counter | Count | Forbid | Splash | Beam | Token,
    Field(discriminator="kind"),
    lower_tag("kind"),
]


def named(effect: Effect, name: str) -> Effect:
    """With this name if it has none. A token's effects take the token's."""
    effect = effect if effect.name else effect.model_copy(update={"name": name})
    if isinstance(effect, Token):
        return effect.model_copy(
            update={"effects": tuple(named(each, effect.name) for each in effect.effects)}
        )
    return effect


def _check_reachable(effects: Sequence[Effect]) -> None:
    for (first, earlier), (second, later) in combinations(enumerate(effects), 2):
        if earlier.shadows(later):
            raise ValueError(
                f"effects[{second}] could never act, because effects[{first}] comes first and holds "
                f"whenever it does; put the narrower `{later.topic}` first"
            )
        if (
            isinstance(earlier, Token)
            and isinstance(later, Token)
            and earlier.name.lower() == later.name.lower()
        ):
            raise ValueError(
                f"effects[{first}] and effects[{second}] are tokens, so each needs its own `name`"
            )


def _check_counters(effects: Sequence[Effect]) -> None:
    counters = [each for each in effects if isinstance(each, Counter)]
    names = {each.name.lower(): each.name for each in counters}
    if len(names) > MOST_COUNTERS:
        raise ValueError(f"has more than the limit of {MOST_COUNTERS} counters")
    for index, effect in enumerate(effects):
        for name, number in effect.aura.source.amounts if effect.aura else effect.own_amounts:
            if name.lower() not in names:
                meant = likeliest(name, names.values())
                advice = (
                    f"did you mean `{meant}`?" if meant else f'add {{ kind = "counter", name = "{name}" }}'
                )
                raise ValueError(at_key((index,), f"this ability has no counter `{name}`; {advice}"))
            most = max(each.most for each in counters if each.name.lower() == name.lower())
            if (name, number) in (*effect.when.has, *effect.spend) and number > most and not effect.aura:
                raise ValueError(at_key((index,), f"it needs {number} {name}, and a ship carries {most}"))


def check_together(effects: Sequence[Effect]) -> None:
    _check_reachable(effects)
    _check_counters(effects)
