"""A new sector from a seed: many are drawn, and the one that is fairest to the homes is kept."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations, cycle
from random import Random

from game.campaign.content.campaign import Campaign
from game.campaign.content.sector import Placement, Sector, System, lanes_from, neighbours_by
from game.campaign.content.tables import system_table
from game.core.plane import Point, between

WIDTH, HEIGHT = 160, 100
_DRAFTS = 40
_MARGIN = 8
_MEAN_LANES = 2.9
_HOMES = {
    2: ((0.0, 0.5), (1.0, 0.5)),
    3: ((0.13, 0.97), (0.5, 0.0), (0.87, 0.97)),
    4: ((0.03, 0.05), (0.97, 0.05), (0.97, 0.95), (0.03, 0.95)),
}
"""As shares of the map. Three are nearly as far from each other, or the middle one is squeezed."""


@dataclass(frozen=True)
class _Draft:
    spots: dict[str, Point]
    lanes: list[tuple[str, str]]
    neighbours: dict[str, list[str]]
    from_homes: list[dict[str, int]]

    @property
    def homes(self) -> list[str]:
        return list(self.spots)[: len(self.from_homes)]

    def distances(self, system: str) -> list[int]:
        return [each[system] for each in self.from_homes]

    @property
    def unfairness(self) -> float:
        shares = [0.0] * len(self.homes)
        for system in self.spots:
            distances = self.distances(system)
            for player, distance in enumerate(distances):
                shares[player] += (distance == min(distances)) / distances.count(min(distances))
        to_rivals = [sorted(self.distances(home))[1] for home in self.homes]
        ways_out = [len(self.neighbours[home]) for home in self.homes]
        cramped = sum(max(0, 3 - each) for each in to_rivals) + ways_out.count(1)
        cramped += sum(max(0, 3 - sum(0 < far <= 2 for far in each.values())) for each in self.from_homes)
        return sum(max(each) - min(each) for each in (shares, to_rivals, ways_out)) + 3 * cramped


def _spots(players: int, size: int, random: Random) -> dict[str, Point]:
    """Each is the loneliest of a few tries, which spreads them without a grid."""

    def on_map(x: float, y: float) -> Point:
        return round(_MARGIN + x * (WIDTH - 2 * _MARGIN), 1), round(_MARGIN + y * (HEIGHT - 2 * _MARGIN), 1)

    spots = [on_map(x, min(1, max(0, y + random.uniform(-0.1, 0.1)))) for x, y in _HOMES[players]]
    while len(spots) < size:
        tries = [on_map(random.uniform(0.08, 0.92), random.random()) for _ in range(14)]
        spots.append(max(tries, key=lambda spot: min(math.dist(spot, other) for other in spots)))
    return {f"system-{number}": spot for number, spot in enumerate(spots, 1)}


def _lanes(spots: dict[str, Point], random: Random) -> list[tuple[str, str]]:
    """The Gabriel graph, in which no lanes cross, less enough of them to leave chokepoints."""

    def is_clear(one: str, other: str) -> bool:
        middle, radius = between(spots[one], spots[other], 0.5), math.dist(spots[one], spots[other]) / 2
        return all(math.dist(middle, at) >= radius for key, at in spots.items() if key not in (one, other))

    lanes = [pair for pair in combinations(spots, 2) if is_clear(*pair)]
    for lane in random.sample(lanes, len(lanes)):
        if 2 * len(lanes) <= _MEAN_LANES * len(spots):
            break
        rest = [each for each in lanes if each != lane]
        neighbours = neighbours_by(spots, rest)
        if all(len(neighbours[end]) > 1 for end in lane) and lane[1] in lanes_from(neighbours, lane[:1]):
            lanes = rest
    return lanes


def _draft(players: int, size: int, random: Random) -> _Draft:
    spots = _spots(players, size, random)
    lanes = _lanes(spots, random)
    neighbours = neighbours_by(spots, lanes)
    return _Draft(
        spots, lanes, neighbours, [lanes_from(neighbours, [home]) for home in list(spots)[:players]]
    )


def _traffic(draft: _Draft) -> Counter[str]:
    """How many pairs of systems have a shortest way through each."""
    far = {key: lanes_from(draft.neighbours, [key]) for key in draft.spots}
    return Counter(
        key
        for one, other in combinations(far, 2)
        for key in far
        if key not in (one, other) and far[one][key] + far[key][other] == far[one][other]
    )


def _kinds(campaign: Campaign, draft: _Draft, random: Random) -> dict[str, tuple[str, int | None]]:
    """Each system's kind, and who holds it at first."""

    def placed(place: Placement) -> list[str]:
        return [key for key, kind in campaign.systems.items() if kind.place == place]

    def free() -> list[str]:
        left = [key for key in draft.spots if key not in dealt]
        return random.sample(left, len(left))

    def nearest_to(player: int) -> str:
        """Of those as near, one that leaves two ways on, and then the one furthest from the rivals."""
        own = {key for key, (_, holder) in dealt.items() if holder == player}

        def rank(key: str) -> tuple[int, bool, int]:
            ways_on = {there for here in (*own, key) for there in draft.neighbours[here]} - {*own, key}
            return draft.distances(key)[player - 1], len(ways_on) < 2, -sum(draft.distances(key))

        return min(free(), key=rank)

    def imbalance(key: str) -> int:
        """It also counts what is already there, so that a kind is not all on one player's side."""
        totals = [sum(each[other] for other in (*same, key)) for each in draft.from_homes]
        return max(totals) - min(totals)

    dealt: dict[str, tuple[str, int | None]] = {
        home: (placed("home")[0], player) for player, home in enumerate(draft.homes, 1)
    }
    players, traffic = range(1, len(draft.homes) + 1), _traffic(draft)
    for place in ("beside_home", "near_home"):
        for kind in placed(place):
            for player in random.sample(players, len(players)):
                dealt[nearest_to(player)] = kind, player if place == "beside_home" else None
    for kind in placed("crossroads"):
        same: list[str] = []
        for _ in range(campaign.systems[kind].count):
            same.append(max(free(), key=lambda key: traffic[key] / (3 + imbalance(key))))
            dealt[same[-1]] = kind, None
    for kind in placed("between"):
        same = []
        for _ in range(campaign.systems[kind].count):
            same.append(min(free(), key=imbalance))
            dealt[same[-1]] = kind, None
    for key, kind in zip(free(), cycle(placed("anywhere") or placed("beside_home"))):
        dealt[key] = kind, None
    return dealt


