"""The builder's notice on a fleet that cannot be fielded, and its offer to mend it."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.battle.content.fleet import Fleet
from game.battle.content.spec import Spec
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App
from game.ui.shell.dialogs import Answer, Message

NOTICE_HEIGHT = 112
_MOST_LISTED = 10


def _kind(spec: Spec) -> str:
    return spec.design.name if spec.design else spec.design_id or str(spec)


def _changes(fleet: Fleet, mended: Fleet) -> Iterator[str]:
    after = {ship.name: ship for ship in mended.ships}
    for old in fleet.ships:
        if (new := after.get(old.name)) is None:
            yield f"{old.name} is removed, as the faction has no design left for it."
            continue
        if old.spec != new.spec:
            yield f"{old.name}, a {_kind(old.spec)}, becomes a {_kind(new.spec)}."
        if old.aboard != new.aboard:
            yield f"{old.name} starts on the table, not aboard {old.aboard}."


def offer_to_mend(app: App, fleet: Fleet, mended: Fleet, use: Callable[[Fleet], object]) -> None:
    lines = list(_changes(fleet, mended))
    if len(lines) > _MOST_LISTED + 1:
        lines[_MOST_LISTED:] = [f"There are {len(lines) - _MOST_LISTED} more changes like these."]
    answers = (Answer("Cancel"), Answer("Mend them", lambda: use(mended), "primary"))
    app.push(Message(app, "Mend these ships?", "\n".join(lines), answers))


def draw_notice(gui: Gui, rect: FRect, cause: str, task: str, mend: Action | None) -> None:
    gui.paint.box(rect, theme.WELL, theme.mix(theme.BAD, theme.SPACE, 0.5))
    room = Space(inset(rect, 12, 10))
    foot = Space(room.bottom(2 * theme.SMALL.leading, gap=4))
    if mend:
        widgets.button(gui, foot.right(110), "Mend all", mend, tip="Lists the changes before it makes them")
    gui.paint.paragraph(cause, room.rest, theme.SMALL, theme.BAD, may_cut=True)
    gui.paint.paragraph(task, foot.rest, theme.SMALL, may_cut=True)
