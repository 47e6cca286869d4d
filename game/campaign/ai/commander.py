"""The computer's turn on the map and in the yard. It reads the state alone, and uses no chance."""

from collections import Counter
from collections.abc import Iterator

from game.campaign.model import commands as cmd
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.campaign.preview.choices import cut_off_by, front_at
from game.campaign.preview.strength import best_lineup, likely_lineups, lineup_strength
from game.campaign.rules.aftermath import renown_at_stake
from game.campaign.rules.attacks import must_attack, targets
from game.campaign.rules.holdings import has_yard, supplied
from game.campaign.rules.legality import refusal
from game.campaign.rules.muster import earned_head_starts, limits_of
from game.campaign.rules.veterans import by_experience
from game.campaign.rules.yard import hulls, refit_price, refitted

# Values are in supplies.
_RENOWN, _EPISODE, _FIRST_YARD = 9.0, 22.0, 20.0
_EACH_SEASON = {
    "income": 1,
    "renown": _RENOWN,
    "mends": 3,
    "reach": 2,
    "recovery": 4,
    "attack": 0.3,
    "defence": 0.3,
}
_POINTS_FOR_CERTAINTY = 110
"""The edge in strength and head start at which it takes a battle as won."""
_HOPELESS = 0.08
_RESERVE = 12
"""Kept from fittings, for the repairs that a battle will bring."""


def _worth(state: CampaignState, system: str, player: int) -> float:
    perks, seasons = state.kind_of(system).perks, state.campaign.sector.seasons + 1 - state.season
    yearly: float = sum(weight * getattr(perks, key) for key, weight in _EACH_SEASON.items())
    return (
        _RENOWN
        + seasons * yearly
        + perks.finale
        + _FIRST_YARD * bool(perks.yards and not has_yard(state, player))
    )


def _taking(state: CampaignState, system: str) -> float:
    """What it would gain, and what rivals would lose."""
    player, holder = state.to_act, state.holders.get(system)
    is_linked = system in supplied(state, player, state.holders | {system: player})
    denied = [*cut_off_by(state, system, player), *([system] if holder else [])]
    losses = sum(_worth(state, key, state.holders[key]) for key in denied) / (len(state.setup.players) - 1)
    return _worth(state, system, player) * (1 if is_linked else 0.3) + losses


def _chance(state: CampaignState, front: Front, player: int) -> float:
    """Roughly. A kind of battle's own head start only evens it out."""
    lineups, kind = (
        likely_lineups(state, front),
        state.campaign.battles[state.system(front.system or "").battle],
    )
    edges = {
        each: lineup_strength(state, front, each, ships)
        + sum(
            points for reason, points in earned_head_starts(state, front, each).items() if reason != kind.name
        )
        for each, ships in lineups.items()
    }
    return min(1.0, max(0.0, 0.5 + (2 * edges[player] - sum(edges.values())) / (2 * _POINTS_FOR_CERTAINTY)))


def _attack(state: CampaignState) -> cmd.Attack:
    def value(system: str) -> float:
        front = front_at(state, system)
        prize = _taking(state, system) + _RENOWN * sum(renown_at_stake(state, front, state.to_act))
        return _chance(state, front, state.to_act) * prize

    return cmd.Attack(system=max(targets(state), key=value))


def _expeditions(state: CampaignState) -> Iterator[cmd.Command]:
    """The best first."""
    player, threatened = state.to_act, {front.system for front in state.fronts}
    values: dict[cmd.Command, float] = {}
    for key, system in state.sector.systems.items():
        if key not in state.holders:
            values[cmd.Claim(system=key)] = _taking(state, key)
        elif state.holders[key] == player:
            is_border = any(
                state.holders.get(each, player) != player for each in state.sector.neighbours[key]
            )
            saved = state.campaign.sector.fort_head_start / (2 * _POINTS_FOR_CERTAINTY)
            stake = 2 * (_worth(state, key, player) + _RENOWN)
            values[cmd.Fortify(system=key)] = (
                saved * stake * (2 if key in threatened else 0.2 + 0.4 * is_border)
            )
        if system.episode:
            values[cmd.Explore(system=key)] = _EPISODE
    yield from sorted(values, key=values.__getitem__, reverse=True)


def _next_front(state: CampaignState) -> Front:
    """With none declared, the finale stands for a battle of full size."""
    return next(
        (each for each in state.fronts if state.to_act in each.players), Front(players=(state.to_act,))
    )


def _new_hulls(state: CampaignState, room: int, *, is_last_berth: bool) -> Iterator[cmd.Build]:
    """What its first fleet had and this one lacks, the dearest first, and then any other."""
    player, ruleset, faction = state.to_act, state.setup.ruleset, state.setup.faction_of(state.to_act)
    lacking = Counter(
        ruleset.fielded(faction.bound(each.spec)) for each in state.setup.commander(player).ships
    )
    lacking.subtract(map(state.spec_of, state.fleet(player)))
    fitting = [spec for spec in hulls(state, player) if ruleset.cost(spec) <= room and not spec.carrier]
    for spec in sorted(
        fitting, key=lambda each: (lacking[each] > 0 and not is_last_berth, ruleset.cost(each)), reverse=True
    ):
        yield cmd.Build(spec=spec)


def _yard(state: CampaignState) -> Iterator[cmd.Command]:
    """In order of need: repairs, a full line-up, and then fittings for its veterans."""
    player, front, refits = state.to_act, _next_front(state), state.campaign.refits
    for ship in state.fleet(player):
        for trait in (each for each in state.campaign.traits if each in ship.offers):
            yield cmd.Promote(ship=ship.id, trait=trait)
    yield cmd.RepairAll()
    limits, lineup = limits_of(state, front), best_lineup(state, front, player)
    room, berths = limits.points - sum(map(state.points_of, lineup)), limits.ships - len(lineup)
    if berths:
        yield from _new_hulls(state, room, is_last_berth=berths == 1)
    veterans = [ship for ship in by_experience(state, player) if ship in lineup]
    is_last_chance = state.is_finale or state.stage == "muster"
    for ship in veterans:
        for key, refit in refits.items():
            added = state.setup.ruleset.cost(refitted(state, ship, key)) - state.points_of(ship)
            is_spare = state.supplies[player] - refit_price(state, ship, key) >= _RESERVE * (
                not state.is_finale
            )
            if refit.adds:
                is_wanted = refit.adds == "hardpoint" and added <= room and is_last_chance
            else:
                is_wanted = not ship.fitting and is_spare
            if is_wanted:
                yield cmd.Refit(ship=ship.id, refit=key)


def _wishes(state: CampaignState) -> Iterator[cmd.Command]:
    player = state.to_act
    if state.stage == "turn":
        if must_attack(state):
            yield _attack(state)
        if not state.has_made_expedition:
            yield from _expeditions(state)
        yield from _yard(state)
        yield cmd.EndTurn()
        return
    yield from _yard(state)
    front = state.fronts[0]
    if front.system and _chance(state, front, player) < _HOPELESS:
        yield cmd.Yield()
    yield cmd.Muster(ships=tuple(ship.id for ship in best_lineup(state, front, player)))


def choose(state: CampaignState) -> cmd.Command:
    """For the player to act, in a turn or a muster. It also serves as a hint."""
    return next(command for command in _wishes(state) if not refusal(state, command))
