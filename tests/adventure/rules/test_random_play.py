from typing import get_args

import pytest
from pydantic import TypeAdapter

from game.adventure.content.mind import PowerEffect
from game.adventure.content.world import Creature, Thing
from game.adventure.game import AdventureGame
from game.adventure.model import events as facts
from game.adventure.rules.legality import refusal
from game.core.errors import RefusalError
from game.library.library import Library
from tests.adventure.rules.kit import of_kind
from tests.adventure.rules.random_play import Rambler, briefing, check_invariants, kitchen_sink, snapshot

STEPS = TypeAdapter(list[tuple[facts.AdventureEvent, ...]])
STUCK_AFTER = 50


def play_at_random(adventure, seed, most):
    game, player, sent = AdventureGame.start(briefing(adventure, seed), seed), Rambler(seed), []
    clock = []
    for turn in range(most):
        if game.outcome:
            break
        clock.append(game.state.seconds)
        assert turn < STUCK_AFTER or clock[-STUCK_AFTER] < clock[-1], "time has stopped"
        for command in (player.blunder(game.state), player.choose(game.state)):
            if refusal(game.state, command):
                with pytest.raises(RefusalError):
                    game.send(command)
                continue
            rolled = game.state.dice_rolled
            events = game.send(command)
            sent.append(command)
            check_invariants(game.state)
            if of_kind(events, (facts.Checked, facts.Opposed)) or game.state.dice_rolled != rolled:
                assert not game.undo()
            elif turn % 25 == 0 and game.undo():
                assert game.send(command) == events
    return game, sent


def assert_reproducible(game, sent):
    """The second game is sent nothing that was refused, so a refusal that changed anything would show."""
    steps = STEPS.validate_json(STEPS.dump_json(game.log.steps))
    assert steps == game.log.steps
    assert snapshot(AdventureGame(game.briefing, game.seed, steps).state) == snapshot(game.state)
    half = len(sent) // 2
    resumed = AdventureGame(game.briefing, game.seed, steps[: half + 1])
    for command in sent[half:]:
        resumed.send(command)
    assert resumed.log.steps == steps


def test_the_kitchen_sink_has_everything():
    script = kitchen_sink().script
    assert {each.behaviour for each in script.creatures.values()} == set(
        get_args(Creature.model_fields["behaviour"].annotation)
    )
    assert {each.kind for each in script.things.values()} == set(
        get_args(Thing.model_fields["kind"].annotation)
    )
    assert {each.effect for each in kitchen_sink().powers.values()} == set(get_args(PowerEffect))


def test_random_play_in_the_kitchen_sink():
    commands, events, places = set(), set(), set()
    for seed in range(5):
        game, sent = play_at_random(kitchen_sink(), seed, 90)
        assert_reproducible(game, sent)
        commands |= {command.do for command in sent}
        events |= {event.event for event in game.log}
        places |= set(game.state.remembered)
    assert commands >= {"attack", "cast", "choose", "defend", "flee", "move", "use", "use_gear", "wrestle"}
    assert events >= {"lost", "opposed", "queued", "pile"}
    assert places == {"yard", "crypt", "dream"}


@pytest.mark.parametrize("key", Library().catalog.ids)
def test_random_play_in_each_shipped_adventure(library, key):
    assert_reproducible(*play_at_random(library.catalog.adventure(key), 1, 80))
