"""Between a campaign and the battle or the episode that it waits for."""

from collections.abc import Sequence

from game.adventure.content.adventure import Adventure
from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.model.setup import Briefing
from game.battle.game import Battle
from game.campaign.content.sector import Episode, System
from game.campaign.game import CampaignGame
from game.campaign.model.commands import ReportBattle, ReportEpisode
from game.campaign.model.state import CampaignState
from game.campaign.rules.battle_report import report_of
from game.campaign.rules.battle_setup import battle_setup, mustered
from game.campaign.rules.expeditions import episode_variables, memories_of
from game.core.dice import derived_seed
from game.core.errors import RefusalError
from game.session.episode_handoff import unpacked


def new_battle(game: CampaignGame) -> Battle:
    """Its seed follows from the campaign's and the battle's number, so reloading rerolls nothing."""
    state = game.state
    if state.stage != "battle":
        raise RefusalError("No battle is ready to be fought.")
    setup = battle_setup(state, state.fronts[0], mustered(state))
    return Battle.start(setup, derived_seed(game.seed, "battle", len(state.battles)))


def battle_report(game: CampaignGame, battle: Battle) -> ReportBattle:
    return ReportBattle(report=report_of(game.state, battle.setup, battle.log))


def awaited(state: CampaignState) -> tuple[System, Episode]:
    if state.exploring is None:
        raise RefusalError("No agent is to be sent.")
    system = state.system(state.exploring)
    return system, state.campaign.episodes[system.episode or ""]


def episode_of(state: CampaignState) -> Adventure:
    """From the campaign's own copy, so that it outlives its mod."""
    return unpacked(state.setup.episode_json(awaited(state)[0].episode or ""))


def episode_seed(game: CampaignGame) -> int:
    return derived_seed(game.seed, "episode", game.state.to_act, game.state.exploring)


def carried_agent(state: CampaignState, player: int, adventure: Adventure) -> Recruit | None:
    """As they last came out, with their wounds healed, and with those scars that this adventure knows."""
    if (agent := state.agents.get(player)) is None:
        return None
    scars = tuple(each for each in agent.recruit.scars if each in adventure.burdens)
    return agent.recruit.model_copy(update={"health": None, "scars": scars})


def with_memories(state: CampaignState, player: int, briefing: Briefing) -> Briefing:
    """Also for an episode inside one of the campaign's battles."""
    known = memories_of(state, player, briefing.party[0].id) | {"signal": state.signal}
    return briefing.model_copy(update={"variables": known | briefing.variables})


def briefing_for(state: CampaignState, party: Sequence[Recruit]) -> Briefing:
    briefing = Briefing(adventure=episode_of(state), party=tuple(party), variables=episode_variables(state))
    return with_memories(state, state.to_act, briefing)


def episode_report(adventure_game: AdventureGame) -> ReportEpisode:
    state, outcome, went = adventure_game.state, adventure_game.outcome, adventure_game.briefing.party[0]
    key = state.everyone[0]
    is_lost = bool(state.agent(key).fate)
    changes = {"health": None, "sanity": state.mind(key).sanity, "scars": state.agent(key).scars}
    agent = went if is_lost else went.model_copy(update=changes)
    return ReportEpisode(ending=outcome.ending if outcome else None, agent=agent, is_lost=is_lost)
