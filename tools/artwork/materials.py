"""Materials that several sets share. Wood's grain runs across; `crosswise()` turns it."""

from game.ui.art.agents.canvas import Material

OAK = Material("#9a6b3f", "#6e4626", (60, 2.5), 0.05, 0.25)
WALNUT = Material("#6b3f28", "#42251a", (60, 2.5), 0.03, 0.45)
PINE = Material("#b8935c", "#8a673b", (50, 2.5), 0.08)
STONE = Material("#8d8a82", "#666660", (16, 16), 0.25)
MARBLE = Material("#dcd7cb", "#aaa69f", (26, 14), 0.0, 0.5)
SOIL = Material("#66503a", "#453528", (16, 16), 0.45, 0.0)
IRON = Material("#4b4e55", "#2f3036", (10, 10), 0.06, 0.55)
RUST = Material("#5d5f66", "#6f452c", (16, 16), 0.1, 0.3)
STEEL = Material("#b4bcc4", "#8b949e", (60, 2), 0.0, 0.8)
BRASS = Material("#dfb455", "#a67a2c", (10, 10), 0.0, 1.0)
GLASS = Material("#6d9bb5", "#2d4a63", (50, 30), 0.0, 1.0)
BLACK = Material("#23232a", "#17171c", (10, 10), 0.0, 0.5)
DARKNESS = Material("#060508", glow=1.0)
LINEN = Material("#e6e0d0", "#cbc4b4", (22, 14), 0.35, 0.0)
PAPER = Material("#ece2c4", "#d3c49c", (20, 20), 0.08, 0.0)
VELVET = Material("#8f2230", "#641622", (16, 16), 0.2, 0.08)
WAX = Material("#eadfbe", gloss=0.3)
BLOOD = Material("#7d0d12", "#4a060c", (20, 20), 0.02, 0.9)
MEAT = Material("#b03a3e", "#6e1824", (18, 18), 0.5, 0.9)
BONE = Material("#e4d8b9", "#b6a27c", (16, 16), 0.12, 0.35)


def lamp(colour: str) -> Material:
    return Material(colour, glow=1.0)
