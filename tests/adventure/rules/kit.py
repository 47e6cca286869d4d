"""Small adventures, built in memory from a picture of a map and a little TOML.

    game = play("#@.d.g#", '[things.door]\\nname = "Door"\\nkind = "door"\\n...', party=[recruit(strength=5)])
    game.do(Step(to=(2, 0)), 20, 1)  # exactly these dice must be rolled

In a picture, `#.o~` and a space are ground, as in a TileMap; `@` is the start, and `*` a light. Any other
letter is the one thing or creature whose id begins with it, unless `legend` says otherwise.
"""

import textwrap
import tomllib
from functools import cache

from game.adventure.content.adventure import Adventure, Script
from game.adventure.content.outcome import Outcome
from game.adventure.content.sheet import Recruit
from game.adventure.content.tile_map import FLOOR, Light, Marker, TileMap
from game.adventure.game import AdventureGame
from game.adventure.model.commands import Step
from game.adventure.model.events import Told
from game.adventure.model.setup import Briefing
from game.adventure.rules import outcomes
from game.adventure.rules.game_master import Occasion
from game.core.dice import ScriptedDice
from game.library.library import Library

ROOM = """
    #########
    #@......#
    #.......#
    #########
"""
A, B, C = "agent/1", "agent/2", "agent/3"
FAIL, PASS, EXCEL = (1, 1), (20, 1), (20, 20)
"""The two dice of a check, for each of its results."""
_ENDINGS = {key: {"title": key, "text": key, "won": key == "win"} for key in ("win", "death", "madness")}


@cache
def standard_rules():
    return Library().catalog.rulebook()


def recruit(name="Ada", *, health=None, sanity=None, gear=(), scars=(), past=None, **scores):
    """Every score that is not given is 0. Write `mental_defense` for `mental-defense`.

    `past` changes parts of the history, which is the Field Operative's.
    """
    scores = {key.replace("_", "-"): points for key, points in scores.items()}
    sheet = standard_rules().builds["field-operative"]
    sheet = sheet.model_copy(update={"name": name, "scores": scores, "gear": tuple(gear)})
    sheet = sheet.model_copy(update={"history": sheet.history.model_copy(update=past or {})})
    return Recruit(id=name, sheet=sheet, health=health, sanity=sanity, scars=scars)


def _marker(letter, tile, number, script, legend):
    """A legend's entry is an id, or a dict of a Marker's fields. An id that the script lacks is a spot's."""
    entry = legend.get(letter)
    if entry is None:
        (entry,) = [key for key in (*script.things, *script.creatures) if key.startswith(letter)]
    fields = {"name": entry} if isinstance(entry, str) else entry
    name = fields["name"]
    kind = "thing" if name in script.things else "creature" if name in script.creatures else "spot"
    return Marker(**{"kind": kind, "number": number, "tiles": (tile,), "facing": 180} | fields)


def tile_map(picture, script, legend=None):
    """Creatures face left."""
    rows = textwrap.dedent(picture).strip("\n").splitlines()
    rows = [row.ljust(max(map(len, rows))) for row in rows]
    legend = {"@": "start"} | (legend or {})
    drawn = [
        ((x, y), cell) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell not in "#.o~ "
    ]
    return TileMap(
        width=len(rows[0]),
        height=len(rows),
        ground=["".join(cell if cell in "#o~ " else FLOOR for cell in row) for row in rows],
        lights=[Light(at=tile, radius=3) for tile, cell in drawn if cell == "*"],
        markers=[
            _marker(cell, tile, number, script, legend)
            for number, (tile, cell) in enumerate(drawn, 1)
            if cell != "*"
        ],
    )


def build(maps=ROOM, toml="", *, legend=None, rules=None):
    """`maps` is one picture, of the place `here`, or pictures by place; the first is the start.

    Places are lit unless the TOML says otherwise, names default to ids, and the endings `win`, `death` and
    `madness` are there already. Nothing is proofread.
    """
    maps = {"here": maps} if isinstance(maps, str) else maps
    data = {"id": "test", "title": "Test", "start": next(iter(maps))} | tomllib.loads(toml)
    data["endings"] = _ENDINGS | data.get("endings", {})
    data["places"] = {key: {"dark": False} | data.get("places", {}).get(key, {}) for key in maps}
    for section in ("places", "things", "creatures", "gear", "burdens", "powers", "mental_attacks"):
        for key, table in data.get(section, {}).items():
            table.setdefault("name", key.capitalize())
    for table in data.get("creatures", {}).values():
        table.setdefault("sprite", "guard")
    for table in data.get("powers", {}).values():
        table.setdefault("text", "A power.")
    for key, table in data.get("scenes", {}).items():
        table.setdefault("title", key.capitalize())
        for choice in table.get("choices", []):
            choice.setdefault("label", choice["id"].capitalize())
    script = Script.model_validate(data)
    grounds = {key: tile_map(picture, script, legend) for key, picture in maps.items()}
    return Adventure(script=script, rules=rules or standard_rules(), maps=grounds)


class Game(AdventureGame):
    def do(self, command, *faces):
        """Sends a command, or carries out a function of the game master. It must roll exactly these faces."""
        dice = ScriptedDice(faces)
        events = self.carry_out(command, dice) if callable(command) else self.send(command, dice)
        assert not dice.left, f"{dice.left} dice were not rolled"
        return events

    def step(self, dx, dy=0, *faces):
        x, y = self.state.tile(self.state.leader)
        return self.do(Step(to=(x + dx, y + dy)), *faces)

    def key(self, name):
        """The entity of the first thing or creature of this kind, in this place."""
        state = self.state
        kinds = {key: state.prop(key).thing for key in state.things_in[state.place_id]}
        kinds |= {key: state.beast(key).kind for key in state.creatures_in[state.place_id]}
        return next(key for key, kind in kinds.items() if kind == name)


def play(maps=ROOM, toml="", *, party=None, legend=None, rules=None, seed=1):
    """The opening is rolled from the seed, and so is anything that goes through `send`."""
    adventure = build(maps, toml, legend=legend, rules=rules)
    return Game.start(Briefing(adventure=adventure, party=party or [recruit()]), seed)


def happening(actor=A, **outcome):
    """For `Game.do`."""
    return lambda gm: outcomes.run(gm, Outcome(**outcome), Occasion(actor))


def told(events, *voices):
    return [each.text for each in events if isinstance(each, Told) and (not voices or each.voice in voices)]


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]
