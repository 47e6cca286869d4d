"""Dealings with things and scenes, and telling what came of them."""

from dataclasses import dataclass, field

from game.adventure.ai.map_memory import Site, Stamp
from game.adventure.ai.view import Prompt, View
from game.adventure.model.grid import steps_between


@dataclass
class Taken:
    """A choice that has been made."""

    stamp: Stamp
    times: int = 0
    failed: bool = False
    travels: bool = False
    leads_to: str | None = None


@dataclass
class Talk:
    """A scene, as it last looked."""

    prompt: Prompt
    stamp: Stamp
    first_offered: frozenset[str]
    taken: dict[str, Taken] = field(default_factory=dict)
    ever_offered: set[str] = field(default_factory=set)


@dataclass
class Interaction:
    """From using something until the party is free again, or somewhere else."""

    site: Site | None
    before: View
    choices: list[tuple[str, str]] = field(default_factory=list)
    has_passed_a_test: bool = False


def gains(before: View, after: View) -> frozenset[str]:
    if before.land.is_layer != after.land.is_layer:
        return frozenset()
    gained = {
        need: after.stock(need) > before.stock(need) or after.hours_without(need) < before.hours_without(need)
        for need in after.lore.needs
    }
    gained["health"] = after.actor.health > before.actor.health
    gained["sanity"] = after.actor.sanity > before.actor.sanity
    return frozenset(gain for gain, is_gained in gained.items() if is_gained)


def is_hurt(before: View, after: View) -> bool:
    return after.actor.health < before.actor.health or after.actor.sanity < before.actor.sanity


def hours_between(before: View, after: View) -> float:
    return (after.seconds - before.seconds) / 3600


def is_elsewhere(before: View, after: View) -> bool:
    return after.land.place != before.land.place or steps_between(before.here, after.here) > 2
