"""The whole table at a glance: the map preview, the minimap and a save's thumbnail."""

from collections.abc import Sequence

import pygame

from game.battle.content.script import AnyOf
from game.battle.content.table import Table, Zone
from game.battle.model.state import BattleState
from game.battle.rules.scoring import holds
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.png import png_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.table.camera import Camera
from game.ui.battle.table.ground import TerrainPainter
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.visual_drawing import dimmed
from game.ui.kit import theme
from game.ui.kit.painter import Painter

_THUMBNAIL = (256, 192)
_pictures: PixelLru[pygame.Surface] = PixelLru(1_500_000, area_of)


def _pen(table: Table, surface: pygame.Surface) -> Pen:
    camera = Camera(table, margin=0)
    camera.look_through(surface.get_rect(), 1)
    return Pen(Painter(surface, 1), camera)


def table_picture(
    table: Table, within: tuple[int, int], sprite_cache: SpriteCache, colours: Sequence[theme.Rgb | None] = ()
) -> pygame.Surface:
    """Terrain and beacons, and a deployment zone for each colour given."""
    key = (table, within, tuple(colours))
    if found := _pictures.get(key):
        return found
    stand_ins = sprite_cache.stand_ins
    ppi = min(within[0] / table.width, within[1] / table.height)
    pen = _pen(table, pygame.Surface((max(1, round(table.width * ppi)), max(1, round(table.height * ppi)))))
    pen.surface.fill((9, 14, 27))
    TerrainPainter(table, sprite_cache).draw(pen)
    for zone in table.zones:
        pen.outline(zone.shape, dimmed(theme.GOLD, 0.8), 1)
    for deployment in table.deployments:
        if deployment.player <= len(colours) and (colour := colours[deployment.player - 1]):
            pen.tint(deployment.shape.outline, colour, 56)
            pen.label(str(deployment.player), deployment.shape.centre, colour)
    pygame.draw.rect(pen.surface, theme.BORDER, pen.surface.get_rect(), 1)
    return pen.surface if sprite_cache.stand_ins > stand_ins else _pictures.keep(key, pen.surface)


def marked_zones(state: BattleState) -> list[Zone]:
    """Those that score, or that an objective or a goal turns on. The rest are a script's secret."""
    setup = state.setup
    goals = setup.script.goals if setup.script else ()
    conditions = [each for goal in goals for each in goal.when]
    conditions += [part for each in conditions if isinstance(each, AnyOf) for part in each.of]
    wanted = {getattr(each, "zone", None) for each in (*conditions, *setup.objectives)}
    wanted |= {zone.name for hold in holds(state) for zone in setup.zones_for(hold)}
    return [zone for zone in setup.table.zones if zone.name in wanted]


def picture_with_ships(
    state: BattleState,
    within: tuple[int, int],
    sprite_cache: SpriteCache,
    colours: Sequence[theme.Rgb | None] = (),
) -> pygame.Surface:
    """Odd-numbered players are round, and the others square."""
    table = state.setup.table.model_copy(update={"zones": tuple(marked_zones(state))})
    pen = _pen(table, table_picture(table, within, sprite_cache, colours).copy())
    for ship in state.ships:
        if ship.on_table:
            (x, y), radius = pen.camera.to_screen(ship.at), max(2.0, ship.radius * pen.camera.ppi)
            colour = colour_of(state.setup, ship.player)
            if ship.player % 2:
                pygame.draw.circle(pen.surface, colour, (x, y), radius)
            else:
                pygame.draw.rect(pen.surface, colour, (x - radius, y - radius, 2 * radius, 2 * radius))
    return pen.surface


def thumbnail(state: BattleState, sprite_cache: SpriteCache) -> bytes:
    return png_of(picture_with_ships(state, _THUMBNAIL, sprite_cache))
