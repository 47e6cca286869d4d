"""What an episode, a signal or a chapter gives, or takes."""

from game.campaign.content.rewards import Reward
from game.campaign.model import events as ev
from game.campaign.model.state import CampaignState
from game.campaign.rules.holdings import standings
from game.campaign.rules.plan import Events
from game.campaign.rules.veterans import by_experience, gain_experience, new_ship
from game.core.dice import DiceSource


def mend(state: CampaignState, player: int, points: int) -> Events:
    for ship in by_experience(state, player):
        if (mended := min(points, ship.damage)) > 0:
            points -= mended
            yield ev.DamageSet(ship=ship.id, damage=ship.damage - mended, cause="mended")


def _strike(state: CampaignState, player: int, ships: int) -> Events:
    sturdy = [ship for ship in state.fleet(player) if ship.damage + 1 < state.spec_of(ship).hull]
    for ship in sorted(sturdy, key=state.points_of, reverse=True)[:ships]:
        yield ev.DamageSet(ship=ship.id, damage=ship.damage + 1, cause="struck")


def _mark(state: CampaignState, player: int, reward: Reward) -> Events:
    fleet, campaign = by_experience(state, player), state.campaign
    if trait := reward.trait:
        able = (each for each in fleet if campaign.traits[trait].suits(state.spec_of(each)))
        if ship := next((each for each in able if trait not in each.traits), None):
            yield ev.TraitGained(ship=ship.id, trait=trait, is_promotion=False)
    if reward.scar and (ship := next((each for each in fleet if reward.scar not in each.scars), None)):
        yield ev.Scarred(ship=ship.id, scar=reward.scar)


def give(state: CampaignState, player: int, reward: Reward, dice: DiceSource) -> Events:
    if supplies := max(reward.supplies, -state.supplies[player]):
        yield ev.SuppliesChanged(player=player, amount=supplies, cause="reward")
    if reward.renown:
        yield ev.RenownChanged(player=player, amount=reward.renown, cause="reward")
    if signal := max(reward.signal, -state.signal):
        yield ev.SignalChanged(amount=signal)
    yield from mend(state, player, reward.repair)
    yield from _strike(state, player, reward.damage)
    for rival in [each for each in standings(state) if each != player][:1]:
        yield from _strike(state, rival, reward.rival_damage)
    for ship in state.fleet(player):
        yield from gain_experience(state, ship.id, reward.experience, dice)
    yield from _mark(state, player, reward)
    if found := reward.ship:
        ship = new_ship(state, player, found.spec, found.name, found.faction or "")
        history = {"traits": found.traits, "scars": found.scars}
        yield ev.ShipJoined(ship=ship.model_copy(update=history), cause="found")
    if reward.boon:
        yield ev.BoonGained(player=player, boon=reward.boon)
