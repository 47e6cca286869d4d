import pytest

from game.battle.content.fleet import Fleet, FleetShip
from game.core.errors import ContentError
from game.storage.fleets import fleets_folder, list_fleets, save_edited_fleet, save_fleet
from tests.packs.packs import write_pack

FLEET = Fleet(
    name="Zoë's own",
    faction="kyklos",
    ships=(
        FleetShip(name="USS <Nova>", spec="carrier D8"),
        FleetShip(name='The "Gnat" \\ #1', spec="d4 elite", aboard="USS <Nova>"),
    ),
)
TEXT = r"""format = 1
name = "Zoë's own"
faction = "kyklos"
points = 200
ships = [
  { name = "USS <Nova>", spec = "d8 carrier" },
  { name = "The \"Gnat\" \\ #1", spec = "d4 elite", aboard = "USS <Nova>" },
]
"""


def test_a_fleet_is_written_one_ship_to_a_line():
    assert save_fleet(FLEET).read_text(encoding="utf-8") == TEXT


def test_fleets_come_back_as_they_were_saved(library):
    fleets = [FLEET, FLEET.with_ships([]), *library.fleets.values()]
    unlisted = {"scenario": None, "plan": "", "head_start": None, "head_start_against": ()}
    saved = {save_fleet(fleet): fleet.model_copy(update=unlisted) for fleet in fleets}
    assert list(saved.values()) == [fleet.players_copy for fleet in fleets]
    assert len(saved) == len(fleets)
    assert {listed.path: listed.fleet for listed in list_fleets(library)} == saved


def test_saving_to_a_path_replaces_that_fleet(library):
    save_edited_fleet(save_fleet(FLEET), FLEET, FLEET.with_ships([]), lambda _: ())
    assert [listed.fleet.ships for listed in list_fleets(library)] == [()]


def test_a_bad_fleet_is_listed_with_its_problem(library):
    write_pack(fleets_folder(), {"a.toml": TEXT.replace("kyklos", "gone"), "b.TOML": TEXT, "._b.toml": ""})
    bad, good = list_fleets(library)
    assert bad.fleet is None
    assert "a.toml: faction: unknown faction `gone`" in bad.problem
    assert good.fleet == FLEET


def test_a_fleet_that_would_not_load_does_not_replace_one_that_does(library):
    path = save_fleet(FLEET)
    with pytest.raises(ContentError, match="name: is empty"):
        save_edited_fleet(path, FLEET, FLEET.model_copy(update={"name": ""}), lambda _: ())
    assert library.read_fleet(path) == FLEET
