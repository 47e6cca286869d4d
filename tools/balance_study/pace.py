"""How a battle went, as figures: its orders, its attacks, and who led half-way."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from balance_study.report import Finding, table
from game.battle.game import Battle
from game.battle.model import events as ev
from game.simulation.match import Match, fight
from game.simulation.rates import Rate

_ORDERS = (ev.Moved, ev.AttackMade, ev.Attached, ev.Detached, ev.Docked, ev.Left)


@dataclass(frozen=True)
class Pace:
    winner: int | None
    first_mover: int
    runs: tuple[int, ...]
    """The lengths of the runs of orders by one player."""
    attacks: Counter[str]
    hits: int
    """Attacks that damaged or captured an enemy."""
    first_attack: int | None
    """Its round."""
    half_time_leader: int | None


def _half_time_leader(leads: Sequence[tuple[int, int]], rounds: int) -> int | None:
    """`leads` is the round and seat 1's lead as each activation began. An odd round is cut in the middle."""
    middle = [lead for number, lead in leads if number == rounds // 2 + 1] or [leads[-1][1]]
    lead = middle[len(middle) // 2 if rounds % 2 else 0]
    return None if not lead else 1 if lead > 0 else 2


def pace_of(battle: Battle) -> Pace:
    """Of a battle between two seats, with alternating activation."""
    attacks: Counter[str] = Counter()
    owners: dict[str, int] = {}
    orders: list[int] = []
    leads: list[tuple[int, int]] = []
    hits = lead = number = player = 0
    first_attack = None
    for step in battle.log.steps:
        if any(isinstance(event, _ORDERS) for event in step):
            orders.append(player)
        hits += any(isinstance(event, ev.AttackMade) for event in step) and any(
            isinstance(event, ev.Damaged | ev.Destroyed | ev.Captured) and owners[event.ship] != player
            for event in step
        )
        for event in step:
            match event.event:
                case "ship_added" | "captured":
                    owners[event.ship] = event.player
                case "round_began":
                    number = event.round
                case "activation_began":
                    player = event.player
                    leads.append((number, lead))
                case "scored":
                    lead += event.points if event.side == 1 else -event.points
                case "attack_made":
                    attacks[event.kind] += 1
                    first_attack = first_attack or number
    return Pace(
        winner=battle.outcome.winner if battle.outcome else None,
        first_mover=battle.state.progress.first_mover,
        runs=tuple(len(list(run)) for _, run in groupby(orders)),
        attacks=attacks,
        hits=hits,
        first_attack=first_attack,
        half_time_leader=_half_time_leader(leads, battle.setup.rounds or number),
    )


def play_for_pace(match: Match) -> Pace:
    return pace_of(fight(match))


def pace_finding(games: Sequence[Pace]) -> Finding:
    attacks = [game.attacks.total() for game in games]
    led = [game for game in games if game.half_time_leader and game.winner]
    leader = Rate(sum(game.half_time_leader == game.winner for game in led), len(led))
    early = 100 * fmean(game.first_attack in (1, 2) for game in games)
    figures = [
        ("orders to ships, both sides", fmean(sum(game.runs) for game in games), 0, 100),
        ("orders by one side in a row", fmean(run for game in games for run in game.runs), 0, 3),
        ("the longest such run in a game", fmean(max(game.runs) for game in games), None, None),
        ("games with an attack by round 2, %", early, 95, None),
        ("the fewest attacks in any game", min(attacks), 10, None),
        ("attacks that hit or capture, %", 100 * sum(game.hits for game in games) / sum(attacks), 55, None),
        ("rams", fmean(game.attacks["ram"] for game in games), 2, None),
        ("crew attacks", fmean(game.attacks["board"] for game in games), 2, None),
        ("the leader at half-time wins, %", 100 * (leader.share or 0), 0, 72),
    ]
    rows = [
        (name, f"{value:.1f}", f"at most {most}" if most else f"at least {least}" if least else "")
        for name, value, least, most in figures
    ]
    misses = [
        f"{name}: {value:.1f}"
        for name, value, least, most in figures
        if not (least or 0) <= value <= (most or value)
    ]
    return Finding(table((f"over {len(games):,} games", "measured", "target"), rows), misses)
