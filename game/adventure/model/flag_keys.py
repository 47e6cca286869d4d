"""The keys of `AdventureState.marks`, the game master's own notes. Saves hold them, so none may change."""

import zlib

VEIL, FARSIGHT = "veil", "farsight"
"""Each holds the step on which the power wears off."""
FARSIGHT_REACH = "farsight reach"
AMBUSH = "ambush"
"""The next fight begins with one."""
RESCUED = "rescued"
MOURNED = "mourned"
"""Holds the place, among the lost, of the one whose loss or return was last told."""
MOURNING = "mourning"
"""A loss is being told."""
REMARKED = "remarked"
"""Holds the step of the last remark."""
PREYED_ON = "preyed on"
"""Begins the key that holds the step from which a layer's predators count."""

TRIED = "tried "
"""Begins the key of a failed check, which holds the bonus that it had. Sleep forgets these."""
IN_VAIN = "in vain "
"""Begins the key of a choice that changed nothing."""
ASKED_BY_NO_QUERY = ("passed ", "reached out ", "said ", "flown ", "spotted ", REMARKED, PREYED_ON)
"""Beginnings of the keys that no cached answer depends on."""


def seen(scene: str) -> str:
    return f"seen {scene}"


def chose(scene: str, choice: str) -> str:
    """One that can be taken only once."""
    return f"chose {scene} {choice}"


def fired(trigger: str) -> str:
    """Holds the second at which it last did."""
    return f"fired {trigger}"


def used(thing: str) -> str:
    """The screen stars whatever lacks it. Of a door, it means that the players know whom it admits."""
    return f"used {thing}"


def passed(hidden: str) -> str:
    """The party has had its one chance to notice this thing or creature in passing."""
    return f"passed {hidden}"


def altered(field: str, kind: str) -> str:
    """Holds what the story has made of a field of `Prop`, for places that are yet to be visited."""
    return f"{field} {kind}"


def met(kind: str) -> str:
    return f"met {kind}"


def faced(kind: str, agent: str) -> str:
    """The agent has made the sanity check for that kind of creature."""
    return f"met {kind} {agent}"


def defeated(kind_or_tag: str) -> str:
    return f"defeated {kind_or_tag}"


def fell(creature: str) -> str:
    """At least once, though it may have risen since."""
    return f"fell {creature}"


def reached_out(creature: str) -> str:
    """Holds the step on which it can next attack a mind."""
    return f"reached out {creature}"


def variant(place: str) -> str:
    """Holds which of the place's other maps it has."""
    return f"variant {place}"


def drawn(card: str) -> str:
    return f"drawn {card}"


def spoke(person: str) -> str:
    return f"spoke {person}"


def did(deed: str, agent: str) -> str:
    return f"did {deed} {agent}"


def said(text: str) -> str:
    return f"said {zlib.crc32(text.encode()):x}"


def weighed(scene: str, choice: str, agent: str) -> str:
    """The agent's opinion of the choice has had its effect."""
    return f"weighed {scene} {choice} {agent}"


def broke(level: int, agent: str) -> str:
    """The agent has had the breakdown of that level of sanity."""
    return f"broke {level} {agent}"


def unclaimed(agent: str) -> str:
    """The agent is lost, and their story gear has yet to be handed down."""
    return f"unclaimed {agent}"


def mourned(agent: str) -> str:
    """Holds the step on which the loss was told."""
    return f"mourned {agent}"


def returned(agent: str) -> str:
    return f"returned {agent}"


def practised(agent: str) -> str:
    """Holds the projection points gained by practice."""
    return f"practised {agent}"


def plumbed(layer: str, agent: str) -> str:
    """The agent has been in that layer of the Psychosphere."""
    return f"plumbed {layer} {agent}"


def preyed_on(layer: str) -> str:
    return f"{PREYED_ON} {layer}"


def reached(meter: str, level: int) -> str:
    return f"level {level} {meter}"


def started(deadline: str) -> str:
    """Holds the second at which it did."""
    return f"started {deadline}"


def due(deadline: str) -> str:
    """Holds the second at which it falls, for as long as it runs."""
    return f"due {deadline}"


def missed(deadline: str) -> str:
    return f"missed {deadline}"


def blown(cover: str, agent: str) -> str:
    return f"blown {cover} {agent}"


def accused(suspect: str) -> str:
    """Holds how many had been before."""
    return f"accused {suspect}"


def pinned(clue: str, suspect: str) -> str:
    return f"pinned {clue} {suspect}"


def thought_of(suspect: str) -> str:
    """Holds the player's own mark."""
    return f"thought of {suspect}"


def flown(drone: str) -> str:
    """Holds the steps since it was charged."""
    return f"flown {drone}"


def scouted(place: str) -> str:
    return f"scouted {place}"


def untrodden(place: str) -> str:
    """Only a drone has been there."""
    return f"untrodden {place}"


def spotted(thing_or_creature: str) -> str:
    """By a drone."""
    return f"spotted {thing_or_creature}"


def ended(ending: str) -> str:
    """Set just before it is told, so that its fates can ask."""
    return f"ended {ending}"
