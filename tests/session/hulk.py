"""A mod whose scenario links a derelict to a small episode."""

from game.battle.game import Battle
from game.battle.model.commands import AutoPlace, End, Enter, RefereeMove
from game.library.library import Library
from game.session.build_setup import scenario_setup
from tests.packs.packs import write_pack

MAP = """<map orientation="orthogonal" width="40" height="24" tilewidth="1" tileheight="1">
 <objectgroup name="Objects">
  <object id="1" type="deploy" x="0" y="0" width="6" height="24">
   <properties><property name="player" value="1"/></properties></object>
  <object id="2" type="deploy" x="34" y="0" width="6" height="24">
   <properties><property name="player" value="2"/></properties></object>
  <object id="3" type="solid" name="Hulk" x="18" y="0" width="4" height="4"/>
  <object id="4" type="cover" name="Dust" x="18" y="20" width="4" height="4"/>
 </objectgroup>
</map>"""
SCENARIO = """name = "Salvage"
map = "drift"
points = 60
seats = [{ faction = "kyklos" }, { faction = "rowanian" }]
victory = { rounds = 4 }

[[links]]
structure = "Hulk"
episode = "hold"
endings.loot = { weight = 8, text = "The hold is full.", effects = [{ kind = "score", points = 40 }] }
"""
EPISODE = """title = "The Hold"
episode = true
start = "hold"
variables = { round = 0, hull = 0, enemies_near = 0, friends_near = 0, lead = 0 }
places.hold = { name = "The hold", dark = false, arrive = { goto = "hatch" } }

[scenes.hatch]
title = "The hatch"
text = "It is stiff."
leave = false

[[scenes.hatch.choices]]
id = "force"
label = "Force it"
when = { at_least = { hull = 1 } }
check = { attribute = "dexterity", difficulty = "moderate" }
success = { text = "It gives." }
failure = { text = "It gives, and so does a finger.", harm = "1d6" }
goto = "crates"

[scenes.crates]
title = "Crates"
text = "Hundreds of them."
leave = false
choices = [{ id = "take", label = "Take them", ending = "loot" }]

[endings]
loot = { title = "Loot", text = "All of it.", won = true }
death = { title = "Dead", text = "Nobody comes." }
madness = { title = "Lost", text = "You stay to count them." }
"""
FLOOR = """<map orientation="orthogonal" width="3" height="1" tilewidth="64" tileheight="64">
 <tileset firstgid="1" source="house.tsx"/>
 <layer name="Ground" width="3" height="1"><data encoding="csv">1,2,3</data></layer>
 <objectgroup><object id="1" type="spot" name="start" x="32" y="32"><point/></object></objectgroup>
</map>"""
ENTER = Enter(ship="a0001", structure="Hulk")


def salvage(folder, scenario=SCENARIO, episode=EPISODE):
    files = {
        "maps/drift.tmx": MAP,
        "scenarios/salvage.toml": scenario,
        "adventures/hold/hold.toml": episode,
        "adventures/hold/hold.tmx": FLOOR,
    }
    library = Library([write_pack(folder, files)])
    return scenario_setup(library, library.scenario("salvage"))


def alongside(setup, seed=1):
    """Player 1 is to act, with its first ship in reach of the hulk."""
    battle = Battle.start(setup, seed)
    while battle.state.progress.stage == "deploy":
        battle.send(AutoPlace())
        battle.send(End())
    while battle.state.progress.to_act != 1:
        battle.send(End())
    battle.send(RefereeMove(ship="a0001", to=(20, 7)))
    return battle
