"""What a beacon's plate says that it pays."""

import pytest

from game.battle.content.scenario import Hold
from game.battle.model.state import BattleState
from game.battle.preview.beacons import next_payment
from game.session.build_setup import scenario_setup


@pytest.mark.parametrize(("now", "payment"), [(1, (10, 2)), (3, (10, 3)), (4, (25, 4))])
def test_a_beacon_pays_for_every_objective_that_names_it_and_has_begun(library, now, payment):
    setup = scenario_setup(library, library.scenario("clash"))
    zone, other, *_ = setup.zones_for(setup.objectives[0])
    objectives = (
        Hold(kind="hold", points=10, from_round=2),
        Hold(kind="hold", points=15, from_round=4, zones=(zone.name,)),
        Hold(kind="hold", points=99, from_round=1, zones=(other.name,)),
    )
    victory = setup.victory.model_copy(update={"objectives": objectives})
    state = BattleState(setup.model_copy(update={"victory": victory}))
    state.progress.round = now
    assert next_payment(state, zone) == payment
