"""How the computer spends its supplies, and chooses its veterans' traits."""

from collections import Counter
from collections.abc import Iterator

from game.campaign.ai.skill import skill_of
from game.campaign.model import commands as cmd
from game.campaign.model.records import Front, Warship
from game.campaign.model.state import CampaignState
from game.campaign.preview.strength import best_lineup, strength
from game.campaign.rules.holdings import has_yard
from game.campaign.rules.muster import limits_of
from game.campaign.rules.veterans import by_experience
from game.campaign.rules.yard import first_hulls, hulls, refit_price, refitted

_RESERVE = 12
"""Kept from fittings, for the repairs that a battle will bring."""
_RICH = 60


def _next_front(state: CampaignState) -> Front:
    """With none declared, the finale stands for a battle of full size."""
    return next(
        (each for each in state.fronts if state.to_act in each.players), Front(players=(state.to_act,))
    )


def _new_hulls(state: CampaignState, room: int, *, is_last_berth: bool) -> Iterator[cmd.Build]:
    """What its first fleet had and this one lacks, the dearest first, and then any other but a carrier."""
    player, cost = state.to_act, state.setup.ruleset.cost
    lacking = Counter(first_hulls(state, player)) - Counter(map(state.spec_of, state.fleet(player)))
    fitting = [
        spec for spec in hulls(state, player) if cost(spec) <= room and (spec in lacking or not spec.carrier)
    ]
    for spec in sorted(
        fitting, key=lambda each: (each in lacking and not is_last_berth, cost(each)), reverse=True
    ):
        yield cmd.Build(spec=spec)


def _hardpoints(state: CampaignState, ships: list[Warship], room: int) -> Iterator[cmd.Refit]:
    """To use up a line-up's last points."""
    for key in (key for key, refit in state.campaign.refits.items() if refit.adds == "hardpoint"):
        for ship in ships:
            if state.setup.ruleset.cost(refitted(state, ship, key)) - state.points_of(ship) <= room:
                yield cmd.Refit(ship=ship.id, refit=key)


def _fittings(state: CampaignState, ships: list[Warship]) -> Iterator[cmd.Refit]:
    player, is_thrifty, refits = state.to_act, skill_of(state).is_thrifty, state.campaign.refits
    keys = [key for key, refit in refits.items() if not refit.adds]
    spare = state.supplies[player] - _RESERVE * (not state.is_finale)
    if is_thrifty:
        ships = sorted(ships, key=lambda ship: -strength(state, ship))
    wanted = [(ship, key) for ship in ships if not ship.fitting for key in keys]
    if is_thrifty:
        wanted += [(ship, key) for key in keys[:1] for ship in ships if ship.fitting != key]
    for ship, key in wanted if spare > 0 else ():
        if refit_price(state, ship, key) <= spare:
            yield cmd.Refit(ship=ship.id, refit=key)


def purchases(state: CampaignState) -> Iterator[cmd.Command]:
    """In order of need: repairs, a full line-up, and then fittings and overhauls for its veterans."""
    player, front, skill = state.to_act, _next_front(state), skill_of(state)
    for ship in state.fleet(player):
        for trait in (each for each in state.campaign.traits if each in ship.offers):
            yield cmd.Promote(ship=ship.id, trait=trait)
    yield cmd.RepairAll()
    limits, lineup = limits_of(state, front), best_lineup(state, front, player)
    room, berths = limits.points - sum(map(state.points_of, lineup)), limits.ships - len(lineup)
    if berths:
        yield from _new_hulls(state, room, is_last_berth=berths == 1)
    veterans = [ship for ship in by_experience(state, player) if ship in lineup]
    if state.stage == "muster":
        yield from _hardpoints(state, veterans, room)
    yield from _fittings(state, veterans)
    if state.supplies[player] >= _RICH or state.is_finale:
        yield from (cmd.Overhaul(ship=ship.id) for ship in veterans if ship.scars)
    is_short = any(not ship.fitting for ship in lineup) and has_yard(state, player)
    if state.is_finale and skill.is_thrifty and is_short:
        yield from (cmd.Scrap(ship=ship.id) for ship in state.fleet(player) if ship not in lineup)
