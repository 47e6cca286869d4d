"""The rules page, which the game shows as its reference."""

import re
from pathlib import Path

from game.battle.content.spec import Spec

TEXT = (Path(__file__).parents[2] / "docs" / "battle-rules.md").read_text(encoding="utf-8")


def test_every_rule_carries_one_mark():
    bullets = re.findall(r"^ *[-*] .*", TEXT, re.MULTILINE)
    assert len(bullets) > 50
    assert [line for line in bullets if not re.match(r"- \*\*(Published|Ruling|House)\.\*\* ", line)] == []


def test_the_class_table_is_the_rulesets(library):
    rows = [
        f"| d{hull.die} | {hull.name} | {hull.move:g} | {hull.range:g} | {hull.radius:g} |"
        for hull in library.ruleset().classes
    ]
    assert "\n".join(rows) in TEXT


def test_the_quoted_costs_are_right(library):
    quoted = re.findall(r"^\| `(.+)` \| (\d+) \|$", TEXT, re.MULTILINE)
    assert quoted
    assert quoted == [(spec, str(library.ruleset().cost(Spec.parse(spec)))) for spec, _ in quoted]
