"""Fleets for a faction that has none: a mixed line, leaning to the ships that its ability helps.

A faction's own designs stand in for the plain hulls of their dice.
"""

import math
from collections import Counter
from itertools import combinations_with_replacement

from game.battle.content.effect_conditions import Profile
from game.battle.content.effect_list import Effect
from game.battle.content.effects import KINDS
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import Scenario
from game.battle.content.spec import Spec
from game.packs.schema import MAX_SHIPS, as_name

POINTS = 200
_FAVOUR = 5
"""The weight of a class that an effect singles out, beside about 1 for any other."""
_SPECIALISTS = 0.35
"""Rams, boarders or carriers that the ability calls for, as a share of the plain hulls."""
_TOKEN_BOARDERS = 0.06
_LEAST_FOR_A_DESIGN = 150
"""In thousandths, so that each of a faction's own is seen."""
SMALL_FLEET_SIZES = (6, 7, 8)
_SMALL_FLEET_KINDS = 7
"""Every mix of this many is tried."""
_WASTE = 4
"""How much worse it is to leave points unspent than to spend them on the wrong kind of ship."""
_SMALL_FLEET_DICE = 8
"""The die that a small fleet's ram and boarder are nearest to, unless the ability favours another."""


def _bearer(effect: Effect) -> Profile:
    """Which of the faction's own ships it asks for."""
    return effect.aura.source if effect.aura else effect.when


def _is_drawback(effect: Effect) -> bool:
    return (effect.size < 0) != bool(effect.aura and effect.aura.ships == "enemies")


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


def _designs_of(faction: Faction, ruleset: Ruleset) -> list[Spec]:
    specs = (ruleset.fielded(Spec.of(design)) for design in faction.designs if not design.optional)
    return list(filter(FleetEditor(ruleset, faction).can_build, specs))


def _most(spec: Spec) -> int:
    return spec.design.most if spec.design else MAX_SHIPS


