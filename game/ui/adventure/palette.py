"""The overlay's own colours and type."""

from game.adventure.model.rolls import Result
from game.ui.kit import theme
from game.ui.kit.theme import Rgb, Type

HEALTH: Rgb = (236, 104, 104)
SANITY: Rgb = (176, 150, 255)
PROSE: Rgb = (232, 226, 212)
WHAT_FOLLOWS: Rgb = (143, 230, 224)
RESULTS: dict[Result, Rgb] = {"failure": theme.BAD, "success": theme.GOOD, "extraordinary": theme.GOLD}
STORY = Type("Inter-Regular.otf", 16)
