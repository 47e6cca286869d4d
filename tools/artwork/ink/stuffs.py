"""What things are commonly made of. `CLOTH.dyed("#335577")` gives another colour."""

from game.ui.art.ink.shading import Stuff

FLESH = Stuff("#b8584a", "#6a1420", wet=0.9, bumps=0.7, grain=46, creases=0.3)
GUT = Stuff("#8c2a2a", "#3c0a14", wet=1.2, bumps=0.4, grain=60, creases=0.9)
SKIN = Stuff("#d2b29c", "#a88078", wet=0.12, bumps=0.2)
BONE = Stuff("#ddd0b0", "#94805c", wet=0.3, bumps=0.3, grain=30)
CLOTH = Stuff("#4c4a4c", bumps=1.0, grain=130, stretch=0.3, creases=0.6)
HAIR = Stuff("#241a16", wet=0.15, bumps=1.5, grain=90, stretch=0.12)
METAL = Stuff("#5c666e", "#33302e", wet=0.8, bumps=0.08, hatch=0.6)
STONE = Stuff("#77746e", "#45443f", bumps=0.9, grain=60, creases=0.5)
WOOD = Stuff("#6a4830", "#38241a", bumps=0.7, grain=120, stretch=0.1)
TAR = Stuff("#141218", wet=1.0, bumps=0.5, grain=60)
BLACK = Stuff("#2a2628", bumps=0.4, grain=70, stretch=0.4)
"""For silhouettes, which only a strong light picks out."""
RAW = Stuff("#cf9480", "#8c3834", wet=0.55, bumps=0.35, grain=50, creases=0.1)
WAXY = Stuff("#ffffff", wet=0.35, bumps=0.3, hatch=0.7)
"""For a face that is not alive."""
WOOL = Stuff("#4c4a4c", bumps=0.7, grain=170, stretch=0.35, creases=0.25)
