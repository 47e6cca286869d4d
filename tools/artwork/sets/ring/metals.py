"""What the ring is made of."""

from artwork import Material

DECK = Material("#566070", "#434b59", (40, 40), 0.03, 0.3)
HULL = Material("#1c1f28", "#15171e", (30, 30), 0.03, 0.2)
ALLOY = Material("#7c889a", "#5f6a7b", (40, 6), 0.0, 0.6)
GUNMETAL = Material("#39404e", "#2b303b", (20, 20), 0.03, 0.5)
ENAMEL = Material("#d5dae2", "#bcc3cf", (40, 40), 0.0, 0.5)
HAZARD = Material("#d9772e", "#a8521f", (18, 18), 0.05, 0.3)
SKIN = Material("#c9c2bd", "#a9a3a6", (14, 14), 0.05, 0.2)
PLASTER = Material("#b8b2a6", "#98928a", (30, 30), 0.08, 0.1)
ICE, GREEN, RED, VIOLET = "#9fd8ff", "#90e8c0", "#ff5a48", "#b890f0"
