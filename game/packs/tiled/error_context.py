"""Errors that say where in a map the trouble is."""

from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element

from pydantic import ValidationError

from game.core.errors import ContentError
from game.packs.schema import MAX_NAME_LENGTH, tidy
from game.packs.validation_messages import describe_problems


@contextmanager
def located_at(place: object) -> Iterator[None]:
    """Put `place` before every line of an error raised inside."""
    try:
        yield
    except ValidationError as error:
        raise ContentError(describe_problems(place, error)) from error
    except ContentError as error:
        raise ContentError("\n".join(f"{place}: {line}" for line in str(error).splitlines())) from error


def label(node: Element) -> str:
    """An object or a layer, by the ID and the name that Tiled shows for it."""
    kind = "object" if node.tag == "object" else "layer"
    name = tidy(node.get("name", ""))[:MAX_NAME_LENGTH]
    return " ".join(word for word in (kind, node.get("id"), name and f"`{name}`") if word)
