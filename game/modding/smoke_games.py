"""A few computer games with each thing that a pack adds."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.battle.content.design import Design
from game.battle.content.faction import NO_FACTION
from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.spec import Spec
from game.core.dice import derived_seed
from game.library.library import Library
from game.library.pack import Pack, base_pack
from game.simulation.match import play
from game.simulation.matchup import Entry, Matchup, Terms

MOST_SHIPS = 150
"""A larger battle takes minutes, so it is set up and not played."""

Tally = Counter[str]
"""Games by how they went, for the pack's side or the first seat."""


@dataclass(frozen=True)
class SmokeGame:
    subject: str
    file: Path
    play: Callable[[int], Tally]
    """Takes the number of games."""


def _fought(matchups: Sequence[Matchup], games: int) -> Tally:
    tally = Tally()
    for game in range(games):
        matchup = matchups[game % len(matchups)]
        match = matchup.match(game, derived_seed("check", game))
        if sum(len(seat.fleet.ships) for seat in match.setup.seats) > MOST_SHIPS:
            tally["too large to play"] += 1
            continue
        winners = [matchup.entry_in(seat, game) for seat in play(match).winners]
        tally["won" if 0 in winners else "lost" if winners else "drawn"] += 1
    return tally


def _skirmish(library: Library, entry: Entry, games: int, **changes: object) -> Tally:
    return _against_stock(
        Terms(library, library.scenario("skirmish").model_copy(update=changes)), entry, games
    )


def _against_stock(terms: Terms, entry: Entry, games: int) -> Tally:
    """The game's own factions, in turn."""
    library = terms.library
    rivals = [library.faction(key) for key in base_pack().factions][:games]
    return _fought([terms.matchup([entry, Entry(rival)]) for rival in rivals], games)


def _with_fleet(library: Library, fleet: Fleet, games: int) -> Tally:
    """In the scenario that it is offered for, or else in a skirmish at its own cost."""
    entry = Entry(library.faction(fleet.faction), fleet)
    if fleet.scenario and not (terms := Terms(library, library.scenario(fleet.scenario))).names_a_ship:
        return _against_stock(terms, entry, games)
    ruleset = library.ruleset_for(fleet) or library.ruleset()
    points = max(fleet.points, fleet.fielded(ruleset).cost(ruleset))
    return _skirmish(library, entry, games, ruleset=ruleset.id, points=points)


def _with_class(library: Library, die: int, games: int) -> Tally:
    ruleset = library.ruleset()
    ship = FleetShip(name=ruleset.hull_class(die).name, spec=ruleset.fielded(Spec(die)))
    pattern = Fleet(name=ship.name, faction=NO_FACTION.id, ships=(ship,))
    fleet = FleetEditor(ruleset, NO_FACTION).stock(pattern, max(pattern.points, pattern.cost(ruleset)))
    return _with_fleet(library, fleet, games)


def _with_design(library: Library, design: Design, games: int) -> Tally:
    """At the head of its faction's stock fleet."""
    faction = library.faction(design.faction)
    fleet_editor, stock = FleetEditor(library.ruleset(), faction), library.stock_fleet(faction)
    spec = Spec.of(faction.design(design.id))
    if not fleet_editor.can_build(spec):
        return Tally({"not for the standard rules": games})
    pattern = stock.with_ships([*fleet_editor.add(stock.with_ships([]), spec).ships, *stock.ships])
    points = max(stock.points, library.ruleset().cost(library.ruleset().fielded(spec)))
    return _with_fleet(library, fleet_editor.stock(fleet_editor.with_distinct_names(pattern), points), games)


def _scenario(library: Library, key: str, games: int) -> Tally:
    terms = Terms(library, library.scenario(key), fixed_seats=True)
    return _fought([terms.matchup(terms.entries())], games)


def _adventure(library: Library, key: str, games: int) -> Tally:
    from game.simulation.adventure_run import (  # only adventures need agent mode
        AdventureRun,
        briefing_for,
        run,
    )

    adventure = library.catalog.adventure(key)
    briefing = briefing_for(adventure, list(adventure.rules.builds)[:1])
    runs = [run(AdventureRun(briefing, "careful", derived_seed("check", game))) for game in range(games)]
    return Tally("won" if each.won else "lost" if each.ending else "stuck" for each in runs)


def _chain(library: Library, key: str, games: int) -> Tally:
    from game.simulation import chain_run  # only chains need agent mode

    results = [chain_run.play(library, key, derived_seed("check", game)) for game in range(games)]
    return Tally(
        "stuck" if each.stuck else "won" if each.progress.reports[-1].won else "lost" for each in results
    )


def _campaign(library: Library, key: str, games: int) -> Tally:
    from game.modding.campaign_checks import usual_entrants  # only campaigns need these
    from game.session.campaign_setup import seats_in
    from game.simulation import campaign_run

    entrants = usual_entrants(library, key, seats_in(library.campaign(key))[0])
    tally = Tally()
    for each in campaign_run.runs(library, key, [entrants], games, derived_seed("check")):
        fleets = [seat.fleet for chapter in each.setup.chapters.values() for seat in chapter.setup.seats]
        if any(len(fleet.ships) > MOST_SHIPS for fleet in fleets):
            return Tally({"too large to play": games})
        result = campaign_run.play(each)
        is_drawn = result.winner is None and len(entrants) > 1
        tally[
            "stuck" if result.stuck else "won" if result.winner == 0 else "drawn" if is_drawn else "lost"
        ] += 1
    return tally


def _games_for(library: Library, pack: Pack, kind: str, key: str) -> Callable[[int], Tally] | None:
    match kind:
        case "faction":
            return partial(_skirmish, library, Entry(library.faction(key)))
        case "design" if pack.designs[key].faction in library.factions:
            return partial(_with_design, library, pack.designs[key])
        case "class":
            return partial(_with_class, library, pack.classes[key].die)
        case "ruleset":
            return partial(_skirmish, library, Entry(NO_FACTION), ruleset=key)
        case "fleet":
            return partial(_with_fleet, library, library.bound(pack.fleets[key]))
        case "map" if pack.table(key).seats > 1:
            return partial(_skirmish, library, Entry(NO_FACTION), map=key)
        case "scenario" if not pack.scenarios[key].is_lesson:  # checking a lesson has played it through
            return partial(_scenario, library, key)
        case "adventure":
            return partial(_adventure, library, key)
        case "chain":
            return partial(_chain, library, key)
        case "campaign":
            return partial(_campaign, library, key)
    return None


def smoke_games(library: Library, pack: Pack) -> Iterator[SmokeGame]:
    for (kind, key), file in pack.files.items():
        if games := _games_for(library, pack, kind, key):
            yield SmokeGame(f"{kind} {key}", file, games)
