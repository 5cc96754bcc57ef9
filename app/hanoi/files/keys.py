"""A table's keys are declared once, and that one list checks, reads and writes them."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.files.fields import Fields

Table = dict[str, object]
Reader = Callable[[Fields, str], Any]


class Key(NamedTuple):
    name: str
    read: Reader
    field: str = ""
    """The name of the attribute that holds it, if that is not `name`."""
    write: Callable[[Any], object] = lambda value: value


class Keys:
    def __init__(self, *keys: Key) -> None:
        self._keys = keys
        self.names = tuple(key.name for key in keys)

    def read(self, fields: Fields) -> dict[str, Any]:
        """Read every key into a dictionary by attribute name, ready for the value's constructor."""
        return {key.field or key.name: key.read(fields, key.name) for key in self._keys}

    def read_table(self, table: object, place: Phrase | str) -> dict[str, Any]:
        """Read a table, refusing it if it has any other keys."""
        return self.read(Fields(table, place, self.names))

    def write(self, value: object) -> Table:
        held = ((key, getattr(value, key.field or key.name)) for key in self._keys)
        written = {key.name: key.write(each) for key, each in held if each}
        return {name: each for name, each in written.items() if each != ""}


def given(table: Mapping[str, object]) -> Table:
    """The table without its empty, zero or false values, since a key is left out while it has its default."""
    return {key: value for key, value in table.items() if value}


def up_to(most: int) -> Reader:
    return lambda fields, key: fields.number(key, 0, most)


def any_of(names: Collection[str]) -> Reader:
    return lambda fields, key: fields.choices(key, names)


COUNT = up_to(10**9)
TIME = up_to(10**15)
"""Reads a time in milliseconds since 1970."""
