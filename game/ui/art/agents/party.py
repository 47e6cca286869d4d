"""Keeps the members of a party from looking alike."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product

from game.ui.art.agents.people import BACKDROPS, COATS, OUTFITS, Person, cuts_for, person

Identity = tuple[int, str, int]
"""A sheet's face, sex and age."""

_OUTLINES = {
    "parted": "short", "slicked": "short", "tousled": "short", "cropped": "short", "swept": "short",
    "shaved": "bald", "balding": "bald", "long": "long", "fringe": "long", "waves": "long",
}  # fmt: skip
"""Haircuts that look the same in a small portrait."""


def party_looks(members: Iterable[Identity]) -> tuple[Person, ...]:
    """Give everyone who has been in the party, in the order that they joined, so that nobody changes later.

    Each keeps their own face, skin, eyes and hair colour. One who has the coat, backdrop or head of hair of
    an earlier member gets another.
    """
    return _looks(tuple(members))


@lru_cache(maxsize=64)
def _looks(members: tuple[Identity, ...]) -> tuple[Person, ...]:
    if not members:
        return ()
    earlier = _looks(members[:-1])
    return (*earlier, _set_apart(person(*members[-1]), earlier))


def _set_apart(who: Person, others: tuple[Person, ...]) -> Person:
    if any(other.seed == who.seed for other in others):
        worn = [other.outfit for other in others]
        who = replace(who, outfit=min(OUTFITS, key=worn.count), has_glasses=not others[-1].has_glasses)
    own = (who.cut, who.coat, who.backdrop)

    def fault(look: tuple[str, str, str]) -> tuple[int, int, int]:
        cut, coat, backdrop = look
        shared = [
            (
                _OUTLINES.get(cut, cut) == _OUTLINES.get(other.cut, other.cut)
                and who.softness == other.softness
            )
            + (coat == other.coat)
            + (backdrop == other.backdrop)
            for other in others
        ]
        return max(shared, default=0), sum(shared), sum(a != b for a, b in zip(look, own, strict=True))

    cuts = dict.fromkeys((who.cut, *cuts_for(who.softness)))
    cut, coat, backdrop = min(product(cuts, (who.coat, *COATS), (who.backdrop, *BACKDROPS)), key=fault)
    return replace(who, cut=cut, coat=coat, backdrop=backdrop)
