"""The stops before and after an adventure."""

import datetime

from game.content.ordiman.creation import random_sheet
from game.storage.agents import Dossier, Entry, agents_folder, save_agent
from tour.hands import Hands

_VETERANS: dict[int, dict[str, object]] = {
    # By the seed of the sheet.
    1: {"sanity": 28, "scars": ("fear-of-the-dark", "broken-nerve")},
    2: {"sanity": 35, "scars": ("no-more-cults",)},
    3: {"status": "in treatment", "health": 31, "sanity": 6},
    4: {"status": "dead", "health": 0, "sanity": 33},
    5: {"status": "mad", "sanity": 0},
}


def _enlist_veterans(hands: Hands) -> list[str]:
    """Returns their keys in the roster."""
    archive = hands.app.library.archive
    rules, script, keys = archive.rulebook(), archive.adventure("initiation").script, []
    for seed, changes in _VETERANS.items():
        sheet = random_sheet(rules, seed)
        entry = Entry(
            date=datetime.date(2025, 3, 14),
            adventure=script.title,
            ending=next(iter(script.endings.values())).title,
            status="needs treatment",
            note=f"{sheet.name} must go to the base for treatment.",
            game="tour",
        )
        dossier = Dossier(id=f"agent-{seed}", sheet=sheet, record=(entry,)).model_copy(update=changes)
        keys.append(f"agent {save_agent(dossier).name}")
    (agents_folder() / "typo.toml").write_text('staus = "ready"\n', encoding="utf-8")
    return keys


def _create(hands: Hands, *presses: str) -> None:
    rules = hands.app.library.archive.rulebook()
    save_agent(Dossier.fresh(random_sheet(rules, 7), rules))
    hands.press("Agents", "Edit", *presses)


def roster_empty(hands: Hands) -> None:
    hands.press("Agents")


def roster(hands: Hands) -> None:
    keys = _enlist_veterans(hands)
    hands.press("Agents", keys[0])


def roster_patient(hands: Hands) -> None:
    keys = _enlist_veterans(hands)
    hands.press("Agents", keys[2])


def roster_bad_file(hands: Hands) -> None:
    _enlist_veterans(hands)
    hands.press("Agents", "agent typo.toml")


def agent_person(hands: Hands) -> None:
    _create(hands)


def agent_attributes(hands: Hands) -> None:
    _create(hands, "build field-operative", "Attributes", *["constitution minus"] * 4, "dexterity plus")


def agent_knowledges(hands: Hands) -> None:
    _create(hands, "build occult-strategist", "Knowledges", "hacking minus", "symbology minus")


def agent_gear(hands: Hands) -> None:
    _create(hands, "build field-operative", "Gear")


def adventures(hands: Hands) -> None:
    hands.press("Adventures")


def adventures_with_veterans(hands: Hands) -> None:
    _enlist_veterans(hands)
    hands.press("Adventures", "pick occult-strategist")
    hands.move((0, 0))


def content_notice(hands: Hands) -> None:
    hands.press("Adventures", "Begin")


def agent_rules(hands: Hands) -> None:
    hands.press("Rules", "Agent mode")


def agent_keys(hands: Hands) -> None:
    hands.press("Settings", "Agent mode")


VISITS = (
    roster_empty,
    roster,
    roster_patient,
    roster_bad_file,
    agent_person,
    agent_attributes,
    agent_knowledges,
    agent_gear,
    adventures,
    adventures_with_veterans,
    content_notice,
    agent_rules,
    agent_keys,
)
