"""The cinema."""

from collections.abc import Iterable

import numpy as np

from artwork import ink
from artwork.ink.stuffs import WOOL
from artwork.ink.touches import RED, WARM, dusk, lit, meat
from artwork.pictures.simulation.scenery import MIXED, PALE


def _stalls(p: ink.Picture, x: float, rows: Iterable[float]) -> None:
    """Rows of heads, seen from behind."""
    for y in rows:
        size = (y - 380) * 0.17
        p.lights = [ink.Light(x, 240, -130, PALE, 1.5, 520), ink.Light(x, y - 160, 60, RED, 0.6)]
        lefts = np.arange(-p.rng.uniform(0, size * 3), 960, size * 3.1)
        heads = [
            ink.limb(
                [
                    (left, y + size, size * 0.8),
                    (left, y, size * 0.4),
                    (left + p.rng.normal(0, size * 0.25), y - size * 0.9, size * 0.68),
                ]
            )
            for left in lefts
        ]
        p.paint(ink.join(heads), ink.FLESH.dyed("#503030"))
        p.paint(
            ink.join(
                ink.limb(
                    [(left - size * 0.6, y + size * 1.3, size), (left + size * 0.6, y + size * 1.3, size)]
                )
                for left in lefts
            ),
            ink.GUT,
        )


@ink.picture(MIXED)
def place_cinema(p: ink.Picture) -> None:
    meat(p, 400, 240, "#601010", 460)
    lid = "70,260! 220,110 400,70 590,110 740,260!"
    screen = ink.blob(f"{lid} 580,385 400,410 220,385")
    p.wash("#7898a8", "#e8d8a8", "#788840", "#283818", top=60, bottom=430, within=screen)
    for x, y, tall in ((470, 290, 90), (340, 295, 110), (590, 320, 170), (220, 340, 210)):
        for dx, dy in p.rng.normal(0, tall * 0.16, (14, 2)):
            p.fill(
                ink.oval(x + dx * 1.4, y - tall * 0.66 + dy * 0.7, tall * 0.13).soft(2) & screen,
                "#304828",
                0.6,
            )
            p.fill(ink.oval(x + dx * 1.5, y - tall * 0.6 + dy, tall * 0.018) & screen, "#d03020")
        p.fill(ink.branches(p, (x, y), -90, tall * 0.8, tall / 26, 3, 10) & screen, "#302818")
    p.add(screen.soft(40), "#a0b090", 0.22)
    p.lights = [ink.Light(400, 260, 70, PALE, 1.3, 330)]
    p.paint(
        ink.limb("55,265,8 215,100,32 400,55,40 595,100,32 755,265,8")
        | ink.limb("55,265,8 215,395,16 400,422,18 585,395,16 755,265,8"),
        ink.FLESH,
    )
    p.fill(
        ink.strokes(
            (
                f"{x},{y + 20} {x + (x - 400) * 0.08},{y + 50} {x + (x - 400) * 0.2},{y + 72}"
                for x, y, _ in ink.spline(lid, step=20)
            ),
            2.6,
        )
    )
    _stalls(p, 400, (450, 480, 525, 590, 690))


@ink.picture(ink.AMBER)
def creature_usherette(p: ink.Picture) -> None:
    meat(p, 400, 260, "#701810")
    _stalls(p, 700, (470, 520, 600))
    lit(p, (330, 330), (700, 160), power=1.2, z=190)
    livery = WOOL.dyed("#a02028")
    p.paint(ink.torso(420, 200, 215, 0.8), livery)
    who = ink.someone(1, "female", 25, cut="bob", outfit="rollneck", coat="#a02028", accent="#c09040")
    head = ink.bust(p, who, 420, 200, 215, ink.Mood(tilt=-9))
    p.paint(ink.polygon(head("-10,20 -7,3 18,7 18,25")).slab(7), livery, shadow=4)
    p.paint(ink.stroke(head("-10,18 4,19 18,23"), 1.2, taper=False), ink.METAL.dyed("#f0c060"))
    x, y = head.point(-1, 49)
    p.paint(ink.oval(x, y, 64, 82), ink.GUT)
    p.paint((ink.oval(x - 5, y, 52, 60) - ink.oval(x - 7, y, 42, 50)).fused(), ink.METAL.dyed("#c0b8a0"))
    p.fill(ink.strokes(["350,370 280,540", "490,370 550,540"], 6, taper=False), "#c0a878")
    p.paint(ink.polygon("270,520 560,520 600,575 230,575").slab(), ink.GUT)
    for tx, ty in sorted(p.rng.uniform((265, 515), (565, 570), (70, 2)).tolist(), key=lambda spot: spot[1]):
        tooth = ink.Frame(tx, ty, 1.1, p.rng.normal(0, 50))("-8,-9 0,-7 8,-9 8,2 5,14! 0,4 -5,14! -8,2")
        p.paint(ink.blob(tooth), ink.BONE, shadow=2)
    p.paint(ink.rect(228, 575, 602, 630).slab(), livery, shadow=8)
    p.fill(p.lettering("ICES", 415, 602, 36), "#d8b060")
    p.shine(ink.oval(x - 7, y, 41, 49), "#fff0c0", 14)
    p.shafts((x + 40, y - 24), (20, 480), 24, WARM, 0.65)
    p.motes(200, 360, 200, WARM)
    dusk(p, 640)
