"""What the checker finds in a pack that loads. None of it switches a mod off."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from game.battle.content.effect_amounts import Amount
from game.battle.content.effect_conditions import Profile, either
from game.battle.content.effect_systems import Counter
from game.battle.content.scenario import Scenario
from game.battle.content.scenario_placement import Area
from game.battle.content.table import Table
from game.core.errors import ContentError
from game.core.plane import Point
from game.library.library import Library
from game.library.pack import Pack
from game.packs.contents import pack_files
from game.packs.problems import KeyPath, Problem, at_key, noting
from game.packs.schema import pick, suggestion
from game.packs.windows_files import name_objection
from game.session.build_setup import library_for

T = TypeVar("T")


def _each(kind: type[T], value: object) -> Iterator[T]:
    """However deep it lies."""
    if isinstance(value, kind):
        yield value
    if isinstance(value, BaseModel):
        value = tuple(getattr(value, key) for key in type(value).model_fields)
    if isinstance(value, tuple):
        for item in value:
            yield from _each(kind, item)


def name_notes(pack: Pack) -> Iterator[str]:
    names = [Path(pack.root.name), *(path.relative_to(pack.root) for path in pack_files(pack.root))]
    for name in names:
        if objection := name_objection(name):
            yield f"Rename `{name.as_posix()}` before you share this, since {objection}."
        if name.suffix.lower() == ".tmj" and name.with_suffix(".tmx") in names:
            yield f"`{name.as_posix()}` is not read, since a .tmx has the same name; delete one of them."


def pack_notes(library: Library, pack: Pack) -> Iterator[str]:
    """Effects and pictures that are for a ship or a counter which nobody has. Another mod may yet add it."""
    designs = [design for faction in library.factions.values() for design in faction.designs]
    dice = {hull.die for ruleset in library.rulesets.values() for hull in ruleset.classes}
    ids = {design.id for design in designs}
    counters = {
        each.name.lower() for each in _each(Counter, (*library.factions.values(), *pack.designs.values()))
    }
    for kind, items in (("faction", pack.factions), ("design", pack.designs)):
        for key, item in items.items():
            name, profiles = pack.files[kind, key].name, list(_each(Profile, item))
            rolled = {die for each in profiles for die in each.die} - {design.die for design in designs}
            pictured = (
                {image.die for image in pack.factions[key].style.images} if kind == "faction" else set()
            )
            for unknown, use in (
                (rolled - dice, "an effect names"),
                (pictured - dice, "`images` has a picture for"),
            ):
                if unknown:
                    listed = either(f"a d{die}" for die in sorted(unknown))
                    yield f"In {name}, no class has {listed}, which {use}."
            for wanted in sorted({design for each in profiles for design in each.design} - ids):
                yield f"In {name}, an effect names the unknown design `{wanted}`; {suggestion(wanted, ids)}"
            for wanted in sorted({each.counter.lower() for each in _each(Amount, item)} - counters):
                guess = suggestion(wanted, counters)
                yield f"In {name}, an effect names the unknown counter `{wanted}`; {guess}"


def _is_off(centre: Point, table: Table) -> bool:
    return not (0 <= centre[0] <= table.width and 0 <= centre[1] <= table.height)


def _off_the_table(library: Library, scenario: Scenario) -> Iterator[Problem]:
    """Ships and arrivals there stop the scenario from loading at all."""
    written = scenario.table
    table = written.laid_over(library.table(scenario.map) if scenario.map else Table())
    size = f"is off the table, which is {table.width:g} by {table.height:g}"
    lists: dict[str, tuple[Area, ...]] = {
        "terrain": written.terrain,
        "zones": written.zones,
        "deploy": written.deploy,
    }
    for key, areas in lists.items():
        for index, area in enumerate(areas):
            # Terrain may lean in from beyond the edge.
            nearest = (min(max(area.at[0], 0), table.width), min(max(area.at[1], 0), table.height))
            if _is_off(area.at, table) and not (key == "terrain" and area.shape.depth(nearest) > 0):
                where: KeyPath = ("table", key, index, "at")
                yield at_key(where, f"{getattr(area, 'name', 'the deployment zone')} {size}")
    for index, link in enumerate(scenario.links):
        piece = next((each for each in table.terrain if each.name == link.structure), None)
        if (
            piece
            and _is_off(piece.shape.centre, table)
            and not any(each.name == piece.name for each in written.terrain)
        ):
            yield at_key(("links", index, "structure"), f"{piece.name} {size}")


def pack_problems(library: Library, pack: Pack) -> list[Problem]:
    problems: list[Problem] = []
    for key, design in pack.designs.items():
        with noting(problems, pack.files["design", key], ("faction",)):
            pick("faction", design.faction, library.factions)
    for key, scenario in pack.scenarios.items():
        with suppress(ContentError):  # a map that cannot be read is already among the problems
            found = _off_the_table(library_for(library, scenario), scenario)
            problems += [each.within(pack.files["scenario", key]) for each in found]
    return problems
