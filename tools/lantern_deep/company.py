"""The Fathom Company's boats: brass, red lead and lamplight."""

from lantern_deep.relief import SIDES, Paint, Relief, around

BRASS = Paint("#e9bd5c", "#9a6420", 0.9)
COPPER = Paint("#d9814e", "#7d3a20", 0.8, mottle=0.2)
IRON = Paint("#77858c", "#333d45", 0.6)
RED = Paint("#c8402f", "#74201c", 0.45)
ENAMEL = Paint("#efe4c6", "#a2906c", 0.4)
GREEN = Paint("#4fa08b", "#225449", 0.4, mottle=0.25)
TEAK = Paint("#a9743f", "#5d3a1e", 0.1, mottle=0.3)
BORE = Paint("#0c0d10", "#1d2026", 0)
LAMP = Paint("#fff6cf", "#ffae36", 0.4, glow=0.9)
BUBBLE = Paint("#d8fbff", "#48b9dd", 1, glow=0.4)


def _port(model: Relief, x: float, y: float, radius: float, glass: Paint = LAMP) -> None:
    model.stud(x, y, radius, BRASS, 0.55)
    model.stud(x, y, radius * 0.68, glass, 0.3)


def _hoop(model: Relief, x: float, half: float) -> None:
    model.seam([(x, -half), (x, half)], 0.022, BRASS)
    model.seam([(x + 0.045, -half * 0.9), (x + 0.045, half * 0.9)], 0.011, IRON, studs=round(half * 36))


def _screw(model: Relief, x: float, y: float, size: float) -> None:
    model.tube([(x - 0.04, y, 0.02), (x + 0.2, y, 0.04)], 0.04, IRON)
    for side in SIDES:
        blade = [
            (x, y, 0.015),
            (x + side * 0.02, y + side * size * 0.7, size * 0.3),
            (x, y + side * size, 0.02),
        ]
        model.tube(blade, 0.04, BRASS, 0.5)


def _fins(model: Relief, x: float, root: float, tip: float, paint: Paint = RED) -> None:
    for side in SIDES:
        outline = [(x + 0.24, root), (x + 0.04, tip), (x - 0.11, tip), (x - 0.06, root)]
        model.plate([(u, v * side) for u, v in outline], 0.02, paint, 0.025)
        model.seam([(x + 0.24, root * side), (x + 0.04, tip * side)], 0.014, BRASS)


def _tower(model: Relief, x: float, radius: float, z: float) -> None:
    model.plate(around(x, 0, radius * 1.25, 32), z, BRASS, 0.02)
    for u, v in around(x, 0, radius * 1.12, 14):
        model.stud(u, v, 0.011, IRON)
    model.ball(x, 0, radius, z + 0.02, COPPER, 0.7)
    _port(model, x + radius * 0.15, 0, radius * 0.55)


def ironclad() -> Relief:
    model = Relief()
    _fins(model, -0.62, 0.15, 0.46)
    for side in SIDES:
        _screw(model, -0.88, side * 0.15, 0.11)
        for x in (-0.3, -0.08, 0.14, 0.36):
            model.tube([(x, side * 0.3, 0.055), (x, side * 0.58, 0.036)], 0.1, IRON)
            model.tube([(x - 0.028, side * 0.59, 0.022), (x + 0.028, side * 0.59, 0.022)], 0.13, BRASS)
            model.ball(x, side * 0.35, 0.1, 0.1, RED)
    model.tube([(0.6, 0, 0.1), (0.97, 0, 0.01)], 0.03, BRASS)
    model.tube([(-0.68, 0, 0.14), (-0.35, 0, 0.33), (0.25, 0, 0.36), (0.68, 0, 0.13)], 0.04, ENAMEL, 0.6)
    for x, half in ((-0.56, 0.23), (-0.19, 0.34), (0.25, 0.34), (0.55, 0.23)):
        _hoop(model, x, half)
    model.plate(
        [(-0.6, 0), (-0.42, 0.14), (0.35, 0.15), (0.62, 0), (0.35, -0.15), (-0.42, -0.14)], 0.28, TEAK
    )
    for side in SIDES:
        model.seam([(-0.42, side * 0.14), (0.35, side * 0.15)], 0.012, BRASS)
        for x in (-0.3, -0.04, 0.12, 0.4):
            _port(model, x, side * 0.235, 0.04)
    for x in (-0.36, -0.15):
        model.plate(around(x, 0, 0.085, 24), 0.36, RED, 0.02)
        model.stud(x, 0, 0.055, BORE, 0.1)
    _tower(model, 0.2, 0.13, 0.33)
    return model


