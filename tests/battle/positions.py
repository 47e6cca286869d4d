"""Short ways to set a position out, for the tests that case files cannot express."""

from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from game.battle.content.faction import Faction
from game.battle.content.scenario import Victory
from game.battle.content.structure_link import Link
from game.battle.game import Battle
from game.battle.model.commands import WrittenCommand
from game.cases.load_position import stage
from game.cases.schema import Case
from game.core.dice import ScriptedDice
from game.library.library import Library

_COMMANDS = TypeAdapter(WrittenCommand)


@cache
def _library():
    """Not the shared fixture, because invented factions are added to it."""
    return Library()


def ship(id, player, spec, at=None, **more):
    return {"id": id, "player": player, "spec": spec, "at": at, **more}


def command(do, ship=None, target=None, **more):
    named = {key: value for key, value in (("ship", ship), ("target", target)) if value}
    return _COMMANDS.validate_python({"do": do, **named, **more})


def invented(*effects):
    return Faction(id="invented", name="Invented", ability={"name": "Knack", "effects": effects})


def disc(effect, centre, radius):
    shape = {"form": "circle", "centre": centre, "radius": radius}
    return {"name": "Disc", "effect": effect, "look": "rock", "shape": shape}


def polygon(effect, outline):
    shape = {"form": "polygon", "outline": outline}
    return {"name": "Polygon", "effect": effect, "look": "rock", "shape": shape}


def position(*ships, factions=("none", "none"), terrain=(), **more):
    """A battle, from a case's keys. A faction is an id or an invented one."""
    library, ids = _library(), []
    for seat, faction in enumerate(factions):
        if isinstance(faction, Faction):
            library.factions[f"invented-{seat}"] = faction
        ids.append(f"invented-{seat}" if isinstance(faction, Faction) else faction)
    case = Case.model_validate({"factions": ids, "ships": ships, "table": {"terrain": terrain}, **more})
    return stage(case, library, Path(), ScriptedDice(case.dice))


def play(battle, order, *faces):
    """Sends a command that must use exactly these dice."""
    dice = ScriptedDice(faces)
    step = battle.send(order, dice)
    assert dice.left == 0
    return step


def linked(battle, *effects, victory=None, **link):
    """The same position, with a way into its first piece of terrain and one ending, `done`."""
    structure = battle.setup.table.terrain[0].name
    way_in = Link(
        structure=structure, episode="any", endings={"done": {"text": "Done.", "effects": effects}}, **link
    )
    setup = battle.setup.model_copy(update={"links": (way_in,), "victory": Victory(**victory or {})})
    return Battle(setup, battle.seed, battle.log.steps)
