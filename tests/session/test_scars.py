import tomllib

import pytest

from game.adventure.content.outcome import Check
from game.adventure.model.commands import Choose
from game.adventure.model.setup import barred_by
from game.adventure.roster.recovery import treat
from game.adventure.roster.sheet_odds import check_odds
from game.adventure.rules import health, outcomes, sanity
from game.adventure.rules.roll_modifiers import attempt
from game.core.dice import ScriptedDice
from game.core.paths import data_root
from game.session.record_adventure import record_ending
from game.storage.agent_page import agent_html
from game.storage.agents import agents_folder, update_agent
from tests.adventure.rules.kit import FAIL, A, B, build, happening, play, recruit, standard_rules
from tests.session.test_record_adventure import agent_record, enlist, on_file

RULES = standard_rules()
PASSES = [20, 20]


def ended(game):
    game.do(lambda gm: outcomes.finish(gm, "win"))
    return record_ending(game, "g")


def test_treatment_leaves_the_scar_of_what_did_most_harm():
    game = play(party=[enlist()])
    game.do(lambda gm: sanity.lose_sanity(gm, A, 12, "A bad dream"))
    for _ in range(2):
        game.do(lambda gm: sanity.face_horror(gm, A, "possession", "The lodger"), *FAIL, 15)
    ended(game)
    treated, note = treat(on_file(), RULES, ScriptedDice(PASSES))
    assert (treated.scars, treated.hurt, "Terror of mirrors" in note) == (("mirrors",), None, True)
    assert treated.born_of["mirrors"].endswith("to see how it looked. (Test: Here; The lodger)")
    assert "Something got into Ada" in agent_html(treated, RULES)


def test_a_blow_counts_toward_a_scar_that_the_agent_lacks():
    game = play(party=[enlist(scars=("mirrors",))])
    game.do(lambda gm: sanity.face_horror(gm, A, "possession", "The lodger"), *FAIL, 20)
    ended(game)
    assert on_file().hurt.scar == "shut-in"  # by the agent's trauma


def test_a_death_scars_the_frailest_of_those_who_saw_it():
    game = play(party=[enlist(), enlist("Bo", sanity=40), enlist("Cy")])
    game.do(lambda gm: health.lose_health(gm, A, 50, "A dog"))
    assert "Bo was near enough to touch when Ada died" in ended(game)[1]
    assert (on_file("Bo").scars, on_file("Cy").scars) == (("survivor",), ())


@pytest.mark.parametrize(("harm", "scars"), [(44, ()), (45, ("old-wound",))])
def test_a_wound_that_nearly_kills_scars_though_it_heals(harm, scars):
    game = play(party=[enlist()])
    game.do(lambda gm: health.lose_health(gm, A, harm, "A dog"))
    game.do(lambda gm: health.restore(gm, A, 50, "Luck"))
    ended(game)
    assert on_file().scars == scars


@pytest.mark.parametrize(("human", "scars"), [("true", ("blood",)), ("false", ())])
def test_killing_scars_only_if_it_was_a_person(human, scars):
    game = play("#@#g#", f"[creatures.guard]\nhuman = {human}", party=[enlist()])
    game.do(lambda gm: health.lose_health(gm, game.key("guard"), 99, "A knife"))
    ended(game)
    assert on_file().scars == scars


def test_treatment_by_choice_eases_the_newest_scar_and_adds_none():
    patient = agent_record(status="in treatment", sanity=44, scars=("crises", "the-road", "lost-time"))
    back, _ = treat(patient, RULES, ScriptedDice(PASSES))
    assert (back.scars, back.eased, back.sanity) == (patient.scars, ("the-road",), 44)
    for check, before, after in (
        (Check(attribute="dexterity", knowledge="driving"), -3, 0),
        (Check(attribute="initiative"), 1, 1),
    ):
        for agent, bonus in ((patient, before), (back, after)):
            assert check_odds(agent.recruit, RULES, check).bonus == bonus
            assert attempt(play(party=[agent.recruit]).state, A, check).bonus == bonus


def test_an_eased_scar_bars_nothing():
    agent, cult = agent_record(scars=("no-more-cults",)), build(toml='themes = "cult"')
    assert barred_by(agent.recruit, cult)
    assert not barred_by(agent.model_copy(update={"eased": agent.scars}).recruit, cult)


def test_one_who_goes_by_choice_with_no_scar_comes_back_with_one():
    back, _ = treat(agent_record(status="in treatment", sanity=15), RULES, ScriptedDice([*PASSES, 1]))
    assert (len(back.scars), back.sanity) == (1, 35)


def test_a_file_is_raised_to_the_second_format_only_when_it_needs_it():
    enlist()
    path = agents_folder() / "ada.toml"
    assert tomllib.loads(path.read_text(encoding="utf-8"))["format"] == 1
    path.write_text(path.read_text(encoding="utf-8").replace("format = 1\n", "# mine\n"), encoding="utf-8")
    update_agent(path, lambda each: each.model_copy(update={"scars": ("hymn",), "eased": ("hymn",)}))
    assert tomllib.loads(path.read_text(encoding="utf-8"))["format"] == 2
    assert "# mine" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("scar", RULES.scarring.moments)
def test_each_scar_comes_back_once_as_a_scene_of_its_bearers(scar):
    scarring = RULES.scarring.model_copy(update={"moment_steps": 1})
    rules = RULES.model_copy(update={"scarring": scarring})
    game = play(toml="[drama]", party=[recruit(), recruit("Bo", scars=(scar,))], rules=rules)
    game.step(1)
    assert (game.state.scene.scene, game.state.scene.actor) == (f"scar-{scar}", B)
    game.send(Choose(choice="give-way"))
    game.step(1)
    game.step(1)
    assert game.state.scene is None


def test_a_scar_gained_on_the_way_does_not_come_back_yet():
    rules = RULES.model_copy(update={"scarring": RULES.scarring.model_copy(update={"moment_steps": 1})})
    game = play(toml="[drama]", rules=rules)
    game.do(happening(scar="hymn"))
    game.step(1)
    assert game.state.scene is None


def test_every_scar_has_a_rule_a_fate_and_a_row_in_the_manual():
    manual, scars = (data_root() / "docs" / "scars.md").read_text(encoding="utf-8"), RULES.scarring.moments
    told = {scar for fate in RULES.fates if fate.when for scar in fate.when.burden}
    assert len(scars) == 17
    for scar in scars:
        burden = RULES.burdens[scar]
        assert burden.eased() != burden, scar
        assert scar in told
        assert f"| {burden.name} | `{scar}` |" in manual
