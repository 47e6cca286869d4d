"""The station, from the ice."""

import numpy as np

from artwork import ink
from game.ui.art.noise import fractal, rgb, smoothstep

POLAR = ink.Palette("#020408 #16283c #50788c #c4d4cc #fffcf0", 0.16)
LAMP = "#ffb860"


def _aurora(p: ink.Picture, colour: str, hem: float, swing: float, power: float) -> None:
    edge = hem + swing * np.sin(p.x / 150 + hem) + swing * 0.4 * np.sin(p.x / 53) - p.x * 0.16
    rays = (1 + 0.35 * fractal(p.rng, (p.x + p.y * 0.2) / 60, p.y / 900)).clip(0)
    curtain = smoothstep(14, -10, p.y - edge) * np.exp(np.minimum(0, p.y - edge) / 95)
    p.pixels += rgb(colour) * (curtain * rays * power)


def _ice(p: ink.Picture, horizon: float, far: str, near: str) -> None:
    peaks = [(x, horizon - p.rng.uniform(4, 50) * (1 + np.sin(x / 130))) for x in range(-20, 1320, 34)]
    p.fill(ink.polygon([*peaks, (1320, horizon + 9), (-20, horizon + 9)], 2), "#0a1420")
    ground = ink.rect(-9, horizon, 1290, 730)
    p.wash(far, near, top=horizon, bottom=700, within=ground)
    depth = 1 / np.maximum(p.y - horizon + 14, 14)
    ridges = fractal(p.rng, (p.x - 400) * depth * 0.5, depth * 260 + p.x / 900)
    p.pixels *= 1 + 0.09 * ridges.clip(-1.5, 1) * (p.y > horizon)


def _station(p: ink.Picture, at: ink.Frame, *, is_lit: bool = True) -> None:
    """Huts on legs, about 100 long, standing on (0, 0)."""
    black = "#04070c"
    for left, right, top in ((-52, -20, -22), (-17, 17, -27), (20, 50, -21)):
        floor = f"{left},-10 {left + 2},-7 {right - 2},-7 {right},-10"
        roof = f"{right},{top + 3} {right - 3},{top} {left + 3},{top} {left},{top + 3}"
        p.fill(ink.polygon(at(f"{floor} {roof}")), black)
        legs = [
            at(f"{x},-8 {x + lean},1")
            for x, lean in ((left + 5, -2), (right - 5, 2), ((left + right) / 2, 0))
        ]
        p.fill(ink.strokes(legs, 0.7, taper=False), black)
        p.add(ink.stroke(at(f"{left + 3},{top} {right - 3},{top}"), 0.3), "#70b0a8", 0.7)
        for x in range(left + 5, right - 4, 5):
            if is_lit and p.rng.random() < 0.75:
                p.shine(
                    ink.polygon(at(f"{x},-17 {x + 2.4},-17 {x + 2.4},-14 {x},-14")), LAMP, at.scale * 2, 0.9
                )
    p.fill(
        ink.polygon(at("-22,-16 22,-16 22,-11 -22,-11")) - ink.polygon(at("-16,-18 16,-18 16,-9 -16,-9")),
        black,
    )
    p.fill(ink.oval(*at.point(36, -26), at.scale * 7), black)
    mast = [
        at(each)
        for each in ("-6,-27 -5,-72", "-4,-27 -5,-72", "-5,-66 -50,-22", "-5,-66 30,-22", "-10,-58 0,-58")
    ]
    p.fill(ink.strokes(mast, 0.25, taper=False), black)
    p.glow(*at.point(-5, -72), at.scale * 5, "#ff4830", 1.3)


def _flags(p: ink.Picture, room: ink.Room, right: float) -> None:
    for away in (60, 42, 30, 21, 14, 9, 5.5):
        at = ink.Frame(*room.at(right, 0, away), room.metre(away))
        p.fill(ink.stroke(at("0,0 0.08,-2"), 0.014, taper=False), "#04060a")
        p.fill(ink.blob(at("0.08,-2! 0.4,-1.98 0.7,-1.84! 0.4,-1.78 0.07,-1.66!")), "#501410")


