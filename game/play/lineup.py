"""From a scenario and the players' choices to a battle's set-up."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.battle.setup import SEAT_COLOURS, Seat, Setup
from game.content.faction import Faction
from game.content.fleet import Fleet
from game.content.fleet_editing import Shipyard
from game.content.library import Library
from game.content.link import Link, Sequel
from game.content.ruleset import Ruleset
from game.content.scenario import Scenario
from game.content.schema import pick
from game.core.errors import ContentError


def stock_fleet(
    library: Library, faction: Faction, ruleset: Ruleset, points: int, ships: int | None = None
) -> Fleet:
    yard, pattern = Shipyard(ruleset, faction), library.stock_fleet(faction)
    return yard.stock_of_size(pattern, points, ships) if ships else yard.stock(pattern, points)


def _setup(library: Library, scenario: Scenario) -> Setup:
    ruleset = library.ruleset(scenario.ruleset)
    seats = []
    for player, seat in enumerate(scenario.seats, 1):
        faction = library.faction(seat.faction)
        fleet = (
            library.fleet(seat.fleet)
            if seat.fleet
            else stock_fleet(library, faction, ruleset, scenario.points, seat.ships)
        )
        seats.append(
            Seat(
                name=f"Player {player}",
                colour=SEAT_COLOURS[player - 1],
                team=seat.team or player,
                faction=faction,
                fleet=fleet,
            )
        )
    setup = Setup(
        title=scenario.name,
        briefing=scenario.briefing,
        ruleset=ruleset,
        table=library.table(scenario.map),
        seats=tuple(seats),
        points=scenario.points,
        victory=scenario.victory,
    )
    setup.check()
    return setup


@contextmanager
def _blaming(library: Library, scenario: Scenario, where: str = "") -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        source = library.scenario_files.get(scenario.id, f"scenario `{scenario.id}`")
        raise ContentError(f"{source}: {where}{error}") from error


def _with_every_ending(library: Library, link: Link) -> Link:
    """One that the link leaves out does nothing."""
    episode = library.archive.adventure(link.episode)
    for key in link.endings:
        pick("ending", key, episode.script.endings)
    if not episode.rules.builds:
        raise ContentError(
            f"the rules of `{link.episode}` have no ready-made agent for a computer to send in"
        )
    sequels = {}
    for key, ending in episode.script.endings.items():
        sequel = link.endings.get(key, Sequel())
        sequels[key] = sequel.model_copy(update={"text": sequel.text or f"{ending.title.rstrip('.')}."})
    return link.model_copy(update={"endings": sequels})


def with_links(library: Library, scenario: Scenario, setup: Setup) -> Setup:
    """Each episode goes in whole, so that a save needs nothing else."""
    if not scenario.links:
        return setup
    with _blaming(library, scenario, "links: "):
        links = tuple(_with_every_ending(library, link) for link in scenario.links)
        episodes = {link.episode: library.archive.adventure(link.episode).model_dump_json() for link in links}
        linked = setup.model_copy(update={"links": links, "episodes": episodes})
        linked.check_links()
    return linked


def scenario_setup(library: Library, scenario: Scenario) -> Setup:
    with _blaming(library, scenario):
        setup = _setup(library, scenario)
    return with_links(library, scenario, setup)
