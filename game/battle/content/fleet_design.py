"""A stock fleet for a faction that has none: a mixed line, leaning to the ships that its ability helps."""

from collections import Counter

from game.battle.content.effect_conditions import Profile
from game.battle.content.effects import KINDS, Effect, Modifier
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec
from game.packs.schema import as_name

POINTS = 200
_FAVOUR = 5
"""The weight of a class that an effect singles out, beside about 1 for any other."""
_SPECIALISTS = 0.35
"""Rams, boarders or carriers that the ability calls for, as a share of the plain hulls."""
_TOKEN_BOARDERS = 0.06


def _bearer(effect: Effect) -> Profile:
    """Which of the faction's own ships it asks for."""
    return effect.aura.source if effect.aura else effect.when


def _is_drawback(effect: Effect) -> bool:
    weakens = isinstance(effect, Modifier) and effect.amount < 0
    return weakens != bool(effect.aura and effect.aura.ships == "enemies")


def _wants_armour(effect: Effect) -> bool:
    return bool(_bearer(effect).damaged) or effect.topic == "repair"


def _only_rolls(effect: Effect) -> tuple[str, ...]:
    """The rams and crew attacks of its own that it is kept for, if it does nothing for fire."""
    when = effect.when
    return () if "fire" in when.roll or when.role == "defence" or effect.aura else when.roll


def _lean(effect: Effect) -> int:
    if _bearer(effect).die or _only_rolls(effect) or effect.aura:
        return 0
    return 1 if _wants_armour(effect) else KINDS[effect.topic].lean


def _class_weight(die: int, faction: Faction) -> float:
    effects = faction.ability.effects
    lean = sum(_lean(each) for each in effects if not _is_drawback(each))
    weight: float = min(1, die / 6, (9 / die) ** 2) * (die / 8) ** max(-1, min(1, lean))
    if named := [each for each in effects if die in _bearer(each).die]:
        if all(map(_is_drawback, named)):
            return weight / _FAVOUR
        # The favour is shared between the dice that an effect names.
        return weight + _FAVOUR / min(len(_bearer(each).die) for each in named) ** 2
    return weight


def _shares(faction: Faction, ruleset: Ruleset) -> Counter[Spec]:
    """How the points should be divided between designs, in thousandths."""
    boons = [each for each in faction.ability.effects if not _is_drawback(each)]
    weights = {hull.die: _class_weight(hull.die, faction) for hull in ruleset.classes}
    shares = Counter[Spec]()

    def allot(spec: Spec, share: float) -> None:
        shares[ruleset.fielded(ruleset.buildable(spec))] += round(1000 * share)

    def calling_for(trait: str, roll: str) -> list[Effect]:
        return [
            each
            for each in boons
            if trait in _bearer(each).traits or roll in (*_only_rolls(each), each.topic)
        ]

    def best_die(effects: list[Effect], least: int = 0) -> int:
        named = {die for each in effects for die in _bearer(each).die}
        return max(weights, key=lambda die: (die >= least, die in named, weights[die]))

    armoured = any(map(_wants_armour, boons))
    for die, weight in weights.items():
        allot(Spec(die, elite=True, hardpoints=int(armoured and die >= 10)), weight / sum(weights.values()))
    if rams := calling_for("ram", "ram"):
        allot(Spec(best_die(rams), elite=True, ram=True), _SPECIALISTS)
    boards = calling_for("boarding", "board")
    allot(Spec(best_die(boards), elite=True, boarding=True), _SPECIALISTS if boards else _TOKEN_BOARDERS)
    if holds := calling_for("carrier", "capacity"):
        allot(
            Spec(best_die(holds, ruleset.carriers.smallest_die), elite=True, carrier=True), _SPECIALISTS / 2
        )
    return shares


def _apportioned(shares: Counter[Spec], ruleset: Ruleset) -> list[Spec]:
    """One ship at a time, of the design that is furthest below its share."""
    costs = {spec: ruleset.cost(spec) for spec in shares}
    bought: list[Spec] = []
    left = POINTS
    while affordable := [spec for spec in shares if costs[spec] <= left]:
        bought.append(
            max(affordable, key=lambda spec: shares[spec] / costs[spec] / (bought.count(spec) + 0.5))
        )
        left -= costs[bought[-1]]
    return bought


def designed_fleet(faction: Faction, ruleset: Ruleset) -> Fleet:
    """The flagship comes first, and the rest in an order that stays mixed when the fleet is cut down."""
    specs = _apportioned(_shares(faction, ruleset), ruleset)
    if specs:
        specs.insert(0, specs.pop(specs.index(max(specs, key=lambda spec: spec.die))))
    fleet_editor = FleetEditor(ruleset, faction)
    fleet = Fleet(name=as_name(f"{faction.name} fleet", faction.name), faction=faction.id, points=POINTS)
    for spec in specs:
        fleet = fleet_editor.add(fleet, spec)
    for index in range(len(specs)) if any(spec.carrier for spec in specs) else ():
        if berths := fleet_editor.carriers_for(fleet, fleet.ships[index]):
            fleet = fleet_editor.change(fleet, index, aboard=berths[0])
    return fleet_editor.stock(fleet, POINTS)
