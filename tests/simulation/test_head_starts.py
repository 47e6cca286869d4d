from random import Random
from types import SimpleNamespace

import pytest

from game.battle.content.head_starts import ShipHeadStart
from game.battle.content.scenario import Victory
from game.battle.model.commands import End, Move, RefereeAlter
from game.battle.model.events import ActivationBegan
from game.library.library import Library
from game.simulation import match
from game.simulation.head_starts import find_head_starts, leads
from game.simulation.matchup import Entry, Terms
from tests.packs.packs import FACTION, write_pack

FLEET = 'name = "Own"\nfaction = "raiders"\nscenario = "clash"\nhead_start = 9\n'
FLEET += 'ships = [{ name = "A", spec = "d8" }]\n'


def test_leads_are_found_within_their_errors():
    random, truth = Random(1), {"a": 30, "b": -10, "stock": 0}
    pairs = [("a", "stock"), ("stock", "b"), ("a", "b")] * 400
    found = leads(
        "ab", [(one, other, round(random.gauss(truth[one] - truth[other], 90))) for one, other in pairs]
    )
    for key, (lead, error) in found.items():
        assert error == pytest.approx(90 * (2 / 3 / 400) ** 0.5, rel=0.1)
        assert abs(lead - truth[key]) < 3 * error


def test_with_nobody_fixed_the_leads_add_up_to_nothing():
    found = leads("ab", [("a", "b", 10), ("b", "a", -30)])
    assert [lead for lead, _ in found.values()] == pytest.approx([10, -10])


@pytest.mark.parametrize(("files", "source"), [({}, None), ({"fleets/own.toml": FLEET}, "own")])
def test_the_figure_cancels_a_factions_lead_whatever_it_starts_from(tmp_path, files, source):
    def play(game):
        scores = [seat.head_start + 40 * (seat.faction.id == "raiders") for seat in game.setup.seats]
        return match.Result(game.seed, (), 1, (scores[0] + 15, scores[1]), 5, "score")

    library = Library(
        [write_pack(tmp_path, {"factions/raiders.toml": "head_start = 25\n" + FACTION, **files})]
    )
    # Every hull adds the same, so that the figure would be wrong if the ships' part were counted into it.
    rows = tuple(ShipHeadStart(die=hull.die, hull=1) for hull in library.ruleset().classes)
    terms = Terms(library, library.scenario("clash").model_copy(update={"ship_head_starts": rows}))
    workers = SimpleNamespace(map=lambda _, games: map(play, games))
    free, fixed = [library.faction("raiders")], [library.faction("none")]
    [figure] = find_head_starts(terms, free, fixed, "captain", 3, 1, workers).figures
    own, plain = terms.matchup([Entry(*free), Entry(*fixed)]).setups[0].seats
    for_ships = len(plain.fleet.ships) - (0 if source else len(own.fleet.ships))
    assert (figure.points, figure.fleet) == (for_ships - 40, source)


def test_the_first_mover_is_that_of_round_one(library, monkeypatch):
    monkeypatch.setattr(match, "make_player", lambda level, seed: SimpleNamespace(choose=lambda state: End()))
    clash = library.scenario("clash")
    terms = Terms(
        library, clash.model_copy(update={"victory": clash.victory.model_copy(update={"rounds": 2})})
    )
    game = terms.matchup([Entry(library.faction("none"))] * 2).match(0, 5)
    battle = match.fight(game)
    first = next(event.player for event in battle.log if isinstance(event, ActivationBegan))
    assert match.play(game).first_mover == first != battle.state.progress.order[0]


def test_a_clash_with_no_round_limit_is_stopped(library, monkeypatch):
    monkeypatch.setattr(match, "make_player", lambda level, seed: SimpleNamespace(choose=lambda state: End()))
    terms = Terms(library, library.scenario("clash").model_copy(update={"victory": Victory()}))
    result = match.play(terms.matchup(terms.entries()).match(0, 5))
    assert (result.ending, result.rounds) == ("unfinished", match.ROUND_CAP)


def test_a_round_that_never_ends_is_reported_though_play_changes_hands(library, monkeypatch):
    def choose(state):
        progress = state.progress
        ships = [ship for ship in state.ships_of(progress.to_act) if ship.on_table]
        if progress.stage == "deploy" or progress.active:
            return End()
        if ships[0].deeds:
            return RefereeAlter(do="referee_ready", ship=ships[0].id)
        return Move(ship=ships[0].id, to=ships[0].at)

    monkeypatch.setattr(match, "make_player", lambda level, seed: SimpleNamespace(choose=choose))
    terms = Terms(library, library.scenario("clash"))
    with pytest.raises(match.EndlessTurnError, match="seed 5"):
        match.play(terms.matchup(terms.entries()).match(0, 5))
