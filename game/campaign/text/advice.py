"""What to do next, which is how the first turn teaches itself."""

from dataclasses import dataclass
from typing import Literal

from game.campaign.model.commands import Claim, Explore, Fortify
from game.campaign.model.state import CampaignState
from game.campaign.rules.attacks import must_attack
from game.campaign.rules.legality import refusal
from game.campaign.rules.muster import limits_of

Topic = Literal["promote", "attack", "expedition", "yard", "end turn", "muster"]


@dataclass(frozen=True)
class Advice:
    topic: Topic
    """What to point at."""
    task: str
    why: str
    """Worth showing until the player has met this topic once."""


def _muster(state: CampaignState) -> Advice:
    limits = limits_of(state, state.fronts[0])
    return Advice(
        "muster",
        f"Choose up to {limits.ships} ships and {limits.points} points.",
        "Damage lasts, and a wreck may be gone for good. If the battle goes badly, withdraw: you lose it, "
        "and keep every ship that no boarder has hold of.",
    )


def _has_an_expedition(state: CampaignState) -> bool:
    commands = (kind(system=key) for key in state.sector.systems for kind in (Claim, Explore, Fortify))
    return any(not refusal(state, command) for command in commands)


def advice(state: CampaignState) -> Advice | None:
    """None while a battle or an episode is played, and after the war."""
    if state.stage not in ("turn", "muster"):
        return None
    player, fleet = state.to_act, state.fleet(state.to_act)
    if veteran := next((ship for ship in fleet if ship.offers), None):
        why = "Battles, kills and prizes give experience. A trait stays with its ship, even as a prize."
        return Advice("promote", f"Choose a trait for {veteran.name}.", why)
    if state.stage == "muster":
        return _muster(state)
    if _has_an_expedition(state):
        threats = [each.system for each in state.fronts if each.system and each.players[1] == player]
        warning = f"You will fight at {state.system(threats[0]).name}. " if threats else ""
        why = (
            "You have one each turn. Claim an empty system for what it gives, send an agent to explore a "
            "site, or fortify a system of your own. One that rivals cut off from your home gives nothing."
        )
        return Advice("expedition", f"{warning}Choose a system for this turn's expedition.", why)
    if must_attack(state):
        why = (
            "You are on the offensive this season. Win, and the system is yours. Systems and victories give "
            "renown, and renown is a head start in the last battle, which decides the war."
        )
        return Advice("attack", "Choose a system to attack.", why)
    if state.supplies[player] and (state.season == 1 or any(ship.damage for ship in fleet)):
        why = "Repairs, refits and new hulls all cost supplies. What you do not spend keeps."
        return Advice("yard", "Spend supplies on your fleet, or end your turn.", why)
    return Advice(
        "end turn", "End your turn.", "The season's battles are fought when everyone has had a turn."
    )
