"""What an adventure starts from."""

from pydantic import Field

from game.adventure.content.adventure import Adventure
from game.adventure.content.creation import faults
from game.adventure.content.fields import MAX_AGENTS
from game.adventure.content.sheet import Recruit
from game.core.errors import ContentError
from game.core.model import Model


def barred_by(recruit: Recruit, adventure: Adventure) -> str | None:
    """The scar that keeps an agent out."""
    scars = (adventure.burdens[scar] for scar in recruit.scars if scar in adventure.burdens)
    return next((scar.name for scar in scars if set(scar.bars) & set(adventure.script.themes)), None)


class Briefing(Model):
    adventure: Adventure
    party: tuple[Recruit, ...] = Field(min_length=1, max_length=MAX_AGENTS)
    variables: dict[str, int] = Field(default_factory=dict)
    """Handed in by a battle."""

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
