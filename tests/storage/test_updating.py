"""Two windows, or a window and a text editor, change the same files."""

import subprocess
import sys

import pytest

from game.adventure.roster.record import AgentRecord
from game.battle.content.fleet import Fleet, FleetShip
from game.storage.agents import (
    agents_folder,
    finished_games,
    import_agent,
    list_agents,
    read_agent,
    save_agent,
    save_edited_agent,
    update_agent,
)
from game.storage.atomic import StorageError
from game.storage.fleets import fleets_folder, import_fleet, list_fleets, read_fleet_file, save_edited_fleet
from game.storage.mods import mods_folder, switch_mod, switched_off
from game.storage.progress import achievements, record_lesson, record_stars
from game.storage.settings import load_settings, update_settings
from tests.links import make_link
from tests.packs.packs import write_pack
from tests.storage.test_agents import TEXT as AGENT

FLEET = """# For Tuesdays
name = "Picket"
faction = "Kyklos"
ships = [
  { name = "A", spec = "Carrier D10" },  # the flagship
  { name = "B", spec = "d4" },  # a scout
  { name = "C", spec = "d6" },
]
"""
RACER = """
import sys
from pathlib import Path
from game.battle.content.fleet import Fleet, FleetShip
from game.storage import agents, fleets, mods, progress, settings
me, (agent,), fleet = sys.argv[1], agents.list_agents(), fleets.fleets_folder() / "picket.toml"
print(flush=True)
sys.stdin.readline()
for key in (f"{me}-{number}" for number in range(6)):
    agents.update_agent(agent.path, lambda now: now.model_copy(update={"scars": (*now.scars, key)}))
    agents.note_finished(key)
    progress.record_lesson(key)
    progress.record_stars(key, 2)
    mods.switch_mod(Path(key), on=False)
    settings.update_settings({me: int(key[-1])})
    fleets.save_fleet(Fleet(name="Same", faction=key))
    opened = fleets.read_fleet_file(fleet).fleet
    edited = opened.with_ships([*opened.ships, FleetShip(name=key, spec="d4")])
    assert not fleets.save_edited_fleet(fleet, opened, edited, lambda _: ()).notice
"""


@pytest.fixture
def rules(library):
    return library.catalog.rulebook()


@pytest.fixture
def agent():
    return write_pack(agents_folder(), {"zoe.toml": f"# My diver\n{AGENT}"}) / "zoe.toml"


@pytest.fixture
def fleet():
    return write_pack(fleets_folder(), {"picket.toml": FLEET}) / "picket.toml"


