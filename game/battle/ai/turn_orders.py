"""Carrying a turn out: the moves that set up attacks, then the attacks, then the other moves."""

from collections.abc import Iterator

from game.battle.ai.array_types import point_of
from game.battle.ai.end_of_turn import end_turn
from game.battle.ai.headings import best_heading
from game.battle.ai.lookahead import best_stance, looks_ahead
from game.battle.ai.move_scores import RULED_OUT
from game.battle.ai.new_plan import must_leave
from game.battle.ai.structure_entry import best_entry
from game.battle.ai.system_aims import ready_systems
from game.battle.ai.system_orders import best_system, has_systems
from game.battle.ai.target_choice import best_attack
from game.battle.ai.turn_plan import Intent, TurnPlan
from game.battle.ai.turn_planner import TurnPlanner
from game.battle.content.effect_systems import Uses
from game.battle.model.commands import Attach, Board, Command, Detach, Dock, Leave, Move, Ram
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import legality
from game.battle.rules.carriers import capacity
from game.battle.rules.contest import contest
from game.battle.rules.movement import plan_move
from game.core.plane import ahead, bearing

Commands = Iterator[Command | None]
"""Each is sent before the next is asked for. None hands the frame back to the window."""

_TRIES = 6
"""How many of its best spots a ship offers the rules before it stays put."""
_HOPELESS_BOARDING = 0.1
_DOCKING_MARGIN = 1.0


