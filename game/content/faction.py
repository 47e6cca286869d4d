"""A faction: a name, an ability and a look."""

from typing import Literal

from pydantic import Field

from game.content.effects import Effect, Modifier
from game.content.ruleset import Ruleset
from game.content.schema import Content, Id, Name, Prose
from game.content.spec import Spec
from game.content.style import Style


class Ability(Content):
    name: Name
    text: Prose = ""
    effects: tuple[Effect, ...] = Field(default=(), max_length=50)


class Faction(Content):
    format: Literal[1] = 1
    id: Id
    name: Name
    lore: Prose = ""
    advice: Prose = ""
    ship_names: tuple[Name, ...] = ()
    ability: Ability = Ability(name="No ability")
    style: Style = Style()

    def capacity(self, spec: Spec, ruleset: Ruleset) -> int:
        if not spec.carrier:
            return 0
        extra = sum(
            effect.amount
            for effect in self.ability.effects
            if isinstance(effect, Modifier)
            and effect.stat == "capacity"
            and (not effect.when.die or spec.die in effect.when.die)
        )
        return max(0, ruleset.base_capacity(spec) + extra)


NO_FACTION = Faction(id="none", name="Unaligned")
