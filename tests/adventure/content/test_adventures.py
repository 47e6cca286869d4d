"""Reading and proofreading a mod's adventure and rules."""

import base64
import re
from pathlib import Path

import pytest

from game.adventure.content import catalog, folder
from game.adventure.game import AdventureGame
from game.adventure.model.commands import Choose, Step, Use
from game.adventure.model.setup import Briefing
from game.core.errors import ContentError
from game.core.paths import data_root
from game.library.library import Library
from tests.adventure.rules.kit import recruit
from tests.packs.packs import png, write_pack

SPOT = '<object id="1" name="start" type="spot" x="0.5" y="0.5"><point/></object>'
FILES = {
    "adventure.toml": """title = "Zoë’s Well"
start = "yard"
[places.yard]
name = "Yard"
music = "drip"
[endings]
out = { title = "Out", text = "Out.", won = true }
death = { title = "Dead", text = "Dead." }
madness = { title = "Mad", text = "Mad." }
""",
    "a.toml": """[scenes.rim]
title = "Rim"
text = '''
It is deep,
{agent.name}.

Very deep.'''
choices = [{ id = "down", label = "Down", goto = "shaft" }]
""",
    "b.toml": """[things.well]
name = "Well"
kind = "fixture"
sprite = "bucket"
goto = "rim"
[scenes.shaft]
title = "Shaft"
harm = "1d6"
choices = [{ id = "on", label = "On", check = { attribute = "strength", difficulty = 15 }, ending = "out" }]
""",
    "yard.tmx": f"""<map width="4" height="1" tilewidth="1" tileheight="1">
<tileset firstgid="1" name="own" tilewidth="1" tileheight="1" columns="2">
<image source="tiles.png"/><tile id="1" type="wall"/></tileset>
<layer id="1" name="Ground"><data encoding="csv">1,1,1,2</data></layer>
<objectgroup>{SPOT}<object id="7" name="well" type="thing" x="2.5" y="0.5"><point/></object></objectgroup>
</map>""",
    "tiles.png": png(2),
    "sprites/bucket.png": png(3),
    "sounds/drip.ogg": b"OggS drip",
}


def edited(name, old, new):
    assert old in FILES[name]
    return {name: FILES[name].replace(old, new)}


def in_folder(path, files):
    return {f"{path}/{name}": contents for name, contents in files.items()}


def rules_with(name, old, new):
    files = {
        path.name: path.read_text("utf-8") for path in (data_root() / "assets/agent-rules/standard").iterdir()
    }
    assert old in files[name]
    return in_folder("../../agent-rules/harsh", files | {name: files[name].replace(old, new, 1)})


@pytest.fixture
def mod(tmp_path):
    """The archive of a pack with the adventure `well` in it, changed as asked."""

    def mod(changes=None, name="well"):
        pack = write_pack(tmp_path / "mod", in_folder(f"adventures/{name}", FILES | (changes or {})))
        found = catalog.AdventureCatalog()
        found.add_pack({"agent-rules": data_root() / "assets/agent-rules"})
        found.add_pack({path.name: path for path in pack.iterdir()})
        return found

    return mod


def complaint(found, key="well"):
    """The first line, from the name of the file onward."""
    with pytest.raises(ContentError) as caught:
        found.adventure(key)
    path, cause = str(caught.value).splitlines()[0].split(": ", 1)
    return f"{Path(path).name}: {cause}"


def test_a_mods_adventure_brings_its_own_media_and_can_be_won(tmp_path):
    adventure = Library([write_pack(tmp_path, in_folder("Adventures/Well", FILES))]).catalog.adventure("well")
    assert adventure.maps["yard"].ground == ("...#",)
    assert base64.b64decode(adventure.images[adventure.sprites["bucket"]]) == FILES["sprites/bucket.png"]
    assert base64.b64decode(adventure.sounds["drip"]) == FILES["sounds/drip.ogg"]
    assert adventure.script.scenes["rim"].text == "It is deep, {agent.name}.\n\nVery deep."
    briefing = Briefing(adventure=adventure, party=[recruit()])
    game = AdventureGame.start(Briefing.model_validate_json(briefing.model_dump_json()), 1)
    for command in (Step(to=(1, 0)), Use(thing="yard/thing/7"), Choose(choice="down"), Choose(choice="on")):
        game.send(command)
    assert game.outcome.won


