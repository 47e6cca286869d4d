"""Writing a finished adventure into the roster."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.model.setup import Posting
from game.adventure.roster.homecoming import Homecoming, admitted
from game.adventure.roster.record import GONE, ID_PREFIX, AgentRecord
from game.adventure.roster.toll import Toll
from game.core.errors import RefusalError
from game.packs.schema import tidy
from game.storage.agents import finished_games, list_agents, note_finished, update_agent
from game.storage.chains import unfinished_chains
from game.storage.updating import locked

FIRST_ENDING_STANDS = "The roster keeps this adventure as it first ended."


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
            scar_stories=state.agent(key).scar_stories,
            eased=state.agent(key).eased,
        )
        for key in state.party
    )


def _held_elsewhere(posting: Posting | None) -> set[str]:
    """Agents whose time passes only with the operations of some other chain."""
    others = (each for each in unfinished_chains() if not posting or each.run != posting.run)
    return {agent for each in others for agent in each.held}


def admit_patients(party: Iterable[Recruit], posting: Posting | None = None) -> None:
    admit = partial(admitted, going={recruit.id for recruit in party} | _held_elsewhere(posting))
    for listed in list_agents():
        if listed.agent_record and admit(listed.agent_record) != listed.agent_record:
            update_agent(listed.path, admit)


def _replace(path: Path, agent_record: AgentRecord) -> None:
    """For one that was read under the lock that is still held."""
    update_agent(path, lambda _: agent_record)


def _game_id(adventure_game: AdventureGame, session_id: str) -> str:
    """One session may hold several adventures, which their seeds tell apart.

    A chain's operation is one game, however often it is begun.
    """
    if posting := adventure_game.briefing.posting:
        return f"{posting.run}-{posting.number}"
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


def record_session_ending(
    adventure_game: AdventureGame, session_id: str, toll: Toll | None = None
) -> list[str]:
    return record_ending(adventure_game, _game_id(adventure_game, session_id), toll)


def record_ending(adventure_game: AdventureGame, game_id: str, toll: Toll | None = None) -> list[str]:
    """Returns lines for the ending screen. An adventure counts once for a `game_id`, as it first ended."""
    state, script = adventure_game.state, adventure_game.state.script
    if state.outcome is None:
        raise RefusalError("The adventure is not over.")
    with locked():
        ending = script.endings[state.outcome.ending].title
        return _record(adventure_game, _entry_id(adventure_game, game_id), ending, toll)


def _record(adventure_game: AdventureGame, game: str, ending: str, toll: Toll | None) -> list[str]:
    state, script = adventure_game.state, adventure_game.state.script
    held = _held_elsewhere(adventure_game.briefing.posting)
    homecoming = Homecoming(state, adventure_game.log, game, ending, toll, held)
    went = homecoming.went
    time_passes = not script.episode and game not in finished_games()
    roster = list_agents()
    known = [(listed.path, listed.agent_record) for listed in roster if listed.agent_record]
    places = {recruit: place for place, recruit in enumerate(went)}
    lines: list[str] = []
    for path, agent_record in sorted(known, key=lambda each: places.get(each[1].id, len(places))):
        key = went.get(agent_record.id)
        if earlier := next((entry for entry in agent_record.record if entry.game == game), None):
            is_lost = bool(key and state.agent(key).fate)
            if key and (earlier.ending, earlier.status in GONE) != (ending, is_lost):
                lines.insert(0, FIRST_ENDING_STANDS)
            lines.append(earlier.note)
        elif key and agent_record.status in GONE:
            lines.append(
                f"{agent_record.sheet.name} is already {agent_record.status} in the roster, and stays so."
            )
        elif (key or time_passes) and (after := homecoming.after(agent_record)):
            _replace(path, after)
            lines.append(after.record[-1].note)
    if time_passes:
        note_finished(game)
    missing = went.keys() - {agent_record.id for _, agent_record in known}
    if any(recruit.startswith(ID_PREFIX) for recruit in missing):
        lines += [f"Not updated: {listed.problem}" for listed in roster if listed.problem]
    return [line for index, line in enumerate(lines) if line != FIRST_ENDING_STANDS or not index]
