"""Drawing gear from a chain's stores, and what comes back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.adventure.content.creation import room_taken
from game.adventure.content.rulebook import Rulebook
from game.adventure.model.state import AdventureState
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.toll import Toll
from game.chain.progress import Progress

Kits = dict[str, tuple[str, ...]]
"""By agent."""


def on_the_shelf(progress: Progress, kits: Kits) -> Counter[str]:
    return Counter(progress.stores) - Counter(item for kit in kits.values() for item in kit)


def _why_not(kit: Sequence[str], item: str, shelf: Mapping[str, int], rules: Rulebook) -> str:
    gear = rules.gear.get(item)
    if not (gear and gear.issued and shelf.get(item)):
        return "There are none left."
    if gear.slot and any(rules.gear[each].slot == gear.slot for each in kit):
        return f"An agent carries one {gear.slot} weapon."
    return "The backpack is full." if room_taken([*kit, item], rules.gear) > rules.creation.backpack else ""


def kits_of(progress: Progress, team: Sequence[AgentRecord], rules: Rulebook) -> Kits:
    """What has been drawn for each, or else what their sheet asks for, as far as the stores go."""
    shelf, kits = Counter(progress.stores), {each.id: list[str]() for each in team}
    for agent in sorted(team, key=lambda each: each.id not in progress.kits):
        for item in progress.kits.get(agent.id, agent.sheet.gear):
            if not _why_not(kits[agent.id], item, shelf, rules):
                kits[agent.id].append(item)
                shelf[item] -= 1
    return {key: tuple(kit) for key, kit in kits.items()}


def _without_rival(kit: Sequence[str], item: str, rules: Rulebook) -> list[str]:
    """A weapon takes the place of another in its slot."""
    slot = rules.gear[item].slot
    return [each for each in kit if each == item or not slot or rules.gear[each].slot != slot]


def why_not_drawn(progress: Progress, kits: Kits, agent: str, item: str, rules: Rulebook) -> str:
    return _why_not(_without_rival(kits[agent], item, rules), item, on_the_shelf(progress, kits), rules)


def with_item(
    progress: Progress, kits: Kits, agent: str, item: str, change: int, rules: Rulebook
) -> Progress:
    """One more drawn, or one handed back. The others' kits are fixed too, so that none changes by itself."""
    kit = list(kits[agent])
    if change > 0 and not why_not_drawn(progress, kits, agent, item, rules):
        kit = [*_without_rival(kit, item, rules), item]
    elif change < 0 and item in kit:
        kit.remove(item)
    return progress.model_copy(update={"kits": kits | {agent: tuple(kit)}})


@dataclass(frozen=True)
class Returns:
    spent: Counter[str]
    found: Counter[str]
    part_used: Counter[str]


def returns_of(state: AdventureState, part_used: Mapping[str, int], toll: Toll | None = None) -> Returns:
    """Guns are reloaded. What is left in opened kits and rations is made up into whole ones."""
    if state.script.spirits:
        return Returns(Counter(), Counter(), Counter(part_used))
    known, party = state.rules.gear, state.briefing.party
    drawn = Counter(item for recruit in party for item in recruit.sheet.gear)
    if toll and not (state.outcome and state.outcome.won):
        return Returns(drawn, Counter(), Counter(part_used))
    burnt = toll.burnt if toll else ()
    living = (key for key in state.everyone if not state.agent(key).fate)
    back, opened = Counter[str](), Counter(part_used)
    for item in (each for key in living for each in state.inventory(key).items):
        if (gear := known.get(item.gear)) and gear.issued and item.gear not in burnt:
            if gear.slot or not gear.uses or item.uses is None:
                back[item.gear] += 1
            else:
                whole, opened[item.gear] = divmod(opened[item.gear] + min(item.uses, gear.uses), gear.uses)
                back[item.gear] += whole
    lent = Counter(state.script.kit * len(party))
    return Returns(drawn - back, back - drawn - lent, +opened)
