"""What a battle leaves: prizes, wrecks, veterans, renown, a system, and in the end the war's winner."""

from collections import Counter
from collections.abc import Sequence

from game.campaign.model import events as ev
from game.campaign.model.commands import ReportBattle, Yield
from game.campaign.model.records import BattleReport, Front, Result, ShipReport, Warship
from game.campaign.model.state import CampaignState
from game.campaign.rules.holdings import is_underdog, perks_of, renown
from game.campaign.rules.plan import Events, Plan, require_stage
from game.campaign.rules.seasons import begin_chapter, next_battle
from game.campaign.rules.veterans import gain_experience, new_ship, scar
from game.core.dice import DiceSource
from game.core.errors import RefusalError

WRECK_DIE = 6
PRIZE_EXPERIENCE = 2


def recovered_on(state: CampaignState, ship: Warship, player: int) -> int | None:
    """The face that the player would need for its wreck. A 1 always fails. None if it has too many scars."""
    rules = state.campaign.ships
    needed = max(
        2, rules.recovered_on + rules.harder_by_scar * len(ship.scars) - perks_of(state, player).recovery
    )
    return needed if len(ship.scars) < rules.most_scars and needed <= WRECK_DIE else None


def _change_hands(state: CampaignState, ship: Warship, player: int, by: str | None) -> Events:
    if player != ship.player:
        yield ev.ShipTaken(ship=ship.id, player=player, taken_from=ship.player, by=by)
        if player == ship.first_player and (amount := state.campaign.sector.won_back_renown):
            yield ev.RenownChanged(player=player, amount=amount, cause="won_back")


def _wreck(
    state: CampaignState, ship: Warship, report: ShipReport, winner: int | None, dice: DiceSource
) -> Events:
    """It is its holder's to recover, unless its first owner has won the field."""
    player = winner if winner and winner == ship.first_player else report.holder
    needed = recovered_on(state, ship, player) if player else None
    face = dice.roll(WRECK_DIE, "a wreck") if needed else 0
    is_recovered = bool(needed and face >= needed)
    yield ev.Served(ship=ship.id, survived=is_recovered, kills=report.kills, prizes=report.prizes)
    if needed:
        yield ev.WreckRolled(ship=ship.id, face=face, needed=needed)
    if player and is_recovered:
        yield from _change_hands(state, ship, player, None)
        yield ev.DamageSet(ship=ship.id, damage=state.spec_of(ship).hull - 1, cause="battle")
        yield from scar(state, ship.id, dice)
    else:
        yield ev.ShipLost(ship=ship.id, fate="destroyed", by=report.sunk_by)


def _settle_ship(state: CampaignState, report: ShipReport, winner: int | None, dice: DiceSource) -> Events:
    if report.ship is None:
        prize = new_ship(state, report.holder or 1, report.spec, report.name, report.faction)
        damage = min(report.damage, state.spec_of(prize).hull - 1)
        changes = {"first_player": None, "damage": damage, "times_taken": 1}
        yield ev.ShipJoined(ship=prize.model_copy(update=changes), cause="prize")
        return
    ship = state.ships[report.ship]
    if report.is_wreck:
        yield from _wreck(state, ship, report, winner, dice)
    else:
        yield ev.Served(ship=ship.id, survived=True, kills=report.kills, prizes=report.prizes)
        yield ev.DamageSet(
            ship=ship.id, damage=min(report.damage, state.spec_of(ship).hull - 1), cause="battle"
        )
        if report.holder:
            yield from _change_hands(state, ship, report.holder, report.taken_by)
        else:
            yield ev.ShipLost(ship=ship.id, fate="captured", by=report.taken_by)
    if not state.ships[ship.id].fate:
        has_excelled = (report.kills or report.prizes) and ship.player == winner == report.holder
        bonus = perks_of(state, ship.player).experience if has_excelled else 0
        earned = 1 + bonus + len(report.kills) + PRIZE_EXPERIENCE * len(report.prizes)
        yield from gain_experience(state, ship.id, earned, dice)


def prize_crews(state: CampaignState, front: Front, player: int) -> int | None:
    """How many new prizes the player can keep from this battle. None for all that it takes."""
    is_limited = front.system and not is_underdog(state, front, player)
    return state.campaign.ships.prize_crews if is_limited else None


def _uncrewed(state: CampaignState, front: Front, reports: Sequence[ShipReport]) -> set[str]:
    """The prizes that their captors cannot keep. Each keeps the dearest, and any that it has won back."""
    spare = set()
    for player in front.players:
        if (crews := prize_crews(state, front, player)) is None:
            continue
        held = [(state.ships[each.ship], each) for each in reports if each.ship and each.holder == player]
        ranked = sorted(
            (not report.is_wreck, state.points_of(ship), ship.experience, ship.id)
            for ship, report in held
            if player not in (ship.player, ship.first_player)
        )
        spare |= {key for *_, key in ranked[::-1][crews:]}
    return spare


