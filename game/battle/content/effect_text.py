"""Effects as sentences, from the words of their kinds and conditions."""

from collections.abc import Iterable, Iterator

from game.battle.content.effect_amounts import amount_words
from game.battle.content.effect_conditions import SIDE_WORDS, either
from game.battle.content.effect_list import Effect
from game.battle.content.effect_systems import Beam, Splash, Token
from game.battle.content.effects import KINDS, Chance, EffectTrigger
from game.core.wording import counted


def _subject(effect: Effect, owned: str) -> str:
    if not (aura := effect.aura):
        return owned.format(effect.when.noun())
    other = "" if aura.ships == "enemies" else "other "
    ships = f"{other}{effect.when.noun(SIDE_WORDS[aura.ships])}s"
    source = owned.format(aura.source.noun()) + aura.source.counter_words()
    return f"{ships} within {aura.within:g}″ of one of {source}"


def _on_a_roll(chance: Chance | None) -> str:
    return f"on a d{chance.die} roll of {either(sorted(chance.faces))}" if chance else ""


def _predicate(effect: Effect) -> str:
    kind, when = KINDS[effect.topic], effect.when
    clauses = [kind.words(effect)]
    if kind.changes_dice and not when.keys_about("roll"):
        clauses.append("attacking or defending")
    said = when.keys_about("roll") if effect.kind in ("forbid", "count", "splash") else []
    said += {"forbid": ["other", "arc"], "beam": ["arc"]}.get(effect.kind, [])
    clauses += [condition.words() for key, condition in when.conditions.items() if key not in said]
    clauses.append(when.counter_words("while they have "))
    if isinstance(effect, EffectTrigger | Splash | Beam):
        clauses.append(_on_a_roll(effect.chance))
    if effect.spend:
        clauses.append(f"spending {amount_words(effect.spend)}")
    first, *rest = filter(None, clauses)
    return f"{first}{' ' if effect.kind == 'forbid' else ', '}{', '.join(rest)}" if rest else first


def _capitalised(words: str) -> str:
    return words[0].upper() + words[1:]


def token_text(token: Token) -> str:
    """What it does once it is on the table."""
    parts = [", ".join(filter(None, [token.trap_words(), _on_a_roll(token.chance)]))] * token.is_trap
    parts += [
        f"{each.when.noun(SIDE_WORDS[token.ships])}s within {token.within:g}″ of it {_predicate(each)}"
        for each in token.effects
    ]
    parts += [f"it lasts {counted(token.rounds, 'round')}"] if token.rounds else []
    return " ".join(f"{_capitalised(part)}." for part in parts)


def about_ship(effect: Effect, name: str) -> str:
    """For an effect whose words begin "cannot" or "may", said of one ship."""
    words = _predicate(effect)
    for plural, singular in (("they have", "it has"), ("their ", "its ")):
        words = words.replace(f" {plural}", f" {singular}")
    return f"{name} {words}"


def summary(effect: Effect) -> str:
    """What it does, for ships that are known to be subject to it."""
    return f"ships {_predicate(effect)}."


def sentences(effects: Iterable[Effect], owned: str = "your {}s") -> Iterator[str]:
    """One entry for each effect. `owned` makes the ships that have it from a noun."""
    topics, last = set(), ""
    for effect in effects:
        subject = _subject(effect, owned)
        words = f"{'they' if subject == last else subject} {_predicate(effect)}."
        # A system is introduced, and what follows is about the same ships.
        last = (
            subject
            if effect.kind in ("counter", "forbid", "beam") or (subject == last and effect.kind != "token")
            else ""
        )
        if isinstance(effect, EffectTrigger | Splash):
            words = f"otherwise, {words}" if effect.topic in topics else words
            topics.add(effect.topic)
        yield _capitalised(words) + (f" {token_text(effect)}" if isinstance(effect, Token) else "")
