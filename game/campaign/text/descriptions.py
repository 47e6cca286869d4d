"""Perks, rewards, ships and the state of the war, in words."""

from collections.abc import Sequence

from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.battle.text.ship_text import fittings
from game.campaign.content.campaign import Campaign
from game.campaign.content.rewards import Perks, Reward
from game.campaign.model.records import Front, Warship
from game.campaign.model.state import CampaignState
from game.campaign.rules.aftermath import prize_crews
from game.campaign.rules.battle_setup import title_of
from game.campaign.rules.holdings import subsidy
from game.campaign.rules.veterans import next_rank, survivors
from game.core.wording import counted

_PERKS = {
    "income": "{:+} supplies each season.",
    "renown": "{:+} renown each season.",
    "mends": "Repairs {} damage free each season.",
    "reach": "{:+} to your reach, in lanes.",
    "attack_reach": "{:+} to the reach of your attacks, in lanes.",
    "yards": "Builds large hulls, heroes and every fitting.",
    "recovery": "{:+} to the roll to recover a wreck.",
    "experience": "{:+} experience for each ship with a kill or a prize in a victory.",
    "survivors": "Survivors keep a further {}% of their experience.",
    "attack": "{:+} head start when you attack.",
    "defence": "{:+} head start when you defend.",
    "finale": "{:+} head start in the last battle.",
    "repair_discount": "Repairs cost {}% less.",
    "build_discount": "New hulls cost {}% less.",
    "refit_discount": "Refits cost {}% less.",
}
_AMOUNTS = {
    "supplies": "{:+} supplies.",
    "renown": "{:+} renown.",
    "signal": "{:+} to the signal.",
    "repair": "{} damage is repaired.",
    "damage": "Damage to {} of your ships.",
    "rival_damage": "Damage to {} of your strongest rival's ships.",
    "experience": "{:+} experience for every ship.",
}
_RANKS = ("Green", "Seasoned", "Veteran", "Famous", "Legendary")


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def perks_text(perks: Perks) -> str:
    return " ".join(_PERKS[key].format(value) for key, value in perks if value)


def reward_text(campaign: Campaign, reward: Reward) -> str:
    words = [text.format(value) for key, text in _AMOUNTS.items() if (value := getattr(reward, key))]
    words += [f"A ship gains {campaign.traits[reward.trait].name}."] if reward.trait else []
    words += [f"A ship is scarred: {campaign.scars[reward.scar].name}."] if reward.scar else []
    words += [f"{reward.ship.name} joins your fleet."] if reward.ship else []
    words += [f"{reward.boon.name}: {perks_text(reward.boon.perks)}"] if reward.boon else []
    return " ".join(words)


def hull_line(spec: Spec, ruleset: Ruleset) -> str:
    """Like "d8 Cruiser · Ram · 1 hardpoint"."""
    hardpoints = [counted(spec.hardpoints, "hardpoint")] if spec.hardpoints else []
    return " · ".join([f"d{spec.die} {ruleset.hull_of(spec).name}", *fittings(spec), *hardpoints])


def rank_name(ship: Warship) -> str:
    return _RANKS[min(ship.promotions, len(_RANKS) - 1)]


def experience_line(state: CampaignState, ship: Warship) -> str:
    rank = next_rank(state, ship)
    ahead = "a trait to choose" if ship.offers else f"next trait at {rank}" if rank is not None else ""
    return ", ".join(filter(None, (f"{ship.experience} experience", ahead)))


def record_line(ship: Warship) -> str:
    """Like "4 battles, 3 kills and 1 prize". A destroyed ship's last battle counts."""
    battles = ship.battles + (ship.fate == "destroyed")
    counts = ((battles, "battle"), (len(ship.kills), "kill"), (len(ship.prizes), "prize"))
    return listed([counted(*each) for each in counts if each[0]]) or "No battles yet"


def origin_line(state: CampaignState, ship: Warship) -> str:
    """Empty for a ship with a new crew that has always been its builder's."""
    if ship.is_prize:
        owner = (
            state.name_of(ship.first_player) if ship.first_player else state.setup.factions[ship.faction].name
        )
        return f"A prize, taken from {owner}"
    if ship.times_taken:
        return "Lost to the enemy, and won back"
    if ship.heir_to:
        return f"Crewed by the survivors of {state.ships[ship.heir_to].name}"
    is_foreign = ship.faction != state.setup.commander(ship.player).faction
    return f"Found. Built by {state.setup.factions[ship.faction].name}" if is_foreign else ""


def subsidy_line(state: CampaignState, player: int) -> str:
    """Empty for a player who has none."""
    amount = subsidy(state, player)
    return f"Subsidy: +{amount} supplies each season, for facing stronger ships." * bool(amount)


def survivors_line(state: CampaignState, player: int) -> str:
    """Empty if none are waiting."""
    if (waiting := survivors(state, player)) is None:
        return ""
    lost, experience = waiting
    return f"The survivors of {lost.name} will crew your next new hull, with {experience} experience."


def prizes_line(state: CampaignState, front: Front, player: int) -> str:
    """Empty where there is no system at stake."""
    if not front.system:
        return ""
    if (crews := prize_crews(state, front, player)) is None:
        return "As the underdog, you keep every prize."
    return f"You can keep {counted(crews, 'prize')}, and any more are ransomed."


def season_name(state: CampaignState) -> str:
    if state.campaign.is_chain:
        return f"Chapter {state.season}"
    return (
        "The last season" if state.is_finale else f"Season {state.season} of {state.campaign.sector.seasons}"
    )


def status_line(state: CampaignState) -> str:
    if state.outcome:
        return state.outcome.title
    if state.stage in ("muster", "battle"):
        return f"{season_name(state)}, {title_of(state, state.fronts[0])}"
    return f"{season_name(state)}, {state.name_of(state.to_act)} to act"
