"""The only code that changes a campaign's state. It decides nothing: events carry their results."""

from collections.abc import Iterable
from itertools import count
from typing import assert_never

from game.campaign.model import events as ev
from game.campaign.model.records import Warship
from game.campaign.model.setup import CampaignSetup
from game.campaign.model.state import CampaignState


def replayed(setup: CampaignSetup, events: Iterable[ev.CampaignEvent]) -> CampaignState:
    state = CampaignState(setup)
    for event in events:
        apply(state, event)
    return state


def _change(state: CampaignState, key: str, **changes: object) -> None:
    state.ships[key] = state.ships[key].model_copy(update=changes)


def _serve(state: CampaignState, event: ev.Served) -> None:
    ship = state.ships[event.ship]
    _change(
        state,
        ship.id,
        battles=ship.battles + event.survived,
        kills=ship.kills + event.kills,
        prizes=ship.prizes + event.prizes,
    )


def _give_colours(state: CampaignState, ship: Warship) -> None:
    """The first that none of its builder's living veterans has."""
    sisters = (each for each in state.ships.values() if each.faction == ship.faction and not each.fate)
    taken = {state.colours.get(each.id) for each in sisters}
    state.colours.setdefault(ship.id, next(number for number in count() if number not in taken))


def _join(state: CampaignState, ship: Warship) -> None:
    state.ships[ship.id] = ship
    if ship.traits:
        _give_colours(state, ship)


def _gain_trait(state: CampaignState, event: ev.TraitGained) -> None:
    ship = state.ships[event.ship]
    _give_colours(state, ship)
    _change(
        state,
        ship.id,
        traits=(*ship.traits, event.trait),
        promotions=ship.promotions + event.is_promotion,
        offers=() if event.is_promotion else tuple(each for each in ship.offers if each != event.trait),
    )


def _take_system(state: CampaignState, event: ev.SystemTaken) -> None:
    state.holders[event.system] = event.player
    state.forts.discard(event.system)
    state.has_made_expedition |= event.cause == "claimed"


def _end_episode(state: CampaignState, event: ev.EpisodeEnded) -> None:
    state.stage, state.exploring = "turn", None
    state.agents.pop(event.player, None)
    if event.agent:
        state.agents[event.player] = event.agent


def apply(state: CampaignState, event: ev.CampaignEvent) -> None:  # noqa: C901
    state.dice_rolled += event.dice_rolled
    match event.event:
        case "rolled" | "wreck_rolled" | "ransomed":
            pass
        case "season_began":
            state.season, state.chapter = event.season, event.chapter
            state.order, state.attackers = event.order, event.attackers
        case "signal_changed":
            state.signal += event.amount
        case "turn_began":
            state.stage, state.to_act, state.has_made_expedition = "turn", event.player, False
        case "supplies_changed":
            state.supplies[event.player] += event.amount
        case "renown_changed":
            state.earned_renown[event.player] += event.amount
        case "boon_gained":
            state.boons[event.player] = (*state.boons.get(event.player, ()), event.boon)
        case "system_taken":
            _take_system(state, event)
        case "fortified":
            state.forts.add(event.system)
            state.has_made_expedition = True
        case "front_opened":
            state.fronts.append(event.front)
            state.attacks_made[event.front.players[0]] += bool(event.front.system)
        case "muster_began":
            state.stage, state.to_act = "muster", event.player
        case "mustered":
            state.lineups[event.player] = event.ships
        case "battle_began":
            state.stage = "battle"
        case "battle_ended":
            state.battles.append(state.fronts.pop(0))
            state.lineups = {}
        case "ship_joined":
            _join(state, event.ship)
        case "served":
            _serve(state, event)
        case "experience_gained":
            _change(state, event.ship, experience=state.ships[event.ship].experience + event.amount)
        case "damage_set":
            _change(state, event.ship, damage=event.damage)
        case "ship_taken":
            _change(
                state, event.ship, player=event.player, times_taken=state.ships[event.ship].times_taken + 1
            )
        case "scarred":
            _change(state, event.ship, scars=(*state.ships[event.ship].scars, event.scar))
        case "overhauled":
            scars = state.ships[event.ship].scars
            _change(state, event.ship, scars=tuple(each for each in scars if each != event.scar))
        case "ship_lost":
            _change(state, event.ship, fate=event.fate, offers=())
        case "promotion_offered":
            _change(state, event.ship, offers=event.traits)
        case "trait_gained":
            _gain_trait(state, event)
        case "refitted":
            _change(state, event.ship, spec=event.spec, fitting=event.fitting)
        case "renamed":
            _change(state, event.ship, name=event.name)
        case "episode_opened":
            state.stage, state.exploring, state.has_made_expedition = "episode", event.system, True
            state.explored.add((event.player, event.system))
        case "episode_ended":
            _end_episode(state, event)
        case "war_ended":
            state.stage, state.outcome = "over", event
        case _:
            assert_never(event)
