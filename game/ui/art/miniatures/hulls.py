"""The sprite for one ship: its faction's own picture if it has one, else a generated hull."""

import io
from bisect import bisect_left

import pygame

from game.battle.content.spec import Spec
from game.battle.content.style import HullImage, Style
from game.ui.art.miniatures.families import FAMILIES
from game.ui.art.miniatures.height_map import FILL
from game.ui.art.miniatures.model import Model
from game.ui.art.miniatures.rendering import render_model
from game.ui.art.miniatures.traits import fit_traits
from game.ui.art.miniatures.variants import refit

# The largest die that each design serves. Anything larger is a titan.
_LARGEST_DICE = (4, 6, 8, 10, 15)
# Finer plating makes a hull look larger.
_GRAINS = (0.55, 0.65, 0.78, 0.9, 1.0, 1.12)


def render_hull(style: Style, spec: Spec, pixels: int) -> pygame.Surface:
    """A square sprite, seen from above with the nose to the right, without a shadow."""
    image = style.image_for(spec.die)
    if image and (sprite := _fitted(image, pixels)):
        return sprite
    family = FAMILIES[style.family]
    size = bisect_left(_LARGEST_DICE, spec.die)
    model = Model(f"{style.seed} d{spec.die}", symmetric=family.symmetric, grain=_GRAINS[size])
    mounts = family.designs[size](model)
    refit(model, style.seed - family.plain_seed)
    fit_traits(model, mounts, family, spec)
    return render_model(model, style, family.finish, pixels)


def _fitted(image: HullImage, pixels: int) -> pygame.Surface | None:
    try:
        loaded = pygame.image.load(io.BytesIO(image.png), "hull.png")
    except pygame.error:
        return None
    # Smooth scaling needs 32 bits a pixel, which a paletted PNG lacks.
    picture = pygame.Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded)
    scale = pixels * FILL / max(picture.size)
    scaled = pygame.transform.smoothscale(picture, [max(1, round(side * scale)) for side in picture.size])
    sprite = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    sprite.blit(scaled, scaled.get_rect(center=sprite.get_rect().center))
    return sprite
