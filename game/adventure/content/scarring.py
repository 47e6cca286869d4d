"""Which scar is left by what, and how each comes back."""

from typing import Annotated

from pydantic import Field

from game.adventure.content.fields import Count, Ids
from game.adventure.content.voices import Line
from game.packs.schema import Content, Id

BLOW_FIELDS = ("cause", "place", "other")


class Origin(Line):
    """Its text says what a scar was born of. `{blow.cause}`, `{blow.place}` and `{blow.other}` fill it in."""

    scar: Id


class Blow(Origin):
    """A kind of loss of sanity. Every key that is given must hold at that moment."""

    horror: Ids = ()
    adventure: Ids = ()
    theme: Ids = ()
    in_the_dark: bool = False


class Scarring(Content):
    blows: tuple[Blow, ...] = ()
    """Each loss counts toward the first that fits. Treatment leaves the scar that has the most."""
    on_loss: Origin | None = None
    """For one who outlives a companion."""
    on_kill: Origin | None = None
    """For one who kills a human."""
    on_wound: Origin | None = None
    wound_at: Count = 5
    """For one whose health falls this low."""
    moments: dict[Id, Id] = {}
    """By scar: a scene that opens to an agent who set out with it."""
    moment_steps: Annotated[int, Field(ge=1, le=10_000)] = 90
    """Before each."""
    most_moments: Count = 3
    """In one adventure."""
