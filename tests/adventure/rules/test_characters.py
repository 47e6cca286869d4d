"""Who acts, who speaks, and what becomes of them."""

import pytest

from game.adventure.content.condition import StoryCondition
from game.adventure.content.rulebook import HISTORY
from game.adventure.model.commands import Choose, Use, Wait
from game.adventure.model.events import Checked, Told
from game.adventure.model.setup import Briefing
from game.adventure.rules import story
from game.adventure.rules.conditions import holds
from game.adventure.rules.legality import refusal
from game.adventure.rules.party import lose
from tests.adventure.rules.kit import (
    EXCEL,
    FAIL,
    PASS,
    A,
    B,
    C,
    Game,
    build,
    happening,
    of_kind,
    play,
    recruit,
    standard_rules,
    told,
)

RULES = standard_rules()
ADA, BO = recruit("Ada Lind", initiative=9), recruit("Bo", past={"trauma": "fire"})
BY_THE_IDOL = "#@i#\n#..#"


def holding(game, agent, **condition):
    return holds(game.state, StoryCondition(**condition), agent)


def spoken(events):
    return [
        (each.speaker, each.voice, each.about, each.text) for each in of_kind(events, Told) if each.speaker
    ]


def test_only_the_agent_whose_trauma_it_is_rolls():
    toml = """
    [scenes.room]
    actor = { trauma = "fire" }
    [[scenes.room.choices]]
    id = "stay"
    check.attribute = "mental-defense"
    [[scenes.room.choices]]
    id = "pull"
    by = "others"
    label = "Pull {focus.first}"
    stay = true
    deed = "pulled"
    then = { who = "focus", strain = 2 }
    """
    game = play(toml=toml, party=[ADA, BO])
    game.do(happening(goto="room"))
    assert [offer.agents for offer in story.offers(game.state)] == [(B,), (A,)]
    assert told(game.do(Choose(choice="pull"))) == ["Pull Bo"]
    assert (game.state.scene.actor, game.state.mind(B).sanity) == (B, 48)
    assert [holding(game, each, did="pulled") for each in (A, B)] == [True, False]
    assert [each.attempt.who for each in of_kind(game.do(Choose(choice="stay"), *FAIL), Checked)] == [B]
    alone = play(toml=toml)
    alone.do(happening(goto="room"))
    assert alone.state.scene is None


def test_a_thing_that_is_there_for_one_agent_is_rolled_by_that_one():
    toml = 'things.idol = { when.trauma = "fire", check.attribute = "strength" }'
    game = play(BY_THE_IDOL, toml, party=[ADA, BO])
    assert [each.attempt.who for each in of_kind(game.do(Use(thing=game.key("idol")), *FAIL), Checked)] == [B]


def test_a_companion_remarks_once_and_a_lone_agent_thinks():
    remark = {"when": {"trauma": "fire"}, "text": "Back, {focus.first}.", "thought": "Back."}
    game = play(party=[ADA, BO])
    assert spoken(game.do(happening(remarks=remark))) == [(B, "remark", "Fire", "Back, Ada.")]
    assert spoken(game.do(happening(remarks=remark))) == []
    assert spoken(play(party=[BO]).do(happening(remarks=remark))) == [(A, "thought", "Fire", "Back.")]
    assert spoken(play(party=[BO]).do(happening(remarks=remark | {"thought": ""}))) == []


def test_a_cue_draws_the_adventures_remark_and_then_each_of_the_rulebooks_once():
    game = play(toml='remarks.fire = { text = "Ours." }', party=[ADA, BO])
    said = [text for _ in range(6) for text in told(game.do(happening(cue="fire")))]
    assert said[0] == "Ours."
    assert len(said) == len(set(said)) == 4


def test_the_rules_prompt_a_remark_only_after_a_quiet_spell():
    game = play(toml="remark_steps = 2")
    heard = []
    for _ in range(4):
        heard.append(len(spoken(game.do(happening(strain=3)))))
        game.do(Wait())
    assert heard == [0, 0, 1, 0]


