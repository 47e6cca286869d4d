"""The latest lines, laid over the map. The journal has them all."""

from pygame import FRect

from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.lines import LineStyle
from game.ui.kit.layout import Space


def draw_log(rect: FRect, playback: AdventureEventPlayer, style: LineStyle) -> None:
    """As many as fit, from the bottom up."""
    room, placed = Space(rect, gap=0), []
    for line in reversed(playback.log.recent(playback.state)):
        height = style.height(line, rect.w)
        if height > room.rest.h:
            break
        if line is not playback.roll:
            placed.append((line, room.bottom(height)))
    if placed:
        top = max(rect.y, rect.bottom - -((placed[-1][1].y - rect.bottom) // 40) * 40)
        look.shadow(style.paint, FRect(rect.x, top, rect.w, rect.bottom - top))
    for line, place in placed:
        style.draw(line, place, 0 if line in playback.log.passage or line is placed[0][0] else 0.25)
