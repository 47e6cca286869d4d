"""`pack.toml`: what a pack says of itself, and which others it needs."""

import re
from contextlib import suppress
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from game.packs.files import file_stem
from game.packs.schema import Content, Name, Prose, excerpt

_MAX_LINE = 200


class Requirement(NamedTuple):
    mod: str
    versions: str
    """Such as ">=1.2,<2". Any will do if it is empty."""

    @classmethod
    def parse(cls, text: str) -> "Requirement":
        from packaging.specifiers import InvalidSpecifier, SpecifierSet  # most starts have no use for it

        name = re.split(r"[<>=!~]", text, maxsplit=1)[0]
        versions = text.removeprefix(name)
        with suppress(InvalidSpecifier):
            SpecifierSet(versions)
            if name.strip():
                return cls(file_stem(name.strip().lower().removesuffix(".zip")), versions)
        raise ValueError(f'write `{excerpt(text)}` like "raiders", or "raiders >=1.2, <2"')

    def __str__(self) -> str:
        return f"{self.mod} {self.versions}".strip()

    def allows(self, version: str | None) -> bool:
        from packaging.specifiers import SpecifierSet
        from packaging.version import InvalidVersion, Version

        try:
            return not self.versions or SpecifierSet(self.versions).contains(Version(version or ""), True)
        except InvalidVersion:
            return False


_Line = Annotated[Prose, Field(max_length=_MAX_LINE)]
_RequirementText = Annotated[_Line, AfterValidator(lambda text: str(Requirement.parse(text)))]


class Manifest(Content):
    format: Literal[1] = 1
    name: Name
    version: Name | None = None
    """Numbers and dots, such as "1.2", let another pack require it by version."""
    author: Name | None = None
    description: Prose = ""
    license: _Line = ""
    """The terms on which others may use it, such as "CC-BY-4.0"."""
    url: _Line = ""
    """Where to find it. It is shown as text, and never opened."""
    requires: tuple[_RequirementText, ...] = Field(default=(), max_length=50)
    """The mods that must load before it, by their folders' names, like ["raiders >=1.2"]."""

    @property
    def requirements(self) -> list[Requirement]:
        return [Requirement.parse(text) for text in self.requires]
