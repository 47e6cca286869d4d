"""What a program sees of a battle: plain values, as they were when it asked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from game.battle.content.effect_text import token_text
from game.battle.content.scenario import Escape, Hold, Reach, ShipGoal, Survive
from game.battle.content.spec import TRAITS
from game.battle.content.table import Circle, Shape
from game.battle.model import ship as rules
from game.battle.model.events import TokenLaid
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import AttackPlan, attack_odds
from game.battle.preview.beacons import tallies
from game.battle.preview.system_odds import beam_odds, move_odds
from game.battle.rules.abilities import likelihood, move_of, range_of, shots_of
from game.battle.rules.beams import BeamPlan
from game.battle.rules.movement import MovePlan
from game.core.plane import Point


@dataclass(frozen=True, kw_only=True)
class Ship:
    id: str
    name: str
    player: int
    side: int
    spec: str
    design: str | None
    cost: int
    hull: int
    state: str
    at: Point | None
    heading: float
    radius: float
    move: float
    range: float
    has_moved: bool
    has_attacked: bool
    aboard: str | None
    attached_to: str | None
    shots: int
    counters: tuple[tuple[str, int], ...]
    die: int
    traits: tuple[str, ...]
    hardpoints: int


@dataclass(frozen=True, kw_only=True)
class Token:
    number: int
    name: str
    player: int
    at: Point
    radius: float
    ships: str
    damage: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Player:
    number: int
    name: str
    side: int
    faction: str
    score: int
    head_start: int


@dataclass(frozen=True, kw_only=True)
class Area:
    kind: str
    name: str
    player: int | None
    centre: Point
    radius: float | None
    outline: tuple[Point, ...]


@dataclass(frozen=True, kw_only=True)
class Table:
    name: str
    width: float
    height: float
    areas: tuple[Area, ...]


@dataclass(frozen=True, kw_only=True)
class Objective:
    kind: str
    side: int | None = None
    area: Area | None = None
    ship: str | None = None
    edge: str | None = None
    count: int | None = None
    points: int | None = None
    from_round: int | None = None
    by_die: bool = False
    presence: tuple[tuple[int, int], ...] = ()
    holder: int | None = None


@dataclass(frozen=True, kw_only=True)
class Odds:
    win: Fraction
    tie: Fraction
    lose: Fraction
    damage: Fraction
    destroy: Fraction
    capture: Fraction
    self_damage: Fraction


@dataclass(frozen=True, kw_only=True)
class Outcome:
    winners: tuple[int, ...]
    reason: str
    text: str


def ship_of(state: BattleState, ship: rules.Ship) -> Ship:
    return Ship(
        id=ship.id,
        name=ship.name,
        player=ship.player,
        side=ship.side,
        spec=str(ship.spec),
        die=ship.spec.die,
        traits=tuple(trait for trait in TRAITS if getattr(ship.spec, trait)),
        hardpoints=ship.spec.hardpoints,
        design=ship.spec.design_id or None,
        cost=ship.cost,
        hull=ship.hull,
        state=ship.where,
        at=ship.at if ship.on_table else None,
        heading=ship.heading,
        radius=ship.radius,
        move=move_of(state, ship),
        range=range_of(state, ship),
        has_moved="moved" in ship.deeds,
        has_attacked="attacked" in ship.deeds,
        aboard=ship.carrier,
        attached_to=ship.host,
        shots=shots_of(state, ship),
        counters=tuple((counter.name, value) for counter, value in ship.counters),
    )


def token_of(state: BattleState, token: TokenLaid) -> Token:
    kind = state.token_kind(token)
    return Token(
        number=token.token,
        name=token.name,
        player=token.player,
        at=token.at,
        radius=kind.within,
        ships=kind.ships,
        damage=kind.damage,
        text=token_text(kind),
    )


def players_of(state: BattleState) -> tuple[Player, ...]:
    scores = state.progress.scores
    return tuple(
        Player(
            number=number,
            name=seat.name,
            side=seat.team,
            faction=seat.faction.id,
            score=scores[seat.team],
            head_start=seat.head_start,
        )
        for number, seat in enumerate(state.setup.seats, 1)
    )


def _area(kind: str, name: str, shape: Shape, player: int | None = None) -> Area:
    radius = shape.radius if isinstance(shape, Circle) else None
    return Area(
        kind=kind, name=name, player=player, centre=shape.centre, radius=radius, outline=shape.outline
    )


def table_of(state: BattleState) -> Table:
    table = state.setup.table
    areas = (
        *(_area(piece.effect, piece.name, piece.shape) for piece in table.terrain),
        *(_area("zone", zone.name, zone.shape) for zone in table.zones),
        *(_area("deploy", "", zone.shape, zone.player) for zone in table.deployments),
    )
    return Table(name=table.name, width=table.width, height=table.height, areas=areas)


def _goals(state: BattleState, goal: ShipGoal | Escape | Reach | Survive) -> list[Objective]:
    ship = None if isinstance(goal, Survive) or not goal.ship else state.named(goal.ship)
    plain = Objective(kind=goal.kind, side=state.setup.side_of(goal.player), ship=ship.id if ship else None)
    if isinstance(goal, Reach):
        zones = [zone for zone in state.setup.table.zones if zone.name == goal.zone]
        return [replace(plain, area=_area("zone", zone.name, zone.shape), count=goal.count) for zone in zones]
    return [replace(plain, edge=goal.edge, count=goal.count) if isinstance(goal, Escape) else plain]


def objectives_of(state: BattleState) -> Iterator[Objective]:
    for tally in tallies(state):
        yield Objective(
            kind="hold",
            area=_area("zone", tally.zone.name, tally.zone.shape),
            points=tally.hold.points,
            from_round=tally.hold.from_round,
            by_die=tally.hold.count == "dice",
            presence=tuple((side, tally.counts[side]) for side in state.setup.sides),
            holder=tally.leader,
        )
    for goal in state.setup.objectives:
        if not isinstance(goal, Hold):
            yield from _goals(state, goal)


def odds_of(state: BattleState, plan: AttackPlan) -> Odds:
    roll, ahead = plan.aimed.odds, attack_odds(state, plan)
    attacker, target = plan.aimed.attack.ship, plan.aimed.defence.ship
    return Odds(
        win=roll.win,
        tie=roll.tie,
        lose=roll.lose,
        damage=ahead.hits(target),
        destroy=ahead.destroys(target),
        capture=ahead.captures,
        self_damage=ahead.hits(attacker),
    )


def odds_without_a_roll(state: BattleState, plan: BeamPlan | MovePlan) -> Odds:
    if isinstance(plan, BeamPlan):
        ship, target, works, ahead = (
            plan.ship,
            plan.target,
            likelihood(plan.kind.chance),
            beam_odds(state, plan),
        )
    else:
        ship = target = state.ship(plan.moved.ship)
        works, ahead = Fraction(1), move_odds(state, plan)
    return Odds(
        win=works,
        tie=Fraction(0),
        lose=1 - works,
        damage=ahead.hits(target),
        destroy=ahead.destroys(target),
        capture=Fraction(0),
        self_damage=ahead.hits(ship),
    )


def outcome_of(state: BattleState) -> Outcome | None:
    if (outcome := state.progress.outcome) is None:
        return None
    winners = tuple(state.setup.players_of(outcome.winner)) if outcome.winner else ()
    return Outcome(winners=winners, reason=outcome.reason, text=outcome.text)