@ink.picture(POLAR)
def cover(p: ink.Picture) -> None:
    p.wash("#020610", "#0c2434", "#2c5860", bottom=470)
    ink.stars(p, 1300)
    _aurora(p, "#38e0a0", 330, 46, 0.62)
    _aurora(p, "#7050c0", 190, 30, 0.25)
    _ice(p, 470, "#88a8b8", "#283c58")
    p.haze(420, 500, 70, LAMP, 0.5, wide=4)
    _station(p, ink.Frame(420, 492, 4.3))
    _flags(p, ink.Room(p, (440, 470), 1.4), -2.6)
    walker = ink.body(330, 640, 130, ink.WALK, "coat", "short", 1.4).whole
    p.cast(walker, 640, -0.5)
    p.fill(walker, "#03050a")
    p.motes(400, 560, 420, "#b0d0d8", 260)


@ink.picture(POLAR)
def scene_landing(p: ink.Picture) -> None:
    p.wash("#0c1828", "#48586c", "#e0a878", bottom=440)
    p.glow(250, 425, 130, "#ffd8a0", 1.1)
    _ice(p, 440, "#a89898", "#101c30")
    _station(p, ink.Frame(700, 462, 0.9))
    at, black = ink.Frame(350, 530, 4.4, turn=-3), "#05080e"
    hull = ink.blob(at("-58,-14 -50,-21 -38,-27 0,-27 52,-27! 46,-51! 54,-51! 64,-27 62,-22! 10,-10 -44,-9"))
    p.cast(hull, 532, 0.5, 0.7)
    p.fill(hull, black)
    p.fill(ink.blob(at("-34,-31 -14,-33 2,-29! -30,-26")) | ink.oval(*at.point(-33, -28), 40, 17), black)
    gear = (
        "-20,-10 -22,-1",
        "-36,-4 -32,0! -6,0",
        "-48,-10 -48,-1",
        "-57,-3 -54,0! -41,0",
        "-41,-44 -41,-12",
    )
    p.fill(ink.strokes([at(each) for each in gear], 0.55, taper=False), black)
    p.shine(ink.polygon(at("6,-23 13,-23 13,-12 6,-11")), LAMP, 14, 0.9)
    for x in (-22, -15, -8, -1):
        p.shine(ink.oval(*at.point(x, -20), 6, 8), LAMP, 6, 0.6)
    for x, y, tall in ((500, 600, 120), (575, 585, 100), (630, 560, 76)):
        walker = ink.body(x, y, tall, ink.WALK, "coat", "short", 1.4).whole
        p.cast(walker, y, 0.8, 0.8)
        p.fill(walker, black)
    p.fog("#788ca0", 0.16, 520)
    p.motes(400, 480, 480, "#ffe8d0", 300)


@ink.picture(ink.Palette("#040205 #40141c #a05048 #e0b8a0 #fff6e8", 0.25))
def scene_tuesday(p: ink.Picture) -> None:
    p.wash("#080208", "#401018", "#c05838", bottom=480)
    off = np.hypot(p.x - 400, (p.y - 170) * 1.5)
    rings = (1 + np.sin(off**0.62 * 1.25 + p.noise(120) * 0.7)) ** 3 / 8
    p.pixels += rgb("#ff7048") * (rings * smoothstep(700, 60, off) * 0.5)
    p.shine(ink.oval(400, 170, 104, 70), "#ffd0a0", 26, 0.9)
    p.fill(ink.oval(400, 170, 99, 65), "#000000")
    _ice(p, 480, "#a86858", "#140810")
    _station(p, ink.Frame(400, 500, 3.6), is_lit=False)
    for x, y, tall in ((250, 640, 128), (330, 655, 142), (470, 645, 134)):
        watcher = ink.body(x, y, tall, ink.STAND, "coat", "short", 1.3).whole
        p.cast(watcher, y, (x - 400) / 250)
        p.fill(watcher, "#050204")
