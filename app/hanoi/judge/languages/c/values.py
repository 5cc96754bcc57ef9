"""A variable's bytes, as C writes its value. The kinds are those of `guest/include/hanoi_prelude.h`."""

import struct
from array import array

from hanoi.core.phrase import excerpt
from hanoi.judge.sandbox.record import Value

LIST = "l"
_ESCAPES = {"\0": "\\0", "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\"}


def _quoted(data: bytes, mark: str) -> str:
    escapes = _ESCAPES | {mark: f"\\{mark}"}
    letters = "".join(escapes.get(letter, letter) for letter in data.decode(errors="replace"))
    return f"{mark}{excerpt(letters)}{mark}"


def address_in(data: bytes) -> int:
    return int.from_bytes(data[:4], "little")


def numbers_in(data: bytes) -> list[int]:
    return list(array("i", data[: len(data) // 4 * 4]))


def in_braces(numbers: list[int]) -> str:
    return excerpt(f"{{{', '.join(map(str, numbers))}}}")


def value_of(name: str, kind: str, data: bytes, watched: int | None) -> Value:
    if kind in "iu":
        number = int.from_bytes(data, "little", signed=kind == "i")
        return Value(name, str(number), number, None)
    if kind in "cts":
        bare = " ".join(data.decode(errors="replace").split())
        return Value(name, excerpt(bare), None, None, _quoted(data, "'" if kind == "c" else '"'))
    if kind == LIST:
        numbers = numbers_in(data[4:])
        return Value(name, in_braces(numbers), len(numbers), watched)
    address, known_as = address_in(data), data[4:].decode(errors="replace")
    if kind == "o":
        # An object is the same peg wherever it is handed, so it goes by its address.
        return Value(name, f"{address:#x}", None, None, known_as if known_as not in ("", name) else "{…}")
    if kind == "p":
        return Value(name, f"{address:#x}", None, None, f"&{known_as}" if known_as else "" if address else "NULL")
    if kind == "f" and len(data) in (4, 8):
        return Value(name, f"{struct.unpack('f' if len(data) == 4 else 'd', data)[0]:g}", None, None)
    shown = {"b": "true" if any(data) else "false", "n": in_braces(numbers_in(data))}
    return Value(name, shown.get(kind, "…"), None, None)
