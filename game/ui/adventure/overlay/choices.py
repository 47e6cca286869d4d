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
from game.adventure.rules.opinions import Stand
from game.adventure.rules.outcome_preview import Stake, stakes
from game.adventure.rules.roll_modifiers import attempt
from game.core.wording import percent
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.options import Opinion, Option, tested
from game.ui.adventure.overlay.phrases import short_name

Ask = Callable[[str, Callable[[str], object]], object]
"""Puts a riddle, and hands on its answer."""


def _listed(state: AdventureState, outcome: Outcome | None, *more: str) -> str:
    found = stakes(state, outcome)
    surely_ends = any(stake.kind == "end" and not stake.is_doubtful for stake in found)
    worded = (
        f"gain {stake.text}" if stake.kind == "gear" and stake.amount == 1 else stake.text
        for stake in found
        if not (stake.kind == "end" and stake.is_doubtful and surely_ends)
    )
    return ", ".join([*more, *worded])


def _is_grave(stake: Stake) -> bool:
    """Such a price is named on the choice itself, and not only under the pointer."""
    if stake.is_doubtful:
        return False
    return (
        stake.kind == "end"
        or (stake.kind == "gear" and stake.amount < 0)
        or (stake.kind == "meter" and (stake.amount < 0 or (stake.is_rise and not stake.amount)))
        or stake.kind in ("accusation", "party", "cover")
        or (stake.kind in ("health", "sanity", "time", "danger") and stake.amount <= -2)
    )


def _sentence(text: str) -> str:
    return text and f"{text[0].upper()}{text[1:]}."


def _opinion(state: AdventureState, stand: Stand) -> Opinion:
    stance = f"{short_name(state, stand.agent)} {'objects' if stand.objects else 'approves'}"
    return Opinion(stand.agent, f"{stance}: “{stand.text}”", stand.objects)


def _described(state: AdventureState, offer: story.Offer, agents: tuple[str, ...]) -> Option:
    choice = offer.choice
    label = story.label(state, choice, agents[0])
    option = Option(label)
    if choice.check:
        tried = attempt(state, agents[0], choice.check)
        option = tested(state, label, tried)
        skill = tried.skill.split(" + ")[-1]
        is_alone = len(state.party) == 1 or (agents[1:] and not choice.power)
        option.hints = [skill if is_alone else f"{short_name(state, agents[0])}, {skill}"]
        backlash = ["a penalty and a sanity check"] * choice.check.projection
        won, extra = _listed(state, choice.success), _listed(state, choice.extraordinary)
        results = (
            _listed(state, choice.failure, *backlash),
            won,
            f"also {extra}" if won and extra else extra,
        )
        option.chances = [
            replace(chance, stakes=_sentence(text))
            for chance, text in zip(option.chances, results, strict=True)
        ]
        if agents[1:] and not choice.power:
            overall = 1 - math.prod(attempt(state, key, choice.check).odds.failure for key in agents)
            others = ", then ".join(short_name(state, key) for key in agents[1:])
            option.odds = Fraction(overall)
            option.notes.append(f"If that fails, {others}: {percent(option.odds)} in all.")
    if choice.answers:
        option.hints.append("Type an answer")
        if cost := _listed(state, choice.failure):
            option.notes.append(f"If it is wrong: {cost}.")
    price = []
    if choice.power:
        power = state.adventure.powers[choice.power]
        price = [f"{power.name}: {short_name(state, agents[0])} pays {power.cost} sanity"]
        option.hints.append(f"{power.name}, {power.cost} sanity")
        if power.cost >= state.mind(agents[0]).sanity:
            option.warning = "This would take the last of the agent's mind."
    if sure := _listed(state, choice, *price):
        option.notes.append(_sentence(sure))
    lead = state.script.chases[state.chase.chase].lead if state.chase else None
    option.hints += [each.text for each in stakes(state, choice) if _is_grave(each) or each.subject == lead]
    option.opinions = [_opinion(state, stand) for stand in offer.opinions]
    return option


def scene_options(controller: AdventureController, who: str | None, ask: Ask) -> list[Option]:
    """With no `who`, everyone tries in turn."""
    state, options = controller.state, []

    def pick(offer: story.Offer, agent: str | None) -> None:
        def answer(text: str) -> None:
            controller.order(Choose(choice=offer.choice.id, agent=agent, answer=text))

        if offer.choice.answers:
            ask(story.label(state, offer.choice, offer.agents[0]), answer)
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
            option = Option(story.label(state, offer.choice, state.leader), reason=offer.reason)
        option.key = f"choice {offer.choice.id}"
        options.append(option)
    if story.may_leave(state):
        label = "Leave" if options else "Go on"
        options.append(Option(label, press=partial(controller.order, Leave()), key="Leave"))
    numbers = controller.playback.choice_numbers
    for option in options:
        if option.press or option.key in numbers:
            option.number = numbers.of(option.key)
    return sorted(options, key=lambda option: option.number or math.inf)
