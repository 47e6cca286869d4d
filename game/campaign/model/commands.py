"""What a player wants. Each is for the player who is to act."""

from game.adventure.content.sheet import Recruit
from game.battle.content.spec import SpecText
from game.campaign.model.records import BattleReport
from game.core.model import Model


class AtSystem(Model):
    system: str


class Claim(AtSystem):
    """An expedition: take a system that nobody holds."""


class Explore(AtSystem):
    """An expedition: send an agent in. The campaign then waits for the episode."""


class Fortify(AtSystem):
    """An expedition: give one of your systems a fort."""


class Attack(AtSystem):
    """The battle is fought once everyone has had their turn."""


class Repair(Model):
    """One point of damage."""

    ship: str


class RepairAll(Model):
    """As far as the supplies go, the most experienced ships first."""


class Build(Model):
    spec: SpecText


class Refit(Model):
    ship: str
    refit: str


class Overhaul(Model):
    """Removes a ship's newest scar."""

    ship: str


class Scrap(Model):
    ship: str


class Promote(Model):
    ship: str
    trait: str


class Rename(Model):
    ship: str
    name: str


class EndTurn(Model):
    pass


class Muster(Model):
    """The line-up for the next battle."""

    ships: tuple[str, ...]


class Yield(Model):
    """The defender gives the system up. It risks no ship, and the attacker earns no renown for a victory."""


class ReportBattle(Model):
    report: BattleReport


class ReportEpisode(Model):
    ending: str | None = None
    """With none, nothing comes of the visit."""
    agent: Recruit | None = None
    """As they came out, or as they went in if they are lost."""
    is_lost: bool = False


Command = (
    Claim
    | Explore
    | Fortify
    | Attack
    | Repair
    | RepairAll
    | Build
    | Refit
    | Overhaul
    | Scrap
    | Promote
    | Rename
    | EndTurn
    | Muster
    | Yield
    | ReportBattle
    | ReportEpisode
)
