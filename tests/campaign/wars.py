"""Campaigns for tests, with battles that are reported and not fought."""

from functools import cache

from game.campaign.ai import commander
from game.campaign.game import CampaignGame
from game.campaign.model import commands as cmd
from game.campaign.model.records import BattleReport, Result, ShipReport
from game.campaign.rules.legality import refusal
from game.library.library import Library
from game.session.campaign_setup import Entrant, campaign_setup

FACTIONS = ("kyklos", "rowanian", "cygnan", "krybix")


@cache
def frontier_setup(players=2, seed=1, factions=FACTIONS):
    return campaign_setup(Library(), "frontier", [Entrant(each) for each in factions[:players]], seed)


def frontier(players=2, seed=1, factions=FACTIONS):
    return CampaignGame.start(frontier_setup(players, seed, factions), seed)


def report(state, winner, scores=None, **changes):
    """Every ship comes through as it went in, but for the changes given by its id."""
    ships = [state.ships[key] for player in state.fronts[0].players for key in state.lineups[player]]
    reports = [
        ShipReport(
            ship=each.id,
            name=each.name,
            spec=each.spec,
            faction=each.faction,
            holder=each.player,
            damage=each.damage,
            is_wreck=False,
        ).model_copy(update=changes.get(each.id, {}))
        for each in ships
    ]
    scores = scores or tuple(50 * (each == winner) for each in state.fronts[0].players)
    result = Result(winner=winner, is_draw=winner is None, scores=scores)
    return cmd.ReportBattle(report=BattleReport(result=result, ships=tuple(reports)))


def play_until(game, is_there):
    """The computer gives the orders, no agent is sent, and every battle is a draw."""
    while not is_there(state := game.state):
        if state.stage == "battle":
            game.send(report(state, None))
        else:
            game.send(cmd.ReportEpisode() if state.stage == "episode" else commander.choose(state))
    return game


def at_a_battle(game):
    return play_until(game, lambda state: state.stage == "battle")


def can_explore(state):
    return [each for each in state.sector.systems if not refusal(state, cmd.Explore(system=each))]
