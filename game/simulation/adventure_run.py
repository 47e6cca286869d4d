"""One run of an adventure by a computer agent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.adventure.ai.players import Style
from game.adventure.autoplay import COMMAND_CAP, commands_for
from game.adventure.content.adventure import DEATH, MADNESS, Adventure
from game.adventure.content.sheet import Recruit
from game.adventure.content.world import map_key
from game.adventure.game import AdventureGame
from game.adventure.model import flag_keys
from game.adventure.model.commands import Choose
from game.adventure.model.events import AgentJoined, AgentLost, BodyChanged, SceneChanged
from game.adventure.model.setup import Briefing
from game.adventure.model.state import HOUR, AdventureState
from game.core.errors import ContentError, RefusalError
from game.packs.schema import as_id, pick


@dataclass(frozen=True)
class AdventureRun:
    briefing: Briefing
    style: Style
    seed: int


@dataclass(frozen=True)
class AdventureResult:
    seed: int
    ending: str | None
    """None if the run stuck."""
    won: bool
    cause: str
    """Of the loss, or of sticking."""
    place: str
    commands: int
    hours: float
    scenes: frozenset[str]
    choices: frozenset[str]
    """As `scene/choice`."""
    places: frozenset[str] = frozenset()
    """One with another map is another place."""
    encounters: frozenset[str] = frozenset()
    """Kinds of creature seen, and people met."""
    need_stage: int = 0
    """The furthest that any agent's hunger, thirst or tiredness went. 1 is a need's first stage."""


def briefing_for(adventure: Adventure, builds: Sequence[str]) -> Briefing:
    """A party of example builds. Pictures and sounds are left out, since each run is sent a copy."""
    party = tuple(
        Recruit(id=f"{as_id(key)}-{number}", sheet=pick("build", key, adventure.rules.builds))
        for number, key in enumerate(builds, 1)
    )
    maps = {key: each.model_copy(update={"art": (), "layers": ()}) for key, each in adventure.maps.items()}
    bare = Adventure(script=adventure.script, rules=adventure.rules, maps=maps)
    briefing = Briefing(adventure=bare, party=party)
    briefing.check()
    return briefing


def _cause_of_loss(adventure_game: AdventureGame, ending: str) -> str:
    losses = [event for event in adventure_game.log.steps[-1] if isinstance(event, AgentLost)]
    return f"{ending}: {losses[-1].cause}" if losses and ending in (DEATH, MADNESS) else ending


def _places(state: AdventureState) -> Iterator[str]:
    for key in state.remembered:
        index = state.marks.get(flag_keys.variant(key))
        yield map_key(key, None if index is None else state.script.places[key].variants[index])


def _encounters(state: AdventureState) -> Iterator[str]:
    yield from (f"creature {key}" for key in state.script.creatures if flag_keys.met(key) in state.marks)
    yield from (f"person {key}" for key in state.script.people if flag_keys.spoke(key) in state.marks)


def _need_stage(adventure_game: AdventureGame) -> int:
    needs, now = adventure_game.state.rules.body.needs, 0
    last_met: dict[str, dict[str, int]] = {}
    longest = dict.fromkeys(needs, 0)
    for event in adventure_game.log:
        if isinstance(event, AgentJoined | BodyChanged):
            last_met[event.id] = event.body.last_met
        elif event.event == "lost":
            last_met.pop(event.id, None)
        elif event.event == "time" and last_met:
            # Measured before the time passes, so that a meal on the hour comes in time.
            for need in needs:
                longest[need] = max(longest[need], now - min(each[need] for each in last_met.values()))
            now += event.seconds
    return max(
        sum(longest[key] >= stage.after_hours * HOUR for stage in need.stages) for key, need in needs.items()
    )


def _play_out(adventure_game: AdventureGame, style: Style, choices: set[str]) -> str:
    """Returns why it stopped, should that be short of an ending."""
    for count, command in enumerate(commands_for(adventure_game, style)):
        if count >= COMMAND_CAP:
            return f"no ending after {COMMAND_CAP} commands"
        scene = adventure_game.state.scene
        try:
            adventure_game.send(command)
        except RefusalError as error:
            return f"`{command.do}` was refused: {error}"
        if scene and isinstance(command, Choose):
            choices.add(f"{scene.scene}/{command.choice}")
    return "nothing left to try"


def run(adventure_run: AdventureRun) -> AdventureResult:
    choices: set[str] = set()
    try:
        adventure_game = AdventureGame.start(adventure_run.briefing, adventure_run.seed)
        cause = _play_out(adventure_game, adventure_run.style, choices)
    except ContentError as error:
        raise ContentError(f"in the game with seed {adventure_run.seed}: {error}") from error
    outcome = adventure_game.outcome
    if outcome:
        cause = "" if outcome.won else _cause_of_loss(adventure_game, outcome.ending)
    opened = (event.scene for event in adventure_game.log if isinstance(event, SceneChanged))
    return AdventureResult(
        seed=adventure_run.seed,
        ending=outcome.ending if outcome else None,
        won=bool(outcome and outcome.won),
        cause=cause,
        place=adventure_game.state.place_id,
        commands=len(adventure_game.log.steps) - 1,
        hours=adventure_game.state.seconds / HOUR,
        scenes=frozenset(each.scene for each in opened if each),
        choices=frozenset(choices),
        places=frozenset(_places(adventure_game.state)),
        encounters=frozenset(_encounters(adventure_game.state)),
        need_stage=_need_stage(adventure_game),
    )
