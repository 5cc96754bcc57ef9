"""A formula as people type it, such as `2ⁿ − 1` or `2**n - 1`. It is parsed and worked out, never run."""

import ast
import operator
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize
from zlib import crc32

from hanoi.core.numbers import SUPERSCRIPTS
from hanoi.core.phrase import Problem, excerpt

_LONGEST = 150
_MOST_BITS = 20_000
_SAMPLES = 16
_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "⁄": "/"})
_BRACKETS = str.maketrans("[]{}", "()()")
_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[a-z]+|\S")
_FORMULA_TOKEN = re.compile(r"[0-9][0-9.]*|[a-z]|[-+*/^()]")
_LIST = re.compile(r"[0-9]+(-[0-9]+)+|[a-z]( ?- ?[a-z])+|\w+(/\w+){2,}")
"""Matches text that only looks like a formula: `1-3-2`, `A-C` and `3/2/1` are an order, a move and a position."""
_OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_ARITHMETIC = ast.BinOp, ast.UnaryOp, ast.Constant, ast.Name, ast.Load, ast.Pow, ast.UAdd, ast.USub, *_OPERATIONS


class TypedFormula(NamedTuple):
    """A formula, known by its values at sample points, so that two ways of writing it compare equal."""

    letters: frozenset[str]
    values: tuple[Fraction | None, ...]
    """Its value at each fixed sample of its letters, or None where that is not exact or is too large."""


def in_plain_signs(typed: str) -> str:
    """The text in lower case, with no full-width signs and with `2ⁿ⁻¹` written as `2^(n-1)`."""
    # A Chinese input method types …… for ^.
    text = re.sub(f"[{SUPERSCRIPTS}⁽⁾ᴺˣᵏ]+", r"^(\g<0>)", re.sub(r"……(?=[\w(（])", "^", typed))
    return normalize("NFKC", text).casefold().translate(_SIGNS)


def _parsed(typed: str) -> tuple[ast.expr, list[str]] | None:
    text = in_plain_signs(typed).translate(_BRACKETS).replace("**", "^").strip()
    tokens = _TOKEN.findall(text)
    if len(text) > _LONGEST or _LIST.fullmatch(text) or not all(map(_FORMULA_TOKEN.fullmatch, tokens)):
        return None
    try:
        return ast.parse(_as_python(tokens), mode="eval").body, tokens
    except SyntaxError:
        return None


def read_formula(typed: str) -> TypedFormula | None:
    if not (parsed := _parsed(typed)) or all(token.isalpha() for token in parsed[1]):
        return None
    tree, letters = parsed[0], frozenset(filter(str.isalpha, parsed[1]))
    values = tuple(_value_at(tree, letters, sample) for sample in range(_SAMPLES))
    return TypedFormula(letters, values) if any(value is not None for value in values) else None


def values_for(typed: str, sizes: Iterable[int]) -> list[Fraction | None]:
    """A formula's value for each number of discs, or None where it has none. It may begin with `H(n) =`."""
    parsed = _parsed(in_plain_signs(typed).rpartition("=")[2])
    letters = set(filter(str.isalpha, parsed[1])) if parsed else set()
    if not parsed or len(letters) > 1 or not all(isinstance(node, _ARITHMETIC) for node in ast.walk(parsed[0])):
        raise Problem("“{typed}” is no formula in n. Use n, numbers, + − × ÷ ^ and brackets", typed=excerpt(typed))
    return [_value_or_none(parsed[0], dict.fromkeys(letters, size)) for size in sizes]


def _as_python(tokens: list[str]) -> str:
    """The tokens as a Python expression, with the multiplication signs that `2n` and `2(n + 1)` leave out."""
    words = []
    for before, token in zip(["(", *tokens], tokens, strict=False):
        if (before[-1].isalnum() or before == ")") and (token.isalpha() or token == "("):
            words.append("*")
        words.append("**" if token == "^" else token)
    return " ".join(words)


def _value_at(tree: ast.expr, letters: frozenset[str], sample: int) -> Fraction | None:
    # The sizes grow, so that some suit 2^2^n and others tell fast-growing formulas apart.
    values = {letter: 2 + sample + crc32(f"{letter}{sample}".encode()) % (3 + sample) for letter in letters}
    return _value_or_none(tree, values)


def _value_or_none(tree: ast.expr, values: Mapping[str, int]) -> Fraction | None:
    try:
        return _value(tree, values)
    except (ArithmeticError, ValueError):
        return None


def _value(node: ast.expr, letters: Mapping[str, int]) -> Fraction:
    match node:
        case ast.Constant(number):
            return Fraction(str(number))
        case ast.Name(letter):
            return Fraction(letters[letter])
        case ast.UnaryOp(sign, operand):
            return -_value(operand, letters) if isinstance(sign, ast.USub) else _value(operand, letters)
        case ast.BinOp(left, ast.Pow(), right):
            return _power(_value(left, letters), _value(right, letters))
        case ast.BinOp(left, operation, right) if type(operation) in _OPERATIONS:
            return Fraction(_OPERATIONS[type(operation)](_value(left, letters), _value(right, letters)))
    raise ValueError("not arithmetic")


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(abs(base.numerator), base.denominator).bit_length()
    if exponent.denominator != 1 or bits * abs(exponent) > _MOST_BITS:
        raise OverflowError
    return base**exponent.numerator
