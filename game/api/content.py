"""The content that a program's battles are made from."""

from collections.abc import Sequence

from game.api.arguments import PathName, file_path, listed, malformed, text, whole_number
from game.battle.model.setup import Setup
from game.core.errors import ContentError
from game.modding.enabled_mods import library_of
from game.packs.schema import MAX_PLAYERS, MAX_POINTS
from game.session.build_setup import scenario_setup
from game.simulation.matchup import Terms


def _points(value: object) -> int:
    if (points := whole_number("points", value)) is None or not 1 <= points <= MAX_POINTS:
        raise malformed("points", f"from 1 to {MAX_POINTS}", value)
    return points


class Content:
    """The game's own content, with `mods` laid over it in order. The player's installed mods are left out."""

    __slots__ = ("_library",)

    def __init__(self, mods: Sequence[PathName] = ()) -> None:
        self._library = library_of([file_path("a mod", mod) for mod in listed("mods", mods)])
        if problems := [problem for each in self._library.left_out.values() for problem in each]:
            raise ContentError("\n".join(map(str, problems)))

    @property
    def scenarios(self) -> tuple[str, ...]:
        return tuple(sorted(key for key, each in self._library.scenarios.items() if not each.is_lesson))

    @property
    def factions(self) -> tuple[str, ...]:
        return tuple(sorted(self._library.factions))

    @property
    def fleets(self) -> tuple[str, ...]:
        return tuple(sorted(self._library.fleets))

    @property
    def designs(self) -> tuple[str, ...]:
        """Each as `FACTION/ID`."""
        factions = self._library.factions.values()
        return tuple(sorted(design.key for faction in factions for design in faction.designs))

    @property
    def maps(self) -> tuple[str, ...]:
        return tuple(sorted(self._library.map_ids))

    def fair_points(self, faction: str, points: int = 100) -> int:
        """What the faction may spend in a battle of that many, at fair points."""
        return self._library.faction(text("faction", faction)).points_for(_points(points))

    def _setup(
        self,
        scenario_id: str,
        faction_ids: Sequence[str],
        fleet_names: Sequence[PathName],
        map_id: str | None,
        points: int | None,
        equal_points: bool,
        fair_points: bool,
    ) -> Setup:
        if equal_points and fair_points:
            raise ContentError("give equal_points or fair_points, not both")
        library = self._library
        scenario = library.scenario(text("scenario", scenario_id))
        if equal_points:
            scenario = scenario.without_head_starts()
        if scenario.is_lesson:
            raise ContentError(f"`{scenario.id}` is a lesson, which needs the window")
        factions = [library.faction(text("a faction", each)) for each in listed("factions", faction_ids)]
        names = [file_path("a fleet", each, "an id or a path") for each in listed("fleets", fleet_names)]
        fleets = [library.fleet_or_file(str(name)) for name in names]
        counts = {len(factions), len(fleets)} - {0}
        if len(counts) > 1 or not all(2 <= count <= MAX_PLAYERS for count in counts):
            raise ContentError(f"factions and fleets take one entry for each of 2 to {MAX_PLAYERS} players")
        points = None if points is None else _points(points)
        if map_id is not None:
            library.table(text("map", map_id))
        if not (counts or map_id or points or fair_points):
            return scenario_setup(library, scenario)
        terms = Terms(library, scenario, map_id, points, fair_points, fixed_seats=True)
        return terms.matchup(terms.entries(factions, fleets)).setups[0]
