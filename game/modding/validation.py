"""Reading all of a pack ahead of play, so that no fault in it is first met in the middle of a game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.battle.content.faction import NO_FACTION
from game.battle.content.scenario import Scenario
from game.battle.game import Battle
from game.battle.scripting.lessons import set_command, set_step
from game.core.errors import ContentError, OrtusError, RefusalError
from game.core.paths import data_root
from game.library.library import Library
from game.library.pack import KINDS, Pack, base_pack, open_pack
from game.modding.pack_doubts import pack_problems
from game.modding.requirements import requirement_problems
from game.packs.files import list_folder
from game.packs.problem_lines import pinned
from game.packs.problems import KeyPath, Part, Problem, at_key, noting, problems_in
from game.packs.schema import as_id, pick
from game.session.build_setup import setup_without_blame


def _rehearse(battle: Battle) -> None:
    """Gives a lesson's set orders, as far as its first free step."""
    while set_step(battle.state):
        where, command = ("steps", battle.state.progress.record.step or 0, "order"), set_command(battle.state)
        if command is None:
            raise ContentError(
                at_key(where, "cannot be given: a ship that it names is absent, or cannot move")
            )
        try:
            battle.send(command)
        except RefusalError as refusal:
            raise ContentError(at_key(where, f"cannot be given: {refusal}")) from refusal


def scenario_problems(library: Library, scenario: Scenario) -> list[Problem]:
    """Without the scenario's own file."""
    try:
        _rehearse(Battle.start(setup_without_blame(library, scenario), seed=0))
    except OrtusError as error:
        return problems_in(error)
    return []


class BrokenPackError(ContentError):
    @property
    def problems(self) -> list[Problem]:
        return problems_in(self)


@contextmanager
def _blamed_on(source: Path) -> Iterator[None]:
    """Whatever a stranger's files bring about, it is only their pack that fails."""
    try:
        yield
    except Exception as error:
        failure = Problem(source, (), f"made Ortus fail as it loaded: {error!r}")
        problems = problems_in(error) if isinstance(error, ContentError) else [failure]
        raise BrokenPackError(*pinned(problems, source, source.absolute())) from error


def opened(source: Path) -> Pack:
    with _blamed_on(source):
        return open_pack(source)


def _unknown_ids(library: Library, scenario: Scenario) -> list[Problem]:
    """Setting the scenario up would stop at the first."""
    uses: list[tuple[KeyPath, Callable[[str], object], str | None]] = [
        (("ruleset",), library.ruleset, scenario.ruleset),
        (("map",), partial(pick, "map", items=dict.fromkeys(library.map_ids)), scenario.map),
    ]
    for index, seat in enumerate(scenario.seats):
        uses.append((("seats", index, "faction"), library.faction, seat.faction))
        uses.append((("seats", index, "fleet"), library.fleet, seat.fleet))
    problems: list[Problem] = []
    for where, look_up, key in uses:
        with noting(problems, where):
            if key:
                look_up(key)
    return problems


def names_what_is_missing(pack: Pack, beneath: Library) -> bool:
    """A quick look, for an id that neither it nor those beneath it have. If there is one, it cannot load."""
    if requirement_problems(pack, beneath.mods):
        return True
    scenarios = pack.scenarios.values()
    seats = [seat for scenario in scenarios for seat in scenario.seats]
    factions = {NO_FACTION.id, *beneath.factions, *pack.factions}
    uses: list[tuple[Iterable[str | None], set[str]]] = [
        ((each.faction for each in seats), factions),
        ((each.faction for each in pack.fleets.values()), factions),
        ((seat.fleet for seat in seats), {*factions, *beneath.fleet_ids, *pack.fleets}),
        ((each.scenario for each in pack.fleets.values()), {*beneath.scenarios, *pack.scenarios}),
        ((each.ruleset for each in scenarios), {*beneath.rulesets, *pack.rulesets}),
        ((each.map for each in scenarios), {*beneath.map_ids, *pack.ids("map")}),
    ]
    return any(key and as_id(key) not in known for keys, known in uses for key in keys)


def _problems_in_scenario(library: Library, key: str) -> list[Problem]:
    scenario = library.scenario(key)
    problems = _unknown_ids(library, scenario) or scenario_problems(library, scenario)
    return [problem.within(library.scenario_files[key]) for problem in problems]


def _changes_the_game(pack: Pack) -> bool:
    return bool(pack.classes) or not pack.files.keys().isdisjoint(base_pack().files)


def _remapped_adventures(pack: Pack) -> list[str]:
    folders = (
        {as_id(path.name) for path in list_folder(pack.folders["maps"])} if "maps" in pack.folders else ()
    )
    return [key for key in base_pack().ids("adventure") if key in folders]


def _broken_pictures(library: Library, adventure: str) -> Iterator[Problem]:
    """Of those that mods bring."""
    from game.adventure.content.large_pictures import picture_problems  # only adventures need agent mode

    files, built_in = library.catalog.pictures(adventure), data_root() / "assets" / "pictures"
    return picture_problems({name: path for name, path in files.items() if built_in not in path.parents})


def _problems_in_use(library: Library, pack: Pack) -> list[Problem]:
    problems = list(library.problems_of(pack))
    for key in pack.ids("map"):
        with noting(problems):
            pack.table(key)
    for key in pack.scenarios:
        problems += _problems_in_scenario(library, key)
    for key in pack.ids("agent rules"):
        with noting(problems):
            library.catalog.rulebook(key)
    for key in dict.fromkeys((*pack.ids("adventure"), *_remapped_adventures(pack))):
        with noting(problems):
            library.catalog.adventure(key)
            problems += _broken_pictures(library, key)
    if _changes_the_game(pack) and not problems:
        from game.session.setup_draft import SetupDraft

        with noting(problems, Part("a quick battle cannot start with this pack")):
            SetupDraft(library).setup()
    return problems


def problems_of(pack: Pack, problems: Sequence[Problem]) -> list[Problem]:
    """Ready for a report, and without those that only follow from another."""
    unreadable = {(kind, key) for kind in KINDS for key in pack.unreadable} | pack.files.keys()
    told = set(problems)

    def is_echo(problem: Problem) -> bool:
        # An id is not unknown merely because its own file or pack has a fault. A map's fault is also met by
        # each scenario that is played on it.
        return problem.unknown_id in unreadable or any(
            cause in told or cause.unknown_id in unreadable for cause in problem.causes
        )

    return pinned((each for each in problems if not is_echo(each)), pack.source, pack.root)


def _loaded(pack: Pack, beneath: Sequence[Pack]) -> tuple[Library, list[Problem]]:
    """The pack laid over the others, as far as it can be read, and the problems that switch it off."""
    if unmet := requirement_problems(pack, beneath):  # all else that it lacks would only follow from these
        return Library(beneath), [*pack.problems, *unmet]
    try:
        library = Library([*beneath, pack])
        for faction in pack.factions.values():
            library.stock_fleet(faction)
    except ContentError as error:
        return Library(beneath), [*pack.problems, *problems_in(error)]
    return library, [*pack.problems, *_problems_in_use(library, pack)]


def inspect(pack: Pack, beneath: Sequence[Pack]) -> tuple[Library, list[Problem]]:
    """As for loading, and with the problems that only the checker reports."""
    library, problems = _loaded(pack, beneath)
    return library, problems + (pack_problems(library, pack) if pack in library.mods else [])


def sound_library(pack: Pack, beneath: Sequence[Pack]) -> Library:
    with _blamed_on(pack.source):
        library, problems = _loaded(pack, beneath)
    if problems:
        raise BrokenPackError(*problems_of(pack, problems))
    return library
