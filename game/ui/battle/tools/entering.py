"""What pointing at a structure shows, and attaching to one."""

import textwrap
from collections.abc import Callable
from dataclasses import replace

from game.battle.content.orders import ORDERS
from game.battle.content.structure_link import Consequence, HullChange, Link, Score, Sequel
from game.battle.model.commands import Enter
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.structures import affected, plan_enter
from game.battle.text import link_text
from game.core.plane import Point
from game.ui.battle.cards import Card, refusal_card
from game.ui.battle.intent import Ghost, Intent
from game.ui.battle.table.structures import WAY_IN
from game.ui.kit import theme
from game.ui.kit.gui import Action

_MOST_STAKES = 8
_ENTER = ORDERS["enter"]


def link_under(state: BattleState, at: Point) -> Link | None:
    setup = state.setup
    return next(
        (link for link in setup.links if setup.structure(link.structure).shape.depth(at) >= -0.01), None
    )


def _is_boon(effect: Consequence) -> bool:
    if isinstance(effect, Score):
        return effect.points > 0
    return (effect.kind == "damage") == (effect.ships == "enemies")


def _colour_of(sequel: Sequel) -> theme.Rgb:
    boons = {_is_boon(effect) for effect in sequel.effects}
    return theme.MUTED if len(boons) != 1 else theme.GOOD if boons.pop() else theme.BAD


def _with_stakes(card: Card, link: Link) -> Card:
    card.note("How the agent fares decides what follows:", theme.GOLD)
    stakes = list(link_text.stakes(link).items())
    for line, sequel in stakes[:_MOST_STAKES]:
        card.note(textwrap.shorten(line, 150, placeholder="…"), _colour_of(sequel))
    if len(stakes) > _MOST_STAKES:
        card.note("The battle's menu lists the rest.")
    return card


def structure_intent(state: BattleState, link: Link, act: Action) -> Intent:
    card = Card(link.structure, WAY_IN)
    card.note(link_text.way_in(state.setup, link), theme.TEXT)
    piece = state.setup.structure(link.structure)
    return Intent(act=act, card=_with_stakes(card, link), terrain=[piece])


def entry_intent(state: BattleState, ship: Ship, link: Link, send: Callable[[Enter], object]) -> Intent:
    """It marks the enemies that some ending would strike."""
    command = Enter(ship=ship.id, structure=link.structure)
    try:
        berth = plan_enter(state, command).opened.at
    except IllegalCommandError as refusal:
        return Intent(
            refusal=str(refusal), card=refusal_card(f"Cannot {_ENTER.phrase} {link.structure}", str(refusal))
        )
    card = Card(f"{_ENTER.phrase.capitalize()} {link.structure}", WAY_IN)
    card.note(_ENTER.note, theme.TEXT)
    there = replace(ship, at=berth)
    struck = [
        other
        for sequel in link.endings.values()
        for effect in sequel.effects
        if isinstance(effect, HullChange) and effect.kind == "damage"
        for other in affected(state, link, effect, there)
        if other.side != ship.side
    ]
    return Intent(
        act=lambda: send(command),
        card=_with_stakes(card, link),
        ghosts=[Ghost.of(ship, berth)],
        targets=struck,
        terrain=[state.setup.structure(link.structure)],
    )
