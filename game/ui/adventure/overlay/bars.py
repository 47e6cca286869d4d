"""The bars above and below the map."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.adventure.model import commands as orders
from game.adventure.model import flag_keys
from game.adventure.model.commands import Command
from game.adventure.model.state import AdventureState
from game.adventure.rules import manoeuvres, sight
from game.adventure.rules.clock import supply_hours
from game.adventure.rules.legality import refusal
from game.adventure.rules.roll_modifiers import attempt
from game.core.wording import counted, percent
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.phrases import elapsed, short_name
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns
from game.ui.shell.keys import shortcut

Act = Callable[[str], object]


def command_for(state: AdventureState, action: str) -> Command | None:
    stance = state.stance
    simple: dict[str, Command] = {
        "agent_sneak": orders.SetStance(stance=stance.model_copy(update={"sneaking": not stance.sneaking})),
        "agent_lamp": orders.SetStance(stance=stance.model_copy(update={"lamp": not stance.lamp})),
        "agent_search": orders.Search(),
        "agent_sleep": orders.Recover() if state.fight else orders.Sleep(),
        "agent_flee": orders.Flee(),
        "agent_lead": orders.Lead(
            agent=min(state.party, key=lambda key: (key <= state.leader, key), default="")
        ),
        "end_turn": orders.Wait(),
    }
    return simple.get(action)


def _fight_buttons(state: AdventureState) -> list[tuple[str, str, str]]:
    agent = state.to_act
    status, flight = state.status(agent), attempt(state, agent, state.rules.combat.flee)
    recovery = ("Stand" if status.down else "Pick up" if status.disarmed else "Recover", "Takes the step.")
    if status.held_by:
        recovery = (
            "Break free",
            f"Strength: {percent(manoeuvres.struggle(state, agent, status.held_by).chance('hit'))}.",
        )
    return [
        (
            "agent_flee",
            f"Flee {percent(flight.odds.passing)}",
            f"{flight.skill}. Success gives the whole party a head start.",
        ),
        ("agent_sleep", *recovery),
        ("end_turn", "End turn", "Do nothing more."),
    ]


def _buttons(state: AdventureState) -> list[tuple[str, str, str]]:
    lamp = ("agent_lamp", "Lamp", "See farther, and be seen.")
    exploring = [
        ("agent_sneak", "Sneak", "Half speed, silent, with a roll to slip past a watcher."),
        lamp,
        (
            "agent_search",
            "Search",
            f"Look for hidden things nearby. It takes {state.rules.exploring.search_minutes} minutes.",
        ),
        ("end_turn", "Wait", "Let a moment pass."),
        (
            "agent_sleep",
            "Sleep",
            f"{state.rules.body.sleep_hours} hours. It restores health and sanity once a day.",
        ),
    ]
    return [
        *([*_fight_buttons(state), lamp] if state.fight else exploring),
        ("agent_powers", "Powers", "They cost sanity."),
        ("agent_pack", "Pack", "The sheet and the backpack."),
        ("agent_journal", "Journal", "Goals and clues."),
    ]


def draw_action_bar(
    gui: Gui, rect: FRect, controller: AdventureController, act: Act, *, is_free: bool
) -> None:
    state = controller.playback.state
    buttons = _buttons(state)
    lit = {
        "agent_sneak": state.stance.sneaking,
        "agent_lamp": state.stance.lamp,
        "agent_powers": controller.aiming,
    }
    for (action, label, tip), place in zip(buttons, columns(rect, len(buttons), 6), strict=True):
        command = command_for(state, action)
        reason = refusal(state, command) if command and is_free else None
        widgets.button(
            gui,
            place,
            label,
            partial(act, action),
            look="chosen" if lit.get(action) else "plain",
            enabled=action in ("agent_pack", "agent_journal") or (is_free and not reason),
            tip=f"{reason or tip} ({shortcut(controller.app.settings, action)})",
            key="Flee" if action == "agent_flee" else label,
        )


def _situation(state: AdventureState) -> tuple[str, theme.Rgb]:
    if fight := state.fight:
        active = [key for key in fight.order if key in state.party or key in sight.hostile(state)]
        order = " › ".join(
            f"[{short_name(state, key)}]" if key == fight.current else short_name(state, key)
            for key in active
        )
        return f"Round {fight.round}:  {order}", theme.FIRE
    if flag_keys.VEIL in state.marks:
        return f"Veiled for {counted(state.marks[flag_keys.VEIL] - state.steps, 'step')}", theme.MOVE
    if any(state.mood(key).state == "hunting" for key in sight.hostile(state)):
        return "Hunted", theme.BAD
    is_lit = sight.lit(state) & sight.party_ground(state)
    return ("In the light" if is_lit else "In the dark") * state.place.dark, theme.MUTED


def _supplies(state: AdventureState) -> list[str]:
    """Only where there is a night to be spent."""
    hours = {
        need.name: supply_hours(state, key) for key, need in state.rules.body.needs.items() if need.meal_hours
    }
    if not any(place.rest for place in state.script.places.values()):
        return []
    return [f"{name} {round(left / 24, 1):g} d" for name, left in hours.items() if 0 < left < math.inf]


def draw_top_bar(gui: Gui, rect: FRect, controller: AdventureController, act: Act) -> None:
    state, paint, room = controller.playback.state, gui.paint, Space(rect, gap=6)
    settings = controller.app.settings
    widgets.icon_button(gui, room.right(40), "menu", "Menu", partial(act, "menu"), shortcut="Esc")
    widgets.icon_button(
        gui, room.right(40), "help", "Rules", partial(act, "rules"), shortcut=shortcut(settings, "rules")
    )
    widgets.icon_button(
        gui,
        room.right(40, gap=16),
        "undo",
        "Undo",
        partial(act, "undo"),
        enabled=controller.adventure_game.can_undo,
        shortcut=shortcut(settings, "undo"),
    )
    meters = [
        f"{name} {state.variables[key]}"
        for key, name in state.script.meters.items()
        if key in state.variables
    ]
    readings = "   ·   ".join((*meters, *_supplies(state), elapsed(state.seconds)))
    paint.text(
        readings,
        room.right(min(520, paint.width(readings, theme.STRONG) + 2), gap=20),
        theme.STRONG,
        theme.GOLD,
        may_cut=True,
    )
    paint.text(
        state.place.name,
        room.left(max(214, min(360, paint.width(state.place.name, theme.HEADING) + 16))),
        theme.HEADING,
        may_cut=True,
    )
    text, colour = _situation(state)
    paint.text(text, room.rest, theme.STRONG, colour, may_cut=True)