def test_a_mod_that_replaces_an_adventure_uses_its_own_maps(tmp_path):
    first = in_folder("adventures/well", FILES) | in_folder("maps/well", FILES)
    second = in_folder("adventures/well", FILES | edited("yard.tmx", "1,1,1,2", "1,1,1,1"))
    library = Library([write_pack(tmp_path / "first", first), write_pack(tmp_path / "second", second)])
    assert library.catalog.adventure("well").maps["yard"].ground == ("....",)


@pytest.mark.parametrize(
    "changes",
    [
        {"a.toml": "\ufeff" + FILES["a.toml"].replace("\n", "\r\n")},
        edited("a.toml", 'goto = "shaft"', 'goto = " Shaft "'),
        edited("b.toml", "[scenes.shaft]", "[scenes.Shaft]"),
        edited("b.toml", '"fixture"', '"Fixture"'),
        edited("b.toml", '"1d6"', '" D6"'),
        edited("b.toml", "= 15", '= "15"'),
        edited("adventure.toml", "ë", "e\u0308"),
        {"._a.toml": b"\x00\x05", "notes.txt": "To do"},
    ],
)
def test_files_as_people_save_them_read_the_same(mod, changes):
    assert mod().adventure("well").script == mod(changes).adventure("well").script


CELL = 'scenes.cell = { title = "X", leave = false, choices = [{ id = "x", label = "X", stay = true }] }'


