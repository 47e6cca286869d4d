"""One esper world behind an object, with ids of our own."""

import itertools
import weakref
from collections import defaultdict
from typing import Any, TypeVar

import esper

C = TypeVar("C")

_serials = itertools.count()
# The collector can run between selecting a world and using it, so a finalizer only leaves a note.
_abandoned: list[str] = []


def _delete_abandoned_worlds() -> None:
    esper.switch_world("default")
    while _abandoned:
        esper.delete_world(_abandoned.pop())


class World:
    """esper's current world is module-global, so every call selects this one first. Not thread-safe."""

    def __init__(self) -> None:
        _delete_abandoned_worlds()
        self._name = f"world-{next(_serials)}"
        self._entities: dict[str, int] = {}
        self._ids: dict[int, str] = {}
        self._read: defaultdict[type, dict[str, Any]] = defaultdict(dict)
        """What `get` has found. Rules read far more often than they write."""
        self._select()
        weakref.finalize(self, _abandoned.append, self._name)

    def _select(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def __contains__(self, key: str) -> bool:
        return key in self._entities

    def __len__(self) -> int:
        return len(self._entities)

    def ids(self) -> list[str]:
        return sorted(self._entities)

    def create(self, key: str, *components: object) -> None:
        if key in self._entities:
            raise KeyError(f"{key} already exists")
        self._select()
        entity = esper.create_entity(*components)
        self._entities[key] = entity
        self._ids[entity] = key

    def delete(self, key: str) -> None:
        self._select()
        entity = self._entities.pop(key)
        del self._ids[entity]
        for read in self._read.values():
            read.pop(key, None)
        esper.delete_entity(entity, immediate=True)

    def get(self, key: str, kind: type[C]) -> C:
        try:
            found: C = self._read[kind][key]
        except KeyError:
            self._select()
            found = self._read[kind][key] = esper.component_for_entity(self._entities[key], kind)
        return found

    def find(self, key: str, kind: type[C]) -> C | None:
        self._select()
        return esper.try_component(self._entities[key], kind)

    def put(self, key: str, component: object) -> None:
        self._select()
        esper.add_component(self._entities[key], component)
        self._read[type(component)][key] = component

    def drop(self, key: str, kind: type) -> None:
        if self.find(key, kind) is not None:
            esper.remove_component(self._entities[key], kind)
            self._read[kind].pop(key, None)

    def components(self, key: str) -> tuple[object, ...]:
        self._select()
        return esper.components_for_entity(self._entities[key])

    def having(self, kind: type[C]) -> list[tuple[str, C]]:
        """Sorted by id, because esper's own order depends on history."""
        self._select()
        found = [(self._ids[entity], component) for entity, component in esper.get_component(kind)]
        return sorted(found, key=lambda pair: pair[0])

    def add_processor(self, processor: esper.Processor) -> None:
        self._select()
        esper.add_processor(processor)

    def process(self, seconds: float) -> None:
        self._select()
        esper.process(seconds)
