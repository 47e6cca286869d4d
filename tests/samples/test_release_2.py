"""The second release's files: their content arrives whole, and their games go on."""

import json
import tomllib
from itertools import islice
from pathlib import Path

import pytest

import game
from game.adventure.autoplay import COMMAND_CAP, commands_for
from game.adventure.model.commands import Join, Switch
from game.battle.ai.player import finished
from game.battle.game import Battle
from game.battle.model.commands import Concede
from game.cases.running import run_case
from game.library.library import Library
from game.modding.enabled_mods import library_of, wanted_mods
from game.net.lobby_modes import ResumedLobby
from game.session import auto_campaign
from game.session.base import Base
from game.session.build_setup import scenario_setup
from game.session.campaign_setup import Entrant, campaign_setup
from game.session.record_chain import record_everywhere
from game.session.session import Session
from game.storage import agents, chains, fleets, lan_keys, miniatures, mods, notices, save_folder
from tests.samples.folders import copy_home, save_of
from tests.samples.readings import is_within, players_files

RELEASE = Path(__file__).parent / "release-2"


@pytest.fixture(autouse=True)
def old_home(home):
    return copy_home(RELEASE, home)


@pytest.fixture
def installed(old_home):
    return library_of(wanted_mods())


def save(name):
    (path := save_folder.saves_folder() / f"{name}.json").write_bytes(save_of(RELEASE, f"{name}.json"))
    return path


def load(name):
    return Session.load(save(name))


def play_out(adventure_game):
    for command in islice(commands_for(adventure_game, "careful"), COMMAND_CAP):
        adventure_game.send(command)
    return adventure_game.outcome


def test_the_samples_have_each_new_format(old_home):
    def formats(folder):
        files = (old_home / folder).glob("*.toml")
        return {tomllib.loads(path.read_text("utf-8")).get("format", 1) for path in files}

    assert formats("fleets") == {1, 2, 3}
    assert 2 in formats("agents")
    assert (formats("cases"), formats("chains")) == ({2, 3}, {1})
    assert json.loads(save("clash").read_bytes())["format"] == 3


def test_settings_progress_fleets_agents_and_chains_read_as_they_did(installed):
    expected = json.loads((RELEASE / "expected.json").read_bytes())["files"]
    assert {name.split()[0] for name in expected} == {"settings", "progress", "fleet", "agent", "chain"}
    assert is_within(expected, players_files(installed))


def test_a_fleet_has_its_designs_and_names_the_mod_that_it_lacks(installed, library):
    counted = {each.path.stem: each.fleet for each in fleets.list_fleets(installed)}["counted"]
    assert [ship.name for ship in counted.ships] == ["Sower 1", "Sower 2", "Ship 1", "Ship 2", "Ship 3"]
    assert counted.cost(installed.ruleset()) == 2 * 17 + 3 * 8
    lacking = {each.path.stem: each for each in fleets.list_fleets(library)}["modded"]
    assert (lacking.fleet, [(mod.id, mod.version) for mod in lacking.mods]) == (None, [("tide", "2.1")])


def test_a_scar_keeps_its_story():
    stories = [each.agent_record.recruit.scar_stories for each in agents.list_agents()]
    assert any(each.get("shut-in", "").startswith("Was under the hatch when it fell.") for each in stories)


def test_a_clash_goes_on_in_mid_activation():
    battle = game.Battle.load(save("mid-activation"))
    ship = battle.ship(battle.active)
    assert (battle.round, ship.has_moved, ship.has_attacked) == (2, True, False)
    assert {each.ship for each in battle.legal_commands()[:-1]} <= {ship.id}
    while not battle.outcome:
        battle.send(battle.legal_commands()[0])
    assert battle.round > 2


def test_the_dice_to_come_are_those_that_the_saved_game_went_on_to_roll():
    saved, steps = load("mid-activation").battle, load("clash").battle.log.steps
    index, attack = next(
        (number, event)
        for number in range(len(saved.log.steps), len(steps))
        for event in steps[number]
        if event.event == "attack_made" and event.kind == "fire"
    )
    battle = game.Battle._of(Battle(saved.setup, saved.seed, steps[:index]))
    battle.send(game.Fire(attack.ship, attack.target))
    assert battle._battle.log.steps[-1] == steps[index]


def test_a_lan_battle_is_hosted_again_and_its_guests_key_still_fits():
    session, (held,) = load("mid-activation"), lan_keys.held_keys(lan_keys.held_keys_path())
    assert [each.guest for each in ResumedLobby(session).holders] == ["", "Zoë"]
    (given,) = lan_keys.battle_keys(session.game_id).keys
    assert (given.secret, given.name, given.has_sat) == (held.secret, "Zoë", True)


def test_a_modded_battle_goes_on_without_its_mod(old_home):
    mods.remove_mod(old_home / "mods" / "tide")
    battle = game.Battle.load(save("modded"))
    (mine,) = battle.tokens
    assert (mine.name, mine.radius, mine.damage) == ("Mine", 1.5, 1)
    mines = [dict(ship.counters)["Mines"] for ship in battle.ships if ship.design == "sower"]
    assert sorted(mines) == [2, 3]
    while not battle.outcome:
        battle.send(battle.legal_commands()[0])
    assert len(battle.tokens) > 1


