import pytest
from adventure_study.uses import uses_in, wanted

from game.chain import course
from game.chain.progress import Report
from game.chain.telling import Situation
from game.simulation import chain_run


@pytest.fixture(scope="module")
def chain(library):
    return library.chains.chain("ordo-lux")


def test_it_fits_its_adventures(library):
    assert library.chains.misfits("ordo-lux") == []


def test_each_later_operation_recalls_an_earlier_one_and_whether_it_failed(library, chain):
    scripts = [library.catalog.adventure(key).script for key in chain.operations]
    for index, script in enumerate(scripts[1:], 1):
        before = {name for each in scripts[:index] for name in each.remembered}
        assert before & script.variables.keys(), script.id
        assert f"{scripts[index - 1].id}-failed" in script.variables


def test_the_simulation_recalls_what_the_last_night_saved(library):
    last, simulation = (library.catalog.adventure(key).script for key in ("reset", "simulation"))
    saved = {name for name in last.remembered if name.startswith(("saved-", "kept-"))}
    assert saved
    assert saved <= simulation.variables.keys()


def test_control_names_a_failure_in_the_next_briefing_and_answers_every_ending(library, chain):
    for index, key in enumerate(chain.operations):
        briefings = set()
        for name, ending in library.catalog.adventure(key).script.endings.items():
            reports = tuple(
                Report(adventure=each, ending=name, title=name, won=ending.won, game="", returned=("Ada",))
                for each in chain.operations[: index + 1]
            )
            changes = {"reports": reports, "memory": {f"{key}-failed": int(not ending.won)}}
            situation = Situation(chain, course.begun(chain, 1).model_copy(update=changes))
            assert situation.debrief(), name
            briefings.add(tuple(situation.briefing()))
        assert len(briefings) == 2, key


@pytest.mark.thorough
def test_the_computer_plays_it_from_a_new_roster_into_the_simulation(library):
    result = chain_run.play(library, "ordo-lux", seed=1)
    assert [each.adventure for each in result.progress.reports] == [
        "ministry",
        "company",
        "reset",
        "simulation",
    ]


def test_every_knowledge_opens_something_in_four_places_and_every_listed_item_in_two(library):
    uses = uses_in(library.catalog.adventure(key).script for key in library.catalog.ids)
    assert {key for key, places in wanted(library).items() if len(uses[key]) < places} == set()
