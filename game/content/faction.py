"""A faction: a name, an ability and a look."""

from typing import Literal

from pydantic import Field

from game.content.effects import Condition, Effect, Modifier, Stat
from game.content.ruleset import Ruleset
from game.content.schema import Content, Id, Name, Prose
from game.content.spec import Spec
from game.content.style import Style

LEAST_FAIR_POINTS = 10
MOST_FAIR_POINTS = 1000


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
    fair_points: int = Field(default=100, ge=LEAST_FAIR_POINTS, le=MOST_FAIR_POINTS)
    """The percentage of a battle's points that it gets when the handicap is on."""

    def points_for(self, points: int) -> int:
        """Its share of a battle's points under the handicap, to the nearest point."""
        return max(1, (points * self.fair_points + 50) // 100)

    def standing_bonus(self, spec: Spec, stat: Stat) -> int:
        """What the ability adds whatever the position."""
        return sum(
            effect.amount
            for effect in self.ability.effects
            if isinstance(effect, Modifier)
            and effect.stat == stat
            and effect.when == Condition(die=effect.when.die)
            and (not effect.when.die or spec.die in effect.when.die)
        )

    def capacity(self, spec: Spec, ruleset: Ruleset) -> int:
        return (
            max(0, ruleset.base_capacity(spec) + self.standing_bonus(spec, "capacity")) if spec.carrier else 0
        )


NO_FACTION = Faction(id="none", name="Unaligned")
