"""JSON Schemas of the files in a pack, which give editors completion. They come from the loaders' models."""

import ast
import inspect
import json
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from game.adventure.content.adventure import Script
from game.adventure.content.fields import OneOrMore
from game.adventure.content.rulebook import Rulebook
from game.battle.content.design import Design
from game.battle.content.spec import TakesDesign
from game.campaign.content.campaign import Campaign
from game.cases.schema import Case
from game.chain.content import Chain
from game.core.model import Model
from game.library.manifest import Manifest
from game.library.pack import KINDS
from game.storage.atomic import write_atomically

MODELS: dict[str, type[BaseModel]] = {
    **{kind: model for kind, (_, model) in KINDS.items()},
    "campaign": Campaign,
    "pack": Manifest,
    "case": Case,
    "adventure": Script,
    "agent-rules": Rulebook,
    "chain": Chain,
}
_SPREAD_OVER_FILES = (Script, Rulebook, Chain)


@cache
def _notes_in(module: str) -> dict[str, dict[str, str]]:
    """The text under each field, by class. pydantic's own way to it would read the source at every start."""
    notes: dict[str, dict[str, str]] = {}
    for definition in ast.parse(inspect.getsource(sys.modules[module])).body:
        if not isinstance(definition, ast.ClassDef):
            continue
        for pair in pairwise(definition.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    notes.setdefault(definition.name, {})[name] = " ".join(text.split())
    return notes


class _AsWritten(GenerateJsonSchema):
    """Describes what people type, where pydantic would describe what it becomes."""

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        for model in (each for each in reversed(schema["cls"].__mro__) if issubclass(each, Model)):
            for name, text in _notes_in(model.__module__).get(model.__name__, {}).items():
                if name in described["properties"]:
                    described["properties"][name]["description"] = text
        if issubclass(schema["cls"], TakesDesign):
            described["required"].remove("spec")
        if schema["cls"] is Design:  # in a faction's file it needs neither
            described["required"] = [key for key in described["required"] if key not in ("id", "faction")]
        return described

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        described = super().function_before_schema(schema)
        if schema["function"]["function"] is OneOrMore.func:
            return {"anyOf": [described, described["items"]]}
        return described

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])  # TOML has no null

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        described = super().default_schema(schema)
        if not isinstance(described.get("default"), str | int | float):
            described.pop("default", None)  # an editor would paste it in, nulls and all
        return described

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


@cache
def json_schema(kind: str) -> JsonSchemaValue:
    model = MODELS[kind]
    schema = model.model_json_schema(schema_generator=_AsWritten)
    named_by_the_file = "name" if model is Manifest else "id"
    required = [] if model in _SPREAD_OVER_FILES else schema.get("required", [])
    required = [*required, "faction"] if model is Design else required
    return {
        "$schema": _AsWritten.schema_dialect,
        **schema,
        "required": [key for key in required if key != named_by_the_file],
    }


def write_schemas(folder: Path) -> list[Path]:
    paths = {kind: folder / f"{kind}.schema.json" for kind in MODELS}
    for kind, path in paths.items():
        write_atomically(path, json.dumps(json_schema(kind), indent=1, ensure_ascii=False) + "\n")
    return list(paths.values())
