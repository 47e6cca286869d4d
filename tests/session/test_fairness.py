import pytest

from game.battle.content.fleet import Fleet
from game.library.library import Library
from game.session.build_setup import scenario_setup
from game.session.fairness import EQUAL_POINTS, evened_setup
from game.session.open_battles import open_battles
from game.session.setup_draft import SetupDraft
from tests.packs.packs import FACTION, write_pack


def fair(library, key, *factions):
    draft = SetupDraft.opening(library)
    draft.start_from(library.scenario(key))
    for index, faction in enumerate(factions):
        if index >= len(draft.seats):
            draft.add_seat()
        draft.change_seat(index, faction=faction)
    return draft


def made_up(library, name, **figures):
    """With no named fleets, so that its own figures count."""
    return library.faction("kyklos").model_copy(update={"id": name.lower(), "name": name, **figures})


def own(faction, ships):
    """Of 20 points a ship."""
    written = [{"name": f"Ship {number}", "spec": "d10 elite"} for number in range(ships)]
    return Fleet.model_validate({"name": "Mine", "faction": faction.id, "ships": written})


def test_a_set_up_opens_as_the_clash_is_written(library):
    assert SetupDraft.opening(library).setup() == scenario_setup(library, library.scenario("clash"))


def test_a_head_start_is_given_and_said_until_it_is_switched_off(library):
    draft = fair(
        library, "clash", made_up(library, "Ayes", head_start=3), made_up(library, "Noes", head_start=15)
    )
    assert [seat.head_start for seat in draft.setup().seats] == [0, 12]
    assert draft.review().fairness == "Noes starts 12 points ahead."
    draft.is_fair = False
    assert [seat.head_start for seat in draft.setup().seats] == [0, 0]
    assert draft.review().fairness == EQUAL_POINTS


def test_a_team_is_told_its_lead_over_the_other(library):
    figures = {"A": 0, "B": 10, "C": 4, "D": 1}
    draft = fair(library, "clash", *(made_up(library, key, head_start=each) for key, each in figures.items()))
    draft.change_seat(2, team=1)
    draft.change_seat(3, team=2)
    assert draft.review().fairness == "Team 2 starts 7 points ahead."


def test_nobody_has_a_head_start_where_nothing_scores(library):
    draft = fair(library, "clash", made_up(library, "Ayes"), made_up(library, "Noes", head_start=15))
    draft.goal, draft.ships_score = "breakout", False
    assert not any(seat.head_start for seat in draft.setup().seats)
    assert "Nothing scores" in draft.review().fairness


@pytest.fixture
def uneven(library):
    return made_up(library, "Strong", fair_points=80), made_up(library, "Weak", fair_points=120)


def test_fair_points_are_scaled_to_an_own_fleet_that_is_over_its_share(library, uneven):
    draft = fair(library, "skirmish", *uneven)
    assert draft.review().limits == [160, 240]
    draft.change_seat(0, fleet=own(uneven[0], 10))
    assert draft.setup().seat(1).fleet.ships == own(uneven[0], 10).ships
    assert 290 < draft.setup().seat(2).fleet.cost(draft.ruleset) <= 300
    assert "Strong has 200, Weak 300" in draft.review().fairness


def test_the_weaker_of_two_own_fleets_gains_ships_and_loses_none(library, uneven):
    draft = fair(library, "skirmish", *uneven)
    for index, faction in enumerate(uneven):
        draft.change_seat(index, fleet=own(faction, 10))
    weaker = draft.review().fleets[1]
    assert weaker.ships[:10] == own(uneven[1], 10).ships
    assert 290 < weaker.cost(draft.ruleset) <= 300
    assert f"Mine gains {len(weaker.ships) - 10} stock ships" in draft.review().fairness


def test_a_small_own_fleet_does_not_shrink_the_battle(library, uneven):
    draft = fair(library, "skirmish", *uneven)
    draft.change_seat(0, fleet=own(uneven[0], 2))
    assert (draft.review().limits, len(draft.review().fleets[0].ships)) == ([160, 240], 2)


def test_only_scenarios_that_take_any_fleets_are_evened(library):
    for scenario in library.scenarios.values():
        if scenario not in open_battles(library):
            assert evened_setup(library, scenario, is_fair=True) == (scenario_setup(library, scenario), "")


def test_each_battle_offers_the_maps_of_its_size(library):
    offered = [set(fair(library, each.id).review().suitable_maps) for each in open_battles(library)]
    clash = library.table(library.scenario("clash").map)
    assert offered[0] == {key for key in library.map_ids if library.table(key).width == clash.width}
    for_two = [key for key in library.map_ids if library.table(key).seats == 2]
    assert sorted(key for maps in offered for key in maps) == sorted(for_two)


def test_a_mod_adds_a_battle_and_a_faction_and_leaves_the_opening_alone(tmp_path):
    brawl = (
        'name = "Brawl"\norder = 0\nmap = "shattered-belt"\npoints = 60\n'
        'seats = [{ faction = "kyklos" }, { faction = "kyklos" }]\n'
        '[victory]\nrounds = 3\nobjectives = [{ kind = "hold" }]\n'
    )
    library = Library(
        [write_pack(tmp_path, {"scenarios/brawl.toml": brawl, "factions/raiders.toml": FACTION})]
    )
    assert [each.id for each in open_battles(library)] == ["clash", "skirmish", "armada", "brawl"]
    draft = fair(library, "clash", library.faction("raiders"))
    assert 0.9 * draft.points < draft.setup().seat(1).fleet.cost(draft.ruleset) <= draft.points
    draft.start_from(library.scenario("brawl"))
    draft.use_library(Library())
    assert draft.setup().title == "Clash"
