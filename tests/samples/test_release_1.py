"""The first release's files: their content arrives whole, and their games go on."""

import datetime
import re

import pytest

import game
from game.adventure.autoplay import commands_for
from game.adventure.model.commands import Choose
from game.battle.content.fleet import Fleet
from game.battle.game import Battle
from game.battle.model import commands
from game.cases.running import run_case
from game.core.errors import ContentError
from game.library.library import Library
from game.library.pack import open_pack
from game.modding.enabled_mods import library_of, wanted_mods
from game.net.lobby_modes import ResumedLobby
from game.packs.files import load_toml
from game.session import episode_handoff
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.storage import agents, fleets, mods, progress, save_folder, settings
from game.ui.shell.keys import bindings

pytestmark = pytest.mark.usefixtures("old_home")


def load(name):
    return Session.load(save_folder.saves_folder() / f"{name}.json")


def test_the_list_of_saves_shows_each():
    listed = {save.summary.name: save.summary for save in save_folder.list_saves()}
    assert {"Deploying", "Mid turn", "Scripted", "Lesson", "Modded", "Episode"} < set(listed)
    assert (listed["Finished"].status, listed["Finished"].finished) == ("Player 1 won · Shattered Belt", True)
    assert (listed["Adventure"].players, listed["Adventure"].has_battle) == (
        "Marek Halloran, Zoë Þórsdóttir",
        False,
    )
    assert listed["Lesson"].thumbnail_png_base64.startswith("iVBORw0KGgo")


@pytest.mark.parametrize("name", ["deploying", "mid-turn", "scripted", "modded"])
def test_a_battle_goes_on(name):
    battle = game.Battle.load(save_folder.saves_folder() / f"{name}.json")
    begun, told = battle.round, battle.log
    while battle.round <= begun + 1 and not battle.outcome:
        battle.send(battle.legal_commands()[0])
    assert battle.log[: len(told)] == told != battle.log


def test_the_dice_to_come_are_those_that_the_saved_game_went_on_to_roll():
    saved, finished = load("mid-turn").battle, load("finished").battle
    steps = finished.log.steps
    index = next(n for n in range(len(saved.log.steps), len(steps)) if any(e.dice_rolled for e in steps[n]))
    attack = next(event for event in steps[index] if event.event == "attack_made")
    battle = Battle(saved.setup, saved.seed, steps[:index])
    assert battle.send(commands.Fire(ship=attack.ship, target=attack.target)) == steps[index]


def test_a_lan_battle_can_be_hosted_again_with_its_guests_seat_kept():
    lobby_mode = ResumedLobby(load("hosted"))
    assert [(each.kind, each.guest) for each in lobby_mode.holders] == [
        ("host", ""),
        ("guest", "Zoe <b>"),
        ("computer", ""),
    ]
    assert lobby_mode.lobby().problem == ""


def test_a_lesson_goes_on_with_its_fixed_dice():
    session = load("lesson")
    step = session.send(commands.Fire(ship="a0001", target="b0001"))
    assert [(event.attack.faces, event.defence.faces) for event in step if event.event == "contested"] == [
        ((6,), (1,))
    ]
    assert session.battle.outcome.winner == 1


def test_a_modded_battle_holds_its_rules_picture_and_episode(old_home):
    session, picture = load("modded"), (old_home / "mods/raiders/factions/monitor.png").read_bytes()
    setup = session.battle.setup
    assert setup.seat(1).faction.style.image_for(16).png == picture
    assert (setup.ruleset.reach.attach, setup.ruleset.hull_class(16).name, setup.seat(2).computer) == (
        4,
        "Monitor",
        "cadet",
    )
    session.send(commands.Enter(ship="a0001", structure="Hulk"))
    assert episode_handoff.episode_of(session.battle) == load("episode").adventure_game.briefing.adventure


def test_an_episode_ends_and_changes_the_battle_beneath_it():
    session = load("episode")
    assert session.is_in_episode
    session.send_to_party(Choose(choice="crack"))
    assert session.close_adventure().ending == "opened"
    assert session.battle.state.progress.scores[1] == 20


