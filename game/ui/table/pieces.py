"""Ships as they stand on the table: miniature, base and badge."""

from functools import lru_cache

import pygame

from game.battle.setup import Setup
from game.battle.ship import Ship
from game.content.spec import Spec
from game.ui.art.dice import die_image
from game.ui.art.miniatures import render_base
from game.ui.art.studio import Recent, Studio, area_of
from game.ui.kit import theme
from game.ui.kit.icons import icon
from game.ui.kit.lettering import lettering

_ANGLE_STEP = 3
_OVERHANG_INCHES = 0.22
"""A hull is a little longer than its base, as miniatures are."""
_MOST_PIPS = 4

_base = lru_cache(maxsize=64)(render_base)


def colour_of(setup: Setup, player: int) -> theme.Rgb:
    return _rgb(setup.seat(player).colour)


_rgb = lru_cache(maxsize=32)(theme.rgb)


class Miniatures:
    """One battle's sprites, each with its base and shadow baked in."""

    def __init__(self, setup: Setup, studio: Studio) -> None:
        self._setup, self._studio = setup, studio
        self._sprites: Recent[pygame.Surface] = Recent(10_000_000, area_of)

    def sprite(
        self, spec: Spec, built_by: int, player: int, heading: float, ppi: float, alpha: int = 255
    ) -> pygame.Surface:
        """A prize keeps the hull of the faction that built it, on its new owner's base."""
        angle = round(heading / _ANGLE_STEP) * _ANGLE_STEP % 360
        key = (spec, built_by, player, angle, ppi, alpha)
        if found := self._sprites.get(key):
            return found
        across = 2 * self._setup.ruleset.hull_class(spec.die).radius * ppi
        length = across + _OVERHANG_INCHES * ppi
        smoothing = 2 if length < 160 else 1
        hull = self._studio.hull(self._setup.seat(built_by).faction.style, spec, length * smoothing)
        base = _base(colour_of(self._setup, player), player - 1, max(4, round(across * smoothing)))
        sprite = _posed(
            base,
            pygame.transform.smoothscale(hull, [max(4, round(length * smoothing))] * 2),
            angle,
            smoothing,
        )
        if alpha < 255:
            sprite.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
        return sprite if self._studio.is_behind else self._sprites.keep(key, sprite)

    def of(self, ship: Ship, heading: float, ppi: float, alpha: int = 255) -> pygame.Surface:
        return self.sprite(ship.spec, ship.fielded_by, ship.player, heading, ppi, alpha)

    def portrait(self, ship: Ship, pixels: int) -> pygame.Surface:
        style = self._setup.seat(ship.fielded_by).faction.style
        return self._studio.portrait(
            style, ship.spec, colour_of(self._setup, ship.player), ship.player - 1, pixels
        )


def _posed(base: pygame.Surface, hull: pygame.Surface, angle: int, smoothing: int) -> pygame.Surface:
    side = (round(hull.width * 1.3) // (2 * smoothing) + 1) * 2 * smoothing
    sprite = pygame.Surface((side, side), pygame.SRCALPHA)
    base, turned = pygame.transform.rotozoom(base, -angle, 1), pygame.transform.rotozoom(hull, -angle, 1)
    shadow = turned.copy()
    shadow.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
    middle, drop = side / 2, hull.width * 0.045
    for layer, centre in (
        (base, (middle, middle)),
        (shadow, (middle + drop / 2, middle + drop)),
        (turned, (middle, middle)),
    ):
        sprite.blit(layer, layer.get_rect(center=centre))
    return (
        pygame.transform.smoothscale(sprite, (side // smoothing, side // smoothing))
        if smoothing > 1
        else sprite
    )


def _pip(colour: theme.Rgb, size: int, *, lost: bool) -> pygame.Surface:
    pip = pygame.Surface((max(3, round(size * 0.34)), max(4, round(size * 0.8))), pygame.SRCALPHA)
    pygame.draw.rect(pip, colour, pip.get_rect(), width=1 if lost else 0, border_radius=1)
    return pip


@lru_cache(maxsize=1024)
def badge(
    spec: Spec,
    dice: int,
    hardpoints: int,
    colour: theme.Rgb,
    size: int,
    ready: tuple[str, ...] = (),
    *,
    backed: bool = True,
) -> pygame.Surface:
    """Dice, then hardpoint pips, then an icon for each thing it can still do. What is lost is hollow."""
    light, number = theme.mix(colour, theme.WHITE, 0.35), spec.die if size >= 14 else None
    items = [
        die_image(spec.die, light, size, number)
        if index < dice
        else die_image(spec.die, theme.BAD, size, lost=True)
        for index in range(1 + spec.elite)
    ]
    if spec.hardpoints <= _MOST_PIPS:
        items += [
            _pip(theme.TEXT if index < hardpoints else theme.BAD, size, lost=index >= hardpoints)
            for index in range(spec.hardpoints)
        ]
    else:
        count = lettering(
            f"{hardpoints}/{spec.hardpoints}", theme.Type(theme.STRONG.file, round(size * 0.8)), 1, theme.TEXT
        )
        items += [_pip(theme.TEXT, size, lost=not hardpoints), count]
    items += [icon(name, size, theme.MOVE if name == "move" else theme.FIRE) for name in ready]
    gap = max(1, size // 8)
    image = pygame.Surface(
        (sum(item.width + gap for item in items) + 3 * gap, size + 2 * gap), pygame.SRCALPHA
    )
    if backed:
        pygame.draw.rect(image, (*theme.SPACE, 190), image.get_rect(), border_radius=size // 3)
    x = 2 * gap
    for item in items:
        image.blit(item, (x, (image.height - item.height) // 2))
        x += item.width + gap
    return image
