from collections import Counter
from dataclasses import replace

import pytest

import game
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.spec import Spec
from game.cases.export import case_text
from game.cases.running import run_case
from game.core.errors import ContentError
from game.library.library import Library
from game.modding.checking import check_pack
from game.session.build_setup import scenario_setup
from game.session.setup_draft import SetupDraft
from game.storage.fleet_mods import mods_used
from game.storage.fleet_page import roster_html
from game.storage.fleets import fleets_folder, list_fleets, read_fleet_file, save_edited_fleet, save_fleet
from tests.packs.packs import FACTION, WITH_DESIGNS, design, png, write_pack

FLEET = """name = "Pack"
faction = "raiders"
ships = [
  { design = "Corsair", count = 3 },  # the van
  { name = "Grudge", design = "grudge" },
  { name = "Tender", spec = "d4", count = 2 },
]
"""


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "raiders", WITH_DESIGNS | {"fleets/wolves.toml": FLEET})


def modded(folder, files):
    return Library([write_pack(folder, WITH_DESIGNS | files)])


def designs_in(fleet):
    return Counter(ship.spec.design_id for ship in fleet.ships)


def test_two_designs_share_a_die_and_fill_in_from_its_class(pack):
    library = Library([pack])
    rules, specs = (
        library.ruleset(),
        [Spec.of(library.design(key)) for key in ("corsair", "raiders/long_gun")],
    )
    cruiser = rules.hull_class(8)
    assert [tuple(dict(rules.hull_of(spec)).values()) for spec in specs] == [
        (8, "Corsair", 11, 5, 0.6),
        (8, "Long Gun", cruiser.move, 15, cruiser.radius),
    ]
    assert list(map(rules.cost, specs)) == [21, rules.cost(Spec(8, elite=True))]
    assert len({0, *(spec.design.seed for spec in specs)}) == 3


def test_a_price_follows_the_traits_that_a_battle_switches_off(pack):
    library = Library([pack])
    rules = library.ruleset()
    bare = rules.model_copy(update={"options": rules.options.model_copy(update={"hardpoints": False})})
    spec = bare.fielded(Spec.of(library.design("grudge")))
    assert (spec.hardpoints, bare.cost(spec)) == (0, 34)  # 50 × 24 / 36
    assert rules.cost(rules.fielded(spec)) == 50


def test_a_count_makes_numbered_ships(pack):
    fleet = Library([pack]).fleet("wolves")
    assert [(ship.name, str(ship.spec)) for ship in fleet.ships[2:5]] == [
        ("Corsair 3", "d8 elite ram design=corsair"),
        ("Grudge", "d12 elite hardpoints=1 design=grudge"),
        ("Tender 1", "d4"),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ('design = "corsiar"', r"ships\[1\]: .*no design `corsiar`; did you mean `corsair`"),
        ('design = "grudge", count = 3', r"ships\[1\]: Grudge 2: a fleet may have only 1 of Old <Grudge>$"),
        ('design = "long gun", count = 3', "only 2 of Long Gun"),
        ('design = "corsair", spec = "d8"', "not both"),
        ('spec = "design=corsair hardpoints=2"', "cannot be changed"),
        ('spec = "d20 design=corsair"', "cannot be changed"),
        ('name = "A"', "needs a `spec`"),
        ('spec = "d4", count = 0', r"ships\[1\].count"),
        ('spec = "d4", count = 2000', "2005 ships, and the limit is 2000"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, message):
    text = f'name = "F"\nfaction = "raiders"\nships = [{{ spec = "d4", count = 5 }}, {{ {row} }}]'
    with pytest.raises(ContentError, match=message):
        modded(tmp_path, {"fleets/f.toml": text})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (design("X", 7), "X needs its own move, range and radius"),
        (design("X", 6, more='traits = ["carrier"]'), "a carrier must be d8"),
        (design("X", more="unique = true\nlimit = 2"), "limit: does not go with `unique`"),
        (design("X", more="elite = false\nhardpoints = 1"), "elite: is false"),
        (design("X", more='picture = "../../x.png"'), "outside the pack"),
        (design("X", more='id = "corsair"'), "has the same id"),
    ],
)
def test_a_bad_design_is_named(tmp_path, text, message):
    with pytest.raises(ContentError, match=f"x.toml: .*{message}"):
        modded(tmp_path / "pack", {"designs/x.toml": text})


