"""What a scripted battle remembers: triggers fired, the lesson's step, fixed dice and things done."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game.battle.content.script import CountedDeed
from game.battle.model.events import AttackMade, Said


class Done(NamedTuple):
    """Ships are given by name, as scripts know them."""

    what: CountedDeed
    player: int | None
    ship: str | None
    target: str | None = None
    by: str | None = None


@dataclass
class ScriptState:
    firings: dict[int, tuple[tuple[int, int], ...]] = field(default_factory=dict)
    """For each trigger, the round and the player of each turn in which it fired."""
    step: int | None = None
    fixed_dice: dict[int, int] = field(default_factory=dict)
    """Faces, by the roll's number."""
    awake: frozenset[int] = frozenset()
    said: tuple[Said, ...] = ()
    done: Counter[Done] = field(default_factory=Counter)
    attack: AttackMade | None = None
    """The one being resolved."""
