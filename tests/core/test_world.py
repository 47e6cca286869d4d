import gc
from dataclasses import dataclass

import esper
import pytest

from game.core.world import World


@dataclass(frozen=True)
class Mass:
    tonnes: int


@dataclass(frozen=True)
class Flag:
    pass


def test_worlds_used_in_turn_do_not_see_each_other():
    one, other = World(), World()
    one.create("a", Mass(1))
    other.create("a", Mass(2), Flag())
    one.put("a", Mass(3))
    one.drop("a", Flag)
    assert (one.get("a", Mass), other.get("a", Mass)) == (Mass(3), Mass(2))
    assert (one.having(Flag), other.having(Flag)) == ([], [("a", Flag())])
    other.delete("a")
    assert (one.components("a"), len(other)) == ((Mass(3),), 0)


def test_queries_are_in_id_order_and_up_to_date():
    world = World()
    for key in "cab":
        world.create(key, Mass(0), Flag())
    world.having(Mass).clear()
    world.put("b", Mass(5))
    world.delete("c")
    world.drop("a", Flag)
    assert world.having(Mass) == [("a", Mass(0)), ("b", Mass(5))]
    assert world.having(Flag) == [("b", Flag())]
    assert world.ids() == ["a", "b"]
    assert "c" not in world
    assert world.find("a", Flag) is None


def test_an_id_is_used_once():
    world = World()
    world.create("a", Flag())
    with pytest.raises(KeyError):
        world.create("a", Flag())


def test_an_entity_outlives_its_last_component():
    world = World()
    world.create("a", Flag())
    world.drop("a", Flag)
    assert world.components("a") == ()
    world.put("a", Mass(1))
    assert world.get("a", Mass) == Mass(1)


def test_processors_run_in_their_own_world_only():
    seen = []

    class Weigher(esper.Processor):
        def process(self, seconds):
            seen.append((seconds, [mass for _, mass in esper.get_component(Mass)]))

    one, other = World(), World()
    one.add_processor(Weigher())
    one.create("a", Mass(1))
    other.create("a", Mass(2))
    other.process(1.0)
    one.process(0.5)
    assert seen == [(0.5, [Mass(1)])]


def test_abandoned_worlds_are_deleted_and_living_ones_kept():
    gc.collect()
    kept = World()
    kept.create("a", Mass(1))
    before = len(esper.list_worlds())
    for _ in range(50):
        World().create("a", Mass(2))
    assert len(esper.list_worlds()) <= before + 1
    assert kept.get("a", Mass) == Mass(1)
