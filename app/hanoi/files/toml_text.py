"""TOML text in and out.

Reading uses tomli, which is Python's own parser compiled, and reads a class's hand-ins much sooner. The few shapes on
which it would take minutes or gigabytes are refused first. Writing uses rtoml, which is quick enough for a million
moves at each autosave but can't read a number of over 38 digits.
"""

import re
from collections.abc import Mapping
from typing import Any

import rtoml
import tomli

from hanoi.core.phrase import Problem

MOST_KEY_PARTS = 16
LONGEST_BARE_WORD = 2000
"""The longest key or number without quotes. No step has a quarter as many digits."""

# An unclosed string runs as far as it can, so that no text is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r"""
      \"\"\"(?:[^"\\]++|\\.|"{1,2}+(?!"))*+"*+
    | '''(?:[^']++|'{1,2}+(?!'))*+'*+
    | "(?:[^"\\\n]++|\\.)*+"?
    | '[^'\n]*+'?
    | \#[^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)
_OVERSIZED = re.compile(rf"(?:\.[^.=,\n\[\]{{}}]*+){{{MOST_KEY_PARTS}}}|(?<![\w-])[\w-]{{{LONGEST_BARE_WORD + 1}}}")


def parse_toml(text: str) -> dict[str, Any]:
    text = re.sub("\r\n?", "\n", text)
    bare = _STRING_OR_COMMENT.sub(lambda found: " " + "\n" * found[0].count("\n"), text)
    if oversized := _OVERSIZED.search(bare):
        line = bare.count("\n", 0, oversized.start()) + 1
        raise Problem("Line {line} has a key or a number that is far too long", line=line)
    try:
        return tomli.loads(text)
    except (ValueError, RecursionError) as error:
        named = re.search(r"line (\d+)", str(error))
        line = int(named[1]) if named else text.rstrip().count("\n") + 1
        detail = str(error).split(" (at ")[0][:80]
        raise Problem("Line {line} is not valid TOML ({detail})", line=line, detail=detail) from None


def _encodable(value: object) -> object:
    """The value with lone surrogates replaced: one can be pasted into a field, but can't be written to a file."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, Mapping):
        return {key: _encodable(each) for key, each in value.items()}
    return list(map(_encodable, value)) if isinstance(value, list | tuple) else value


def write_toml(table: Mapping[str, object]) -> str:
    return rtoml.dumps(_encodable(table))
