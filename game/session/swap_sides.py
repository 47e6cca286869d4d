"""The same battle again, with each player in another side's seat."""

from game.battle.model.setup import Seat, Setup
from game.packs.schema import MAX_NAME_LENGTH


def next_seats(setup: Setup) -> dict[int, int]:
    """Where whoever has each seat goes. Teams of one size stay together, and a passive seat stays put."""
    teams = [
        seats
        for side in setup.sides
        if (seats := [player for player in setup.players_of(side) if not setup.seat(player).passive])
    ]
    in_order = [player for team in teams for player in team]
    stride = len(teams[0]) if len({len(team) for team in teams}) == 1 else 1
    moves = zip(in_order, in_order[stride:] + in_order[:stride], strict=True)
    return {player: player for player in setup.players} | dict(moves)


def _has_its_factions_name(seat: Seat) -> bool:
    return seat.name.startswith(seat.faction.name[: MAX_NAME_LENGTH - 2])


def _is_a_part_in_a_story(setup: Setup) -> bool:
    return bool(setup.script) or any(seat.written for seat in setup.seats)


def swapped(setup: Setup) -> Setup:
    """Fleets, places and head starts stay. A player takes along a name and colour that are their own."""
    result = setup
    for old, new in next_seats(setup).items():
        result = result.with_computer(new, setup.seat(old).computer)
    if _is_a_part_in_a_story(setup) or all(map(_has_its_factions_name, setup.seats)):
        return result
    taken = {seat.name for seat in setup.seats if not _has_its_factions_name(seat)}
    for old, new in next_seats(setup).items():
        seat = setup.seat(old)
        name = seat.name
        if _has_its_factions_name(seat):
            faction = setup.seat(new).faction.name
            name = f"{faction[: MAX_NAME_LENGTH - 2]} {new}" if faction in taken else faction
            taken.add(name)
        result = result.with_seat(new, name=name, colour=seat.colour)
    return result
