"""What each level of the computer thinks of, on the map and in the yard."""

from dataclasses import dataclass

from game.campaign.model.state import CampaignState


@dataclass(frozen=True)
class Skill:
    reads_rivals: bool
    """It weighs the odds, what a rival would lose, and threats to its own systems. So it can also yield."""
    looks_ahead: bool
    """It weighs where a system leads, and whether a rival would get there first."""
    is_thrifty: bool
    """It fits its strongest ships first, trades up to the best fitting, and at last scraps its reserves."""


CADET = Skill(reads_rivals=False, looks_ahead=False, is_thrifty=False)
CAPTAIN = Skill(reads_rivals=True, looks_ahead=False, is_thrifty=False)
ADMIRAL = Skill(reads_rivals=True, looks_ahead=True, is_thrifty=True)


def skill_of(state: CampaignState) -> Skill:
    """Of the player to act. A person's hints are a captain's."""
    level = state.setup.commander(state.to_act).computer or "captain"
    return {"captain": CAPTAIN, "admiral": ADMIRAL}.get(level, CADET)
