"""The games on this network, as a list to pick from."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.wording import counted
from game.net.discovery import SWITCH, GameSearch, Trouble
from game.net.listing import FoundGame, Listing
from game.net.messages import VERSION
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.shell.app import Scene

_ROW = 58
_BY_ADDRESS = "You can still join: type the address from the host's screen."
_WHY_EMPTY: dict[Trouble, tuple[str, str, str]] = {
    # An icon, a heading and advice.
    "": (
        "search",
        "Looking for games…",
        "A game appears here when its host opens a lobby. Some networks hide it: then type its address.",
    ),
    "off": ("search", "The list is switched off", f"{SWITCH} says so. {_BY_ADDRESS}"),
    "no network": ("warning", "This computer is on no network", "Join the host's Wi-Fi, or plug in a cable."),
    "blocked": (
        "warning",
        "This computer cannot look for games",
        f"A firewall may be in the way. {_BY_ADDRESS}",
    ),
}


def _standing(listing: Listing) -> tuple[str, theme.Rgb]:
    if listing.version != VERSION:
        return "Another version", theme.BAD
    if listing.has_begun:
        return "Playing", theme.MUTED
    if listing.open_seats:
        return counted(listing.open_seats, "open seat"), theme.GOOD
    return "In the lobby", theme.MUTED


class GameList:
    """It is its scene's connection, and searches only while it can be seen."""

    def __init__(self, scene: Scene, pick: Callable[[FoundGame], object], *, is_open: bool) -> None:
        self.search = GameSearch()
        self.games, self._trouble = self.search.games, self.search.trouble
        self._scene, self._pick, self._is_open = scene, pick, is_open

    def pump(self) -> bool:
        if self._is_open and self._scene is self._scene.app.scene:
            self.search.open()
        else:
            self.search.close()
        known = self.games, self._trouble
        self.games, self._trouble = self.search.games, self.search.trouble
        return known != (self.games, self._trouble)

    def close(self) -> None:
        """Until it is next pumped."""
        self.search.close()

    def draw(self, gui: Gui, room: Space, picked: FoundGame | None) -> None:
        gui.paint.caption("Games on your network", room.top(16), theme.GOLD)
        gui.paint.box(room.rest, theme.WELL, theme.BORDER)
        well = inset(room.rest, 6)
        if not self._is_open:
            look = partial(setattr, self, "_is_open", True)
            widgets.button(gui, centred(well, 200, 40), "Look for games", look, icon="search")
        elif not self.games:
            self._draw_why_empty(gui, Space(centred(well, well.w - 60, 140)))
        for game, place in widgets.rows(gui, "games", well, self.games, _ROW, gap=6):
            self._draw_game(gui, place, game, is_picked=game == picked)

    def _draw_why_empty(self, gui: Gui, room: Space) -> None:
        icon, heading, advice = _WHY_EMPTY[self._trouble]
        gui.paint.icon(icon, room.top(36).center, theme.GOLD if icon == "warning" else theme.FAINT, 28)
        gui.paint.text(heading, room.top(24), theme.SUBHEADING, align="centre")
        gui.paint.paragraph(advice, room.rest, colour=theme.MUTED, align="centre")

    def _draw_game(self, gui: Gui, rect: FRect, game: FoundGame, *, is_picked: bool) -> None:
        paint, listing, room = gui.paint, game.listing, Space(inset(rect, 14, 8), gap=0)
        widgets.tile(gui, rect, f"Game at {game.address}", partial(self._pick, game), chosen=is_picked)
        upper, lower = Space(room.top(22)), Space(room.rest)
        standing, ink = _standing(listing)
        paint.text(standing, upper.right(paint.width(standing, theme.STRONG) + 2), theme.STRONG, ink, "right")
        is_playable = listing.version == VERSION
        ink = theme.TEXT if is_playable else theme.MUTED
        paint.text(listing.host_name, upper.rest, theme.SUBHEADING, ink, may_cut=True)
        address = str(game.address)
        paint.text(
            address, lower.right(paint.width(address, theme.SMALL) + 2), theme.SMALL, theme.MUTED, "right"
        )
        about = listing.title if is_playable else f"Ortus {listing.version} · {listing.title}"
        paint.text(about, lower.rest, colour=theme.MUTED, may_cut=True)
