"""The island, and what is above it."""

import numpy as np

from artwork import ink
from artwork.ink.touches import BLUE, WARM, dusk, lit, spirit
from artwork.pictures.reset.scenery import (
    HEARTH,
    LAMP,
    NIGHT,
    bedroom,
    cistern,
    crowded_glass,
    host,
    long_table,
    marker_poles,
    refectory,
    sands,
)


@ink.picture(NIGHT)
def cover(p: ink.Picture) -> None:
    host(p, 400, 190, 0.95)
    p.haze(400, 470, 130, LAMP, 0.8, 3)
    long_table(p, 440)
    dusk(p, 660)


@ink.picture(NIGHT)
def place_holm(p: ink.Picture) -> None:
    sands(p, "#080c20", "#384068", "#e89058", size=1.15)
    marker_poles(p, 434)
    ink.figure(p, 450, 660, 170, ink.STAND, "coat")


@ink.picture(HEARTH)
def place_refectory(p: ink.Picture) -> None:
    room = refectory(p)
    p.fill(ink.body(*room.at(0, 1.1, 15), 62, ink.STAND, head=1.3).whole, "#281408")
    p.motes(400, 260, 200, WARM, 300)
    dusk(p, 660)


@ink.picture(NIGHT)
def place_dormitory(p: ink.Picture) -> None:
    room = bedroom(p)
    p.shafts(room.at(0, 1.2, 14), (380, 720), 14, LAMP, 0.3)
    child = ink.figure(p, *room.at(0.1, 0, 6), 125, ink.STAND, "coat", head=1.35)
    p.cast(child.whole, room.at(0, 0, 6)[1], -0.1, 1.6)


def _wheel(x: float, y: float, radius: float, teeth: int, missing: int = -1) -> ink.Shape:
    turns = [ink.Frame(x, y, radius, index * 360 / teeth) for index in range(teeth) if index != missing]
    half = 1.7 / teeth
    cogs = ink.polygons(at(f"0.95,{-half} 1.1,{-half / 2} 1.1,{half / 2} 0.95,{half}") for at in turns)
    spokes = ink.polygons(
        ink.Frame(x, y, radius, angle)("0,-0.06 0.9,-0.04 0.9,0.04 0,0.06") for angle in range(15, 375, 60)
    )
    rim = ink.oval(x, y, radius) - ink.oval(x, y, radius * 0.82)
    return (rim | cogs | spokes | ink.oval(x, y, radius * 0.17)).slab(5)


@ink.picture(HEARTH)
def place_tower(p: ink.Picture) -> None:
    p.haze(430, 270, 420, "#584028")
    p.shine(ink.oval(430, 270, 225), "#d8b878", 30, 0.85)
    marks = (ink.Frame(430, 270, 1, hour * 30)("165,-6 210,-8 210,8 165,6") for hour in range(12))
    p.fill(ink.polygons(marks), "#281808")
    p.fill(ink.strokes(["430,270 330,130", "430,270 520,330"], 8), "#281808")
    lit(p, (520, 420), (430, 270), LAMP, WARM, 1.0)
    brass = ink.METAL.dyed("#8c6428")
    p.paint(_wheel(640, 520, 130, 22), brass, shadow=10)
    p.paint(_wheel(190, 470, 250, 40, 36), brass, shadow=14)
    p.paint(_wheel(130, 90, 120, 20), brass, shadow=10)
    p.fill(ink.rect(-20, 660, 900, 740))
    ink.figure(p, 490, 668, 200, ink.REACH, "coat", flip=True)
    p.motes(430, 330, 300, WARM)


@ink.picture(ink.ICE)
def place_cistern(p: ink.Picture) -> None:
    cistern(p)
    crowded_glass(p, ink.rect(235, 70, 565, 540, 2), 400, 270, 250)
    p.water(545, "#90b0b8")
    ink.figure(p, 520, 670, 190, ink.STAND, "coat", flip=True)


@ink.picture(NIGHT)
def place_table(p: ink.Picture) -> None:
    p.haze(400, 300, 420, "#382858")
    ink.stars(p)
    lit(p, (400, 200), (400, 200))
    ink.planet(p, 400, 1500, 1200, sun=270)
    p.haze(400, 300, 120, LAMP, 0.8, 2.5)
    long_table(p, 300)
    spirit(p, ink.body(410, 470, 150, ink.WALK, "coat").whole)
    dusk(p, 680)


@ink.picture(NIGHT)
def place_rafters(p: ink.Picture) -> None:
    p.haze(420, 220, 380, "#385890")
    ink.stars(p, 1400)
    for x, y in ((395, 190), (445, 190), (420, 232)):
        p.shine(ink.oval(x, y, 40) - ink.oval(x, y, 37), BLUE, 9, 0.8)
    lit(p, (420, 240), (400, 760), BLUE, LAMP, 1.5, 120)
    for reach in np.linspace(150, 620, 7):
        at = ink.Frame(420, 220, reach)
        for side in (-1, 1):
            beam = at(f"{side * 0.25},-1.1,0.05 {side * 0.95},-0.2,0.07 {side * 1.05},1.6,0.1")
            p.paint(ink.limb(beam, 2), ink.GUT.dyed("#783838"), shadow=10)
    p.haze(400, 760, 220, LAMP, 0.6, 2)
    p.paint(ink.limb("-40,640,40 250,570,26 400,540,12", 2), ink.GUT.dyed("#783838"))
    p.shine(ink.stroke("340,470 400,430 380,350 420,240", 1.3), "#e8f4ff", 6)
    spirit(p, ink.body(330, 542, 150, ink.REACH).whole)


@ink.picture(NIGHT)
def scene_mainland(p: ink.Picture) -> None:
    sands(p, "#04060e", "#101c38", "#405078", level=400, size=0.5)
    marker_poles(p, 404)
    p.haze(400, 660, 200, "#d8e8d0", 0.6, 2.2)
    for index in range(9):
        ink.figure(
            p, 190 + index * 56, 670 + index % 2 * 14, 110 + index * 37 % 55, ink.STAND, "coat", head=1.45
        )
