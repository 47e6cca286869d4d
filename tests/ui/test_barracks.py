"""Making agents, keeping them, and sending them on an adventure, through real input events."""

import shutil
import subprocess
import sys

import pygame
import pytest

from game.content.library import Library
from game.core.errors import ContentError
from game.core.paths import data_root
from game.storage.agents import Dossier, agents_folder, list_agents, save_agent
from game.ui.barracks.adventures import AdventureList
from game.ui.barracks.notice import ContentNotice
from game.ui.kit.painter import Painter
from game.ui.menus.doors import Doors
from game.ui.menus.rules import RulesScreen
from tests.content.packs import write_pack


@pytest.fixture(autouse=True)
def plain_art(monkeypatch):
    """Painting portraits and the menu's ships would be most of these tests' time."""
    monkeypatch.setattr("game.ui.barracks.pictures._faces.get", lambda _: pygame.Surface((1, 1)))
    monkeypatch.setattr("game.ui.menus.main_menu.MainMenu._paint_scenery", lambda *_: None)


@pytest.fixture
def rules(library):
    return library.archive.rulebook()


@pytest.fixture
def enlist(rules):
    def enlist(name, **state):
        sheet = rules.builds["field-operative"].model_copy(update={"name": name})
        return save_agent(Dossier(id=f"agent-{name}", sheet=sheet, **state))

    return enlist


@pytest.fixture
def words(hands, monkeypatch):
    """Everything that the screen says, on one line."""

    def words():
        said, write = [], Painter.text
        with monkeypatch.context() as patch:
            patch.setattr(
                Painter, "text", lambda self, text, *a, **k: (said.append(text), write(self, text, *a, **k))
            )
            hands.app.draw()
        return " ".join(said)

    return words


def agents():
    return [each.dossier for each in list_agents()]


def expedition(hands):
    return hands.app.scene.guide.expedition


def tab_to(hands, key):
    """The shorter way round."""
    hands.app.draw()
    gui = hands.app.scene.gui
    stops = [control.key for control in gui.controls if control.focusable and control.enabled]
    here = stops.index(gui.focus) if gui.focus in stops else 0
    backwards = (stops.index(key) - here) % len(stops) > len(stops) / 2
    for _ in stops:
        if gui.focus != key:
            hands.key("tab", shift=backwards)
    assert gui.focus == key


def enter(hands, *keys):
    for key in keys:
        tab_to(hands, key)
        hands.key("return")


