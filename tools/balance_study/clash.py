"""The balance targets of Clash, measured with its head starts, over its four maps and both seatings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice, product

from balance_study.pace import Pace, pace_finding, play_for_pace
from balance_study.report import Finding, brief, outside, table
from game.battle.ai.players import Level
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.spec import Spec
from game.cli.progress import working
from game.core.dice import derived_seed
from game.library.library import Library
from game.simulation.matchup import Entry, Terms
from game.simulation.rates import Rate

MAPS = ("three-lanterns", "the-anvil", "breakers-dock", "the-veil")
_PAIRINGS, _FLEETS, _EVEN_START, _ONE_KIND_LIMIT = (0.42, 0.58), (0.4, 0.6), (0.45, 0.55), 0.65
_TRAITS = ("", "boarding", "ram", "boarding ram")
_CLOSE_KINDS = 6
"""How many of the kinds that did best in a short trial are played in full, on other seeds."""
_LEVELS: tuple[tuple[Level, Level], ...] = (("cadet", "greedy"), ("captain", "cadet"), ("admiral", "captain"))

Pair = tuple[Entry, Entry]


def first_entrys_rate(games: Sequence[Pace]) -> Rate:
    """It has seat 1 in every other game."""
    decided = [game.winner == 1 + number % 2 for number, game in enumerate(games) if game.winner]
    return Rate(sum(decided), len(decided))


def _pooled(rates: Sequence[Rate]) -> Rate:
    return sum(rates, Rate(0, 0))


def one_kind_fleet(terms: Terms, faction: Faction, spec: Spec) -> Fleet:
    """As many as the points and the scenario allow, and hardpoints with the change."""
    ruleset, points = terms.library.ruleset(terms.scenario.ruleset), terms.scenario.points
    count = min(points // ruleset.cost(spec), terms.scenario.most_ships or points)
    spare = (points - count * ruleset.cost(spec)) // spec.die
    specs = [replace(spec, hardpoints=(spare + index) // count) for index in range(count)]
    ships = tuple(FleetShip(name=f"Hull {number}", spec=each) for number, each in enumerate(specs, 1))
    return Fleet(name=f"All {spec}", faction=faction.id, points=points, ships=ships)


@dataclass(frozen=True)
class ClashStudy:
    library: Library
    seed: int
    jobs: int | None

    @property
    def terms(self) -> Terms:
        return Terms(self.library, self.library.scenario("clash"))

    @property
    def factions(self) -> list[Faction]:
        return list(self.library.factions.values())

    def play(self, pairs: Sequence[Pair], games: int, batch: str) -> list[list[Pace]]:
        matchups = [[replace(self.terms, map_id=key).matchup(pair) for key in MAPS] for pair in pairs]
        matches = (
            on_maps[(number + game // 2) % len(MAPS)].match(
                game, derived_seed(self.seed, batch, number, game)
            )
            for number, on_maps in enumerate(matchups)
            for game in range(games)
        )
        with working(len(pairs) * games, self.jobs) as workers:
            played = workers.map(play_for_pace, matches)
            return [list(islice(played, games)) for _ in pairs]

    def pairings(self, games: int) -> Finding:
        pairs = list(combinations(self.factions, 2))
        played = self.play([(Entry(first), Entry(second)) for first, second in pairs], games, "pairings")
        rates = {
            (one.id, other.id): first_entrys_rate(each)
            for (one, other), each in zip(pairs, played, strict=True)
        }
        misses = outside({" against ".join(pair): rate for pair, rate in rates.items()}, *_PAIRINGS)
        rates |= {
            (other, one): Rate(rate.games - rate.wins, rate.games) for (one, other), rate in rates.items()
        }
        keys = [faction.id for faction in self.factions]
        overall = {key: _pooled([rates[key, other] for other in keys if other != key]) for key in keys}
        rows = [
            (key, *(brief(rates.get((key, other))) for other in keys), brief(overall[key])) for key in keys
        ]
        pace = pace_finding([game for each in played for game in each])
        text = f"{pace.text}\n\n{table(('wins against', *keys, 'all'), rows)}\n\n{games} games a pairing."
        return Finding(text, [*pace.misses, *misses, *outside(overall, *_FLEETS)])

    def fleets(self, games: int) -> Finding:
        """Each but the defaults, which `pairings` measures, against every other faction's default."""
        rates, rivals = {}, len(self.factions) - 1
        each_rival = 2 * max(1, games // rivals // 2)
        for faction in self.factions:
            for key, fleet in islice(
                self.library.named_fleets(faction, self.terms.scenario).items(), 1, None
            ):
                pairs = [(Entry(faction, fleet), Entry(other)) for other in self.factions if other != faction]
                rates[key] = _pooled([first_entrys_rate(each) for each in self.play(pairs, each_rival, key)])
        text = table(("fleet", "wins against the field"), [(key, brief(rate)) for key, rate in rates.items()])
        return Finding(f"{text}\n\n{each_rival * rivals} games each.", outside(rates, *_FLEETS))

    def mirrors(self, games: int) -> Finding:
        played = self.play([(Entry(each), Entry(each)) for each in self.factions], games, "mirrors")
        rates = {}
        for faction, each in zip(self.factions, played, strict=True):
            decided = [game.winner == game.first_mover for game in each if game.winner]
            rates[faction.id] = Rate(sum(decided), len(decided))
        rates["all"] = _pooled(list(rates.values()))
        text = table(("mirror", *rates), [("first mover wins", *map(brief, rates.values()))])
        return Finding(f"{text}\n\n{games} games each.", outside(rates, *_EVEN_START))

    def kinds(self, games: int) -> Finding:
        """Every class with every mix of boarding and ram, against its own faction's default fleet."""
        dice = [hull.die for hull in self.library.ruleset(self.terms.scenario.ruleset).classes]
        specs = [Spec.parse(f"d{die} elite {traits}") for traits, die in product(_TRAITS, dice)]
        pairs = {
            (faction.id, spec): (Entry(faction, one_kind_fleet(self.terms, faction, spec)), Entry(faction))
            for faction, spec in product(self.factions, specs)
        }
        trial_games = 2 * max(1, games // 20)
        trials = dict(
            zip(
                pairs,
                map(first_entrys_rate, self.play(list(pairs.values()), trial_games, "kinds")),
                strict=True,
            )
        )
        pooled = {spec: _pooled([trials[each.id, spec] for each in self.factions]) for spec in specs}
        # A few games tell little of one faction, so its kind's result with all of them counts too.
        close = sorted(trials, key=lambda key: (trials[key].share or 0) + (pooled[key[1]].share or 0))
        close = close[-_CLOSE_KINDS:]
        further = self.play([pairs[key] for key in close], games, "close kinds")
        rates = {
            f"{key}, {spec}": first_entrys_rate(each)
            for (key, spec), each in zip(close, further, strict=True)
        }
        rows = [
            (traits or "plain", *(brief(pooled[Spec.parse(f"d{die} elite {traits}")]) for die in dice))
            for traits in _TRAITS
        ]
        text = (
            f"{table(('all factions', *(f'd{die}' for die in dice)), rows)}\n\n"
            f"{trial_games} games for each faction. The best, again, for {games} games each:\n\n"
            f"{table(('fleet', 'wins'), [(name, brief(rate)) for name, rate in rates.items()])}"
        )
        rates |= {str(spec): rate for spec, rate in pooled.items()}
        return Finding(text, outside(rates, 0, _ONE_KIND_LIMIT))

    def strength(self, games: int) -> Finding:
        rates = {}
        for stronger, weaker in _LEVELS:
            name = f"{stronger} against {weaker}"
            pairs = [(Entry(each, level=stronger), Entry(each, level=weaker)) for each in self.factions]
            rates[name] = _pooled([first_entrys_rate(each) for each in self.play(pairs, games, name)])
        rows = [(name, rate.games, brief(rate)) for name, rate in rates.items()]
        return Finding(table(("players", "decided games", "wins"), rows), outside(rates, 0.5, 1))
