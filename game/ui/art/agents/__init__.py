"""Pictures of agents. `person` says how one looks alone, and `party_looks` how each looks among others."""

from game.ui.art.agents.figures import figure_of
from game.ui.art.agents.party import party_looks
from game.ui.art.agents.people import Person, person
from game.ui.art.agents.portraits import likeness
from game.ui.art.agents.portraits.busts import bust
from game.ui.art.agents.portraits.moods import CALM, DEAD, FRIGHTENED, GRIEVING, MAD, Mood, strained

__all__ = [
    "CALM", "DEAD", "FRIGHTENED", "GRIEVING", "MAD", "Mood", "Person", "bust", "figure_of",
    "likeness", "party_looks", "person", "strained",
]  # fmt: skip
