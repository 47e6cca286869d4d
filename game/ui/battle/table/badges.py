"""The dice, hardpoints and orders left that are shown beside a ship."""

from functools import lru_cache

import pygame

from game.battle.content.spec import Spec
from game.ui.art.dice import die_image
from game.ui.kit import theme
from game.ui.kit.icons import icon
from game.ui.kit.lettering import lettering

_MOST_PIPS = 4
_ICON_COLOURS = {
    "move": theme.MOVE,
    "fire": theme.FIRE,
    "star": theme.GOLD,
    "play": theme.WHITE,
    "check": theme.MUTED,
}
_TRAIT_COLOURS = {"ram": theme.RAM, "board": theme.BOARD}


def traits_of(spec: Spec) -> tuple[str, ...]:
    """Icon names."""
    return ("ram",) * spec.ram + ("board",) * spec.boarding


@lru_cache(maxsize=32)
def trait_tag(name: str, size: int) -> pygame.Surface:
    """Solid, since a thin icon is lost among the dice. A ram's is square, and a boarding party's round."""
    tag = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.rect(tag, _TRAIT_COLOURS[name], tag.get_rect(), border_radius=1 if name == "ram" else size)
    mark = icon(name, max(1, round(size * 0.8)), theme.SPACE)
    tag.fblits([(mark, mark.get_rect(center=tag.get_rect().center))] * 2)
    return tag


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
    seat: int | None = None,
) -> pygame.Surface:
    """Dice, then hardpoint pips, then an icon for each thing it can still do. What is lost is hollow.

    On the table it has a backing, whose frame tells the `seat` without colour.
    """
    light, number = theme.mix(colour, theme.WHITE, 0.35), spec.die if size >= 15 else None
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
    items += [
        trait_tag(name, size) if name in _TRAIT_COLOURS else icon(name, size, _ICON_COLOURS[name])
        for name in ready
    ]
    gap = max(1, size // 8)
    image = pygame.Surface(
        (sum(item.width + gap for item in items) + 3 * gap, size + 2 * gap), pygame.SRCALPHA
    )
    if seat:
        frame = image.get_rect()
        pygame.draw.rect(image, (*theme.SPACE, 190), frame, border_radius=size // 3 if seat == 1 else 0)
        if seat == 2:
            pygame.draw.rect(image, theme.mix(colour, theme.SPACE, 0.25), frame, 1)
        elif seat > 2:
            image.fill(light, (0, frame.h - 1 if seat == 3 else 0, frame.w, 1))
    x = 2 * gap
    for item in items:
        image.blit(item, (x, (image.height - item.height) // 2))
        x += item.width + gap
    return image
