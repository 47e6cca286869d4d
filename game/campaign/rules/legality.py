"""The one place that says whether a command may be given."""

from collections.abc import Callable
from typing import Any

from game.campaign.model import commands as cmd
from game.campaign.model.state import CampaignState
from game.campaign.rules import aftermath, attacks, expeditions, muster, seasons, veterans, yard
from game.campaign.rules.plan import Plan
from game.core.errors import RefusalError

_PLANNERS: dict[type, Callable[[CampaignState, Any], Plan]] = {
    cmd.Claim: expeditions.plan_claim,
    cmd.Explore: expeditions.plan_explore,
    cmd.Fortify: expeditions.plan_fortify,
    cmd.Attack: attacks.plan_attack,
    cmd.Repair: yard.plan_repair,
    cmd.RepairAll: yard.plan_repair_all,
    cmd.Build: yard.plan_build,
    cmd.Refit: yard.plan_refit,
    cmd.Overhaul: yard.plan_overhaul,
    cmd.Scrap: yard.plan_scrap,
    cmd.Promote: veterans.plan_promote,
    cmd.Rename: veterans.plan_rename,
    cmd.EndTurn: seasons.plan_end_turn,
    cmd.Muster: muster.plan_muster,
    cmd.Yield: aftermath.plan_yield,
    cmd.ReportBattle: aftermath.plan_report_battle,
    cmd.ReportEpisode: expeditions.plan_report_episode,
}


def plan(state: CampaignState, command: cmd.Command) -> Plan:
    """Raises RefusalError, with a sentence for the player."""
    return _PLANNERS[type(command)](state, command)


def refusal(state: CampaignState, command: cmd.Command) -> str:
    """Empty if the command may be given."""
    try:
        plan(state, command)
    except RefusalError as error:
        return str(error)
    return ""