def _settle_ships(state: CampaignState, report: BattleReport, spare: set[str], dice: DiceSource) -> Events:
    """Wrecks come last, so that none is told of before a prize that it took."""
    ransoms = Counter[int]()
    for each in sorted(report.ships, key=lambda each: each.is_wreck):
        if each.ship not in spare:
            yield from _settle_ship(state, each, report.result.winner, dice)
            continue
        ship = state.ships[each.ship]
        if each.holder and not each.is_wreck:
            yield ev.Ransomed(ship=ship.id, captor=each.holder, by=each.taken_by)
            ransoms[each.holder] += state.points_of(ship) * state.campaign.ships.ransom // 100
        sent_home = each.model_copy(update={"holder": ship.player})
        yield from _settle_ship(state, sent_home, report.result.winner, dice)
    for player, amount in (+ransoms).items():
        yield ev.SuppliesChanged(player=player, amount=amount, cause="ransom")


def _replace_losses(state: CampaignState, front: Front, fielded: list[Warship]) -> Events:
    """`fielded` are as they were before the battle."""
    for player in () if front.is_finale else front.players:
        kept = {ship.id for ship in state.fleet(player)}
        lost = sum(state.points_of(ship) for ship in fielded if ship.player == player and ship.id not in kept)
        if amount := lost * state.campaign.ships.replacement // 100:
            yield ev.SuppliesChanged(player=player, amount=amount, cause="replacement")


def renown_at_stake(state: CampaignState, front: Front, player: int) -> tuple[int, int]:
    """For a victory, and for its being an upset."""
    rules = state.campaign.sector
    return rules.victory_renown, rules.upset_renown * is_underdog(state, front, player)


def _end_war(state: CampaignState, result: Result, table: dict[int, int]) -> ev.WarEnded:
    """A drawn finale goes to whichever of those with the best score came to it with the most renown."""
    finale = state.campaign.finale
    place, closing = (finale.name, finale.closing_at(state.signal)) if finale else ("", "")
    winner, text = result.winner, closing or f"The last battle was at {place}."
    if winner is None:
        stayed = [player for player in table if player not in result.withdrew] or list(table)
        ranks = {player: (result.scores[player - 1], table[player]) for player in stayed}
        best = [player for player in stayed if ranks[player] == max(ranks.values())]
        winner = best[0] if len(best) == 1 else None
        text = f"{place} was a draw" + (", and renown decided it." if winner else ".")
        text = f"{text} {closing}".strip()
    title = f"{state.name_of(winner)} wins the war" if winner else "The war ends in a draw"
    return ev.WarEnded(winner=winner, title=title, text=text)


def _go_on_from(state: CampaignState, key: str, result: Result, dice: DiceSource) -> Events:
    chapter = state.campaign.chapters[key]
    way = chapter.win if result.winner else (result.is_draw and chapter.draw) or chapter.loss
    if ending := state.campaign.endings.get(way):
        yield ev.WarEnded(winner=1 if ending.won else None, title=ending.title, text=ending.text)
    else:
        yield from begin_chapter(state, way, dice)


def _aftermath(state: CampaignState, report: BattleReport, dice: DiceSource) -> Events:
    front, result, winner = state.fronts[0], report.result, report.result.winner
    table = {player: renown(state, player) for player in state.setup.players}
    is_fought_for = front.system and result.scores
    victory, upset = renown_at_stake(state, front, winner) if winner and is_fought_for else (0, 0)
    spare = _uncrewed(state, front, report.ships)
    yield ev.BattleEnded(front=front, result=result)
    fielded = [state.ships[each.ship] for each in report.ships if each.ship]
    yield from _settle_ships(state, report, spare, dice)
    yield from _replace_losses(state, front, fielded)
    if winner and victory:
        yield ev.RenownChanged(player=winner, amount=victory, cause="victory")
    if winner and upset:
        yield ev.RenownChanged(player=winner, amount=upset, cause="upset")
    if front.system:
        if winner == front.players[0] and front.system not in state.sector.homes:
            yield ev.SystemTaken(system=front.system, player=front.players[0], cause="won")
        yield from next_battle(state, dice)
    elif front.chapter:
        yield from _go_on_from(state, front.chapter, result, dice)
    else:
        yield _end_war(state, result, table)


def plan_report_battle(state: CampaignState, command: ReportBattle) -> Plan:
    if state.stage != "battle":
        raise RefusalError("No battle is being fought.")
    return lambda dice: _aftermath(state, command.report, dice)


def plan_yield(state: CampaignState, _: Yield) -> Plan:
    require_stage(state, "muster")
    front = state.fronts[0]
    if not front.system or state.to_act != front.players[1]:
        raise RefusalError("Only the defender of a system can yield it.")
    report = BattleReport(result=Result(winner=front.players[0], withdrew=(state.to_act,)), ships=())
    return lambda dice: _aftermath(state, report, dice)
