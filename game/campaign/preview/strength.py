"""How much a ship is worth in a fight as it stands, and the strongest line-up."""

from game.campaign.model.records import Front, Warship
from game.campaign.model.state import CampaignState
from game.campaign.rules.muster import limits_of, militia

_FOR_A_TRAIT, _FOR_A_SCAR = 0.15, 0.07
_WHEN_CRIPPLED = 0.45
"""What would be left of a ship's strength with no hull at all."""


def strength(state: CampaignState, ship: Warship) -> float:
    """In points: a new ship's is its cost."""
    history = 1 + _FOR_A_TRAIT * (len(ship.traits) + bool(ship.fitting)) - _FOR_A_SCAR * len(ship.scars)
    hull = state.spec_of(ship).hull
    soundness = 1 - (1 - _WHEN_CRIPPLED) * 1.5 * ship.damage / (hull + 0.5)
    return state.points_of(ship) * history * soundness


def lineup_strength(state: CampaignState, front: Front, player: int, ships: list[Warship]) -> float:
    """With its militia."""
    free = sum(map(state.setup.ruleset.cost, militia(state, front, player, ships)))
    return free + sum(strength(state, ship) for ship in ships)


def best_lineup(state: CampaignState, front: Front, player: int) -> list[Warship]:
    """Of ships that are as strong, it prefers prizes and the more experienced."""
    limits = limits_of(state, front)
    best: dict[tuple[int, int], tuple[float, list[Warship]]] = {(0, 0): (0.0, [])}
    for ship in state.fleet(player):
        cost, worth = state.points_of(ship), strength(state, ship) + ship.is_prize + 0.1 * ship.experience
        for (points, count), (so_far, ships) in list(best.items()):
            key = points + cost, count + 1
            if key[0] <= limits.points and count < limits.ships and so_far + worth > best.get(key, (0,))[0]:
                best[key] = so_far + worth, [*ships, ship]
    return max(best.values(), key=lambda each: each[0])[1]


def likely_lineups(state: CampaignState, front: Front) -> dict[int, list[Warship]]:
    """Those that are mustered, and the best for anyone else."""
    chosen = state.lineups if state.fronts[:1] == [front] else {}
    return {
        player: [state.ships[key] for key in chosen[player]]
        if player in chosen
        else best_lineup(state, front, player)
        for player in front.players
    }