def diving_bell() -> Relief:
    model = Relief()
    for x, y in around(0, 0, 0.66, 4, 0.785):
        model.tube([(x - y * 0.24, y + x * 0.24, 0.12), (x + y * 0.24, y - x * 0.24, 0.12)], 0.02, RED)
        model.seam([(x * 0.8, y * 0.8), (x * 1.17, y * 1.17)], 0.025, BRASS)
    model.tube([(0.5, 0, 0.1), (0.88, 0, 0.055)], 0.05, IRON)
    model.tube([(0.89, -0.05, 0.03), (0.89, 0.05, 0.03)], 0.09, BRASS)
    _screw(model, -0.8, 0, 0.17)
    model.plate(around(0, 0, 0.63, 64), 0.13, BRASS, 0.03)
    model.ball(0, 0, 0.54, 0.15, GREEN, 0.7)
    for x, y in around(0, 0, 0.58, 28):
        model.stud(x, y, 0.018, IRON)
    for x, y in around(0, 0, 0.53, 6, 0.524):
        model.seam([(x * 0.3, y * 0.3), (x, y)], 0.022, BRASS)
    for x, y in around(0, 0, 0.37, 6):
        _port(model, x, y, 0.095)
    _tower(model, 0, 0.15, 0.53)
    for count, radius in ((13, 0.045), (23, 0.024)):
        for x, y in around(0, 0, 0.95 - radius * 2, count, 0.25):
            model.ball(x, y, radius, 0, BUBBLE)
    return model


def mortar_barge() -> Relief:
    model = Relief()
    model.plate([(-0.6, -0.42), (0.45, -0.42), (0.72, 0), (0.45, 0.42), (-0.6, 0.42)], 0.06, TEAK, 0.02)
    for side in SIDES:
        y = side * 0.46
        _screw(model, -0.78, y, 0.11)
        model.tube([(-0.55, y, 0.11), (-0.3, y, 0.16), (0.3, y, 0.16), (0.62, y, 0.08)], 0.04, RED)
        for x in (-0.38, 0, 0.38):
            model.seam([(x, y - 0.14), (x, y + 0.14)], 0.022, BRASS)
        _port(model, 0.56, y, 0.055)
    for y in (-0.19, 0, 0.19):
        model.tube([(-0.56, y, 0.06), (-0.44, y, 0.07), (-0.33, y, 0.02)], 0.1, ENAMEL)
    model.plate(around(0.08, 0, 0.35, 48), 0.17, BRASS, 0.02)
    for x, y in around(0.08, 0, 0.315, 20):
        model.stud(x, y, 0.016, IRON)
    model.tube([(0.02, 0, 0.23), (0.42, 0, 0.2)], 0.2, IRON, 0.8)
    _hoop(model, 0.08, 0.21)
    model.plate(around(0.46, 0, 0.21, 40), 0.4, COPPER, 0.03)
    model.stud(0.48, 0, 0.14, BORE, 0.05)
    return model


