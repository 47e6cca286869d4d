"""An agent's sheet and pack, in the middle of an adventure."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.adventure.content.creation import room_taken
from game.adventure.content.rulebook import HISTORY
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.components import Carried
from game.adventure.rules.carried_gear import has_a_use
from game.adventure.rules.conditions import projection_points
from game.adventure.rules.legality import change_of_rations, refusal
from game.adventure.rules.roll_modifiers import burdens, hours_without, score
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.phrases import cover_of, effects, short_name
from game.ui.adventure.overlay.transcript import Line
from game.ui.adventure.pictures import Pictures, portrait_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import Scene


class BackpackScreen(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(self, controller: AdventureController, pictures: Pictures, agent: str) -> None:
        super().__init__(controller.app)
        self._controller, self._pictures = controller, pictures
        self._show(agent)

    @property
    def question(self) -> object:
        """When an item goes, the next takes its row."""
        return len(self._controller.state.inventory(self.agent).items)

    def act(self, action: str) -> None:
        if action == "undo":
            self.app.pop()  # so that what comes back can be seen
            self.app.scene.act(action)
        else:
            super().act(action)

    def _order(self, command: Command) -> None:
        """It stays open for rearranging, and closes for anything that should be watched."""
        controller = self._controller
        is_quiet = (
            isinstance(command, orders.Hand | orders.SetStance | orders.Lead) and not controller.state.fight
        )
        controller.order(command)
        if not is_quiet or controller.state.mode != "explore":
            self.app.pop()

    def _button(self, gui: Gui, rect: FRect, label: str, key: str, command: Command) -> None:
        reason = refusal(self._controller.state, command) or ""
        look.button(gui, rect, label, partial(self._order, command), key=key, reason=reason)

    def _pick_agent(
        self, gui: Gui, rect: FRect, key: str, agents: list[str], now: str, pick: Callable[[str], object]
    ) -> None:
        def step(by: int) -> None:
            pick(agents[(agents.index(now) + by) % len(agents)])

        look.stepper(gui, rect, key, short_name(self._controller.state, now), step)

    def _draw_person(self, gui: Gui, room: Space) -> None:
        state, agent, paint = self._controller.state, self.agent, gui.paint
        sheet, rules, sanity = state.agent(agent).sheet, state.rules, state.mind(agent).sanity
        top = Space(room.top(112, gap=12), gap=0)
        image = portrait_of(state, agent, paint.length(112), is_gentle=self.app.settings.gentle_horror)
        paint.image(image, top.left(112, gap=12).center)
        for text in (
            f"{sheet.profession}, {sheet.age}",
            f"Health {state.health(agent).points}, sanity {sanity}",
            f"Insanity points {rules.creation.sanity - sanity}",
            f"Projection points {projection_points(state, agent)}",
            f"Role: {rules.roles[sheet.role].name}",
        ):
            paint.text(text, top.top(22), theme.SMALL, palette.MUTED, may_cut=True)
        needs = ", ".join(
            f"{need.name.lower()} {hours_without(state, agent, key)} h"
            for key, need in rules.body.needs.items()
        )
        history = "\n".join(
            f"{part.capitalize()}: {rules.history[part][getattr(sheet.history, part)].name}"
            for part in HISTORY
        )
        born_of = {
            state.adventure.burdens[key].name: story for key, story in state.agent(agent).scar_stories.items()
        }
        weighing = [
            (burden.name, f"{born_of.get(burden.name, '')} {effects(burden, rules)}".strip())
            for burden in burdens(state, agent)
        ]
        if cover := cover_of(state, agent):
            weighing.insert(0, (f"Cover: {cover[0]}", cover[1]))
        ahead = [
            step for step in rules.psychosphere.steps if step.projection > projection_points(state, agent)
        ]
        to_come = [(f"At {step.projection} projection points", step.text) for step in ahead[:1]]
        parts = [*weighing, ("Time without", needs.capitalize()), *to_come, ("History", history)]
        lines = [Line(text.replace("\n", "\n\n"), "story", speaker=heading) for heading, text in parts]
        draw_lines(
            gui, "person", room.rest, lines, LineStyle(paint, self._controller.face, "journal"), len(lines)
        )

    def _draw_scores(self, gui: Gui, rect: FRect) -> None:
        state, agent = self._controller.state, self.agent
        own = state.agent(agent).sheet.scores
        keys = [*state.rules.attributes, *(key for key in state.rules.knowledges if own.get(key))]
        for key, row in widgets.rows(gui, "scores", rect, keys, 19, gap=0):
            now, room = score(state, agent, key), Space(row)
            gui.paint.text(
                str(now),
                room.right(22),
                theme.SMALL_STRONG,
                theme.BAD if now < own.get(key, 0) else palette.PROSE,
                "right",
                may_cut=True,
            )
            colour = palette.PROSE if key in state.rules.attributes else palette.MUTED
            gui.paint.text(state.rules.score_name(key), room.rest, theme.SMALL, colour, may_cut=True)

    def _draw_item(self, gui: Gui, row: FRect, index: int, item: Carried) -> None:
        state, agent, paint = self._controller.state, self.agent, gui.paint
        gear, room = state.adventure.gear[item.gear], Space(inset(row, 6, 4), gap=4)
        paint.box(row, palette.BLACK, palette.RULE, radius=2)
        if image := self._pictures.sprite(gear.sprite, paint.length(36)):
            paint.image(image, room.left(36, gap=8).center)
        actions: list[tuple[str, Command]] = [("Drop", orders.Hand(gear=item.gear, agent=agent))]
        if self.other != agent:
            actions.append(("Give", orders.Hand(gear=item.gear, agent=agent, to=self.other)))
            if has_a_use(gear) and not gear.refills:
                actions.append(("Use on", orders.UseGear(gear=item.gear, agent=agent, on=self.other)))
        if has_a_use(gear):
            actions.append(("Use", orders.UseGear(gear=item.gear, agent=agent)))
        for label, command in actions:
            self._button(gui, centred(room.right(54), 54, 28), label, f"{label} {index}", command)
        left = "" if item.uses is None else f" · {item.uses} h" if gear.feeds else f" · {item.uses} left"
        damage = gear.weapon and (
            state.rules.combat.damage[gear.weapon.damage] if gear.weapon.damage else "Stuns"
        )
        text = gear.text or (f"{damage}, reach {gear.weapon.reach}" if gear.weapon else "")
        paint.text(gear.name + left, room.top(20, gap=0), palette.NAME, palette.PROSE, may_cut=True)
        paint.paragraph(text, room.rest, theme.SMALL, palette.MUTED, may_cut=True)

    def _draw_pack(self, gui: Gui, room: Space) -> None:
        state = self._controller.state
        items = state.inventory(self.agent).items if self.agent in state.party else ()
        taken = room_taken((item.gear for item in items), state.adventure.gear)
        header = Space(room.top(30))
        if others := [key for key in state.party if key != self.agent]:
            pick = partial(setattr, self, "other")
            self._pick_agent(gui, header.right(170), "Other agent", others, self.other, pick)
            gui.paint.text("Give to, use on", header.right(110), theme.SMALL, palette.MUTED, "right")
        look.capitals(gui.paint, f"Backpack {taken} of {state.rules.creation.backpack}", header.rest)
        for (index, item), row in widgets.rows(gui, "pack", room.rest, list(enumerate(items)), 62):
            self._draw_item(gui, row, index, item)

    def _show(self, agent: str) -> None:
        self.agent = agent
        self.other = next((key for key in self._controller.state.party if key != agent), agent)

    def draw(self, gui: Gui) -> None:
        state = self._controller.state
        room = look.sheet(gui, state.name(self.agent), 1140, 570)
        footer = Space(room.bottom(38, gap=14))
        look.button(gui, footer.right(130), "Close", self.back, is_main=True)
        if len(state.party) > 1:
            picker, lead = columns(footer.left(350, gap=24), 2)
            agents = list(dict.fromkeys((*state.party, self.agent)))
            self._pick_agent(gui, picker, "Agent", agents, self.agent, self._show)
            self._button(gui, lead, "Take the lead", "Take the lead", orders.Lead(agent=self.agent))
        rationing = change_of_rations(state)
        widgets.toggle(
            gui,
            footer.left(200),
            "Short rations",
            state.stance.short_rations,
            lambda _: self._order(rationing),
            enabled=not refusal(state, rationing),
            tip=f"Food and water last {state.rules.body.short_rations} times as long, "
            "but everyone goes hungry and thirsty.",
        )
        self._draw_person(gui, Space(room.left(300, gap=20)))
        self._draw_scores(gui, room.left(240, gap=20))
        self._draw_pack(gui, room)
