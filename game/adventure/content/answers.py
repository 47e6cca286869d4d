"""What counts as the same answer to a riddle."""

import unicodedata

# Unicode does not take these apart into a letter and an accent.
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


def spellings(answer: str) -> set[str]:
    """Its letters and digits, without case or accents: with any leading article, and without."""
    words = unicodedata.normalize("NFKD", answer).casefold().translate(_STROKED).split()
    forms = [words, words[1:]] if words and words[0] in ("a", "an", "the") else [words]
    return {"".join(filter(str.isalnum, "".join(form))) for form in forms} - {""}
