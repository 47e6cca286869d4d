"""A picture for each kind of system, with an outline of its own: world, gantry, gate, shard or hulk."""

from typing import Literal

import numpy as np
import pygame

from game.battle.content.spec import Spec
from game.battle.content.style import Style
from game.battle.content.table import Circle, Look, Terrain
from game.campaign.content.sector import SystemKind
from game.ui.art.display import Display
from game.ui.art.miniatures.families import FAMILIES
from game.ui.art.miniatures.model import Model, Paint
from game.ui.art.miniatures.rendering import render_model
from game.ui.art.miniatures.shapes import Disc, Polygon, Ring, bar, box, keel, polar, regular
from game.ui.art.miniatures.textures import Texture
from game.ui.art.noise import rgb, to_surface
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.art.terrain import render_terrain

Outline = Literal["home", "world", "yard", "gate", "relic", "hulk"]

_STEEL = Style(hull="#c3cad4", trim="#5b6675", accent="#f0b040", glow="#ffd890")
_GATE = Style(hull="#aeb4c8", trim="#4c5068", accent="#8f6bff", glow="#c9a8ff")
_BLACK = Style(hull="#3a4250", trim="#1c212b", accent="#2f7f80", glow="#8fe6e0")
_RUST = Style(family="cathedral", hull="#b8a08a", trim="#6a5648", accent="#8a4a34", glow="#402818")
_WORLD_TINTS = ("#d08a50", "#4f8fd0", "#5fb0a0", "#c9795a", "#8f86d8")
_pictures: PixelLru[pygame.Surface] = PixelLru(2_000_000, area_of)


def outline_of(kind: SystemKind) -> Outline:
    """By what it gives and where it lies, so that a mod's kinds need no art."""
    if kind.place == "home":
        return "home"
    if kind.perks.yards:
        return "yard"
    if kind.place == "crossroads" or kind.perks.reach:
        return "gate"
    if kind.place == "between":
        return "relic" if kind.perks.renown else "hulk"
    return "world"


def _terrain(look: Look, seed: int, side: float, colour: str | None = None) -> pygame.Surface:
    piece = Terrain(
        name=look, effect="solid", look=look, shape=Circle(centre=(0, 0), radius=2), colour=colour, seed=seed
    )
    large = render_terrain(piece, max(20, side / 3)).surface
    return pygame.transform.smoothscale(large, (max(1, round(side)),) * 2)


def _glow(side: int, colour: str, strength: float, reach: float) -> pygame.Surface:
    steps = np.linspace(-1, 1, side, dtype=np.float32)
    far = np.hypot(steps[None, :], steps[:, None])
    light = strength * np.exp(-((far / reach) ** 2)) * np.clip((1 - far) * 4, 0, 1)
    return to_surface(rgb(colour) + light**3, light)


def _gantry(model: Model) -> None:
    """Two arms and their cranes, round a hull that is half plated."""
    for x in (-0.45, 0.05, 0.55):
        model.slab(box(x - 0.035, x + 0.035, 0.3, 0.3), Paint.TRIM, 0, Texture.RIBS)
    model.ridge(keel((-0.6, 0.17), (0.3, 0.22), (0.8, 0.03)), Paint.STEEL, 0.05, Texture.RIBS)
    model.slab(keel((-0.6, 0.18), (0.05, 0.23)), Paint.HULL, 0.16, Texture.PLATES)
    arm = model.slab(box(-0.9, 1, 0.58, 0.12, 0.05), Paint.HULL, 0.1, Texture.PLATES)
    for x in (-0.45, 0.05, 0.55):
        model.slab(box(x - 0.08, x + 0.08, 0.52, 0.22, 0.03), Paint.ACCENT, 0.2)
        model.mark(arm, box(x + 0.18, x + 0.32, 0.58, 0.045), Paint.GLOW)
    head = model.slab(box(-1, -0.68, 0, 0.74, 0.08), Paint.HULL, 0.2, Texture.MACHINERY)
    model.mark(head, box(-0.87, -0.8, 0, 0.4), Paint.GLOW)


