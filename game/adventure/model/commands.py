"""What a player wants. `agent` is whoever leads, or whose turn it is, unless it is given."""

from typing import Annotated, Literal

from pydantic import Field

from game.adventure.content.tile_map import Tile
from game.adventure.content.world import Manoeuvre
from game.adventure.model.components import Stance
from game.core.model import Model

Response = Literal["dodge", "counter", "resist", "block", "reflect"]
Opinion = Literal["cleared", "suspected"]


class Step(Model):
    """The party moves one tile. A closed door that is not locked opens instead."""

    do: Literal["step"] = "step"
    to: Tile


class Wait(Model):
    """Lets a moment pass, or ends a turn in a fight."""

    do: Literal["wait"] = "wait"


class Search(Model):
    do: Literal["search"] = "search"


class Sleep(Model):
    do: Literal["sleep"] = "sleep"


class Wake(Model):
    """Back from the Psychosphere, into the body; or lands the drone."""

    do: Literal["wake"] = "wake"


class Travel(Model):
    """To a place that has been visited, by known ways. It stops at whatever needs the player."""

    do: Literal["travel"] = "travel"
    place: str


class Lead(Model):
    do: Literal["lead"] = "lead"
    agent: str


class Part(Model):
    """Those agents stay here, as a group of their own."""

    do: Literal["part"] = "part"
    agents: tuple[str, ...]


class Switch(Model):
    """Play passes to that agent's group."""

    do: Literal["switch"] = "switch"
    agent: str


class Join(Model):
    """With every group that is near."""

    do: Literal["join"] = "join"


class Pin(Model):
    """A clue to a suspect on the board, or off again."""

    do: Literal["pin"] = "pin"
    clue: str
    suspect: str


class MarkSuspect(Model):
    do: Literal["mark_suspect"] = "mark_suspect"
    suspect: str
    opinion: Opinion | None


class Accuse(Model):
    do: Literal["accuse"] = "accuse"
    suspect: str


class SetStance(Model):
    do: Literal["stance"] = "stance"
    stance: Stance


class Use(Model):
    """A thing, or a pile of gear, within arm's reach."""

    do: Literal["use"] = "use"
    thing: str


class UseGear(Model):
    do: Literal["use_gear"] = "use_gear"
    gear: str
    agent: str | None = None
    on: str | None = None


class Hand(Model):
    """Gives gear to another agent, or with no `to`, drops it."""

    do: Literal["hand"] = "hand"
    gear: str
    agent: str | None = None
    to: str | None = None


class Cast(Model):
    do: Literal["cast"] = "cast"
    power: str
    agent: str | None = None
    at: Tile | None = None


class Choose(Model):
    """With no `agent`, all who can try a check do so, in order of Initiative, until one succeeds."""

    do: Literal["choose"] = "choose"
    choice: str
    agent: str | None = None
    answer: Annotated[str, Field(max_length=200)] = ""


class Leave(Model):
    do: Literal["leave"] = "leave"


class Move(Model):
    """In a fight: the short step if that reaches, and otherwise a run, which is the action."""

    do: Literal["move"] = "move"
    to: Tile


class Attack(Model):
    do: Literal["attack"] = "attack"
    target: str
    gear: str | None = None
    """By default, bare hands."""


class Wrestle(Model):
    do: Literal["wrestle"] = "wrestle"
    target: str
    manoeuvre: Manoeuvre


class Takedown(Model):
    do: Literal["takedown"] = "takedown"
    target: str


class Recover(Model):
    """Breaks a hold, which is the action; or stands, or picks up a weapon, which is the step."""

    do: Literal["recover"] = "recover"


class Flee(Model):
    do: Literal["flee"] = "flee"


class Defend(Model):
    do: Literal["defend"] = "defend"
    response: Response


Command = Annotated[
    Step
    | Wait
    | Search
    | Sleep
    | Wake
    | Travel
    | Lead
    | Part
    | Switch
    | Join
    | Pin
    | MarkSuspect
    | Accuse
    | SetStance
    | Use
    | UseGear
    | Hand
    | Cast
    | Choose
    | Leave
    | Move
    | Attack
    | Wrestle
    | Takedown
    | Recover
    | Flee
    | Defend,
    Field(discriminator="do"),
]
