"""Spending supplies: repairs, new hulls, refits and scrap."""

from dataclasses import replace
from itertools import chain

from game.battle.content.spec import Spec
from game.campaign.model import commands as cmd
from game.campaign.model.events import DamageSet, Overhauled, Refitted, ShipLost, SuppliesChanged
from game.campaign.model.records import Warship
from game.campaign.model.state import CampaignState
from game.campaign.rules.holdings import has_yard, perks_of
from game.campaign.rules.plan import Plan, certain, own_ship, require_stage
from game.campaign.rules.veterans import by_experience, launch
from game.core.errors import RefusalError

MOST_DISCOUNT = 75
_NEEDS_A_YARD = "That needs a shipyard that is not cut off from home."


def _discounted(price: float, percent: int) -> int:
    return max(1, round(price * (100 - min(percent, MOST_DISCOUNT)) / 100)) if price > 0 else 0


def _paid(state: CampaignState, price: int) -> SuppliesChanged:
    if price > (supplies := state.supplies[state.to_act]):
        raise RefusalError(f"That costs {price}, and you have {supplies}.")
    return SuppliesChanged(player=state.to_act, amount=-price, cause="yard")


def repair_price(state: CampaignState, ship: Warship) -> int:
    """For one point."""
    price = state.spec_of(ship).die * state.campaign.ships.repair_price / 100
    return _discounted(price, perks_of(state, ship.player).repair_discount)


def plan_repair(state: CampaignState, command: cmd.Repair) -> Plan:
    ship = own_ship(state, command.ship)
    if not ship.damage:
        raise RefusalError(f"{ship.name} is not damaged.")
    repaired = DamageSet(ship=ship.id, damage=ship.damage - 1, cause="repaired")
    return certain(_paid(state, repair_price(state, ship)), repaired)


def affordable_repairs(state: CampaignState) -> tuple[int, list[DamageSet]]:
    """With what they cost together."""
    spent, repairs = 0, []
    for ship in (each for each in by_experience(state, state.to_act) if each.damage):
        price = repair_price(state, ship)
        if points := min(
            ship.damage, (state.supplies[state.to_act] - spent) // price if price else ship.damage
        ):
            spent += points * price
            repairs.append(DamageSet(ship=ship.id, damage=ship.damage - points, cause="repaired"))
    return spent, repairs


def plan_repair_all(state: CampaignState, _: cmd.RepairAll) -> Plan:
    require_stage(state, "turn", "muster")
    if not any(ship.damage for ship in state.fleet(state.to_act)):
        raise RefusalError("No ship is damaged.")
    price, repairs = affordable_repairs(state)
    if not repairs:
        raise RefusalError("You cannot afford a repair.")
    return certain(_paid(state, price), *repairs)


def first_hulls(state: CampaignState, player: int) -> list[Spec]:
    """Those of the fleet that it began with."""
    setup, faction = state.setup, state.setup.faction_of(player)
    return [setup.ruleset.fielded(faction.bound(ship.spec)) for ship in setup.commander(player).ships]


def hulls(state: CampaignState, player: int) -> list[Spec]:
    """What a player can build: the plain classes, the ships that it began with, and its designs."""
    ruleset, faction = state.setup.ruleset, state.setup.faction_of(player)
    plain = [] if faction.designs_only else [Spec(each.die) for each in ruleset.drawing_on().classes]
    dice = {each.die for each in ruleset.classes}
    designs = [
        Spec.of(each)
        for each in faction.designs
        if each.die in dice or None not in (each.move, each.range, each.radius)
    ]
    specs = dict.fromkeys(map(ruleset.fielded, (*plain, *first_hulls(state, player), *designs)))
    return sorted(specs, key=lambda spec: (spec.design is not None, spec.die, ruleset.cost(spec)))


def build_price(state: CampaignState, spec: Spec) -> int:
    return _discounted(state.setup.ruleset.cost(spec), perks_of(state, state.to_act).build_discount)


