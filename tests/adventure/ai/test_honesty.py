import ast
from pathlib import Path

import pytest

import game.adventure.ai
from game.adventure.model.commands import Use
from tests.adventure.ai.adventuring import let_play, of, view_of
from tests.adventure.rules.kit import play

HOUSE = """
    ####################
    #@......c#.........#
    #........d...{}.....#
    #...{}....#....{}....#
    ####################
"""
SCRIPT = """
variables = {{ doom = {doom} }}
[secrets.word.{word}]
answer = "{word}"
[clues.word]
title = "Word"
text = "It is {{word.answer}}."
[things.door]
kind = "door"
locked = true
goto = "door"
[things.chest]
set = "{flag}"
[things.hoard]
kind = "pickup"
hidden = 100
clue = "word"
[things.exit]
kind = "exit"
ending = "win"
[creatures.guard]
hearing = 0
[scenes.door]
choices = [
  {{ id = "say", answers = ["{{word.answer}}"], solved_by = "word", success = {{ open = "this" }} }},
  {{ id = "left", goto = "{left}", once = true }},
  {{ id = "right", goto = "{right}", once = true }},
]
[scenes.heaven]
[scenes.hell]
"""
PLAIN = {"doom": 0, "word": "ash", "flag": "a", "left": "heaven", "right": "hell"}


def house(marks="...", seed=1, **hidden):
    return play(HOUSE.format(*marks), SCRIPT.format(**PLAIN | hidden), seed=seed)


@pytest.mark.parametrize(
    "difference",
    [
        {"marks": "#.#"},
        {"marks": "g.e"},
        {"marks": ".h."},
        {"seed": 2},
        {"word": "elm"},
        {"doom": 9, "flag": "b"},
        {"left": "hell", "right": "heaven"},
    ],
    ids=["unseen ground", "unseen creature and exit", "hidden thing", "seed", "secret", "flags", "the plot"],
)
def test_what_is_hidden_does_not_change_its_play(difference):
    expected = let_play(house(), 30)
    assert {"use", "choose", "search"} <= {command.do for command in expected}
    assert let_play(house(**difference), 30) == expected
    assert view_of(house(**difference)) == view_of(house())


def test_what_is_seen_does_change_its_play():
    assert let_play(house(".e."), 30) != let_play(house(), 30)


def test_a_riddle_is_answered_only_once_its_clues_are_known():
    assert "say" not in [command.choice for command in of(let_play(house(".h."), 60), "choose")]
    game = play(HOUSE.format(*"e.."), SCRIPT.format(**PLAIN).replace('set = "a"', 'clue = "word"'))
    assert "ash" in [command.answer for command in of(let_play(game), "choose")]


@pytest.mark.parametrize(("answer", "known"), [("echo", "echo"), ("{word.answer}", "")])
def test_a_riddle_with_no_clues_is_answered_unless_the_seed_sets_it(answer, known):
    script = f"""
    secrets.word.a.answer = "ash"
    things.door.goto = "door"
    scenes.door.choices = [{{ id = "say", answers = ["{answer}"] }}]
    """
    game = play("#@d#", script)
    game.send(Use(thing=game.key("door")))
    assert view_of(game).prompt.options[0].answer == known


def test_only_the_observation_package_can_reach_the_state_or_the_script():
    allowed = {
        "game.adventure.model": {"commands"},
        "game.adventure.model.commands": None,
        "game.adventure.model.grid": {"Area", "Grid", "DIRECTIONS", "steps_between"},
        "game.adventure.model.components": {"Stance"},
        "game.adventure.rules.outcome_preview": {"Stake"},
        "game.adventure.content.board": {"CULPRIT", "Facts", "still_suspected"},
        "game.adventure.content.mind": {"PowerEffect"},
        "game.adventure.content.tile_map": {"Tile"},
    }
    imported = [
        (node.module, name.name) if isinstance(node, ast.ImportFrom) else (name.name, "")
        for path in Path(game.adventure.ai.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in node.names
    ]
    assert len(imported) > 50
    for module, name in imported:
        assert "observation" not in module + name
        if module.startswith("game") and not module.startswith("game.adventure.ai"):
            assert allowed[module] is None or name in allowed[module]