def test_an_adventure_goes_on_from_its_fight():
    session = load("adventure")
    for command in commands_for(session.adventure_game, "careful"):
        session.send_to_party(command)
    assert session.adventure_game.outcome.ending in ("opened", "death", "madness")
    # Its own copy of the rulebook has no fates, and the finished game can be stored again.
    assert session.adventure_game.outcome.fates == ()
    assert Session.load(session.save_as("Over")).adventure_game.outcome == session.adventure_game.outcome


def test_fleets():
    library = Library(wanted_mods())
    typed, built = (listed.fleet for listed in fleets.list_fleets(library))
    assert (built.name, built.faction, built.points) == ("Zoë's picket", "kyklos", 120)
    assert [(ship.name, str(ship.spec), ship.aboard) for ship in built.ships] == [
        ("USS <Nova>", "d10 elite hardpoints=2 carrier", None),
        ('The "Gnat"', "d4 elite boarding", "USS <Nova>"),
        ("Таран", "d6 elite ram", None),
    ]
    assert (typed.name, typed.faction, typed.points) == ("Typed by hand", "raiders", 200)
    # A fleet holds no prices, and one that grew dearer would no longer fit its battles.
    assert (built.cost(library.ruleset()), typed.cost(library.ruleset())) == (
        80,
        32,
    )  # an Elite ram is cheaper


def test_the_roster(library):
    (listed,) = agents.list_agents(library.catalog.rulebook())
    agent_record, sheet = listed.agent_record, listed.agent_record.sheet
    assert (agent_record.id, agent_record.status, agent_record.scars) == (
        "agent-5f0c2a91be37",
        "ready",
        ("crises",),
    )
    assert (agent_record.health, agent_record.sanity) == (50, 38)
    assert (sheet.name, sheet.age, sheet.face, sheet.role) == ("Zoë Þórsdóttir", 46, 9, "scholar")
    assert (sheet.history.trauma, sheet.history.notes) == ("drowning", 'Says "no" a lot.')
    assert (sheet.scores["mental-projection"], sum(sheet.scores.values()), len(sheet.gear)) == (9, 100, 7)
    (entry,) = agent_record.record
    assert (entry.date, entry.adventure, entry.ending) == (datetime.date(2026, 12, 26), "The Vault", "Opened")
    assert [entry.game] == agents.finished_games() == [f"{load('adventure').game_id}/vault"]


def test_settings():
    loaded = settings.load_settings()
    assert loaded.model_dump().items() >= {
        "interface_scale": 125,
        "fullscreen": True,
        "animation": "fast",
        "reduced_motion": True,
        "gentle_horror": True,
        "content_notice_seen": True,
        "effects_volume": 55,
        "music_volume": 0,
        "confirm_end_turn": False,
        "lan_name": "Zoë",
        "lan_address": "192.0.2.7",
    }.items()  # fmt: skip
    assert bindings(loaded).items() >= {"undo": "u", "agent_lamp": "f3", "fire": "f"}.items()


def test_progress():
    done = progress.achievements()
    assert (done.declined_lessons, done.lessons) == (True, ("first-shot", "lesson-moving"))
    assert done.stars == {"last-orchard": 2, "convoy": 3}


def test_a_mod_that_was_switched_off_stays_off():
    assert [path.name for path in mods.installed_mods()] == ["Old Raiders.zip", "raiders"]
    assert [path.name for path in wanted_mods()] == ["raiders"]


@pytest.mark.parametrize("name", ["raiders", "Old Raiders.zip"])
def test_a_pack_makes_what_it_made_in_the_first_release(name):
    """The saves hold what was read from this pack then, with every default filled in."""
    library = library_of([mods.mods_folder() / name])
    (pack,), raid = library.mods, load("modded").battle.setup
    assert (pack.about.name, pack.about.version, library.left_out) == ("Void Raiders", "1.2", {})
    assert library.faction("raiders") == raid.seat(1).faction
    assert (library.faction("raiders").fair_points, len(library.faction("raiders").ability.effects)) == (
        90,
        5,
    )
    assert (library.fleet("raiders"), library.table("narrows")) == (raid.seat(1).fleet, raid.table)
    made = scenario_setup(library, library.scenario("raid"))
    rules = raid.ruleset.model_copy(
        update={"optional_dice": (16,)}
    )  # that release did not mark added classes
    assert (made.ruleset, made.victory, made.links) == (rules, raid.victory, raid.links)
    for key, save in (("convoy", "scripted"), ("first-shot", "lesson")):
        made, saved = scenario_setup(library, library.scenario(key)), load(save).battle.setup
        assert (made.script, made.table) == (saved.script, saved.table)
        assert [seat.written for seat in made.seats] == [seat.written for seat in saved.seats]
    assert library.catalog.adventure("vault") == load("adventure").adventure_game.briefing.adventure
    porch = library.catalog.adventure("porch")
    assert (porch.maps["porch"].ground, porch.script.things["safe"].give) == ((".....",), ("rope",))
    verdict = run_case(pack.root / "cases" / "point-blank.toml", library)
    assert (verdict.is_test, verdict.differences) == (True, [])


