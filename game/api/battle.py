"""A battle, as a program plays it."""

import uuid
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Self

from game.api import snapshots
from game.api.arguments import PathName, file_path, flag, malformed, text, whole_number
from game.api.choices import all_choices
from game.api.commands import Beam, Board, Command, Fire, Move, Ram, for_a_program, for_the_rules
from game.api.content import Content
from game.api.events import Event, EventReader
from game.api.snapshots import Objective, Odds, Outcome, Player, Ship, Table, Token
from game.battle import game as rules
from game.battle.ai import players as computer
from game.battle.ai.player import finished
from game.battle.model.apply import apply
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import AttackPlan
from game.battle.rules import legality
from game.battle.rules.beams import BeamPlan
from game.battle.rules.movement import MovePlan
from game.battle.rules.order_of_play import order_of_play
from game.battle.rules.plan import Prefixed
from game.battle.rules.steering import MoveSolver
from game.battle.rules.turns import yet_to_act
from game.battle.text.narration import story
from game.core.dice import ScriptedDice, new_seed
from game.core.errors import ContentError
from game.core.eventlog import steps_in_common
from game.core.plane import Point
from game.packs.schema import as_name, excerpt, pick, suggestion
from game.session.auto_episode import play_episode
from game.session.computer_seats import player_seed
from game.storage.saves import Summary, read_save, write_save


