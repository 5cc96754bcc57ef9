"""Whole numbers of any size, as people type and read them."""

import re
import unicodedata
from decimal import Decimal

from hanoi.core.phrase import Phrase, Problem, excerpt

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
_RAISE = str.maketrans("0123456789+-n", SUPERSCRIPTS)
LOWER = str.maketrans(SUPERSCRIPTS, "0123456789+−n")

_LONGEST_TYPED = 2000
_DIGITS = r"(?:[0-9]{1,3}(?:[,_' ][0-9]{3})+|[0-9]+)"
_NUMBER = re.compile(rf"([+-]?)({_DIGITS})(?: ?(?:\^|\*\*) ?([0-9]{{1,4}})(?: ?([+-]) ?({_DIGITS}))?)?")


def digits(number: int) -> str:
    # Decimal is exempt from Python's cap on the length of str(int).
    return str(number) if number.bit_length() < 2000 else f"{Decimal(number):f}"


def grouped(number: int) -> str:
    return f"{Decimal(number):,f}"


def superscript(exponent: object) -> str:
    return str(exponent).translate(_RAISE)


def power_of_ten(number: int) -> str:
    """The number rounded and written with a power of ten, such as `1.84 × 10¹⁹`."""
    mantissa, exponent = f"{Decimal(number):.2e}".split("e")
    return f"{mantissa} × 10{superscript(int(exponent))}"


def brief(number: int, most_digits: int = 20) -> str:
    """The number written in full if it has at most `most_digits` digits, and otherwise rounded."""
    return grouped(number) if number < 10**most_digits else f"≈ {power_of_ten(number)}"


def read_number(typed: str) -> int | None:
    """Read `1234`, `1,234`, `2^63`, `2⁶³` or `2^64 − 1`, in full-width characters too."""
    if len(typed) > _LONGEST_TYPED:
        return None
    if typed.isascii() and typed.isdigit():
        return int(typed)
    # A Chinese input method types …… for ^.
    text = re.sub("(?<=[0-9０-９])(?=[⁰¹²³⁴⁵⁶⁷⁸⁹])|……", "^", typed.strip())
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-"))
    if match is None:
        return None
    sign, base, exponent, plus_or_minus, offset = match.groups(default="")
    if exponent and len(base) > 9:
        return None
    number: int = int(re.sub(r"\D", "", base)) ** int(exponent or 1)
    return (-number if sign == "-" else number) + int(plus_or_minus + (re.sub(r"\D", "", offset) or "0"))


def number_between(typed: str, least: int, most: int, what: Phrase) -> int:
    number = read_number(typed)
    if number is None or not least <= number <= most:
        raise Problem(
            "{what} must be a whole number from {least} to {most}, not “{typed}”",
            what=what,
            least=least,
            most=brief(most),
            typed=excerpt(typed),
        )
    return number
