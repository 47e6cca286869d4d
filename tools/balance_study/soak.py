"""Varied computer games, watched for crashes, refused commands and rules that nobody uses."""

import traceback
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from balance_study.report import Finding, table
from game.battle.ai.players import Level
from game.battle.game import Battle
from game.battle.model import events
from game.cli.progress import working
from game.core.dice import derived_seed
from game.library.library import Library
from game.session.setup_draft import GOALS, SetupDraft
from game.simulation.match import Match, RefusedCommandError, fight

ACTIONS = ("move", "fire", "ram", "attach", "board", "detach", "launch", "dock", "leave")
_PLAIN_ACTIONS = {
    events.Attached: "attach",
    events.Detached: "detach",
    events.Docked: "dock",
    events.Left: "leave",
}
_LEVEL_SHARES: dict[Level, int] = {"captain": 82, "cadet": 8, "greedy": 5, "random": 5}
_POINTS = (60, 100, 150, 200)


@dataclass(frozen=True)
class Observation:
    uses: Counter[tuple[Level, str]] = field(default_factory=Counter)
    refusal: str = ""
    crash: str = ""


def soak_match(library: Library, seed: int, number: int) -> Match:
    """Maps and the first seat's faction come round in turn; the rest is drawn."""
    chance, draft = Random(derived_seed(seed, "soak", number)), SetupDraft(library)
    lap, place = divmod(number, len(library.map_ids))
    map_id, factions = library.map_ids[place], list(library.factions.values())
    room = library.table(map_id).seats
    for _ in range(chance.choice((room, chance.randint(2, room))) - len(draft.seats)):
        draft.add_seat()
    in_teams = len(draft.seats) == 4 and chance.random() < 0.5
    for index in range(len(draft.seats)):
        faction = chance.choice(factions) if index else factions[lap % len(factions)]
        draft.change_seat(index, faction=faction, team=1 + (index % 2 if in_teams else index))
    draft.map_id, draft.points = map_id, chance.choice(_POINTS)
    draft.goal = "beacons" if chance.random() < 0.5 else chance.choice(list(GOALS))
    levels = chance.choices(list(_LEVEL_SHARES), list(_LEVEL_SHARES.values()), k=len(draft.seats))
    return Match(draft.setup(), tuple(levels), chance.getrandbits(48))


def _uses(battle: Battle) -> Iterator[tuple[int, str]]:
    """Each action and each use of an ability, with the seat that made it."""
    owners: dict[str, int] = {}

    def ability_of(ship: str) -> tuple[int, str]:
        return owners[ship], battle.setup.seat(owners[ship]).faction.ability.name

    turn_of = 1
    for event in battle.log:
        match event:
            case events.ShipAdded() | events.Captured():
                owners[event.ship] = event.player
            case events.TurnBegan():
                turn_of = event.player
            case events.Moved():
                yield turn_of, "launch" if event.launched_from else "move"
            case events.AttackMade():
                yield turn_of, event.kind
            case events.Traded() | events.PhasedOut():
                yield ability_of(event.ship)
            case events.ChanceRolled() if event.purpose != "escape":
                yield turn_of, event.name
            case events.Contested():
                rolls = ((event.ship, event.attack), (event.target, event.defence))
                yield from (ability_of(ship) for ship, roll in rolls if roll.bonuses)
            case _ if type(event) in _PLAIN_ACTIONS:
                yield turn_of, _PLAIN_ACTIONS[type(event)]


def observe(match: Match) -> Observation:
    try:
        battle = fight(match)
    except RefusedCommandError as error:
        return Observation(refusal=str(error))
    except Exception:
        return Observation(crash=traceback.format_exc())
    return Observation(Counter((match.levels[seat - 1], use) for seat, use in _uses(battle)))


def soak(library: Library, games: int, seed: int, jobs: int | None) -> Finding:
    matches = [soak_match(library, seed, number) for number in range(games)]
    matches.sort(key=lambda match: match.setup.table.name)  # the players keep only a few maps' grids
    with working(games, jobs) as workers:
        seen = list(workers.map(observe, matches))
    uses = sum((each.uses for each in seen), Counter[tuple[Level, str]]())
    names = [*ACTIONS, *(faction.ability.name for faction in library.factions.values())]
    totals = {name: sum(uses[level, name] for level in _LEVEL_SHARES) for name in names}
    sizes = Counter(len(match.levels) for match in matches)
    levels = Counter(level for match in matches for level in match.levels)
    lines = [
        f"Games: {games}, on {len({match.setup.table.name for match in matches})} maps.",
        f"By seats: {', '.join(f'{count} with {size}' for size, count in sorted(sizes.items()))}.",
        f"Players: {', '.join(f'{count} {level}' for level, count in levels.most_common())}.",
        f"Crashes: {sum(bool(each.crash) for each in seen)}.",
        f"Refused commands: {sum(bool(each.refusal) for each in seen)}.",
        "",
        table(
            ("action or ability", "uses", "by captains"), [(n, totals[n], uses["captain", n]) for n in names]
        ),
    ]
    faults = [
        f"seed {match.seed} on {match.setup.table.name}: {fault}"
        for match, each in zip(matches, seen, strict=True)
        if (fault := each.crash or each.refusal)
    ]
    return Finding(
        "\n".join(lines), [*faults, *(f"{name} was never used" for name in names if not totals[name])]
    )
