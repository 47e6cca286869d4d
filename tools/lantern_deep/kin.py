"""The Trench Kin: soft bodies that make their own light."""

import numpy as np

from lantern_deep.relief import SIDES, Paint, Points, Relief, around, curve

COLD_LIGHT = Paint("#e6ffff", "#22dcf0", glow=0.95)
BONE = Paint("#fbf5e2", "#b9ad94", 0.6)
PUPIL = Paint("#05060c", "#05060c", 1)


def _eye(model: Relief, x: float, y: float, radius: float) -> None:
    model.stud(x, y, radius, Paint("#f2ff9e", "#8fd334", 1, glow=0.6), 0.7)
    model.stud(x + radius * 0.1, y, radius * 0.5, PUPIL, 0.3)


def _fin(model: Relief, root: tuple[float, float], tips: Points, web: Paint, ray: Paint) -> None:
    model.plate([root, *curve(tips, 30).tolist()], 0.01, web, 0.03)
    for x, y in curve(tips, 7):
        model.tube([(*root, 0.02), (x + (x - root[0]) * 0.08, y + (y - root[1]) * 0.08, 0.007)], 0.04, ray)


def kraken() -> Relief:
    model = Relief()
    skin = Paint("#c2468f", "#4b1a63", 0.7, mottle=0.35)
    arms = (
        [(0.4, 0.06), (0.62, 0.16), (0.82, 0.09), (0.93, 0.17), (0.87, 0.27)],
        [(0.33, 0.2), (0.52, 0.38), (0.72, 0.43), (0.74, 0.57), (0.62, 0.58)],
        [(0.2, 0.3), (0.24, 0.56), (0.38, 0.76), (0.28, 0.88), (0.18, 0.8)],
        [(0.04, 0.32), (-0.1, 0.56), (-0.32, 0.62), (-0.42, 0.77), (-0.27, 0.82)],
    )
    for side in SIDES:
        model.plate(
            [(-0.45, 0), (-0.66, side * 0.36), (-0.8, side * 0.22), (-0.96, 0)], 0.02, skin, 0.06, smooth=True
        )
        for arm in arms:
            path = [(0.12, side * 0.05), *((x, y * side * (1 if side > 0 else 0.96)) for x, y in arm)]
            model.tube(
                [(*at, r) for at, r in zip(path, (0.11, 0.095, 0.075, 0.055, 0.035, 0.012), strict=True)],
                0.04,
                skin,
            )
            model.seam(path[1:5], 0.015, COLD_LIGHT, studs=8)
    model.ball(0.06, 0, 0.24, 0.08, skin)
    model.tube([(-0.85, 0, 0.04), (-0.55, 0, 0.2), (-0.24, 0, 0.26)], 0.1, skin)
    for side in SIDES:
        _eye(model, 0.12, side * 0.16, 0.07)
        model.seam(
            [(-0.1, side * 0.09), (-0.4, side * 0.14), (-0.72, side * 0.04)], 0.018, COLD_LIGHT, studs=7
        )
    model.seam([(-0.08, 0), (-0.8, 0)], 0.03, Paint("#f59ac4", "#8c2c78"), studs=13)
    return model


def nautilus() -> Relief:
    model = Relief()
    flesh = Paint("#8f78e0", "#43287f", 0.7, mottle=0.3)
    for spread in np.linspace(-1, 1, 9):
        tip = (0.93 - 0.16 * spread**2, 0.2 + spread * 0.36)
        model.tube(
            [
                (0.25, 0.36, 0.07),
                (0.55, 0.33 + spread * 0.17, 0.045),
                (0.72, 0.3 + spread * 0.22, 0.03),
                (*tip, 0.012),
            ],
            0.02,
            flesh,
        )
        model.stud(*tip, 0.02, COLD_LIGHT)
    model.ball(0.22, 0.35, 0.26, 0.05, flesh, 0.7)
    pearl, stripe = Paint("#fff3e6", "#8fb7c9", 1), Paint("#d1547f", "#60265e", 1)
    turns = np.linspace(-15, 0, 116)
    spiral = [
        (-0.14 + 0.52 * np.exp(t * 0.17) * np.cos(1.6 - t), -0.12 + 0.52 * np.exp(t * 0.17) * np.sin(1.6 - t))
        for t in turns
    ]
    for step, (turn, (x, y)) in enumerate(zip(turns, spiral, strict=True)):
        model.ball(x, y, 0.34 * np.exp(turn * 0.17), 0.1, stripe if step % 4 == 0 else pearl, 0.7)
    for x, y in spiral[42::4]:
        model.stud(x, y, 0.018, COLD_LIGHT)
    _eye(model, 0.33, 0.33, 0.085)
    return model


