"""An adventure's cover: its own picture, or else the ground where it starts."""

import math

import numpy as np
import pygame

from game.adventure.content.adventure import Adventure
from game.adventure.content.tile_map import Light, Tile, TileMap
from game.adventure.content.world import START
from game.ui.adventure.gallery import Gallery
from game.ui.adventure.pictures import Pictures
from game.ui.kit import theme

_TILES_HIGH = 9
_SAMPLES = 4
"""Of light, to a tile's side."""
_AMBIENT = 0.75
_PARTY_LIGHT = 4
_SUBJECT_SHARE = 0.65
"""Of a large picture's width. The rest is dark."""


def _view(ground: TileMap, start: Tile, across: int) -> pygame.Rect:
    view = pygame.Rect(0, 0, across, _TILES_HIGH)
    view.center = start
    return view.clamp(0, 0, ground.width, ground.height)


def _lighting(view: pygame.Rect, tint: str, lights: list[Light]) -> pygame.Surface:
    x, y = np.indices((view.w * _SAMPLES, view.h * _SAMPLES, 1))[:2] / _SAMPLES
    glow = np.ones_like(x) * theme.rgb(tint) * _AMBIENT
    for light in lights:
        distance = np.hypot(x + view.x - light.at[0] - 0.5, y + view.y - light.at[1] - 0.5)
        glow += np.array(theme.rgb(light.colour)) * np.clip(1 - distance / (light.radius + 1), 0, 1)
    return pygame.surfarray.make_surface(glow.clip(0, 255).astype(np.uint8))


def _fade(size: tuple[int, int]) -> pygame.Surface:
    """Clear at the left, where the words are."""
    ramp = pygame.Surface((4, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((0, 230, 255, 255)):
        ramp.set_at((x, 0), (*theme.WHITE, alpha))
    return pygame.transform.smoothscale(ramp, size)


def cover_art(gallery: Gallery, size: tuple[int, int], adventure: Adventure | None) -> pygame.Surface:
    cover = _fade(size)
    if picture := gallery.picture("cover", math.ceil(max(size[0] / _SUBJECT_SHARE, size[1] * 16 / 9 + 2))):
        cover.blit(picture, (0, (size[1] - picture.height) * 0.3), special_flags=pygame.BLEND_RGB_MULT)
    else:
        ground = _starting_ground(adventure, size) if adventure else pygame.Surface(size)
        cover.blit(ground, special_flags=pygame.BLEND_RGB_MULT)
    return cover


def _starting_ground(adventure: Adventure, size: tuple[int, int]) -> pygame.Surface:
    """It gives nothing away: no creature is shown, nor any thing that is hidden or comes later."""
    script, pictures = adventure.script, Pictures(adventure)
    place, _, spot = script.start.partition("/")
    ground, side = adventure.maps[place], -(-size[1] // _TILES_HIGH)
    start = next(each for each in ground.markers if (each.kind, each.name) == ("spot", spot or START)).tiles[
        0
    ]
    view = _view(ground, start, -(-size[0] // side))
    scene = pygame.Surface((view.w * side, view.h * side))

    def corner(tile: Tile) -> tuple[int, int]:
        return (tile[0] - view.x) * side, (tile[1] - view.y) * side

    shown = view.clip(0, 0, ground.width, ground.height)
    for tile in ((x, y) for x in range(shown.left, shown.right) for y in range(shown.top, shown.bottom)):
        scene.blit(pictures.cells(ground, side)(tile), corner(tile))
    for marker in ground.markers:
        thing = script.things.get(marker.name) if marker.kind == "thing" else None
        if not thing or thing.hidden or thing.when or thing.kind in ("area", "trap"):
            continue
        first, last = min(marker.tiles), max(marker.tiles)
        span = last[0] - first[0] + 1
        is_one_sprite = span == last[1] - first[1] + 1
        if sprite := pictures.sprite(thing.sprite, side * span if is_one_sprite else side):
            scene.fblits((sprite, corner(tile)) for tile in ([first] if is_one_sprite else marker.tiles))
    light = _lighting(view, script.places[place].tint, [*ground.lights, Light(at=start, radius=_PARTY_LIGHT)])
    scene.blit(pygame.transform.smoothscale(light, scene.size), special_flags=pygame.BLEND_RGB_MULT)
    return scene
