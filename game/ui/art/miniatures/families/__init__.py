"""The hull families, each with a design for every class."""

from game.content.style import HullFamily
from game.ui.art.miniatures.families import modular
from game.ui.art.miniatures.family import Family

FAMILIES: dict[HullFamily, Family] = {
    "modular": modular.FAMILY,
    "cathedral": modular.FAMILY,
    "fanged": modular.FAMILY,
    "bladed": modular.FAMILY,
    "grown": modular.FAMILY,
    "fluid": modular.FAMILY,
    "glyph": modular.FAMILY,
}
