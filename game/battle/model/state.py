"""A battle as it stands. Only `apply` changes it, and it never holds the seed."""

import copy
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from game.battle.content.design import Design
from game.battle.content.effect_systems import Token
from game.battle.content.faction import Faction
from game.battle.content.spec import Spec
from game.battle.geometry.board import Board
from game.battle.model import components as parts
from game.battle.model.effects_in_play import effects_in
from game.battle.model.events import EpisodeOpened, Outcome, TokenLaid
from game.battle.model.script_state import ScriptState
from game.battle.model.setup import Setup
from game.battle.model.ship import Carried, Ship
from game.core.world import World

Stage = Literal["deploy", "turn", "return", "over"]
_NO_ACTIONS = parts.TurnActions(frozenset())


@dataclass
class Progress:
    stage: Stage = "deploy"
    order: tuple[int, ...] = ()
    first_mover: int = 1
    """Who went first in round 1."""
    round: int = 0
    turn_of: int = 1
    to_act: int = 1
    """Differs from `turn_of` only while a ship returns at the end of somebody else's turn."""
    active: str | None = None
    """With alternating activation, the ship whose activation it is, once it has been given an order."""
    finished: set[int] = field(default_factory=set)
    """With alternating activation, the players whose turn in this round is over."""
    dice_rolled: int = 0
    scores: Counter[int] = field(default_factory=Counter)
    latest_round: dict[int, int] = field(default_factory=dict)
    """For each side, the last round in which it began a turn."""
    withdrawn: set[int] = field(default_factory=set)
    exits: dict[str, str] = field(default_factory=dict)
    """For each ship that left the table, by which edge."""
    visits: tuple[tuple[str, int], ...] = ()
    """Each time that a structure was entered: its name, and by which side."""
    visit: EpisodeOpened | None = None
    """The episode that the battle is waiting for."""
    tokens: dict[int, TokenLaid] = field(default_factory=dict)
    """Those on the table, by number, the oldest first."""
    tokens_laid: int = 0
    outcome: Outcome | None = None
    record: ScriptState = field(default_factory=ScriptState)


def _counters_of(faction: Faction, spec: Spec, counts: parts.Counts | None) -> tuple[Carried, ...]:
    """Of two with one name, a ship carries the first that is for it, and so its design's."""
    values = dict(counts.values if counts else ())
    carried: dict[str, Carried] = {}
    for ability in faction.abilities_of(spec):
        for each in ability.own.get("counter", ()):
            if each.kind == "counter" and each.when.fits(spec, damaged=False):
                key = each.name.lower()
                carried.setdefault(key, Carried(each, min(each.most, values.get(key, each.first))))
    return tuple(carried.values())


