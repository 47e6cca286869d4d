"""What is drawn on the map to explain it."""

import pygame
from pygame import FRect

from game.adventure.model import flag_keys
from game.adventure.model.state import AdventureState
from game.adventure.rules import drones, fight_actions, powers, sight
from game.core.plane import Point
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.intent import Intent
from game.ui.adventure.overlay.map_view import MapView
from game.ui.adventure.overlay.phrases import mood_of, signed
from game.ui.adventure.overlay.transcript import change_colour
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
            if state.flying:
                watched |= drones.alert_to(state, key)
            elif key in sight.hostile(state):
                watched |= sight.watched(state, key)
        ground = drones.airspace(state) if state.flying else state.grid.floor
        view.wash(surface, watched & ground & state.remembered[state.place_id], theme.BAD, "stripes")


def _bounds(paint: Painter, view: MapView) -> FRect:
    return FRect(paint.points(view.area.topleft), paint.points(view.area.size))


def _clear_of_controls(paint: Painter, view: MapView) -> FRect:
    room = Space(inset(_bounds(paint, view), 14, 0), gap=0)
    room.top(90)
    room.bottom(165)
    return room.rest


def _badge(paint: Painter, at: Point, text: str, colour: theme.Rgb) -> None:
    box = FRect(0, 0, max(16, paint.width(text, theme.SMALL_STRONG) + 8), 16)
    box.center = at
    clip = paint.surface.get_clip()
    if clip.collidepoint(at[0] * paint.scale, at[1] * paint.scale):
        box.clamp_ip(FRect(paint.points(clip.topleft), paint.points(clip.size)))
    paint.box(box, colour, theme.SPACE, radius=8)
    paint.text(text, box, theme.SMALL_STRONG, theme.SPACE, "centre")


def badge_of(state: AdventureState, key: str) -> tuple[str, theme.Rgb] | None:
    """A thing's icon."""
    thing, is_new = state.thing(key), flag_keys.used(key) not in state.marks
    if thing.kind in ("trap", "exit"):
        return ("warning", palette.BAD) if thing.kind == "trap" else ("leave", theme.MOVE)
    if thing.kind not in ("door", "area") and (is_new or not thing.sprite):
        return "star", theme.GOLD if is_new else theme.FAINT
    return None


def draw_badges(paint: Painter, view: MapView) -> None:
    state, half = view.playback.state, view.size / paint.scale / 2
    for key in sight.known_things(state):
        if mark := badge_of(state, key):
            x, y = paint.points(view.pixel(state.prop(key).tiles[0]))
            paint.icon(mark[0], (x + half * 0.6, y - half * 0.6), mark[1], 13)
    for key in sight.seen_creatures(state):
        (x, y), health = paint.points(view.pixel(view.playback.spot(key))), state.health(key)
        if key in sight.hostile(state) and not view.area.collidepoint(view.pixel(view.playback.spot(key))):
            edge = FRect(x, y, 0, 0).clamp(_clear_of_controls(paint, view))
            name = shortened(state.name(key), theme.SMALL_STRONG, paint.scale, _WIDEST_NAME)
            _badge(paint, edge.topleft, f"{mood_of(state, key)[0]} {name}".strip(), theme.BAD)
        elif badge := mood_of(state, key)[0]:
            _badge(paint, (x + half * 0.7, y - half * 0.8), badge, theme.BAD if badge == "!" else theme.GOLD)
        if key in sight.standing(state) and (health.points < health.most or state.fight):
            bar = FRect(x - half * 0.8, y + half * 0.9, half * 1.6, 4)
            paint.fill(inset(bar, -1), theme.SPACE)
            paint.fill(FRect(bar.topleft, (bar.w * health.points / health.most, bar.h)), palette.HEALTH)


def draw_changes(paint: Painter, playback: AdventureEventPlayer, who: str, at: Point) -> None:
    """Squarely on whoever had them, since a number that floats off lands on a neighbour."""
    flashes = [each for each in playback.flashes if each.who == who and not each.source]
    for index, flash in enumerate(flashes):
        text = signed(flash.change)
        box = FRect(0, 0, paint.width(text, theme.FIGURE) + 12, 20)
        box.center = at[0], at[1] + 20 * index - 10 * (len(flashes) - 1)
        colour = change_colour(playback.state, who, flash.change, is_health=flash.is_health)
        paint.box(box, (*palette.BLACK, 215), colour, radius=3 if flash.is_health else 10)
        paint.text(text, box, theme.FIGURE, theme.mix(theme.WHITE, colour, flash.age * 4), "centre")


def draw_flashes(paint: Painter, view: MapView) -> None:
    playback = view.playback
    for flash in playback.flashes:
        if flash.source and flash.age < _BLOW_SECONDS:
            start, end = (pygame.Vector2(view.pixel(playback.spot(key))) for key in (flash.source, flash.who))
            share = flash.age / _BLOW_SECONDS
            ends = start.lerp(end, share**2), start.lerp(end, share**0.3)
            pygame.draw.line(paint.surface, theme.FIRE, *ends, paint.length(3))
    for who in dict.fromkeys(flash.who for flash in playback.flashes):
        draw_changes(paint, playback, who, paint.points(view.pixel(playback.spot(who))))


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
        pygame.draw.aacircle(paint.surface, palette.BRASS, view.pixel(tile), view.size / 14)
    square = FRect(paint.points(view.square(intent.tile).topleft), (view.size / paint.scale,) * 2)
    paint.box(square, None, palette.BRASS if intent.act else palette.FAINT, radius=2)
    if not intent.title:
        return
    texts = [
        (intent.title, palette.NAME, palette.PROSE),
        *((note, theme.SMALL, palette.MUTED) for note in intent.notes),
    ]
    width = min(_CARD_WIDTH, max(paint.width(text, style) for text, style, _ in texts) + 2)
    heights = [paint.height(text, width, style) for text, style, _ in texts]
    card = _card_place(paint, view, square, (width + 20, sum(heights) + 14))
    look.card(paint, card)
    room = Space(inset(card, 10, 7), gap=0)
    for (text, style, colour), height in zip(texts, heights, strict=True):
        paint.paragraph(text, room.top(height), style, colour)
