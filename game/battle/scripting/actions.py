"""What a script's actions do to a battle."""

from collections.abc import Iterable

from game.battle.content import script as sc
from game.battle.model import events as ev
from game.battle.model.commands import Attach
from game.battle.model.state import BattleState
from game.battle.rules import legality
from game.battle.rules.arrivals import arrive
from game.battle.rules.blasts import settle_wrecks
from game.battle.rules.order_of_play import waiting_ships
from game.battle.rules.plan import Events
from game.battle.rules.referee import readied
from game.battle.rules.structures import change_hull
from game.battle.rules.victory import decide
from game.battle.scripting.conditions import is_passive, selected
from game.battle.scripting.script_commands import command_for
from game.core.dice import DiceSource


def _alter(state: BattleState, dice: DiceSource, action: sc.Alter) -> Events:
    ships = [ship for ship in selected(state, action) if ship.on_table]
    for ship in ships:
        if action.kind == "remove":
            yield ev.Removed(ship=ship.id)
        elif action.kind == "ready":
            yield readied(state, ship)
        else:
            yield from change_hull(state, action.kind, ship.id, action.amount, by=None)
    yield from settle_wrecks(state, dice, {ship.id: None for ship in ships})


def _defect(state: BattleState, action: sc.Defect) -> Events:
    for ship in selected(state, action) if action.to_player not in state.progress.withdrawn else ():
        if ship.on_table and ship.player != action.to_player:
            yield ev.Captured(ship=ship.id, player=action.to_player)


def _makes_way_for(state: BattleState, order: sc.Order) -> bool:
    """A passive seat cannot end an activation for itself, so an order to its next ship does."""
    progress = state.progress
    if not (progress.active and progress.stage == "turn" and is_passive(state, progress.to_act)):
        return False
    return any(ship.name == order.ship for ship in waiting_ships(state, progress.to_act))


def _give(state: BattleState, dice: DiceSource, order: sc.Order) -> Events:
    if _makes_way_for(state, order):
        yield ev.ActivationBegan(player=state.progress.to_act)
    command = command_for(state, order)
    if command and legality.is_legal(state, command):
        yield from legality.plan_to_send(state, command).resolve(state, dice)
        if order.do == "board" and isinstance(command, Attach):
            yield from _give(state, dice, order)


def perform(state: BattleState, dice: DiceSource, actions: Iterable[sc.Action]) -> Events:
    for action in actions:
        if state.progress.outcome:
            return
        match action:
            case sc.Say():
                yield ev.Said(text=action.text, speaker=action.speaker, player=action.player)
            case sc.Arrive():
                yield from arrive(state, action)
            case sc.Alter():
                yield from _alter(state, dice, action)
            case sc.Defect():
                yield from _defect(state, action)
            case sc.Award():
                side = state.setup.side_of(action.player)
                yield ev.Scored(side=side, points=action.points, source="script", subject=action.reason)
            case sc.Decide():
                side = state.setup.side_of(action.player)
                yield from decide(state, side, action.text, wins=action.kind == "win")
            case sc.Wake():
                yield ev.Woke(player=action.player)
            case sc.FixDice():
                yield ev.DiceFixed(faces=action.faces)
            case sc.GiveOrder():
                yield from _give(state, dice, action)
