"""Effects as sentences, from the words of their kinds and conditions."""

from collections.abc import Iterable, Iterator

from game.battle.content.effect_conditions import SIDE_WORDS, either
from game.battle.content.effects import KINDS, Effect, EffectTrigger


def _subject(effect: Effect, owned: str) -> str:
    if not (aura := effect.aura):
        return owned.format(effect.when.noun())
    other = "" if aura.ships == "enemies" else "other "
    ships = f"{other}{effect.when.noun(SIDE_WORDS[aura.ships])}s"
    return f"{ships} within {aura.within:g}″ of one of {owned.format(aura.source.noun())}"


def _predicate(effect: Effect) -> str:
    kind, when = KINDS[effect.topic], effect.when
    clauses = [kind.words(effect)]
    if kind.changes_dice and not when.keys_about("roll"):
        clauses.append("attacking or defending")
    clauses += [condition.words() for condition in when.conditions.values()]
    if isinstance(effect, EffectTrigger) and effect.chance:
        clauses.append(f"on a d{effect.chance.die} roll of {either(sorted(effect.chance.faces))}")
    return ", ".join(filter(None, clauses))


def summary(effect: Effect) -> str:
    """What it does, for ships that are known to be subject to it."""
    return f"ships {_predicate(effect)}."


def sentences(effects: Iterable[Effect], owned: str = "your {}s") -> Iterator[str]:
    """One for each effect. `owned` makes the ships that have it from a noun."""
    actions = set()
    for effect in effects:
        words = f"{_subject(effect, owned)} {_predicate(effect)}."
        if isinstance(effect, EffectTrigger):
            words = f"otherwise, {words}" if effect.do in actions else words
            actions.add(effect.do)
        yield words[0].upper() + words[1:]
