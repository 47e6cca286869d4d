"""What the set-up screens and the lobby share: the battle, the map, a seat's forces and fairness."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.battle.content.fleet import Fleet
from game.battle.content.table import Table
from game.battle.geometry.measure import inches
from game.session.open_battles import open_battles
from game.session.setup_draft import SetupDraft
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space
from game.ui.menus.tabs import tabs

FleetOption = tuple[Fleet | str | None, str]


def battle_choice(gui: Gui, rect: FRect, draft: SetupDraft) -> None:
    battles = {each.id: each for each in open_battles(draft.library)}

    def choose(key: str) -> None:
        if key != draft.scenario.id:
            draft.start_from(battles[key])

    tabs(gui, rect, "battle", [(key, each.name) for key, each in battles.items()], draft.scenario.id, choose)


def map_choice(gui: Gui, rect: FRect, draft: SetupDraft, maps: dict[str, Table], tip: str = "") -> None:
    names = [(key, f"{each.name} · {each.width:g} × {inches(each.height)}") for key, each in maps.items()]
    widgets.choice(gui, rect, "Map", names, draft.map_id, partial(setattr, draft, "map_id"), tip=tip)


def fairness_choice(
    gui: Gui, rect: FRect, is_fair: bool, words: str, change: Callable[[bool], object]
) -> None:
    room, tip = Space(rect), "The factions' abilities are unequal. Switch this off for equal points."
    widgets.toggle(gui, Space(room.top(24, gap=4)).left(130), "Fair start", is_fair, change, tip=tip)
    gui.paint.paragraph(words, room.rest, theme.SMALL, theme.GOLD if is_fair else theme.MUTED, may_cut=True)
    if gui.paint.height(words, room.rest.w, theme.SMALL) > room.rest.h:
        gui.add(Control("fairness", room.rest, tip=words))


def draft_fairness_choice(gui: Gui, rect: FRect, draft: SetupDraft) -> None:
    fairness_choice(gui, rect, draft.is_fair, draft.review().fairness, partial(setattr, draft, "is_fair"))


def fleet_options(draft: SetupDraft, index: int, own_fleets: Sequence[Fleet]) -> list[FleetOption]:
    named: list[FleetOption] = [(key, fleet.name) for key, fleet in draft.named_fleets(index).items()]
    return [*(named or [(None, "Stock fleet")]), *((each, f"Yours: {each.name}") for each in own_fleets)]


def forces_choice(gui: Gui, room: Space, draft: SetupDraft, index: int, own_fleets: Sequence[Fleet]) -> None:
    """A seat's faction and fleet, in one row."""
    faction = draft.seats[index].faction
    widgets.choice(
        gui,
        room.left(230),
        f"Faction {index + 1}",
        [(each, each.name) for each in draft.library.factions.values()],
        faction,
        lambda each: draft.change_seat(index, faction=each),
        tip=f"{faction.ability.name}: {faction.ability.text}",
    )
    fleet_choice(gui, room.rest, draft, index, own_fleets)


def fleet_choice(gui: Gui, rect: FRect, draft: SetupDraft, index: int, own_fleets: Sequence[Fleet]) -> None:
    options = fleet_options(draft, index, own_fleets)
    widgets.choice(
        gui, rect, f"Fleet {index + 1}", options, draft.fielded(index), partial(draft.field, index)
    )
