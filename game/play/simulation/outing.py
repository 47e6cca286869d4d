"""One run of an adventure by a computer agent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.agent.commands import Choose, Command
from game.agent.events import AgentLost, SceneChanged
from game.agent.expedition import Expedition
from game.agent.setup import Briefing
from game.agent.state import HOUR
from game.ai.agent.agents import Style, make_agent
from game.ai.agent.seeing.observe import observe
from game.content.ordiman.adventure import DEATH, MADNESS, Adventure
from game.content.ordiman.sheet import Recruit
from game.content.schema import as_id, pick
from game.core.errors import ContentError, RefusalError
from game.play.simulation.match import derived_seed

COMMAND_CAP = 10_000
"""Where a run is abandoned."""


@dataclass(frozen=True)
class Outing:
    briefing: Briefing
    style: Style
    seed: int


@dataclass(frozen=True)
class Debrief:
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


def commands_for(expedition: Expedition, style: Style) -> Iterator[Command]:
    """Until the adventure ends or the agent gives up. Send each before asking for the next."""
    agent = make_agent(style, derived_seed(expedition.seed, "agent"))
    while not expedition.outcome and (
        command := agent.choose(observe(expedition.state, expedition.log.steps[-1]))
    ):
        yield command


def _cause_of_loss(expedition: Expedition, ending: str) -> str:
    losses = [event for event in expedition.log.steps[-1] if isinstance(event, AgentLost)]
    return f"{ending}: {losses[-1].cause}" if losses and ending in (DEATH, MADNESS) else ending


def _play_out(expedition: Expedition, style: Style, choices: set[str]) -> str:
    """Returns why it stopped, should that be short of an ending."""
    for count, command in enumerate(commands_for(expedition, style)):
        if count >= COMMAND_CAP:
            return f"no ending after {COMMAND_CAP} commands"
        scene = expedition.state.scene
        try:
            expedition.send(command)
        except RefusalError as error:
            return f"`{command.do}` was refused: {error}"
        if scene and isinstance(command, Choose):
            choices.add(f"{scene.scene}/{command.choice}")
    return "nothing left to try"


def run(outing: Outing) -> Debrief:
    choices: set[str] = set()
    try:
        expedition = Expedition.start(outing.briefing, outing.seed)
        cause = _play_out(expedition, outing.style, choices)
    except ContentError as error:
        raise ContentError(f"in the game with seed {outing.seed}: {error}") from error
    outcome = expedition.outcome
    if outcome:
        cause = "" if outcome.won else _cause_of_loss(expedition, outcome.ending)
    opened = (event.scene for event in expedition.log if isinstance(event, SceneChanged))
    return Debrief(
        seed=outing.seed,
        ending=outcome.ending if outcome else None,
        won=bool(outcome and outcome.won),
        cause=cause,
        place=expedition.state.place_id,
        commands=len(expedition.log.steps) - 1,
        hours=expedition.state.seconds / HOUR,
        scenes=frozenset(each.scene for each in opened if each),
        choices=frozenset(choices),
    )