@pytest.mark.parametrize("name", ["tide", "old-tide.zip"])
def test_a_pack_makes_what_it_made_in_the_second_release(name):
    """The saves hold what was read from this pack then, with every default filled in."""
    library = Library([mods.mods_folder() / name])
    (pack,), saved = library.mods, load("modded").battle.setup
    assert (pack.about.version, pack.about.license, library.left_out) == ("2.1", "CC0", {})
    made = scenario_setup(library, library.scenario("low-water"))
    assert (made.table, made.victory, made.seat(1)) == (saved.table, saved.victory, saved.seat(1))
    assert made.table.painting
    assert library.catalog.adventure("cellar").script == load("cellar").adventure_game.state.script
    assert list(library.catalog.pictures("cellar")) == ["cover"]
    war = load("campaign-map").campaign
    entrants = [Entrant("kyklos"), Entrant("rowanian")]
    assert campaign_setup(library, "border-war", entrants, war.seed).campaign == war.setup.campaign
    assert library.campaign("two-tides").chapters == load("campaign-chain").campaign.setup.campaign.chapters
    verdict = run_case(pack.root / "cases" / "ability.toml", library)
    assert (verdict.is_test, verdict.differences) == (True, [])


def test_the_mods_are_on_and_off_as_they_were_left(installed):
    assert not installed.left_out
    assert [path.name for path in set(mods.installed_mods()) - set(wanted_mods())] == ["old-tide.zip"]
    assert notices.unread_notices() == ["“Clash” was played on twice from one save."]


def test_a_miniature_is_still_the_players_own_and_has_its_photo(installed):
    (design,) = miniatures.list_miniatures(installed).values()
    assert (design.name, design.faction, design.die, design.traits) == ("Tin Zoë", "kyklos", 8, ("ram",))
    assert miniatures.cutout_of(design.picture).photo.size == (64, 40)
    assert [path.stem for path, *_ in miniatures.fleets_with(design, installed)] == ["designed"]


def test_a_scenario_from_the_editor_is_played(installed):
    (pack,) = (each for each in installed.mods if each.about.name == "My scenarios")
    assert pack.about.requires == ("tide",)
    battle = game.Battle("my-scenario", content=game.Content([each.source for each in installed.mods]))
    assert [(ship.design, ship.at) for ship in battle.ships] == [("angler", (10, 10)), (None, (22, 10))]
    assert [each.kind for each in battle.objectives] == ["reach"]
    while not battle.outcome:
        battle.send(battle.legal_commands()[-1])
    assert [ship.die for ship in battle.ships] == [8, 8, 6]


@pytest.mark.parametrize(
    ("case", "name"), [("clash-round-2", "mid-activation"), ("low-water-round-1", "modded")]
)
def test_an_exported_case_sets_up_the_position_that_it_came_from(old_home, installed, case, name):
    def position(state):
        ships = [(each.name, each.at, each.hull, each.counters) for each in state.ships if each.in_play]
        return ships, state.progress.active, [each.at for each in state.progress.tokens.values()]

    staged = run_case(old_home / "cases" / f"{case}.toml", installed).battle.state
    assert position(staged) == position(load(name).battle.state)


@pytest.mark.parametrize("name", [pytest.param("campaign-map", marks=pytest.mark.thorough), "campaign-chain"])
def test_a_campaign_goes_on_to_its_next_battle_and_past_it(name):
    campaign = load(name).campaign
    fought = len(campaign.state.battles)
    while len(campaign.state.battles) == fought:
        campaign.send(finished(auto_campaign.next_command(campaign)))
    assert fought and Session.load(Session([campaign]).save_as("On")).campaign.state == campaign.state


def test_a_campaigns_last_battle_ends_the_war():
    session = load("campaign-battle")
    session.send(Concede(player=2))
    session.close_battle()
    assert session.campaign.state.stage == "over"


def test_a_campaigns_episode_pays_its_reward():
    session = load("campaign-episode")
    state = session.campaign.state
    supplies = state.supplies[1]
    assert play_out(session.adventure_game) == session.close_adventure()
    assert (state.supplies[1] - supplies, state.agents[1].memories) == (25, {"rich": 1})


def test_a_split_party_comes_together_again():
    adventure_game = load("split-party").adventure_game
    state = adventure_game.state
    (other,) = set(state.everyone) - set(state.party)
    adventure_game.send(Switch(agent=other))
    assert list(state.party) == [other]
    adventure_game.send(Join())
    assert set(state.party) == set(state.everyone)


@pytest.mark.thorough
def test_an_operation_is_found_from_its_base_and_counts_for_its_chain(installed):
    path, base = save("split-party"), Base(installed, "ordo-lux")
    assert base.save_under_way() == path
    session = Session.load(path)
    assert play_out(session.adventure_game)
    record_everywhere(installed, session.adventure_game, session.game_id)
    assert [each.adventure for each in chains.read_progress("ordo-lux").reports] == ["ministry", "company"]


def test_an_operation_that_has_counted_does_not_count_again(installed):
    before, session = players_files(installed), load("operation-over")
    record_everywhere(installed, session.adventure_game, session.game_id)
    assert players_files(installed) == before


def test_a_mods_chain_goes_on_with_what_it_remembered(installed):
    base = Base(installed, "night-work")
    assert (base.situation.next, base.progress.memory) == ("initiation", {"hatch-opened": 1})
