"""pydantic's errors, in the words of someone who writes TOML."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.packs.problems import KeyPath, Problem
from game.packs.schema import MAX_PROBLEMS_SHOWN, NotANumber, UnknownKey, excerpt, likeliest, suggestion

# pydantic's own words for these are Python's, and not TOML's.
_CAUSES = {
    "missing": "is missing",
    "tuple_type": "should be a list, in [square brackets]",
    "list_type": "should be a list, in [square brackets]",
    "dict_type": "should be a table, like {{ key = value }}",
    "model_type": "should be a table, like {{ key = value }}",
    "model_attributes_type": "should be a table, like {{ key = value }}",
    "string_type": 'should be text, in "quotes"',
    "string_too_short": "is empty",
    "int_parsing": "should be a whole number",
    "int_from_float": "should be a whole number",
    "float_parsing": "should be a number",
    "bool_parsing": "should be true or false",
    "too_short": "needs at least {min_length} entries",
    "too_long": "has more than the limit of {max_length} entries",
    "union_tag_not_found": "needs the key {discriminator}",
    "union_tag_invalid": "{discriminator} should be one of {expected_tags}",
}


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def _raised(problem: ErrorDetails) -> list[Problem]:
    """By a table's validator, to blame some of its keys."""
    given = getattr(problem.get("ctx", {}).get("error"), "args", ())
    return [each for each in given if isinstance(each, Problem)]


def _reworded(problem: ErrorDetails, raised: Problem | None) -> Problem:
    place: KeyPath = problem["loc"]
    cause = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
    context = problem.get("ctx", {})
    if raised:
        place, cause = (*place, *raised.key), str(raised.cause)
    if problem["type"] in _CAUSES:
        cause = _CAUSES[problem["type"]].format_map(context)
    found, word = context.get("tag", problem["input"]), None
    if isinstance(found, UnknownKey):
        place, word = place[:-1], str(place[-1])
        cause = f"unknown key `{excerpt(word)}`; {suggestion(word, found.known)}"
    elif isinstance(found, NotANumber):
        cause = f"should be a number, not {str(found.value).lower()}"
    elif problem["type"] != "value_error" and isinstance(found, str | int | float):
        shown = f"the text {excerpt(found)!r}" if isinstance(found, str) else excerpt(str(found).lower())
        cause += f" (found {shown})"
    key = tuple(_one_line(excerpt(step)) if isinstance(step, str) else step for step in place)
    return Problem(None, key, _one_line(cause), is_missing=problem["type"] == "missing", unknown_key=word)


def _real_problems(error: ValidationError) -> list[ErrorDetails]:
    problems = error.errors()
    # pydantic also calls a list too short when one of its items is bad, which only misleads.
    real = [problem for problem in problems if problem["type"] != "too_short"] or problems
    real = real[: 2 * MAX_PROBLEMS_SHOWN]
    # A misspelt key is one mistake, though it also leaves the right one missing.
    misspelt = {
        (*problem["loc"][:-1], likeliest(str(problem["loc"][-1]), problem["input"].known))
        for problem in real
        if isinstance(problem["input"], UnknownKey)
    }
    return [each for each in real if each["type"] != "missing" or each["loc"] not in misspelt][
        :MAX_PROBLEMS_SHOWN
    ]


def validation_problems(error: ValidationError) -> list[Problem]:
    return [_reworded(each, raised) for each in _real_problems(error) for raised in _raised(each) or (None,)]
