"""Writing a finished adventure into the roster."""

import datetime
from collections.abc import Iterable
from pathlib import Path

from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.roster.record import GONE, ID_PREFIX, PATIENTS, AgentRecord, Entry
from game.adventure.roster.recovery import rest, treat
from game.core.dice import DiceSource, SeededDice
from game.core.errors import RefusalError
from game.packs.schema import tidy
from game.storage.agents import finished_games, list_agents, note_finished, update_agent
from game.storage.updating import locked

_FIRST_ENDING_STANDS = "The roster keeps this adventure as it first ended."


def survivors(adventure_game: AdventureGame) -> tuple[Recruit, ...]:
    """As they stand, with no rest, for going straight on to another adventure."""
    state = adventure_game.state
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

    def admitted(agent_record: AgentRecord) -> AgentRecord:
        is_due = agent_record.status == "needs treatment" and agent_record.id not in going
        return agent_record.model_copy(update={"status": "in treatment"}) if is_due else agent_record

    for listed in list_agents():
        if listed.agent_record and admitted(listed.agent_record) != listed.agent_record:
            update_agent(listed.path, admitted)


def _came_back(
    agent_record: AgentRecord, adventure_game: AdventureGame, key: str, dice: DiceSource
) -> tuple[AgentRecord, str]:
    state, name = adventure_game.state, agent_record.sheet.name
    agent, rules, sanity = state.agent(key), state.rules, state.mind(key).sanity
    set_out = next(recruit for recruit in adventure_game.briefing.party if recruit.id == agent_record.id)
    if set_out.sanity != agent_record.sanity:
        # The roster has moved on since this game began, and an old save must not undo what came later.
        sanity = min(sanity, agent_record.vitals(rules)[1])
    scars = tuple(dict.fromkeys((*agent_record.scars, *agent.scars)))
    back = agent_record.model_copy(
        update={"health": state.health(key).points, "sanity": sanity, "scars": scars}
    )
    cause = f" ({agent.cause})" if agent.cause else ""
    if agent.fate == "death":
        return back.model_copy(update={"status": "dead", "health": 0}), f"{name} is dead{cause}."
    if agent.fate == "madness":
        return back.model_copy(update={"status": "mad", "sanity": 0}), f"{name} is lost to madness{cause}."
    if sanity < rules.sanity.critical_below:
        status = agent_record.status if agent_record.status in PATIENTS else "needs treatment"
        return back.model_copy(update={"status": status}), f"{name} must go to the base for treatment."
    return rest(back.model_copy(update={"status": "ready"}), rules, dice)


def _stayed_behind(
    agent_record: AgentRecord, adventure_game: AdventureGame, dice: DiceSource
) -> tuple[AgentRecord, str] | None:
    rules = adventure_game.state.rules
    if agent_record.status == "in treatment":
        return treat(agent_record, rules, dice)
    if (
        agent_record.status == "needs treatment"
    ):  # this adventure was under way already, so it is not a whole one
        admitted = agent_record.model_copy(update={"status": "in treatment"})
        return admitted, f"{agent_record.sheet.name} begins treatment at the base."
    if agent_record.status == "ready" and agent_record.vitals(rules) != (
        rules.creation.health,
        rules.creation.sanity,
    ):
        return rest(agent_record, rules, dice)
    return None


def _replace(path: Path, agent_record: AgentRecord) -> None:
    """For one that was read under the lock that is still held."""
    update_agent(path, lambda _: agent_record)


def _game_id(adventure_game: AdventureGame, session_id: str) -> str:
    """One session may hold several adventures, which their seeds tell apart."""
    return f"{session_id}-{adventure_game.seed:x}"


def _entry_id(adventure_game: AdventureGame, game_id: str) -> str:
    return tidy(f"{game_id}/{adventure_game.state.script.id}")


def what_will_not_count(adventure_game: AdventureGame, session_id: str) -> list[str]:
    """What a player should know on going on with a save that the roster has left behind."""
    state, game = adventure_game.state, _entry_id(adventure_game, _game_id(adventure_game, session_id))
    if state.outcome:
        return []
    going = {state.agent(key).recruit for key in state.everyone if not state.agent(key).fate}
    records = [each.agent_record for each in list_agents() if each.agent_record]
    lines = [
        f"{each.sheet.name} is {each.status} in the roster, and nothing that happens here will change that."
        for each in records
        if each.id in going and each.status in GONE
    ]
    if any(entry.game == game and entry.ending for each in records for entry in each.record):
        lines.insert(0, "This adventure has ended once already, and the roster keeps that ending.")
    return lines


def record_session_ending(adventure_game: AdventureGame, session_id: str) -> list[str]:
    return record_ending(adventure_game, _game_id(adventure_game, session_id))


def record_ending(adventure_game: AdventureGame, game_id: str) -> list[str]:
    """Returns lines for the ending screen. An adventure counts once for a `game_id`, as it first ended."""
    state, script = adventure_game.state, adventure_game.state.script
    if state.outcome is None:
        raise RefusalError("The adventure is not over.")
    with locked():
        return _record(
            adventure_game, _entry_id(adventure_game, game_id), script.endings[state.outcome.ending].title
        )


def _record(adventure_game: AdventureGame, game: str, ending: str) -> list[str]:
    state, script = adventure_game.state, adventure_game.state.script
    went = {state.agent(key).recruit: key for key in state.everyone[: len(adventure_game.briefing.party)]}
    time_passes = not script.episode and game not in finished_games()
    roster = list_agents()
    known = [(listed.path, listed.agent_record) for listed in roster if listed.agent_record]
    places = {recruit: place for place, recruit in enumerate(went)}
    lines: list[str] = []
    for path, agent_record in sorted(known, key=lambda each: places.get(each[1].id, len(places))):
        key = went.get(agent_record.id)
        # From the game and the agent alone, so that reloading rerolls nothing.
        dice = SeededDice(int.from_bytes(f"{game}/{agent_record.id}".encode()))
        if earlier := next((entry for entry in agent_record.record if entry.game == game), None):
            is_lost = bool(key and state.agent(key).fate)
            if key and (earlier.ending, earlier.status in GONE) != (ending, is_lost):
                lines.insert(0, _FIRST_ENDING_STANDS)
            lines.append(earlier.note)
        elif key and agent_record.status in GONE:
            lines.append(
                f"{agent_record.sheet.name} is already {agent_record.status} in the roster, and stays so."
            )
        elif change := (
            _came_back(agent_record, adventure_game, key, dice)
            if key
            else time_passes and _stayed_behind(agent_record, adventure_game, dice)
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
    missing = went.keys() - {agent_record.id for _, agent_record in known}
    if any(recruit.startswith(ID_PREFIX) for recruit in missing):
        lines += [f"Not updated: {listed.problem}" for listed in roster if listed.problem]
    return [line for index, line in enumerate(lines) if line != _FIRST_ENDING_STANDS or not index]
