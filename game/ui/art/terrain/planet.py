"""Planets. The seed, modulo 3, picks a living world (0), a gas giant (1) or a cratered moon (2)."""

import math
from dataclasses import dataclass

import numpy as np

from game.ui.art.noise import ROUGH, SMOOTH, Field, Rng, fractal, mix, ramp, rgb, seeded, smoothstep
from game.ui.art.terrain.canvas import Canvas, Picture, over
from game.ui.art.terrain.craters import craters
from game.ui.art.terrain.footprint import Footprint
from game.ui.art.terrain.lighting import SUN, sunward

_WHITE = rgb("#ffffff")
_NIGHT = rgb((0.11, 0.135, 0.21))
_OCEAN = rgb("#2266b0")
_REGOLITH = rgb("#b0a79e")
_GAS_TINTS = ("#d09a62", "#5f93cf", "#c9795a", "#6fb3a8")


@dataclass(frozen=True)
class _Globe:
    """The visible half of a unit sphere, with z towards the viewer."""

    canvas: Canvas
    footprint: Footprint
    x: Field
    y: Field
    z: Field
    daylight: Field

    def coordinates(self) -> tuple[Field, Field]:
        """Stereographic coordinates, in which flat noise wraps round the sphere undistorted."""
        return self.x / (1 + self.z), self.y / (1 + self.z)


@dataclass(frozen=True)
class _Ground:
    colour: Field
    air: Field
    haze: float
    relief: Field | float = 0.0
    """Light gained or lost on slopes."""
    shine: Field | float = 0.0
    """Light that does not come from the ground's own colour."""


def paint_planet(canvas: Canvas, footprint: Footprint, seed: int, tint: Field | None) -> Picture:
    rng = seeded(seed)
    depth = footprint.depth(canvas, footprint.deepest * 0.15)
    globe = _globe(canvas, footprint)
    ground = (_living_world, _gas_giant, _moon)[seed % 3](globe, rng, tint)

    day = smoothstep(-0.16, 0.3, globe.daylight)
    sunlight = np.maximum(0.3 + 0.8 * globe.daylight + ground.relief, 0) * day
    dusk = mix(rgb((1.0, 0.74, 0.6)), rgb((1.0, 0.98, 0.95)), day)
    colour: Field = ground.colour * (dusk * sunlight + _NIGHT) + ground.shine
    sunny_side = 0.24 + 0.76 * smoothstep(-0.55, 0.7, globe.x * SUN[0] + globe.y * SUN[1])
    colour = mix(colour, ground.air * sunny_side, (1 - globe.z) ** 2.2 * (0.3 + 0.7 * ground.haze))

    altitude = np.clip(-depth / (footprint.deepest * 0.14), 0, 1)
    halo = (0.55 * np.exp(-altitude * 8) + 0.3 * (1 - altitude)) * (1 - altitude) ** 2
    return over((colour, canvas.coverage(depth)), (ground.air, halo * sunny_side * ground.haze))


def _globe(canvas: Canvas, footprint: Footprint) -> _Globe:
    """A true sphere for a circle; for any other outline, one stretched to meet its edge."""
    (left, top), _ = footprint.peaks(1)[0]
    x, y = canvas.x - left, canvas.y - top
    radius = np.sqrt(x * x + y * y) + np.maximum(footprint.soft_depth(canvas), 1e-6)
    x, y = x / radius, y / radius
    z = np.sqrt(np.maximum(1 - x * x - y * y, 0))
    return _Globe(canvas, footprint, x, y, z, x * SUN[0] + y * SUN[1] + z * SUN[2] * 0.9)


def _gas_giant(globe: _Globe, rng: Rng, tint: Field | None) -> _Ground:
    usual = rgb(_GAS_TINTS[rng.integers(len(_GAS_TINTS))])
    tint = usual if tint is None else tint
    tilt = rng.uniform(-0.5, 0.5)
    east = globe.x * math.cos(tilt) + globe.y * math.sin(tilt)
    north = (globe.y * math.cos(tilt) - globe.x * math.sin(tilt)) * 0.96 - globe.z * 0.26
    east = east / (1 + globe.z)

    storm_x, storm_y = (east - rng.uniform(-0.3, 0.05)) / 0.13, (north - rng.uniform(-0.35, 0.1)) / 0.11
    storm = np.exp(-np.minimum(storm_x**2 + storm_y**2, 30))
    twist = 3.6 * storm
    north = north + 0.11 * (storm_x * np.sin(twist) + storm_y * (np.cos(twist) - 1))

    eddies = fractal(rng, east * 2.4, north * 2.6)
    north = north + 0.014 * eddies
    bands = fractal(rng, east * 0.05, north * 1.25, ROUGH) + 0.16 * eddies
    shades = [tint**2 * 0.6, tint**1.4 * 0.88, tint, mix(tint, rgb("#fff3df"), 0.55), mix(tint, _WHITE, 0.8)]
    colour = mix(ramp(0.5 + 0.21 * bands, shades), tint**2.2 * 0.9, storm**2 * 0.6)
    return _Ground(colour, mix(tint, rgb("#dcebff"), 0.45), 0.75)


