"""The story of a war and of its famous ships, read from its log. It can be told at any time."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.campaign.model import events as ev
from game.campaign.model.apply import apply
from game.campaign.model.records import Warship
from game.campaign.model.setup import CampaignSetup
from game.campaign.model.state import CampaignState
from game.campaign.rules.battle_setup import title_of
from game.campaign.rules.holdings import renown
from game.campaign.text.descriptions import hull_line, origin_line, record_line, season_name
from game.campaign.text.narration import Line, lines

MOST_FAMOUS = 6
_DEEDS = (
    ev.ShipJoined
    | ev.Served
    | ev.ShipTaken
    | ev.Ransomed
    | ev.Scarred
    | ev.Overhauled
    | ev.ShipLost
    | ev.TraitGained
    | ev.Renamed
)


@dataclass(frozen=True)
class Season:
    title: str
    lines: list[Line]
    renown: dict[int, int]
    """Each player's, as it ended."""
    holders: dict[str, int]


@dataclass(frozen=True)
class FamousShip:
    ship: Warship
    honour: str
    """What it is remembered for."""
    summary: str
    history: list[tuple[str, str]]
    """Where or when, and what."""


@dataclass(frozen=True)
class Chronicle:
    state: CampaignState
    title: str
    verdict: str
    seasons: list[Season]
    ships: list[FamousShip]


def ship_histories(
    setup: CampaignSetup, events: Iterable[ev.CampaignEvent]
) -> dict[str, list[tuple[str, str]]]:
    """For each ship, its deeds and changes: where or when, and what."""
    state, log = CampaignState(setup), list(events)
    told = {id(line.event): line for line in lines(setup, log) if isinstance(line.event, _DEEDS)}
    histories: dict[str, list[tuple[str, str]]] = {}
    battle = ""
    for event in log:
        apply(state, event)
        if event.is_milestone:
            battle = title_of(state, event.front) if isinstance(event, ev.BattleEnded) else ""
        if (line := told.get(id(event))) and line.ship:
            histories.setdefault(line.ship, []).append((battle or season_name(state), line.text))
    return {key: histories.get(key, []) for key in state.ships}


def fame(ship: Warship) -> int:
    return (
        ship.battles + 2 * len(ship.kills) + 4 * len(ship.prizes) + 3 * ship.times_taken + 2 * len(ship.scars)
    )


def _honours(ships: list[Warship]) -> dict[str, str]:
    """Each goes to the one ship that has most of it, and a ship keeps its first."""
    measures = (
        ("The deadliest ship of the war", [len(each.kills) for each in ships]),
        ("Took the most prizes", [len(each.prizes) for each in ships]),
        ("Changed flags most often", [each.times_taken for each in ships]),
        ("Came through the most battles", [each.battles for each in ships]),
        ("The most scarred", [len(each.scars) for each in ships]),
    )
    honours: dict[str, str] = {}
    for words, counts in measures:
        if max(counts, default=0) and counts.count(max(counts)) == 1:
            honours.setdefault(ships[counts.index(max(counts))].id, words)
    return honours


def _famous(state: CampaignState, histories: dict[str, list[tuple[str, str]]]) -> list[FamousShip]:
    """Every player's best ship is among them."""
    ships = sorted((each for each in state.ships.values() if fame(each)), key=fame, reverse=True)
    honours, flagships = _honours(ships), {each.player: each.id for each in reversed(ships)}
    chosen = sorted(ships, key=lambda each: (each.id not in flagships.values(), each.id not in honours))
    famous = []
    for ship in sorted(chosen[:MOST_FAMOUS], key=fame, reverse=True):
        fate = ship.fate.capitalize() if ship.fate else f"In the service of {state.name_of(ship.player)}"
        parts = (
            hull_line(state.spec_of(ship), state.setup.ruleset),
            record_line(ship),
            origin_line(state, ship),
            fate,
        )
        pride = f"The pride of {state.name_of(ship.player)}" * (ship.id in flagships.values())
        summary = " ".join(f"{each}." for each in parts if each)
        famous.append(FamousShip(ship, honours.get(ship.id, pride), summary, histories[ship.id]))
    return famous


def chronicle(setup: CampaignSetup, events: Iterable[ev.CampaignEvent]) -> Chronicle:
    state, log = CampaignState(setup), list(events)
    notable = [line for line in lines(setup, log) if line.is_notable]
    seasons = []

    def close_season() -> None:
        told = [line for line in notable if line.season == state.season]
        table = {player: renown(state, player) for player in setup.players}
        seasons.append(Season(season_name(state).partition(" of ")[0], told, table, dict(state.holders)))

    for event in log:
        if isinstance(event, ev.SeasonBegan) and state.season:
            close_season()
        apply(state, event)
    close_season()
    outcome = state.outcome
    verdict = f"{outcome.title.rstrip('.')}. {outcome.text}".strip() if outcome else "The war goes on."
    return Chronicle(
        state, f"{setup.title}: a chronicle", verdict, seasons, _famous(state, ship_histories(setup, log))
    )
