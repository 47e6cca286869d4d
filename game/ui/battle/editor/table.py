"""The editor's table, where ships and pieces are put down, picked, dragged, turned and resized."""

import math
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import FRect

from game.battle.content.fleet import Fleet
from game.battle.content.scenario import Escape
from game.battle.content.scenario_placement import Edge, WrittenShip, WrittenZone
from game.battle.content.spec import Spec
from game.battle.content.table import Table, Terrain
from game.battle.model.setup import SEAT_COLOURS, Seat, Setup
from game.battle.rules.arrivals import heading_of
from game.core.plane import Point, ahead, bearing, between, shifted
from game.core.wording import counted
from game.modding.scenario_editing import areas
from game.modding.scenario_editing.draft import rounded
from game.modding.scenario_editing.goals import waves_of
from game.modding.scenario_editing.ships import ShipKey, ship_of
from game.ui.art.sprite_cache import visible_traits
from game.ui.battle.editor.editing import Editing, Selection, colour_of_seat
from game.ui.battle.table.camera import Camera
from game.ui.battle.table.ground import Ground
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import Figure, Look, Miniatures
from game.ui.battle.table.view import outline_terrain
from game.ui.kit import theme
from game.ui.kit.gui import PRESS_KEYS, Control, Gui

KEY = "Table"
_GRIP_POINTS, _SLIP_POINTS = 7, 4
_TURN_DEGREES, _NUDGE_INCHES = 5, 0.5
_MOST_NAMED = 40
_NUDGES = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


@dataclass
class _Drag:
    does: Literal["place", "move", "grip"]
    start: Point
    end: Point
    has_moved: bool = False


def _heading(start: Point, end: Point) -> float:
    return round(bearing(start, end) / _TURN_DEGREES) * _TURN_DEGREES % 360


def _ends(table: Table, edge: Edge) -> list[Point]:
    x, y = table.width * (edge == "right"), table.height * (edge == "bottom")
    return [(x, 0), (x, table.height)] if edge in ("left", "right") else [(0, y), (table.width, y)]


