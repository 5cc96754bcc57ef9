"""How alike two texts are. It tells a mended typo or a rewording from something new."""

import re
from functools import lru_cache
from itertools import pairwise

from hanoi.core.teach.formulas import in_plain_signs
from hanoi.core.teach.typed_numbers import numbers_in

_FIRST_CHINESE_SIGN = "\u2e80"


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|[-+*/^<>=]", in_plain_signs(text))


@lru_cache(maxsize=4096)
def _letter_pairs(text: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(" ".join(_words(text))))


def likeness(one: str, other: str) -> float:
    """How alike two texts are, from 0 for nothing in common to 1 for the same words."""
    ours, theirs = _letter_pairs(one), _letter_pairs(other)
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)


@lru_cache(maxsize=4096)
def _values(text: str) -> frozenset[int | str]:
    return numbers_in(text) | frozenset(re.findall(r"(?<![A-Za-z])(?<!^)[A-Z](?![A-Za-z])", text))


def name_other_values(one: str, other: str) -> bool:
    """Whether each has a number or a capital letter that the other lacks, as “Week 1” and “Week 2” do."""
    return not (_values(one) <= _values(other) or _values(other) <= _values(one))


def differ_only_in_spelling(one: str, other: str) -> bool:
    """Whether they have the same words, allowing for one slip in each."""
    ours, theirs = _words(one), _words(other)
    return len(ours) == len(theirs) and all(map(_is_slip, ours, theirs)) and not name_other_values(one, other)


def _is_slip(one: str, other: str) -> bool:
    """Whether a letter was added, dropped, changed or swapped. One changed Chinese character is another word."""
    if one == other:
        return True
    both = one + other
    if max(len(one), len(other)) < 3 or not both.isalpha() or max(both) >= _FIRST_CHINESE_SIGN:
        return False
    while one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one[1::-1] + one[2:] == other
