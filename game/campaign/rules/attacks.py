"""Choosing where to fight, and against whom."""

from game.campaign.model.commands import Attack
from game.campaign.model.events import FrontOpened
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.campaign.rules.expeditions import known_system, require_reach
from game.campaign.rules.holdings import attack_reach, distances
from game.campaign.rules.plan import Plan, certain
from game.core.errors import RefusalError


def _engagements(state: CampaignState, player: int) -> int:
    """The battles that it has this season, so far."""
    return (player in state.attackers) + sum(front.players[1] == player for front in state.fronts)


def defender_of(state: CampaignState, system: str) -> int:
    """Its holder. Where there is none, the rival who has had least fighting comes to contest it."""

    def busyness(player: int) -> tuple[int, int, int]:
        return _engagements(state, player), state.battles_of(player), distances(state, player)[system]

    rivals = [player for player in state.setup.players if player != state.to_act]
    return state.holders.get(system) or min(rivals, key=busyness)


def _candidates(state: CampaignState) -> list[str]:
    """Within reach, or else the nearest. A home only if there is nothing else."""
    player, far = state.to_act, distances(state, state.to_act)
    disputed = {front.system for front in state.fronts}
    others = [key for key in far if state.holders.get(key) != player and key not in disputed]
    others = [key for key in others if key not in state.sector.homes] or others
    most = max(attack_reach(state, player), min((far[key] for key in others), default=0))
    return [key for key in others if far[key] <= most]


def targets(state: CampaignState) -> list[str]:
    """Nobody is attacked twice in a season, unless the attacker has no other choice."""
    attacked, candidates = {front.players[1] for front in state.fronts}, _candidates(state)
    return [key for key in candidates if defender_of(state, key) not in attacked] or candidates


def must_attack(state: CampaignState) -> bool:
    has_attacked = any(front.players[0] == state.to_act for front in state.fronts)
    return (
        state.stage == "turn"
        and state.to_act in state.attackers
        and not has_attacked
        and bool(targets(state))
    )


def plan_attack(state: CampaignState, command: Attack) -> Plan:
    system, player = known_system(state, command.system), state.to_act
    if state.holders.get(system.id) == player:
        raise RefusalError(f"You hold {system.name}.")
    if player not in state.attackers:
        raise RefusalError("You are not on the offensive this season.")
    if not must_attack(state):
        raise RefusalError("You have chosen this season's attack.")
    defender = defender_of(state, system.id)
    if system.id not in targets(state):
        if system.id in state.sector.homes:
            raise RefusalError("A home can never be taken.")
        if any(front.system == system.id for front in state.fronts):
            raise RefusalError(f"There is already a battle at {system.name}.")
        require_reach(state, system, attack_reach(state, player))
        raise RefusalError(f"{state.name_of(defender)} is already under attack this season.")
    return certain(FrontOpened(front=Front(players=(player, defender), system=system.id)))
