"""A small adventure with every piece of an operation."""

from tests.adventure.rules.kit import play, recruit

MAPS = {
    "hall": """
        ##############
        #@.c.....g...#
        #....o.......#
        ##############
    """,
    "roof": "#@....#",
    "dream": "#@....#",
}
SCRIPT = """
parting = {}
clock = { starts = "22:00", day = "monday" }
places.dream.layer = "high"
things.case = { launch = "wasp" }
creatures.guard = { sight = 2 }
drones.wasp = { name = "Wasp", battery = 10, sight = 12, hum = 1 }
deadlines.dawn = { name = "The day shift", at = "06:00", ending = "death" }
covers.cleaner = { name = "Night cleaner", text = "Nobody looks at a mop.", checks = { persuasion = -1 } }
secrets.mole = { orr = {} }

[meters]
lead = { name = "Lead", most = 8, good = true }
hidden = { name = "Hidden", when = { flag = "never" } }

[meters.alarm]
name = "Alarm"
most = 6
good = false
levels = [{ at = 0, name = "Quiet" }, { at = 3, name = "Wary", means = "Doors are watched" }]

[board]
title = "Who is the mole?"
culprit = "mole"
accuse_when = {}
right = { ending = "win" }
wrong = { text = "It was not." }
traits.smokes = { name = "Smokes", has = "smokes", lacks = "does not smoke" }
traits.key = { name = "Vault key", has = "has a key", lacks = "has no key" }
suspects.hale = { name = "Hale", has = "key" }
suspects.orr = { name = "Orr", has = "smokes" }

[clues]
ash = { title = "The ashtray", text = "Ash.", shows = { traits = "smokes" } }
files = { title = "Staff files", text = "Habits.", shows = { of = ["hale", "orr"], traits = "smokes" } }

[chases.getaway]
name = "The coast road"
by = "road"
lead = "lead"
closing = 1
legs = ["bend"]
last = "bridge"
length = 2
won = { travel = "roof" }
lost = { ending = "death" }

[scenes]
desk = { text = "A desk.", choices = [{ id = "rifle", add = { alarm = 3, hidden = 1 } }] }
bend = { leave = false, choices = [{ id = "faster", add = { lead = 2 }, text = "%s" }] }
bridge = { leave = false, choices = [{ id = "over" }] }
""" % ("The tyres scream. " * 30)


def operation(script=SCRIPT, names=("Ada", "Bo", "Cy")):
    return play(MAPS, script, party=[recruit(name) for name in names])
