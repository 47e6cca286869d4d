"""What happened. These are the save format, so a released name or field never changes meaning."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from game.battle.content.effect_amounts import MOST_COUNT
from game.battle.content.effect_conditions import RollKind
from game.battle.content.effect_systems import Uses
from game.battle.content.effects import MOST_DICE, MOST_SHOTS, Action
from game.battle.content.scenario import Edge
from game.battle.content.spec import SpecText
from game.battle.model.components import Deed
from game.core.eventlog import Event
from game.core.model import Model
from game.core.odds import Pool
from game.core.plane import Point
from game.packs.schema import Name, Sides

Purpose = Action | Literal["escape", "splash", "beam", "token"]


class Bonus(Model):
    name: str
    amount: int


class Roll(Model):
    sides: Sides
    faces: tuple[int, ...] = Field(min_length=1, max_length=MOST_DICE)
    keep: Literal["highest", "sum"]
    bonuses: tuple[Bonus, ...] = ()
    total: int
    extra_dice: tuple[Bonus, ...] = ()
    reroll: Bonus | None = None
    """Its amount is the highest face that would be rolled again."""
    first_faces: tuple[int, ...] = ()
    """As the dice first fell, if any was rolled again."""

    @property
    def pool(self) -> Pool:
        bonus = sum(bonus.amount for bonus in self.bonuses)
        return Pool(self.sides, len(self.faces), self.keep, bonus, self.reroll.amount if self.reroll else 0)

    @property
    def replaced(self) -> dict[int, int]:
        """For the place of each die that was rolled again, what it showed first."""
        return {place: face for place, face in enumerate(self.first_faces) if face <= self.pool.reroll}


class Outcome(Model):
    winner: int | None
    """A side, or None for a draw."""
    reason: Literal["last_standing", "score", "objective", "no_survivors"]
    text: str


class ShipEvent(Event):
    ship: str


class ShipAdded(ShipEvent):
    event: Literal["ship_added"] = "ship_added"
    name: Name
    player: int
    spec: SpecText
    cost: int
    aboard: str | None = None


class OrderRolled(Event):
    event: Literal["order_rolled"] = "order_rolled"
    rolls: tuple[tuple[int, int], ...]
    """Player and face, rerolls of ties included."""
    order: tuple[int, ...]

    @property
    def dice_rolled(self) -> int:
        return len(self.rolls)


class DeploymentBegan(Event):
    is_barrier: ClassVar[bool] = True
    is_milestone: ClassVar[bool] = True
    event: Literal["deployment_began"] = "deployment_began"
    player: int


class TurnBegan(Event):
    is_barrier: ClassVar[bool] = True
    is_milestone: ClassVar[bool] = True
    event: Literal["turn_began"] = "turn_began"
    player: int
    round: int


class RoundBegan(Event):
    """With alternating activation. Every ship is ready again."""

    is_barrier: ClassVar[bool] = True
    event: Literal["round_began"] = "round_began"
    round: int
    order: tuple[int, ...]


class ActivationBegan(Event):
    """The player is to choose a ship."""

    is_barrier: ClassVar[bool] = True
    is_milestone: ClassVar[bool] = True
    event: Literal["activation_began"] = "activation_began"
    player: int


class Activated(ShipEvent):
    event: Literal["activated"] = "activated"


class Passed(Event):
    event: Literal["passed"] = "passed"
    player: int


class TurnEnded(Event):
    """With alternating activation. The player does nothing more in this round."""

    event: Literal["turn_ended"] = "turn_ended"
    player: int


class ReturnAwaited(Event):
    is_barrier: ClassVar[bool] = True
    event: Literal["return_awaited"] = "return_awaited"
    player: int


class Placed(ShipEvent):
    """Put on the table without flying there."""

    event: Literal["placed"] = "placed"
    at: Point
    heading: float
    cause: Literal["deployed", "returned", "escaped", "arrived", "referee"]


class Moved(ShipEvent):
    event: Literal["moved"] = "moved"
    path: tuple[Point, ...] = Field(min_length=2)
    heading: float
    launched_from: str | None = None
    towed: tuple[str, ...] = ()
    """The rest of its attached group."""


class Traded(ShipEvent):
    event: Literal["traded"] = "traded"
    ability: str
    gave_up: Literal["move", "attack"]


class AttackMade(ShipEvent):
    event: Literal["attack_made"] = "attack_made"
    kind: RollKind
    target: str
    shots_left: int = Field(default=0, ge=0, lt=MOST_SHOTS)


class CoverRolled(ShipEvent):
    """`ship` is the target, and `struck` the ship that the shot goes on to, if any."""

    event: Literal["cover_rolled"] = "cover_rolled"
    shooter: str
    face: int
    pick: int | None = None
    struck: str | None

    @property
    def dice_rolled(self) -> int:
        return 1 if self.pick is None else 2


class Contested(ShipEvent):
    event: Literal["contested"] = "contested"
    kind: RollKind
    target: str
    attack: Roll
    defence: Roll
    result: Literal["win", "tie", "lose"]

    @property
    def dice_rolled(self) -> int:
        return sum(len(roll.faces) + len(roll.replaced) for roll in (self.attack, self.defence))


class ChanceRolled(ShipEvent):
    event: Literal["chance_rolled"] = "chance_rolled"
    purpose: Purpose
    name: str
    sides: Sides
    face: int
    success: bool

    @property
    def dice_rolled(self) -> int:
        return 1


class Triggered(ShipEvent):
    """An ability that needs no die acts on the ship."""

    event: Literal["triggered"] = "triggered"
    purpose: Action
    name: str


class Blasted(ShipEvent):
    """A wreck explodes. The damage follows."""

    event: Literal["blasted"] = "blasted"
    name: str
    reach: float
    caught: tuple[str, ...]


class Counted(ShipEvent):
    """A counter changes to `value`."""

    event: Literal["counted"] = "counted"
    counter: Name
    value: int = Field(ge=0, le=MOST_COUNT)


class Splashed(ShipEvent):
    """A shot spreads from `ship`, its target. What it does follows."""

    event: Literal["splashed"] = "splashed"
    name: str
    reach: float
    caught: tuple[str, ...]


class Beamed(ShipEvent):
    """What the beam does follows."""

    event: Literal["beamed"] = "beamed"
    name: str
    target: str
    uses: Uses


class Dragged(ShipEvent):
    """Pulled or pushed in a straight line."""

    event: Literal["dragged"] = "dragged"
    at: Point


class TokenLaid(Event):
    event: Literal["token_laid"] = "token_laid"
    token: int
    """Its number, which no other in the battle has."""
    name: Name
    design: str = ""
    """The key of the design whose ability has it. With none, it is of the player's faction."""
    player: int
    at: Point
    until: int | None = None
    """It goes as its player's turn in this round starts."""
    ship: str | None = None
    uses: Uses | None = None
    """None unless the ship was given an order to lay it."""


