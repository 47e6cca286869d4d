"""A turn's one expedition: claim a system, explore one or fortify one."""

from collections import Counter

from game.campaign.content.sector import EpisodeEnding, System
from game.campaign.model import commands as cmd
from game.campaign.model.events import EpisodeEnded, EpisodeOpened, Fortified, SystemTaken
from game.campaign.model.records import Agent
from game.campaign.model.state import CampaignState
from game.campaign.rules.holdings import distances, reach, renown, standings
from game.campaign.rules.plan import Events, Plan, certain, require_stage
from game.campaign.rules.rewards import give
from game.core.dice import DiceSource
from game.core.errors import RefusalError
from game.core.wording import counted


def known_system(state: CampaignState, key: str) -> System:
    require_stage(state, "turn")
    if key not in state.sector.systems:
        raise RefusalError("There is no such system.")
    return state.system(key)


def require_reach(state: CampaignState, system: System, most: int | None = None) -> None:
    most, far = most or reach(state, state.to_act), distances(state, state.to_act)[system.id]
    if far > most:
        raise RefusalError(
            f"{system.name} is {counted(far, 'lane')} from your systems, and you reach {most}."
        )


def _require_expedition(state: CampaignState) -> None:
    if state.has_made_expedition:
        raise RefusalError("You have made this turn's expedition.")


def plan_claim(state: CampaignState, command: cmd.Claim) -> Plan:
    system = known_system(state, command.system)
    if holder := state.holders.get(system.id):
        raise RefusalError(f"{state.name_of(holder)} holds {system.name}.")
    _require_expedition(state)
    if any(front.system == system.id for front in state.fronts):
        raise RefusalError(f"A battle will settle who gets {system.name}.")
    require_reach(state, system)
    return certain(SystemTaken(system=system.id, player=state.to_act, cause="claimed"))


def plan_fortify(state: CampaignState, command: cmd.Fortify) -> Plan:
    system = known_system(state, command.system)
    if state.holders.get(system.id) != state.to_act:
        raise RefusalError(f"You do not hold {system.name}.")
    if system.id in state.sector.homes:
        raise RefusalError("A home can never be taken.")
    if system.id in state.forts:
        raise RefusalError(f"{system.name} has a fort.")
    _require_expedition(state)
    return certain(Fortified(system=system.id, player=state.to_act))


def plan_explore(state: CampaignState, command: cmd.Explore) -> Plan:
    system = known_system(state, command.system)
    if not system.episode:
        raise RefusalError(f"{system.name} has nothing to go into.")
    if (state.to_act, system.id) in state.explored:
        raise RefusalError(f"Your agent has been inside {system.name}.")
    _require_expedition(state)
    require_reach(state, system)
    return certain(EpisodeOpened(system=system.id, player=state.to_act))


def memories_of(state: CampaignState, player: int, recruit_id: str) -> dict[str, int]:
    """What an agent brings from earlier episodes. Somebody new brings nothing."""
    agent = state.agents.get(player)
    is_same = agent and agent.recruit.id == recruit_id
    return {**agent.memories, "episodes": agent.episodes} if agent and is_same else {"episodes": 0}


def episode_variables(state: CampaignState) -> dict[str, int]:
    """How the war stands, for the episode that it waits for."""
    player, system = state.to_act, state.exploring or ""
    around = [state.holders.get(key) for key in (system, *state.sector.neighbours[system])]
    rivals = [value for each, value in standings(state).items() if each != player]
    return {
        "season": state.season,
        "signal": state.signal,
        "lead": renown(state, player) - max(rivals),
        "held": int(around[0] == player),
        "friends_near": around.count(player),
        "enemies_near": sum(each not in (None, player) for each in around),
    }


def plan_report_episode(state: CampaignState, command: cmd.ReportEpisode) -> Plan:
    if state.exploring is None:
        raise RefusalError("No agent is away.")
    player, system, recruit = state.to_act, state.system(state.exploring), command.agent
    endings = state.campaign.episodes[system.episode or ""].endings
    if command.ending and command.ending not in endings:
        raise RefusalError(f"The episode has no ending `{command.ending}`.")
    ending = endings[command.ending] if command.ending else EpisodeEnding(text="Nothing comes of it.")
    agent = state.agents.get(player)
    if recruit and command.is_lost:
        agent = None if agent and agent.recruit.id == recruit.id else agent
    elif recruit:
        memories = Counter(memories_of(state, player, recruit.id))
        memories.update(ending.remember)
        agent = Agent(recruit=recruit, episodes=memories.pop("episodes") + 1, memories=dict(memories))

    def resolve(dice: DiceSource) -> Events:
        yield EpisodeEnded(
            system=system.id,
            player=player,
            ending=command.ending,
            text=ending.text,
            agent_name=recruit.sheet.name if recruit else None,
            agent=agent,
            is_lost=command.is_lost,
        )
        yield from give(state, player, ending, dice)

    return resolve
