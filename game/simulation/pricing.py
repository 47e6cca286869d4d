"""Working out a design's price.

Its faction fights itself. One side has its usual ships, and the other gives up some points' worth of them for
the design. Each pair of games tries another price and another choice of ships to give up. A line is fitted to
the margins, and the fair price is where that line crosses nothing.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from game.battle.ai.players import Level
from game.battle.content.design import Design
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.spec import Spec
from game.core.dice import derived_seed
from game.core.errors import ContentError
from game.session.build_setup import default_fleet, ruleset_of
from game.session.open_battles import takes_any_fleets
from game.simulation.head_starts import margins
from game.simulation.matchup import Entry, Matchup, Terms
from game.simulation.rates import Z_95
from game.simulation.series import Series, play_series
from game.simulation.workers import Workers

_PASSES = 2
"""The second tries prices round what the first found."""
_SPREAD = 0.75
"""Of the price, either way. Only prices far apart show what a point is worth."""
_SHARE = 1 / 3
"""Of a fleet's points that go on the design, if its limit allows so many."""
_MOST_SHARE = 0.9


@dataclass(frozen=True)
class FairPrice:
    points: float
    low: float
    high: float
    """With `low`, its 95% interval."""


@dataclass(frozen=True)
class Pricing:
    design: Design
    present: int
    fair: FairPrice | None
    """None if the games do not show that the price matters."""
    series: tuple[Series, ...]


def break_even(games: Sequence[tuple[float, float]]) -> FairPrice | None:
    """From each game's price and margin. The interval is Fieller's, which allows for doubt in the slope."""
    prices, found = np.array(games, dtype=float).T
    offsets = prices - prices.mean()
    if len(games) < 3 or (spread := offsets @ offsets) == 0:
        return None
    level, slope = found.mean(), offsets @ found / spread
    doubt = Z_95**2 * np.sum((found - level - slope * offsets) ** 2) / (len(games) - 2)
    if slope >= 0 or (sureness := slope**2 - doubt / spread) <= 0:
        return None
    middle = prices.mean() - level * slope / sureness
    reach = math.sqrt(max(0, (level * slope) ** 2 - sureness * (level**2 - doubt / len(games)))) / sureness
    return FairPrice(
        *(max(1.0, float(each)) for each in (prices.mean() - level / slope, middle - reach, middle + reach))
    )


def games_to_play(games: int) -> int:
    """Each price is tried from both seats, in each pass."""
    return 2 * _PASSES * math.ceil(games / 2 / _PASSES)


def _trial(
    terms: Terms, design: Design, price: int, copies: int, level: Level, seed: int
) -> tuple[Matchup, float]:
    """Also what each ship of the design really displaced, since a fleet seldom spends its last point."""
    library, ruleset = terms.library, ruleset_of(terms.library, terms.scenario)
    faction = library.faction(design.faction)
    points = terms.points_for(faction)
    usual = default_fleet(library, terms.scenario, faction, ruleset, points)
    others = [ship for ship in usual.ships if ship.spec.design_id != design.id]
    pattern = usual.with_ships(Random(seed).sample(others, len(others)))
    tried = design.changed(price=price, optional=True)
    fleet_editor = FleetEditor(ruleset, faction.with_designs([tried]))
    spec = ruleset.fielded(Spec.of(tried))
    rival, fleet = (
        fleet_editor.stock(pattern, each) for each in (points, points - copies * ruleset.cost(spec))
    )
    if not rival.ships:
        raise ContentError(f"{faction.name} has no other ships to measure {design.name} against")
    displaced = (rival.cost(ruleset) - fleet.cost(ruleset)) / copies * price / ruleset.cost(spec)
    for _ in range(copies):
        fleet = fleet_editor.add(fleet, spec)
    return terms.matchup([Entry(fleet_editor.faction, each, level) for each in (fleet, rival)]), displaced


def find_price(
    terms: Terms, design: Design, level: Level, games: int, seed: int, workers: Workers
) -> Pricing:
    scenario, ruleset = terms.scenario, ruleset_of(terms.library, terms.scenario)
    if not takes_any_fleets(scenario) or terms.names_a_ship or not scenario.victory.ships_score:
        raise ContentError(f"{scenario.name} cannot price a design, which needs any fleets and a score")
    terms = replace(terms, scenario=scenario.model_copy(update={"most_ships": None}), equal_points=True)
    points, present = terms.points_for(terms.library.faction(design.faction)), ruleset.cost(Spec.of(design))
    fielded = ruleset.cost(ruleset.fielded(Spec.of(design)))
    if fielded > _MOST_SHARE * points:
        raise ContentError(f"{design.name} costs {fielded} of {points} points; give more --points")
    copies = max(1, min(design.most, round(_SHARE * points / fielded)))
    dearest = max(1, math.floor(_MOST_SHARE * points / copies * present / fielded))
    centre, fair = float(present), None
    evidence: list[tuple[float, float]] = []
    played: list[Series] = []
    for number in range(_PASSES):
        ends = np.clip([centre * (1 - _SPREAD), centre * (1 + _SPREAD)], 1, dearest)
        prices = np.linspace(ends[0], ends[1], games_to_play(games) // _PASSES // 2)
        trials = [
            _trial(terms, design, round(price), copies, level, derived_seed(seed, "ships", number, place))
            for place, price in enumerate(prices.tolist())
        ]
        batch = play_series(
            [matchup for matchup, _ in trials], 2, derived_seed(seed, "pass", number), workers
        )
        played += batch
        for (_, price), series in zip(trials, batch, strict=True):
            evidence += [(price, margin) for margin in margins(series)]
        if fair := break_even(evidence):
            centre = min(fair.points, dearest)
    return Pricing(design, present, fair, tuple(played))
