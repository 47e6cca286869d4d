"""Campaigns in packs: chains, `like`, and what the checker says."""

import re
import shutil

import pytest

from game.battle.game import Battle
from game.battle.model import events as ev
from game.battle.model.commands import Concede, End
from game.campaign.model import commands as cmd
from game.campaign.rules.yard import hulls
from game.campaign.text.descriptions import perks_text
from game.core.errors import ContentError
from game.library.library import Library
from game.library.pack import open_pack
from game.modding.checking import check_pack
from game.modding.validation import sound_library
from game.session.campaign_handoff import battle_report, new_battle
from game.session.campaign_setup import Entrant, new_campaign
from game.session.session import Session
from tests.battle.example_factions import EXAMPLE_PACK
from tests.campaign.wars import at_a_battle, play_until, report
from tests.packs.packs import write_pack

MANUAL = (EXAMPLE_PACK.parent / "campaigns.md").read_text("utf-8")
SECTOR = 'name = "Mine"\nkind = "sector"\nlike = "frontier"\n'
CHAIN = 'name = "Mine"\nkind = "chain"\nendings.end = { title = "The end" }\n'
ESCORT = """
name = "Escort"
map = "three-lanterns"
victory.objectives = [{ kind = "protect", player = 1, ship = "Envoy" }]
seats = [{ faction = "kyklos", ships = [{ name = "Envoy", spec = "d8"%s }] }, { faction = "krybix" }]
"""
TWO_CHAPTERS = (
    CHAIN
    + 'chapters.one = { scenario = "clash", win = "two", loss = "two" }\n'
    + 'chapters.two = { scenario = "escort", win = "end", loss = "end" }\n'
)


def wake():
    return new_campaign(Library([EXAMPLE_PACK]), "the-long-wake", [Entrant()], seed=1)


def pack_with(tmp_path, text, **others):
    write_pack(tmp_path / "mod", {"campaigns/mine.toml": text, **others})
    return tmp_path / "mod"


@pytest.mark.parametrize(
    ("results", "chapters", "winner"),
    [
        ((1, None, 1), ["toll", "short-way", "home"], 1),
        ((None, 1, None), ["toll", "long-way", "home"], None),
        ((None, None), ["toll", "long-way"], None),
    ],
)
def test_a_chain_branches(results, chapters, winner):
    game = wake()
    for result in results:
        game.send(report(at_a_battle(game).state, result))
    assert [each.chapter for each in game.state.battles] == chapters and game.outcome.winner == winner


def test_a_chain_carries_its_damage_and_its_prizes_and_outlives_its_mod(tmp_path):
    pack = shutil.copytree(EXAMPLE_PACK, tmp_path / "mod")
    game = at_a_battle(new_campaign(Library([pack]), "the-long-wake", [Entrant()], seed=1))
    battle = new_battle(game)
    battle.follow(
        len(battle.log.steps),
        [(ev.Captured(ship="b0001", player=1), ev.Damaged(ship="a0001", dice=1, hardpoints=0))],
    )
    battle.send(Concede(player=1))
    game.send(battle_report(game, battle))
    path = Session([game]).save_as("Wake")
    shutil.rmtree(pack)
    game = Session.load(path).campaign
    flagship, prize = game.state.ships["ship-1"], next(each for each in game.state.fleet(1) if each.is_prize)
    game.send(cmd.Muster(ships=(flagship.id, prize.id)))
    ships = new_battle(game).state.ships
    assert ships[0].hull == 1 and ships[1].spec.design.style == game.setup.factions["orrery"].style
    assert len({each.name for each in ships}) == len(ships)


def test_a_chapter_s_placed_ships_join_the_carried_fleet_for_one_battle(tmp_path):
    pack = pack_with(tmp_path, TWO_CHAPTERS, **{"scenarios/escort.toml": ESCORT % ", at = [2, 2]"})
    game = at_a_battle(new_campaign(Library([pack]), "mine", [Entrant()], seed=1))
    game.send(report(game.state, 1))
    battle = new_battle(at_a_battle(game))
    battle = Battle.start(battle.setup.model_copy(update={"starts_deployed": True}), 0)
    while battle.state.progress.stage == "deploy":
        battle.send(End())
    assert battle.state.named("Envoy").at == (2, 2)
    battle.send(Concede(player=2))
    fleet = len(game.state.ships)
    game.send(battle_report(game, battle))
    assert len(game.state.ships) == fleet and game.outcome


def test_like_supplies_what_a_file_leaves_out_even_for_the_campaign_that_it_replaces(tmp_path, library):
    text = SECTOR + 'sector.seasons = 2\nfactions.kyklos = { name = "Rich", perks = { income = 9 } }\n'
    write_pack(tmp_path / "mod", {"campaigns/Frontier.toml": "\ufeff" + text.replace("\n", "\r\n")})
    mine, stock = Library([tmp_path / "mod"]).campaign("FRONTIER"), library.campaign("frontier")
    assert (mine.sector.seasons, mine.sector.names, mine.traits) == (2, stock.sector.names, stock.traits)
    assert mine.factions == stock.factions | {"kyklos": mine.factions["kyklos"]} != stock.factions