def plan_build(state: CampaignState, command: cmd.Build) -> Plan:
    require_stage(state, "turn", "muster")
    player, rules = state.to_act, state.campaign.ships
    known = hulls(state, player)
    if command.spec not in known:
        raise RefusalError("Your yards do not build that ship.")
    spec, fleet = known[known.index(command.spec)], state.fleet(player)
    if len(fleet) >= rules.most:
        raise RefusalError(f"A fleet of {rules.most} ships can take no more. Scrap one first.")
    is_large = spec.die > max(rules.largest_without_yard, min(each.die for each in known))
    if (is_large or (spec.design and spec.design.unique)) and not has_yard(state, player):
        raise RefusalError(_NEEDS_A_YARD)
    if design := spec.design:
        alike = [ship for ship in state.ships.values() if state.spec_of(ship).is_of((design.key,))]
        if design.unique and any(ship.first_player == player for ship in alike):
            raise RefusalError(f"There is only one {design.name}.")
        if sum(ship in fleet for ship in alike) >= design.most:
            raise RefusalError(f"A fleet may have only {design.most} of {design.name}.")
    paid = _paid(state, build_price(state, spec))
    return lambda dice: chain([paid], launch(state, player, spec, dice))


def refitted(state: CampaignState, ship: Warship, key: str) -> Spec:
    spec = state.spec_of(ship)
    match state.campaign.refits[key].adds:
        case "hardpoint":
            spec = replace(spec, hardpoints=spec.hardpoints + 1)
        case "boarding":
            spec = replace(spec, boarding=True)
        case "ram":
            spec = replace(spec, ram=True)
    return state.setup.ruleset.fielded(spec)


def refit_price(state: CampaignState, ship: Warship, key: str) -> int:
    added = state.setup.ruleset.cost(refitted(state, ship, key)) - state.points_of(ship)
    return _discounted(state.campaign.refits[key].price + added, perks_of(state, ship.player).refit_discount)


def plan_refit(state: CampaignState, command: cmd.Refit) -> Plan:
    ship = own_ship(state, command.ship)
    if (refit := state.campaign.refits.get(command.refit)) is None:
        raise RefusalError("There is no such refit.")
    before, after = state.spec_of(ship), refitted(state, ship, command.refit)
    if refit.adds and before.design:
        raise RefusalError(f"{ship.name} is built to a design, which cannot be changed.")
    if ship.fitting == command.refit or (refit.adds and getattr(before, refit.adds, False)):
        raise RefusalError(f"{ship.name} has that already.")
    is_full = refit.adds == "hardpoint" and after.hardpoints > state.campaign.ships.most_hardpoints
    if refit.adds and (is_full or after == before):
        raise RefusalError(f"{ship.name} has no room for that.")
    if refit.needs_yard and not has_yard(state, ship.player):
        raise RefusalError(_NEEDS_A_YARD)
    fitting = ship.fitting if refit.adds else command.refit
    return certain(
        _paid(state, refit_price(state, ship, command.refit)),
        Refitted(ship=ship.id, refit=command.refit, spec=after, fitting=fitting),
    )


def overhaul_price(state: CampaignState, ship: Warship) -> int:
    return _discounted(state.campaign.ships.overhaul_price, perks_of(state, ship.player).refit_discount)


def plan_overhaul(state: CampaignState, command: cmd.Overhaul) -> Plan:
    ship = own_ship(state, command.ship)
    if not ship.scars:
        raise RefusalError(f"{ship.name} has no scar.")
    if not has_yard(state, ship.player):
        raise RefusalError(_NEEDS_A_YARD)
    return certain(_paid(state, overhaul_price(state, ship)), Overhauled(ship=ship.id, scar=ship.scars[-1]))


def scrap_value(state: CampaignState, ship: Warship) -> int:
    """Never what the same hull could be bought for, so that no discount makes supplies from nothing."""
    perks, points = perks_of(state, ship.player), state.points_of(ship)
    worth = _discounted(points, max(perks.build_discount, perks.refit_discount))
    return max(0, worth * state.campaign.ships.scrap_value // 100 - ship.damage * repair_price(state, ship))


def plan_scrap(state: CampaignState, command: cmd.Scrap) -> Plan:
    ship = own_ship(state, command.ship)
    if len(state.fleet(ship.player)) == 1:
        raise RefusalError(f"{ship.name} is your last ship.")
    value = SuppliesChanged(player=ship.player, amount=scrap_value(state, ship), cause="yard")
    return certain(ShipLost(ship=ship.id, fate="scrapped"), value)
