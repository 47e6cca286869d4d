"""Writing any position as a case file."""

from pathlib import Path
from typing import Any

from game.battle.model.events import TokenLaid
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.storage.folders import user_folder
from game.storage.toml_editing import amended
from game.storage.updating import write_new

_HEADER = "# A position from Ortus. Fill in `dice` and `commands`, then run: ortus case FILE\n"
_FORMAT_2_OPTIONS = {"order_of_play", "stern_shots"}
_FORMAT_3_TOPICS = {"counter", "shots", "beam", "token"}
_TRAIT_OPTIONS = ("elite", "hardpoints", "boarding", "ramming", "carriers")
"""A design has all its traits, unless the case switches some off."""


def _ship(ship: Ship) -> dict[str, Any]:
    required = {"id": ship.id, "name": ship.name, "player": ship.player, "spec": str(ship.spec)}
    if not ship.in_play:
        return required | {"gone": True}
    optional = {
        "at": list(ship.at) if ship.on_table else None,
        "heading": ship.heading,
        "damage": ship.spec.hull - ship.hull,
        "damaged_by": ship.blame,
        "aboard": ship.carrier,
        "attached_to": ship.host,
        "phased": ship.where == "phased",
        "fielded_by": ship.fielded_by if ship.fielded_by != ship.player else None,
        "done": sorted(ship.deeds),
        "shots_left": ship.shots_left,
        "counters": {counter.name: value for counter, value in ship.counters if value != counter.first},
    }
    return required | {key: value for key, value in optional.items() if value}


def _token(token: TokenLaid) -> dict[str, Any]:
    optional = {"design": token.design, "until": token.until}
    required = {"name": token.name, "player": token.player, "at": list(token.at)}
    return required | {key: value for key, value in optional.items() if value}


def case_text(state: BattleState) -> str:
    """The table is written in, so that the file stands alone. Like any case, it has no round limit."""
    setup, progress = state.setup, state.progress
    has_designs = any(ship.spec.design for ship in state.ships)
    wanted = {
        "elite_defence_dice",
        "ram_tie_hurts",
        *_FORMAT_2_OPTIONS,
        *(_TRAIT_OPTIONS if has_designs else ()),
    }
    options = setup.ruleset.options.model_dump(include=wanted, exclude_defaults=True)
    case: dict[str, Any] = {
        "format": 3
        if has_designs or state.topics & _FORMAT_3_TOPICS
        else 2
        if options.keys() & _FORMAT_2_OPTIONS
        else 1,
        "factions": [seat.faction.id for seat in setup.seats],
        "teams": [seat.team for seat in setup.seats],
        "ruleset": setup.ruleset.id,
    }
    if progress.stage == "deploy":
        # The roll-off is replayed, with faces that give the same order.
        faces = [len(progress.order) - progress.order.index(player) for player in setup.players]
        case |= {"deploy": True, "to_act": progress.to_act, "dice": faces}
    else:
        case |= {
            "order": list(progress.order),
            "to_act": progress.to_act,
            "round": progress.round,
            "dice": [],
        }
    if progress.turn_of != progress.to_act:
        case["turn_of"] = progress.turn_of
    if progress.active:
        case["active"] = progress.active
    if finished := progress.finished - {progress.turn_of}:  # an ended battle goes back into its last turn
        case["finished"] = sorted(finished)
    ships = [ship for ship in state.ships if ship.in_play or ship.id == progress.active]
    case |= {"commands": [], "ships": [_ship(ship) for ship in ships]}
    if progress.tokens:
        case["tokens"] = [_token(token) for token in progress.tokens.values()]
    if options:
        case["options"] = options
    case["table"] = setup.table.model_dump(mode="json", exclude_none=True, exclude={"painting"})
    return _HEADER + amended("", {}, case)


def export_case(state: BattleState) -> Path:
    title = f"{state.setup.title} round {state.progress.round}"
    return write_new(user_folder() / "cases", title, ".toml", case_text(state))
