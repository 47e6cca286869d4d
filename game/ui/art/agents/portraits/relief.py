"""A head and shoulders as a carving, so that any lamp can light it."""

import numpy as np
import pygame
from PIL import Image

from game.ui.art.agents.portraits.clothes import paint_clothes
from game.ui.art.agents.portraits.face import SKULL, both, paint_face
from game.ui.art.agents.portraits.flat_canvas import FlatCanvas, View, path, ring, stroke, whole
from game.ui.art.agents.portraits.hair import paint_hair, paint_hair_behind
from game.ui.art.agents.portraits.proportions import Proportions
from game.ui.art.ink.shapes import Shape, polygons, resized
from game.ui.art.noise import Field, blur, smoothstep

BUST = View(-54, -4, 108)
_CARVED_PIXELS = 216


def colours(s: Proportions, pixels: int, has_body: bool = True) -> tuple[Field, Field]:
    """The colour before any lamp falls on it, and the alpha."""
    ink = FlatCanvas(pygame.Surface((pixels * 3 // 2,) * 2, pygame.SRCALPHA), BUST)
    paint_hair_behind(ink, s)
    if has_body:
        paint_clothes(ink, s)
    paint_face(ink, s)
    paint_hair(ink, s)
    small = pygame.transform.smoothscale(ink.surface, (pixels, pixels))
    rgba = np.frombuffer(pygame.image.tobytes(small, "RGBA"), np.uint8).reshape(pixels, pixels, 4)
    channels = np.ascontiguousarray(rgba.transpose(2, 0, 1), np.float32) / 255
    return channels[:3], channels[3]


def edges(alpha: Field) -> Field:
    """Where a light from behind can reach, which keeps it off the nose."""
    small = blur(resized(alpha, 72, 72), 3)
    return resized(smoothstep(0.99, 0.8, small), len(alpha), len(alpha))


def relief(s: Proportions, alpha: Field) -> Field:
    """How far each pixel stands out, in pixels."""
    unit, box = _CARVED_PIXELS / BUST.side, (0, 0, _CARVED_PIXELS, _CARVED_PIXELS)

    def shape(*outlines: Field) -> Shape:
        return polygons((outline - (BUST.left, BUST.top)) * unit for outline in outlines)

    outline = np.pad(resized(alpha, _CARVED_PIXELS, _CARVED_PIXELS), ((0, 60), (0, 0)), "edge")
    height = Shape(0, 0, outline).height[:_CARVED_PIXELS] * 0.72 / unit
    skull = shape(s.place(SKULL))
    height += blur(Shape(*skull.box[:2], skull.height).alpha_in(box), 1) * 0.36 / unit
    lean = 1 - 0.4 * s.who.softness - 0.4 * s.who.weight + 0.6 * s.strain + 0.5 * s.who.wear
    carvings = (
        (both(s, ring(8.2, 42.4, 5.4, 3.2)), -2.0 - 0.5 * lean, 1.5),
        (both(s, ring(8.3, 42.8, 3.4, 2)), 1.3, 0.9),
        (both(s, stroke(path("1,38.6 8,37.2 15,39"), 3)), 0.7 * lean, 1.2),
        (both(s, ring(11.4, 49.5 - s.mood.smile, 4.6, 3)), 1.1 + 0.5 * max(s.mood.smile, 0), 2),
        (both(s, ring(13, 58, 3, 5)), -0.9 * lean, 2),
        ([s.place_nose(whole("0,41 1.2,42 2,50 2.4,53 0,54.6"))], 2.6, 1),
        ([s.place_nose(ring(0, 52.4, 3.8, 2))], 1.5, 0.8),
        ([s.place(ring(0, 60.4, 6, 3.6))], 1.1, 1.6),
        ([s.place(ring(0, 65.4, 4, 0.9))], -0.6, 1),
        ([s.place(ring(0, 68.6, 4.6, 2.4))], 1.3, 1.5),
    )
    for outlines, rise, soft in carvings:
        height += shape(*outlines).soft(soft * unit).alpha_in(box) * rise
    pixels = len(alpha)
    smooth = Image.fromarray(height.astype(np.float32)).resize((pixels, pixels), Image.Resampling.BICUBIC)
    return np.asarray(smooth, np.float32) * (pixels / BUST.side)
