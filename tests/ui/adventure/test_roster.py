"""Making agents, keeping them, and sending them on an adventure, through real input events."""

import shutil
import subprocess
import sys

import pygame
import pytest

from game.adventure.roster.record import AgentRecord
from game.core.errors import ContentError
from game.core.paths import data_root
from game.library.library import Library
from game.storage.agents import agents_folder, list_agents, save_agent
from game.ui.adventure.content_notice import ContentNotice
from game.ui.adventure.roster.adventures import AdventureList
from game.ui.kit.painter import Painter
from game.ui.menus.rules import RulesScreen
from tests.packs.packs import write_pack


@pytest.fixture(autouse=True)
def plain_art(monkeypatch):
    """Painting portraits and the menu's ships would be most of these tests' time."""
    monkeypatch.setattr("game.ui.adventure.roster.pictures._faces.get", lambda _: pygame.Surface((1, 1)))
    monkeypatch.setattr("game.ui.menus.main_menu.MainMenu._paint_scenery", lambda *_: None)


@pytest.fixture
def rules(library):
    return library.catalog.rulebook()


@pytest.fixture
def enlist(rules):
    def enlist(name, **state):
        sheet = rules.builds["field-operative"].model_copy(update={"name": name})
        return save_agent(AgentRecord(id=f"agent-{name}", sheet=sheet, **state))

    return enlist


@pytest.fixture
def words(driver, monkeypatch):
    """Everything that the screen says, on one line."""

    def words():
        said, write = [], Painter.text
        with monkeypatch.context() as patch:
            patch.setattr(
                Painter, "text", lambda self, text, *a, **k: (said.append(text), write(self, text, *a, **k))
            )
            driver.app.draw()
        return " ".join(said)

    return words


def agents():
    return [each.agent_record for each in list_agents()]


def adventure_game(driver):
    return driver.app.scene.controller.adventure_game


def tab_to(driver, key):
    """The shorter way round."""
    driver.app.draw()
    gui = driver.app.scene.gui
    stops = [control.key for control in gui.controls if control.focusable and control.enabled]
    here = stops.index(gui.focus) if gui.focus in stops else 0
    backwards = (stops.index(key) - here) % len(stops) > len(stops) / 2
    for _ in stops:
        if gui.focus != key:
            driver.key("tab", shift=backwards)
    assert gui.focus == key


def enter(driver, *keys):
    for key in keys:
        tab_to(driver, key)
        driver.key("return")


def test_the_main_menu_loads_nothing_of_agent_mode():
    script = "import sys, game.ui.launch; print([m for m in sys.modules if '.adventure' in m])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1] == "[]"


def test_a_newcomer_is_three_clicks_from_the_first_mission_and_is_warned_once(driver, launch):
    driver.press("Adventures", "Begin", "Go on")
    assert adventure_game(driver).state.script.id == "initiation"
    assert [recruit.id for recruit in adventure_game(driver).briefing.party] == ["field-operative"]
    assert agents() == []
    assert launch().app.settings.content_notice_seen


def test_the_notice_can_be_declined_and_tones_the_horror_down(driver, launch):
    driver.press("Adventures", "Begin", "Tone the horror down", "Not now")
    assert isinstance(driver.app.scene, AdventureList)
    driver.press("Begin")
    assert isinstance(driver.app.scene, ContentNotice)
    assert launch().app.settings.gentle_horror


