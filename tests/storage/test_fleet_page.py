import base64
import html
import re

from game.battle.content.ability import Ability
from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.spec import Spec
from game.storage.fleet_page import export_roster
from tests.packs.packs import png

FLEET = Fleet(
    name="Zoë & co",
    faction="cygnan",
    ships=(
        FleetShip(name="USS <Nova>", spec="d8 elite hardpoints=2 ram carrier"),
        FleetShip(name="Gnat", spec="d4 boarding", aboard="USS <Nova>"),
        FleetShip(name="Midge", spec="d4 boarding"),
    ),
)


def page(library, faction, pictures=None):
    return export_roster(FLEET, library.ruleset(), faction, pictures or {}).read_text(encoding="utf-8")


def words(markup, tag):
    parts = re.findall(f"<{tag}>(.*?)</{tag}>", markup, flags=re.DOTALL)
    return [" ".join(html.unescape(re.sub("<[^>]*>", " ", part)).split()) for part in parts]


def test_a_card_has_what_is_needed_at_the_table(library):
    markup = page(library, library.faction("cygnan"))
    assert words(markup, "header") == ["Cygnan Coralate · 3 ships Zoë & co 72 points"]
    assert words(markup, "article")[:2] == [
        "USS <Nova> 48 pts Elite Cruiser · 2 hardpoints · Ram · Carrier, holds 4 "
        "Dice 2d8 Move 6″ Range 9″ Base 1.4″ HP HP Elite Hull",
        "Gnat 12 pts Elite Interceptor · Boarding party · Starts aboard USS <Nova> "
        "Dice 2d4 +1* Move 12″* Range 7″ Base 0.8″ Elite Hull",
    ]


def test_a_bonus_that_depends_on_the_position_is_left_to_the_players(library):
    faction = library.faction("asenite")
    markup = page(library, faction)
    assert faction.ability.text in markup
    assert "*" not in "".join(words(markup, "article"))


def test_a_mods_words_stay_text(library):
    update = {"name": "<i>A", "ability": Ability(name="<i>B", text="<i>C")}
    markup = page(library, library.faction("none").model_copy(update=update))
    assert "<i>" not in markup
    assert markup.count("&lt;i&gt;") == 3


def test_each_picture_is_inside_the_file_once(library):
    markup = page(library, library.faction("cygnan"), {Spec(4, boarding=True): png()})
    assert markup.count(base64.b64encode(png()).decode()) == 1
    assert markup.count("<use ") == 2
    assert all(link.startswith(("#", "data:")) for link in re.findall('(?:href|src)="([^"]*)', markup))


def test_a_roster_never_replaces_another(library, home):
    paths = [export_roster(FLEET, library.ruleset(), library.faction("none"), {}) for _ in range(2)]
    assert paths == [home / "rosters" / name for name in ("zoë-co.html", "zoë-co-2.html")]
