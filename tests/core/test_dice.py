from collections import Counter

import pytest

from game.core.dice import DiceError, OutOfDiceError, ScriptedDice, SeededDice, new_seed


def rolls(dice, count, sides=20):
    return [dice.roll(sides) for _ in range(count)]


def test_a_roll_depends_on_the_seed_and_its_number_alone():
    mixed = SeededDice(7)
    rolls(mixed, 10, sides=4)
    assert rolls(mixed, 20) == rolls(SeededDice(7, rolled=10), 20) == rolls(SeededDice(7), 30)[10:]


def test_seeds_do_not_share_a_sequence():
    sequences = [
        rolls(SeededDice(seed, rolled), 20) for seed, rolled in [(1, 11), (11, 1), (-1, 11), (2, 10)]
    ]
    assert len(set(map(tuple, sequences))) == 4


@pytest.mark.parametrize("sides", [2, 4, 6, 8, 10, 12, 20])
def test_every_face_is_about_as_likely(sides):
    counts = Counter(rolls(SeededDice(sides), 500 * sides, sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(410 < count < 590 for count in counts.values())


def test_one_roll_says_nothing_of_the_next():
    faces = rolls(SeededDice(3), 7200, sides=6)
    pairs = Counter(zip(faces[::2], faces[1::2], strict=True))
    assert len(pairs) == 36
    assert all(60 < count < 140 for count in pairs.values())


def test_new_seeds_are_wide_and_different():
    seeds = {new_seed() for _ in range(20)}
    assert len(seeds) == 20
    assert 120 < max(seeds).bit_length() <= 128


def test_scripted_dice_come_in_order_and_say_what_is_missing():
    dice = ScriptedDice([3, 8])
    assert (dice.roll(4), dice.left, dice.roll(8), dice.left) == (3, 1, 8, 0)
    with pytest.raises(OutOfDiceError, match="d12"):
        dice.roll(12)


@pytest.mark.parametrize("face", [0, -1, 7])
def test_a_scripted_face_must_be_on_the_die(face):
    with pytest.raises(DiceError, match="cannot show"):
        ScriptedDice([face]).roll(6)