def _living_world(globe: _Globe, rng: Rng, tint: Field | None) -> _Ground:
    # A warm tint suits the land and a cool one the sea.
    arid = tint is not None and bool(tint[0] > tint[2])
    sea = _OCEAN if tint is None else mix(_OCEAN, tint, 0.2 if arid else 0.55)
    u, v = globe.coordinates()
    climate = fractal(rng, u * 0.9, v * 0.9, SMOOTH)
    detail = fractal(rng, u * 1.6, v * 1.6, ROUGH)
    fine = fractal(rng, u * 4.5, v * 4.5, ROUGH)
    altitude = fractal(rng, u * 0.8, v * 0.8) + 0.14 * detail + 0.07 * fine + (0.3 if arid else -0.35)
    land = smoothstep(-0.03, 0.03, altitude)
    water = mix(sea * 0.62, mix(sea, rgb("#5fd6d0"), 0.4), smoothstep(-0.6, 0.15, altitude) ** 2)
    soils = [rgb(soil) for soil in ("#2c5a36", "#4a7a42", "#8a9256", "#bba273", "#8d7358")]
    soil = ramp(0.28 + 0.2 * climate + 0.16 * altitude + 0.07 * detail + 0.05 * fine, soils)
    colour = mix(
        water, soil if tint is None else mix(soil, tint * soil[1] * 1.6, 0.8 if arid else 0.15), land
    )

    weather = fractal(rng, u * 1.1 + 0.09 * climate, v * 2.0 + 0.05 * altitude, ROUGH)
    cloud = smoothstep(-0.4, 2.0, weather + 0.25 * fine) ** 1.4
    step = max(1, round(globe.footprint.deepest * 0.014 * globe.canvas.scale))
    colour *= 1 - 0.45 * np.roll(cloud, (step, step), (0, 1))
    colour = mix(colour, _WHITE, cloud * 0.95)

    hills = sunward(globe.canvas, (detail + 0.3 * fine) * globe.footprint.deepest * 0.0018) - SUN[2]
    glint = np.maximum(-0.33 * globe.x - 0.33 * globe.y + 0.884 * globe.z, 0.5) ** 50 * (1 - land) * 0.22
    towns = smoothstep(0.9, 2.0, fractal(rng, u * 7, v * 7, ROUGH) + 0.4 * detail) * land
    towns *= smoothstep(0.0, -0.2, globe.daylight) * smoothstep(1.2, 0.2, altitude)
    shine = (glint + rgb("#ffb860") * towns * 0.8) * (1 - cloud)
    return _Ground(colour, mix(sea, rgb("#a8dcff"), 0.7), 1.0, hills * land * (1 - cloud), shine)


def _moon(globe: _Globe, rng: Rng, tint: Field | None) -> _Ground:
    tint = _REGOLITH if tint is None else mix(_REGOLITH, tint, 0.65)
    radius = globe.footprint.deepest
    u, v = globe.coordinates()
    grit = fractal(rng, u * 1.8, v * 1.8, ROUGH)
    seas = smoothstep(0.1, 0.9, fractal(rng, u * 0.9, v * 0.9) + 0.15 * grit)
    pits = craters(globe.canvas, globe.footprint, rng, globe.z * radius, grit * 0.6, 130)
    height = pits * 0.9 * np.sqrt(globe.z) + grit * (1 - 0.6 * seas) * radius * 0.0016
    colour = tint * (0.95 - 0.3 * seas + 0.045 * grit + pits * (3 / radius))
    return _Ground(colour, mix(tint, _WHITE, 0.35), 0.3, sunward(globe.canvas, height) - SUN[2])
