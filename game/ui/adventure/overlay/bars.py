"""What lies along the top and the bottom of the window: the place, the goals and the buttons."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.adventure.model import commands as orders
from game.adventure.model import flag_keys
from game.adventure.model.commands import Command
from game.adventure.model.state import AdventureState
from game.adventure.rules import board, manoeuvres, sight
from game.adventure.rules.legality import refusal
from game.adventure.rules.roll_modifiers import attempt
from game.core.wording import counted, percent
from game.ui.adventure import palette
from game.ui.adventure.overlay import look, teams
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import Faces
from game.ui.adventure.overlay.phrases import goal_texts, short_name
from game.ui.adventure.pictures import Pictures
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space
from game.ui.kit.painter import Painter
from game.ui.shell.keys import shortcut

Act = Callable[[str], object]
BAR_HEIGHT = 56
_GOALS_SHOWN, _GOALS_WIDTH = 3, 300
_MOST_IN_TURN_ORDER = 8
_READING = (
    ("agent_pack", "Pack", "The sheet and the backpack."),
    ("agent_journal", "Journal", "Goals, clues and the story so far."),
)
_BOARD = ("agent_board", "Board", "The suspects and the evidence.")
_ALWAYS_OPEN = ("agent_map", "agent_pack", "agent_journal", "agent_board")
_ICONS = {
    "agent_board": "pin",
    "agent_team": "team",
    "agent_explore": "compass",
    "agent_sneak": "shut eye",
    "agent_lamp": "lamp",
    "agent_search": "search",
    "end_turn": "hourglass",
    "agent_sleep": "moon",
    "agent_flee": "leave",
    "agent_powers": "spiral",
    "agent_map": "chart",
    "agent_pack": "bag",
    "agent_journal": "book",
}


def command_for(state: AdventureState, action: str) -> Command | None:
    stance = state.stance
    if action == "agent_switch":
        return teams.next_switch(state)
    simple: dict[str, Command] = {
        "agent_sneak": orders.SetStance(stance=stance.model_copy(update={"sneaking": not stance.sneaking})),
        "agent_lamp": orders.SetStance(stance=stance.model_copy(update={"lamp": not stance.lamp})),
        "agent_search": orders.Search(),
        "agent_sleep": orders.Recover()
        if state.fight
        else orders.Wake()
        if state.place.layer or state.flying
        else orders.Sleep(),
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


def _reading(state: AdventureState) -> list[tuple[str, str, str]]:
    return [*[_BOARD] * bool(board.on_show(state)), *_READING]


def _buttons(state: AdventureState) -> list[tuple[str, str, str]]:
    area = ("agent_map", "Map", "The places that you know, and the ways between them.")
    if state.flying:
        return [
            (
                "agent_explore",
                "Explore",
                "Fly toward the nearest unseen ground, until something new is found.",
            ),
            ("end_turn", "Hover", "Watch for a moment. It takes a step of the battery."),
            ("agent_sleep", "Land", "Bring the drone back. What it saw stays on the map."),
            area,
            *_reading(state),
        ]
    team = ("agent_team", "Team", "Leave someone here, play as another group, or join up.")
    lamp = ("agent_lamp", "Lamp", "See farther, and be seen.")
    sleep = ("Sleep", f"{state.rules.body.sleep_hours} hours. It restores health and sanity once a day.")
    exploring = [
        ("agent_explore", "Explore", "Walk toward the nearest unseen ground, until something new is found."),
        ("agent_sneak", "Sneak", "Half speed, silent, with a roll to slip past a watcher."),
        lamp,
        (
            "agent_search",
            "Search",
            f"Look for hidden things nearby. It takes {state.rules.exploring.search_minutes} minutes.",
        ),
        ("end_turn", "Wait", "Let a moment pass."),
        ("agent_sleep", *(("Wake", "Go back to your bodies.") if state.place.layer else sleep)),
    ]
    return [
        *([*_fight_buttons(state), lamp] if state.fight else exploring),
        ("agent_powers", "Powers", "They cost sanity."),
        *[team] * (teams.has_teams(state) and not state.fight),
        area,
        *_reading(state),
    ]


def draw_action_bar(gui: Gui, rect: FRect, controller: AdventureController, act: Act) -> None:
    """From the right."""
    state, room = controller.playback.state, Space(rect, gap=2)
    is_free = state.mode in ("explore", "fight")
    lit = {
        "agent_sneak": state.stance.sneaking,
        "agent_lamp": state.stance.lamp,
        "agent_powers": controller.aiming,
    }
    buttons = _buttons(state)
    places = [
        room.right(max(56, gui.paint.width(label, theme.SMALL) + 12)) for _, label, _ in reversed(buttons)
    ]
    for (action, label, tip), place in zip(buttons, reversed(places), strict=True):
        command = command_for(state, action)
        reason = refusal(state, command) if command and is_free else None
        control = Control(
            "Flee" if action == "agent_flee" else label,
            place,
            partial(act, action),
            enabled=action in _ALWAYS_OPEN or (is_free and not reason),
            tip=f"{reason or tip} ({shortcut(controller.app.settings, action)})",
        )
        icon = "turn" if action == "agent_sleep" and label != "Sleep" else _ICONS[action]
        look.tool(gui, control, icon, label, is_on=bool(lit.get(action)))


def draw_turn_order(paint: Painter, state: AdventureState, pictures: Pictures, faces: Faces) -> None:
    """Whoever acts comes first, and is the largest."""
    if not (fight := state.fight):
        return
    coming = (*fight.order[fight.turn :], *fight.order[: fight.turn])
    order = [key for key in coming if key in state.party or key in sight.hostile(state)][:_MOST_IN_TURN_ORDER]
    x = paint.bounds.centerx - (len(order) * 42 + 8) / 2
    for key in order:
        side = 48 if key == fight.current else 36
        frame, x = FRect(x, 10, side, side), x + side + 6
        agent = key if state.is_agent(key) else state.likeness(key)
        paint.fill(frame, (40, 12, 12))
        size = paint.length(side)
        if image := faces(agent, size) if agent else pictures.sprite(state.creature(key).sprite, size, 90):
            paint.image(image, frame.center)
        edge = palette.BRASS if key == fight.current else palette.RULE
        paint.box(frame, None, edge if state.is_agent(key) else palette.BAD, radius=1, weight=2)


def _situation(state: AdventureState) -> tuple[str, theme.Rgb]:
    if fight := state.fight:
        return f"Round {fight.round} · {short_name(state, fight.current)}", palette.CHOICE
    if state.flying:
        return "From the air", palette.GOOD
    if flag_keys.VEIL in state.marks:
        return f"Veiled for {counted(state.marks[flag_keys.VEIL] - state.steps, 'step')}", palette.SPEECH
    if any(state.mood(key).state == "hunting" for key in sight.hostile(state)):
        return "Hunted", palette.BAD
    if state.place.layer:
        return f"The Psychosphere · {state.rules.psychosphere.layers[state.place.layer].name}", palette.SANITY
    is_lit = sight.lit(state) & sight.party_ground(state)
    return ("In the light" if is_lit else "In the dark") * state.place.dark, palette.MUTED


def draw_place(paint: Painter, room: Space, state: AdventureState) -> None:
    paint.text(state.place.name, room.top(32, gap=0), palette.HEADING, palette.PROSE, may_cut=True)
    text, colour = _situation(state)
    look.capitals(paint, text, room.top(16, gap=10), colour)


def draw_goals(paint: Painter, room: Space, state: AdventureState) -> None:
    to_do, width = goal_texts(state, done=False), _GOALS_WIDTH - 16
    texts = to_do[-_GOALS_SHOWN:]
    if more := len(to_do[:-_GOALS_SHOWN]):
        texts.append(f"And {more} more in the journal")
    heights = [min(3 * palette.ASIDE.leading, paint.height(text, width, palette.ASIDE)) for text in texts]
    if texts:
        look.shadow(paint, FRect(room.rest.topleft, (_GOALS_WIDTH, sum(heights) + 4 * len(texts))), 0.62)
    for text, height in zip(texts, heights, strict=True):
        row = Space(FRect(room.top(height, gap=4).topleft, (_GOALS_WIDTH, height)), gap=6)
        paint.icon("right", Space(row.left(10)).top(21).center, palette.BRASS, 10)
        paint.paragraph(
            text, row.rest, palette.ASIDE, theme.mix(palette.BRASS, palette.PROSE, 0.4), may_cut=True
        )


def draw_top_bar(gui: Gui, rect: FRect, controller: AdventureController, act: Act) -> FRect:
    """From the right. Returns the room that is left."""
    playback, room = controller.playback, Space(rect, gap=2)
    state, settings = playback.state, controller.app.settings
    buttons = [("menu", "Menu", "menu", True), ("rules", "Rules", "help", True)]
    if playback.is_staged:
        buttons += [
            (action, label, _ICONS[action], not playback.is_held)
            for action, label, _ in reversed(_reading(state))
        ]
    else:
        buttons.append(("undo", "Undo", "undo", controller.adventure_game.can_undo))
    for action, name, icon, is_enabled in buttons:
        tip = f"{name} ({'Esc' if action == 'menu' else shortcut(settings, action)})"
        look.tool(gui, Control(name, room.right(34), partial(act, action), tip=tip, enabled=is_enabled), icon)
    room.right(12)
    return room.rest
