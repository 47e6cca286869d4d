"""The hull families, each with a design for every class."""

from game.battle.content.style import HullFamily
from game.ui.art.miniatures.families import bladed, cathedral, fanged, fluid, glyph, grown, modular
from game.ui.art.miniatures.family import Family

FAMILIES: dict[HullFamily, Family] = {
    "modular": modular.FAMILY,
    "cathedral": cathedral.FAMILY,
    "fanged": fanged.FAMILY,
    "bladed": bladed.FAMILY,
    "grown": grown.FAMILY,
    "fluid": fluid.FAMILY,
    "glyph": glyph.FAMILY,
}