def test_the_main_menu_loads_nothing_of_agent_mode():
    script = (
        "import sys, game.ui.launch; print([m for m in sys.modules if 'barracks' in m or 'ordiman' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1] == "[]"


def test_a_newcomer_is_three_clicks_from_the_first_mission_and_is_warned_once(hands, launch):
    hands.press("Adventures", "Begin", "Go on")
    assert expedition(hands).state.script.id == "initiation"
    assert [recruit.id for recruit in expedition(hands).briefing.party] == ["field-operative"]
    assert agents() == []
    assert launch().app.settings.content_notice_seen


def test_the_notice_can_be_declined_and_tones_the_horror_down(hands, launch):
    hands.press("Adventures", "Begin", "Tone the horror down", "Not now")
    assert isinstance(hands.app.scene, AdventureList)
    hands.press("Begin")
    assert isinstance(hands.app.scene, ContentNotice)
    assert launch().app.settings.gentle_horror


def test_a_whole_sheet_is_filled_in_by_mouse_and_printed(hands, home, rules):
    hands.press("Agents", "New agent")
    first = hands.app.scene.desk.sheet
    for field, text in (("Name", "Zoë <b>"), ("Profession", "Spy"), ("Homeland", "Peru"), ("Age", "70")):
        hands.press(field)
        hands.type(text)
    hands.press("Notes")
    hands.type("Hums.")
    hands.press("Sex right", "More faces", "face 2", "Trauma right", "Role left")
    hands.press("Attributes", "strength plus", "strength plus", "strength minus")
    pips = hands.control("dexterity pips").rect
    hands.click((pips.x + pips.w * 0.65, pips.centery))
    hands.press("Knowledges", "firearms plus", "Gear", "weapon taser", "weapon pistol", "weapon knife")
    hands.press("weapon knife", "item rope right", "item rope right", "Save agent", "Printable sheet", "OK")
    ((sheet, status),) = [(dossier.sheet, dossier.status) for dossier in agents()]
    assert (sheet.name, sheet.profession, sheet.homeland, sheet.age) == ("Zoë <b>", "Spy", "Peru", 70)
    assert sheet.scores == {"strength": 1, "dexterity": 7, "firearms": 1}
    assert (sheet.gear, sheet.history.notes, status) == (("pistol", "rope", "rope"), "Hums.", "ready")
    assert all(getattr(sheet, part) != getattr(first, part) for part in ("sex", "face", "role"))
    assert sheet.history.trauma != first.history.trauma
    assert "Zoë &lt;b&gt;" in (home / "rosters" / "zoë-b.html").read_text(encoding="utf-8")


def test_an_agent_is_made_and_sent_out_by_keyboard_alone(hands):
    enter(hands, "Adventures", "New agent", "build occult-strategist", "Attributes", "score strength")
    hands.key("0", "down", "right")
    enter(hands, "Save agent", "Begin")
    hands.key("return")
    (dossier,) = agents()
    assert expedition(hands).briefing.party == (dossier.recruit,)
    assert ("strength" in dossier.sheet.scores, dossier.sheet.scores["dexterity"]) == (False, 5)


def test_the_odds_follow_each_point(hands, words):
    hands.press("Agents", "New agent", "Attributes", "score dexterity")
    tab_to(hands, "score dexterity")
    hands.key("4")
    assert "1 more point for +1: Moderate goes from 75% to 79.8%." in words()
    hands.press("Knowledges", "escape plus")
    assert "+1 on each die from 1 point and Dexterity 4" in words()
    assert "79.8% Flee a fight" in words()


def test_the_odds_on_show_are_of_a_score_on_that_page(hands):
    hands.press("Agents", "New agent", "build silver-tongued-master", "Knowledges")
    assert hands.app.scene.desk.studied == "acting"
    hands.press("Attributes")
    assert hands.app.scene.desk.studied == "persuasion"


def test_no_limit_can_be_passed(hands, rules):
    hands.press("Agents", "New agent", "build field-operative", "Age")
    desk = hands.app.scene.desk
    before = desk.sheet
    hands.type("7")
    assert hands.app.toast_text == "An age is a whole number from 16 to 120."
    hands.press("Attributes", "projection plus", "projection pips", "projection minus")
    assert desk.sheet == before
    hands.press("rapport minus", "rapport minus", "constitution plus", "constitution plus")
    assert desk.sheet.scores["constitution"] == 10
    hands.press("Gear", *["item water right"] * 5)
    assert desk.sheet.gear.count("water") == 4


def test_a_random_agent_can_be_undone_and_unsaved_work_is_not_lost_by_leaving(hands):
    hands.press("Agents", "New agent", "build field-operative")
    built = hands.app.scene.desk.sheet
    hands.press("Random agent")
    assert hands.app.scene.desk.sheet.scores != built.scores
    hands.key("z", "escape")
    hands.press("Save it")
    assert [dossier.sheet for dossier in agents()] == [built]


def test_an_agent_is_enlisted_edited_copied_and_deleted(hands):
    hands.press("Agents", "enlist occult-strategist", "Edit", "Name")
    hands.type("Ada")
    hands.press("Save agent", "Copy")
    assert [dossier.sheet.name for dossier in agents()] == ["Ada", "Ada (copy)"]
    hands.press("Delete", "Cancel", "Delete", "Delete it")
    assert [dossier.sheet.name for dossier in agents()] == ["Ada"]


def test_a_veteran_changes_only_gear_and_the_dead_nothing(hands, enlist):
    record = [{"date": "2025-01-01", "adventure": "A", "status": "ready", "note": "Back.", "game": "g"}]
    enlist("Ada", record=record, scars=["crises"])
    enlist("Bo", record=record, status="dead")
    hands.press("Agents", "Change gear")
    with pytest.raises(LookupError):
        hands.press("Attributes")
    hands.press("weapon taser", "Save agent", "agent bo.toml")
    assert not hands.control("Change gear").enabled
    ada = agents()[0]
    assert ("taser" in ada.sheet.gear, ada.scars, len(ada.record)) == (True, ("crises",), 1)


def test_a_bad_file_is_explained_and_a_dropped_one_is_added_once(hands, enlist, words, tmp_path):
    friend = shutil.move(enlist("Ada"), tmp_path)
    write_pack(agents_folder(), {"new.toml": "format = 9"})
    hands.press("Agents")
    assert "was written by a newer version of Ortus" in words()
    for _ in range(2):
        hands.post(pygame.DROPFILE, file=str(friend))
    assert hands.app.scene.text == "Ada is in the roster already."
    assert [dossier and dossier.id for dossier in agents()] == ["agent-ada", None]


def test_a_party_is_one_to_four_who_are_able_and_treatment_starts_with_the_adventure(hands, enlist, words):
    enlist("Ada", scars=["no-more-cults"])
    enlist("Bo", status="needs treatment", sanity=4)
    enlist("Cy", sanity=22)
    enlist("Di")
    enlist("Ed", status="dead")
    hands.app.change_settings(content_notice_seen=True)
    Doors(hands.app).adventures("Initiation", seed=7)
    assert all(text in words() for text in ("Barred: No more cults", "Needs treatment"))
    assert "Ed " not in words()
    hands.press("pick agent-cy", "pick agent-ada", "pick agent-bo")
    assert not hands.control("Begin").enabled
    party = ["agent-di", "agent-cy", "occult-strategist", "field-operative"]
    hands.press(*(f"pick {key}" for key in party), "pick silver-tongued-master", "Begin")
    assert [recruit.id for recruit in expedition(hands).briefing.party] == party
    assert (expedition(hands).seed, expedition(hands).state.mind("agent/2").sanity) == (7, 22)
    assert agents()[1].status == "in treatment"


def test_a_broken_adventure_says_why_and_the_others_still_open(hands, words, tmp_path):
    files = {
        "adventures/torn/adventure.toml": 'title = "Torn',
        "adventures/thin/adventure.toml": 'title = "Thin"',
        "adventures/inside/adventure.toml": 'title = "Inside"\nepisode = true',
    }
    hands.app.library = Library([write_pack(tmp_path / "mod", files)])
    hands.press("Adventures", "adventure torn")
    assert "is not valid TOML" in words()
    assert "Inside" not in words()
    hands.press("adventure thin")
    assert "start: is missing" in words()
    assert not hands.control("Begin").enabled
    hands.press("adventure initiation")
    assert hands.control("Begin").enabled
    with pytest.raises(ContentError, match="did you mean `initiation`"):
        Doors(hands.app).adventures("initation")


def test_both_rulebooks_open(hands, words):
    hands.app.push(RulesScreen(hands.app, book="agent"))
    headings = (data_root() / "docs" / "agent-rules.md").read_text(encoding="utf-8").split("\n## ")[1:]
    assert all(heading.partition("\n")[0] in words() for heading in headings[:3])
    hands.press("Fleet battles")
    assert "Ships" in words()


def test_a_key_of_agent_mode_is_rebound_without_touching_a_battles(hands):
    hands.press("Settings", "Agent mode", "key agent_sneak")
    hands.key("l")
    assert hands.app.settings.keys == {"agent_sneak": "l", "agent_lamp": "c"}
    assert hands.app.toast_text == "Agents: lamp is now C."
