"""Proofreading a chain."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from pydantic import BaseModel

from game.adventure.content.adventure import Script
from game.adventure.content.creation import faults
from game.adventure.content.fields import PLACEHOLDER
from game.adventure.content.references import walk
from game.adventure.content.rulebook import Rulebook
from game.adventure.roster.toll import Toll
from game.chain.content import (
    Applicant,
    Chain,
    ChainCondition,
    ChainLine,
    Chapter,
    Delivery,
    Page,
    Room,
    failed,
)
from game.chain.telling import PLACEHOLDERS
from game.packs.problems import KeyPath, Problem, at_key
from game.packs.schema import suggestion

_Use = tuple[KeyPath, str, str]
"""Where an id is named, its kind, and the id."""
_NAMES: dict[type[BaseModel], dict[str, str]] = {
    Chain: {
        "operations": "adventure",
        "sequels": "adventure",
        "stores": "gear",
        "names": "variable",
        "diagnoses": "scar",
        "chapters": "adventure of this chain",
    },
    ChainCondition: {
        **dict.fromkeys(("flag", "no_flag", "equals", "at_least", "below"), "variable"),
        **dict.fromkeys(("next", "after"), "adventure of this chain"),
        "ending": "ending",
        "short_of": "gear",
        "scar": "scar",
    },
    Page: {"speaker": "person", "picture": "picture"},
    Room: {"speaker": "person"},
    Chapter: {"advice": "gear"},
    Delivery: {"gear": "gear"},
    Toll: {"burnt": "gear"},
    Applicant: {"build": "build"},
}


def _placeholders(where: KeyPath, text: str) -> Iterator[_Use]:
    for source, field in PLACEHOLDER.findall(text.lower()):
        kind = {"count": "variable", "name": "entry of `names`"}.get(source)
        yield (where, kind, field) if kind else (where, "placeholder", f"{source}.{field}")


def _uses(chain: Chain) -> Iterator[_Use]:
    for where, table in walk(chain):
        for field, kind in _NAMES.get(type(table), {}).items():
            value = getattr(table, field)
            keys = value if isinstance(value, tuple | dict) else filter(None, [value])
            yield from (((*where, field), kind, key) for key in keys)
        if isinstance(table, ChainLine):
            yield from _placeholders((*where, "text"), table.text)
    for scar, text in chain.diagnoses.items():
        yield from _placeholders(("diagnoses", scar), text)


def _unknown(chain: Chain, known: Mapping[str, Collection[str]]) -> list[Problem]:
    return [
        at_key(where, f"unknown {kind} `{key}`; {suggestion(key, known[kind])}")
        for where, kind, key in _uses(chain)
        if kind in known and key not in known[kind]
    ]


def _roster_conditions(chain: Chain) -> Iterator[Problem]:
    for where, table in walk(chain.chapters, ("chapters",)):
        is_delivery = "deliveries" in where[2:] and isinstance(table, ChainCondition)
        if is_delivery and table.model_fields_set & {"scar", "patients", "short_of"}:
            yield at_key(where, "a delivery cannot depend on `scar`, `patients` or `short_of`")


def _sequels_tolls(chain: Chain) -> Iterator[Problem]:
    for key in (each for each in chain.sequels if chain.chapter(each).toll):
        yield at_key(("chapters", key, "toll"), "only an operation can have a toll")


def chain_problems(chain: Chain, rules: Rulebook, adventures: Collection[str]) -> list[Problem]:
    """Those that would stop it being played, which show without reading its adventures."""
    known: dict[str, Collection[str]] = {
        "adventure": adventures,
        "adventure of this chain": chain.adventures,
        "gear": [key for key, item in rules.gear.items() if item.issued],
        "scar": rules.burdens,
        "build": rules.builds,
        "person": chain.people,
        "entry of `names`": chain.names,
        "placeholder": [f"{source}.{field}" for source, fields in PLACEHOLDERS.items() for field in fields],
    }
    return [*_unknown(chain, known), *_roster_conditions(chain), *_sequels_tolls(chain)] or [
        at_key(("recruits", index), fault)
        for index, each in enumerate(chain.recruits)
        for fault in faults(each.sheet(rules), rules)
    ]


def story_problems(chain: Chain, scripts: Iterable[Script], pictures: Collection[str]) -> Iterator[Problem]:
    """Where it does not fit its adventures. It can be played all the same."""
    by_id = {script.id: script for script in scripts}
    variables = {
        *map(failed, chain.operations),
        *(name for each in by_id.values() for name in each.remembered),
    }
    endings = {key for script in by_id.values() for key in script.endings}
    yield from _unknown(chain, {"variable": variables, "ending": endings, "picture": pictures})
    for key, script in by_id.items():
        where = ("operations" if key in chain.operations else "sequels",)
        if script.episode:
            yield at_key(where, f"`{key}` is an episode, which opens only from a battle")
        if script.rules != chain.rules:
            yield at_key(where, f"`{key}` has the rules `{script.rules}`, and the chain has `{chain.rules}`")
        if key in chain.sequels and not any(each.won for each in script.endings.values()):
            yield at_key(where, f"`{key}` has no ending that is `won`, so the chain could never pass it")