def test_an_exported_case_sets_up_the_position_that_it_came_from(old_home, library):
    staged = run_case(old_home / "cases" / "skirmish-round-3.toml", library).battle.state
    saved = load("mid-turn").battle.state
    assert (staged.setup.table, staged.progress.round, staged.progress.to_act) == (saved.setup.table, 3, 1)
    assert [(ship.name, ship.at, ship.hull, ship.deeds) for ship in staged.ships] == [
        (ship.name, ship.at, ship.hull, ship.deeds) for ship in saved.ships if ship.in_play
    ]


def from_the_future(path):
    text = re.sub(r"(?m)^format = 1\n", "", path.read_text(encoding="utf-8"))
    path.write_text(f"format = 999\nwarp = true\n{text}", encoding="utf-8")
    return path.read_bytes()


def test_every_file_of_a_pack_from_a_newer_version_says_so():
    paths = [
        *(pack := mods.mods_folder() / "raiders").glob("*.toml"),
        *pack.glob("[frs]*/*.toml"),
        *pack.glob("classes/*"),
    ]
    for path in paths:
        from_the_future(path)
    errors = list(map(str, open_pack(pack).problems))
    assert len(errors) == len(paths) == 8
    assert all("newer version of Ortus (format 999" in error for error in errors)


@pytest.mark.parametrize("name", ["adventures/vault/story.toml", "agent-rules/lean/rules.toml"])
def test_an_adventure_from_a_newer_version_says_so(name):
    from_the_future(mods.mods_folder() / "raiders" / name)
    with pytest.raises(ContentError, match=f"{name.rpartition('/')[2]}: was written by a newer version"):
        Library(wanted_mods()).catalog.adventure("vault")


def test_a_players_file_from_a_newer_version_is_refused_and_never_replaced(old_home, library):
    fleet, agent = old_home / "fleets" / "picket.toml", old_home / "agents" / "zoe.toml"
    case = old_home / "cases" / "skirmish-round-3.toml"
    old_fleet, old_agent = library.read_fleet(fleet), agents.read_agent(agent)
    paths = (fleet, agent, case, settings.settings_path(), progress.progress_path())
    contents = [from_the_future(path) for path in paths]
    for attempt in (
        lambda: library.read_fleet(fleet),
        lambda: run_case(case, library),
        lambda: agents.update_agent(agent, lambda _: old_agent),
        lambda: settings.update_settings({"fullscreen": False}),
        lambda: progress.record_stars("skirmish", 1),
    ):
        with pytest.raises(ContentError, match="newer version of Ortus"):
            attempt()
    copy = fleets.save_edited_fleet(fleet, old_fleet, old_fleet, lambda _: ()).path
    assert library.read_fleet(copy) == old_fleet.model_copy(update={"name": "Zoë's picket (copy)"})
    assert [path.read_bytes() for path in paths] == contents


def test_a_list_of_switched_off_mods_that_cannot_be_read_is_not_replaced(old_home):
    (old_home / "mods-off.txt").write_bytes(contents := "old-raiders\r\n".encode("utf-16"))
    with pytest.raises(ContentError, match=r"mods-off\.txt: is not UTF-8"):
        mods.switch_mod(mods.mods_folder() / "raiders", on=False)
    assert (old_home / "mods-off.txt").read_bytes() == contents


def test_a_file_that_states_no_format_stays_the_first_when_the_format_moves_on(old_home):
    class NextFleet(Fleet):
        format: int = 2

    assert load_toml(NextFleet, old_home / "fleets" / "notepad.toml").format == 1