def torpedo_boat() -> Relief:
    model = Relief()
    _screw(model, -0.9, 0, 0.17)
    _fins(model, -0.62, 0.08, 0.42)
    for side in SIDES:
        y = side * 0.36
        model.plate([(-0.12, 0), (0.25, 0), (0.18, y), (-0.05, y)], 0.02, IRON)
        model.plate([(-0.36, y - 0.11), (-0.18, y), (-0.36, y + 0.11)], 0.04, BRASS)
        model.tube([(-0.3, y, 0.03), (-0.05, y, 0.085), (0.45, y, 0.085)], 0.05, ENAMEL)
        model.tube([(0.47, y, 0.09), (0.57, y, 0.07), (0.68, y, 0.02)], 0.05, RED)
    model.tube([(-0.72, 0, 0.06), (-0.25, 0, 0.22), (0.35, 0, 0.21), (0.9, 0, 0.04)], 0.05, COPPER)
    for x, half in ((-0.42, 0.16), (0.3, 0.2), (0.56, 0.14)):
        _hoop(model, x, half)
    _tower(model, -0.03, 0.13, 0.27)
    _port(model, 0.75, 0, 0.06)
    return model


def minelayer() -> Relief:
    model = Relief()
    for side in SIDES:
        model.tube([(-0.85, side * 0.2, 0.025), (0, side * 0.2, 0.025)], 0.02, BRASS)
    for x, y in ((-0.68, 0), (-0.32, -0.36), (-0.32, 0.36)):
        model.tube([(x, y, 0.025), (0.1, 0, 0.025)], 0.02, IRON)
        for u, v in around(x, y, 0.24, 8, 0.39):
            model.tube([(x, y, 0.04), (u, v, 0.02)], 0.06, BRASS)
        model.ball(x, y, 0.18, 0.06, IRON)
        model.stud(x, y, 0.055, Paint("#ffb199", "#ff2d1c", glow=0.9))
    _fins(model, 0.22, 0.2, 0.58)
    model.tube([(-0.1, 0, 0.2), (0.28, 0, 0.34), (0.68, 0, 0.2)], 0.06, Paint("#f0c63c", "#a3701a"), 0.8)
    _hoop(model, -0.03, 0.26)
    _hoop(model, 0.55, 0.27)
    _tower(model, 0.27, 0.15, 0.33)
    for side in SIDES:
        _port(model, 0.72, side * 0.09, 0.06)
    return model


def hardsuit() -> Relief:
    model = Relief()
    for side in SIDES:
        model.tube(
            [(-0.25, side * 0.14, 0.15), (-0.5, side * 0.25, 0.13), (-0.7, side * 0.24, 0.1)],
            0,
            ENAMEL,
            beads=7,
        )
        model.tube([(-0.74, side * 0.24, 0.11), (-0.84, side * 0.3, 0.09)], 0.03, IRON)
        arm = [(0.12, side * 0.33, 0.14), (0.25, side * 0.55, 0.11), (0.52, side * 0.46, 0.09)]
        model.tube(arm, 0.04, ENAMEL, beads=8)
        model.ball(0.1, side * 0.32, 0.17, 0.1, RED)
        for jaw in SIDES:
            claw = [
                (0.56, side * 0.45, 0.06),
                (0.68, side * 0.42 + jaw * 0.1, 0.04),
                (0.8, side * 0.38 + jaw * 0.03, 0.015),
            ]
            model.tube(claw, 0.1, BRASS)
    model.tube([(-0.2, 0, 0.24), (0.05, 0, 0.3)], 0.04, IRON, 0.7)
    for side in SIDES:
        model.tube([(-0.35, side * 0.11, 0.1), (-0.05, side * 0.11, 0.1)], 0.24, COPPER)
    model.seam([(-0.2, -0.2), (-0.2, 0.2)], 0.022, BRASS)
    model.ball(0.3, 0, 0.27, 0.18, BRASS)
    _port(model, 0.37, 0, 0.15)
    return model


MODELS = {
    "ironclad": ironclad,
    "diving-bell": diving_bell,
    "mortar-barge": mortar_barge,
    "torpedo-boat": torpedo_boat,
    "minelayer": minelayer,
    "hardsuit": hardsuit,
}