def shaft(lines):
    return edited("b.toml", 'harm = "1d6"', lines)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            edited("a.toml", '"shaft"', '"shafft"'),
            "a.toml: scenes.rim.choices[down].goto: unknown scene `shafft`; did",
        ),
        (shaft('give = "roap"'), "b.toml: scenes.shaft.give: unknown gear `roap`; did you mean `rope`?"),
        (
            shaft('when.flag = "wet"'),
            "b.toml: scenes.shaft.when.flag: unknown variable `wet`; nothing sets it",
        ),
        (shaft('travel = "yard/gate"'), "b.toml: scenes.shaft.travel: unknown destination `yard/gate`"),
        (shaft('speaker = "cook"'), "b.toml: scenes.shaft.speaker: unknown person `cook`"),
        (shaft('when.did = "dug"'), "b.toml: scenes.shaft.when.did: unknown deed `dug`; nothing sets it"),
        (shaft('when.drawn = "ace"'), "b.toml: scenes.shaft.when.drawn: unknown card `ace`"),
        (shaft('cue = "watr"'), "b.toml: scenes.shaft.cue: unknown cue `watr`; did you mean `water`?"),
        (shaft('remarks.text = "{mad.hat}"'), "b.toml: scenes.shaft.remarks[0]: unknown field of an agent"),
        ({"c.toml": 'people.cook.name = "Cook"'}, "c.toml: people.cook: is never a `speaker`"),
        ({"c.toml": 'remarks.mud.text = "Mud."'}, "c.toml: remarks: unknown cue `mud`"),
        ({"c.toml": 'decks.a = { cards = ["x", "y"], draw = 3 }'}, "c.toml: decks.a: cannot draw 3 of 2"),
        ({"c.toml": 'decks.a.cards = ["x", "x"]'}, "c.toml: decks: the card `x` is listed twice"),
        ({"c.toml": 'drama.breakdowns = "fit"'}, "c.toml: drama.breakdowns: unknown scene `fit`"),
        ({"c.toml": "scaling.5.losses = 50"}, "c.toml: scaling"),
        (
            edited("adventure.toml", 'music = "drip"', 'layer = "earth"'),
            "adventure.toml: start: is in the Psychosphere",
        ),
        (
            edited("adventure.toml", 'music = "drip"', 'variants = { when.hours = 1, map = "wet" }')
            | {"wet.tmx": FILES["yard.tmx"].replace('name="start"', 'name="gate"')},
            "adventure.toml: places.yard.variants[0]: the map wet lacks the spot `start`",
        ),
        (shaft('sound = "plop"'), "b.toml: scenes.shaft.sound: unknown sound `plop`"),
        (shaft('text = "{agent.hat}"'), "b.toml: scenes.shaft: unknown field of an agent `hat`"),
        (shaft('harm = "lots"'), "b.toml: scenes.shaft.harm: `lots` is not an amount"),
        (shaft("hram = 1"), "b.toml: scenes.shaft: unknown key `hram`; did you mean `harm`?"),
        (
            shaft("success = {}"),
            "b.toml: scenes.shaft: `success`, `extraordinary` and `failure` need a `check`",
        ),
        (shaft("harm ="), "b.toml: is not valid TOML"),
        (edited("b.toml", "= 15", "= 0"), "b.toml: scenes.shaft.choices[0].check.difficulty: `0` is not a"),
        (
            edited("a.toml", "goto =", 'answers = "?!", goto ='),
            "a.toml: scenes.rim.choices[0]: an answer needs",
        ),
        (
            edited("a.toml", "goto =", f'answers = "{"o" * 61}", goto ='),
            "a.toml: scenes.rim.choices[0]: an answer has at most 60 letters",
        ),
        (edited("b.toml", '"bucket"', '"buckit"'), "b.toml: things.well.sprite: unknown sprite `buckit`"),
        (edited("adventure.toml", "death =", "doom ="), "adventure.toml: endings: needs the ending `death`"),
        (
            edited("adventure.toml", "won = true", "epilogue = [{ heal = 1 }]"),
            "adventure.toml: endings.out: an epi",
        ),
        (
            edited("adventure.toml", 'music = "drip"', 'map = "lawn"'),
            "adventure.toml: places.yard: there is no map",
        ),
        ({"c.toml": 'rules = "harsh"'}, "c.toml: rules: unknown agent rules `harsh`"),
        ({"c.toml": "[sceens.x]"}, "c.toml: unknown key `sceens`; did you mean `scenes`?"),
        ({"c.toml": "format = 2"}, "c.toml: was written by a newer version"),
        (
            {"c.toml": '[scenes."rim.2"]\ntitle = "X"\ngoto = "x"'},
            "c.toml: scenes.rim.2.goto: unknown scene `x`",
        ),
        ({"c.toml": '[scenes.Rim]\ntitle = "X"'}, "c.toml: `scenes.rim` is also in a.toml"),
        ({"c.toml": 'title = "X"'}, "c.toml: `title` is also in adventure.toml"),
        ({"c.toml": '[scenes.lost]\ntitle = "X"'}, "c.toml: scenes.lost: nothing leads to it"),
        ({"c.toml": 'clues.x = { title = "X", text = "X" }'}, "c.toml: clues.x: nothing gives it"),
        (
            edited("yard.tmx", '"well"', '"wel"'),
            "yard.tmx: object 7: unknown thing `wel`; did you mean `well`?",
        ),
        (edited("yard.tmx", "1,1,1,2", "2,1,1,2"), "yard.tmx: object 1: `start` is not on open floor"),
        (edited("yard.tmx", SPOT, ""), "adventure.toml: start: unknown destination `yard`"),
        (
            edited("yard.tmx", "1,1,1,2", "1,1,2,2") | edited("b.toml", '"fixture"', '"door"'),
            "yard.tmx: object 7: `well` is not on open floor",
        ),
        ({"sounds/drip.ogg": b"ID3"}, "drip.ogg: is not an Ogg file"),
        (
            shaft('goto = "rim"') | edited("a.toml", 'title = "Rim"', 'title = "Rim"\ngoto = "shaft"'),
            "a.toml: scenes.rim: scenes open one another without end",
        ),
        (
            shaft('travel = "pit"')
            | {
                "c.toml": 'places.pit = { name = "Pit" }',
                "pit.tmx": re.sub('<object id="7".*?</object>', "", FILES["yard.tmx"]),
            },
            "c.toml: places.pit: is a dead end",
        ),
        (
            shaft('goto = "cell"') | {"c.toml": CELL},
            "c.toml: scenes.cell: is a dead end",
        ),
        ({"c.toml": f"kit = {['rope'] * 201}"}, "c.toml: kit: has more than the limit of 200"),
        ({"c.toml": f"[opening{'.then' * 29}]"}, "c.toml: has tables more than 30 deep"),
        ({f"{number}.toml": "" for number in range(198)}, "well: has 201 TOML files, and needs 1 to 200"),
    ],
)
def test_a_fault_is_told_with_its_file_and_cause(mod, changes, message):
    assert complaint(mod(changes)).startswith(message)