def test_a_whole_sheet_is_filled_in_by_mouse_and_printed(driver, home, rules):
    driver.press("Agents", "New agent")
    first = driver.app.scene.draft.sheet
    for field, text in (("Name", "Zoë <b>"), ("Profession", "Spy"), ("Homeland", "Peru"), ("Age", "70")):
        driver.press(field)
        driver.type(text)
    driver.press("Notes")
    driver.type("Hums.")
    driver.press("Sex right", "More faces", "face 2", "Trauma right", "Role left")
    driver.press("Attributes", "strength plus", "strength plus", "strength minus")
    pips = driver.control("dexterity pips").rect
    driver.click((pips.x + pips.w * 0.65, pips.centery))
    driver.press("Knowledges", "firearms plus", "Gear", "weapon taser", "weapon pistol", "weapon knife")
    driver.press("weapon knife", "item rope right", "item rope right", "Save agent", "Printable sheet", "OK")
    ((sheet, status),) = [(agent_record.sheet, agent_record.status) for agent_record in agents()]
    assert (sheet.name, sheet.profession, sheet.homeland, sheet.age) == ("Zoë <b>", "Spy", "Peru", 70)
    assert sheet.scores == {"strength": 1, "dexterity": 7, "firearms": 1}
    assert (sheet.gear, sheet.history.notes, status) == (("pistol", "rope", "rope"), "Hums.", "ready")
    assert all(getattr(sheet, part) != getattr(first, part) for part in ("sex", "face", "role"))
    assert sheet.history.trauma != first.history.trauma
    assert "Zoë &lt;b&gt;" in (home / "rosters" / "zoë-b.html").read_text(encoding="utf-8")


def test_an_agent_is_made_and_sent_out_by_keyboard_alone(driver):
    enter(driver, "Adventures", "New agent", "build occult-strategist", "Attributes", "score strength")
    driver.key("0", "down", "right")
    enter(driver, "Save agent", "Begin")
    driver.key("return")
    (agent_record,) = agents()
    assert adventure_game(driver).briefing.party == (agent_record.recruit,)
    assert ("strength" in agent_record.sheet.scores, agent_record.sheet.scores["dexterity"]) == (False, 5)


def test_the_odds_follow_each_point(driver, words):
    driver.press("Agents", "New agent", "Attributes", "score dexterity")
    tab_to(driver, "score dexterity")
    driver.key("4")
    assert "1 more point for +1: Moderate goes from 75% to 79.8%." in words()
    driver.press("Knowledges", "escape plus")
    assert "+1 on each die from 1 point and Dexterity 4" in words()
    assert "79.8% Flee a fight" in words()


def test_the_odds_on_show_are_of_a_score_on_that_page(driver):
    driver.press("Agents", "New agent", "build silver-tongued-master", "Knowledges")
    assert driver.app.scene.draft.studied == "acting"
    driver.press("Attributes")
    assert driver.app.scene.draft.studied == "persuasion"


def test_no_limit_can_be_passed(driver, rules):
    driver.press("Agents", "New agent", "build field-operative", "Age")
    draft = driver.app.scene.draft
    before = draft.sheet
    driver.type("7")
    assert driver.app.toast_text == "An age is a whole number from 16 to 120."
    driver.press("Attributes", "projection plus", "projection pips", "projection minus")
    assert draft.sheet == before
    driver.press("rapport minus", "rapport minus", "constitution plus", "constitution plus")
    assert draft.sheet.scores["constitution"] == 10
    driver.press("Gear", *["item water right"] * 5)
    assert draft.sheet.gear.count("water") == 4


def test_a_random_agent_can_be_undone_and_unsaved_work_is_not_lost_by_leaving(driver):
    driver.press("Agents", "New agent", "build field-operative")
    built = driver.app.scene.draft.sheet
    driver.press("Random agent")
    assert driver.app.scene.draft.sheet.scores != built.scores
    driver.key("z", "escape")
    driver.press("Save it")
    assert [agent_record.sheet for agent_record in agents()] == [built]


def test_an_agent_is_enlisted_edited_copied_and_deleted(driver):
    driver.press("Agents", "enlist occult-strategist", "Edit", "Name")
    driver.type("Ada")
    driver.press("Save agent", "Copy")
    assert [agent_record.sheet.name for agent_record in agents()] == ["Ada", "Ada (copy)"]
    driver.press("Delete", "Cancel", "Delete", "Delete it")
    assert [agent_record.sheet.name for agent_record in agents()] == ["Ada"]


