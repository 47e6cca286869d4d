"""A ship with a history, as a miniature: its damage, its stars for traits and its slashes for scars."""

import math
from collections.abc import Callable, Iterable
from itertools import groupby

import pygame
from pygame import FRect

from game.battle.content.spec import Spec
from game.campaign.model.records import Warship
from game.campaign.model.state import CampaignState
from game.campaign.rules.looks import hull_design
from game.campaign.rules.veterans import abilities_of
from game.campaign.text.descriptions import hull_line, origin_line, record_line
from game.core.plane import Point
from game.ui.art.display import Display, Size
from game.ui.art.miniatures.finishing import damaged
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.table.badges import Mark, badge, mark_image, traits_of
from game.ui.campaign.parts import Passage, colour_of
from game.ui.kit import theme
from game.ui.kit.layout import Space, centred
from game.ui.kit.painter import Painter

_MOST_WOUNDS = 3
_ABOVE_THE_STAND = 0.68


def ship_tip(state: CampaignState, ship: Warship) -> str:
    spec = state.spec_of(ship)
    lines = [
        f"{ship.name}, {state.points_of(ship)} points",
        hull_line(spec, state.setup.ruleset),
        f"Hull {spec.hull - ship.damage} of {spec.hull}. {record_line(ship)}.",
        origin_line(state, ship),
        *(f"{each.name}: {each.text}" for each in abilities_of(state, ship)),
    ]
    return "\n".join(filter(None, lines))[:700]


def ability_passages(state: CampaignState, ship: Warship) -> list[Passage]:
    """What its design, its traits, its fitting and its scars do."""
    design, scars = state.spec_of(ship).design, [state.campaign.scars[key] for key in ship.scars]
    passages: list[Passage] = []
    for ability in (*filter(None, [design and design.ability]), *abilities_of(state, ship)):
        title, ink = (f"Scar: {ability.name}", theme.BAD) if ability in scars else (ability.name, theme.GOLD)
        passages += [(title, theme.STRONG, ink, 0), (ability.text, theme.BODY, theme.TEXT, 6)]
    return passages


def history_passages(history: Iterable[tuple[str, str]]) -> list[Passage]:
    """Under a heading for each battle or season."""
    passages: list[Passage] = []
    for when, deeds in groupby(history, key=lambda each: each[0]):
        passages += [
            (when.upper(), theme.CAPTION, theme.MUTED, 0),
            (" ".join(what for _, what in deeds), theme.BODY, theme.TEXT, 6),
        ]
    return passages


def by_seniority(state: CampaignState, ships: list[Warship]) -> list[Warship]:
    """An order that a repair or a refit does not change."""
    return sorted(ships, key=lambda ship: (-state.spec_of(ship).die, -ship.experience))


def draw_scar(paint: Painter, at: Point, size: float = 14) -> None:
    x, y, reach = at[0] * paint.scale, at[1] * paint.scale, size * paint.scale / 2
    for colour, weight in ((theme.SPACE, 4), (theme.BAD, 2)):
        for aside in (-0.35, 0.35):
            start, end = (
                (x + (aside + 0.4) * reach, y - reach * 0.8),
                (x + (aside - 0.4) * reach, y + reach * 0.8),
            )
            pygame.draw.aaline(paint.surface, colour, start, end, paint.length(weight))


def draw_star(paint: Painter, at: Point, size: float = 14) -> None:
    paint.image(mark_image(Mark.named("star"), paint.length(size)), at)


def marks_of(ship: Warship) -> list[Callable[[Painter, Point, float], None]]:
    return [*(draw_star for _ in ship.traits), *(draw_scar for _ in ship.scars)]


