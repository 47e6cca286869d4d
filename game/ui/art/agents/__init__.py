"""Pictures of agents. The same seed, sex and age give the same person in each."""

from game.ui.art.agents.figures import figure
from game.ui.art.agents.portraits import portrait

__all__ = ["figure", "portrait"]
