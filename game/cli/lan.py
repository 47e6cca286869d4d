"""Hosting and joining from the command line. Both open the window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import Mods
from game.cli.terminal import say
from game.cli.window import lasting_library
from game.content.schema import as_name
from game.core.errors import ContentError
from game.net.address import DEFAULT_PORT, EVERY_NETWORK, MAX_PORT, Address, read_address

if TYPE_CHECKING:
    from game.net.programmes import Programme
    from game.ui.app import App


def _saved(path: Path) -> "Programme":
    from game.net.programmes import Begun
    from game.play.session import Session

    session = Session.load(path)
    if not session.has_battle:
        raise ContentError(f"{path}: is an adventure, and only battles can be hosted")
    programme = Begun(session)
    if problem := programme.lobby().problem:
        raise ContentError(f"{path}: {problem}")
    return programme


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
    from game.net.programmes import Custom
    from game.ui.lan.host_lobby import HostLobby
    from game.ui.launch import launch

    library = lasting_library(mod)
    programme = _saved(resume) if resume else Custom.skirmish(library)
    hosting = Host(Address(bind.strip(), port), programme, tuple(library.factions.values()))
    say(f"Guests join at {' or '.join(map(str, hosting.addresses))} with the code {hosting.code}")
    try:
        launch(library, lambda app: app.push(HostLobby(app, hosting)))
    finally:
        hosting.close()


def join(
    address: Annotated[str, typer.Argument(help="As the host's screen shows it.")],
    code: Annotated[
        str, typer.Option("--code", metavar="CODE", help="Not needed to rejoin. Otherwise the window asks.")
    ] = "",
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="What the others see.")] = "",
    watch: Annotated[bool, typer.Option("--watch", help="Take no seat.")] = False,
    mod: Mods = None,
) -> None:
    """Join a friend's lobby or battle."""
    place = read_address(address)
    from game.ui.lan.door import LanDoor
    from game.ui.launch import launch

    def knock(app: "App") -> None:
        door = LanDoor(app, address=str(place), code=code, name=as_name(name, ""), watches=watch)
        app.push(door)
        if code:
            door.join()
        else:
            door.join_if_known()

    launch(lasting_library(mod), knock)
