import datetime
from html.parser import HTMLParser

import pytest

from game.adventure.content.creation import random_sheet
from game.adventure.roster.record import AgentRecord, Entry
from game.core.errors import ContentError
from game.storage.agent_page import agent_html, export_agent
from game.storage.agents import agents_folder, list_agents, save_agent, update_agent
from tests.packs.packs import png, write_pack

TEXT = """format = 1
id = "agent-1"
status = "in treatment"
health = 31
sanity = 6
scars = ["crises"]
record = [
  { date = 2025-11-02, adventure = "Initiation", ending = "Out", status = "ready", note = "Up.", game = "g" },
]

[sheet]
name = "Zoë \\"Z\\" Tamm"
profession = "Diver"
homeland = "Estonia"
age = 41
sex = "Female"
face = 3
role = "scholar"
gear = ["knife", "rope", "rope"]

[sheet.history]
origin = "witness"
motivation = "duty"
trauma = "fire"
belief = "reason"
notes = ""

[sheet.scores]
dexterity = 7
firearms = 3
"""


@pytest.fixture
def rules(library):
    return library.catalog.rulebook()


def shelve(text, rules, name="zoe.toml"):
    write_pack(agents_folder(), {name: text})
    return next(each for each in list_agents(rules) if each.path.name == name)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.words = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.words.append(data.strip())


def test_an_agent_is_written_as_a_person_would_write_it(rules):
    path = save_agent(shelve(TEXT, rules).agent_record)
    assert (path.name, path.read_text(encoding="utf-8")) == ("zoë-z-tamm.toml", TEXT)


def test_agents_come_back_as_they_were_saved_and_namesakes_do_not_collide(rules):
    dossiers = [AgentRecord.fresh(random_sheet(rules, seed // 2), rules) for seed in range(10)]
    saved = {save_agent(agent_record): agent_record for agent_record in dossiers}
    assert len(saved) == len(dossiers)
    assert {each.path: each.agent_record for each in list_agents(rules)} == saved


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace('"in treatment"', '" In-Treatment"').replace('["crises"]', '"Crises"'),
        TEXT.replace("2025-11-02", '"2025-11-02"').replace("dexterity", "Dexterity"),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(rules, text):
    assert shelve(text, rules).agent_record == shelve(TEXT, rules).agent_record is not None


def test_a_sheet_alone_is_a_fit_agent_with_a_lasting_id(rules):
    agent_record = shelve(TEXT[TEXT.index("[sheet]") :], rules).agent_record
    assert (agent_record.id, agent_record.status, agent_record.vitals(rules)) == (
        "agent-zoe",
        "ready",
        (50, 50),
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 3\nwings = 2", "newer version"),
        ("sanity = 6", "sanity = ", "is not valid TOML"),
        ("sanity = 6", "santy = 6", "did you mean `sanity`"),
        ("health = 31", "health = 0", "0 health is `dead`"),
        ("in treatment", "asleep", "status"),
    ],
)
def test_a_damaged_or_newer_file_is_reported_and_never_replaced(rules, old, new, cause):
    good, bad = shelve(TEXT, rules), shelve(TEXT.replace(old, new), rules)
    assert bad.agent_record is None
    assert bad.problem.startswith(str(bad.path))
    assert cause in bad.problem
    with pytest.raises(ContentError):
        update_agent(bad.path, lambda _: good.agent_record)
    assert bad.path.read_text(encoding="utf-8") == TEXT.replace(old, new)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("dexterity = 7", "dexterity = 11", "Dexterity is 11"),
        ("firearms", "firarms", "did you mean `firearms`"),
    ],
)
def test_an_illegal_sheet_is_reported(rules, old, new, cause):
    assert cause in shelve(TEXT.replace(old, new), rules).problem


def test_a_copied_file_does_not_take_the_place_of_the_original(rules):
    shelve(TEXT, rules)
    assert "has the same `id` as zoe.toml" in shelve(TEXT, rules, "zoe - Copy.toml").problem
    assert list_agents(rules)[0].path.name == "zoe.toml"


def test_the_printed_sheet_has_every_score_with_its_bonus(rules):
    words = [word for word in Page(agent_html(shelve(TEXT, rules).agent_record, rules)).words if word]
    assert {score.name for score in (rules.attributes | rules.knowledges).values()} <= set(words)
    assert words[words.index("Firearms") :][:4] == ["Firearms", "Dexterity", "3", "+2"]
    assert {"Health 31", "Sanity 6", "Insanity 44", "Crises", "Rope ×2", "2025-11-02. Up."} <= set(words)


def test_a_players_words_stay_words_on_the_printed_sheet(rules, home):
    trick, agent_record = "</title><script>&amp;", shelve(TEXT, rules).agent_record
    history = agent_record.sheet.history.model_copy(update={"notes": trick})
    sheet = agent_record.sheet.model_copy(
        update=dict.fromkeys(("name", "profession", "homeland", "sex"), trick) | {"history": history}
    )
    entry = Entry(date=datetime.date(2025, 1, 1), adventure=trick, status="ready", note=trick, game="g")
    agent_record = agent_record.model_copy(update={"sheet": sheet, "scars": (trick,), "record": (entry,)})
    path = export_agent(agent_record, rules, png())
    page = Page(path.read_text(encoding="utf-8"))
    assert path == home / "rosters" / "title-script-amp.html"
    assert "script" not in page.tags
    assert "img" in page.tags
    assert "".join(page.words).count(trick) == 9
