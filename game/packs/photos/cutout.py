"""A photo with its model marked out, and the small picture of a hull that comes of it."""

import math
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.core.plane import Point
from game.packs.photos.grids import length, regions
from game.packs.photos.sheet import log_colour
from game.packs.pictures import HULL_SIDE, png_bytes

MOST_BRIGHTNESS = 2.2
_LEAST_MEAN = 0.42
"""A darker hull would be lost in space."""
_SOLID = 128
_PATCH = 0.22
"""How far a patch's colour may vary, as `log_colour` measures it."""


def has_transparency(photo: Image.Image) -> bool:
    """A screenshot's rounded corners do not count."""
    return sum(photo.getchannel("A").histogram()[:_SOLID]) > 0.01 * photo.width * photo.height


def _within_circle(hull: Image.Image) -> Image.Image:
    """With room fore and aft, so that wide wings stay inside a portrait as it is turned."""
    ys, xs = np.nonzero(np.asarray(hull.getchannel("A")))
    reach = np.hypot(xs + 0.5 - hull.width / 2, ys + 0.5 - hull.height / 2).max(initial=0)
    margin = max(0, round(reach - hull.width / 2))
    return hull.crop((-margin, 0, hull.width + margin, hull.height))


@dataclass(frozen=True, eq=False)
class Cutout:
    photo: Image.Image
    """RGB."""
    cut: Image.Image
    """The alpha, before any brushwork."""
    heading: float = 0
    """Where the nose points in the photo, in degrees clockwise from the right."""
    brightness: float = 1
    brushwork: Image.Image | None = field(default=None, repr=False)
    """LA: the alpha that was painted, and where."""

    @classmethod
    def of(cls, picture: Image.Image) -> Self:
        """As its own alpha has it."""
        return cls(picture.convert("RGB"), picture.getchannel("A"))

    @property
    def alpha(self) -> Image.Image:
        if self.brushwork is None:
            return self.cut
        painted, where = self.brushwork.split()
        return Image.composite(painted, self.cut, where)

    def brushed(self, start: Point, end: Point, radius: float, *, keeps: bool) -> Self:
        stroke = Image.new("L", self.photo.size)
        pen = ImageDraw.Draw(stroke)
        pen.line((start, end), 255, round(2 * radius))
        pen.circle(end, radius, 255)
        return self._painted(stroke, keeps=keeps)

    def patch_switched(self, at: Point) -> Self:
        """The patch of one colour at that pixel goes if it was kept, and comes back if it was not."""
        x, y = (min(side - 1, max(0, int(each))) for each, side in zip(at, self.photo.size, strict=True))
        colour = log_colour(self.photo.filter(ImageFilter.BoxBlur(1)))
        is_kept = np.asarray(self.alpha) >= _SOLID
        labels = regions((length(colour - colour[:, y, x, None, None]) < _PATCH) & (is_kept == is_kept[y, x]))
        patch = Image.fromarray(np.uint8(255) * (labels == labels[y, x])).filter(ImageFilter.MaxFilter(3))
        return self._painted(patch, keeps=not is_kept[y, x])

    def _painted(self, area: Image.Image, *, keeps: bool) -> Self:
        brushwork = self.brushwork.copy() if self.brushwork else Image.new("LA", self.photo.size)
        brushwork.paste((255 * keeps, 255), mask=area)
        return replace(self, brushwork=brushwork)

    def pointed(self) -> Self:
        """A guess: along its length, towards the end that tapers."""
        ys, xs = np.nonzero(np.asarray(self.alpha) >= _SOLID)
        if not len(xs):
            return self
        offsets = (xs - xs.mean()) + 1j * (ys - ys.mean())
        angle = float(np.angle((offsets**2).sum())) / 2
        is_backwards = ((offsets * np.exp(-1j * angle)).real ** 3).sum() < 0
        return replace(self, heading=round(math.degrees(angle) + 180 * is_backwards) % 360)

    def brightened(self) -> Self:
        greys = np.asarray(self.photo.convert("L"))[np.asarray(self.alpha) >= _SOLID]
        mean = float(np.clip(greys.mean() / 255, 0.01, _LEAST_MEAN)) if len(greys) else _LEAST_MEAN
        return replace(self, brightness=min(MOST_BRIGHTNESS, math.log(mean) / math.log(_LEAST_MEAN)))

    def hull_png(self) -> bytes | None:
        """Nose to the right, with nothing of the photo but the model. None if there is no model."""
        alpha = self.alpha
        if not (box := alpha.getbbox()):
            return None
        curve = [round(255 * (level / 255) ** (1 / self.brightness)) for level in range(256)]
        model = self.photo.crop(box).point(curve * 3)
        model.putalpha(alpha.crop(box))
        # A margin, or turning would leave steps where the model meets the edge of its box.
        hull = model.crop((-2, -2, model.width + 2, model.height + 2))
        hull = hull.rotate(self.heading, Image.Resampling.BICUBIC, expand=True)
        hull = _within_circle(hull.crop(hull.getbbox()))
        hull.thumbnail((HULL_SIDE, HULL_SIDE), Image.Resampling.LANCZOS)
        # The colour under a clear pixel would still show the room that the photo was taken in.
        seen = hull.getchannel("A").point(lambda level: 255 * (level > 0)).convert("RGB").convert("RGBA")
        return png_bytes(ImageChops.multiply(hull, seen))