class Battle:
    """A battle from its deployment on. With only a scenario, it is the one that `ortus play` starts."""

    __slots__ = ("_battle", "_computers", "_events", "_game_id", "_supposed")

    def __init__(
        self,
        scenario: str = "skirmish",
        *,
        factions: Sequence[str] = (),
        fleets: Sequence[PathName] = (),
        map: str | None = None,
        points: int | None = None,
        seed: int | None = None,
        content: Content | None = None,
        equal_points: bool = False,
        fair_points: bool = False,
    ) -> None:
        if not isinstance(content, Content | None):
            raise malformed("content", "a game.Content", content)
        evening = flag("equal_points", equal_points), flag("fair_points", fair_points)
        try:
            setup = (content or Content())._setup(scenario, factions, fleets, map, points, *evening)
            self._take_up(rules.Battle.start(setup, whole_number("seed", seed)))
        except IllegalCommandError as error:  # a fleet too large to deploy, though no command has been sent
            raise ContentError(str(error)) from error

    def _take_up(self, battle: rules.Battle, game_id: str | None = None) -> Self:
        self._battle, self._game_id = battle, game_id or uuid.uuid4().hex
        self._computers: dict[tuple[str, int], computer.Player] = {}
        self._events: EventReader | None = None
        self._supposed: tuple[Move, BattleState] | None = None
        return self

    @classmethod
    def _of(cls, battle: rules.Battle, game_id: str | None = None) -> Self:
        return object.__new__(cls)._take_up(battle, game_id)

    def _follow(self, steps: Sequence[rules.Step]) -> None:
        """Comes into line with another battle's log, and drops whatever was sent here meanwhile."""
        kept = steps_in_common(self._battle.log.steps, steps)
        self._battle.follow(kept, steps[kept:])
        self._supposed = None

    def __getstate__(self) -> tuple[Any, ...]:
        """For `pickle` and `copy`, neither of which can take a computer player's unfinished plan."""
        return self._game_id, self._battle.setup, self._battle.seed, self._battle.log.steps

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._take_up(rules.Battle(*state[1:]), state[0])

    def __repr__(self) -> str:
        stands = "over" if self.outcome else f"round {self.round}, player {self.to_act} to act"
        return f"<Battle {self._battle.setup.title!r}: {stands}>"

    @property
    def _state(self) -> BattleState:
        return self._battle.state

    def _after(self, move: Move | None) -> BattleState:
        """As the move would leave things if no token went off. The last is kept, for other targets."""
        if move is None:
            return self._state
        if not isinstance(move, Move):
            raise malformed("after", "a Move", move)
        if not (self._supposed and self._supposed[0] == move):
            plan = legality.plan(self._state, for_the_rules(move))
            assert isinstance(plan, MovePlan)
            state = self._state.copy()
            first = order_of_play(state).before_order(state, state.ship(move.ship))
            for event in Prefixed(first, plan._replace(traps=())).resolve(state, ScriptedDice(())):
                apply(state, event)
            self._supposed = move, state
        return self._supposed[1]

    @property
    def stage(self) -> str:
        """`deploy`, `turn`, `return` or `over`."""
        return self._state.progress.stage

    @property
    def round(self) -> int:
        """0 during deployment."""
        return self._state.progress.round

    @property
    def last_round(self) -> int | None:
        return self._battle.setup.rounds

    @property
    def to_act(self) -> int:
        """The number of the player whose command is awaited."""
        return self._state.progress.to_act

    @property
    def alternates(self) -> bool:
        """Whether players take turns to activate one ship."""
        return self._state.ruleset.options.alternates

    @property
    def active(self) -> str | None:
        """The ship whose activation has begun. No other can act until `End`."""
        return self._state.progress.active if self.stage == "turn" else None

    @property
    def waiting(self) -> tuple[str, ...]:
        """Every player's ships that have yet to be activated in this round."""
        return tuple(yet_to_act(self._state))

    @property
    def players(self) -> tuple[Player, ...]:
        return snapshots.players_of(self._state)

    @property
    def table(self) -> Table:
        return snapshots.table_of(self._state)

    @property
    def ships(self) -> tuple[Ship, ...]:
        """All of them, wrecks too, in id order."""
        return tuple(snapshots.ship_of(self._state, ship) for ship in self._state.ships)

    @property
    def tokens(self) -> tuple[Token, ...]:
        """What ships have left on the table, the oldest first."""
        return tuple(snapshots.token_of(self._state, token) for token in self._state.progress.tokens.values())

    @property
    def objectives(self) -> tuple[Objective, ...]:
        """One for each zone to hold, and then those of single sides."""
        return tuple(snapshots.objectives_of(self._state))

    @property
    def events(self) -> tuple[Event, ...]:
        """The battle so far, as values."""
        self._events = self._events or EventReader(self._battle.setup)
        return self._events.read(self._battle.log.steps)

    @property
    def outcome(self) -> Outcome | None:
        return snapshots.outcome_of(self._state)

    @property
    def log(self) -> tuple[str, ...]:
        """The battle so far, in words."""
        return tuple(line.text for line in story(BattleState(self._battle.setup), self._battle.log))

    def _known(self, ship: str) -> str:
        if text("ship", ship, "a ship's id") not in self._state:
            named = self._state.named(ship)
            ids = [each.id for each in self._state.ships]
            hint = f"its id is `{named.id}`" if named else suggestion(ship, ids)
            raise ContentError(f"no ship has the id `{excerpt(ship)}`; {hint}")
        return ship

    def ship(self, ship: str) -> Ship:
        return snapshots.ship_of(self._state, self._state.ship(self._known(ship)))

    def legal_commands(self, ship: str | None = None, *, after: Move | None = None) -> list[Command]:
        """All but Move, Place, Activate and Concede. With no ship, the last one moves the battle on."""
        state = self._after(after)
        choices = (
            all_choices(state) if ship is None else legality.orders_for(state, state.ship(self._known(ship)))
        )
        return [for_a_program(choice) for choice in choices]

    def is_legal(self, command: Command) -> bool:
        return self.why_not(command) is None

    def why_not(self, command: Command) -> IllegalCommandError | None:
        """The error that `send` would raise."""
        return legality.objection(legality.check, self._state, for_the_rules(command))

    def route(self, ship: str, to: Point) -> Move | None:
        """A legal move as far towards a point as the ship can go, round terrain. It is not sent."""
        wanted = Move(self._known(ship), to)
        if not legality.can_move(self._state, self._state.ship(ship)):
            return None
        move = MoveSolver(self._state, ship).towards(wanted.to)
        return Move(ship, move.to, move.heading, move.via) if move else None

    def odds(self, attack: Fire | Ram | Board | Beam | Move, *, after: Move | None = None) -> Odds:
        """The exact chances of a legal attack, of a beam, or of what tokens would do to a ship that moves."""
        if not isinstance(attack, Fire | Ram | Board | Beam | Move):
            raise malformed("the attack", "a Fire, a Ram, a Board, a Beam or a Move", attack)
        state = self._after(after)
        plan = legality.plan(state, for_the_rules(attack))
        if isinstance(plan, BeamPlan | MovePlan):
            return snapshots.odds_without_a_roll(state, plan)
        assert isinstance(plan, AttackPlan)
        return snapshots.odds_of(state, plan)

    def suggest(self, level: str = "captain") -> Command:
        """What a computer player would send for the player to act. It is not sent."""
        levels: dict[str, computer.Level] = {each: each for each in computer.LEVELS}
        known = pick("level", text("level", level, 'a name, like "captain"'), levels)
        legality.require_unfinished(self._state)
        if (key := (known, self.to_act)) not in self._computers:
            self._computers[key] = computer.make_player(known, player_seed(self._battle.seed, self.to_act))
        return for_a_program(self._computers[key].choose(self._state))

    def send(self, command: Command) -> None:
        """Carries it out, or raises IllegalCommandError with nothing changed."""
        self._supposed = None
        self._battle.send(for_the_rules(command))
        if self._state.progress.visit and not self._battle.outcome:
            self._battle.send(finished(play_episode(self._battle)))

    def undo(self) -> bool:
        """Takes back the last command, unless it rolled a die or began a turn or an activation."""
        self._supposed = None
        return self._battle.undo()

    def copy(self, *, seed: int | None = None) -> Self:
        """The same battle with other dice to come, so that looking ahead reveals no roll."""
        seed, battle = whole_number("seed", seed), self._battle
        twin = rules.Battle(battle.setup, new_seed() if seed is None else seed, battle.log.steps)
        return self._of(twin)

    def save(self, path: PathName) -> None:
        """Writes a save that the window also opens, in place of any file at `path`."""
        from game.session.session import status_of  # it brings agent mode, which most programs can do without

        path, setup = file_path("path", path), self._battle.setup
        summary = Summary(
            game_id=self._game_id,
            occasion="manual",
            name=as_name(path.stem, setup.title),
            players=" v ".join(setup.side_name(side) for side in setup.sides),
            status=f"{status_of(self._state)} · {setup.table.name}",
            finished=self.outcome is not None,
            saved_at=datetime.now(UTC),
        )
        write_save(path, summary, [self._battle])

    @classmethod
    def load(cls, path: PathName) -> Self:
        """A save holds its own content, so no mod is needed."""
        summary, (battle, *above) = read_save(file_path("path", path))
        if above or not isinstance(battle, rules.Battle) or battle.state.progress.visit:
            raise ContentError(f"{path}: is in an adventure, which needs the window; `ortus load` resumes it")
        if battle.setup.is_lesson:
            raise ContentError(f"{path}: is a lesson, which needs the window; `ortus load` resumes it")
        return cls._of(battle, summary.game_id)