def retype(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_processes_that_race_lose_nothing(agent, fleet):
    names = ("music_volume", "effects_volume")
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    racers = [subprocess.Popen([sys.executable, "-c", RACER, name], **pipes) for name in names]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.close()
    assert [racer.wait() for racer in racers] == [0, 0]
    for racer in racers:
        racer.stdout.close()
    keys = {f"{name}-{number}" for name in names for number in range(6)}
    assert set(read_agent(agent).scars) == keys | {"crises"}
    assert set(finished_games()) == set(achievements().lessons) == set(achievements().stars) == keys
    assert switched_off() == keys
    assert (load_settings().music_volume, load_settings().effects_volume) == (5, 5)
    assert {read_fleet_file(path).faction for path in fleets_folder().glob("same*")} == keys
    assert {ship.name for ship in read_fleet_file(fleet).ships} == keys | {"A", "B", "C"}


def save_fleet_over(path, mine, theirs):
    """Each is a change to the text of the file."""
    opened = read_fleet_file(path).fleet
    retype(path, *mine)
    edited = read_fleet_file(path).fleet
    path.write_text(FLEET, encoding="utf-8")
    retype(path, *theirs)
    return edited, save_edited_fleet(path, opened, edited, lambda _: ())


ROW_C = '  { name = "C", spec = "d6" },\n'


def added(name, spec):
    return ROW_C, f'{ROW_C}  {{ name = "{name}", spec = "{spec}" }},\n'


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (("Picket", "Pike"), ("d6", "d8")),
        (('"d4"', '"d4 ram"'), ("d6", "d8")),
        (('"B"', '"Wren"'), (ROW_C, "")),
        ((ROW_C, ""), ('"B"', '"Wren"')),
        (added("D", "d8"), ('"A"', '"Ark"')),
        (added("D", "d8"), added("E", "d12")),
        (("d6", "d8"), ("d6", "d8")),
        (("d6", "d8"), ("Tuesdays", "Fridays")),
    ],
)
def test_changes_to_different_parts_of_a_fleet_are_both_kept(fleet, mine, theirs):
    _, saved = save_fleet_over(fleet, mine, theirs)
    assert (saved.path, saved.notice, saved.contents) == (fleet, "", read_fleet_file(fleet).fleet)
    assert fleet.read_text(encoding="utf-8") == FLEET.replace(*theirs).replace(*mine)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (("Picket", "Pike"), ("Picket", "Post")),
        (("d6", "d8"), ("d6", "d12")),
        (("d6", "d8"), (ROW_C, "")),
        ((ROW_C, ""), ("d6", "d8")),
        (added("D", "d8"), added("D", "d12")),
        (('"d4"', '"d4", aboard = "A"'), ('"A"', '"Ark"')),
        (("d6", "d8"), ("ships = [", "ships = ")),
    ],
)
def test_changes_to_a_fleet_that_do_not_fit_together_are_kept_in_two_files(fleet, mine, theirs):
    edited, saved = save_fleet_over(fleet, mine, theirs)
    assert fleet.read_text(encoding="utf-8") == FLEET.replace(*theirs)
    copy = read_fleet_file(saved.path)
    assert (copy.name, copy.fleet.ships) == (f"{edited.name} (copy)", edited.ships)
    assert "picket.toml" in saved.notice
    assert saved.path.name in saved.notice


def test_a_fleet_that_was_deleted_meanwhile_is_saved_again(fleet):
    opened = read_fleet_file(fleet).fleet
    fleet.unlink()
    saved = save_edited_fleet(fleet, opened, edited := opened.with_ships([]), lambda _: ())
    assert (read_fleet_file(saved.path).fleet, "had been deleted" in saved.notice) == (edited, True)


def test_a_fleet_in_a_linked_file_stays_there(tmp_path, fleet):
    make_link(fleet, fleet.rename(tmp_path / "shared.toml"))
    save_fleet_over(fleet, ("d6", "d8"), ("", ""))
    assert (tmp_path / "shared.toml").read_text(encoding="utf-8") == FLEET.replace("d6", "d8")
    assert fleet.is_symlink()


def test_the_largest_fleet_merges(fleet):
    ships = [FleetShip(name=f"S{number}", spec="d4") for number in range(2000)]
    small, full = read_fleet_file(fleet).fleet, Fleet(name="Picket", faction="kyklos", ships=ships)
    save_edited_fleet(fleet, small, full, lambda _: ())
    save_edited_fleet(fleet, full, full.with_ships(ships[1:]), lambda _: ())
    assert save_edited_fleet(fleet, full, full.with_ships(ships[:-1]), lambda _: ()).contents.ships == (
        *ships[1:-1],
    )


def edit_sheet(path, rules, meanwhile, **changes):
    opened = read_agent(path)
    meanwhile()
    edited = opened.model_copy(update={"sheet": opened.sheet.model_copy(update=changes)})
    return save_edited_agent(path, opened.sheet, edited, rules)


@pytest.mark.parametrize(
    "theirs", [("sanity = 6", "sanity = 2"), ("in treatment", "retired"), ("age = 41", "age = 42 # now")]
)
def test_an_edit_to_an_agent_keeps_what_happened_meanwhile(agent, rules, theirs):
    saved = edit_sheet(agent, rules, lambda: retype(agent, *theirs), gear=("knife",))
    assert (saved.path, saved.notice) == (agent, "")
    expected = f"# My diver\n{AGENT}".replace(*theirs).replace(', "rope", "rope"', "")
    assert agent.read_text(encoding="utf-8") == expected


def test_an_edit_follows_an_agent_whose_file_was_renamed(agent, rules):
    saved = edit_sheet(agent, rules, lambda: agent.rename(agent.with_name("z.toml")), age=50)
    assert [(each.path, each.agent_record.sheet.age) for each in list_agents()] == [(saved.path, 50)]