def test_a_veteran_changes_only_gear_and_the_dead_nothing(driver, enlist):
    record = [{"date": "2025-01-01", "adventure": "A", "status": "ready", "note": "Back.", "game": "g"}]
    enlist("Ada", record=record, scars=["crises"])
    enlist("Bo", record=record, status="dead")
    driver.press("Agents", "Change gear")
    with pytest.raises(LookupError):
        driver.press("Attributes")
    driver.press("weapon taser", "Save agent", "agent bo.toml")
    assert not driver.control("Change gear").enabled
    ada = agents()[0]
    assert ("taser" in ada.sheet.gear, ada.scars, len(ada.record)) == (True, ("crises",), 1)


def test_a_bad_file_is_explained_and_a_dropped_one_is_added_once(driver, enlist, words, tmp_path):
    friend = shutil.move(enlist("Ada"), tmp_path)
    write_pack(agents_folder(), {"new.toml": "format = 9"})
    driver.press("Agents")
    assert "was written by a newer version of Ortus" in words()
    for _ in range(2):
        driver.post(pygame.DROPFILE, file=str(friend))
    assert driver.app.scene.text == "Ada is in the roster already."
    assert [agent_record and agent_record.id for agent_record in agents()] == ["agent-ada", None]


def test_a_party_is_one_to_four_who_are_able_and_treatment_starts_with_the_adventure(driver, enlist, words):
    enlist("Ada", scars=["no-more-cults"])
    enlist("Bo", status="needs treatment", sanity=4)
    enlist("Cy", sanity=22)
    enlist("Di")
    enlist("Ed", status="dead")
    driver.app.change_settings(content_notice_seen=True)
    driver.app.open.adventures("Initiation", seed=7)
    assert all(text in words() for text in ("Barred: No more cults", "Needs treatment"))
    assert "Ed " not in words()
    driver.press("pick agent-cy", "pick agent-ada", "pick agent-bo")
    assert not driver.control("Begin").enabled
    party = ["agent-di", "agent-cy", "occult-strategist", "field-operative"]
    driver.press(*(f"pick {key}" for key in party), "pick silver-tongued-master", "Begin")
    assert [recruit.id for recruit in adventure_game(driver).briefing.party] == party
    assert (adventure_game(driver).seed, adventure_game(driver).state.mind("agent/2").sanity) == (7, 22)
    assert agents()[1].status == "in treatment"


def test_a_broken_adventure_says_why_and_the_others_still_open(driver, words, tmp_path):
    files = {
        "adventures/torn/adventure.toml": 'title = "Torn',
        "adventures/thin/adventure.toml": 'title = "Thin"',
        "adventures/inside/adventure.toml": 'title = "Inside"\nepisode = true',
    }
    driver.app.library = Library([write_pack(tmp_path / "mod", files)])
    driver.press("Adventures", "adventure torn")
    assert "is not valid TOML" in words()
    assert "Inside" not in words()
    driver.press("adventure thin")
    assert "start: is missing" in words()
    assert not driver.control("Begin").enabled
    driver.press("adventure initiation")
    assert driver.control("Begin").enabled
    with pytest.raises(ContentError, match="did you mean `initiation`"):
        driver.app.open.adventures("initation")


def test_both_rulebooks_open(driver, words):
    driver.app.push(RulesScreen(driver.app, book="agent"))
    headings = (data_root() / "docs" / "agent-rules.md").read_text(encoding="utf-8").split("\n## ")[1:]
    assert all(heading.partition("\n")[0] in words() for heading in headings[:3])
    driver.press("Fleet battles")
    assert "Ships" in words()


def test_a_key_of_agent_mode_is_rebound_without_touching_a_battles(driver):
    driver.press("Settings", "Agent mode", "key agent_sneak")
    driver.key("l")
    assert driver.app.settings.keys == {"agent_sneak": "l", "agent_lamp": "c"}
    assert driver.app.toast_text == "Agents: lamp is now C."
