"""Numbers in words."""

from fractions import Fraction


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def percent(chance: Fraction) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance):.1%}".replace(".0%", "%")