def generate(campaign: Campaign, players: int, seed: int) -> Sector:
    random = Random(seed)
    size = random.randint(*campaign.sector.sizes[players - 2])
    draft = min((_draft(players, size, random) for _ in range(_DRAFTS)), key=lambda each: each.unfairness)
    kinds, names = _kinds(campaign, draft, random), list(dict.fromkeys(campaign.sector.names))
    random.shuffle(names)
    used = Counter[tuple[str, str]]()

    def least_used(what: str, choices: list[str]) -> str:
        choice = min(random.sample(choices, len(choices)), key=lambda each: used[what, each])
        used[what, choice] += 1
        return choice

    systems = {}
    for number, (key, at) in enumerate(draft.spots.items(), 1):
        kind, holder = kinds[key]
        name = names.pop() if names else f"System {number}"
        battle = least_used("battle", list(campaign.systems[kind].battles))
        terrain = least_used("terrain", list(campaign.terrains))
        episodes = [each for each, episode in campaign.episodes.items() if kind in episode.at]
        systems[key] = System(
            id=key,
            name=name,
            at=at,
            kind=kind,
            battle=battle,
            terrain=terrain,
            table=system_table(name, campaign.battles[battle], campaign.terrains[terrain], random),
            episode=least_used("episode", episodes) if episodes else None,
            first_holder=holder,
            art_seed=random.randrange(1_000_000),
        )
    return Sector(systems=systems, lanes=tuple(draft.lanes), homes=tuple(draft.homes))
