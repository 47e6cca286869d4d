from dataclasses import replace

from balance_study import soak
from balance_study.clash import ClashStudy, first_entrys_rate, one_kind_fleet
from balance_study.pace import pace_of
from balance_study.report import outside
from balance_study.targets import single_class_fleet

from game.battle.content.spec import Spec
from game.cases.running import run_case
from game.simulation.match import RefusedCommandError
from game.simulation.matchup import Entry, Terms
from game.simulation.rates import Rate


def test_a_single_class_fleet_spends_the_points_on_one_die(library):
    terms, ruleset = Terms(library, library.scenario("skirmish")), library.ruleset()
    for hull in ruleset.classes:
        fleet = single_class_fleet(terms, library.faction("kyklos"), hull.die)
        assert {ship.spec.die for ship in fleet.ships} == {hull.die}
        assert 200 - hull.die < fleet.cost(ruleset) <= 200


def test_a_rate_on_the_limit_holds_and_an_unmeasured_one_does_not():
    rates = {"on": Rate(60, 100), "over": Rate(61, 100), "drawn": Rate(0, 0)}
    assert [miss.split(":")[0] for miss in outside(rates, 0.4, 0.6)] == ["over", "drawn"]


def test_the_soak_covers_every_map_faction_and_number_of_seats(library):
    setups = [soak.soak_match(library, 1, number).setup for number in range(56)]
    assert len({setup.table.name for setup in setups}) == len(library.map_ids)
    assert {seat.faction.id for setup in setups for seat in setup.seats} == set(library.factions)
    assert {len(setup.seats) for setup in setups} == {2, 3, 4}


def test_the_soak_counts_actions(library):
    seen = soak.observe(soak.soak_match(library, 1, 1))
    assert not seen.crash
    assert {"move", "fire"} <= {use for _, use in seen.uses}


def test_the_soak_reports_faults_and_goes_on(library, monkeypatch):
    faults = [RefusedCommandError("too far"), KeyError("lost ship")]

    def fight(match):
        raise faults.pop()

    monkeypatch.setattr(soak, "fight", fight)
    finding = soak.soak(library, 2, 1, jobs=1)
    assert "Crashes: 1.\nRefused commands: 1." in finding.text
    assert "lost ship" in finding.misses[0]
    assert finding.misses[1].endswith("too far")
    assert finding.misses[2] == "move was never used"


def test_a_fleet_of_one_kind_spends_the_points_within_the_limit_of_ships(library):
    terms, ruleset = Terms(library, library.scenario("clash")), library.ruleset()
    for text, count in (("d4 elite", 8), ("d10 elite", 7), ("d20 elite boarding ram", 1)):
        spec = Spec.parse(text)
        fleet = one_kind_fleet(terms, library.faction("kyklos"), spec)
        assert [replace(ship.spec, hardpoints=0) for ship in fleet.ships] == [spec] * count
        assert 150 - spec.die < fleet.cost(ruleset) <= 150


def test_pace_counts_orders_hits_and_runs(library, tmp_path):
    (case := tmp_path / "case.toml").write_text("""
        factions = ["none", "none"]
        options = { order_of_play = "alternating" }
        dice = [6, 1, 1, 6]
        ships = [
          { id = "a", player = 1, spec = "d6", at = [10, 10] },
          { id = "b", player = 2, spec = "d6", at = [15, 10] },
          { id = "c", player = 2, spec = "d6", at = [15, 14] },
        ]
        commands = [
          { do = "move", ship = "a", to = [11, 10] },
          { do = "fire", ship = "a", target = "b" },
          { do = "end" },
          { do = "fire", ship = "c", target = "a" },
        ]
    """)
    pace = pace_of(run_case(case, library).battle)
    assert (pace.runs, pace.attacks, pace.hits, pace.first_attack) == ((2, 1), {"fire": 2}, 1, 1)


def test_a_clash_is_credited_to_its_fleet_in_either_seat(library):
    strong, weak = (Entry(library.faction("kyklos"), level=level) for level in ("cadet", "random"))
    (games,) = ClashStudy(library, 1, jobs=1).play([(strong, weak)], 2, "seats")
    assert [game.winner for game in games] == [1, 2]
    assert first_entrys_rate(games) == Rate(2, 2)
