"""What is drawn on the map to explain it."""

import pygame
from pygame import FRect

from game.adventure.model import flag_keys
from game.adventure.rules import fight_actions, powers, sight
from game.core.plane import Point
from game.ui.adventure import palette
from game.ui.adventure.overlay.event_player import FLASH_SECONDS
from game.ui.adventure.overlay.intent import Intent
from game.ui.adventure.overlay.map_view import MapView
from game.ui.adventure.overlay.phrases import mood_of
from game.ui.kit import theme
from game.ui.kit.layout import Space, centred, inset, least_covering
from game.ui.kit.lettering import shortened
from game.ui.kit.painter import Painter

_WIDEST_NAME = 130
_CARD_WIDTH = 270
_BLOW_SECONDS = 0.45


def draw_ground_signs(surface: pygame.Surface, view: MapView, aiming: str | None) -> None:
    state = view.playback.state
    if view.playback.is_behind and state.fight:
        return
    if aiming:
        view.wash(
            surface,
            powers.targets(state, state.to_act, state.adventure.powers[aiming]),
            palette.SANITY,
            "frame",
        )
    elif state.fight:
        if state.mode == "fight" and state.fight.current in state.party:
            near, far = fight_actions.move_ground(state, state.fight)
            known = state.remembered[state.place_id]
            view.wash(surface, near & known, theme.MOVE, "frame")
            view.wash(surface, far & known, theme.MOVE, "dot")
    else:
        watched = 0
        for key in sight.seen_creatures(state):
            if key in sight.hostile(state):
                watched |= sight.watched(state, key)
        view.wash(
            surface, watched & state.grid.floor & state.remembered[state.place_id], theme.BAD, "stripes"
        )


def _bounds(paint: Painter, view: MapView) -> FRect:
    return FRect(paint.points(view.area.topleft), paint.points(view.area.size))


def _badge(paint: Painter, at: Point, text: str, colour: theme.Rgb) -> None:
    box = FRect(0, 0, max(16, paint.width(text, theme.SMALL_STRONG) + 8), 16)
    box.center = at
    clip = paint.surface.get_clip()
    if clip.collidepoint(at[0] * paint.scale, at[1] * paint.scale):
        box.clamp_ip(FRect(paint.points(clip.topleft), paint.points(clip.size)))
    paint.box(box, colour, theme.SPACE, radius=8)
    paint.text(text, box, theme.SMALL_STRONG, theme.SPACE, "centre")


def draw_badges(paint: Painter, view: MapView) -> None:
    state, half = view.playback.state, view.size / paint.scale / 2
    for key in sight.known_things(state):
        thing, (x, y) = state.thing(key), paint.points(view.pixel(state.prop(key).tiles[0]))
        is_new = flag_keys.used(key) not in state.marks
        if thing.kind == "trap":
            paint.icon("warning", (x + half * 0.6, y - half * 0.6), theme.BAD, 14)
        elif thing.kind == "exit":
            paint.icon("leave", (x + half * 0.6, y - half * 0.6), theme.MOVE, 14)
        elif thing.kind not in ("door", "area") and (is_new or not thing.sprite):
            paint.icon("star", (x + half * 0.6, y - half * 0.6), theme.GOLD if is_new else theme.FAINT, 12)
    for key in sight.seen_creatures(state):
        (x, y), health = paint.points(view.pixel(view.playback.spot(key))), state.health(key)
        if key in sight.hostile(state) and not view.area.collidepoint(view.pixel(view.playback.spot(key))):
            edge = FRect(x, y, 0, 0).clamp(inset(_bounds(paint, view), 14))
            name = shortened(state.name(key), theme.SMALL_STRONG, paint.scale, _WIDEST_NAME)
            _badge(paint, edge.topleft, f"{mood_of(state, key)[0]} {name}".strip(), theme.BAD)
        elif badge := mood_of(state, key)[0]:
            _badge(paint, (x + half * 0.7, y - half * 0.8), badge, theme.BAD if badge == "!" else theme.GOLD)
        if key in sight.standing(state) and (health.points < health.most or state.fight):
            bar = FRect(x - half * 0.8, y + half * 0.9, half * 1.6, 4)
            paint.fill(inset(bar, -1), theme.SPACE)
            paint.fill(FRect(bar.topleft, (bar.w * health.points / health.most, bar.h)), palette.HEALTH)


def draw_flashes(paint: Painter, view: MapView) -> None:
    playback = view.playback
    for index, flash in enumerate(playback.flashes[-6:]):
        at = view.pixel(playback.spot(flash.who))
        if not flash.source:
            x, y = paint.points(at)
            box = FRect(
                x - 22 + 14 * (index % 3 - (index > 0)), y - 36 - 30 * flash.age / FLASH_SECONDS, 44, 24
            )
            paint.box(box, (0, 0, 0, 170), radius=12)
            paint.text(flash.text, box, theme.FIGURE, flash.colour, "centre", may_cut=True)
        elif flash.age < _BLOW_SECONDS:
            start, share = pygame.Vector2(view.pixel(playback.spot(flash.source))), flash.age / _BLOW_SECONDS
            pygame.draw.line(
                paint.surface,
                flash.colour,
                start.lerp(at, share**2),
                start.lerp(at, share**0.3),
                paint.length(3),
            )


def _card_place(paint: Painter, view: MapView, square: FRect, size: Point) -> FRect:
    """Beside the square, on whichever side hides the least of it and of anyone standing near."""
    state, around, card = view.playback.state, inset(square, -10), centred(square, *size)
    figures = [view.square(state.tile(key)) for key in (*state.party, *sight.seen_standing(state))]
    sides = (
        card.move_to(bottom=around.top),
        card.move_to(top=around.bottom),
        card.move_to(left=around.right),
        card.move_to(right=around.left),
    )
    places = [side.clamp(inset(_bounds(paint, view), 4)) for side in sides]
    areas = [paint.pixels(place) for place in places]
    return places[areas.index(least_covering(areas, [paint.pixels(square), *figures]))]


def draw_intent(paint: Painter, view: MapView, intent: Intent) -> None:
    for tile in intent.path[:-1]:
        pygame.draw.aacircle(paint.surface, theme.GOLD, view.pixel(tile), view.size / 14)
    square = FRect(paint.points(view.square(intent.tile).topleft), (view.size / paint.scale,) * 2)
    paint.box(square, None, theme.GOLD if intent.act else theme.FAINT, weight=2)
    if not intent.title:
        return
    texts = [
        (intent.title, theme.STRONG, theme.TEXT),
        *((note, theme.SMALL, theme.MUTED) for note in intent.notes),
    ]
    width = min(_CARD_WIDTH, max(paint.width(text, style) for text, style, _ in texts) + 2)
    heights = [paint.height(text, width, style) for text, style, _ in texts]
    card = _card_place(paint, view, square, (width + 20, sum(heights) + 14))
    paint.box(card, theme.PANEL, theme.FAINT)
    room = Space(inset(card, 10, 7), gap=0)
    for (text, style, colour), height in zip(texts, heights, strict=True):
        paint.paragraph(text, room.top(height), style, colour)
