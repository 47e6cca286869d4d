"""Effects in plain words."""

from collections.abc import Iterable, Iterator

from game.battle.content.effect_conditions import Company, EffectCondition, Opponent, Profile
from game.battle.content.effects import ROLL_STATS, Chance, Effect, EffectTrigger, Modifier, Trade

_TRAITS = {"elite": "Elite", "boarding": "boarding", "ram": "ramming", "carrier": "carrier"}
_SIDES = {"enemies": "enemy", "friends": "friendly", "all": ""}
_ROLLS = {
    None: {"fire": "under or giving fire", "ram": "in a ram", "board": "in a boarding"},
    "attack": {"fire": "firing", "ram": "ramming", "board": "boarding"},
    "defence": {"fire": "fired at", "ram": "rammed", "board": "boarded"},
}


def _either(words: Iterable[object]) -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} or {last}" if others else last


def _a(phrase: str) -> str:
    return f"{'an' if phrase[0].lower() in 'aeiou' else 'a'} {phrase}"


def _ship(profile: Profile, side: str = "") -> str:
    """Like "damaged enemy Elite d4 or d6 ship"."""
    words = [
        {None: "", True: "damaged", False: "undamaged"}[profile.damaged],
        side,
        *(_TRAITS[trait] for trait in profile.traits),
        _either(f"d{die}" for die in profile.die) if profile.die else "",
        "ship",
    ]
    return " ".join(filter(None, words))


def _subject(effect: Effect) -> str:
    if not (aura := effect.aura):
        return f"your {_ship(effect.when)}s"
    source = f"one of your {_ship(aura.source)}s"
    other = "" if aura.ships == "enemies" else "other "
    return f"{other}{_ship(effect.when, _SIDES[aura.ships])}s within {aura.within:g}″ of {source}"


def _opponent(other: Opponent) -> str:
    size = {None: "", "same": "same-sized"}.get(other.size, other.size)
    distances = [f"more than {other.beyond:g}″ away"] if other.beyond is not None else []
    distances += [f"within {other.within:g}″"] if other.within is not None else []
    return f"against {_a(_ship(other, size or ''))} {' but '.join(distances)}".strip()


def _company(company: Company, *, friendly: bool) -> str:
    least, most = company.limits
    ship = _ship(company, "friendly" if friendly else "enemy")
    if company.at_most is None:
        count = _a(ship) if least == 1 else f"{least} or more {ship}s"
    elif most == 0:
        count = f"no {ship}"
    else:
        number = f"exactly {most}" if least == most else f"{least} to {most}" if least else f"at most {most}"
        count = f"{number} {ship}{'' if most == 1 else 's'}"
    return f"with {count} within {company.within:g}″"


def _circumstances(when: EffectCondition) -> Iterator[str]:
    if when.roll:
        yield f"when {_either(_ROLLS[when.role][kind] for kind in when.roll)}"
    elif when.role:
        yield "when attacking" if when.role == "attack" else "when defending"
    if when.other:
        yield _opponent(when.other)
    if when.moved is not None:
        yield "after moving" if when.moved else "while they have not moved this turn"
    if when.touching_cover is not None:
        yield "while touching cover" if when.touching_cover else "while clear of cover"
    yield from (_company(company, friendly=friendly) for friendly, company in when.company)
    if when.from_round:
        yield f"from round {when.from_round}"
    if when.until_round:
        yield f"up to round {when.until_round}"


def dice_text(amount: int) -> str:
    """Like "+1 die"."""
    return f"{amount:+} {'die' if abs(amount) == 1 else 'dice'}"


def reroll_text(amount: int) -> str:
    """Like "reroll 1–2"."""
    return "reroll 1s" if amount == 1 else f"reroll 1–{amount}"


def _modifier(effect: Modifier) -> str:
    size, gains = abs(effect.amount), effect.amount > 0
    more, dice = "more" if gains else "fewer", "die" if size == 1 else "dice"
    return {
        "roll": f"{'add' if gains else 'subtract'} {size} {'to' if gains else 'from'} their rolls",
        "dice": f"roll {size} {more} {dice}" + ("" if gains else " (but at least one)"),
        "reroll": f"reroll, once, each die that shows {size}{' or less' * (size > 1)}",
        "move": f"move {size}″ {'further' if gains else 'less'}",
        "range": f"have {size}″ {'more' if gains else 'less'} range",
        "capacity": f"hold {size} {more} ship{'s' * (size > 1)}, if they are carriers",
    }[effect.stat]


def _chance(chance: Chance) -> str:
    return f"on a d{chance.die} roll of {_either(sorted(chance.faces))}"


def victims(blast: EffectTrigger) -> str:
    return f"every {_ship(Profile(), _SIDES[blast.ships])}"


def _trigger(effect: EffectTrigger) -> str:
    if effect.within is not None:
        harm = f"{effect.amount} damage to {victims(effect)} within {effect.within:g}″"
        return f"explode when destroyed, doing {harm}"
    turn = "your next turn" if effect.returns == "own_next_turn" else "the next player's turn"
    return {
        "repair": "can get a point of damage back, one ship as each of your turns ends",
        "phase": f"can phase out, one ship as each of your turns ends, to return anywhere as {turn} ends",
        "extra_damage": "do a second point of damage to a ship that survives the first",
        "save": "ignore a point of damage from fire or a ram",
    }[effect.do]


def _predicate(effect: Effect) -> str:
    clauses = list(_circumstances(effect.when))
    if isinstance(effect, Trade):
        deed = f"may give up their {effect.give_up} for {effect.amount:g}″ more {effect.stat}"
    elif isinstance(effect, Modifier):
        deed = _modifier(effect)
        if effect.stat in ROLL_STATS and not (effect.when.roll or effect.when.role):
            clauses.insert(0, "attacking or defending")
    else:
        deed = _trigger(effect)
        clauses += [_chance(effect.chance)] if effect.chance else []
    return ", ".join([deed, *clauses])


def summary(effect: Effect) -> str:
    """What it does, for ships that are known to be subject to it."""
    return f"ships {_predicate(effect)}."


def sentences(effects: Iterable[Effect]) -> Iterator[str]:
    """One for each effect."""
    actions = set()
    for effect in effects:
        words = f"{_subject(effect)} {_predicate(effect)}."
        if isinstance(effect, EffectTrigger):
            words = f"otherwise, {words}" if effect.do in actions else words
            actions.add(effect.do)
        yield words[0].upper() + words[1:]