def test_an_agent_who_was_deleted_meanwhile_is_saved_again(agent, rules):
    assert "had been deleted" in edit_sheet(agent, rules, agent.unlink, age=50).notice
    assert [(each.agent_record.id, each.agent_record.sheet.age) for each in list_agents()] == [
        ("agent-1", 50)
    ]


@pytest.mark.parametrize("theirs", [("age = 41", "age = 42"), ("age = 41", "age ="), ("agent-1", "agent-2")])
def test_an_edit_that_does_not_fit_becomes_another_agent(agent, rules, theirs):
    saved = edit_sheet(agent, rules, lambda: retype(agent, *theirs), age=50)
    assert agent.read_text(encoding="utf-8") == f"# My diver\n{AGENT}".replace(*theirs)
    copy = read_agent(saved.path)
    assert (copy.sheet.name, copy.sheet.age, copy.id != "agent-1") == ('Zoë "Z" Tamm (copy)', 50, True)
    assert saved.path.name in saved.notice


def test_two_windows_cannot_spend_the_same_points(rules):
    sheet = rules.builds["field-operative"]
    best = max(rules.attributes, key=lambda key: sheet.scores.get(key, 0))
    scores = sheet.scores | {best: sheet.scores[best] - 2}
    spare = next(key for key in rules.attributes if sheet.scores.get(key, 0) < 5)
    path = save_agent(AgentRecord(sheet=sheet.model_copy(update={"scores": scores})))

    def spend():
        theirs = sheet.model_copy(update={"scores": scores | {spare: scores.get(spare, 0) + 2}})
        update_agent(path, lambda now: now.model_copy(update={"sheet": theirs}))

    assert edit_sheet(path, rules, spend, scores=sheet.scores).notice
    assert [each.problem for each in list_agents(rules)] == ["", ""]


def test_a_dropped_file_keeps_its_comments_and_its_agent_their_id(tmp_path, library, rules):
    sheet = "# From Ada\n" + AGENT[AGENT.index("[sheet]") :]
    write_pack(tmp_path, {"gift.toml": sheet, "fleet.toml": FLEET})
    import_agent(tmp_path / "gift.toml", rules)
    import_fleet(tmp_path / "fleet.toml", library)
    assert list_agents()[0].path.read_text(encoding="utf-8") == f'id = "agent-gift"\n{sheet}'
    assert list_fleets(library)[0].path.read_text(encoding="utf-8") == FLEET


def test_settings_progress_and_switches_keep_what_was_typed(home):
    files = {
        "settings.toml": '# Mine\nanimation = "FAST"\nmusic_volume = 0  # quiet\n',
        "progress.toml": 'lessons = [\n  "z", # hard\n]\n\n[stars]\nConvoy = 1 # so far\n',
        "mods-off.txt": "\ufeffZeta\r\nzeta-2\r\nalpha",
    }
    write_pack(home, files)
    update_settings({"music_volume": 5})
    record_lesson("a")
    record_stars("convoy", 3)
    switch_mod(mods_folder() / "zeta", on=True)
    switch_mod(mods_folder() / "beta", on=False)
    assert [(home / name).read_bytes().decode() for name in files] == [
        '# Mine\nanimation = "FAST"\nmusic_volume = 5  # quiet\n',
        'lessons = [\n  "z", # hard\n  "a",\n]\n\n[stars]\nConvoy = 3 # so far\n',
        "\ufeffzeta-2\r\nalpha\r\nbeta\r\n",
    ]


@pytest.mark.parametrize("garbled", ["music_volume = ", "music_volume = 6"])
def test_text_that_would_not_read_back_is_never_written(home, monkeypatch, garbled):
    write_pack(home, {"settings.toml": "music_volume = 0"})
    monkeypatch.setattr("game.storage.toml_editing.amended", lambda *_: garbled)
    with pytest.raises(StorageError, match=r"settings\.toml: is laid out"):
        update_settings({"music_volume": 5})
    assert load_settings().music_volume == 0
