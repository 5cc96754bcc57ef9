"""Hides an assignment's answers from a glance. The key is in the file, so this is no defence against a programmer."""

import base64
import hashlib
import json
from collections.abc import Sequence

from hanoi.core.phrase import Problem
from hanoi.core.teach.lesson import Words

_BLOCK = 48
"""Answers are padded to a multiple of this, so that a sealed answer's length does not tell which choice it is."""


def _masked(data: bytes, key: str) -> bytes:
    return bytes(a ^ b for a, b in zip(data, hashlib.shake_256(key.encode()).digest(len(data)), strict=True))


def seal(answers: Sequence[Words], key: str) -> str:
    plain = [answer if isinstance(answer, str) else dict(answer) for answer in answers]
    data = json.dumps(plain, ensure_ascii=False).encode(errors="replace")
    return base64.b64encode(_masked(data + b" " * (-len(data) % _BLOCK), key)).decode()


def unseal(sealed: str, key: str) -> list[object]:
    """The answer, then the other accepted ones. Format 2 has the answer alone."""
    try:
        answers = json.loads(_masked(base64.b64decode(sealed, validate=True), key))
    except (ValueError, RecursionError):
        raise Problem("The answer has been damaged. Make the students' copy again") from None
    return answers if answers and isinstance(answers, list) else [answers]
