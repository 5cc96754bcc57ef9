"""TOML text to a table, refusing first the few shapes on which the parser would take minutes or gigabytes."""

import re
import tomllib
from typing import Any

from hanoi.core.phrase import Problem

MOST_KEY_PARTS = 16
LONGEST_BARE_WORD = 2000
"""A key or a number without quotes. No step has a quarter as many digits."""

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
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        named = re.search(r"line (\d+)", str(error))
        line = int(named[1]) if named else text.rstrip().count("\n") + 1
        detail = str(error).split(" (at ")[0][:80]
        raise Problem("Line {line} is not valid TOML ({detail})", line=line, detail=detail) from None
