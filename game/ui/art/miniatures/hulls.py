"""The sprite for one ship: its design's or its faction's own picture if it has one, else a generated hull."""

import io
from bisect import bisect_left

import pygame

from game.battle.content.spec import Spec
from game.battle.content.style import Picture, Style
from game.ui.art.miniatures.families import FAMILIES
from game.ui.art.miniatures.height_map import FILL
from game.ui.art.miniatures.model import Build, Marking, Model, Paint
from game.ui.art.miniatures.rendering import render_model
from game.ui.art.miniatures.shapes import Ring, Shape, bar, box
from game.ui.art.miniatures.traits import fit_traits

# The largest die that each design serves. Anything larger is a titan.
_LARGEST_DICE = (4, 6, 8, 10, 15)
# Finer plating makes a hull look larger.
_GRAINS = (0.55, 0.65, 0.78, 0.9, 1.0, 1.12)
_BUILDS = (
    Build(),
    Build(beam=0.8, forward=-0.1, flipped=True),
    Build(beam=1.22, forward=0.1),
    Build(beam=0.84, forward=0.13),
    Build(beam=1.18, forward=-0.13, flipped=True),
)


def _both_sides(aft: tuple[float, float], fore: tuple[float, float], half: float) -> tuple[Shape, Shape]:
    return bar(aft, fore, half), bar((aft[0], -aft[1]), (fore[0], -fore[1]), half)


# There is no common factor with the number of builds, so that every pairing turns up.
_LIVERIES: tuple[dict[Paint, tuple[Shape, ...]], ...] = (
    {},
    {Paint.ACCENT: (Ring((1.2, 0), 0.42, 0.42), Ring((1.2, 0), 0.93, 0.025))},
    {Paint.TRIM: (Ring((-1, 0), 0.5, 0.5),), Paint.ACCENT: (Ring((-1, 0), 1.04, 0.04),)},
    {Paint.ACCENT: _both_sides((-1, 0.7), (1.2, 0.58), 0.34)},
    {Paint.ACCENT: (*_both_sides((-0.3, 0.9), (0.62, 0), 0.07), *_both_sides((-0.9, 0.9), (0.02, 0), 0.07))},
    {Paint.TRIM: (box(-1, 1.2, 0, 0.17),), Paint.ACCENT: (box(0.6, 1.2, 0, 0.17),)},
)


def refit(ship: Model, variant: int) -> None:
    """Variant 0 changes nothing, and neighbouring variants differ in both build and livery."""
    ship.build = _BUILDS[variant % len(_BUILDS)]
    for paint, shapes in _LIVERIES[variant % len(_LIVERIES)].items():
        ship.markings += [Marking(shape, paint, None) for shape in shapes]


def _style_of(faction_style: Style, spec: Spec) -> Style:
    return spec.design.style if spec.design and spec.design.style else faction_style


def picture_of(style: Style, spec: Spec) -> Picture | None:
    return spec.design.picture if spec.design else style.image_for(spec.die)


def render_hull(style: Style, spec: Spec, pixels: int) -> pygame.Surface:
    """A square sprite, seen from above with the nose to the right, without a shadow."""
    style = _style_of(style, spec)
    image = picture_of(style, spec)
    if image and (sprite := _fitted(image, pixels)):
        return sprite
    family = FAMILIES[style.family]
    size = bisect_left(_LARGEST_DICE, spec.die)
    seed = style.seed + ((spec.design.seed or 0) if spec.design else 0)
    model = Model(f"{seed} d{spec.die}", symmetric=family.symmetric, grain=_GRAINS[size])
    mounts = family.designs[size](model)
    refit(model, seed - family.plain_seed)
    fit_traits(model, mounts, family, spec)
    return render_model(model, style, family.finish, pixels)


def _fitted(image: Picture, pixels: int) -> pygame.Surface | None:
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
