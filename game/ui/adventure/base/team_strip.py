"""The team as it stands, along the foot of the picture."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.adventure.content.fields import MAX_AGENTS
from game.session.base import Base
from game.ui.adventure import palette
from game.ui.adventure.base.stores import GearPictures
from game.ui.adventure.overlay import look
from game.ui.adventure.roster.agent_card import strain
from game.ui.adventure.roster.pictures import draw_bar, draw_face
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell.app import App

_FACE, _ITEM, _ITEMS_ACROSS = 48, 21, 7


def height(base: Base) -> int:
    return _FACE + 14 + (2 * _ITEM + 8) * base.is_manned


def draw_team(
    gui: Gui,
    rect: FRect,
    app: App,
    base: Base,
    picture_of: GearPictures,
    chosen: str,
    press: Callable[[str], object],
) -> None:
    """An empty place is pressed with no id."""
    paint, rules, team, kits = gui.paint, base.rules, base.team, base.kits
    for number, place in enumerate(columns(rect, MAX_AGENTS)):
        agent = team[number] if number < len(team) else None
        is_hovered = gui.add(
            Control(f"place {number + 1}", place, partial(press, agent.id if agent else ""), focusable=False)
        )
        if not agent:
            paint.box(place, (*palette.BLACK, 130), palette.BRASS if is_hovered else palette.RULE, radius=2)
            paint.text("Nobody", place, palette.ASIDE, palette.FAINT, "centre")
            continue
        look.card(paint, place, palette.BRASS if is_hovered or agent.id == chosen else palette.RULE)
        card = Space(inset(place, 7), gap=7)
        top = Space(card.top(_FACE, gap=6), gap=7)
        draw_face(paint, app.sprite_cache, top.left(_FACE), agent.sheet, strain(agent, rules, app.settings))
        paint.text(agent.sheet.name.split()[0], top.top(22, gap=4), palette.NAME, palette.PROSE, may_cut=True)
        health, sanity = agent.vitals(rules)
        draw_bar(paint, top.top(7, gap=4), health / rules.creation.health, palette.HEALTH)
        draw_bar(paint, top.top(7), sanity / rules.creation.sanity, palette.SANITY)
        for index, item in enumerate(kits[agent.id][: 2 * _ITEMS_ACROSS] if base.is_manned else ()):
            down, across = divmod(index, _ITEMS_ACROSS)
            if picture := picture_of(item, paint.length(_ITEM + 2)):
                paint.image(
                    picture, (card.rest.x + (across + 0.5) * _ITEM, card.rest.y + (down + 0.5) * _ITEM)
                )
