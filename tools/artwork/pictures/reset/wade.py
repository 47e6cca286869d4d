"""The bus: its arrival, and each leg of the drive back over the sands."""

from artwork import ink
from artwork.ink.touches import WARM, dusk
from artwork.pictures.reset.scenery import LAMP, NIGHT, marker_poles, sands

_HEADLAMP = "#fff0c8"


def _wade(p: ink.Picture, size: float) -> None:
    """Looking back at the island."""
    sands(p, "#04060e", "#182848", "#586890", level=380, size=size)
    marker_poles(p, 384)


def _headlamps(p: ink.Picture, x: float, y: float, size: float) -> None:
    for side in (-1, 1):
        p.haze(x + side * 30 * size, y + 50 * size, 40 * size, WARM, 0.4, 0.3)
        p.shine(ink.oval(x + side * 30 * size, y, 8 * size), _HEADLAMP, 14 * size)


def _bus(p: ink.Picture, at: ink.Frame, riders: int = 5) -> None:
    """From the side. It is 400 long."""
    p.fill(ink.polygon(at("-200,0 -200,-125 -185,-140 150,-140 172,-75 200,-62 200,0")), "#10141c")
    for seat, x in enumerate(range(-180, 120, 62)):
        p.shine(ink.polygon(at(f"{x},-122 {x + 48},-122 {x + 48},-78 {x},-78"), 0), LAMP, 8, 0.7)
        if seat < riders:
            p.fill(ink.blob(at(f"{x + 24},-108 {x + 35},-96 {x + 38},-76! {x + 10},-76! {x + 13},-96")))
    p.glow(*at.point(200, -42), 40, _HEADLAMP, 1.4)


@ink.picture(NIGHT)
def scene_poles(p: ink.Picture) -> None:
    _wade(p, 0.8)
    for x, y, size in ((402, 392, 0.2), (396, 416, 0.4), (408, 462, 0.8), (380, 548, 1.6)):
        _headlamps(p, x, y, size)
    dusk(p, 680)


@ink.picture(NIGHT)
def scene_tractor(p: ink.Picture) -> None:
    _wade(p, 0.6)
    p.haze(450, 400, 220, WARM, 0.5)
    at = ink.Frame(450, 640, 1.25, -4)
    for side in (-1, 1):
        p.fill(ink.blob(at(f"{side * 80},0 {side * 76},-150 {side * 146},-150 {side * 142},0")))
    p.fill(ink.polygon(at("-85,-40 -85,-130 -48,-160 48,-160 85,-130 85,-40")))
    p.fill(ink.stroke(at("-80,-130 -72,-300! 72,-300! 80,-130"), 6, taper=False))
    ink.figure(p, *at.point(0, -60), 270, ink.REACH, "coat", "bun", build=1.3)
    for x in (-60, -20, 20, 60):
        p.shine(ink.oval(*at.point(x, -312), 13), _HEADLAMP, 18)
    _headlamps(p, *at.point(0, -110), 1.5)


@ink.picture(NIGHT)
def scene_gully(p: ink.Picture) -> None:
    _wade(p, 0.5)
    _bus(p, ink.Frame(400, 560, 1.3, 4))
    p.water(545, "#8890a0", 6)


@ink.picture(NIGHT)
def scene_singing(p: ink.Picture) -> None:
    _wade(p, 0.4)
    for x in (250, 400, 550):
        _headlamps(p, x, 440, 0.8)
    for index in range(11):
        ink.figure(p, 190 + index * 42, 500 + index % 3 * 5, 100 + index * 7 % 18, dress="coat", build=1.2)
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.blob("90,150! 400,130 710,150! 730,620! 70,620!"), "#06070c")
    for x, y in ((170, 590), (320, 610), (490, 585), (640, 615)):
        p.fill(ink.oval(x, y, 40, 48) | ink.oval(x, y + 100, 70, 62))


@ink.picture(NIGHT)
def scene_last_call(p: ink.Picture) -> None:
    sands(p, "#080c20", "#384068", "#e89058", level=400, size=0.9)
    p.fill(ink.blob("-40,600 300,580 760,610 1300,640! 1300,760! -40,760!", 4))
    _bus(p, ink.Frame(270, 610, 1.05), riders=0)
    for x, tall in ((560, 190), (625, 205), (690, 180)):
        ink.figure(p, x, 650, tall, dress="coat")
