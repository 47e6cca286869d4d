import pytest


def sweep(cases, brief):
    """Parameters of which only the `brief` ones run with --quick."""
    cases = list(cases)
    assert set(brief) <= set(cases)
    return [case if case in brief else pytest.param(case, marks=pytest.mark.thorough) for case in cases]
