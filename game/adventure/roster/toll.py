"""What an operation of a chain costs those who come home from it. It takes the place of their rest."""

from game.adventure.content.fields import Amount, Count, Ids, Throw
from game.adventure.content.rulebook import Rulebook
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.recovery import fitting_scar, is_broken, thrown
from game.core.dice import DiceSource
from game.packs.schema import Content


class Toll(Content):
    won: Amount = "0"
    """Sanity, besides as much again as the operation took."""
    lost: Amount = "0"
    scars_at: Count | None = None
    """A fall of so much sanity in all leaves the scar that fits it."""
    burnt: Ids = ()
    """Gear that never comes back. After a lost operation, none does."""

    def for_the_team(self) -> str:
        more = f"{self.won} more" + f" ({self.lost} if it is lost)" * (self.lost != self.won)
        return f"Afterwards each loses again the sanity that it cost, and {more}. Those who stay behind rest."

    def for_the_stores(self, rules: Rulebook) -> str:
        burnt = ", ".join(rules.gear[key].name for key in self.burnt)
        return "If it is lost, no gear comes back." + f" Spent even if it is won: {burnt}." * bool(burnt)


def pay(
    agent_record: AgentRecord, toll: Toll, rules: Rulebook, dice: DiceSource, *, set_out: int, is_won: bool
) -> tuple[AgentRecord, str]:
    """`set_out` is the sanity that they left with. Wounds heal, and nobody goes mad of it."""
    name, (_, home) = agent_record.sheet.name, agent_record.vitals(rules)
    due = max(0, set_out - home) + thrown(Throw.read(toll.won if is_won else toll.lost), dice, "the toll")
    sanity = max(1, home - max(0, due))
    paid = agent_record.model_copy(update={"health": rules.creation.health, "sanity": sanity})
    if sanity == home:
        return paid, f"{name} is home, with {sanity} sanity."
    note = f"It catches up with {name}: sanity falls from {home} to {sanity}"
    if is_broken(paid, rules):
        return paid.model_copy(update={"status": "needs treatment"}), f"{note}, which needs treatment."
    hurt = fitting_scar(paid, rules)
    if not hurt or toll.scars_at is None or set_out - sanity < toll.scars_at:
        return paid, f"{note}."
    scarred = paid.scarred({hurt.scar: hurt.born_of}).model_copy(update={"hurt": None})
    return scarred, f"{note}, and leaves a scar, “{rules.burdens[hurt.scar].name}”: {hurt.born_of}"
