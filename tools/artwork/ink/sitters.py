"""Whoever is speaking, seen from the chest up."""

from artwork.ink.faces import Head, bust, torso
from artwork.ink.picture import Picture
from artwork.ink.stuffs import CLOTH
from game.ui.art.agents.people import Person
from game.ui.art.agents.portraits.moods import Mood
from game.ui.art.ink.shading import Light


def sitter(
    p: Picture,
    who: Person,
    mood: Mood,
    x: float = 340,
    y: float = 250,
    tall: float = 290,
    key: str = "#ffe2b0",
    rim: str = "#90b8e8",
    power: float = 1.35,
    drop: float = -110,
) -> Head:
    """They face right, with the key `drop` pixels below their eyes. The lights stay on for what they hold."""
    p.defocus(2)
    p.lights = [Light(x + 270, y + drop, 260, key, power, 560), Light(x - 380, y - 40, -170, rim, 1.4, 600)]
    p.paint(torso(x, y, tall, 1 - 0.16 * who.softness + 0.09 * who.weight), CLOTH.dyed(who.coat))
    return bust(p, who, x, y, tall, mood, flip=True)
