"""Putting rolls, burdens and times into words."""

from collections.abc import Iterable, Mapping

from game.adventure.content.mind import Burden
from game.adventure.content.rulebook import Rulebook
from game.adventure.model import flag_keys
from game.adventure.model.rolls import Attempt, Roller
from game.adventure.model.state import HOUR, AdventureState
from game.adventure.rules import sight
from game.adventure.rules.conditions import goals
from game.adventure.rules.texts import filled


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def short_name(state: AdventureState, who: str) -> str:
    """An agent's first name, unless another shares it."""
    firsts = [state.name(key).split()[0] for key in state.everyone]
    first = state.name(who).split()[0]
    return first if state.is_agent(who) and firsts.count(first) == 1 else state.name(who)


def short_names(state: AdventureState, agents: Iterable[str]) -> str:
    return ", ".join(short_name(state, key) for key in agents)


def modifiers(roller: Roller) -> str:
    return ", ".join(f"{label} ({signed(value)})" for label, value in roller.modifiers)


def difficulty(attempt: Attempt) -> str:
    return f"{attempt.difficulty_name or 'Difficulty'} {attempt.difficulty}"


def _score_name(key: str, rules: Rulebook) -> str:
    return rules.score_name(key) if key in rules.attributes | rules.knowledges else key


def bonuses(checks: Mapping[str, int], rules: Rulebook) -> str:
    return "; ".join(f"{signed(change)} to {_score_name(key, rules)} rolls" for key, change in checks.items())


def effects(burden: Burden, rules: Rulebook) -> str:
    parts = [
        *filter(None, [bonuses(burden.checks, rules)]),
        *(f"{_score_name(key, rules)} {signed(change)}" for key, change in burden.scores.items()),
        *["may freeze in a fight"] * burden.freezes,
        *["sleep restores half the sanity"] * burden.spoils_sleep,
    ]
    listed = "; ".join(parts)
    return " ".join(filter(None, (burden.text, listed and f"{listed[0].upper()}{listed[1:]}.")))


def cover_of(state: AdventureState, agent: str) -> tuple[str, str, bool] | None:
    """The name of the cover that is worn, or else was last blown; what it does; and whether it is blown."""
    covers = state.script.covers
    if key := state.agent(agent).cover:
        does = bonuses(covers[key].checks, state.rules)
        return covers[key].name, f"{covers[key].text} {does and f'{does}.'}".strip(), False
    blown = {flag_keys.blown(key, agent): cover for key, cover in covers.items()}
    last = next((blown[mark] for mark in reversed(state.marks) if mark in blown), None) if blown else None
    return (last.name, "It is blown, and fools nobody.", True) if last else None


def elapsed(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    if hours >= 24:
        return f"{hours // 24} d {hours % 24} h"
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def hours_left(state: AdventureState, agent: str) -> int | None:
    """Before a mind that is in pieces is lost."""
    since = state.mind(agent).critical_since
    return (
        None if since is None else max(0, state.rules.sanity.critical_hours - (state.seconds - since) // HOUR)
    )


def goal_texts(state: AdventureState, *, done: bool) -> list[str]:
    return [
        filled(state, state.script.goals[key].text)
        for key, is_done in goals(state).items()
        if is_done == done
    ]


def mood_of(state: AdventureState, creature: str) -> tuple[str, str]:
    """A badge, and the words for it."""
    mood, status = state.mood(creature), state.status(creature)
    for is_so, badge, words in (
        (mood.state == "defeated", "", "Down"),
        (status.stunned or sight.is_dazed(state, creature), "z", "Stunned"),
        (status.held_by, "held", "Held"),
        (status.down, "down", "Knocked down"),
        (creature not in sight.hostile(state), "", "Takes you for no threat"),
        (mood.state == "hunting", "!", "Hunting you"),
        (mood.state == "searching", "?", "Suspicious"),
    ):
        if is_so:
            return badge, words
    return "", "Has not noticed you"
