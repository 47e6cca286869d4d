"""The manual's recipes, so that what it tells modders to write is what is tested."""

import re
import tomllib
from collections import Counter
from fractions import Fraction

import tomlkit

from game.battle.content.faction import Faction
from game.battle.game import Battle
from game.core.dice import OutOfDiceError, ScriptedDice
from game.core.paths import data_root

_TEXT = (data_root() / "docs" / "effects.md").read_text(encoding="utf-8").partition("## Recipes")[2]
RECIPES = {
    title: tomllib.loads(text)["effects"]
    for title, text in re.findall(r"### (.*?)\n.*?```toml\n(.*?)```", _TEXT, flags=re.DOTALL)
}


def recipe(*words):
    """The effects of the first recipe with each of these words in its title."""
    return [effect for word in words for effect in next(v for k, v in RECIPES.items() if word in k.lower())]


def faction_of(*words, more=(), id="invented"):
    return Faction(id=id, name="Invented", ability={"name": "Knack", "effects": [*recipe(*words), *more]})


def navy(id, *designs, own=()):
    """A design for each die and recipes."""
    listed = [
        {"name": words.split()[0], "die": die, "ability": {"name": "Kit", "effects": recipe(*words.split())}}
        for die, words in designs
    ]
    return Faction(id=id, name=id.title(), ability={"name": "Knack", "effects": recipe(*own)}, designs=listed)


def every_roll(battle, *orders):
    """Each battle that the orders can lead to with real dice, and its chance."""
    waiting = [((), Fraction(1))]
    while waiting:
        faces, share = waiting.pop()
        trial, dice = Battle(battle.setup, 0, battle.log.steps), ScriptedDice(faces)
        try:
            for order in orders:
                if trial.state.ship(getattr(order, "target", order.ship)).on_table:
                    trial.send(order, dice)
        except OutOfDiceError as need:
            waiting += [((*faces, face), share / need.sides) for face in range(1, need.sides + 1)]
        else:
            yield trial, share


def rolled_losses(battle, *orders):
    """The chance of each list of the points that the ships lose."""
    losses = Counter()
    for trial, share in every_roll(battle, *orders):
        losses[tuple(ship.hull - trial.state.ship(ship.id).hull for ship in battle.state.ships)] += share
    return losses


def faction_file(*words):
    """A faction with these recipes, as a pack would hold it."""
    return tomlkit.dumps({"name": "Sappers", "ability": {"name": "Kit", "effects": recipe(*words)}})
