"""A scenario's most ships and decisive lead, wherever a battle is set up."""

import pytest

import game
from game.battle.text.victory_text import goal_lines
from game.core.errors import ContentError
from game.session.setup_draft import SetupDraft
from game.simulation.matchup import Entry, Terms
from tests.packs.packs import write_pack


@pytest.fixture
def most(library):
    return library.scenario("clash").most_ships


@pytest.fixture
def swarm(tmp_path):
    def written(count, offer=""):
        ships = ", ".join(f'{{ name = "S{number}", spec = "d4" }}' for number in range(count))
        text = f'name = "Swarm"\nfaction = "kyklos"\n{offer}ships = [{ships}]'
        return write_pack(tmp_path / f"mod{count}", {"fleets/swarm.toml": text}) / "fleets/swarm.toml"

    return written


def why(most):
    return f"has {most + 1} ships, and Clash allows {most}"


def test_the_api_refuses_one_ship_too_many_unless_the_points_are_changed(swarm, most):
    assert game.Battle("clash", fleets=[swarm(most), "kyklos-clash"]).stage == "deploy"
    fleets = [swarm(most + 1), "kyklos-clash"]
    with pytest.raises(game.ContentError, match=why(most)):
        game.Battle("clash", fleets=fleets)
    assert sum(ship.player == 1 for ship in game.Battle("clash", fleets=fleets, points=300).ships) == most + 1


def test_the_simulator_refuses_one_ship_too_many(library, swarm, most):
    terms, faction = Terms(library, library.scenario("clash")), library.faction("kyklos")
    with pytest.raises(ContentError, match=why(most)):
        terms.matchup([Entry(faction, library.read_fleet(swarm(most + 1))), Entry(faction)])


def test_the_draft_refuses_one_ship_too_many(library, swarm, most):
    draft, fleet = SetupDraft.opening(library), library.read_fleet(swarm(most + 1))
    assert draft.admits(0, library.read_fleet(swarm(most)))
    assert not draft.admits(0, fleet)
    draft.change_seat(0, faction=library.faction("kyklos"), fleet=fleet)
    with pytest.raises(ContentError, match=why(most)):
        draft.setup()


def test_a_mods_named_fleet_may_not_have_too_many_ships(swarm, most):
    game.Content([swarm(most, 'scenario = "clash"\n').parents[1]])
    with pytest.raises(game.ContentError, match=rf"swarm\.toml.*ships: the fleet {why(most)}"):
        game.Content([swarm(most + 1, 'scenario = "clash"\n').parents[1]])


def test_taking_the_round_limit_off_takes_the_decisive_lead_with_it(library):
    draft, lead = SetupDraft.opening(library), library.scenario("clash").victory.decisive_lead
    draft.rounds = 8
    line = f"From round 5, a lead of {lead}, besides any head start, as a round ends wins at once."
    assert line in goal_lines(draft.setup())
    draft.rounds = None
    assert draft.setup().victory.decisive_lead is None
