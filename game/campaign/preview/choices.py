"""What the player to act may choose, with its price, its consequence and any reason against it."""

from dataclasses import dataclass

from game.campaign.model import commands as cmd
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.campaign.rules import yard
from game.campaign.rules.aftermath import renown_at_stake
from game.campaign.rules.attacks import defender_of
from game.campaign.rules.holdings import supplied
from game.campaign.rules.legality import refusal
from game.campaign.text.descriptions import hull_line, listed, perks_text


@dataclass(frozen=True)
class Choice:
    command: cmd.Command
    label: str
    detail: str
    price: int
    """In supplies. A negative one is gained."""
    refusal: str
    """Empty if it may be chosen."""


def _choice(state: CampaignState, command: cmd.Command, label: str, detail: str, price: int = 0) -> Choice:
    return Choice(command, label, detail, price, refusal(state, command))


def front_at(state: CampaignState, system: str) -> Front:
    """The battle that is declared there, or else the one that the player to act would start."""
    declared = next((each for each in state.fronts if each.system == system), None)
    return declared or Front(players=(state.to_act, defender_of(state, system)), system=system)


def cut_off_by(state: CampaignState, system: str, taker: int) -> list[str]:
    """The other systems that rivals would lose the use of, were the player to take this one."""
    after = state.holders | {system: taker}
    return [
        key
        for rival in state.setup.players
        if rival != taker
        for key in supplied(state, rival)
        if key != system and key not in supplied(state, rival, after)
    ]


def _gain(state: CampaignState, system: str, player: int) -> str:
    if system in state.sector.homes:
        return "A home cannot change hands."
    had, after = supplied(state, player), supplied(state, player, state.holders | {system: player})
    words = ["It would be cut off from home, and give nothing yet."]
    if system in after:
        linked = [state.system(key).name for key in after if key not in (*had, system)]
        again = f", by linking up {listed(linked)}" * bool(linked)
        words = [
            f"Holding it adds {1 + len(linked)} to your renown{again}.",
            perks_text(state.kind_of(system).perks),
        ]
    cut = cut_off_by(state, system, player)
    for rival in dict.fromkeys(state.holders[key] for key in cut):
        names = [state.system(key).name for key in cut if state.holders[key] == rival]
        lost = len(names) + (system in supplied(state, rival))
        words.append(f"It cuts off {listed(names)}, and costs {state.name_of(rival)} {lost} renown.")
    return " ".join(filter(None, words))


def system_choices(state: CampaignState, key: str) -> list[Choice]:
    """Those that make sense for such a system."""
    player, system, holder = state.to_act, state.system(key), state.holders.get(key)
    choices = []
    if holder != player:
        front = front_at(state, key)
        won, rival = sum(renown_at_stake(state, front, player)), state.name_of(front.players[1])
        detail = f"{state.campaign.battles[system.battle].name} against {rival}. A win earns {won} renown."
        choices.append(
            _choice(state, cmd.Attack(system=key), "Attack", f"{detail} {_gain(state, key, player)}")
        )
    if holder is None:
        choices.append(_choice(state, cmd.Claim(system=key), "Claim", _gain(state, key, player)))
    if system.episode:
        title, text = state.setup.episodes[system.episode].title, state.campaign.episodes[system.episode].text
        choices.append(_choice(state, cmd.Explore(system=key), "Explore", f"{title}. {text}".strip()))
    if holder == player and key not in state.sector.homes:
        detail = f"A head start of {state.campaign.sector.fort_head_start} whenever you defend it."
        choices.append(_choice(state, cmd.Fortify(system=key), "Fortify", detail))
    return choices


def promotion_choices(state: CampaignState, key: str) -> list[Choice]:
    traits = state.campaign.traits
    return [
        _choice(state, cmd.Promote(ship=key, trait=each), traits[each].name, traits[each].text)
        for each in state.ships[key].offers
    ]


def ship_choices(state: CampaignState, key: str) -> list[Choice]:
    """Repair, each refit, an overhaul if it is scarred, and scrap."""
    ship = state.ships[key]
    choices = [
        _choice(state, cmd.Repair(ship=key), "Repair", "One point of damage.", yard.repair_price(state, ship))
    ]
    for each, refit in state.campaign.refits.items():
        added = state.setup.ruleset.cost(yard.refitted(state, ship, each)) - state.points_of(ship)
        replaces = ship.fitting not in (None, each) and not refit.adds
        notes = [refit.text, f"Adds {added} to its points." * bool(added)]
        notes += (
            [f"Replaces {state.campaign.refits[ship.fitting].name}."] if ship.fitting and replaces else []
        )
        command, price = cmd.Refit(ship=key, refit=each), yard.refit_price(state, ship, each)
        choices.append(_choice(state, command, refit.name, " ".join(filter(None, notes)), price))
    if ship.scars:
        detail = f"Removes {state.campaign.scars[ship.scars[-1]].name}. Its wreck is easier to save."
        choices.append(
            _choice(state, cmd.Overhaul(ship=key), "Overhaul", detail, yard.overhaul_price(state, ship))
        )
    value = -yard.scrap_value(state, ship)
    return [*choices, _choice(state, cmd.Scrap(ship=key), "Scrap", "It is gone for good.", value)]


def repair_all_choice(state: CampaignState) -> Choice:
    detail = "As far as your supplies go, the most experienced ships first."
    return _choice(state, cmd.RepairAll(), "Repair all", detail, yard.affordable_repairs(state)[0])


def build_choices(state: CampaignState) -> list[Choice]:
    ruleset = state.setup.ruleset
    return [
        _choice(
            state,
            cmd.Build(spec=spec),
            hull_line(spec, ruleset),
            spec.design.text if spec.design else f"{ruleset.cost(spec)} points in a line-up.",
            yard.build_price(state, spec),
        )
        for spec in yard.hulls(state, state.to_act)
    ]


def yield_choice(state: CampaignState) -> Choice:
    detail = "The attacker takes the system, but earns no renown for a victory. No ship is at risk."
    return _choice(state, cmd.Yield(), "Yield", detail)


def every_choice(state: CampaignState) -> list[Choice]:
    """All but a line-up, a new name and the reports of a battle or an episode."""
    ships = [ship.id for ship in state.fleet(state.to_act)]
    return [
        *(each for key in state.sector.systems for each in system_choices(state, key)),
        *(each for key in ships for each in (*promotion_choices(state, key), *ship_choices(state, key))),
        *build_choices(state),
        repair_all_choice(state),
        yield_choice(state),
        _choice(state, cmd.EndTurn(), "End turn", ""),
    ]
