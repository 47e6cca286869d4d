"""A scene's choices, as options: who rolls, against what, the odds and the stakes."""

import math
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial

from game.adventure.content.outcome import Outcome
from game.adventure.model.commands import Choose, Leave
from game.adventure.model.state import AdventureState
from game.adventure.rules import story
from game.adventure.rules.outcome_preview import stakes
from game.adventure.rules.roll_modifiers import attempt
from game.adventure.rules.texts import filled
from game.core.wording import percent
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.option_card import Option, tested
from game.ui.adventure.overlay.phrases import short_name
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.shell.dialogs import NamePrompt, dialog_box

_WIDTH, _TALLEST_STORY = 640, 400


class RiddlePrompt(NamePrompt):
    """It covers the scene, and so it tells it again."""

    def __init__(self, controller: AdventureController, title: str, accept: Callable[[str], object]) -> None:
        super().__init__(controller.app, title, "", "Answer", accept)
        self._story = [
            line for line in controller.playback.scene_so_far() if line.voice in ("story", "whisper")
        ]

    def open_box(self, gui: Gui) -> Space:
        style = LineStyle(gui.paint, str, is_large=True)
        told = min(_TALLEST_STORY, style.height_of_all(self._story, _WIDTH - 60))
        room = dialog_box(gui, self._title, _WIDTH, told + 104)
        draw_lines(gui, "riddle", room.top(told), self._story, style, len(self._story))
        return room


def _listed(state: AdventureState, outcome: Outcome | None, *more: str) -> str:
    found = stakes(state, outcome)
    surely_ends = any(stake.kind == "end" and not stake.is_doubtful for stake in found)
    worded = (
        f"gain {stake.text}" if stake.kind == "gear" and stake.amount == 1 else stake.text
        for stake in found
        if not (stake.kind == "end" and stake.is_doubtful and surely_ends)
    )
    return ", ".join([*more, *worded])


def _described(state: AdventureState, offer: story.Offer, agents: tuple[str, ...]) -> Option:
    choice = offer.choice
    label = filled(state, choice.label, agents[0])
    option = Option(label)
    if choice.check:
        option = tested(state, label, attempt(state, agents[0], choice.check))
        backlash = ["a penalty and a sanity check"] * choice.check.projection
        won, extra = _listed(state, choice.success), _listed(state, choice.extraordinary)
        results = (
            _listed(state, choice.failure, *backlash),
            won,
            f"also {extra}" if won and extra else extra,
        )
        option.chances = [
            replace(chance, stakes=text) for chance, text in zip(option.chances, results, strict=True)
        ]
        if agents[1:] and not choice.power:
            overall = 1 - math.prod(attempt(state, key, choice.check).odds.failure for key in agents)
            others = ", then ".join(short_name(state, key) for key in agents[1:])
            option.notes.append(f"If that fails, {others}: {percent(Fraction(overall))} in all.")
    if choice.answers:
        option.notes.append(
            "Type an answer."
            + (f" If it is wrong: {cost}." if (cost := _listed(state, choice.failure)) else "")
        )
    price = []
    if choice.power:
        power = state.adventure.powers[choice.power]
        price = [f"{power.name}: {short_name(state, agents[0])} pays {power.cost} sanity"]
        if power.cost >= state.mind(agents[0]).sanity:
            option.warning = "This would take the last of the agent's mind."
    if sure := _listed(state, choice, *price):
        option.notes.append(f"{sure[0].upper()}{sure[1:]}.")
    return option


def scene_options(controller: AdventureController, who: str | None) -> list[Option]:
    """With no `who`, everyone tries in turn."""
    state, options = controller.state, []

    def pick(offer: story.Offer, agent: str | None) -> None:
        def answer(text: str) -> None:
            controller.order(Choose(choice=offer.choice.id, agent=agent, answer=text))

        if offer.choice.answers:
            controller.app.push(RiddlePrompt(controller, filled(state, offer.choice.label), answer))
        else:
            answer("")

    for offer in story.offers(state):
        agent = who if who in offer.agents else None
        if offer.choice.power and offer.agents and not agent:
            agent = story.soundest(state, offer)
        if offer.agents:
            option = _described(state, offer, (agent,) if agent else offer.agents)
            option.press = partial(pick, offer, agent)
        else:
            option = Option(filled(state, offer.choice.label), reason=offer.reason)
        option.key = f"choice {offer.choice.id}"
        options.append(option)
    options.sort(key=lambda option: bool(option.reason))
    if story.may_leave(state):
        free = sum(not option.reason for option in options)
        options.insert(
            free,
            Option("Leave" if options else "Go on", press=partial(controller.order, Leave()), key="Leave"),
        )
    return options
