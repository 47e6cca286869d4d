"""The slow part of the editor, which is done on a thread so that the window stays live."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from PIL import Image

from game.battle.content.style import Picture
from game.core.errors import ContentError
from game.core.plane import Point
from game.packs.photos.cutout import Cutout, has_transparency
from game.packs.photos.cutting import Cutter
from game.packs.photos.reading import read_photo

STRENGTHS = 20
"""The steps of the slider. Its middle is the usual cut, and its ends are half and twice as strong."""


@dataclass(frozen=True)
class CutSettings:
    strength: int = STRENGTHS // 2
    has_holes: bool = True
    sheet_at: Point | None = None


@dataclass(frozen=True)
class PhotoWork:
    """The cut and the picture may lag behind the choices, until `finished` catches them up."""

    cutout: Cutout
    settings: CutSettings = CutSettings()
    cut_with: CutSettings = CutSettings()
    picture: Picture | None = None
    picture_of: Cutout | None = None
    problem: str = ""

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises ContentError if the file cannot be read. One with no model in it is left for the brush."""
        photo = read_photo(path)
        work = cls(Cutout.of(photo))
        if not has_transparency(photo):
            work = work._cut_again()
            work = replace(work, cutout=work.cutout.brightened())
        return replace(work, cutout=work.cutout.pointed()).finished()

    @property
    def is_finished(self) -> bool:
        return self.cut_with == self.settings and self.picture_of is self.cutout

    def _cut_again(self) -> Self:
        photo, settings, problem = self.cutout.photo, self.settings, ""
        try:
            strength = 2 ** (2 * settings.strength / STRENGTHS - 1)
            cut = Cutter(photo, settings.sheet_at).cut(strength, has_holes=settings.has_holes)
        except ContentError as error:
            cut, problem = Image.new("L", photo.size), f"This photo {error}. Or paint it in with Keep."
        return replace(self, cutout=replace(self.cutout, cut=cut), cut_with=settings, problem=problem)

    def finished(self) -> Self:
        if self.is_finished:
            return self
        work = self if self.cut_with == self.settings else self._cut_again()
        png = work.cutout.hull_png()
        return replace(work, picture=Picture.of(png) if png else None, picture_of=work.cutout)