class TokenSprung(ShipEvent):
    """The ship has come into a token's ring. What that does follows."""

    event: Literal["token_sprung"] = "token_sprung"
    token: int


class TokenRemoved(Event):
    event: Literal["token_removed"] = "token_removed"
    token: int
    cause: Literal["used", "expired", "replaced", "referee"]


class Damaged(ShipEvent):
    """`dice` and `hardpoints` are what is left."""

    event: Literal["damaged"] = "damaged"
    dice: int
    hardpoints: int
    blame: int | None = None


class Repaired(ShipEvent):
    event: Literal["repaired"] = "repaired"
    dice: int
    hardpoints: int


class Destroyed(ShipEvent):
    event: Literal["destroyed"] = "destroyed"
    at: Point | None = None
    """Where the wreck lies, if not where the ship stood."""


class RamEnded(ShipEvent):
    event: Literal["ram_ended"] = "ram_ended"
    at: Point
    heading: float


class Attached(ShipEvent):
    event: Literal["attached"] = "attached"
    host: str
    at: Point


class Detached(ShipEvent):
    event: Literal["detached"] = "detached"
    host: str


class EpisodeOpened(ShipEvent):
    """The ship attaches to a structure, and the battle waits."""

    is_barrier: ClassVar[bool] = True
    event: Literal["episode_opened"] = "episode_opened"
    structure: str
    at: Point
    variables: dict[str, int]
    """How the battle stands, for the episode."""