@pytest.mark.parametrize("only", ["true", "false"])
def test_generated_fleets_use_the_designs_within_their_limits(tmp_path, only):
    library = modded(tmp_path, {"factions/raiders.toml": f"designs_only = {only}\n{FACTION}"})
    faction, rules = library.faction("raiders"), library.ruleset()
    stock, fleet_editor = library.fleet("raiders"), FleetEditor(rules, faction)
    assert {"corsair", "long-gun", "grudge"} <= designs_in(stock).keys()
    for fleet in (stock, library.fleet("raiders-clash")):
        assert "Old <Grudge>" in [ship.name for ship in fleet.ships]
    large = fleet_editor.stock(stock, 1000), fleet_editor.stock_of_size(stock, 1000, 30)
    for fleet in (stock, library.fleet("raiders-clash"), *large):
        fleet.check(rules, faction)
        assert 0.85 * fleet.points <= fleet.cost(rules) <= fleet.points or fleet is large[1]
        assert ("" in designs_in(fleet)) == (only == "false")


def test_a_design_added_to_another_packs_faction_changes_none_of_its_fleets(tmp_path):
    home = write_pack(tmp_path / "z-home", WITH_DESIGNS)
    files = {
        f"designs/{key}.toml": design("Aa", 8, key, 'id = "aa"\nprice = 1') for key in ("kyklos", "raiders")
    }
    extra = write_pack(tmp_path / "extra", files)
    before = Library([home])
    for library in (Library([home, extra]), Library([extra, home])):
        assert library.fleets == before.fleets
        assert library.design("corsair") == before.design("corsair")
        assert library.design("kyklos/aa").optional
    with pytest.raises(ContentError, match="several factions"):
        library.design("aa")


def test_a_design_waits_for_its_faction_and_the_checker_says_so(tmp_path):
    pack = write_pack(tmp_path, {"designs/a.toml": design("A", faction="kyklso")})
    assert Library([pack]).factions == Library().factions
    (problem,) = check_pack(pack, [], 0).problems
    assert "faction: unknown faction `kyklso`; did you mean `kyklos`?" in str(problem)


def test_each_stock_faction_has_a_house_hero_that_no_fleet_or_battle_has_unasked(library):
    for faction in library.factions.values():
        (hero,) = faction.designs
        assert all((hero.unique, hero.house, hero.optional, hero.text, hero.ability.effects))
        draft = SetupDraft(library)
        draft.change_seat(0, faction=faction)
        draft.points = 777
        assert draft.setup().designs == {}
    assert not any(ship.spec.design_id for fleet in library.fleets.values() for ship in fleet.ships)


def test_a_battle_with_designs_is_saved_whole_and_exported_as_a_case(pack, tmp_path):
    content = game.Content([pack])
    assert "raiders/corsair" in content.designs
    battle = game.Battle(fleets=["wolves", "kyklos"], content=content, seed=1)
    while battle.round < 2:
        battle.send(battle.suggest("cadet"))
    battle.save(tmp_path / "save.json")
    loaded = game.Battle.load(tmp_path / "save.json")
    first = loaded.ships[0]
    assert (first.design, first.radius, first.move, first.cost) == ("corsair", 0.6, 11, 21)
    assert (loaded.ships, loaded._battle.setup) == (battle.ships, battle._battle.setup)
    assert loaded._state.ships[0].spec.design.picture.png == png()
    (tmp_path / "case.toml").write_text(case_text(battle._state), encoding="utf-8")
    staged = run_case(tmp_path / "case.toml", Library([pack])).battle.state
    assert [(ship.spec, ship.cost) for ship in staged.ships] == [
        (ship.spec, ship.cost) for ship in battle._state.ships if ship.in_play
    ]


