"""A program's values in a few words. None of its own code is run for that, not even a `__repr__`."""

from collections import deque
from contextlib import suppress
from enum import Enum
from itertools import islice
from types import MemberDescriptorType

MODULES = ("__main__", "program")
"""What the program is called when it is run, and when only its function is."""
SCALARS = frozenset((int, str, bool, float, type(None)))
LISTS = (list, deque)
_LONGEST = 24
_MOST_ITEMS = 12
_MOST_BITS = 64


def attributes(value: object) -> dict[str, object]:
    """Those of an object of one of the program's own classes."""
    if type(value).__module__ not in MODULES:
        return {}
    found: dict[str, object] = {}
    with suppress(AttributeError):
        found |= object.__getattribute__(value, "__dict__")
    for kind in type(value).__mro__:
        for name, slot in vars(kind).items():
            if type(slot) is MemberDescriptorType:
                with suppress(AttributeError):
                    found[name] = slot.__get__(value)
    return found


def size_of(value: object) -> int | None:
    if type(value) is int:
        return value if value.bit_length() <= _MOST_BITS else None
    return len(value) if type(value) in (list, tuple, range) else None  # type: ignore[arg-type]


def shown(value: object, longest: int = _LONGEST, depth: int = 2) -> str:
    text = _words(value, longest, depth)
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def _words(value: object, longest: int, depth: int) -> str:
    if type(value) is str:
        return " ".join(value[: longest + 1].split()) or repr(value[:_LONGEST])
    if type(value) in SCALARS:
        return "…" if type(value) is int and size_of(value) is None else repr(value)
    if isinstance(value, Enum):
        return value._name_
    if type(value) is dict and depth:
        pairs = islice(value.items(), _MOST_ITEMS)
        return "{" + ", ".join(f"{shown(key)}: {shown(each, longest, depth - 1)}" for key, each in pairs) + "}"
    if (isinstance(value, tuple) or type(value) in LISTS) and depth:
        items = ", ".join(shown(each, longest, depth - 1) for each in islice(value, _MOST_ITEMS))  # type: ignore[call-overload]
        return f"({items})" if isinstance(value, tuple) else f"[{items}]"
    held = list(attributes(value).values())
    if held and longest > _LONGEST:
        return shown(tuple(held), longest, 1)
    names: list[object] = [each for each in held if type(each) is str]
    names = names or [each for each in held if type(each) is int]
    return shown(names[0]) if len(names) == 1 else f"<{type(value).__name__}>"


def literal(value: object, depth: int = 2) -> str:
    """As Python writes it, so that '4' is not taken for 4. An object of the program's own class goes by its name."""
    if type(value) is str:
        return repr(value if len(value) <= _LONGEST else f"{value[: _LONGEST - 1]}…")
    if type(value) is dict and depth:
        pairs = islice(value.items(), _MOST_ITEMS)
        text = "{" + ", ".join(f"{literal(key)}: {literal(each, depth - 1)}" for key, each in pairs) + "}"
    elif (isinstance(value, tuple) or type(value) in LISTS) and depth:
        items = [literal(each, depth - 1) for each in islice(value, _MOST_ITEMS)]  # type: ignore[call-overload]
        is_tuple, last = isinstance(value, tuple), "," if len(items) == 1 else ""
        text = f"({', '.join(items)}{last})" if is_tuple else f"[{', '.join(items)}]"
    else:
        text = shown(value)
        text = (
            f"<{type(value).__name__} {text}>"
            if attributes(value) and text[:1] != "<" and not isinstance(value, Enum)
            else text
        )
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"


def as_lines(items: list[object]) -> str:
    """Things that may be moves, for the reader of printed moves."""
    return "".join(f"{shown(item, 200)}\n" for item in items)
