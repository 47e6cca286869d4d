"""Changing a draft's seats and ships."""

from typing import NamedTuple

from game.battle.content.scenario import ScenarioSeat
from game.battle.content.scenario_placement import WrittenShip
from game.battle.content.script import Arrive
from game.battle.content.spec import Spec
from game.core.errors import ContentError
from game.core.plane import Point
from game.modding.scenario_editing.draft import ScenarioDraft, rounded, with_item
from game.modding.scenario_editing.mentions import renamed, ship_names


class ShipKey(NamedTuple):
    player: int
    place: int


def ship_of(draft: ScenarioDraft, key: ShipKey) -> WrittenShip:
    return draft.ships_of(key.player)[key.place]


def add_ship(draft: ScenarioDraft, player: int, spec: Spec, at: Point, heading: float) -> ScenarioDraft:
    """It comes last in its fleet."""
    ships = draft.ships_of(player)
    ship = draft.new_ship(player, spec, ships).model_copy(update={"at": rounded(at), "heading": heading})
    return draft.with_seat(player, ships=(*ships, ship)).settled(ShipKey(player, len(ships)))


def change_ship(draft: ScenarioDraft, key: ShipKey, **changes: object) -> ScenarioDraft:
    ships = with_item(draft.ships_of(key.player), key.place, ship_of(draft, key).model_copy(update=changes))
    return draft.with_seat(key.player, ships=ships).settled(key)


def stow_ship(draft: ScenarioDraft, key: ShipKey, carrier: str | None) -> ScenarioDraft:
    """With no carrier, it is set down beside the one that it was aboard."""
    if carrier:
        return change_ship(draft, key, aboard=carrier, at=None, heading=None)
    old = next(ship for ship in draft.ships_of(key.player) if ship.name == ship_of(draft, key).aboard)
    return change_ship(draft, key, aboard=None, at=old.at, heading=old.heading)


def carriers_for(draft: ScenarioDraft, key: ShipKey) -> list[str]:
    ships, ship, faction = draft.ships_of(key.player), ship_of(draft, key), draft.faction(key.player)
    if draft.built(key.player, ship.spec).die != draft.ruleset.carriers.cargo_die:
        return []
    return [
        each.name
        for each in ships
        if faction.capacity(draft.built(key.player, each.spec), draft.ruleset)
        > sum(cargo.aboard == each.name for cargo in ships if cargo is not ship)
    ]


def rename_ship(draft: ScenarioDraft, key: ShipKey, name: str) -> ScenarioDraft:
    old = ship_of(draft, key).name
    if name in (each for _, each in ship_names(draft.scenario)):
        raise ContentError(f"Another ship is called {name}.")
    ships = tuple(
        ship.model_copy(update={"aboard": name}) if ship.aboard == old else ship
        for ship in draft.ships_of(key.player)
    )
    draft = ScenarioDraft(draft.library, renamed(draft.scenario, "ship", old, name))
    return change_ship(draft.with_seat(key.player, ships=ships), key, name=name)


def remove_ship(draft: ScenarioDraft, key: ShipKey) -> ScenarioDraft:
    """Its cargo is set down where it stood."""
    gone = ship_of(draft, key)
    ships = tuple(
        ship.model_copy(update={"aboard": None, "at": gone.at}) if ship.aboard == gone.name else ship
        for ship in with_item(draft.ships_of(key.player), key.place)
    )
    return draft.with_seat(key.player, ships=ships).settled()


def refitted(
    old: ScenarioDraft, was: int, new: ScenarioDraft, player: int, ships: tuple[WrittenShip, ...]
) -> tuple[WrittenShip, ...]:
    """Ships of one seat, as the nearest that another seat or faction can build."""
    nearest = new.choices(player).nearest
    return tuple(
        ship.model_copy(update={"spec": new.written(nearest(old.built(was, ship.spec)))}) for ship in ships
    )


def change_faction(draft: ScenarioDraft, player: int, faction: str) -> ScenarioDraft:
    new = draft.with_seat(player, faction=faction)

    def refit(action: object) -> object:
        if not (isinstance(action, Arrive) and action.player == player):
            return action
        return action.model_copy(update={"ships": refitted(draft, player, new, player, action.ships)})

    triggers = tuple(
        each.model_copy(update={"then": tuple(map(refit, each.then))}) for each in draft.scenario.triggers
    )
    ships = refitted(draft, player, new, player, draft.ships_of(player))
    return new.with_seat(player, ships=ships).changed(triggers=triggers).settled()


def add_seat(draft: ScenarioDraft) -> ScenarioDraft:
    seats, factions = draft.scenario.seats, list(draft.library.factions)
    unused = [key for key in factions if all(seat.faction != key for seat in seats)]
    return draft.changed(seats=(*seats, ScenarioSeat(faction=(unused or factions)[0], computer="captain")))


def remove_last_seat(draft: ScenarioDraft) -> ScenarioDraft:
    seats = draft.scenario.seats[:-1]
    deploy = tuple(area for area in draft.scenario.table.deploy if area.player <= len(seats))
    return draft.changed(seats=seats).with_part("table", deploy=deploy).settled()
