"""A chain of four adventures, each of which is one scene."""

from game.adventure.model.commands import Choose
from game.library.library import Library
from game.session.base import Base
from game.session.record_chain import record_everywhere
from tests.packs.packs import write_pack

MAP = """<map orientation="orthogonal" width="5" height="1" tilewidth="64" tileheight="64">
 <tileset firstgid="1" source="house.tsx"/>
 <layer name="Ground" width="5" height="1"><data encoding="csv">1,2,3,4,1</data></layer>
 <objectgroup name="Objects">
  <object id="1" type="spot" name="start" x="32" y="32"><point/></object>
 </objectgroup>
</map>"""
ADVENTURE = """
start = "room"
places.room = { name = "A room", dark = false, arrive = { goto = "job" } }
variables = { spared = 0, first-failed = 0 }

[scenes.job]
title = "The job"
leave = false
choices = [
  { id = "win", label = "Win", remember = { spared = 2 }, ending = "done" },
  { id = "blast", label = "Blast", take = "bomb", give = "rope", goto = "glass" },
  { id = "flee", label = "Flee", remember = { spared = 1 }, ending = "fled" },
  { id = "break", label = "Break", strain = 45, ending = "done" },
  { id = "die", label = "Die", harm = 200, ending = "fled" },
]

[scenes.glass]
title = "Glass"
scar = "mirrors"
born_of = "{agent.first} looked."
ending = "done"

[endings]
done = { title = "Done", text = "Done.", won = true, next = "last" }
fled = { title = "Fled", text = "Fled." }
death = { title = "Dead", text = "Dead." }
madness = { title = "Mad", text = "Mad." }
"""
CHAIN = """
title = "Night Work"
order = 0
operations = ["first", "second"]
sequels = ["third", "last"]
people.aunt = { name = "The aunt" }
stores = { knife = 1, pistol = 1, taser = 1, bomb = 1, first-aid-kit = 2, torch = 12 }
names.spared = ["Ann", "Ben"]
closing = { title = "The end", text = "Over." }

[chapters.first]
briefing = { title = "One", speaker = "aunt", text = "Go." }
debrief.title = "Back"
debrief.first_of = [{ when = { lost = true }, text = "We lost {team.lost}." }, { text = "Welcome." }]

[chapters.second]
deliveries = { when = { no_flag = "first-failed" }, text = "A parcel.", gear = { pliers = 2, taser = -5 } }

[[chapters.second.briefing]]
title = "Two"
text = "You spared {name.spared}."
then = [
  { when = { flag = "first-failed" }, text = "They expect you." },
  { when = { scar = "mirrors" }, text = "Poor {agent.first}." },
]
"""


def files(chain=CHAIN):
    made = {"chains/night/chain.toml": chain}
    for key in ("first", "second", "third", "last"):
        made[f"adventures/{key}/story.toml"] = f'title = "{key.capitalize()}"\n{ADVENTURE}'
        made[f"adventures/{key}/room.tmx"] = MAP
    return made


def small_library(folder, chain=CHAIN):
    return Library([write_pack(folder / "night-work", files(chain))])


def staffed(library, count=2):
    """Marek Halloran is first, and Noor Vasconcelos second."""
    base = Base(library, "night", seed=1)
    for sheet in base.applicants[:count]:
        base.sign(sheet)
    return base


def finish(library, session, choice):
    session.send_to_party(Choose(choice=choice))
    return record_everywhere(library, session.adventure_game, session.game_id)


def played(library, base, choice):
    notes = finish(library, base.set_out(), choice)
    base.refresh()
    return notes
