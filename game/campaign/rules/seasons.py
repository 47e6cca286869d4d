"""The order of play: a season's signal and income, each player's turn, and then its battles."""

from game.campaign.model import events as ev
from game.campaign.model.commands import EndTurn
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.campaign.rules.attacks import must_attack
from game.campaign.rules.holdings import income, perks_of, relief, standings
from game.campaign.rules.plan import Events, Plan, drawn, require_stage
from game.campaign.rules.rewards import give, mend
from game.campaign.rules.veterans import new_ship
from game.core.dice import DiceSource
from game.core.errors import RefusalError


def open_war(state: CampaignState, dice: DiceSource) -> Events:
    for player in state.setup.players:
        for written in state.setup.commander(player).ships:
            ship = new_ship(state, player, written.spec, written.name)
            yield ev.ShipJoined(ship=ship.model_copy(update={"damage": written.damage}), cause="start")
        yield ev.SuppliesChanged(player=player, amount=state.campaign.supplies, cause="start")
    for system in state.sector.systems.values():
        if system.first_holder:
            yield ev.SystemTaken(system=system.id, player=system.first_holder, cause="start")
    if state.campaign.is_chain:
        yield from begin_chapter(state, next(iter(state.campaign.chapters)), dice)
    else:
        yield from _begin_season(state, dice)


def _collect(state: CampaignState, player: int) -> Events:
    perks = perks_of(state, player)
    if amount := income(state, player):
        yield ev.SuppliesChanged(player=player, amount=amount, cause="income")
    if perks.renown:
        yield ev.RenownChanged(player=player, amount=perks.renown, cause="holdings")
    yield from mend(state, player, perks.mends)


def begin_chapter(state: CampaignState, key: str, dice: DiceSource) -> Events:
    yield ev.SeasonBegan(season=state.season + 1, chapter=key)
    yield from _collect(state, 1)
    yield from give(state, 1, state.campaign.chapters[key].reward, dice)
    yield ev.FrontOpened(front=Front(players=(1,), chapter=key))
    yield ev.MusterBegan(player=1)


def _hear_signal(state: CampaignState, dice: DiceSource) -> Events:
    signals = state.campaign.signals
    heard = (signals[-1:] if state.is_finale else signals[:-1][state.season - 1 :])[:1]
    yield ev.SignalChanged(amount=1, text=heard[0].text if heard else "")
    *others, (last, least) = standings(state).items()
    for signal in heard:
        if signal.everyone.signal:
            yield ev.SignalChanged(amount=max(signal.everyone.signal, -state.signal))
        for player in state.setup.players:
            yield from give(state, player, signal.everyone.model_copy(update={"signal": 0}), dice)
        if least < others[-1][1]:
            yield from give(state, last, signal.last, dice)


def _begin_season(state: CampaignState, dice: DiceSource) -> Events:
    """Half the players attack: those who have fought least, then attacked least, then have least renown."""
    season, players, table = state.season + 1, list(state.setup.players), standings(state)
    lucky = yield from drawn(players, dice, "ties for the offensive")

    def claim(player: int) -> tuple[int, ...]:
        return (
            state.battles_of(player),
            state.attacks_made[player],
            table[player],
            (player - lucky) % len(players),
        )

    order = sorted(players, key=claim)
    attackers = order[: len(players) * season // 2 - len(players) * (season - 1) // 2]
    is_finale = season > state.campaign.sector.seasons
    yield ev.SeasonBegan(season=season, order=tuple(order), attackers=() if is_finale else tuple(attackers))
    yield from _hear_signal(state, dice)
    for player in players:
        yield from _collect(state, player)
    for player in players:
        if amount := relief(state, player):
            yield ev.SuppliesChanged(player=player, amount=amount, cause="relief")
    if is_finale:
        yield ev.FrontOpened(front=Front(players=tuple(players)))
        yield from next_battle(state, dice)
    else:
        yield ev.TurnBegan(player=order[0])


def muster_order(state: CampaignState) -> list[int]:
    """The attacker shows its line-up first, and in the finale the leader does."""
    front = state.fronts[0]
    return list(standings(state) if front.is_finale else front.players)


def next_battle(state: CampaignState, dice: DiceSource) -> Events:
    if state.fronts:
        yield ev.MusterBegan(player=muster_order(state)[0])
    else:
        yield from _begin_season(state, dice)


def plan_end_turn(state: CampaignState, _: EndTurn) -> Plan:
    require_stage(state, "turn")
    if must_attack(state):
        raise RefusalError("You are on the offensive: choose a system to attack.")
    later = state.order[state.order.index(state.to_act) + 1 :]
    return lambda dice: [ev.TurnBegan(player=later[0])] if later else next_battle(state, dice)