def angler() -> Relief:
    model = Relief()
    skin = Paint("#5669c4", "#1f2059", 0.6, mottle=0.5)
    web, ray = Paint("#3fb1c4", "#27508f"), Paint("#b4e9f0", "#4c78b8")
    _fin(model, (-0.55, 0), [(-0.82, -0.3), (-0.9, 0), (-0.82, 0.3)], web, ray)
    for side in SIDES:
        _fin(
            model,
            (0, side * 0.33),
            [(-0.42, side * 0.46), (-0.3, side * 0.68), (-0.04, side * 0.72)],
            web,
            ray,
        )
    model.ball(0.24, 0, 0.42, 0.03, Paint("#3b0718", "#a32a50"), 0.15)
    jaw = [(0.24 + 0.41 * np.cos(a), 0.41 * np.sin(a)) for a in np.linspace(-1.7, 1.7, 15)]
    model.tube([(x, y, 0.045) for x, y in jaw], 0.08, skin)
    for x, y in jaw[1:-1]:
        model.tube([(x, y, 0.03), (0.24 + (x - 0.24) * 0.6, y * 0.6, 0.005)], 0.13, BONE)
    model.tube([(-0.62, 0, 0.07), (-0.35, 0, 0.22), (0, 0, 0.42)], 0.08, skin, 0.7)
    for side in SIDES:
        _eye(model, 0.19, side * 0.22, 0.08)
        model.seam(
            [(0.02, side * 0.31), (-0.25, side * 0.21), (-0.55, side * 0.04)], 0.018, COLD_LIGHT, studs=7
        )
    model.seam([(-0.05, 0), (-0.55, 0)], 0.03, ray, studs=8)
    model.tube([(0.1, 0, 0.035), (0.4, -0.1, 0.022), (0.68, -0.1, 0.017), (0.83, 0, 0.014)], 0.37, ray)
    model.ball(0.83, 0, 0.09, 0.37, Paint("#ffffff", "#9dff7a", glow=1))
    return model


def ghost_ray() -> Relief:
    model = Relief()
    skin = Paint("#7f9fd8", "#d9f3ff", 0.5, mottle=0.25)
    vein = Paint("#4a5fae", "#6f8ccc")
    model.tube([(-0.3, 0, 0.06), (-0.6, 0.04, 0.03), (-0.8, -0.06, 0.02), (-0.95, 0.02, 0.008)], 0.02, skin)
    half = [
        (0.52, 0.17),
        (0.36, 0.48),
        (0.08, 0.78),
        (-0.24, 0.92),
        (-0.14, 0.6),
        (-0.22, 0.3),
        (-0.42, 0.12),
    ]
    model.plate([(0.54, 0), *half, *((x, -y) for x, y in half[::-1])], 0.02, skin, 0.12, smooth=True)
    for side in SIDES:
        for x, (u, v) in ((0.3, (0.02, 0.74)), (0.15, (-0.04, 0.6)), (0, (-0.1, 0.42))):
            model.seam([(x, side * 0.15), (x - 0.03, side * (v + 0.15) / 2), (u, side * v)], 0.012, vein)
        model.seam(
            [(0.42, side * 0.24), (0.29, side * 0.49), (0.06, side * 0.75), (-0.15, side * 0.86)],
            0.018,
            COLD_LIGHT,
            studs=10,
        )
        model.tube(
            [(0.45, side * 0.15, 0.07), (0.66, side * 0.18, 0.05), (0.8, side * 0.1, 0.015)], 0.07, skin
        )
    model.tube(
        [(-0.4, 0, 0.05), (0, 0, 0.17), (0.36, 0, 0.19)], 0.1, Paint("#39449b", "#7f9fd8", mottle=0.3), 0.7
    )
    model.seam([(0.3, 0), (-0.36, 0)], 0.022, BONE, studs=10)
    for side in SIDES:
        _eye(model, 0.44, side * 0.13, 0.05)
    return model


