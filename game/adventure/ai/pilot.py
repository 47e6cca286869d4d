"""Flying a drone: to the nearest ground that has not been seen, keeping clear of whoever might notice."""

from game.adventure.ai.paths import cheapest_path
from game.adventure.ai.view import Flight, View
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.grid import Area


class Pilot:
    """For one flight."""

    def __init__(self) -> None:
        self._looked: Area = 0
        self._alert: Area = 0

    def choose(self, view: View, flight: Flight) -> Command:
        land, grid = view.land, view.land.grid
        self._looked |= grid.around(view.spot)
        self._alert |= flight.alert
        unknown = grid.land & ~land.remembered & ~self._looked
        clear = land.ground & ~self._alert
        path = cheapest_path(grid, view.here, grid.spread(unknown, land.ground) & clear & ~view.spot, clear)
        if not path or len(path) > flight.battery or view.is_pressed:
            return orders.Wake()
        return orders.Step(to=path[0])
