"""What is wrong with a file, and where. Loaders raise these in a `ContentError`, or collect them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from game.core.errors import ContentError, OrtusError


@dataclass(frozen=True)
class NamedIndex:
    """An entry of a list that people know by its id, such as a scene's choice."""

    index: int
    id: str


KeyPath = tuple[str | int | NamedIndex, ...]


@dataclass(frozen=True)
class Part:
    """A place that has no key, such as an object or a layer of a map."""

    label: str
    object_id: str | None = None
    """In Tiled."""


Place = Path | KeyPath | Part


def spelt(key: KeyPath) -> str:
    """Such as `seats[0].faction`."""
    steps = (
        f".{step}" if isinstance(step, str) else f"[{step if isinstance(step, int) else step.id}]"
        for step in key
    )
    return "".join(steps).removeprefix(".")


@dataclass(frozen=True)
class Problem:
    """It reads `FILE: PARTS: KEY: CAUSE`. Whoever finds it says what they know, and callers add the rest."""

    file: Path | None
    key: KeyPath
    cause: "str | Problem"
    """A problem, if the fault is in another file that this one uses."""
    parts: tuple[Part, ...] = ()
    """Outermost first."""
    is_missing: bool = False
    """The key's last step is not in the file."""
    unknown_key: str | None = None
    """One that the table at `key` holds, and should not."""
    unknown_id: tuple[str, str] | None = None
    """The kind and the id that was looked up in vain."""
    line: int | None = None
    pack: Path | None = None
    """The folder or zip, once `pinned` has made the problem ready for a report."""

    def within(self, *places: Place) -> "Problem":
        """`places` are outermost first."""
        problem = self
        for place in reversed(places):
            if problem.file or (isinstance(place, tuple) and (problem.key or problem.parts)):
                problem = Problem(None, (), problem)
            if isinstance(place, Path):
                problem = replace(problem, file=place)
            elif isinstance(place, Part):
                problem = replace(problem, parts=(place, *problem.parts))
            else:
                problem = replace(problem, key=place)
        return problem

    @property
    def causes(self) -> list["Problem"]:
        """The problems that lead to this one, nearest first."""
        return [self.cause, *self.cause.causes] if isinstance(self.cause, Problem) else []

    @property
    def file_in_pack(self) -> str:
        """Empty if it is about the whole pack."""
        if self.file and self.pack and self.file != self.pack:
            return self.file.relative_to(self.pack).as_posix()
        return ""

    def told_from(self, file: object) -> str:
        """With `file` in place of the file's own path."""
        place = f"{file}:{self.line}" if self.line and self.pack else str(file)
        words = (place, *(part.label for part in self.parts), spelt(self.key), str(self.cause))
        return ": ".join(filter(None, words))

    @property
    def brief(self) -> str:
        """For where the pack, or a file that is in none, is already named."""
        return self.told_from(self.file_in_pack)

    def __str__(self) -> str:
        return self.told_from(self.file or "")


def at_key(key: KeyPath, cause: str) -> Problem:
    """For a check that does not know which file it is reading."""
    return Problem(None, key, cause)


def file_error(file: Path, cause: str) -> ContentError:
    return ContentError(Problem(file, (), cause))


def problems_in(error: OrtusError, *places: Place) -> list[Problem]:
    """An error that was raised with plain text is a problem with only a cause."""
    return [
        (each if isinstance(each, Problem) else Problem(None, (), str(each))).within(*places)
        for each in error.args
    ]


@contextmanager
def blaming(*places: Place) -> Iterator[None]:
    """Adds `places` to every problem raised inside."""
    try:
        yield
    except ContentError as error:
        raise ContentError(*problems_in(error, *places)) from error


@contextmanager
def noting(problems: list[Problem], *places: Place) -> Iterator[None]:
    """Collects what `blaming` would raise."""
    try:
        yield
    except ContentError as error:
        problems += problems_in(error, *places)
