"""Filling a plan in, ship by ship."""

from dataclasses import dataclass

from game.ai.courses import plot_courses, staying
from game.ai.options import RULED_OUT, Options
from game.ai.plan import Intent, Plan
from game.ai.player import Thought
from game.ai.survey import Survey
from game.battle import legality
from game.battle.rules.movement import pace_of

_GREAT_FLEET = 30


@dataclass(frozen=True)
class Stance:
    """How one turn departs from the doctrine."""

    caution: float = 1.0
    zones: tuple[float, ...] | float = 1.0
    """The weight of each zone, or of all."""


def _order_of_choosing(survey: Survey) -> list[int]:
    """Largest first, as they have fewest choices. A great fleet goes by ranks, to keep out of its own way."""
    ships = survey.state.ships_of(survey.state.progress.to_act)
    rows = [survey.row[ship.id] for ship in sorted(ships, key=lambda ship: -ship.spec.die)]
    if len(rows) > _GREAT_FLEET and survey.hostile.any():
        enemies = survey.at[survey.hostile]
        rows.sort(key=lambda row: float(abs(enemies - survey.at[row]).min()))
    return sorted(rows, key=lambda row: survey.ships[row].carrier is not None)


class Staff:
    def __init__(self, plan: Plan) -> None:
        self.plan, self._survey = plan, plan.survey
        self._order = _order_of_choosing(plan.survey)
        self.options: dict[int, Options] = {}

    def fleet(self) -> list[int]:
        """The player's ships that are on the table or could launch."""
        return [row for row in self._order if self.is_active(row)]

    def is_active(self, row: int) -> bool:
        ship = self._survey.ships[row]
        if ship.carrier is None:
            return ship.on_table
        return "moved" not in ship.deeds and self._survey.state.ship(ship.carrier).on_table

    def count_allies_in(self) -> Thought[None]:
        """They draw fire and hold zones where they stand."""
        survey = self._survey
        for row in (survey.on_table & (survey.side == survey.stakes.side)).nonzero()[0].tolist():
            if survey.ships[row].player != survey.state.progress.to_act:
                self.plan.review(row)
                yield

    def draft(self, stance: Stance) -> Thought[None]:
        plan, fleet = self.plan, self.fleet()
        for row in fleet:
            plan.withdraw(row)
        plan.zones.emphasis[:] = stance.zones
        caution = self._survey.stakes.caution * stance.caution
        for sweep in range(plan.doctrine.passes):
            plan.caution = caution * (1 if sweep else plan.doctrine.daring)
            for row in fleet:
                self.decide(row)
                yield
            plan.prioritise()
        plan.caution = caution

    def decide(self, row: int) -> Intent:
        plan, survey, ship = self.plan, self._survey, self._survey.ships[row]
        if ship.carrier:
            survey.at[row] = plan.at[survey.row[ship.carrier]]
        plan.withdraw(row)
        plan.at[row] = survey.at[row]
        options = self.options.get(row)
        if (
            options is None
            or options.spots[0] != survey.at[row]
            or ("moved" in ship.deeds and len(options.spots) > 1)
        ):
            options = self.options[row] = self._find_options(row)
        if "attacked" in ship.deeds:
            options.bias[options.courses.usual :] = RULED_OUT
        intent = plan.choose(options, may_attack="attacked" not in ship.deeds)
        plan.adopt(row, intent)
        return intent

    def _find_options(self, row: int) -> Options:
        plan, survey = self.plan, self._survey
        state, ship, start = survey.state, survey.ships[row], complex(survey.at[row])
        if ship.host or not legality.can_move(state, ship):
            return plan.options(row, staying(start))
        pace = pace_of(state, state.group_of(ship))
        head_start = state.ship(ship.carrier).radius + ship.radius if ship.carrier else 0
        usual, stretched = pace.usual + head_start, pace.stretched + head_start
        goals = plan.zones.berths(start, usual)
        courses = plot_courses(survey.chart, plan.doctrine, start, ship.radius, (usual, stretched), goals)
        return plan.options(row, courses, may_ram=survey.rams[row] and "attacked" not in ship.deeds)
