"""Saving keeps a file's comments and layout."""

import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.toml_editing import amended

FLEET = """# My best fleet
name   = 'Picket'  # for Tuesdays

ships = [  # the line
    # Capital ships
    {name="A", spec="d10"},   # slow, but "tough"

    # Escorts, [fast]
    { name = "B", spec = "d4", aboard = "A" }, # the first
    { name = "C #2", spec = "d4" }  # no comma
    # more to come
]
# The end
"""
TABLES = """name = "Picket"

# The flagship
[[ships]]
name = "A"  # slow
spec = "d10"

# Escorts
[[ships]]
name = "B"
spec = "d4"  # cheap

[[ships]]
name = "C"
spec = "d4"

# The end
"""
SETTINGS = """# Mine
interface_scale = 150  # big monitor
music_volume = 0 # quiet

# Left-handed
[keys]
undo = "u"  # as in vi
fire = "f"

# Best so far
[stars]
convoy = 1
"""
NEW = {"name": "N", "spec": "d6"}


def changed(text, change):
    after = tomllib.loads(text)
    change(after)
    result = amended(text, tomllib.loads(text), after)
    assert tomllib.loads(result) == after
    return result


@pytest.mark.parametrize(
    ("text", "change", "old", "new"),
    [
        (FLEET, lambda it: None, "", ""),
        (FLEET, lambda it: it.update(name="Pike"), "'Picket'", '"Pike"'),
        (FLEET, lambda it: it["ships"][0].update(spec="d12"), 'spec="d10"', 'spec="d12"'),
        (FLEET, lambda it: it["ships"][2].update(name="D"), "C #2", "D"),
        (FLEET, lambda it: it["ships"][1].pop("aboard"), ', aboard = "A"', ""),
        (
            FLEET,
            lambda it: it["ships"].pop(1),
            '    { name = "B", spec = "d4", aboard = "A" }, # the first\n',
            "",
        ),
        (
            FLEET,
            lambda it: it["ships"].append(NEW),
            "  # no comma\n",
            ',  # no comma\n    { name = "N", spec = "d6" }\n',
        ),
        (
            FLEET,
            lambda it: it["ships"].insert(1, NEW),
            '"tough"\n',
            '"tough"\n    { name = "N", spec = "d6" },\n',
        ),
        (TABLES, lambda it: it["ships"][0].update(name="Z"), '"A"', '"Z"'),
        (TABLES, lambda it: it["ships"][0].update(aboard="B"), '"d10"\n', '"d10"\naboard = "B"\n'),
        (TABLES, lambda it: it["ships"].pop(), '[[ships]]\nname = "C"\nspec = "d4"\n\n', ""),
        (
            TABLES,
            lambda it: it["ships"].append(NEW),
            "# The end",
            '[[ships]]\nname = "N"\nspec = "d6"\n\n# The end',
        ),
        (SETTINGS, lambda it: it.update(music_volume=40), "= 0", "= 40"),
        (SETTINGS, lambda it: it.pop("interface_scale"), "interface_scale = 150  ", ""),
        (SETTINGS, lambda it: it.update(fullscreen=True), "# quiet\n", "# quiet\nfullscreen = true\n"),
        (SETTINGS, lambda it: it["keys"].update(ram="r"), '"f"\n', '"f"\nram = "r"\n'),
        (SETTINGS, lambda it: it["keys"].pop("undo"), 'undo = "u"  ', ""),
        ('gear = [ "a", "b" ] # kit\n', lambda it: it["gear"].append("c"), '"b"', '"b", "c"'),
        ('gear = ["a", "b"]\n', lambda it: it["gear"].pop(0), '"a", ', ""),
        ("ships = []\n", lambda it: it["ships"].append(NEW), "[]", '[\n  { name = "N", spec = "d6" },\n]'),
        ('keys.undo = "u" # vi\n', lambda it: it["keys"].update(undo="z"), '"u"', '"z"'),
    ],
)
def test_only_what_changed_is_rewritten(text, change, old, new):
    assert old in text
    assert changed(text, change) == text.replace(old, new)


def test_a_file_from_windows_keeps_its_mark_and_line_ends():
    text = "\ufeff# Mine\r\nships = [\r\n  1, # one\r\n]"
    after = amended(text, {"ships": [1]}, {"ships": [1, 2], "points": 5})
    assert after == "\ufeff# Mine\r\nships = [\r\n  1, # one\r\n  2,\r\n]\r\npoints = 5\r\n"


@pytest.mark.parametrize("text", ["[scores]\nDexterity = 7 # quick\n", "scores = { Dexterity = 7 }\n"])
def test_a_key_in_another_letter_case_is_the_same_key(text):
    assert amended(text, {"scores": {"dexterity": 7}}, {"scores": {"dexterity": 8}}) == text.replace("7", "8")


LAYOUTS = [
    FLEET,
    TABLES,
    f"{TABLES}\n# Keys\n[keys]\na = 1\n",
    'ships = [{ name = "A" }, { name = "B" }, # two\n{ name = "C" }]\nkeys = { a = 1, b.c = 2 }',
    'ships = [\n  { name = "A" } # one\n  # between\n  , { name = "B" }\n  , { name = "C" }, ]\nkeys.a = 1',
    "keys.a = 1\n# Mine\nships = [\n  # none yet\n]\nkeys.b = 2\n",
    '[[ships]]\nname = "A"\n[keys]\na = 1\n# Late\n[[ships]]\nname = "B"\n[keys.b]\nc = 1\n',
]
WORDS = st.sampled_from(["A", "B", "C", "# ]", 'say "x" \\', "Zoë,\n"])
SHIPS = st.lists(
    st.fixed_dictionaries({"name": WORDS}, optional={"spec": WORDS, "aboard": WORDS}), max_size=4
)


@pytest.mark.parametrize("text", LAYOUTS)
@given(st.data(), SHIPS, st.dictionaries(st.sampled_from(["a", "b c", "d.e"]), WORDS), st.booleans())
def test_any_change_to_any_layout_reads_back_and_keeps_the_comment_lines(text, data, added, keys, has_points):
    def change(it):
        kept = [ship for ship in it["ships"] if data.draw(st.booleans())]
        it["ships"] = data.draw(st.permutations(kept + added))
        it["keys"] = keys | {"z": 1}
        it.update({"points": 5} if has_points else {})

    result = changed(text, change)
    assert all(comment in result for comment in re.findall(r"(?m)^ *(#.*)", text))
