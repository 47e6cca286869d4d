"""The referee's toolbar."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.spec import TRAITS, Spec
from game.cases.export import export_case
from game.core.wording import counted
from game.ui.battle.controller import BattleController
from game.ui.battle.tools.refereeing import HINTS, Referee
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell.dialogs import Message

_ROW = 30


def _change(controller: BattleController, referee: Referee, name: str, value: object) -> None:
    setattr(referee, name, value)
    controller.refresh()


def _export(controller: BattleController) -> None:
    text = (
        f"{export_case(controller.state)}\n\nAdd dice and commands to it, then run it with: ortus case FILE"
    )
    controller.app.push(Message(controller.app, "The position is saved as a case", text))


def draw_referee_panel(gui: Gui, room: Space, controller: BattleController, referee: Referee) -> None:
    box = room.top(16 + _ROW + (_ROW + 6) * (referee.act in ("place", "count")))
    gui.block(box)
    gui.paint.fill(box, theme.mix(theme.SOLID_PANEL, theme.REFEREE, 0.1))
    rows = Space(inset(box, 10, 8), gap=6)
    row = Space(rows.top(_ROW), gap=4)
    gui.paint.caption("Referee", row.left(60), theme.REFEREE)
    counters = sorted({counter.name for ship in controller.state.ships for counter, _ in ship.counters})
    referee.counter = referee.counter or next(iter(counters), "")
    for act, hint in HINTS.items():
        if act == "count" and not counters:
            continue
        look: widgets.Look = "chosen" if act == referee.act else "plain"
        widgets.button(
            gui,
            row.left(64 if counters else 72),
            act.title(),
            partial(_change, controller, referee, "act", act),
            look=look,
            tip=hint,
        )
    widgets.icon_button(gui, row.right(_ROW), "close", "Leave referee mode", controller.toggle_referee)
    widgets.button(
        gui,
        row.right(112),
        "Export case",
        lambda: _export(controller),
        tip="Write this position as a case file",
    )
    by_hand = partial(_change, controller, referee, "rolls_by_hand")
    widgets.toggle(
        gui,
        inset(row.rest, 12, 0),
        "Dice by hand",
        referee.rolls_by_hand,
        by_hand,
        tip="Roll real dice, and type in what they show",
    )
    if referee.act == "place":
        _draw_new_ship(gui, Space(rows.top(_ROW), gap=4), controller, referee)
    elif referee.act == "count":
        row, choose = Space(rows.top(_ROW), gap=4), partial(_change, controller, referee)
        names = [(name, name) for name in counters]
        widgets.choice(gui, row.left(200), "Counter", names, referee.counter, partial(choose, "counter"))
        changes = [(-1, "Take 1 away"), (1, "Add 1")]
        widgets.choice(gui, row.left(160), "Change", changes, referee.change, partial(choose, "change"))


def _draw_new_ship(gui: Gui, row: Space, controller: BattleController, referee: Referee) -> None:
    setup, spec = controller.state.setup, referee.spec

    def redesign(**changes: Any) -> None:  # noqa: ANN401
        _change(controller, referee, "spec", setup.ruleset.buildable(replace(spec, **changes)))

    def give_to(player: int) -> None:
        """A design is only for its own faction."""
        if spec.design_id and setup.seat(player).faction.bound(spec).design != spec.design:
            referee.spec = ruleset.fielded(Spec(ruleset.classes[0].die))
        _change(controller, referee, "player", player)

    def choose(kind: int | str) -> None:
        if isinstance(kind, str):
            _change(controller, referee, "spec", designs[kind])
        else:
            redesign(die=kind, design_id="", design=None)

    ruleset, faction = setup.ruleset, setup.seat(referee.player).faction
    specs = (ruleset.fielded(Spec.of(design)) for design in faction.designs)
    designs = {each.design_id: each for each in specs if FleetEditor(ruleset, faction).can_build(each)}
    players = [(player, setup.seat(player).name) for player in setup.players]
    widgets.choice(gui, row.left(160), "Owner", players, referee.player, give_to)
    kinds: list[tuple[int | str, str]] = [(hull.die, f"d{hull.die} {hull.name}") for hull in ruleset.classes]
    kinds += [(key, f"d{each.die} {ruleset.hull_of(each).name}") for key, each in designs.items()]
    widgets.choice(gui, row.left(180), "Class", kinds, spec.design_id or spec.die, choose)
    counts = [(count, counted(count, "hardpoint")) for count in sorted({*range(10), spec.hardpoints})]
    widgets.choice(
        gui,
        row.left(160, gap=14),
        "Hardpoints",
        counts,
        spec.hardpoints,
        lambda count: redesign(hardpoints=count),
        enabled=spec.elite and not spec.design_id,
    )
    for trait, place in zip(TRAITS, columns(row.rest, len(TRAITS), gap=4), strict=True):
        allowed = trait != "carrier" or spec.die >= setup.ruleset.carriers.smallest_die
        widgets.toggle(
            gui,
            place,
            trait.title(),
            getattr(spec, trait),
            partial(lambda name, on: redesign(**{name: on}), trait),
            enabled=allowed and not spec.design_id,
        )
