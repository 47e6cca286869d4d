"""The examples of the manual's page on operations, put together, loaded and played."""

import re
import tomllib

import pytest

from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.model.setup import Briefing
from game.core.errors import ContentError
from game.core.paths import data_root
from game.library.library import Library
from tests.adventure.ai.adventuring import chosen, let_play, of
from tests.adventure.rules.test_random_play import assert_reproducible, play_at_random
from tests.packs.packs import write_pack

PAGE = (data_root() / "docs" / "adventure-operations.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
FRAME = """
title = "Job"
start = "lobby"
places.lobby = { name = "Lobby", dark = false }
places.yard = { name = "Yard" }
places.dream = { name = "Dream", layer = "high" }
endings.caught = { title = "Caught", text = "Caught." }
endings.death = { title = "Dead", text = "Dead." }
endings.madness = { title = "Mad", text = "Mad." }
"""
PLACES = {
    "lobby": ["drone-case", "couch", "fuse-box", "reception", "console", "staff-door", "ashtray", "vault"],
    "yard": ["skylight", "guard"],
    "dream": [],
}


def hall(names):
    """Three tiles wide, with the things along one side."""
    width = 3 * len(names) + 3
    objects = "".join(
        f'<object id="{index + 2}" type="{"creature" if name == "guard" else "thing"}" name="{name}" '
        f'x="{(3 * index + 3) * 64 + 32}" y="32"><point/></object>'
        for index, name in enumerate(names)
    )
    return f"""<map orientation="orthogonal" width="{width}" height="3" tilewidth="64" tileheight="64">
    <tileset firstgid="1" source="house.tsx"/>
    <layer name="Ground" width="{width}" height="3">
    <data encoding="csv">{",".join("1" * 3 * width)}</data></layer>
    <objectgroup name="Objects"><object id="1" type="spot" name="start" x="32" y="96"><point/></object>
    {objects}</objectgroup></map>"""


def load(folder, old="", new=""):
    assert not old or sum(old in each for each in EXAMPLES) == 1
    files = {f"{index}.toml": text.replace(old, new) for index, text in enumerate((FRAME, *EXAMPLES))}
    files |= {f"{place}.tmx": hall(names) for place, names in PLACES.items()}
    pack = write_pack(folder / "pack", {f"adventures/job/{name}": text for name, text in files.items()})
    return Library([pack]).catalog.adventure("job")


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    return load(tmp_path_factory.mktemp("job"))


def start(job, size, seed):
    builds = list(job.rules.builds.values())
    party = [Recruit(id=f"a{index}", sheet=builds[(seed + index) % 3]) for index in range(size)]
    return AdventureGame.start(Briefing(adventure=job, party=party), seed)


def test_every_piece_has_an_example():
    keys = {key for each in EXAMPLES for key in tomllib.loads(each)}
    assert keys >= {"meters", "clock", "deadlines", "covers", "board", "parting", "drones", "chases"}


@pytest.mark.parametrize("size", [1, 4])
def test_the_computer_agent_finds_the_mole(job, size):
    verbs, choices, wins = set(), set(), 0
    for seed in range(4):
        game = start(job, size, seed)
        sent = let_play(game, 600, seed=seed)
        assert [each.suspect for each in of(sent, "accuse")] == [game.state.secrets["mole"]]
        assert game.outcome
        if game.outcome.won:
            wins += 1
            assert game.state.memory["mole-taken"] == 1
        verbs |= {each.do for each in sent}
        choices |= set(chosen(sent))
    assert wins
    assert ("part" in verbs) == ("walk-in" in choices) == (size > 1)


@pytest.mark.parametrize("size", [1, 3])
def test_the_random_player_sends_only_what_is_legal(job, size):
    verbs = {each.do for seed in range(3) for each in let_play(start(job, size, seed), 250, "random", seed)}
    assert verbs >= ({"wake", "part", "switch", "join"} if size > 1 else {"wake"})


def test_any_play_of_it_can_be_saved_and_replayed(job):
    for seed in range(1, 4):
        assert_reproducible(*play_at_random(job, seed, 90))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (
            'has = "key",',
            'has = ["key", "smokes"],',
            "draws mole = hale, all the evidence leaves hale and orr",
        ),
        (
            'name = "Ashtray"',
            'name = "Ashtray"\nwhen = { secret = { mole = "hale" } }',
            "mole = orr, all the",
        ),
        ('{ secret = { mole = "orr" } }', '{ flag = "skylight" }', "a trait never changes in play"),
        ("voss = { ash", "vos = { ash", "is not one of the board's suspects"),
        ('shows = { traits = "key" }', 'shows = { traits = "keys" }', "unknown trait `keys`"),
        ("at = 6,", "at = 7,", "lies beyond `most`"),
        ('at = "06:00"', 'at = "6 am"', "is not a time of day"),
        ('at = "06:00"', "", "a deadline needs `at`"),
        ('wear = "auditor"', 'wear = "cleaner"', "no outcome wears it"),
        ("length = 2", "length = 4", "cannot draw 4 of 3 legs"),
        ('"The bridge"\nleave = false', '"The bridge"', "needs `leave = false`"),
        ("good = true", "", "needs `most` and `good = true`"),
        ('set = "skylight"', 'set = "skylight", harm = 1', "can only tell and take note"),
        ('alarm-raised = "alarm"', 'alarm-raised = "alarum"', "unknown variable `alarum`"),
    ],
)
def test_the_checker(tmp_path, old, new, complaint):
    with pytest.raises(ContentError, match=re.escape(complaint)):
        load(tmp_path, old, new)
