"""The pictures that one map paints with, each opened once and all held to a limit."""

from collections.abc import Callable, Iterable
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.errors import ContentError
from game.packs.pictures import Picture
from game.packs.problems import Problem
from game.packs.tiled.documents import LinkedFiles
from game.packs.tiled.fields import colour

Rgb = tuple[int, int, int]


class MapPictures:
    def __init__(
        self, open_one: Callable[[Path, Rgb | None], Picture], most_bytes: int, most_pixels: int
    ) -> None:
        self.by_key: dict[str, Picture] = {}
        self._open_one, self._most_bytes, self._most_pixels = open_one, most_bytes, most_pixels
        self._tried: dict[tuple[Path, str, Rgb | None], Picture | ContentError] = {}

    def get(self, image: Element, source: Path, links: LinkedFiles) -> Picture:
        """What an `<image>` in the file `source` shows."""
        if not (link := image.get("source")):
            raise ContentError("has no image file; erase it from the map, or give it one")
        clear = colour(image, "trans")
        key = source, link, clear[:3] if clear else None
        if key not in self._tried:
            try:
                self._tried[key] = self._admitted(self._open_one(links.follow(link, source), key[2]))
            except ContentError as error:
                self._tried[key] = error
        if isinstance(found := self._tried[key], ContentError):
            raise ContentError(*found.args)
        return found

    def _admitted(self, picture: Picture) -> Picture:
        pictures = self.by_key | {picture.key: picture}
        if (
            sum(len(each.data) for each in pictures.values()) > self._most_bytes
            or sum(each.width * each.height for each in pictures.values()) > self._most_pixels
        ):
            raise ContentError(
                f"the map's pictures pass the limit of {self._most_bytes // 1_000_000} MB or "
                f"{self._most_pixels // 1_000_000} million pixels in all"
            )
        self.by_key = pictures
        return picture


def one_for_each_cause(problems: Iterable[Problem]) -> list[Problem]:
    """A missing sheet is met by each of its tiles, and is one problem."""
    firsts: dict[object, Problem] = {}
    for problem in problems:
        firsts.setdefault(problem.cause, problem)
    return list(firsts.values())
