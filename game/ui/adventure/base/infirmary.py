"""Who is being treated, and who might be."""

from functools import partial

from game.adventure.roster.record import PATIENTS, AgentRecord
from game.adventure.roster.recovery import fitting_scar, may_volunteer, may_withdraw, scar_to_ease
from game.adventure.roster.sheet_text import prognosis
from game.ui.adventure import palette
from game.ui.adventure.base.room import FOOTER, ROW, ROW_GAP, ListRoom, View, lines_of
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.transcript import Line
from game.ui.adventure.roster.agent_card import condition
from game.ui.kit import widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space

_FEWEST_ROWS = 4


class Infirmary(ListRoom):
    label = "Infirmary"

    @property
    def _cases(self) -> list[AgentRecord]:
        rules = self.base.rules
        return [
            each
            for each in self.base.serving
            if each.status in PATIENTS or each.scars or may_volunteer(each, rules)
        ]

    @property
    def _case(self) -> AgentRecord | None:
        return next((each for each in self._cases if each.id == self.opened), None)

    @property
    def view(self) -> View:
        return View("room-infirmary", self._case)

    def _notes(self, agent: AgentRecord) -> list[Line]:
        base, rules = self.base, self.base.rules
        hurt, eased = fitting_scar(agent, rules), scar_to_ease(agent, rules)
        scar = eased or (hurt.scar if hurt else next(reversed(agent.scars), ""))
        story = hurt.born_of if hurt and scar == hurt.scar else (agent.born_of or {}).get(scar, "")
        said = base.situation.filled(base.chain.diagnoses.get(scar, ""), agent)
        if agent.status in PATIENTS:
            outlook = f"Misses the next operation. {prognosis(agent, rules)}"
        elif may_volunteer(agent, rules):
            outlook = f"Would miss the next operation. {prognosis(agent, rules)} Merely resting is safe."
        else:
            outlook = "There is nothing more that treatment can do."
        lines = (
            Line(said, "story", speaker=base.situation.room("infirmary").speaker),
            Line(story, "thought"),
            Line(condition(agent, rules), colour=palette.SANITY),
            Line(outlook, "story", palette.BRASS),
        )
        return [each for each in lines if each.text]

    def _draw_case(self, gui: Gui, room: Space, agent: AgentRecord) -> None:
        rules = self.base.rules
        self.draw_page(gui, room, agent.sheet.name, self._notes(agent), FOOTER + 16)
        row, is_wanted = Space(room.top(FOOTER).move(0, 10)), may_volunteer(agent, rules)
        if is_wanted or may_withdraw(agent, rules):
            label = "Send to treatment" if is_wanted else "Take off the list"
            change = partial(self.base.list_for_treatment, agent.id, is_wanted=is_wanted)
            look.button(gui, row.left(180), label, change, is_main=True)
        look.button(gui, row.left(90), "Back", self.step_back)

    def draw(self, gui: Gui, room: Space) -> None:
        if agent := self._case:
            self._draw_case(gui, room, agent)
            return
        page, cases = self.base.situation.room("infirmary"), self._cases
        self.draw_page(gui, room, page.title, lines_of(page), _FEWEST_ROWS * ROW)
        if not cases:
            gui.paint.text("Nobody is shaken or scarred.", room.top(30), palette.ASIDE, palette.MUTED)
        for each, row in widgets.rows(gui, "cases", room.rest, cases, ROW, ROW_GAP):
            state = condition(each, self.base.rules), palette.SANITY
            if each.status in PATIENTS:
                state = f"{each.status.capitalize()} · {state[0]}", palette.CHOICE
            self.draw_agent(gui, Control(f"case {each.id}", row, partial(self.open, each.id)), each, state)
