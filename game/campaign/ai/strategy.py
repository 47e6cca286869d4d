"""Where the computer goes, where it attacks, and when it yields. Values are in supplies."""

from dataclasses import replace
from statistics import NormalDist

from game.campaign.ai.skill import skill_of
from game.campaign.model import commands as cmd
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.campaign.preview.choices import cut_off_by, front_at
from game.campaign.preview.strength import likely_lineups, lineup_strength
from game.campaign.rules.aftermath import renown_at_stake
from game.campaign.rules.attacks import targets
from game.campaign.rules.holdings import attack_reach, distances, has_yard, supplied
from game.campaign.rules.legality import refusal
from game.campaign.rules.muster import against_veterans, earned_head_starts

_RENOWN, _EPISODE, _FIRST_YARD = 16.0, 36.0, 30.0
_EACH_SEASON = {
    "income": 1,
    "renown": _RENOWN,
    "mends": 5,
    "reach": 2,
    "attack_reach": 1,
    "recovery": 4,
    "attack": 0.3,
    "defence": 0.3,
}
_MARGIN = NormalDist(sigma=80)
"""How an even battle's final scores differ."""
_SCORE_FOR_A_POINT = 1.6
"""What a point of strength adds to that margin."""
_ROUT = 60.0
"""What a beaten fleet loses, over what the victor does."""
_FOR_WHAT_IT_OPENS = 0.4
_WHEN_CONTESTED = 1.6
"""For an empty system that a rival would otherwise get."""


def _seasons_left(state: CampaignState) -> int:
    return state.campaign.sector.seasons + 1 - state.season


def _worth(state: CampaignState, system: str, player: int) -> float:
    perks = state.kind_of(system).perks
    yearly: float = sum(weight * getattr(perks, key) for key, weight in _EACH_SEASON.items())
    is_first_yard = bool(perks.yards) and not has_yard(_supposing(state, system, None), player)
    return _RENOWN + _seasons_left(state) * yearly + 2 * perks.finale + _FIRST_YARD * is_first_yard


def _supposing(state: CampaignState, system: str, holder: int | None) -> CampaignState:
    holders = {key: each for key, each in state.holders.items() if key != system}
    return replace(state, holders=holders | ({system: holder} if holder else {}))


def _in_reach(state: CampaignState, player: int) -> set[str]:
    most = attack_reach(state, player)
    near = {key for key, lanes in distances(state, player).items() if 0 < lanes <= most}
    return near - set(state.sector.homes)


def _rivals_near(state: CampaignState, system: str) -> list[int]:
    return [each for each in state.setup.players if each != state.to_act and system in _in_reach(state, each)]


def _taking(state: CampaignState, system: str, player: int) -> float:
    """What the player would gain, with any systems that it would link up, and what rivals would lose."""
    after, had = _supposing(state, system, player), supplied(state, player)
    gained = [key for key in supplied(after, player) if key not in had]
    gain = sum(_worth(state, key, player) for key in gained) or 0.3 * _worth(state, system, player)
    denied = [*cut_off_by(state, system, player), *([system] if system in state.holders else [])]
    losses = sum(_worth(state, key, state.holders[key]) for key in denied)
    return gain + losses / (len(state.setup.players) - 1)


def _appeal(state: CampaignState, system: str) -> float:
    """Of holding it, as the player to act sees that."""
    player, skill = state.to_act, skill_of(state)
    if not skill.reads_rivals:
        return _RENOWN + _seasons_left(state) * state.kind_of(system).perks.income
    value = _taking(state, system, player)
    if not skill.looks_ahead or _seasons_left(state) == 1:
        return value
    after = _supposing(state, system, player)
    opened = _in_reach(after, player) - _in_reach(state, player)
    onward = max((_taking(after, key, player) for key in sorted(opened)), default=0)
    is_contested = system not in state.holders and bool(_rivals_near(state, system))
    return value * (_WHEN_CONTESTED if is_contested else 1) + _FOR_WHAT_IT_OPENS * onward


def chance(state: CampaignState, front: Front, player: int) -> float:
    """Roughly. The head starts of hulls and of a kind of battle only even it out."""
    lineups = likely_lineups(state, front)
    kind = state.campaign.battles[state.system(front.system or "").battle]
    edges = against_veterans(state, lineups)
    for each, ships in lineups.items():
        earned = earned_head_starts(state, front, each)
        edges[each] += sum(points for reason, points in earned.items() if reason != kind.name)
        edges[each] += round(_SCORE_FOR_A_POINT * lineup_strength(state, front, each, ships))
    return _MARGIN.cdf(2 * edges[player] - sum(edges.values()))


def _glory(state: CampaignState, front: Front, player: int) -> float:
    """Of winning the battle, whatever it is for."""
    return _RENOWN * sum(renown_at_stake(state, front, player)) + _ROUT


def _battle_value(state: CampaignState, front: Front, stake: float) -> float:
    """To the player to act, who has `stake` more for winning than for losing."""
    player = state.to_act
    odds, rival = chance(state, front, player), sum(front.players) - player
    return odds * (stake + _glory(state, front, player)) - (1 - odds) * _glory(state, front, rival)


def best_attack(state: CampaignState) -> cmd.Attack:
    def value(system: str) -> float:
        appeal = _appeal(state, system)
        return (
            _battle_value(state, front_at(state, system), appeal) if skill_of(state).reads_rivals else appeal
        )

    return cmd.Attack(system=max(targets(state), key=value))


def _fort_value(state: CampaignState, system: str) -> float:
    player = state.to_act
    if not skill_of(state).reads_rivals:
        return 0
    threat = next((front for front in state.fronts if front.system == system), None)
    if (rival := threat.players[0] if threat else next(iter(_rivals_near(state, system)), None)) is None:
        return 0
    front, saved = Front(players=(rival, player), system=system), state.campaign.sector.fort_head_start
    stake = _taking(state, system, rival) + _glory(state, front, rival) + _glory(state, front, player)
    return (_MARGIN.cdf(saved) - 0.5) * stake * (1 if threat else 0.3 * (_seasons_left(state) > 1))


def expeditions(state: CampaignState) -> list[cmd.Command]:
    """Those that it may make, the best first."""
    allowed = [
        command
        for key in state.sector.systems
        for command in (cmd.Claim(system=key), cmd.Explore(system=key), cmd.Fortify(system=key))
        if not refusal(state, command)
    ]
    can_wait = sum(isinstance(each, cmd.Explore) for each in allowed) < _seasons_left(state) - 1

    def value(command: cmd.AtSystem) -> float:
        if isinstance(command, cmd.Explore):
            return _EPISODE * (0.7 if can_wait else 1)
        return (_appeal if isinstance(command, cmd.Claim) else _fort_value)(state, command.system)

    return [*sorted(allowed, key=value, reverse=True)]


def should_yield(state: CampaignState) -> bool:
    """When a battle would probably lose the system all the same, and renown and ships with it."""
    front = state.fronts[0]
    if not (front.system and state.to_act == front.players[1] and skill_of(state).reads_rivals):
        return False
    return _battle_value(state, front, _taking(state, front.system, front.players[0])) < 0