def test_every_history_role_and_scar_has_things_to_say():
    remarks = [each for cue in RULES.remarks.values() for each in cue]
    assert len({each.text for each in remarks}) == len(remarks)
    parts = {part: RULES.history[part] for part in HISTORY} | {"role": RULES.roles}
    for part, keys in parts.items():
        assert all(sum(key in getattr(each.when, part) for each in remarks) >= 4 for key in keys), part
    scars = {key for each in remarks for key in each.when.burden}
    assert scars >= {*RULES.sanity.scars, *RULES.sanity.after_effects}


def test_an_objection_is_shown_beforehand_and_paid_for_once():
    toml = """
    [[scenes.cell.choices]]
    id = "burn"
    stay = true
    objects = { when.trauma = "fire", text = "No." }
    approves = { text = "Yes.", then.projection = 1 }
    """
    game = play(toml=toml, party=[ADA, BO])
    game.do(happening(goto="cell"))
    (offer,) = story.offers(game.state)
    assert [(each.agent, each.text, each.objects) for each in offer.opinions] == [
        (B, "No.", True),
        (A, "Yes.", False),
    ]
    game.do(Choose(choice="burn"), 2)
    game.do(Choose(choice="burn"))
    assert (game.state.mind(B).sanity, game.state.agent(A).projection_gained) == (48, 1)
    assert holding(game, B, did="overruled")


def test_an_affliction_is_announced_once():
    game = play()
    assert [len(told(game.do(happening(strain=3)))) for _ in range(3)] == [1, 0, 0]


def test_an_agent_breaks_down_once_at_each_level_and_no_scene_comes_twice():
    game = play(toml="[drama]", party=[ADA, recruit("Cy")])
    opened = []
    for agent, loss in ((A, 25), (A, 1), (B, 25), (A, 11)):
        game.do(happening(agent, strain=loss))
        if scene := game.state.scene:
            opened.append((scene.actor, scene.scene))
            game.do(Choose(choice="face"), *PASS, 1)
    assert opened == [(A, "breakdown-burial"), (B, "breakdown-duty"), (A, "breakdown-people")]


@pytest.mark.parametrize(("toml", "sanity"), [("", 50), ("[drama]", 20), ("drama.breakdowns = []", 50)])
def test_nobody_breaks_down_unasked_or_for_an_earlier_fall(toml, sanity):
    game = play(toml=toml, party=[recruit(sanity=sanity)])
    game.do(happening(strain=sanity - 19))
    assert game.state.scene is None


@pytest.mark.parametrize("key", RULES.drama.breakdowns)
def test_each_breakdown_can_be_played_every_way(key):
    when = RULES.scenes[key].when
    past = {part: getattr(when, part)[0] for part in HISTORY if getattr(when, part)}
    for choice, agent in (("face", A), ("help", B), ("endure", A)):
        game = play(toml="[drama]", party=[recruit(sanity=14, past=past), BO])
        game.do(happening(goto=key))
        assert refusal(game.state, Choose(choice=choice, agent=({A, B} - {agent}).pop()))
        assert not any("{" in text for text in told(game.send(Choose(choice=choice, agent=agent))))


def with_replacements(toml):
    adventure = build(toml=toml)
    script = adventure.script.model_copy(update={"replacements": (RULES.builds["projector"],)})
    return Game.start(Briefing(adventure=adventure.model_copy(update={"script": script}), party=[ADA, BO]), 1)


def test_a_death_is_a_scene_and_a_cost_and_the_newcomer_comes_later():
    game = with_replacements("drama.newcomer_steps = 2")
    events = game.do(lambda gm: lose(gm, A, "death", "A dog"), *FAIL, 2)
    assert "Ada Lind is lying" in told(events)[0]
    assert (game.state.scene.scene, game.state.portrayed("lost"), game.state.mind(B).sanity) == (
        "loss-death",
        A,
        48,
    )
    game.send(Choose(choice="walk"))
    game.do(Wait())
    assert game.state.party == [B]
    game.send(Wait())
    assert (game.state.party, game.state.scene.scene, game.state.scene.actor) == ([B, C], "loss-newcomer", C)
    assert game.state.mind(C).sanity < 50
    assert holding(game, C, newcomer=True)


