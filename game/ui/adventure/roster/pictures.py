"""The small pictures that the roster's screens share: faces, meters, labels and odds."""

import pygame
from pygame import FRect

from game.adventure.content.sheet import Sheet
from game.adventure.model.rolls import CheckOdds
from game.adventure.roster.record import Standing
from game.ui.adventure.palette import SANITY
from game.ui.art.agents import Person, likeness, person
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

STATUS_COLOURS: dict[Standing, theme.Rgb] = {
    "ready": theme.GOOD,
    "needs treatment": theme.FIRE,
    "in treatment": theme.MOVE,
    "retired": theme.MUTED,
    "mad": SANITY,
    "dead": theme.BAD,
}
RESULT_COLOURS = {"Failure": (92, 44, 58), "Success": (86, 170, 122), "Extraordinary": theme.GOLD}
_faces: PixelLru[pygame.Surface] = PixelLru(2_000_000, area_of)


def rounded(picture: pygame.Surface, radius: int) -> pygame.Surface:
    mask = Painter(pygame.Surface(picture.size, pygame.SRCALPHA), 1)
    mask.box(mask.bounds, theme.WHITE, radius=radius)
    mask.surface.blit(picture, special_flags=pygame.BLEND_RGBA_MIN)
    return mask.surface


def draw_face(
    paint: Painter,
    sprite_cache: SpriteCache,
    rect: FRect,
    sheet: Sheet,
    strain: float = 0,
    *,
    faded: bool = False,
    look: Person | None = None,
) -> None:
    """Blank for a frame or two, when many are asked for at once."""
    side, strain = paint.length(min(rect.size)), round(strain, 1)
    look = look or person(sheet.face, sheet.sex, sheet.age)
    key = (look, side, strain, faded)
    face = _faces.get(key)
    if face is None and sprite_cache.has_time(4):
        with sprite_cache.working():
            face = pygame.Surface((side, side), pygame.SRCALPHA)
            face.fill(theme.WELL)
            face.blit(likeness(look, side, strain))
            if faded:
                face = pygame.transform.grayscale(face)
                face.fill((150, 156, 170), special_flags=pygame.BLEND_RGB_MULT)
            face = _faces.keep(key, rounded(face, paint.length(6)))
    if face:
        paint.image(face, rect.center)


def draw_bar(paint: Painter, rect: FRect, share: float, colour: theme.Rgb) -> None:
    paint.box(rect, theme.WELL, theme.BORDER, radius=3)
    if share > 0:
        well = inset(rect, 1)
        paint.fill(FRect(well.x, well.y, well.w * min(1, share), well.h), colour)


def draw_meter(paint: Painter, rect: FRect, label: str, now: int, most: int, colour: theme.Rgb) -> None:
    room = Space(rect, gap=3)
    draw_bar(paint, room.bottom(8), now / most, colour)
    paint.text(f"{now} of {most}", room.right(80), theme.SMALL_STRONG, align="right", may_cut=True)
    paint.text(label, room.rest, theme.SMALL, theme.MUTED, may_cut=True)


def draw_status(paint: Painter, row: Space, status: Standing) -> None:
    """At the right of the row."""
    colour = STATUS_COLOURS[status]
    place = row.right(paint.width(status.upper(), theme.CAPTION) + 18)
    paint.box(place, theme.mix(theme.SOLID_PANEL, colour, 0.18), radius=4)
    paint.caption(status, place, colour, "centre")


def draw_odds(paint: Painter, rect: FRect, odds: CheckOdds) -> None:
    """The best result first, so that the bar fills from the left as the odds rise."""
    room = Space(rect, gap=0)
    shares = (odds.extraordinary, odds.success, odds.failure)
    for share, colour in zip(shares, reversed(RESULT_COLOURS.values()), strict=True):
        if share:
            part = room.left(rect.w * float(share))
            paint.fill(FRect(part.x, part.y, part.w - 1, part.h), colour)
