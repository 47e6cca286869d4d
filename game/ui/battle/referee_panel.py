"""The referee's toolbar."""

from functools import partial

from game.battle.content.ship_choices import ShipChoices
from game.battle.content.spec import TRAITS
from game.cases.export import export_case
from game.ui.battle.controller import BattleController
from game.ui.battle.editor.screen import ScenarioEditor
from game.ui.battle.spec_controls import draw_spec_controls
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


def _edit_as_scenario(controller: BattleController) -> None:
    controller.app.push(ScenarioEditor.of_position(controller.app, controller.session))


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
            row.left(gui.paint.width(act.title(), theme.STRONG) + 16),
            act.title(),
            partial(_change, controller, referee, "act", act),
            look=look,
            tip=hint,
        )
    widgets.icon_button(gui, row.right(_ROW), "close", "Leave referee mode", controller.toggle_referee)
    widgets.button(
        gui,
        row.right(100),
        "Export case",
        lambda: _export(controller),
        tip="Write this position as a case file",
    )
    widgets.button(
        gui,
        row.right(136),
        "Save as scenario",
        lambda: _edit_as_scenario(controller),
        tip="Open this position in the scenario editor, to change its terrain, choose goals and save it",
    )
    by_hand = partial(_change, controller, referee, "rolls_by_hand")
    widgets.toggle(
        gui,
        inset(row.rest, 8, 0),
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
    setup = controller.state.setup

    def give_to(player: int) -> None:
        referee.spec = ShipChoices(setup.ruleset, setup.seat(player).faction).nearest(referee.spec)
        _change(controller, referee, "player", player)

    players = [(player, setup.seat(player).name) for player in setup.players]
    widgets.choice(gui, row.left(160), "Owner", players, referee.player, give_to)
    places = [row.left(180), row.left(160, gap=14), *columns(row.rest, len(TRAITS), gap=4)]
    choices = ShipChoices(setup.ruleset, setup.seat(referee.player).faction)
    draw_spec_controls(gui, places, choices, referee.spec, partial(_change, controller, referee, "spec"))
