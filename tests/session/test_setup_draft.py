import pytest
from screen_tour.positions import draft_of

from game.battle.ai.random_player import RandomPlayer
from game.battle.game import Battle
from game.core.errors import ContentError
from game.session.build_setup import scenario_setup
from game.session.setup_draft import GOALS, SetupDraft


def test_it_starts_as_the_standard_skirmish(library):
    setup, standard = SetupDraft(library).setup(), scenario_setup(library, library.scenario("skirmish"))
    assert (setup.seats, setup.victory, setup.table) == (standard.seats, standard.victory, standard.table)


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize("factions", [("cygnan", "cygnan"), ("krybix", "kyklos", "rowanian")])
def test_every_goal_can_be_played_to_an_end(library, goal, factions):
    draft = draft_of(library, *factions)
    draft.goal, draft.points, draft.rounds = goal, 100, 3
    battle, player = Battle.start(draft.setup(), 1), RandomPlayer(1)
    assert len({ship.name for ship in battle.state.ships}) == len(battle.state.ships)
    while not battle.outcome:
        battle.send(player.choose(battle.state))
    assert battle.state.progress.round <= 3


def test_the_map_follows_the_number_of_seats(library):
    draft, seats = SetupDraft(library), []
    for change in (
        draft.add_seat,
        draft.add_seat,
        lambda: draft.remove_seat(0),
        lambda: draft.remove_seat(0),
    ):
        change()
        seats.append(draft.table.seats)
    assert seats == [3, 4, 3, 2]


def test_a_fleet_over_the_limit_is_named_and_changing_faction_drops_it(library):
    draft = SetupDraft(library)
    draft.points = 150
    draft.change_seat(0, fleet=library.fleet("kyklos"))
    with pytest.raises(ContentError, match="Player 1's fleet costs 200; the limit is 150"):
        draft.setup()
    draft.change_seat(0, faction=library.faction("asenite"))
    assert draft.setup().seat(1).fleet.cost(draft.ruleset) <= 150


def test_fair_points_scale_a_stock_fleet(library):
    draft = SetupDraft(library)
    draft.change_seat(0, faction=library.faction("kyklos").model_copy(update={"fair_points": 130}))
    assert draft.points_for(0) == 200
    draft.is_fair = True
    assert 250 < draft.setup().seat(1).fleet.cost(draft.ruleset) <= 260
