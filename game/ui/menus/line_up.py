"""A fleet's ships in a row, one picture for each design."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.battle.content.spec import Spec
from game.battle.content.style import Style
from game.battle.text import ship_text
from game.ui.art.sprite_cache import SpriteCache
from game.ui.kit import theme
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, inset

_NARROWEST, _WIDEST = 64, 104
_MOST_PIPS = 4


def _designs(specs: Sequence[Spec], places: int) -> list[tuple[Spec, int]]:
    """Counted, the largest first. A fleet with too many to show is counted by class alone."""
    if len(set(specs)) > places:
        specs = [Spec(spec.die) for spec in specs]
    return list(Counter(sorted(specs, key=lambda spec: -spec.die)).items())


def draw_line_up(
    gui: Gui,
    rect: FRect,
    sprite_cache: SpriteCache,
    style: Style,
    specs: Sequence[Spec],
    colour: theme.Rgb,
    seat: int,
) -> None:
    paint, places, row = gui.paint, int(rect.w // _NARROWEST), Space(rect, gap=0)
    designs = _designs(specs, places)
    shown = designs if len(designs) <= places else designs[: places - 1]
    width = min(_WIDEST, rect.w / max(1, min(places, len(designs))))
    for spec, count in shown:
        cell = Space(row.left(width), gap=0)
        traits = ", ".join(ship_text.fittings(spec))
        paint.text(traits, cell.bottom(16), theme.SMALL, theme.MUTED, "centre", may_cut=True)
        words = f"{count} × d{spec.die}" if count > 1 else f"d{spec.die}"
        wide, pips = paint.width(words, theme.SMALL_STRONG) + 2, min(spec.hardpoints, _MOST_PIPS)
        label = Space(centred(cell.bottom(16), wide + 7 * pips, 16), gap=3)
        paint.text(words, label.left(wide), theme.SMALL_STRONG, may_cut=True)
        for _ in range(pips):  # hardpoints, as on the table
            paint.fill(inset(label.left(4), 0, 3), theme.TEXT)
        # Gently in proportion, and the same in every fleet.
        size = min(cell.rest.size) * min(1, 0.5 + spec.die / 24)
        paint.image(sprite_cache.portrait(style, spec, colour, seat, paint.length(size)), cell.rest.center)
    if others := sum(count for _, count in designs[len(shown) :]):
        paint.text(f"+{others} more", row.left(width), theme.SMALL, theme.MUTED, "centre")