class BattleState:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.ruleset = setup.ruleset
        self._designs = setup.designs
        self._read_effects()
        self.progress = Progress()
        self._world = World()
        self._views: dict[str, Ship] = {}
        self._all: tuple[Ship, ...] | None = None
        self._listed: list[Ship] = []
        self._places: dict[str, int] = {}
        """In `_listed`."""
        self._fleets: dict[int, dict[str, Ship]] = {}
        """By player, those that are in play."""
        self.changes: list[str] = []
        """A ship's id for each change to it, so that a reader can catch up without comparing them all."""
        self._changes_listed = 0
        self._dependants: dict[type, dict[str, list[str]]] = {}
        self._board = Board(setup.table)
        self._moved: set[str] = set()

    def _read_effects(self) -> None:
        self.effects = effects_in(self.setup, self._designs.values())
        self.topics = {each.effect.topic for each in self.effects.all}
        """What this battle's effects can change."""
        self.aura_topics = {each.effect.topic for each in self.effects.all if each.effect.aura}

    def __contains__(self, ship_id: str) -> bool:
        return ship_id in self._world

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, BattleState)
            and self.progress == other.progress
            and self.ships == other.ships
            and self.setup == other.setup
        )

    def copy(self) -> Self:
        twin = type(self)(self.setup)
        twin.progress = copy.deepcopy(self.progress)
        for ship_id in self._world.ids():
            twin.create(ship_id, *self._world.components(ship_id))
        for token in self.progress.tokens.values():
            twin.admit_token(token)
        twin._views = dict(self._views)
        return twin

    def ship(self, ship_id: str) -> Ship:
        if ship_id not in self._views:
            self._views[ship_id] = self._gather(ship_id)
        return self._views[ship_id]

    @property
    def ships(self) -> tuple[Ship, ...]:
        """All of them, wrecks too, in id order."""
        if self._all is None:
            self._list_changes()
            self._all = tuple(self._listed)
        return self._all

    def _list_changes(self) -> None:
        if len(self._listed) < len(self._world):
            self._listed = [self.ship(key) for key in self._world.ids()]
            self._places = {ship.id: place for place, ship in enumerate(self._listed)}
            self._fleets.clear()
        for key in self.changes[self._changes_listed :]:
            was, now = self._listed[self._places[key]], self.ship(key)
            self._listed[self._places[key]] = now
            fleet = self._fleets.get(was.player, {})
            if was.player != now.player or (now.in_play and not was.in_play):
                self._fleets.clear()
            elif not now.in_play:
                fleet.pop(key, None)
            else:
                fleet[key] = now
        self._changes_listed = len(self.changes)

    def _fleet_of(self, player: int) -> dict[str, Ship]:
        if self._all is None:
            self._list_changes()
        if player not in self._fleets:
            own = (ship for ship in self._listed if ship.player == player)
            self._fleets[player] = {ship.id: ship for ship in own if ship.in_play}
        return self._fleets[player]

    def named(self, name: str) -> Ship | None:
        """None until it arrives."""
        return next((ship for ship in self.ships if ship.name == name), None)

    def ships_of(self, player: int) -> list[Ship]:
        return list(self._fleet_of(player).values())

    def has_ships(self, player: int) -> bool:
        return bool(self._fleet_of(player))

    def actions_of(self, ship_id: str) -> parts.TurnActions:
        return self._world.find(ship_id, parts.TurnActions) or _NO_ACTIONS

    def cargo_of(self, carrier: Ship) -> list[Ship]:
        keys = self._depending_on(carrier, parts.Stowed) if carrier.spec.carrier else []
        return [self.ship(key) for key in keys]

    def attached_to(self, ship: Ship) -> list[Ship]:
        """Its host and its boarders, in id order."""
        keys = self._depending_on(ship, parts.Attachment)
        return list(map(self.ship, sorted({*keys, ship.host}) if ship.host else keys))

    def _depending_on(self, ship: Ship, kind: type[parts.Attachment | parts.Stowed]) -> list[str]:
        """Its boarders or its cargo, in id order."""
        if kind not in self._dependants:
            index = self._dependants[kind] = {}
            for key, part in self._world.having(kind):
                index.setdefault(
                    part.host if isinstance(part, parts.Attachment) else part.carrier, []
                ).append(key)
        return self._dependants[kind].get(ship.id, [])

    def group_of(self, ship: Ship) -> list[Ship]:
        """The ship, then everything joined to it by any chain of links."""
        group = [ship]
        for member in group:
            if linked := self.attached_to(member):
                known = {other.id for other in group}
                group += [other for other in linked if other.id not in known]
        return group

    @property
    def board(self) -> Board:
        """Brought up to date only when asked for, so that replaying events does no geometry."""
        for ship_id in sorted(self._moved):
            ship = self.ship(ship_id)
            if ship.on_table:
                self._board.put(ship_id, ship.at, ship.radius, ship.side)
            else:
                self._board.lift(ship_id)
        self._moved.clear()
        return self._board

    def near(self, ship: Ship, reach: float) -> list[Ship]:
        """Other ships on the table within `reach`, edge to edge."""
        return [
            self.ship(key) for key in self.board.bases_within(ship.at, ship.radius + reach) if key != ship.id
        ]

    def enemies_near(self, ship: Ship, reach: float) -> list[Ship]:
        """The enemies among `near`, at no cost for each friend."""
        return [
            self.ship(key) for key in self.board.other_sides_within(ship.at, ship.radius + reach, ship.side)
        ]

    def token_kind(self, token: TokenLaid) -> Token:
        return self.effects.tokens[token.design or token.player, token.name]

    def _admit(self, design: Design) -> None:
        """A referee or a case can bring any."""
        if design.key not in self._designs:
            self._designs[design.key] = design
            self._read_effects()

    def admit_token(self, token: TokenLaid) -> None:
        """Raises KeyError if no ability in the battle has it."""
        if token.design:
            designs = {each.key: each for seat in self.setup.seats for each in seat.faction.designs}
            self._admit(designs[token.design])
        self.token_kind(token)

    def set_count(self, ship_id: str, counter: str, value: int) -> None:
        counts = self._world.find(ship_id, parts.Counts)
        values = dict(counts.values if counts else ()) | {counter.lower(): value}
        self.put(ship_id, parts.Counts(tuple(values.items())))

    def create(self, ship_id: str, *components: object) -> None:
        self._world.create(ship_id, *components)
        design = next(part.spec.design for part in components if isinstance(part, parts.Build))
        if design:
            self._admit(design)
        self._moved.add(ship_id)
        self._dependants.clear()
        self._all = None

    def put(self, ship_id: str, component: object) -> None:
        self._world.put(ship_id, component)
        self._forget(ship_id, type(component))
        if isinstance(component, parts.Position | parts.Faction):
            self._moved.add(ship_id)

    def drop(self, ship_id: str, kind: type) -> None:
        self._world.drop(ship_id, kind)
        self._forget(ship_id, kind)

    def drop_all(self, kind: type[object]) -> None:
        for ship_id, _ in self._world.having(kind):
            self.drop(ship_id, kind)

    def _forget(self, ship_id: str, changed: type) -> None:
        self._views.pop(ship_id, None)
        self.changes.append(ship_id)
        self._dependants.pop(changed, None)
        self._all = None

    def _gather(self, key: str) -> Ship:
        held: dict[type, Any] = {type(part): part for part in self._world.components(key)}
        build, dice = held[parts.Build], held[parts.Dice]
        position, player = held[parts.Position], held[parts.Faction].player
        stowed, link = held.get(parts.Stowed), held.get(parts.Attachment)
        actions, blame = held.get(parts.TurnActions, _NO_ACTIONS), held.get(parts.LastAttacker)
        hull_class, seat = self.ruleset.hull_of(build.spec), self.setup.seat(player)
        return Ship(
            id=key,
            name=build.name,
            spec=build.spec,
            cost=build.cost,
            hull_class=hull_class,
            radius=hull_class.radius,
            fielded_by=build.fielded_by,
            player=player,
            side=seat.team,
            faction=seat.faction,
            dice=dice.left,
            hardpoints=held[parts.Hardpoints].left,
            where=position.where,
            at=position.at,
            heading=position.heading,
            carrier=stowed.carrier if stowed else None,
            host=link.host if link else None,
            deeds=actions.deeds,
            blame=blame.player if blame else None,
            shots_left=actions.shots_left,
            counters=_counters_of(seat.faction, build.spec, held.get(parts.Counts))
            if "counter" in self.topics
            else (),
        )
