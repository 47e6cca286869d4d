"""What an adventure starts from."""

from pydantic import Field

from game.adventure.content.adventure import Adventure
from game.adventure.content.creation import faults
from game.adventure.content.fields import MAX_AGENTS, Count
from game.adventure.content.sheet import Recruit
from game.core.errors import ContentError
from game.core.model import Model
from game.packs.schema import Id


def barred_by(recruit: Recruit, adventure: Adventure) -> str | None:
    """The scar that keeps an agent out."""
    known = adventure.burdens
    scars = (known[scar] for scar in recruit.scars if scar in known and scar not in recruit.eased)
    return next((scar.name for scar in scars if set(scar.bars) & set(adventure.script.themes)), None)


class Posting(Model):
    """An adventure's place in a chain."""

    chain: Id
    run: Id
    """Tells one playing of the chain from another."""
    number: Count
    """How many adventures that run had finished before it."""


class Briefing(Model):
    adventure: Adventure
    party: tuple[Recruit, ...] = Field(min_length=1, max_length=MAX_AGENTS)
    variables: dict[str, int] = Field(default_factory=dict)
    """Handed in by a battle, or remembered by a chain."""
    posting: Posting | None = None

    def check(self) -> None:
        if len({recruit.id for recruit in self.party}) < len(self.party):
            raise ContentError("an agent cannot join the party twice")
        for recruit in self.party:
            problems = faults(recruit.sheet, self.adventure.rules)
            if 0 in (recruit.health, recruit.sanity):
                problems.append("is in no state to go")
            if scar := barred_by(recruit, self.adventure):
                problems.append(f"cannot join this adventure, because of the scar “{scar}”")
            if problems:
                raise ContentError(f"{recruit.sheet.name}: {'; '.join(problems)}")
