import tomllib

import pytest

from game.core.paths import data_root
from game.packs.schema import as_id
from game.packs.toml_lines import key_lines

TRICKY = '''# a = [
lore = """
b = { "" \\""" ]
"""
'Odd Key'.n = 1.5
list = [ # ]
  [1, 2], 'x]',
  { when = { die = ["d4"] } },
]
[[a.b]]
[[a.b]]
at = 1979-05-27 07:32:00
[a.b.c]
d = "#"
'''


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_each_key_has_its_line(ending):
    lines = key_lines(TRICKY.replace("\n", ending))
    wanted = {
        ("lore",): 2,
        ("odd key", "n"): 5,
        ("list", 0, 1): 7,
        ("list", 2, "when", "die", 0): 8,
        ("a", "b", 0): 10,
        ("a", "b", 1, "at"): 12,
        ("a", "b", 1, "c", "d"): 14,
    }
    assert {path: lines[path] for path in wanted} == wanted


def paths_in(value, path=()):
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield (inner := (*path, as_id(key) if isinstance(key, str) else key))
        yield from paths_in(item, inner)


@pytest.mark.parametrize("folder", ["factions", pytest.param(".", marks=pytest.mark.thorough)])
def test_it_finds_the_keys_that_the_parser_finds(folder):
    texts = [path.read_text("utf-8") for path in (data_root() / "assets" / folder).rglob("*.toml")]
    for text in [TRICKY, *(text for text in texts if "$" not in text)]:
        assert set(key_lines(text)) == set(paths_in(tomllib.loads(text)))
