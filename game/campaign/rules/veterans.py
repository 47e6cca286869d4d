"""New ships and their names, experience, traits and scars."""

import re
from collections.abc import Container
from itertools import chain, count

from game.battle.content.ability import Ability
from game.battle.content.spec import Spec
from game.campaign.model.commands import Promote, Rename
from game.campaign.model.events import (
    ExperienceGained,
    PromotionOffered,
    Renamed,
    Scarred,
    ShipJoined,
    TraitGained,
)
from game.campaign.model.records import Warship
from game.campaign.model.state import CampaignState
from game.campaign.rules.holdings import perks_of
from game.campaign.rules.plan import Events, Plan, certain, drawn, own_ship
from game.core.dice import DiceSource
from game.core.errors import RefusalError
from game.packs.schema import MAX_NAME_LENGTH, as_name

_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_NUMBERED = re.compile(f" ({'|'.join(_NUMERALS)})$")


def distinct(name: str, taken: Container[str]) -> str:
    numbered = (f"{name[: MAX_NAME_LENGTH - 5]} {each}" for each in chain(_NUMERALS, count(11)))
    return next(each for each in chain([name], numbered) if each not in taken)


def names_in_use(state: CampaignState) -> set[str]:
    """A lost ship keeps its name, so that the chronicle never means two by one."""
    return {ship.name for ship in state.ships.values()} | state.setup.reserved_names


def new_ship(state: CampaignState, player: int, spec: Spec, name: str = "", faction: str = "") -> Warship:
    """With no name, it has the faction's next. When those run out, it is named after a ship that was lost."""
    builder, taken = (
        state.setup.factions[faction or state.setup.commander(player).faction],
        names_in_use(state),
    )
    spec = state.setup.ruleset.fielded(builder.bound(spec))
    hero = [spec.design.name] if spec.design and spec.design.unique else []
    unused = [each for each in builder.ship_names if each not in taken]
    lost = {ship.name for ship in state.ships.values() if ship.fate}
    heirs = [each for each in builder.ship_names if each in lost and distinct(each, taken).endswith(" II")]
    name = name or [*hero, *unused, *heirs, state.setup.ruleset.hull_of(spec).name][0]
    return Warship(
        id=f"ship-{len(state.ships) + 1}",
        name=distinct(name, taken),
        spec=spec,
        faction=builder.id,
        player=player,
        first_player=player,
    )


def by_experience(state: CampaignState, player: int) -> list[Warship]:
    return sorted(state.fleet(player), key=lambda ship: (-ship.experience, -state.points_of(ship)))


def abilities_of(state: CampaignState, ship: Warship) -> list[Ability]:
    """What its history gives it: its traits, its fitting and its scars."""
    campaign = state.campaign
    fitting = [campaign.refits[ship.fitting]] if ship.fitting else []
    return [
        *(campaign.traits[key] for key in ship.traits),
        *fitting,
        *(campaign.scars[key] for key in ship.scars),
    ]


def next_rank(state: CampaignState, ship: Warship) -> int | None:
    """The experience at which it earns its next trait."""
    return next(iter(state.campaign.ships.ranks[ship.promotions :]), None)


def _offer(state: CampaignState, key: str, dice: DiceSource) -> Events:
    ship = state.ships[key]
    if ship.offers or (rank := next_rank(state, ship)) is None or ship.experience < rank:
        return
    spec, traits = state.spec_of(ship), state.campaign.traits
    left = [each for each, it in traits.items() if it.offered and it.suits(spec) and each not in ship.traits]
    offers: list[str] = []
    while left and len(offers) < state.campaign.ships.offers:
        offers.append((yield from drawn(left, dice, "a veteran's traits")))
        left.remove(offers[-1])
    if offers:
        yield PromotionOffered(ship=key, traits=tuple(offers))


def gain_experience(state: CampaignState, key: str, amount: int, dice: DiceSource) -> Events:
    if amount > 0:
        yield ExperienceGained(ship=key, amount=amount)
        yield from _offer(state, key, dice)


def destroyed(state: CampaignState, player: int) -> list[Warship]:
    """The most experienced first."""
    lost = (ship for ship in state.ships.values() if ship.player == player and ship.fate == "destroyed")
    return sorted(lost, key=lambda ship: -ship.experience)


def survivors(state: CampaignState, player: int) -> tuple[Warship, int] | None:
    """The destroyed ship whose crew would take the next new hull, and the experience that they bring."""
    aboard = {ship.heir_to for ship in state.ships.values()}
    lost = next((ship for ship in destroyed(state, player) if ship.id not in aboard), None)
    share = min(100, state.campaign.ships.survivors + perks_of(state, player).survivors)
    experience = lost.experience * share // 100 if lost else 0
    return (lost, experience) if lost and experience else None


def launch(state: CampaignState, player: int, spec: Spec, dice: DiceSource) -> Events:
    """Survivors of a ship that had earned a trait name the new hull after it."""
    lost, experience = survivors(state, player) or (None, 0)
    is_namesake = lost and lost.promotions and not (spec.design and spec.design.unique)
    ship = new_ship(state, player, spec, _NUMBERED.sub("", lost.name) if lost and is_namesake else "")
    yield ShipJoined(ship=ship.model_copy(update={"heir_to": lost.id if lost else None}), cause="built")
    yield from gain_experience(state, ship.id, experience, dice)


def scar(state: CampaignState, key: str, dice: DiceSource) -> Events:
    ship = state.ships[key]
    spec, scars = state.spec_of(ship), state.campaign.scars
    if left := [
        each for each, it in scars.items() if it.offered and it.suits(spec) and each not in ship.scars
    ]:
        yield Scarred(ship=key, scar=(yield from drawn(left, dice, "a scar")))


def plan_promote(state: CampaignState, command: Promote) -> Plan:
    ship = own_ship(state, command.ship)
    if command.trait not in ship.offers:
        raise RefusalError(f"{ship.name} has not been offered that trait.")

    def resolve(dice: DiceSource) -> Events:
        yield TraitGained(ship=ship.id, trait=command.trait, is_promotion=True)
        yield from _offer(state, ship.id, dice)

    return resolve


def plan_rename(state: CampaignState, command: Rename) -> Plan:
    ship, name = own_ship(state, command.ship), as_name(command.name, "")
    if not name:
        raise RefusalError("A ship needs a name.")
    if name in names_in_use(state):
        raise RefusalError(f"A ship in this war is already called {name}.")
    return certain(Renamed(ship=ship.id, name=name, was=ship.name))
