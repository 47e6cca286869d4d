"""A structure's way in, and what its episode may do to the battle, in words."""

from game.battle.content.structure_link import Consequence, Link, Score, Sequel
from game.battle.geometry.measure import inches
from game.battle.model.events import EpisodeOpened
from game.battle.model.setup import Setup
from game.battle.rules.structures import NEAR_INCHES
from game.core.wording import counted


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def way_in(setup: Setup, link: Link) -> str:
    ship = f"A d{link.smallest_die} ship or larger" if link.smallest_die else "Any ship"
    limit = f", and all sides together {_times(link.total_visits)}" if link.total_visits else ""
    return (
        f"{ship} within {inches(setup.ruleset.reach.attach)} of {link.structure} may attach in place of "
        f"attacking, and send an agent in. Each side may do so {_times(link.visits)}{limit}."
    )


def _consequence(effect: Consequence) -> str:
    if isinstance(effect, Score):
        return f"you {'lose' if effect.points < 0 else 'score'} {counted(abs(effect.points), 'point')}"
    change = (
        f"{effect.amount} damage to" if effect.kind == "damage" else f"{effect.amount} damage repaired on"
    )
    if effect.ships == "attached":
        return f"{change} the attached ship"
    kind = {"enemies": "enemy ship", "friends": "friendly ship", "all": "ship"}[effect.ships]
    ships = {None: f"every {kind}", 1: f"the nearest {kind}"}.get(
        effect.most, f"the {effect.most} nearest {kind}s"
    )
    origin = " of the attached ship" if effect.of == "ship" else " of the structure"
    return f"{change} {ships}" + ("" if effect.within is None else f" within {inches(effect.within)}{origin}")


def consequences(sequel: Sequel) -> str:
    text = ", and ".join(map(_consequence, sequel.effects)) or "nothing changes"
    return f"{text[0].upper()}{text[1:]}."


def stakes(link: Link) -> dict[str, Sequel]:
    """Each different thing that an ending may do."""
    return {f"• {consequences(sequel)}": sequel for sequel in link.endings.values()}


def standing(visit: EpisodeOpened) -> str:
    """What the battle hands to the episode."""
    given = visit.variables
    lead = given["lead"]
    score = (
        f"{counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "level on points"
    )
    return (
        f"It is round {given['round']}, and you are {score}. The ship has {given['hull']} hull left, with "
        f"{counted(given['enemies_near'], 'enemy ship')} and {counted(given['friends_near'], 'friend')} "
        f"within {inches(NEAR_INCHES)}."
    )


def link_notes(setup: Setup) -> list[tuple[str, str]]:
    """For a briefing."""
    return [(link.structure, "\n".join([link.text, *stakes(link)]).strip()) for link in setup.links]
