import pytest

from game.core.errors import ContentError
from game.core.paths import data_root
from game.library.library import Library
from game.packs.files import MAX_FILE_BYTES
from tests.packs.packs import FACTION, SCENARIO, png, write_pack

STANDARD = (data_root() / "assets/rulesets/standard.toml").read_text(encoding="utf-8")
FACTIONS = ["asenite", "cygnan", "glyphpath", "gnarian", "krybix", "kyklos", "rowanian"]


def fleet(*ships, faction="kyklos", name="Fleet"):
    return f'name = "{name}"\nfaction = "{faction}"\nships = [{", ".join(ships)}]\n'


def effect(text):
    return f'name = "A"\n[ability]\nname = "B"\neffects = [{{ {text} }}]\n'


@pytest.mark.parametrize("key", FACTIONS)
def test_a_stock_fleet_costs_exactly_200(library, key):
    ruleset, stock = library.ruleset(), library.stock_fleet(library.faction(key))
    assert stock.faction == key
    assert stock.cost(ruleset) == stock.fielded(ruleset).cost(ruleset) == 200


def test_a_later_pack_replaces_an_earlier_ones_ids(tmp_path):
    packs = [write_pack(tmp_path / name, {"factions/kyklos.toml": f'name = "{name}"'}) for name in "AB"]
    assert Library(packs).faction("Kyklos").name == "B"


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Factions/Raiders.TOML", "raiders"),
        ("factions/raiders - Copy (2).toml", "raiders - copy (2)"),
        ("factions/Zoe\u0308's.toml", "zoë's"),
    ],
)
def test_a_files_name_is_its_id(tmp_path, name, key):
    write_pack(tmp_path, {name: FACTION})
    assert Library([tmp_path]).faction(key).id == key


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + FACTION,
        FACTION.replace("\n", "\r\n"),
        FACTION.replace("ë", "e\u0308"),
        FACTION.replace('"modifier"', '"Modifier"').replace('"roll"', '" ROLL"'),
    ],
    ids=["bom", "crlf", "decomposed", "letter-case"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, text):
    write_pack(tmp_path, {"factions/a.toml": text, "factions/b.toml": FACTION, "factions/._a.toml": b"\xff"})
    library = Library([tmp_path])
    assert library.faction("a").model_copy(update={"id": "b"}) == library.faction("b")


BAD_FILES = [
    ("factions", 'name = "A"\nlore = ', "is not valid TOML"),
    ("factions", "name = “A”\n", "(at line 1, column 8): 'name = “A”'"),
    ("factions", '# A\r\nname =\u00a0"A"\r\n', r"""'name =\xa0"A"'"""),
    ("factions", 'format = "1"', "should be 1 (found the text '1')"),
    ("factions", effect('kind = "modifier", when.friend_within = true'), "should be a number, not true"),
    ("factions", FACTION.encode("cp1252"), "is not UTF-8"),
    ("factions", FACTION.encode("utf-16"), "is not UTF-8"),
    ("factions", "", "name: is missing"),
    ("factions", 'name = " "', "name: is empty"),
    ("factions", "name = 7", 'name: should be text, in "quotes"'),
    ("factions", 'nmae = "A"', "did you mean `name`?"),
    ("factions", 'name = "A"\nid = "a,b"', "has a comma"),
    ("factions", 'name = "A"\nstyle = "fluid"', "style: should be a table"),
    ("factions", 'name = "A"\nstyle.hull = "red"', "style.hull: `red` is not a colour"),
    ("factions", "format = 2\nwarp = 9", "newer version"),
    ("factions", effect('stat = "roll"'), "ability.effects[0]: needs the key 'kind'"),
    (
        "factions",
        effect('kind = "buff"'),
        "should be one of 'modifier', 'trade', 'trigger', 'counter', 'count', 'forbid', 'splash', 'beam', "
        "'token' (found the text 'buff')",
    ),
    ("factions", 'name = "Bad"\nship_names = "Anvil"', "should be a list"),
    (
        "factions",
        effect('kind = "modifier", stat = "move", amount = 1, when.role = "attack"'),
        "go with stat",
    ),
    ("factions", effect('kind = "trade", give_up = "move", stat = "move", amount = 1'), "a trade gives up"),
    ("factions", effect('kind = "trigger", on = "damage_dealt", do = "repair"'), 'happens on "turn_end"'),
    ("factions", effect('kind = "trigger", on = "turn_end", do = "phase", when.roll = ["ram"]'), "go with"),
    ("factions", "a." * 100_000 + "a = 1", "more than 30 deep"),
    ("factions", "#" * (MAX_FILE_BYTES + 1), "limit of 4 MB"),
    ("factions", "".join(f"key{number} = 1\n" for number in range(5000)), "unknown key `key0`"),
    ("fleets", fleet(faction="kyklo"), "did you mean `kyklos`?"),
    ("fleets", fleet('{ name = "A", spec = "d7" }'), "A: no class of ship rolls a d7"),
    ("fleets", fleet('{ name = "A", spec = "d4 carrier" }'), "must be d8 or larger"),
    ("fleets", fleet('{ name = "A", spec = "d4 rma" }'), "ships[0].spec: unknown word `rma`"),
    ("fleets", fleet('{ name = "ARK", spec = "d4", aboard = "Ark" }'), "did you mean `ARK`?"),
    ("fleets", fleet('{ name = "A", spec = "d4", aboard = "A" }'), "is not a carrier"),
    ("fleets", fleet(*['{ name = "A", spec = "d4" }'] * 2001), "limit of 2000"),
    ("rulesets", STANDARD.replace('"d6"', '"d4"'), "two classes have the same die"),
    ("rulesets", STANDARD.replace("move = 10", "move = nan"), "classes[0].move"),
    ("scenarios", SCENARIO.replace(', { faction = "kyklos" }', ""), "seats: needs at least 2"),
]


