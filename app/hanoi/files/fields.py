"""A table of a lesson file. Whatever is wrong in it is reported with its place."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from hanoi.core.numbers import digits, number_between
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.teach.lesson import Words


class Fields:
    def __init__(self, table: object, place: Phrase | str, known: Collection[str] | None) -> None:
        self._place = place
        if not isinstance(table, dict):
            raise self.problem(Phrase("a table of keys is expected here"))
        self.table: dict[str, Any] = table
        for key in table:
            if known is not None and key not in known:
                raise self.problem(Phrase("“{key}” is not a key of this format", key=excerpt(key)))

    def problem(self, cause: Phrase, key: str = "") -> Problem:
        place = Phrase("{place}, “{key}”", place=self._place, key=excerpt(key)) if key else self._place
        return Problem("{name}: {summary}", name=place, summary=cause)

    @contextmanager
    def at(self, key: str) -> Iterator[None]:
        try:
            yield
        except Problem as cause:
            raise self.problem(cause, key) from None

    def _as_text(self, value: object, key: str) -> str:
        if type(value) is int:
            return digits(value)
        if not isinstance(value, str):
            raise self.problem(Phrase("text in quotes or a whole number is expected here"), key)
        return value

    def text(self, key: str, default: str = "") -> str:
        return self._as_text(self.table.get(key, default), key)

    def number(self, key: str, least: int, most: int, default: int = 0) -> int:
        value = self.table.get(key, default)
        if type(value) is int and least <= value <= most:
            return value
        typed = self.text(key, str(default))
        with self.at(key):
            return number_between(typed, least, most, Phrase("The value"))

    def identifier(self, key: str) -> str:
        """Read an id. It may become part of a file's name, so it can hold only small letters and digits."""
        if not re.fullmatch("[a-z0-9]{0,32}", text := self.text(key)):
            raise self.problem(Phrase("up to 32 small letters and digits are expected here"), key)
        return text

    def tables(self, key: str, place: Phrase | str, known: Collection[str] | None) -> list["Fields"]:
        return [Fields(table, place, known) for table in self.items(key)]

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(self._as_text(value, key) for value in self.items(key))

    def flag(self, key: str) -> bool:
        if not isinstance(value := self.table.get(key, False), bool):
            raise self.problem(Phrase("true or false is expected here"), key)
        return value

    def items(self, key: str) -> list[object]:
        if not isinstance(value := self.table.get(key, []), list):
            raise self.problem(Phrase("a list is expected here"), key)
        return value

    def _one_of(self, value: object, key: str, names: Collection[str]) -> str:
        if (name := self._as_text(value, key)) not in names:
            raise self.problem(
                Phrase("“{typed}” is not one of {names}", typed=excerpt(name), names=", ".join(names)), key
            )
        return name

    def choice(self, key: str, names: Collection[str], default: str) -> str:
        return self._one_of(self.table[key], key, names) if key in self.table else default

    def choices(self, key: str, names: Collection[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._one_of(value, key, names) for value in self.items(key)))

    def language(self, code: str, key: str) -> str:
        if not (match := re.fullmatch(r"([a-z]{2,3})(?:[-_]([A-Za-z0-9]{2,4}))?", code)):
            raise self.problem(
                Phrase("“{typed}” is not a language's code, such as en, zh or pt_BR", typed=excerpt(code)), key
            )
        return f"{match[1]}_{match[2].upper()}" if match[2] else code

    def as_words(self, value: object, key: str) -> Words:
        if isinstance(value, dict):
            return {self.language(code, key): self._as_text(text, key).strip() for code, text in value.items()}
        return self._as_text(value, key).strip()

    def words(self, key: str) -> Words:
        return self.as_words(self.table.get(key, ""), key)

    def list_of_words(self, key: str) -> tuple[Words, ...]:
        return tuple(self.as_words(value, key) for value in self.items(key))
