"""What a player wants. The mouse, the keyboard and case files all send these."""

from typing import Annotated, Literal

from pydantic import Field

from game.battle.content.spec import SpecText
from game.packs.schema import Content, Id, Name, Player, Spot, lower_tag

MAX_WAYPOINTS = 200
Heading = Annotated[float, Field(ge=-36_000, le=36_000)]


class Place(Content):
    """Put a ship in the deployment zone, or shift one that is already there."""

    do: Literal["place"] = "place"
    ship: Name
    at: Spot
    heading: Heading | None = None


class AutoPlace(Content):
    do: Literal["auto_place"] = "auto_place"


class Move(Content):
    """Also launches a carried ship, and slides an attached group. With no heading, the ship keeps its own."""

    do: Literal["move"] = "move"
    ship: Name
    to: Spot
    heading: Heading | None = None
    via: tuple[Spot, ...] = Field(default=(), max_length=MAX_WAYPOINTS)


class Aimed(Content):
    ship: Name
    target: Name


class Fire(Aimed):
    do: Literal["fire"] = "fire"


class Ram(Aimed):
    do: Literal["ram"] = "ram"


class Attach(Aimed):
    do: Literal["attach"] = "attach"


class Board(Aimed):
    """The crew attack, once attached."""

    do: Literal["board"] = "board"


class Dock(Aimed):
    do: Literal["dock"] = "dock"


class Beam(Aimed):
    """Use an effect of the kind `beam`."""

    do: Literal["beam"] = "beam"


class Lay(Content):
    """Use an effect of the kind `token`."""

    do: Literal["lay"] = "lay"
    ship: Name


class Detach(Content):
    do: Literal["detach"] = "detach"
    ship: Name


class Enter(Content):
    """Attach to a structure. The battle then waits for the episode inside."""

    do: Literal["enter"] = "enter"
    ship: Name
    structure: Name


class Emerge(Content):
    """Hands the episode's ending back. With none, the visit is spent and nothing comes of it."""

    do: Literal["emerge"] = "emerge"
    ending: Id | None = None
    agent: Name | None = None


class Leave(Content):
    """Fly off the edge that the scenario names."""

    do: Literal["leave"] = "leave"
    ship: Name


class End(Content):
    """Ends deployment, an activation or the turn. The choices for abilities go with the end of a turn."""

    do: Literal["end"] = "end"
    heal: Name | None = None
    phase: Name | None = None
    return_to: Spot | None = None
    heading: Heading | None = None


class Activate(Content):
    """Begins a ship's activation with no order, so that `End` can spend it where the ship is."""

    do: Literal["activate"] = "activate"
    ship: Name


class Pass(Content):
    """Lets the next player activate a ship first."""

    do: Literal["pass"] = "pass"


class Proceed(Content):
    """Goes on from a step of a lesson that asks for no order."""

    do: Literal["proceed"] = "proceed"


class Concede(Content):
    do: Literal["concede"] = "concede"
    player: Player | None = None


class RefereeAdd(Content):
    do: Literal["referee_add"] = "referee_add"
    player: Player
    spec: SpecText
    at: Spot
    heading: Heading = 0


class RefereeMove(Content):
    do: Literal["referee_move"] = "referee_move"
    ship: Name
    to: Spot
    heading: Heading | None = None


class RefereeAlter(Content):
    """`ready` gives the ship its move and attack back."""

    do: Literal["referee_damage", "referee_repair", "referee_ready", "referee_remove"]
    ship: Name


class RefereeCount(Content):
    do: Literal["referee_count"] = "referee_count"
    ship: Name
    counter: Name
    value: int


class RefereeClear(Content):
    """Takes a token off the table."""

    do: Literal["referee_clear"] = "referee_clear"
    token: int


RefereeCommand = RefereeAdd | RefereeMove | RefereeAlter | RefereeCount | RefereeClear
Attack = Fire | Ram | Board
AimedCommand = Fire | Ram | Attach | Board | Dock | Beam
ShipCommand = Move | AimedCommand | Detach | Enter | Leave | Lay
"""An order to a ship. Each has a row in `content/orders.py`, and an `OrderRule`."""
Command = (
    Place | AutoPlace | ShipCommand | Emerge | End | Activate | Pass | Proceed | Concede | RefereeCommand
)
WrittenCommand = Annotated[Command, Field(discriminator="do"), lower_tag("do")]