@pytest.mark.parametrize(("folder", "contents", "cause"), BAD_FILES, ids=[row[2] for row in BAD_FILES])
def test_an_error_names_the_file_and_the_cause(tmp_path, folder, contents, cause):
    write_pack(tmp_path, {f"{folder}/bad.toml": contents})
    with pytest.raises(ContentError) as caught:
        Library([tmp_path])
    assert str(caught.value).startswith(f"{tmp_path / folder / 'bad.toml'}: ")
    assert cause in str(caught.value)
    assert len(str(caught.value)) < 20_000


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "cannot be read"),
        ("notes.txt", "cannot be read"),
        ("x" * 300, "cannot"),
        (".", "not a pack"),
    ],
    ids=["missing", "file", "long", "other-folder"],
)
def test_a_mod_that_is_not_a_pack_is_refused(tmp_path, name, cause):
    write_pack(tmp_path, {"notes.txt": ""})
    with pytest.raises(ContentError, match=cause):
        Library([tmp_path / name])


def test_two_files_of_a_pack_cannot_share_an_id(tmp_path):
    write_pack(tmp_path, {"factions/a.toml": FACTION, "factions/b.toml": 'id = "a"\n' + FACTION})
    with pytest.raises(ContentError, match=r"b\.toml: has the same id, `a`, as a\.toml"):
        Library([tmp_path])


def test_a_fleet_may_use_a_class_from_its_own_packs_ruleset(tmp_path):
    files = {
        "rulesets/vast.toml": STANDARD.replace('"d20"', '"d30"'),
        "fleets/vast.toml": fleet('{ name = "A", spec = "d30" }'),
    }
    assert Library([write_pack(tmp_path, files)]).fleet("vast").ships[0].spec.die == 30


def test_the_stock_fleet_is_the_one_named_after_the_faction(tmp_path):
    files = {f"fleets/{name}.toml": fleet(faction="raiders", name=name) for name in ("convoy", "raiders")}
    library = Library([write_pack(tmp_path, files | {"factions/raiders.toml": FACTION})])
    assert library.stock_fleet(library.faction("raiders")).name == "raiders"


@pytest.mark.parametrize(
    ("name", "picture", "cause"),
    [
        ("hull.png", b"GIF89a" * 9, "images.d8: `hull.png` is not a PNG"),
        ("hull.png", png()[:-20], "`hull.png` is cut short"),
        ("hull.png", png(2049), "2049 × 1 pixels, too small or narrow"),
        ("other.png", png(), "other.png: cannot be read"),
        ("../../hull.png", png(), "outside the pack"),
    ],
    ids=["gif", "truncated", "narrow", "missing", "outside"],
)
def test_a_bad_hull_picture_is_refused(tmp_path, name, picture, cause):
    faction = f'{FACTION}[style.images]\nd8 = "{name}"'
    write_pack(tmp_path, {"factions/a.toml": faction, "factions/hull.png": picture})
    with pytest.raises(ContentError, match=cause):
        Library([tmp_path])
