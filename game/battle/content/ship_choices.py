"""The ships that may be put straight on the table for a faction."""

from dataclasses import dataclass, replace

from game.battle.content.faction import Faction
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import Spec


@dataclass(frozen=True)
class ShipChoices:
    ruleset: Ruleset
    faction: Faction

    @property
    def kinds(self) -> dict[int | str, Spec]:
        """Plain hulls by their die, and then designs by their id."""
        plain = [Spec(hull.die, elite=True) for hull in self.ruleset.classes]
        specs = [self.ruleset.fielded(spec) for spec in (*plain, *map(Spec.of, self.faction.designs))]
        buildable = filter(FleetEditor(self.ruleset, self.faction).can_build, specs)
        return {spec.design_id or spec.die: spec for spec in [*buildable] or specs[: len(plain)]}

    def as_kind(self, spec: Spec, kind: int | str) -> Spec:
        """A plain hull keeps the traits that it can."""
        if isinstance(kind, str):
            return self.kinds[kind]
        return self.ruleset.buildable(replace(spec, die=kind, design_id="", design=None))

    def nearest(self, spec: Spec) -> Spec:
        """A design is only for its own faction, and some factions have no plain hulls."""
        kinds = self.kinds
        if spec.design_id in kinds and spec.design == kinds[spec.design_id].design:
            return spec
        return self.as_kind(spec, min(kinds, key=lambda kind: abs(kinds[kind].die - spec.die)))
