"""What the screen shows of an operation: meters, the clock, the board, the other groups and the drone."""

from game.adventure.ai.view import Case, Flight, Gauge, Others, Team, TimeLeft, Want
from game.adventure.content.condition import StoryCondition
from game.adventure.model import commands as orders
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import AdventureState
from game.adventure.rules import board, drones, evidence, groups, meters, sight, timekeeping
from game.adventure.rules.conditions import is_hunted, shortfall
from game.adventure.rules.legality import refusal


@until_changed
def gauges(state: AdventureState) -> dict[str, Gauge]:
    lead = state.script.chases[state.chase.chase].lead if state.chase else None
    return {
        each.key: Gauge(
            each.value,
            each.meter.most,
            each.meter.good,
            each.level.name if each.level else "",
            each.key == lead,
        )
        for each in meters.readings(state)
    }


def time_left(state: AdventureState) -> TimeLeft | None:
    last = timekeeping.nearest_final(state)
    return TimeLeft(last.left, last.whole) if last else None


@until_changed
def case(state: AdventureState) -> Case | None:
    if not (shown := board.on_show(state)):
        return None
    suspects = tuple(key for key in shown.suspects if key not in evidence.accused(state))
    may_accuse = any(not refusal(state, orders.Accuse(suspect=key)) for key in suspects[:1])
    return Case(suspects, evidence.facts(state), may_accuse)


def team(state: AdventureState) -> Team:
    if not state.groups and state.script.parting is None:
        return Team()
    is_free = state.mode == "explore" and not state.flying and not is_hunted(state)
    return Team(
        others=tuple(
            Others(
                agents=each.agents,
                place=each.place,
                tile=state.tile(each.agents[0]),
                is_projected=each.split is not None,
                can_act=not refusal(state, orders.Switch(agent=each.agents[0])),
            )
            for each in state.groups
        ),
        may_part=not refusal(state, orders.Part(agents=tuple(state.party[-1:]))),
        may_join=is_free and bool(groups.within_call(state)),
    )


def flight(state: AdventureState) -> Flight | None:
    if not state.split or not state.split.drone:
        return None
    alert = 0
    for key in sight.seen_standing(state):
        alert |= drones.alert_to(state, key)
    return Flight(drones.battery(state, state.split.drone), alert & state.remembered[state.place_id])


def wants(state: AdventureState, needs: StoryCondition | None, agent: str) -> frozenset[Want]:
    """As much of a refusal's reason as a player could act on."""
    match shortfall(state, needs, agent):
        case wanted, "cover", _:
            return frozenset(Want("cover", key) for key in wanted.cover)
        case wanted, "posted", _:
            return frozenset(Want("post", state.script.things[key].name) for key in wanted.posted)
    return frozenset()
