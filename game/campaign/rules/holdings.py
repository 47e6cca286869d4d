"""What a player's systems come to: supply, reach, perks, renown and income."""

from game.campaign.content.rewards import Perks, total
from game.campaign.content.sector import lanes_from
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState


def supplied(state: CampaignState, player: int, holders: dict[str, int] | None = None) -> list[str]:
    """Those of its systems that no rival's cut off from its home. Only these give anything."""
    held, sector = state.holders if holders is None else holders, state.sector
    homes = sector.homes[player - 1 : player]
    linked = lanes_from(sector.neighbours, homes, lambda key: held.get(key, player) == player)
    return [key for key in linked if held.get(key) == player]


def perks_of(state: CampaignState, player: int) -> Perks:
    boons = [*filter(None, [state.setup.map_trait(player)]), *state.boons.get(player, ())]
    return total(
        [*(each.perks for each in boons), *(state.kind_of(key).perks for key in supplied(state, player))]
    )


def has_yard(state: CampaignState, player: int) -> bool:
    """A chain has no map, so its fleet always has one."""
    return state.campaign.is_chain or perks_of(state, player).yards > 0


def distances(state: CampaignState, player: int) -> dict[str, int]:
    """In lanes, from the nearest of its supplied systems."""
    return lanes_from(state.sector.neighbours, supplied(state, player))


def reach(state: CampaignState, player: int) -> int:
    return max(1, 1 + perks_of(state, player).reach)


def attack_reach(state: CampaignState, player: int) -> int:
    return max(1, reach(state, player) + perks_of(state, player).attack_reach)


def renown(state: CampaignState, player: int) -> int:
    """What it has earned, and one for each supplied system."""
    return state.earned_renown[player] + len(supplied(state, player))


def standings(state: CampaignState) -> dict[int, int]:
    """Each player's renown, the highest first."""
    pairs = [(player, renown(state, player)) for player in state.setup.players]
    return dict(sorted(pairs, key=lambda pair: -pair[1]))


def leader(state: CampaignState) -> int | None:
    (first, most), *others = standings(state).items()
    return None if others and others[0][1] == most else first


def is_underdog(state: CampaignState, front: Front, player: int) -> bool:
    return any(renown(state, rival) > renown(state, player) for rival in front.players)


def subsidy(state: CampaignState, player: int) -> int:
    return state.setup.commander(player).handicap * state.campaign.sector.subsidy // 100


def income(state: CampaignState, player: int) -> int:
    return max(0, perks_of(state, player).income) + subsidy(state, player)


def relief(state: CampaignState, player: int) -> int:
    """What home sends to a player who is behind."""
    rules, table = state.campaign.sector, standings(state)
    return min(rules.most_relief, rules.relief * (max(table.values()) - table[player]))
