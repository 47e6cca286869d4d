"""Choosing a line-up, and the terms on which it fights: its limits, its militia and its head start."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from game.battle.content.head_starts import ships_head_start
from game.battle.content.spec import Spec
from game.campaign.content.battles import BattleKind, Finale
from game.campaign.model.commands import Muster
from game.campaign.model.events import BattleBegan, MusterBegan, Mustered
from game.campaign.model.records import Front, Warship
from game.campaign.model.setup import Limits
from game.campaign.model.state import CampaignState
from game.campaign.rules.holdings import perks_of, standings
from game.campaign.rules.plan import Plan, certain, own_ship, require_stage
from game.campaign.rules.seasons import muster_order
from game.campaign.rules.yard import first_hulls
from game.core.errors import RefusalError


def battle_kind(state: CampaignState, front: Front) -> BattleKind | Finale | None:
    """A chapter has a scenario instead."""
    if front.system:
        return state.campaign.battles[state.system(front.system).battle]
    return state.campaign.finale if front.is_finale else None


def limits_of(state: CampaignState, front: Front) -> Limits:
    if (kind := battle_kind(state, front)) is None:
        return state.setup.chapters[front.chapter or ""].limits
    usual = state.setup.limits
    return Limits(points=kind.points or usual.points, ships=kind.most_ships or usual.ships)


def militia(state: CampaignState, front: Front, player: int, ships: Sequence[Warship]) -> list[Spec]:
    """Free hulls that make up a weak line-up, and never leave it empty.

    None stands in for a ship that could have come, or a fleet could fight a whole war at no risk.
    """
    rules, ruleset, limits = state.campaign.ships, state.setup.ruleset, limits_of(state, front)
    spec = ruleset.fielded(rules.militia)
    points, berths = sum(map(state.points_of, ships)), limits.ships - len(ships)
    left_behind = (state.points_of(ship) for ship in state.fleet(player) if ship not in ships)
    for cost in sorted(left_behind, reverse=True):
        if berths > 0 and points + cost <= limits.points:
            points, berths = points + cost, berths - 1
    short = limits.points * rules.militia_up_to // 100 - points
    return [spec] * max(int(not ships), min(short // ruleset.cost(spec), berths))


def _lead(state: CampaignState, player: int) -> int:
    """In renown, over the player with the least."""
    table = standings(state)
    return table[player] - min(table.values())


def allies(state: CampaignState, player: int) -> int:
    """How many free ships its renown would bring to the finale, as things stand."""
    finale = state.campaign.finale
    return min(finale.most_allies, _lead(state, player) // finale.renown_for_an_ally) if finale else 0


def _likeness(state: CampaignState, player: int, specs: Sequence[Spec]) -> float:
    """The share of the hulls of its first fleet that these have the like of, hardpoints aside."""
    first, now = (
        Counter(replace(spec, hardpoints=0) for spec in each) for each in (first_hulls(state, player), specs)
    )
    return (first & now).total() / first.total()


def _evening_out(state: CampaignState, front: Front, player: int, specs: Sequence[Spec]) -> int:
    """For the faction and the kinds of hull alone: it never looks at damage, traits or the points brought."""
    if (rows := state.setup.ship_head_starts) is None:
        return 0
    faction, fitted = state.setup.faction_of(player), state.setup.commander(player).fitted
    share = limits_of(state, front).points / state.setup.limits.points
    own = fmean([fitted.get(rival, 0) for rival in front.players if rival != player] or [0])
    figure = faction.head_start * share + own * _likeness(state, player, specs)
    return round(figure) + ships_head_start(rows + faction.ship_head_starts, specs)


def against_veterans(state: CampaignState, lineups: dict[int, list[Warship]]) -> dict[int, int]:
    """Each line-up's head start for having fewer traits. It is less than they are worth."""
    traits = {player: sum(len(ship.traits) for ship in ships) for player, ships in lineups.items()}
    each = state.campaign.sector.trait_head_start
    return {player: each * (max(traits.values()) - count) for player, count in traits.items()}


def earned_head_starts(state: CampaignState, front: Front, player: int) -> dict[str, int]:
    """By reason. These do not depend on the line-ups."""
    kind, perks = battle_kind(state, front), perks_of(state, player)
    parts = {}
    if isinstance(kind, Finale):
        parts = {"Renown": kind.head_start_for(_lead(state, player)), "Advantages": perks.finale}
    elif kind and player == front.players[0]:
        parts = {kind.name: max(0, kind.head_start), "On the attack": perks.attack}
    elif kind:
        fort = state.campaign.sector.fort_head_start * (front.system in state.forts)
        parts = {kind.name: max(0, -kind.head_start), "Fort": fort, "On the defence": perks.defence}
    return {reason: points for reason, points in parts.items() if points}


def head_starts(
    state: CampaignState, front: Front, lineups: dict[int, list[Warship]]
) -> dict[int, dict[str, int]]:
    """Each player's, by reason. Only the difference between their sums is played."""
    evening = {
        player: _evening_out(
            state, front, player, [*map(state.spec_of, ships), *militia(state, front, player, ships)]
        )
        for player, ships in lineups.items()
    }
    parts = {player: earned_head_starts(state, front, player) for player in lineups}
    for player, figure in evening.items():
        if extra := figure - min(evening.values()):
            parts[player]["Faction and hulls"] = extra
    for player, figure in against_veterans(state, lineups).items():
        if figure:
            parts[player]["Facing veterans"] = figure
    return parts


def plan_muster(state: CampaignState, command: Muster) -> Plan:
    require_stage(state, "muster")
    ships, limits = [own_ship(state, key) for key in command.ships], limits_of(state, state.fronts[0])
    if len(set(command.ships)) < len(ships):
        raise RefusalError("A ship is in the line-up twice.")
    if len(ships) > limits.ships:
        raise RefusalError(f"That is {len(ships)} ships, and this battle allows {limits.ships}.")
    if (points := sum(map(state.points_of, ships))) > limits.points:
        raise RefusalError(f"That is {points} points, and this battle allows {limits.points}.")
    waiting = [each for each in muster_order(state) if each != state.to_act and each not in state.lineups]
    following = MusterBegan(player=waiting[0]) if waiting else BattleBegan()
    return certain(Mustered(player=state.to_act, ships=command.ships), following)