def medusa() -> Relief:
    model = Relief()
    thread, frill = Paint("#bdf6ff", "#4aa6e0", glow=0.35), Paint("#ffb3e2", "#a43fb5", glow=0.2)
    for spread in np.linspace(-1, 1, 9):
        wave = [
            (
                0.1 - t * (1.02 - 0.24 * spread**2),
                spread * (0.42 + 0.1 * t) + 0.05 * np.sin(t * 9 + spread * 4),
                0.02 - t * 0.011,
            )
            for t in np.linspace(0, 1, 9)
        ]
        model.tube(wave, 0.01, thread)
        model.stud(wave[-1][0], wave[-1][1], 0.024, COLD_LIGHT)
    for spread in (-0.2, 0, 0.2):
        wave = [
            (-t * 0.72, spread + 0.06 * np.sin(t * 8 + spread * 9), 0.09 - t * 0.065)
            for t in np.linspace(0, 1, 8)
        ]
        model.tube(wave, 0.03, frill, beads=17)
    for x, y in around(0.34, 0, 0.47, 20):
        model.ball(x, y, 0.085, 0.1, frill, 0.6)
    model.ball(0.34, 0, 0.47, 0.13, Paint("#6c3fc4", "#e68ae8", 1, glow=0.15), 0.6)
    for x, y in around(0, 0, 0.44, 10):
        model.seam([(0.34 + x * 0.6, y * 0.6), (0.34 + x, y)], 0.011, thread)
    for x, y in around(0.34, 0, 0.125, 4, 0.785):
        model.seam([*around(x, y, 0.065, 10), (x + 0.065, y)], 0.016, COLD_LIGHT)
    return model


def sabrefin() -> Relief:
    model = Relief()
    skin = Paint("#177f8f", "#b5f0dc", 0.9, mottle=0.25)
    web, ray = Paint("#b04fc0", "#562a8c"), Paint("#f0b8f0", "#8447ad")
    _fin(model, (-0.6, 0.03), [(-0.86, -0.3), (-0.76, 0.03), (-0.84, 0.36)], web, ray)
    for side in SIDES:
        _fin(
            model,
            (0.2, side * 0.13),
            [(-0.12, side * 0.26), (-0.16, side * 0.46), (-0.24, side * 0.7)],
            web,
            ray,
        )
        _fin(
            model,
            (-0.28, side * 0.06),
            [(-0.5, side * 0.12), (-0.5, side * 0.2), (-0.5, side * 0.3)],
            web,
            ray,
        )
    model.tube([(0.4, 0, 0.06), (0.98, 0, 0.008)], 0.06, BONE)
    model.tube([(-0.62, 0.03, 0.04), (-0.3, -0.02, 0.13), (0.12, 0, 0.21), (0.44, 0, 0.08)], 0.06, skin)
    model.seam([(0.2, 0), (-0.25, -0.02), (-0.55, 0.02)], 0.026, ray, studs=14)
    for side in SIDES:
        _eye(model, 0.33, side * 0.09, 0.05)
        model.seam(
            [(0.16, side * 0.13), (-0.1, side * 0.12), (-0.38, side * 0.06 - 0.01)],
            0.016,
            COLD_LIGHT,
            studs=6,
        )
    return model


MODELS = {
    "kraken": kraken,
    "nautilus": nautilus,
    "angler": angler,
    "ghost-ray": ghost_ray,
    "medusa": medusa,
    "sabrefin": sabrefin,
}
