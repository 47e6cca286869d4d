"""A campaign's events as sentences."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import assert_never

from game.campaign.model import events as ev
from game.campaign.model.apply import apply
from game.campaign.model.setup import CampaignSetup
from game.campaign.model.state import CampaignState
from game.campaign.rules.battle_setup import title_of
from game.campaign.text.descriptions import hull_line, listed, perks_text

_RENOWN_FOR = {
    "victory": " for the victory",
    "upset": " for beating a greater name",
    "won_back": " for winning a ship back",
    "holdings": " from holdings",
    "reward": "",
}
_SUPPLIES_AS = {
    "income": " in income",
    "relief": " in relief from home",
    "replacement": " to replace lost ships",
    "ransom": " in ransoms",
    "reward": "",
}


@dataclass(frozen=True)
class Line:
    season: int
    text: str
    event: ev.CampaignEvent
    player: int | None
    """Whose colour it takes."""
    ship: str | None
    is_notable: bool
    """Whether the chronicle tells it."""


def _battle(state: CampaignState, event: ev.BattleEnded) -> str:
    front, result, title = event.front, event.result, title_of(state, event.front)
    if front.system and not result.scores:
        attacker, defender = map(state.name_of, front.players)
        return f"{defender} yields {state.system(front.system).name} to {attacker}."
    scores = sorted(result.scores, reverse=True)
    fled = [state.name_of(each) for each in result.withdrew]
    if result.is_draw:
        return f"{title}: a draw."
    if result.winner is None:
        return f"{title}: {state.name_of(1)} {'withdraws' if fled else 'is beaten'}."
    beaten = [state.name_of(each) for each in front.players if each != result.winner]
    words = f"{title}: {state.name_of(result.winner)} {f'beats {listed(beaten)}' if beaten else 'wins'}"
    if fled:
        return f"{words}, who withdraws." if len(beaten) == 1 else f"{words}. {listed(fled)} withdrew."
    is_on_score = result.scores[front.players.index(result.winner)] == scores[0] > 0
    return f"{words}, {scores[0]} to {scores[1]}." if is_on_score else f"{words}."


def _joined(state: CampaignState, event: ev.ShipJoined) -> str:
    ship, owner = event.ship, state.name_of(event.ship.player)
    named = f"{ship.name} ({hull_line(state.spec_of(ship), state.setup.ruleset)})"
    crew = f", with the survivors of {state.ships[ship.heir_to].name}" if ship.heir_to else ""
    return {
        "start": "",
        "built": f"{owner} launches {named}{crew}.",
        "found": f"{named} joins {owner}.",
        "prize": f"{owner} takes {named} as a prize.",
    }[event.cause]


def _taken(state: CampaignState, event: ev.ShipTaken) -> str:
    ship, captor = state.ships[event.ship], state.name_of(event.player)
    if event.player == ship.first_player:
        return f"{captor} wins {ship.name} back from {state.name_of(event.taken_from)}."
    return f"{event.by or captor} takes {ship.name}, which now flies the flag of {captor}."


def _served(name: str, event: ev.Served) -> str:
    deeds = [f"destroys {listed(event.kills)}"] if event.kills else []
    deeds += [f"captures {listed(event.prizes)}"] if event.prizes else []
    return f"{name} {', and '.join(deeds)}." if deeds else ""


def _damage(name: str, before: int, event: ev.DamageSet) -> str:
    if event.damage == before or event.cause == "battle":
        return ""
    return f"{name} is damaged." if event.cause == "struck" else f"{name} is {event.cause}."


def _episode(state: CampaignState, event: ev.EpisodeEnded) -> str:
    place, owner = state.system(event.system).name, state.name_of(event.player)
    if event.agent_name is None:
        return f"{owner} sends nobody into {place}."
    return f"{event.agent_name} goes into {place} for {owner}{', and is lost' * event.is_lost}. {event.text}"


def _change(amount: int) -> str:
    return f"gains {amount}" if amount > 0 else f"loses {-amount}"


def sentence(state: CampaignState, event: ev.CampaignEvent) -> str:  # noqa: C901
    """`state` is as it was before the event. Empty for one that needs no telling."""
    campaign = state.campaign
    name = state.ships[event.ship].name if isinstance(event, ev.ShipEvent) else ""
    match event.event:
        case (
            "rolled"
            | "turn_began"
            | "muster_began"
            | "mustered"
            | "battle_began"
            | "experience_gained"
            | "episode_opened"
        ):
            return ""
        case "season_began":
            attackers = listed([state.name_of(each) for each in event.attackers])
            return (
                campaign.chapters[event.chapter].text
                if event.chapter
                else attackers and f"On the offensive: {attackers}."
            )
        case "signal_changed":
            return event.text or f"The signal {'grows' if event.amount > 0 else 'fades'}." * bool(
                event.amount
            )
        case "supplies_changed":
            cause = _SUPPLIES_AS.get(event.cause)
            return (
                ""
                if cause is None
                else f"{state.name_of(event.player)} {_change(event.amount)} supplies{cause}."
            )
        case "renown_changed":
            words = f"{state.name_of(event.player)} {_change(event.amount)} renown{_RENOWN_FOR[event.cause]}."
            return "" if campaign.is_chain else words
        case "boon_gained":
            return f"{state.name_of(event.player)} gains {event.boon.name}. {perks_text(event.boon.perks)}"
        case "system_taken":
            verb = {"claimed": "claims", "won": "takes"}.get(event.cause)
            return f"{state.name_of(event.player)} {verb} {state.system(event.system).name}." if verb else ""
        case "fortified":
            return f"{state.name_of(event.player)} fortifies {state.system(event.system).name}."
        case "front_opened":
            names, system = [state.name_of(each) for each in event.front.players], event.front.system
            return f"{names[0]} moves on {state.system(system).name}, against {names[1]}." if system else ""
        case "battle_ended":
            return _battle(state, event)
        case "ship_joined":
            return _joined(state, event)
        case "served":
            return _served(name, event)
        case "damage_set":
            return _damage(name, state.ships[event.ship].damage, event)
        case "ship_taken":
            return _taken(state, event)
        case "ransomed":
            return f"{name} is taken by {event.by or state.name_of(event.captor)}, and ransomed home."
        case "wreck_rolled":
            fate = "is towed home" if event.face >= event.needed else "breaks up"
            return f"The wreck of {name} {fate}: a {event.face}, needing {event.needed}."
        case "scarred":
            return f"{name} is scarred: {campaign.scars[event.scar].name}."
        case "overhauled":
            return f"{name} is overhauled, and is rid of its scar, {campaign.scars[event.scar].name}."
        case "ship_lost":
            return f"{name} is {event.fate}{f' by {event.by}' if event.by else ''}."
        case "promotion_offered":
            return f"{name} has earned a trait."
        case "trait_gained":
            return f"{name} gains {campaign.traits[event.trait].name}."
        case "refitted":
            return f"{name} is refitted: {campaign.refits[event.refit].name}."
        case "renamed":
            return f"{event.was} is renamed {event.name}."
        case "episode_ended":
            return _episode(state, event)
        case "war_ended":
            return f"{event.title.rstrip('.')}. {event.text}".strip()
        case _:
            assert_never(event)


def _is_notable(state: CampaignState, event: ev.CampaignEvent) -> bool:
    if isinstance(event, ev.ShipLost):
        ship = state.ships[event.ship]
        return bool(ship.traits or ship.times_taken or ship.battles > 2)
    if isinstance(event, ev.ShipJoined):
        return event.cause != "built"
    if isinstance(event, ev.SeasonBegan):
        return bool(event.chapter)
    if isinstance(event, ev.SignalChanged):
        return bool(event.text)
    told = ev.BattleEnded | ev.SystemTaken | ev.ShipTaken | ev.EpisodeEnded | ev.BoonGained
    return isinstance(event, told)


def _whose(state: CampaignState, event: ev.CampaignEvent) -> tuple[int | None, str | None]:
    if isinstance(event, ev.ShipJoined):
        return event.ship.player, event.ship.id
    if isinstance(event, ev.ShipEvent):
        return state.ships[event.ship].player, event.ship
    if isinstance(event, ev.BattleEnded):
        return event.result.winner, None
    if isinstance(event, ev.FrontOpened):
        return event.front.players[0], None
    return getattr(event, "player", None), None


def lines(setup: CampaignSetup, events: Iterable[ev.CampaignEvent]) -> list[Line]:
    """Of a whole log, from its start."""
    state, told = CampaignState(setup), []
    for event in events:
        text, is_notable = sentence(state, event), _is_notable(state, event)
        apply(state, event)
        if text:
            told.append(Line(state.season, text, event, *_whose(state, event), is_notable))
    return told