def test_scaling_can_withhold_the_newcomer():
    game = with_replacements("scaling.2.newcomers = 0")
    game.do(lambda gm: lose(gm, A, "death", "A dog"))
    assert game.state.party == [B]


def test_the_mad_are_met_again_and_lend_their_names():
    toml = """
    drama = { on_madness = {}, return_steps = 1 }
    things.idol = { portrays = "mad" }
    """
    game = play(BY_THE_IDOL, toml, party=[ADA, BO])
    assert game.state.name(game.key("idol")) == "Idol"
    game.do(lambda gm: lose(gm, A, "madness", "A shade"))
    assert game.state.name(game.key("idol")) == "Ada Lind"
    assert "It is Ada Lind" in told(game.do(Wait()))[0]
    game.do(Choose(choice="ask"), *EXCEL, 1)
    game.do(Wait())
    assert game.state.scene is None


def test_the_ending_tells_of_each_agent_and_each_person_met():
    toml = """
    people.cook.name = "Cook"
    people.cook.fates = [{ when.did = "kind", text = "Fed {agent.first}." }, { text = "Left." }]
    people.maid = { name = "Maid", fates = { text = "Stayed." } }
    fates = [
      { when.fate = "dead", text = "{agent.cause} got {agent.them}." },
      { also = true, when.did = "kind", text = "Kind." },
    ]
    """
    game = play(toml=toml, party=[ADA, BO, recruit("Cy")])
    game.do(happening(speaker="cook", deed="kind"))
    game.do(lambda gm: lose(gm, A, "death", "A dog"))
    game.do(happening(B, ending="win"))
    fates = {each.name: each.text for each in game.outcome.fates}
    assert list(fates) == ["Ada Lind", "Bo", "Cy", "Cook"]
    assert (fates["Ada Lind"], fates["Cook"]) == ("A dog got him. Kind.", "Fed Ada.")
    assert fates["Bo"].startswith("Bo came through, wrote it up")
    assert fates["Cy"].startswith("Cy came through, and cleaned")


def test_a_scar_is_for_life_and_comes_once():
    game = play()
    game.do(happening(scar=["crises", "crises"]))
    assert game.state.agent(A).scars == ("crises",)


def test_a_secret_keeps_a_name_that_placeholders_have_since_taken():
    game = play(toml='secrets.lost.only.name = "the key"')
    assert told(game.do(happening(text="{lost.name}, {dead.name}"))) == ["the key, someone"]


@pytest.mark.parametrize(
    ("sex", "line"), [("Female", "She shuts her eyes."), ("Other", "Bo shuts their eyes.")]
)
def test_a_pronoun_agrees_with_its_verb(sex, line):
    game = play(party=[BO.model_copy(update={"sheet": BO.sheet.model_copy(update={"sex": sex})})])
    assert told(game.do(happening(text="{agent.They} shuts {agent.their} eyes."))) == [line]


@pytest.mark.parametrize(("onward", "then"), [('goto = "thanks"', ["thanks"]), ("stay = true", [])])
def test_a_loss_is_told_before_the_story_goes_on(onward, then):
    toml = f"""
    drama = {{ on_madness.goto = "loss", breakdowns = [] }}
    scenes.loss = {{ text = "{{lost.name}} is gone", choices = [{{ id = "weep", goto = "tears" }}] }}
    scenes.tears = {{ text = "tears", choices = [{{ id = "on" }}] }}
    scenes.thanks.text = "thanks"
    scenes.door = {{ text = "door", choices = [{{ id = "push", strain = 50, {onward} }}] }}
    """
    game = play(toml=toml, party=[recruit("a"), recruit("b")])
    game.do(happening(goto="door"))
    pages = [told(game.send(Choose(choice=each)), "story") for each in ("push", "weep", "on")]
    assert pages == [["a is gone"], ["tears"], then]
    assert game.state.scene.scene == (then or ["door"])[0]
