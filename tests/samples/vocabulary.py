"""Every key, default, word and built-in id that a stored file can rely on, whether or not a sample uses it.

Each release keeps `today()` as its `vocabulary.json`. Tables are matched by their keys, so renaming a class
or moving it loses nothing.
"""

import json
from typing import Literal, get_args, get_origin
from xml.etree import ElementTree

from pydantic import BaseModel

from game.adventure.content.adventure import Script
from game.adventure.content.rulebook import Rulebook
from game.adventure.roster.record import AgentRecord
from game.campaign.content.campaign import Campaign
from game.cases.schema import Case
from game.chain.content import Chain
from game.chain.progress import Progress
from game.core.paths import data_root
from game.library.manifest import Manifest
from game.library.pack import KINDS, base_pack
from game.storage.progress import Achievements
from game.storage.saved_games import SavedAdventure, SavedBattle, SavedCampaign
from game.storage.saves import Summary
from game.storage.settings import Settings
from game.ui.shell.keys import ACTIONS

_LABEL = "properties/property[@name='label']"
FILES = {kind: model for kind, (_, model) in KINDS.items()} | {
    "campaign": Campaign,
    "pack": Manifest,
    "adventure": Script,
    "agent rules": Rulebook,
    "chain": Chain,
    "chain progress": Progress,
    "case": Case,
    "agent": AgentRecord,
    "settings": Settings,
    "progress": Achievements,
    "save summary": Summary,
    "saved battle": SavedBattle,
    "saved adventure": SavedAdventure,
    "saved campaign": SavedCampaign,
}


def _leaves(annotation):
    """The tables and the fixed words that a value may hold."""
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [leaf for inner in get_args(annotation) for leaf in _leaves(inner)]


def _default(field):
    first, second = (field.get_default(call_default_factory=True) for _ in range(2))
    given = json.dumps(
        first, default=lambda table: {key: getattr(table, key) for key in table.model_fields_set}
    )
    return json.loads(given) if first == second else "(made afresh)"


def _describe(model, tables):
    name = f"{model.__module__.removeprefix('game.')}.{model.__name__}"
    if name not in tables:
        model.model_rebuild()
        keys = tables[name] = {}
        for key, field in model.model_fields.items():
            leaves = _leaves(field.annotation)
            inner = [_describe(leaf, tables) for leaf in leaves if isinstance(leaf, type)]
            words = [leaf for leaf in leaves if not isinstance(leaf, type)]
            keys[key] = {} if field.is_required() else {"default": _default(field)}
            keys[key] |= {label: found for label, found in (("words", words), ("tables", inner)) if found}
        keys.pop("format", None)
    return name


def _ids(library):
    assets, rules = data_root() / "assets", library.catalog.rulebook()
    ids = {kind: base_pack().ids(kind) for kind, _ in base_pack().files}
    ids |= {name: sorted(path.stem for path in (assets / name).iterdir()) for name in ("sprites", "sounds")}
    for name in ("attributes", "knowledges", "roles", "gear", "burdens", "powers", "builds"):
        ids[name] = list(getattr(rules, name))
    ids |= {part: list(choices) for part, choices in rules.history.items()}
    ids |= {
        "issued gear": [key for key, gear in rules.gear.items() if gear.issued],
        "key actions": list(ACTIONS),
    }
    ids |= {
        "horrors": list(rules.sanity.horrors),
        "rests": list(rules.body.rests),
        "needs": list(rules.body.needs),
    }
    for path in sorted((assets / "tilesets").glob("*.tsx")):
        ids[f"tiles of {path.name}"] = [
            " ".join((tile.get("id"), tile.get("type", "floor"), tile.find(_LABEL).get("value")))
            for tile in ElementTree.parse(path).iter("tile")
        ]
    return ids


def today(library):
    tables = {}
    files = {kind: _describe(model, tables) for kind, model in FILES.items()}
    return {"files": files, "tables": tables, "ids": _ids(library)}


def losses(then, now):
    """What a file of that release could say, and today's would refuse or read otherwise."""
    compared = {}

    def compare(old_name, new_name):
        if (old_name, new_name) in compared:
            return compared[old_name, new_name]
        compared[old_name, new_name] = []  # a table may hold itself
        old, new = then["tables"][old_name], now["tables"][new_name]
        found = [f"{old_name}: `{key}` is gone" for key in old if key not in new]
        found += [
            f"{old_name}: `{key}` is now required"
            for key in new
            if key not in old and "default" not in new[key]
        ]
        for key in [key for key in old if key in new]:
            was, is_now = old[key], new[key]
            if "default" in was and was["default"] != is_now.get("default", ...):
                found.append(f"{old_name}: `{key}` has another default")
            gone = [word for word in was.get("words", ()) if word not in is_now.get("words", ())]
            found += [f"{old_name}: `{key}` no longer takes {word!r}" for word in gone]
            for table in was.get("tables", ()):
                heirs = is_now.get("tables", ())
                tries = (compare(table, heir) for heir in ([table] if table in heirs else heirs))
                found += min(tries, key=len, default=[f"{old_name}: `{key}` no longer takes a table"])
        compared[old_name, new_name] = found
        return found

    lost = [loss for kind, name in then["files"].items() for loss in compare(name, now["files"][kind])]
    for kind, ids in then["ids"].items():
        lost += [f"{kind}: `{key}` is gone" for key in ids if key not in now["ids"].get(kind, ())]
    return list(dict.fromkeys(lost))
