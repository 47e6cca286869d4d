from tests.adventure.ai.adventuring import WAY_OUT, chosen, ending_of, let_play, of, view_of
from tests.adventure.rules.kit import play, recruit

PAIR = [recruit("Ada"), recruit("Bo", projection=10)]
CASE = """
secrets.who = { ann = {}, bob = {} }
things.ash.clue = "ash"
things.file.clue = "file"
[board]
title = "Who?"
culprit = "who"
accuse_when = {}
right.ending = "win"
wrong.ending = "death"
traits.smokes = { name = "Smokes", has = "smokes", lacks = "does not" }
suspects = { ann = { name = "Ann", has = "smokes" }, bob = { name = "Bob" } }
[clues]
ash = { title = "Ash", text = "Ash.", shows.traits = "smokes" }
file = { title = "File", text = "File.", shows = { of = ["ann", "bob"], traits = "smokes" } }
"""
CORRIDOR = "#f@" + "." * 40 + "a#"


def endings(toml):
    games = [play(CORRIDOR, toml, seed=seed) for seed in range(6)]
    for game in games:
        let_play(game)
    return {ending_of(game) for game in games}


def test_it_reasons_out_the_culprit_unless_the_clock_forces_a_guess():
    assert endings(CASE) == {"win"}
    assert endings('deadlines.d = { name = "D", in_minutes = 3, ending = "madness" }\n' + CASE) == {
        "win",
        "death",
    }


def test_the_culprit_is_not_in_its_view():
    games = {(game := play(CORRIDOR, CASE, seed=seed)).state.secrets["who"]: game for seed in range(6)}
    assert view_of(games["ann"]) == view_of(games["bob"])


def test_it_pays_in_time_or_in_alarm_by_which_is_shorter():
    def choice(alarm, hours):
        toml = f"""
        variables.alarm = {alarm}
        meters.alarm = {{ name = "Alarm", most = 10, good = false }}
        deadlines.d = {{ name = "D", in_hours = {hours} }}
        opening.goto = "gate"
        scenes.gate.leave = false
        scenes.gate.choices = [{{ id = "loud", add.alarm = 2 }}, {{ id = "slow", minutes = 50 }}]
        """
        return chosen(let_play(play(toml=toml), 1))

    assert (choice(0, 1), choice(8, 4)) == (["loud"], ["slow"])


def test_it_goes_back_for_the_cover_that_a_door_asks_for():
    toml = """
    covers = { cook.name = "Cook", judge.name = "Judge", nun.name = "Nun" }
    opening.wear = "cook"
    things.wardrobe.goto = "wardrobe"
    scenes.wardrobe.choices = [{ id = "nun", wear = "nun" }, { id = "judge", wear = "judge" }]
    things.door = { kind = "door", locked = true, admits.cover = "judge" }
    """
    game = play("#w@.....d..e#", toml + WAY_OUT)
    assert (chosen(let_play(game)), ending_of(game)) == (["judge"], "win")


def test_it_posts_one_agent_and_fetches_them_before_it_leaves():
    toml = """
    parting = {}
    things.lever = {}
    things.safe.goto = "safe"
    things.van.goto = "van"
    goals.loot = { text = "Loot", done.flag = "loot" }
    scenes.safe.choices = [{ id = "open", needs.posted = "lever", set = "loot", once = true }]
    scenes.van.choices = [{ id = "go", needs.flag = "loot", ending = "win" }]
    """
    game = play("#l@..........s#\n#............v#", toml, party=PAIR)
    sent = [each.do for each in let_play(game) if each.do in ("part", "choose", "join")]
    assert (sent, ending_of(game)) == (["part", "choose", "join", "choose"], "win")


def test_it_works_in_the_world_and_the_psychosphere_at_once():
    toml = """
    places.dream.layer = "high"
    things.couch = { actor.projection = 10, leave_behind = "others", travel = "dream" }
    things.knot.set = "untied"
    things.altar.goto = "altar"
    scenes.altar.choices = [
      { id = "break", needs = { flag = "untied", elsewhere.projected = true }, open = "door" },
    ]
    things.door = { kind = "door", locked = true }
    """
    game = play({"here": "#c@...d.e#\n#a....####", "dream": "#@...k#"}, toml + WAY_OUT, party=PAIR)
    assert of(let_play(game), "switch")
    assert ending_of(game) == "win"


def test_it_scouts_without_flying_under_a_guards_nose():
    toml = """
    drones.wasp = { name = "W", noticed.ending = "death", check = { attribute = "rapport", difficulty = 99 } }
    opening = { launch = "wasp", over = "yard" }
    creatures.guard.sight = 2
    """
    game = play({"here": "#@e#", "yard": "#@" + "." * 20 + "g" + "." * 10 + "#"}, toml + WAY_OUT)
    let_play(game)
    assert (ending_of(game), game.state.remembered["yard"].bit_count() > 20) == ("win", True)
