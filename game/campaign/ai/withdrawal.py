"""When the computer gives a battle up to save its ships."""

from game.battle.model.state import BattleState
from game.battle.rules.scoring import holder_of, holds, with_prizes
from game.campaign.model.state import CampaignState
from game.campaign.rules.battle_report import campaign_ids, captor_of

_SWING_A_ROUND = 30
"""The points that a side can hope to make up in each round that is left."""
_FOR_A_VETERAN = 12
"""How much sooner it gives up, for each trait on a ship that one more hit would wreck."""


def _deficit(battle: BattleState, side: int, rounds: int) -> int:
    """At the end, were the zones to stay as they are for half of the rounds that are left."""
    scores = with_prizes(battle, battle.progress.scores)
    for hold in holds(battle):
        for zone in battle.setup.zones_for(hold):
            if holder := holder_of(battle, zone, hold):
                scores[holder] += hold.points * rounds // 2
    return max(scores[each] for each in battle.setup.sides if each != side) - scores[side]


def should_withdraw(state: CampaignState, battle: BattleState) -> bool:
    """Only from a system, late on, between activations, and where nothing but the score could still win."""
    progress, setup = battle.progress, battle.setup
    if not (state.fronts[0].system and setup.rounds) or progress.stage != "turn" or progress.active:
        return False
    if progress.visit or 2 * progress.round <= setup.rounds:
        return False
    player, rounds = progress.to_act, setup.rounds - progress.round + 1
    for goal in setup.objectives:
        if goal.kind != "hold" and goal.player == player:
            named = battle.named(getattr(goal, "ship", None) or "")
            if named is None or (named.in_play and (goal.kind != "leave" or named.player == player)):
                return False
    ids, ships = campaign_ids(state), battle.ships_of(player)
    exposed = [state.ships[ids[ship.id]] for ship in ships if ship.id in ids and ship.hull == 1]
    if not exposed or any(captor_of(battle, ship) for ship in ships):
        return False
    care = min(_FOR_A_VETERAN * sum(len(ship.traits) for ship in exposed), _SWING_A_ROUND * rounds // 2)
    return _deficit(battle, setup.side_of(player), rounds) > _SWING_A_ROUND * rounds - care