class EpisodeEnded(ShipEvent):
    """Heads the events of the ending's effects."""

    is_barrier: ClassVar[bool] = True
    event: Literal["episode_ended"] = "episode_ended"
    structure: str
    ending: str | None
    agent: str | None
    text: str


class Lashed(ShipEvent):
    """A structure strikes the ship. The damage follows."""

    event: Literal["lashed"] = "lashed"
    structure: str


class Captured(ShipEvent):
    event: Literal["captured"] = "captured"
    player: int


class Docked(ShipEvent):
    event: Literal["docked"] = "docked"
    carrier: str


class PhasedOut(ShipEvent):
    event: Literal["phased_out"] = "phased_out"


class Left(ShipEvent):
    event: Literal["left"] = "left"
    edge: Edge
    at: Point


class Removed(ShipEvent):
    """Taken out of the battle, unscored."""

    event: Literal["removed"] = "removed"


class DeedsSet(ShipEvent):
    event: Literal["deeds_set"] = "deeds_set"
    deeds: tuple[Deed, ...]
    shots_left: int = Field(default=0, ge=0, lt=MOST_SHOTS)


class Scored(Event):
    event: Literal["scored"] = "scored"
    side: int
    points: int
    source: Literal["zone", "wreck", "prize", "episode", "script", "head_start", "first_move"]
    subject: str
    """The zone's or structure's name, the ship's id, or the script's reason."""


class Withdrew(Event):
    is_barrier: ClassVar[bool] = True
    event: Literal["withdrew"] = "withdrew"
    player: int
    cause: Literal["conceded", "objective"]


class RefereeActed(Event):
    """Heads the events of an act from outside the rules."""

    event: Literal["referee_acted"] = "referee_acted"
    act: Literal["add", "move", "damage", "repair", "ready", "remove", "dice", "count", "clear"]
    ship: str | None = None
    faces: tuple[int, ...] = ()


class TriggerFired(Event):
    """Heads the events of its actions. Undo stops here, since they may reveal something."""

    is_barrier: ClassVar[bool] = True
    event: Literal["trigger_fired"] = "trigger_fired"
    index: int


class StepBegan(Event):
    event: Literal["step_began"] = "step_began"
    index: int


class Said(Event):
    event: Literal["said"] = "said"
    text: str
    speaker: str | None = None
    player: int | None = None


class Woke(Event):
    event: Literal["woke"] = "woke"
    player: int


class DiceFixed(Event):
    """The next rolls' faces, in place of any that were fixed before."""

    event: Literal["dice_fixed"] = "dice_fixed"
    faces: tuple[int, ...]


class BattleEnded(Event):
    is_barrier: ClassVar[bool] = True
    event: Literal["battle_ended"] = "battle_ended"
    outcome: Outcome


BattleEvent = Annotated[
    ShipAdded
    | OrderRolled
    | DeploymentBegan
    | TurnBegan
    | RoundBegan
    | ActivationBegan
    | Activated
    | Passed
    | TurnEnded
    | ReturnAwaited
    | Placed
    | Moved
    | Traded
    | AttackMade
    | CoverRolled
    | Contested
    | ChanceRolled
    | Triggered
    | Blasted
    | Counted
    | Splashed
    | Beamed
    | Dragged
    | TokenLaid
    | TokenSprung
    | TokenRemoved
    | Damaged
    | Repaired
    | Destroyed
    | RamEnded
    | Attached
    | Detached
    | EpisodeOpened
    | EpisodeEnded
    | Lashed
    | Captured
    | Docked
    | PhasedOut
    | Left
    | Removed
    | DeedsSet
    | Scored
    | Withdrew
    | RefereeActed
    | TriggerFired
    | StepBegan
    | Said
    | Woke
    | DiceFixed
    | BattleEnded,
    Field(discriminator="event"),
]
