"""The commands that open the window. Bad files are reported before it opens.

Each imports what it needs as it runs, so that the menu and the reporting commands start quickly.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import game
from game.cli.loading import loading_for_good
from game.cli.options import EqualPoints, Mods, bot_in, library_with
from game.cli.terminal import say, usage_error
from game.core.errors import ContentError

if TYPE_CHECKING:
    from game.battle.model.setup import Setup
    from game.library.library import Library
    from game.session.session import Session
    from game.ui.shell.app import App

Save = Annotated[Path, typer.Argument(help="A save file.")]
BotFile = Annotated[
    str | None, typer.Option("--bot", metavar="FILE", help="Play against a bot's .py file, not the computer.")
]


def lasting_library(mods: Mods) -> "Library":
    with loading_for_good():
        return library_with(mods)


def _saved(path: Path) -> "Session":
    from game.session.session import Session

    return Session.load(path)


def _new_campaign(library: "Library", key: str, seed: int | None) -> "Session":
    from game.session.campaign_setup import Entrant, new_campaign, usual_factions
    from game.session.session import Session

    own, *rivals = usual_factions(library, library.campaign(key))
    entrants = [Entrant(own), *(Entrant(each, computer="captain") for each in rivals)]
    return Session([new_campaign(library, key, entrants, seed)])


def _open(library: "Library", first: Callable[["App"], object] | None = None) -> None:
    with loading_for_good():
        from game.ui.launch import launch

    launch(library, first)


def _play(library: "Library", session: "Session") -> None:
    _open(library, lambda app: app.open.game(session))


def _has_computer(setup: "Setup") -> bool:
    return any(seat.computer for seat in setup.seats)


def _with_seat_for_bot(setup: "Setup") -> "Setup":
    """The seat is the captain's in a save, which never names a bot."""
    if setup.is_lesson:
        raise usage_error("for battles only, and this is a lesson", "--bot")
    if _has_computer(setup):
        return setup
    people = [player for player in setup.players if setup.seat(player).is_person]
    if not people[1:]:
        raise ContentError(f"{setup.title} has no seat for a bot")
    for player in people[1:]:
        setup = setup.with_computer(player, "captain")
    return setup


def _show_version(is_asked: bool) -> None:
    if is_asked:
        say(f"ortus {game.__version__}")
        raise typer.Exit


def menu(
    context: typer.Context,
    mod: Mods = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Ortus: fleet battles of Ortus Novae: Space. With no command, opens the main menu."""
    if context.invoked_subcommand is None:
        _open(lasting_library(mod))
    elif mod:
        raise usage_error("give it after the command", "--mod")


def play(
    scenario: Annotated[
        str, typer.Argument(help="A scenario's, a lesson's or a campaign's id.")
    ] = "skirmish",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the dice.")] = None,
    equal_points: EqualPoints = False,
    bot: BotFile = None,
    mod: Mods = None,
) -> None:
    """Go straight to a battle, or to a campaign against the computer."""
    from game.packs.schema import as_id
    from game.session.build_setup import scenario_setup
    from game.session.session import Session

    library = lasting_library(mod)
    if as_id(scenario) in library.campaign_ids and as_id(scenario) not in library.scenarios:
        if equal_points or bot is not None:
            option = "--equal-points" if equal_points else "--bot"
            raise usage_error("for battles only, and this is a campaign", option)
        _play(library, _new_campaign(library, scenario, seed))
        return
    chosen = library.scenario(scenario)
    if equal_points:
        chosen = chosen.without_head_starts()
    setup = scenario_setup(library, chosen)
    session = Session.start(setup if bot is None else _with_seat_for_bot(setup), seed)
    if bot is not None:
        session.bot = bot_in(bot)
    if chosen.builder:
        _open(library, lambda app: app.open.scenario(chosen, seed))
    else:
        _play(library, session)


def adventure(
    adventure_id: Annotated[
        str | None,
        typer.Argument(metavar="ID", help="An adventure's or a chain's id. With none, all are listed."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the dice and the secrets.")] = None,
    mod: Mods = None,
) -> None:
    """Go straight to agent mode."""
    from game.packs.schema import as_id

    library = lasting_library(mod)
    with loading_for_good():
        key = None if adventure_id is None else as_id(adventure_id)
        is_chain = key in library.chain_folders.keys() - library.catalog.ids
        script = None if adventure_id is None or is_chain else library.catalog.adventure(adventure_id).script
        if script and script.episode:
            raise ContentError(f"`{script.id}` is an episode, which opens only from a battle")
    _open(library, lambda app: app.open.adventures(key, seed))


def load(save: Save, bot: BotFile = None, mod: Mods = None) -> None:
    """Resume a saved game."""
    library, session = lasting_library(mod), _saved(save)
    if bot is not None:
        if session.campaign_game or not session.has_battle or session.battle.setup.is_lesson:
            raise usage_error("for battles only, and this save is not of one", "--bot")
        if not _has_computer(session.battle.setup):
            raise ContentError(f"{save}: has no computer's seat for a bot to take")
        session.bot = bot_in(bot)
    _play(library, session)


def replay(save: Save, mod: Mods = None) -> None:
    """Watch a saved battle from its start."""
    library, session = lasting_library(mod), _saved(save)
    if session.campaign_game or not session.has_battle:
        kind = "a campaign" if session.campaign_game else "an adventure"
        raise ContentError(f"{save}: is {kind}, and only battles can be replayed; `ortus load` resumes it")
    _open(library, lambda app: app.open.replay(session.battle))
