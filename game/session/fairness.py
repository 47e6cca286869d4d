"""Evening out the factions on a set-up screen, and saying what that does."""

from collections import Counter
from collections.abc import Sequence

from game.battle.content.scenario import Scenario
from game.battle.model.setup import Setup
from game.core.wording import counted
from game.library.library import Library
from game.session.build_setup import scenario_setup
from game.session.open_battles import takes_any_fleets

EQUAL_POINTS = "Equal points and no head start, so the stronger faction has the edge."


def _names(setup: Setup) -> list[str]:
    """Seats go by their factions, unless two share one."""
    factions = [seat.faction.name for seat in setup.seats]
    return factions if len(set(factions)) == len(factions) else [seat.name for seat in setup.seats]


def _head_start_words(setup: Setup) -> str:
    if not setup.keeps_score:
        return "Nothing scores in this battle, so nobody has a head start."
    names, scores = _names(setup), Counter[int]()
    for seat in setup.seats:
        scores[seat.team] += seat.head_start
    leads = []
    for side, score in scores.most_common():
        if lead := score - min(scores.values()):
            first, *allies = setup.players_of(side)
            leads.append(
                f"{f'Team {side}' if allies else names[first - 1]} starts {counted(lead, 'point')} ahead."
            )
    return " ".join(leads) or "Nobody needs a head start here, so the score starts level."


def fairness_words(setup: Setup, scenario: Scenario, points: Sequence[int]) -> str:
    """For a battle with fairness on. `points` is what each seat may spend."""
    if scenario.fairness == "head_start":
        return _head_start_words(setup)
    if len(set(points)) == 1:
        return f"These factions are evenly matched, so each gets {points[0]} points."
    first, *others = zip(_names(setup), points, strict=True)
    rest = "".join(f", {name} {share}" for name, share in others)
    return f"A weaker ability gets more points to spend: {first[0]} has {first[1]}{rest}."


def evened_setup(library: Library, scenario: Scenario, *, is_fair: bool) -> tuple[Setup, str]:
    """With what fairness does in it. A scenario with its own fleets is left alone, and has no words."""
    if not takes_any_fleets(scenario):
        return scenario_setup(library, scenario), ""
    if not is_fair:
        return scenario_setup(library, scenario.model_copy(update={"fairness": "points"})), EQUAL_POINTS
    setup = scenario_setup(library, scenario)
    points = [seat.faction.points_for(scenario.points) for seat in setup.seats]
    if scenario.fairness == "points":
        seats = [
            seat.model_copy(update={"points": share})
            for seat, share in zip(scenario.seats, points, strict=True)
        ]
        setup = scenario_setup(library, scenario.model_copy(update={"seats": tuple(seats)}))
    return setup, fairness_words(setup, scenario, points)
