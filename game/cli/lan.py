"""Hosting and joining from the command line. Both open the window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import Mods
from game.cli.terminal import say
from game.cli.window import lasting_library
from game.core.errors import ContentError
from game.net.address import DEFAULT_PORT, EVERY_NETWORK, MAX_PORT, Address, read_address
from game.packs.schema import as_name

if TYPE_CHECKING:
    from game.net.lobby_modes import LobbyMode
    from game.ui.shell.app import App


def _saved(path: Path) -> "LobbyMode":
    from game.net.lobby_modes import ResumedLobby
    from game.session.session import Session

    session = Session.load(path)
    if session.campaign_game or not session.has_battle:
        kind = "a campaign" if session.campaign_game else "an adventure"
        raise ContentError(f"{path}: is {kind}, and only battles can be hosted")
    lobby_mode = ResumedLobby(session)
    if problem := lobby_mode.lobby().problem:
        raise ContentError(f"{path}: {problem}")
    return lobby_mode


def host(
    bind: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Listen only at this address of this computer.")
    ] = EVERY_NETWORK,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=MAX_PORT, help="0 takes any free one.")
    ] = DEFAULT_PORT,
    resume: Annotated[Path | None, typer.Option(metavar="SAVE", help="Host a saved battle.")] = None,
    mod: Mods = None,
) -> None:
    """Open a lobby for friends on your network."""
    from game.net.host import Host
    from game.net.lobby_modes import CustomLobby
    from game.ui.launch import launch

    library = lasting_library(mod)
    lobby_mode = _saved(resume) if resume else CustomLobby.opening(library)
    hosting = Host(Address(bind.strip(), port), lobby_mode, tuple(library.factions.values()))
    say(f"Guests join at {' or '.join(map(str, hosting.addresses))} with the code {hosting.code}")
    try:
        launch(library, lambda app: app.open.host_lobby(hosting))
    finally:
        hosting.close()


def join(
    address: Annotated[
        str, typer.Argument(help="As the host's screen shows it. Without it, pick from a list.")
    ] = "",
    code: Annotated[
        str, typer.Option("--code", metavar="CODE", help="Not needed to rejoin. Otherwise the window asks.")
    ] = "",
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="What the others see.")] = "",
    watch: Annotated[bool, typer.Option("--watch", help="Take no seat.")] = False,
    mod: Mods = None,
) -> None:
    """Join a friend's lobby or battle."""
    place = str(read_address(address)) if address else ""
    from game.ui.lan.lan_menu import LanMenu
    from game.ui.launch import launch

    def open_lan_menu(app: "App") -> None:
        lan_menu = LanMenu(app, address=place, code=code, name=as_name(name, ""), watches=watch)
        app.push(lan_menu)
        if place and code:
            lan_menu.join()
        elif place:
            lan_menu.join_if_known()

    launch(lasting_library(mod), open_lan_menu)