def test_what_is_just_inside_the_limits_is_read(mod):
    changes = {"c.toml": f"kit = {['rope'] * 200}\n[opening{'.then' * 28}]"}
    script = mod(changes | {f"{number}.toml": "" for number in range(196)}).adventure("well").script
    assert (len(script.kit), len(list(script.opening.parts()))) == (200, 29)


@pytest.mark.parametrize(
    ("module", "limit", "message"),
    [(catalog, "MAX_MEDIA_BYTES", "images and sounds"), (folder, "MAX_BYTES", "of TOML")],
)
def test_too_many_bytes_are_refused(mod, monkeypatch, module, limit, message):
    monkeypatch.setattr(module, limit, 500_000)
    bulk = {f"{name}.toml": "#" * 300_000 for name in "xy"} | {
        f"sounds/{name}.ogg": b"OggS" * 75_000 for name in "xy"
    }
    assert message in complaint(mod(bulk))


def test_one_broken_adventure_leaves_the_others_covers_readable(mod):
    mod({"a.toml": "["}, name="broken")
    found = mod()
    assert (found.cover("Well").id, found.cover("well").title) == ("well", "Zoë’s Well")
    with pytest.raises(ContentError, match=r"a\.toml"):
        found.cover("broken")


HARSH = {"c.toml": 'rules = "harsh"'}


def test_a_mod_can_change_the_numbers(mod):
    changes = HARSH | rules_with("rules.toml", "equal_succeeds = true", "equal_succeeds = false")
    assert not mod(changes).adventure("well").rules.checks.equal_succeeds


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("rules.toml", 'camp = "sleep"', 'camp = "nap"'), "rules.toml: body.camp: unknown rest `nap`"),
        (("rules.toml", "points_a_bonus = 5", "points_a_bonus = 0"), "rules.toml: checks.points_a_bonus: "),
        (
            ("rules.toml", "kills = true", "kills = false"),
            "rules.toml: body.needs.water: a stage that `collapses`",
        ),
        (("rules.toml", "needs.sleep]", "needs.rest]"), "rules.toml: body.needs: the rules need `sleep`"),
        (("sheet.toml", "\nstrength =", "\nmight ="), "sheet.toml: attributes: the rules need `strength`"),
        (("gear.toml", '"gunshot"', '"bang"'), "gear.toml: gear.pistol.weapon.sound: unknown sound `bang`"),
        (("builds.toml", "strength = 8", "strength = 9"), "builds.toml: builds.field-operative: 51 points"),
    ],
)
def test_a_fault_in_the_rules_names_the_rules_file(mod, edit, message):
    assert complaint(mod(HARSH | rules_with(*edit))).startswith(message)