class EditorTable:
    def __init__(self, editing: Editing) -> None:
        self._editing, self._app = editing, editing.app
        self._table = editing.draft.table
        self.camera = Camera(self._table)
        self._ground = Ground(self._table, self._app.starfield, self._app.sprite_cache)
        self._miniatures: tuple[object, Miniatures] | None = None
        self._drag: _Drag | None = None
        self._is_panning = False
        self._pointer: Point | None = None
        """The mouse, or the keyboard's cursor."""

    def let_go(self) -> None:
        self._drag, self._is_panning = None, False

    def _placed(self) -> list[tuple[ShipKey, WrittenShip, Point]]:
        draft = self._editing.draft
        return [
            (ShipKey(player, index), ship, ship.at)
            for player in draft.players
            for index, ship in enumerate(draft.ships_of(player))
            if ship.at
        ]

    def thing_at(self, at: Point) -> Selection:
        """While ships are being placed, only solid terrain is in the way."""
        editing, draft = self._editing, self._editing.draft
        slack = _GRIP_POINTS / self.camera.zoom
        near = [
            (math.dist(at, spot), key)
            for key, ship, spot in self._placed()
            if math.dist(at, spot) <= max(slack, draft.radius(key.player, ship.spec))
        ]
        if near:
            return min(near)[1]
        pieces = [each for each in areas.movable_pieces(draft) if each.shape.depth(at) >= 0]
        if editing.tab == "Ships":
            pieces = [each for each in pieces if isinstance(each, Terrain) and each.effect == "solid"]
        return min(pieces, key=lambda each: each.shape.bounds[2] - each.shape.bounds[0], default=None)

    def _grip(self) -> Point | None:
        """Where to take hold of the selection, to turn a ship or resize a piece."""
        editing, key = self._editing, self._editing.selected
        if isinstance(key, ShipKey) and (ship := ship_of(editing.draft, key)).at:
            reach = editing.draft.radius(key.player, ship.spec) + 22 / self.camera.zoom
            return ahead(ship.at, heading_of(self._table, ship, ship.at), reach)
        if not (area := editing.area):
            return None
        way = bearing(area.at, self._table.centre)
        if area.radius:
            return ahead(area.at, way, area.radius)
        (width, height), (x, y) = areas.extent(area), ahead((0, 0), way, 1)
        return area.at[0] + math.copysign(width / 2, x), area.at[1] + math.copysign(height / 2, y)

    def _press(self, at: Point) -> None:
        editing, grip = self._editing, self._grip()
        is_on_table = self.camera.on_table(at) == at
        if editing.adding:
            self._drag = _Drag("place", at, at) if is_on_table else None
        elif grip and math.dist(grip, at) * self.camera.zoom <= _GRIP_POINTS + 3:
            self._drag = _Drag("grip", at, at)
        elif (thing := self.thing_at(at)) is not None:
            editing.select(thing)
            self._drag = _Drag("move", at, at)
        elif editing.selected is None and editing.tab == "Ships" and is_on_table:
            self._drag = _Drag("place", at, at)
        else:
            editing.select(None)

    def _moved(self, at: Point, drag: _Drag) -> Point:
        return rounded(self.camera.on_table(shifted(at, drag.start, drag.end)))

    def _dragged_area(self, area: WrittenZone, drag: _Drag) -> WrittenZone:
        if drag.does == "move":
            return area.model_copy(update={"at": self._moved(area.at, drag)})
        across, down = (2 * abs(one - other) for one, other in zip(drag.end, area.at, strict=True))
        return areas.resized(area, round(math.hypot(across, down) * 5) / 5 if area.radius else across, down)

    def _dragged_ship(self, at: Point, drag: _Drag) -> dict[str, object]:
        return {"at": self._moved(at, drag)} if drag.does == "move" else {"heading": _heading(at, drag.end)}

    def _release(self, drag: _Drag) -> None:
        editing, key = self._editing, self._editing.selected
        if drag.does == "place":
            editing.put_down(drag.start, _heading(drag.start, drag.end) if drag.has_moved else None)
        elif drag.has_moved and (area := editing.area):
            editing.change_area(self._dragged_area(area, drag))
        elif drag.has_moved and isinstance(key, ShipKey) and (at := ship_of(editing.draft, key).at):
            editing.change_ship(**self._dragged_ship(at, drag))

    def _take_key(self, key: int) -> bool:
        """The arrows move the selection, or else a cursor, and Enter is a click there."""
        editing, at = self._editing, self._pointer or self._table.centre
        if key in PRESS_KEYS:
            if editing.selected is not None:
                editing.select(None)
            else:
                self._press(at)
                self._finish()
            return True
        if key not in _NUDGES:
            return False
        nudge = _Drag("move", (0, 0), between((0, 0), _NUDGES[key], _NUDGE_INCHES), has_moved=True)
        self._release(nudge)
        self._pointer = self._moved(at, nudge)
        self.camera.bring_into_view(self._pointer, at_once=True)
        return True

    def _finish(self) -> None:
        drag, self._drag = self._drag, None
        if drag:
            self._release(drag)

    def take(self, gui: Gui, event: pygame.Event) -> bool:
        """Returns whether the event was for the table."""
        camera = self.camera
        if event.type == pygame.KEYDOWN:
            self._drag = None
            return gui.focus == KEY and self._take_key(event.key)
        if event.type == pygame.MOUSEWHEEL and gui.offered_at(gui.mouse) == KEY:
            camera.follow_wheel(event, gui.mouse)
            return True
        if event.type == pygame.MOUSEMOTION:
            if self._is_panning:
                camera.pan(-event.rel[0], -event.rel[1])
            at = camera.to_table(event.pos)
            self._pointer = at if camera.viewport.collidepoint(event.pos) else None
            if drag := self._drag:
                drag.end = at
                drag.has_moved |= math.dist(drag.start, at) * camera.zoom > _SLIP_POINTS
        elif event.type == pygame.MOUSEBUTTONDOWN and camera.viewport.collidepoint(event.pos):
            gui.stop_editing(keep=True)
            if event.button == pygame.BUTTON_LEFT:
                self._press(camera.to_table(event.pos))
            elif event.button in (pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE):
                self._drag, self._is_panning, self._editing.adding = None, True, None
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            self._is_panning = False
            self._finish()
        return False

    def _follow_draft(self) -> Miniatures:
        draft, app = self._editing.draft, self._app
        if draft.table is not self._table and draft.table != self._table:
            if (draft.table.width, draft.table.height) != (self._table.width, self._table.height):
                self.camera = Camera(draft.table)
            self._ground = Ground(draft.table, app.starfield, app.sprite_cache)
        self._table = draft.table
        key = [seat.faction for seat in draft.scenario.seats], draft.scenario.options, draft.library
        if not self._miniatures or self._miniatures[0] != key:
            seats = tuple(
                Seat(
                    name=each.name,
                    colour=colour,
                    team=1,
                    faction=each,
                    fleet=Fleet(name=each.name, faction=each.id),
                )
                for each, colour in zip(map(draft.faction, draft.players), SEAT_COLOURS, strict=False)
            )
            setup = Setup(title="Draft", ruleset=draft.ruleset, table=Table(), seats=seats)
            self._miniatures = key, Miniatures(setup, app.sprite_cache)
        return self._miniatures[1]

    def draw(self, gui: Gui, rect: FRect) -> None:
        miniatures, paint = self._follow_draft(), gui.paint
        self.camera.look_through(paint.pixels(rect), paint.scale)
        gui.add(Control(KEY, rect))
        pen = Pen(paint, self.camera)
        with paint.clipped(rect):
            self._ground.draw(pen, None, self._mark_pieces)
            self._draw_ways(pen)
            self._draw_ships(pen, miniatures)
            pen.place_labels()
            self._draw_hand(pen, miniatures)
            if gui.focus == KEY and self._editing.selected is None:
                pen.brackets(self._pointer or self._table.centre, 0.3, theme.WHITE)
        paint.box(rect, None, theme.BORDER, radius=2)

    def _mark_pieces(self, pen: Pen) -> None:
        outline_terrain(pen, self._table.terrain, 0.45)
        for zone in self._table.zones:
            pen.tint(zone.shape.outline, theme.GOLD, 16)
            pen.outline(zone.shape, theme.GOLD, 1, "dashed")

    def _draw_ways(self, pen: Pen) -> None:
        """The zones' names, and where ships leave and arrive."""
        draft, table = self._editing.draft, self._table
        spots = {zone.name: zone.shape.centre for zone in table.zones}
        for zone in table.zones:
            x, top = zone.shape.centre[0], zone.shape.bounds[1]
            pen.label_later(zone.name, [(x, top - pen.inches(11)), zone.shape.centre], theme.GOLD)
        for goal in draft.scenario.victory.objectives:
            if isinstance(goal, Escape):
                pen.line(_ends(table, goal.edge), colour_of_seat(goal.player), 4, "dashed")
        for wave in waves_of(draft):
            arrival, colour = wave.arrival, colour_of_seat(wave.arrival.player)
            if arrival.edge:
                start, end = _ends(table, arrival.edge)
                pen.line([between(start, end, 0.3), between(start, end, 0.7)], colour, 5, "dotted")
            at = between(start, end, 0.5) if arrival.edge else spots[arrival.zone or ""]
            pen.label_later(f"Round {wave.round}: {counted(len(arrival.ships), 'ship')}", [at], colour)

    def _stamp(
        self, pen: Pen, miniatures: Miniatures, player: int, spec: Spec, pose: tuple[Point, float], look: Look
    ) -> None:
        figure = Figure(visible_traits(self._editing.draft.built(player, spec)), player, player)
        for layer in filter(
            None, miniatures.layers(figure, pose[1], self.camera.ppi, self.camera.zoom, look)
        ):
            pen.stamp(layer, pose[0])

    def _draw_ships(self, pen: Pen, miniatures: Miniatures) -> None:
        editing, placed = self._editing, self._placed()
        for key, ship, at in placed:
            is_chosen, radius = key == editing.selected, editing.draft.radius(key.player, ship.spec)
            look: Look = "selected" if is_chosen else "plain"
            self._stamp(pen, miniatures, key.player, ship.spec, (at, heading_of(self._table, ship, at)), look)
            pixels = 2 * radius * self.camera.ppi
            pen.taken.append(pygame.Rect(0, 0, pixels, pixels).move_to(center=self.camera.to_screen(at)))
            if is_chosen or len(placed) <= _MOST_NAMED:
                cargo = sum(each.aboard == ship.name for each in editing.draft.ships_of(key.player))
                spots = [ahead(at, way, radius + pen.inches(15)) for way in (90, -90)]
                name = ship.name + f" +{cargo}" * bool(cargo)
                pen.label_later(name, spots, colour_of_seat(key.player), if_room=not is_chosen)

    def _draw_hand(self, pen: Pen, miniatures: Miniatures) -> None:
        """What letting go, or a click, would do."""
        editing, drag, key = self._editing, self._drag, self._editing.selected
        moving = drag if drag and drag.has_moved else None
        at = drag.start if drag else self._pointer
        if area := editing.area:
            shape = (self._dragged_area(area, moving) if moving else area).shape
            pen.tint(shape.outline, theme.WHITE, 30 if moving else 10)
            pen.outline(shape, theme.WHITE, 2)
        elif isinstance(key, ShipKey):
            if moving and (start := ship_of(editing.draft, key).at):
                ship = ship_of(editing.draft, key).model_copy(update=self._dragged_ship(start, moving))
                pose = ship.at or start, heading_of(self._table, ship, ship.at or start)
                self._stamp(pen, miniatures, key.player, ship.spec, pose, "ghost")
        elif at and at == self.camera.on_table(at) and editing.adding:
            pen.outline(areas.new_area(editing.draft, editing.adding, at).shape, theme.WHITE, 2, "dashed")
        elif at and at == self.camera.on_table(at) and editing.tab == "Ships" and self.thing_at(at) is None:
            heading = _heading(moving.start, moving.end) if moving else editing.new_heading(at)
            self._stamp(pen, miniatures, editing.player, editing.spec, (at, heading), "ghost")
        if not moving and (grip := self._grip()):
            for colour, more in ((theme.SPACE, 2), (theme.GOLD, 0)):
                size = pen.paint.length(_GRIP_POINTS - 1 + more)
                pygame.draw.aacircle(pen.surface, colour, self.camera.to_screen(grip), size)
