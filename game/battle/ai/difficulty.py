"""How hard each level thinks, and what it cares about. Values are in victory points."""

from typing import NamedTuple


class Difficulty(NamedTuple):
    rings: tuple[int, ...] = (6, 14, 26)
    """How many spots a ship considers on each ring, out to its full move."""
    doglegs: tuple[int, ...] = (10,)
    """How many moves it considers that bend each way: sharply, and then gently."""
    passes: int = 1
    """How often each ship chooses, knowing what the others have chosen."""
    looks_ahead: bool = False
    """Whether it drafts several plans, and plays the enemy's reply to each."""
    feels_its_way: bool = False
    """Whether it sees each attack's dice before the next ship moves."""
    priorities: float = 0.0
    """The extra weight of targets that threaten it or keep it from scoring."""
    noise: float = 0.01
    """The most that is added at random to the value of a spot."""

    fighting_worth: float = 0.7
    """What a ship will yet do, as a share of its cost."""
    body_worth: float = 5.5
    """What any ship will yet do just by standing in zones."""
    caution: float = 0.55
    """The weight of the enemy's reply against our own attacks."""
    daring: float = 0.6
    """The share of that caution in a first draft: ships that would not go in alone may go in together."""
    nerve: float = 0.4
    """How much more cautious a lead makes it, and how much less a deficit."""
    enemy_focus: float = 3.6
    """1 if every ship in an enemy's reach is at risk; the higher, the more only its best target is."""
    zone_weight: float = 0.65
    """The weight of the next score at a zone."""
    denial: float = 1.0
    """Keeping the enemy from scoring, against scoring itself."""
    zone_pull: float = 1.15
    """The weight of the scores after that."""
    zone_doubt: float = 1.1
    """In ships: how unsure the count at a zone is, after the enemy has moved."""
    reinforcement: float = 0.4
    """The share of the enemies that could reach a zone that are expected to."""
    hunt_pull: float = 0.6
    """The weight of a later turn's attack."""
    patience: float = 0.5
    """What a gain keeps of its value for each turn of waiting."""
    favour: float = 0.45
    """For a spot where an ability gives a bonus, which often helps a neighbour too."""
    stern_care: float = 0.3
    """Roughly what a shot gains by striking the stern."""
    hurry: float = 2.0
    """The least that an activation must gain now, for it not to pass when it may."""
    last_chance: float = 0.6
    """How much more pressing an attack is if one hit would end the ship."""
    sturdy_first: float = 0.02
    """For each side of its die, how much sooner a ship is activated."""
    threatened_first: float = 0.0
    """The same, for each point that an enemy which has yet to act could take from it."""
    spent_threat: float = 0.7
    """The threat of an enemy that has had its activation, beside one that has not."""
    phase_patience: float = 0.35
    """What a ship keeps of its future value while it is phased out."""
    phase_cost: float = 0.4
    """The least gain that is worth phasing out for."""


CADET = Difficulty(rings=(5, 10), noise=4.0, caution=0.2, zone_weight=0.5, zone_pull=0.5)
CAPTAIN = Difficulty()
ADMIRAL = Difficulty(
    rings=(8, 16, 24, 36),
    doglegs=(16, 24),
    passes=2,
    looks_ahead=True,
    feels_its_way=True,
    priorities=1.3,
    zone_weight=0.56,
    denial=1.7,
    zone_pull=1.45,
)
SKETCH = Difficulty(rings=(6, 14), doglegs=(), daring=0.8)
"""How the admiral imagines the enemy's reply."""

# With alternating activation the levels differ in their weights and their errors. The captain's errors
# also keep two of its battles from opening alike.
ALTERNATING_CAPTAIN = Difficulty(
    rings=(6, 14, 22), doglegs=(8,), noise=1.5, caution=0.45, zone_weight=1.0, hunt_pull=0.7, favour=0.8
)
ALTERNATING_CADET = ALTERNATING_CAPTAIN._replace(
    rings=(5, 10), doglegs=(), noise=9.0, caution=0.15, zone_weight=0.6, stern_care=0.1
)
ALTERNATING_ADMIRAL = ALTERNATING_CAPTAIN._replace(
    rings=ADMIRAL.rings,
    doglegs=ADMIRAL.doglegs,
    noise=0.01,
    priorities=0.6,
    fighting_worth=0.95,
    body_worth=7.0,
    zone_weight=0.9,
    zone_doubt=1.35,
    hunt_pull=0.8,
    stern_care=0.4,
    last_chance=1.0,
    sturdy_first=-0.07,
    threatened_first=0.2,
    spent_threat=0.5,
    phase_patience=0.15,
)
