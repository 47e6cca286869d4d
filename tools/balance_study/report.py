"""Findings as Markdown, ready for the manual."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.simulation.rates import Rate


@dataclass(frozen=True)
class Finding:
    text: str
    misses: Sequence[str] = ()


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def brief(rate: Rate | None) -> str:
    if rate is None or rate.share is None:
        return ""
    low, high = rate.interval
    return f"{100 * rate.share:.0f} ({100 * low:.0f}–{100 * high:.0f})"


def outside(rates: dict[str, Rate], low: float, high: float) -> list[str]:
    return [
        f"{name}: {rate}"
        for name, rate in rates.items()
        if rate.share is None or not low <= rate.share <= high
    ]