class TurnOrders:
    def __init__(self, plan: TurnPlan) -> None:
        self._plan, self._arrays = plan, plan.arrays
        self._planner = TurnPlanner(plan)
        self._options, self._decide = self._planner.options, self._planner.decide

    @property
    def _state(self) -> BattleState:
        return self._arrays.state

    def _ship(self, row: int) -> Ship:
        return self._arrays.ships[row]

    def _fleet(self) -> Iterator[int]:
        """Skips a ship that is lost while the others act."""
        return filter(self._planner.is_active, self._planner.fleet())

    def _if_legal(self, command: Command) -> Commands:
        if legality.is_legal(self._state, command):
            yield command

    def commands(self) -> Commands:
        yield from self._leave()
        yield from self._settle_boardings()
        yield from self._draw_up()
        rolled = self._state.progress.dice_rolled
        yield from self._go_inside()
        yield from self._move_carriers()
        # Ships whose bonuses depend on their neighbours must all be in place before any attacks.
        in_step = any(self._arrays.minds_friends(row) for row in self._fleet())
        yield from (
            self._feel_forward() if self._plan.difficulty.feels_its_way and not in_step else self._advance()
        )
        yield from self._attack()
        if self._state.progress.dice_rolled > rolled and looks_ahead(self._plan):
            yield from self._draw_up()
        yield from self._regroup()
        yield (yield from end_turn(self._plan))

    def _leave(self) -> Commands:
        for row in self._fleet():
            if must_leave(self._arrays.values, self._ship(row)):
                yield from self._if_legal(Leave(ship=self._ship(row).id))

    def _settle_boardings(self) -> Commands:
        """Boarders fight on while they have a fair chance, and let go of anything else."""
        for row in self._fleet():
            ship = self._ship(row)
            if not ship.host:
                continue
            if self._is_worth_boarding(ship):
                yield from self._if_legal(Board(ship=ship.id, target=ship.host))
            if not self._is_worth_boarding(self._ship(row)):
                yield from self._if_legal(Detach(ship=ship.id))

    def _is_worth_boarding(self, ship: Ship) -> bool:
        host = self._state.ship(ship.host or ship.id)
        chance = contest(self._state, "board", ship, host).odds.win
        decisive = self._arrays.capture[self._arrays.row[host.id]] > 5 * host.cost
        return host.side != ship.side and chance > (0 if decisive else _HOPELESS_BOARDING)

    def _draw_up(self) -> Commands:
        yield from self._planner.count_allies_in()
        stance = yield from best_stance(self._planner)
        yield from self._planner.draft(stance)

    def _go_inside(self) -> Commands:
        """Before any shot, so that the rest of the turn is planned afresh round the episode's ending."""
        for command in (yield from best_entry(self._planner)):
            yield from self._if_legal(command)

    def _move_carriers(self) -> Commands:
        """Loaded carriers go first, so that their cargo launches from further on."""
        for row in self._fleet():
            if self._state.cargo_of(self._ship(row)):
                if self._decide(row).tactic == "fire_first":
                    yield from self._strike(row)
                yield from self._go(row)

    def _go(self, row: int, *, only_to_attack: bool = False) -> Commands:
        """Makes the ship's move or ram. The grid is rough, so the rules may send it to its next choice."""
        yield from self._use_systems(row, only="move")
        for _ in range(_TRIES):
            if row not in self._plan.intents:
                return
            intent, ship, options = self._plan.intents[row], self._ship(row), self._options[row]
            if "moved" in ship.deeds or (only_to_attack and intent.tactic not in ("move_first", "ram")):
                return
            command = self._command_for(row, intent)
            if command is None:
                return
            if legality.is_legal(self._state, command):
                yield self._straightened(command)
                if intent.tactic == "ram":
                    self._plan.withdraw(row)
                    if self._ship(row).on_table:
                        self._decide(row)
                return
            if intent.spot == 0:
                return
            options.bias[intent.spot] = RULED_OUT
            self._decide(row)
            yield None
        self._options[row].bias[1:] = RULED_OUT
        self._decide(row)

    def _straightened(self, command: Command) -> Command:
        """A bend looks foolish in open space. Among tokens it may be the way round a mine."""
        if not isinstance(command, Move) or not command.via or self._state.progress.tokens:
            return command
        straight = command.model_copy(update={"via": ()})
        return straight if legality.is_legal(self._state, straight) else command

    def _command_for(self, row: int, intent: Intent) -> Command | None:
        ship, candidates = self._ship(row), self._options[row].candidates
        if intent.tactic == "ram" and intent.blow:
            return Ram(ship=ship.id, target=self._ship(intent.blow.target).id)
        end = point_of(intent.at)
        heading = best_heading(self._plan, self._options[row], intent.spot)
        if intent.spot == 0:
            stretches = intent.tactic == "move_first" and "attacked" not in ship.deeds
            if heading is None or stretches or not ship.on_table or len(candidates.ends) == 1:
                return None
            return Move(ship=ship.id, to=ship.at, heading=heading)
        bend = complex(candidates.bends[intent.spot])
        is_straight = abs(candidates.ends[0] + intent.at - 2 * bend) < 1e-6
        return Move(
            ship=ship.id,
            to=end,
            via=() if is_straight else (point_of(bend),),
            heading=bearing(point_of(bend), end) if heading is None else heading,
        )

    def _advance(self) -> Commands:
        for row in self._fleet():
            intent = self._plan.intents.get(row)
            if intent and intent.tactic in ("move_first", "ram"):
                self._decide(row)
                yield from self._go(row, only_to_attack=True)

    def _feel_forward(self) -> Commands:
        """Ship by ship, so that each move allows for the dice so far."""
        intents = self._plan.intents

        def urgency(row: int) -> int:
            blow = intents[row].blow
            return 0 if blow and blow.captures else 1 if intents[row].tactic == "fire_first" else 2

        for row in sorted((row for row in self._fleet() if row in intents), key=urgency):
            if row in intents and intents[row].blow and self._planner.is_active(row):
                self._decide(row)
                yield from self._go(row, only_to_attack=True)
                yield from self._strike(row)
        for row in self._fleet():
            self._decide(row)
            yield None

    def _attack(self) -> Commands:
        """Boarders go first, so that no shot is spent on a ship that they could have taken whole."""
        intents = self._plan.intents

        def urgency(row: int) -> bool:
            blow = intents[row].blow
            return not (blow and blow.captures)

        for row in sorted((row for row in self._fleet() if row in intents), key=urgency):
            yield from self._strike(row)

    def _strike(self, row: int) -> Commands:
        if not self._moves_for_system(row):
            yield from self._use_systems(row)
        elif any(kind.uses == "attack" for _, kind in ready_systems(self._state, self._ship(row))):
            return
        plan, ship = self._plan, self._ship(row)
        if not ship.on_table or "attacked" in ship.deeds or row not in plan.intents:
            return
        intent = plan.intents[row]
        if intent.spot >= self._options[row].candidates.usual and "moved" not in ship.deeds:
            return
        if intent.holds_fire:
            return
        plan.call_off_attack(row)
        attack, _ = best_attack(plan, row, stays=intent.spot == 0)
        yield attack
        while attack and self._ship(row).shots_left and self._ship(row).on_table:
            attack, _ = best_attack(plan, row, stays=intent.spot == 0)
            yield attack
        if isinstance(attack, Attach):
            yield from self._if_legal(Board(ship=ship.id, target=attack.target))
            self._options.pop(row)
            self._decide(row)

    def _moves_for_system(self, row: int) -> bool:
        """Whether its beam or token will do more from where it is going."""
        intent, options = self._plan.intents.get(row), self._options.get(row)
        if not intent or not options or options.system_gains is None or "moved" in self._ship(row).deeds:
            return False
        gains = options.system_gains
        return intent.spot < len(gains) and bool(gains[intent.spot] > gains[0])

    def _use_systems(self, row: int, only: Uses | None = None) -> Commands:
        if not (self._state.effects.give_orders and has_systems(self._plan, row)):
            return
        intent, ship = self._plan.intents.get(row), self._ship(row)
        shot = best_attack(self._plan, row, stays=False)[1] if "attacked" not in ship.deeds else 0.0
        if intent and intent.blow and "attacked" not in ship.deeds:
            shot = max(shot, intent.blow.chance * self._arrays.next_hit[intent.blow.target])
        if command := best_system(self._plan, row, shot, only):
            yield command
            self._options.clear()
            for each in [each for each in self._fleet() if each in self._plan.intents]:
                self._decide(each)

    def _regroup(self) -> Commands:
        """Those with a move left use it, now that the dice have fallen."""
        for row in self._fleet():
            if "moved" not in self._ship(row).deeds and self._decide(row).tactic == "fire_first":
                yield from self._strike(row)
            if self._ship(row).spec.die == self._state.ruleset.carriers.cargo_die:
                yield from self._dock(row)
            if "moved" not in self._ship(row).deeds:
                yield from self._go(row)
                if row in self._plan.intents and self._plan.intents[row].blow:
                    yield from self._strike(row)
            yield from self._use_systems(row)
            yield None

    def _dock(self, row: int) -> Commands:
        """A fighter shelters when it is worth less than nothing where it is."""
        ship, intent, state = self._ship(row), self._plan.intents.get(row), self._state
        if not intent or intent.value > -_DOCKING_MARGIN or intent.blow or "launched" in ship.deeds:
            return
        for carrier in state.near(ship, self._arrays.move[row] + state.ruleset.reach.dock):
            if carrier.player != ship.player or len(state.cargo_of(carrier)) >= capacity(state, carrier):
                continue
            dock = Dock(ship=ship.id, target=carrier.id)
            if not legality.is_legal(state, dock):
                apart = carrier.radius + ship.radius + state.ruleset.reach.dock * 0.9
                berth = ahead(carrier.at, bearing(carrier.at, ship.at), apart)
                move = Move(ship=ship.id, to=berth, heading=bearing(ship.at, carrier.at))
                if (
                    self._arrays.attached[row]
                    or not legality.is_legal(state, move)
                    or plan_move(state, move).traps
                ):
                    continue
                yield move
            self._plan.withdraw(row)
            yield from self._if_legal(dock)
            return