class ShipPictures:
    def __init__(self, sprite_cache: SpriteCache) -> None:
        self.display = Display(sprite_cache)
        self._looks: dict[object, Spec] = {}
        self._marked: PixelLru[pygame.Surface] = PixelLru(2_000_000, area_of)

    def miniature(
        self,
        state: CampaignState,
        ship: Warship,
        size: Size,
        *,
        faces_left: bool = False,
        is_dim: bool = False,
    ) -> pygame.Surface:
        """In the hull that it was built with, on its holder's base."""
        if (look := (ship.id, ship.faction, ship.spec, bool(ship.traits))) not in self._looks:
            self._looks[look] = Spec.of(hull_design(state, ship))
        style, spec = state.setup.factions[ship.faction].style, self._looks[look]
        if ship.fate == "destroyed":
            return self.display.wreck(
                style, spec, (max(1, round(size[0] * 0.85)), max(1, round(size[1] * 0.75)))
            )
        whole = self.display.miniature(style, spec, colour_of(state, ship.player), ship.player - 1, size)
        wounds = math.ceil(_MOST_WOUNDS * ship.damage / spec.hull)
        if not (picture := self._marked.get(key := (whole, wounds, faces_left, is_dim))):
            picture = whole.copy()
            hull = picture.subsurface(0, 0, size[0], math.ceil(size[1] * _ABOVE_THE_STAND))
            hull.blit(damaged(hull.copy(), wounds, spec.die))
            if is_dim:
                picture.fill((120, 128, 150, 150), special_flags=pygame.BLEND_RGBA_MULT)
            picture = self._marked.keep(key, pygame.transform.flip(picture, faces_left, False))
        return picture

    def draw(
        self,
        paint: Painter,
        rect: FRect,
        state: CampaignState,
        ship: Warship,
        *,
        faces_left: bool = False,
        is_dim: bool = False,
        note: str = "",
    ) -> None:
        """With its name, its dice as they stand, and a note beside them."""
        room, spec = Space(rect, gap=0), state.spec_of(ship)
        foot, name = room.bottom(18), room.bottom(17)
        share = min(1, 0.6 + spec.die / 28)
        width = max(8, min(room.rest.w * 0.94, room.rest.h * 1.45) * share)
        height = max(8, min(room.rest.h * min(1, share + 0.1), width))
        size = paint.length(width), paint.length(height)
        picture = self.miniature(state, ship, size, faces_left=faces_left, is_dim=is_dim)
        paint.image(picture, (rect.centerx, room.rest.bottom - height / 2))
        style = theme.STRONG if paint.width(ship.name, theme.STRONG) < rect.w - 12 else theme.SMALL_STRONG
        ink = theme.MUTED if is_dim or ship.fate else theme.GOLD if ship.traits else theme.TEXT
        paint.text(ship.name, name.inflate(-2, 0), style, ink, "centre", may_cut=True)
        self._draw_strength(paint, foot, state, ship, note)
        left = max(rect.x + 9, rect.centerx - width * 0.28 - 10)
        marks = marks_of(ship)
        for index, draw_mark in enumerate(marks):
            draw_mark(
                paint, (left, room.rest.bottom - 8 - index * min(13, (room.rest.h - 8) / len(marks))), 14
            )

    def _draw_strength(
        self, paint: Painter, rect: FRect, state: CampaignState, ship: Warship, note: str
    ) -> None:
        spec = state.spec_of(ship)
        damage = spec.hull if ship.fate == "destroyed" else ship.damage
        dice, hardpoints = min(1 + spec.elite, spec.hull - damage), max(0, spec.hardpoints - damage)
        images = [badge(spec, dice, hardpoints, colour_of(state, ship.player), paint.length(17), ship.player)]
        images += [mark_image(mark, paint.length(13)) for mark in traits_of(spec)]
        width = sum(image.width / paint.scale + 1 for image in images)
        words = paint.width(note, theme.SMALL) + 5 if note else 0
        words *= width + words <= rect.w
        row = Space(centred(rect, width + words, rect.h), gap=1)
        for image in images:
            paint.image(image, row.left(image.width / paint.scale).center)
        if words:
            paint.text(note, row.rest, theme.SMALL, theme.MUTED, "right")
