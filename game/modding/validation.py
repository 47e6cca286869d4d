"""Reading all of a pack ahead of play, so that no fault in it is first met in the middle of a game."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.battle.content.faction import NO_FACTION
from game.battle.content.scenario import Scenario
from game.battle.game import Battle
from game.battle.scripting.lessons import set_command, set_step
from game.core.errors import ContentError, OrtusError, RefusalError
from game.library.library import Library
from game.library.pack import Pack, base_pack, open_pack
from game.packs.files import list_folder
from game.packs.problems import Problem, pinned
from game.packs.schema import as_id, pick
from game.session.build_setup import scenario_setup, source_of


def _rehearse(battle: Battle) -> None:
    """Gives a lesson's set orders, as far as its first free step."""
    while set_step(battle.state):
        where, command = f"steps[{battle.state.progress.record.step}].order", set_command(battle.state)
        if command is None:
            raise RefusalError(f"{where}: cannot be given: a ship that it names is absent, or cannot move")
        try:
            battle.send(command)
        except RefusalError as refusal:
            raise RefusalError(f"{where}: cannot be given: {refusal}") from refusal


def scenario_problems(library: Library, scenario: Scenario) -> list[str]:
    """Each as "key: cause", with no file name."""
    try:
        _rehearse(Battle.start(scenario_setup(library, scenario), seed=0))
    except OrtusError as error:
        return [line.removeprefix(f"{source_of(library, scenario)}: ") for line in str(error).splitlines()]
    return []


class BrokenPackError(ContentError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = list(problems)


@contextmanager
def noting(errors: list[str], prefix: str = "") -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        errors += [prefix + line for line in str(error).splitlines()]


@contextmanager
def _blamed_on(source: Path) -> Iterator[None]:
    """Whatever a stranger's files bring about, it is only their pack that fails."""
    try:
        yield
    except Exception as error:
        cause = str(error) if isinstance(error, ContentError) else f"made Ortus fail as it loaded: {error!r}"
        raise BrokenPackError(pinned([cause], source, source.absolute())) from error


def opened(source: Path) -> Pack:
    with _blamed_on(source):
        return open_pack(source)


def _unknown_ids(library: Library, scenario: Scenario) -> list[str]:
    """Setting the scenario up would stop at the first."""
    uses: list[tuple[str, Callable[[str], object], str | None]] = [
        ("ruleset", library.ruleset, scenario.ruleset),
        ("map", partial(pick, "map", items=dict.fromkeys(library.map_ids)), scenario.map),
    ]
    for index, seat in enumerate(scenario.seats):
        uses.append((f"seats[{index}].faction", library.faction, seat.faction))
        uses.append((f"seats[{index}].fleet", library.fleet, seat.fleet))
    errors: list[str] = []
    for where, look_up, key in uses:
        with noting(errors, f"{where}: "):
            if key:
                look_up(key)
    return errors


def names_what_is_missing(pack: Pack, beneath: Library) -> bool:
    """A quick look, for an id that neither it nor those beneath it have. If there is one, it cannot load."""
    scenarios = pack.scenarios.values()
    seats = [seat for scenario in scenarios for seat in scenario.seats]
    factions = {NO_FACTION.id, *beneath.factions, *pack.factions}
    uses: list[tuple[Iterable[str | None], set[str]]] = [
        ((each.faction for each in seats), factions),
        ((each.faction for each in pack.fleets.values()), factions),
        ((seat.fleet for seat in seats), {*factions, *beneath.fleet_ids, *pack.fleets}),
        ((each.ruleset for each in scenarios), {*beneath.rulesets, *pack.rulesets}),
        ((each.map for each in scenarios), {*beneath.map_ids, *pack.ids("map")}),
    ]
    return any(key and as_id(key) not in known for keys, known in uses for key in keys)


def _scenario_errors(library: Library, key: str) -> list[str]:
    from game.modding.validation import scenario_problems  # a pack of factions loads without the rules

    scenario = library.scenario(key)
    problems = _unknown_ids(library, scenario) or scenario_problems(library, scenario)
    return [f"{library.scenario_files[key]}: {problem}" for problem in problems]


def _changes_the_game(pack: Pack) -> bool:
    return bool(pack.classes) or not pack.files.keys().isdisjoint(base_pack().files)


def _remapped_adventures(pack: Pack) -> list[str]:
    folders = (
        {as_id(path.name) for path in list_folder(pack.folders["maps"])} if "maps" in pack.folders else ()
    )
    return [key for key in base_pack().ids("adventure") if key in folders]


def _errors(library: Library, pack: Pack) -> list[str]:
    errors = list(library.fleet_errors(pack))
    for key in pack.ids("map"):
        with noting(errors):
            pack.table(key)
    for key in pack.scenarios:
        errors += _scenario_errors(library, key)
    for key in pack.ids("agent rules"):
        with noting(errors):
            library.catalog.rulebook(key)
    for key in dict.fromkeys((*pack.ids("adventure"), *_remapped_adventures(pack))):
        with noting(errors):
            library.catalog.adventure(key)
    if _changes_the_game(pack) and not errors:
        from game.session.setup_draft import SetupDraft

        with noting(errors, "a quick battle cannot start with this pack: "):
            SetupDraft(library).setup()
    return errors


def problems_of(pack: Pack, errors: Iterable[str]) -> list[Problem]:
    """Without the echoes: an id is not unknown merely because its own file has a fault."""

    def is_echo(error: str) -> bool:
        unknown = re.search(r"unknown (?:faction|fleet|ruleset|scenario) `(.*?)`;", error)
        return bool(unknown and unknown[1] in pack.unreadable)

    lines = [line for error in errors for line in error.splitlines() if not is_echo(line)]
    # A map's fault is also met, and told again, by each scenario that is played on it.
    told = set(lines)
    firsts = [line for line in lines if line[max(1, line.rfind(str(pack.root))) :] not in told]
    return pinned(firsts, pack.source, pack.root)


def inspect(pack: Pack, beneath: Sequence[Pack]) -> tuple[Library, list[str]]:
    """The pack laid over the others, as far as it can be read, and every error in it."""
    try:
        library = Library([*beneath, pack])
        for faction in pack.factions.values():
            library.stock_fleet(faction)
    except ContentError as error:
        return Library(beneath), [*pack.errors, str(error)]
    return library, [*pack.errors, *_errors(library, pack)]


def sound_library(pack: Pack, beneath: Sequence[Pack]) -> Library:
    with _blamed_on(pack.source):
        library, errors = inspect(pack, beneath)
    if errors:
        raise BrokenPackError(problems_of(pack, errors))
    return library
