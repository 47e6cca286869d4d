"""Who can be signed at the base. A team can always be made up, but a fresh one cannot."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from game.adventure.content.creation import random_sheet
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Sheet
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.sheet_editing import with_build
from game.chain.content import Chain
from game.core.dice import derived_seed

_FEWEST = 3
_MOST_DRAWS = 200


def _strangers(rules: Rulebook, run: str, taken: set[str]) -> Iterator[Sheet]:
    """With the builds' training, in turn. Once the rulebook's names run out, namesakes will do."""
    for number, build in enumerate(cycle(rules.builds.values())):
        sheet = with_build(random_sheet(rules, derived_seed(run, number)), build)
        if sheet.name not in taken or number > _MOST_DRAWS + len(taken):
            taken.add(sheet.name)
            yield sheet


def applicants(
    chain: Chain, rules: Rulebook, run: str, roster: Sequence[AgentRecord], able: int
) -> list[Sheet]:
    """The builds and the chain's own recruits, unless the roster has or had them.

    Strangers apply only if these and the `able` of the roster are too few for a team.
    """
    taken = {each.sheet.name for each in roster}
    written = (*rules.builds.values(), *(each.sheet(rules) for each in chain.recruits))
    waiting = [sheet for sheet in written if sheet.name not in taken]
    taken |= {sheet.name for sheet in waiting}
    return [*waiting, *islice(_strangers(rules, run, taken), max(0, _FEWEST - able - len(waiting)))]
