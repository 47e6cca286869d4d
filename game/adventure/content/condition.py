"""When something holds. Every key that is given must be true."""

from functools import cached_property
from typing import Annotated, Literal

from game.adventure.content.fields import Change, Count, Ids, OneOrMore, PartySize, TimeOfDay
from game.packs.schema import AnyCase, Content, Id

_Lost = Annotated[Literal["dead", "mad"], AnyCase]
_Fate = Annotated[Literal["alive", "dead", "mad"], AnyCase]


class StoryCondition(Content):
    flag: Ids = ()
    no_flag: Ids = ()
    at_least: dict[Id, Change] = {}
    """Variables. A flag is a variable that is not 0."""
    below: dict[Id, Change] = {}
    item: Ids = ()
    """Carried by anyone in the party."""
    no_item: Ids = ()
    clue: Ids = ()
    no_clue: Ids = ()
    seen: Ids = ()
    """Scenes that have been opened before."""
    unseen: Ids = ()
    secret: dict[Id, Ids] = {}
    """The seed chose one of these options."""
    place: Ids = ()
    hours: Count | None = None
    """At least so many have passed."""
    defeated: Ids = ()
    """A creature of each of these kinds or tags."""
    hunted: bool | None = None
    agents: Count | None = None
    """At least so many are still in play."""
    party: Annotated[tuple[PartySize, ...], OneOrMore] = ()
    """So many set out."""
    lost: Annotated[tuple[_Lost, ...], OneOrMore] = ()
    """Somebody has been, in one of these ways."""
    met: Ids = ()
    """People who have spoken."""
    not_met: Ids = ()
    visited: Ids = ()
    drawn: Ids = ()
    """Cards that the seed drew from the decks."""
    not_drawn: Ids = ()
    supplies_below: dict[Id, Count] = {}
    """By need: the hours for which what is carried would last the party."""
    projected: bool | None = None
    layer: Ids = ()
    ending: Ids = ()
    won: bool | None = None
    between: tuple[TimeOfDay, TimeOfDay] | None = None
    """From the first time of day until the second."""
    left_below: dict[Id, Count] = {}
    """By deadline: it is running, with fewer minutes left."""
    overdue: Ids = ()
    blown: Ids = ()
    """Any of these covers."""
    trait: dict[Id, Ids] = {}
    """By suspect, or `culprit`: the truth, known or not."""
    no_trait: dict[Id, Ids] = {}
    cleared: Ids = ()
    """Suspects whom the evidence found rules out."""
    suspects_below: Count | None = None
    accused: Ids = ()
    """Any of these."""
    apart: bool | None = None
    posted: Ids = ()
    """Things beside which another group waits."""
    scouted: Ids = ()
    """Places that a drone has flown over."""

    # The rest are asked of one agent.
    score: dict[Id, Count] = {}
    projection: Count | None = None
    sanity_below: Count | None = None
    health_below: Count | None = None
    origin: Ids = ()
    motivation: Ids = ()
    trauma: Ids = ()
    belief: Ids = ()
    role: Ids = ()
    burden: Ids = ()
    """Any of these scars or afflictions."""
    did: Ids = ()
    did_not: Ids = ()
    without: dict[Id, Count] = {}
    """By need: at least so many hours."""
    fate: Annotated[tuple[_Fate, ...], OneOrMore] = ()
    newcomer: bool | None = None
    cover: Ids = ()
    covered: bool | None = None

    any_of: tuple["StoryCondition", ...] = ()
    none_of: tuple["StoryCondition", ...] = ()
    everyone: "StoryCondition | None" = None
    """It holds for each of the party."""
    elsewhere: "StoryCondition | None" = None
    """It holds for someone in another group."""

    @cached_property
    def given(self) -> frozenset[str]:
        """The keys that ask for something."""
        return frozenset(key for key, value in self if value not in (None, (), {}))


ALWAYS = StoryCondition()
