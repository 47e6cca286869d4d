"""What became of each agent, and of each person met."""

from collections.abc import Iterator, Sequence

from game.adventure.content.story import Ending
from game.adventure.content.voices import FateLine
from game.adventure.model import flag_keys
from game.adventure.model.events import Epitaph
from game.adventure.model.state import AdventureState
from game.adventure.rules.conditions import meets
from game.adventure.rules.texts import filled

_MOST_ADDED = 2


def _told(
    state: AdventureState, lists: Sequence[Sequence[FateLine]], among: list[str], used: set[str]
) -> str:
    fitting = [
        [(each, agent) for each in fates if (agent := meets(state, each.when, among))] for fates in lists
    ]
    rivals = next(filter(None, ([each for each in fits if not each[0].also] for fits in fitting)), [])
    first = [each for each in rivals if each[0].text not in used][:1] or rivals[:1]
    added = [each for fits in fitting for each in fits if each[0].also and each[0].text not in used]
    told = first + added[:_MOST_ADDED]
    used.update(fate.text for fate, _ in told)
    return " ".join(filled(state, fate.text, agent) for fate, agent in told)


def _epitaphs(state: AdventureState, ending: Ending) -> Iterator[Epitaph]:
    used: set[str] = set()
    for key in state.everyone:
        text = _told(state, (ending.fates, state.script.fates, state.rules.fates), [key], used)
        yield Epitaph(who=key, name=state.name(key), text=text)
    for key, person in state.script.people.items():
        if flag_keys.spoke(key) in state.marks:
            text = _told(state, [person.fates], [*state.party, *state.lost], set())
            yield Epitaph(who=key, name=person.name, text=text)


def epitaphs(state: AdventureState, ending: Ending) -> tuple[Epitaph, ...]:
    return tuple(each for each in _epitaphs(state, ending) if each.text)
