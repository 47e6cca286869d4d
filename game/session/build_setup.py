"""From a scenario and the players' choices to a battle's set-up."""

from collections import Counter
from dataclasses import replace

from pydantic import ValidationError

from game.battle.content.faction import NO_FACTION, Faction
from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import Scenario
from game.battle.content.structure_link import Link, Sequel
from game.battle.content.table import Table
from game.battle.model.setup import SEAT_COLOURS, Script, Seat, Setup
from game.battle.scripting.name_check import script_problems
from game.core.errors import ContentError
from game.library.library import Library
from game.packs.problems import Part, Place, blaming
from game.packs.schema import MAX_PROBLEMS_SHOWN, pick
from game.packs.validation_messages import validation_problems
from game.session.head_starts import with_head_starts
from game.session.open_battles import is_open


def stock_fleet(
    library: Library, faction: Faction, ruleset: Ruleset, points: int, ships: int | None = None
) -> Fleet:
    fleet_editor, pattern = FleetEditor(ruleset, faction), library.stock_fleet(faction)
    return (
        fleet_editor.stock_of_size(pattern, points, ships) if ships else fleet_editor.stock(pattern, points)
    )


def default_fleet(
    library: Library,
    scenario: Scenario,
    faction: Faction,
    ruleset: Ruleset,
    points: int,
    ships: int | None = None,
) -> Fleet:
    """The faction's named fleet for the scenario, or else its stock fleet, fitted to the points."""
    named = next(iter(library.named_fleets(faction, scenario).values()), None)
    if named is None or ships:
        return stock_fleet(library, faction, ruleset, points, ships)
    return fitted_named_fleet(FleetEditor(ruleset, faction), named, scenario, points)


def fitted_named_fleet(fleet_editor: FleetEditor, named: Fleet, scenario: Scenario, points: int) -> Fleet:
    fitted = fleet_editor.fitted(named).model_copy(update={"points": points})
    # A mod's prices can put it over the points that it was written for.
    is_as_written = points == scenario.points and fitted.ships and fitted.cost(fleet_editor.ruleset) <= points
    return fitted if is_as_written else fleet_editor.stock(named, points)


def library_for(library: Library, scenario: Scenario) -> Library:
    """An open battle is fought with all the mods. Any other is as its own pack made it."""
    as_written = library.scenarios.get(scenario.id, scenario)
    return library if is_open(as_written) else library.as_seen_by(as_written)


def ruleset_of(library: Library, scenario: Scenario) -> Ruleset:
    return scenario.options_over(library_for(library, scenario).ruleset(scenario.ruleset))


def _seat(library: Library, scenario: Scenario, player: int) -> Seat:
    seat, ruleset = scenario.seats[player - 1], ruleset_of(library, scenario)
    faction, points = library.faction(seat.faction), seat.points or scenario.points
    if not seat.ability:
        faction = faction.model_copy(update={"ability": NO_FACTION.ability})
    if seat.ships:
        ships = [FleetShip(name=ship.name, spec=ship.spec, aboard=ship.aboard) for ship in seat.ships]
        try:
            fleet = Fleet(name=scenario.name, faction=faction.id, ships=tuple(ships))
        except ValidationError as error:
            key = ("seats", player - 1, "ships")
            raise ContentError(*(replace(each, key=key) for each in validation_problems(error))) from error
    elif seat.fleet:
        fleet = library.fleet(seat.fleet)
    else:
        fleet = default_fleet(library, scenario, faction, ruleset, points, seat.size)
    return Seat(
        name=seat.name or f"Player {player}",
        colour=SEAT_COLOURS[player - 1],
        team=seat.team or player,
        faction=faction,
        fleet=fleet,
        computer=seat.computer,
        passive=seat.passive,
        written=seat.ships,
        closing=seat.closing,
    )


def _script(scenario: Scenario) -> Script:
    shared = {key: getattr(scenario, key) for key in Script.model_fields if key != "scenario"}
    return Script(scenario=scenario.id, **shared)


def _setup(library: Library, scenario: Scenario) -> Setup:
    ruleset, seats = ruleset_of(library, scenario), scenario.seats
    setup = Setup(
        title=scenario.name,
        briefing=scenario.briefing,
        ruleset=ruleset,
        table=scenario.table.laid_over(library.table(scenario.map) if scenario.map else Table()),
        seats=tuple(_seat(library, scenario, player) for player in range(1, len(seats) + 1)),
        points=max(seat.points or scenario.points for seat in seats),
        victory=scenario.victory,
        starts_deployed=scenario.starts_deployed,
        script=_script(scenario) if scenario.has_script else None,
    )
    if problems := script_problems(setup, scenario):
        raise ContentError(*problems[:MAX_PROBLEMS_SHOWN])
    setup.check()
    return with_head_starts(library, scenario, setup) if scenario.fairness == "head_start" else setup


def with_own_fleet(setup: Setup, player: int, faction: Faction, fleet: Fleet) -> Setup:
    """Its ships are renamed where they would share a name with another in the battle."""
    taken = Counter(setup.ship_names) - Counter(ship.name for ship in setup.seat(player).fleet.ships)
    fleet = FleetEditor(setup.ruleset, faction).with_distinct_names(fleet, taken)
    return setup.with_seat(player, faction=faction, fleet=fleet)


def _source_of(library: Library, scenario: Scenario) -> Place:
    return library.scenario_files.get(scenario.id) or Part(f"scenario `{scenario.id}`")


def with_every_ending(library: Library, link: Link) -> Link:
    """One that the link leaves out does nothing."""
    episode = library.catalog.adventure(link.episode)
    for key in link.endings:
        pick("ending", key, episode.script.endings)
    sequels = {}
    for key, ending in episode.script.endings.items():
        sequel = link.endings.get(key, Sequel())
        sequels[key] = sequel.model_copy(update={"text": sequel.text or f"{ending.title.rstrip('.')}."})
    return link.model_copy(update={"endings": sequels})


def _linked(library: Library, scenario: Scenario, setup: Setup) -> Setup:
    """Each episode goes in whole, so that a save needs nothing else."""
    if not scenario.links:
        return setup
    with blaming(("links",)):
        links = tuple(with_every_ending(library, link) for link in scenario.links)
        episodes = {
            link.episode: library.catalog.adventure(link.episode).model_dump_json(exclude_defaults=True)
            for link in links
        }
        linked = setup.model_copy(update={"links": links, "episodes": episodes})
        linked.check_links()
    return linked


def with_links(library: Library, scenario: Scenario, setup: Setup) -> Setup:
    with blaming(_source_of(library, scenario)):
        return _linked(library, scenario, setup)


def setup_without_blame(library: Library, scenario: Scenario) -> Setup:
    """Its problems have their keys, and leave the scenario's file for the caller to add."""
    return _linked(library, scenario, _setup(library_for(library, scenario), scenario))


def scenario_setup(library: Library, scenario: Scenario) -> Setup:
    with blaming(_source_of(library, scenario)):
        return setup_without_blame(library, scenario)
