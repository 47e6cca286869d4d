"""Battles worth looking at, reached by legal commands or, for a set piece, by the referee."""

import atexit
import shutil
import tempfile
from pathlib import Path

from game.battle.ai.players import Level, make_player
from game.battle.game import Battle
from game.battle.model.commands import AutoPlace, End, RefereeAlter, RefereeMove
from game.battle.model.setup import Setup
from game.core.plane import Point
from game.library.library import Library
from game.session.session import Session
from game.session.setup_draft import SetupDraft

# Places for the first ships of two of the tour's fleets, meeting at the centre of the standard map.
_CLASH: dict[int, list[tuple[Point, float]]] = {
    1: [
        ((17.5, 18.6), -5),
        ((19.3, 22.3), -20),
        ((14.2, 20.6), 0),
        ((20.6, 15.6), 15),
        ((22.4, 7.6), 30),
        ((23.2, 19.9), -10),
        ((22.6, 28.6), -35),
        ((20.2, 6.0), 20),
    ],
    2: [
        ((31.4, 16.4), 175),
        ((28.0, 13.4), 160),
        ((27.2, 20.6), 190),
        ((27.9, 6.8), 170),
        ((26.3, 17.4), 180),
        ((26.9, 29.6), 200),
    ],
}


def tour_library() -> Library:
    """The tour names ships, so it brings its own fleets in place of the stock ones, which balance changes."""
    # A copy, since random clicks in the scenario editor can save into any pack that is a folder.
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Library([shutil.copytree(Path(__file__).parent / "pack", folder / "pack")])


def deployed(setup: Setup, seed: int = 1) -> Battle:
    """Both fleets placed, and player 1 to act."""
    battle = Battle.start(setup, seed)
    while battle.state.progress.stage == "deploy":
        battle.send(AutoPlace())
        battle.send(End())
    while battle.state.progress.to_act != 1:
        battle.send(End())
    return battle


def draft_of(library: Library, *factions: str) -> SetupDraft:
    draft = SetupDraft(library)
    while len(draft.seats) < len(factions):
        draft.add_seat()
    for index, faction in enumerate(factions):
        draft.change_seat(index, faction=library.faction(faction))
    return draft


def engagement(library: Library, first: str, second: str, *, as_second: bool = False) -> Session:
    """Two fleets at close quarters in round 3."""
    battle = deployed(draft_of(library, first, second).setup())
    for player, places in _CLASH.items():
        ships = [ship for ship in battle.state.ships_of(player) if ship.on_table]
        for ship, (at, heading) in zip(ships, places, strict=False):
            battle.send(RefereeMove(ship=ship.id, to=at, heading=heading))
    battle.send(RefereeAlter(do="referee_damage", ship="a0002"))
    battle.send(RefereeAlter(do="referee_damage", ship="b0003"))
    while (battle.state.progress.round, battle.state.progress.to_act) != (3, 1 + as_second):
        battle.send(End())
    return Session([battle])


def played(draft: SetupDraft, seed: int, until_round: int | None = None, level: Level = "random") -> Session:
    """Computer play, to the start of a round or to the end."""
    battle, player = Battle.start(draft.setup(), seed), make_player(level, seed)
    while not battle.outcome and battle.state.progress.round != until_round:
        battle.send(player.choose(battle.state))
    return Session([battle])
