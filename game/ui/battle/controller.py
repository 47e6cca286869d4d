"""The player's side of a battle: what is selected, which tool is in hand, and sending orders."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from game.battle.content.orders import ORDERS
from game.battle.content.spec import Spec
from game.battle.model.commands import Attack, Command, End
from game.battle.model.events import ActivationBegan, EpisodeEnded, EpisodeOpened
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.readiness import is_alternating, why_not_now
from game.battle.rules import legality
from game.battle.rules.turn_end import returning_ship
from game.battle.scripting.lessons import not_yet, set_step
from game.core.dice import OutOfDiceError
from game.session.computer_seats import ComputerSeats
from game.session.session import Session
from game.ui.battle.hand_dice import HandDie
from game.ui.battle.left_idle import LeftIdle
from game.ui.battle.table.view import TableView
from game.ui.battle.tools.base import Tool, WatchingTool
from game.ui.battle.tools.deploying import DeployTool
from game.ui.battle.tools.ordering import Mode, ShipTool
from game.ui.battle.tools.refereeing import Referee, RefereeTool
from game.ui.battle.tools.squadron import SQUADRON_MODES, SquadronTool
from game.ui.battle.tools.turn_end import ReturnTool, begin_turn_end
from game.ui.shell import keys
from game.ui.shell.dialogs import Answer, Message

if TYPE_CHECKING:
    from game.ui.shell.app import App


class BattleController:
    def __init__(self, app: "App", session: Session, view: TableView) -> None:
        self.app, self.session, self.view = app, session, view
        self.selection: tuple[str, ...] = ()
        self.referee: Referee | None = None
        self.computer_seats = ComputerSeats(session)
        self.tool = Tool(self)
        self._last_visited = ""
        self._orders_to_come: Iterator[Sequence[Command]] | None = None
        self._left_idle = LeftIdle()
        self.has_undone = False
        """In this activation."""
        self.refresh()

    @property
    def state(self) -> BattleState:
        return self.session.battle.state

    @property
    def is_answer_due(self) -> bool:
        """Whether an order is still on its way to the rules, which over a network takes a moment."""
        return False

    @property
    def waiting_note(self) -> str:
        """Who has the turn, if it is played at another screen."""
        return ""

    @property
    def is_watching(self) -> bool:
        return self.is_computer_playing or bool(self.waiting_note)

    @property
    def people(self) -> list[int]:
        """The seats that people play at this screen."""
        setup = self.state.setup
        return [player for player in setup.players if setup.seat(player).is_person]

    @property
    def is_computer_playing(self) -> bool:
        """It waits while the referee has a tool in hand."""
        is_refereeing = self.referee and self.referee.act != "play" and not self.state.progress.visit
        return self.computer_seats.is_in_control and not is_refereeing

    @property
    def may_take_back(self) -> bool:
        """A turn that was handed over, even while another side has its go."""
        seats = self.computer_seats
        return seats.is_standing_in or (self.is_watching and seats.will_stand_in)

    def shortcut(self, action: str) -> str:
        return keys.shortcut(self.app.settings, action)

    def take_up(self, tool: Tool) -> None:
        self.selection, self.tool = (), tool

    def refresh(self, mode: Mode = "auto", target: Ship | None = None) -> None:
        """Take up the tool that suits the battle and the selection."""
        state, progress = self.state, self.state.progress
        keys = (progress.active,) if progress.active else self.selection
        ships = [state.ship(key) for key in keys if key in state]
        ships = [
            ship
            for ship in ships
            if ship.player == progress.to_act and ship.in_play and ship.where != "phased"
        ]
        if is_alternating(state):
            ships = [ship for ship in ships if not why_not_now(state, ship)][:1]
        self.selection = tuple(ship.id for ship in ships)
        if progress.outcome:
            self.take_up(WatchingTool(self, "The battle is over."))
        elif note := self.waiting_note:
            self.take_up(WatchingTool(self, note))
        elif self.is_computer_playing:
            skip = "ahead" if is_alternating(state) else "to the end of its turn"
            who = "bot" if self.computer_seats.bot and not self.computer_seats.is_standing_in else "computer"
            self.take_up(WatchingTool(self, f"The {who} is playing. Press Space to skip {skip}."))
        elif progress.visit:
            self.take_up(
                WatchingTool(self, f"The battle waits for an agent to go into {progress.visit.structure}.")
            )
        elif self.referee and self.referee.act != "play":
            self.take_up(RefereeTool(self, self.referee))
        elif progress.stage == "return" and (returning := returning_ship(state)):
            self.take_up(ReturnTool(self, returning))
        elif progress.stage == "deploy":
            self.tool = DeployTool(self, ships[0] if ships else None)
        elif len(ships) > 1:
            self.tool = SquadronTool(self, ships, mode if mode in SQUADRON_MODES else "auto")
        else:
            self.tool = ShipTool(self, ships[0], mode, target) if ships else Tool(self)

    def select(self, *ship_ids: str) -> None:
        if ship_ids and ship_ids != self.selection:
            self.app.audio.play("select")
            self._last_visited = ship_ids[0]
        self.selection = ship_ids
        self.refresh()

    def toggle_selected(self, ship_id: str) -> None:
        others = [key for key in self.selection if key != ship_id]
        self.select(*(others if ship_id in self.selection else [*others, ship_id]))

    def choose_order(self, verb: str) -> None:
        """Its button or key was pressed. One that takes no target is given at once."""
        if ORDERS[verb].target != "nothing":
            self.set_mode(verb)
        elif isinstance(self.tool, ShipTool):
            self.send(legality.ORDER_RULES[verb].given(ship=self.tool.ship.id))

    def set_mode(self, mode: Mode) -> None:
        """Choosing the current mode again leaves it."""
        tool = self.tool
        if isinstance(tool, SquadronTool) and mode == "fire":
            tool.fire_at_will()
        if not (isinstance(tool, ShipTool) or (isinstance(tool, SquadronTool) and mode in SQUADRON_MODES)):
            return
        if obstacle := tool.obstacle(mode):
            self.refuse(obstacle)
        else:
            self.refresh("auto" if mode == tool.mode else mode)

    def choose_spot(self, verb: str, target: Ship) -> None:
        """The target is settled, and the pointer now says where to attack it from."""
        self.refresh(verb, target)

    def has_orders_left(self, ship: Ship) -> bool:
        if self.state.progress.stage == "deploy":
            return ship.where != "aboard"
        if is_alternating(self.state):
            return not why_not_now(self.state, ship)
        return (
            legality.can_move(self.state, ship)
            or legality.has_attack(self.state, ship)
            or bool(legality.entries(self.state, ship))
        )

    def next_ship(self, direction: int = 1) -> Ship | None:
        ships = self.state.ships_of(self.state.progress.to_act)[::direction]
        after = next((index + 1 for index, ship in enumerate(ships) if ship.id == self._last_visited), 0)
        ship = next(filter(self.has_orders_left, ships[after:] + ships[:after]), None)
        if ship is None:
            self.app.toast("No ship has anything left to do.")
            return None
        self.select(ship.id)
        return ship

    def refuse(self, reason: str) -> None:
        """With no reason, because a card already gives it, there is only the sound."""
        self._orders_to_come = None
        self.app.audio.play("refuse")
        if reason:
            self.app.toast(f"{reason}.")

    def send(self, *commands: Command) -> None:
        """Several commands are one order: one undo takes them back, and any made moot are dropped."""
        self._send(commands, (), 0)

    def send_in_turn(self, orders: Iterator[Sequence[Command]]) -> None:
        """Each order is asked for only once the one before it has been rolled."""
        self._orders_to_come = orders
        self.carry_on()

    @property
    def has_orders_to_come(self) -> bool:
        return self._orders_to_come is not None

    def carry_on(self) -> None:
        if self._orders_to_come and not self.is_answer_due:
            if not self.is_watching and (order := next(filter(None, self._orders_to_come), None)):
                self.send(*order)
            else:
                self._orders_to_come = None

    def _send(self, commands: Sequence[Command], faces: tuple[int, ...], sent: int) -> None:
        by_hand = bool(self.referee and self.referee.rolls_by_hand)
        for index, command in enumerate(commands):
            try:
                step = self.session.send(command, faces if by_hand else None)
            except OutOfDiceError as need:
                # The order stays lined up, in case the die is cancelled.
                self.refresh(self.tool.mode if isinstance(self.tool, ShipTool | SquadronTool) else "auto")
                self._ask_for_die(need, commands[index:], faces, sent)
                return
            except IllegalCommandError as refusal:
                if not sent:
                    self.refuse(str(refusal))
                    break
            else:
                sent, faces = sent + 1, ()
                self.view.playback.show(step)
        else:
            if self.session.battle.can_undo:
                self.session.battle.join_last_steps(sent)
        self.after_sending()

    def _ask_for_die(
        self, need: OutOfDiceError, commands: Sequence[Command], faces: tuple[int, ...], sent: int
    ) -> None:
        self.view.playback.skip()
        order = commands[0]
        about = "Ending the turn" if isinstance(order, End) else "Referee"
        if isinstance(order, Attack):
            ship, target = self.state.ship(order.ship), self.state.ship(order.target)
            about = f"{ship.name} to {ORDERS[order.do].phrase} {target.name}"

        def accept(face: int) -> None:
            self._send(commands, (*faces, face), sent)

        self.app.push(HandDie(self.app, need, about, faces, accept, self._cancel_hand_dice))

    def _cancel_hand_dice(self) -> None:
        """The computer would only ask again."""
        self._orders_to_come = None
        if self.referee and self.is_watching:
            self.referee.rolls_by_hand = False
            self.app.toast("Dice by hand is off.")

    def after_sending(self) -> None:
        if any(isinstance(event, ActivationBegan) for event in self.session.battle.log.steps[-1]):
            self.has_undone = False
            self.selection = ()  # or one press too many would hold the last round's last ship
        self.refresh()
        if self.tool.is_spent() or ((step := set_step(self.state)) and step.is_read):
            self.select()
        if self.session.warnings:
            text = f"{self.session.warnings[-1]}\n\nEarlier saves are whole, and play can go on."
            self.session.warnings.clear()
            self.app.push(Message(self.app, "The game was not saved", text))

    def show_last_step(self) -> None:
        """One that the session took while another screen was on top."""
        self.view.playback.show(self.session.battle.log.steps[-1])
        self.after_sending()

    def undo(self) -> None:
        if self.session.undo():
            self.has_undone = True
            self.view.playback.reset(self.session.battle.log)
            if (step := set_step(self.state)) and step.select:
                self.selection = ()  # or the step would be done again at once
            self.refresh()
        elif any(
            isinstance(event, EpisodeOpened | EpisodeEnded) for event in self.session.battle.log.steps[-1]
        ):
            self.refuse("Undo cannot go back past a visit to a structure")
        else:
            start = "activation" if is_alternating(self.state) else "turn"
            self.refuse(f"Undo cannot go back past a die roll or the start of the {start}")

    def end_turn(self) -> None:
        state = self.state
        if prompt := self.tool.prompt:
            (prompt.skip or (lambda: self.refuse("Choose where the ship returns")))()
            return
        step = set_step(state)
        if step and not step.ends_turn:
            self.refuse(not_yet(step))
            return
        if state.progress.stage != "turn":
            self.send(End())
            return
        if not step and self.app.settings.confirm_end_turn and (text := self._left_idle.warning(state)):
            answers = (Answer("Keep playing"), Answer("End turn anyway", self._end_turn_anyway, "primary"))
            self.app.push(Message(self.app, "End the turn?", text, answers))
        else:
            begin_turn_end(self)

    def _end_turn_anyway(self) -> None:
        self._left_idle.accept(self.state)
        begin_turn_end(self)

    def step_back(self) -> bool:
        """Put down whatever is in hand. False if nothing was."""
        tool = self.tool
        if isinstance(tool, ShipTool | SquadronTool) and tool.mode != "auto":
            self.refresh()
            return True
        if self.referee and self.referee.act != "play":
            self.referee.act = "play"
        selection = self.selection
        self.select()
        return self.selection != selection or type(self.tool) is not type(tool)

    def toggle_referee(self) -> None:
        self.referee = (
            None if self.referee else Referee(spec=Spec(self.state.ruleset.classes[0].die, elite=True))
        )
        self.refresh()
