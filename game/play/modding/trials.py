"""A few computer games with each thing that a pack adds."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.content.faction import NO_FACTION
from game.content.fleet import Fleet, FleetShip
from game.content.fleet_editing import Shipyard
from game.content.library import Library
from game.content.pack import Pack, base_pack
from game.content.spec import Spec
from game.play.simulation.fixture import Entry, Fixture, Terms
from game.play.simulation.match import derived_seed, play

MOST_SHIPS = 150
"""A larger battle takes minutes, so it is set up and not played."""

Tally = Counter[str]
"""Games by how they went, for the pack's side or the first seat."""


@dataclass(frozen=True)
class Trial:
    subject: str
    file: Path
    play: Callable[[int], Tally]
    """Takes the number of games."""


def _fought(fixtures: Sequence[Fixture], games: int) -> Tally:
    tally = Tally()
    for game in range(games):
        fixture = fixtures[game % len(fixtures)]
        match = fixture.match(game, derived_seed("check", game))
        if sum(len(seat.fleet.ships) for seat in match.setup.seats) > MOST_SHIPS:
            tally["too large to play"] += 1
            continue
        winners = [fixture.entry_in(seat, game) for seat in play(match).winners]
        tally["won" if 0 in winners else "lost" if winners else "drawn"] += 1
    return tally


def _skirmish(library: Library, entry: Entry, games: int, **changes: object) -> Tally:
    """Against the game's own factions in turn, at the fleet's cost if it brings one."""
    terms = Terms(library, library.scenario("skirmish").model_copy(update=changes))
    rivals = [library.faction(key) for key in base_pack().factions][:games]
    return _fought([terms.fixture([entry, Entry(rival)]) for rival in rivals], games)


def _with_fleet(library: Library, fleet: Fleet, games: int) -> Tally:
    ruleset = library.ruleset_for(fleet) or library.ruleset()
    points = max(fleet.points, fleet.fielded(ruleset).cost(ruleset))
    entry = Entry(library.faction(fleet.faction), fleet)
    return _skirmish(library, entry, games, ruleset=ruleset.id, points=points)


def _with_class(library: Library, die: int, games: int) -> Tally:
    ruleset = library.ruleset()
    ship = FleetShip(name=ruleset.hull_class(die).name, spec=ruleset.fielded(Spec(die)))
    pattern = Fleet(name=ship.name, faction=NO_FACTION.id, ships=(ship,))
    fleet = Shipyard(ruleset, NO_FACTION).stock(pattern, max(pattern.points, pattern.cost(ruleset)))
    return _with_fleet(library, fleet, games)


def _scenario(library: Library, key: str, games: int) -> Tally:
    terms = Terms(library, library.scenario(key), fixed_seats=True)
    return _fought([terms.fixture(terms.entries())], games)


def _adventure(library: Library, key: str, games: int) -> Tally:
    from game.play.simulation.outing import Outing, briefing_for, run  # only adventures need agent mode

    adventure = library.archive.adventure(key)
    briefing = briefing_for(adventure, list(adventure.rules.builds)[:1])
    runs = [run(Outing(briefing, "careful", derived_seed("check", game))) for game in range(games)]
    return Tally("won" if each.won else "lost" if each.ending else "stuck" for each in runs)


def _games_for(library: Library, pack: Pack, kind: str, key: str) -> Callable[[int], Tally] | None:
    match kind:
        case "faction":
            return partial(_skirmish, library, Entry(library.faction(key)))
        case "class":
            return partial(_with_class, library, pack.classes[key].die)
        case "ruleset":
            return partial(_skirmish, library, Entry(NO_FACTION), ruleset=key)
        case "fleet":
            return partial(_with_fleet, library, pack.fleets[key])
        case "map" if pack.table(key).seats > 1:
            return partial(_skirmish, library, Entry(NO_FACTION), map=key)
        case "scenario" if not pack.scenarios[key].is_lesson:  # checking a lesson has played it through
            return partial(_scenario, library, key)
        case "adventure":
            return partial(_adventure, library, key)
    return None


def trials(library: Library, pack: Pack) -> Iterator[Trial]:
    for (kind, key), file in pack.files.items():
        if games := _games_for(library, pack, kind, key):
            yield Trial(f"{kind} {key}", file, games)
