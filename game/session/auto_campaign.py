"""The computer in a campaign, with no window: its turns, its agents, and whole battles."""

from collections.abc import Iterator
from itertools import islice

from game.adventure.autoplay import COMMAND_CAP, commands_for
from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.model.setup import barred_by
from game.battle.ai.player import Thought
from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.battle.model.commands import Concede
from game.campaign.ai import commander
from game.campaign.ai.withdrawal import should_withdraw
from game.campaign.game import CampaignGame
from game.campaign.model.commands import Command, ReportEpisode
from game.campaign.model.state import CampaignState
from game.session import campaign_handoff
from game.session.auto_episode import play_episode
from game.session.computer_seats import ADVISER, player_seed

ROUND_CAP = 100
"""Where a battle with no round limit is given up by its first seat, so that a campaign always goes on."""
_LEAST_SANITY = 20
"""Below this, the computer sends somebody new."""


def fight(state: CampaignState, battle: Battle) -> Iterator[None]:
    """Plays every seat to the end, from wherever the battle stands. It pauses every few milliseconds."""
    players = [
        make_player(battle.setup.seat(seat).computer or ADVISER, player_seed(battle.seed, seat))
        for seat in battle.setup.players
    ]
    while not battle.outcome:
        progress = battle.state.progress
        if progress.visit:
            battle.send((yield from play_episode(battle)))
        elif progress.round > (battle.setup.rounds or ROUND_CAP):
            battle.send(Concede(player=min(set(battle.setup.players) - progress.withdrawn)))
        elif should_withdraw(state, battle.state):
            battle.send(Concede())
        else:
            battle.send((yield from players[progress.to_act - 1].think(battle.state)))
        yield


def explore(game: CampaignGame) -> Thought[ReportEpisode]:
    """With the player's own agent, if they are fit, or else a ready-made one whom nobody has."""
    state, seed = game.state, campaign_handoff.episode_seed(game)
    adventure = campaign_handoff.episode_of(state)
    yield
    agent = campaign_handoff.carried_agent(state, state.to_act, adventure)
    if agent is None or (agent.sanity or _LEAST_SANITY) < _LEAST_SANITY or barred_by(agent, adventure):
        builds, serving = adventure.rules.builds, {each.recruit.id for each in state.agents.values()}
        keys = [key for key in builds if key not in serving] or list(builds)
        agent = Recruit(id=(key := keys[seed % len(keys)]), sheet=builds[key])
    adventure_game = AdventureGame.start(campaign_handoff.briefing_for(state, [agent]), seed)
    for command in islice(commands_for(adventure_game, "careful"), COMMAND_CAP):
        adventure_game.send(command)
        yield
    return campaign_handoff.episode_report(adventure_game)


def next_command(game: CampaignGame) -> Thought[Command]:
    """Whatever the campaign waits for, whoever's it is. A battle or an episode is played out unseen."""
    if game.state.stage == "episode":
        return (yield from explore(game))
    if game.state.stage == "battle":
        battle = campaign_handoff.new_battle(game)
        yield from fight(game.state, battle)
        return campaign_handoff.battle_report(game, battle)
    return commander.choose(game.state)


def waits_for_a_person(state: CampaignState) -> bool:
    """A battle waits if any of its players is one."""
    players = state.fronts[0].players if state.stage == "battle" else (state.to_act,)
    return any(state.setup.commander(player).computer is None for player in players)
