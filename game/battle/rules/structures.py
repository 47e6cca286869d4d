"""Attaching to a structure, and what the ending of the episode inside does to the battle."""

from typing import Literal, NamedTuple

from game.battle.content.structure_link import HullChange, Link, Score, Sequel
from game.battle.geometry.measure import inches, measured, within
from game.battle.geometry.spots import berth_at
from game.battle.model.commands import Emerge, Enter
from game.battle.model.events import EpisodeEnded, EpisodeOpened, Lashed, Scored
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import requirements
from game.battle.rules.blasts import settle_wrecks
from game.battle.rules.damage import repaired, wound
from game.battle.rules.order_rule import OrderRule
from game.battle.rules.plan import Events
from game.battle.rules.scoring import lead_of
from game.core.dice import DiceSource
from game.core.plane import Point
from game.packs.schema import excerpt

NEAR_INCHES = 12
"""For the counts of ships that an episode is given."""


class EnterPlan(NamedTuple):
    opened: EpisodeOpened

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        yield self.opened


class EmergePlan(NamedTuple):
    ended: EpisodeEnded
    link: Link
    sequel: Sequel

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        yield self.ended
        visitor = state.ship(self.ended.ship)
        for effect in self.sequel.effects:
            if isinstance(effect, Score):
                yield Scored(
                    side=visitor.side, points=effect.points, source="episode", subject=self.link.structure
                )
                continue
            ships = affected(state, self.link, effect, visitor)
            for ship in ships:
                if effect.kind == "damage":
                    yield Lashed(ship=ship.id, structure=self.link.structure)
                yield from change_hull(state, effect.kind, ship.id, effect.amount, visitor.player)
            yield from settle_wrecks(state, dice, {ship.id: visitor.player for ship in ships})


def change_hull(
    state: BattleState, kind: Literal["damage", "repair"], ship_id: str, amount: int, by: int | None
) -> Events:
    for _ in range(amount):
        ship = state.ship(ship_id)
        if kind == "damage" and ship.on_table:
            yield from wound(state, ship_id, by)
        elif kind == "repair" and ship.is_damaged:
            yield repaired(ship)


def gap_to(state: BattleState, link: Link, ship: Ship) -> float:
    """From the edge of the base to the edge of the structure."""
    return -state.setup.structure(link.structure).shape.depth(ship.at) - ship.radius


def affected(state: BattleState, link: Link, effect: HullChange, visitor: Ship) -> list[Ship]:
    """Nearest first. A repair passes over ships that need none."""

    def gap(ship: Ship) -> float:
        if effect.of == "structure":
            return gap_to(state, link, visitor if ship.id == visitor.id else ship)
        return 0 if ship.id == visitor.id else visitor.gap_to(ship)

    def is_meant(ship: Ship) -> bool:
        if effect.ships == "attached":
            return ship.id == visitor.id
        return effect.ships == "all" or (ship.side == visitor.side) == (effect.ships == "friends")

    ships = [
        ship
        for ship in state.ships
        if ship.on_table
        and is_meant(ship)
        and (effect.kind == "damage" or ship.is_damaged)
        and (effect.within is None or within(gap(ship), effect.within))
    ]
    return sorted(ships, key=lambda ship: round(gap(ship), 6))[: effect.most]


def visits_left(state: BattleState, link: Link, side: int) -> int:
    visitors = [by for structure, by in state.progress.visits if structure == link.structure]
    left = link.visits - visitors.count(side)
    return left if link.total_visits is None else min(left, link.total_visits - len(visitors))


def require_welcome(state: BattleState, link: Link, ship: Ship) -> None:
    """What must hold wherever the ship is."""
    if not visits_left(state, link, ship.side):
        raise IllegalCommandError(Reason.SPENT, f"{link.structure} will not open to your side again")
    if link.smallest_die and ship.spec.die < link.smallest_die:
        raise IllegalCommandError(
            Reason.NOT_EQUIPPED, f"Only a d{link.smallest_die} ship or larger can attach to {link.structure}"
        )
    requirements.require_unattached(state, ship, "attach elsewhere")
    requirements.require_attack(ship)


def _variables(state: BattleState, ship: Ship, berth: Point) -> dict[str, int]:
    around = state.board.bases_within(berth, ship.radius + NEAR_INCHES)
    sides = [state.ship(key).side for key in around if key != ship.id]
    return {
        "round": state.progress.round,
        "hull": ship.hull,
        "enemies_near": len(sides) - sides.count(ship.side),
        "friends_near": sides.count(ship.side),
        "lead": lead_of(state, ship.side),
    }


def plan_enter(state: BattleState, command: Enter) -> EnterPlan:
    ship, link = requirements.acting_ship(state, command.ship), state.setup.link_at(command.structure)
    if link is None:
        raise IllegalCommandError(Reason.BAD_TARGET, f"There is no way into {command.structure}")
    require_welcome(state, link, ship)
    gap, reach = gap_to(state, link, ship), state.ruleset.reach.attach
    if not within(gap, reach):
        raise IllegalCommandError(Reason.TOO_FAR, f"{measured(gap)} away; attaching reaches {inches(reach)}")
    berth = berth_at(state.board, ship.id, state.setup.structure(link.structure), 2 * reach)
    if berth is None:
        raise IllegalCommandError(Reason.NO_ROOM, f"It has no clear way to a free spot at {link.structure}")
    return EnterPlan(
        EpisodeOpened(
            ship=ship.id, structure=link.structure, at=berth, variables=_variables(state, ship, berth)
        )
    )


ORDER_RULES = (OrderRule(Enter, plan_enter, reach=lambda ruleset: ruleset.reach.attach),)


def plan_emerge(state: BattleState, command: Emerge) -> EmergePlan:
    visit = state.progress.visit
    if visit is None or (link := state.setup.link_at(visit.structure)) is None:
        raise IllegalCommandError(Reason.WRONG_TIME, "Nobody is inside a structure")
    if command.ending and command.ending not in link.endings:
        raise IllegalCommandError(Reason.BAD_TARGET, f"The episode has no ending `{excerpt(command.ending)}`")
    sequel = link.endings[command.ending] if command.ending else Sequel()
    ended = EpisodeEnded(
        ship=visit.ship,
        structure=visit.structure,
        ending=command.ending,
        agent=command.agent,
        text=sequel.text,
    )
    return EmergePlan(ended, link, sequel)
