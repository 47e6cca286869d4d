"""The overlay's own colours and type: bone and brass on black, set like a book."""

from game.adventure.model.rolls import Result
from game.ui.kit.theme import Rgb, Trim, Type

BLACK: Rgb = (5, 4, 6)
SHEET: Rgb = (14, 12, 14)
RULE: Rgb = (74, 64, 54)
PROSE: Rgb = (232, 224, 206)
MUTED: Rgb = (168, 160, 146)
FAINT: Rgb = (118, 111, 102)
BRASS: Rgb = (224, 182, 108)
CHOICE: Rgb = (240, 150, 104)
SPEECH: Rgb = (176, 208, 214)
HEALTH: Rgb = (226, 92, 84)
SANITY: Rgb = (180, 156, 246)
GOOD: Rgb = (140, 206, 150)
BAD: Rgb = (240, 106, 98)
WHAT_FOLLOWS: Rgb = (143, 230, 224)
RESULTS: dict[Result, Rgb] = {"failure": BAD, "success": GOOD, "extraordinary": BRASS}
TRIM = Trim(well=SHEET, border=RULE, faint=FAINT, muted=MUTED, text=PROSE, accent=BRASS)

TITLE = Type("Spectral-Regular.ttf", 32)
HEADING = Type("Spectral-Regular.ttf", 23)
STORY = Type("Spectral-Regular.ttf", 18)
THOUGHT = Type("Spectral-Italic.ttf", 18)
OPTION = Type("Spectral-Regular.ttf", 17)
LOG = Type("Spectral-Regular.ttf", 15)
ASIDE = Type("Spectral-Italic.ttf", 15)
NAME = Type("Spectral-SemiBold.ttf", 15)
CAPITALS = Type("Spectral-SemiBold.ttf", 12)