def test_a_scenario_places_designs_and_brings_more(tmp_path):
    scenario = """name = "Raid"
first = 1
table = { width = 30, height = 30 }
seats = [
  { faction = "raiders", ships = [{ name = "A", design = "corsair", at = [5, 5] }] },
  { faction = "kyklos", ships = [{ name = "B", spec = "d8", at = [25, 25] }] },
]
[[triggers]]
when = [{ kind = "round", at_least = 1 }]
then = [{ kind = "arrive", player = 1, ships = [{ name = "C", design = "grudge", at = [9, 9], damage = 1 }] }]
"""
    pack = write_pack(tmp_path, WITH_DESIGNS | {"scenarios/raid.toml": scenario})
    library = Library([pack])
    assert list(scenario_setup(library, library.scenario("raid")).designs) == [
        "raiders/corsair",
        "raiders/grudge",
    ]
    ships = game.Battle("raid", content=game.Content([pack])).ships
    assert [(ship.design, ship.hull) for ship in ships] == [("corsair", 2), ("grudge", 2), (None, 2)]


def test_saving_a_fleet_keeps_its_counts_until_their_ships_change(pack):
    library = Library([pack])
    path = write_pack(fleets_folder(), {"pack.toml": FLEET}) / "pack.toml"
    (listed,) = list_fleets(library)
    fleet_editor = FleetEditor(library.ruleset(), library.faction("raiders"))
    edited = fleet_editor.rename(listed.fleet, 5, "Mule")
    saved = save_edited_fleet(path, listed.fleet, edited, lambda fleet: mods_used(fleet, library))
    text = path.read_text(encoding="utf-8")
    assert '{ design = "Corsair", count = 3 },  # the van' in text
    assert ("count = 2" in text, library.bound(saved.contents), read_fleet_file(path).format) == (
        False,
        edited,
        3,
    )


def test_a_players_fleet_follows_its_design_and_names_the_mod_when_that_goes(tmp_path, library):
    def with_die(die):
        return Library([write_pack(tmp_path / "mine", {"designs/a.toml": design("Ark", die, "kyklos")})])

    first = with_die(8)
    fleet = FleetEditor(first.ruleset(), first.faction("kyklos")).add(
        Fleet(name="F", faction="kyklos"), Spec.of(first.design("a"))
    )
    save_fleet(fleet, mods_used(fleet, first))
    assert list_fleets(with_die(10))[0].fleet.ships[0].spec.die == 10
    (listed,) = list_fleets(library)
    assert "Built with the mod mine, which is not installed" in listed.problem
    mended = FleetEditor(library.ruleset(), library.faction("kyklos")).mended(listed.to_mend)
    assert (len(mended.ships), list(mended.faults(library.ruleset(), library.faction("kyklos")))) == (1, [])


def test_a_design_cannot_be_had_cheaply_without_its_traits(pack):
    library = Library([pack])
    stripped = replace(Spec.of(library.design("grudge")), hardpoints=0)
    assert library.ruleset().fielded(stripped).hardpoints == 1


def test_a_roster_has_each_designs_figures_and_words_once(pack):
    library = Library([pack])
    page = roster_html(library.fleet("wolves"), library.ruleset(), library.faction("raiders"), {})
    assert (page.count("Keen Eye"), page.count("<dd>11″</dd>"), "<Grudge>" in page) == (1, 3, False)
    assert "2d12 +5*" in page
    assert "This design&#x27;s ships add 3 to their rolls" in page


def test_a_broken_design_is_not_also_blamed_on_the_fleets_that_use_it(pack):
    write_pack(pack, {"designs/corsair.toml": "name ="})
    assert [each.file_in_pack for each in check_pack(pack, [], 0).problems] == ["designs/corsair.toml"]


def test_an_id_is_found_however_its_name_is_typed(tmp_path):
    library = modded(tmp_path, {"designs/Zoë's Pride.toml": design("Pride")})
    assert {library.design(text).id for text in ("zoës-pride", "ZOË’S  PRIDE")} == {"zoës-pride"}
