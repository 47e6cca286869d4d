"""What losing an agent, or nearly losing one, sets off; and how danger follows the party's size."""

from game.adventure.content.fields import Change, Count, Ids, Percent
from game.adventure.content.outcome import Outcome
from game.packs.schema import Content, Name


class Drama(Content):
    """The rulebook has one, and each key that an adventure gives replaces the rulebook's."""

    on_death: Outcome | None = None
    on_madness: Outcome | None = None
    on_return: Outcome | None = None
    """One who went mad is met again."""
    return_steps: Count | None = None
    on_newcomer: Outcome | None = None
    newcomer_steps: Count | None = None
    breakdowns: Ids | None = None
    """Scenes, of which the first that fits and has not been seen is opened."""
    breakdown_below: tuple[Count, ...] | None = None
    """An agent breaks down once for each of these levels of sanity."""

    def over(self, other: "Drama") -> "Drama":
        given = {key: value for key, value in self if value is not None}
        if self.breakdowns:
            given["breakdowns"] = (*self.breakdowns, *(other.breakdowns or ()))
        return other.model_copy(update=given)


class Scaling(Content):
    label: Name = "Party size"
    difficulty: Change = 0
    """Added to that of the agents' checks, but for those of the next key."""
    horror: Change = 0
    """Added to the difficulty of sanity checks and mental attacks."""
    losses: Percent = 100
    """Of `harm`, `strain` and a mental attack's `loss`."""
    creature_health: Percent = 100
    creature_bonus: Change = 0
    newcomers: Count | None = None
    """The most who replace the lost."""
