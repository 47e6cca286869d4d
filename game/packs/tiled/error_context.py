"""Errors that say where in a map the trouble is."""

from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element

from pydantic import ValidationError

from game.core.errors import ContentError
from game.packs.problems import Part, Place, blaming
from game.packs.schema import MAX_NAME_LENGTH, tidy
from game.packs.validation_messages import validation_problems


@contextmanager
def located_at(place: Place) -> Iterator[None]:
    """As `blaming`, and also for a model that refuses what the map gives it."""
    with blaming(place):
        try:
            yield
        except ValidationError as error:
            raise ContentError(*validation_problems(error)) from error


def part_of(node: Element) -> Part:
    """An object or a layer, by the ID and the name that Tiled shows for it."""
    kind = "object" if node.tag == "object" else "layer"
    name = tidy(node.get("name", ""))[:MAX_NAME_LENGTH]
    label = " ".join(word for word in (kind, node.get("id"), name and f"`{name}`") if word)
    return Part(label, node.get("id") if kind == "object" else None)
