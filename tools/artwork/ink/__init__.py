"""The kit for the adventures' large pictures: heavy blacks, one or two coloured lights, fog and pen marks.

A picture is a function in tools/artwork/pictures/ADVENTURE/, and is found by itself:

    from artwork import ink

    @ink.picture(ink.BLOOD)
    def creature_worm(p: ink.Picture) -> None:  # assets/pictures/ADVENTURE/creature-worm.webp
        p.haze(400, 300, 420, "#b03020")  # something bright for the silhouette to stand against
        p.light(150, 500, 160, "#ffd9a0")  # a key light, low and to the side
        p.light(520, 200, -160, "#ff5030")  # a rim light, behind
        p.paint(ink.limb("300,760,90 420,420,70 330,200,40", ribs=30), ink.FLESH)
        p.fog("#501410", top=520)
        ink.figure(p, 620, 690, 150, ink.RECOIL, flip=True)

Paint from back to front, in pixels of a 1280 x 720 sheet. Keep the subject left of x = 770, since the rest
falls away into dark for the prose. `Room` draws in perspective, in metres. `artwork.ink.touches` has ready
lighting, arms and stitches.
"""

from artwork.ink.faces import Head, bust, someone, torso
from artwork.ink.figures import (
    CROUCH,
    FLOAT,
    HUNCH,
    KNEEL,
    LIE,
    REACH,
    RECOIL,
    RUN,
    SIT,
    STAND,
    TORCH,
    WALK,
    Body,
    Pose,
    body,
    figure,
    hand,
)  # fmt: skip
from artwork.ink.finish import AMBER, BLOOD, DAWN, ICE, SICK, VOID, Palette
from artwork.ink.gallery import picture
from artwork.ink.growths import branches, drips, eye, strands, teeth
from artwork.ink.picture import Picture
from artwork.ink.room import Pattern, Room, bricks, panels, planks, plaster, tiles, veined
from artwork.ink.sky import planet, saturn, stars
from artwork.ink.stuffs import BLACK, BONE, CLOTH, FLESH, GUT, HAIR, METAL, SKIN, STONE, TAR, WOOD
from game.ui.art.agents.people import Person
from game.ui.art.agents.portraits.moods import CALM, DEAD, FRIGHTENED, GRIEVING, KIND, MAD, STERN, Mood
from game.ui.art.ink.paths import Frame, Path, mirrored, points, spline, wobble
from game.ui.art.ink.shading import Light, Stuff
from game.ui.art.ink.shapes import Shape, blob, join, limb, oval, polygon, polygons, rect, stroke, strokes

__all__ = [
    "AMBER",
    "BLACK",
    "BLOOD",
    "BONE",
    "CALM",
    "CLOTH",
    "CROUCH",
    "DAWN",
    "DEAD",
    "FLESH",
    "FLOAT",
    "FRIGHTENED",
    "GRIEVING",
    "GUT",
    "HAIR",
    "HUNCH",
    "ICE",
    "KIND",
    "KNEEL",
    "LIE",
    "MAD",
    "METAL",
    "REACH",
    "RECOIL",
    "RUN",
    "SICK",
    "SIT",
    "SKIN",
    "STAND",
    "STERN",
    "STONE",
    "TAR",
    "TORCH",
    "VOID",
    "WALK",
    "WOOD",
    "Body",
    "Frame",
    "Head",
    "Light",
    "Mood",
    "Palette",
    "Path",
    "Pattern",
    "Person",
    "Picture",
    "Pose",
    "Room",
    "Shape",
    "Stuff",
    "blob",
    "body",
    "branches",
    "bricks",
    "bust",
    "drips",
    "eye",
    "figure",
    "hand",
    "join",
    "limb",
    "mirrored",
    "oval",
    "panels",
    "picture",
    "planet",
    "planks",
    "plaster",
    "points",
    "polygon",
    "polygons",
    "rect",
    "saturn",
    "someone",
    "spline",
    "stars",
    "strands",
    "stroke",
    "strokes",
    "teeth",
    "tiles",
    "torso",
    "veined",
    "wobble",
]  # fmt: skip