def _shares(faction: Faction, ruleset: Ruleset) -> Counter[Spec]:
    """How the points should be divided between kinds of ship, in thousandths."""
    shares, designs = _plain_shares(faction, ruleset), _designs_of(faction, ruleset)
    plentiful = [spec for spec in designs if _most(spec) == MAX_SHIPS]

    def stands_in(design: Spec, plain: Spec) -> bool:
        fittings = [trait for trait in ("ram", "boarding", "carrier") if getattr(plain, trait)]
        return getattr(design, fittings[0]) if fittings else design.die == plain.die

    for plain in list(shares):
        heirs = [design for design in plentiful if stands_in(design, plain)]
        share = shares.pop(plain) if heirs or faction.designs_only else 0
        shares.update({design: share // len(heirs) for design in heirs})
    for design in designs:
        shares[design] = max(shares[design], _LEAST_FOR_A_DESIGN)
    return shares


def _plain_shares(faction: Faction, ruleset: Ruleset) -> Counter[Spec]:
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
    """One ship at a time, of the kind that is furthest below its share. Each design has one first."""
    costs = {spec: ruleset.cost(spec) for spec in shares}
    bought: list[Spec] = []
    left = POINTS

    def claim(spec: Spec) -> tuple[bool, float]:
        count = bought.count(spec)
        return bool(spec.design) and not count, shares[spec] / costs[spec] / (count + 0.5)

    while affordable := [spec for spec in shares if costs[spec] <= left and bought.count(spec) < _most(spec)]:
        bought.append(max(affordable, key=claim))
        left -= costs[bought[-1]]
    return bought


def _fleet_of(specs: list[Spec], faction: Faction, ruleset: Ruleset) -> Fleet:
    """The flagship comes first, and carriers are loaded."""
    if specs:
        specs.insert(0, specs.pop(specs.index(max(specs, key=lambda spec: spec.die))))
    fleet_editor = FleetEditor(ruleset, faction)
    fleet = Fleet(name=as_name(f"{faction.name} fleet", faction.name), faction=faction.id, points=POINTS)
    for spec in specs:
        fleet = fleet_editor.add(fleet, spec)
    for index in range(len(fleet.ships)) if any(spec.carrier for spec in specs) else ():
        if berths := fleet_editor.carriers_for(fleet, fleet.ships[index]):
            fleet = fleet_editor.change(fleet, index, aboard=berths[0])
    return fleet


def designed_fleet(faction: Faction, ruleset: Ruleset) -> Fleet:
    """Its ships are in an order that stays mixed when the fleet is cut down."""
    specs = _apportioned(_shares(faction, ruleset), ruleset)
    return FleetEditor(ruleset, faction).stock(_fleet_of(specs, faction, ruleset), POINTS)


def _specialist(shares: Counter[Spec], ruleset: Ruleset, trait: str) -> Spec:
    """A design that has the trait, or the ship that the ability calls for, or else a middling hull."""
    called_for = [spec for spec in shares if getattr(spec, trait) and shares[spec] > 1000 * _TOKEN_BOARDERS]
    if called_for:
        return min(called_for, key=lambda spec: not spec.design)
    die = min((hull.die for hull in ruleset.classes), key=lambda die: abs(die - _SMALL_FLEET_DICE))
    return ruleset.fielded(
        ruleset.buildable(Spec(die, elite=True, ram=trait == "ram", boarding=trait != "ram"))
    )


def _small_core(shares: Counter[Spec], fleet_editor: FleetEditor, points: int) -> list[Spec]:
    """A ram, a boarder, a hero that leaves room for others, and any carrier with its cargo."""
    ruleset = fleet_editor.ruleset
    given = [_specialist(shares, ruleset, trait) for trait in ("ram", "boarding")]
    given += [spec for spec in shares if _most(spec) == 1 and ruleset.cost(spec) <= points / 2][:1]
    if carrier := next((spec for spec in shares if spec.carrier), None):
        cargo = [spec for spec in shares if spec.die == ruleset.carriers.cargo_die]
        given += [carrier, *cargo[:1] * 2]
    return [
        spec
        for place, spec in enumerate(given)
        if fleet_editor.can_build(spec) and given[:place].count(spec) < _most(spec)
    ]


def _small_mix(shares: Counter[Spec], fleet_editor: FleetEditor, points: int) -> list[Spec]:
    """The core, and the rest as near to their shares of the points as whole ships can come."""
    given = _small_core(shares, fleet_editor, points)
    if not (costs := {spec: fleet_editor.ruleset.cost(spec) for spec in (*shares, *given)}):
        return []
    others = Counter(
        {spec: share for spec, share in shares.items() if spec.design or not (spec.carrier or spec.boarding)}
    )
    others |= {spec: shares[spec] for spec in given[:2] if shares[spec] > 1000 * _TOKEN_BOARDERS}
    kinds = list(
        dict.fromkeys([*dict(others.most_common(_SMALL_FLEET_KINDS)), min(costs, key=costs.__getitem__)])
    )
    left, whole = points - sum(costs[spec] for spec in given), sum(shares[spec] for spec in kinds) or 1
    wanted = [(costs[spec], left * shares[spec] / whole) for spec in kinds]
    places = [_most(spec) - given.count(spec) for spec in kinds]

    def misfit(mix: tuple[int, ...]) -> float:
        spent = [mix.count(index) * cost for index, (cost, _) in enumerate(wanted)]
        spare = left - sum(spent)
        if spare < 0 or any(mix.count(index) > most for index, most in enumerate(places)):
            return math.inf
        return _WASTE * spare**2 + sum(
            (each - due) ** 2 for each, (_, due) in zip(spent, wanted, strict=True)
        )

    # Designs may be too dear or too few for six ships.
    fewest = len(given) if any(spec.design for spec in kinds) else SMALL_FLEET_SIZES[0]
    mixes = (
        mix
        for size in range(fewest, SMALL_FLEET_SIZES[-1] + 1)
        for mix in combinations_with_replacement(range(len(kinds)), size - len(given))
    )
    return [*given, *(kinds[index] for index in min(mixes, key=misfit))]


def designed_small_fleet(faction: Faction, ruleset: Ruleset, scenario: Scenario) -> Fleet:
    """Six to eight ships, or fewer if the points will not run to six. Any change buys hardpoints."""
    points, fleet_editor = scenario.points, FleetEditor(ruleset, faction)
    fleet = _fleet_of(_small_mix(_shares(faction, ruleset), fleet_editor, points), faction, ruleset)
    fit = (
        fleet_editor.armoured(fleet, points)
        if fleet.cost(ruleset) <= points
        else fleet_editor.stock(fleet, points)
    )
    plan = "A ram, a boarder, and the ships that its ability helps most."
    if any(ship.spec.design for ship in fit.ships):
        plan = "A mix of its own designs."
    name = as_name(f"{faction.name} squadron", faction.name)
    return fit.model_copy(update={"name": name, "points": points, "scenario": scenario.id, "plan": plan})
