"""Writing a finished adventure into the roster."""

import datetime
from collections.abc import Iterable
from pathlib import Path

from game.agent.expedition import Expedition
from game.content.ordiman.sheet import Recruit
from game.content.schema import tidy
from game.core.dice import DiceSource, SeededDice
from game.core.errors import RefusalError
from game.play.recovery import rest, treat
from game.storage.agents import (
    GONE,
    ID_PREFIX,
    PATIENTS,
    Dossier,
    Entry,
    finished_games,
    list_agents,
    note_finished,
    update_agent,
)
from game.storage.updating import locked

_FIRST_ENDING_STANDS = "The roster keeps this adventure as it first ended."


def survivors(expedition: Expedition) -> tuple[Recruit, ...]:
    """As they stand, with no rest, for going straight on to another adventure."""
    state = expedition.state
    return tuple(
        Recruit(
            id=state.agent(key).recruit,
            sheet=state.agent(key).sheet,
            health=state.health(key).points,
            sanity=state.mind(key).sanity,
            scars=state.agent(key).scars,
        )
        for key in state.party
    )


def admit_patients(party: Iterable[Recruit]) -> None:
    """As an adventure begins, so does the treatment of those who need it and stay behind."""
    going = {recruit.id for recruit in party}

    def admitted(dossier: Dossier) -> Dossier:
        is_due = dossier.status == "needs treatment" and dossier.id not in going
        return dossier.model_copy(update={"status": "in treatment"}) if is_due else dossier

    for shelved in list_agents():
        if shelved.dossier and admitted(shelved.dossier) != shelved.dossier:
            update_agent(shelved.path, admitted)


def _came_back(dossier: Dossier, expedition: Expedition, key: str, dice: DiceSource) -> tuple[Dossier, str]:
    state, name = expedition.state, dossier.sheet.name
    agent, rules, sanity = state.agent(key), state.rules, state.mind(key).sanity
    set_out = next(recruit for recruit in expedition.briefing.party if recruit.id == dossier.id)
    if set_out.sanity != dossier.sanity:
        # The roster has moved on since this game began, and an old save must not undo what came later.
        sanity = min(sanity, dossier.vitals(rules)[1])
    scars = tuple(dict.fromkeys((*dossier.scars, *agent.scars)))
    back = dossier.model_copy(update={"health": state.health(key).points, "sanity": sanity, "scars": scars})
    cause = f" ({agent.cause})" if agent.cause else ""
    if agent.fate == "death":
        return back.model_copy(update={"status": "dead", "health": 0}), f"{name} is dead{cause}."
    if agent.fate == "madness":
        return back.model_copy(update={"status": "mad", "sanity": 0}), f"{name} is lost to madness{cause}."
    if sanity < rules.sanity.critical_below:
        status = dossier.status if dossier.status in PATIENTS else "needs treatment"
        return back.model_copy(update={"status": status}), f"{name} must go to the base for treatment."
    return rest(back.model_copy(update={"status": "ready"}), rules, dice)


def _stayed_behind(dossier: Dossier, expedition: Expedition, dice: DiceSource) -> tuple[Dossier, str] | None:
    rules = expedition.state.rules
    if dossier.status == "in treatment":
        return treat(dossier, rules, dice)
    if dossier.status == "needs treatment":  # this adventure was under way already, so it is not a whole one
        admitted = dossier.model_copy(update={"status": "in treatment"})
        return admitted, f"{dossier.sheet.name} begins treatment at the base."
    if dossier.status == "ready" and dossier.vitals(rules) != (rules.creation.health, rules.creation.sanity):
        return rest(dossier, rules, dice)
    return None


def _replace(path: Path, dossier: Dossier) -> None:
    """For one that was read under the lock that is still held."""
    update_agent(path, lambda _: dossier)


def record_aftermath(expedition: Expedition, game_id: str) -> list[str]:
    """Returns lines for the ending screen. An adventure counts once for a `game_id`, as it first ended."""
    state, script = expedition.state, expedition.state.script
    if state.outcome is None:
        raise RefusalError("The adventure is not over.")
    with locked():
        return _record(expedition, tidy(f"{game_id}/{script.id}"), script.endings[state.outcome.ending].title)


def _record(expedition: Expedition, game: str, ending: str) -> list[str]:
    state, script = expedition.state, expedition.state.script
    went = {state.agent(key).recruit: key for key in state.everyone[: len(expedition.briefing.party)]}
    time_passes = not script.episode and game not in finished_games()
    roster = list_agents()
    known = [(shelved.path, shelved.dossier) for shelved in roster if shelved.dossier]
    places = {recruit: place for place, recruit in enumerate(went)}
    lines: list[str] = []
    for path, dossier in sorted(known, key=lambda each: places.get(each[1].id, len(places))):
        key = went.get(dossier.id)
        # From the game and the agent alone, so that reloading rerolls nothing.
        dice = SeededDice(int.from_bytes(f"{game}/{dossier.id}".encode()))
        if earlier := next((entry for entry in dossier.record if entry.game == game), None):
            is_lost = bool(key and state.agent(key).fate)
            if key and (earlier.ending, earlier.status in GONE) != (ending, is_lost):
                lines.insert(0, _FIRST_ENDING_STANDS)
            lines.append(earlier.note)
        elif key and dossier.status in GONE:
            lines.append(f"{dossier.sheet.name} is already {dossier.status} in the roster, and stays so.")
        elif change := (
            _came_back(dossier, expedition, key, dice)
            if key
            else time_passes and _stayed_behind(dossier, expedition, dice)
        ):
            after, note = change
            entry = Entry(
                date=datetime.date.today(),
                adventure=script.title,
                ending=ending if key else None,
                status=after.status,
                note=note,
                game=game,
            )
            _replace(path, after.model_copy(update={"record": (*after.record, entry)}))
            lines.append(entry.note)
    if time_passes:
        note_finished(game)
    missing = went.keys() - {dossier.id for _, dossier in known}
    if any(recruit.startswith(ID_PREFIX) for recruit in missing):
        lines += [f"Not updated: {shelved.problem}" for shelved in roster if shelved.problem]
    return [line for index, line in enumerate(lines) if line != _FIRST_ENDING_STANDS or not index]
