"""A small cache for an object to own."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

_Key = TypeVar("_Key")
_Made = TypeVar("_Made")


class Recent(Generic[_Key, _Made]):
    """Keeps the values used last. `lru_cache` on a bound method is a cycle, which keeps a large owner alive longer."""

    def __init__(self, most: int) -> None:
        self._most, self._kept = most, OrderedDict[_Key, _Made]()

    def get(self, key: _Key, make: Callable[[], _Made]) -> _Made:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        made = self._kept[key] = make()
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)
        return made