def test_a_faction_of_designs_alone_plays_with_no_other_file(tmp_path):
    text = 'name = "Monks"\ndesigns_only = true\ndesigns = [{ name = "Cell", die = "d10", limit = 2 }]\n'
    write_pack(tmp_path / "mod", {"factions/monks.toml": text})
    game = new_campaign(
        Library([tmp_path / "mod"]), "frontier", [Entrant("monks"), Entrant("kyklos")], seed=1
    )
    assert {each.design_id for each in hulls(game.state, 1)} == {"cell"}
    play_until(game, lambda state: state.stage == "muster" and state.to_act == 1)
    game.send(cmd.Muster(ships=(game.state.fleet(1)[0].id,)))
    ships = new_battle(at_a_battle(game)).state.ships
    assert any(each.spec.is_of(("cell",)) for each in ships) and any(each.name == "Militia" for each in ships)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SECTOR + "sector.sesons = 3", "mine.toml:4: sector: unknown key `sesons`; did you mean `seasons`?"),
        (SECTOR + "sector.seasons = 31", "sector.seasons"),
        (SECTOR.replace("frontier", "mine"), "mine.toml:3: like: leads round in a circle"),
        (SECTOR.replace("frontier", "fronteir"), "did you mean `frontier`?"),
        ('name = "Mine"\nkind = "sector"', "a sector needs `systems`"),
        (SECTOR + "sector.sizes = [[8, 9], [15, 17], [18, 18]]", "2 players need 12 systems"),
        (SECTOR + 'systems.farm = { name = "Farm", battles = ["riad"] }', "unknown battle `riad`"),
        (SECTOR + 'episodes.nowhere = { at = ["relic"] }', "unknown adventure `nowhere`"),
        (SECTOR + 'episodes.saturn-airlock = { at = ["relic"], endings.gnus = {} }', "did you mean `guns`?"),
        (SECTOR + 'signals = [{ text = "Hum", last.trait = "lukcy" }]', "did you mean `lucky`?"),
        (
            SECTOR + 'signals = [{ text = "Hum", last.ship = { name = "X", spec = "d7" } }]',
            "no class of ship rolls a d7",
        ),
        (
            SECTOR + 'battles.duel = { name = "Duel", table.width = 30 }',
            "battles.duel: Open space has deployment zones for 0",
        ),
        (
            SECTOR
            + '[finale]\nname = "End"\ntables = [{}, {}, {}]\n'
            + 'returned = { share = 9, zone = "Eye", text = "Boo" }',
            "`returned` names the zone `Eye`, which the table for 2 lacks",
        ),
        (SECTOR + 'endings.end = { title = "End" }', 'does not go with kind = "sector"'),
        (CHAIN + 'chapters.one = { scenario = "clash", win = "edn", loss = "end" }', "did you mean `end`?"),
        (
            CHAIN + 'chapters.one = { scenario = "clash", win = "one", loss = "one" }',
            "no ending can be reached",
        ),
        (CHAIN + 'chapters.one = { scenario = "clsah", win = "end", loss = "end" }', "did you mean `clash`?"),
        (TWO_CHAPTERS, "names Envoy, and the carried fleet takes its place"),
        ("format = 2\n" + SECTOR, "newer"),
    ],
)
def test_the_checker_names_the_fault_and_the_pack_still_loads(tmp_path, text, words):
    pack = pack_with(tmp_path, text, **{"scenarios/escort.toml": ESCORT % ""})
    problems = [str(each) for each in check_pack(pack, [], games=0).problems]
    assert any(words in each and "mine.toml" in each for each in problems), problems
    library = sound_library(open_pack(pack), [])
    with pytest.raises(ContentError):
        new_campaign(library, "mine", [Entrant("kyklos")] * (1 if "chain" in text else 2), seed=0)


@pytest.mark.parametrize("name", ["campaign/mine.toml", "campaigns/mine/mine.toml"])
def test_a_campaign_in_the_wrong_place_is_not_ignored_in_silence(tmp_path, name):
    write_pack(tmp_path / "mod", {name: SECTOR, "factions/monks.toml": 'name = "Monks"'})
    assert sound_library(open_pack(tmp_path / "mod"), [])
    (problem,) = check_pack(tmp_path / "mod", [], games=0).problems
    assert "campaigns" in str(problem.cause)


@pytest.mark.parametrize("text", re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manual_s_campaigns_are_sound(tmp_path, text):
    assert check_pack(pack_with(tmp_path, text), [], games=0).problems == []


def test_the_manual_gives_each_faction_s_trait_as_it_is(library):
    campaign = library.campaign("frontier")
    for trait in (*campaign.factions.values(), campaign.other_factions):
        assert f"| {trait.name} | {perks_text(trait.perks)} |" in MANUAL