def _gate(model: Model) -> None:
    for bearing in (0, 60, 120):
        corners = polar((0, 0), 0.74, bearing), polar((0, 0), 0.74, bearing + 60)
        model.slab(bar(*corners, 0.1), Paint.HULL, 0, Texture.PLATES)
    model.slab(Ring((0, 0), 0.52, 0.022), Paint.GLOW, 0)
    for bearing in (0, 60, 120, 180):
        model.ridge(
            bar(polar((0, 0), 0.56, bearing), polar((0, 0), 1, bearing), 0.14, 0.04), Paint.ACCENT, 0.1
        )
        model.dome(Disc(polar((0, 0), 0.7, bearing), 0.05), Paint.GLOW)


def _shard(model: Model) -> None:
    stone = model.ridge(keel((-1, 0.01), (-0.25, 0.36), (1, 0.01)), Paint.HULL, 0, Texture.GLYPHS)
    model.mark(stone, box(-0.75, 0.7, 0, 0.02), Paint.GLOW)
    model.mark(stone, regular((-0.22, 0), 0.15, 4), Paint.GLOW)
    model.ridge(Polygon((-0.62, 0.42), (-0.28, 0.64), (0.3, 0.42), (-0.26, 0.48)), Paint.HULL, 0)


def _built(outline: Outline, side: int, angle: float) -> pygame.Surface:
    build, style = {"yard": (_gantry, _STEEL), "gate": (_gate, _GATE), "relic": (_shard, _BLACK)}[outline]
    model = Model(outline, symmetric=True, grain=0.7)
    build(model)
    turned = pygame.transform.rotozoom(
        render_model(model, style, FAMILIES["modular"].finish, 2 * side), angle, 1
    )
    return pygame.transform.smoothscale_by(turned, 0.5)


def _painted(outline: Outline, seed: int, side: int) -> pygame.Surface:
    picture = pygame.Surface((round(side * 1.5),) * 2, pygame.SRCALPHA)

    def lay(image: pygame.Surface, x: float = 0, y: float = 0) -> None:
        picture.blit(
            image, image.get_rect(center=(picture.width / 2 + x * side, picture.height / 2 + y * side))
        )

    if outline == "home":
        lay(_terrain("planet", 3 * seed, side * 1.2))
        lay(_terrain("station", seed, side * 0.42), 0.44, -0.36)
    elif outline == "world":
        tint = _WORLD_TINTS[seed % len(_WORLD_TINTS)]
        lay(_terrain("planet", 3 * seed + seed % 2, side * 0.86, tint))
        lay(_terrain("planet", 3 * seed + 2, side * 0.24), 0.42, -0.3)
    elif outline == "hulk":
        lay(_terrain("wreckage", seed, side * 1.15))
        # A cache of its own always has time, so the hull is never a coarse stand-in.
        lay(Display(SpriteCache()).wreck(_RUST.model_copy(update={"seed": seed}), Spec(10), (side, side)))
    elif outline == "yard":
        lay(_built(outline, round(side * 0.92), 18))
    elif outline == "gate":
        lay(_glow(side, "#8f6bff", 0.95, 0.42))
        lay(_built(outline, side, 0))
    else:
        lay(_glow(picture.width, "#3fc8c0", 0.5, 0.5))
        lay(_built(outline, round(side * 1.12), 90))
    return picture


def system_picture(kind: SystemKind, seed: int, side: int, sprite_cache: SpriteCache) -> pygame.Surface:
    """About `side` pixels across, with room for its glow. Blank for a frame or two, when many are new."""
    outline = outline_of(kind)
    key = outline, seed * (outline in ("home", "world", "hulk")), side
    if found := _pictures.get(key):
        return found
    if not sprite_cache.has_time(4):
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    with sprite_cache.working():
        return _pictures.keep(key, _painted(*key))
